//! Bad input, in the learner's language, with how to fix it.

use crate::grade::Refusal;
use crate::language::Language;
use crate::message::Message;

#[derive(Debug, thiserror::Error)]
#[error("{}", crate::locale::Locale::ENGLISH.translate(what))]
pub struct UsageError {
    pub what: Message,
    pub help: Option<Message>,
}

impl UsageError {
    pub fn new(what: Message) -> Self {
        Self { what, help: None }
    }

    pub fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Suggests this command as the fix.
    pub fn try_command(self, command: &str) -> Self {
        self.help(Message::new("cli-try").with("command", command))
    }
}

impl From<&Refusal> for UsageError {
    fn from(refusal: &Refusal) -> Self {
        let name = |language: &Language| language.name();
        match refusal {
            Refusal::UnknownLanguage { name } => {
                let endings = Language::usual_extensions();
                Self::new(Message::new("refusal-unknown-language").with("name", name)).help(
                    Message::new("refusal-unknown-language-help").with("endings", format!(".{}", endings.join(" ."))),
                )
            }
            Refusal::LanguageNotAllowed { language, allowed } => {
                let allowed: Vec<&str> = allowed.iter().map(name).collect();
                Self::new(Message::new("refusal-not-allowed").with("language", name(language)))
                    .help(Message::new("refusal-not-allowed-help").with("allowed", allowed.join(", ")))
            }
            Refusal::Inexpressible { language, why } => {
                Self::new(Message::new("refusal-inexpressible").with("language", name(language)).with("why", why))
                    .help(Message::new("refusal-inexpressible-help"))
            }
            Refusal::MissingToolchain { language, why } => {
                Self::new(Message::new("refusal-toolchain").with("language", name(language)).with("why", why))
                    .help(Message::new("refusal-toolchain-help").with("install", language.spec().install))
            }
            Refusal::MissingPackage { language, package } => {
                Self::new(Message::new("refusal-package").with("language", name(language)).with("name", &package.name))
                    .help(Message::new("refusal-toolchain-help").with("install", &package.install))
            }
            Refusal::TooLarge { name, limit } => {
                Self::new(Message::new("refusal-too-large").with("name", name).with("limit", limit))
            }
            Refusal::NotText { name } => Self::new(Message::new("refusal-not-text").with("name", name))
                .help(Message::new("refusal-not-text-help")),
            Refusal::Files { what, help } => Self { what: what.clone(), help: help.clone() },
            Refusal::NoIsolation { tier, why } => {
                Self::new(Message::new("refusal-isolation").with("tier", tier.name()).with("why", why))
                    .try_command("grader doctor")
            }
        }
    }
}
