//! Functions in C. A list is a pointer and a length.

use std::collections::BTreeSet;

use crate::blob::NamedBlob;
use crate::language::call::{Calls, joined, mentions, parameters};
use crate::language::{Language, code};
use crate::value::{Signature, Type};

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

pub fn expressible(signature: &Signature) -> Result<(), String> {
    let params = signature.params.iter().map(|param| (&param.ty, 2, "take"));
    for (ty, max_lists, verb) in params.chain([(&signature.returns, 1, "return")]) {
        let (scalar, lists) = element_type(ty);
        if lists > max_lists || matches!(scalar, Type::Tuple(_) | Type::Optional(_)) {
            return Err(format!("a C function cannot {verb} a {}; choose another language", ty));
        }
    }
    Ok(())
}

/// Ends so that a name or a star can follow.
fn scalar_name(ty: &Type) -> &'static str {
    match element_type(ty).0 {
        Type::Int => "long long ",
        Type::Float => "double ",
        Type::Bool => "bool ",
        _ => "char *",
    }
}

pub fn declaration(signature: &Signature) -> String {
    let mut params = parameters(Language::C, signature, |name, ty| {
        let scalar = scalar_name(ty);
        match element_type(ty) {
            (Type::String, 0) => format!("const char *{name}"),
            (_, 0) => format!("{scalar}{name}"),
            (Type::String, 1) => format!("char **{name}, int {name}_len"),
            (_, 1) => format!("const {scalar}*{name}, int {name}_len"),
            _ => format!("{scalar}**{name}, int {name}_len, const int *{name}_lens"),
        }
    });
    let returns_list = matches!(signature.returns, Type::List(_));
    params += match (params.is_empty(), returns_list) {
        (true, true) => "int *result_len",
        (true, false) => "void",
        (false, true) => ", int *result_len",
        (false, false) => "",
    };
    format!("{}{}{}({params})", scalar_name(&signature.returns), if returns_list { "*" } else { "" }, signature.name)
}

pub fn starter(signature: &Signature) -> String {
    let bools = if mentions(signature, |ty| *ty == Type::Bool) { "#include <stdbool.h>\n" } else { "" };
    let body = match signature.returns {
        Type::List(_) => {
            "/* Return an array from malloc, and put its length in *result_len. */\n    *result_len = 0;\n    return NULL;"
        }
        Type::String => "/* Return a string from malloc, in place of this one. */\n    return \"\";",
        Type::Bool => "/* Replace the next line with your code. */\n    return false;",
        _ => "/* Replace the next line with your code. */\n    return 0;",
    };
    format!("{bools}#include <stdlib.h>\n\n{} {{\n    {body}\n}}\n", declaration(signature))
}

/// Refuses a result that would be changed by turning it into `ty`, such as a double into an int.
pub fn result_guard(ty: &Type, result: &str) -> String {
    match ty {
        Type::Int | Type::Bool => format!("(void)sizeof({result} % 1);"),
        Type::Float => format!("(void)sizeof({result} * 1);"),
        _ => String::new(),
    }
}

/// The source, then the wrapper's `main` with `body`, out of reach of the source's macros.
pub fn after_source(source_name: &str, function: &str, body: &str) -> String {
    let words: BTreeSet<_> = code::tokens(body, Language::CPP).iter().map(|token| token.text).collect();
    // A macro with the function's name is one way to provide it.
    let is_name =
        |word: &&str| word.starts_with(char::is_alphabetic) && !word.starts_with("grader_") && *word != function;
    let undefines: String = words.into_iter().filter(is_name).map(|word| format!("#undef {word}\n")).collect();
    format!(
        r#"#include "grader_io.h"
#include "{source_name}"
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
pub fn wrapper(signature: &Signature, source_name: &str) -> String {
    let (mut variables, mut reads, mut args) = (String::new(), String::new(), Vec::new());
    for (index, param) in signature.params.iter().enumerate() {
        let (scalar, lists) = element_type(&param.ty);
        let (scalar, name) = (scalar.to_string(), format!("grader_{index}"));
        let kind = &scalar[..1];
        variables += &format!("    grader_{scalar} {}{name};\n", "*".repeat(lists));
        args.push(name.clone());
        let mut lengths = Vec::new();
        for (suffix, star) in [("len", ""), ("lens", "*")].into_iter().take(lists) {
            variables += &format!("    grader_size {star}{name}_{suffix};\n");
            args.push(format!("{name}_{suffix}"));
            lengths.push(format!("&{name}_{suffix}"));
        }
        reads += &match lists {
            0 => format!("    {name} = grader_read_{scalar}();\n"),
            1 => format!("    {name} = grader_read_list('{kind}', {});\n", joined(lengths)),
            _ => format!("    {name} = grader_read_table('{kind}', {});\n", joined(lengths)),
        };
    }
    let (scalar, lists) = element_type(&signature.returns);
    let result_type = match (scalar, lists) {
        (Type::String, 0) => "const char *".into(),
        (_, 0) => format!("grader_{scalar} "),
        _ => format!("const grader_{scalar} *"),
    };
    let put = if lists == 0 {
        format!("grader_put_{scalar}(grader_result)")
    } else {
        variables += "    grader_size grader_result_len = 0;\n";
        args.push("&grader_result_len".into());
        format!("grader_put_list('{}', grader_result, grader_result_len)", &scalar.to_string()[..1])
    };
    let name = &signature.name;
    let call = format!("{name}({})", joined(args));
    let guard = result_guard(&signature.returns, &call);
    let body = format!(
        "{variables}    {result_type}grader_result;
    (void)&{name};
    {guard}
    grader_receive();
{reads}    grader_result = {call};
    grader_open(grader_arguments[grader_count - 1]);
    {put};
    return grader_close();
"
    );
    after_source(source_name, name, &body)
}
