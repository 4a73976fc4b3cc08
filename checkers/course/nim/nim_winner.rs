//! Who wins a position of Nim.

use std::io;

use super::piles::Piles;
use crate::checkers::Builtin;
use crate::checkers::course::games::{nim_sum, winner_line};

pub const BUILTIN: Builtin = Builtin::named("nim-winner").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    Ok(winner_line(nim_sum(Piles::read(input)?.0) != 0).to_owned())
}

#[cfg(test)]
mod tests {
    use super::{BUILTIN, Piles};
    use crate::checkers::course::games::brute::{Search, few_piles, nim_moves, solve};
    use crate::checkers::course::random::Random;

    #[test]
    fn random_positions_agree_with_a_search() {
        let (mut random, mut search) = (Random::new(BUILTIN.name), Search::new(|piles: &Vec<u64>| nim_moves(piles)));
        for _ in 0..500 {
            let piles = Piles(few_piles(&mut random, 0, 9));
            let winner = if search.wins(&piles.0) { "First" } else { "Second" };
            assert_eq!(solve(BUILTIN, &piles.to_string()), winner, "{piles}");
        }
    }
}
