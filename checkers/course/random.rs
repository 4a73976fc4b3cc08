//! Seeded random numbers that are the same on every platform and in every release.

use std::ops::RangeInclusive;

pub struct Random(blake3::OutputReader);

impl Random {
    pub fn new(seed: impl AsRef<[u8]>) -> Self {
        Self(blake3::Hasher::new().update(seed.as_ref()).finalize_xof())
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        let mut bytes = [0; 8];
        self.0.fill(&mut bytes);
        let choices = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(u64::from_le_bytes(bytes)) * choices) >> 64) as u64
    }

    /// A place in a list that is not empty.
    pub fn index(&mut self, len: usize) -> usize {
        self.within(0..=len as u64 - 1) as usize
    }

    #[cfg(test)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for len in (2..=items.len()).rev() {
            items.swap(len - 1, self.index(len));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn draws_reach_both_ends_of_a_range_and_nothing_beyond() {
        let mut random = Random::new("ends");
        let seen: BTreeSet<u64> = (0..200).map(|_| random.within(3..=6)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5, 6]);
    }
}
