//! The ways to make an input smaller, the ones that gain most for fewest runs first.

use std::collections::{BTreeMap, VecDeque};

use super::{BOUNDARIES, Number, Oracle, Shrinkable, SizeKey};

/// How many values next to the goal are tried one by one.
const NEAREST: u64 = 4;
/// Steps tried below a value, so that a failure on every other or every tenth value is followed down.
const STRIDES: [u64; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 10];
const SMALL_SCALES: [u64; 6] = [3, 5, 8, 13, 25, 50];
/// Up to this many numbers, every pair is tried.
const PAIRED_NUMBERS: usize = 8;
/// A long sequence is cut into at most this many parts until its values are small.
const COARSE_PARTS: usize = 8;
/// Candidates kept while the oracle looks ahead. It must exceed the runs that can be in flight.
const LOOKAHEAD: usize = 64;

/// Holds the smallest failing input so far.
pub struct Shrinker<'a, S> {
    best: S,
    rank: SizeKey,
    oracle: &'a mut dyn Oracle,
}

impl<'a, S: Shrinkable> Shrinker<'a, S> {
    /// Shrinks an input that fails until nothing smaller does, or the oracle is exhausted.
    pub fn shrink(failing: S, oracle: &'a mut dyn Oracle) -> S {
        let mut shrinker = Self { rank: failing.rank(), best: failing, oracle };
        let passes = [
            Self::cut_ends,
            Self::cut_coarsely,
            Self::lower_all,
            Self::cut_finely,
            Self::lower_equals,
            Self::lower_each,
            Self::try_alternatives,
            Self::lower_related,
            Self::exchange,
            Self::clear_bits,
        ];
        // The later passes are costly, so any gain restarts from the cheap ones. The first round
        // always tries the alternatives, since one of them can save many steps.
        let mut unconditional = 7;
        while !shrinker.oracle.is_exhausted() {
            let before = shrinker.rank.clone();
            for (position, pass) in passes.iter().enumerate() {
                if shrinker.oracle.is_exhausted() || (position >= unconditional && shrinker.rank != before) {
                    break;
                }
                pass(&mut shrinker);
            }
            if shrinker.rank == before {
                break;
            }
            unconditional = 6;
        }
        shrinker.best
    }

    /// Adopts the first candidate that is smaller and fails, and gives back its tag.
    fn adopt<T>(&mut self, candidates: impl IntoIterator<Item = (T, Option<S>)>) -> Option<T> {
        if self.oracle.is_exhausted() {
            return None;
        }
        let (mut recent, mut forgotten) = (VecDeque::new(), 0);
        let mut texts = candidates.into_iter().filter_map(|(tag, candidate)| {
            let candidate = candidate?;
            let rank = candidate.rank();
            (rank < self.rank).then(|| {
                let text = candidate.text();
                if recent.len() == LOOKAHEAD {
                    recent.pop_front();
                    forgotten += 1;
                }
                recent.push_back((tag, candidate, rank));
                text
            })
        });
        let position = self.oracle.first_failing(&mut texts)?;
        drop(texts);
        let (tag, best, rank) = recent.remove(position.checked_sub(forgotten)?)?;
        (self.best, self.rank) = (best, rank);
        Some(tag)
    }

    fn adopt_values(&mut self, candidates: impl IntoIterator<Item = Vec<i64>>) -> bool {
        let base = self.best.clone();
        self.adopt(candidates.into_iter().map(|values| ((), base.with_numbers(&values)))).is_some()
    }

    fn adopt_at(&mut self, places: impl IntoIterator<Item = u64>, make: &impl Fn(u64) -> Option<S>) -> Option<u64> {
        self.adopt(places.into_iter().map(|place| (place, make(place))))
    }

    /// Finds the least of `low..=high` that fails, given that `high` does, with two runs at a time.
    fn bisect(&mut self, mut low: u64, mut high: u64, make: &impl Fn(u64) -> Option<S>) {
        while low < high && !self.oracle.is_exhausted() {
            let ratio = (high as f64 / (low + 1) as f64).cbrt();
            let [first, second] = if ratio > 2.0 {
                [ratio, ratio * ratio].map(|factor| ((low + 1) as f64 * factor) as u64)
            } else {
                let third = (high - low) / 3;
                [low + third, high - 1 - third.min(high - 1 - low - third)]
            };
            match self.adopt_at([first, second], make) {
                Some(found) if found == first => high = first,
                Some(_) => (low, high) = (first + 1, second),
                None => low = second + 1,
            }
        }
    }

    /// Finds the least of `floor..=start` that fails, where failures need not be all in one run.
    fn descend(&mut self, floor: u64, start: u64, make: &impl Fn(u64) -> Option<S>) {
        let near = floor.saturating_add(NEAREST).min(start);
        if self.adopt_at(floor..near, make).is_some() {
            return;
        }
        let boundaries = BOUNDARIES.into_iter().filter(|mark| (near..start).contains(mark));
        let start = self.adopt_at(boundaries, make).unwrap_or(start);
        let below = STRIDES.into_iter().filter_map(|stride| start.checked_sub(stride)).filter(|&it| it >= near);
        if let Some(found) = self.adopt_at(below, make) {
            let stride = start - found;
            self.bisect(near / stride, found / stride, &|count| make(count * stride + found % stride));
        }
    }

    /// Keeps the shortest start of each sequence that fails, then the shortest end.
    fn cut_ends(&mut self) {
        for keep_start in [true, false] {
            let mut sequence = 0;
            while let Some(&length) = self.best.sequences().get(sequence) {
                if self.oracle.is_exhausted() {
                    return;
                }
                let base = self.best.clone();
                let keep = |kept: u64| {
                    let kept = kept as usize;
                    base.without(sequence, if keep_start { kept..length } else { 0..length - kept })
                };
                if length > 2 && self.adopt_at([0, 1, 2], &keep).is_none() {
                    self.bisect(3, length as u64, &keep);
                }
                sequence += 1;
            }
        }
    }

    fn cut_coarsely(&mut self) {
        self.cut(COARSE_PARTS);
    }

    fn cut_finely(&mut self) {
        self.cut(usize::MAX);
    }

    fn cut(&mut self, max_parts: usize) {
        let mut sequence = 0;
        while let Some(&length) = self.best.sequences().get(sequence) {
            if self.oracle.is_exhausted() {
                return;
            }
            // Pairs are always tried, as items often cancel in twos.
            let mut width = length.next_power_of_two().max(2);
            while width > 0 && width >= length / max_parts {
                self.cut_runs(sequence, width);
                width /= 2;
            }
            sequence += 1;
        }
    }

    fn cut_runs(&mut self, sequence: usize, width: usize) {
        let step = if width == 2 { 1 } else { width };
        let mut from = 0;
        while let Some(&length) = self.best.sequences().get(sequence) {
            let base = self.best.clone();
            let starts = (from..length).step_by(step);
            match self.adopt(starts.map(|start| (start, base.without(sequence, start..length.min(start + width))))) {
                Some(start) => from = start,
                None => return,
            }
        }
    }

    /// Moves that change every number at once.
    fn lower_all(&mut self) {
        let numbers = self.best.numbers();
        if numbers.len() < 2 {
            return;
        }
        let goals = numbers.iter().map(|number| number.goal).collect();
        self.adopt_values([goals, packed(&numbers)]);

        // Scaling keeps ratios and nearly keeps sums. Rounding spoils some sizes, so several are tried.
        let (base, numbers, largest) = (self.best.clone(), self.best.numbers(), u128::from(self.rank.largest));
        let scale = |size: u64| {
            let scaled = |_, old: u64| {
                ((u128::from(old) * u128::from(size) + (largest / 2).saturating_sub(1)) / largest.max(1)) as u64
            };
            base.with_numbers(&resized(&numbers, scaled))
        };
        self.adopt_at(
            SMALL_SCALES.into_iter().chain(BOUNDARIES).take_while(|&size| u128::from(size) < largest),
            &scale,
        );

        let (base, numbers) = (self.best.clone(), self.best.numbers());
        let cap = |size| base.with_numbers(&resized(&numbers, |_, old| old.min(size)));
        self.descend(0, self.rank.largest, &cap);

        // A sum or a product passes a limit soonest when its parts are equal.
        let (base, numbers) = (self.best.clone(), self.best.numbers());
        let level = |size| base.with_numbers(&resized(&numbers, |_, _| size));
        let mean = (self.rank.total / numbers.len().max(1) as u128) as u64;
        if self.adopt_at([mean], &level).is_some() {
            self.descend(0, mean, &level);
        }
    }

    fn lower_equals(&mut self) {
        let mut groups = BTreeMap::<u64, Vec<usize>>::new();
        for (index, number) in self.best.numbers().iter().enumerate() {
            groups.entry(number.value.unsigned_abs()).or_default().push(index);
        }
        for group in groups.values().filter(|group| group.len() > 1) {
            self.lower(group);
        }
    }

    fn lower_each(&mut self) {
        for (index, number) in self.best.numbers().iter().enumerate() {
            if number.distance() > 0 {
                self.lower(&[index]);
            }
        }
    }

    /// Lowers numbers whose differences matter: all above some size, then each pair.
    fn lower_related(&mut self) {
        let numbers = self.best.numbers();
        let movable: Vec<usize> = (0..numbers.len()).filter(|&index| numbers[index].distance() > 0).collect();
        let mut by_size = movable.clone();
        by_size.sort_by_key(|&index| numbers[index].value.unsigned_abs());
        for skipped in 0..by_size.len().saturating_sub(2).min(PAIRED_NUMBERS) {
            self.lower(&by_size[skipped..]);
        }
        for (first, second) in pairs(movable.len()).filter(|(first, second)| first < second) {
            self.lower(&[movable[first], movable[second]]);
        }
    }

    /// Moves a group of numbers towards zero, all by the same amount.
    fn lower(&mut self, group: &[usize]) {
        if self.oracle.is_exhausted() {
            return;
        }
        let (base, numbers) = (self.best.clone(), self.best.numbers());
        let members = || group.iter().filter_map(|&index| numbers.get(index));
        let Some(room) = members().map(|number| number.distance()).min() else { return };
        let Some(lead) = members().map(|number| number.value.unsigned_abs()).max() else { return };
        let mut chosen = vec![false; numbers.len()];
        group.iter().filter(|&&index| index < numbers.len()).for_each(|&index| chosen[index] = true);
        let shift = |size: u64| {
            let shifted = |index: usize, old: u64| if chosen[index] { old.saturating_sub(lead - size) } else { old };
            base.with_numbers(&resized(&numbers, shifted))
        };
        self.descend(lead.saturating_sub(room), lead, &shift);
    }

    fn try_alternatives(&mut self) {
        let alternatives = self.best.alternatives();
        self.adopt(alternatives.into_iter().map(|alternative| ((), Some(alternative))));
    }

    /// Flips signs, swaps numbers, and moves weight from one to another.
    fn exchange(&mut self) {
        let numbers = self.best.numbers();
        let values: Vec<i64> = numbers.iter().map(|number| number.value).collect();
        let changed = |changes: &[(usize, i64)]| {
            let mut values = values.clone();
            changes.iter().for_each(|&(index, value)| values[index] = value);
            values
        };
        let negative = (0..values.len()).filter(|&index| values[index] < 0);
        let flips = negative.map(|index| changed(&[(index, values[index].saturating_neg())]));
        let mirror = values.iter().map(|value| value.saturating_neg()).collect();
        // Two's complement reaches one further below zero, so the nearer boundary is the other one.
        let complements = (0..values.len()).filter(|&index| values[index] < 0).map(|it| changed(&[(it, !values[it])]));
        let exchanges = pairs(values.len()).flat_map(|(from, to)| {
            let (giver, taker) = (numbers[from], values[to]);
            let moved = giver.value - giver.goal;
            let middle = giver.value.midpoint(taker);
            [
                changed(&[(from, taker), (to, giver.value)]),
                changed(&[(from, giver.goal), (to, taker.saturating_add(moved - moved.signum()))]),
                changed(&[(from, middle), (to, giver.value.wrapping_add(taker).wrapping_sub(middle))]),
            ]
        });
        self.adopt_values(std::iter::once(mirror).chain(flips).chain(complements).chain(exchanges));
    }

    /// Halves all numbers, or clears one bit in all, which keeps their xor and their ratios.
    fn clear_bits(&mut self) {
        let numbers = self.best.numbers();
        let bits = u64::BITS - self.rank.largest.leading_zeros();
        let divided = [1 << 16, 10, 3, 2].map(|divisor| resized(&numbers, |_, old| old / divisor));
        let cleared = (0..bits).rev().map(|bit| resized(&numbers, |_, old| old & !(1 << bit)));
        self.adopt_values(divided.into_iter().chain(cleared));
    }
}

/// Every ordered pair of positions, or none where there would be too many.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    let count = if count <= PAIRED_NUMBERS { count } else { 0 };
    (0..count).flat_map(move |first| (0..count).filter(move |&it| it != first).map(move |second| (first, second)))
}

/// The numbers with new sizes and their old signs.
fn resized(numbers: &[Number], size: impl Fn(usize, u64) -> u64) -> Vec<i64> {
    let resize = |(index, number): (usize, &Number)| {
        let size = size(index, number.value.unsigned_abs());
        if number.value < 0 { 0_i64.saturating_sub_unsigned(size) } else { 0_i64.saturating_add_unsigned(size) }
    };
    numbers.iter().enumerate().map(resize).collect()
}

/// The smallest numbers that stand in the same order, equal ones staying equal.
fn packed(numbers: &[Number]) -> Vec<i64> {
    let mut sizes: Vec<u64> = numbers.iter().map(|number| number.value.unsigned_abs()).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let first = numbers.iter().map(|number| number.goal.unsigned_abs()).min().unwrap_or(0);
    resized(numbers, |_, old| first + sizes.partition_point(|&size| size < old) as u64)
}
