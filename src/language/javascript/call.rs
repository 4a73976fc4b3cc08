//! Functions in JavaScript. The wrapper is told the types as data.

use serde_json::json;

use crate::language::Language;
use crate::language::call::{Calls, head, joined, mentions, missing_function, parameter};
use crate::value::{Signature, Type};

pub const WRAPPER_SOURCE: &str = include_str!("call.cjs");
const RESERVED: &str = "await break case catch class const continue debugger default delete do else enum export \
    extends false finally for function if import in instanceof let new null return super switch this throw true try \
    typeof var void while with yield";

pub static CALLS: Calls = Calls::new(&[RESERVED], declaration, starter);

fn declaration(signature: &Signature) -> String {
    format!("function {}", head(Language::JAVASCRIPT, signature))
}

/// The wrapper's description of the call, as JSON.
pub fn description(signature: &Signature) -> String {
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
    json!({"name": signature.name, "params": params, "missing": missing_function(Language::JAVASCRIPT, signature)})
        .to_string()
}

/// Put after the source, it hands over a function that the learner did not export.
pub fn footer(signature: &Signature) -> String {
    format!("\n;grader_offer(typeof {0} === \"function\" && {0});\n", signature.name)
}

fn starter(signature: &Signature) -> String {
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
        format!(" * @param {{{}}} {}\n", hint(&param.ty, param.wide), parameter(Language::JAVASCRIPT, &param.name))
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
        head(Language::JAVASCRIPT, signature),
        blank(&signature.returns, signature.returns_wide),
    )
}

/// The plainest value of a type.
fn blank(ty: &Type, wide: bool) -> String {
    match ty {
        Type::Int => if wide { "0n" } else { "0" }.into(),
        Type::Float => "0.0".into(),
        Type::Bool => "false".into(),
        Type::String => "\"\"".into(),
        Type::List(_) => "[]".into(),
        Type::Optional(_) => "null".into(),
        Type::Tuple(parts) => format!("[{}]", joined(parts.iter().map(|part| blank(part, wide)))),
    }
}
