//! A package's files. A folder that cannot be listed is an error here, as tests would be lost with it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use crate::problem::folder::{self, MAX_TEXT_SIZE};
use crate::problem::yaml::{Document, Place};
use crate::problem::{Data, LoadError};

/// Links between folders can multiply a small package without end.
const MAX_ENTRIES: usize = 500_000;
const MAX_DEPTH: usize = 20;
pub const NAME_RULE: &str = "a name has only a-z, A-Z, 0-9, `_`, `.` and `-`, and does not start with `-`";

pub type Result<T> = std::result::Result<T, LoadError>;

/// Paths are relative to the package, with `/` between their parts.
pub struct Folder {
    files: folder::Folder,
    real: PathBuf,
    entries_seen: Cell<usize>,
    /// The paths left out so far for a character in their names.
    pub ignored: RefCell<BTreeSet<String>>,
    /// What replaces each `{{name}}`.
    pub constants: BTreeMap<String, String>,
}

pub struct Entry {
    pub name: String,
    pub path: String,
    pub is_directory: bool,
}

impl Folder {
    pub fn new(files: &folder::Folder, real: &Path) -> Self {
        Self {
            files: files.clone(),
            real: real.to_owned(),
            entries_seen: Cell::new(0),
            ignored: RefCell::default(),
            constants: BTreeMap::new(),
        }
    }

    pub fn error(&self, path: &str, cause: impl Display) -> LoadError {
        LoadError::new(cause).at(self.files.show(path))
    }

    pub fn unsupported(&self, path: &str, feature: impl Display) -> LoadError {
        self.error(path, format_args!("this grader does not support {feature}"))
    }

    /// A broken link counts, so that reading it says what is wrong.
    pub fn has(&self, path: &str) -> bool {
        self.real.join(path).symlink_metadata().is_ok()
    }

    pub fn data(&self, path: &str) -> Result<Data> {
        self.files.data(path).map(Data::into_raw).map_err(|error| error.at(self.files.show(path)))
    }

    /// Sorted by name, and without what the format says to ignore. A missing folder is empty.
    pub fn list(&self, path: &str) -> Result<Vec<Entry>> {
        if !self.has(path) {
            return Ok(Vec::new());
        }
        if path.split('/').count() > MAX_DEPTH {
            return Err(self.error(path, format!("folders nest more than {MAX_DEPTH} deep; does a link form a loop?")));
        }
        let real = self.real.join(path).canonicalize().map_err(|error| self.error(path, error))?;
        if !real.starts_with(&self.real) {
            return Err(self.error(path, "this link leaves the problem's folder"));
        }
        let mut entries = Vec::new();
        for entry in fs::read_dir(real).map_err(|error| self.error(path, error))? {
            let entry = entry.map_err(|error| self.error(path, error))?;
            self.entries_seen.set(self.entries_seen.get() + 1);
            if self.entries_seen.get() > MAX_ENTRIES {
                return Err(self.error(path, format!("the package has more than {MAX_ENTRIES} files")));
            }
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{path}/{name}");
            if name.starts_with('.') || name.ends_with('~') || name == "__pycache__" {
                continue;
            } else if is_allowed(&name) {
                entries.push(Entry { path, name, is_directory: entry.path().is_dir() });
            } else {
                self.ignored.borrow_mut().insert(path);
            }
        }
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(entries)
    }

    /// The paths of all files under a folder.
    pub fn files_under(&self, path: &str) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in self.list(path)? {
            if entry.is_directory { files.extend(self.files_under(&entry.path)?) } else { files.push(entry.path) }
        }
        Ok(files)
    }

    pub fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        self.files.bytes(path, MAX_TEXT_SIZE).map_err(|error| error.at(self.files.show(path)))
    }

    /// Decoded, and with the constants filled in.
    pub fn text(&self, path: &str) -> Result<String> {
        self.fill_constants(path, &crate::text::decode(&self.bytes(path)?))
    }

    pub fn fill_constants(&self, path: &str, text: &str) -> Result<String> {
        let mut pieces = text.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // In `{{{n}}}` the first brace is the program's own.
            let name = piece.trim_start_matches('{');
            match name.split_once("}}").and_then(|(name, rest)| Some((self.constants.get(name)?, rest))) {
                Some((value, rest)) => filled.extend([&piece[..piece.len() - name.len()], value, rest]),
                None => filled.extend(["{{", piece]),
            }
            if filled.len() as u64 > 2 * MAX_TEXT_SIZE.0 {
                return Err(
                    self.error(path, format!("with its constants filled in, it is larger than {MAX_TEXT_SIZE}"))
                );
            }
        }
        Ok(filled)
    }

    /// A missing or empty file gives the default.
    pub fn yaml<T: DeserializeOwned + Default>(&self, path: &str) -> Result<T> {
        if !self.has(path) {
            return Ok(T::default());
        }
        let document = Document::parse(self.files.show(path), self.text(path)?)?;
        document.read(Place::ROOT).map_err(|error| document.report(error))
    }
}

/// The format's rule for names, which its own ending `.c++` would break.
fn is_allowed(name: &str) -> bool {
    let name = name.strip_suffix(".c++").unwrap_or(name);
    !name.starts_with('-') && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}
