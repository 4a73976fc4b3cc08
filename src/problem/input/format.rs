//! The validated description of an input.

use super::Formula;
use crate::value::{Type, Value};

/// The size of the largest inputs.
pub const MAX_SIZE: u32 = 100;
/// The most numbers and characters in a generated input.
pub(super) const MAX_VALUES: usize = 4_000_000;

#[derive(Clone, Debug)]
pub struct InputFormat {
    pub layout: Layout,
    pub fields: Vec<Field>,
    /// The scope before the first field. A method's formulas may name its constructor's arguments.
    pub outer: Vec<i64>,
    /// The function that takes these arguments, where an input names it.
    pub call: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Lines of tokens.
    Lines,
    /// The JSON array of a function's arguments.
    Arguments,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub shape: Shape,
    /// Whether a line ending follows it. A `Repeat` has none of its own.
    pub ends_line: bool,
}

/// The values that a field may take. A missing bound allows anything.
#[derive(Clone, Debug)]
pub enum Shape {
    Int {
        min: Option<Formula>,
        max: Option<Formula>,
    },
    BigInt {
        min: Option<Formula>,
        max: Option<Formula>,
    },
    Float {
        min: Option<Formula>,
        max: Option<Formula>,
        decimals: u32,
    },
    Bool,
    OneOf(Vec<Value>),
    Text {
        length: Length,
        alphabet: Option<Vec<char>>,
    },
    /// A set is a list that is distinct and sorted.
    List {
        length: Length,
        item: Box<Shape>,
        distinct: bool,
        sorted: bool,
    },
    Map {
        length: Length,
        key: Box<Shape>,
        value: Box<Shape>,
    },
    Tuple(Vec<Shape>),
    Optional(Box<Shape>),
    Repeat {
        count: Formula,
        fields: Vec<Field>,
    },
}

#[derive(Clone, Debug)]
pub enum Length {
    Exactly(Formula),
    Between { min: Option<Formula>, max: Option<Formula> },
}

impl Length {
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        match self {
            Self::Exactly(length) => [Some(length), None],
            Self::Between { min, max } => [min.as_ref(), max.as_ref()],
        }
        .into_iter()
        .flatten()
    }

    /// Both ends, inclusive. There is no length at all where the first is past the second.
    pub fn range(&self, scope: &[i64]) -> (i64, i64) {
        let (min, max) = match self {
            Self::Exactly(length) => (length.int(scope), length.int(scope)),
            Self::Between { min, max } => int_range(min, max, scope),
        };
        (min.max(0), max)
    }
}

/// Both ends of a `Shape::Int`, inclusive.
pub fn int_range(min: &Option<Formula>, max: &Option<Formula>, scope: &[i64]) -> (i64, i64) {
    (min.as_ref().map_or(i64::MIN, |min| min.int(scope)), max.as_ref().map_or(i64::MAX, |max| max.int(scope)))
}

/// What a field adds to the scope of later formulas: an integer itself, or the length of a list
/// or string. The scope has one for each earlier field, those of enclosing blocks first. A
/// block's own fields leave it at the end of each row, and the whole block then adds one.
pub fn measure(value: &Value) -> i64 {
    match value {
        Value::Int(number) => *number,
        Value::String(text) => text.chars().count() as i64,
        Value::List(items) => items.len() as i64,
        Value::Map(entries) => entries.len() as i64,
        Value::BigInt(digits) if digits.starts_with('-') => i64::MIN,
        Value::BigInt(_) => i64::MAX,
        Value::Null | Value::Float(_) | Value::Bool(_) => 0,
    }
}
