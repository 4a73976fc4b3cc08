//! Lists a description's inputs from the smallest up.
//!
//! An input's *extra length* is how far its lengths are above their least, and its *weight* how far its
//! numbers are from their goals. A layer holds all inputs of one extra length and one weight.

use super::walk::{Choice, Chooser};
use super::{Described, Shrinkable, random};
use crate::problem::input::InputFormat;

/// Inputs with more extra length are only sampled.
const MAX_EXTRA_LENGTH: u64 = 12;
/// Where an extra length has at most this many inputs below a failing one, all are tried.
const FULL_LISTING: usize = 1500;
/// Otherwise this many of the lightest, shared between the lengths.
const PARTIAL_LISTING: usize = 300;
const RANDOM_ALTERNATIVES: u64 = 150;
/// Walks in a row that may yield nothing before a layer is given up.
const MAX_EMPTY_WALKS: usize = 2000;
/// An input with more items than this is too costly to list.
const MAX_LISTED_ITEMS: usize = 64;

/// Enumerates the choices of one layer, as the digits of a counter.
#[derive(Default)]
struct Enumerator {
    digits: Vec<Digit>,
    position: usize,
    extra_length_left: u64,
    weight_left: u64,
}

#[derive(Clone, Copy)]
struct Digit {
    is_length: bool,
    offset: i64,
    /// The offsets that its range and what was left allow.
    min: i64,
    max: i64,
}

impl Digit {
    /// The first allowed offset of at least this size, positive before negative.
    fn from(self, size: i64) -> Option<i64> {
        [size, -size].into_iter().find(|offset| (self.min..=self.max).contains(offset))
    }

    fn next(self) -> Option<i64> {
        if self.offset > 0 && -self.offset >= self.min { Some(-self.offset) } else { self.from(self.offset.abs() + 1) }
    }
}

impl Enumerator {
    fn choose(&mut self, choice: Choice, is_length: bool) -> i64 {
        let left = if is_length { &mut self.extra_length_left } else { &mut self.weight_left };
        if self.position == self.digits.len() {
            let room = |bound: i64| bound.abs_diff(choice.goal()).min(*left) as i64;
            self.digits.push(Digit { is_length, offset: 0, min: -room(choice.low), max: room(choice.high) });
        }
        let offset = self.digits[self.position].offset;
        self.position += 1;
        *left -= offset.unsigned_abs();
        choice.goal() + offset
    }

    /// Moves to the next choices, skipping those that cannot use up what was left. False at the end.
    fn advance(&mut self) -> bool {
        let last_length = self.digits.iter().rposition(|digit| digit.is_length);
        if self.extra_length_left > 0 {
            self.digits.truncate(last_length.map_or(0, |at| at + 1));
        } else if let Some(last) = self.digits.last_mut().filter(|it| !it.is_length && self.weight_left > 0) {
            if let Some(offset) = last.from(last.offset.abs() + self.weight_left as i64) {
                last.offset = offset;
                return true;
            }
            self.digits.pop();
        }
        while let Some(digit) = self.digits.pop() {
            if let Some(offset) = digit.next() {
                self.digits.push(Digit { offset, ..digit });
                return true;
            }
        }
        false
    }
}

impl Chooser for Enumerator {
    fn length(&mut self, choice: Choice) -> Option<i64> {
        Some(self.choose(choice, true))
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        (self.position < MAX_LISTED_ITEMS * 2).then(|| self.choose(choice, false))
    }
}

/// Yields None for choices that make no valid input, so that such a layer does not look empty.
fn layer(format: &InputFormat, extra_length: u64, weight: u64) -> impl Iterator<Item = Option<Described<'_>>> {
    let mut enumerator = Some(Enumerator::default());
    std::iter::from_fn(move || {
        for _ in 0..MAX_EMPTY_WALKS {
            let current = enumerator.as_mut()?;
            (current.position, current.extra_length_left, current.weight_left) = (0, extra_length, weight);
            let input = Described::chosen(format, current);
            let belongs = current.extra_length_left == 0 && current.weight_left == 0;
            if !current.advance() {
                enumerator = None;
            }
            if belongs {
                return Some(input);
            }
        }
        None
    })
}

/// The inputs of one extra length, up to a weight, lightest first.
fn level(format: &InputFormat, extra_length: u64, heaviest: u64) -> impl Iterator<Item = Option<Described<'_>>> {
    let layers = (0..=heaviest).map(move |weight| layer(format, extra_length, weight).peekable());
    layers.map_while(|mut layer| layer.peek().is_some().then_some(layer)).flatten()
}

/// Small inputs, in rising order of extra length plus weight. An item is None where a choice made no valid input.
pub fn smallest_first(format: &InputFormat) -> impl Iterator<Item = Option<String>> {
    let diagonals = (0_u64..).map(move |sum| {
        (0..=sum.min(MAX_EXTRA_LENGTH))
            .flat_map(move |extra_length| layer(format, extra_length, sum - extra_length))
            .peekable()
    });
    let inputs = diagonals.map_while(|mut diagonal| diagonal.peek().is_some().then_some(diagonal)).flatten();
    inputs.map(|input| Some(input?.text()))
}

/// Inputs below `best`, smallest first: all of them where they are few, or else a sample.
pub(super) fn alternatives<'a>(best: &Described<'a>) -> Vec<Described<'a>> {
    let (format, rank) = (best.format, best.rank());
    let weight = best.numbers().iter().fold(0_u64, |sum, number| sum.saturating_add(number.distance()));
    let lightest =
        |extra_length| layer(format, extra_length, 0).take(PARTIAL_LISTING).flatten().map(|it| it.items()).min();
    let levels: Vec<_> = (0..=MAX_EXTRA_LENGTH)
        .filter_map(|extra_length| Some((extra_length, lightest(extra_length)?)))
        .filter(|&(_, items)| items <= best.items())
        .collect();

    let mut alternatives = Vec::new();
    let mut all_listed = true;
    for &(extra_length, items) in &levels {
        let is_shorter = items < best.items();
        let inputs = || level(format, extra_length, if is_shorter { u64::MAX } else { weight });
        // A longer level is seldom smaller, so after one that is too large the others are not counted.
        let whole: Vec<_> = if all_listed || !is_shorter { inputs().take(FULL_LISTING + 1).collect() } else { vec![] };
        if (1..=FULL_LISTING).contains(&whole.len()) {
            alternatives.extend(whole.into_iter().flatten());
        } else {
            all_listed = false;
            alternatives.extend(inputs().take(PARTIAL_LISTING / levels.len()).flatten());
        }
    }
    if !all_listed {
        let longest = best.sequences().into_iter().max().unwrap_or(0).min(MAX_EXTRA_LENGTH as usize) as i64;
        alternatives.extend(random::constant_inputs(format, longest));
        alternatives.extend(
            (0..RANDOM_ALTERNATIVES).filter_map(|seed| random::alternative(format, seed, longest, rank.largest)),
        );
    }
    let mut ranked: Vec<_> = alternatives.into_iter().map(|it| (it.rank(), it)).filter(|(it, _)| *it < rank).collect();
    ranked.sort_by(|(first, _), (second, _)| first.cmp(second));
    ranked.into_iter().map(|(_, alternative)| alternative).collect()
}
