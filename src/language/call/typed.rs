//! Reads the calls that a learner types, in the notation of any of the languages.

use std::collections::HashMap;

use super::declared::{capitalised, spellings};
use super::notation::outline;
use crate::message::Message;
use crate::value::{CONSTRUCTOR, Form, Interface, Signature, Step, Type, Value};

/// A test's input, from its JSON, from calls, or for a lone function from what stands between a call's parentheses.
pub fn read(interface: &Interface, typed: &str) -> Result<String, Message> {
    let typed = typed.trim().trim_end_matches(';');
    let words: Vec<_> = pieces(typed).collect();
    let reader = || Reader { interface, words: &words };
    let bare = |args: Option<Vec<Value>>| Some(vec![Step { function: 0, object: 0, args: args? }]);
    let first = &interface.functions[0];
    let steps = interface.script_from_json(typed).ok().or_else(|| reader().whole(Reader::steps)).or_else(|| {
        let listed = || reader().whole(|it| it.value(&first.args_type())).map(Value::into_items);
        let loose = || reader().whole(|it| it.members(&first.args_type().parts()));
        bare(listed().or_else(loose)).filter(|_| interface.form == Form::Function)
    });
    let unfit = || Message::new("run-unfit-arguments").with("signature", outline(interface));
    Ok(interface.script_to_json(&steps.ok_or_else(unfit)?))
}

struct Reader<'a> {
    interface: &'a Interface,
    words: &'a [&'a str],
}

impl<'a> Reader<'a> {
    fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        read(&mut self).filter(|_| self.words.is_empty())
    }

    fn next(&mut self) -> Option<&'a str> {
        self.words.split_off_first().copied()
    }

    fn eat(&mut self, choices: &[&str]) -> bool {
        self.words.first().is_some_and(|word| choices.contains(word)) && self.next().is_some()
    }

    fn steps(&mut self) -> Option<Vec<Step>> {
        let (mut steps, mut variables, mut objects) = (Vec::new(), HashMap::new(), 0_usize);
        while !self.words.is_empty() {
            let (function, variable) = self.callee()?;
            let object = if self.interface.is_constructor(function) {
                variables.extend(variable.map(|name| (name, objects)));
                objects += 1;
                objects - 1
            } else if self.interface.is_class() {
                variable.and_then(|name| variables.get(name).copied()).or(objects.checked_sub(1))?
            } else {
                0
            };
            steps.push(Step { function, object, args: self.args(&self.interface.functions[function])? });
            self.eat(&[";"]);
        }
        (steps.len() == 1 || self.interface.is_class() && !steps.is_empty()).then_some(steps)
    }

    /// The words before a call's arguments: its function, and the variable that it sets or uses.
    fn callee(&mut self) -> Option<(usize, Option<&'a str>)> {
        let interface = self.interface;
        let method = |name: &str| {
            interface.named().map(|it| it.0).find(|&place| spellings(interface, place).iter().any(|it| it == name))
        };
        let first = *self.words.first()?;
        let (variable, name) = first.rsplit_once('.').map_or((None, first), |(object, name)| (Some(object), name));
        if let Some(function) = method(name).filter(|_| variable.is_some() || self.words.get(1) != Some(&"=")) {
            self.next();
            return Some((function, variable));
        }
        let head;
        (head, self.words) = self.words.split_at(self.words.iter().position(|word| *word == "(")?);
        let class = &interface.functions[CONSTRUCTOR].name;
        let names_class = head.iter().any(|word| word == class || *word == format!("New{}", capitalised(class)));
        // `tank = Tank`, `let mut tank = Tank::new`, `tank := NewTank` or `Tank tank`.
        let before = head.iter().position(|word| *word == "=").map_or(head, |at| &head[..at]);
        let variable = before.iter().copied().rfind(|word| *word != ":");
        (interface.is_class() && names_class).then_some((CONSTRUCTOR, variable))
    }

    fn args(&mut self, function: &Signature) -> Option<Vec<Value>> {
        if !self.eat(&["("]) {
            return function.is_property.then(Vec::new);
        }
        self.members(&function.args_type().parts()).filter(|_| self.eat(&[")"]))
    }

    fn members(&mut self, types: &[&Type]) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        for ty in types {
            values.push(self.value(ty)?);
            if !self.eat(&[","]) && values.len() < types.len() {
                return None;
            }
        }
        Some(values)
    }

    /// Any kind of bracket serves for any collection.
    fn value(&mut self, ty: &Type) -> Option<Value> {
        const CLOSERS: [&str; 3] = ["]", ")", "}"];
        let parts = ty.parts();
        match ty {
            Type::Optional(_) if self.eat(&["null", "None", "nil"]) => return Some(Value::Null),
            Type::Optional(inner) => return self.value(inner),
            Type::Set(_) => _ = self.eat(&["set"]),
            Type::List(_) | Type::Map(..) | Type::Tuple(_) => {}
            _ => return scalar(self.next()?, ty),
        }
        self.eat(&["[", "(", "{"]).then_some(())?;
        if matches!(ty, Type::Tuple(_)) {
            return self.members(&parts).filter(|_| self.eat(&CLOSERS)).map(Value::List);
        }
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.eat(&CLOSERS) {
            let item = self.value(parts[0])?;
            match parts.get(1) {
                Some(ty) => entries.push((item, self.eat(&[":"]).then(|| self.value(ty))??)),
                None => items.push(item),
            }
            (self.eat(&[","]) || CLOSERS.contains(self.words.first()?)).then_some(())?;
        }
        match ty {
            Type::Map(..) => Value::map(entries).ok(),
            Type::Set(_) => Value::set(items).ok(),
            _ => Some(Value::List(items)),
        }
    }
}

fn scalar(word: &str, ty: &Type) -> Option<Value> {
    let json = match (word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')), ty) {
        (Some(inside), _) => double_quoted(inside),
        (None, Type::BigInt) => return Value::integer(word.trim_end_matches('n').trim_matches('"')),
        (None, Type::Bool) => word.to_lowercase(),
        (None, Type::Float) if word.ends_with(char::is_alphabetic) => format!("\"{word}\""),
        _ => word.to_owned(),
    };
    Value::from_json(&json, ty).ok()
}

fn double_quoted(inside: &str) -> String {
    let parts = inside.split("\\\\").map(|part| part.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\""));
    format!("\"{}\"", parts.collect::<Vec<_>>().join("\\\\"))
}

/// Brackets, other punctuation, quoted strings and words, without the white space between them.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let punctuation = |character: char| "[](){},:;=".contains(character);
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
    use crate::language::Language;
    use crate::language::call::notation::Notation;
    use crate::value::{Change, Param};

    fn taking(name: &str, types: &[&str]) -> Signature {
        let param = |ty: &&str| Param {
            name: "x".to_owned(),
            ty: ty.parse().unwrap(),
            wide: false,
            narrow: false,
            change: Change::None,
        };
        Signature { name: name.to_owned(), params: types.iter().map(param).collect(), ..Signature::default() }
    }

    #[test]
    fn arguments_are_read_however_they_are_typed() {
        let function = |types| Interface { form: Form::Function, functions: vec![taking("f", types)] };
        let one_list = function(&["list<int>"]);
        for typed in ["[[0, 1]]", "[0, 1]", "f([0,1])", " f ( {0, 1,} );\n", "(0, 1)"] {
            assert_eq!(read(&one_list, typed).unwrap(), "[[0,1]]", "{typed}");
        }
        assert_eq!(read(&one_list, "[]").unwrap(), "[[]]");
        assert!(read(&one_list, "[1 2]").is_err());
        let mixed = function(&["bool", "string"]);
        assert_eq!(read(&mixed, r#"True, 'it\'s "(None)"'"#).unwrap(), r#"[true,"it's \"(None)\""]"#);
    }

    #[test]
    fn calls_read_back_as_each_language_shows_them() {
        let put = taking("put_all", &["map<int, set<tuple<bool, string>>>", "optional<bigint>", "float"]);
        let size = Signature { is_property: true, ..taking("size", &[]) };
        let interface = Interface { form: Form::Class, functions: vec![taking("Box", &["int32"]), put, size] };
        let json = r#"{"new":[3],"steps":[{"call":"new","args":[4]},{"call":"size","args":[],"object":1},{"call":"put_all","args":[{"-1":[],"2":[[true,"a: (b)"]]},"-99999999999999999999","NaN"]}]}"#;
        for language in Language::all().map(Some).chain([None]) {
            let notation = Notation { interface: &interface, language };
            let lines: Vec<_> = interface.script_from_json(json).unwrap().iter().map(|it| notation.step(it)).collect();
            assert_eq!(read(&interface, &lines.join("\n")).as_deref(), Ok(json), "{lines:?}");
        }
        assert!(read(&interface, "box.size()").is_err());
    }
}
