//! Functions in Go. A tuple is several results, or elsewhere a struct; an optional is a pointer.

use super::{joined, parameters};
use crate::language::{Language, code};
use crate::value::{Signature, Type};

/// A, B, ... Z, A1, B1, ...
fn field(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int => "int64".into(),
        Type::Float => "float64".into(),
        Type::Bool => "bool".into(),
        Type::String => "string".into(),
        Type::List(item) => format!("[]{}", type_name(item)),
        Type::Optional(inner) => format!("*{}", type_name(inner)),
        Type::Tuple(parts) => {
            let fields = parts.iter().enumerate().map(|(index, part)| format!("{} {}", field(index), type_name(part)));
            format!("struct{{ {} }}", fields.collect::<Vec<_>>().join("; "))
        }
    }
}

fn results(signature: &Signature) -> &[Type] {
    match &signature.returns {
        Type::Tuple(parts) => parts,
        single => std::slice::from_ref(single),
    }
}

pub fn declaration(signature: &Signature) -> String {
    let params = parameters(Language::Go, signature, |name, ty| format!("{name} {}", type_name(ty)));
    let returns = match results(signature) {
        [single] => type_name(single),
        several => format!("({})", joined(several.iter().map(type_name))),
    };
    format!("func {}({params}) {returns}", signature.name)
}

pub fn starter(signature: &Signature) -> String {
    let blanks = joined(results(signature).iter().map(|ty| match ty {
        Type::Int | Type::Float => "0".into(),
        Type::Bool => "false".into(),
        Type::String => "\"\"".into(),
        Type::List(_) | Type::Optional(_) => "nil".into(),
        Type::Tuple(_) => format!("{}{{}}", type_name(ty)),
    }));
    let declaration = declaration(signature);
    format!("package main\n\n{declaration} {{\n\t// Replace the next line with your code.\n\treturn {blanks}\n}}\n")
}

/// Statements that fill `place`, which starts empty. `depth` keeps their variables apart.
fn read(ty: &Type, place: &str, depth: usize) -> String {
    match ty {
        Type::List(item) => format!(
            "{place} = make({}, grader_read_int()); for grader_at{depth} := range {place} {{ {} }};",
            type_name(ty),
            read(item, &format!("{place}[grader_at{depth}]"), depth + 1)
        ),
        Type::Optional(inner) => format!(
            "if grader_read_bool() {{ var grader_some{depth} {}; {} {place} = &grader_some{depth} }};",
            type_name(inner),
            read(inner, &format!("grader_some{depth}"), depth + 1)
        ),
        Type::Tuple(parts) => parts
            .iter()
            .enumerate()
            .map(|(index, part)| read(part, &format!("{place}.{}", field(index)), depth))
            .collect(),
        scalar => format!("{place} = grader_read_{scalar}();"),
    }
}

fn write(ty: &Type, value: &str) -> String {
    match ty {
        Type::List(item) => format!(
            "grader_put('l', int64(len({value}))); for _, grader_item := range {value} {{ {} }};",
            write(item, "grader_item")
        ),
        Type::Optional(inner) => {
            format!("if {value} == nil {{ grader_put('0', 0) }} else {{ {} }};", write(inner, &format!("(*{value})")))
        }
        Type::Tuple(parts) => {
            let each = parts.iter().enumerate().map(|(index, part)| write(part, &format!("{value}.{}", field(index))));
            format!("grader_put('l', {});{}", parts.len(), each.collect::<String>())
        }
        scalar => format!("grader_put_{scalar}({value});"),
    }
}

/// It works in the package's last `init` and exits there, so a learner's `main` never starts.
pub fn wrapper(signature: &Signature, source: &str) -> String {
    let names: Vec<_> = (0..signature.params.len()).map(|index| format!("grader_{index}")).collect();
    let reads = signature.params.iter().zip(&names);
    let reads: String = reads
        .map(|(param, name)| format!("\tvar {name} {}\n\t{}\n", type_name(&param.ty), read(&param.ty, name, 0)))
        .collect();
    let targets = match &signature.returns {
        Type::Tuple(parts) => joined((0..parts.len()).map(|index| format!("grader_result.{}", field(index)))),
        _ => "grader_result".into(),
    };
    let tokens = code::tokens(source, Language::Go);
    let has_main = tokens.windows(2).any(|pair| pair[0].text == "func" && pair[1].text == "main");
    let main = if has_main { "" } else { "func main() {}\n" };
    let (io, name, args) = (include_str!("wrappers/io.go"), &signature.name, joined(names));
    let (result_type, put) = (type_name(&signature.returns), write(&signature.returns, "grader_result"));
    format!(
        "{io}
func init() {{
{reads}\tvar grader_result {result_type}
\t{targets} = {name}({args})
\tgrader_open()
\t{put}
\tgrader_close()
}}
{main}"
    )
}
