//! The course as it is served: the last good version of each problem and of the lessons.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::cache::Key;
use crate::grade::{BuildError, Judge};
use crate::problem::attachments::{Attachment, Attachments};
use crate::problem::{Course, LESSONS_FOLDER, Lesson, Problem, shorten};
use crate::service::access::keys;
use crate::service::course::problem_store::{Files, ProblemStore, Version, untimed};
use crate::service::course::watch::Watch;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::lock;

/// An edit counts once its files have not changed for this long.
const DEBOUNCE: Duration = Duration::from_millis(200);
/// A broken edit is tried again, since the machine may have been at fault.
const RETRY_BROKEN: Duration = Duration::from_secs(60);
const SAVED_FILE: &str = "course.json";
const SAVED_FORMAT: u32 = 1;

#[derive(Clone)]
pub struct Entry {
    pub problem: Arc<Problem>,
    pub version: Version,
}

/// The files that a lesson or a problem links to, and the copy of its folder that holds them.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredAttachments {
    pub version: Version,
    pub files: Vec<Attachment>,
}

#[derive(Clone, Default)]
pub struct Snapshot {
    problems: BTreeMap<String, Entry>,
    pub lessons: Arc<Vec<Lesson>>,
    pub problem_attachments: BTreeMap<String, StoredAttachments>,
    pub lesson_attachments: BTreeMap<String, StoredAttachments>,
    /// Why the latest edit of a problem, or of `lessons`, is not served.
    pub broken: BTreeMap<String, String>,
}

impl Snapshot {
    pub fn problem(&self, id: &str) -> Option<&Entry> {
        self.problems.get(id)
    }

    pub fn require(&self, id: &str) -> ApiResult<&Entry> {
        self.problem(id).ok_or_else(|| no_such_problem(id))
    }

    pub fn lesson(&self, id: &str) -> ApiResult<&Lesson> {
        let found = self.lessons.iter().find(|lesson| lesson.id == id);
        found.ok_or_else(|| ApiError::not_found(format!("there is no lesson `{}`", shorten(id))))
    }

    pub fn lessons_of<'a>(&'a self, problem: &'a str) -> impl Iterator<Item = &'a Lesson> {
        self.lessons.iter().filter(move |lesson| lesson.problems.iter().any(|id| id == problem))
    }

    /// In teaching order, and then those of no lesson.
    pub fn problems(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.problems.values().collect();
        let taught = || self.lessons.iter().flat_map(|lesson| &lesson.problems);
        entries.sort_by_cached_key(|entry| taught().position(|id| *id == entry.version.id).unwrap_or(usize::MAX));
        entries
    }
}

pub fn no_such_problem(id: &str) -> ApiError {
    ApiError::not_found(format!("there is no problem `{}`", shorten(id)))
}

/// Lets the last good versions outlive a restart.
#[derive(Serialize, Deserialize)]
struct SavedCourse {
    format: u32,
    folder: PathBuf,
    problems: Vec<Version>,
    lessons: Arc<Vec<Lesson>>,
    #[serde(default)]
    problem_attachments: BTreeMap<String, StoredAttachments>,
    #[serde(default)]
    lesson_attachments: BTreeMap<String, StoredAttachments>,
}

impl SavedCourse {
    fn read(file: &Path) -> Option<Self> {
        let saved: Self = serde_json::from_slice(&std::fs::read(file).ok()?).ok()?;
        (saved.format == SAVED_FORMAT).then_some(saved)
    }
}

/// The lessons as they were last served, perhaps by an earlier release.
pub fn saved_lessons(data: &Path) -> Arc<Vec<Lesson>> {
    SavedCourse::read(&data.join(SAVED_FILE)).map(|saved| saved.lessons).unwrap_or_default()
}

pub struct Catalog {
    /// None for the bundled course.
    folder: Option<PathBuf>,
    watch: Option<Mutex<Watch>>,
    saved_file: PathBuf,
    problem_store: Arc<ProblemStore>,
    current: Mutex<Arc<Snapshot>>,
    /// How each folder looked when it was last read, and when that was. Held throughout a refresh.
    seen: Mutex<HashMap<String, (blake3::Hash, Instant)>>,
}

impl Catalog {
    pub fn open(folder: Option<&Path>, data: &Path, problem_store: Arc<ProblemStore>) -> Result<Self> {
        // Not made canonical, so that a link can be pointed at a new release of the course.
        let folder = folder.map(std::path::absolute).transpose()?;
        let saved_file = data.join(SAVED_FILE);
        let watch = folder.as_deref().map(Watch::new).map(Mutex::new);
        let catalog =
            Self { folder, watch, saved_file, problem_store, current: Mutex::default(), seen: Mutex::default() };
        let saved = catalog.load_saved();
        let knows_lessons = saved.is_some();
        *lock(&catalog.current) = Arc::new(saved.unwrap_or_default());
        catalog.read(false)?;
        let current = catalog.current();
        // Without its lessons, a course would lock out every token that names some.
        let fatal = current.broken.iter().find(|(id, _)| match id.as_str() {
            LESSONS_FOLDER => !knows_lessons,
            _ => catalog.folder.is_none(),
        });
        if let Some((id, why)) = fatal {
            let _ = std::fs::remove_file(&catalog.saved_file);
            bail!("cannot serve `{id}`: {why}");
        }
        Ok(catalog)
    }

    pub fn current(&self) -> Arc<Snapshot> {
        lock(&self.current).clone()
    }

    /// Loads edits. It blocks, and may run authors' programs.
    pub fn refresh(&self) -> Result<()> {
        if self.folder.is_some() { self.read(true) } else { Ok(()) }
    }

    /// As `refresh`, or None where the folder shows no sign of a change.
    pub fn refresh_if_due(&self) -> Option<Result<()>> {
        lock(self.watch.as_ref()?).if_due(|| self.read(true))
    }

    fn read(&self, is_running: bool) -> Result<()> {
        let mut seen = lock(&self.seen);
        let course = self.folder.as_deref().map_or_else(|| Ok(Course::bundled()), Course::at)?;
        let ids = course.ids();
        let old = self.current();
        let mut new = Snapshot::clone(&old);
        let present: HashSet<_> = ids.iter().collect();
        let is_present = |id: &String| present.contains(id) || id == LESSONS_FOLDER;
        new.problems.retain(|id, _| is_present(id));
        new.problem_attachments.retain(|id, _| is_present(id));
        new.broken.retain(|id, _| is_present(id));
        seen.retain(|id, _| is_present(id));

        let stamp = |id: &str| stamp(&course, &ids, id);
        let is_due = |id: &str, now: &blake3::Hash| {
            seen.get(id)
                .is_none_or(|(then, at)| then != now || old.broken.contains_key(id) && at.elapsed() > RETRY_BROKEN)
        };
        let names = ids.iter().map(String::as_str).chain([LESSONS_FOLDER]);
        let due: Vec<_> = names.map(|id| (id, stamp(id))).filter(|(id, now)| is_due(id, now)).collect();
        if due.is_empty() && new.problems.len() == old.problems.len() && new.broken.len() == old.broken.len() {
            return Ok(());
        }
        if is_running {
            std::thread::sleep(DEBOUNCE);
        }
        for (id, before) in due.into_iter().filter(|(id, before)| !is_running || stamp(id) == *before) {
            seen.insert(id.to_owned(), (before, Instant::now()));
            new.broken.remove(id);
            if let Err(error) = self.load_edit(&course, id, &mut new) {
                let why = format!("{error:#}");
                if old.broken.get(id) != Some(&why) {
                    tracing::error!(id, why, "an edit is broken, so any last good version stays");
                }
                new.broken.insert(id.to_owned(), why);
            }
        }
        self.save(&new);
        *lock(&self.current) = Arc::new(new);
        Ok(())
    }

    fn load_edit(&self, course: &Course, id: &str, snapshot: &mut Snapshot) -> Result<()> {
        if id == LESSONS_FOLDER {
            return self.load_lessons(course, snapshot);
        }
        // Read in place first, so that an error names the author's own file. The copy also has no symbolic links.
        let (folder, problem) = (course.folder(id)?, course.problem(id)?);
        let files = served(Attachments::of_problem(&folder, &problem));
        let version = self.problem_store.put(id, &Files::of(&folder)?)?;
        let attachments = StoredAttachments { version: version.clone(), files };
        match snapshot.problem(id) {
            Some(old) if old.version == version => {
                snapshot.problem_attachments.insert(id.to_owned(), attachments);
                return Ok(());
            }
            Some(_) => {
                let problem = untimed(self.problem_store.load(&version)?);
                dry_run(&Judge::new(&self.problem_store.engine, Arc::new(problem)))?;
                tracing::info!(id, version = version.hash, "a problem has changed");
            }
            None => {}
        }
        snapshot
            .problems
            .insert(id.to_owned(), Entry { problem: Arc::new(self.problem_store.load(&version)?), version });
        snapshot.problem_attachments.insert(id.to_owned(), attachments);
        Ok(())
    }

    fn load_lessons(&self, course: &Course, snapshot: &mut Snapshot) -> Result<()> {
        let (lessons, mut attachments) = (course.lessons()?, BTreeMap::new());
        for lesson in &lessons {
            let folder = course.lesson_folder(&lesson.id)?;
            let files = served(Attachments::of_lesson(&folder, lesson));
            if !files.is_empty() {
                let linked = Files::of(&folder)?.only(|path| files.iter().any(|file| file.path == path));
                let version = self.problem_store.put(&lesson.id, &linked)?;
                attachments.insert(lesson.id.clone(), StoredAttachments { version, files });
            }
        }
        (snapshot.lessons, snapshot.lesson_attachments) = (Arc::new(lessons), attachments);
        Ok(())
    }

    fn load_saved(&self) -> Option<Snapshot> {
        let saved = SavedCourse::read(&self.saved_file)?;
        let entry = |version: Version| {
            let problem =
                Arc::new(self.problem_store.load(&version).ok().filter(|_| self.problem_store.holds(&version))?);
            Some((version.id.clone(), Entry { problem, version }))
        };
        (Some(&saved.folder) == self.folder.as_ref()).then(|| Snapshot {
            problems: saved.problems.into_iter().filter_map(entry).collect(),
            lessons: saved.lessons,
            problem_attachments: saved.problem_attachments,
            lesson_attachments: saved.lesson_attachments,
            broken: BTreeMap::new(),
        })
    }

    fn save(&self, snapshot: &Snapshot) {
        let Some(folder) = self.folder.clone() else { return };
        let problems = snapshot.problems.values().map(|entry| entry.version.clone()).collect();
        let saved = SavedCourse {
            format: SAVED_FORMAT,
            folder,
            problems,
            lessons: snapshot.lessons.clone(),
            problem_attachments: snapshot.problem_attachments.clone(),
            lesson_attachments: snapshot.lesson_attachments.clone(),
        };
        let text = serde_json::to_string(&saved).map_err(anyhow::Error::from);
        if let Err(error) = text.and_then(|text| keys::write_secret(&self.saved_file, &text)) {
            tracing::warn!("{error:#}");
        }
    }
}

fn served(attachments: Attachments) -> Vec<Attachment> {
    for fault in &attachments.faults {
        tracing::warn!(why = %fault, "a link is not served");
    }
    attachments.files
}

/// Changes when a problem's files do, or for the lessons also when the problems that they could name do.
fn stamp(course: &Course, ids: &[String], id: &str) -> blake3::Hash {
    let (folders, mut key) = match id {
        LESSONS_FOLDER => (course.lesson_folders().unwrap_or_default(), Key::new(id).with_value(&ids)),
        _ => (course.folder(id).into_iter().collect(), Key::new(id)),
    };
    for folder in folders {
        key = key.with(folder.name()).with(Files::of(&folder).unwrap_or_default().stamp().as_bytes());
    }
    key.finish()
}

/// Checks that every test can be generated, and that each group's checker runs.
fn dry_run(judge: &Judge) -> Result<()> {
    let problem = judge.problem();
    for group in 0..problem.suites().len() {
        match judge.listed_tests(group) {
            // A worker may have what this machine lacks.
            Ok(_) | Err(BuildError::Refused(_)) => {}
            Err(error) => return Err(error.into_fault().into()),
        }
    }
    for (group, tests) in problem.groups.iter().map(|group| group.tests.len()).enumerate() {
        for test in 0..tests {
            let case = judge.case(group, test)?;
            if test == 0 && !case.expected.stdout.is_empty() && !judge.kind().has_opponent() {
                judge.check(Some(group), &case, &case.expected.stdout)?;
            }
        }
    }
    Ok(())
}

/// The first visible tests, each as its group's position and its own there.
pub fn sample_places(problem: &Problem) -> impl Iterator<Item = (usize, usize)> {
    const MAX_SAMPLES: usize = 10;
    problem.visible_places().take(MAX_SAMPLES)
}
