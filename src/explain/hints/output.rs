//! Hints about an answer that is there, but in the wrong form or the wrong place.

use super::context::{Context, VisibleFailure};
use crate::checkers::Judgement;
use crate::explain::Hint;
use crate::grade::{Cause, Channel, Evidence, Verdict, WrittenFile};
use crate::message::Message;

/// Hints that leave nothing else to explain about their run.
pub const IS_ABOUT_FORM: [&str; 7] = [
    "printed-not-returned",
    "printed-to-stderr",
    "prompt-wording",
    "prompt-in-output",
    "letter-case",
    "white-space",
    "unflushed-output",
];
/// How often the checker is asked about a trimmed output.
const MAX_TRIMS: usize = 8;
const MAX_PROMPTS_NAMED: usize = 4;
const PROMPT_ENDS: [char; 4] = [':', '?', '>', '='];

pub fn hint(context: &Context) -> Option<Hint> {
    context.failures.iter().find_map(|failure| in_failure(context, failure))
}

fn in_failure(context: &Context, failure: &VisibleFailure) -> Option<Hint> {
    let Evidence { expected, output, .. } = &failure.attempt.evidence;
    let is_left_empty =
        |file: &&WrittenFile| file.matches == Some(false) && file.output.as_ref().is_some_and(|it| it.bytes == 0);
    if let Some(file) = failure.attempt.evidence.program.writes.iter().find(is_left_empty) {
        return Some(Hint::new("empty-file", Message::new("explain-empty-file").with("name", &file.name)));
    }
    let is_about_effects =
        matches!(failure.attempt.cause, Some(Cause::WrongExit | Cause::MissingFile | Cause::WrongFile));
    if failure.attempt.verdict != Verdict::WrongAnswer || is_about_effects {
        return None;
    }
    let is_whole = expected.omitted == 0 && output.omitted == 0;
    let (expected, output) = (expected.text.as_str(), output.text.as_str());
    let differs_in_case =
        is_whole && !same_words(expected, output) && same_words(&expected.to_lowercase(), &output.to_lowercase());
    match context.judge.kind().channel() {
        Channel::ReturnValue if prints_its_result(failure) && !prints_only_outside(context) => {
            Some(Hint::new("printed-not-returned", Message::new("explain-printed-not-returned")))
        }
        Channel::ReturnValue if returns_nothing(failure) && failure.attempt.evidence.printed.text.trim().is_empty() => {
            Some(Hint::new("missing-return", Message::new("explain-missing-return")))
        }
        // A value of another type is shown in the language's own spelling, such as `True`.
        Channel::ReturnValue => (differs_in_case && failure.attempt.cause.is_none()).then(letter_case),
        Channel::Stdout
            if is_whole
                && output.trim().is_empty()
                && same_words(expected, &failure.attempt.evidence.stderr)
                && !expected.trim().is_empty() =>
        {
            Some(Hint::new("printed-to-stderr", Message::new("explain-printed-to-stderr")))
        }
        Channel::Stdout if output.trim().is_empty() && is_whole && !expected.trim().is_empty() => {
            Some(Hint::new("no-output", Message::new("explain-no-output")))
        }
        Channel::Stdout if differs_in_case => accepts(context, failure, expected).then(letter_case),
        Channel::Stdout if is_whole && same_words(expected, output) => {
            accepts(context, failure, expected).then_some(())?;
            Some(Hint::new("white-space", Message::new("explain-white-space")))
        }
        Channel::Stdout if context.judge.problem().free_prompts => None,
        Channel::Stdout => about_prompts(context, failure),
        Channel::Transcript | Channel::Assertion => None,
    }
}

/// Where prompts count. The expected output may have some of its own.
fn about_prompts(context: &Context, failure: &VisibleFailure) -> Option<Hint> {
    let Evidence { expected, output, .. } = &failure.attempt.evidence;
    let may_have_prompts = expected.omitted == 0 && expected.text.lines().any(is_prompt);
    let found = may_have_prompts.then(|| context.judge.compare_without_prompts(&failure.case, &output.text).ok());
    if let Some((prompts, passes)) = found.flatten().filter(|(prompts, _)| !prompts.is_empty()) {
        let listed = prompts.iter().take(MAX_PROMPTS_NAMED).map(|prompt| format!("`{prompt}`")).collect::<Vec<_>>();
        let text = Message::new("explain-prompt-wording").with("prompts", listed.join(", "));
        return (passes && output.omitted == 0).then(|| Hint::new("prompt-wording", text));
    }
    has_prompt(context, failure).then(|| Hint::new("prompt-in-output", Message::new("explain-prompt")))
}

fn accepts(context: &Context, failure: &VisibleFailure, output: &str) -> bool {
    matches!(context.judge.check(failure.group, &failure.case, &output.into()), Ok(Judgement::Accept))
}

fn letter_case() -> Hint {
    Hint::new("letter-case", Message::new("explain-letter-case"))
}

fn same_words(first: &str, second: &str) -> bool {
    first.split_whitespace().eq(second.split_whitespace())
}

fn returns_nothing(failure: &VisibleFailure) -> bool {
    failure.attempt.cause == Some(Cause::ReturnedNothing)
}

/// Whether it printed and returned nothing, or the last thing that it printed is the answer.
fn prints_its_result(failure: &VisibleFailure) -> bool {
    let Evidence { expected, printed, output, .. } = &failure.attempt.evidence;
    // What other methods print would pass for this one's.
    if failure.attempt.evidence.calls.len() > 1 {
        return false;
    }
    let bare = |text: &str| text.to_lowercase().replace(|c: char| c.is_whitespace() || "[](),\"'".contains(c), "");
    let Some(last) = printed.text.lines().rfind(|line| !line.trim().is_empty()) else { return false };
    let prints_the_answer = printed.omitted == 0 && bare(last) == bare(&expected.text);
    // Debug text can match by chance, so a function that returns a value must return a mere filler.
    let is_filler = ["", "0", "false"].contains(&bare(&output.text).as_str()) && printed.text.trim() == last.trim();
    returns_nothing(failure) && (prints_the_answer || printed.text.trim() == last.trim())
        || prints_the_answer && is_filler
}

/// As when a file ends by trying its function out.
fn prints_only_outside(context: &Context) -> bool {
    let code = context.code();
    let prints = Vec::from_iter(context.rules().printing.iter().flat_map(|start| code.find(start)));
    !prints.is_empty() && prints.iter().all(|&at| code.tokens[at].starts_line && code.depth(at) == 0)
}

/// Whether the output holds words for a person, and is right without them.
fn has_prompt(context: &Context, failure: &VisibleFailure) -> bool {
    let (source, output) = (context.source(), &failure.attempt.evidence.output);
    let asks = |(before, text): &(&str, &str)| {
        let before = before.trim_end_matches('f').trim_end();
        context.rules().prompting_call.is_some_and(|call| before.ends_with(call)) && !text.is_empty()
    };
    // No answer needs such a prompt, whatever else is wrong, unless it starts with a question of its own.
    let expected = &failure.attempt.evidence.expected.text;
    let may_ask = context.judge.problem().reference.is_none()
        && expected.lines().next().is_some_and(|line| line.contains(['?', ':']));
    let is_unwanted = |prompt: &str| {
        has_letters(prompt)
            && output.text.starts_with(prompt)
            && !expected.contains(prompt.trim())
            // A checker may allow any prompt.
            && !accepts(context, failure, &format!("{prompt}{expected}"))
    };
    if !may_ask && literals(source).filter(asks).any(|(_, prompt)| is_unwanted(prompt)) {
        return true;
    }
    if output.omitted > 0 {
        return false;
    }
    let output = output.text.as_str();
    let pieces = || literals(source).flat_map(|(_, text)| text.split(['{', '}', '%', '\\'])).map(str::trim);
    let mut prompts: Vec<_> =
        pieces().filter(|it| is_prompt(it) && !failure.attempt.evidence.expected.text.contains(it)).collect();
    prompts.sort_by_key(|prompt| std::cmp::Reverse(prompt.len()));
    let without_prompts = prompts.iter().fold(output.to_owned(), |text, prompt| text.replace(prompt, ""));
    // A prompt such as `Side 2: ` is put together as the program runs, so the source does not hold it.
    let after_last_colon = |line: &str| match line.rfind(PROMPT_ENDS) {
        Some(end) if has_letters(&line[..end]) => format!("{}\n", line[end + 1..].trim_start()),
        _ => format!("{line}\n"),
    };
    let tails = output.rmatch_indices(PROMPT_ENDS).filter(|&(end, _)| has_letters(&output[..end]));
    let trimmed = [without_prompts, output.lines().map(after_last_colon).collect()]
        .into_iter()
        .chain(tails.map(|(end, _)| output[end + 1..].to_owned()));
    trimmed
        .take(MAX_TRIMS)
        .filter(|text| text.trim() != output.trim() && !text.trim().is_empty())
        .any(|text| accepts(context, failure, text.trim_start()))
}

fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// A single bare word is more likely an answer, such as `YES`, than a prompt.
pub fn is_prompt(text: &str) -> bool {
    has_letters(text) && (text.ends_with(PROMPT_ENDS) || text.contains(' '))
}

/// What stands between quotes on one line, each with the text before it. Comments count too, harmlessly.
fn literals(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source.lines().flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let open = rest.find(['"', '\'', '`'])?;
            let (text, after) = rest[open + 1..].split_once(&rest[open..=open])?;
            let before = &std::mem::replace(&mut rest, after)[..open];
            Some((before, text))
        })
    })
}
