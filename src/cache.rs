//! Where the grader keeps things between runs.

use std::path::PathBuf;

/// The directory for progress and caches: `GRADER_HOME`, or the platform's place for local data.
pub fn home() -> PathBuf {
    match std::env::var_os("GRADER_HOME").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(&path).unwrap_or_else(|_| path.into()),
        None => dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("lesson-grader"),
    }
}
