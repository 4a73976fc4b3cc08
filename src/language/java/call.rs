//! Functions and classes in Java. `types` has the types that their parameters may be declared with.

use super::classes::{Classes, Method};
use super::types::{self, JavaType, Reader};
use crate::blob::NamedBlob;
use crate::language::call::declared::{Declared, absent, spellings};
use crate::language::call::{
    Calls, Objects, WRAPPER, changes_only_collections, each_function, indented, joined, parameters,
};
use crate::language::code::Token;
use crate::language::{Language, Source, code};
use crate::value::{Interface, Signature, Type};

const EXCEPTIONS: &str = "ArithmeticException ArrayIndexOutOfBoundsException AssertionError EmptyStackException Error \
    Exception FileNotFoundException IOException IllegalArgumentException IllegalStateException \
    IndexOutOfBoundsException NoSuchElementException NullPointerException NumberFormatException RuntimeException \
    UnsupportedOperationException";
const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";

pub static CALLS: Calls = Calls {
    find_declared: Some(|source, name| Classes::of(source).methods_named(name).next().map(|method| method.name)),
    appended_call: Some(IO),
    objects: Objects {
        construct: |object, class, args| format!("{class} {object} = new {class}({args})"),
        ..Objects::PLAIN
    },
    check: changes_only_collections,
    exceptions: Some(EXCEPTIONS),
    ..Calls::new(&[RESERVED], declaration, starter)
};

pub const MAIN_CLASS: &str = "grader_call_main";
/// The class in `Io.java`, which each line with a call names.
const IO: &str = "grader_call_io";
const IO_SOURCE: &str = include_str!("Io.java");

pub fn declaration(interface: &Interface, place: usize) -> String {
    match interface.is_constructor(place) {
        true => format!("class {} {{ {} {{ ... }} }}", interface.functions[place].name, definition(interface, place)),
        false => definition(interface, place),
    }
}

fn definition(interface: &Interface, place: usize) -> String {
    let function = &interface.functions[place];
    let params = parameters(Language::JAVA, function, |name, it| format!("{} {name}", JavaType::of_param(it)));
    let returns = function.returns.as_ref().map_or("void".into(), |ty| JavaType::usual(ty).to_string());
    match interface.is_class() {
        true if interface.is_constructor(place) => format!("public {}({params})", function.name),
        true => format!("public {returns} {}({params})", function.name),
        false => format!("static {returns} {}({params})", function.name),
    }
}

fn blank(ty: &Type) -> String {
    match (ty, JavaType::usual(ty)) {
        (Type::Int, _) => "0L".into(),
        (Type::Int32, _) => "0".into(),
        (Type::BigInt, _) => "BigInteger.ZERO".into(),
        (Type::Float, _) => "0.0".into(),
        (Type::Bool, _) => "false".into(),
        (Type::String, _) => "\"\"".into(),
        (Type::Optional(_), _) => "null".into(),
        (Type::Set(_), _) => "new HashSet<>()".into(),
        (Type::Map(..), _) => "new HashMap<>()".into(),
        (_, JavaType::Named(..)) => "new ArrayList<>()".into(),
        (Type::List(_), array) => format!("new {} {{}}", array),
        (Type::Tuple(parts), array) => format!("new {} {{{}}}", array, joined(parts.iter().map(blank))),
    }
}

fn starter(interface: &Interface) -> String {
    let functions = each_function(interface, |place, function| {
        let body = match &function.returns {
            Some(ty) => format!("// Replace the next line with your code.\n    return {};", blank(ty)),
            None => "// Write your code here.".to_owned(),
        };
        format!("{} {{\n    {body}\n}}\n", definition(interface, place))
    });
    let imports = [("BigInteger", "import java.math.BigInteger;\n"), ("<", "import java.util.*;\n")];
    let mut imports: String = imports.iter().filter(|(sign, _)| functions.contains(sign)).map(|it| it.1).collect();
    imports += if imports.is_empty() { "" } else { "\n" };
    let class = if interface.is_class() { &interface.functions[0].name } else { "Solution" };
    format!("{imports}class {class} {{\n{}}}\n", indented(&functions, "    "))
}

/// The Java types of a function's parameters: the usual ones, unless its only fitting declaration has others.
fn parameter_types(tokens: &[Token], function: &Signature, places: impl Iterator<Item = usize>) -> Vec<JavaType> {
    let usual: Vec<_> = function.params.iter().map(JavaType::of_param).collect();
    let fits = |types: &Vec<JavaType>| {
        let mut pairs = function.params.iter().zip(types);
        types.len() == usual.len()
            && pairs
                .all(|(it, java)| Reader { narrow: it.narrow, methods: &mut Vec::new() }.read(&it.ty, java).is_some())
    };
    let declared = places.filter_map(|at| Declared::read(&tokens[at..]));
    let types = declared.filter_map(|it| it.params.iter().map(|words| JavaType::of_declared(words)).collect());
    let fitting: Vec<_> = types.filter(fits).collect();
    fitting.first().filter(|_| !fitting.contains(&usual)).cloned().unwrap_or(usual)
}

/// The expression that calls a function, up to its arguments, and the declarations that it may mean.
fn callee<'a>(classes: &'a Classes, interface: &Interface, place: usize) -> (String, Vec<&'a Method<'a>>) {
    let class = &interface.functions[0].name;
    let named = |name: &String| -> Vec<_> {
        let is_owned = |it: &&Method| !interface.is_class() || it.owner.last().is_some_and(|owner| owner == class);
        let methods = classes.methods().filter(|method| method.name.text == name).filter(is_owned);
        let first = methods.clone().next();
        methods.filter(|method| first.is_some_and(|first| first.owner == method.owner)).collect()
    };
    let methods = spellings(interface, place).iter().map(named).find(|it| !it.is_empty()).unwrap_or_default();
    let name = methods.first().map_or(interface.functions[place].name.as_str(), |method| method.name.text);
    let callee = if interface.is_class() {
        let member = classes.methods().find(|method| method.owner.last().is_some_and(|owner| owner == class));
        let path = member.map_or(class.clone(), |method| method.owner.join("."));
        if interface.is_constructor(place) { format!("new {path}") } else { format!("(({path}) {IO}.target).{name}") }
    } else {
        match methods.first().map(|method| (method.owner.join("."), method.is_static)) {
            None => format!("Solution.{name}"),
            Some((class, _)) if class.is_empty() => name.to_owned(),
            Some((class, true)) => format!("{class}.{name}"),
            Some((class, false)) => format!("new {class}().{name}"),
        }
    };
    (callee, methods)
}

/// The source as it is compiled, and the wrapper's files, which join its package.
///
/// The calls have a file to themselves: the others import `String` or `Math`, which may be the name of the learner's class.
pub fn wrap(interface: &Interface, source: &Source, classes: &Classes) -> (String, Vec<NamedBlob>) {
    let mut text = source.tree.entry.text.clone();
    let tokens = code::tokens(&source.tree.entry.text, Language::JAVA);
    let (mut members, mut reads, mut calls, mut puts) = (Vec::new(), String::new(), String::new(), String::new());
    for (place, is_absent) in absent(source, interface).into_iter().enumerate() {
        let function = &interface.functions[place];
        let (callee, methods) = callee(classes, interface, place);
        for word in methods.first().into_iter().flat_map(|method| classes.privates_around(method)) {
            text.replace_range(word.offset..word.offset + word.text.len(), &" ".repeat(word.text.len()));
        }
        let is_declaration = |at: &usize| match interface.is_constructor(place) {
            true => tokens[*at].text == function.name && *at > 0 && tokens[at - 1].text != "new",
            false => methods.iter().any(|method| method.name.offset == tokens[*at].offset),
        };
        let types = parameter_types(&tokens, function, (0..tokens.len()).filter(is_declaration));
        let argument = |index: usize| format!("argument{place}_{index}");
        reads += &format!("            case {place}:");
        for (index, (param, java)) in function.params.iter().zip(&types).enumerate() {
            let read = Reader { narrow: param.narrow, methods: &mut members }.read(&param.ty, java);
            reads += &format!(" {} = {};", argument(index), read.expect("the usual type always fits"));
            members.push(format!("    static {} {};\n", java, argument(index)));
        }
        reads += " break;\n";
        let args = joined((0..types.len()).map(|index| format!("{MAIN_CLASS}.{}", argument(index))));
        let has_result = function.returns.is_some() || interface.is_constructor(place);
        if !is_absent {
            let target = if has_result { format!("{IO}.result = ") } else { String::new() };
            calls += &format!("        if ({IO}.place == {place}) {{ {target}{callee}({args}); }}\n");
        }
        let reply = match function.returns {
            _ if is_absent => "head('m', 0); return;",
            Some(_) => "put(result, 0);",
            None => "head('v', 0);",
        };
        let after: String = function.watched().map(|(index, _)| format!(" put({}, 0);", argument(index))).collect();
        puts += &format!("        if (place == {place}) {{ {reply}{} }}\n", if is_absent { "" } else { &after });
    }

    let package = classes.package.as_ref().map(|package| format!("package {package};\n")).unwrap_or_default();
    let file = |class: &str, content: &str| NamedBlob::new(format!("{class}.java"), format!("{package}{content}"));
    let mut files = vec![file(IO, IO_SOURCE)];
    let start = if classes.is_compact() && classes.ends_cleanly {
        text += &format!("\n void {WRAPPER}() throws java.lang.Throwable {{\n{calls}}}\n");
        format!("callInside(\"{}\")", classes.file_class)
    } else {
        let (import, thrown) = match calls.contains("Throwable") {
            true => ("", "java.lang.Throwable"),
            false => ("import java.lang.Throwable;", "Throwable"),
        };
        let class =
            format!("{import}\nclass {WRAPPER} {{\n    static void call() throws {thrown} {{\n{calls}    }}\n}}\n");
        files.push(file(WRAPPER, &class));
        format!("{WRAPPER}.call()")
    };
    let imports: String = IO_SOURCE.split_inclusive('\n').filter(|line| line.starts_with("import ")).collect();
    let imports = imports + &types::imports();
    let (members, is_class, catches, marks) =
        (members.concat(), interface.is_class(), interface.catches(), interface.marks_output());
    let main = format!(
        "{imports}
@SuppressWarnings({{\"unchecked\", \"rawtypes\"}})
class {MAIN_CLASS} extends {IO} {{
{members}
    void read() throws IOException {{
        switch (place) {{
{reads}        }}
    }}

    void call() throws Throwable {{ {start}; }}

    void reply() throws IOException {{
{puts}    }}

    public static void main(String[] paths) throws Throwable {{
        new {MAIN_CLASS}().run(paths[0], {is_class}, {catches}, {marks});
    }}
}}
"
    );
    files.push(file(MAIN_CLASS, &main));
    (text, files)
}
