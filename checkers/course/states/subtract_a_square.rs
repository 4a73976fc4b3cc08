//! Many separate games, each of one pile from which a move takes a square number.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::games::{winner_line, winning_piles};
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("subtract-a-square").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=10_000)?;
    let piles = numbers.sizes(count, 0..=20_000)?;
    let largest = piles.iter().copied().max().unwrap_or(0);
    let squares: Vec<usize> = (1..=largest.isqrt()).map(|root| root * root).collect();
    let wins = winning_piles(largest, &squares);
    Ok(piles.iter().map(|&pile| winner_line(wins[pile])).collect())
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, few_piles, solve};
    use crate::checkers::course::games::joined;
    use crate::checkers::course::random::Random;

    #[test]
    fn random_piles_agree_with_a_search() {
        let mut random = Random::new(BUILTIN.name);
        let mut search = Search::new(|&pile: &u64| (0..pile).filter(|left| is_square(pile - left)).collect());
        for _ in 0..200 {
            let piles = few_piles(&mut random, 0, 300);
            let winners: Vec<_> = piles.iter().map(|pile| if search.wins(pile) { "First" } else { "Second" }).collect();
            let input = format!("{}\n{}\n", piles.len(), joined(&piles, " "));
            assert_eq!(solve(BUILTIN, &input), winners.join("\n"), "{input}");
        }
    }

    fn is_square(number: u64) -> bool {
        number.isqrt().pow(2) == number
    }
}
