//! The course in teaching order, and the learner's place in it.

use anyhow::Result;

use super::Context;
use crate::message::Message;
use crate::problem::{Course, Lesson, Problem};
use crate::progress::{Key, Progress, ProgressError, Record};

pub struct Syllabus<'a> {
    context: &'a Context,
    pub course: Course,
    pub lessons: Vec<Lesson>,
    /// The problems that belong to no lesson.
    pub without_lesson: Vec<String>,
}

impl<'a> Syllabus<'a> {
    pub fn load(context: &'a Context) -> Result<Self> {
        let course = context.course()?;
        let lessons = course.lessons()?;
        let mut without_lesson = course.ids();
        without_lesson.retain(|id| !lessons.iter().any(|lesson| lesson.problems.contains(id)));
        Ok(Self { context, course, lessons, without_lesson })
    }

    /// Every problem's id, with its lesson.
    pub fn exercises(&self) -> impl Iterator<Item = (Option<&Lesson>, &str)> {
        let taught =
            self.lessons.iter().flat_map(|lesson| lesson.problems.iter().map(move |id| (Some(lesson), id.as_str())));
        taught.chain(self.without_lesson.iter().map(|id| (None, id.as_str())))
    }

    /// By its name, or by its number in `list`.
    pub fn lesson(&self, name: &str) -> Option<&Lesson> {
        let numbered = || self.lessons.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        self.lessons.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(name)).or_else(numbered)
    }

    pub fn key(&self, id: &str) -> Key {
        Key::new(id, self.context.problems.as_ref().map(|directory| directory.join(id)).as_deref())
    }

    pub fn contains(&self, problem: &Problem) -> bool {
        self.exercises().any(|(_, id)| id == problem.id) && self.key(&problem.id) == key_of(problem)
    }

    /// What to `show` next: the first unsolved exercise after this one, or its lesson where that is not begun.
    pub fn next(&self, progress: &Progress, after: Option<&str>) -> Option<&str> {
        let record = |id: &str| progress.get(&self.key(id));
        let start = self.exercises().position(|(_, id)| Some(id) == after).map_or(0, |index| index + 1);
        let (lesson, id) = self.exercises().skip(start).chain(self.exercises()).find(|(_, id)| !record(id).solved)?;
        let is_new = |lesson: &&Lesson| {
            let shadowed = self.exercises().any(|(_, id)| id == lesson.id);
            !shadowed && lesson.problems.iter().all(|id| record(id).best.is_none() && Some(id.as_str()) != after)
        };
        Some(lesson.filter(is_new).map_or(id, |lesson| &lesson.id))
    }

    pub fn first_unsolved<'l>(&self, lesson: &'l Lesson, progress: &Progress) -> Option<&'l str> {
        lesson.problems.iter().map(String::as_str).find(|id| !progress.get(&self.key(id)).solved)
    }
}

pub fn key_of(problem: &Problem) -> Key {
    Key::new(&problem.id, problem.folder.as_deref())
}

/// Progress that cannot be read is a warning, and counts as none.
pub fn progress(context: &Context) -> Progress {
    Progress::load().unwrap_or_else(|error| {
        warn(context, Message::new("progress-unread"), &error);
        Progress::default()
    })
}

/// Progress that cannot be saved is a warning, never a failure.
pub fn record(context: &Context, problem: &Problem, change: impl FnOnce(&mut Record)) -> Option<Progress> {
    let updated = Progress::update(&key_of(problem), change)
        .inspect_err(|error| warn(context, Message::new("progress-unsaved"), error))
        .ok()?;
    if let Some(path) = updated.set_aside {
        context.warn(&context.locale.translate(&Message::new("progress-set-aside").with("path", path.display())));
    }
    Some(updated.progress)
}

fn warn(context: &Context, message: Message, error: &ProgressError) {
    let why = match error {
        ProgressError::Newer => context.locale.text("progress-newer"),
        other => other.to_string(),
    };
    context.warn(&context.locale.translate(&message.with("path", Progress::path().display()).with("why", why)));
}
