//! Translates a `Message` into the reader's language, from the Fluent files under `locales/`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::message::Message;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

const CODES: [&str; 6] = ["en", "de", "es", "pt", "id", "ar"];

/// One of the languages that messages are translated into. Its files are parsed on first use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    pub const ENGLISH: Self = Self(0);

    /// From a tag such as `de`, `pt-BR` or `de_DE.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.', '@']).next()?;
        CODES.iter().position(|code| code.eq_ignore_ascii_case(language)).map(Self)
    }

    /// The system's language, or English where we have no translation for it.
    pub fn of_system() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let Some(chosen) = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) else {
            return sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default();
        };
        // As in gettext, the list in LANGUAGE comes first unless the locale is C.
        let preferred = variable("LANGUAGE").filter(|_| chosen != "C" && chosen != "POSIX").unwrap_or_default();
        preferred.split(':').chain([chosen.as_str()]).find_map(Self::from_tag).unwrap_or_default()
    }

    /// As in `Localized::get`.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    pub fn is_right_to_left(self) -> bool {
        self.code() == "ar"
    }

    /// The arguments go in as they are, so the result must be escaped before it reaches a terminal or a page.
    pub fn translate(self, message: &Message) -> String {
        self.format(message).or_else(|| Self::ENGLISH.format(message)).unwrap_or_else(|| {
            message.args.iter().fold(message.id.clone(), |text, (name, value)| format!("{text} {name}={value}"))
        })
    }

    /// Translates a message that has no arguments.
    pub fn text(self, id: &str) -> String {
        self.translate(&Message::new(id))
    }

    fn format(self, message: &Message) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&message.id)?.value()?;
        let args: FluentArgs = message.args.iter().map(|(name, value)| (name.as_str(), argument(value))).collect();
        Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CODES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Isolation marks are bidi controls, which terminals draw as boxes and we escape.
            bundle.set_use_isolating(false);
            for file in FILES.get_dir(self.code()).into_iter().flat_map(Dir::files) {
                let source = String::from_utf8_lossy(file.contents()).into_owned();
                bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }
}

/// A plain small integer becomes a number, so that a message can choose its plural. It prints the same.
fn argument(text: &str) -> FluentValue<'_> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_in_any_spelling() {
        for (tag, code) in [("de_DE.UTF-8", "de"), ("pt-BR", "pt"), ("AR", "ar"), ("es@euro", "es"), ("id.utf8", "id")]
        {
            assert_eq!(Locale::from_tag(tag).map(Locale::code), Some(code));
        }
        assert_eq!(Locale::from_tag("fr_FR"), None);
    }

    #[test]
    fn an_argument_that_looks_like_a_number_is_shown_as_typed() {
        for text in ["007", "+1", "-0", "1.50", "-12", "2147483647", "9007199254740993", "{ $text }"] {
            assert_eq!(Locale::ENGLISH.translate(&Message::verbatim(text)), text);
        }
    }
}
