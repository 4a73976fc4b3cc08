//! Functions in Python and JavaScript, whose wrappers are told the types as data.

use serde_json::json;

use super::messages::missing_function;
use super::{joined, mentions, names, parameters};
use crate::language::Language;
use crate::value::{Signature, Type};

pub const JAVASCRIPT_WRAPPER: &str = include_str!("wrappers/call.cjs");

pub fn head(language: Language, signature: &Signature) -> String {
    format!("{}({})", signature.name, parameters(language, signature, |name, _| name.to_owned()))
}

/// A module with `receive()`, to run before the learner's code, and `call(namespace, return_path)`.
pub fn python_wrapper(signature: &Signature) -> String {
    fn shape(ty: &Type) -> String {
        match ty {
            Type::List(item) => format!("Shape('list', {})", shape(item)),
            Type::Optional(inner) => format!("Shape('optional', {})", shape(inner)),
            Type::Tuple(parts) => format!("Shape('tuple', {})", joined(parts.iter().map(shape))),
            scalar => format!("Shape('{scalar}')"),
        }
    }
    format!(
        "{}\nNAME = {}\nMISSING = {}\nPARAMS = [{}]\n",
        include_str!("wrappers/call.py"),
        json!(signature.name),
        json!(missing_function(Language::Python, signature)),
        joined(signature.params.iter().map(|param| shape(&param.ty))),
    )
}

/// The JavaScript wrapper's description of the call, as JSON.
pub fn javascript_call(signature: &Signature) -> String {
    fn shape(ty: &Type, wide: bool) -> serde_json::Value {
        match ty {
            Type::Int if wide => json!(["bigint"]),
            Type::List(item) => json!(["list", shape(item, wide)]),
            Type::Optional(inner) => json!(["optional", shape(inner, wide)]),
            Type::Tuple(parts) => {
                [json!("tuple")].into_iter().chain(parts.iter().map(|part| shape(part, wide))).collect()
            }
            scalar => json!([scalar.to_string()]),
        }
    }
    let params: Vec<_> = signature.params.iter().map(|param| shape(&param.ty, param.wide)).collect();
    json!({"name": signature.name, "params": params, "missing": missing_function(Language::Javascript, signature)})
        .to_string()
}

/// Put after the source, it hands over a function that the learner did not export.
pub fn javascript_footer(signature: &Signature) -> String {
    format!("\n;grader_offer(typeof {0} === \"function\" && {0});\n", signature.name)
}

pub fn python_starter(signature: &Signature) -> String {
    fn hint(ty: &Type) -> String {
        match ty {
            Type::String => "str".into(),
            Type::List(item) => format!("list[{}]", hint(item)),
            Type::Tuple(parts) => format!("tuple[{}]", joined(parts.iter().map(hint))),
            Type::Optional(inner) => format!("{} | None", hint(inner)),
            scalar => scalar.to_string(),
        }
    }
    let types = parameters(Language::Python, signature, |name, ty| format!("{name}: {}", hint(ty)));
    format!(
        "def {}:\n    # ({types}) -> {}\n    # Replace the next line with your code.\n    return {}\n",
        head(Language::Python, signature),
        hint(&signature.returns),
        blank(&signature.returns, Language::Python, false),
    )
}

pub fn javascript_starter(signature: &Signature) -> String {
    fn hint(ty: &Type, wide: bool) -> String {
        match ty {
            Type::Int if wide => "bigint".into(),
            Type::Int | Type::Float => "number".into(),
            Type::Bool => "boolean".into(),
            Type::String => "string".into(),
            Type::List(item) => format!("{}[]", hint(item, wide)),
            Type::Tuple(parts) => format!("[{}]", joined(parts.iter().map(|part| hint(part, wide)))),
            Type::Optional(inner) => format!("({} | null)", hint(inner, wide)),
        }
    }
    let params = signature.params.iter().map(|param| {
        format!(
            " * @param {{{}}} {}\n",
            hint(&param.ty, param.wide),
            names::parameter(Language::Javascript, &param.name)
        )
    });
    let has_bigint = signature.returns_wide || signature.params.iter().any(|param| param.wide);
    let caution = match has_bigint && mentions(signature, |ty| *ty == Type::Int) {
        true => " * A bigint is written as 0n or 1n, and does not mix with plain numbers.\n",
        false => "",
    };
    format!(
        "/**\n{caution}{} * @returns {{{}}}\n */\nfunction {} {{\n  // Replace the next line with your code.\n  return {};\n}}\n",
        params.collect::<String>(),
        hint(&signature.returns, signature.returns_wide),
        head(Language::Javascript, signature),
        blank(&signature.returns, Language::Javascript, signature.returns_wide),
    )
}

/// The plainest value of a type.
fn blank(ty: &Type, language: Language, wide: bool) -> String {
    let is_python = language == Language::Python;
    match ty {
        Type::Int => if wide { "0n" } else { "0" }.into(),
        Type::Float => "0.0".into(),
        Type::Bool => if is_python { "False" } else { "false" }.into(),
        Type::String => "\"\"".into(),
        Type::List(_) => "[]".into(),
        Type::Optional(_) => if is_python { "None" } else { "null" }.into(),
        Type::Tuple(parts) => {
            let items = joined(parts.iter().map(|part| blank(part, language, wide)));
            if is_python && parts.len() > 1 { format!("({items})") } else { format!("[{items}]") }
        }
    }
}
