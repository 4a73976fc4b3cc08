//! The least difference between two groups, without the groups.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::halves::sums::fairest_split;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("break-the-split").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=12)?;
    Ok(format!("{}\n", fairest_split(&numbers.list(count, 1..=100)?).0))
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::{few_values, least_difference};
    use crate::checkers::course::random::Random;

    #[test]
    fn the_difference_is_the_least_of_all_splits() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..300 {
            let weights = few_values(&mut random, 1..=9, 1);
            let input = format!("{}\n{}\n", weights.len(), joined(&weights, " "));
            assert_eq!(solve(BUILTIN, &input), least_difference(&weights).to_string(), "{input}");
        }
    }
}
