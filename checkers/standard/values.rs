//! Comparing what a function returned.

use super::describe::quote_difference;
use super::tokens::Rules;
use crate::message::Message;
use crate::value::Value;

/// The first difference, if there is one.
pub fn compare(expected: &Value, found: &Value, rules: Rules) -> Option<Message> {
    let (position, message) = first_difference(expected, found, rules)?;
    if position.is_empty() {
        return Some(message);
    }
    Some(Message { id: format!("{}-at", message.id), ..message }.with("position", position))
}

/// With its position, such as `[2][0]`.
fn first_difference(expected: &Value, found: &Value, rules: Rules) -> Option<(String, Message)> {
    let same = match (expected, found) {
        (Value::List(expected), Value::List(found)) if expected.len() != found.len() => {
            let message = Message::new("compare-length").with("expected", expected.len()).with("found", found.len());
            return Some((String::new(), message));
        }
        (Value::List(expected), Value::List(found)) => {
            return expected.iter().zip(found).enumerate().find_map(|(index, (expected, found))| {
                let (inner, message) = first_difference(expected, found, rules)?;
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

fn abbreviate(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Bool(truth) => truth.to_string(),
        Value::String(text) => quote_difference(text.as_bytes(), b"").0,
        Value::List(items) => if items.is_empty() { "[]" } else { "[…]" }.to_owned(),
    }
}
