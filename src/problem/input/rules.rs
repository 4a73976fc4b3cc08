//! A field's rules as an author writes them. Editors show these comments, through the JSON Schemas.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::problem::yaml::{At, Either, Entries, Lazy, Text};

/// A type, or rules.
pub type Typed = At<Either<String, Rules>>;

/// The values that a field may take. Bounds and lengths are numbers or formulas over earlier fields.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// int (the default), int32, bigint, float, bool, string, list<T>, set<T>, map<K, V>, tuple<A, B> or optional<T>.
    #[serde(rename = "type")]
    pub ty: Option<At<String>>,
    /// The least number allowed.
    pub min: Option<At<Text>>,
    /// The greatest number allowed.
    pub max: Option<At<Text>>,
    /// Of a list, a set, a map or a string: exact, or {min, max}.
    pub length: Option<At<Either<Text, Bounds>>>,
    /// No two items of the list are equal.
    pub distinct: Option<At<bool>>,
    /// No item of the list is less than the one before.
    pub sorted: Option<At<bool>>,
    /// The characters of a string, with ranges such as a-z.
    pub alphabet: Option<At<Text>>,
    /// The only values allowed.
    pub one_of: Option<At<Vec<At<Text>>>>,
    /// The most digits after the point that the generator writes. The default is 6.
    pub decimals: Option<At<u32>>,
    /// The rules for what is inside a list, a set or an optional, or for a map's values.
    pub item: Option<At<Box<Rules>>>,
    /// The rules for a map's keys.
    pub key: Option<At<Box<Rules>>>,
    /// The rules for each member of a tuple.
    pub items: Option<At<Vec<Rules>>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub min: Option<At<Text>>,
    pub max: Option<At<Text>>,
}

/// One line's fields, or lines that repeat.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum LineSpec {
    Repeat(Repeat),
    Fields(Entries<Typed>),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// How many times: a number, or a formula over earlier fields.
    pub repeat: At<Text>,
    /// The lines that repeat.
    pub lines: At<Vec<Lazy<LineSpec>>>,
}

#[derive(Clone, Debug)]
pub(super) enum InputLine {
    Fields(Vec<(At<String>, Rules)>),
    Repeat(At<Text>, Vec<InputLine>),
}

impl Rules {
    pub(super) fn overlay(&mut self, change: &Self) {
        fn replace<T: Clone>(own: &mut Option<T>, change: &Option<T>) {
            if change.is_some() {
                own.clone_from(change);
            }
        }
        match (self.length.as_mut().map(|own| &mut own.value), change.length.as_deref()) {
            (Some(Either::Long(own)), Some(Either::Long(change))) => {
                replace(&mut own.min, &change.min);
                replace(&mut own.max, &change.max);
            }
            _ => replace(&mut self.length, &change.length),
        }
        match (&mut self.item, &change.item) {
            (Some(own), Some(change)) => own.value.overlay(change),
            _ => replace(&mut self.item, &change.item),
        }
        match (&mut self.key, &change.key) {
            (Some(own), Some(change)) => own.value.overlay(change),
            _ => replace(&mut self.key, &change.key),
        }
        match (&mut self.items, &change.items) {
            (Some(own), Some(change)) => {
                own.value.iter_mut().zip(&change.value).for_each(|(own, change)| own.overlay(change))
            }
            _ => replace(&mut self.items, &change.items),
        }
        // Rules for numbers and strings reach inside, where they would otherwise be overruled.
        let inherited = change.inherited();
        if let (Some(item), None) = (&mut self.item, &change.item) {
            item.value.overlay(&inherited);
        }
        replace(&mut self.min, &change.min);
        replace(&mut self.max, &change.max);
        replace(&mut self.distinct, &change.distinct);
        replace(&mut self.sorted, &change.sorted);
        replace(&mut self.alphabet, &change.alphabet);
        replace(&mut self.one_of, &change.one_of);
        replace(&mut self.decimals, &change.decimals);
    }

    /// The rules for what is inside a list, tuple or optional: its own, over those passed on from here.
    pub(super) fn inner(&self, own: Option<&Self>) -> Self {
        let mut inner = self.inherited();
        if let Some(own) = own {
            inner.overlay(own);
        }
        inner
    }

    fn inherited(&self) -> Self {
        let Self { min, max, alphabet, one_of, decimals, .. } = self.clone();
        Self { min, max, alphabet, one_of, decimals, ..Self::default() }
    }
}
