//! Comparing what a function returned.

use super::describe::quote_difference;
use super::tokens::Rules;
use crate::message::Message;
use crate::value::{Type, Value};

const MAX_SHOWN: usize = 60;

/// The first difference, if there is one.
pub fn compare(expected: &Value, found: &Value, ty: &Type, rules: Rules) -> Option<Message> {
    let (position, message) = first_difference(expected, found, ty, rules)?;
    if position.is_empty() {
        return Some(message);
    }
    Some(Message { id: format!("{}-at", message.id), ..message }.with("position", position))
}

/// With its position, such as `[2][0]`.
fn first_difference(expected: &Value, found: &Value, ty: &Type, rules: Rules) -> Option<(String, Message)> {
    let ty = if let Type::Optional(inner) = ty { inner } else { ty };
    let parts = ty.parts();
    let same = match (expected, found) {
        (Value::List(expected), Value::List(found)) if matches!(ty, Type::Set(_)) => {
            return other_members(expected.iter(), found.iter());
        }
        (Value::Map(expected), Value::Map(found)) => {
            return other_members(expected.iter().map(|it| &it.0), found.iter().map(|it| &it.0)).or_else(|| {
                expected.iter().zip(found).find_map(|((key, expected), (_, found))| {
                    let (inner, message) = first_difference(expected, found, parts[1], rules)?;
                    Some((format!("[{}]{inner}", abbreviate(key)), message))
                })
            });
        }
        (Value::List(expected), Value::List(found)) if expected.len() != found.len() => {
            let message = Message::new("compare-length").with("expected", expected.len()).with("found", found.len());
            return Some((String::new(), message));
        }
        (Value::List(expected), Value::List(found)) => {
            return expected.iter().zip(found).enumerate().find_map(|(index, (expected, found))| {
                let (inner, message) = first_difference(expected, found, parts.get(index).unwrap_or(&parts[0]), rules)?;
                Some((format!("[{index}]{inner}"), message))
            });
        }
        (Value::String(expected), Value::String(found)) => rules.case.same(expected.as_bytes(), found.as_bytes()),
        (&Value::Float(expected), &Value::Float(found)) => rules.numbers.close_floats(expected, found),
        (&Value::Float(expected), &Value::Int(found)) => rules.numbers.close_floats(expected, found as f64),
        (&Value::Int(expected), &Value::Float(found)) => rules.numbers.close_floats(expected as f64, found),
        _ => expected == found,
    };
    if same {
        return None;
    }
    let (expected, found) = match (expected, found) {
        (Value::String(expected), Value::String(found)) => quote_difference(expected.as_bytes(), found.as_bytes()),
        _ => (abbreviate(expected), abbreviate(found)),
    };
    Some((String::new(), Message::new("compare-value").with("expected", expected).with("found", found)))
}

/// The first item or key that only one of two sorted collections has.
fn other_members<'a>(
    mut expected: impl Iterator<Item = &'a Value>,
    mut found: impl Iterator<Item = &'a Value>,
) -> Option<(String, Message)> {
    let (message, member) = loop {
        match (expected.next(), found.next()) {
            (None, None) => return None,
            (Some(wanted), Some(given)) if wanted == given => {}
            (Some(wanted), Some(given)) if wanted.order(given).is_lt() => {
                break (Message::new("compare-lacks"), wanted);
            }
            (Some(wanted), None) => break (Message::new("compare-lacks"), wanted),
            (_, Some(given)) => break (Message::new("compare-surplus"), given),
        }
    };
    let shown = if matches!(member, Value::List(_)) {
        member.to_json().chars().take(MAX_SHOWN).collect()
    } else {
        abbreviate(member)
    };
    Some((String::new(), message.with("member", shown)))
}

fn abbreviate(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Int(number) => number.to_string(),
        Value::BigInt(digits) if digits.len() > MAX_SHOWN => format!("{}…", &digits[..MAX_SHOWN]),
        Value::BigInt(digits) => digits.to_string(),
        Value::Map(entries) => if entries.is_empty() { "{}" } else { "{…}" }.to_owned(),
        Value::Float(number) => format!("{number:?}"),
        Value::Bool(truth) => truth.to_string(),
        Value::String(text) => quote_difference(text.as_bytes(), b"").0,
        Value::List(items) => if items.is_empty() { "[]" } else { "[…]" }.to_owned(),
    }
}
