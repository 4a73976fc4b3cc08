//! An interactive test: the submission against an opponent, and whose fault its end is.
//!
//! Timing never decides the blame. The opponent is not told that a failed submission has exited, so a
//! rejection can only be about output that came before the failure. Exceeding the output
//! limit is such a failure, even if the submission then exits with status 0 before it can be stopped.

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
use crate::grade::protocol::CheckerResult;
use crate::grade::runner::Runner;
use crate::grade::tool::Tool;
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Cause, Fault, Judge, Options, Session, Submission, Verdict, protocol, schedule,
};
use crate::language::Language;
use crate::problem::{Case, CheckerSpec, Expected, Input, Problem, Protocol};
use crate::sandbox::{Ending, Job, Limit, Outcome, Stop, StopWhen, Streams};

/// How long to wait for the opponent to read a failed submission's remaining output.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(2);
/// The opponent must outlast the submission, whose wall time grows on a busy machine.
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
    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault> {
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
    let judge = session.judge_for(options);
    let game = GameState::new(Stop::within(Some(judge.stop())), job.limits.output.0);
    job.stop = Some(game.stop.clone());
    let (mut outcome, result) = match judge.checker(options.group) {
        CheckerSpec::Builtin(builtin) => {
            let opponent = builtin.opponent.ok_or_else(|| Fault(format!("{builtin:?} is not an opponent")))?;
            against_builtin(&mut session.runner, &job, &game, opponent, case).map_err(BuildError::into_fault)?
        }
        CheckerSpec::Program { source, protocol, args } => {
            let tool = judge.checker_tool(source);
            let interactor = Interactor { tool, protocol: *protocol, args, case, stop: judge.stop() };
            tool.with_runner(judge.stop(), |runner| {
                against_program(&mut session.runner, &job, &game, &interactor, runner)
            })?
        }
        CheckerSpec::Standard(_) => return Err(Fault("an interactive problem needs an opponent".into())),
    };
    if game.is_over_limit() {
        outcome.ending = Ending::Exceeded(Limit::Output);
    }
    let mut attempt = session.unchecked_attempt(&job, &outcome);
    attempt.evidence.transcript = game.take_transcript();
    attempt.evidence.has_won = result.as_ref().is_some_and(is_acceptance);
    if outcome.ending == Ending::Exceeded(Limit::Wall) {
        attempt.cause = Some(Cause::Deadlock);
    }
    Ok(match result {
        Some(result) if !is_acceptance(&result) || attempt.verdict == Verdict::Accepted => {
            attempt.with_checker_result(result)
        }
        _ => attempt,
    })
}

/// The submission's outcome, and the opponent's result unless the submission failed first.
type GameResult = Result<(Outcome, Option<Result<CheckerResult, Fault>>), BuildError>;

fn is_acceptance(result: &Result<CheckerResult, Fault>) -> bool {
    matches!(result, Ok(CheckerResult { judgement: Judgement::Accept, .. }))
}

fn against_builtin(runner: &mut Runner, job: &Job, game: &GameState, opponent: Opponent, case: &Case) -> GameResult {
    let input = case.input.stdin.text()?;
    let (streams, mut reader, mut writer) = game.connect()?;
    thread::scope(|scope| {
        let opponent_thread = scope.spawn(move || {
            let result = opponent(&input, &mut BufReader::new(&mut reader), &mut writer);
            let result = result.map(CheckerResult::from).map_err(|error| Fault(format!("the opponent: {error}")));
            let saw_end_of_input = reader.has_ended;
            if !is_acceptance(&result) && !saw_end_of_input {
                game.stop.request(StopWhen::Now);
            }
            // A submission that is being stopped would otherwise report a closed pipe as its own error.
            let open_writer = game.stop.requested().map(|_| writer);
            io::copy(&mut reader, &mut io::sink()).ok();
            (result, saw_end_of_input, (reader, open_writer))
        });
        let outcome = runner.run(job, streams);
        let (result, saw_end_of_input, _open_ends) =
            opponent_thread.join().map_err(|_| Fault("the opponent crashed".into()))?;
        let outcome = outcome?;
        let is_valid = !saw_end_of_input || (outcome.ending == Ending::Exited(0) && !game.is_over_limit());
        Ok((outcome, is_valid.then_some(result)))
    })
}

struct Interactor<'a> {
    tool: &'a Tool,
    protocol: Protocol,
    args: &'a [String],
    case: &'a Case,
    /// Cancels the whole test. The game's own stop ends only the submission.
    stop: &'a Stop,
}

fn against_program(
    runner: &mut Runner,
    job: &Job,
    game: &GameState,
    interactor: &Interactor,
    opponent_runner: &mut Runner,
) -> GameResult {
    runner.build(None)?;
    let mut opponent_job = opponent_runner.program().job();
    protocol::prepare(&mut opponent_job, interactor.protocol, interactor.args, interactor.case, &Blob::default());
    opponent_job.limits.wall += job.limits.wall * OPPONENT_WALL_FACTOR;
    let opponent_stop = &Stop::within(Some(interactor.stop));
    opponent_job.stop = Some(opponent_stop.clone());

    let (streams, mut reader, mut writer) = game.connect()?;
    let (opponent_stdin, mut to_opponent) = io::pipe()?;
    let (mut from_opponent, opponent_stdout) = io::pipe()?;
    let (delivered, delivery) = mpsc::channel();
    let (success_sender, success) = mpsc::channel();
    thread::scope(|scope| {
        let relay = scope.spawn(move || {
            io::copy(&mut reader, &mut to_opponent).ok();
            io::copy(&mut reader, &mut io::sink()).ok();
            delivered.send(()).ok();
            // The opponent sees the end of its input only if the submission exited with status 0.
            if success.recv().is_ok() && !game.is_over_limit() {
                return None;
            }
            opponent_stop.request(StopWhen::Idle);
            Some((reader, to_opponent))
        });
        scope.spawn(move || io::copy(&mut from_opponent, &mut writer));
        let opponent_thread = scope.spawn(move || {
            let outcome =
                opponent_runner.run(&opponent_job, Streams::Joined { stdin: opponent_stdin, stdout: opponent_stdout });
            let result = match outcome {
                Ok(outcome) if outcome.ending == Ending::Stopped => return None,
                Ok(outcome) => interactor.tool.checker_result(interactor.protocol, &outcome),
                Err(error) => Err(error.into_fault()),
            };
            if !is_acceptance(&result) {
                game.stop.request(StopWhen::Now);
            }
            Some(result)
        });

        let outcome = runner.run(job, streams);
        if outcome.as_ref().is_ok_and(|outcome| outcome.ending == Ending::Exited(0)) {
            success_sender.send(()).ok();
        } else {
            drop(success_sender);
            delivery.recv_timeout(DELIVERY_TIMEOUT).ok();
            opponent_stop.request(StopWhen::Idle);
        }
        let result = opponent_thread.join().map_err(|_| Fault("the opponent's thread crashed".into()));
        let _open_ends = relay.join();
        Ok((outcome?, result?))
    })
}
