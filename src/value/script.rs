//! The calls that one test makes, what each should lead to, and the JSON of both.
//!
//! | form | input | answer |
//! |---|---|---|
//! | function | `[ARGS]` | the value, or if more is checked an outcome: `{returns, raises, prints, args_after}` |
//! | functions | `{call, args}` | the same |
//! | class | `{new: [ARGS], steps: [{call, args, object}]}` | a list of outcomes, the constructor's first |

use std::collections::BTreeMap;

use serde::de::DeserializeSeed;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{CONSTRUCTOR, Form, Interface, Signature, Value};

/// What a step calls to make another object.
pub const NEW: &str = "new";

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its place among `Interface::functions`.
    pub function: usize,
    /// The object that it makes or calls, counting from 0 in the order of their making.
    pub object: usize,
    pub args: Vec<Value>,
}

/// What a call does or should do. An expected one leaves out what is not checked, and without `raises` it must return.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raises: Option<Raises>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prints: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args_after: Option<Vec<Value>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Raises {
    /// Always true.
    Any(bool),
    Named(String),
    /// By the language's id. Any exception serves in a language that is left out.
    ByLanguage(BTreeMap<String, String>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepJson {
    call: String,
    #[serde(default)]
    args: Vec<Json>,
    /// Counts from 1. The default is the newest.
    object: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptJson {
    new: Vec<Json>,
    #[serde(default)]
    steps: Vec<StepJson>,
}

impl Interface {
    pub fn script_to_json(&self, steps: &[Step]) -> String {
        let call = |step: &Step| {
            let name = if self.is_constructor(step.function) { NEW } else { &self.functions[step.function].name };
            json!({"call": name, "args": step.args})
        };
        match self.form {
            Form::Function => Value::List(steps[0].args.clone()).to_json(),
            Form::Functions => call(&steps[0]).to_string(),
            Form::Class => {
                let mut newest = 0;
                let later = steps[1..].iter().map(|step| {
                    let mut written = call(step);
                    newest = newest.max(step.object);
                    if step.object != newest {
                        written["object"] = (step.object + 1).into();
                    }
                    written
                });
                json!({"new": steps[0].args, "steps": later.collect::<Vec<_>>()}).to_string()
            }
        }
    }

    pub fn script_from_json(&self, json: &str) -> Result<Vec<Step>, String> {
        let (mut steps, written) = match self.form {
            Form::Function => {
                return Ok(vec![Step { function: 0, object: 0, args: self.functions[0].args_from_json(json)? }]);
            }
            Form::Functions => (Vec::new(), vec![serde_json::from_str(json).map_err(|error| error.to_string())?]),
            Form::Class => {
                let ScriptJson { new, steps } = serde_json::from_str(json).map_err(|error| error.to_string())?;
                let args = self.functions[CONSTRUCTOR].args_from(new.into())?;
                (vec![Step { function: CONSTRUCTOR, object: 0, args }], steps)
            }
        };
        let mut objects = 1;
        for StepJson { call, args, object } in written {
            let function = self.find(&call).ok_or_else(|| format!("nothing is named `{call}`"))?;
            objects += usize::from(self.is_constructor(function));
            let object = object.filter(|_| !self.is_constructor(function)).unwrap_or(objects);
            if !(1..=objects).contains(&object) {
                return Err(format!("there is no object {object}"));
            }
            steps.push(Step { function, object: object - 1, args: self.functions[function].args_from(args.into())? });
        }
        Ok(steps)
    }

    /// The place of what a step calls.
    pub fn find(&self, call: &str) -> Option<usize> {
        let named = self.named().find(|(_, function)| function.name == call).map(|(place, _)| place);
        named.or((self.is_class() && call == NEW).then_some(CONSTRUCTOR))
    }

    pub fn outcomes_to_json(&self, steps: &[Step], outcomes: &[Outcome]) -> String {
        let json = match outcomes {
            _ if self.is_class() => serde_json::to_string(outcomes),
            [Outcome { returns: Some(value), .. }] if self.functions[steps[0].function].only_returns() => {
                return value.to_json();
            }
            _ => serde_json::to_string(&outcomes[0]),
        };
        json.expect("every value has a JSON form")
    }

    /// An empty text expects nothing of any step.
    pub fn outcomes_from_json(&self, steps: &[Step], json: &str) -> Result<Vec<Outcome>, String> {
        let first = &self.functions[steps[0].function];
        if json.is_empty() {
            return Ok(vec![Outcome::default(); steps.len()]);
        } else if let Some(ty) = first.returns.as_ref().filter(|_| !self.is_class() && first.only_returns()) {
            return Ok(vec![Outcome { returns: Some(Value::from_json(json, ty)?), ..Outcome::default() }]);
        }
        let written = match serde_json::from_str(json).map_err(|error| error.to_string())? {
            Json::Array(written) if self.is_class() => written,
            one => vec![one],
        };
        if written.len() != steps.len() {
            return Err(format!("there are {} outcomes for {} calls", written.len(), steps.len()));
        }
        steps.iter().zip(written).map(|(step, written)| self.functions[step.function].outcome_from(written)).collect()
    }
}

impl Signature {
    fn args_from(&self, json: Json) -> Result<Vec<Value>, String> {
        self.args_type().deserialize(json).map(Value::into_items).map_err(|error| error.to_string())
    }

    fn outcome_from(&self, json: Json) -> Result<Outcome, String> {
        let Json::Object(mut parts) = json else { return Err("an outcome is an object".to_owned()) };
        let text = |error: serde_json::Error| error.to_string();
        let returns = self.returns.as_ref().zip(parts.remove("returns")).map(|(ty, value)| ty.deserialize(value));
        Ok(Outcome {
            returns: returns.transpose().map_err(text)?,
            raises: parts.remove("raises").map(serde_json::from_value).transpose().map_err(text)?,
            prints: parts.remove("prints").map(serde_json::from_value).transpose().map_err(text)?,
            args_after: parts.remove("args_after").map(|args| self.args_from(args)).transpose()?,
        })
    }
}
