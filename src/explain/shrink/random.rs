//! Short random inputs: with small numbers, or with numbers at the boundaries.

use super::walk::{Choice, Chooser};
use super::{BOUNDARIES, Described, Shrinkable};
use crate::problem::input::InputFormat;
use crate::problem::input::random::Random;

struct Draw {
    random: Random,
    longest: i64,
    /// How far a number may be from its goal. None favours the edges.
    reach: Option<i64>,
    /// Later numbers often repeat or combine these, as many faults need related values.
    drawn: Vec<i64>,
}

impl Draw {
    fn input(format: &InputFormat, seed: u64, longest: i64, reach: Option<i64>) -> Option<Described<'_>> {
        Described::chosen(format, &mut Self { random: Random::new(seed, 0), longest, reach, drawn: Vec::new() })
    }

    fn near_goal(&mut self, choice: Choice, reach: i64) -> i64 {
        self.random
            .between(choice.fit(choice.goal().saturating_sub(reach)), choice.fit(choice.goal().saturating_add(reach)))
    }

    fn edge(&mut self, choice: Choice) -> i64 {
        let offset = self.random.pick(&[0, 0, 0, 1, -1]);
        let sign = if choice.low < 0 { self.random.pick(&[1, -1]) } else { 1 };
        match self.random.between(0, 7) {
            0 => choice.high.saturating_add(offset),
            1 => self.random.pick(&[choice.low, choice.high]).saturating_add(offset),
            2 | 3 => (self.random.pick(&BOUNDARIES[4..]) as i64 + offset) * sign,
            4 => self.near_goal(choice, 2),
            5 => {
                let bits = self.random.between(1, 62);
                self.near_goal(choice, 1 << bits)
            }
            _ => self.random.between(choice.low, choice.high),
        }
    }

    fn related(&mut self) -> i64 {
        let (first, second) = (self.random.pick(&self.drawn), self.random.pick(&self.drawn));
        let [near, sum] = [self.random.pick(&[1, -1, 2, -2]), second].map(|step| first.saturating_add(step));
        let xor = self.drawn.iter().fold(0, |xor, number| xor ^ number);
        self.random.pick(&[first, first, near, near, sum, first.saturating_sub(second), xor])
    }
}

impl Chooser for Draw {
    fn length(&mut self, choice: Choice) -> Option<i64> {
        Some(self.random.between(choice.low, choice.fit(self.longest)))
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        let number = match self.reach {
            Some(reach) => self.near_goal(choice, reach),
            None if !self.drawn.is_empty() && self.random.pick(&[true, false]) => self.related(),
            None => self.edge(choice),
        };
        self.drawn.push(choice.fit(number));
        Some(number)
    }
}

/// Every length and every number as near one target as it can be.
struct Constant {
    length: i64,
    number: i64,
    /// How much less each item of a sequence is than the one before.
    step: i64,
}

impl Chooser for Constant {
    fn length(&mut self, _: Choice) -> Option<i64> {
        Some(self.length)
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        Some(choice.fit(self.number).saturating_sub(self.step * choice.place.map_or(0, |(index, _)| index as i64)))
    }
}

pub(super) fn constant_inputs(format: &InputFormat, longest: i64) -> impl Iterator<Item = Described<'_>> {
    const TARGETS: [(i64, i64); 5] = [(i64::MAX, 0), (1 << 32, 0), (i64::MIN, 0), (i64::MAX, 1), (i64::MAX, 2)];
    let targets =
        (1..=longest.max(1)).flat_map(|length| TARGETS.map(|(number, step)| Constant { length, number, step }));
    targets.filter_map(|mut target| Described::chosen(format, &mut target))
}

/// A few short inputs whose numbers are all extreme, and one that counts up, as chance hardly ever does.
pub fn extremes(format: &InputFormat) -> impl Iterator<Item = String> {
    // Up to two digits, so that numbers that are sorted as text go wrong.
    let counting = Described::chosen(format, &mut Constant { length: 12, number: 0, step: -1 });
    constant_inputs(format, 3).chain(counting).map(|input| input.text())
}

/// A short input of small numbers.
pub fn small_random(format: &InputFormat, seed: u64) -> Option<String> {
    let mut random = Random::new(seed, 1);
    let (longest, reach) = (random.pick(&[2, 3, 4, 6, 9, 14]), random.pick(&[2, 4, 8, 16, 40, 200]));
    Draw::input(format, seed, longest, Some(reach)).map(|input| input.text())
}

/// A very short input of large or awkward numbers.
pub fn near_boundaries(format: &InputFormat, seed: u64) -> Option<String> {
    Draw::input(format, seed, Random::new(seed, 1).pick(&[2, 2, 3, 5]), None).map(|input| input.text())
}

/// An input that may be shorter than a failing one, or as long with numbers below its `largest`.
pub(super) fn alternative(format: &InputFormat, seed: u64, longest: i64, largest: u64) -> Option<Described<'_>> {
    let reach = match seed % 3 {
        0 => None,
        1 => Some(largest.min(i64::MAX as u64) as i64),
        _ => Some(4 << (seed % 4)),
    };
    Draw::input(format, seed, longest, reach)
}
