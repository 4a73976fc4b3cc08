//! Which of the host's files a job may read.

use std::path::{Path, PathBuf};

use crate::sandbox::View;

/// Libraries, compilers and their headers. Nothing here is a user's.
const SYSTEM: [&str; 14] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share/zoneinfo",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    // CodeRunner's style checks expect the settings that Jobe's manual puts here.
    "/etc/pylintrc",
    "/nix/store",
];
pub const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

#[derive(Debug, PartialEq)]
pub enum Entry {
    Visible,
    /// Lies inside something visible.
    Hidden,
    /// A link, or a path through one, to something visible.
    Link(PathBuf),
}

/// Outer paths come before those inside them.
pub fn entries(view: &View) -> Vec<(PathBuf, Entry)> {
    let mut wanted = Vec::new();
    for path in SYSTEM.iter().map(Path::new).chain(view.trees.iter().map(PathBuf::as_path)) {
        let Ok(real) = path.canonicalize() else { continue };
        if real != path {
            wanted.push((path.to_owned(), Entry::Link(real.clone())));
        }
        wanted.push((real, Entry::Visible));
    }
    for hidden_path in view.hidden.iter().filter_map(|hidden_path| hidden_path.canonicalize().ok()) {
        if wanted.iter().all(|(path, _)| *path != hidden_path) {
            wanted.push((hidden_path, Entry::Hidden));
        }
    }
    wanted.sort_by(|one, other| one.0.cmp(&other.0));

    let mut entries: Vec<(PathBuf, Entry)> = Vec::new();
    for (path, entry) in wanted {
        let around = entries.iter().rev().find(|(outer, _)| path.starts_with(outer));
        let is_visible_already = around.is_some_and(|(_, outer)| *outer != Entry::Hidden);
        if is_visible_already == (entry == Entry::Hidden) {
            entries.push((path, entry));
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_rule_decides() {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| {
            let path = root.path().canonicalize().unwrap().join(name);
            std::fs::create_dir_all(&path).unwrap();
            path
        };
        let trees = vec![path("tool"), path("tool/lib"), path("tool/home/cache")];
        let mut found = entries(&View { trees, hidden: vec![path("tool/home"), path("elsewhere")] });
        found.retain(|(entry, _)| entry.starts_with(path("")));
        let expected = [("tool", Entry::Visible), ("tool/home", Entry::Hidden), ("tool/home/cache", Entry::Visible)];
        assert_eq!(found, expected.map(|(name, entry)| (path(name), entry)));
    }
}
