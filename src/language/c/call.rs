//! Functions in C. A list is a pointer and a length.

use std::collections::BTreeSet;

use crate::blob::NamedBlob;
use crate::language::call::declared::{absent, spellings};
use crate::language::call::{Calls, each_function, joined, parameters};
use crate::language::{Language, Source, code};
use crate::value::{Change, Interface, Signature, Type};

pub const RESERVED: &str = "asm auto bool break case char const continue default do double else enum extern false float for goto \
    if inline int linux long register restrict return short signed sizeof static struct switch true typedef typeof \
    union unix unsigned void volatile while";

pub static CALLS: Calls = Calls { check: expressible, ..Calls::new(&[RESERVED], declaration, starter) };

pub const IO_SOURCE: &str = "grader_io.c";

/// What the wrappers of C and C++ are linked with.
pub fn io_files() -> [NamedBlob; 2] {
    [NamedBlob::new(IO_SOURCE, include_str!("io.c")), NamedBlob::new("grader_io.h", include_str!("io.h"))]
}

/// A type without its lists, and how many of them there were.
fn element_type(ty: &Type) -> (&Type, usize) {
    match ty {
        Type::List(item) => {
            let (scalar, lists) = element_type(item);
            (scalar, lists + 1)
        }
        other => (other, 0),
    }
}

fn expressible(interface: &Interface) -> Result<(), String> {
    let refuse = |what: String| Err(format!("{what}; choose another language"));
    if interface.is_class() {
        return refuse("C has no classes".into());
    } else if interface.catches() {
        return refuse("a C function cannot raise an exception".into());
    }
    for function in &interface.functions {
        let params = function.params.iter().map(|param| (&param.ty, 2, "take"));
        for (ty, max_lists, verb) in params.chain(function.returns.iter().map(|ty| (ty, 1, "return"))) {
            let (scalar, lists) = element_type(ty);
            if lists > max_lists || !scalar.parts().is_empty() {
                return refuse(format!("a C function cannot {verb} a {ty}"));
            }
        }
        if function.params.iter().any(|param| param.change == Change::Whole && param.ty.is_collection()) {
            return refuse("a C function cannot change the length of a list".into());
        }
    }
    Ok(())
}

/// Ends so that a name or a star can follow.
fn scalar_name(ty: &Type) -> &'static str {
    match element_type(ty).0 {
        Type::Int => "long long ",
        Type::Int32 => "int ",
        Type::Float => "double ",
        Type::Bool => "bool ",
        _ => "char *",
    }
}

fn is_text(ty: &Type) -> bool {
    matches!(ty, Type::String | Type::BigInt)
}

fn declaration(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let mut params = parameters(Language::C, function, |name, param| {
        let (scalar, is_changed) = (scalar_name(&param.ty), param.change != Change::None);
        let constant = if is_changed { "" } else { "const " };
        match element_type(&param.ty) {
            (item, 0) if is_text(item) => format!("{constant}char *{name}"),
            (_, 0) => format!("{scalar}{}{name}", if is_changed { "*" } else { "" }),
            (item, 1) if is_text(item) => format!("char **{name}, int {name}_len"),
            (_, 1) => format!("{constant}{scalar}*{name}, int {name}_len"),
            _ => format!("{scalar}**{name}, int {name}_len, const int *{name}_lens"),
        }
    });
    let returns_list = matches!(function.returns, Some(Type::List(_)));
    params += match (params.is_empty(), returns_list) {
        (true, true) => "int *result_len",
        (true, false) => "void",
        (false, true) => ", int *result_len",
        (false, false) => "",
    };
    let returns = function.returns.as_ref().map_or("void ", scalar_name);
    format!("{returns}{}{}({params})", if returns_list { "*" } else { "" }, function.name)
}

fn starter(interface: &Interface) -> String {
    let bools = if interface.mentions(|ty| *ty == Type::Bool) { "#include <stdbool.h>\n" } else { "" };
    let prints = if interface.marks_output() { "#include <stdio.h>\n" } else { "" };
    let digits = match interface.mentions(|ty| *ty == Type::BigInt) {
        true => "/* A big integer is a string of decimal digits. */\n",
        false => "",
    };
    let functions = each_function(interface, |place, function| {
        let body = match &function.returns {
            None => "/* Write your code here. */",
            Some(Type::List(_)) => {
                "/* Return an array from malloc, and put its length in *result_len. */\n    *result_len = 0;\n    return NULL;"
            }
            Some(ty) if is_text(ty) => "/* Return a string from malloc, in place of this one. */\n    return \"\";",
            Some(Type::Bool) => "/* Replace the next line with your code. */\n    return false;",
            Some(_) => "/* Replace the next line with your code. */\n    return 0;",
        };
        format!("{} {{\n    {body}\n}}\n", declaration(interface, place))
    });
    format!("{bools}{prints}#include <stdlib.h>\n\n{digits}{functions}")
}

/// Refuses a result that would be changed by turning it into `ty`, such as a double into an int.
pub fn result_guard(ty: &Type, result: &str) -> String {
    match ty {
        Type::Int | Type::Int32 | Type::Bool => format!("(void)sizeof({result} % 1);"),
        Type::Float => format!("(void)sizeof({result} * 1);"),
        _ => String::new(),
    }
}

/// The source, then the wrapper's `main`, out of reach of the source's macros. `step` gives a function's statements.
pub fn after_source(interface: &Interface, source: &Source, name: &str, step: impl Fn(usize) -> String) -> String {
    let cases = absent(source, interface).into_iter().enumerate().map(|(place, is_absent)| {
        let statements = if is_absent { "    grader_put('m', 0);\n".into() } else { step(place) };
        format!("    case {place}: {{\n{statements}    }} break;\n")
    });
    let [is_class, marks] = [interface.is_class(), interface.marks_output()].map(u8::from);
    let body = format!(
        "    grader_start(grader_arguments[grader_count - 1], {is_class}, {marks});
    for (;;) switch (grader_next()) {{
{}    default: return 0;
    }}
",
        cases.collect::<String>()
    );
    let words: BTreeSet<_> = code::tokens(&body, Language::CPP).iter().map(|token| token.text).collect();
    // A macro with a function's name is one way to provide it.
    let own: Vec<_> = (0..interface.functions.len()).flat_map(|place| spellings(interface, place)).collect();
    let is_name = |word: &&str| {
        word.starts_with(char::is_alphabetic) && !word.starts_with("grader_") && own.iter().all(|name| name != word)
    };
    let undefines: String = words.into_iter().filter(is_name).map(|word| format!("#undef {word}\n")).collect();
    format!(
        r#"#include "grader_io.h"
#include "{name}"
{undefines}#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif
grader_size __wrap_main(grader_size grader_count, grader_string *grader_arguments) {{
{body}}}
"#
    )
}

/// It includes the source and is built with the problem's flags, so it keeps to quiet C89.
pub fn wrapper(interface: &Interface, source: &Source, name: &str) -> String {
    after_source(interface, source, name, |place| step(&interface.functions[place]))
}

fn kind(scalar: &Type) -> char {
    match scalar {
        Type::Int => 'i',
        Type::Int32 => 'w',
        Type::BigInt => 'h',
        Type::Float => 'f',
        Type::Bool => 'b',
        _ => 's',
    }
}

/// Its lengths are in variables named after it.
fn write(ty: &Type, name: &str) -> String {
    match element_type(ty) {
        (scalar, 0) => format!("    grader_put_{scalar}({name});\n"),
        (scalar, 1) => format!("    grader_put_list('{}', {name}, {name}_len);\n", kind(scalar)),
        (scalar, _) => format!("    grader_put_table('{}', {name}, {name}_len, {name}_lens);\n", kind(scalar)),
    }
}

fn step(function: &Signature) -> String {
    let (mut variables, mut reads, mut args) = (String::new(), String::new(), Vec::new());
    for (index, param) in function.params.iter().enumerate() {
        let ((scalar, lists), name) = (element_type(&param.ty), format!("grader_{index}"));
        let is_changed = lists == 0 && param.change != Change::None;
        variables += &format!("    grader_{scalar} {}{name};\n", "*".repeat(lists));
        args.push(if is_changed && !is_text(scalar) { format!("&{name}") } else { name.clone() });
        let mut lengths = Vec::new();
        for (suffix, star) in [("len", ""), ("lens", "*")].into_iter().take(lists) {
            variables += &format!("    grader_size {star}{name}_{suffix};\n");
            args.push(format!("{name}_{suffix}"));
            lengths.push(format!("&{name}_{suffix}"));
        }
        reads += &match lists {
            0 if is_changed && is_text(scalar) => format!("    {name} = grader_read_buffer();\n"),
            0 => format!("    {name} = grader_read_{scalar}();\n"),
            1 => format!("    {name} = grader_read_list('{}', {});\n", kind(scalar), joined(lengths)),
            _ => format!("    {name} = grader_read_table('{}', {});\n", kind(scalar), joined(lengths)),
        };
    }
    let name = &function.name;
    let reply = match &function.returns {
        None => format!("    {name}({});\n    grader_put('v', 0);\n", joined(args)),
        Some(ty) => {
            variables += &match element_type(ty) {
                (scalar, 0) if is_text(scalar) => "    const char *grader_result;\n".into(),
                (Type::Int32, 0) => "    grader_int grader_result;\n".into(),
                (scalar, 0) => format!("    grader_{scalar} grader_result;\n"),
                (scalar, _) => {
                    args.push("&grader_result_len".into());
                    format!("    const grader_{scalar} *grader_result;\n    grader_size grader_result_len = 0;\n")
                }
            };
            let call = format!("{name}({})", joined(args));
            format!("    {}\n    grader_result = {call};\n{}", result_guard(ty, &call), write(ty, "grader_result"))
        }
    };
    let after: String = function.watched().map(|(index, it)| write(&it.ty, &format!("grader_{index}"))).collect();
    format!("{variables}    (void)&{name};\n{reads}{reply}{after}")
}
