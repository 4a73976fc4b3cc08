//! The program that a learner begins with, where a problem has prompts or arguments.

use super::Language;

/// What the usual starters say, which is wrong for a dialogue.
const NO_PROMPT: [&str; 2] =
    ["Print no prompt: all that you print is your answer.", "Give it no prompt: all that you print is your answer."];
const WITH_ARGUMENTS: [(&str, &str); 7] = [
    ("python", include_str!("python/starters/arguments.py")),
    ("c", include_str!("c/starters/arguments.c")),
    ("cpp", include_str!("cpp/starters/arguments.cpp")),
    ("java", include_str!("java/starters/arguments.java")),
    ("javascript", include_str!("javascript/starters/arguments.js")),
    ("rust", include_str!("rust/starters/arguments.rs")),
    ("go", include_str!("go/starters/arguments.go")),
];

#[derive(Clone, Copy, PartialEq)]
pub enum ProgramStyle {
    Plain,
    ExactPrompts,
    FreePrompts,
    /// It gets arguments or files, and no standard input.
    Arguments,
}

impl Language {
    pub fn program_starter(self, style: ProgramStyle) -> String {
        let usual = self.spec().program_starter;
        let advice = match style {
            ProgramStyle::Plain => return usual.to_owned(),
            ProgramStyle::Arguments => {
                return WITH_ARGUMENTS.iter().find(|(id, _)| *id == self.id()).map_or(usual, |row| row.1).to_owned();
            }
            ProgramStyle::ExactPrompts => "Word each prompt as the samples do.",
            ProgramStyle::FreePrompts => "Word your prompts as you like.",
        };
        NO_PROMPT.iter().fold(usual.to_owned(), |text, sentence| text.replace(sentence, advice))
    }
}
