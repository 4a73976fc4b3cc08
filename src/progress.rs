//! What a learner has done so far, in one file under the grader's home.
//!
//! Writers take turns on a lock and replace the file whole, so neither a crash nor a second grader can damage it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

const FORMAT: u64 = 1;
const FILE_NAME: &str = "progress.json";
/// A stopped grader may hold the lock for ever.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    format: u64,
    problems: BTreeMap<Key, Record>,
}

/// A bundled problem's id, or the whole path of a folder, so that two courses can use one id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(String);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub solved: bool,
    /// None until a submission has been graded.
    pub best: Option<Score>,
    pub hints_seen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub score: f64,
    pub max_score: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum ProgressError {
    #[error("it is from a newer release")]
    Newer,
    #[error("{0}")]
    Damaged(#[from] serde_json::Error),
    #[error("{0}")]
    Io(#[from] io::Error),
}

pub struct Updated {
    pub progress: Progress,
    /// Where a file that could not be understood was moved.
    pub set_aside: Option<PathBuf>,
}

impl Key {
    pub fn new(id: &str, folder: Option<&Path>) -> Self {
        let path = folder.map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
        Self(path.map_or_else(|| id.to_owned(), |path| path.to_string_lossy().into_owned()))
    }
}

impl Record {
    pub fn graded(&mut self, solved: bool, new: Score) {
        self.solved |= solved;
        // A score out of another total is from before the author changed the points.
        if self.best.is_none_or(|best| new.score > best.score || new.max_score != best.max_score) {
            self.best = Some(new);
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, problems: BTreeMap::new() }
    }
}

impl Progress {
    pub fn path() -> PathBuf {
        crate::cache::home().join(FILE_NAME)
    }

    pub fn load() -> Result<Self, ProgressError> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let text = match fs::read(Self::path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            bytes => crate::text::decode(&bytes?),
        };
        if serde_json::from_str::<Header>(&text)?.format > FORMAT {
            return Err(ProgressError::Newer);
        }
        Ok(serde_json::from_str(&text)?)
    }

    pub fn get(&self, key: &Key) -> Record {
        self.problems.get(key).copied().unwrap_or_default()
    }

    pub fn update(key: &Key, change: impl FnOnce(&mut Record)) -> Result<Updated, ProgressError> {
        let home = crate::cache::home();
        fs::create_dir_all(&home)?;
        let _lock = lock(&home.join("progress.lock"))?;
        let (old, set_aside) = match Self::load() {
            Err(ProgressError::Damaged(_)) => (Self::default(), Some(set_aside(&home)?)),
            loaded => (loaded?, None),
        };
        let mut progress = old.clone();
        change(progress.problems.entry(key.clone()).or_default());
        if progress != old {
            // One fixed name is safe under the lock, and crashes cannot pile such files up.
            let temporary = home.join("progress.new");
            let mut file = File::create(&temporary)?;
            file.write_all(&serde_json::to_vec_pretty(&progress)?)?;
            file.sync_all()?;
            fs::rename(temporary, Self::path())?;
        }
        Ok(Updated { progress, set_aside })
    }
}

fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(5));
            }
            locked => return Ok(locked.map(|()| file)?),
        }
    }
}

fn set_aside(home: &Path) -> io::Result<PathBuf> {
    let place = tempfile::Builder::new().prefix("progress-damaged-").suffix(".json").tempfile_in(home)?;
    let path = place.into_temp_path().keep()?;
    fs::rename(Progress::path(), &path)?;
    Ok(path)
}
