//! Inputs that grow with one number, `n`, for timing a program.

use super::walk::{Choice, Chooser, build};
use crate::problem::input::InputFormat;
use crate::problem::input::random::Random;

/// Larger than any length, so that multiplying by it shuffles positions.
const SHUFFLING_PRIME: u64 = 2_654_435_761;

/// One way to grow. A program is often slow on only one of them.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// The length of every sequence. With None the lengths are what grows, and otherwise the numbers.
    length: Option<i64>,
    filling: Filling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Filling {
    /// The numbers nearest the goal, each once, out of order.
    Shuffled,
    /// Anywhere in their range.
    Scattered,
    Rising,
    Equal,
    NearN,
}

/// Likeliest to be slow first.
pub const FAMILIES: [Family; 7] = [
    Family { length: None, filling: Filling::Scattered },
    Family { length: None, filling: Filling::Shuffled },
    Family { length: Some(2), filling: Filling::Rising },
    Family { length: Some(2), filling: Filling::NearN },
    Family { length: Some(20), filling: Filling::Rising },
    Family { length: None, filling: Filling::Rising },
    Family { length: None, filling: Filling::Equal },
];

struct Scale {
    family: Family,
    n: i64,
    /// How near to `n` the ranges let it get.
    reached: i64,
    random: Random,
}

impl Scale {
    fn grow(&mut self, choice: Choice, counts: bool) -> i64 {
        if counts {
            self.reached = self.reached.max(choice.fit(self.n));
        }
        self.n
    }
}

impl Chooser for Scale {
    fn length(&mut self, choice: Choice) -> Option<i64> {
        Some(self.family.length.unwrap_or_else(|| self.grow(choice, true)))
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        let past_goal = |steps: u64| choice.goal().saturating_add_unsigned(steps);
        Some(match (self.family.filling, choice.place) {
            (Filling::Scattered, None) => self.random.between(choice.low.midpoint(choice.high), choice.high),
            (Filling::Scattered, Some(_)) => self.random.between(choice.low, choice.high),
            (_, None) => self.grow(choice, !self.family.grows_in_length()),
            (Filling::Shuffled, Some((index, length))) => past_goal(index as u64 * SHUFFLING_PRIME % length as u64),
            (Filling::Rising, Some((index, _))) => past_goal(index as u64),
            (Filling::Equal, Some(_)) => 1,
            (Filling::NearN, Some((index, _))) => choice.fit(self.grow(choice, true)).saturating_sub(index as i64),
        })
    }
}

impl Family {
    pub fn grows_in_length(self) -> bool {
        self.length.is_none()
    }

    /// A valid input with its true `n`, which is the nearest to the wanted one that the ranges allow.
    pub fn input(self, format: &InputFormat, n: u64) -> Option<(u64, String)> {
        let mut scale = Scale { family: self, n: n.min(i64::MAX as u64) as i64, reached: 0, random: Random::new(0, 0) };
        let (values, _) = build(format, &[], 0, &mut scale)?;
        (scale.reached > 0 && format.check(&values).is_ok()).then(|| (scale.reached as u64, format.render(&values)))
    }
}
