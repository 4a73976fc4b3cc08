//! YAML values that several of a package's files share.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::problem::yaml::Either;

/// A key that says nothing about judging.
pub type Unused = Option<IgnoredAny>;

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a text or a list of texts")]
pub enum OneOrMore {
    One(String),
    More(Vec<String>),
}

impl OneOrMore {
    pub fn words(this: Option<&Self>) -> Vec<&str> {
        match this {
            None => Vec::new(),
            Some(Self::One(text)) => text.split_whitespace().collect(),
            Some(Self::More(texts)) => texts.iter().map(String::as_str).collect(),
        }
    }
}

/// A validator's arguments: a text, a list, `{name: NAME, flags: ...}` or `{NAME: ...}`.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Either<OneOrMore, BTreeMap<String, OneOrMore>>")]
pub struct Flags(pub Vec<String>);

impl TryFrom<Either<OneOrMore, BTreeMap<String, OneOrMore>>> for Flags {
    type Error = &'static str;

    fn try_from(written: Either<OneOrMore, BTreeMap<String, OneOrMore>>) -> std::result::Result<Self, Self::Error> {
        let flags = match written {
            Either::Short(flags) => Some(flags),
            Either::Long(mut map) => {
                // A package has one output validator here, so its name chooses nothing.
                let is_named = map.remove("name").is_some();
                if map.len() > 1 || (is_named && map.keys().any(|key| key != "flags")) {
                    return Err("expected the keys `name` and `flags`");
                }
                map.into_values().next()
            }
        };
        Ok(Self(OneOrMore::words(flags.as_ref()).into_iter().map(str::to_owned).collect()))
    }
}

pub fn split(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(str::to_owned).collect()
}
