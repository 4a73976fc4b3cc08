//! Functions and classes in JavaScript. The wrapper is told the types as data.

use serde_json::json;

use crate::language::Language;
use crate::language::call::declared::spellings;
use crate::language::call::{
    Calls, Objects, changes_only_collections, each_function, head, indented, joined, parameter, parameters,
};
use crate::value::{Interface, Signature, Type};

const RESERVED: &str = "await break case catch class const continue debugger default delete do else enum export \
    extends false finally for function if import in instanceof let new null return super switch this throw true try \
    typeof var void while with yield";

pub static CALLS: Calls = Calls {
    objects: Objects {
        construct: |object, class, args| format!("const {object} = new {class}({args})"),
        has_properties: true,
        allows_keywords: true,
        ..Objects::PLAIN
    },
    check: changes_only_collections,
    exceptions: Some("Error RangeError SyntaxError TypeError"),
    ..Calls::new(&[RESERVED], declaration, starter)
};

fn declaration(interface: &Interface, place: usize) -> String {
    match interface.is_constructor(place) {
        true => format!("class {} {{ {} {{ ... }} }}", interface.functions[place].name, definition(interface, place)),
        false => definition(interface, place),
    }
}

fn definition(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    if interface.is_constructor(place) {
        return format!("constructor({})", parameters(Language::JAVASCRIPT, function, |name, _| name.to_owned()));
    }
    let keyword = if function.is_property {
        "get "
    } else if interface.is_class() {
        ""
    } else {
        "function "
    };
    format!("{keyword}{}", head(Language::JAVASCRIPT, function))
}

/// The wrapper's description of the interface, as JSON.
pub fn description(interface: &Interface) -> String {
    fn shape(ty: &Type, wide: bool) -> serde_json::Value {
        let name = match ty {
            Type::Int if wide => "wide".into(),
            Type::Int32 => "int".into(),
            _ => ty.to_string(),
        };
        [json!(name.split('<').next())].into_iter().chain(ty.parts().into_iter().map(|it| shape(it, wide))).collect()
    }
    let function = |(place, function): (usize, &Signature)| {
        json!({
            "names": spellings(interface, place),
            "params": Vec::from_iter(function.params.iter().map(|param| shape(&param.ty, param.wide))),
            "watched": Vec::from_iter(function.watched().map(|(place, _)| place)),
            "returns": function.returns.is_some(),
            "isProperty": function.is_property,
        })
    };
    let functions: Vec<_> = interface.functions.iter().enumerate().map(function).collect();
    let (is_class, catches, marks) = (interface.is_class(), interface.catches(), interface.marks_output());
    json!({"functions": functions, "isClass": is_class, "catches": catches, "marks": marks}).to_string()
}

/// Put after the source, it hands over the functions or the class that the learner did not export.
pub fn footer(interface: &Interface) -> String {
    let offered = interface.functions.iter().take(if interface.is_class() { 1 } else { usize::MAX }).enumerate();
    let offer = |(place, Signature { name, .. }): (usize, &Signature)| {
        format!(";grader_offer({place}, typeof {name} === \"function\" && {name});")
    };
    format!("\n{}\n", offered.map(offer).collect::<String>())
}

fn hint(ty: &Type, wide: bool) -> String {
    let parts = joined(ty.parts().into_iter().map(|part| hint(part, wide)));
    match ty {
        Type::Int if wide => "bigint".into(),
        Type::BigInt => "bigint".into(),
        Type::Int | Type::Int32 | Type::Float => "number".into(),
        Type::Bool => "boolean".into(),
        Type::String => "string".into(),
        Type::List(_) => format!("{parts}[]"),
        Type::Set(_) => format!("Set<{parts}>"),
        Type::Map(key, _) if **key == Type::String => format!("Object<{parts}>"),
        Type::Map(..) => format!("Map<{parts}>"),
        Type::Tuple(_) => format!("[{parts}]"),
        Type::Optional(_) => format!("({parts} | null)"),
    }
}

fn starter(interface: &Interface) -> String {
    let functions = each_function(interface, |place, function| {
        let params = function.params.iter().map(|param| {
            format!(" * @param {{{}}} {}\n", hint(&param.ty, param.wide), parameter(Language::JAVASCRIPT, &param.name))
        });
        let result = function.returns.as_ref().map(|ty| (ty, function.returns_wide));
        let returns = result.map(|(ty, wide)| format!(" * @returns {{{}}}\n", hint(ty, wide)));
        let mut types: String = params.chain(returns).collect();
        if types.contains("bigint") {
            types.insert_str(0, " * A bigint is written as 0n or 1n, and does not mix with plain numbers.\n");
        }
        let comment = if types.is_empty() { types } else { format!("/**\n{types} */\n") };
        let body = match result {
            Some((ty, wide)) => format!("// Replace the next line with your code.\n  return {};", blank(ty, wide)),
            None => "// Write your code here.".to_owned(),
        };
        format!("{comment}{} {{\n  {body}\n}}\n", definition(interface, place))
    });
    match interface.is_class() {
        true => format!("class {} {{\n{}}}\n", interface.functions[0].name, indented(&functions, "  ")),
        false => functions,
    }
}

/// The plainest value of a type.
fn blank(ty: &Type, wide: bool) -> String {
    match ty {
        Type::Int => if wide { "0n" } else { "0" }.into(),
        Type::Int32 => "0".into(),
        Type::BigInt => "0n".into(),
        Type::Set(_) => "new Set()".into(),
        Type::Map(key, _) => if **key == Type::String { "{}" } else { "new Map()" }.into(),
        Type::Float => "0.0".into(),
        Type::Bool => "false".into(),
        Type::String => "\"\"".into(),
        Type::List(_) => "[]".into(),
        Type::Optional(_) => "null".into(),
        Type::Tuple(parts) => format!("[{}]", joined(parts.iter().map(|part| blank(part, wide)))),
    }
}
