//! Two groups whose weights differ as little as possible.

use std::io;

use super::sums::fairest_split;
use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("fair-split").solved_by(solve);

const MAX_WEIGHTS: u64 = 34;
const HEAVIEST: u64 = 10_u64.pow(15);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=MAX_WEIGHTS)?;
    let (difference, taken) = fairest_split(&numbers.list(count, 1..=HEAVIEST)?);
    let letters: String = taken.iter().map(|&group| if group == taken[0] { 'A' } else { 'B' }).collect();
    Ok(format!("{difference}\n{letters}\n"))
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::{few_values, least_difference};
    use crate::checkers::course::random::Random;

    #[test]
    fn the_split_has_the_least_difference_of_all() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..400 {
            let weights = few_values(&mut random, 1..=9, 1);
            let answer = solve(BUILTIN, &format!("{}\n{}\n", weights.len(), joined(&weights, " ")));
            let (difference, letters) = answer.split_once('\n').unwrap();
            let load = |group| letters.chars().zip(&weights).filter(|pair| pair.0 == group).map(|pair| pair.1).sum();
            let (a, b): (u64, u64) = (load('A'), load('B'));
            assert_eq!((letters.len(), a + b), (weights.len(), weights.iter().sum()), "{weights:?}");
            assert_eq!(a.abs_diff(b), least_difference(&weights), "{weights:?}");
            assert_eq!(difference, a.abs_diff(b).to_string(), "{weights:?}");
        }
    }
}
