//! Problems by content. Each version is a copy that never changes, so an edit cannot reach a grading under way.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry};
use serde::{Deserialize, Serialize};

use crate::cache::Key;
use crate::grade::{Engine, Judge};
use crate::problem::folder::Folder;
use crate::problem::{Course, Problem, exercism};
use crate::service::lock;

const MAX_FILES: usize = 100_000;
const MAX_DEPTH: usize = 32;
/// The current one, and the one before for the jobs that still name it.
const JUDGES_PER_PROBLEM: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub id: String,
    /// Covers the id, and the name and content of every file.
    pub hash: String,
}

type LazyJudge = Arc<OnceLock<Result<Arc<Judge>, String>>>;

pub struct ProblemStore {
    /// Holds `HASH/ID/`.
    root: PathBuf,
    pub engine: Engine,
    /// By problem, the last used first.
    judges: Mutex<HashMap<String, Vec<(String, LazyJudge)>>>,
}

impl ProblemStore {
    pub fn open(root: PathBuf, engine: Engine) -> Result<Self> {
        fs::create_dir_all(&root).with_context(|| format!("cannot make {}", root.display()))?;
        Ok(Self { root, engine, judges: Mutex::default() })
    }

    /// Copies a problem in, unless an intact copy is here.
    pub fn put(&self, id: &str, files: &Files) -> Result<Version> {
        let version = Version { id: id.to_owned(), hash: files.hash(id)? };
        if self.holds(&version) {
            return Ok(version);
        }
        let temp_dir = self.temp_dir()?;
        files.copy_to(&temp_dir.path().join(id)).with_context(|| format!("cannot copy to {}", self.root.display()))?;
        ensure!(Files::under(&temp_dir.path().join(id))?.hash(id)? == version.hash, "it changed while it was copied");
        let place = self.root.join(&version.hash);
        if place.exists() {
            fs::remove_dir_all(&place)?;
        }
        fs::rename(temp_dir.path(), place)?;
        Ok(version)
    }

    /// Whether this version was ever served here.
    pub fn has_seen(&self, version: &Version) -> bool {
        self.root.join(&version.hash).is_dir()
    }

    /// Reads the whole copy, as a power cut may have damaged it.
    pub fn holds(&self, version: &Version) -> bool {
        let hash = self.files(version).and_then(|it| it.hash(&version.id));
        hash.is_ok_and(|hash| hash == version.hash)
    }

    pub fn files(&self, version: &Version) -> io::Result<Files> {
        Files::under(&self.folder(version))
    }

    pub fn folder(&self, version: &Version) -> PathBuf {
        self.root.join(&version.hash).join(&version.id)
    }

    /// A scratch folder that is as private as the store.
    pub fn temp_dir(&self) -> io::Result<tempfile::TempDir> {
        tempfile::tempdir_in(&self.root)
    }

    pub fn load(&self, version: &Version) -> Result<Problem> {
        Ok(Course::at(&self.root.join(&version.hash))?.problem(&version.id)?)
    }

    /// Blocks, and for a Kattis package's first use perhaps for long.
    pub fn judge(&self, version: &Version) -> Result<Arc<Judge>, String> {
        let lazy = {
            let mut judges = lock(&self.judges);
            let recent = judges.entry(version.id.clone()).or_default();
            let known = recent.iter().position(|(hash, _)| *hash == version.hash);
            let lazy = known.map(|index| recent.remove(index).1).unwrap_or_default();
            recent.insert(0, (version.hash.clone(), lazy.clone()));
            recent.truncate(JUDGES_PER_PROBLEM);
            lazy
        };
        let make = || {
            let problem = self.load(version).map_err(|error| format!("{error:#}"))?;
            Ok(Arc::new(Judge::new(&self.engine, Arc::new(problem))))
        };
        let judge = lazy.get_or_init(make).clone();
        // Loading the problem or timing its jury may fail by chance, so the next job tries again.
        if !judge.as_ref().is_ok_and(|judge| !needs_timing(judge.problem())) {
            lock(&self.judges).entry(version.id.clone()).or_default().retain(|(hash, _)| *hash != version.hash);
        }
        judge
    }
}

/// Whether it is a Kattis package whose time limit is still to be measured.
pub fn needs_timing(problem: &Problem) -> bool {
    problem.package.as_ref().is_some_and(|package| package.derivation.is_some())
}

/// The problem, changed so that no `Judge` measures its time limit.
pub fn untimed(mut problem: Problem) -> Problem {
    problem.package.iter_mut().for_each(|package| package.derivation = None);
    problem
}

/// A folder's files, sorted by their paths in it.
#[derive(Default)]
pub struct Files(Vec<(String, Content)>);

enum Content {
    Disk(PathBuf),
    Embedded(&'static [u8]),
}

impl Files {
    pub fn of(folder: &Folder) -> io::Result<Self> {
        let mut files = Self::default();
        match folder {
            Folder::Disk { real, .. } => files.add_disk(real, real, "")?,
            Folder::Embedded(directory) => files.add_embedded(directory, ""),
        }
        files.0.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(files)
    }

    pub fn under(path: &Path) -> io::Result<Self> {
        Self::of(&Folder::Disk { shown: path.to_owned(), real: path.canonicalize()? })
    }

    pub fn only(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|(path, _)| is_wanted(path));
        self
    }

    /// Each file's path and content.
    pub fn opened(&self) -> impl Iterator<Item = (&str, io::Result<Box<dyn Read>>)> {
        self.0.iter().map(|(name, content)| (name.as_str(), content.open()))
    }

    /// Changes when a file does, and costs no reading.
    pub fn stamp(&self) -> blake3::Hash {
        let stamp = |key: Key, (name, content): &(String, Content)| match content {
            Content::Disk(path) => key.with(name).with_value(&path.metadata().ok().map(|it| change_stamp(&it))),
            Content::Embedded(_) => key,
        };
        self.0.iter().fold(Key::new("stamp"), stamp).finish()
    }

    /// Results name this hash, so it must not change between releases.
    fn hash(&self, id: &str) -> io::Result<String> {
        let mut all = blake3::Hasher::new();
        all.update(id.as_bytes()).update(&[0]);
        for (name, content) in &self.0 {
            let digest = blake3::Hasher::new().update_reader(content.open()?)?.finalize();
            all.update(name.as_bytes()).update(&[0]).update(digest.as_bytes());
        }
        Ok(all.finalize().to_hex()[..32].to_owned())
    }

    fn copy_to(&self, folder: &Path) -> io::Result<()> {
        self.0.iter().try_for_each(|(name, content)| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            io::copy(&mut content.open()?, &mut File::create_new(path)?).map(drop)
        })
    }

    /// Like the loader, it follows only links that stay inside.
    fn add_disk(&mut self, root: &Path, folder: &Path, prefix: &str) -> io::Result<()> {
        if self.0.len() > MAX_FILES || prefix.matches('/').count() > MAX_DEPTH {
            return Err(io::Error::other(format!("more than {MAX_FILES} files or {MAX_DEPTH} levels of folders")));
        }
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let real = if entry.file_type()?.is_symlink() { entry.path().canonicalize() } else { Ok(entry.path()) };
            match real {
                Ok(real) if is_ignored(&name) || !real.starts_with(root) || folder.starts_with(&real) => {}
                Ok(real) if real.is_dir() => self.add_disk(root, &real, &format!("{prefix}{name}/"))?,
                Ok(real) if real.is_file() => self.0.push((format!("{prefix}{name}"), Content::Disk(real))),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_embedded(&mut self, directory: &'static Dir<'static>, prefix: &str) {
        for entry in directory.entries() {
            let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
            match entry {
                _ if is_ignored(&name) => {}
                DirEntry::Dir(inner) => self.add_embedded(inner, &format!("{prefix}{name}/")),
                DirEntry::File(file) => self.0.push((format!("{prefix}{name}"), Content::Embedded(file.contents()))),
            }
        }
    }
}

impl Content {
    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::Disk(path) => Box::new(File::open(path)?),
            Self::Embedded(bytes) => Box::new(*bytes),
        })
    }
}

/// A Kattis package may keep its time limit in a hidden file, and an Exercism exercise has hidden folders.
fn is_ignored(name: &str) -> bool {
    (name.starts_with('.') && name != ".timelimit" && !exercism::FOLDERS.contains(&name))
        || name.ends_with('~')
        || name == "__pycache__"
}

fn change_stamp(file: &fs::Metadata) -> impl std::fmt::Debug + use<> {
    // Archives and `rsync` can keep both the size and the time of a file that they replace.
    #[cfg(unix)]
    let inode = {
        use std::os::unix::fs::MetadataExt;
        (file.ino(), file.ctime(), file.ctime_nsec())
    };
    #[cfg(not(unix))]
    let inode = file.created().ok();
    (file.len(), file.modified().ok(), inode)
}
