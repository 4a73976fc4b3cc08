//! Collects the inputs on which any program fails, and runs every program on all of them.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Instant;

use blake3::Hash;
use serde::{Deserialize, Serialize};

use super::{Auditor, Program};
use crate::cache::Key;
use crate::explain::pooled::{self, BuiltProgram};
use crate::grade::{Attempt, Submission, Verdict};
use crate::parallel;
use crate::problem::{Case, Problem};
use crate::regrade::jobs::digest;
use crate::regrade::store::{hash_all, reference_text};

const MAX_INPUTS: usize = 100;
const MAX_INPUT_BYTES: usize = 1 << 20;
/// The programs of a batch see the same pool, so that the threads' timing changes nothing.
const BATCH: usize = 16;
/// Of the time. The rest is for running all programs on what was found.
const SEARCH_SHARE: f64 = 0.7;

pub struct PooledInput {
    pub text: String,
    pub case: Case,
    key: Hash,
}

/// How one program did on one input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Behaviour {
    pub verdict: Verdict,
    /// Stands for a wrong answer's text. Otherwise 0.
    pub answer: u64,
}

/// A program, and all who handed it in.
pub struct Distinct<'a> {
    pub students: Vec<&'a str>,
    pub submission: &'a Submission,
    pub is_accepted: bool,
    digest: Hash,
}

pub struct Pool<'a> {
    /// The smallest first.
    pub inputs: Vec<PooledInput>,
    /// Those that were run on every input, each with its behaviours in that order.
    pub programs: Vec<(Distinct<'a>, Vec<Behaviour>)>,
    /// How many students' programs were not searched, or not run on every input.
    pub unfinished: usize,
}

impl Behaviour {
    fn of(attempt: &Attempt) -> Self {
        let evidence = &attempt.evidence;
        let answer = Key::new("answer").with(&evidence.output.text).with_value(&evidence.program.writes).finish();
        let is_wrong = attempt.verdict == Verdict::WrongAnswer;
        Self { verdict: attempt.verdict, answer: if is_wrong { first_word(&answer) } else { 0 } }
    }

    pub fn fails(self) -> bool {
        self.verdict.is_submission_failure()
    }
}

fn first_word(hash: &Hash) -> u64 {
    u64::from_le_bytes(*hash.as_bytes().first_chunk().expect("a hash has 32 bytes"))
}

impl Distinct<'_> {
    /// Of something that was found about this program on this input.
    pub fn key(&self, purpose: &str, input: &PooledInput) -> Hash {
        hash_all([purpose.to_owned(), self.digest.to_string(), input.key.to_string(), self.is_accepted.to_string()])
    }
}

/// All of a problem that a run depends on. It leaves out the tests, so that adding one repeats no work.
fn rules(problem: &Problem) -> Key {
    let Problem { input, checker, limits, languages, packages, free_prompts, .. } = problem;
    let key =
        Key::new("audit").with_value(&(input, problem.calls(), checker, limits, languages, packages, free_prompts));
    let helpers = [&problem.generator, &problem.validator].into_iter().flatten().flat_map(|it| it.tree.texts());
    let texts = helpers.chain(problem.main.values().flat_map(|driver| driver.texts())).map(|file| file.text);
    let files = problem.files.iter().map(|file| format!("{}\0{:?}", file.name, file.content.digest().ok()));
    texts.chain(files).fold(key.with(reference_text(problem)), Key::with)
}

/// Those that the tests fail come first, since an input that they fail is quickly found.
fn distinct(programs: &[Program]) -> Vec<Distinct<'_>> {
    let mut all = BTreeMap::new();
    for Program { student, submission, verdict, .. } in programs {
        if verdict.is_some_and(|verdict| !matches!(verdict, Verdict::CompileError | Verdict::GraderError)) {
            let (digest, is_accepted) = (digest(submission), *verdict == Some(Verdict::Accepted));
            let new = || Distinct { students: Vec::new(), submission, is_accepted, digest };
            all.entry((is_accepted, *digest.as_bytes())).or_insert_with(new).students.push(student);
        }
    }
    all.into_values().collect()
}

impl<'a> Pool<'a> {
    pub fn collect(auditor: &Auditor, programs: &'a [Program]) -> Self {
        let (programs, mut inputs) = (distinct(programs), Vec::new());
        let rules = rules(auditor.judge.problem()).finish().to_string();
        let search_key = |program: &Distinct| hash_all(["search".into(), rules.clone(), program.digest.to_string()]);
        let known = |program: &Distinct| auditor.store.get::<Option<String>>(&search_key(program));
        auditor.judge.build_tools();
        programs.iter().filter_map(known).flatten().for_each(|text| auditor.add(&mut inputs, text, &rules));

        let now = Instant::now();
        let deadline = now + auditor.deadline.saturating_duration_since(now).mul_f64(SEARCH_SHARE);
        let mut is_searched = Vec::new();
        auditor.progress.begin("Searching", programs.len());
        for batch in programs.chunks(BATCH) {
            // None where the time is up. A program that fails a pooled input needs no search.
            let found = auditor.each(batch, |program| {
                known(program).or_else(|| {
                    if auditor.behaviours(program, &inputs, deadline)?.into_iter().any(Behaviour::fails) {
                        return Some(None);
                    }
                    let built =
                        auditor.is_before(deadline).then(|| BuiltProgram::new(auditor.judge, program.submission))?;
                    let found = built?.search(first_word(&program.digest), programs.len());
                    (!auditor.judge.stop().is_requested())
                        .then_some(found)
                        .inspect(|it| auditor.store.put(&search_key(program), it))
                })
            });
            is_searched.extend(found.iter().map(Option::is_some));
            found.into_iter().flatten().flatten().for_each(|text| auditor.add(&mut inputs, text, &rules));
        }

        inputs.sort_by(|one, other| (one.text.len(), &one.text).cmp(&(other.text.len(), &other.text)));
        auditor.progress.begin("Running the pool", programs.len());
        let behaviours = auditor.each(&programs, |program| auditor.behaviours(program, &inputs, auditor.deadline));
        let mut pool = Self { inputs, programs: Vec::new(), unfinished: 0 };
        for ((program, behaviours), is_searched) in programs.into_iter().zip(behaviours).zip(is_searched) {
            if !is_searched || behaviours.is_none() {
                pool.unfinished += program.students.len();
            }
            pool.programs.extend(behaviours.map(|behaviours| (program, behaviours)));
        }
        pool
    }

    /// How many students' programs were run on every input.
    pub fn students(&self) -> usize {
        self.programs.iter().map(|(program, _)| program.students.len()).sum()
    }
}

impl Auditor<'_> {
    pub(super) fn each<T: Sync, R: Send + Sync>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let counted = |item: &T| Ok::<_, Infallible>(work(item)).inspect(|_| self.progress.step());
        let Ok(results) = parallel::try_map(items, self.threads, counted);
        results
    }

    fn add(&self, inputs: &mut Vec<PooledInput>, text: String, rules: &str) {
        if inputs.len() < MAX_INPUTS
            && text.len() <= MAX_INPUT_BYTES
            && inputs.iter().all(|input| input.text != text)
            && let Some(case) = pooled::case(self.judge, &text)
            && let Ok(key) = case.add_to(Key::new("pooled").with(rules))
        {
            inputs.push(PooledInput { text, case, key: key.finish() });
        }
    }

    /// None where the time is up before all are known.
    fn behaviours(&self, program: &Distinct, inputs: &[PooledInput], deadline: Instant) -> Option<Vec<Behaviour>> {
        let mut built = None;
        let behaviour = |input: &PooledInput| {
            let key = program.key("behaviour", input);
            self.store.get(&key).or_else(|| {
                let built = self
                    .is_before(deadline)
                    .then(|| built.get_or_insert_with(|| BuiltProgram::new(self.judge, program.submission)))?
                    .as_mut()?;
                let mut attempt = built.run_quickly(&input.case);
                // An accepted program is called wrong only after a second failure.
                if program.is_accepted && attempt.verdict.is_failure() {
                    attempt = built.run(&input.case);
                }
                let behaviour = Behaviour::of(&attempt);
                if behaviour.fails() || behaviour.verdict == Verdict::Accepted {
                    self.store.put(&key, &behaviour);
                }
                Some(behaviour)
            })
        };
        inputs.iter().map(behaviour).collect()
    }
}
