//! The values that functions and methods take and return, and their `types`.
//!
//! An `interface` is what a learner must write, and a `script` the calls that one test makes, with their outcomes.
//! Outside the language's wrapper all of them travel as `json`.

mod interface;
mod json;
mod script;
mod types;

use std::cmp::Ordering;

pub use interface::*;
pub use script::*;
pub use types::Type;

/// Of a `bigint`.
pub const MAX_DIGITS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An absent `optional`.
    Null,
    Int(i64),
    /// The decimal digits of an integer past 64 bits, with any minus sign.
    BigInt(Box<str>),
    Float(f64),
    Bool(bool),
    String(String),
    /// A `list`, a `tuple`, or a `set` in rising order.
    List(Vec<Value>),
    /// In rising order of its keys.
    Map(Vec<(Value, Value)>),
}

impl Value {
    /// An integer of any size, from its decimal digits.
    pub fn integer(text: &str) -> Option<Self> {
        if let Ok(number) = text.parse() {
            return Some(Self::Int(number));
        }
        let (sign, digits) = text.strip_prefix('-').map_or(("", text), |digits| ("-", digits));
        let digits = digits.trim_start_matches('0');
        let is_integer = (1..=MAX_DIGITS).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        is_integer.then(|| Self::BigInt(format!("{sign}{digits}").into()))
    }

    /// The error is an item that occurs twice.
    pub fn set(mut items: Vec<Self>) -> Result<Self, Self> {
        items.sort_by(Self::order);
        match items.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(pair[0].clone()),
            None => Ok(Self::List(items)),
        }
    }

    /// The error is a key that occurs twice.
    pub fn map(mut entries: Vec<(Self, Self)>) -> Result<Self, Self> {
        entries.sort_by(|a, b| a.0.order(&b.0));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(pair[0].0.clone()),
            None => Ok(Self::Map(entries)),
        }
    }

    /// Whether any integer in it passes the test.
    pub fn has_int(&self, test: &impl Fn(i64) -> bool) -> bool {
        match self {
            Self::Int(number) => test(*number),
            Self::List(items) => items.iter().any(|item| item.has_int(test)),
            Self::Map(entries) => entries.iter().any(|(key, value)| key.has_int(test) || value.has_int(test)),
            _ => false,
        }
    }

    /// A total order on values of one type. An absent optional comes first.
    pub fn order(&self, other: &Self) -> Ordering {
        let sign = |digits: &str| if digits.starts_with('-') { Ordering::Less } else { Ordering::Greater };
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::BigInt(a), Self::Int(_)) => sign(a),
            (Self::Int(_), Self::BigInt(b)) => sign(b).reverse(),
            (Self::BigInt(a), Self::BigInt(b)) => sign(a).cmp(&sign(b)).then_with(|| {
                let by_size = (a.len(), a).cmp(&(b.len(), b));
                if sign(a).is_lt() { by_size.reverse() } else { by_size }
            }),
            (Self::Float(a), Self::Float(b)) => a.partial_cmp(b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan())),
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::String(a), Self::String(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => {
                let difference = a.iter().zip(b).map(|(a, b)| a.order(b)).find(|order| order.is_ne());
                difference.unwrap_or_else(|| a.len().cmp(&b.len()))
            }
            (Self::Map(a), Self::Map(b)) => {
                let mut orders = a.iter().zip(b).map(|(a, b)| a.0.order(&b.0).then_with(|| a.1.order(&b.1)));
                orders.find(|order| order.is_ne()).unwrap_or_else(|| a.len().cmp(&b.len()))
            }
            _ => (*self != Self::Null).cmp(&(*other != Self::Null)),
        }
    }
}
