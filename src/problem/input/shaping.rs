//! Checks a description's rules against each other, and makes shapes of them.

use super::formula::Operator;
use super::rules::{InputLine, Rules};
use super::{Field, Formula, Layout, Length, Shape, scalar};
use crate::problem::yaml::{At, Either, Place, Text, YamlError};
use crate::value::{Type, Value};

const DEFAULT_DECIMALS: u32 = 6;
const MAX_DECIMALS: u32 = 15;
const MAX_FIELDS_IN_SCOPE: usize = 1000;
/// The greatest integer up to which a 64-bit float is exact.
pub const WIDE: u64 = 1 << 53;

#[derive(Clone)]
pub struct ShapeBuilder {
    layout: Layout,
    scope: Vec<FieldInScope>,
}

/// An earlier field, with the least and greatest that its measure can be.
#[derive(Clone)]
struct FieldInScope {
    name: String,
    ty: Type,
    range: (i64, i64),
    /// Whether both ends are stated.
    is_bounded: bool,
}

/// A field's type: as stated, and a list of it where a number has a length.
pub fn type_of(rules: &Rules) -> Result<Type, YamlError> {
    let stated = match &rules.ty {
        Some(name) => name.parse().map_err(|cause: String| name.place.error(cause))?,
        None if rules.alphabet.is_some() => Type::String,
        None if rules.one_of.iter().flat_map(|words| words.iter()).any(|word| word.0.parse::<i64>().is_err()) => {
            return Ok(if rules.length.is_some() { Type::List(Box::new(Type::String)) } else { Type::String });
        }
        None => Type::Int,
    };
    let is_list = rules.length.is_some() && (stated.is_integer() || matches!(stated, Type::Float | Type::Bool));
    Ok(if is_list { Type::List(Box::new(stated)) } else { stated })
}

impl ShapeBuilder {
    pub fn new(layout: Layout) -> Self {
        Self { layout, scope: Vec::new() }
    }

    pub fn lines(&mut self, lines: &[InputLine]) -> Result<Vec<Field>, YamlError> {
        let mut fields = Vec::new();
        for line in lines {
            match line {
                InputLine::Fields(on_line) => {
                    for ((name, rules), number) in on_line.iter().zip(1..) {
                        fields.push(self.field(
                            name,
                            rules,
                            self.layout == Layout::Lines && number == on_line.len(),
                        )?);
                    }
                }
                InputLine::Repeat(count, lines) => {
                    let count = self.whole(count)?;
                    let outer = self.scope.len();
                    let shape = Shape::Repeat { count, fields: self.lines(lines)? };
                    self.scope.truncate(outer);
                    self.scope.push(FieldInScope {
                        name: String::new(),
                        ty: Type::Bool,
                        range: (0, 0),
                        is_bounded: false,
                    });
                    fields.push(Field { name: "repeat".to_owned(), ty: Type::Bool, shape, ends_line: false });
                }
            }
        }
        Ok(fields)
    }

    pub fn field(&mut self, name: &At<String>, rules: &Rules, ends_line: bool) -> Result<Field, YamlError> {
        if self.scope.iter().any(|known| known.name == name.value) {
            return Err(name.place.error(format_args!("two fields are named `{}`", name.value)));
        }
        if self.scope.len() == MAX_FIELDS_IN_SCOPE {
            return Err(name
                .place
                .error(format_args!("there are more than {MAX_FIELDS_IN_SCOPE} fields"))
                .help("use `repeat`"));
        }
        let ty = type_of(rules)?;
        refuse_inapplicable_rules(rules, &ty)?;
        let mut shape = self.shape(&ty, rules)?;
        if self.layout == Layout::Lines {
            fit_to_line(&mut shape, ends_line, false)
                .map_err(|cause| name.place.error(format_args!("`{}` {cause}", name.value)))?;
        }
        let (range, is_bounded) = (self.range(&shape), self.is_bounded(&shape));
        self.scope.push(FieldInScope { name: name.value.clone(), ty: ty.clone(), range, is_bounded });
        Ok(Field { name: name.value.clone(), ty, shape, ends_line })
    }

    /// Lets later fields take these names. Formulas then mean the later ones.
    pub fn hide(&mut self, is_taken: impl Fn(&str) -> bool) {
        self.scope.iter_mut().filter(|known| is_taken(&known.name)).for_each(|known| known.name.clear());
    }

    /// Whether a field's integers have a stated range that fits in 32 bits.
    pub fn is_narrow(&self, rules: &Rules) -> Result<bool, YamlError> {
        let is_broad = |shape: &Shape| match shape {
            Shape::Int { .. } | Shape::OneOf(_) => !self.is_bounded(shape) || !self.fits_32_bits(shape),
            _ => false,
        };
        Ok(!holds_shape(&self.shape(&type_of(rules)?, rules)?, &is_broad))
    }

    fn fits_32_bits(&self, shape: &Shape) -> bool {
        <[i64; 2]>::from(self.range(shape)).into_iter().all(|end| i32::try_from(end).is_ok())
    }

    fn is_bounded(&self, shape: &Shape) -> bool {
        let is_open = |leaf: &Formula| matches!(leaf, Formula::Field(position) if !self.scope[*position].is_bounded);
        match shape {
            Shape::Int { min, max } | Shape::BigInt { min, max } => {
                [min, max].iter().all(|end| end.as_ref().is_some_and(|formula| !formula.any(&is_open)))
            }
            // No length passes 32 bits.
            _ => true,
        }
    }

    /// Whether the stated range of a field's integers passes 2^53.
    pub fn is_wide(&self, rules: &Rules) -> Result<bool, YamlError> {
        let ty = type_of(rules)?;
        refuse_inapplicable_rules(rules, &ty)?;
        let is_wide = |shape: &Shape| {
            matches!(shape, Shape::Int { .. } | Shape::OneOf(_))
                && <[i64; 2]>::from(self.range(shape)).iter().any(|end| end.unsigned_abs() > WIDE)
        };
        Ok(holds_shape(&self.shape(&ty, rules)?, &is_wide))
    }

    /// The ends of a shape's measure as far as they are stated, found by trying earlier fields at their own ends.
    fn range(&self, shape: &Shape) -> (i64, i64) {
        let (least, greatest): (Vec<i64>, Vec<i64>) = self.scope.iter().map(|known| known.range).unzip();
        let formulas: Vec<&Formula> = match shape {
            Shape::Int { min, max } | Shape::BigInt { min, max } => min.iter().chain(max).collect(),
            Shape::Text { length, .. } | Shape::List { length, .. } | Shape::Map { length, .. } => {
                length.formulas().collect()
            }
            _ => Vec::new(),
        };
        let mut ends: Vec<i64> =
            formulas.iter().flat_map(|formula| [formula.int(&least), formula.int(&greatest)]).collect();
        if let Shape::OneOf(values) = shape {
            ends.extend(values.iter().map(super::measure));
        }
        (ends.iter().copied().min().unwrap_or(0), ends.iter().copied().max().unwrap_or(0))
    }

    fn shape(&self, ty: &Type, rules: &Rules) -> Result<Shape, YamlError> {
        if let Some(words) = &rules.one_of
            && (ty.is_integer() || matches!(ty, Type::Float | Type::String))
        {
            return one_of(words, ty);
        }
        Ok(match ty {
            Type::Bool => Shape::Bool,
            Type::Int | Type::Int32 => {
                let (min, max) = self.bounds(&rules.min, &rules.max, Self::whole)?;
                let shape = Shape::Int { min, max };
                if let Some(bound) = rules.max.as_ref().or(rules.min.as_ref())
                    && *ty == Type::Int32
                    && !self.fits_32_bits(&shape)
                {
                    return Err(bound.place.error("this range does not fit in an int32").help("use the type `int`"));
                }
                shape
            }
            Type::BigInt => {
                let (min, max) = self.bounds(&rules.min, &rules.max, Self::formula)?;
                Shape::BigInt { min, max }
            }
            Type::Set(item) => Shape::List {
                length: self.length(rules)?,
                item: Box::new(self.inner(item, rules, rules.item.as_ref().map(|item| item.value.as_ref()))?),
                distinct: true,
                sorted: true,
            },
            Type::Map(key, value) => Shape::Map {
                length: self.length(rules)?,
                key: Box::new(self.inner(key, rules, rules.key.as_ref().map(|key| key.value.as_ref()))?),
                value: Box::new(self.inner(value, rules, rules.item.as_ref().map(|item| item.value.as_ref()))?),
            },
            Type::Float => {
                if let Some(decimals) = rules.decimals.as_ref().filter(|decimals| decimals.value > MAX_DECIMALS) {
                    return Err(decimals.place.error(format_args!("`decimals` runs from 0 to {MAX_DECIMALS}")));
                }
                let (min, max) = self.bounds(&rules.min, &rules.max, Self::formula)?;
                Shape::Float {
                    min,
                    max,
                    decimals: rules.decimals.as_ref().map_or(DEFAULT_DECIMALS, |decimals| decimals.value),
                }
            }
            Type::String => Shape::Text {
                length: self.length(rules)?,
                alphabet: rules.alphabet.as_ref().map(alphabet).transpose()?,
            },
            Type::List(item) => Shape::List {
                length: self.length(rules)?,
                item: Box::new(self.inner(item, rules, rules.item.as_ref().map(|item| item.value.as_ref()))?),
                distinct: rules.distinct.as_ref().is_some_and(|flag| flag.value),
                sorted: rules.sorted.as_ref().is_some_and(|flag| flag.value),
            },
            Type::Optional(item) => Shape::Optional(Box::new(self.inner(
                item,
                rules,
                rules.item.as_ref().map(|item| item.value.as_ref()),
            )?)),
            Type::Tuple(members) => {
                if let Some(items) = rules.items.as_ref().filter(|items| items.len() != members.len()) {
                    return Err(items.place.error(format_args!("{ty} needs {} `items`", members.len())));
                }
                let own = |index: usize| rules.items.as_ref().map(|items| &items[index]);
                let shapes = members.iter().enumerate().map(|(index, member)| self.inner(member, rules, own(index)));
                Shape::Tuple(shapes.collect::<Result<_, _>>()?)
            }
        })
    }

    fn inner(&self, ty: &Type, outer: &Rules, own: Option<&Rules>) -> Result<Shape, YamlError> {
        if let Some(own) = own {
            if let Some(stated) = own.ty.as_ref().filter(|stated| stated.parse().ok().as_ref() != Some(ty)) {
                return Err(stated.place.error(format_args!("the field's own `type` says that this is {ty}")));
            }
            refuse_inapplicable_rules(own, ty)?;
        }
        self.shape(ty, &outer.inner(own))
    }

    fn length(&self, rules: &Rules) -> Result<Length, YamlError> {
        let Some(At { value, place }) = &rules.length else { return Ok(Length::Between { min: None, max: None }) };
        let length = match value {
            Either::Short(exact) => Length::Exactly(self.whole(&At { value: exact.clone(), place: *place })?),
            Either::Long(ends) => {
                let (min, max) = self.bounds(&ends.min, &ends.max, Self::whole)?;
                Length::Between { min, max }
            }
        };
        if length.formulas().any(|formula| matches!(formula, Formula::Int(..0))) {
            return Err(place.error("a length cannot be negative"));
        }
        Ok(length)
    }

    fn bounds(
        &self,
        min: &Option<At<Text>>,
        max: &Option<At<Text>>,
        read: fn(&Self, &At<Text>) -> Result<Formula, YamlError>,
    ) -> Result<(Option<Formula>, Option<Formula>), YamlError> {
        let read = |bound: &Option<At<Text>>| bound.as_ref().map(|text| read(self, text)).transpose();
        let ends = (read(min)?, read(max)?);
        let crossed = match &ends {
            (Some(Formula::Int(low)), Some(Formula::Int(high))) => low > high,
            (Some(low), Some(high)) => low.is_constant() && high.is_constant() && low.real(&[]) > high.real(&[]),
            _ => false,
        };
        match (min, max) {
            (Some(min), Some(max)) if crossed => {
                Err(min.place.error(format_args!("`min` is {}, more than `max`, {}", min.0, max.0)))
            }
            _ => Ok(ends),
        }
    }

    fn whole(&self, text: &At<Text>) -> Result<Formula, YamlError> {
        let formula = self.formula(text)?;
        if formula.any(&|leaf| matches!(leaf, Formula::Real(_))) {
            return Err(text
                .place
                .error(format_args!("`{}` is not a whole number", text.0))
                .help("for fractions, add `type: float`"));
        }
        if !formula.is_constant() {
            return Ok(formula);
        }
        let number = i64::try_from(formula.exact(&[]));
        Ok(Formula::Int(
            number
                .map_err(|_| {
                    let error = text.place.error(format_args!("`{}` does not fit in 64 bits", text.0));
                    error.help("a function's parameter or result may have `type: bigint`")
                })?
                .into(),
        ))
    }

    fn formula(&self, text: &At<Text>) -> Result<Formula, YamlError> {
        let resolve = |name: &str, in_len: bool| {
            let position = self.scope.iter().position(|known| known.name == name && !name.is_empty());
            let position = position.ok_or_else(|| format!("no earlier field is named `{name}`"))?;
            match (&self.scope[position].ty, in_len) {
                (Type::Int | Type::Int32, false) => Ok(position),
                (Type::List(_) | Type::Set(_) | Type::Map(..) | Type::String, true) => Ok(position),
                (Type::List(_) | Type::Set(_) | Type::Map(..) | Type::String, false) => {
                    Err(format!("`{name}` is not a number; its length is `len({name})`"))
                }
                (other, _) => Err(format!("`{name}` is of type {other}, which cannot be used here")),
            }
        };
        Formula::parse(&text.0, &resolve).map_err(|cause| text.place.error(cause))
    }
}

fn holds_shape(shape: &Shape, test: &impl Fn(&Shape) -> bool) -> bool {
    match shape {
        Shape::List { item, .. } | Shape::Optional(item) => holds_shape(item, test),
        Shape::Map { key, value, .. } => holds_shape(key, test) || holds_shape(value, test),
        Shape::Tuple(members) => members.iter().any(|member| holds_shape(member, test)),
        leaf => test(leaf),
    }
}

/// A rule with no effect is most likely the author's mistake.
fn refuse_inapplicable_rules(rules: &Rules, ty: &Type) -> Result<(), YamlError> {
    let holds = |leaf: Type| ty.holds(&|part| *part == leaf);
    fn place<T>(rule: &Option<At<T>>) -> Option<Place> {
        rule.as_ref().map(|rule| rule.place)
    }
    let (has_numbers, is_list) = (ty.holds(&Type::is_integer) || holds(Type::Float), matches!(ty, Type::List(_)));
    let applies = [
        ("min", place(&rules.min), has_numbers),
        ("max", place(&rules.max), has_numbers),
        ("decimals", place(&rules.decimals), holds(Type::Float)),
        ("alphabet", place(&rules.alphabet), holds(Type::String)),
        ("one_of", place(&rules.one_of), has_numbers || holds(Type::String)),
        ("length", place(&rules.length), ty.is_collection() || *ty == Type::String),
        ("distinct", place(&rules.distinct), is_list),
        ("sorted", place(&rules.sorted), is_list),
        ("item", place(&rules.item), ty.is_collection() || matches!(ty, Type::Optional(_))),
        ("key", place(&rules.key), matches!(ty, Type::Map(..))),
        ("items", place(&rules.items), matches!(ty, Type::Tuple(_))),
    ];
    match applies.into_iter().find(|(_, place, applies)| place.is_some() && !applies) {
        Some((key, Some(place), _)) => Err(place.error(format_args!("`{key}` does not apply to the type {ty}"))),
        _ => Ok(()),
    }
}

/// Makes sure that a shape can be read back from a line of tokens.
fn fit_to_line(shape: &mut Shape, ends_line: bool, in_list: bool) -> Result<(), &'static str> {
    const NOT_LAST: &str = "takes the rest of its line, so it must be the last field there";
    let has_spaces =
        |value: &Value| matches!(value, Value::String(word) if word.is_empty() || word.contains(char::is_whitespace));
    match shape {
        Shape::List { length: Length::Between { .. }, .. } if !ends_line && !in_list => Err(NOT_LAST),
        Shape::List { item, .. } if !in_list => fit_to_line(item, false, true),
        Shape::OneOf(values) if values.iter().any(has_spaces) => Err("must be one word"),
        Shape::Text { alphabet: Some(letters), .. } if letters.iter().any(|c| c.is_whitespace() && *c != ' ') => {
            Err("may hold no white space but the space")
        }
        Shape::Text { alphabet: Some(letters), .. } if letters.contains(&' ') && !ends_line => Err(NOT_LAST),
        Shape::Text { length, .. } if !ends_line => {
            // A token is never empty.
            let (min, max) = match length.clone() {
                Length::Exactly(exact) => (Some(exact.clone()), Some(exact)),
                Length::Between { min, max } => (min, max),
            };
            let at_least_one = |min| Formula::Binary(Operator::Greater, Box::new(min), Box::new(Formula::Int(1)));
            *length = Length::Between { min: Some(min.map_or(Formula::Int(1), at_least_one)), max };
            Ok(())
        }
        Shape::Int { .. } | Shape::Float { .. } | Shape::OneOf(_) | Shape::Text { .. } => Ok(()),
        _ => {
            Err("cannot stand on a line, which holds numbers, strings and lists of them; for more lines, use `repeat`")
        }
    }
}

fn one_of(words: &At<Vec<At<Text>>>, ty: &Type) -> Result<Shape, YamlError> {
    if words.is_empty() {
        return Err(words.place.error("`one_of` lists no values"));
    }
    let value = |word: &At<Text>| {
        let finite = scalar(&word.0, ty).filter(|value| !matches!(value, Value::Float(number) if !number.is_finite()));
        finite.ok_or_else(|| word.place.error(format_args!("`{}` is not a finite value of type {ty}", word.0)))
    };
    words.iter().map(value).collect::<Result<_, _>>().map(Shape::OneOf)
}

/// The characters, sorted. A `-` at either end is itself.
fn alphabet(text: &At<Text>) -> Result<Vec<char>, YamlError> {
    let written: Vec<char> = text.0.chars().collect();
    let mut letters = std::collections::BTreeSet::new();
    let mut rest = written.as_slice();
    loop {
        rest = match rest {
            [first, '-', last, ..] if first > last => {
                let error = text.place.error(format_args!("the range `{first}-{last}` runs backwards"));
                return Err(error.help("put a `-` that means itself at the end"));
            }
            [first, '-', last, rest @ ..] => {
                letters.extend(*first..=*last);
                rest
            }
            [single, rest @ ..] => {
                letters.insert(*single);
                rest
            }
            [] if letters.is_empty() => {
                return Err(text.place.error("the alphabet is empty").help("quote one that starts with `#`"));
            }
            [] => return Ok(letters.into_iter().collect()),
        };
    }
}
