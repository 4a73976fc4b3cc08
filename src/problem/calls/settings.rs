//! `function`, `functions` and `class` in `problem.yaml`.

use super::spec::{ClassSpec, FunctionSpec};
use super::{CallFormat, MAX_STEPS};
use crate::problem::LoadError;
use crate::problem::input::{Description, Rules};
use crate::problem::spec::{KindName, ProblemFile};
use crate::problem::yaml::{At, Either, Entries, Place, YamlError};
use crate::value::{Form, Interface, NEW, Signature};

const MAX_FUNCTIONS: usize = 100;
const DEFAULT_STEPS: usize = 30;

/// With a description for each function. None for a kind that calls nothing.
pub fn read(file: &ProblemFile, kind: KindName) -> Result<Option<(CallFormat, Vec<Description>)>, YamlError> {
    refuse_misplaced_keys(file, kind)?;
    let kind_place = file.kind.as_ref().map_or(Place::ROOT, |kind| kind.place);
    let (form, parts) = match (kind, &file.function, &file.functions, &file.class) {
        (KindName::Function, Some(function), ..) => (Form::Function, vec![of_function(function)?]),
        (KindName::Function, _, Some(functions), _) => (Form::Functions, of_functions(functions)?),
        (KindName::Function, ..) => {
            let error = kind_place.error("missing key `function`, with its `name`, `params` and `returns`");
            return Err(error.help("for several, list them under `functions`"));
        }
        (KindName::Class, .., Some(class)) => (Form::Class, of_class(class)?),
        (KindName::Class, ..) => {
            return Err(kind_place.error("missing key `class`, with its `name`, `params` and `methods`"));
        }
        _ => return Ok(None),
    };
    let max_steps = match file.class.as_ref().and_then(|class| class.max_steps.as_ref()) {
        Some(steps) if !(1..=MAX_STEPS).contains(&steps.value) => {
            return Err(steps.place.error(format_args!("`max_steps` runs from 1 to {MAX_STEPS}")));
        }
        steps => steps.map_or(DEFAULT_STEPS, |steps| steps.value),
    };
    let (functions, descriptions): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    let formats = descriptions.iter().map(Description::format).collect::<Result<_, _>>()?;
    Ok(Some((CallFormat { interface: Interface { form, functions }, formats, max_steps }, descriptions)))
}

impl CallFormat {
    /// For one `generate` entry: only the function that it names, with the rules of its `where`. None where it has neither.
    pub(in crate::problem) fn narrowed(
        &self,
        descriptions: &[Description],
        only: Option<usize>,
        changes: Option<&At<Entries<Rules>>>,
    ) -> Result<Option<Self>, YamlError> {
        let chosen = only.map_or(descriptions, |place| &descriptions[place..=place]);
        let names = || chosen.iter().flat_map(Description::param_names);
        let mut changed = changes.iter().flat_map(|changes| &changes.0).map(|(name, _)| name);
        if let Some(name) = changed.find(|name| names().all(|own| *own != name.value)) {
            return Err(name.place.blame(LoadError::unknown("parameter", name, names())));
        }
        let format = |description: &Description| match changes {
            None => description.format(),
            Some(At { value, place }) => {
                let own = value.0.iter().filter(|(name, _)| description.has_field(name));
                description.narrowed(&At { value: Entries(own.cloned().collect()), place: *place })
            }
        };
        let formats = chosen.iter().map(format).collect::<Result<_, _>>()?;
        Ok((only.is_some() || changes.is_some()).then(|| Self { formats, ..self.clone() }))
    }
}

fn refuse_misplaced_keys(file: &ProblemFile, kind: KindName) -> Result<(), YamlError> {
    fn place<T>(key: &Option<At<T>>) -> Option<Place> {
        key.as_ref().map(|key| key.place)
    }
    let (is_function, is_class) = (kind == KindName::Function, kind == KindName::Class);
    let is_own_checker = |checker: &&At<_>| match &checker.value {
        Either::Long(crate::problem::spec::CheckerChoice { program, builtin, .. }) => {
            program.is_some() || builtin.is_some()
        }
        Either::Short(_) => false,
    };
    let rules = "put the rules in its `params`";
    let faults = [
        (
            place(&file.function),
            is_class,
            "a class has no `function`",
            "list its methods under `class: {methods: ...}`",
        ),
        (place(&file.functions), is_class, "a class has no `functions`", "list them under `class: {methods: ...}`"),
        (place(&file.function), !is_function, "`function` needs `kind: function`", "add that line"),
        (place(&file.functions), !is_function, "`functions` needs `kind: function`", "add that line"),
        (place(&file.class), !is_class, "`class` needs `kind: class`", "set `kind` to that"),
        (
            place(&file.functions),
            file.function.is_some(),
            "there are both `function` and `functions`",
            "list all of them under `functions`",
        ),
        (place(&file.input), is_function, "a function has no `input`", rules),
        (place(&file.input), is_class, "a class has no `input`", rules),
        (
            place(&file.generator),
            is_class || file.functions.is_some(),
            "`generator` goes only with one `function`",
            "`generate` uses the rules in `params`",
        ),
        (place(&file.validator), is_class, "a class has no `validator`", rules),
        (
            file.checker.as_ref().filter(is_own_checker).map(|it| it.place),
            is_class,
            "a class's results are compared by a standard checker",
            "remove `checker`, or use `float` or `tokens`",
        ),
    ];
    match faults.into_iter().find(|(place, applies, ..)| place.is_some() && *applies) {
        Some((Some(place), _, cause, help)) => Err(place.error(cause).help(help)),
        _ => Ok(()),
    }
}

fn of_function(function: &FunctionSpec) -> Result<(Signature, Description), YamlError> {
    let description = Description::of_params(function.params.as_ref());
    Ok((description.signature(&function.name, function.returns.as_ref())?, description))
}

fn of_functions(functions: &At<Vec<FunctionSpec>>) -> Result<Vec<(Signature, Description)>, YamlError> {
    if !(1..=MAX_FUNCTIONS).contains(&functions.len()) {
        return Err(functions.place.error(format_args!("`functions` lists from 1 to {MAX_FUNCTIONS}")));
    }
    let mut parts: Vec<(Signature, Description)> = Vec::new();
    for function in functions.iter() {
        if parts.iter().any(|(earlier, _)| earlier.name == function.name.value) {
            return Err(function.name.place.error(format_args!("two functions are named `{}`", function.name.value)));
        }
        let (signature, description) = of_function(function)?;
        parts.push((signature, description.naming(&function.name)));
    }
    Ok(parts)
}

fn of_class(class: &ClassSpec) -> Result<Vec<(Signature, Description)>, YamlError> {
    if !(1..=MAX_FUNCTIONS).contains(&class.methods.0.len()) {
        return Err(class.methods.place.error(format_args!("a class has from 1 to {MAX_FUNCTIONS} methods")));
    }
    let constructor = Description::of_params(class.params.as_ref());
    let mut parts = vec![(constructor.signature(&class.name, None)?, constructor)];
    for (name, method) in &class.methods.0 {
        if [NEW, "__init__", "constructor", &class.name].contains(&name.as_str()) {
            let error = name.place.error(format_args!("`{}` names a constructor, not a method", name.value));
            return Err(error.help("its parameters go in the class's own `params`"));
        }
        let property = method.property.as_ref().filter(|it| it.value);
        if let Some(property) = property.filter(|_| method.params.is_some() || method.returns.is_none()) {
            return Err(property.place.error("a property has `returns` and no `params`"));
        }
        // Most methods' rules are the same for every object, which spares work for each call.
        let alone = Description::of_params(method.params.as_ref());
        let description = match alone.signature(name, method.returns.as_ref()) {
            Ok(_) => alone,
            Err(_) => alone.within(class.params.as_ref()),
        };
        let signature = description.signature(name, method.returns.as_ref())?;
        parts.push((Signature { is_property: property.is_some(), ..signature }, description));
    }
    Ok(parts)
}
