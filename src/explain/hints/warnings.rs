//! Hints from the warnings of a C or C++ compiler. A warning can be harmless, so each is put to a test.

use super::context::Context;
use super::crash;
use crate::explain::Hint;
use crate::grade::Attempt;
use crate::language::edits::is_left_unset;
use crate::message::Message;

pub const UNSET_VARIABLE: &str = "unset-variable";
/// Each takes two builds.
const MAX_TRIES: usize = 3;

/// The warnings that have one of these texts, each with its line if that is in the entry.
fn warnings<'a>(context: &'a Context, texts: &'a [&str]) -> impl Iterator<Item = (&'a str, Option<u32>)> {
    let lines = context.warnings().lines().filter(|line| texts.iter().any(|text| line.contains(text)));
    let is_in_entry = |file: &str| file == context.submission.tree.entry.name;
    lines
        .map(move |line| (line, context.line_in(line).filter(|it| is_in_entry(&it.file)).map(|it| it.line)))
        .take(MAX_TRIES)
}

/// Whether a failing run depends on a value, of which each text has another.
fn depends_on(context: &Context, texts: [String; 2]) -> bool {
    context.failures.iter().any(|failure| {
        let [first, second] = texts.each_ref().map(|text| context.rerun(text, failure, None));
        let differ = |one: &Attempt, other: &Attempt| {
            one.verdict != other.verdict || one.evidence.output != other.evidence.output
        };
        first.is_some_and(|first| {
            first.verdict != failure.attempt.verdict || second.is_some_and(|it| differ(&first, &it))
        })
    })
}

pub fn unset_variable(context: &Context) -> Option<Hint> {
    let code = context.code();
    warnings(context, &["uninitialized]"]).find_map(|(warning, line)| {
        let name = warning.split_once("warning: ")?.1.split(['\'', '‘', '’']).nth(1)?;
        let is_before = |at: usize| line.is_none_or(|line| code.line(at) <= line);
        let declared = code.places().rfind(|&at| code.at(at) == name && is_left_unset(&code, at) && is_before(at))?;
        let texts = [" = 0", " = 77"].map(|value| code.with(code.after(declared), value));
        let text = Message::new("explain-unset-variable").with("name", name);
        depends_on(context, texts).then(|| context.hint_at(UNSET_VARIABLE, text, code.line(declared)))
    })
}

pub fn missing_return(context: &Context) -> Option<Hint> {
    let code = context.code();
    warnings(context, &["non-void"]).filter(|(warning, _)| warning.contains("-Wreturn-type")).find_map(|(_, line)| {
        let brace = code.find("}").filter(|&at| Some(code.line(at)) == line).last()?;
        let ending = |value| code.with(code.bytes(brace..brace + 1), &format!("return {value}; }}"));
        let texts = [context.rules().any_value, "1"].map(ending);
        let hint = context.hint_at("missing-return", Message::new("explain-reaches-end"), code.line(brace));
        depends_on(context, texts).then_some(hint)
    })
}

pub fn returned_local(context: &Context) -> Option<Hint> {
    let line = warnings(context, &["-Wreturn-local-addr", "-Wreturn-stack-address"]).find_map(|(_, line)| line)?;
    let is_used = crash::sanitized(context).is_some_and(|hint| hint.id == "bad-memory-access");
    is_used.then(|| context.hint_at("returned-local", Message::new("explain-returned-local"), line))
}
