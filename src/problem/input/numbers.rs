//! Where in its range a generated number falls.

use super::random::{Random, reach};

/// How far the generator goes where a bound is not stated.
const UNSTATED_SPAN: i64 = 100;

/// What the numbers of one list or column have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    /// Each is drawn as a number that stands alone is.
    Single,
    /// As near zero as the input's size suggests.
    Near,
    /// Within this distance of zero, so that values repeat and leave few gaps.
    Dense(u64),
    Anywhere,
    /// At the far end, where sums overflow.
    Far(u64),
    Edges,
}

/// An inclusive range that is not empty.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub fn stated(low: Option<i64>, high: Option<i64>, unit: i64) -> Option<Self> {
        let unstated = UNSTATED_SPAN.saturating_mul(unit);
        let span = Self {
            low: low.unwrap_or_else(|| high.unwrap_or(0).min(0).saturating_sub(unstated)),
            high: high.unwrap_or_else(|| low.unwrap_or(0).max(0).saturating_add(unstated)),
        };
        (span.low <= span.high).then_some(span)
    }

    /// One less than the count of its numbers.
    pub fn width(self) -> u64 {
        self.high.abs_diff(self.low)
    }

    fn origin(self) -> i64 {
        0.clamp(self.low, self.high)
    }

    /// The part within a distance of the number nearest zero.
    fn around(self, distance: u64) -> Self {
        let origin = self.origin();
        Self {
            low: origin.saturating_sub_unsigned(distance).max(self.low),
            high: origin.saturating_add_unsigned(distance).min(self.high),
        }
    }

    /// The part that a distribution draws from, at least `min_width` wide if the whole span is.
    pub fn window(self, distribution: Distribution, size: u32, min_width: u64) -> Self {
        let radius = self.origin().abs_diff(self.low).max(self.origin().abs_diff(self.high));
        match distribution {
            // A little more than the reach, or a small range would give only its origin for long.
            Distribution::Single | Distribution::Near => {
                self.around(reach(radius, size).max(size.div_ceil(4).min(4).into()).max(min_width))
            }
            Distribution::Dense(distance) => self.around(distance.max(min_width)),
            Distribution::Anywhere | Distribution::Edges => self,
            Distribution::Far(distance) if self.high.unsigned_abs() >= self.low.unsigned_abs() => {
                Self { low: self.high.saturating_sub_unsigned(distance.max(min_width)).max(self.low), ..self }
            }
            Distribution::Far(distance) => {
                Self { high: self.low.saturating_add_unsigned(distance.max(min_width)).min(self.high), ..self }
            }
        }
    }

    /// Draws from this window. `earlier` holds numbers that it may be worth equalling.
    pub fn draw(self, random: &mut Random, distribution: Distribution, earlier: &[i64]) -> i64 {
        match distribution {
            Distribution::Edges => self.edge(random, earlier),
            Distribution::Single => match random.below(4) {
                0 => self.edge(random, earlier),
                1 => self.far_end(random),
                _ => random.between(self.low, self.high),
            },
            _ => random.between(self.low, self.high),
        }
    }

    /// Draws a number that says how large the whole input is.
    pub fn draw_large(self, random: &mut Random) -> i64 {
        let end = self.far_end(random);
        let half = end - (end - self.origin()) / 2;
        if random.one_in(2) { end } else { random.between(half.min(end), half.max(end)) }
    }

    fn far_end(self, random: &mut Random) -> i64 {
        let goes_down = self.high <= 0 || (self.low < 0 && random.one_in(2));
        if goes_down { self.low } else { self.high }
    }

    fn edge(self, random: &mut Random, earlier: &[i64]) -> i64 {
        let centre = match random.below(6) {
            0 => self.low,
            1 => self.high,
            2 if !earlier.is_empty() => random.pick(earlier),
            2 | 3 => self.origin(),
            _ => {
                let end = self.far_end(random);
                let top = end.unsigned_abs().max(1).ilog2().min(62);
                // Half the time, a bit width at which common number types overflow.
                let exponent = if random.one_in(2) {
                    random.pick(&[31, 32, 53]).min(top)
                } else {
                    random.below(top as usize + 1) as u32
                };
                end.signum() << exponent
            }
        };
        centre.saturating_add(random.pick(&[0, 0, -1, 1])).clamp(self.low, self.high)
    }
}

impl Distribution {
    pub fn for_list(random: &mut Random, length: usize, size: u32) -> Self {
        let length = length as u64;
        match random.below(16) {
            _ if size == 0 => Self::Near,
            0..5 => Self::Near,
            5 | 6 => Self::Dense(length),
            7 => Self::Dense(2),
            8..12 => Self::Anywhere,
            12 | 13 => Self::Far(length),
            _ => Self::Edges,
        }
    }
}
