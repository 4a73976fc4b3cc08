//! The keys of functions and classes as they are written. Editors show these comments, through the JSON Schemas.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::problem::input::Typed;
use crate::problem::yaml::{At, Either, Entries, Lazy, Text};

pub type Arguments = At<Vec<Lazy<serde_json::Value>>>;
pub type RaisesSpec = At<Either<Text, Entries<Text>>>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FunctionSpec {
    /// The same in every language.
    pub name: At<String>,
    /// In order: each name with its type or its rules.
    pub params: Option<Entries<Typed>>,
    /// A type, or rules that also state the result's range. Without it nothing is returned.
    pub returns: Option<Typed>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    /// The same in every language.
    pub name: At<String>,
    /// The constructor's, in order: each name with its type or its rules.
    pub params: Option<Entries<Typed>>,
    /// By their names.
    pub methods: At<Entries<MethodSpec>>,
    /// The most calls in a generated test. The default is 30.
    pub max_steps: Option<At<usize>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("type" = ["object", "null"]))]
pub struct MethodSpec {
    /// In order: each name with its type or its rules. A formula may name the constructor's parameters.
    pub params: Option<Entries<Typed>>,
    /// A type, or rules that also state the result's range. Without it nothing is returned.
    pub returns: Option<Typed>,
    /// Whether Python and JavaScript read it as a property or an attribute.
    pub property: Option<At<bool>>,
}

/// One call of a class's test.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepSpec {
    /// A method, or `new` to make another object.
    pub call: At<String>,
    /// In order.
    pub args: Option<Arguments>,
    /// Which object to call, counting from 1. The default is the newest.
    pub object: Option<At<usize>>,
    /// Its result.
    pub returns: Option<Lazy<serde_json::Value>>,
    /// The exception's name, a map from language to name, or true for any.
    pub raises: Option<RaisesSpec>,
    /// What it prints.
    pub prints: Option<At<Text>>,
    /// All its arguments, as it leaves them.
    pub args_after: Option<Arguments>,
}
