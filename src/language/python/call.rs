//! Functions in Python. The wrapper is told the types as data.

use serde_json::json;

use crate::language::Language;
use crate::language::call::{Calls, Literals, head, joined, missing_function, parameters};
use crate::value::{Signature, Type};

const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

pub static CALLS: Calls = Calls {
    literals: Literals { yes: "True", no: "False", none: "None", has_tuples: true },
    ..Calls::new(&[RESERVED], declaration, starter)
};

fn declaration(signature: &Signature) -> String {
    format!("def {}:", head(Language::PYTHON, signature))
}

/// A module with `receive()`, to run before the learner's code, and `call(namespace, return_path)`.
pub fn wrapper(signature: &Signature) -> String {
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
        include_str!("call.py"),
        json!(signature.name),
        json!(missing_function(Language::PYTHON, signature)),
        joined(signature.params.iter().map(|param| shape(&param.ty))),
    )
}

fn starter(signature: &Signature) -> String {
    fn hint(ty: &Type) -> String {
        match ty {
            Type::String => "str".into(),
            Type::List(item) => format!("list[{}]", hint(item)),
            Type::Tuple(parts) => format!("tuple[{}]", joined(parts.iter().map(hint))),
            Type::Optional(inner) => format!("{} | None", hint(inner)),
            scalar => scalar.to_string(),
        }
    }
    let types = parameters(Language::PYTHON, signature, |name, ty| format!("{name}: {}", hint(ty)));
    format!(
        "def {}:\n    # ({types}) -> {}\n    # Replace the next line with your code.\n    return {}\n",
        head(Language::PYTHON, signature),
        hint(&signature.returns),
        blank(&signature.returns),
    )
}

/// The plainest value of a type.
fn blank(ty: &Type) -> String {
    match ty {
        Type::Int => "0".into(),
        Type::Float => "0.0".into(),
        Type::Bool => "False".into(),
        Type::String => "\"\"".into(),
        Type::List(_) => "[]".into(),
        Type::Optional(_) => "None".into(),
        Type::Tuple(parts) if parts.len() > 1 => format!("({})", joined(parts.iter().map(blank))),
        Type::Tuple(parts) => format!("[{}]", joined(parts.iter().map(blank))),
    }
}
