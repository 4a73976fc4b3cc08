//! A position of Nim, with its rules.

use std::fmt;
use std::io;

use crate::checkers::course::games::moves::{Game, Move};
use crate::checkers::course::games::{joined, nim_sum};
use crate::checkers::course::reading::Numbers;
use crate::message::Message;

const MAX_PILES: u64 = 100_000;
const MAX_STONES: u64 = 1_000_000_000_000_000_000;

pub struct Piles(pub Vec<u64>);

impl Piles {
    pub fn read(input: &str) -> io::Result<Self> {
        let mut numbers = Numbers::new(input);
        let count = numbers.size(1..=MAX_PILES)?;
        numbers.list(count, 0..=MAX_STONES).map(Self)
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}\n{}", self.0.len(), joined(&self.0, " "))
    }
}

impl Game for Piles {
    const MOVE_FORMAT: &'static str = "games-format-nim";

    fn play(&mut self, (pile, taken): Move) -> Result<(), Message> {
        if !(1..=self.0.len() as i128).contains(&pile) {
            return Err(Message::new("games-no-such-pile").with("pile", pile).with("last", self.0.len()));
        }
        let stones = &mut self.0[pile as usize - 1];
        if taken < 1 {
            return Err(Message::new("games-take-some"));
        }
        if taken > i128::from(*stones) {
            return Err(Message::new("games-too-many").with("pile", pile).with("stones", stones).with("taken", taken));
        }
        *stones -= taken as u64;
        Ok(())
    }

    fn winning_move(&self) -> Option<Move> {
        let sum = nim_sum(self.0.iter().copied());
        let (number, &pile) = (1..).zip(&self.0).find(|&(_, &pile)| pile ^ sum < pile)?;
        Some((number, (pile - (pile ^ sum)).into()))
    }
}
