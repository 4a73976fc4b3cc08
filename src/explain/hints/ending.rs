//! Hints for a program that has done its work and then fails to end well.

use super::{Hint, Sighting, Subject, had_tiny_input, output};
use crate::checkers::Judgement;
use crate::grade::{Attempt, Verdict};
use crate::language::{Language, code};
use crate::note::Note;
use crate::problem::Kind;

pub fn exit_status(subject: &Subject, sightings: &[Sighting], deciding: Option<&Attempt>) -> Option<Hint> {
    let mut attempts = sightings.iter().map(|seen| seen.attempt).chain(deciding);
    if attempts.any(has_bad_status) && leaves_status_to_chance(subject) {
        return Some(Hint::new("exit-status", Note::new("explain-void-main")));
    }
    // An exception that we do not know ends with a bad status too, but it names a line.
    let chose_status = |it: &Attempt| has_bad_status(it) && subject.line_in(&it.evidence.stderr).is_none();
    sightings
        .iter()
        .find(|seen| chose_status(seen.attempt) && is_right(subject, seen, &seen.attempt.evidence.output.text))?;
    let ending = match subject.language {
        Language::C | Language::Cpp => "return 0;",
        Language::Python => "sys.exit(0)",
        Language::Rust => "std::process::exit(0)",
        Language::Java => "System.exit(0)",
        Language::Javascript => "process.exit(0)",
        Language::Go => "os.Exit(0)",
    };
    Some(Hint::new("exit-status", Note::new("explain-exit-status").with("ending", ending)))
}

/// A read past a game's end fails in many ways: as a bad index, a bad number or an endless loop.
pub fn after_game(sightings: &[Sighting]) -> Option<Hint> {
    // On a large input the time may have gone into the game itself.
    let went_on = |it: &Attempt| match it.verdict {
        Verdict::TimeLimit => had_tiny_input(it),
        verdict => matches!(verdict, Verdict::RuntimeError | Verdict::OutputLimit),
    };
    let has_gone_on = sightings.iter().any(|seen| seen.attempt.evidence.has_won && went_on(seen.attempt));
    has_gone_on.then(|| Hint::new("runs-after-game", Note::new("explain-runs-after-game")))
}

/// Whether the whole answer was out, perhaps with a prompt such as `Press Enter` after it.
pub fn has_answered(subject: &Subject, seen: &Sighting) -> bool {
    let output = &seen.attempt.evidence.output.text;
    let is_prompt = |line: &str| output::is_prompt(line) && subject.submission.text.contains(line);
    let before_prompt = output.trim_end().rsplit_once('\n').filter(|(_, last)| is_prompt(last.trim()));
    is_right(subject, seen, output)
        || before_prompt.is_some_and(|(answer, _)| is_right(subject, seen, &format!("{answer}\n")))
}

fn is_right(subject: &Subject, seen: &Sighting, output: &str) -> bool {
    let is_accepted = || matches!(subject.judge.check(seen.group, &seen.case, &output.into()), Ok(Judgement::Accept));
    match subject.judge.problem().kind {
        // Silence may be the right answer by chance.
        Kind::Stdio => seen.attempt.evidence.output.omitted == 0 && !output.trim().is_empty() && is_accepted(),
        _ => seen.attempt.evidence.has_won,
    }
}

fn has_bad_status(attempt: &Attempt) -> bool {
    attempt.cause.as_ref().is_some_and(|cause| cause.id == "cause-exit")
}

fn leaves_status_to_chance(subject: &Subject) -> bool {
    if subject.language != Language::C || subject.is_function() {
        return false;
    }
    let tokens = code::tokens(&subject.submission.text, Language::C);
    tokens.windows(2).any(|pair| [pair[0].text, pair[1].text] == ["void", "main"])
        && tokens.iter().all(|token| token.text != "exit")
}
