//! Builds an input by walking its description, and leaves each length and number to a chooser.
//!
//! Reading, cutting, lowering, listing and drawing at random are all this one walk.

use std::collections::HashSet;

use crate::problem::input::{Field, Formula, InputFormat, Length, Shape, int_range, measure};
use crate::value::Value;

/// How far a side with no bound reaches, as in the generator.
const OPEN_REACH: i64 = 100;
const OPEN_LENGTH: i64 = 20;
/// The letters of a string with no alphabet. New strings keep to the first 26.
const OPEN_ALPHABET: &str =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ ";
/// A walk gives up past this many items.
const MAX_ITEMS: usize = 2_000_000;
/// A float counts in units of its last decimal, and that count must stay exact.
const MAX_FLOAT_UNITS: f64 = 1e15;

/// One choice: a whole number in `low..=high`.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub low: i64,
    pub high: i64,
    /// What the input that is being changed has here, brought into range.
    pub old: Option<i64>,
    /// Its position in the innermost sequence, and that sequence's length.
    pub place: Option<(usize, usize)>,
}

impl Choice {
    pub fn fit(&self, value: i64) -> i64 {
        value.clamp(self.low, self.high)
    }

    pub fn goal(&self) -> i64 {
        self.fit(0)
    }

    pub fn kept(&self) -> i64 {
        self.old.unwrap_or(self.goal())
    }
}

/// None from either method gives up the walk.
pub trait Chooser {
    fn length(&mut self, choice: Choice) -> Option<i64>;
    fn number(&mut self, choice: Choice) -> Option<i64>;
}

/// The values of the fields, and how many items they hold. They are not yet checked.
/// A sequence that comes out shorter than it is in `old` loses its items from position `gap` on.
pub fn build(
    format: &InputFormat,
    old: &[Value],
    gap: usize,
    chooser: &mut dyn Chooser,
) -> Option<(Vec<Value>, usize)> {
    let mut walk = Walk { chooser, gap, scope: format.outer.clone(), items: 0, place: None };
    let values = walk.fields(&format.fields, old)?;
    Some((values, walk.items))
}

struct Walk<'a> {
    chooser: &'a mut dyn Chooser,
    gap: usize,
    scope: Vec<i64>,
    items: usize,
    place: Option<(usize, usize)>,
}

/// The numbers that a distinct list has used.
#[derive(Default)]
struct Taken {
    numbers: HashSet<i64>,
    /// All nearer the goal than this are used.
    reach: i64,
}

impl Taken {
    /// The wanted number, or else the free one nearest the goal.
    fn claim(&mut self, wanted: i64, choice: Choice) -> Option<i64> {
        if self.numbers.insert(wanted) {
            return Some(wanted);
        }
        loop {
            let sides = [choice.goal().checked_add(self.reach), choice.goal().checked_sub(self.reach)];
            let mut allowed = sides.into_iter().flatten().filter(|&it| choice.fit(it) == it).peekable();
            allowed.peek()?;
            if let Some(free) = allowed.find(|&it| self.numbers.insert(it)) {
                return Some(free);
            }
            self.reach += 1;
        }
    }
}

impl Walk<'_> {
    fn fields(&mut self, fields: &[Field], old: &[Value]) -> Option<Vec<Value>> {
        let outer = self.scope.len();
        let mut values = Vec::with_capacity(fields.len());
        for (index, field) in fields.iter().enumerate() {
            let is_count = fields[index + 1..].iter().any(|later| is_sized_by(&later.shape, outer + index));
            let value = match &field.shape {
                Shape::Int { min, max } if is_count => {
                    let old = old.get(index).map(measure);
                    Value::Int(self.choose_length(int_range(min, max, &self.scope), old)?)
                }
                shape => self.value(shape, old.get(index), None)?,
            };
            self.scope.push(measure(&value));
            values.push(value);
        }
        self.scope.truncate(outer);
        Some(values)
    }

    fn value(&mut self, shape: &Shape, old: Option<&Value>, taken: Option<&mut Taken>) -> Option<Value> {
        let old_items = if let Some(Value::List(items)) = old { items.as_slice() } else { &[] };
        Some(match shape {
            Shape::Int { min, max } | Shape::BigInt { min, max } => {
                let old = old.map(measure);
                let range = int_range(min, max, &self.scope);
                Value::Int(self.choose_number(range, closed(range, min, max, OPEN_REACH), old, taken)?)
            }
            Shape::Float { min, max, decimals } => self.float(min, max, *decimals, old, taken)?,
            Shape::Bool => {
                let old = old.map(|old| i64::from(*old == Value::Bool(true)));
                Value::Bool(self.choose_number((0, 1), (0, 1), old, taken)? == 1)
            }
            Shape::OneOf(allowed) => {
                let mut allowed: Vec<&Value> = allowed.iter().collect();
                allowed.sort_by_key(|value| if let Value::Int(number) = value { number.unsigned_abs() } else { 0 });
                let old = allowed.iter().position(|&value| Some(value) == old).map(|at| at as i64);
                let range = (0, allowed.len() as i64 - 1);
                allowed[self.choose_number(range, range, old, taken)? as usize].clone()
            }
            Shape::Text { length, alphabet } => self.text(length, alphabet.as_deref(), old)?,
            Shape::List { length, item, distinct, sorted } => {
                let length = self.length(length, old)?;
                let mut taken = distinct.then(Taken::default);
                let mut items = self.sequence(length, old_items, |walk, old| walk.value(item, old, taken.as_mut()))?;
                if *sorted {
                    items.sort_by(Value::order);
                }
                Value::List(items)
            }
            Shape::Map { length, key, value } => {
                let (length, mut taken) = (self.length(length, old)?, Taken::default());
                let old = if let Some(Value::Map(entries)) = old { entries.as_slice() } else { &[] };
                let entries = self.sequence(length, old, |walk, old| {
                    let key = walk.value(key, old.map(|it| &it.0), Some(&mut taken))?;
                    Some((key, walk.value(value, old.map(|it| &it.1), None)?))
                })?;
                Value::map(entries).ok()?
            }
            Shape::Tuple(members) => {
                let members = members.iter().enumerate().map(|(at, it)| self.value(it, old_items.get(at), None));
                Value::List(members.collect::<Option<_>>()?)
            }
            Shape::Optional(inner) => {
                match self.choose_length((0, 1), old.map(|old| i64::from(*old != Value::Null)))? {
                    0 => Value::Null,
                    _ => self.value(inner, old.filter(|old| **old != Value::Null), taken)?,
                }
            }
            Shape::Repeat { count, fields } => {
                let length = usize::try_from(count.int(&self.scope)).ok()?;
                Value::List(self.sequence(length, old_items, |walk, old| {
                    walk.fields(fields, if let Some(Value::List(row)) = old { row } else { &[] }).map(Value::List)
                })?)
            }
        })
    }

    fn float(
        &mut self,
        min: &Option<Formula>,
        max: &Option<Formula>,
        decimals: u32,
        old: Option<&Value>,
        taken: Option<&mut Taken>,
    ) -> Option<Value> {
        let [low, high] = [min, max].map(|bound| bound.as_ref().map(|bound| bound.real(&self.scope)));
        let widest = [low, high].into_iter().flatten().fold(OPEN_REACH as f64, |widest, it| widest.max(it.abs()));
        let scales = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0)).take(decimals as usize + 1);
        let scale = scales.take_while(|scale| widest * scale <= MAX_FLOAT_UNITS).last().unwrap_or(1.0);
        let range = (
            low.map_or(i64::MIN, |low| (low * scale).ceil() as i64),
            high.map_or(i64::MAX, |high| (high * scale).floor() as i64),
        );
        let old = if let Some(Value::Float(old)) = old { Some((old * scale).round() as i64) } else { None };
        let units = self.choose_number(range, closed(range, min, max, OPEN_REACH * scale as i64), old, taken)?;
        Some(Value::Float(units as f64 / scale))
    }

    fn text(&mut self, length: &Length, alphabet: Option<&[char]>, old: Option<&Value>) -> Option<Value> {
        let open: Vec<char> = if alphabet.is_none() { OPEN_ALPHABET.chars().collect() } else { Vec::new() };
        let letters = alphabet.unwrap_or(&open);
        let range = (0, letters.len() as i64 - 1);
        let usual = if alphabet.is_none() { (0, 25) } else { range };
        let length = self.length(length, old)?;
        let old: Vec<char> = if let Some(Value::String(old)) = old { old.chars().collect() } else { Vec::new() };
        let text = self.sequence(length, &old, |walk, old| {
            let old = letters.iter().position(|letter| Some(letter) == old).map(|at| at as i64);
            Some(letters[walk.choose_number(range, usual, old, None)? as usize])
        })?;
        Some(Value::String(text.into_iter().collect()))
    }

    fn sequence<T>(
        &mut self,
        length: usize,
        old: &[T],
        mut item: impl FnMut(&mut Self, Option<&T>) -> Option<T>,
    ) -> Option<Vec<T>> {
        if self.items.saturating_add(length) > MAX_ITEMS {
            return None;
        }
        let surplus = old.len().saturating_sub(length);
        let outer = self.place;
        let mut items = Vec::new();
        for index in 0..length {
            let before = self.items;
            self.place = Some((index, length));
            items.push(item(self, old.get(if index < self.gap { index } else { index + surplus }))?);
            // An empty list inside a list is something to look at too.
            self.items = self.items.max(before + 1);
        }
        self.place = outer;
        Some(items)
    }

    fn length(&mut self, length: &Length, old: Option<&Value>) -> Option<usize> {
        let range = length.range(&self.scope);
        let chosen = match length {
            Length::Exactly(_) => range.1,
            Length::Between { .. } => self.choose_length(range, old.map(measure))?,
        };
        usize::try_from(chosen).ok()
    }

    fn choose_length(&mut self, (low, high): (i64, i64), old: Option<i64>) -> Option<i64> {
        let low = low.max(0);
        let usual = if high == i64::MAX { low.saturating_add(OPEN_LENGTH) } else { high };
        let choice = self.choice((low, high), (low, usual), old)?;
        self.chooser.length(choice).map(|length| choice.fit(length))
    }

    fn choose_number(
        &mut self,
        allowed: (i64, i64),
        usual: (i64, i64),
        old: Option<i64>,
        taken: Option<&mut Taken>,
    ) -> Option<i64> {
        let choice = self.choice(allowed, usual, old)?;
        let number = choice.fit(self.chooser.number(choice)?);
        self.items += 1;
        taken.map_or(Some(number), |taken| taken.claim(number, choice))
    }

    /// Offers the usual range, widened to hold the old value.
    fn choice(&self, allowed: (i64, i64), (low, high): (i64, i64), old: Option<i64>) -> Option<Choice> {
        (allowed.0 <= allowed.1).then(|| {
            let old = old.map(|old| old.clamp(allowed.0, allowed.1));
            Choice { low: low.min(old.unwrap_or(low)), high: high.max(old.unwrap_or(high)), old, place: self.place }
        })
    }
}

/// A range with its open sides closed, `reach` past zero or the other side.
fn closed((low, high): (i64, i64), min: &Option<Formula>, max: &Option<Formula>, reach: i64) -> (i64, i64) {
    (
        if min.is_some() { low } else { high.min(0).saturating_sub(reach) },
        if max.is_some() { high } else { low.max(0).saturating_add(reach) },
    )
}

/// Whether the field at this position in the scope forces a length inside the shape.
fn is_sized_by(shape: &Shape, position: usize) -> bool {
    let names_it = |formula: &Formula| formula.any(&|leaf| *leaf == Formula::Field(position));
    let forces = |length: &Length| match length {
        Length::Exactly(length) => names_it(length),
        Length::Between { min, .. } => min.as_ref().is_some_and(names_it),
    };
    match shape {
        Shape::Int { .. } | Shape::BigInt { .. } | Shape::Float { .. } | Shape::Bool | Shape::OneOf(_) => false,
        Shape::Map { length, key, value } => {
            forces(length) || is_sized_by(key, position) || is_sized_by(value, position)
        }
        Shape::Text { length, .. } => forces(length),
        Shape::List { length, item, .. } => forces(length) || is_sized_by(item, position),
        Shape::Tuple(members) => members.iter().any(|member| is_sized_by(member, position)),
        Shape::Optional(inner) => is_sized_by(inner, position),
        Shape::Repeat { count, fields } => names_it(count) || fields.iter().any(|it| is_sized_by(&it.shape, position)),
    }
}
