//! One pile, from which a move takes 1 to k stones. Whoever takes the last one loses.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("last-stone-loses").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let (stones, max) = (numbers.one(0..=200)?, numbers.one(1..=20)?);
    Ok((stones % (max + 1) != 1).to_string())
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, solve};

    #[test]
    fn every_input_agrees_with_a_search() {
        for max in 1..=20 {
            // From the empty pile one last move leads to None, so its player wins.
            let mut search = Search::new(|&pile: &Option<u64>| match pile {
                None => vec![],
                Some(0) => vec![None],
                Some(pile) => (pile.saturating_sub(max)..pile).map(Some).collect(),
            });
            for pile in 0..=200 {
                let wins = search.wins(&Some(pile));
                assert_eq!(solve(BUILTIN, &format!("[{pile},{max}]")), wins.to_string(), "{pile} {max}");
            }
        }
    }
}
