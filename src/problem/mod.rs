//! Folders, ours and Kattis's, read into one validated `Problem`.

pub mod input;
mod model;

use std::path::Path;

pub use model::*;

/// A folder that cannot be used. Its text names the file, the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(String);

/// The bundled course, or the folders under `--problems`.
#[derive(Debug)]
pub struct Course;

impl Course {
    pub fn bundled() -> Self {
        todo!()
    }

    pub fn at(_directory: &Path) -> Result<Self, LoadError> {
        todo!()
    }

    /// Every problem's id, sorted.
    pub fn ids(&self) -> Vec<String> {
        todo!()
    }

    /// Reads one problem, named by its id or by the path of its folder.
    pub fn problem(&self, _id_or_path: &str) -> Result<Problem, LoadError> {
        todo!()
    }

    /// In teaching order.
    pub fn lessons(&self) -> Result<Vec<Lesson>, LoadError> {
        todo!()
    }
}
