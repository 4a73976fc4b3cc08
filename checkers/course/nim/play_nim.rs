//! Nim played live.

use std::io::{BufRead, Write};

use super::piles::Piles;
use crate::checkers::course::games::duel::{Duel, duel};
use crate::checkers::course::games::moves::Move;
use crate::checkers::course::random::Random;
use crate::checkers::{Builtin, Checked};

pub const BUILTIN: Builtin = Builtin::named("play-nim").played_by(oppose);

fn oppose(input: &str, from_submission: &mut dyn BufRead, to_submission: &mut dyn Write) -> Checked {
    duel(Piles::read(input)?, from_submission, to_submission)
}

impl Duel for Piles {
    fn opening(&self) -> String {
        self.to_string()
    }

    fn any_move(&self, random: &mut Random) -> Option<Move> {
        let stocked: Vec<(i128, u64)> = (1..).zip(self.0.iter().copied()).filter(|&(_, stones)| stones > 0).collect();
        let (pile, stones) = (!stocked.is_empty()).then(|| stocked[random.index(stocked.len())])?;
        // Mostly small moves: a long game gives a flawed strategy more chances to fail.
        let taken = match random.within(0..=7) {
            0 => stones,
            1 | 2 => random.within(1..=stones),
            _ => random.within(1..=stones.min(3)),
        };
        Some((pile, taken.into()))
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::checkers::Judgement;
    use crate::checkers::course::games::brute::{Search, few_piles, nim_moves, play_live, play_script};
    use crate::message::Message;

    #[test]
    fn a_player_wins_exactly_when_a_search_finds_no_fault_in_its_moves() {
        let (mut random, mut search) = (Random::new(BUILTIN.name), Search::new(|piles: &Vec<u64>| nim_moves(piles)));
        let mut games_won = 0;
        for _ in 0..300 {
            let mut piles = few_piles(&mut random, 0, 7);
            if !search.wins(&piles) {
                continue;
            }
            let (mut begun, mut erred) = (false, false);
            let outcome = play_live(BUILTIN, &Piles(piles.clone()).to_string(), |to_submission| {
                if std::mem::replace(&mut begun, true) {
                    piles[to_submission[0] as usize - 1] -= to_submission[1];
                }
                // One random try in many is kept whatever it leads to, so some games hold a mistake.
                loop {
                    let pile = random.index(piles.len());
                    let (taken, mut left) = (random.within(0..=piles[pile]), piles.clone());
                    left[pile] -= taken;
                    if taken > 0 && (!search.wins(&left) || random.within(0..=15) == 0) {
                        erred |= search.wins(&left);
                        piles = left;
                        return (pile as u64 + 1, taken);
                    }
                }
            });
            assert_eq!(outcome, if erred { "games-lost" } else { "accepted" });
            games_won += u32::from(!erred);
        }
        assert!((50..200).contains(&games_won), "{games_won}");
    }

    #[test]
    fn a_lost_game_is_played_out_and_names_the_first_mistake() {
        let mut to_submission = Vec::new();
        let judgement = oppose("2\n2 3\n", &mut &b"2 2\n1 1\n"[..], &mut to_submission).unwrap();
        assert_eq!(to_submission, b"2\n2 3\n1 1\n2 1\n");
        assert_eq!(judgement, Judgement::Reject(Message::new("games-lost").with("turn", 1).with("move", "2 2")));
    }

    #[test]
    fn a_move_is_one_bounded_line() {
        for (moves, outcome) in [
            ("\r\n\n 1  5 \r\n", "accepted"),
            ("1 5", "accepted"),
            ("\n", "games-no-move"),
            ("1 5 0\n", "games-format-nim"),
            ("Your move: 1 5\n", "games-format-nim"),
        ] {
            assert_eq!(play_script(BUILTIN, "1\n5\n", moves), outcome, "{moves:?}");
        }
        for byte in [b'1', b'\n'] {
            let judgement = oppose("1\n5\n", &mut io::BufReader::new(io::repeat(byte)), &mut io::sink()).unwrap();
            assert!(matches!(judgement, Judgement::Reject(message) if message.id == "games-line-too-long"));
        }
    }

    #[test]
    fn a_lost_start_is_the_fault_of_the_test() {
        assert!(oppose("2\n4 4\n", &mut io::empty(), &mut io::sink()).is_err());
    }
}
