//! Calls and values as a learner would write them.

use super::declared::capitalised;
use super::{Literals, Objects, joined};
use crate::language::Language;
use crate::value::{Interface, Signature, Step, Type, Value};

/// A longer value is cut short.
const MAX_LENGTH: usize = 2000;

#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub interface: &'a Interface,
    pub language: Option<Language>,
}

/// In the problem's own types, such as `mex(values: list<int>) -> int`, with a line for each function.
pub fn outline(interface: &Interface) -> String {
    let line = |(place, function): (usize, &Signature)| {
        let params = joined(function.params.iter().map(|param| format!("{}: {}", param.name, param.ty)));
        let returns = function.returns.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
        let before = if interface.is_constructor(place) {
            "class "
        } else if interface.is_class() {
            "  "
        } else {
            ""
        };
        let params = if function.is_property { String::new() } else { format!("({params})") };
        format!("{before}{}{params}{returns}", function.name)
    };
    interface.functions.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// `tank` for the first object of `Tank`, and `tank2` for the second.
pub(super) fn variable(class: &str, object: usize) -> String {
    let name = class[..1].to_lowercase() + &class[1..];
    let is_taken = name == class || Language::all().any(|language| super::is_reserved(language, &name));
    let name = if is_taken { format!("my{}", capitalised(class)) } else { name };
    if object == 0 { name } else { format!("{name}{}", object + 1) }
}

impl Notation<'_> {
    fn literals(self) -> Literals {
        self.language.and_then(|it| it.spec().calls).map_or(Literals::JSON, |it| it.literals)
    }

    /// Such as `mex([0, 1])`, `tank = Tank(3)` or `tank.fill(2)`.
    pub fn step(self, step: &Step) -> String {
        let function = &self.interface.functions[step.function];
        let args = joined(function.params.iter().zip(&step.args).map(|(param, arg)| self.value(arg, &param.ty)));
        if !self.interface.is_class() {
            return format!("{}({args})", function.name);
        }
        let objects = self.language.and_then(|it| it.spec().calls).map_or(Objects::PLAIN, |it| it.objects);
        let object = variable(&self.interface.functions[0].name, step.object);
        if self.interface.is_constructor(step.function) {
            (objects.construct)(&object, &function.name, &args)
        } else if function.is_property && objects.has_properties {
            format!("{object}.{}", function.name)
        } else {
            format!("{object}.{}({args})", (objects.method)(&function.name))
        }
    }

    /// The arguments that a call may have changed, such as `values = [2, 4]`.
    pub fn args_after(self, function: &Signature, args: &[Value]) -> String {
        joined(function.watched().map(|(place, it)| format!("{} = {}", it.name, self.value(&args[place], &it.ty))))
    }

    pub fn value(self, value: &Value, ty: &Type) -> String {
        let mut text = String::new();
        self.write(value, ty, &mut text);
        if text.len() > MAX_LENGTH {
            text.truncate(text.floor_char_boundary(MAX_LENGTH));
            text.push('…');
        }
        text
    }

    fn write(self, value: &Value, ty: &Type, text: &mut String) {
        let Literals { yes, no, none, has_tuples } = self.literals();
        let ty = if let Type::Optional(inner) = ty { inner } else { ty };
        let parts = ty.parts();
        let (count, [open, close]) = match (value, ty) {
            (Value::Null, _) => return *text += none,
            (Value::Bool(truth), _) => return *text += if *truth { yes } else { no },
            (Value::BigInt(digits), _) => return *text += digits,
            (Value::List(items), Type::Set(_)) if items.is_empty() && self.language == Some(Language::PYTHON) => {
                return *text += "set()";
            }
            (Value::List(items), Type::Set(_)) => (items.len(), ['{', '}']),
            (Value::List(items), Type::Tuple(_)) if has_tuples => (items.len(), ['(', ')']),
            (Value::List(items), _) => (items.len(), ['[', ']']),
            (Value::Map(entries), _) => (entries.len(), ['{', '}']),
            (Value::Float(_), _) => return *text += value.to_json().trim_matches('"'),
            _ => return *text += &value.to_json(),
        };
        text.push(open);
        for index in 0..count {
            if text.len() > MAX_LENGTH {
                return;
            }
            *text += if index == 0 { "" } else { ", " };
            match value {
                Value::Map(entries) => {
                    self.write(&entries[index].0, parts[0], text);
                    *text += ": ";
                    self.write(&entries[index].1, parts[1], text);
                }
                Value::List(items) => self.write(&items[index], parts.get(index).unwrap_or(&parts[0]), text),
                _ => {}
            }
        }
        text.push(close);
    }
}
