//! What a source defines and what it takes from other files, by a light reading.

use std::collections::HashSet;

use super::Language;
use super::code::Token;
use crate::source::{SourceFile, file_name, stem};

/// How a language's programs span files.
pub struct Modules {
    pub outline: fn(source: &str) -> Outline,
    pub linking: Linking,
    /// The file that an import of a folder means.
    pub index_file: Option<&'static str>,
    /// Edits a learner's source so that it can be built with an author's driver. Each line keeps its number.
    /// `entry` is the text of the learner's chief file.
    pub fit_to_driver: fn(file: &SourceFile, entry: &str, driver: &str) -> String,
    /// Whether an author's program names a file beside it, which it then needs.
    pub names_file: fn(source: &str, file: &str) -> bool,
    /// Extensions that tell the language, but that its tools do not take here.
    pub other_extensions: &'static [&'static str],
}

/// How one file reaches another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linking {
    /// By importing its path, with or without the extension.
    Imports,
    /// By using the class that it is named after.
    ClassNames,
    /// By naming it on a line that loads code.
    Mentions,
    /// By including it, or the header of the same name.
    Headers,
}

impl Modules {
    pub(super) const fn new(outline: fn(&str) -> Outline, linking: Linking) -> Self {
        Self {
            outline,
            linking,
            index_file: None,
            fit_to_driver: |file, _, _| file.text.clone(),
            names_file: |_, _| false,
            other_extensions: &[],
        }
    }
}

#[derive(Debug, Default)]
pub struct Outline {
    /// The paths that it imports or includes. They start at the program's folder, or with `./` and `../` at its own,
    /// or with `~/` at the folder that is named after it.
    pub imports: HashSet<String>,
    /// How many folders above its own may hold files that it uses without a path, as in Java's packages.
    pub package_depth: usize,
    pub functions: HashSet<String>,
    /// Names that files share without an import.
    pub offers: HashSet<String>,
    pub needs: HashSet<String>,
    /// Whether it is a program by itself: it has a `main`, or is a script that reads input when run.
    pub starts: bool,
    /// Whether it may link to more than `needs` shows.
    pub has_unseen_needs: bool,
}

impl Outline {
    /// A source in a language with no `Modules` is taken for a whole program.
    pub fn of(source: &str, language: Language) -> Self {
        language.spec().modules.map_or(Self { starts: true, ..Self::default() }, |modules| (modules.outline)(source))
    }

    /// Whether an import ends in a file's name, with or without its extension, in whatever folder.
    pub fn imports_name(&self, name: &str) -> bool {
        self.imports.iter().any(|import| [name, stem(name)].contains(&file_name(import)))
    }

    /// For a language whose programs start at `main`.
    pub(super) fn starting_at_main(self) -> Self {
        Self { starts: self.functions.contains("main"), ..self }
    }
}

/// What a learner's `main` is called beside a driver's. Messages show it as `main`.
pub const RENAMED_MAIN: &str = "grader_unused_main";

/// The place among `tokens` of the name of each outermost function `main`.
pub(super) fn mains(tokens: &[Token]) -> Vec<usize> {
    let is_main = |pair: &[Token]| pair[0].depth == 0 && [pair[0].text, pair[1].text] == ["main", "("];
    tokens.windows(2).enumerate().filter(|(_, pair)| is_main(pair)).map(|(index, _)| index).collect()
}

/// A source with some of its tokens replaced. They must be in order.
pub(super) fn replaced<'a>(source: &str, edits: impl IntoIterator<Item = (Token<'a>, &'a str)>) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for (token, text) in edits {
        edited.extend([&source[done..token.offset], text]);
        done = token.offset + token.text.len();
    }
    edited + &source[done..]
}

pub(super) fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub(super) fn words<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> HashSet<String> {
    let words = tokens.into_iter().filter(|token| token.text.starts_with(is_word_letter));
    words.map(|token| token.text.to_owned()).collect()
}

pub(super) fn after(tokens: &[Token], keywords: &[&str]) -> HashSet<String> {
    words(tokens.windows(2).filter(|pair| keywords.contains(&pair[0].text)).map(|pair| &pair[1]))
}

pub(super) fn assigned(tokens: &[Token]) -> HashSet<String> {
    words(tokens.windows(2).filter(|pair| pair[0].depth == 0 && pair[1].text == "=").map(|pair| &pair[0]))
}

/// The words whose parentheses a body follows.
pub(super) fn with_bodies(tokens: &[Token]) -> HashSet<String> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for run in tokens.windows(3) {
        match run[1].text {
            "(" => open.push(&run[0]),
            ")" => {
                let has_body = matches!(run[2].text, "{" | "throws" | "const" | "noexcept" | "try")
                    || (run[2].text == "-" && run[2].depth == 0);
                found.extend(open.pop().filter(|name| has_body && name.depth == run[2].depth));
            }
            _ => {}
        }
    }
    words(found)
}
