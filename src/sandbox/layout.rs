//! Where a sandbox's directories are, and how jobs and messages refer to them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Collect, Command, PROGRAM_DIR, RETURN_PATH, WORK_DIR};

/// The root in the `namespaces` tier, and part of its name in the others.
pub(super) const NAME: &str = "grader-sandbox";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Layout {
    pub program: PathBuf,
    pub work: PathBuf,
    pub returned: PathBuf,
}

impl Layout {
    pub fn under(root: &Path, returned: PathBuf) -> Self {
        Self { program: root.join("program"), work: root.join("work"), returned }
    }

    /// The command with real paths, and with all of its environment.
    pub fn expand(&self, command: &Command) -> Command {
        let places = [(PROGRAM_DIR, &self.program), (WORK_DIR, &self.work), (RETURN_PATH, &self.returned)];
        let expand = |text: &str| {
            // Runtimes compare paths as texts, so each must have one kind of separator.
            let is_path = cfg!(windows) && places.iter().any(|(name, _)| text.starts_with(name));
            let text = if is_path { text.replace('/', "\\") } else { text.to_owned() };
            places.iter().fold(text, |text, (name, path)| text.replace(name, &path.to_string_lossy()))
        };
        let search_path =
            if cfg!(windows) { std::env::var("PATH").unwrap_or_default() } else { "/usr/bin:/bin".to_owned() };
        let defaults = [("PATH", search_path.as_str()), ("HOME", WORK_DIR), ("TMPDIR", WORK_DIR), ("LANG", "C.UTF-8")];
        let defaults = defaults.into_iter().filter(|(name, _)| command.env.iter().all(|(given, _)| given != name));
        let given = command.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        Command {
            args: command.args.iter().map(|arg| expand(arg)).collect(),
            env: defaults.chain(given).map(|(name, value)| (name.to_owned(), expand(value))).collect(),
        }
    }
}

/// Makes a file, or for a name that ends in `/` a directory, with the directories above it.
pub(super) fn create(directory: &Path, name: &str) -> io::Result<Option<File>> {
    if !is_inside(name) {
        return Err(io::Error::other(format!("the file {name} would lie outside the sandbox")));
    }
    let path = directory.join(name);
    if let Some((parent, _)) = name.rsplit_once('/') {
        fs::create_dir_all(directory.join(parent))?;
    }
    if name.ends_with('/') {
        return Ok(None);
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    options.write(true).create(true).truncate(true).open(path).map(Some)
}

/// Makes a symbolic link, with the directories above it.
pub(super) fn link(directory: &Path, name: &str, target: &Path) -> io::Result<()> {
    create(directory, crate::source::folder(name))?;
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, directory.join(name));
    #[cfg(windows)]
    match target.is_dir() {
        true => std::os::windows::fs::symlink_dir(target, directory.join(name)),
        false => fs::copy(target, directory.join(name)).map(drop),
    }
}

/// Removes all that a directory holds. Links are not followed.
#[cfg(confined)]
pub(super) fn empty(directory: &Path) -> io::Result<()> {
    fs::read_dir(directory)?.try_for_each(|entry| {
        let entry = entry?;
        if entry.file_type()?.is_dir() { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) }
    })
}

/// Visits all below a directory by relative name. Links are not followed.
pub(super) fn walk(root: &Path, mut visit: impl FnMut(&str, &fs::Metadata) -> io::Result<()>) -> io::Result<()> {
    // A running job may remove what was just listed.
    fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
        match result {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            other => other.map(Some),
        }
    }
    let mut pending = vec![(root.to_owned(), String::new())];
    while let Some((directory, prefix)) = pending.pop() {
        for entry in unless_gone(fs::read_dir(directory))?.into_iter().flatten() {
            let Some(entry) = unless_gone(entry)? else { continue };
            let Some(metadata) = unless_gone(entry.metadata())? else { continue };
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            visit(&name, &metadata)?;
            if metadata.is_dir() {
                pending.push((entry.path(), name + "/"));
            }
        }
    }
    Ok(())
}

/// The names of the regular files under `work` that a job wants back.
pub(super) fn collected(work: &Path, collect: &Collect, given: &[String]) -> io::Result<Vec<String>> {
    let kind = |name: &str| fs::symlink_metadata(work.join(name)).map(|metadata| metadata.file_type());
    let is_regular = |name: &&String| {
        name.match_indices('/').all(|(end, _)| kind(&name[..end]).is_ok_and(|kind| kind.is_dir()))
            && kind(name).is_ok_and(|kind| kind.is_file())
    };
    let mut names = Vec::new();
    match collect {
        Collect::Nothing => {}
        Collect::Named(wanted) => {
            names.extend(wanted.iter().filter(|name| is_inside(name)).filter(is_regular).cloned())
        }
        Collect::Created | Collect::All => walk(work, |name, metadata| {
            if metadata.is_file() && (*collect == Collect::All || given.iter().all(|given| given != name)) {
                names.push(name.to_owned());
            }
            Ok(())
        })?,
    }
    Ok(names)
}

fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)))
}

/// Takes the directories of any sandbox out of a message, leaving the files' own names.
pub fn without_own_paths(message: &str) -> String {
    let mut clean = String::new();
    let mut rest = message;
    while let Some((before, after)) = rest.split_once(NAME) {
        let inside = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '-');
        let is_separator = |letter| matches!(letter, '/' | '\\');
        let file = ["program", "work"]
            .iter()
            .find_map(|part| inside.strip_prefix(is_separator)?.strip_prefix(part)?.strip_prefix(is_separator));
        let temp = std::env::temp_dir();
        let parent = before.trim_end_matches(is_separator);
        let start = parent.strip_suffix(temp.to_string_lossy().trim_end_matches(is_separator)).unwrap_or(parent);
        match file {
            Some(_) => clean.push_str(start.strip_suffix("file:").unwrap_or(start)),
            None => clean.extend([before, NAME]),
        }
        rest = file.unwrap_or(after);
    }
    clean + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_name_files_without_the_sandbox_s_directories() {
        let temporary = std::env::temp_dir().join("grader-sandbox-12-aB3").join("program").join("a.c");
        let message = format!("File \"/grader-sandbox/program/a.py\"\n{}:3: grader-sandbox", temporary.display());
        assert_eq!(without_own_paths(&message), "File \"a.py\"\na.c:3: grader-sandbox");
    }

    #[test]
    fn a_file_cannot_be_placed_outside() {
        let directory = tempfile::tempdir().unwrap();
        for name in ["../x", "/x", "a/../../x"] {
            assert!(create(directory.path(), name).is_err(), "{name}");
        }
    }
}
