//! A student, and the files that they handed in.

use std::collections::{BTreeSet, HashMap};

use super::time::Attempt;
pub use crate::submission::SubmittedFile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layout {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    Gradescope,
    GitHub,
    /// The sources of an assignment, from our own service.
    Service,
    /// Files and folders that are named after students, with no fixed pattern.
    #[default]
    Plain,
}

#[derive(Debug, Default)]
pub struct Student<'a> {
    pub name: String,
    /// The export's id, which means something only to the system that made it.
    pub id: Option<String>,
    pub layout: Layout,
    /// Logins, student numbers and mail addresses, which other systems may know too.
    pub logins: Vec<String>,
    /// The person's name, where `name` holds more than that.
    pub full_name: Option<String>,
    /// The names of the export's files and folders that are theirs.
    pub items: BTreeSet<&'a str>,
    pub files: Vec<SubmittedFile<'a>>,
    /// By a file's path in the export, where that keeps attempts apart.
    pub attempts: HashMap<&'a str, Attempt<'a>>,
    /// By a file's path, where its time and a due time are known.
    pub days_late: HashMap<&'a str, u32>,
}

/// The student or group that a name in an export refers to.
#[derive(Clone, Debug, Default)]
pub struct Owner {
    pub layout: Layout,
    pub name: String,
    pub id: Option<String>,
    pub logins: Vec<String>,
    pub full_name: Option<String>,
}

/// All that the name of a file or a folder in an export says.
#[derive(Debug, Default)]
pub struct ParsedName<'a> {
    /// Several for a group's work.
    pub owners: Vec<Owner>,
    /// The student's own name for it, which is empty for a folder. None for the export's own records.
    pub file: Option<String>,
    pub late: bool,
    pub upload: Option<u64>,
    pub attempt: Option<Attempt<'a>>,
}

impl<'a> Student<'a> {
    pub fn attempt_of(&self, file: &SubmittedFile) -> Option<Attempt<'a>> {
        self.attempts.get(file.entry.path.as_str()).copied()
    }

    /// Unique in the class.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

impl Owner {
    pub fn new(layout: Layout, name: &str, id: Option<&str>) -> Self {
        Self { layout, name: name.trim().to_owned(), id: id.map(str::to_owned), ..Self::default() }
    }
}

impl From<Owner> for Student<'_> {
    fn from(Owner { layout, name, id, logins, full_name }: Owner) -> Self {
        Self { layout, name, id, logins, full_name, ..Self::default() }
    }
}
