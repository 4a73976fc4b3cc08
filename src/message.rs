//! A message that is translated later, into the reader's locale.

use serde::{Deserialize, Serialize};

/// The id of a message under `locales/`, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: String,
    pub args: Vec<(String, String)>,
}

impl Message {
    pub fn new(id: &str) -> Self {
        Self { id: id.to_owned(), args: Vec::new() }
    }

    /// Words that are not ours to translate, such as those of an author's checker.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("verbatim").with("text", text)
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.args.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn arg(&self, name: &str) -> Option<&str> {
        self.args.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}
