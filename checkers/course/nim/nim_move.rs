//! Any winning move in Nim.

use std::io;

use super::piles::Piles;
use crate::blob::Blob;
use crate::checkers::course::games::moves::{judge_move, winning_move_or_lose};
use crate::checkers::{Builtin, Checked, Checker};

pub const BUILTIN: Builtin = Builtin::named("nim-move").solved_by(solve).judged_by(&AnyNimMove);

fn solve(input: &str) -> io::Result<String> {
    Ok(winning_move_or_lose(&Piles::read(input)?))
}

struct AnyNimMove;

impl Checker for AnyNimMove {
    fn check(&self, input: &Blob, _answer: &Blob, output: &Blob) -> Checked {
        judge_move(Piles::read(&input.text()?)?, output)
    }
}

#[cfg(test)]
mod tests {
    use super::{BUILTIN, Piles};
    use crate::checkers::course::games::brute::{Search, few_piles, judge, nim_moves, solve};
    use crate::checkers::course::random::Random;

    #[test]
    fn exactly_the_winning_moves_are_accepted_and_the_reference_finds_one() {
        let (mut random, mut search) = (Random::new(BUILTIN.name), Search::new(|piles: &Vec<u64>| nim_moves(piles)));
        for _ in 0..200 {
            let piles = few_piles(&mut random, 0, 7);
            let input = Piles(piles.clone()).to_string();
            assert_eq!(judge(BUILTIN, &input, &solve(BUILTIN, &input)), "accepted", "{input}");
            assert_eq!(judge(BUILTIN, &input, "LOSE") == "accepted", !search.wins(&piles), "{input}");
            for (pile, taken) in (0..=5).flat_map(|pile| (0..=8).map(move |taken| (pile, taken))) {
                let legal = (1..=piles.len()).contains(&pile) && (1..=piles[pile - 1]).contains(&taken);
                let wins = legal && {
                    let mut left = piles.clone();
                    left[pile - 1] -= taken;
                    !search.wins(&left)
                };
                assert_eq!(judge(BUILTIN, &input, &format!("{pile} {taken}")) == "accepted", wins, "{input}");
            }
        }
    }

    #[test]
    fn white_space_does_not_matter() {
        for output in ["1 2", "\n 1\r\n\t2 \n\n", &format!("1{}2", " ".repeat(100_000))] {
            assert_eq!(judge(BUILTIN, "3\n3 4 5\n", output), "accepted");
        }
    }

    #[test]
    fn a_wrong_answer_is_told_what_is_wrong() {
        for (output, fault) in [
            (" \n", "games-no-answer"),
            ("LOSE", "games-can-be-won"),
            ("Lose", "games-lose-in-capitals"),
            ("1", "games-format-nim"),
            ("1 2.0", "games-format-nim"),
            ("1 2 LOSE", "games-format-nim"),
            (&format!("1 {}2 more", "0".repeat(254)), "games-format-nim"),
            (&format!("1 {}", "9".repeat(60)), "games-format-nim"),
            ("0 2", "games-no-such-pile"),
            ("4 2", "games-no-such-pile"),
            ("2 -2", "games-take-some"),
            ("1 4", "games-too-many"),
            ("1 18446744073709551618", "games-too-many"),
            ("1 1", "games-move-loses"),
        ] {
            assert_eq!(judge(BUILTIN, "3\n3 4 5\n", output), fault, "{output}");
        }
        assert_eq!(judge(BUILTIN, "2\n4 4\n", "1 1"), "games-cannot-be-won");
    }
}
