//! For tests: small random lists, and their subsets listed one by one.

use std::ops::RangeInclusive;

use crate::checkers::course::random::Random;

/// Values from `min` up, now so close that they repeat and now far apart.
pub fn few_values(random: &mut Random, lengths: RangeInclusive<u64>, min: u64) -> Vec<u64> {
    let max = [2, 9, 100][random.index(3)];
    (0..random.within(lengths)).map(|_| random.within(min..=max)).collect()
}

/// The indexes in each subset, with its sum.
pub fn subsets(values: &[u64]) -> impl Iterator<Item = (Vec<usize>, u64)> {
    (0..1_u32 << values.len()).map(|mask| {
        let indexes: Vec<usize> = (0..values.len()).filter(|index| (mask >> index) & 1 == 1).collect();
        let sum = indexes.iter().map(|&index| values[index]).sum();
        (indexes, sum)
    })
}

/// A target up to one past the sum of all the values.
pub fn some_target(random: &mut Random, values: &[u64], min: u64) -> u64 {
    random.within(min..=values.iter().sum::<u64>() + 1)
}

pub fn least_difference(weights: &[u64]) -> u64 {
    let total: u64 = weights.iter().sum();
    subsets(weights).map(|(_, sum)| sum.abs_diff(total - sum)).min().unwrap()
}
