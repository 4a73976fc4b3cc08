//! Reads a YAML scalar as a value of a given type.

use super::Formula;
use crate::value::{Type, Value};

/// A number or a string as YAML has it.
pub fn scalar(text: &str, ty: &Type) -> Option<Value> {
    match ty {
        Type::String => Some(Value::String(text.to_owned())),
        Type::Int => text.parse().ok().or_else(|| large_number(text)).map(Value::Int),
        Type::Int32 => scalar(text, &Type::Int).filter(|value| !value.has_int(&|it| i32::try_from(it).is_err())),
        Type::BigInt => Value::integer(&text.replace('_', "")).or_else(|| scalar(text, &Type::Int)),
        Type::Float => {
            let spelled = text.to_ascii_lowercase().replace(".inf", "inf").replace(".nan", "nan");
            spelled.replace('_', "").parse().ok().map(Value::Float)
        }
        _ => None,
    }
}

/// Such as `1_000`, `1e9` or `2^63 - 1`.
fn large_number(text: &str) -> Option<i64> {
    let formula = Formula::parse(text, &|_, _| Err(String::new())).ok()?;
    let is_whole = !text.contains('/') && !formula.any(&|leaf| matches!(leaf, Formula::Real(_)));
    formula.exact(&[]).try_into().ok().filter(|_| is_whole)
}
