//! Errors about a function, in its writer's terms and never in the wrapper's.

use super::declared::{capitalised, spellings};
use super::{Calls, Literals, WRAPPER, declaration};
use crate::language::{Language, Source, code};
use crate::message::Message;
use crate::value::Interface;

pub(super) fn role(interface: &Interface, place: usize) -> &'static str {
    match interface.is_class() {
        true if interface.is_constructor(place) => "class",
        true => "method",
        false => "function",
    }
}

fn missing_name(interface: &Interface, place: usize) -> String {
    format!(
        "the tests call a {} named `{}`, but there is none.",
        role(interface, place),
        interface.functions[place].name
    )
}

fn advice(language: Language, interface: &Interface, place: usize) -> String {
    format!("Declare it as:\n    {}", declaration(language, interface, place).replace('\n', "\n    "))
}

/// What the learner is told when nothing has the name of the function at this place.
pub fn missing(language: Language, interface: &Interface, place: usize) -> String {
    format!("{} {}", missing_name(interface, place), advice(language, interface, place))
}

/// Rewords a complaint about a result's type, so that a beginner need not know our names for types.
pub fn in_words(why: &Message, language: Language) -> Message {
    let id = match why.id.as_str() {
        "call-wrong-type" => "call-should-return",
        "call-returned-nothing" => "call-should-return-something",
        _ => return why.clone(),
    };
    let Literals { yes, no, .. } = language.spec().calls.map_or(Literals::JSON, |calls| calls.literals);
    let kind = why.arg("expected").and_then(|ty| ty.split('<').next()).unwrap_or_default();
    Message { id: id.to_owned(), ..why.clone() }.with("kind", kind).with("yes", yes).with("no", no)
}

/// The function that a compiler's message or a run's standard error says is missing.
pub fn missing_function(interface: &Interface, message: &str) -> Option<usize> {
    (0..interface.functions.len()).find(|&place| message.contains(&missing_name(interface, place)))
}

/// A compiler's message without what it says of the wrapper. Where only the wrapper failed to
/// compile, the function is missing or has other types, and the message says that.
pub fn explain_build(source: &Source, interface: &Interface, message: &str) -> String {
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
    let entry = &source.tree.entry;
    let names = |place| {
        let mut names = spellings(interface, place);
        names.extend(interface.is_constructor(place).then(|| format!("New{}", capitalised(&names[0]))));
        names
    };
    // An error about a method names its class too, so methods come first.
    let first = ours.iter().find(|entry| is_error(entry)).map_or("", String::as_str);
    let is_blamed = |place: &usize| {
        let names = names(*place);
        first.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| names.iter().any(|name| name == word))
    };
    let tokens = code::tokens(&entry.text, language);
    let find = |place: usize| {
        names(place).iter().find_map(|name| match calls.find_declared {
            _ if interface.is_constructor(place) => tokens.iter().copied().find(|token| token.text == name),
            Some(find) => find(&entry.text, name),
            None if interface.is_class() => {
                tokens.windows(2).find(|pair| pair[0].text == name && pair[1].text == "(").map(|pair| pair[0])
            }
            None => tokens.iter().copied().find(|token| token.depth == 0 && token.text == name),
        })
    };
    let blamed = interface.named().map(|(place, _)| place).find(is_blamed);
    let place = blamed.filter(|_| !interface.is_class() || find(0).is_some()).unwrap_or(0);
    match find(place) {
        None => format!("{}: error: {}\n", entry.name, missing(language, interface, place)),
        Some(name) => format!(
            "{}:{}: error: the tests cannot call `{}` as it is declared. {}\n",
            entry.name,
            code::line_of(&entry.text, &name),
            interface.functions[place].name,
            advice(language, interface, place)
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
