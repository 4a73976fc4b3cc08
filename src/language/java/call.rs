//! Functions in Java. Lists and tuples are arrays, and an absent optional is null.

use super::classes::Classes;
use crate::blob::NamedBlob;
use crate::language::Language;
use crate::language::call::{Calls, WRAPPER, joined, parameters};
use crate::value::{Signature, Type};

const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";

pub static CALLS: Calls = Calls {
    find_declared: Some(|source, name| Classes::of(source).methods_named(name).next().map(|method| method.name)),
    appended_call: Some(SEND),
    ..Calls::new(&[RESERVED], declaration, starter)
};

pub const MAIN_CLASS: &str = "grader_call_main";
/// How the line with the call begins.
const SEND: &str = "grader_call_io.send(";
const IO_SOURCE: &str = include_str!("Io.java");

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
    let params = parameters(Language::JAVA, signature, |name, ty| format!("{} {name}", type_name(ty)));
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
        Type::Int => return "readInt()".into(),
        Type::Float => return "readFloat()".into(),
        Type::Bool => return "readBool()".into(),
        Type::String => return "readString()".into(),
        Type::Tuple(parts) => {
            return format!("new {name} {{{}}}", joined(parts.iter().map(|part| read(part, methods))));
        }
        Type::Optional(inner) => format!("if (readBool()) return {}; return null;", read(inner, methods)),
        Type::List(item) => format!(
            "{name} items = new {}; for (int at = 0; at < items.length; at++) items[at] = {}; return items;",
            name.replacen("[]", "[(int) readInt()]", 1),
            read(item, methods)
        ),
    };
    let call = format!("read{}()", methods.len());
    methods.push(format!("    static {name} {call} throws IOException {{ {body} }}\n"));
    call
}

/// The source as it is compiled, and the wrapper's files, which join its package.
///
/// The call has a file to itself: the others import `String` or `Math`, which may be the name of the learner's class.
pub fn wrap(signature: &Signature, source: &str, classes: &Classes) -> (String, Vec<NamedBlob>) {
    let mut text = source.to_owned();
    let mut target = "Solution.".to_owned();
    if let Some(method) = classes.methods_named(&signature.name).next() {
        for word in classes.privates_around(method) {
            text.replace_range(word.offset..word.offset + word.text.len(), &" ".repeat(word.text.len()));
        }
        target = match (method.owner.join("."), method.is_static) {
            (class, _) if class.is_empty() => class,
            (class, true) => format!("{class}."),
            (class, false) => format!("new {class}()."),
        };
    }
    let (mut members, mut reads) = (Vec::new(), String::new());
    for (index, param) in signature.params.iter().enumerate() {
        reads += &format!("        argument{index} = {};\n", read(&param.ty, &mut members));
        members.push(format!("    static {} argument{index};\n", type_name(&param.ty)));
    }
    let args = joined((0..signature.params.len()).map(|index| format!("{MAIN_CLASS}.argument{index}")));
    let call = format!("{SEND}{target}{}({args}), {MAIN_CLASS}.path);", signature.name);

    let package = classes.package.as_ref().map(|package| format!("package {package};\n")).unwrap_or_default();
    let file = |class: &str, content: &str| NamedBlob::new(format!("{class}.java"), format!("{package}{content}"));
    let mut files = vec![file("grader_call_io", IO_SOURCE)];
    let start = if classes.is_compact() && classes.ends_cleanly {
        text += &format!("\n void {WRAPPER}() throws java.lang.Throwable {{ {call} }}\n");
        format!("callInside(\"{}\")", classes.file_class)
    } else {
        let (import, thrown) = match target.contains("Throwable") {
            true => ("", "java.lang.Throwable"),
            false => ("import java.lang.Throwable;", "Throwable"),
        };
        let class = format!("{import}\nclass {WRAPPER} {{\n    static void call() throws {thrown} {{ {call} }}\n}}\n");
        files.push(file(WRAPPER, &class));
        format!("{WRAPPER}.call()")
    };
    let imports: String = IO_SOURCE.split_inclusive('\n').filter(|line| line.starts_with("import ")).collect();
    let members = members.concat();
    let main = format!(
        "{imports}
class {MAIN_CLASS} extends grader_call_io {{
    static String path;
{members}
    public static void main(String[] paths) throws Throwable {{
        path = paths[0];
{reads}        {start};
    }}
}}
"
    );
    files.push(file(MAIN_CLASS, &main));
    (text, files)
}
