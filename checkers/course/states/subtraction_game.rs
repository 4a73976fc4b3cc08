//! One pile, from which a move takes one of the listed amounts.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::games::{winner_line, winning_piles};
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("subtraction-game").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let (stones, count) = (numbers.size(0..=100_000)?, numbers.size(1..=20)?);
    let amounts = numbers.sizes(count, 1..=100_000)?;
    Ok(winner_line(winning_piles(stones, &amounts)[stones]).to_owned())
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, few_amounts, solve};
    use crate::checkers::course::games::joined;
    use crate::checkers::course::random::Random;

    #[test]
    fn random_games_agree_with_a_search() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..500 {
            let (pile, amounts) = (random.within(0..=60), few_amounts(&mut random));
            let mut search = Search::new(|pile: &u64| amounts.iter().filter_map(|&a| pile.checked_sub(a)).collect());
            let input = format!("{pile} {}\n{}\n", amounts.len(), joined(&amounts, " "));
            assert_eq!(solve(BUILTIN, &input), if search.wins(&pile) { "First" } else { "Second" }, "{input}");
        }
    }
}
