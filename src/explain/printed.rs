//! Finds the line that printed the first wrong character, where the fault is in how it prints.
//!
//! A wrong value was most likely computed elsewhere, so it names no line.

use super::hints::Context;
use super::trace::{Trace, refusal};
use crate::grade::difference::{self, Difference};
use crate::grade::{Channel, Evidence, Verdict};
use crate::language::edits::{Code, TokenKind};
use crate::problem::CheckerSpec;
use crate::source::Location;

pub fn first_wrong_character(context: &Context) -> Option<Location> {
    let problem = context.judge.problem();
    if context.judge.kind().channel() != Channel::Stdout
        || problem.free_prompts
        || refusal(problem, Some(context.language)).is_some()
    {
        return None;
    }
    context.failures.iter().find_map(|failure| {
        let of_group = failure.group.and_then(|group| problem.groups[group].checker.as_ref());
        let CheckerSpec::Standard(comparer) = of_group.unwrap_or(&problem.checker) else { return None };
        let Evidence { expected, output, program, .. } = &failure.attempt.evidence;
        let is_compared = failure.attempt.verdict == Verdict::WrongAnswer && failure.attempt.cause.is_none();
        let is_whole = expected.omitted == 0 && output.omitted == 0 && program.compares_whole_output();
        let found = difference::find(comparer, expected, output, false).filter(|_| is_compared && is_whole)?;
        let (expected, output) = (expected.text.as_str(), output.text.as_str());
        if !found.only_white_space
            && !has_same_content(expected, output)
            && !is_label(context, expected, output, &found)
        {
            return None;
        }
        let end = blamed_end(expected, output, &found)?;
        let trace = Trace::of(context.judge, context.submission, &failure.case).ok()?.ok()?;
        let after =
            trace.steps.iter().position(|step| step.printed.as_bytes().starts_with(&output.as_bytes()[..end]))?;
        let step = &trace.steps[after.checked_sub(1)?];
        // Output that a buffer held back appears at another line.
        let (location, file) = (Location { file: step.file.clone(), line: step.line }, trace.file(&step.file)?);
        let code = Code::new(&file.text, context.language);
        let mut on_line =
            code.places().skip_while(|&at| code.line(at) < step.line).take_while(|&at| code.line(at) == step.line);
        let prints = on_line
            .any(|at| code.is(at, TokenKind::Text) || context.rules().printing.iter().any(|it| code.matches(at, it)));
        prints.then_some(location)
    })
}

/// How much of the output ends with the byte to blame. Where white space is missing, that is the one before the gap.
fn blamed_end(expected: &str, output: &str, found: &Difference) -> Option<usize> {
    let (right, wrong) = (&expected[found.expected.start..], &output[found.output.start..]);
    let shared = right.bytes().zip(wrong.bytes()).take_while(|(one, other)| one == other).count();
    let is_space = |text: &str| text.as_bytes().get(shared).map(u8::is_ascii_whitespace);
    let is_gap = is_space(wrong).is_none() || is_space(right) == Some(true) && is_space(wrong) == Some(false);
    Some(found.output.start + shared + usize::from(!is_gap)).filter(|&end| end > 0)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}

fn numbers(text: &str) -> Vec<&str> {
    let pieces =
        text.split(|it: char| !it.is_ascii_digit() && !matches!(it, '.' | '-')).map(|it| it.trim_end_matches('.'));
    pieces.filter(|piece| piece.parse::<f64>().is_ok()).collect()
}

/// Whether the two differ only in spacing, punctuation, letter case and the way that numbers are written.
fn has_same_content(expected: &str, output: &str) -> bool {
    let is_same = |(one, other): (&&str, &&str)| {
        let decimals = |number: &str| number.split_once('.').map(|(_, digits)| digits.len());
        let rounded = |number: &str, places: usize| number.parse::<f64>().ok().map(|it| format!("{it:.places$}"));
        match decimals(one).zip(decimals(other)) {
            Some((first, second)) => rounded(one, first.min(second)) == rounded(other, first.min(second)),
            None => {
                one.trim_end_matches(".0").trim_start_matches('0')
                    == other.trim_end_matches(".0").trim_start_matches('0')
            }
        }
    };
    let (wanted, given) = (numbers(expected), numbers(output));
    let has_same_numbers = wanted.len() == given.len() && wanted.iter().zip(&given).all(is_same);
    let has_same_words = words(&expected.to_lowercase()).eq(words(&output.to_lowercase()));
    has_same_numbers && has_same_words
        || expected.split_whitespace().collect::<String>() == output.split_whitespace().collect::<String>()
}

/// Whether the first wrong token is text from the source, printed on top of the answer and not in its place.
fn is_label(context: &Context, expected: &str, output: &str, found: &Difference) -> bool {
    let Some(word) = words(&output[found.output.clone()]).next() else { return false };
    let code = context.code();
    let is_quoted = code.places().any(|at| code.is(at, TokenKind::Text) && code.at(at).contains(word));
    let has_more = words(output).count() > words(expected).count() && numbers(output).len() >= numbers(expected).len();
    let is_in_an_answer = |text: &str| words(text).any(|it| it == word);
    let mut answers = context
        .judge
        .problem()
        .visible_places()
        .filter_map(|(group, test)| context.judge.case(group, test).ok()?.expected.stdout.text().ok());
    is_quoted && has_more && !is_in_an_answer(expected) && !answers.any(|answer| is_in_an_answer(&answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_form_may_differ() {
        for (expected, output) in
            [("00:01:00", "0: 1::0"), ("2.45", "2.450000"), ("yes", "\"Yes\""), ("1 2", "12"), ("3", "3.0")]
        {
            assert!(has_same_content(expected, output), "{output}");
        }
        for (expected, output) in
            [("2.50", "2"), ("2.50", "2.00"), ("1 2", "2 1"), ("yes", "no"), ("-1", "1"), ("1", "")]
        {
            assert!(!has_same_content(expected, output), "{output}");
        }
    }
}
