//! Whether values keep a description's rules.

use super::{Field, InputFormat, Length, Shape, int_range, measure};
use crate::message::Message;
use crate::problem::shorten;
use crate::value::Value;

impl InputFormat {
    /// Whether a structure keeps every rule.
    pub fn check(&self, values: &[Value]) -> Result<(), Message> {
        // Line 0 is the messages' way to say that there is none.
        check_row(&self.fields, values, &mut self.outer.clone()).map_err(|message| message.with("line", 0))
    }
}

fn check_row(fields: &[Field], values: &[Value], scope: &mut Vec<i64>) -> Result<(), Message> {
    if fields.len() != values.len() {
        return Err(malformed());
    }
    let outer = scope.len();
    for (field, value) in fields.iter().zip(values) {
        check_value(&field.name, &field.shape, value, scope)?;
        scope.push(measure(value));
    }
    scope.truncate(outer);
    Ok(())
}

pub(super) fn check_value(name: &str, shape: &Shape, value: &Value, scope: &mut Vec<i64>) -> Result<(), Message> {
    let about = |message: Message| message.with("field", name).with("value", shown(value));
    let too_small = |min: &dyn ToString| Err(about(Message::new("input-too-small")).with("min", min.to_string()));
    let too_large = |max: &dyn ToString| Err(about(Message::new("input-too-large")).with("max", max.to_string()));
    match (shape, value) {
        (Shape::Bool, Value::Bool(_)) | (Shape::Optional(_), Value::Null) => Ok(()),
        (Shape::Optional(inner), _) => check_value(name, inner, value, scope),
        (Shape::Int { min, max } | Shape::BigInt { min, max }, Value::Int(number)) => {
            match int_range(min, max, scope) {
                (min, _) if *number < min => too_small(&min),
                (_, max) if *number > max => too_large(&max),
                _ => Ok(()),
            }
        }
        (Shape::BigInt { min, max }, Value::BigInt(digits)) => {
            // Bounds this large are floats, so one that is passed by a rounding error is not.
            let number: f64 = digits.parse().unwrap_or_default();
            match (min.as_ref().map(|min| min.real(scope)), max.as_ref().map(|max| max.real(scope))) {
                (Some(min), _) if number < min - min.abs() * 1e-12 => too_small(&format!("{min:e}")),
                (_, Some(max)) if number > max + max.abs() * 1e-12 => too_large(&format!("{max:e}")),
                _ => Ok(()),
            }
        }
        (Shape::Map { length, key, value: item }, Value::Map(entries)) => {
            check_length(name, length, measure(value), scope)?;
            entries.iter().try_for_each(|entry| {
                check_value(name, key, &entry.0, scope).and_then(|()| check_value(name, item, &entry.1, scope))
            })
        }
        (Shape::Float { min, max, .. }, Value::Float(number)) => {
            match (min.as_ref().map(|min| min.real(scope)), max.as_ref().map(|max| max.real(scope))) {
                (Some(min), _) if *number < min || number.is_nan() => too_small(&min),
                (_, Some(max)) if *number > max || number.is_nan() => too_large(&max),
                _ => Ok(()),
            }
        }
        (Shape::OneOf(allowed), _) if allowed.contains(value) => Ok(()),
        (Shape::OneOf(allowed), _) => {
            let allowed: Vec<_> = allowed.iter().map(shown).collect();
            Err(about(Message::new("input-not-one-of")).with("allowed", shorten(&allowed.join(", "))))
        }
        (Shape::Text { length, alphabet }, Value::String(text)) => {
            check_length(name, length, measure(value), scope)?;
            match text.chars().find(|c| alphabet.as_ref().is_some_and(|letters| letters.binary_search(c).is_err())) {
                Some(stray) => {
                    Err(Message::new("input-character").with("field", name).with("value", format_args!("{stray:?}")))
                }
                None => Ok(()),
            }
        }
        (Shape::List { length, item, distinct, sorted }, Value::List(items)) => {
            check_length(name, length, measure(value), scope)?;
            items.iter().try_for_each(|value| check_value(name, item, value, scope))?;
            check_order(name, items, *distinct, *sorted)
        }
        (Shape::Tuple(members), Value::List(items)) if members.len() == items.len() => {
            members.iter().zip(items).try_for_each(|(member, value)| check_value(name, member, value, scope))
        }
        (Shape::Repeat { count, fields }, Value::List(rows)) if count.int(scope) == measure(value) => {
            rows.iter().try_for_each(|row| match row {
                Value::List(values) => check_row(fields, values, scope),
                _ => Err(malformed()),
            })
        }
        _ => Err(malformed()),
    }
}

fn check_length(name: &str, length: &Length, actual: i64, scope: &[i64]) -> Result<(), Message> {
    let message = match length.range(scope) {
        (min, max) if (min..=max).contains(&actual) => return Ok(()),
        (min, max) if min == max => Message::new("input-wrong-length").with("expected", min),
        (min, _) if actual < min => Message::new("input-too-short").with("min", min),
        (_, max) => Message::new("input-too-long").with("max", max),
    };
    Err(message.with("field", name).with("length", actual))
}

fn check_order(name: &str, items: &[Value], distinct: bool, sorted: bool) -> Result<(), Message> {
    if let Some(pair) = items.windows(2).filter(|_| sorted).find(|pair| pair[0].order(&pair[1]).is_gt()) {
        return Err(Message::new("input-unsorted")
            .with("field", name)
            .with("value", shown(&pair[1]))
            .with("before", shown(&pair[0])));
    }
    if distinct {
        let mut ordered: Vec<&Value> = items.iter().collect();
        ordered.sort_unstable_by(|a, b| a.order(b));
        if let Some(pair) = ordered.windows(2).find(|pair| pair[0].order(pair[1]).is_eq()) {
            return Err(Message::new("input-repeated").with("field", name).with("value", shown(pair[0])));
        }
    }
    Ok(())
}

pub(super) fn malformed() -> Message {
    Message::new("input-malformed")
}

fn shown(value: &Value) -> String {
    shorten(&value.to_json())
}
