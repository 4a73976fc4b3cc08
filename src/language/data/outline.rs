//! Which other files a source uses, in a language of which only its file is known.

use std::collections::HashSet;

use super::file::{LanguageFile, SOURCES};
use crate::language::outline::{Linking, Modules, Outline, after, is_word_letter, words};
use crate::language::{Language, code};

/// A line that starts with one of these, or calls it, loads code in some language.
const LOADING_WORDS: [&str; 12] = [
    "require",
    "require_relative",
    "require_once",
    "include",
    "include_once",
    "import",
    "load",
    "dofile",
    "loadfile",
    "source",
    "use",
    "uses",
];

static LOADED: Modules = Modules::new(loading_outline, Linking::Mentions);
static BUILT_TOGETHER: Modules = Modules::new(declaring_outline, Linking::ClassNames);

pub fn modules(file: &LanguageFile) -> Option<&'static Modules> {
    match &file.imports_like {
        Some(language) => language.0.spec().modules,
        None if file.mentions(SOURCES) => Some(&BUILT_TOGETHER),
        None => Some(&LOADED),
    }
}

fn loading_outline(text: &str) -> Outline {
    let (mut imports, mut goes_on) = (HashSet::new(), false);
    for line in text.lines().map(str::trim).filter(|line| !["#", "//", "--"].iter().any(|it| line.starts_with(it))) {
        let words = Vec::from_iter(line.split(|it| !is_word_letter(it) && it != '-').filter(|word| !word.is_empty()));
        let is_loading = |word: &&str| LOADING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        if goes_on || line.starts_with(". ") || words.iter().any(is_loading) {
            // Pascal's list of units may span lines, and its names are in any letter case.
            goes_on = line.ends_with(',') || words.len() == 1;
            imports.extend(words.iter().flat_map(|word| [(*word).to_owned(), word.to_lowercase()]));
        }
    }
    Outline { imports, ..Outline::default() }
}

fn declaring_outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::JAVA);
    let outermost = Vec::from_iter(tokens.iter().copied().filter(|token| token.depth == 0));
    let types = after(tokens, &["class", "struct", "interface", "enum", "record", "object"]);
    Outline {
        offers: &types | &after(&outermost, &["fun", "val", "var"]),
        needs: words(tokens),
        starts: tokens.windows(2).any(|pair| pair[0].text.eq_ignore_ascii_case("main") && pair[1].text == "("),
        ..Outline::default()
    }
}
