//! The sum of every subset, sorted.

use std::io;

use super::sums::sorted_sums;
use crate::checkers::Builtin;
use crate::checkers::course::reading::{Numbers, invalid};

pub const BUILTIN: Builtin = Builtin::named("list-the-sums").solved_by(solve);

const MAX_VALUES: usize = 14;
const MAX_VALUE: u64 = 10_u64.pow(12);

fn solve(input: &str) -> io::Result<String> {
    let values = Numbers::new(input).remaining(0..=MAX_VALUE)?;
    if values.len() > MAX_VALUES {
        return Err(invalid(format!("expected at most {MAX_VALUES} values, found {}", values.len())));
    }
    Ok(serde_json::to_string(&sorted_sums(&values))?)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::halves::brute::{few_values, subsets};
    use crate::checkers::course::random::Random;

    #[test]
    fn the_sums_are_those_of_every_subset() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..200 {
            let values = few_values(&mut random, 0..=7, 0);
            let mut sums: Vec<u64> = subsets(&values).map(|(_, sum)| sum).collect();
            sums.sort_unstable();
            assert_eq!(solve(BUILTIN, &json!([values]).to_string()), json!(sums).to_string(), "{values:?}");
        }
    }

    #[test]
    fn a_list_too_long_to_answer_is_refused() {
        assert!(super::solve(&json!([vec![1; 60]]).to_string()).is_err());
    }
}
