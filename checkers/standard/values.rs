//! Comparing what a function returned.

use super::describe::contrast;
use super::tokens::Rules;
use crate::message::Message;
use crate::value::Value;

/// The first difference, if there is one.
pub fn compare(expected: &Value, found: &Value, rules: Rules) -> Option<Message> {
    let (position, note) = first_difference(expected, found, rules)?;
    if position.is_empty() {
        return Some(note);
    }
    Some(Message { id: format!("{}-at", note.id), ..note }.with("position", position))
}

/// With its position, such as `[2][0]`.
fn first_difference(expected: &Value, found: &Value, rules: Rules) -> Option<(String, Message)> {
    let same = match (expected, found) {
        (Value::List(expected), Value::List(found)) if expected.len() != found.len() => {
            let note = Message::new("compare-length").with("expected", expected.len()).with("found", found.len());
            return Some((String::new(), note));
        }
        (Value::List(expected), Value::List(found)) => {
            return expected.iter().zip(found).enumerate().find_map(|(index, (expected, found))| {
                let (inner, note) = first_difference(expected, found, rules)?;
                Some((format!("[{index}]{inner}"), note))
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
        (Value::String(expected), Value::String(found)) => contrast(expected.as_bytes(), found.as_bytes()),
        _ => (sketch(expected), sketch(found)),
    };
    Some((String::new(), Message::new("compare-value").with("expected", expected).with("found", found)))
}

fn sketch(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Bool(truth) => truth.to_string(),
        Value::String(text) => contrast(text.as_bytes(), b"").0,
        Value::List(items) => if items.is_empty() { "[]" } else { "[…]" }.to_owned(),
    }
}
