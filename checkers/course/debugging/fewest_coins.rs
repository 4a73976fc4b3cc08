//! The fewest coins that pay an amount exactly, each used at most once.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::{Numbers, invalid};

pub const FUNCTION: Builtin = Builtin::named("fewest-coins").solved_by(solve_call);
pub const PROGRAM: Builtin = Builtin::named("break-the-greedy").solved_by(solve_lines);

const MAX_COINS: u64 = 12;

fn solve_call(input: &str) -> io::Result<String> {
    let (coins, amount): (Vec<u64>, u64) = serde_json::from_str(input)?;
    if coins.len() as u64 > MAX_COINS {
        return Err(invalid(format!("expected at most {MAX_COINS} coins, found {}", coins.len())));
    }
    Ok(answer(&coins, amount))
}

fn solve_lines(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=MAX_COINS)?;
    let amount = numbers.one(1..=1000)?;
    Ok(answer(&numbers.list(count, 1..=100)?, amount) + "\n")
}

fn answer(coins: &[u64], amount: u64) -> String {
    fewest(coins, amount).map_or(-1, i64::from).to_string()
}

fn fewest(coins: &[u64], amount: u64) -> Option<u32> {
    let Some((&coin, rest)) = coins.split_first() else {
        return (amount == 0).then_some(0);
    };
    let with = amount.checked_sub(coin).and_then(|left| fewest(rest, left)).map(|used| used + 1);
    with.into_iter().chain(fewest(rest, amount)).min()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{FUNCTION, PROGRAM};
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::{few_values, some_target, subsets};
    use crate::checkers::course::random::Random;

    #[test]
    fn both_forms_agree_with_a_list_of_every_subset() {
        let mut random = Random::new(FUNCTION.name);
        for _ in 0..400 {
            let coins = few_values(&mut random, 0..=8, 1);
            let amount = some_target(&mut random, &coins, 0);
            let paying = subsets(&coins).filter(|(_, sum)| *sum == amount);
            let fewest = paying.map(|(used, _)| used.len()).min().map_or("-1".to_owned(), |used| used.to_string());
            assert_eq!(solve(FUNCTION, &json!([coins, amount]).to_string()), fewest, "{coins:?} {amount}");
            if !coins.is_empty() && amount > 0 {
                let input = format!("{} {amount}\n{}\n", coins.len(), joined(&coins, " "));
                assert_eq!(solve(PROGRAM, &input), fewest, "{input}");
            }
        }
    }
}
