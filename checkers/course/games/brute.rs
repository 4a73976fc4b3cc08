//! For tests: games searched straight from their rules, with none of the references' theory.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::io::{self, BufReader, Read, Write};

use crate::checkers::course::random::Random;
use crate::checkers::{Builtin, Judgement};

pub struct Search<State, Moves> {
    moves: Moves,
    known: HashMap<State, bool>,
}

impl<State: Clone + Eq + Hash, Moves: Fn(&State) -> Vec<State>> Search<State, Moves> {
    pub fn new(moves: Moves) -> Self {
        Self { moves, known: HashMap::new() }
    }

    pub fn wins(&mut self, state: &State) -> bool {
        if let Some(&wins) = self.known.get(state) {
            return wins;
        }
        let wins = (self.moves)(state).iter().any(|next| !self.wins(next));
        self.known.insert(state.clone(), wins);
        wins
    }
}

/// Every position one move away, where `parts` lists what a move can turn one pile into.
pub fn replace_one(piles: &[u64], parts: impl Fn(u64) -> Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    let mut positions = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        for parts in parts(pile) {
            let mut next = [&piles[..index], &parts, &piles[index + 1..]].concat();
            next.retain(|&pile| pile > 0);
            next.sort_unstable();
            positions.push(next);
        }
    }
    positions
}

pub fn nim_moves(piles: &[u64]) -> Vec<Vec<u64>> {
    replace_one(piles, |pile| (0..pile).map(|left| vec![left]).collect())
}

pub fn few_piles(random: &mut Random, min: u64, max: u64) -> Vec<u64> {
    (0..random.within(1..=4)).map(|_| random.within(min..=max)).collect()
}

pub fn few_amounts(random: &mut Random) -> Vec<u64> {
    let mut amounts: Vec<u64> = (1..=9).collect();
    random.shuffle(&mut amounts);
    amounts.truncate(1 + random.index(4));
    amounts
}

pub fn solve(builtin: Builtin, input: &str) -> String {
    builtin.solver.unwrap()(input).unwrap().trim_end().to_owned()
}

/// The id of the message with which the checker rejects an output, or `accepted`.
pub fn judge(builtin: Builtin, input: &str, output: &str) -> String {
    outcome(builtin.checker.unwrap().check(&input.into(), &"".into(), &output.into()).unwrap())
}

/// Like `judge`, for a game in which the submission writes `moves` whatever the replies.
pub fn play_script(builtin: Builtin, input: &str, moves: &str) -> String {
    outcome(builtin.opponent.unwrap()(input, &mut moves.as_bytes(), &mut io::sink()).unwrap())
}

/// Like `judge`, for a game in which `player` is given the numbers said since its last move.
pub fn play_live(builtin: Builtin, input: &str, player: impl FnMut(&[u64]) -> (u64, u64)) -> String {
    let unread = RefCell::new(Vec::new());
    let mut from_submission = BufReader::new(Player { unread: &unread, player, unsent: VecDeque::new() });
    outcome(builtin.opponent.unwrap()(input, &mut from_submission, &mut SharedBuffer(&unread)).unwrap())
}

fn outcome(judgement: Judgement) -> String {
    match judgement {
        Judgement::Accept => "accepted".to_owned(),
        Judgement::Reject(message) => message.id,
    }
}

struct SharedBuffer<'a>(&'a RefCell<Vec<u8>>);

impl Write for SharedBuffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Player<'a, F> {
    unread: &'a RefCell<Vec<u8>>,
    player: F,
    unsent: VecDeque<u8>,
}

impl<F: FnMut(&[u64]) -> (u64, u64)> Read for Player<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unsent.is_empty() {
            let text = String::from_utf8(self.unread.take()).unwrap();
            let numbers: Vec<u64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let (first, second) = (self.player)(&numbers);
            writeln!(self.unsent, "{first} {second}")?;
        }
        self.unsent.read(buffer)
    }
}
