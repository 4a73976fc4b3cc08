//! A function's values, which travel as JSON, in the notation that a learner reads and types.

use crate::language::Language;
use crate::language::call::Literals;
use crate::message::Message;
use crate::value::{Signature, Type};

/// Such as `mex(values: list<int>) -> int`.
pub fn signature(signature: &Signature) -> String {
    let params: Vec<String> = signature.params.iter().map(|param| format!("{}: {}", param.name, param.ty)).collect();
    format!("{}({}) -> {}", signature.name, params.join(", "), signature.returns)
}

/// A call such as `mex([0, 0])`, from the JSON array of its arguments, which may be cut short.
pub fn call(signature: &Signature, args: &str, language: Option<Language>) -> String {
    let types = Type::Tuple(signature.params.iter().map(|param| param.ty.clone()).collect());
    format!("{}{}", signature.name, rewrite(args, &types, language, true))
}

/// A value as the language writes it, such as `(1, True)` in Python. The JSON may be cut short.
pub fn value(json: &str, ty: &Type, language: Option<Language>) -> String {
    rewrite(json, ty, language, false)
}

fn rewrite(json: &str, ty: &Type, language: Option<Language>, is_call: bool) -> String {
    let Literals { yes, no, none, has_tuples } =
        language.and_then(|it| it.spec().calls).map_or(Literals::JSON, |it| it.literals);
    let mut text = String::new();
    // For each open bracket: its type, how many items have passed, and what closes it.
    let mut open: Vec<(Option<&Type>, usize, &str)> = Vec::new();
    for piece in pieces(json) {
        text += match piece {
            "[" => {
                let inner = open.last().map_or(Some(ty), |&(outer, index, _)| item_type(outer?, index)).map(present);
                let round = matches!(inner, Some(Type::Tuple(_))) && (has_tuples || is_call && open.is_empty());
                open.push((inner, 0, if round { ")" } else { "]" }));
                if round { "(" } else { "[" }
            }
            "]" => open.pop().map_or("]", |(.., closer)| closer),
            "," => {
                if let Some((_, index, _)) = open.last_mut() {
                    *index += 1;
                }
                ", "
            }
            "true" => yes,
            "false" => no,
            "null" => none,
            _ => piece,
        };
    }
    text
}

fn item_type(container: &Type, index: usize) -> Option<&Type> {
    match container {
        Type::List(item) => Some(item),
        Type::Tuple(items) => items.get(index),
        _ => None,
    }
}

fn present(ty: &Type) -> &Type {
    if let Type::Optional(inner) = ty { present(inner) } else { ty }
}

/// The JSON array of the arguments, from that array, from a call, or from what stands between a call's parentheses.
pub fn read_args(signature: &Signature, typed: &str) -> Result<String, Message> {
    let typed = typed.trim().trim_end_matches(';');
    let call = typed.strip_prefix(signature.name.as_str()).filter(|rest| rest.trim_start().starts_with('('));
    let json = to_json(call.unwrap_or(typed));
    let args = signature.args_from_json(&json).or_else(|why| match call {
        Some(_) => Err(why),
        None => signature.args_from_json(&format!("[{json}]")),
    });
    let args = args.map_err(|_| Message::new("run-unfit-arguments").with("signature", self::signature(signature)))?;
    Ok(format!("[{}]", args.iter().map(|arg| arg.to_json()).collect::<Vec<_>>().join(",")))
}

fn to_json(typed: &str) -> String {
    let mut json = String::new();
    for piece in pieces(typed) {
        match piece {
            "[" | "(" | "{" => json.push('['),
            "]" | ")" | "}" => {
                json.truncate(json.trim_end_matches(',').len());
                json.push(']');
            }
            "True" => json += "true",
            "False" => json += "false",
            "None" | "nil" => json += "null",
            _ => match piece.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
                Some(inside) => json += &double_quoted(inside),
                // A space keeps `1 2` from becoming `12`.
                None if json.ends_with(|last| !"[],".contains(last)) && piece != "," => json += &format!(" {piece}"),
                None => json += piece,
            },
        }
    }
    json
}

fn double_quoted(inside: &str) -> String {
    let parts = inside.split("\\\\").map(|part| part.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\""));
    format!("\"{}\"", parts.collect::<Vec<_>>().join("\\\\"))
}

/// Brackets, commas, quoted strings and words, without the white space between them.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let punctuation = |character: char| "[](){},".contains(character);
    std::iter::from_fn(move || {
        text = text.trim_start();
        let length = match text.chars().next()? {
            quote @ ('"' | '\'') => {
                let mut escaped = false;
                let closing = text[1..].find(|character| {
                    let ends = character == quote && !escaped;
                    escaped = character == '\\' && !escaped;
                    ends
                });
                closing.map_or(text.len(), |at| at + 2)
            }
            first if punctuation(first) => 1,
            _ => text.find(|character: char| punctuation(character) || character.is_whitespace()).unwrap_or(text.len()),
        };
        let piece;
        (piece, text) = text.split_at(length);
        Some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Param;

    fn taking(types: Vec<Type>) -> Signature {
        let params = types.into_iter().map(|ty| Param { name: "x".to_owned(), ty, wide: false }).collect();
        Signature { name: "f".to_owned(), params, returns: Type::Int, returns_wide: false }
    }

    fn list(item: Type) -> Type {
        Type::List(Box::new(item))
    }

    #[test]
    fn a_call_is_written_as_the_language_writes_it() {
        let pairs = taking(vec![list(Type::Tuple(vec![Type::Int, Type::Bool])), Type::String]);
        let args = r#"[[[1,true],[2,false]],"a,[true\""]"#;
        assert_eq!(call(&pairs, args, Language::from_id("python")), r#"f([(1, True), (2, False)], "a,[true\"")"#);
        assert_eq!(call(&pairs, args, Language::from_id("javascript")), r#"f([[1, true], [2, false]], "a,[true\"")"#);
        assert_eq!(call(&pairs, "[[[1,tr", Language::from_id("python")), "f([(1, tr");
    }

    #[test]
    fn arguments_are_read_however_they_are_typed() {
        let one_list = taking(vec![list(Type::Int)]);
        for typed in ["[[0, 1]]", "[0, 1]", "f([0,1])", " f ( {0, 1,} );\n", "(0, 1)"] {
            assert_eq!(read_args(&one_list, typed).unwrap(), "[[0,1]]", "{typed}");
        }
        assert_eq!(read_args(&one_list, "[]").unwrap(), "[[]]");
        assert!(read_args(&one_list, "[1 2]").is_err());
        let mixed = taking(vec![Type::Bool, Type::String]);
        assert_eq!(read_args(&mixed, r#"True, 'it\'s "(None)"'"#).unwrap(), r#"[true,"it's \"(None)\""]"#);
    }
}
