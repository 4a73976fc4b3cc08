//! Functions in Go. A tuple is several results, or elsewhere a struct; an optional is a pointer.

use crate::language::call::{Calls, WRAPPER, joined, parameters};
use crate::language::{Language, Source, code};
use crate::value::{Signature, Type};

const RESERVED: &str = "break case chan const continue default defer else fallthrough for func go goto if import init \
    interface map package range return select struct switch type var";

pub static CALLS: Calls = Calls { is_error: |_| true, ..Calls::new(&[RESERVED], declaration, starter) };

/// A, B, ... Z, A1, B1, ...
fn field(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

/// The package that the wrapper imports.
pub const IO_SOURCE: &str = include_str!("io.go");

fn type_name(ty: &Type) -> String {
    spell(ty, &|scalar| match scalar {
        Type::Int | Type::Float => format!("{scalar}64"),
        _ => scalar.to_string(),
    })
}

/// The same type, by names that a learner's package cannot redeclare.
fn own_type_name(ty: &Type) -> String {
    spell(ty, &|scalar| format!("{WRAPPER}.{}", exported(scalar)))
}

fn exported(scalar: &Type) -> String {
    let name = scalar.to_string();
    name[..1].to_uppercase() + &name[1..]
}

fn spell(ty: &Type, scalar_name: &impl Fn(&Type) -> String) -> String {
    match ty {
        Type::List(item) => format!("[]{}", spell(item, scalar_name)),
        Type::Optional(inner) => format!("*{}", spell(inner, scalar_name)),
        Type::Tuple(parts) => {
            let fields =
                parts.iter().enumerate().map(|(at, part)| format!("{} {}", field(at), spell(part, scalar_name)));
            format!("struct{{ {} }}", fields.collect::<Vec<_>>().join("; "))
        }
        scalar => scalar_name(scalar),
    }
}

fn results(signature: &Signature) -> &[Type] {
    match &signature.returns {
        Type::Tuple(parts) => parts,
        single => std::slice::from_ref(single),
    }
}

pub fn declaration(signature: &Signature) -> String {
    let params = parameters(Language::GO, signature, |name, ty| format!("{name} {}", type_name(ty)));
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
            "{WRAPPER}.ReadLength(&{place}); for grader_at{depth} := range {place} {{ {} }};",
            read(item, &format!("{place}[grader_at{depth}]"), depth + 1)
        ),
        Type::Optional(inner) => format!(
            "if {WRAPPER}.ReadBool() {{ var grader_some{depth} {}; {} {place} = &grader_some{depth} }};",
            own_type_name(inner),
            read(inner, &format!("grader_some{depth}"), depth + 1)
        ),
        Type::Tuple(parts) => parts
            .iter()
            .enumerate()
            .map(|(index, part)| read(part, &format!("{place}.{}", field(index)), depth))
            .collect(),
        scalar => format!("{place} = {WRAPPER}.Read{}();", exported(scalar)),
    }
}

fn write(ty: &Type, value: &str) -> String {
    match ty {
        Type::List(item) => format!(
            "{WRAPPER}.PutLength({value}); for _, grader_item := range {value} {{ {} }};",
            write(item, "grader_item")
        ),
        Type::Optional(inner) => {
            format!(
                "if {WRAPPER}.IsNil({value}) {{ {WRAPPER}.Put('0', 0) }} else {{ {} }};",
                write(inner, &format!("(*{value})"))
            )
        }
        Type::Tuple(parts) => {
            let each = parts.iter().enumerate().map(|(index, part)| write(part, &format!("{value}.{}", field(index))));
            format!("{WRAPPER}.Put('l', {});{}", parts.len(), each.collect::<String>())
        }
        scalar => format!("{WRAPPER}.Put{}({value});", exported(scalar)),
    }
}

/// It works in the package's last `init` and exits there, so a learner's `main` never starts.
pub fn wrapper(signature: &Signature, source: &Source) -> String {
    let names: Vec<_> = (0..signature.params.len()).map(|index| format!("grader_{index}")).collect();
    let reads = signature.params.iter().zip(&names);
    let reads: String = reads
        .map(|(param, name)| format!("\tvar {name} {}\n\t{}\n", own_type_name(&param.ty), read(&param.ty, name, 0)))
        .collect();
    let targets = match &signature.returns {
        Type::Tuple(parts) => joined((0..parts.len()).map(|index| format!("grader_result.{}", field(index)))),
        _ => "grader_result".into(),
    };
    let declares_main = |text: &str| {
        code::tokens(text, Language::GO).windows(2).any(|pair| pair[0].text == "func" && pair[1].text == "main")
    };
    let companions = source.tree.files.iter().filter(|file| is_compiled(&file.name));
    let has_main = declares_main(&source.tree.entry.text)
        || companions.filter_map(|file| file.content.text().ok()).any(|text| declares_main(&text));
    let main = if has_main { "" } else { "func main() {}\n" };
    let (name, args) = (&signature.name, joined(names));
    let (result_type, put) = (own_type_name(&signature.returns), write(&signature.returns, "grader_result"));
    format!(
        "package main

import \"{WRAPPER}\"

func init() {{
{reads}\tvar grader_result {result_type}
\t{targets} = {name}({args})
\t{WRAPPER}.Open()
\t{put}
\t{WRAPPER}.Close()
}}
{main}"
    )
}

/// Whether a file beside the source is part of its package.
pub fn is_compiled(name: &str) -> bool {
    name.ends_with(".go") && !name.ends_with("_test.go") && !name.contains('/')
}
