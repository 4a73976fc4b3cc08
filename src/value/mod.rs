//! The values that a `kind: function` exercise takes and returns, and their `types`.
//!
//! Outside the language's wrapper they travel as `json`: a test's input is the array of its
//! arguments, and an answer or an output is one value.

mod json;
mod types;

use std::cmp::Ordering;

pub use types::Type;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An absent `optional`.
    Null,
    Int(i64),
    Float(f64),
    Bool(bool),
    String(String),
    /// A `list` or a `tuple`.
    List(Vec<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Type,
    /// Whether the result's stated range passes 2^53, which makes it a BigInt in JavaScript.
    pub returns_wide: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    /// Whether the stated range of its integers passes 2^53.
    pub wide: bool,
}

impl Value {
    /// A total order on values of one type. An absent optional comes first.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Float(a), Self::Float(b)) => a.partial_cmp(b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan())),
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::String(a), Self::String(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => {
                let difference = a.iter().zip(b).map(|(a, b)| a.order(b)).find(|order| order.is_ne());
                difference.unwrap_or_else(|| a.len().cmp(&b.len()))
            }
            _ => (*self != Self::Null).cmp(&(*other != Self::Null)),
        }
    }
}
