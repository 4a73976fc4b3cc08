//! Kayles played live on one row, which the first player wins by mirroring.

use std::io::{BufRead, Write};

use crate::checkers::course::games::duel::{Duel, duel};
use crate::checkers::course::games::moves::{Game, Move};
use crate::checkers::course::games::nim_sum;
use crate::checkers::course::nim::kayles::{GRUNDY, MAX_PINS};
use crate::checkers::course::random::Random;
use crate::checkers::course::reading::Numbers;
use crate::checkers::{Builtin, Checked};
use crate::message::Message;

pub const BUILTIN: Builtin = Builtin::named("mirror-the-pins").played_by(oppose);

fn oppose(input: &str, from_submission: &mut dyn BufRead, to_submission: &mut dyn Write) -> Checked {
    let pins = Numbers::new(input).size(1..=MAX_PINS)?;
    duel(Row { standing: vec![true; pins] }, from_submission, to_submission)
}

struct Row {
    standing: Vec<bool>,
}

impl Row {
    /// Each run of standing neighbours, as the number of its first pin and its length.
    fn runs(&self) -> Vec<(usize, usize)> {
        let mut runs = Vec::new();
        let mut start = 1;
        for run in self.standing.split(|&standing| !standing) {
            if !run.is_empty() {
                runs.push((start, run.len()));
            }
            start += run.len() + 1;
        }
        runs
    }
}

impl Game for Row {
    const MOVE_FORMAT: &'static str = "games-format-pins";

    fn play(&mut self, (first, count): Move) -> Result<(), Message> {
        if !(1..=2).contains(&count) {
            return Err(Message::new("games-one-or-two-pins").with("count", count));
        }
        for pin in (0..count).map(|offset| first + offset) {
            if !(1..=self.standing.len() as i128).contains(&pin) {
                return Err(Message::new("games-no-such-pin").with("pin", pin).with("last", self.standing.len()));
            }
            if !self.standing[pin as usize - 1] {
                return Err(Message::new("games-pin-is-down").with("pin", pin));
            }
        }
        self.standing[first as usize - 1..][..count as usize].fill(false);
        Ok(())
    }

    fn winning_move(&self) -> Option<Move> {
        let (runs, grundy) = (self.runs(), &*GRUNDY);
        let sum = nim_sum(runs.iter().map(|&(_, len)| grundy[len]));
        let &(start, len) = runs.iter().find(|&&(_, len)| grundy[len] ^ sum < grundy[len])?;
        (1..=len.min(2))
            .flat_map(|count| (0..=len - count).map(move |left| (left, count)))
            .find(|&(left, count)| grundy[left] ^ grundy[len - left - count] == grundy[len] ^ sum)
            .map(|(left, count)| ((start + left) as i128, count as i128))
    }
}

impl Duel for Row {
    fn opening(&self) -> String {
        format!("{}\n", self.standing.len())
    }

    fn any_move(&self, random: &mut Random) -> Option<Move> {
        let runs = Some(self.runs()).filter(|runs| !runs.is_empty())?;
        let (start, len) = runs[random.index(runs.len())];
        let count = 1 + random.index(len.min(2));
        Some(((start + random.index(len - count + 1)) as i128, count as i128))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::course::games::brute::{Search, play_live, play_script};

    /// A row is a bit per pin, the lowest for pin 1.
    fn moves(&row: &u32) -> Vec<u32> {
        let hits = (0..12).flat_map(|pin| [1 << pin, 3 << pin]);
        hits.filter(|hit| row & hit == *hit).map(|hit| row ^ hit).collect()
    }

    #[test]
    fn the_opponent_wins_every_row_that_a_search_can() {
        let mut search = Search::new(moves);
        for bits in 0..1u32 << 12 {
            let row = Row { standing: (0..12).map(|pin| bits >> pin & 1 == 1).collect() };
            match row.winning_move() {
                None => assert!(!search.wins(&bits), "{bits:b}"),
                Some((first, count)) => {
                    let left = bits ^ (((1 << count) - 1) << (first - 1));
                    assert!(moves(&bits).contains(&left) && !search.wins(&left), "{bits:b}");
                }
            }
        }
    }

    #[test]
    fn mirroring_always_wins() {
        for pins in (1..=40).chain([499, 500]) {
            let outcome = play_live(BUILTIN, &pins.to_string(), |to_submission| match *to_submission {
                [first, count] => (pins + 2 - first - count, count),
                _ => (pins.div_ceil(2), 2 - pins % 2),
            });
            assert_eq!(outcome, "accepted", "{pins}");
        }
    }

    #[test]
    fn an_illegal_move_is_told_which_rule_it_breaks() {
        for (moves, fault) in [
            ("1 3", "games-one-or-two-pins"),
            ("1 0", "games-one-or-two-pins"),
            ("0 1", "games-no-such-pin"),
            ("5 2", "games-no-such-pin"),
            (&format!("{} 2", i128::MAX), "games-no-such-pin"),
            ("3 1\n3 1", "games-pin-is-down"),
            ("3", "games-format-pins"),
        ] {
            assert_eq!(play_script(BUILTIN, "5", moves), fault, "{moves}");
        }
    }
}
