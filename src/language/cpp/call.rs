//! Functions and classes in C++.

use crate::language::c::call::{after_source, result_guard};
use crate::language::call::declared::spellings;
use crate::language::call::{Calls, Objects, each_function, indented, joined, parameters};
use crate::language::code::Token;
use crate::language::{Language, Source, c, code};
use crate::value::{Change, Interface, Type};

const EXCEPTIONS: &str = "domain_error exception invalid_argument length_error logic_error out_of_range overflow_error \
    range_error runtime_error underflow_error";
const RESERVED: &str = "alignas alignof and bitand bitor catch class compl concept constexpr decltype delete explicit \
    export friend mutable namespace new noexcept not nullptr operator or private protected public requires template \
    this throw try typeid typename using virtual xor";

pub static CALLS: Calls = Calls {
    objects: Objects { construct: |object, class, args| format!("auto {object} = {class}({args})"), ..Objects::PLAIN },
    exceptions: Some(EXCEPTIONS),
    ..Calls::new(&[c::call::RESERVED, RESERVED], declaration, starter)
};

/// How `int`, `int32`, `float` and `bool` are spelt.
type Scalars = [&'static str; 4];
const PLAIN: Scalars = ["long long", "int", "double", "bool"];
/// Out of reach of a learner's `#define double long double`.
const OURS: Scalars = ["grader_int", "grader_int32", "grader_float", "grader_bool"];

/// The template of a type that holds others.
fn template(ty: &Type) -> &'static str {
    match ty {
        Type::List(_) => "vector",
        Type::Set(_) => "set",
        Type::Map(..) => "map",
        Type::Optional(_) => "optional",
        Type::Tuple(parts) if parts.len() == 2 => "pair",
        Type::Tuple(_) => "tuple",
        _ => "",
    }
}

fn type_name(ty: &Type, scalars: Scalars) -> String {
    match ty {
        Type::Int => scalars[0].into(),
        Type::Int32 => scalars[1].into(),
        Type::Float => scalars[2].into(),
        Type::Bool => scalars[3].into(),
        Type::String | Type::BigInt => "std::string".into(),
        _ => format!("std::{}<{}>", template(ty), joined(ty.parts().into_iter().map(|it| type_name(it, scalars)))),
    }
}

fn declaration(interface: &Interface, place: usize) -> String {
    let definition = definition(interface, place);
    match interface.is_class() {
        true => format!("class {} {{ public: {definition} {{ ... }} }};", interface.functions[0].name),
        false => definition,
    }
}

fn definition(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let params = parameters(Language::CPP, function, |name, param| {
        format!("{} {}{name}", type_name(&param.ty, PLAIN), if param.change == Change::None { "" } else { "&" })
    });
    let returns = function.returns.as_ref().map_or("void".into(), |ty| type_name(ty, PLAIN)) + " ";
    format!("{}{}({params})", if interface.is_constructor(place) { "" } else { &returns }, function.name)
}

fn starter(interface: &Interface) -> String {
    let header = |ty: &Type| match template(ty) {
        _ if matches!(ty, Type::String | Type::BigInt) => "string",
        "pair" => "utility",
        other => other,
    };
    let is_needed = |name: &&str| match *name {
        "iostream" => interface.marks_output() && !interface.is_class(),
        "stdexcept" => interface.functions.iter().any(|function| function.may_raise),
        _ => interface.mentions(|ty| header(ty) == *name),
    };
    let headers = ["iostream", "map", "optional", "set", "stdexcept", "string", "tuple", "utility", "vector"];
    let mut text: String = headers.into_iter().filter(is_needed).map(|name| format!("#include <{name}>\n")).collect();
    text += if text.is_empty() { "" } else { "\n" };
    if interface.mentions(|ty| *ty == Type::BigInt) {
        text += "// A big integer is a string of decimal digits.\n";
    }
    let functions = each_function(interface, |place, function| {
        let body = match &function.returns {
            None => "// Write your code here.",
            Some(Type::Int | Type::Int32 | Type::Float) => "// Replace the next line with your code.\n    return 0;",
            Some(Type::Bool) => "// Replace the next line with your code.\n    return false;",
            Some(_) => "// Replace the next line with your code.\n    return {};",
        };
        format!("{} {{\n    {body}\n}}\n", definition(interface, place))
    });
    match interface.is_class() {
        true => {
            format!("{text}class {} {{\npublic:\n{}}};\n", interface.functions[0].name, indented(&functions, "    "))
        }
        false => text + &functions,
    }
}

/// Statements that fill `place`, which starts empty. `depth` keeps their variables apart.
fn read(ty: &Type, place: &str, depth: usize) -> String {
    let at = format!("grader_at{depth}");
    match ty {
        Type::Set(key) | Type::Map(key, _) => {
            let name = format!("grader_key{depth}");
            let add = match ty {
                Type::Map(_, value) => {
                    let entry = format!("grader_value{depth}");
                    format!("auto &{entry} = {place}[{name}]; {}", read(value, &entry, depth + 1))
                }
                _ => format!("{place}.insert({name});"),
            };
            let (key_type, read_key) = (type_name(key, OURS), read(key, &name, depth + 1));
            format!(
                "for (grader_int {at} = grader_read_int(); {at} > 0; --{at}) {{ {key_type} {name}{{}}; {read_key} {add} }}"
            )
        }
        Type::String | Type::BigInt => {
            format!("{place}.resize(grader_read_int()); grader_read_bytes(&{place}[0], {place}.size());")
        }
        Type::List(item) => format!(
            "{place}.resize(grader_read_int()); for (decltype({place}.size()) {at} = 0; {at} < {place}.size(); ++{at}) {{ {} }}",
            read(item, &format!("{place}[{at}]"), depth + 1)
        ),
        Type::Optional(inner) => format!(
            "if (grader_read_bool()) {{ {place} = {}(); {} }}",
            type_name(inner, OURS),
            read(inner, &format!("(*{place})"), depth)
        ),
        Type::Tuple(parts) => parts
            .iter()
            .enumerate()
            .map(|(index, part)| read(part, &format!("std::get<{index}>({place})"), depth))
            .collect(),
        scalar => format!("{place} = grader_read_{scalar}();"),
    }
}

fn write(ty: &Type, value: &str, depth: usize) -> String {
    match ty {
        Type::String => format!("grader_put_bytes('s', {value}.data(), {value}.size());"),
        Type::BigInt => format!("grader_put_bytes('h', {value}.data(), {value}.size());"),
        Type::Set(key) | Type::Map(key, _) => {
            let item = format!("grader_item{depth}");
            let (tag, each) = match ty {
                Type::Map(_, inner) => {
                    let parts = [(key, "first"), (inner, "second")];
                    ('d', parts.map(|(ty, member)| write(ty, &format!("{item}.{member}"), depth + 1)).concat())
                }
                _ => ('u', write(key, &item, depth + 1)),
            };
            // Only sets and maps have `count`, whether they are ordered or not.
            let guard = format!("(void)sizeof({value}.count({}()));", type_name(key, OURS));
            format!("{guard} grader_put('{tag}', {value}.size()); for (auto &&{item} : {value}) {{ {each} }}")
        }
        Type::List(item) => format!(
            "grader_put('l', {value}.size()); for (auto &&grader_item{depth} : {value}) {{ {} }}",
            write(item, &format!("grader_item{depth}"), depth + 1)
        ),
        Type::Optional(inner) => {
            format!("if ({value}) {{ {} }} else {{ grader_put('0', 0); }}", write(inner, &format!("(*{value})"), depth))
        }
        Type::Tuple(parts) => {
            let each = parts
                .iter()
                .enumerate()
                .map(|(index, part)| write(part, &format!("std::get<{index}>({value})"), depth));
            format!("grader_put('l', {});{}", parts.len(), each.collect::<String>())
        }
        scalar => format!("{} grader_put_{scalar}({value});", result_guard(scalar, value)),
    }
}

/// The statements that read one step's arguments, call its function and reply.
/// They are on one line, which a compiler's error quotes, so that it names the function.
fn step(tokens: &[Token], interface: &Interface, place: usize) -> String {
    let (function, class) = (&interface.functions[place], &interface.functions[0].name);
    let names: Vec<_> = (0..function.params.len()).map(|index| format!("grader_{index}")).collect();
    let reads = function.params.iter().zip(&names);
    let reads: String =
        reads.map(|(it, name)| format!("{} {name}{{}}; {} ", type_name(&it.ty, OURS), read(&it.ty, name, 0))).collect();
    let mut spellings = spellings(interface, place);
    let is_used = |name: &String| tokens.windows(2).any(|pair| pair[0].text == name && pair[1].text == "(");
    let (name, args) = (spellings.swap_remove(spellings.iter().position(is_used).unwrap_or(0)), joined(names));
    let call = match interface.is_class() {
        true if interface.is_constructor(place) => format!("grader_keep(new ::{class}({args}))"),
        true => format!("static_cast< ::{class} *>(grader_object())->{name}({args})"),
        false => format!("::{name}({args})"),
    };
    let mut reply = match &function.returns {
        None => format!("{call}; grader_put('v', 0);"),
        Some(ty) => {
            let result_type = match ty {
                Type::Set(_) | Type::Map(..) => "auto".into(),
                Type::Int32 => "grader_int".into(),
                _ => type_name(ty, OURS),
            };
            format!(
                "{} {result_type} grader_result = {call}; {}",
                result_guard(ty, &call),
                write(ty, "grader_result", 0)
            )
        }
    };
    reply.extend(function.watched().map(|(index, param)| write(&param.ty, &format!("grader_{index}"), 0)));
    if interface.catches() {
        reply = format!("try {{ {reply} }} catch (...) {{ grader_raised(); }}");
    }
    // Such a program's `cout` has a buffer of its own.
    let must_flush = interface.marks_output() && tokens.iter().any(|token| token.text == "sync_with_stdio");
    format!("    {reads}{reply}{}\n", if must_flush { " std::cout.flush();" } else { "" })
}

/// It includes no header for its types: functions with the right ones have brought them already.
pub fn wrapper(interface: &Interface, source: &Source, name: &str) -> String {
    let others = source.tree.files.iter().filter(|file| file.name.contains(".h")).flat_map(|file| file.content.text());
    let texts: Vec<_> = others.chain([source.tree.entry.text.clone()]).collect();
    let tokens: Vec<_> = texts.iter().flat_map(|text| code::tokens(text, Language::CPP)).collect();
    let catching = if interface.catches() { include_str!("catch.hpp") } else { "" };
    catching.to_owned() + &after_source(interface, source, name, |place| step(&tokens, interface, place))
}
