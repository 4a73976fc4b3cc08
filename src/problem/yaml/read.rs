//! Reads serde types from a document. The type asked for, not YAML, decides what a scalar is.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Unexpected, Visitor};

use super::{Document, Node, Place, ScalarKind, YamlError};
use crate::problem::{LoadError, shorten};

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub document: &'a Document,
    pub place: Place,
}

impl<'a> Reader<'a> {
    fn child(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// Gives an error this place, unless it has a more exact one.
    fn here<T>(self, result: Result<T, YamlError>) -> Result<T, YamlError> {
        result.map_err(|error| YamlError { place: error.place.or(Some(self.place)), ..error })
    }

    fn scalar(self, expected: &str) -> Result<&'a str, YamlError> {
        match self.document.node(self.place) {
            Node::Scalar { text, .. } => Ok(text),
            _ => Err(self.document.mismatch(self.place, expected)),
        }
    }

    fn parsed<T: std::str::FromStr>(self, expected: &str) -> Result<T, YamlError> {
        let text = self.scalar(expected)?.to_ascii_lowercase().replace('_', "");
        text.parse().map_err(|_| self.document.mismatch(self.place, expected))
    }

    fn list<'de, V: Visitor<'de>>(self, items: &[Place], visitor: V) -> Result<V::Value, YamlError> {
        self.here(visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| self.child(*item)))))
    }

    fn map<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        let entries = self.document.entries(self.place).into_iter();
        self.here(
            visitor.visit_map(MapDeserializer::new(entries.map(|(key, value)| (self.child(key), self.child(value))))),
        )
    }
}

impl Document {
    pub fn read<T: DeserializeOwned>(&self, place: Place) -> Result<T, YamlError> {
        T::deserialize(Reader { document: self, place })
    }

    /// Says what stands at a place where something else was expected.
    pub fn mismatch(&self, place: Place, expected: &str) -> YamlError {
        let found = match self.node(place) {
            Node::Scalar { text: "", .. } => "nothing".to_owned(),
            Node::Scalar { text, .. } => format!("`{}`", shorten(text)),
            Node::List(_) => "a list".to_owned(),
            Node::Map(_) => "a map".to_owned(),
        };
        place.error(format_args!("expected {expected}, found {found}"))
    }
}

impl<'de> IntoDeserializer<'de, YamlError> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = YamlError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        match self.document.node(self.place) {
            Node::Scalar { text, .. } => self.here(visitor.visit_str(text)),
            Node::List(items) => self.list(items, visitor),
            Node::Map(_) => self.map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        match self.scalar("`true` or `false`")?.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            _ => Err(self.document.mismatch(self.place, "`true` or `false`")),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_u32(self.parsed("a whole number from 0 to 4294967295")?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_u64(self.parsed("a whole number that is not negative")?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_i64(self.parsed("a whole number")?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_f64(self.parsed("a number")?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        let text = self.scalar("a text");
        visitor.visit_str(text.map_err(|error| error.help("quote a text that holds `: ` or starts with `[` or `{`"))?)
    }

    /// A key that is there has a value: `output: null` is the text "null".
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        self.here(visitor.visit_some(self))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        match self.document.node(self.place) {
            Node::List(items) => self.list(items, visitor),
            Node::Scalar { kind: ScalarKind::Null, .. } => self.list(&[], visitor),
            _ => Err(self.document.mismatch(self.place, "a list").help("write `[a, b]`, or start each item with `- `")),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        match self.document.node(self.place) {
            Node::Map(_) | Node::Scalar { kind: ScalarKind::Null, .. } => self.map(visitor),
            _ => Err(self.document.mismatch(self.place, "a map of `key: value`")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, YamlError> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, YamlError> {
        let word = self.scalar(&format!("one of `{}`", words.join("`, `")))?;
        let word = words.iter().copied().find(|known| known.eq_ignore_ascii_case(word)).unwrap_or(word);
        self.here(visitor.visit_enum(word.into_deserializer()))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_newtype_struct(self)
    }

    /// Only `At` asks for one. It gets its place as the key and itself as the value.
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, YamlError> {
        visitor.visit_map(MapDeserializer::new(std::iter::once((self.place.0, self))))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, YamlError> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 f32 char str bytes byte_buf unit unit_struct tuple identifier
    }
}

impl de::Error for YamlError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        LoadError::new(cause).into()
    }

    fn invalid_type(found: Unexpected, expected: &dyn de::Expected) -> Self {
        match found {
            Unexpected::Str(text) => Self::custom(format_args!("expected {expected}, found `{}`", shorten(text))),
            Unexpected::Seq => Self::custom(format_args!("expected {expected}, found a list")),
            other => Self::custom(format_args!("expected {expected}, found {other}")),
        }
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        LoadError::unknown("key", key, known).into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        LoadError::unknown("value", word, known).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format_args!("missing key `{key}`"))
    }
}
