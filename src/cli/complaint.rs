//! Bad input, in the learner's language, with the way out.

use crate::grade::Refusal;
use crate::language::Language;
use crate::note::Note;

#[derive(Debug, thiserror::Error)]
#[error("{}", crate::locale::Locale::ENGLISH.say(what))]
pub struct Complaint {
    pub what: Note,
    pub help: Option<Note>,
}

impl Complaint {
    pub fn new(what: Note) -> Self {
        Self { what, help: None }
    }

    pub fn help(self, help: Note) -> Self {
        Self { help: Some(help), ..self }
    }

    /// The way out is to type this command.
    pub fn try_command(self, command: &str) -> Self {
        self.help(Note::new("cli-try").with("command", command))
    }
}

impl From<&Refusal> for Complaint {
    fn from(refusal: &Refusal) -> Self {
        let name = |language: &Language| language.name();
        match refusal {
            Refusal::UnknownLanguage { name } => {
                let endings = Language::usual_extensions();
                Self::new(Note::new("refusal-unknown-language").with("name", name)).help(
                    Note::new("refusal-unknown-language-help").with("endings", format!(".{}", endings.join(" ."))),
                )
            }
            Refusal::LanguageNotAllowed { language, allowed } => {
                let allowed: Vec<&str> = allowed.iter().map(name).collect();
                Self::new(Note::new("refusal-not-allowed").with("language", name(language)))
                    .help(Note::new("refusal-not-allowed-help").with("allowed", allowed.join(", ")))
            }
            Refusal::Inexpressible { language, why } => {
                Self::new(Note::new("refusal-inexpressible").with("language", name(language)).with("why", why))
                    .help(Note::new("refusal-inexpressible-help"))
            }
            Refusal::MissingToolchain { language, why } => {
                Self::new(Note::new("refusal-toolchain").with("language", name(language)).with("why", why))
                    .help(Note::new("refusal-toolchain-help").with("install", language.spec().install))
            }
            Refusal::TooLarge { name, limit } => {
                Self::new(Note::new("refusal-too-large").with("name", name).with("limit", limit))
            }
            Refusal::NotText { name } => {
                Self::new(Note::new("refusal-not-text").with("name", name)).help(Note::new("refusal-not-text-help"))
            }
            Refusal::NoIsolation { tier, why } => {
                Self::new(Note::new("refusal-isolation").with("tier", tier.name()).with("why", why))
                    .try_command("grader doctor")
            }
        }
    }
}
