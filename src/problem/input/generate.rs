//! Generates valid inputs, favouring edge cases.
//!
//! Authors' tests are seeds, so the order and the meaning of the random draws here may never change.

use std::collections::HashSet;

use super::numbers::{Distribution, Span};
use super::random::{Random, reach};
use super::{Field, Formula, InputFormat, Length, MAX_SIZE, MAX_VALUES, Shape, measure};
use crate::value::Value;

const UNSTATED_LENGTH: i64 = 20;
/// A `bigint` with no stated bound reaches this.
const UNSTATED_BIG: f64 = 1e30;
const MAX_ATTEMPTS: u32 = 300;
/// All failed attempts together may make this many times the largest input.
const MAX_WASTE_FACTOR: usize = 8;

impl InputFormat {
    /// A valid input: lines of text, or for a function the JSON array of its arguments.
    /// `size` runs from 0, the smallest inputs, to 100, the largest.
    pub fn generate(&self, seed: u64, size: u32) -> Result<String, String> {
        self.generate_values(seed, size).map(|values| self.render(&values))
    }

    pub fn generate_values(&self, seed: u64, size: u32) -> Result<Vec<Value>, String> {
        let (mut random, mut wanted) = (Random::new(seed, size), size.min(MAX_SIZE));
        let (mut why, mut wasted) = (Failure::TooLarge, 0);
        for attempt in 0..MAX_ATTEMPTS {
            // Rules that tie fields together may leave no input at this size, so try sizes further and further from it.
            let size =
                wanted.saturating_add_signed(random.between(-i64::from(attempt / 3), (attempt / 3).into()) as i32);
            let mut generator = Generator::new(&mut random, size.min(MAX_SIZE));
            generator.scope.clone_from(&self.outer);
            match generator.row(&self.fields, None) {
                Ok(values) => return Ok(values),
                Err(failure) => why = failure,
            }
            wasted += generator.made;
            if wasted > MAX_WASTE_FACTOR * MAX_VALUES {
                break;
            }
            if matches!(why, Failure::TooLarge) {
                wanted = wanted.saturating_sub(4);
            }
        }
        Err(match why {
            Failure::TooLarge => format!("cannot generate an input of at most {MAX_VALUES} numbers and characters"),
            Failure::NoValue(field) => format!("cannot generate an input: no value of `{field}` keeps its rules"),
        })
    }
}

enum Failure {
    TooLarge,
    /// Earlier choices left this field without a valid value.
    NoValue(String),
}

type Generated<T> = Result<T, Failure>;

fn no_value() -> Failure {
    Failure::NoValue(String::new())
}

struct Generator<'a> {
    random: &'a mut Random,
    size: u32,
    scope: Vec<i64>,
    made: usize,
    /// The first length and the first lone number follow `size` closely. Later ones vary more.
    has_length: bool,
    has_number: bool,
    /// The last window worked out, since a long list asks for the same one each time.
    window: Option<((i64, i64, Distribution, u32), Span)>,
}

impl<'a> Generator<'a> {
    fn new(random: &'a mut Random, size: u32) -> Self {
        Self { random, size, scope: Vec::new(), made: 0, has_length: false, has_number: false, window: None }
    }

    /// `distributions` has one for each field of a repeated block.
    fn row(&mut self, fields: &[Field], distributions: Option<&[Distribution]>) -> Generated<Vec<Value>> {
        let outer = self.scope.len();
        let mut values = Vec::with_capacity(fields.len());
        for (index, field) in fields.iter().enumerate() {
            let position = self.scope.len();
            let is_count = || fields[index + 1..].iter().any(|later| counts_on(&later.shape, position));
            let made = match &field.shape {
                Shape::Int { min, max } if is_count() => {
                    self.made += 1;
                    let min = self.bound(min).unwrap_or(0);
                    self.count(min, self.bound(max)).map(Value::Int)
                }
                shape => {
                    self.value(shape, distributions.map_or(Distribution::Single, |distributions| distributions[index]))
                }
            };
            let value = made.map_err(|failure| match failure {
                Failure::NoValue(name) if name.is_empty() => Failure::NoValue(field.name.clone()),
                other => other,
            })?;
            self.scope.push(measure(&value));
            values.push(value);
        }
        self.scope.truncate(outer);
        Ok(values)
    }

    fn bound(&self, formula: &Option<Formula>) -> Option<i64> {
        formula.as_ref().map(|formula| formula.int(&self.scope))
    }

    fn value(&mut self, shape: &Shape, distribution: Distribution) -> Generated<Value> {
        self.made += 1;
        Ok(match shape {
            Shape::Int { min, max } => {
                let span = Span::stated(self.bound(min), self.bound(max), 1).ok_or_else(no_value)?;
                Value::Int(self.number(span, distribution))
            }
            Shape::BigInt { min, max } => match self.big(min, max) {
                Some(number) => number,
                None => self.value(&Shape::Int { min: min.clone(), max: max.clone() }, distribution)?,
            },
            Shape::Map { length, key, value } => {
                let mut keys = self.list(length, key, true, distribution)?;
                keys.sort_by(Value::order);
                let values = self.several(keys.len(), |generator| generator.value(value, distribution))?;
                Value::Map(keys.into_iter().zip(values).collect())
            }
            Shape::Float { min, max, decimals } => Value::Float(self.float(min, max, *decimals, distribution)?),
            Shape::Bool => Value::Bool(self.random.one_in(2)),
            Shape::OneOf(values) => self.random.pick(values),
            Shape::Text { length, alphabet } => Value::String(self.text(length, alphabet.as_deref())?),
            Shape::List { length, item, distinct, sorted } => {
                let mut items = self.list(length, item, *distinct, distribution)?;
                let order = if *sorted { 0 } else { self.random.below(12) };
                match order {
                    0 => items.sort_by(Value::order),
                    1 => items.sort_by(|a, b| b.order(a)),
                    _ => {}
                }
                Value::List(items)
            }
            Shape::Tuple(members) => {
                Value::List(members.iter().map(|member| self.value(member, distribution)).collect::<Generated<_>>()?)
            }
            Shape::Optional(_) if self.random.one_in(5) => Value::Null,
            Shape::Optional(inner) => self.value(inner, distribution)?,
            Shape::Repeat { count, fields } => {
                let count = usize::try_from(count.int(&self.scope)).map_err(|_| no_value())?;
                let shared = Distribution::for_list(self.random, count, self.size);
                let own = |_| {
                    if self.random.one_in(3) { Distribution::for_list(self.random, count, self.size) } else { shared }
                };
                let distributions: Vec<Distribution> = fields.iter().map(own).collect();
                Value::List(
                    self.several(count, |generator| generator.row(fields, Some(&distributions)).map(Value::List))?,
                )
            }
        })
    }

    fn number(&mut self, span: Span, distribution: Distribution) -> i64 {
        let key = (span.low, span.high, distribution, self.size);
        let window = match self.window {
            Some((known, window)) if known == key => window,
            _ => span.window(distribution, self.size, 0),
        };
        self.window = Some((key, window));
        if distribution == Distribution::Single
            && !self.has_length
            && !std::mem::replace(&mut self.has_number, true)
            && window.width() > 16
        {
            return window.draw_large(self.random);
        }
        window.draw(self.random, distribution, &self.scope)
    }

    /// An integer past 64 bits: more often at larger sizes, and always where the bounds allow no other.
    fn big(&mut self, min: &Option<Formula>, max: &Option<Formula>) -> Option<Value> {
        let [min, max] = [min, max].map(|bound| bound.as_ref().map(|formula| formula.real(&self.scope)));
        let (low, high) = (min.unwrap_or(-UNSTATED_BIG), max.unwrap_or(UNSTATED_BIG.max(min.unwrap_or(0.0) * 1e6)));
        let edge = i64::MAX as f64;
        let is_negative = low < -edge && (high <= edge || self.random.one_in(4));
        let (near, far) = if is_negative { (-high, -low) } else { (low, high) };
        if far <= edge || near <= edge && self.random.below(MAX_SIZE as usize) >= self.size as usize {
            return None;
        }
        let digits = |number: f64| format!("{:.0}", number.min(f64::MAX)).len() as i64;
        let (fewest, most) = (digits(near.max(edge)), digits(far));
        (0..MAX_ATTEMPTS).find_map(|_| {
            let count = self.random.between(fewest, most);
            let text: String = (0..count).map(|_| char::from(b'0' + self.random.below(10) as u8)).collect();
            let fits = text.parse().is_ok_and(|size: f64| near < size && size < far);
            Value::integer(&format!("{}{text}", if is_negative { "-" } else { "" })).filter(|_| fits)
        })
    }

    /// A whole number of tenths, hundredths or the like, so that it prints short.
    fn float(
        &mut self,
        min: &Option<Formula>,
        max: &Option<Formula>,
        max_decimals: u32,
        distribution: Distribution,
    ) -> Generated<f64> {
        let [min, max] = [min, max].map(|bound| bound.as_ref().map(|formula| formula.real(&self.scope)));
        let (low, high) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
        if !(low.is_finite() && high.is_finite() && low <= high) {
            return Err(no_value());
        }
        let precise = self.random.below(MAX_SIZE as usize) < self.size as usize;
        let mut unit =
            10_i64.pow(if precise { max_decimals } else { self.random.below(3).min(max_decimals as usize) as u32 });
        let extent = min.unwrap_or(0.0).abs().max(max.unwrap_or(0.0).abs());
        while unit > 1 && extent * unit as f64 > 1e15 {
            unit /= 10;
        }
        let span = |unit: i64| {
            Span::stated(
                min.map(|min| (min * unit as f64).ceil() as i64),
                max.map(|max| (max * unit as f64).floor() as i64),
                unit,
            )
        };
        let Some((span, unit)) =
            [unit, 10_i64.pow(max_decimals)].into_iter().find_map(|unit| Some((span(unit)?, unit)))
        else {
            return Ok(low);
        };
        Ok((self.number(span, distribution) as f64 / unit as f64).clamp(low, high))
    }

    /// A length, or a number that later lengths depend on.
    fn count(&mut self, min: i64, max: Option<i64>) -> Generated<i64> {
        let max = max.unwrap_or(min.saturating_add(UNSTATED_LENGTH - min.clamp(0, UNSTATED_LENGTH / 2)));
        if min > max {
            return Err(no_value());
        }
        let top = min.saturating_add_unsigned(reach(max.abs_diff(min), self.size));
        let is_first = !std::mem::replace(&mut self.has_length, true);
        Ok(if self.size == MAX_SIZE {
            max
        } else if (!is_first || top.abs_diff(min) <= 8) && self.random.one_in(2) {
            self.random.between(min, top)
        } else {
            self.random.between(top.saturating_sub_unsigned(top.abs_diff(min) / 4), top)
        })
    }

    /// `max_items` is the most items that there can be.
    fn length(&mut self, length: &Length, max_items: i64) -> Generated<usize> {
        let chosen = match length {
            Length::Exactly(exact) => exact.int(&self.scope),
            Length::Between { min, max } => {
                let min = self.bound(min).unwrap_or(0).max(0);
                self.count(min, self.bound(max).map(|max| max.min(max_items)))?.min(max_items).max(min)
            }
        };
        if !(0..=max_items).contains(&chosen) {
            return Err(no_value());
        }
        usize::try_from(chosen)
            .ok()
            .filter(|chosen| self.made.saturating_add(*chosen) <= MAX_VALUES)
            .ok_or(Failure::TooLarge)
    }

    /// Gives up as soon as the items so far show that all of them will not fit.
    fn several(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> Generated<Value>) -> Generated<Vec<Value>> {
        let (before, mut items) = (self.made, Vec::new());
        while items.len() < count {
            let each = if items.len() < 4 { 1 } else { ((self.made - before) / items.len()).max(1) };
            if self.made.saturating_add(each.saturating_mul(count - items.len())) > MAX_VALUES {
                return Err(Failure::TooLarge);
            }
            items.push(make(self)?);
        }
        Ok(items)
    }

    fn list(&mut self, length: &Length, item: &Shape, distinct: bool, outer: Distribution) -> Generated<Vec<Value>> {
        let numbers = match item {
            Shape::Int { min, max } => Span::stated(self.bound(min), self.bound(max), 1),
            _ => None,
        };
        let max_items = match item {
            Shape::Int { min: Some(_), max: Some(_) } if distinct => {
                numbers.map_or(0, |span| 1_i64.saturating_add_unsigned(span.width()))
            }
            Shape::OneOf(values) if distinct => values.len() as i64,
            Shape::Bool if distinct => 2,
            _ => i64::MAX,
        };
        let count = self.length(length, max_items)?;
        let distribution =
            if outer == Distribution::Single { Distribution::for_list(self.random, count, self.size) } else { outer };
        if count == 0 {
            return Ok(Vec::new());
        }
        let pattern = self.random.below(16);
        if let Shape::Int { min, max } = item
            && (distinct || pattern < 2)
        {
            let min_width = count as u64 - 1;
            // An unstated bound widens to fit the length.
            let span = Span::stated(self.bound(min), self.bound(max), 1 + (count / 50) as i64).ok_or_else(no_value)?;
            if span.width() >= min_width {
                let window = span.window(distribution, self.size, min_width);
                self.made += count;
                let numbers = if pattern == 0 {
                    (0..count).map(|step| window.low + step as i64).collect()
                } else {
                    self.random.distinct(count, window.low, window.high)
                };
                return Ok(numbers.into_iter().map(Value::Int).collect());
            }
        }
        if distinct {
            return self.distinct_items(count, item, distribution);
        }
        if pattern == 2 || pattern == 3 {
            let before = self.made;
            let pool = self.several((2 * pattern - 3).min(count), |generator| generator.value(item, distribution))?;
            let each = (self.made - before).div_ceil(pool.len());
            return self.several(count, |generator| {
                generator.made += each;
                Ok(generator.random.pick(&pool))
            });
        }
        self.several(count, |generator| generator.value(item, distribution))
    }

    fn distinct_items(&mut self, count: usize, item: &Shape, distribution: Distribution) -> Generated<Vec<Value>> {
        let (size, mut seen) = (self.size, HashSet::new());
        let mut spare_tries = 100 + 20 * count;
        let items = self.several(count, |generator| {
            let before = generator.made;
            let mut value = generator.value(item, distribution)?;
            while !seen.insert(value.to_json()) {
                spare_tries = spare_tries.checked_sub(1).ok_or_else(no_value)?;
                generator.made = before;
                generator.size = generator.random.between(size.min(MAX_SIZE / 2).into(), MAX_SIZE.into()) as u32;
                value = generator.value(item, Distribution::Anywhere)?;
                generator.size = size;
            }
            Ok(value)
        });
        if items.is_err() {
            self.made += 20 * count;
        }
        items
    }

    fn text(&mut self, length: &Length, alphabet: Option<&[char]>) -> Generated<String> {
        let count = self.length(length, i64::MAX)?;
        self.made += count;
        let random = &mut *self.random;
        let pattern = random.below(10);
        let mut letter = || match alphabet {
            Some(letters) => random.pick(letters),
            None => char::from(b'a' + random.below(26) as u8),
        };
        let start: Vec<char> = match pattern {
            0 => vec![letter()],
            1 => vec![letter(), letter(), letter()],
            2 => {
                let half: Vec<char> = (0..count.div_ceil(2)).map(|_| letter()).collect();
                half.iter().chain(half[..count / 2].iter().rev()).copied().collect()
            }
            3 | 4 => {
                let pair = [letter(), letter()];
                (0..count).map(|_| random.pick(&pair)).collect()
            }
            _ => (0..count).map(|_| letter()).collect(),
        };
        Ok(start.iter().cycle().take(count).collect())
    }
}

/// Whether a shape's length depends on the field at this position in the scope.
fn counts_on(shape: &Shape, position: usize) -> bool {
    let uses = |formula: &Formula| formula.any(&|leaf| *leaf == Formula::Field(position));
    match shape {
        Shape::Text { length, .. } => length.formulas().any(uses),
        Shape::List { length, item, .. } => length.formulas().any(uses) || counts_on(item, position),
        Shape::Tuple(members) => members.iter().any(|member| counts_on(member, position)),
        Shape::Optional(inner) => counts_on(inner, position),
        Shape::Repeat { count, fields } => uses(count) || fields.iter().any(|field| counts_on(&field.shape, position)),
        Shape::Map { length, key, value } => {
            length.formulas().any(uses) || counts_on(key, position) || counts_on(value, position)
        }
        Shape::Int { .. } | Shape::BigInt { .. } | Shape::Float { .. } | Shape::Bool | Shape::OneOf(_) => false,
    }
}
