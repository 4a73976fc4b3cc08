//! Tries edits, the cheapest first. One that mends a part is tried again together with each of the others.
//!
//! They run in batches whose results are taken in order, so that timing decides only how far the search gets.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::cases::{Cases, Outcome};
use super::{Found, applied};
use crate::explain::hints::{Context, line_in};
use crate::grade::{Attempt, Cause, Judge, Submission, Verdict};
use crate::language::Flavor;
use crate::language::edits::{Edit, edits};
use crate::language::parts::is_header;
use crate::parallel;
use crate::sandbox::{Stop, StopWhen, cores};
use crate::source::SourceFile;

const MAX_EDITS: usize = 3;
const MAX_THREADS: usize = 4;
const BATCH: usize = 24;
/// After this many timeouts on large inputs, the other large ones are left out.
const MAX_SLOW: usize = 2;
/// A fix must pass this many generated inputs, or half of them where there are few.
const MIN_GENERATED: usize = 30;
/// What an edit gains by being on the line of a crash, and what each further edit costs.
const CRASH_LINE_BONUS: u32 = 2;
const EDIT_PENALTY: u32 = 1;
/// The cost of failing the whole sample.
const FAILURE_PENALTY: u32 = 6;

/// A program with some edits, which still fails.
#[derive(Clone)]
struct Node {
    /// Places in `Search::edits`, all in one file and in its order.
    edits: Vec<usize>,
    cost: u32,
    /// A case that it fails. A further edit must change that.
    failing: usize,
    /// How many of the sample it fails.
    failures: usize,
    /// How that case ends, where it is more than a wrong answer.
    error: Option<Error>,
}

#[derive(Clone, PartialEq)]
struct Error {
    cause: Cause,
    /// The number and the text of the line.
    line: Option<(u32, String)>,
}

struct Search<'a> {
    judge: &'a Judge,
    submission: &'a Submission,
    files: Vec<SourceFile>,
    /// Each with its file.
    edits: Vec<(usize, Edit)>,
    cases: Cases<'a>,
    /// No further edit is tried after it.
    deadline: Instant,
}

pub fn run(context: &Context, budget: Duration, threads: Option<usize>) -> Option<Found> {
    let (started, stop) = (Instant::now(), Stop::within(Some(context.judge.stop())));
    let (judge, language, tree) = (&context.judge.until(&stop), context.language, &context.submission.tree);
    let is_code = |name: &str| name == tree.entry.name || language.has_file(name) || is_header(name);
    let files = Vec::from_iter(tree.texts().filter(|it| is_code(&it.name) && !judge.problem().supplies(&it.name)));
    let returns = judge.problem().interface().and_then(|it| it.simple()?.returns.as_ref());
    let in_file = |(index, file): (usize, &SourceFile)| {
        edits(&file.text, language, returns).into_iter().map(move |it| (index, it))
    };
    let search = Search {
        judge,
        submission: &Submission { language: Some(language), tree: tree.clone() },
        edits: files.iter().enumerate().flat_map(in_file).collect(),
        files,
        cases: Cases::new(context, judge, started + budget / 4),
        // The rest is for checking a fix on every case.
        deadline: started + budget * 5 / 6,
    };
    let (done, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            finished.recv_timeout(budget.saturating_sub(started.elapsed())).ok();
            stop.request(StopWhen::Now);
        });
        let found = search.run(threads.unwrap_or_else(cores).min(MAX_THREADS));
        drop(done);
        found
    })
}

impl Search<'_> {
    fn run(&self, threads: usize) -> Option<Found> {
        let mut nodes = vec![self.unedited()?];
        let (mut queue, mut seen) = (BinaryHeap::new(), HashSet::new());
        let mut expanded = 0;
        while Instant::now() < self.deadline && !self.judge.stop().is_requested() {
            for (index, node) in nodes.iter().enumerate().skip(expanded) {
                queue.extend(self.next_edits(node).map(|(priority, edit)| Reverse((priority, index, edit))));
            }
            expanded = nodes.len();
            let candidates = std::iter::from_fn(|| queue.pop()).map(|Reverse((_, parent, edit))| {
                let mut edits = [&nodes[parent].edits[..], &[edit]].concat();
                edits.sort_by_key(|&it| (self.edits[it].1.bytes.start, self.edits[it].1.bytes.end));
                (&nodes[parent], edits)
            });
            let batch = Vec::from_iter(candidates.filter(|(_, edits)| seen.insert(edits.clone())).take(BATCH));
            batch.first()?;
            match parallel::try_map(&batch, threads, |(parent, edits)| self.try_edits(parent, edits)) {
                Ok(better) => nodes.extend(better.into_iter().flatten()),
                Err(found) => return Some(*found),
            }
        }
        None
    }

    /// None where the first case passes after all.
    fn unedited(&self) -> Option<Node> {
        let mut session = self.judge.session(self.submission, Flavor::Graded).ok()?;
        let Outcome::Failed(attempt) = self.cases.run(&mut session, 0) else { return None };
        let others =
            (1..self.cases.sample).filter(|&index| matches!(self.cases.run(&mut session, index), Outcome::Failed(_)));
        Some(Node {
            edits: Vec::new(),
            cost: 0,
            failing: 0,
            failures: 1 + others.count(),
            error: self.error(self.submission, &attempt),
        })
    }

    /// Each with its priority, the lowest being the best.
    fn next_edits<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = (u32, usize)> {
        let penalty = FAILURE_PENALTY * node.failures as u32 / self.cases.sample as u32;
        let base =
            if node.edits.is_empty() { 0 } else { node.cost / 2 + penalty + EDIT_PENALTY * node.edits.len() as u32 };
        let crash_line = node.error.as_ref().and_then(|error| error.line.as_ref()).map(|(_, text)| text.as_str());
        let fits = move |(_, (file, edit)): &(usize, &(usize, Edit))| {
            let is_apart = |other: &Edit| {
                other.bytes != edit.bytes
                    && (other.bytes.end <= edit.bytes.start || edit.bytes.end <= other.bytes.start)
            };
            node.edits.len() < MAX_EDITS
                && node.edits.iter().all(|&it| self.edits[it].0 == *file && is_apart(&self.edits[it].1))
        };
        self.edits.iter().enumerate().filter(fits).map(move |(index, (file, edit))| {
            let text = &self.files[*file].text;
            let line = text[text[..edit.bytes.start].rfind('\n').map_or(0, |it| it + 1)..].lines().next();
            let is_elsewhere = crash_line.is_none() || line.map(str::trim) != crash_line;
            (base + edit.cost + CRASH_LINE_BONUS * u32::from(is_elsewhere), index)
        })
    }

    /// A fix is given as an error, which ends its batch. Otherwise it gives the program, if that does better.
    fn try_edits(&self, parent: &Node, chosen: &[usize]) -> Result<Option<Node>, Box<Found>> {
        let (file, edits) =
            (&self.files[self.edits[chosen[0]].0], Vec::from_iter(chosen.iter().map(|&it| &self.edits[it].1)));
        let edited = Submission {
            tree: self.submission.tree.with_file(&file.name, applied(&file.text, &edits)),
            language: self.submission.language,
        };
        let session = (Instant::now() < self.deadline).then(|| self.judge.session(&edited, Flavor::Graded).ok());
        let Some(mut session) = session.flatten() else { return Ok(None) };
        let cost = edits.iter().map(|edit| edit.cost).sum();
        let node = |failing, failures, attempt: &Attempt| Node {
            edits: chosen.to_vec(),
            cost,
            failing,
            failures,
            error: self.error(&edited, attempt),
        };
        if let Outcome::Failed(attempt) = self.cases.run(&mut session, parent.failing) {
            let node = node(parent.failing, parent.failures, &attempt);
            return Ok((attempt.verdict != Verdict::TimeLimit && gets_further(parent, &node)).then_some(node));
        }
        let (mut first, mut failures, mut slow, mut generated) = (None, 0, 0, 0);
        for index in (0..self.cases.len()).filter(|&index| index != parent.failing) {
            if failures > parent.failures {
                return Ok(None);
            }
            if first.is_some() && index >= self.cases.sample {
                break;
            }
            if slow >= MAX_SLOW && self.cases.is_optional(index) {
                continue;
            }
            match self.cases.run(&mut session, index) {
                Outcome::Passed => generated += usize::from(self.cases.is_generated(index)),
                Outcome::Failed(attempt) => {
                    failures += usize::from(index < self.cases.sample);
                    first.get_or_insert((index, attempt));
                }
                Outcome::Slow => slow += 1,
                Outcome::Unusable => {}
            }
        }
        let is_checked =
            generated >= MIN_GENERATED.min(self.cases.generated() / 2).max(1) && !self.judge.stop().is_requested();
        match first {
            Some((index, attempt)) => Ok((failures <= parent.failures).then(|| node(index, failures, &attempt))),
            None if is_checked => Err(Box::new(Found::new(file, &edits, generated))),
            None => Ok(None),
        }
    }

    fn error(&self, submission: &Submission, attempt: &Attempt) -> Option<Error> {
        let location = line_in(submission, submission.language?, &attempt.evidence.stderr);
        let line = location.and_then(|at| {
            let file = submission.tree.texts().find(|file| file.name == at.file)?;
            Some((at.line, file.line(at.line)?.trim().to_owned()))
        });
        Some(Error { cause: attempt.cause.clone().filter(|_| attempt.verdict != Verdict::TimeLimit)?, line })
    }
}

/// Whether an error has gone, or comes only at a later line.
fn gets_further(before: &Node, after: &Node) -> bool {
    let line = |error: &Error| error.line.as_ref().map_or(u32::MAX, |(number, _)| *number);
    match (&before.error, &after.error) {
        (Some(before), Some(after)) => line(after) > line(before) && before != after,
        (before, after) => before.is_some() && after.is_none(),
    }
}
