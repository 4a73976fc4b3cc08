//! Functions and structs in Rust. The source stays the crate's root, and includes the wrapper at its end.

use crate::language::call::declared::{Declared, absent, spellings};
use crate::language::call::{Calls, Literals, Objects, WRAPPER, each_function, indented, joined, parameters};
use crate::language::code::Token;
use crate::language::{Language, Source, code};
use crate::value::{Change, Interface, Type};

const RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield";

pub static CALLS: Calls = Calls {
    literals: Literals { none: "None", has_tuples: true, ..Literals::JSON },
    objects: Objects {
        construct: |object, class, args| format!("let mut {object} = {class}::new({args})"),
        ..Objects::PLAIN
    },
    ..Calls::new(&[RESERVED], declaration, starter)
};

/// What a learner's `main` is called while ours takes its place. It is as long, so columns stay.
pub const RENAMED_MAIN: &str = "m4_n";

fn tuple(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    if let [only] = &parts[..] { format!("({only},)") } else { format!("({})", joined(parts)) }
}

fn type_name(ty: &Type) -> String {
    let parts = joined(ty.parts().into_iter().map(type_name));
    match ty {
        Type::Int => "i64".into(),
        Type::Int32 => "i32".into(),
        Type::Float => "f64".into(),
        Type::Bool => "bool".into(),
        Type::String | Type::BigInt => "String".into(),
        Type::List(_) => format!("Vec<{parts}>"),
        Type::Set(_) => format!("HashSet<{parts}>"),
        Type::Map(..) => format!("HashMap<{parts}>"),
        Type::Optional(_) => format!("Option<{parts}>"),
        Type::Tuple(parts) => tuple(parts.iter().map(type_name)),
    }
}

fn declaration(interface: &Interface, place: usize) -> String {
    match interface.is_constructor(place) {
        true => format!("impl {} {{ {} {{ ... }} }}", interface.functions[place].name, definition(interface, place)),
        false => definition(interface, place),
    }
}

fn definition(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let params = parameters(Language::RUST, function, |name, param| {
        format!("{name}: {}{}", if param.change == Change::None { "" } else { "&mut " }, type_name(&param.ty))
    });
    if interface.is_constructor(place) {
        return format!("fn new({params}) -> Self");
    }
    let params = [if interface.is_class() { "&mut self".into() } else { String::new() }, params];
    let returns = function.returns.as_ref().map(|ty| format!(" -> {}", type_name(ty))).unwrap_or_default();
    format!("fn {}({}){returns}", function.name, joined(params.into_iter().filter(|it| !it.is_empty())))
}

fn blank(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Int32 => "0".into(),
        Type::BigInt => "String::from(\"0\")".into(),
        Type::Float => "0.0".into(),
        Type::Bool => "false".into(),
        Type::String => "String::new()".into(),
        Type::List(_) => "Vec::new()".into(),
        Type::Set(_) => "HashSet::new()".into(),
        Type::Map(..) => "HashMap::new()".into(),
        Type::Optional(_) => "None".into(),
        Type::Tuple(parts) => tuple(parts.iter().map(blank)),
    }
}

fn starter(interface: &Interface) -> String {
    let functions = each_function(interface, |place, function| {
        let result = interface.is_constructor(place).then(|| "Self {}".into()).or(function.returns.as_ref().map(blank));
        let body = match result {
            Some(result) => format!("// Replace the next line with your code.\n    {result}"),
            None => "// Write your code here.".to_owned(),
        };
        let refusal = if function.may_raise { "// To refuse a call, panic or return a Result.\n" } else { "" };
        format!("{refusal}{} {{\n    {body}\n}}\n", definition(interface, place))
    });
    let openings = [
        (interface.mentions(|ty| *ty == Type::BigInt), "// A big integer is a string of decimal digits.\n"),
        (interface.mentions(|ty| matches!(ty, Type::Map(..))), "use std::collections::HashMap;\n"),
        (interface.mentions(|ty| matches!(ty, Type::Set(_))), "use std::collections::HashSet;\n"),
    ];
    let mut text: String = openings.iter().filter(|(applies, _)| *applies).map(|(_, line)| *line).collect();
    text += if text.is_empty() { "" } else { "\n" };
    if !interface.is_class() {
        return text + &functions;
    }
    let (class, methods) = (&interface.functions[0].name, indented(&functions, "    "));
    format!("{text}struct {class} {{\n    // Add your fields here.\n}}\n\nimpl {class} {{\n{methods}}}\n")
}

/// A set or a map takes the type that the function wants, hashed or ordered.
fn read(ty: &Type) -> String {
    match ty {
        Type::List(item) => format!("grader_in.list(|grader_in| {})", read(item)),
        Type::Set(item) => format!("grader_in.collect(|grader_in| {})", read(item)),
        Type::Map(key, value) => format!("grader_in.collect(|grader_in| ({}, {}))", read(key), read(value)),
        Type::Optional(inner) => format!("grader_in.optional(|grader_in| {})", read(inner)),
        Type::Tuple(parts) => tuple(parts.iter().map(read)),
        scalar => format!("grader_in.{scalar}()"),
    }
}

fn write(ty: &Type, value: &str) -> String {
    let names: Vec<_> = (0..ty.parts().len()).map(|index| format!("{value}_{index}")).collect();
    let puts: String = ty.parts().into_iter().zip(&names).map(|(part, name)| write(part, name)).collect();
    let each = |method: &str| format!("grader_out.{method}({value}, |grader_out, {}| {{ {puts} }});", names.join(", "));
    match ty {
        Type::List(_) => each("list"),
        Type::Set(_) => each("set"),
        Type::Map(..) => each("map"),
        Type::Optional(_) => each("optional"),
        Type::Tuple(parts) => format!("let {} = {value}; grader_out.head(b'l', {}); {puts}", tuple(names), parts.len()),
        scalar => format!("grader_out.{scalar}({value});"),
    }
}

/// A function at the top of the source, or a method in an `impl` of the class.
fn find<'a>(tokens: &[Token<'a>], interface: &Interface, place: usize) -> Option<Declared<'a>> {
    let names = if interface.is_constructor(place) { vec!["new".to_owned()] } else { spellings(interface, place) };
    let (mut is_in_class, mut last_name) = (false, "");
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "{" if token.depth == 0 => is_in_class = last_name == interface.functions[0].name,
            "fn" if if interface.is_class() { is_in_class && token.depth == 1 } else { token.depth == 0 } => {
                found.extend(Declared::read(&tokens[index + 1..]));
            }
            text => last_name = text,
        }
    }
    let first = names.iter().find_map(|name| found.iter().position(|declared| declared.name == name))?;
    Some(found.swap_remove(first))
}

/// The statements that read one step's arguments, call its function and reply.
fn step(tokens: &[Token], interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let declared = find(tokens, interface, place);
    let declared_params = declared.iter().flat_map(|it| &it.params).filter(|param| !param.contains(&"self"));
    let mut declared_types = declared_params.map(|param| param.split(|word| *word == ":").nth(1).unwrap_or_default());
    let passed = joined(function.params.iter().enumerate().map(|(index, param)| match declared_types.next() {
        Some(["&", "mut", ..] | ["&", "'", _, "mut", ..]) => format!("&mut grader_{index}"),
        Some(["&", ..]) => format!("&grader_{index}"),
        None if param.change != Change::None => format!("&mut grader_{index}"),
        _ if function.watched().any(|(place, _)| place == index) => format!("Clone::clone(&grader_{index})"),
        _ => format!("grader_{index}"),
    }));
    let name = declared.as_ref().map_or(function.name.as_str(), |declared| declared.name);
    let mut call = match interface.is_class() {
        true if interface.is_constructor(place) => format!("super::{}::new({passed})", function.name),
        true => format!("grader_object.{name}({passed})"),
        false => format!("super::{name}({passed})"),
    };
    let result = declared.as_ref().map_or(&[][..], |declared| &declared.result);
    call = match result {
        ["-", ">", "&", ..] => format!("Ok({call}.to_owned())"),
        _ if result.contains(&"Result") => format!("{call}.map_err(drop)"),
        _ => format!("Ok({call})"),
    };
    let mut puts = match &function.returns {
        Some(ty) => write(ty, "grader_result"),
        None => "grader_out.head(b'v', 0);".to_owned(),
    };
    puts.extend(function.watched().map(|(index, param)| write(&param.ty, &format!("grader_{index}"))));
    // On the call's own line, a result of another type is blamed on the right function.
    let mut reply = format!("if let Some(grader_result) = grader_out.attempt(|| {call}) {{ {puts} ");
    if interface.is_constructor(place) {
        reply += "grader_objects.insert(grader_number, grader_result);";
    }
    reply += "}";
    if interface.is_class() && !interface.is_constructor(place) {
        reply = format!(
            "if let Some(grader_object) = grader_objects.get_mut(&grader_number) {{ {reply} }} else {{ grader_out.head(b'k', 0); }}"
        );
    }
    let variables = tuple((0..function.params.len()).map(|index| format!("mut grader_{index}")));
    let reads = tuple(function.params.iter().map(|param| read(&param.ty)));
    format!("let {variables} = {{ let mut grader_in = Input::open(); {reads} }}; {reply}")
}

/// The source as it is compiled, and the wrapper that it includes.
pub fn wrap(interface: &Interface, whole: &Source) -> (String, String) {
    let source = &whole.tree.entry.text;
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

    let arms = absent(whole, interface).into_iter().enumerate().map(|(place, is_absent)| {
        let statements = if is_absent { "grader_out.head(b'm', 0);".into() } else { step(&tokens, interface, place) };
        format!("            {place} => {{ {statements} }}\n")
    });
    let arms: String = arms.collect();
    let objects = if interface.is_class() { "let mut grader_objects = BTreeMap::new();" } else { "" };
    let (io, catches, marks) = (include_str!("io.rs"), interface.catches(), interface.marks_output());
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
    let mut grader_out = Output::open({catches});
    {objects}
    let grader_count = Input::open().int();
    for _ in 0..grader_count {{
        let (grader_place, grader_number) = Input::open().step({marks});
        match grader_place {{
{arms}            _ => {{}}
        }}
        grader_out.flush();
    }}
}}
}}
fn main() {{ {WRAPPER}::run() }}
"
    );
    (text, wrapper)
}
