//! The lines that are likely at fault, each with its evidence.

use super::fix::Found;
use super::hints::{Context, UNSET_VARIABLE};
use super::{Hint, printed};
use crate::message::Message;

const MAX_SUSPECTS: usize = 2;

/// Likeliest first. The id of each names its evidence.
pub fn find(context: &Context, hints: &[Hint], fix: Option<&Found>) -> Vec<Hint> {
    let unset = hints.iter().filter(|hint| hint.id == UNSET_VARIABLE).map(|hint| {
        let text = Message::new("suspect-unset").with("name", hint.text.arg("name").unwrap_or_default());
        Hint::new("unset", text).at(hint.location.clone())
    });
    let printed = printed::first_wrong_character(context)
        .map(|at| Hint::new("printed", Message::new("suspect-printed")).at(Some(at)));
    let edited = Vec::from_iter(fix.iter().flat_map(|found| found.places.iter().map(move |place| (found, place))).map(
        |(found, place)| {
            let text = match (found.places.len(), place.is_insertion) {
                (1, false) => Message::new("suspect-edit"),
                (1, true) => Message::new("suspect-insertion"),
                _ => Message::new("suspect-one-of-edits"),
            };
            Hint::new("edit", text.with("count", found.inputs)).at(Some(place.location.clone()))
        },
    ));
    // Several edits can mend one fault, so a line that a run points at goes first. An edit there is the better evidence.
    let mut suspects: Vec<Hint> = Vec::new();
    for suspect in unset.chain(printed).chain(edited.iter().cloned()) {
        if suspects.iter().all(|it| it.location != suspect.location) {
            suspects.push(edited.iter().find(|it| it.location == suspect.location).cloned().unwrap_or(suspect));
        }
    }
    suspects.truncate(MAX_SUSPECTS);
    suspects
}
