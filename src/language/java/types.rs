//! The Java types that can hold a value: the one in the starter, and others that a learner may declare.

use std::fmt;

use crate::language::call::joined;
use crate::value::{Change, Param, Type};

const MAX_DEPTH: usize = 20;
const LISTS: [&str; 4] = ["ArrayList", "List", "LinkedList", "Collection"];
const SETS: [&str; 6] = ["LinkedHashSet", "Set", "HashSet", "TreeSet", "SortedSet", "Collection"];
const MAPS: [&str; 5] = ["LinkedHashMap", "Map", "HashMap", "TreeMap", "SortedMap"];

#[derive(Clone, Debug, PartialEq)]
pub enum JavaType {
    /// By its simple name, with its type arguments.
    Named(String, Vec<JavaType>),
    Array(Box<JavaType>),
}

impl JavaType {
    fn named(name: &str, args: impl IntoIterator<Item = Self>) -> Self {
        Self::Named(name.to_owned(), args.into_iter().collect())
    }

    /// Lists and tuples are arrays, except among generics.
    pub fn usual(ty: &Type) -> Self {
        Self::of(ty, false)
    }

    pub fn of_param(param: &Param) -> Self {
        Self::of(&param.ty, param.change == Change::Whole)
    }

    fn of(ty: &Type, is_generic: bool) -> Self {
        let scalar = |plain, boxed| Self::named(if is_generic { boxed } else { plain }, []);
        let item = match ty {
            Type::Int => return scalar("long", "Long"),
            Type::Int32 => return scalar("int", "Integer"),
            Type::Float => return scalar("double", "Double"),
            Type::Bool => return scalar("boolean", "Boolean"),
            Type::String => return Self::named("String", []),
            Type::BigInt => return Self::named("BigInteger", []),
            Type::Optional(inner) => return Self::of(inner, is_generic || inner.parts().is_empty()),
            Type::Set(item) => return Self::named("Set", [Self::of(item, true)]),
            Type::Map(key, value) => return Self::named("Map", [key, value].map(|part| Self::of(part, true))),
            Type::List(item) => Some(item.as_ref()),
            Type::Tuple(parts) => parts.first().filter(|first| parts.iter().all(|part| part == *first)),
        };
        // Java cannot make an array of a generic type.
        let is_list = is_generic || item.is_some_and(|item| Self::usual(item).has_arguments());
        let item = item.map_or(Self::named("Object", []), |item| Self::of(item, is_list));
        if is_list { Self::named("List", [item]) } else { Self::Array(item.into()) }
    }

    fn has_arguments(&self) -> bool {
        match self {
            Self::Named(_, args) => !args.is_empty(),
            Self::Array(item) => item.has_arguments(),
        }
    }

    /// From the words and signs of one parameter, its name among them.
    pub fn of_declared(mut words: &[&str]) -> Option<Self> {
        while let ["final", rest @ ..] | ["@", _, rest @ ..] = words {
            words = rest;
        }
        let mut ty = Self::parse(&mut words, 0)?;
        // As in `long... values` and `long values[]`.
        let dimensions = words.iter().filter(|word| **word == "[").count() + usize::from(words.contains(&"."));
        for _ in 0..dimensions {
            ty = Self::Array(ty.into());
        }
        Some(ty)
    }

    fn parse(words: &mut &[&str], depth: usize) -> Option<Self> {
        while let ["?", "extends", rest @ ..] | [_, ".", rest @ ..] = *words
            && rest.first() != Some(&".")
        {
            *words = rest;
        }
        let name = *words.split_off_first().filter(|_| depth < MAX_DEPTH)?;
        let mut args = Vec::new();
        if words.first() == Some(&"<") {
            while *words.split_off_first()? != ">" {
                args.push(Self::parse(words, depth + 1)?);
            }
        }
        let mut ty = Self::named(name, args);
        while let ["[", "]", rest @ ..] = *words {
            (ty, *words) = (Self::Array(ty.into()), rest);
        }
        Some(ty)
    }

    fn erased(&self) -> Self {
        match self {
            Self::Array(item) => Self::Array(item.erased().into()),
            Self::Named(name, _) => Self::named(name, []),
        }
    }
}

impl fmt::Display for JavaType {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(item) => write!(out, "{item}[]"),
            Self::Named(name, args) if args.is_empty() => out.write_str(name),
            Self::Named(name, args) => write!(out, "{name}<{}>", joined(args.iter().map(Self::to_string))),
        }
    }
}

/// Of every class that `Reader` may name. Even `java.util` could be a class of the learner's.
pub fn imports() -> String {
    let classes = LISTS.iter().chain(&SETS).chain(&MAPS).map(|class| format!("import java.util.{class};\n"));
    classes.collect::<String>() + "import java.lang.SuppressWarnings;\n"
}

/// Writes the Java that reads one argument. Lambdas would be shorter, but the first costs more time than a small test.
pub struct Reader<'a> {
    /// Whether an `int` has room for the argument's integers.
    pub narrow: bool,
    pub methods: &'a mut Vec<String>,
}

impl Reader<'_> {
    /// An expression of this Java type. None where that cannot hold every value.
    pub fn read(&mut self, ty: &Type, java: &JavaType) -> Option<String> {
        let (name, args) = match java {
            JavaType::Named(name, _) if name == "Object" => return self.read(ty, &JavaType::usual(ty)),
            JavaType::Named(name, args) => (name.as_str(), args.as_slice()),
            JavaType::Array(item) => ("[]", std::slice::from_ref(item.as_ref())),
        };
        let made = |classes: &[&str]| {
            let is_concrete = ["Hash", "Tree", "Linked", "Array"].iter().any(|start| name.starts_with(start));
            let class = if is_concrete { name.into() } else { name.replace("Sorted", "Tree") };
            let class = if is_concrete || class != name { class.as_str() } else { classes[0] };
            classes.contains(&name).then(|| format!("new {class}<>()"))
        };
        let filled = |made: String, statements: String| format!("{java} items = {made}; {statements} return items;");
        let each = |statement: String| format!("for (long left = readInt(); left > 0; left--) {statement};");
        let body = match (ty, name, args) {
            (Type::Int | Type::Int32, "long" | "Long", []) => return Some("readInt()".into()),
            (Type::Int32, "int" | "Integer", []) => return Some("(int) readInt()".into()),
            (Type::Int, "int" | "Integer", []) if self.narrow => return Some("(int) readInt()".into()),
            (Type::BigInt, "BigInteger", []) => return Some("new BigInteger(readString())".into()),
            (Type::Float, "double" | "Double", []) => return Some("readFloat()".into()),
            (Type::Bool, "boolean" | "Boolean", []) => return Some("readBool()".into()),
            (Type::String, "String", []) => return Some("readString()".into()),
            (Type::Optional(inner), ..) if !name.starts_with(char::is_lowercase) => {
                format!("if (readBool()) return {}; return null;", self.read(inner, java)?)
            }
            (Type::List(item), "[]", [java_item]) => {
                let made = format!("new {}", java.erased().to_string().replacen("[]", "[(int) readInt()]", 1));
                let item = self.read(item, java_item)?;
                filled(made, format!("for (int at = 0; at < items.length; at++) items[at] = {item};"))
            }
            (Type::List(item) | Type::Set(item), _, [java_item]) => {
                let made = made(if matches!(ty, Type::Set(_)) { &SETS } else { &LISTS })?;
                filled(made, each(format!("items.add({})", self.read(item, java_item)?)))
            }
            (Type::Map(key, value), _, [java_key, java_value]) => {
                let (key, value) = (self.read(key, java_key)?, self.read(value, java_value)?);
                filled(made(&MAPS)?, each(format!("items.put({key}, {value})")))
            }
            (Type::Tuple(parts), _, [java_item]) => {
                let parts: Vec<_> = parts.iter().map(|part| self.read(part, java_item)).collect::<Option<_>>()?;
                match name {
                    "[]" => format!("return new {} {{{}}};", java.erased(), joined(parts)),
                    _ => filled(made(&LISTS)?, parts.iter().map(|part| format!("items.add({part}); ")).collect()),
                }
            }
            _ => return None,
        };
        let call = format!("read{}()", self.methods.len());
        self.methods.push(format!("    static {java} {call} throws IOException {{ {body} }}\n"));
        Some(call)
    }
}
