//! Hints for a script that an author's driver loads.

use super::context::{Context, VisibleFailure};
use crate::explain::Hint;
use crate::grade::Verdict;
use crate::language::hints::Loading;
use crate::message::Message;
use crate::source::SourceFile;

pub fn hint(context: &Context, failures: &[VisibleFailure]) -> Option<Hint> {
    let driver = context.judge.problem().main.get(&context.language)?;
    let (loading, failure) = (context.rules().loading.as_ref()?, failures.first()?);
    let stderr = &failure.attempt.evidence.stderr;
    let is_misfit = failure.attempt.verdict == Verdict::RuntimeError
        && loading.misfit_errors.iter().any(|error| stderr.contains(error))
        && context.line_in(stderr).is_none();
    let misfit = || Hint::new("driver-misfit", Message::new("build-driver").with("name", &driver.entry.name));
    is_misfit.then(misfit).or_else(|| top_level_code(context, loading, failure))
}

/// Code that was left in for trying things out runs when the file is loaded.
fn top_level_code(context: &Context, loading: &Loading, failure: &VisibleFailure) -> Option<Hint> {
    let (mut tree, mut first) = (context.submission.tree.clone(), None);
    for file in context.submission.tree.texts() {
        if let Some((line, text)) = without_trials(&file, loading) {
            first.get_or_insert(file.at(line));
            tree = tree.with_file(&file.name, text);
        }
    }
    let first = first?;
    let text = Message::new("explain-top-level-code").with("guard", loading.guard);
    let passes = context.rerun_files(tree, failure, None)?.verdict == Verdict::Accepted;
    passes.then(|| Hint::new("top-level-code", text).at(Some(first)))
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
