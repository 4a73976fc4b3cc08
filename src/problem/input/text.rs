//! An input's text, to and from its structure.

use std::fmt::Write;

use super::check::{check_value, malformed};
use super::{Field, InputFormat, Layout, Length, MAX_VALUES, Shape, measure};
use crate::message::Message;
use crate::problem::shorten;
use crate::value::{Type, Value};

/// Editors and YAML drop empty lines at the end, so a few may be missing.
const MAX_MISSING_LINES: usize = 100;
const BLANKS: [char; 2] = [' ', '\t'];

impl InputFormat {
    pub fn validate(&self, input: &str) -> Result<(), Message> {
        self.parse(input).map(drop)
    }

    /// The structure of a valid input.
    pub fn parse(&self, input: &str) -> Result<Vec<Value>, Message> {
        if self.layout == Layout::Arguments {
            let types = Type::Tuple(self.fields.iter().map(|field| field.ty.clone()).collect());
            let (before, after) = self.around_arguments();
            let args = input.strip_prefix(&before).and_then(|rest| rest.strip_suffix(after)).unwrap_or(input);
            let read =
                Value::from_json(args, &types).map_err(|why| Message::new("input-not-arguments").with("why", why));
            let values = read?.into_items();
            return self.check(&values).map(|()| values);
        }
        let mut reader = Reader { lines: input.lines(), rest: None, number: 0, missing: 0, scope: Vec::new() };
        let values = reader.row(&self.fields)?;
        match reader.lines.zip(reader.number + 1..).find(|(line, _)| !line.trim().is_empty()) {
            Some((line, number)) => Err(extra(line, number)),
            None => Ok(values),
        }
    }

    pub fn render(&self, values: &[Value]) -> String {
        if self.layout == Layout::Arguments {
            let (before, after) = self.around_arguments();
            return before + &serde_json::to_string(values).expect("every value has a JSON form") + after;
        }
        let mut text = String::new();
        write_row(&self.fields, values, &mut text);
        text
    }

    /// The JSON that names the call.
    fn around_arguments(&self) -> (String, &'static str) {
        self.call.as_ref().map(|name| (format!("{{\"call\":\"{name}\",\"args\":"), "}")).unwrap_or_default()
    }
}

fn write_row(fields: &[Field], values: &[Value], text: &mut String) {
    for (field, value) in fields.iter().zip(values) {
        match (&field.shape, value) {
            (Shape::Repeat { fields, .. }, Value::List(rows)) => {
                for row in rows {
                    if let Value::List(values) = row {
                        write_row(fields, values, text);
                    }
                }
            }
            _ => write_tokens(value, text),
        }
        if field.ends_line {
            text.push('\n');
        }
    }
}

fn write_tokens(value: &Value, text: &mut String) {
    let space = if text.is_empty() || text.ends_with('\n') { "" } else { " " };
    let _ = match value {
        Value::List(items) => return items.iter().for_each(|item| write_tokens(item, text)),
        Value::Int(number) => write!(text, "{space}{number}"),
        Value::Float(number) => write!(text, "{space}{number}"),
        Value::String(word) if !word.is_empty() => write!(text, "{space}{word}"),
        _ => Ok(()),
    };
}

struct Reader<'a> {
    lines: std::str::Lines<'a>,
    /// What is left of the current line. None between lines.
    rest: Option<&'a str>,
    number: usize,
    missing: usize,
    scope: Vec<i64>,
}

impl<'a> Reader<'a> {
    fn row(&mut self, fields: &[Field]) -> Result<Vec<Value>, Message> {
        let outer = self.scope.len();
        let mut values = Vec::with_capacity(fields.len());
        for field in fields {
            let value = match &field.shape {
                Shape::Repeat { count, fields } => {
                    let count = u64::try_from(count.int(&self.scope)).map_err(|_| malformed())?;
                    let mut rows = Vec::new();
                    for _ in 0..count {
                        let line = self.number;
                        rows.push(Value::List(self.row(fields)?));
                        // Rows that take no line must not go on for ever either.
                        if line == self.number && rows.len() > MAX_VALUES {
                            return Err(malformed());
                        }
                    }
                    Value::List(rows)
                }
                _ => self.field(field)?,
            };
            self.scope.push(measure(&value));
            values.push(value);
        }
        self.scope.truncate(outer);
        Ok(values)
    }

    fn field(&mut self, field: &Field) -> Result<Value, Message> {
        if self.rest.is_none() {
            let line = self.lines.next();
            self.number += 1;
            self.missing += usize::from(line.is_none());
            if self.missing > MAX_MISSING_LINES {
                return Err(self.missing_field(field));
            }
            self.rest = Some(line.unwrap_or_default());
        }
        let value = match &field.shape {
            Shape::List { length, .. } => {
                let wanted = match length {
                    Length::Exactly(count) if !field.ends_line => count.int(&self.scope),
                    _ => i64::MAX,
                };
                let (ty, mut items) = (field.ty.parts()[0], Vec::new());
                while let Some(token) = ((items.len() as i64) < wanted).then(|| self.token()).flatten() {
                    items.push(self.scalar(token, ty, field)?);
                }
                Value::List(items)
            }
            Shape::Text { alphabet, .. } if field.ends_line => {
                let rest = self.rest.replace("").unwrap_or_default();
                let keeps_spaces = alphabet.as_ref().is_some_and(|letters| letters.binary_search(&' ').is_ok());
                Value::String(if keeps_spaces { rest } else { rest.trim_matches(BLANKS) }.to_owned())
            }
            _ => {
                let token = self.token().ok_or_else(|| self.missing_field(field))?;
                self.scalar(token, &field.ty, field)?
            }
        };
        let checked = check_value(&field.name, &field.shape, &value, &mut self.scope);
        checked.map_err(|message| message.with("line", self.number))?;
        match self.rest.take_if(|_| field.ends_line) {
            Some(rest) if !rest.trim_matches(BLANKS).is_empty() => Err(extra(rest, self.number)),
            _ => Ok(value),
        }
    }

    /// Takes a token and the one blank after it.
    fn token(&mut self) -> Option<&'a str> {
        let rest = self.rest?.trim_start_matches(BLANKS);
        let (token, after) = rest.split_once(BLANKS).unwrap_or((rest, ""));
        self.rest = Some(after);
        Some(token).filter(|token| !token.is_empty())
    }

    fn scalar(&self, token: &str, ty: &Type, field: &Field) -> Result<Value, Message> {
        let wrong = |message: Message| {
            message.with("line", self.number).with("field", &field.name).with("value", shorten(token))
        };
        match ty {
            Type::Int | Type::Int32 => {
                token.parse().map(Value::Int).map_err(|_| wrong(Message::new("input-not-integer")))
            }
            Type::Float => {
                let number = token.parse().ok().filter(|number: &f64| number.is_finite());
                number.map(Value::Float).ok_or_else(|| wrong(Message::new("input-not-number")))
            }
            _ => Ok(Value::String(token.to_owned())),
        }
    }

    fn missing_field(&self, field: &Field) -> Message {
        Message::new("input-missing").with("line", self.number).with("field", &field.name)
    }
}

fn extra(text: &str, line: usize) -> Message {
    Message::new("input-extra").with("line", line).with("value", shorten(text.trim()))
}
