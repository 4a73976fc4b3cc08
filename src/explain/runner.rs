//! Runs a submission on many inputs at once, and takes the results in order, so that timing decides nothing.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::checkers::Judgement;
use crate::grade::{Attempt, AttemptOptions, Cause, Evidence, Fault, Judge, Reuse, Session, Verdict};
use crate::problem::{Case, CheckerSpec};
use crate::sandbox::{Stop, StopWhen, cores};

const MAX_THREADS: usize = 4;

/// An input, with the CPU time after which its run is stopped.
#[derive(Clone, Debug)]
pub struct Probe {
    pub input: String,
    pub timeout: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeResult {
    /// With its CPU time, as is `Failed`.
    Passed(Duration),
    Failed(Duration),
    /// Stopped after this long, which is short of the time limit and so not a failure.
    TimedOut(Duration),
    /// The input is not valid, or the problem's own programs could not cope with it.
    Unusable,
}

/// Counts of different inputs.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    pub judged: u64,
    pub timed_out: u64,
    /// The last reason why an input was unusable.
    pub fault: Option<Fault>,
}

pub struct Runner<'a> {
    judge: &'a Judge,
    sessions: Vec<Session>,
    known: HashMap<blake3::Hash, ProbeResult>,
    pub counts: Counts,
}

/// A probe that was sent to a thread, or whose result was known.
struct Slot {
    probe: Probe,
    key: blake3::Hash,
    result: Option<Result<ProbeResult, Fault>>,
}

impl<'a> Runner<'a> {
    pub fn new(judge: &'a Judge, session: Session, threads: Option<usize>) -> Self {
        let threads = threads.unwrap_or_else(cores).min(MAX_THREADS);
        let mut sessions: Vec<_> = (1..threads).map(|_| session.fork()).collect();
        sessions.insert(0, session);
        Self { judge, sessions, known: HashMap::new(), counts: Counts::default() }
    }

    pub fn is_stopped(&self) -> bool {
        self.judge.stop().is_requested()
    }

    /// The session for single runs.
    pub fn session(&mut self) -> &mut Session {
        &mut self.sessions[0]
    }

    /// Passes the results to `is_wanted` in order, and returns the first that it wants with its position.
    /// At most `window` probes are taken past that one. A None among the probes only lets time be checked.
    pub fn find(
        &mut self,
        probes: &mut dyn Iterator<Item = Option<Probe>>,
        window: usize,
        deadline: Instant,
        is_wanted: &mut dyn FnMut(&Probe, ProbeResult) -> bool,
    ) -> Option<(usize, Probe, ProbeResult)> {
        let Self { judge, sessions, known, counts } = self;
        let (judge, stop, threads) = (*judge, Stop::within(Some(judge.stop())), sessions.len());
        let (job_sender, jobs) = mpsc::channel::<(usize, Probe)>();
        let jobs = std::sync::Mutex::new(jobs);
        let (result_sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for session in sessions.iter_mut() {
                let (jobs, stop, results) = (&jobs, &stop, result_sender.clone());
                scope.spawn(move || {
                    while let Some((position, probe)) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                        // Every job is answered, or the loop below could wait until the deadline.
                        let result = if stop.is_requested() {
                            Ok(ProbeResult::Unusable)
                        } else {
                            run(judge, session, probe, stop)
                        };
                        results.send((position, result)).ok();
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
                    let probe_result =
                        result.map_err(|fault| counts.fault = Some(fault)).unwrap_or(ProbeResult::Unusable);
                    counts.count(known.insert(key, probe_result), probe_result);
                    if is_wanted(&probe, probe_result) {
                        break Some((taken, probe, probe_result));
                    }
                    taken += 1;
                    continue;
                }
                // One job more than there are threads, so that none waits while the next input is made.
                let next = (running <= threads && slots.len() < window).then(|| probes.next()).flatten();
                match next {
                    Some(Some(probe)) => {
                        let key = blake3::hash(probe.input.as_bytes());
                        let result = known.get(&key).filter(|it| it.answers(&probe)).copied().map(Ok);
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
        let case = self.judge.with_prompts(case(self.judge, input.to_owned()).ok()??).ok()?;
        let attempt = self.session().attempt(&case, &AttemptOptions::default());
        let probe_result = match attempt.verdict {
            Verdict::Accepted => ProbeResult::Passed(attempt.cpu),
            Verdict::GraderError | Verdict::Skipped => ProbeResult::Unusable,
            _ => ProbeResult::Failed(attempt.cpu),
        };
        self.counts.count(self.known.insert(blake3::hash(input.as_bytes()), probe_result), probe_result);
        Some((case, attempt))
    }
}

impl ProbeResult {
    /// Whether the probe would find nothing new.
    fn answers(self, probe: &Probe) -> bool {
        !matches!(self, Self::TimedOut(timeout) if timeout < probe.timeout)
    }
}

impl Counts {
    pub fn add(&mut self, other: &Self) {
        self.judged += other.judged;
        self.timed_out += other.timed_out;
        self.fault = other.fault.clone().or(self.fault.take());
    }

    fn count(&mut self, before: Option<ProbeResult>, now: ProbeResult) {
        let weigh = |probe_result| match probe_result {
            Some(ProbeResult::Passed(_) | ProbeResult::Failed(_)) => (1, 0),
            Some(ProbeResult::TimedOut(_)) => (0, 1),
            Some(ProbeResult::Unusable) | None => (0, 0),
        };
        let (before, now) = (weigh(before), weigh(Some(now)));
        self.judged = self.judged + now.0 - before.0;
        self.timed_out = self.timed_out + now.1 - before.1;
    }
}

/// None where the input is not valid.
pub fn case(judge: &Judge, stdin: String) -> Result<Option<Case>, Fault> {
    let input = judge.new_input(stdin)?;
    if judge.validate_input(&input)?.is_some() {
        return Ok(None);
    }
    judge.new_case(input).map(Some)
}

/// Whether both sides of a game were waiting.
pub fn is_deadlock(attempt: &Attempt) -> bool {
    attempt.cause == Some(Cause::Deadlock)
}

/// Skips a checker program where the output equals the reference's exactly.
pub fn attempt(judge: &Judge, session: &mut Session, case: &Case, options: AttemptOptions) -> Result<Attempt, Fault> {
    let problem = judge.problem();
    let can_skip_checker = matches!(problem.checker, CheckerSpec::Program { .. })
        && !judge.kind().has_opponent()
        && problem.reference.is_some()
        && case.expected.files.is_empty();
    let attempt = session.attempt(case, &AttemptOptions { unchecked: can_skip_checker, ..options.clone() });
    let Evidence { expected, output, .. } = &attempt.evidence;
    if !can_skip_checker || attempt.verdict != Verdict::Accepted {
        Ok(attempt)
    } else if output.omitted > 0 {
        Ok(session.attempt(case, &options))
    } else if output == expected || judge.check(None, case, &output.text.as_str().into())? == Judgement::Accept {
        Ok(attempt)
    } else {
        Ok(Attempt { verdict: Verdict::WrongAnswer, ..attempt })
    }
}

fn run(judge: &Judge, session: &mut Session, probe: Probe, stop: &Stop) -> Result<ProbeResult, Fault> {
    // The deadline must not cancel a build: one that takes longer than the budget would never be cached.
    judge.build_tools();
    let judge = &judge.until(stop);
    let case = case(judge, probe.input)?;
    let case = case.ok_or_else(|| Fault("the problem's validator rejects the inputs that were generated".into()))?;
    let case = judge.with_known_prompts(case)?;
    let options = AttemptOptions {
        time: Some(probe.timeout),
        stop: Some(stop.clone()),
        reuse: Reuse::All,
        ..AttemptOptions::default()
    };
    let attempt = attempt(judge, session, &case, options)?;
    let was_cut_short = probe.timeout < judge.problem().limits.time;
    match attempt.verdict {
        Verdict::Accepted => Ok(ProbeResult::Passed(attempt.cpu)),
        Verdict::TimeLimit if was_cut_short => Ok(ProbeResult::TimedOut(probe.timeout)),
        Verdict::GraderError | Verdict::Skipped => {
            let why = attempt.fault();
            Err(Fault(why.unwrap_or("the generated inputs could not be judged").into()))
        }
        _ => Ok(ProbeResult::Failed(attempt.cpu)),
    }
}
