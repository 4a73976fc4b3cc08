//! A folder of problems, with its lessons. Nothing is parsed until it is asked for.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::folder::Folder;
use super::spec::{LessonFile, QuickCheckSpec};
use super::yaml::{At, Document, Place, YamlError};
use super::{Choice, Lesson, LoadError, Localized, Problem, QuickCheck, load};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

pub const LESSONS_FOLDER: &str = "lessons";

/// The bundled course, or the folders under `--problems`.
#[derive(Debug)]
pub struct Course(Folder);

impl Course {
    pub fn bundled() -> Self {
        Self(Folder::Embedded(&BUNDLED))
    }

    pub fn at(directory: &Path) -> Result<Self, LoadError> {
        let root = Folder::open(directory)?;
        if holds_problem(&root) {
            let error =
                LoadError::new(format_args!("{} is one problem, not a folder of problems", directory.display()));
            return Err(error.help("name the folder above it"));
        }
        Ok(Self(root))
    }

    /// Whether a path is the folder of one problem, valid or not.
    pub fn is_problem(path: &Path) -> bool {
        Folder::open(path).is_ok_and(|folder| holds_problem(&folder))
    }

    /// Every problem's id, sorted.
    pub fn ids(&self) -> Vec<String> {
        let folders = self.0.entries("").into_iter().filter(|entry| entry.is_folder);
        folders.map(|entry| entry.name).filter(|name| self.member(name).is_some()).collect()
    }

    /// Reads one problem, named by its id or by the path of its folder.
    pub fn problem(&self, id_or_path: &str) -> Result<Problem, LoadError> {
        load::problem(&self.folder(id_or_path)?)
    }

    /// An id comes before a path, so that no folder in the current directory can stand in for a problem.
    pub fn folder(&self, id_or_path: &str) -> Result<Folder, LoadError> {
        let is_name = !id_or_path.contains(['/', '\\']) && !id_or_path.starts_with('.') && !id_or_path.is_empty();
        if let Some(folder) = is_name.then(|| self.member(id_or_path)).flatten() {
            return Ok(folder);
        }
        let path = Path::new(id_or_path);
        if path.is_dir() {
            return Folder::open(path);
        }
        if path.is_file() && path.file_stem().is_some_and(|stem| stem == "problem") {
            return Folder::open(path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new(".")));
        }
        Err(if path.exists() {
            LoadError::new(format_args!("{id_or_path} is a file, not a problem"))
                .help("name the problem first, then the file")
        } else if is_name {
            LoadError::new(format_args!("unknown problem `{id_or_path}`"))
                .help("`grader list` names them all")
                .suggest_near(id_or_path, self.ids())
        } else {
            LoadError::new(format_args!("there is no folder {id_or_path}"))
        })
    }

    /// In teaching order.
    pub fn lessons(&self) -> Result<Vec<Lesson>, LoadError> {
        let folders = self.lesson_folders()?;
        let ids = if folders.is_empty() { Vec::new() } else { self.ids() };
        let mut lessons = Vec::new();
        for folder in folders {
            let document = folder.document("lesson")?;
            let text = folder.translations(&folder.entries(""), "lesson")?;
            lessons.push(lesson(folder.name(), text, &document, &ids).map_err(|error| document.report(error))?);
        }
        lessons.sort_by_key(|(order, _)| *order);
        Ok(lessons.into_iter().map(|(_, lesson)| lesson).collect())
    }

    pub fn lesson_folders(&self) -> Result<Vec<Folder>, LoadError> {
        let Ok(lessons) = self.0.child(LESSONS_FOLDER) else { return Ok(Vec::new()) };
        lessons.entries("").iter().filter(|entry| entry.is_folder).map(|entry| lessons.child(&entry.name)).collect()
    }

    pub fn lesson_folder(&self, id: &str) -> Result<Folder, LoadError> {
        self.0.child(LESSONS_FOLDER)?.child(id)
    }

    fn member(&self, id: &str) -> Option<Folder> {
        self.0.child(id).ok().filter(holds_problem)
    }
}

/// Tests alone count, so that a misnamed `problem.yaml` is reported and not passed over.
fn holds_problem(folder: &Folder) -> bool {
    folder.yaml_name("problem").is_some() || folder.yaml_name("tests").is_some() || super::exercism::recognize(folder)
}

fn lesson(
    id: String,
    text: Localized<String>,
    document: &Document,
    ids: &[String],
) -> Result<(i64, Lesson), YamlError> {
    let file: LessonFile = document.read(Place::ROOT)?;
    let mut problems = Vec::new();
    for At { value: problem, place } in file.problems.unwrap_or_default() {
        if !ids.contains(&problem) {
            return Err(place.blame(LoadError::unknown("problem", &problem, ids)));
        }
        if problems.contains(&problem) {
            return Err(place.error(format_args!("`{problem}` is listed twice")));
        }
        problems.push(problem);
    }
    let quick_checks = file.quick_checks.iter().flatten().map(quick_check).collect::<Result<_, _>>()?;
    Ok((file.order.unwrap_or(i64::MAX), Lesson { id, title: file.title.localized()?, text, problems, quick_checks }))
}

fn quick_check(spec: &At<QuickCheckSpec>) -> Result<QuickCheck, YamlError> {
    let mut options = Vec::new();
    for option in &spec.options {
        let correct = option.correct.unwrap_or(false);
        options.push(Choice { text: option.text.localized()?, correct, reason: option.reason.localized()? });
    }
    if options.len() < 2 || options.iter().filter(|option| option.correct).count() != 1 {
        return Err(spec
            .place
            .error("a quick check needs at least two options, of which exactly one is `correct: true`"));
    }
    Ok(QuickCheck { question: spec.question.localized()?, options })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_problem_and_lesson_loads() {
        let course = Course::bundled();
        let lessons = course.lessons().unwrap_or_else(|error| panic!("{error}"));
        assert!(!lessons.is_empty());
        for id in course.ids() {
            assert_eq!(course.problem(&id).unwrap_or_else(|error| panic!("{error}")).id, id);
        }
    }
}
