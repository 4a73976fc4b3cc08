//! Runs a submission on many inputs at once, and takes the results in order, so that timing decides nothing.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::checkers::Judgement;
use crate::grade::{Attempt, AttemptOptions, Cause, Evidence, Fault, Judge, Session, Verdict};
use crate::problem::{Case, CheckerSpec, Input};
use crate::sandbox::{Stop, StopWhen, cores};

const MAX_THREADS: usize = 4;

/// An input, with the CPU time after which its run is given up.
#[derive(Clone, Debug)]
pub struct Probe {
    pub input: String,
    pub timeout: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// With its CPU time, as is `Failed`.
    Passed(Duration),
    Failed(Duration),
    /// Given up after this long. That is not yet a failure.
    Stalled(Duration),
    /// The input is not valid, or the problem's own programs could not cope with it.
    Unusable,
}

/// Counts of different inputs.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub judged: u64,
    pub stalled: u64,
    /// The last reason why an input was unusable.
    pub fault: Option<Fault>,
}

pub struct Runner<'a> {
    judge: &'a Judge,
    sessions: Vec<Session>,
    known: HashMap<blake3::Hash, Finding>,
    pub tally: Tally,
}

/// A probe that has been handed out, or whose finding was known.
struct Slot {
    probe: Probe,
    key: blake3::Hash,
    result: Option<Result<Finding, Fault>>,
}

impl<'a> Runner<'a> {
    pub fn new(judge: &'a Judge, session: Session, threads: Option<usize>) -> Self {
        let threads = threads.unwrap_or_else(cores).min(MAX_THREADS);
        let mut sessions: Vec<_> = (1..threads).map(|_| session.fork()).collect();
        sessions.insert(0, session);
        Self { judge, sessions, known: HashMap::new(), tally: Tally::default() }
    }

    pub fn is_stopped(&self) -> bool {
        self.judge.stop().is_requested()
    }

    /// The session for single runs.
    pub fn session(&mut self) -> &mut Session {
        &mut self.sessions[0]
    }

    /// Shows the findings to `is_wanted` in order, and returns the first that it wants with its position.
    /// At most `window` probes are taken past that one. A None among the probes only lets time be checked.
    pub fn find(
        &mut self,
        probes: &mut dyn Iterator<Item = Option<Probe>>,
        window: usize,
        deadline: Instant,
        is_wanted: &mut dyn FnMut(&Probe, Finding) -> bool,
    ) -> Option<(usize, Probe, Finding)> {
        let Self { judge, sessions, known, tally } = self;
        let (judge, stop, threads) = (*judge, Stop::within(Some(judge.stop())), sessions.len());
        let (job_sender, jobs) = mpsc::channel::<(usize, Probe)>();
        let jobs = std::sync::Mutex::new(jobs);
        let (result_sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for session in sessions.iter_mut() {
                let (jobs, stop, results) = (&jobs, &stop, result_sender.clone());
                scope.spawn(move || {
                    while let Some((position, probe)) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                        if stop.requested().is_some()
                            || results.send((position, run(judge, session, probe, stop))).is_err()
                        {
                            break;
                        }
                    }
                });
            }
            drop(result_sender);
            let (mut slots, mut taken, mut running) = (VecDeque::<Slot>::new(), 0, 0);
            let mut probes = probes.fuse();
            let found = loop {
                let time_left = deadline.checked_duration_since(Instant::now());
                let Some(time_left) = time_left.filter(|_| !stop.is_requested()) else { break None };
                if let Some(result) = slots.front_mut().and_then(|slot| slot.result.take())
                    && let Some(Slot { probe, key, .. }) = slots.pop_front()
                {
                    let finding = result.map_err(|fault| tally.fault = Some(fault)).unwrap_or(Finding::Unusable);
                    tally.count(known.insert(key, finding), finding);
                    if is_wanted(&probe, finding) {
                        break Some((taken, probe, finding));
                    }
                    taken += 1;
                    continue;
                }
                // One job more than the lanes, so that none waits while the next input is made.
                let next = (running <= threads && slots.len() < window).then(|| probes.next()).flatten();
                match next {
                    Some(Some(probe)) => {
                        let key = blake3::hash(probe.input.as_bytes());
                        let result = known.get(&key).filter(|it| it.settles(&probe)).copied().map(Ok);
                        if result.is_none() && job_sender.send((taken + slots.len(), probe.clone())).is_ok() {
                            running += 1;
                        }
                        slots.push_back(Slot { probe, key, result });
                    }
                    Some(None) => {}
                    None if running == 0 => break None,
                    None => {
                        let Ok((position, result)) = results.recv_timeout(time_left) else { break None };
                        running -= 1;
                        slots[position - taken].result = Some(result);
                    }
                }
            };
            stop.request(StopWhen::Now);
            drop(job_sender);
            found
        })
    }

    /// Runs an input as a test would be run, under the problem's own limits.
    pub fn confirm(&mut self, input: &str) -> Option<(Case, Attempt)> {
        let case = case(self.judge, input.into()).ok()??;
        let attempt = self.session().attempt(&case, &AttemptOptions::default());
        let finding = match attempt.verdict {
            Verdict::Accepted => Finding::Passed(attempt.cpu),
            Verdict::GraderError | Verdict::Skipped => Finding::Unusable,
            _ => Finding::Failed(attempt.cpu),
        };
        self.tally.count(self.known.insert(blake3::hash(input.as_bytes()), finding), finding);
        Some((case, attempt))
    }
}

impl Finding {
    /// Whether the probe would find nothing new.
    fn settles(self, probe: &Probe) -> bool {
        !matches!(self, Self::Stalled(timeout) if timeout < probe.timeout)
    }
}

impl Tally {
    fn count(&mut self, before: Option<Finding>, now: Finding) {
        let weigh = |finding| match finding {
            Some(Finding::Passed(_) | Finding::Failed(_)) => (1, 0),
            Some(Finding::Stalled(_)) => (0, 1),
            Some(Finding::Unusable) | None => (0, 0),
        };
        let (before, now) = (weigh(before), weigh(Some(now)));
        self.judged = self.judged + now.0 - before.0;
        self.stalled = self.stalled + now.1 - before.1;
    }
}

/// None where the input is not valid.
fn case(judge: &Judge, input: Input) -> Result<Option<Case>, Fault> {
    if judge.validate_input(&input)?.is_some() {
        return Ok(None);
    }
    let answer = judge.solve(&input)?.unwrap_or_default();
    Ok(Some(Case::new(input, answer)))
}

/// Whether both sides of a game were waiting.
pub fn is_deadlock(attempt: &Attempt) -> bool {
    attempt.cause == Some(Cause::Deadlock)
}

/// Spares a checker program its run where the output is the reference's own, letter for letter.
fn attempt(judge: &Judge, session: &mut Session, case: &Case, trial: AttemptOptions) -> Result<Attempt, Fault> {
    let problem = judge.problem();
    let can_spare = matches!(problem.checker, CheckerSpec::Program { .. })
        && !judge.kind().has_opponent()
        && problem.reference.is_some();
    let attempt = session.attempt(case, &AttemptOptions { unchecked: can_spare, ..trial.clone() });
    let Evidence { expected, output, .. } = &attempt.evidence;
    if !can_spare || attempt.verdict != Verdict::Accepted {
        Ok(attempt)
    } else if output.omitted > 0 {
        Ok(session.attempt(case, &trial))
    } else if output == expected || judge.check(None, case, &output.text.as_str().into())? == Judgement::Accept {
        Ok(attempt)
    } else {
        Ok(Attempt { verdict: Verdict::WrongAnswer, ..attempt })
    }
}

fn run(judge: &Judge, session: &mut Session, probe: Probe, stop: &Stop) -> Result<Finding, Fault> {
    let judge = &judge.until(stop);
    let case = case(judge, probe.input.into())?;
    let case = case.ok_or_else(|| Fault("the problem's validator rejects the inputs that were generated".into()))?;
    let trial = AttemptOptions { time: Some(probe.timeout), stop: Some(stop.clone()), ..AttemptOptions::default() };
    let attempt = attempt(judge, session, &case, trial)?;
    let was_cut_short = probe.timeout < judge.problem().limits.time;
    match attempt.verdict {
        Verdict::Accepted => Ok(Finding::Passed(attempt.cpu)),
        Verdict::TimeLimit if was_cut_short => Ok(Finding::Stalled(probe.timeout)),
        Verdict::GraderError | Verdict::Skipped => {
            let why = attempt.fault();
            Err(Fault(why.unwrap_or("the generated inputs could not be judged").into()))
        }
        _ => Ok(Finding::Failed(attempt.cpu)),
    }
}
