//! One piece of advice to a learner.

use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::notebook;
use crate::source::{Location, SourceTree};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// Such as `recursion-depth`.
    pub id: String,
    pub text: Message,
    #[serde(default)]
    pub location: Option<Location>,
}

impl Hint {
    pub(super) fn new(id: &str, text: Message) -> Self {
        Self { id: id.to_owned(), text, location: None }
    }

    /// For a submission in which a line's number does not tell the place.
    pub(super) fn naming_file(mut self, tree: &SourceTree, has_several: bool) -> Self {
        let Some(Location { file, line }) = &self.location else { return self };
        let cell = tree.texts().find(|it| it.name == *file).and_then(|it| notebook::place(&it.text, *line));
        for (_, text) in self.text.args.iter_mut().filter(|(name, _)| name == "line") {
            match cell {
                Some((cell, line)) => *text = format!("{line} ({file}, cell {cell})"),
                None if has_several => *text = format!("{line} ({file})"),
                None => {}
            }
        }
        self
    }

    /// For the messages that can name a line. They leave it out where it is 0.
    pub(super) fn at(self, location: Option<Location>) -> Self {
        Self { text: self.text.with("line", location.as_ref().map_or(0, |it| it.line)), location, ..self }
    }
}
