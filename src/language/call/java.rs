//! Functions in Java. Lists and tuples are arrays, and an absent optional is null.

use super::{joined, parameters};
use crate::language::Language;
use crate::language::java::outline::{Method, Outline};
use crate::value::{Signature, Type};

pub const WRAPPER_CLASS: &str = "GraderCall";

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int => "long".into(),
        Type::Float => "double".into(),
        Type::Bool => "boolean".into(),
        Type::String => "String".into(),
        Type::List(item) => format!("{}[]", type_name(item)),
        Type::Tuple(parts) => match parts.first() {
            Some(first) if parts.iter().all(|part| part == first) => format!("{}[]", type_name(first)),
            _ => "Object[]".into(),
        },
        Type::Optional(inner) => match **inner {
            Type::Int => "Long".into(),
            Type::Float => "Double".into(),
            Type::Bool => "Boolean".into(),
            _ => type_name(inner),
        },
    }
}

pub fn declaration(signature: &Signature) -> String {
    let params = parameters(Language::Java, signature, |name, ty| format!("{} {name}", type_name(ty)));
    format!("static {} {}({params})", type_name(&signature.returns), signature.name)
}

pub fn starter(signature: &Signature) -> String {
    fn blank(ty: &Type) -> String {
        match ty {
            Type::Int => "0L".into(),
            Type::Float => "0.0".into(),
            Type::Bool => "false".into(),
            Type::String => "\"\"".into(),
            Type::Optional(_) => "null".into(),
            Type::List(_) => format!("new {} {{}}", type_name(ty)),
            Type::Tuple(parts) => format!("new {} {{{}}}", type_name(ty), joined(parts.iter().map(blank))),
        }
    }
    let (declaration, blank) = (declaration(signature), blank(&signature.returns));
    format!(
        "class Solution {{\n    {declaration} {{\n        // Replace the next line with your code.\n        return {blank};\n    }}\n}}\n"
    )
}

/// An expression that reads a value, with the methods that it needs added to `methods`.
/// Lambdas would be shorter, but the first one costs more time than a small test.
fn read(ty: &Type, methods: &mut Vec<String>) -> String {
    let name = type_name(ty);
    let body = match ty {
        Type::Int => return "GraderIo.readInt()".into(),
        Type::Float => return "GraderIo.readFloat()".into(),
        Type::Bool => return "GraderIo.readBool()".into(),
        Type::String => return "GraderIo.readString()".into(),
        Type::Tuple(parts) => {
            return format!("new {name} {{{}}}", joined(parts.iter().map(|part| read(part, methods))));
        }
        Type::Optional(inner) => format!("if (GraderIo.readBool()) return {}; return null;", read(inner, methods)),
        Type::List(item) => format!(
            "{name} items = new {}; for (int at = 0; at < items.length; at++) items[at] = {}; return items;",
            name.replacen("[]", "[(int) GraderIo.readInt()]", 1),
            read(item, methods)
        ),
    };
    let call = format!("read{}()", methods.len());
    methods.push(format!("    static {name} {call} throws Exception {{ {body} }}\n"));
    call
}

/// The source as it is compiled, and the wrapper, which joins its package.
pub fn wrap(signature: &Signature, source: &str, outline: &Outline) -> (String, String) {
    let mut text = source.to_owned();
    let mut target = "Solution".to_owned();
    for (index, Method { owner, is_static, private, .. }) in outline.methods_named(&signature.name).enumerate() {
        if let Some(word) = private {
            text.replace_range(word.offset..word.offset + word.text.len(), &" ".repeat(word.text.len()));
        }
        if index == 0 {
            target = if *is_static { owner.join(".") } else { format!("new {}()", owner.join(".")) };
        }
    }
    let mut methods = Vec::new();
    let names: Vec<_> = (0..signature.params.len()).map(|index| format!("argument{index}")).collect();
    let reads = signature.params.iter().zip(&names);
    let reads: String = reads
        .map(|(param, name)| format!("        {} {name} = {};\n", type_name(&param.ty), read(&param.ty, &mut methods)))
        .collect();
    let package = outline.package.as_ref().map(|package| format!("package {package};")).unwrap_or_default();
    let (io, methods, name, args) =
        (include_str!("wrappers/Io.java"), methods.concat(), &signature.name, joined(names));
    let wrapper = format!(
        "{package}
{io}
final class {WRAPPER_CLASS} {{
{methods}
    public static void main(String[] paths) throws Throwable {{
{reads}        GraderIo.send({target}.{name}({args}), paths[0]);
    }}
}}
"
    );
    (text, wrapper)
}
