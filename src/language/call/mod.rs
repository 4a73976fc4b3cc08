//! How a test's calls go into a wrapper, and their outcomes come out.
//!
//! `wire` describes the bytes, and `messages` rewords the compiler's errors about a wrapper. Each language's own
//! `call.rs` spells the types and writes the wrapper, which may follow how the learner has `declared` a function.
//! `notation` writes calls as a learner would, and `typed` reads them back.

pub(super) mod declared;
mod messages;
pub mod notation;
pub mod typed;
mod wire;

pub use messages::{explain_build, in_words, missing, missing_function};
pub use wire::{Reply, decode_replies, encode_steps, printed_by_steps, without_marks};

use super::Language;
use super::code::Token;
use crate::value::{Change, Interface, Param, Signature};

/// The name of each compiled wrapper's file, before its extension.
pub(super) const WRAPPER: &str = "grader_call";

/// What a language needs, beside its wrapper, for problems that call functions or a class.
pub struct Calls {
    /// Lists of keywords, with white space between them.
    pub(super) reserved: &'static [&'static str],
    /// The first line of the function at this place, as the learner should write it.
    pub declaration: fn(&Interface, usize) -> String,
    /// A source with the right declarations. It compiles, and solves nothing.
    pub starter: fn(&Interface) -> String,
    /// Says why the language cannot express an interface.
    pub(super) check: fn(&Interface) -> Result<(), String>,
    /// Finds a function's name in a source, where it is not simply at the top level.
    pub(super) find_declared: Option<for<'a> fn(source: &'a str, name: &str) -> Option<Token<'a>>>,
    /// Whether the first line of a compiler's diagnostic is that of an error.
    pub(super) is_error: fn(&str) -> bool,
    /// What each line of the wrapper has, where it may be appended to the learner's own file.
    pub(super) appended_call: Option<&'static str>,
    /// Its library's usual exceptions. None where what is raised has no name.
    pub(super) exceptions: Option<&'static str>,
    pub literals: Literals,
    pub(super) objects: Objects,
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

/// How a language writes the use of an object.
#[derive(Clone, Copy)]
pub(super) struct Objects {
    /// The statement that makes one, from its variable, its class and its arguments.
    pub construct: fn(&str, &str, &str) -> String,
    /// A method's name, from the one in the problem.
    pub method: fn(&str) -> String,
    pub has_properties: bool,
    pub allows_keywords: bool,
}

impl Objects {
    pub const PLAIN: Self = Self {
        construct: |object, class, args| format!("{object} = {class}({args})"),
        method: str::to_owned,
        has_properties: false,
        allows_keywords: false,
    };
}

impl Calls {
    /// With the usual value for each part that has one.
    pub(super) const fn new(
        reserved: &'static [&'static str],
        declaration: fn(&Interface, usize) -> String,
        starter: fn(&Interface) -> String,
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
            exceptions: None,
            literals: Literals::JSON,
            objects: Objects::PLAIN,
        }
    }
}

/// The language's support for calls, or why it cannot express this interface.
pub fn expressible(language: Language, interface: &Interface) -> Result<&'static Calls, String> {
    let spec = language.spec();
    let what = if interface.is_class() { "class" } else { "function" };
    let calls = spec.calls.ok_or_else(|| format!("the grader cannot call a {what} written in {}", spec.name))?;
    for (place, Signature { name, .. }) in interface.functions.iter().enumerate() {
        let is_method = interface.is_class() && !interface.is_constructor(place);
        let is_taken = match is_method {
            true => is_reserved(language, name) && !calls.objects.allows_keywords,
            false => is_reserved(language, name) || name == "main" && !spec.is_script,
        };
        if is_taken {
            return Err(format!("{} does not allow a {} named `{name}`", spec.name, messages::role(interface, place)));
        }
    }
    (calls.check)(interface).map(|()| calls)
}

/// The `check` of a language that passes numbers and strings only by value.
pub(super) fn changes_only_collections(interface: &Interface) -> Result<(), String> {
    let mut params = interface.functions.iter().flat_map(|function| &function.params);
    match params.find(|param| param.change != Change::None && !param.ty.is_collection()) {
        Some(Param { ty, .. }) => Err(format!("it cannot change an argument of type {ty}; choose another language")),
        None => Ok(()),
    }
}

/// Whether an exception with these names, its own and its ancestors', is the one that a test names.
/// Any serves where the language has no names, or where the name is only another language's.
pub fn is_named(language: Language, wanted: &str, names: &[String]) -> bool {
    let last = |name: &'_ str| name.rsplit(['.', ':', '$']).next().unwrap_or_default().to_owned();
    let wanted = last(wanted);
    let exceptions = |language: Language| language.spec().calls.and_then(|calls| calls.exceptions);
    let has_it = |language| exceptions(language).is_some_and(|all| all.split_whitespace().any(|name| name == wanted));
    exceptions(language).is_none()
        || names.iter().any(|name| last(name) == wanted)
        || !has_it(language) && Language::all().any(has_it)
}

/// Empty for a language with no support for calls.
pub fn declaration(language: Language, interface: &Interface, place: usize) -> String {
    language.spec().calls.map(|calls| (calls.declaration)(interface, place)).unwrap_or_default()
}

pub(super) fn is_reserved(language: Language, name: &str) -> bool {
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

/// The parameters as a language lists them, each spelt by `spell` with the name that it has there.
pub(super) fn parameters(language: Language, signature: &Signature, spell: impl Fn(&str, &Param) -> String) -> String {
    joined(signature.params.iter().map(|param| spell(&parameter(language, &param.name), param)))
}

pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}

/// What `write` gives for each function of a starter, with an empty line between them.
pub(super) fn each_function(interface: &Interface, write: impl Fn(usize, &Signature) -> String) -> String {
    let parts: Vec<_> = interface.functions.iter().enumerate().map(|(place, it)| write(place, it)).collect();
    parts.join("\n")
}

pub(super) fn indented(text: &str, indent: &str) -> String {
    text.split_inclusive('\n')
        .map(|line| if line == "\n" { line.to_owned() } else { format!("{indent}{line}") })
        .collect()
}
