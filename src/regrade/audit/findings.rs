//! What an audit finds. The report, `--json` and the instructor's pages all show this.

use serde::{Deserialize, Serialize};

use crate::report::Counterexample;
use crate::similarity::MarkedFile;

#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Audit {
    pub problem: String,
    pub programs: usize,
    /// Why no failing inputs could be looked for.
    pub not_searched: Option<String>,
    /// How many failing inputs were pooled.
    pub inputs: usize,
    /// How many programs the time did not suffice for. Another audit goes on with them.
    pub unfinished: usize,
    /// Together they fail every accepted program that is known to be wrong.
    pub tests: Vec<ProposedTest>,
    /// An input on which most of the class gives one answer, and the reference another.
    pub disagreement: Option<Disagreement>,
    /// The largest first.
    pub groups: Vec<BehaviourGroup>,
    /// The most alike first.
    pub pairs: Vec<SimilarPair>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct ProposedTest {
    /// An entry for `tests.yaml`, on one line.
    pub yaml: String,
    /// As `grader run --input` takes it.
    pub input: String,
    /// The accepted programs that fail it, and no test before it.
    pub students: Vec<String>,
    /// Whether it is one on which most of the class disagrees with the reference.
    pub is_disputed: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Disagreement {
    pub students: usize,
    pub example: Counterexample,
}

/// Students whose programs fail the same pooled inputs in the same way.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct BehaviourGroup {
    pub students: Vec<String>,
    /// How many of them the tests accept.
    pub accepted: usize,
    /// For the largest groups.
    pub example: Option<GroupExample>,
}

/// The group's shortest program, on the smallest input that it fails.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct GroupExample {
    pub student: String,
    pub source: String,
    pub run: Counterexample,
    /// Its hints, and its suspect lines.
    pub advice: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct SimilarPair {
    pub a: String,
    pub b: String,
    /// From 0 to 1.
    pub similarity: f64,
    /// Whether they also give the same wrong answers, which few others do.
    pub same_mistake: bool,
    /// The files of `a` and of `b`, for the most alike pairs.
    pub sides: Vec<Vec<MarkedFile>>,
}

impl Audit {
    pub fn accepted_but_wrong(&self) -> impl Iterator<Item = &String> {
        self.tests.iter().flat_map(|test| &test.students)
    }

    /// A student for whom `name_of` gives nothing keeps their name.
    #[cfg(feature = "service")]
    pub fn rename(&mut self, name_of: impl Fn(&str) -> Option<String>) {
        let in_tests = self.tests.iter_mut().flat_map(|test| &mut test.students);
        let in_groups = self.groups.iter_mut().flat_map(|BehaviourGroup { students, example, .. }| {
            students.iter_mut().chain(example.as_mut().map(|example| &mut example.student))
        });
        for student in
            in_tests.chain(in_groups).chain(self.pairs.iter_mut().flat_map(|pair| [&mut pair.a, &mut pair.b]))
        {
            name_of(student).into_iter().for_each(|name| *student = name);
        }
    }

    /// Such as `9 accepted programs are wrong, and these 3 tests catch them all`.
    pub fn headline(&self) -> String {
        let programs = match (self.accepted_but_wrong().count(), &self.not_searched) {
            (_, Some(why)) => return format!("No failing inputs were looked for: {why}"),
            (0, None) => return "No accepted program was found to be wrong".to_owned(),
            (1, None) => return "1 accepted program is wrong, and this test catches it".to_owned(),
            (count, None) => format!("{count} accepted programs are wrong"),
        };
        match self.tests.len() {
            1 => format!("{programs}, and this test catches them all"),
            count => format!("{programs}, and these {count} tests catch them all"),
        }
    }
}
