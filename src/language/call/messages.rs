//! Errors about a function, in its writer's terms and never in the wrapper's.

use super::{Calls, WRAPPER, declaration};
use crate::language::{Language, Source, code};
use crate::value::Signature;

const MISSING: &str = "the tests call a function named";

/// What the learner is told when nothing has the function's name.
pub(in crate::language) fn missing_function(language: Language, signature: &Signature) -> String {
    let (name, declaration) = (&signature.name, declaration(language, signature));
    format!("{MISSING} `{name}`, but there is none. Declare it as:\n    {declaration}")
}

/// Whether a compiler's message or a run's standard error says that the function is missing.
pub fn is_missing_function(message: &str) -> bool {
    message.contains(MISSING)
}

/// A compiler's message without what it says of the wrapper. Where only the wrapper failed to
/// compile, the function is missing or has other types, and the message says that.
pub fn explain_build(source: &Source, signature: &Signature, message: &str) -> String {
    let language = source.language;
    let Some(calls) = language.spec().calls else { return message.to_owned() };
    let (ours, theirs): (Vec<_>, Vec<_>) = entries(message).into_iter().partition(|entry| is_in_wrapper(calls, entry));
    let is_error = |entry: &String| {
        let first = entry.lines().next().unwrap_or_default();
        let is_summary = first.contains("aborting due to") || first.starts_with("For more information");
        !is_summary && (calls.is_error)(first)
    };
    if theirs.iter().any(is_error) || !ours.iter().any(is_error) {
        // A linker names the file that was compiled, which in C and C++ is the wrapper.
        let theirs = theirs.concat().replace(&format!("{WRAPPER}.{}", language.extension()), &source.tree.entry.name);
        return theirs
            .split_inclusive('\n')
            .filter(|line| !line.contains(&format!("include!(\"{}", source.tree.entry.name)))
            // Clang names its temporary object after that file too.
            .map(|line| {
                line.split_once(".o:").filter(|(object, _)| object.contains(WRAPPER)).map_or(line, |rest| rest.1)
            })
            .collect();
    }
    let declared = match calls.find_declared {
        Some(find) => find(&source.tree.entry.text, &signature.name),
        None => code::tokens(&source.tree.entry.text, language)
            .into_iter()
            .find(|token| token.depth == 0 && token.text == signature.name),
    };
    match declared {
        None => format!("{}: error: {}\n", source.tree.entry.name, missing_function(language, signature)),
        Some(name) => format!(
            "{}:{}: error: the tests cannot call `{}` as it is declared. Declare it as:\n    {}\n",
            source.tree.entry.name,
            code::line_of(&source.tree.entry.text, &name),
            signature.name,
            declaration(language, signature)
        ),
    }
}

/// A compiler's diagnostics, each with the lines of code and the notes that follow it.
fn entries(message: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in message.split_inclusive('\n') {
        let continues = line.starts_with(|first: char| first.is_whitespace() || first.is_ascii_digit())
            || ["note:", "help:", "..."].iter().any(|start| line.starts_with(start));
        match entries.last_mut() {
            Some(entry) if continues => entry.push_str(line),
            _ => entries.push(line.to_owned()),
        }
    }
    entries
}

fn is_in_wrapper(calls: &Calls, entry: &str) -> bool {
    if calls.appended_call.is_some_and(|call| entry.contains(call)) {
        return true;
    }
    // rustc gives the place on the second line.
    entry.lines().take(2).filter_map(|line| line.split_once(WRAPPER)).any(|(_, rest)| {
        let place = rest.split_once(':').filter(|(extension, _)| !extension.contains('"'));
        place
            .is_some_and(|(_, line)| line.starts_with(|first: char| first.is_ascii_digit()) || line.starts_with(" In "))
    })
}
