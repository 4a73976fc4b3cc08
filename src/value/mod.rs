//! The values that a `kind: function` exercise takes and returns.
//!
//! Outside the language's wrapper they travel as JSON: a test's input is the array of its
//! arguments, and an answer or an output is one value.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Float,
    Bool,
    String,
    List(Box<Type>),
    Tuple(Vec<Type>),
    Optional(Box<Type>),
}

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
    pub fn to_json(&self) -> String {
        todo!()
    }

    pub fn from_json(_json: &str, _ty: &Type) -> Result<Self, String> {
        todo!()
    }
}

impl Signature {
    /// Reads a test's input.
    pub fn args_from_json(&self, _json: &str) -> Result<Vec<Value>, String> {
        todo!()
    }
}
