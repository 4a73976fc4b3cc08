//! Hints from a language's `rewrites`. The advice is applied, and given only if it helps.

use super::context::Context;
use crate::explain::Hint;
use crate::message::Message;

pub fn hint(context: &Context) -> Option<Hint> {
    let code = context.code();
    let mut rewrites = context.rules().rewrites.iter().filter(|it| !it.needs_crash || context.has_crashed());
    rewrites.find_map(|rewrite| {
        let (line, _) = (rewrite.apply)(&code).filter(|(_, text)| context.helps(text))?;
        Some(context.hint_at(rewrite.id, Message::new(&format!("explain-{}", rewrite.id)), line))
    })
}
