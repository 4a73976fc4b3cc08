//! Third-party packages, found in a toolchain's own environment and shown to the sandbox read-only.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::toolchain::{selection, stamp};
use super::{Language, Toolchain};
use crate::cache::{self, Key};
use crate::sandbox::ByteSize;

/// What loaded packages may use on top of a problem's limit.
pub const MEMORY_ALLOWANCE: ByteSize = ByteSize::mib(128);
const SEARCH_VARIABLES: [&str; 7] =
    ["PYTHONPATH", "PYTHONUSERBASE", "CLASSPATH", "NODE_PATH", "NPM_CONFIG_PREFIX", "CPATH", "CPLUS_INCLUDE_PATH"];

/// Looks on the host for the packages of these names.
pub type PackageFinder = fn(&Toolchain, &[String]) -> Result<Packages, MissingPackage>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Packages {
    /// Of those that were asked for, and of those that they need.
    pub versions: BTreeMap<String, String>,
    /// Each module, jar or folder of headers, by the name under which the language looks for it.
    pub entries: BTreeMap<String, PathBuf>,
    /// What the sandbox must see besides the entries.
    pub trees: Vec<PathBuf>,
    /// The modules that the packages which were asked for are imported by.
    pub modules: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct MissingPackage {
    pub name: String,
    /// The command that installs it.
    pub install: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    packages: Packages,
    fingerprint: String,
}

impl Packages {
    /// As they were last found, unless their files have changed since.
    pub fn find(language: Language, toolchain: &Toolchain, names: &[String]) -> Result<Self, MissingPackage> {
        let Some(finder) = language.spec().packages.filter(|_| !names.is_empty()) else { return Ok(Self::default()) };
        let key = Key::new("packages").with(selection(language).as_bytes()).with(toolchain.fingerprint().as_bytes());
        let key = key.with_value(&(names, SEARCH_VARIABLES.map(std::env::var_os))).finish();
        let is_current = |record: &Record| record.fingerprint == record.packages.fingerprint().to_string();
        if let Some(record) = cache::get_json::<Record>(&key).filter(is_current) {
            return Ok(record.packages);
        }
        let packages = finder(toolchain, names)?;
        let record = Record { fingerprint: packages.fingerprint().to_string(), packages };
        cache::put_json(&key, &record);
        Ok(record.packages)
    }

    /// Changes when a package is upgraded or removed.
    pub fn fingerprint(&self) -> blake3::Hash {
        let key = Key::new("packages").with_value(&self.versions);
        self.paths().fold(key, |key, path| key.with(stamp(path))).finish()
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.entries.values().chain(&self.trees)
    }

    /// Links to the entries, in a folder of the program's.
    pub(super) fn links_in(&self, folder: &str) -> Vec<(String, PathBuf)> {
        self.entries.iter().map(|(name, path)| (format!("{folder}/{name}"), path.clone())).collect()
    }
}

/// The folders that a variable such as `CLASSPATH` lists.
pub(super) fn listed_in(variable: &str) -> Vec<PathBuf> {
    let paths = Vec::from_iter(std::env::var_os(variable).iter().flat_map(std::env::split_paths));
    paths.into_iter().filter(|path| path.is_absolute()).collect()
}
