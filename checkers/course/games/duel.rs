//! A whole game between a submission, which moves first, and an opponent that never errs.

use std::io::{self, BufRead, Read, Write};

use super::moves::{Game, Move, parse_move};
use crate::checkers::course::dice::Dice;
use crate::checkers::course::reading::invalid;
use crate::checkers::{Checked, Judgement};
use crate::message::Message;

/// The most that is read for one move, with any blank lines before it.
const MAX_MOVE_BYTES: u64 = 4096;

pub trait Duel: Game {
    /// What the submission is told first.
    fn opening(&self) -> String;

    /// Some legal move, for a lost position. None where the game is over.
    fn any_move(&self, dice: &mut Dice) -> Option<Move>;
}

pub fn duel<G: Duel>(mut game: G, heard: &mut dyn BufRead, said: &mut dyn Write) -> Checked {
    if game.winning_move().is_none() {
        return Err(invalid("the first player cannot win this position"));
    }
    let opening = game.opening();
    // Seeded by the position, so that the same moves always get the same replies.
    let mut dice = Dice::new(&opening);
    say(said, &opening)?;
    let mut error = None;
    let mut turn = 0;
    loop {
        turn += 1;
        let (first, second) = match hear::<G>(heard, turn)?.and_then(|step| game.play(step).map(|()| step)) {
            Ok(step) => step,
            Err(fault) => return Ok(Judgement::Reject(fault)),
        };
        let punishment = game.winning_move();
        if punishment.is_some() && error.is_none() {
            error = Some(Message::new("games-lost").with("turn", turn).with("move", format!("{first} {second}")));
        }
        let Some(reply) = punishment.or_else(|| game.any_move(&mut dice)) else {
            return Ok(Judgement::Accept);
        };
        game.play(reply).map_err(|fault| invalid(format!("the opponent's own move is illegal: {}", fault.id)))?;
        say(said, &format!("{} {}\n", reply.0, reply.1))?;
        if let Some(error) = error.take_if(|_| game.any_move(&mut dice).is_none()) {
            return Ok(Judgement::Reject(error));
        }
    }
}

fn say(said: &mut dyn Write, text: &str) -> io::Result<()> {
    said.write_all(text.as_bytes())?;
    said.flush()
}

/// The move on the next line that is not blank.
fn hear<G: Game>(heard: &mut dyn BufRead, turn: u32) -> io::Result<Result<Move, Message>> {
    let mut heard = heard.take(MAX_MOVE_BYTES);
    let mut line = Vec::new();
    while heard.read_until(b'\n', &mut line)? > 0 && line.trim_ascii().is_empty() {}
    Ok(if heard.limit() == 0 {
        Err(Message::new("games-line-too-long").with("limit", MAX_MOVE_BYTES))
    } else if line.trim_ascii().is_empty() {
        Err(Message::new("games-no-move").with("turn", turn))
    } else {
        parse_move::<G>(&String::from_utf8_lossy(&line))
    })
}
