//! Makes a failing input as small as it can be: fewest items, then values nearest zero.
//!
//! The `passes` see an input only as a [`Shrinkable`]: sequences to cut and numbers to lower. It is `described`
//! where the problem has `input:`, and otherwise `plain` text. `walk` builds inputs from a description:
//! in order of size (`listing`), at `random`, or `scaled` for timing.

mod described;
mod listing;
mod passes;
mod plain;
mod random;
mod scaled;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

pub use described::Described;
pub use listing::smallest_first;
pub use passes::Shrinker;
pub use plain::Plain;
pub use random::{extremes, near_boundaries, small_random};
pub use scaled::{FAMILIES, Family};

/// Values at which programs tend to break, in rising order.
const BOUNDARIES: [u64; 12] =
    [100, 128, 256, 1000, 1 << 15, 1 << 16, 1_000_000, 1_000_000_000, 1 << 31, 1 << 32, (1 << 32) + 1, (1 << 53) + 1];

/// An integer, or whatever can be counted like one: a truth value, a letter, a decimal's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: i64,
    /// The allowed value nearest zero.
    pub goal: i64,
}

impl Number {
    fn distance(self) -> u64 {
        self.value.abs_diff(self.goal)
    }
}

/// An input that can be taken apart.
pub trait Shrinkable: Clone {
    fn text(&self) -> String;

    /// How many things a reader has to look at.
    fn items(&self) -> usize;

    fn numbers(&self) -> Vec<Number>;

    /// The same shape with other numbers, adjusted to be valid where that is possible.
    fn with_numbers(&self, values: &[i64]) -> Option<Self>;

    /// The length of each thing that can be cut.
    fn sequences(&self) -> Vec<usize>;

    fn without(&self, sequence: usize, cut: Range<usize>) -> Option<Self>;

    /// The sum of its lengths, which tells apart shapes with no items, such as 0 by 1 and 0 by 5.
    fn extent(&self) -> usize {
        0
    }

    /// Smaller inputs that no cutting or lowering need lead to, likeliest to be the minimum first.
    fn alternatives(&self) -> Vec<Self> {
        Vec::new()
    }

    fn rank(&self) -> SizeKey {
        let values: Vec<_> = self.numbers().iter().map(|it| (it.value.unsigned_abs(), it.value < 0)).collect();
        SizeKey {
            items: self.items(),
            total: values.iter().map(|&(size, _)| u128::from(size)).sum(),
            largest: values.iter().map(|&(size, _)| size).max().unwrap_or(0),
            extent: self.extent(),
            values,
        }
    }
}

/// The order of "smaller".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SizeKey {
    items: usize,
    total: u128,
    largest: u64,
    extent: usize,
    /// Each with whether it is negative, so that 1 comes before -1.
    values: Vec<(u64, bool)>,
}

/// Tells which inputs fail.
pub trait Oracle {
    /// The position of the first that fails. It may look a little way past that one.
    fn first_failing(&mut self, inputs: &mut dyn Iterator<Item = String>) -> Option<usize>;

    /// Whether its budget is used up, or it was stopped.
    fn is_exhausted(&self) -> bool;
}
