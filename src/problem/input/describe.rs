//! `input:` and `params:` as they are written, turned into an `InputFormat`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::shaping::{Shaper, type_of};
use super::{InputFormat, Layout};
use crate::problem::LoadError;
use crate::problem::spec::FunctionSpec;
use crate::problem::yaml::{At, Document, Either, Entries, Lazy, Text, YamlError};
use crate::value::{Param, Signature};

/// A type, or rules.
pub type Typed = At<Either<String, Rules>>;

/// The values that a field may take. Bounds and lengths are numbers or formulas over earlier fields.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// int (the default), float, bool, string, list<T>, tuple<A, B> or optional<T>.
    #[serde(rename = "type")]
    pub ty: Option<At<String>>,
    /// The least number allowed.
    pub min: Option<At<Text>>,
    /// The greatest number allowed.
    pub max: Option<At<Text>>,
    /// Of a list or a string: exact, or {min, max}.
    pub length: Option<At<Either<Text, Bounds>>>,
    /// No two items of the list are equal.
    pub distinct: Option<At<bool>>,
    /// No item of the list is less than the one before.
    pub sorted: Option<At<bool>>,
    /// The characters of a string, with ranges such as a-z.
    pub alphabet: Option<At<Text>>,
    /// The only values allowed.
    pub one_of: Option<At<Vec<At<Text>>>>,
    /// The most digits after the point that the generator writes. The default is 6.
    pub decimals: Option<At<u32>>,
    /// The rules for what is inside a list or an optional.
    pub item: Option<At<Box<Rules>>>,
    /// The rules for each member of a tuple.
    pub items: Option<At<Vec<Rules>>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub min: Option<At<Text>>,
    pub max: Option<At<Text>>,
}

/// One line's fields, or lines that repeat.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum LineSpec {
    Repeat(Repeat),
    Fields(Entries<Typed>),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// How many times: a number, or a formula over earlier fields.
    repeat: At<Text>,
    /// The lines that repeat.
    lines: At<Vec<Lazy<LineSpec>>>,
}

/// Kept while the tests are read, since `where` shapes it anew.
#[derive(Clone, Debug)]
pub struct Description {
    layout: Layout,
    lines: Vec<InputLine>,
}

#[derive(Clone, Debug)]
pub(super) enum InputLine {
    Fields(Vec<(At<String>, Rules)>),
    Repeat(At<Text>, Vec<InputLine>),
}

impl Description {
    pub fn of_lines(document: &Document, lines: &At<Vec<Lazy<LineSpec>>>) -> Result<Self, YamlError> {
        Ok(Self { layout: Layout::Lines, lines: read_lines(document, lines)? })
    }

    pub fn of_function(function: &FunctionSpec) -> Self {
        Self {
            layout: Layout::Arguments,
            lines: vec![InputLine::Fields(function.params.as_ref().map(fields).unwrap_or_default())],
        }
    }

    pub fn format(&self) -> Result<InputFormat, YamlError> {
        Ok(InputFormat { layout: self.layout, fields: Shaper::new(self.layout).lines(&self.lines)? })
    }

    /// The format with some fields' rules replaced.
    pub fn narrowed(&self, changes: &At<Entries<Rules>>) -> Result<InputFormat, YamlError> {
        let mut narrowed = self.clone();
        let mut fields = Vec::new();
        collect_fields(&mut narrowed.lines, &mut fields);
        for (name, change) in &changes.0 {
            if let Some(ty) = &change.ty {
                return Err(ty.place.error("`where` cannot change a type"));
            }
            if fields.iter().all(|(own, _)| own.value != name.value) {
                return Err(name.place.blame(LoadError::unknown(
                    "field",
                    name,
                    fields.iter().map(|(own, _)| &own.value),
                )));
            }
            fields.iter_mut().filter(|(own, _)| own.value == name.value).for_each(|(_, rules)| rules.overlay(change));
        }
        // The rules now come from two files, and the fault can only be in this one.
        narrowed.format().map_err(|error| changes.place.blame(error.error))
    }

    pub fn signature(function: &FunctionSpec) -> Result<Signature, YamlError> {
        let mut shaper = Shaper::new(Layout::Arguments);
        let mut params = Vec::new();
        for (name, rules) in function.params.as_ref().map(fields).unwrap_or_default() {
            let (ty, wide) = (type_of(&rules)?, shaper.is_wide(&rules)?);
            shaper.field(&name, &rules, false)?;
            params.push(Param { name: identifier(&name)?, ty, wide });
        }
        let result = rules(&function.returns);
        let returns_wide = shaper.is_wide(&result)?;
        Ok(Signature { name: identifier(&function.name)?, params, returns: type_of(&result)?, returns_wide })
    }
}

impl Rules {
    fn overlay(&mut self, change: &Self) {
        fn replace<T: Clone>(own: &mut Option<T>, change: &Option<T>) {
            if change.is_some() {
                own.clone_from(change);
            }
        }
        match (self.length.as_mut().map(|own| &mut own.value), change.length.as_deref()) {
            (Some(Either::Long(own)), Some(Either::Long(change))) => {
                replace(&mut own.min, &change.min);
                replace(&mut own.max, &change.max);
            }
            _ => replace(&mut self.length, &change.length),
        }
        match (&mut self.item, &change.item) {
            (Some(own), Some(change)) => own.value.overlay(change),
            _ => replace(&mut self.item, &change.item),
        }
        match (&mut self.items, &change.items) {
            (Some(own), Some(change)) => {
                own.value.iter_mut().zip(&change.value).for_each(|(own, change)| own.overlay(change))
            }
            _ => replace(&mut self.items, &change.items),
        }
        // Rules for numbers and strings reach inside, where they would otherwise be overruled.
        let passed_on = change.passed_on();
        if let (Some(item), None) = (&mut self.item, &change.item) {
            item.value.overlay(&passed_on);
        }
        replace(&mut self.min, &change.min);
        replace(&mut self.max, &change.max);
        replace(&mut self.distinct, &change.distinct);
        replace(&mut self.sorted, &change.sorted);
        replace(&mut self.alphabet, &change.alphabet);
        replace(&mut self.one_of, &change.one_of);
        replace(&mut self.decimals, &change.decimals);
    }

    /// The rules for what is inside a list, tuple or optional: its own, over those passed on from here.
    pub(super) fn inner(&self, own: Option<&Self>) -> Self {
        let mut inner = self.passed_on();
        if let Some(own) = own {
            inner.overlay(own);
        }
        inner
    }

    fn passed_on(&self) -> Self {
        let Self { min, max, alphabet, one_of, decimals, .. } = self.clone();
        Self { min, max, alphabet, one_of, decimals, ..Self::default() }
    }
}

fn read_lines(document: &Document, lines: &At<Vec<Lazy<LineSpec>>>) -> Result<Vec<InputLine>, YamlError> {
    if lines.is_empty() {
        return Err(lines.place.error("there are no lines here"));
    }
    let read = |line: &Lazy<LineSpec>| {
        let spec = match document.get(line.place, "repeat") {
            Some(_) => LineSpec::Repeat(document.read(line.place)?),
            None => LineSpec::Fields(document.read(line.place)?),
        };
        match spec {
            LineSpec::Repeat(block) => Ok(InputLine::Repeat(block.repeat, read_lines(document, &block.lines)?)),
            LineSpec::Fields(entries) if entries.0.is_empty() => Err(line.place.error("this line has no fields")),
            LineSpec::Fields(entries) => Ok(InputLine::Fields(fields(&entries))),
        }
    };
    lines.iter().map(read).collect()
}

fn fields(entries: &Entries<Typed>) -> Vec<(At<String>, Rules)> {
    entries.0.iter().map(|(name, typed)| (name.clone(), rules(typed))).collect()
}

fn rules(typed: &Typed) -> Rules {
    match &typed.value {
        Either::Short(ty) => Rules { ty: Some(At { value: ty.clone(), place: typed.place }), ..Rules::default() },
        Either::Long(rules) => rules.clone(),
    }
}

fn collect_fields<'a>(lines: &'a mut [InputLine], all: &mut Vec<&'a mut (At<String>, Rules)>) {
    for line in lines {
        match line {
            InputLine::Fields(fields) => all.extend(fields),
            InputLine::Repeat(_, lines) => collect_fields(lines, all),
        }
    }
}

/// These names are pasted into programs in every language.
fn identifier(name: &At<String>) -> Result<String, YamlError> {
    let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    if starts_well && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Ok(name.value.clone());
    }
    Err(name
        .place
        .error(format_args!("`{}` cannot be a name in a program", name.value))
        .help("use a-z, digits and `_`"))
}
