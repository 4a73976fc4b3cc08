//! Random choices that are the same on every platform and in every release.
//!
//! Only ChaCha's stream comes from outside. Any change to the arithmetic here changes authors' tests.

use std::collections::HashMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::MAX_SIZE;

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, size: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&size.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// From `low` to `high`, inclusive.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(((u128::from(self.0.next_u64()) * count) >> 64) as u64)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count as i64 - 1) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// `count` different numbers from `low` to `high`, which must have that many, in random order.
    pub fn distinct(&mut self, count: usize, low: i64, high: i64) -> Vec<i64> {
        // A shuffle of the whole range that stores only the places it has touched.
        let mut moved = HashMap::with_capacity(count);
        let draw = |index: usize| {
            let front = low + index as i64;
            let chosen = self.between(front, high);
            let displaced = moved.get(&front).copied().unwrap_or(front);
            moved.insert(chosen, displaced).unwrap_or(chosen)
        };
        (0..count).map(draw).collect()
    }
}

/// The part of a span that a size reaches: it grows geometrically, from none to all.
pub fn reach(span: u64, size: u32) -> u64 {
    if size >= MAX_SIZE {
        return span;
    }
    // (span + 1) ^ (size / 100) from square roots, which unlike `powf` round alike everywhere.
    let (mut root, mut power, mut fraction) = (span as f64 + 1.0, 1.0, size);
    for _ in 0..24 {
        root = root.sqrt();
        fraction *= 2;
        if fraction >= MAX_SIZE {
            fraction -= MAX_SIZE;
            power *= root;
        }
    }
    (f64::ceil(power) as u64 - 1).min(span)
}
