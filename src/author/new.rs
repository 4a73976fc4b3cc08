//! A new problem's folder: a small, whole example of its kind.

use include_dir::{Dir, DirEntry, include_dir};

use crate::blob::NamedBlob;
use crate::problem::spec::SchemaName;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/author/templates");

/// Each template's name. A kind's has the kind's own.
pub fn templates() -> impl Iterator<Item = &'static str> {
    TEMPLATES.dirs().filter_map(|folder| folder.path().to_str())
}

pub fn files(name: &str) -> Vec<NamedBlob> {
    let mut files = Vec::new();
    let mut folders: Vec<&Dir> = TEMPLATES.get_dir(name).into_iter().collect();
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => {
                    let path = &file.path().to_string_lossy()[name.len() + 1..];
                    files.push(NamedBlob::new(path, file.contents().to_vec()));
                }
            }
        }
    }
    // The first line of each YAML file points an editor here.
    files.push(NamedBlob::new(".schemas/problem.json", SchemaName::Problem.schema()));
    if files.iter().any(|file| file.name == "tests.yaml") {
        files.push(NamedBlob::new(".schemas/tests.json", SchemaName::Tests.schema()));
    }
    files
}
