//! A simple function's values, which evidence holds as JSON that may be cut short, as a learner reads them.

use crate::language::Language;
use crate::language::call::Literals;
use crate::language::call::typed::pieces;
use crate::value::{Signature, Type};

/// A call such as `mex([0, 0])`, from the JSON array of its arguments, which may be cut short.
pub fn call(signature: &Signature, args: &str, language: Option<Language>) -> String {
    format!("{}{}", signature.name, rewrite(args, &signature.args_type(), language, true))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Param;

    fn taking(types: Vec<Type>) -> Signature {
        let param = |ty| Param { name: "x".to_owned(), ty, wide: false, narrow: false, change: Default::default() };
        Signature { name: "f".to_owned(), params: types.into_iter().map(param).collect(), ..Signature::default() }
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
}
