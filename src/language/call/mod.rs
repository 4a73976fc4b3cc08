//! How a function's arguments go into its wrapper and its result comes out.
//!
//! A module per language spells the types and writes the lines that depend on the signature. What
//! does not depend on it is in `wrappers/`.

pub(super) mod c;
pub(super) mod cpp;
pub(super) mod go;
pub(super) mod java;
mod messages;
mod names;
pub(super) mod rust;
pub(super) mod scripted;
mod wire;

pub use messages::{explain_build, is_missing_function};
pub use scripted::python_wrapper;
pub use wire::{Returned, decode_result, encode_args};

use super::Language;
use crate::value::{Signature, Type};

/// The name of each compiled wrapper's file, before its extension.
pub(super) const WRAPPER: &str = "grader_call";

/// Says why the language cannot express this signature, if it cannot.
pub fn expressible(language: Language, signature: &Signature) -> Result<(), String> {
    let (name, language_name) = (&signature.name, language.facts().name);
    let is_scripted = matches!(language, Language::Python | Language::Javascript);
    if names::is_reserved(language, name) || name == "main" && !is_scripted {
        return Err(format!("{language_name} does not allow a function named `{name}`"));
    }
    if language == Language::C { c::expressible(signature) } else { Ok(()) }
}

/// The function's first line, as the learner should write it.
pub fn declaration(language: Language, signature: &Signature) -> String {
    match language {
        Language::Python => format!("def {}:", scripted::head(language, signature)),
        Language::Javascript => format!("function {}", scripted::head(language, signature)),
        Language::C => c::declaration(signature),
        Language::Cpp => cpp::declaration(signature),
        Language::Rust => rust::declaration(signature),
        Language::Java => java::declaration(signature),
        Language::Go => go::declaration(signature),
    }
}

/// The parameters as a language lists them, each spelt by `spell` from its name and type.
fn parameters(language: Language, signature: &Signature, spell: impl Fn(&str, &Type) -> String) -> String {
    joined(signature.params.iter().map(|param| spell(&names::parameter(language, &param.name), &param.ty)))
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}

/// Whether the type, or any type inside it, passes the test.
fn holds(ty: &Type, test: &impl Fn(&Type) -> bool) -> bool {
    test(ty)
        || match ty {
            Type::List(inner) | Type::Optional(inner) => holds(inner, test),
            Type::Tuple(parts) => parts.iter().any(|part| holds(part, test)),
            _ => false,
        }
}

fn mentions(signature: &Signature, test: impl Fn(&Type) -> bool) -> bool {
    signature.params.iter().map(|param| &param.ty).chain([&signature.returns]).any(|ty| holds(ty, &test))
}
