//! One test's calls and what it expects of them, read from `tests.yaml`.

use super::spec::{Arguments, RaisesSpec};
use super::{MAX_STEPS, values};
use crate::language::Language;
use crate::problem::spec::TestSpec;
use crate::problem::yaml::{At, Document, Either, Lazy, Place, Text, YamlError};
use crate::problem::{Data, LoadError};
use crate::value::{CONSTRUCTOR, Form, Interface, NEW, Outcome, Raises, Signature, Step, Value};

pub struct TestReader<'a> {
    pub document: &'a Document,
    pub interface: &'a Interface,
}

/// The keys of one call, which a function's test and a class's step share.
pub(super) struct Call<'a> {
    pub place: Place,
    pub function: usize,
    pub object: Option<&'a At<usize>>,
    pub args: Option<&'a Arguments>,
    pub returns: Option<&'a Lazy<serde_json::Value>>,
    pub raises: Option<&'a RaisesSpec>,
    pub prints: Option<&'a At<Text>>,
    pub args_after: Option<&'a Arguments>,
}

impl TestReader<'_> {
    pub fn refuse_foreign_keys(&self, spec: &At<TestSpec>) -> Result<(), YamlError> {
        let find =
            |keys: &[&'static str]| keys.iter().find_map(|key| Some((*key, self.document.get(spec.place, key)?)));
        let (keys, help): (&[&str], _) = match self.interface.form {
            Form::Class => (
                &["input", "input_file", "output", "output_file", "call", "args", "returns", "args_after"],
                "it has `new: [ARGUMENTS]` and `steps: [{call: METHOD, args: [...], returns: ...}]`",
            ),
            _ => (&["new", "steps"], "these need `kind: class`"),
        };
        if let Some((key, place)) = find(keys) {
            let owner = if self.interface.is_class() { "class" } else { "function" };
            return Err(place.error(format_args!("a {owner}'s test has no `{key}`")).help(help));
        }
        if let Some((key, place)) = find(&["input", "output"]) {
            let error = place.error("a function's test has `args` and `returns`");
            return Err(if key == "output" { error.help("what it should print goes in `prints`") } else { error });
        }
        match find(&["new", "steps", "raises", "prints", "args_after"]).filter(|_| spec.generate.is_some()) {
            Some((key, place)) => Err(place
                .error(format_args!("this test has both `generate` and `{key}`"))
                .help("the reference answers a generated test")),
            None => Ok(()),
        }
    }

    /// The function that a test names. None where it names none and there are several.
    pub fn named_function(&self, spec: &TestSpec) -> Result<Option<usize>, YamlError> {
        match &spec.call {
            Some(name) => self.find(name).map(Some),
            None => Ok((self.interface.functions.len() == 1 || self.interface.is_class()).then_some(0)),
        }
    }

    fn find(&self, name: &At<String>) -> Result<usize, YamlError> {
        self.interface.find(name).ok_or_else(|| {
            let (names, is_class) = (self.interface.named().map(|it| &it.1.name), self.interface.is_class());
            let error = name.place.blame(LoadError::unknown(if is_class { "method" } else { "function" }, name, names));
            match is_class && name.value == self.interface.functions[CONSTRUCTOR].name {
                true => error.help(format_args!("`call: {NEW}` makes another object")),
                false => error,
            }
        })
    }

    pub(super) fn calls<'a>(&self, spec: &'a At<TestSpec>) -> Result<Vec<Call<'a>>, YamlError> {
        let function = self.named_function(spec)?.ok_or_else(|| {
            let help = format!("name its function, as in `call: {}`", self.interface.functions[0].name);
            spec.place.error("this test has no `call`").help(help)
        })?;
        let mut calls = vec![Call {
            place: spec.place,
            function,
            object: None,
            args: spec.new.as_ref().or(spec.args.as_ref()),
            returns: spec.returns.as_ref(),
            raises: spec.raises.as_ref(),
            prints: spec.prints.as_ref(),
            args_after: spec.args_after.as_ref(),
        }];
        if let Some(steps) = spec.steps.as_ref().filter(|steps| steps.len() > MAX_STEPS) {
            return Err(steps.place.error(format_args!("a test has at most {MAX_STEPS} steps")));
        }
        for step in spec.steps.iter().flat_map(|steps| steps.iter()) {
            calls.push(Call {
                place: step.place,
                function: self.find(&step.call)?,
                object: step.object.as_ref(),
                args: step.args.as_ref(),
                returns: step.returns.as_ref(),
                raises: step.raises.as_ref(),
                prints: step.prints.as_ref(),
                args_after: step.args_after.as_ref(),
            });
        }
        Ok(calls)
    }

    /// A test's input, and its answer where it states any of it.
    /// With `is_whole`, its data files need nothing added, so they are read only when they are needed.
    pub fn test(
        &self,
        spec: &At<TestSpec>,
        files: [Option<At<Data>>; 2],
        is_whole: bool,
        has_judge: bool,
    ) -> Result<[Option<Data>; 2], YamlError> {
        let text = |file: &At<Data>| file.load().and_then(|it| it.text()).map_err(|error| file.place.error(error));
        let [input, output] = &files;
        let (mut steps, mut outcomes, mut is_made) = (Vec::new(), Vec::new(), Vec::new());
        for call in self.calls(spec)? {
            let function = &self.interface.functions[call.function];
            let args = match &input {
                Some(_) if is_whole => Vec::new(),
                Some(file) => function.args_from_json(&text(file)?).map_err(|why| file.place.error(why))?,
                None => self.args(&call, call.args)?,
            };
            let mut outcome = self.outcome(&call)?;
            if let Some(file) = output.as_ref().filter(|_| !is_whole) {
                let ty = function.returns.as_ref().ok_or_else(|| returns_nothing(file.place, function))?;
                outcome.returns = Some(Value::from_json(&text(file)?, ty).map_err(|why| file.place.error(why))?);
            }
            let is_constructor = self.interface.is_constructor(call.function);
            if is_constructor || !self.interface.is_class() && is_made.is_empty() {
                is_made.push(!is_constructor || outcome.raises.is_none());
            }
            let object = call.object.map_or(is_made.len(), |object| object.value);
            if is_constructor && object != is_made.len() || !(1..=is_made.len()).contains(&object) {
                let error = call.place.error(format_args!("there is no object {object} to call here"));
                return Err(
                    error.help(format_args!("objects count from 1, and a step `{{call: {NEW}}}` makes the next"))
                );
            } else if !is_constructor && !is_made[object - 1] {
                return Err(call.place.error("this object's constructor raises, so it cannot be called"));
            }
            let checks_nothing = outcome == Outcome::default() && spec.writes.is_none() && output.is_none();
            if checks_nothing && !has_judge && (function.returns.is_some() || !self.interface.is_class()) {
                let keys = if function.returns.is_some() { "`returns`" } else { "`prints`, `args_after` or `raises`" };
                let error = call.place.error("this test has no answer to compare with");
                return Err(error.help(format_args!("give it {keys}, or name a `reference` in problem.yaml")));
            }
            steps.push(Step { function: call.function, object: object - 1, args });
            outcomes.push(outcome);
        }
        let is_stated = outcomes.iter().any(|outcome| *outcome != Outcome::default());
        let answer = is_stated.then(|| self.interface.outcomes_to_json(&steps, &outcomes));
        let [input, output] = files.map(|file| file.filter(|_| is_whole).map(|file| file.value));
        let inline = |json: String| Data::Inline(json.into());
        Ok([input.or(Some(inline(self.interface.script_to_json(&steps)))), output.or(answer.map(inline))])
    }

    pub(super) fn args(&self, call: &Call, written: Option<&Arguments>) -> Result<Vec<Value>, YamlError> {
        let function = &self.interface.functions[call.function];
        let (args, place) = written.map_or((&[][..], call.place), |args| (&args.value, args.place));
        if args.len() != function.params.len() {
            let names: Vec<_> = function.params.iter().map(|param| param.name.as_str()).collect();
            let cause =
                format!("`{}` takes {} argument(s), and this test has {}", function.name, names.len(), args.len());
            let key = match written {
                _ if self.interface.is_constructor(call.function)
                    && self.document.get(call.place, "call").is_none() =>
                {
                    "new"
                }
                Some(args) if call.args_after.is_some_and(|after| after.place == args.place) => "args_after",
                _ => "args",
            };
            return Err(place.error(cause).help(format_args!("write `{key}: [{}]`", names.join(", "))));
        }
        args.iter()
            .zip(&function.params)
            .map(|(arg, param)| values::read(self.document, arg.place, &param.ty))
            .collect()
    }

    fn outcome(&self, call: &Call) -> Result<Outcome, YamlError> {
        let function = &self.interface.functions[call.function];
        let returns = match (call.returns, &function.returns) {
            (Some(value), Some(ty)) => Some(values::read(self.document, value.place, ty)?),
            (Some(value), None) if !values::is_null(self.document, value.place) => {
                return Err(returns_nothing(value.place, function));
            }
            _ => None,
        };
        let outcome = Outcome {
            returns,
            raises: call.raises.map(raises).transpose()?.flatten(),
            prints: call.prints.map(|text| crate::text::decode(text.0.as_bytes())),
            args_after: call.args_after.map(|args| self.args(call, Some(args))).transpose()?,
        };
        if outcome.raises.is_some() && (outcome.returns.is_some() || outcome.args_after.is_some()) {
            return Err(call.place.error("a call that `raises` has no `returns` or `args_after`"));
        }
        Ok(outcome)
    }
}

fn returns_nothing(place: Place, function: &Signature) -> YamlError {
    let error = place.error(format_args!("`{}` returns nothing", function.name));
    error.help("give it a type under `returns` in problem.yaml, or check `prints` or `args_after` here")
}

pub(super) fn raises(spec: &RaisesSpec) -> Result<Option<Raises>, YamlError> {
    let name = |text: &Text| {
        let is_name = !text.0.is_empty() && text.0.chars().all(|it| it.is_alphanumeric() || "_.:$".contains(it));
        let error = || spec.place.error(format_args!("`{}` is not the name of an exception", text.0));
        is_name
            .then(|| text.0.clone())
            .ok_or_else(|| error().help("write a name such as `ValueError`, or `true` for any"))
    };
    let is_true = |text: &Text| text.0.eq_ignore_ascii_case("true");
    Ok(Some(match &spec.value {
        Either::Short(text) if text.0.eq_ignore_ascii_case("false") => return Ok(None),
        Either::Short(text) if is_true(text) => Raises::Any(true),
        Either::Short(text) => Raises::Named(name(text)?),
        Either::Long(names) => {
            let mut by_language = std::collections::BTreeMap::new();
            for (id, text) in &names.0 {
                let unknown = || id.place.blame(LoadError::unknown("language", id, Language::all().map(Language::id)));
                let language = Language::from_id(id).ok_or_else(unknown)?;
                if !is_true(text) {
                    by_language.insert(language.id().to_owned(), name(text)?);
                }
            }
            Raises::ByLanguage(by_language)
        }
    }))
}
