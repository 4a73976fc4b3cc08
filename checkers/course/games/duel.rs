//! A whole game between a submission, which moves first, and an opponent that plays perfectly.

use std::io::{self, BufRead, Read, Write};

use super::moves::{Game, Move, parse_move};
use crate::checkers::course::random::Random;
use crate::checkers::course::reading::invalid;
use crate::checkers::{Checked, Judgement};
use crate::message::Message;

/// The most that is read for one move, with any blank lines before it.
const MAX_MOVE_BYTES: u64 = 4096;

pub trait Duel: Game {
    /// What the submission is told first.
    fn opening(&self) -> String;

    /// Some legal move, for a lost position. None where the game is over.
    fn any_move(&self, random: &mut Random) -> Option<Move>;
}

pub fn duel<G: Duel>(mut game: G, from_submission: &mut dyn BufRead, to_submission: &mut dyn Write) -> Checked {
    if game.winning_move().is_none() {
        return Err(invalid("the first player cannot win this position"));
    }
    let opening = game.opening();
    // Seeded by the position, so that the same moves always get the same replies.
    let mut random = Random::new(&opening);
    send(to_submission, &opening)?;
    let mut error = None;
    let mut turn = 0;
    loop {
        turn += 1;
        let (first, second) =
            match read_move::<G>(from_submission, turn)?.and_then(|step| game.play(step).map(|()| step)) {
                Ok(step) => step,
                Err(fault) => return Ok(Judgement::Reject(fault)),
            };
        let winning_reply = game.winning_move();
        if winning_reply.is_some() && error.is_none() {
            error = Some(Message::new("games-lost").with("turn", turn).with("move", format!("{first} {second}")));
        }
        let Some(reply) = winning_reply.or_else(|| game.any_move(&mut random)) else {
            return Ok(Judgement::Accept);
        };
        game.play(reply).map_err(|fault| invalid(format!("the opponent's own move is illegal: {}", fault.id)))?;
        send(to_submission, &format!("{} {}\n", reply.0, reply.1))?;
        if let Some(error) = error.take_if(|_| game.any_move(&mut random).is_none()) {
            return Ok(Judgement::Reject(error));
        }
    }
}

fn send(to_submission: &mut dyn Write, text: &str) -> io::Result<()> {
    to_submission.write_all(text.as_bytes())?;
    to_submission.flush()
}

/// The move on the next line that is not blank.
fn read_move<G: Game>(from_submission: &mut dyn BufRead, turn: u32) -> io::Result<Result<Move, Message>> {
    let mut from_submission = from_submission.take(MAX_MOVE_BYTES);
    let mut line = Vec::new();
    while from_submission.read_until(b'\n', &mut line)? > 0 && line.trim_ascii().is_empty() {}
    Ok(if from_submission.limit() == 0 {
        Err(Message::new("games-line-too-long").with("limit", MAX_MOVE_BYTES))
    } else if line.trim_ascii().is_empty() {
        Err(Message::new("games-no-move").with("turn", turn))
    } else {
        parse_move::<G>(&String::from_utf8_lossy(&line))
    })
}
