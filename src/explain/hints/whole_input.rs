//! The hint for a player that waits for the end of its input, which comes only after the game.

use super::context::Context;
use crate::explain::Hint;
use crate::message::Message;

/// For a deadlock in which the program has made no move.
pub fn hint(context: &Context) -> Option<Hint> {
    let (rules, entry) = (context.rules(), &context.submission.tree.entry);
    let lines: Vec<_> = entry.text.lines().map(|line| bare(line, context.language.spec().line_comment)).collect();
    let reading = lines.iter().position(|line| rules.reads_all_input.iter().any(|call| line.contains(call)));
    let index = reading.or_else(|| (rules.end_of_input_handler)(&lines))?;
    Some(
        Hint::new("waits-for-end-of-input", Message::new("explain-waits-for-end")).at(Some(entry.at(index as u32 + 1))),
    )
}

/// A line without its comment and white space, and with one kind of quote.
fn bare(line: &str, comment: &str) -> String {
    let code = line.split(comment).next().unwrap_or(line);
    code.replace(char::is_whitespace, "").replace(['"', '`'], "'")
}
