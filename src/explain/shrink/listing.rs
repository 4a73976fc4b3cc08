//! Lists a description's inputs from the smallest up.
//!
//! An input's *stretch* is how far its lengths are above their least, and its *weight* how far its
//! numbers are from their goals. A layer holds all inputs of one stretch and one weight.

use super::walk::{Ask, Chooser};
use super::{Described, Shrinkable, random};
use crate::problem::input::InputFormat;

/// Inputs with more stretch are left to chance.
const MAX_STRETCH: u64 = 12;
/// Where a stretch has at most this many inputs below a failing one, all are tried.
const FULL_LISTING: usize = 1500;
/// Otherwise this many of the lightest, shared between the stretches.
const PARTIAL_LISTING: usize = 300;
const RANDOM_RIVALS: u64 = 150;
/// Walks in a row that may yield nothing before a layer is given up.
const TIMEOUT: usize = 2000;
/// An input with more items than this is too dear to list.
const MAX_LISTED_ITEMS: usize = 64;

/// Counts through the choices of one layer, like an odometer.
#[derive(Default)]
struct Odometer {
    wheels: Vec<Wheel>,
    position: usize,
    stretch_left: u64,
    weight_left: u64,
}

#[derive(Clone, Copy)]
struct Wheel {
    is_length: bool,
    offset: i64,
    /// The offsets that its range and what was left allow.
    least: i64,
    most: i64,
}

impl Wheel {
    /// The first allowed offset of at least this size, positive before negative.
    fn from(self, size: i64) -> Option<i64> {
        [size, -size].into_iter().find(|offset| (self.least..=self.most).contains(offset))
    }

    fn next(self) -> Option<i64> {
        if self.offset > 0 && -self.offset >= self.least {
            Some(-self.offset)
        } else {
            self.from(self.offset.abs() + 1)
        }
    }
}

impl Odometer {
    fn turn(&mut self, ask: Ask, is_length: bool) -> i64 {
        let left = if is_length { &mut self.stretch_left } else { &mut self.weight_left };
        if self.position == self.wheels.len() {
            let room = |bound: i64| bound.abs_diff(ask.goal()).min(*left) as i64;
            self.wheels.push(Wheel { is_length, offset: 0, least: -room(ask.low), most: room(ask.high) });
        }
        let offset = self.wheels[self.position].offset;
        self.position += 1;
        *left -= offset.unsigned_abs();
        ask.goal() + offset
    }

    /// Moves to the next choices, skipping those that cannot use up what was left. False at the end.
    fn advance(&mut self) -> bool {
        let last_length = self.wheels.iter().rposition(|wheel| wheel.is_length);
        if self.stretch_left > 0 {
            self.wheels.truncate(last_length.map_or(0, |at| at + 1));
        } else if let Some(last) = self.wheels.last_mut().filter(|it| !it.is_length && self.weight_left > 0) {
            if let Some(offset) = last.from(last.offset.abs() + self.weight_left as i64) {
                last.offset = offset;
                return true;
            }
            self.wheels.pop();
        }
        while let Some(wheel) = self.wheels.pop() {
            if let Some(offset) = wheel.next() {
                self.wheels.push(Wheel { offset, ..wheel });
                return true;
            }
        }
        false
    }
}

impl Chooser for Odometer {
    fn length(&mut self, ask: Ask) -> Option<i64> {
        Some(self.turn(ask, true))
    }

    fn number(&mut self, ask: Ask) -> Option<i64> {
        (self.position < MAX_LISTED_ITEMS * 2).then(|| self.turn(ask, false))
    }
}

/// Yields None for choices that make no valid input, so that such a layer does not look empty.
fn layer(format: &InputFormat, stretch: u64, weight: u64) -> impl Iterator<Item = Option<Described<'_>>> {
    let mut odometer = Some(Odometer::default());
    std::iter::from_fn(move || {
        for _ in 0..TIMEOUT {
            let turning = odometer.as_mut()?;
            (turning.position, turning.stretch_left, turning.weight_left) = (0, stretch, weight);
            let input = Described::chosen(format, turning);
            let belongs = turning.stretch_left == 0 && turning.weight_left == 0;
            if !turning.advance() {
                odometer = None;
            }
            if belongs {
                return Some(input);
            }
        }
        None
    })
}

/// The inputs of one stretch, up to a weight, lightest first.
fn level(format: &InputFormat, stretch: u64, heaviest: u64) -> impl Iterator<Item = Option<Described<'_>>> {
    let layers = (0..=heaviest).map(move |weight| layer(format, stretch, weight).peekable());
    layers.map_while(|mut layer| layer.peek().is_some().then_some(layer)).flatten()
}

/// Small inputs, in rising order of stretch plus weight. An item is None where a choice led nowhere.
pub fn smallest_first(format: &InputFormat) -> impl Iterator<Item = Option<String>> {
    let diagonals = (0_u64..).map(move |sum| {
        (0..=sum.min(MAX_STRETCH)).flat_map(move |stretch| layer(format, stretch, sum - stretch)).peekable()
    });
    let inputs = diagonals.map_while(|mut diagonal| diagonal.peek().is_some().then_some(diagonal)).flatten();
    inputs.map(|input| Some(input?.text()))
}

/// Inputs below `best`, smallest first: all of them where they are few, or else a sample.
pub(super) fn rivals<'a>(best: &Described<'a>) -> Vec<Described<'a>> {
    let (format, rank) = (best.format, best.rank());
    let weight = best.numbers().iter().fold(0_u64, |sum, number| sum.saturating_add(number.distance()));
    let lightest = |stretch| layer(format, stretch, 0).take(PARTIAL_LISTING).flatten().map(|it| it.items()).min();
    let levels: Vec<_> = (0..=MAX_STRETCH)
        .filter_map(|stretch| Some((stretch, lightest(stretch)?)))
        .filter(|&(_, items)| items <= best.items())
        .collect();

    let mut rivals = Vec::new();
    let mut all_listed = true;
    for &(stretch, items) in &levels {
        let is_shorter = items < best.items();
        let inputs = || level(format, stretch, if is_shorter { u64::MAX } else { weight });
        // A longer level is seldom smaller, so after one that is too large the others are not counted.
        let whole: Vec<_> = if all_listed || !is_shorter { inputs().take(FULL_LISTING + 1).collect() } else { vec![] };
        if (1..=FULL_LISTING).contains(&whole.len()) {
            rivals.extend(whole.into_iter().flatten());
        } else {
            all_listed = false;
            rivals.extend(inputs().take(PARTIAL_LISTING / levels.len()).flatten());
        }
    }
    if !all_listed {
        let longest = best.sequences().into_iter().max().unwrap_or(0).min(MAX_STRETCH as usize) as i64;
        rivals.extend(random::constant_inputs(format, longest));
        rivals.extend((0..RANDOM_RIVALS).filter_map(|seed| random::rival(format, seed, longest, rank.largest)));
    }
    let mut ranked: Vec<_> = rivals.into_iter().map(|it| (it.rank(), it)).filter(|(it, _)| *it < rank).collect();
    ranked.sort_by(|(first, _), (second, _)| first.cmp(second));
    ranked.into_iter().map(|(_, rival)| rival).collect()
}
