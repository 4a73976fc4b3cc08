//! Types, and how `problem.yaml` spells them.

use std::fmt;
use std::str::FromStr;

const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Int32,
    BigInt,
    Float,
    Bool,
    String,
    List(Box<Type>),
    Tuple(Vec<Type>),
    Optional(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>, Box<Type>),
}

impl Type {
    /// The types directly inside it.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::List(inner) | Self::Optional(inner) | Self::Set(inner) => vec![inner],
            Self::Map(key, value) => vec![key, value],
            Self::Tuple(members) => members.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it, or any type inside it, passes the test.
    pub fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().any(|part| part.holds(test))
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Set(_) | Self::Map(..))
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Int | Self::Int32 | Self::BigInt)
    }

    /// Whether every language can hash it by its value.
    fn is_key(&self) -> bool {
        matches!(self, Self::Int | Self::Int32 | Self::Bool | Self::String)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => out.write_str("int"),
            Self::Int32 => out.write_str("int32"),
            Self::BigInt => out.write_str("bigint"),
            Self::Set(item) => write!(out, "set<{item}>"),
            Self::Map(key, value) => write!(out, "map<{key}, {value}>"),
            Self::Float => out.write_str("float"),
            Self::Bool => out.write_str("bool"),
            Self::String => out.write_str("string"),
            Self::List(item) => write!(out, "list<{item}>"),
            Self::Optional(item) => write!(out, "optional<{item}>"),
            Self::Tuple(members) => {
                write!(out, "tuple<{}>", members.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut rest = text;
        let parsed = parse(&mut rest, 0)?;
        match rest.trim() {
            "" => Ok(parsed),
            extra => Err(format!("unexpected `{extra}` after the type `{parsed}`")),
        }
    }
}

fn parse(rest: &mut &str, depth: usize) -> Result<Type, String> {
    if depth > MAX_DEPTH {
        return Err(format!("a type may nest at most {MAX_DEPTH} deep"));
    }
    let text = rest.trim_start();
    let name;
    (name, *rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    let mut inner = Vec::new();
    if eat(rest, '<') {
        inner.push(parse(rest, depth + 1)?);
        while eat(rest, ',') {
            inner.push(parse(rest, depth + 1)?);
        }
        if !eat(rest, '>') {
            return Err(format!("`{name}<` lacks its `>`; inside `{{...}}`, quote a type that has a comma"));
        }
    }
    match (name, inner.as_slice()) {
        ("int", []) => Ok(Type::Int),
        ("int32", []) => Ok(Type::Int32),
        ("bigint", []) => Ok(Type::BigInt),
        ("set", [item]) if item.is_key() || matches!(item, Type::Tuple(parts) if parts.iter().all(Type::is_key)) => {
            Ok(Type::Set(Box::new(item.clone())))
        }
        ("set", [_]) => Err("a set holds int, int32, bool or string, or tuples of them".to_owned()),
        ("map", [key, value]) if key.is_key() => Ok(Type::Map(Box::new(key.clone()), Box::new(value.clone()))),
        ("map", [_, _]) => Err("a map's keys are int, int32, bool or string".to_owned()),
        ("map", _) => Err("`map` takes two types, as in `\"map<string, int>\"`".to_owned()),
        ("float", []) => Ok(Type::Float),
        ("bool", []) => Ok(Type::Bool),
        ("string", []) => Ok(Type::String),
        ("list", [item]) => Ok(Type::List(Box::new(item.clone()))),
        ("optional", [Type::Optional(_)]) => Err("an optional cannot hold another optional".to_owned()),
        ("optional", [item]) => Ok(Type::Optional(Box::new(item.clone()))),
        ("tuple", [_, _, ..]) => Ok(Type::Tuple(inner)),
        ("list" | "optional" | "set", _) => Err(format!("`{name}` takes one type, as in `{name}<int>`")),
        ("tuple", _) => Err("`tuple` takes two or more types, as in `tuple<int, string>`".to_owned()),
        _ => Err(format!(
            "unknown type `{name}`: the types are int, int32, bigint, float, bool, string, list<T>, set<T>, map<K, V>, \
             tuple<A, B> and optional<T>"
        )),
    }
}

fn eat(rest: &mut &str, symbol: char) -> bool {
    rest.trim_start().strip_prefix(symbol).map(|after| *rest = after).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_reads_back_from_its_name() {
        let parsed: Type = " list< tuple<int,optional<string> , float> >".parse().unwrap();
        assert_eq!(parsed.to_string(), "list<tuple<int, optional<string>, float>>");
    }

    #[test]
    fn malformed_types_are_refused() {
        for text in ["", "str", "list", "list<int", "int<int>", "tuple<int>", "int x", &"list<".repeat(100_000)] {
            assert!(text.parse::<Type>().is_err(), "{text}");
        }
    }
}
