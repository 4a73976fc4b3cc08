//! How a function's arguments go into its wrapper and its result comes out.
//!
//! `wire` describes the bytes, and `messages` rewords the compiler's errors about a wrapper. Each
//! language's own `call.rs` spells the types and writes the wrapper.

mod messages;
mod wire;

pub(super) use messages::missing_function;
pub use messages::{explain_build, is_missing_function};
pub use wire::{Returned, decode_result, encode_args};

use super::Language;
use super::code::Token;
use crate::value::{Signature, Type};

/// The name of each compiled wrapper's file, before its extension.
pub(super) const WRAPPER: &str = "grader_call";

/// What a language needs, beside its wrapper, for problems that call a function.
pub struct Calls {
    /// Lists of keywords, with white space between them.
    pub(super) reserved: &'static [&'static str],
    /// The function's first line, as the learner should write it.
    pub declaration: fn(&Signature) -> String,
    /// A function with the right signature. It compiles, and solves nothing.
    pub starter: fn(&Signature) -> String,
    /// Says why the language has no types for a signature.
    pub(super) check: fn(&Signature) -> Result<(), String>,
    /// Finds a function's name in a source, where it is not simply at the top level.
    pub(super) find_declared: Option<for<'a> fn(source: &'a str, name: &str) -> Option<Token<'a>>>,
    /// Whether the first line of a compiler's diagnostic is that of an error.
    pub(super) is_error: fn(&str) -> bool,
    /// How the wrapper's call starts, where it may be appended to the learner's own file.
    pub(super) appended_call: Option<&'static str>,
    pub literals: Literals,
}

/// How a language writes the values that JSON writes otherwise.
#[derive(Clone, Copy)]
pub struct Literals {
    pub yes: &'static str,
    pub no: &'static str,
    pub none: &'static str,
    pub has_tuples: bool,
}

impl Literals {
    pub const JSON: Self = Self { yes: "true", no: "false", none: "null", has_tuples: false };
}

impl Calls {
    /// With the usual value for each part that has one.
    pub(super) const fn new(
        reserved: &'static [&'static str],
        declaration: fn(&Signature) -> String,
        starter: fn(&Signature) -> String,
    ) -> Self {
        let is_error = |line: &str| line.starts_with("error") || line.contains(" error: ");
        Self {
            reserved,
            declaration,
            starter,
            check: |_| Ok(()),
            find_declared: None,
            is_error,
            appended_call: None,
            literals: Literals::JSON,
        }
    }
}

/// The language's support for functions, or why it cannot express this one.
pub fn expressible(language: Language, signature: &Signature) -> Result<&'static Calls, String> {
    let (name, spec) = (&signature.name, language.spec());
    let calls = spec.calls.ok_or_else(|| format!("the grader cannot call a function written in {}", spec.name))?;
    if is_reserved(language, name) || name == "main" && !spec.is_script {
        return Err(format!("{} does not allow a function named `{name}`", spec.name));
    }
    (calls.check)(signature).map(|()| calls)
}

/// Empty for a language with no support for functions.
pub fn declaration(language: Language, signature: &Signature) -> String {
    language.spec().calls.map(|calls| (calls.declaration)(signature)).unwrap_or_default()
}

fn is_reserved(language: Language, name: &str) -> bool {
    let lists = language.spec().calls.into_iter().flat_map(|calls| calls.reserved);
    lists.flat_map(|list| list.split_whitespace()).any(|word| word == name)
}

/// Arguments go by position, so a parameter that is named like a keyword can be renamed.
pub(super) fn parameter(language: Language, name: &str) -> String {
    if is_reserved(language, name) { format!("{name}_") } else { name.to_owned() }
}

/// The function's name and parameters, with no types.
pub(super) fn head(language: Language, signature: &Signature) -> String {
    format!("{}({})", signature.name, parameters(language, signature, |name, _| name.to_owned()))
}

/// The parameters as a language lists them, each spelt by `spell` from its name and type.
pub(super) fn parameters(language: Language, signature: &Signature, spell: impl Fn(&str, &Type) -> String) -> String {
    joined(signature.params.iter().map(|param| spell(&parameter(language, &param.name), &param.ty)))
}

pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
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

pub(super) fn mentions(signature: &Signature, test: impl Fn(&Type) -> bool) -> bool {
    signature.params.iter().map(|param| &param.ty).chain([&signature.returns]).any(|ty| holds(ty, &test))
}
