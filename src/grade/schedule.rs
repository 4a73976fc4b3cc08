//! Grades a submission on every test, several at once, with the result of running them in order.

use std::sync::{Arc, Mutex};
use std::thread;

use super::program::{Program, Runner};
use super::{
    Attempt, Compilation, Event, Grading, Judge, NoSession, Options, Refusal, Session, Submission, TestResult, Trial,
    Verdict, breaker, lock, score,
};
use crate::cache::Key;
use crate::language::{Allowance, Flavor, Source};
use crate::problem::{Kind, Scoring};
use crate::sandbox::{Stop, StopWhen, cores};

/// More would only fight over memory.
const MOST_LANES: usize = 16;

impl Judge {
    pub fn grade(&self, submission: &Submission, options: Options) -> Result<Grading, Refusal> {
        let problem = self.problem();
        let clean = Compilation { ok: true, message: String::new(), reason: None };
        let (language, graded) = match &problem.kind {
            Kind::Breaker { target } => {
                self.engine.tier()?;
                options.announce(Event::Testing { total: 1 });
                let attempt = breaker::attempt(self, target, submission, &options);
                let result = TestResult { group: "input".into(), name: "1".into(), visible: true, attempt };
                options.announce(Event::Tested { index: 0, result: &result });
                (None, Ok((clean.clone(), vec![result])))
            }
            _ => {
                let source = submission.source_for(problem)?;
                (Some(source.language), self.grade_source(&source, &options))
            }
        };
        let (verdict, compile, tests, fault) = match graded {
            Ok((compile, tests)) => {
                let fault = score::fault(problem, &tests);
                (score::verdict(problem, &tests), compile, tests, fault)
            }
            Err(NoSession::Refused(refusal)) => return Err(refusal),
            Err(NoSession::DoesNotCompile(compile)) => (Verdict::CompileError, compile, Vec::new(), None),
            Err(NoSession::Fault(fault)) => (Verdict::GraderError, clean, Vec::new(), Some(fault.0)),
        };
        let (score, max_score) = score::score(problem, &tests);
        Ok(Grading {
            problem: problem.id.clone(),
            language,
            isolation: self.engine.tier()?,
            allowance: language.map_or(Allowance::NONE, |language| language.facts().allowance),
            verdict,
            score,
            max_score,
            compile,
            tests,
            fault,
        })
    }

    fn grade_source(&self, source: &Source, options: &Options) -> Result<(Compilation, Vec<TestResult>), NoSession> {
        self.engine.installed(source.language)?;
        let key = options.memo.map(|_| self.source_key(source)).transpose()?;
        let memo = options.memo.zip(key.as_ref().map(Key::finish));
        let known = memo.and_then(|(memo, key)| memo.recall_compilation(&key));
        let schedule = Schedule::new(self, options, key);
        match known {
            Some(compilation) if !compilation.ok => return Err(NoSession::DoesNotCompile(compilation)),
            Some(compilation) if schedule.recall_all() => return Ok((compilation, schedule.results())),
            _ => {}
        }
        options.announce(Event::Compiling);
        let keep = |compilation: &Compilation| memo.map(|(memo, key)| memo.keep_compilation(&key, compilation));
        let built = self.apply_rules(source).and_then(|()| self.plan(source, Flavor::Graded)).and_then(|program| {
            schedule.run(&program, |message| {
                let compilation = Compilation { ok: true, message, reason: None };
                keep(&compilation);
                compilation
            })
        });
        if let Err(NoSession::DoesNotCompile(compilation)) = &built {
            keep(compilation);
        }
        Ok((built?, schedule.results()))
    }
}

struct Schedule<'a> {
    judge: &'a Judge,
    options: &'a Options<'a>,
    /// The submission's part of each test's key in the memo.
    key: Option<Key>,
    /// Each test's group and its place there, in file order.
    places: Vec<(usize, usize)>,
    board: Mutex<Board>,
}

struct Board {
    slots: Vec<Slot>,
    /// No slot before this one is waiting.
    next: usize,
}

enum Slot {
    Waiting,
    Running(Stop),
    Done(Box<TestResult>),
    /// It follows a failure, whether or not it had already run.
    Skipped,
}

impl<'a> Schedule<'a> {
    fn new(judge: &'a Judge, options: &'a Options<'a>, key: Option<Key>) -> Self {
        let places: Vec<_> = judge.problem().places().collect();
        let board = Board { slots: places.iter().map(|_| Slot::Waiting).collect(), next: 0 };
        Self { judge, options, key, places, board: Mutex::new(board) }
    }

    /// Takes results from the memo up to the first that it lacks, and says whether that was all.
    fn recall_all(&self) -> bool {
        while let Some((index, _)) = self.claim() {
            match self.recall(index) {
                Some(attempt) => self.finish(index, attempt),
                None => {
                    let mut board = lock(&self.board);
                    (board.slots[index], board.next) = (Slot::Waiting, index);
                    return false;
                }
            }
        }
        true
    }

    /// Builds in one lane while the others get ready, then tests in all of them.
    fn run<T>(&self, program: &Arc<Program>, on_built: impl FnOnce(String) -> T) -> Result<T, NoSession> {
        let lanes = self.options.lanes.unwrap_or_else(cores).min(self.places.len()).min(MOST_LANES);
        let session = || Session { judge: self.judge, runner: Runner::new(Arc::clone(program)) };
        let is_built = std::sync::OnceLock::new();
        thread::scope(|scope| {
            for lane in 1..lanes {
                let (mut session, is_built) = (session(), &is_built);
                scope.spawn(move || {
                    // A lane that cannot open leaves its share to the others.
                    let is_open = session.runner.warm_up().is_ok();
                    for &(group, test) in self.places.iter().skip(lane - 1).step_by(lanes - 1) {
                        if program.is_settled() || self.judge.case(group, test).is_err() {
                            break;
                        }
                    }
                    if is_open && *is_built.wait() {
                        self.work(&mut session);
                    }
                });
            }
            let mut session = session();
            // Other lanes must not wait for ever if this one panics.
            let _release = OnDrop(|| _ = is_built.set(false));
            let built = on_built(session.runner.build(self.options.stop)?);
            self.options.announce(Event::Testing { total: self.places.len() });
            is_built.set(true).ok();
            self.work(&mut session);
            Ok(built)
        })
    }

    fn work(&self, session: &mut Session) {
        while let Some((index, stop)) = self.claim() {
            let (group, test) = self.places[index];
            let attempt = self.recall(index).unwrap_or_else(|| {
                let trial = Trial { group: Some(group), stop: Some(stop), ..Trial::default() };
                let case = self.judge.case(group, test);
                let attempt = case.map_or_else(Attempt::faulted, |case| session.attempt(&case, &trial));
                if !matches!(attempt.verdict, Verdict::GraderError | Verdict::Skipped)
                    && let Some((memo, key)) = self.options.memo.zip(self.key_of(index))
                {
                    memo.keep_attempt(&key, &attempt);
                }
                attempt
            });
            self.finish(index, attempt);
        }
    }

    fn key_of(&self, index: usize) -> Option<blake3::Hash> {
        let (group, test) = self.places[index];
        Some(self.key.clone()?.with(self.judge.case_key(group, test).ok()?.as_bytes()).finish())
    }

    fn recall(&self, index: usize) -> Option<Attempt> {
        self.options.memo?.recall_attempt(&self.key_of(index)?)
    }

    fn claim(&self) -> Option<(usize, Stop)> {
        let stop = Stop::within(self.options.stop);
        let mut board = lock(&self.board);
        let index = (board.next..board.slots.len()).find(|&index| matches!(board.slots[index], Slot::Waiting));
        let index = index.filter(|_| stop.requested().is_none())?;
        (board.slots[index], board.next) = (Slot::Running(stop.clone()), index + 1);
        Some((index, stop))
    }

    fn finish(&self, index: usize, attempt: Attempt) {
        let (group, test) = self.places[index];
        let tests = &self.judge.problem().groups[group];
        let skipped_until = match attempt.verdict.is_failure() {
            true if self.options.fail_fast => self.places.len(),
            true if !self.options.all && tests.scoring == Scoring::All => index - test + tests.tests.len(),
            _ => index + 1,
        };
        let result = self.result(index, attempt);
        let mut board = lock(&self.board);
        if matches!(board.slots[index], Slot::Skipped) {
            return;
        }
        self.options.announce(Event::Tested { index, result: &result });
        board.slots[index] = Slot::Done(Box::new(result));
        for later in index + 1..skipped_until {
            match std::mem::replace(&mut board.slots[later], Slot::Skipped) {
                Slot::Running(stop) => stop.request(StopWhen::Now),
                Slot::Waiting => {}
                Slot::Done(_) | Slot::Skipped => continue,
            }
            let result = &self.result(later, Attempt::bare(Verdict::Skipped));
            self.options.announce(Event::Tested { index: later, result });
        }
    }

    fn result(&self, index: usize, attempt: Attempt) -> TestResult {
        let (group, test) = self.places[index];
        let group = &self.judge.problem().groups[group];
        TestResult { group: group.name.clone(), name: group.tests[test].name.clone(), visible: group.visible, attempt }
    }

    fn results(&self) -> Vec<TestResult> {
        let slots = std::mem::take(&mut lock(&self.board).slots);
        let result = |(index, slot)| match slot {
            Slot::Done(result) => *result,
            _ => self.result(index, Attempt::bare(Verdict::Skipped)),
        };
        slots.into_iter().enumerate().map(result).collect()
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
