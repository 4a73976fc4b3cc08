//! The hint for code that was left in for trying things out, and runs when the tests load the file.

use super::context::Context;
use crate::explain::Hint;
use crate::grade::Verdict;
use crate::language::hints::Loading;
use crate::message::Message;
use crate::source::SourceFile;

pub fn hint(context: &Context) -> Option<Hint> {
    let is_loaded = context.is_function() || context.judge.problem().main.contains_key(&context.language);
    let (loading, failure) = (context.rules().loading.as_ref().filter(|_| is_loaded)?, context.failures.first()?);
    let (mut tree, mut first) = (context.submission.tree.clone(), None);
    for file in context.submission.tree.texts() {
        if let Some((line, text)) = without_trials(&file, loading) {
            first.get_or_insert(file.at(line));
            tree = tree.with_file(&file.name, text);
        }
    }
    let first = first?;
    let after = context.rerun_files(tree, failure, None)?;
    // A function that is wrong as well is at least reached.
    let is_reached = failure.attempt.verdict == Verdict::RuntimeError && after.verdict == Verdict::WrongAnswer;
    let text = Message::new("explain-top-level-code").with("guard", loading.guard);
    (after.verdict == Verdict::Accepted || is_reached).then(|| Hint::new("top-level-code", text).at(Some(first)))
}

/// The line of the first outermost statement that calls, prints or reads, and the text without it and the like after it.
fn without_trials(file: &SourceFile, loading: &Loading) -> Option<(u32, String)> {
    let lines = Vec::from_iter(file.text.split_inclusive('\n'));
    let goes_on = |line: &str| !line.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '@'));
    let (mut first, mut kept, mut number) = (None, String::new(), 1);
    for statement in lines.chunk_by(|_, next| goes_on(next) || next.starts_with("el")) {
        let (text, head) = (statement.concat(), statement[0]);
        let is_declaration = goes_on(head) || loading.declarations.iter().any(|word| head.contains(word));
        let is_call = head.split_once('(').is_some_and(|(name, _)| !name.contains([' ', '.', '=']));
        let talks = loading.talking_calls.iter().any(|call| text.contains(call));
        if !is_declaration && (first.is_some() || is_call || talks) {
            first.get_or_insert(number);
        } else {
            kept += &text;
        }
        number += statement.len() as u32;
    }
    Some((first?, kept))
}
