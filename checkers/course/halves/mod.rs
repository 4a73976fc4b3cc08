//! Meet in the middle.

#[cfg(test)]
pub(super) mod brute;
mod count_pairs;
mod count_subsets;
mod fair_split;
mod list_the_sums;
mod pair_sum;
mod subset_sum;
pub(super) mod sums;

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[
    list_the_sums::BUILTIN,
    pair_sum::BUILTIN,
    count_pairs::BUILTIN,
    count_subsets::BUILTIN,
    subset_sum::BUILTIN,
    fair_split::BUILTIN,
];
