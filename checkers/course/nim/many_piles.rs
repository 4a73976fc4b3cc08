//! A sum of subtraction games: how many moves win.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::games::{grundy_table, nim_sum};
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("many-piles").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let (pile_count, amount_count) = (numbers.size(1..=20_000)?, numbers.size(1..=10)?);
    let piles = numbers.sizes(pile_count, 0..=10_000)?;
    let amounts = numbers.sizes(amount_count, 1..=100)?;
    let reachable = |pile: usize| amounts.iter().filter_map(move |&amount| pile.checked_sub(amount));
    let largest = piles.iter().copied().max().unwrap_or(0);
    let grundy = grundy_table(largest, |pile, grundy| reachable(pile).map(|left| grundy[left]).collect());
    let sum = nim_sum(piles.iter().map(|&pile| grundy[pile]));
    let winning_in = |&pile: &usize| reachable(pile).filter(|&left| grundy[left] == grundy[pile] ^ sum).count();
    Ok(format!("{}\n", piles.iter().map(winning_in).sum::<usize>()))
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, few_amounts, few_piles, replace_one, solve};
    use crate::checkers::course::games::joined;
    use crate::checkers::course::random::Random;

    #[test]
    fn random_games_agree_with_a_search() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..200 {
            let (piles, amounts) = (few_piles(&mut random, 0, 12), few_amounts(&mut random));
            let lefts = |pile: u64| amounts.iter().filter(|&&a| a <= pile).map(|a| vec![pile - a]).collect();
            let mut search = Search::new(|piles: &Vec<u64>| replace_one(piles, lefts));
            let winning = replace_one(&piles, lefts).iter().filter(|next| !search.wins(next)).count();
            let input =
                format!("{} {}\n{}\n{}\n", piles.len(), amounts.len(), joined(&piles, " "), joined(&amounts, " "));
            assert_eq!(solve(BUILTIN, &input), winning.to_string(), "{input}");
        }
    }
}
