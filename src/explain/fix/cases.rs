//! What an edited program must pass: the known failures, the visible tests and generated inputs.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::explain::hints::Context;
use crate::explain::inputs::Inputs;
use crate::explain::{runner, size};
use crate::grade::{Attempt, AttemptOptions, Judge, Reuse, Session, Verdict};
use crate::problem::Case;

const GENERATED: usize = 160;
const MAX_GENERATED_BYTES: usize = 64 << 10;
/// The first cases, by which edits that mend only a part are compared.
const SAMPLE: usize = 10;
/// Another than the search's, so that more than its inputs are tried.
const SEED: u64 = 1;
/// Many edits make a loop endless, so a run on a tiny input is stopped early.
const TINY_TIMEOUT: Duration = Duration::from_millis(20);
const GENERATED_TIMEOUT: Duration = Duration::from_millis(60);
const TEST_TIMEOUT: Duration = Duration::from_millis(500);

enum Source {
    Known(Case, Option<usize>),
    /// Its answer is worked out when it is first needed.
    Generated(String, OnceLock<Option<Case>>),
}

struct Entry {
    source: Source,
    is_tiny: bool,
}

pub struct Cases<'a> {
    judge: &'a Judge,
    entries: Vec<Entry>,
    /// What the program takes before it reads, as when it fills a table.
    start_up: Duration,
    /// How many of the first are the sample.
    pub sample: usize,
}

pub enum Outcome {
    Passed,
    Failed(Box<Attempt>),
    /// The program was slow on a large input, which is another matter.
    Slow,
    /// The problem's own programs could not judge it.
    Unusable,
}

impl<'a> Cases<'a> {
    /// The first is one that the submission fails.
    pub fn new(context: &Context, judge: &'a Judge, deadline: Instant) -> Self {
        let known = |case: Case, group| {
            let is_tiny =
                case.input.stdin.len() < 1000 && case.input.stdin.text().is_ok_and(|text| size::is_tiny(&text));
            Entry { source: Source::Known(case, group), is_tiny }
        };
        let mut entries = Vec::from_iter(context.failures.iter().map(|it| known(it.case.clone(), it.group)));
        let failures = entries.len();
        let visible = judge.problem().visible_places();
        entries.extend(visible.filter_map(|(group, test)| Some(known(judge.case(group, test).ok()?, Some(group)))));
        let inputs = Inputs::new(judge, context.findings.format, SEED, None, None)
            .take_while(|_| Instant::now() < deadline)
            .flatten();
        let texts = inputs.map(|it| it.text).filter(|text| text.len() <= MAX_GENERATED_BYTES).take(GENERATED);
        let mut generated = Vec::from_iter(texts.enumerate());
        // The smallest come first, and are much alike.
        generated.sort_by_key(|(index, _)| index % 5);
        entries.extend(generated.into_iter().map(|(_, text)| Entry {
            is_tiny: size::is_tiny(&text),
            source: Source::Generated(text, OnceLock::new()),
        }));
        entries[failures..].sort_by_key(|entry| !entry.is_tiny);
        let ended = context.failures.iter().map(|it| it.attempt).filter(|it| it.verdict != Verdict::TimeLimit);
        let start_up = ended.map(|attempt| attempt.cpu).min().unwrap_or_default();
        Self { judge, sample: SAMPLE.min(entries.len()), entries, start_up }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether a program may be too slow for it, and still be mended.
    pub fn is_optional(&self, index: usize) -> bool {
        !self.entries[index].is_tiny && self.is_generated(index)
    }

    pub fn generated(&self) -> usize {
        (0..self.len()).filter(|&index| self.is_generated(index)).count()
    }

    pub fn run(&self, session: &mut Session, index: usize) -> Outcome {
        let (judge, Entry { source, is_tiny }) = (self.judge, &self.entries[index]);
        let (case, group, timeout) = match source {
            Source::Known(case, group) => (case, *group, TEST_TIMEOUT),
            Source::Generated(text, case) => {
                match case.get_or_init(|| judge.with_known_prompts(runner::case(judge, text.clone()).ok()??).ok()) {
                    Some(case) => (case, None, GENERATED_TIMEOUT),
                    None => return Outcome::Unusable,
                }
            }
        };
        let time = (if *is_tiny { TINY_TIMEOUT } else { timeout } + 2 * self.start_up).min(judge.problem().limits.time);
        let options = AttemptOptions { group, time: Some(time), reuse: Reuse::All, ..AttemptOptions::default() };
        let attempt = if group.is_some() {
            Ok(session.attempt(case, &options))
        } else {
            runner::attempt(judge, session, case, options)
        };
        match attempt {
            Ok(attempt) if attempt.verdict == Verdict::Accepted => Outcome::Passed,
            Ok(attempt) if attempt.verdict == Verdict::TimeLimit && self.is_optional(index) => Outcome::Slow,
            Ok(attempt) if attempt.verdict != Verdict::GraderError => Outcome::Failed(Box::new(attempt)),
            _ if self.is_generated(index) => Outcome::Unusable,
            _ => Outcome::Failed(Box::new(Attempt::bare(Verdict::GraderError))),
        }
    }

    pub fn is_generated(&self, index: usize) -> bool {
        matches!(self.entries[index].source, Source::Generated(..))
    }
}
