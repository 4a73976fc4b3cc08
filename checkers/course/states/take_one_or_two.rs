//! One pile, from which a move takes one stone or two.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("take-one-or-two").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let stones = Numbers::new(input).one(0..=200)?;
    Ok((stones % 3 != 0).to_string())
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, solve};

    #[test]
    fn every_pile_agrees_with_a_search() {
        let mut search = Search::new(|&pile: &u64| (pile.saturating_sub(2)..pile).collect());
        for pile in 0..=200 {
            assert_eq!(solve(BUILTIN, &format!("[{pile}]")), search.wins(&pile).to_string(), "{pile}");
        }
    }
}
