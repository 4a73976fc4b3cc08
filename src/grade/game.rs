//! An interactive test: the submission against an opponent, and whose fault its end is.
//!
//! No clock decides the blame. The opponent is not told that a failed submission has gone, so a
//! rejection can only rest on what was said, and that came before the failure. Passing the output
//! limit is such a failure, even if the submission then exits well before it can be stopped.

use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::program::Runner;
use super::tool::{Ruling, Tool};
use super::{Attempt, Case, Fault, NoSession, Session, Speaker, Trial, Turn, Verdict, lock};
use crate::blob::Blob;
use crate::checkers::{Judgement, Opponent};
use crate::note::Note;
use crate::problem::{CheckerSpec, Protocol};
use crate::sandbox::{Ending, Job, Limit, Outcome, Stop, StopWhen, Streams};

const FIRST_TURNS: usize = 100;
const LAST_TURNS: usize = 100;
const LONGEST_TURN: usize = 400;
/// How long an opponent that has stopped reading may leave the submission's last words unread.
const DELIVERY_TIME: Duration = Duration::from_secs(2);
/// The opponent waits out the submission, whose wall time a busy machine may stretch.
const OPPONENT_PATIENCE: u32 = 12;

pub(super) fn play(session: &mut Session, mut job: Job, case: &Case, trial: &Trial) -> Result<Attempt, Fault> {
    let table = Table { stop: Stop::within(job.stop.as_ref()), limit: job.limits.output.0, log: Mutex::default() };
    job.stop = Some(table.stop.clone());
    let judge = session.judge;
    let (mut outcome, ruling) = match judge.checker(trial.group) {
        CheckerSpec::Builtin(builtin) => {
            let opponent = builtin.opponent.ok_or_else(|| Fault(format!("{builtin:?} is not an opponent")))?;
            against_builtin(&mut session.runner, &job, &table, opponent, case).map_err(NoSession::into_fault)?
        }
        CheckerSpec::Program { source, protocol, args } => {
            let tool = judge.checker_tool(source);
            let rival = Rival { tool, protocol: *protocol, args, case };
            tool.with_runner(|runner| against_program(&mut session.runner, &job, &table, &rival, runner))?
        }
        CheckerSpec::Standard(_) => return Err(Fault("an interactive problem needs an opponent".into())),
    };
    if table.is_flooded() {
        outcome.ending = Ending::Exceeded(Limit::Output);
    }
    let mut attempt = session.observe(&job, &outcome);
    attempt.evidence.transcript = std::mem::take(&mut *lock(&table.log)).turns();
    attempt.evidence.has_won = ruling.as_ref().is_some_and(is_acceptance);
    if outcome.ending == Ending::Exceeded(Limit::Wall) {
        attempt.cause = Some(Note::new("cause-deadlock"));
    }
    Ok(match ruling {
        _ if trial.stop.as_ref().is_some_and(|stop| stop.requested().is_some()) => Attempt::bare(Verdict::Skipped),
        Some(ruling) if !is_acceptance(&ruling) || attempt.verdict == Verdict::Accepted => attempt.ruled(ruling),
        _ => attempt,
    })
}

/// The submission's outcome, and the opponent's ruling unless the submission failed before it.
type Played = Result<(Outcome, Option<Result<Ruling, Fault>>), NoSession>;

fn is_acceptance(ruling: &Result<Ruling, Fault>) -> bool {
    matches!(ruling, Ok(Ruling { judgement: Judgement::Accept, .. }))
}

fn against_builtin(runner: &mut Runner, job: &Job, table: &Table, opponent: Opponent, case: &Case) -> Played {
    let input = case.input.text()?;
    let (streams, mut ear, mut mouth) = table.seat()?;
    thread::scope(|scope| {
        let game = scope.spawn(move || {
            let ruling = opponent(&input, &mut BufReader::new(&mut ear), &mut mouth);
            let ruling = ruling.map(Ruling::from).map_err(|error| Fault(format!("the opponent: {error}")));
            let needed_the_end = ear.has_ended;
            if !is_acceptance(&ruling) && !needed_the_end {
                table.stop.request(StopWhen::Now);
            }
            // A submission that is being stopped would otherwise report a closed pipe as its own error.
            let open_mouth = table.stop.requested().map(|_| mouth);
            io::copy(&mut ear, &mut io::sink()).ok();
            (ruling, needed_the_end, (ear, open_mouth))
        });
        let outcome = runner.run(job, streams);
        let (ruling, needed_the_end, _open_ends) = game.join().map_err(|_| Fault("the opponent crashed".into()))?;
        let outcome = outcome?;
        let stands = !needed_the_end || (outcome.ending == Ending::Exited(0) && !table.is_flooded());
        Ok((outcome, stands.then_some(ruling)))
    })
}

struct Rival<'a> {
    tool: &'a Tool,
    protocol: Protocol,
    args: &'a [String],
    case: &'a Case,
}

fn against_program(runner: &mut Runner, job: &Job, table: &Table, rival: &Rival, its_runner: &mut Runner) -> Played {
    runner.build(None)?;
    let mut its_job = its_runner.program().job();
    super::protocol::prepare(&mut its_job, rival.protocol, rival.args, rival.case, &Blob::default());
    its_job.limits.wall += job.limits.wall * OPPONENT_PATIENCE;
    let its_stop = &Stop::default();
    its_job.stop = Some(its_stop.clone());

    let (streams, mut ear, mut mouth) = table.seat()?;
    let (its_stdin, mut to_it) = io::pipe()?;
    let (mut from_it, its_stdout) = io::pipe()?;
    let (delivered, delivery) = mpsc::channel();
    let (exited_well, good_exit) = mpsc::channel();
    thread::scope(|scope| {
        let relay = scope.spawn(move || {
            io::copy(&mut ear, &mut to_it).ok();
            io::copy(&mut ear, &mut io::sink()).ok();
            delivered.send(()).ok();
            // Only a submission that has left well ends the opponent's input.
            if good_exit.recv().is_ok() && !table.is_flooded() {
                return None;
            }
            its_stop.request(StopWhen::Idle);
            Some((ear, to_it))
        });
        scope.spawn(move || io::copy(&mut from_it, &mut mouth));
        let game = scope.spawn(move || {
            let outcome = its_runner.run(&its_job, Streams::Joined { stdin: its_stdin, stdout: its_stdout });
            let ruling = match outcome {
                Ok(outcome) if outcome.ending == Ending::Stopped => return None,
                Ok(outcome) => rival.tool.ruling(rival.protocol, &outcome),
                Err(trouble) => Err(trouble.into_fault()),
            };
            if !is_acceptance(&ruling) {
                table.stop.request(StopWhen::Now);
            }
            Some(ruling)
        });

        let outcome = runner.run(job, streams);
        if outcome.as_ref().is_ok_and(|outcome| outcome.ending == Ending::Exited(0)) {
            exited_well.send(()).ok();
        } else {
            drop(exited_well);
            delivery.recv_timeout(DELIVERY_TIME).ok();
            its_stop.request(StopWhen::Idle);
        }
        let ruling = game.join().map_err(|_| Fault("the opponent's thread crashed".into()));
        let _open_ends = relay.join();
        Ok((outcome?, ruling?))
    })
}

/// What both sides share.
struct Table {
    /// Ends the submission.
    stop: Stop,
    /// How many bytes it may say.
    limit: u64,
    log: Mutex<Log>,
}

impl Table {
    /// The submission's streams, and the other side's ends of them.
    fn seat(&self) -> io::Result<(Streams, Ear<'_>, Mouth<'_>)> {
        let (stdin, to_submission) = io::pipe()?;
        let (from_submission, stdout) = io::pipe()?;
        let ear = Ear { table: self, pipe: from_submission, has_ended: false };
        Ok((Streams::Joined { stdin, stdout }, ear, Mouth { table: self, pipe: to_submission }))
    }

    fn is_flooded(&self) -> bool {
        lock(&self.log).heard > self.limit
    }
}

struct Ear<'a> {
    table: &'a Table,
    pipe: PipeReader,
    has_ended: bool,
}

impl Read for Ear<'_> {
    /// Ends at the limit's very byte, however the pipe splits what was said.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = if self.has_ended || self.table.is_flooded() { 0 } else { self.pipe.read(buffer)? };
        let mut log = lock(&self.table.log);
        let fitting = self.table.limit.saturating_sub(log.heard).min(count as u64) as usize;
        log.heard += count as u64;
        log.record(Speaker::Submission, &buffer[..fitting]);
        if fitting < count {
            self.table.stop.request(StopWhen::Now);
        }
        self.has_ended = fitting == 0;
        Ok(fitting)
    }
}

struct Mouth<'a> {
    table: &'a Table,
    pipe: PipeWriter,
}

impl Write for Mouth<'_> {
    /// A submission that has gone is no error of the opponent's.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.table.log).record(Speaker::Opponent, bytes);
        self.pipe.write_all(bytes).ok();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The first and the last lines of a game.
#[derive(Default)]
struct Log {
    heard: u64,
    lines: Vec<(Speaker, Vec<u8>)>,
    is_line_open: bool,
    is_cut: bool,
}

impl Log {
    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_line_open || self.lines.last().is_none_or(|(last, _)| *last != speaker) {
                self.lines.push((speaker, Vec::new()));
            }
            if let Some((_, line)) = self.lines.last_mut() {
                line.extend(piece.iter().filter(|&&byte| byte != b'\n').take(LONGEST_TURN - line.len()));
            }
            self.is_line_open = !piece.ends_with(b"\n");
            if self.lines.len() > FIRST_TURNS + 2 * LAST_TURNS {
                self.lines.drain(FIRST_TURNS..FIRST_TURNS + LAST_TURNS);
                self.is_cut = true;
            }
        }
    }

    fn turns(mut self) -> Vec<Turn> {
        if self.is_cut {
            self.lines[FIRST_TURNS - 1].1 = "…".into();
        }
        let turn = |(speaker, line): (_, Vec<u8>)| Turn { speaker, text: String::from_utf8_lossy(&line).into_owned() };
        self.lines.into_iter().map(turn).collect()
    }
}
