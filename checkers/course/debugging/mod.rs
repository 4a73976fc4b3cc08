//! Stress tests and triage.

mod break_the_split;
mod count_stretches;
mod fewest_coins;
mod longest_rise;
mod trimmed_mean;

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[
    fewest_coins::FUNCTION,
    fewest_coins::PROGRAM,
    trimmed_mean::BUILTIN,
    longest_rise::BUILTIN,
    count_stretches::BUILTIN,
    break_the_split::BUILTIN,
];
