//! Why some files make no one program.

use crate::grade::Refusal;
use crate::message::Message;

#[derive(Clone, Debug)]
pub struct Unclear {
    pub what: Message,
    pub remedy: Option<Remedy>,
}

/// The way out, which a learner and an instructor take differently.
#[derive(Clone, Debug)]
pub enum Remedy {
    NameFile,
    SaveAsSource,
    Rename,
    FixFiles,
    /// With all the names under `submit:`.
    AddFiles(String),
}

impl Remedy {
    pub fn of(self, what: Message) -> Unclear {
        Unclear { what, remedy: Some(self) }
    }
}

impl From<Message> for Unclear {
    fn from(what: Message) -> Self {
        Self { what, remedy: None }
    }
}

impl From<Unclear> for Refusal {
    fn from(Unclear { what, remedy }: Unclear) -> Self {
        let help = remedy.map(|remedy| match remedy {
            Remedy::NameFile => Message::new("files-name-help"),
            Remedy::SaveAsSource | Remedy::Rename => Message::new("files-save-help"),
            Remedy::AddFiles(names) => Message::new("files-missing-help").with("names", names),
            Remedy::FixFiles => Message::new("files-fix-help"),
        });
        Self::Files { what, help }
    }
}
