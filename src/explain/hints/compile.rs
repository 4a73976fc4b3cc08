//! Hints for compile errors whose own words do not tell a beginner what to do.

use super::{Hint, Subject};
use crate::language::{JavaOutline, Language, call, code};
use crate::note::Note;

/// A compiler's words for a library that it cannot find, and what the line that they name must hold.
const NO_LIBRARY: [(Language, &str, &str); 7] = [
    (Language::C, "No such file or directory", "include"),
    (Language::C, "file not found", "include"),
    (Language::Cpp, "No such file or directory", "include"),
    (Language::Cpp, "file not found", "include"),
    (Language::Rust, "can't find crate", "extern crate"),
    (Language::Java, " does not exist", "import "),
    (Language::Go, "could not import ", "\""),
];
/// What `javac` says of a method outside a class, from version to version.
const NO_CLASS: [&str; 4] = ["class, interface, ", "unnamed class", "implicitly declared class", "compact source file"];

/// It speaks only of the first error, since the others may follow from that.
pub fn hint(subject: &Subject, message: &str) -> Option<Hint> {
    let is_error = |line: &&str| line.contains("error") || subject.language == Language::Go && line.contains(".go:");
    // rustc gives the place on the second line, and its guess at the cause under the code.
    let length = if subject.language == Language::Rust { 5 } else { 1 };
    let error = message.lines().skip_while(|line| !is_error(line)).take(length).collect::<Vec<_>>().join("\n");
    let line = subject.line_in(&error)?;
    let hint =
        if lacks_library(subject, &error, line) { missing_package() } else { outside_class(subject, &error, line)? };
    Some(hint.at(Some(line)))
}

pub fn missing_package() -> Hint {
    Hint::new("missing-package", Note::new("explain-missing-package"))
}

fn lacks_library(subject: &Subject, error: &str, line: u32) -> bool {
    let text = subject.text_of(line).unwrap_or_default();
    let mut known = NO_LIBRARY.iter().filter(|(language, ..)| *language == subject.language);
    known.any(|(_, words, statement)| error.contains(words) && text.contains(statement)) || lacks_crate(error)
}

/// A misspelt item of `std` is an unresolved import too, but no crate is blamed for it.
fn lacks_crate(error: &str) -> bool {
    error.starts_with("error[E0432]") && ["crate `", "crate or module `"].iter().any(|words| error.contains(words))
}

fn outside_class(subject: &Subject, error: &str, line: u32) -> Option<Hint> {
    if subject.language != Language::Java || !NO_CLASS.iter().any(|words| error.contains(words)) {
        return None;
    }
    let source = &subject.submission.text;
    JavaOutline::of(source).classless_methods().find(|name| code::line_of(source, name) == line as usize)?;
    let declaration = match subject.judge.problem().signature() {
        Some(signature) => format!("class Solution {{ {} {{ ... }} }}", call::declaration(Language::Java, signature)),
        None => "class Main { public static void main(String[] args) { ... } }".to_owned(),
    };
    Some(Hint::new("method-outside-class", Note::new("explain-method-outside-class").with("declaration", declaration)))
}
