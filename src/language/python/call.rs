//! Functions and classes in Python. The wrapper is told the types as data.

use serde_json::json;

use crate::language::Language;
use crate::language::call::declared::spellings;
use crate::language::call::{
    Calls, Literals, Objects, changes_only_collections, each_function, indented, joined, parameters,
};
use crate::value::{Interface, Signature, Type};

const EXCEPTIONS: &str = "ArithmeticError AssertionError AttributeError EOFError Exception FileNotFoundError IndexError \
    KeyError LookupError NotImplementedError OSError OverflowError RuntimeError StopIteration TypeError ValueError \
    ZeroDivisionError";
const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

pub static CALLS: Calls = Calls {
    literals: Literals { yes: "True", no: "False", none: "None", has_tuples: true },
    objects: Objects { has_properties: true, ..Objects::PLAIN },
    check: changes_only_collections,
    exceptions: Some(EXCEPTIONS),
    ..Calls::new(&[RESERVED], declaration, starter)
};

fn declaration(interface: &Interface, place: usize) -> String {
    match interface.is_constructor(place) {
        true => format!("class {}:\n    {}", interface.functions[place].name, definition(interface, place)),
        false => definition(interface, place),
    }
}

fn definition(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let name = if interface.is_constructor(place) { "__init__" } else { &function.name };
    let params = parameters(Language::PYTHON, function, |name, _| name.to_owned());
    let params = [if interface.is_class() { "self".into() } else { String::new() }, params];
    let decorator = if function.is_property { "@property\n" } else { "" };
    format!("{decorator}def {name}({}):", joined(params.into_iter().filter(|it| !it.is_empty())))
}

/// A module with `receive()`, to run before the learner's code, and `call(module, return_path)`.
pub fn wrapper(interface: &Interface) -> String {
    fn shape(ty: &Type) -> String {
        let name = if *ty == Type::Int32 { Type::Int.to_string() } else { ty.to_string() };
        let kind = format!("'{}'", name.split('<').next().unwrap_or_default());
        format!("Shape({})", joined([kind].into_iter().chain(ty.parts().into_iter().map(shape))))
    }
    let truth = |truth: bool| if truth { "True" } else { "False" };
    let function = |(place, function): (usize, &Signature)| {
        format!(
            "Function({}, [{}], [{}], {}, {})",
            json!(spellings(interface, place)),
            joined(function.params.iter().map(|param| shape(&param.ty))),
            joined(function.watched().map(|(place, _)| place.to_string())),
            truth(function.returns.is_some()),
            truth(function.is_property),
        )
    };
    format!(
        "{}\nFUNCTIONS = [{}]\nIS_CLASS, CATCHES, MARKS = {}\n",
        include_str!("call.py"),
        joined(interface.functions.iter().enumerate().map(function)),
        joined([interface.is_class(), interface.catches(), interface.marks_output()].map(|it| truth(it).to_owned())),
    )
}

fn hint(ty: &Type) -> String {
    let parts = joined(ty.parts().into_iter().map(hint));
    match ty {
        Type::Int32 | Type::BigInt => "int".into(),
        Type::String => "str".into(),
        Type::List(_) => format!("list[{parts}]"),
        Type::Set(_) => format!("set[{parts}]"),
        Type::Map(..) => format!("dict[{parts}]"),
        Type::Tuple(_) => format!("tuple[{parts}]"),
        Type::Optional(_) => format!("{parts} | None"),
        scalar => scalar.to_string(),
    }
}

fn starter(interface: &Interface) -> String {
    let functions = each_function(interface, |place, function| {
        format!(
            "{}{}\n    # ({}) -> {}\n    # Replace the next line with your code.\n    {}\n",
            if place > 0 && !interface.is_class() { "\n" } else { "" },
            definition(interface, place),
            parameters(Language::PYTHON, function, |name, param| format!("{name}: {}", hint(&param.ty))),
            function.returns.as_ref().map_or("None".into(), hint),
            function.returns.as_ref().map_or("pass".into(), |ty| format!("return {}", blank(ty))),
        )
    });
    match interface.is_class() {
        true => format!("class {}:\n{}", interface.functions[0].name, indented(&functions, "    ")),
        false => functions,
    }
}

/// The plainest value of a type.
fn blank(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Int32 | Type::BigInt => "0".into(),
        Type::Set(_) => "set()".into(),
        Type::Map(..) => "{}".into(),
        Type::Float => "0.0".into(),
        Type::Bool => "False".into(),
        Type::String => "\"\"".into(),
        Type::List(_) => "[]".into(),
        Type::Optional(_) => "None".into(),
        Type::Tuple(parts) if parts.len() > 1 => format!("({})", joined(parts.iter().map(blank))),
        Type::Tuple(parts) => format!("[{}]", joined(parts.iter().map(blank))),
    }
}
