//! `input:` and `params:` as they are written, turned into an `InputFormat`.

use super::rules::{InputLine, LineSpec, Rules, Typed};
use super::shaping::{ShapeBuilder, type_of};
use super::{InputFormat, Layout};
use crate::problem::LoadError;
use crate::problem::yaml::{At, Document, Either, Entries, Lazy, YamlError};
use crate::value::{Change, Param, Signature};

/// Kept while the tests are read, since `where` builds narrower formats from it.
#[derive(Clone, Debug)]
pub struct Description {
    layout: Layout,
    lines: Vec<InputLine>,
    /// The parameters of a method's constructor.
    outer: Vec<(At<String>, Rules)>,
    /// The function that each input names.
    call: Option<String>,
}

impl Description {
    pub fn of_lines(document: &Document, lines: &At<Vec<Lazy<LineSpec>>>) -> Result<Self, YamlError> {
        Ok(Self { layout: Layout::Lines, lines: read_lines(document, lines)?, outer: Vec::new(), call: None })
    }

    pub fn of_params(params: Option<&Entries<Typed>>) -> Self {
        let lines = vec![InputLine::Fields(params.map(fields).unwrap_or_default())];
        Self { layout: Layout::Arguments, lines, outer: Vec::new(), call: None }
    }

    /// For a method, whose formulas may name these parameters of its constructor.
    pub fn within(self, params: Option<&Entries<Typed>>) -> Self {
        Self { outer: params.map(fields).unwrap_or_default(), ..self }
    }

    pub fn naming(self, call: &str) -> Self {
        Self { call: Some(call.to_owned()), ..self }
    }

    pub fn format(&self) -> Result<InputFormat, YamlError> {
        let (layout, outer, call) = (self.layout, vec![0; self.outer.len()], self.call.clone());
        Ok(InputFormat { layout, fields: self.builder()?.lines(&self.lines)?, outer, call })
    }

    fn builder(&self) -> Result<ShapeBuilder, YamlError> {
        let mut builder = ShapeBuilder::new(self.layout);
        for (name, rules) in &self.outer {
            builder.field(name, rules, false)?;
        }
        builder.hide(|name| self.has_field(name));
        Ok(builder)
    }

    fn params(&self) -> &[(At<String>, Rules)] {
        if let [InputLine::Fields(fields)] = &self.lines[..] { fields } else { &[] }
    }

    /// Among a function's parameters.
    pub fn has_field(&self, name: &str) -> bool {
        self.param_names().any(|own| own == name)
    }

    pub fn param_names(&self) -> impl Iterator<Item = &String> {
        self.params().iter().map(|(name, _)| &name.value)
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

    pub fn signature(&self, name: &At<String>, returns: Option<&Typed>) -> Result<Signature, YamlError> {
        let mut builder = self.builder()?;
        let mut params = Vec::new();
        for (name, rules) in self.params() {
            let (ty, wide, narrow) = (type_of(rules)?, builder.is_wide(rules)?, builder.is_narrow(rules)?);
            builder.field(name, rules, false)?;
            params.push(Param { name: identifier(name)?, ty, wide, narrow, change: Change::None });
        }
        let result = returns.map(rules);
        if let Some(ty) = result.as_ref().and_then(|rules| rules.ty.as_ref())
            && ["void", "none", "null", "~", ""].contains(&ty.to_lowercase().as_str())
        {
            return Err(ty.place.error("this is not a type").help("leave `returns` out where nothing is returned"));
        }
        let returns_wide = result.as_ref().map(|rules| builder.is_wide(rules)).transpose()?.unwrap_or(false);
        let returns = result.as_ref().map(type_of).transpose()?;
        Ok(Signature { name: identifier(name)?, params, returns, returns_wide, ..Signature::default() })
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
