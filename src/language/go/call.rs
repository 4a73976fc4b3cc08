//! Functions and structs in Go. A tuple is several results, or elsewhere a struct; an optional is a pointer.

use crate::blob::NamedBlob;
use crate::language::call::declared::{Declared, absent, capitalised, spellings};
use crate::language::call::{Calls, Objects, WRAPPER, each_function, joined, parameters};
use crate::language::code::Token;
use crate::language::{Language, Source, code};
use crate::value::{Change, Interface, Signature, Type};

const RESERVED: &str = "break case chan const continue default defer else fallthrough for func go goto if import init \
    interface map package range return select struct switch type var";

pub static CALLS: Calls = Calls {
    is_error: |_| true,
    objects: Objects {
        construct: |object, class, args| format!("{object} := New{}({args})", capitalised(class)),
        method: capitalised,
        allows_keywords: true,
        ..Objects::PLAIN
    },
    ..Calls::new(&[RESERVED], declaration, starter)
};

/// A, B, ... Z, A1, B1, ...
fn field(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

/// The package that the wrapper imports, with only the parts that it needs: each import takes time to link.
pub fn io_files(interface: &Interface) -> Vec<NamedBlob> {
    let parts = [
        (true, "io", include_str!("io.go")),
        (interface.catches(), "catch", include_str!("catch.go")),
        (interface.mentions(|ty| *ty == Type::BigInt), "big", include_str!("big.go")),
    ];
    let needed = parts.into_iter().filter(|(is_needed, ..)| *is_needed);
    needed.map(|(_, name, text)| NamedBlob::new(format!("{WRAPPER}_{name}.go"), text)).collect()
}

fn type_name(ty: &Type) -> String {
    spell(ty, &|scalar| match scalar {
        Type::Int | Type::Float => format!("{scalar}64"),
        Type::Int32 => "int".into(),
        Type::BigInt => "*big.Int".into(),
        _ => scalar.to_string(),
    })
}

/// The same type, by names that a learner's package cannot redeclare.
fn own_type_name(ty: &Type) -> String {
    spell(ty, &|scalar| format!("{WRAPPER}.{}", exported(scalar)))
}

fn exported(scalar: &Type) -> String {
    capitalised(&scalar.to_string())
}

fn spell(ty: &Type, scalar_name: &impl Fn(&Type) -> String) -> String {
    match ty {
        Type::List(item) => format!("[]{}", spell(item, scalar_name)),
        Type::Set(item) => format!("map[{}]{}", spell(item, scalar_name), scalar_name(&Type::Bool)),
        Type::Map(key, value) => format!("map[{}]{}", spell(key, scalar_name), spell(value, scalar_name)),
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
        Some(Type::Tuple(parts)) => parts,
        single => single.as_slice(),
    }
}

fn is_pointer(change: Change, ty: &Type) -> bool {
    change == Change::Whole && !matches!(ty, Type::Set(_) | Type::Map(..))
}

fn declaration(interface: &Interface, place: usize) -> String {
    let (function, class) = (&interface.functions[place], &interface.functions[0].name);
    let params = parameters(Language::GO, function, |name, param| {
        format!("{name} {}{}", if is_pointer(param.change, &param.ty) { "*" } else { "" }, type_name(&param.ty))
    });
    let returns = match results(function) {
        [] => String::new(),
        [single] => format!(" {}", type_name(single)),
        several => format!(" ({})", joined(several.iter().map(type_name))),
    };
    if interface.is_constructor(place) {
        return format!("func New{}({params}) *{class}", capitalised(class));
    } else if !interface.is_class() {
        return format!("func {}({params}){returns}", function.name);
    }
    let mut receiver = class[..1].to_lowercase();
    while function.params.iter().any(|param| param.name == receiver) {
        receiver += "_";
    }
    format!("func ({receiver} *{class}) {}({params}){returns}", capitalised(&function.name))
}

fn starter(interface: &Interface) -> String {
    let class = &interface.functions[0].name;
    let functions = each_function(interface, |place, function| {
        let blanks = joined(results(function).iter().map(|ty| match ty {
            Type::Int | Type::Int32 | Type::Float => "0".into(),
            Type::BigInt => "big.NewInt(0)".into(),
            Type::Bool => "false".into(),
            Type::String => "\"\"".into(),
            Type::List(_) | Type::Set(_) | Type::Map(..) | Type::Optional(_) => "nil".into(),
            Type::Tuple(_) => format!("{}{{}}", type_name(ty)),
        }));
        let blanks = if interface.is_constructor(place) { format!("&{class}{{}}") } else { blanks };
        let body = match blanks.is_empty() {
            true => "// Write your code here.".to_owned(),
            false => format!("// Replace the next line with your code.\n\treturn {blanks}"),
        };
        let refusal =
            if function.may_raise { "// To refuse a call, panic or add a last result of type error.\n" } else { "" };
        format!("{refusal}{} {{\n\t{body}\n}}\n", declaration(interface, place))
    });
    let imports = if interface.mentions(|ty| *ty == Type::BigInt) { "import \"math/big\"\n\n" } else { "" };
    let fields = interface.is_class().then(|| format!("type {class} struct {{\n\t// Add your fields here.\n}}\n\n"));
    format!("package main\n\n{imports}{}{functions}", fields.unwrap_or_default())
}

/// Statements that fill `place`, which starts empty. `depth` keeps their variables apart.
fn read(ty: &Type, place: &str, depth: usize) -> String {
    match ty {
        Type::List(item) => format!(
            "{WRAPPER}.ReadLength(&{place}); for grader_at{depth} := range {place} {{ {} }};",
            read(item, &format!("{place}[grader_at{depth}]"), depth + 1)
        ),
        Type::Set(key) | Type::Map(key, _) => {
            let (key_name, value_name) = (format!("grader_key{depth}"), format!("grader_value{depth}"));
            let value = match ty {
                Type::Map(_, value) => {
                    format!("var {value_name} {}; {}", own_type_name(value), read(value, &value_name, depth + 1))
                }
                _ => format!("{value_name} := {WRAPPER}.True;"),
            };
            format!(
                "for range {WRAPPER}.ReadSize(&{place}) {{ var {key_name} {}; {} {value} {place}[{key_name}] = {value_name} }};",
                own_type_name(key),
                read(key, &key_name, depth + 1)
            )
        }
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
        Type::Set(item) => {
            format!("for _, grader_item := range {WRAPPER}.PutMembers({value}) {{ {} }};", write(item, "grader_item"))
        }
        Type::Map(key, item) => format!(
            "{WRAPPER}.PutSize({value}); for grader_key, grader_item := range {value} {{ {} {} }};",
            write(key, "grader_key"),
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

/// The names that the function at this place may have, the starter's first.
fn names(interface: &Interface, place: usize) -> Vec<String> {
    let name = capitalised(&interface.functions[place].name);
    match interface.is_class() {
        true if interface.is_constructor(place) => vec![format!("New{name}"), format!("new{name}")],
        true => [name].into_iter().chain(spellings(interface, place)).collect(),
        false => spellings(interface, place),
    }
}

fn find<'a>(tokens: &[Token<'a>], interface: &Interface, place: usize) -> Option<Declared<'a>> {
    let is_method = interface.is_class() && !interface.is_constructor(place);
    let is_declared = |at: usize| match is_method {
        true => at >= 2 && tokens[at - 1].text == ")" && tokens[at - 2].text == interface.functions[0].name,
        false => at >= 1 && tokens[at - 1].text == "func",
    };
    names(interface, place).iter().find_map(|name| {
        let at = (0..tokens.len()).find(|&at| tokens[at].text == name && tokens[at].depth == 0 && is_declared(at))?;
        Declared::read(&tokens[at..])
    })
}

/// The statements that read one step's arguments, call its function and reply.
fn step(tokens: &[Token], interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let declared = find(tokens, interface, place);
    let mut text = String::new();
    let mut args = Vec::new();
    for (index, param) in function.params.iter().enumerate() {
        let name = format!("grader_{index}");
        text += &format!("\tvar {name} {}\n\t{}\n", own_type_name(&param.ty), read(&param.ty, &name, 0));
        // In `a, b *int64` the type comes last.
        let typed = declared.as_ref().and_then(|it| it.params.iter().skip(index).find(|words| words.len() > 1));
        let by_pointer = match typed {
            Some(words) if param.ty.is_collection() => words[1] == "*",
            _ => is_pointer(param.change, &param.ty),
        };
        args.push(if by_pointer { format!("&{name}") } else { name });
    }
    let mut targets = match &function.returns {
        Some(Type::Tuple(parts)) => (0..parts.len()).map(|index| format!("grader_result.{}", field(index))).collect(),
        Some(_) => vec!["grader_result".to_owned()],
        None => Vec::from_iter(interface.is_constructor(place).then(|| "grader_object".to_owned())),
    };
    if let Some(ty) = &function.returns {
        text += &format!("\tvar grader_result {}\n", own_type_name(ty));
    }
    text += &format!("\tvar grader_error {WRAPPER}.Error\n\t");
    if declared.as_ref().is_some_and(|it| matches!(it.result[..], [.., "error"] | [.., "error", ")"])) {
        targets.push("grader_error".to_owned());
    }
    if !targets.is_empty() {
        text += &format!("{} {}= ", joined(targets), if interface.is_constructor(place) { ":" } else { "" });
    }
    let receiver = if interface.is_class() && !interface.is_constructor(place) { "grader_object." } else { "" };
    let name = declared.map_or_else(|| names(interface, place).swap_remove(0), |declared| declared.name.to_owned());
    text += &format!("{receiver}{name}({})\n\tif {WRAPPER}.Failed(grader_error) {{ return }}\n\t", joined(args));
    text += &function.returns.as_ref().map_or(format!("{WRAPPER}.Put('v', 0);"), |ty| write(ty, "grader_result"));
    text.extend(function.watched().map(|(index, param)| write(&param.ty, &format!("grader_{index}"))));
    text + "\n"
}

/// It works in the package's last `init` and exits there, so a learner's `main` never starts.
pub fn wrapper(interface: &Interface, source: &Source) -> String {
    let tokens = code::tokens(&source.tree.entry.text, Language::GO);
    let absent = absent(source, interface);
    let cases = interface.named().map(|(place, _)| match absent[place] {
        true => format!("case {place}:\n\t{WRAPPER}.Put('m', 0)\n"),
        false => format!("case {place}:\n{}", step(&tokens, interface, place)),
    });
    let mut steps = format!("func() {{\nswitch {WRAPPER}.Place {{\n{}}}\n}}", cases.collect::<String>());
    if interface.is_class() {
        steps = format!("func() {{\n{}\t{WRAPPER}.Keep({steps})\n}}", step(&tokens, interface, 0));
    }
    let declares_main = |text: &str| {
        code::tokens(text, Language::GO).windows(2).any(|pair| pair[0].text == "func" && pair[1].text == "main")
    };
    let companions = source.tree.files.iter().filter(|file| is_compiled(&file.name));
    let has_main = declares_main(&source.tree.entry.text)
        || companions.filter_map(|file| file.content.text().ok()).any(|text| declares_main(&text));
    let main = if has_main { "" } else { "func main() {}\n" };
    // A learner's package may redeclare `true`.
    let [is_class, marks] = [interface.is_class(), interface.marks_output()].map(u8::from);
    format!(
        "package main\n\nimport \"{WRAPPER}\"\n\nfunc init() {{\n{WRAPPER}.Run({is_class} == 1, {marks} == 1, {steps})\n}}\n{main}"
    )
}

/// Whether a file beside the source is part of its package.
pub fn is_compiled(name: &str) -> bool {
    name.ends_with(".go") && !name.ends_with("_test.go") && !name.contains('/')
}
