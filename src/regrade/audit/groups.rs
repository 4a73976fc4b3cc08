//! Groups students by how their programs behave on the pooled inputs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::pool::{Behaviour, Distinct, Pool, PooledInput};
use super::{Auditor, BehaviourGroup, GroupExample};
use crate::explain::Explanation;
use crate::explain::pooled::BuiltProgram;
use crate::grade::Verdict;
use crate::locale::Locale;
use crate::report::Counterexample;

const GROUPS_EXPLAINED: usize = 20;
const MAX_SOURCE_BYTES: usize = 4 << 10;
/// A wrong answer is rare where two students give it, or up to one in this many.
const RARE_SHARE: usize = 50;

/// Also gives the students of each group whose wrong answers are rare.
pub fn find<'a>(auditor: &Auditor, pool: &Pool<'a>) -> (Vec<BehaviourGroup>, Vec<Vec<&'a str>>) {
    let mut by_behaviour: BTreeMap<&[Behaviour], Vec<&Distinct>> = BTreeMap::new();
    for (program, behaviours) in pool.programs.iter().filter(|(_, all)| all.iter().any(|it| it.fails())) {
        by_behaviour.entry(behaviours).or_default().push(program);
    }
    let students =
        |programs: &[&Distinct<'a>]| Vec::from_iter(programs.iter().flat_map(|it| it.students.iter().copied()));
    let mut found = Vec::from_iter(by_behaviour);
    found.sort_by_cached_key(|(_, programs)| Reverse(students(programs).len()));

    let largest = &found[..found.len().min(GROUPS_EXPLAINED)];
    auditor.progress.begin("Explaining groups", largest.len());
    let mut examples =
        auditor.each(largest, |(behaviours, programs)| example(auditor, pool, behaviours, programs)).into_iter();
    let groups = found.iter().map(|(_, programs)| {
        let accepted = programs.iter().filter(|it| it.is_accepted).map(|it| it.students.len()).sum();
        let mut students = Vec::from_iter(students(programs).into_iter().map(str::to_owned));
        students.sort();
        BehaviourGroup { students, accepted, example: examples.next().flatten() }
    });
    let answering =
        found.iter().filter(|(behaviours, _)| behaviours.iter().any(|it| it.verdict == Verdict::WrongAnswer));
    let rare = 2..=(pool.students() / RARE_SHARE).max(2);
    (
        groups.collect(),
        answering.map(|(_, programs)| students(programs)).filter(|it| rare.contains(&it.len())).collect(),
    )
}

fn example(auditor: &Auditor, pool: &Pool, behaviours: &[Behaviour], programs: &[&Distinct]) -> Option<GroupExample> {
    let program = programs.iter().min_by_key(|program| program.submission.tree.entry.text.len())?;
    let found = auditor.explain(program, &pool.inputs[behaviours.iter().position(|it| it.fails())?])?;
    let source = program.submission.tree.entry.text.trim_end();
    Some(GroupExample {
        student: program.students[0].to_owned(),
        source: source[..source.floor_char_boundary(MAX_SOURCE_BYTES)].to_owned(),
        run: Counterexample::new(auditor.judge.kind(), &found.counterexample?, Locale::ENGLISH),
        advice: found.hints.iter().chain(&found.suspects).map(|hint| Locale::ENGLISH.translate(&hint.text)).collect(),
    })
}

impl Auditor<'_> {
    /// None where the time is up, or the program does not fail a second time.
    pub(super) fn explain(&self, program: &Distinct, input: &PooledInput) -> Option<Explanation> {
        let key = program.key("explanation", input);
        let found: Explanation = self.store.get(&key).or_else(|| {
            let built = self.is_before(self.deadline).then(|| BuiltProgram::new(self.judge, program.submission))?;
            Some(built?.explain(&input.case))
                .filter(|_| !self.judge.stop().is_requested())
                .inspect(|found| self.store.put(&key, found))
        })?;
        found.counterexample.as_ref()?.verdict.is_submission_failure().then_some(found)
    }
}
