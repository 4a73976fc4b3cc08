//! Remembers what `Recipe::detect` found, since asking a shim takes longer than grading.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Language, Toolchain};
use crate::cache::{self, Key};

/// What makes a version manager's shim choose another toolchain.
const SELECTING_VARIABLES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "JAVA_HOME", "GOROOT"];
const SELECTING_FILES: [&str; 4] =
    [".pyenv/version", ".rustup/settings.toml", ".tool-versions", ".config/mise/config.toml"];
/// Catches the changes that none of the above shows.
const MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct Record {
    toolchain: Toolchain,
    stamps: Vec<String>,
    made: SystemTime,
}

impl Toolchain {
    /// The toolchain as last detected, unless it has changed since or `afresh` is set.
    pub fn find(language: Language, afresh: bool) -> Result<Self, String> {
        let key = selection(language);
        let is_current = |record: &Record| {
            record.stamps == record.toolchain.stamps() && record.made.elapsed().is_ok_and(|age| age < MAX_AGE)
        };
        if !afresh && let Some(record) = cache::get_json::<Record>(&key).filter(is_current) {
            return Ok(record.toolchain);
        }
        let toolchain = language.recipe().detect()?;
        let record = Record { stamps: toolchain.stamps(), toolchain, made: SystemTime::now() };
        cache::put_json(&key, &record);
        Ok(record.toolchain)
    }

    /// Changes whenever the toolchain does.
    pub fn fingerprint(&self) -> blake3::Hash {
        Key::new("toolchain").with_value(self).with_value(&self.stamps()).finish()
    }

    fn stamps(&self) -> Vec<String> {
        self.programs.values().map(|program| stamp(Path::new(program))).collect()
    }
}

pub(super) fn selection(language: Language) -> blake3::Hash {
    let commands = language.spec().commands.iter().find_map(|command| which::which(command).ok());
    let settings = dirs::home_dir().into_iter().flat_map(|home| SELECTING_FILES.map(|file| home.join(file)));
    // Another build of the grader may detect differently.
    let files: Vec<PathBuf> = commands.into_iter().chain(settings).chain(std::env::current_exe()).collect();
    let key = Key::new("selection").with_value(&language).with(language.recipe().revision());
    let key = key.with_value(&SELECTING_VARIABLES.map(std::env::var_os));
    files.iter().fold(key, |key, file| key.with(stamp(file))).finish()
}

pub(super) fn stamp(path: &Path) -> String {
    let metadata = path.metadata().ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
    format!("{path:?} {metadata:?}")
}
