//! A value in a test, read from YAML by its type.

use crate::problem::input::scalar;
use crate::problem::shorten;
use crate::problem::yaml::{Document, Node, Place, ScalarKind, YamlError};
use crate::value::{Type, Value};

pub fn read(document: &Document, place: Place, ty: &Type) -> Result<Value, YamlError> {
    let each = |items: &[Place], ty: &Type| items.iter().map(|it| read(document, *it, ty)).collect::<Result<_, _>>();
    let repeated = |value: Value| place.error(format_args!("{} occurs twice in this {ty}", shorten(&value.to_json())));
    let value = match (document.node(place), ty) {
        (Node::Scalar { kind: ScalarKind::Null, .. }, Type::Optional(_)) => Some(Value::Null),
        (_, Type::Optional(inner)) => Some(read(document, place, inner)?),
        (Node::Scalar { .. }, Type::Bool) => Some(Value::Bool(document.read(place)?)),
        (Node::Scalar { text, .. }, _) => scalar(text, ty),
        (Node::List(items), Type::List(item)) => Some(Value::List(each(items, item)?)),
        (Node::List(items), Type::Set(item)) => Some(Value::set(each(items, item)?).map_err(repeated)?),
        // YAML reads `{a, b}` as a map with no values.
        (Node::Map(entries), Type::Set(item)) if entries.iter().all(|[_, value]| is_null(document, *value)) => {
            let items: Vec<_> = entries.iter().map(|[key, _]| *key).collect();
            Some(Value::set(each(&items, item)?).map_err(repeated)?)
        }
        (Node::Map(entries), Type::Map(key_type, value_type)) => {
            let entry = |&[key, value]: &[Place; 2]| {
                let key = match document.node(key) {
                    // JSON has to quote it.
                    Node::Scalar { text: text @ ("true" | "false"), .. } if **key_type == Type::Bool => {
                        Value::Bool(text == "true")
                    }
                    _ => read(document, key, key_type)?,
                };
                Ok((key, read(document, value, value_type)?))
            };
            Some(Value::map(entries.iter().map(entry).collect::<Result<_, YamlError>>()?).map_err(repeated)?)
        }
        (Node::List(items), Type::Tuple(members)) if items.len() == members.len() => {
            let values = items.iter().zip(members).map(|(place, member)| read(document, *place, member));
            Some(Value::List(values.collect::<Result<_, _>>()?))
        }
        _ => None,
    };
    value.ok_or_else(|| document.mismatch(place, &format!("a value of type {ty}")))
}

pub fn is_null(document: &Document, place: Place) -> bool {
    matches!(document.node(place), Node::Scalar { kind: ScalarKind::Null, .. })
}
