//! An interactive test: the submission against an opponent, and whose fault its end is.
//!
//! No clock decides the blame. The opponent is not told that a failed submission has gone, so a
//! rejection can only rest on what was said, and that came before the failure. Passing the output
//! limit is such a failure, even if the submission then exits well before it can be stopped.

mod pipes;

use std::io::{self, BufReader};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use pipes::GameState;

use super::stdio::Stdio;
use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement, Opponent};
use crate::grade::program::Runner;
use crate::grade::tool::{CheckerResult, Tool};
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Cause, Fault, Judge, Options, Session, Submission, Verdict, protocol, schedule,
};
use crate::language::Language;
use crate::problem::{Case, CheckerSpec, Input, Problem, Protocol};
use crate::sandbox::{Ending, Job, Limit, Outcome, Stop, StopWhen, Streams};

/// How long an opponent that has stopped reading may leave the submission's last words unread.
const DELIVERY_TIME: Duration = Duration::from_secs(2);
/// The opponent waits out the submission, whose wall time a busy machine may stretch.
const OPPONENT_WALL_FACTOR: u32 = 12;

#[derive(Debug)]
pub struct Interactive;

impl Kind for Interactive {
    fn id(&self) -> &'static str {
        "interactive"
    }

    fn takes_program(&self) -> bool {
        true
    }

    fn channel(&self) -> Channel {
        Channel::Transcript
    }

    fn starter(&self, _problem: &Problem, language: Language) -> Result<String, String> {
        let starter = language.spec().game_starter.map(str::to_owned);
        starter.ok_or_else(|| format!("a program in {} cannot talk to an opponent", language.name()))
    }

    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
        schedule::run_tests(judge, submission, options)
    }

    fn attempt(
        &self,
        session: &mut Session,
        job: Job,
        case: &Case,
        options: &AttemptOptions,
    ) -> Result<Attempt, Fault> {
        play(session, job, case, options)
    }

    /// Its output is the answer file that the opponent gets.
    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Blob, Fault> {
        Stdio.solve(judge, reference, input)
    }

    fn compare(
        &self,
        _problem: &Problem,
        _comparer: &Comparer,
        _case: &Case,
        _answer: &Blob,
    ) -> Result<Judgement, Fault> {
        Err(Fault("an interactive problem needs an opponent".into()))
    }
}

fn play(session: &mut Session, mut job: Job, case: &Case, options: &AttemptOptions) -> Result<Attempt, Fault> {
    let game = GameState::new(Stop::within(job.stop.as_ref()), job.limits.output.0);
    job.stop = Some(game.stop.clone());
    let judge = session.judge.clone();
    let (mut outcome, ruling) = match judge.checker(options.group) {
        CheckerSpec::Builtin(builtin) => {
            let opponent = builtin.opponent.ok_or_else(|| Fault(format!("{builtin:?} is not an opponent")))?;
            against_builtin(&mut session.runner, &job, &game, opponent, case).map_err(BuildError::into_fault)?
        }
        CheckerSpec::Program { source, protocol, args } => {
            let tool = judge.checker_tool(source);
            let interactor = Interactor { tool, protocol: *protocol, args, case };
            tool.with_runner(judge.stop(), |runner| {
                against_program(&mut session.runner, &job, &game, &interactor, runner)
            })?
        }
        CheckerSpec::Standard(_) => return Err(Fault("an interactive problem needs an opponent".into())),
    };
    if game.is_over_limit() {
        outcome.ending = Ending::Exceeded(Limit::Output);
    }
    let mut attempt = session.observe(&job, &outcome);
    attempt.evidence.transcript = game.take_transcript();
    attempt.evidence.has_won = ruling.as_ref().is_some_and(is_acceptance);
    if outcome.ending == Ending::Exceeded(Limit::Wall) {
        attempt.cause = Some(Cause::Deadlock);
    }
    Ok(match ruling {
        Some(ruling) if !is_acceptance(&ruling) || attempt.verdict == Verdict::Accepted => attempt.ruled(ruling),
        _ => attempt,
    })
}

/// The submission's outcome, and the opponent's ruling unless the submission failed before it.
type Played = Result<(Outcome, Option<Result<CheckerResult, Fault>>), BuildError>;

fn is_acceptance(ruling: &Result<CheckerResult, Fault>) -> bool {
    matches!(ruling, Ok(CheckerResult { judgement: Judgement::Accept, .. }))
}

fn against_builtin(runner: &mut Runner, job: &Job, game: &GameState, opponent: Opponent, case: &Case) -> Played {
    let input = case.input.stdin.text()?;
    let (streams, mut reader, mut writer) = game.connect()?;
    thread::scope(|scope| {
        let opponent_thread = scope.spawn(move || {
            let ruling = opponent(&input, &mut BufReader::new(&mut reader), &mut writer);
            let ruling = ruling.map(CheckerResult::from).map_err(|error| Fault(format!("the opponent: {error}")));
            let needed_the_end = reader.has_ended;
            if !is_acceptance(&ruling) && !needed_the_end {
                game.stop.request(StopWhen::Now);
            }
            // A submission that is being stopped would otherwise report a closed pipe as its own error.
            let open_writer = game.stop.requested().map(|_| writer);
            io::copy(&mut reader, &mut io::sink()).ok();
            (ruling, needed_the_end, (reader, open_writer))
        });
        let outcome = runner.run(job, streams);
        let (ruling, needed_the_end, _open_ends) =
            opponent_thread.join().map_err(|_| Fault("the opponent crashed".into()))?;
        let outcome = outcome?;
        let stands = !needed_the_end || (outcome.ending == Ending::Exited(0) && !game.is_over_limit());
        Ok((outcome, stands.then_some(ruling)))
    })
}

struct Interactor<'a> {
    tool: &'a Tool,
    protocol: Protocol,
    args: &'a [String],
    case: &'a Case,
}

fn against_program(
    runner: &mut Runner,
    job: &Job,
    game: &GameState,
    interactor: &Interactor,
    its_runner: &mut Runner,
) -> Played {
    runner.build(None)?;
    let mut its_job = its_runner.program().job();
    protocol::prepare(&mut its_job, interactor.protocol, interactor.args, interactor.case, &Blob::default());
    its_job.limits.wall += job.limits.wall * OPPONENT_WALL_FACTOR;
    let its_stop = &Stop::default();
    its_job.stop = Some(its_stop.clone());

    let (streams, mut reader, mut writer) = game.connect()?;
    let (its_stdin, mut to_it) = io::pipe()?;
    let (mut from_it, its_stdout) = io::pipe()?;
    let (delivered, delivery) = mpsc::channel();
    let (exited_well, good_exit) = mpsc::channel();
    thread::scope(|scope| {
        let relay = scope.spawn(move || {
            io::copy(&mut reader, &mut to_it).ok();
            io::copy(&mut reader, &mut io::sink()).ok();
            delivered.send(()).ok();
            // Only a submission that has left well ends the opponent's input.
            if good_exit.recv().is_ok() && !game.is_over_limit() {
                return None;
            }
            its_stop.request(StopWhen::Idle);
            Some((reader, to_it))
        });
        scope.spawn(move || io::copy(&mut from_it, &mut writer));
        let opponent_thread = scope.spawn(move || {
            let outcome = its_runner.run(&its_job, Streams::Joined { stdin: its_stdin, stdout: its_stdout });
            let ruling = match outcome {
                Ok(outcome) if outcome.ending == Ending::Stopped => return None,
                Ok(outcome) => interactor.tool.ruling(interactor.protocol, &outcome),
                Err(trouble) => Err(trouble.into_fault()),
            };
            if !is_acceptance(&ruling) {
                game.stop.request(StopWhen::Now);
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
        let ruling = opponent_thread.join().map_err(|_| Fault("the opponent's thread crashed".into()));
        let _open_ends = relay.join();
        Ok((outcome?, ruling?))
    })
}
