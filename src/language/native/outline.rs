//! What a C or C++ source defines, and which other files it uses.

use std::collections::HashSet;

use crate::language::outline::{Linking, Modules, Outline, RENAMED_MAIN, after, mains, replaced, with_bodies};
use crate::language::{Language, code};
use crate::source::SourceFile;

pub const fn modules(outline: fn(&str) -> Outline) -> Modules {
    Modules { names_file, fit_to_driver, ..Modules::new(outline, Linking::Headers) }
}

pub const HEADER_EXTENSIONS: [&str; 3] = ["h", "hh", "hpp"];

pub fn header_outline(text: &str) -> Outline {
    outline(text, false)
}

/// GCC reads `.C` as C++, but Windows users write C in `MAIN.C`.
/// Gives the language of such a file, and whether it may yet be the other one.
pub fn of_ambiguous_file<'a>(
    name: &str,
    text: impl FnOnce() -> Option<&'a str>,
    is_allowed: impl Fn(Language) -> bool,
) -> Option<(Language, bool)> {
    name.ends_with(".C").then(|| match text().is_some_and(is_surely_cpp) || !is_allowed(Language::C) {
        true => (Language::CPP, false),
        false => (Language::C, is_allowed(Language::CPP) && name.contains(char::is_lowercase)),
    })
}

fn names_file(source: &str, file: &str) -> bool {
    source.lines().any(|line| line.trim_start().starts_with('#') && line.split(['"', '<', '>']).nth(1) == Some(file))
}

/// Only `main` may end without a `return`, so it gets one with its new name.
pub fn fit_to_driver(SourceFile { text: source, .. }: &SourceFile, _entry: &str, _driver: &str) -> String {
    let tokens = code::tokens(source, Language::CPP);
    let mut edits = Vec::new();
    for index in mains(&tokens) {
        edits.push((tokens[index], RENAMED_MAIN));
        let end = tokens[index..].iter().find(|token| token.depth == 0 && matches!(token.text, "}" | ";"));
        let returns = index == 0 || tokens[index - 1].text != "void";
        edits.extend(end.filter(|end| returns && end.text == "}").map(|end| (*end, "return 0; }")));
    }
    // With `#ifdef`, two heads may share one body.
    edits.sort_by_key(|(token, _)| token.offset);
    edits.dedup_by_key(|(token, _)| token.offset);
    replaced(source, edits)
}

/// Whether a source holds something that no C program does.
fn is_surely_cpp(text: &str) -> bool {
    let tokens = code::tokens(text, Language::CPP);
    included(text, '<', '>').any(|header| !header.contains('.') || header.starts_with("bits/"))
        || code::without_comments(text, Language::CPP).contains("std::")
        || tokens.windows(2).any(|pair| matches!([pair[0].text, pair[1].text], ["using", "namespace"]))
        || !after(&tokens, &["class"]).is_empty()
}

pub fn outline(text: &str, must_declare_calls: bool) -> Outline {
    let tokens = &code::tokens(text, Language::CPP);
    let imports: HashSet<_> = included(text, '"', '"').map(|path| format!("./{path}")).collect();
    let outermost: Vec<_> = tokens.iter().copied().filter(|token| token.depth == 0).collect();
    // C++ must declare a function to call it, and its other calls are the library's.
    let callers = if must_declare_calls { &outermost[..] } else { tokens };
    let called = callers.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text.to_owned());
    Outline {
        has_unseen_needs: !imports.is_empty() || tokens.iter().any(|token| token.text == "extern"),
        imports,
        functions: with_bodies(tokens),
        offers: with_bodies(&outermost),
        needs: called.collect(),
        ..Outline::default()
    }
    .starting_at_main()
}

pub(super) fn included(text: &str, open: char, close: char) -> impl Iterator<Item = &str> {
    text.lines().filter_map(move |line| {
        let path = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(path.trim_start().strip_prefix(open)?.split_once(close)?.0)
    })
}
