//! A move as a submission writes it, and the judging of "any winning move, or LOSE".

use std::io::{self, BufRead};

use crate::blob::Blob;
use crate::checkers::{Checked, Judgement};
use crate::message::Message;

/// Every move of the course is two numbers. They are signed and wide, so that a message can quote an out-of-range one.
pub type Move = (i128, i128);

/// The most of a submission's words that a message repeats.
const QUOTED_CHARS: usize = 40;
/// No right answer has this many bytes, white space aside.
const MAX_ANSWER_BYTES: usize = 256;

/// A position, with the rules of its game.
pub trait Game {
    /// The id of the message that says how a move is written. It is given the text that was `found`.
    const MOVE_FORMAT: &'static str;

    /// Makes the move, or says why it is illegal and changes nothing.
    fn play(&mut self, step: Move) -> Result<(), Message>;

    /// None where the player to move loses.
    fn winning_move(&self) -> Option<Move>;
}

pub fn parse_move<G: Game>(text: &str) -> Result<Move, Message> {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    if let [first, second] = words[..]
        && let (Ok(first), Ok(second)) = (first.parse(), second.parse())
    {
        return Ok((first, second));
    }
    let text = words.join(" ");
    let ellipsis = if text.chars().count() > QUOTED_CHARS { "…" } else { "" };
    Err(Message::new(G::MOVE_FORMAT).with("found", format!("{text:.QUOTED_CHARS$}{ellipsis}")))
}

pub fn winning_move_or_lose(game: &impl Game) -> String {
    game.winning_move().map_or_else(|| "LOSE\n".to_owned(), |(first, second)| format!("{first} {second}\n"))
}

/// Accepts every winning move, and `LOSE` where there is none.
pub fn judge_move<G: Game>(game: G, output: &Blob) -> Checked {
    Ok(fault_in(game, &first_words(output)?).map_or(Judgement::Accept, Judgement::Reject))
}

fn fault_in<G: Game>(mut game: G, answer: &str) -> Option<Message> {
    let can_win = game.winning_move().is_some();
    match answer {
        "" => return Some(Message::new("games-no-answer")),
        "LOSE" => return can_win.then(|| Message::new("games-can-be-won")),
        _ if answer.eq_ignore_ascii_case("LOSE") => return Some(Message::new("games-lose-in-capitals")),
        _ => {}
    }
    if let Err(fault) = parse_move::<G>(answer).and_then(|step| game.play(step)) {
        return Some(fault);
    }
    if !can_win {
        return Some(Message::new("games-cannot-be-won"));
    }
    game.winning_move()
        .map(|(first, second)| Message::new("games-move-loses").with("reply", format!("{first} {second}")))
}

/// The start of an output, with one space for each run of white space between words.
fn first_words(output: &Blob) -> io::Result<String> {
    let mut reader = output.reader();
    let mut kept = Vec::new();
    loop {
        let chunk = reader.fill_buf()?;
        if chunk.is_empty() {
            return Ok(String::from_utf8_lossy(kept.trim_ascii_end()).into_owned());
        }
        for &byte in chunk {
            if kept.len() > MAX_ANSWER_BYTES {
                // The mark keeps a cut output from reading as a move.
                return Ok(format!("{}…", String::from_utf8_lossy(&kept)));
            } else if !byte.is_ascii_whitespace() {
                kept.push(byte);
            } else if kept.last().is_some_and(|&last| last != b' ') {
                kept.push(b' ');
            }
        }
        let used = chunk.len();
        reader.consume(used);
    }
}
