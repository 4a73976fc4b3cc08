//! Types, and how `problem.yaml` spells them.

use std::fmt;
use std::str::FromStr;

const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Float,
    Bool,
    String,
    List(Box<Type>),
    Tuple(Vec<Type>),
    Optional(Box<Type>),
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => out.write_str("int"),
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
            return Err(format!("`{name}<` lacks its `>`"));
        }
    }
    match (name, inner.as_slice()) {
        ("int", []) => Ok(Type::Int),
        ("float", []) => Ok(Type::Float),
        ("bool", []) => Ok(Type::Bool),
        ("string", []) => Ok(Type::String),
        ("list", [item]) => Ok(Type::List(Box::new(item.clone()))),
        ("optional", [Type::Optional(_)]) => Err("an optional cannot hold another optional".to_owned()),
        ("optional", [item]) => Ok(Type::Optional(Box::new(item.clone()))),
        ("tuple", [_, _, ..]) => Ok(Type::Tuple(inner)),
        ("list" | "optional", _) => Err(format!("`{name}` takes one type, as in `{name}<int>`")),
        ("tuple", _) => Err("`tuple` takes two or more types, as in `tuple<int, string>`".to_owned()),
        _ => Err(format!(
            "unknown type `{name}`: the types are int, float, bool, string, list<T>, tuple<A, B> and optional<T>"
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
