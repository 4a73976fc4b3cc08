//! Texts that exist in several human languages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One value per locale code, such as `en`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Localized<T>(pub BTreeMap<String, T>);

impl<T> Localized<T> {
    /// A tag such as `pt-BR` counts for its language, unless that has a value of its own.
    pub fn add(&mut self, tag: &str, value: T) {
        let language = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        if language.len() == tag.len() || !self.0.contains_key(&language) {
            self.0.insert(language, value);
        }
    }

    /// Falls back to English, then to whatever there is.
    pub fn get(&self, locale: &str) -> Option<&T> {
        self.0.get(locale).or_else(|| self.0.get("en")).or_else(|| self.0.values().next())
    }
}

/// Such as `de` or `pt-BR`.
pub fn is_locale_tag(tag: &str) -> bool {
    let (language, region) = tag.split_once(['-', '_']).unwrap_or((tag, ""));
    language.len() == 2
        && language.chars().all(|c| c.is_ascii_alphabetic())
        && region.chars().all(|c| c.is_ascii_alphanumeric())
}
