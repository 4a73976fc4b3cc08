//! How many subsets have a given sum.

use std::io;

use super::sums::{halves, pairs_within, sorted_sums};
use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("count-subsets").solved_by(solve);

const MAX_VALUES: u64 = 34;
const MAX_VALUE: u64 = 10_u64.pow(12);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=MAX_VALUES)?;
    let target = numbers.one(0..=40 * MAX_VALUE)?;
    let values = numbers.list(count, 0..=MAX_VALUE)?;
    let (left, right) = halves(&values);
    let (left, right) = (sorted_sums(left), sorted_sums(right));
    let below = target.checked_sub(1).map_or(0, |limit| pairs_within(&left, &right, limit));
    Ok(format!("{}\n", pairs_within(&left, &right, target) - below))
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::{few_values, some_target, subsets};
    use crate::checkers::course::random::Random;

    #[test]
    fn the_count_agrees_with_a_list_of_every_subset() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..400 {
            let values = few_values(&mut random, 1..=9, 0);
            let target = some_target(&mut random, &values, 0);
            let count = subsets(&values).filter(|(_, sum)| *sum == target).count();
            let input = format!("{} {target}\n{}\n", values.len(), joined(&values, " "));
            assert_eq!(solve(BUILTIN, &input), count.to_string(), "{input}");
        }
    }

    #[test]
    fn a_count_may_pass_32_bits() {
        assert_eq!(solve(BUILTIN, &format!("34 0\n{}", "0 ".repeat(34))), (1_u64 << 34).to_string());
    }
}
