//! Functions in Rust. The source stays the crate's root, and includes the wrapper at its end.

use crate::language::call::{Calls, Literals, WRAPPER, joined, parameters};
use crate::language::{Language, code};
use crate::value::{Signature, Type};

const RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield";

pub static CALLS: Calls = Calls {
    literals: Literals { none: "None", has_tuples: true, ..Literals::JSON },
    ..Calls::new(&[RESERVED], declaration, starter)
};

/// What a learner's `main` is called while ours takes its place. It is as long, so columns stay.
pub const RENAMED_MAIN: &str = "m4_n";

fn tuple(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    if let [only] = &parts[..] { format!("({only},)") } else { format!("({})", joined(parts)) }
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int => "i64".into(),
        Type::Float => "f64".into(),
        Type::Bool => "bool".into(),
        Type::String => "String".into(),
        Type::List(item) => format!("Vec<{}>", type_name(item)),
        Type::Optional(inner) => format!("Option<{}>", type_name(inner)),
        Type::Tuple(parts) => tuple(parts.iter().map(type_name)),
    }
}

pub fn declaration(signature: &Signature) -> String {
    let params = parameters(Language::RUST, signature, |name, ty| format!("{name}: {}", type_name(ty)));
    format!("fn {}({params}) -> {}", signature.name, type_name(&signature.returns))
}

pub fn starter(signature: &Signature) -> String {
    fn blank(ty: &Type) -> String {
        match ty {
            Type::Int => "0".into(),
            Type::Float => "0.0".into(),
            Type::Bool => "false".into(),
            Type::String => "String::new()".into(),
            Type::List(_) => "Vec::new()".into(),
            Type::Optional(_) => "None".into(),
            Type::Tuple(parts) => tuple(parts.iter().map(blank)),
        }
    }
    let (declaration, blank) = (declaration(signature), blank(&signature.returns));
    format!("{declaration} {{\n    // Replace the next line with your code.\n    {blank}\n}}\n")
}

fn read(ty: &Type) -> String {
    match ty {
        Type::List(item) => format!("grader_in.list(|grader_in| {})", read(item)),
        Type::Optional(inner) => format!("grader_in.optional(|grader_in| {})", read(inner)),
        Type::Tuple(parts) => tuple(parts.iter().map(read)),
        scalar => format!("grader_in.{scalar}()"),
    }
}

fn write(ty: &Type, value: &str) -> String {
    let each = |method: &str, inner: &Type| {
        let (inner_type, put) = (type_name(inner), write(inner, "grader_item"));
        format!("grader_out.{method}({value}, |grader_out, grader_item: {inner_type}| {{ {put} }});")
    };
    match ty {
        Type::List(item) => each("list", item),
        Type::Optional(inner) => each("optional", inner),
        Type::Tuple(parts) => {
            let puts = parts.iter().enumerate().map(|(index, part)| write(part, &format!("{value}.{index}")));
            format!("grader_out.head(b'l', {});{}", parts.len(), puts.collect::<String>())
        }
        scalar => format!("grader_out.{scalar}({value});"),
    }
}

/// The source as it is compiled, and the wrapper that it includes.
pub fn wrap(signature: &Signature, source: &str) -> (String, String) {
    let tokens = code::tokens(source, Language::RUST);
    // A `main` inside braces is another module's, unless a macro puts it at the top.
    let has_macros = tokens.iter().any(|token| token.text == "macro_rules");
    let is_main =
        |pair: &[code::Token]| (has_macros || pair[0].depth == 0) && pair[0].text == "fn" && pair[1].text == "main";
    let has_main = tokens.windows(2).any(is_main);
    let mut text = source.to_owned();
    for pair in tokens.windows(2).filter(|pair| has_main && pair[0].text == "main" && pair[1].text == "(") {
        text.replace_range(pair[0].offset..pair[0].offset + RENAMED_MAIN.len(), RENAMED_MAIN);
    }
    text += &format!("\n::std::include!(\"{WRAPPER}.rs\");\n");

    let args = tuple(signature.params.iter().map(|param| read(&param.ty)));
    let passed = joined((0..signature.params.len()).map(|index| format!("grader_args.{index}")));
    let (io, name) = (include_str!("io.rs"), &signature.name);
    let (result_type, put) = (type_name(&signature.returns), write(&signature.returns, "grader_result"));
    // In a module of its own, none of the source's types, traits or imports are in scope. The glob
    // finds the source's `main`, so that it counts as used, unless a `cfg` has removed it.
    let wrapper = format!(
        "#[allow(warnings)]
mod {WRAPPER} {{
{io}
fn {RENAMED_MAIN}() {{}}
pub(super) fn run() {{
    let _ = (use_all, {RENAMED_MAIN});
    {{ use super::*; let _ = ({RENAMED_MAIN}, main); }}
    let grader_args = {{ let mut grader_in = Input::open(); {args} }};
    let grader_result: {result_type} = super::{name}({passed});
    let mut grader_out = Output::open();
    {put}
}}
}}
fn main() {{ {WRAPPER}::run() }}
"
    );
    (text, wrapper)
}
