//! Our own service's download: `LEARNER/PROBLEM/ATTEMPT/main.py`, with the names and the times in `grader-class.json`.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::student::{Layout, Student, SubmittedFile};
use super::time::{Attempt, Time};
use crate::problem::Problem;
use crate::submission::problem_ids::ProblemIds;
use crate::submission::tree::{Content, MANIFEST_FILE, Tree};
use crate::submission::{CandidateFile, Choice, Copies, Pick, choose_among};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// By folder.
    learners: BTreeMap<String, Person>,
    /// When each attempt was handed in, by its folder.
    attempts: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Person {
    pub learner: String,
    pub name: Option<String>,
    pub logins: Vec<String>,
}

impl From<Person> for Student<'_> {
    fn from(Person { learner, name, mut logins }: Person) -> Self {
        logins.push(learner.clone());
        Self { layout: Layout::Service, name: learner, full_name: name, logins, ..Self::default() }
    }
}

impl Manifest {
    #[cfg(feature = "service")]
    pub fn new(learners: BTreeMap<String, Person>, attempts: BTreeMap<String, String>) -> Self {
        Self { format: FORMAT, learners, attempts }
    }

    /// With the folder that holds it. A student's own file of that name is none, as others lie outside its folder.
    pub fn read(tree: &Tree) -> Result<Option<(&str, Self)>> {
        let files = || tree.entries.iter().filter(|entry| !matches!(entry.content, Content::Folder));
        let found = files().filter_map(|entry| Some((entry, entry.path.strip_suffix(MANIFEST_FILE)?)));
        let outermost = found.min_by_key(|(_, folder)| folder.len());
        let Some((entry, folder)) = outermost.filter(|(_, folder)| files().all(|it| it.path.starts_with(folder)))
        else {
            return Ok(None);
        };
        let read = || {
            let manifest: Self = serde_json::from_str(&crate::text::decode(&entry.bytes()?))?;
            ensure!(manifest.format == FORMAT, "it has format {}, and this grader reads {FORMAT}", manifest.format);
            Ok(manifest)
        };
        Ok(Some((folder, read().with_context(|| format!("cannot read {}", entry.path))?)))
    }

    pub fn students<'a>(self, tree: &'a Tree, folder: &str) -> Vec<Student<'a>> {
        let mut students: HashMap<_, Student> = self.learners.into_iter().map(|(at, it)| (at, it.into())).collect();
        for entry in tree.entries.iter().filter(|entry| !matches!(entry.content, Content::Folder)) {
            let path = &entry.path[folder.len()..];
            let [learner, _, _, own] = Vec::from_iter(path.splitn(4, '/'))[..] else { continue };
            let name = &path[..path.len() - own.len() - 1];
            let (Some(student), Some(time)) = (students.get_mut(learner), self.attempts.get(name)) else { continue };
            student.attempts.insert(&entry.path, Attempt { name, time: Time::iso(time) });
            student.files.push(SubmittedFile { entry, own: own.to_owned(), late: false, upload: None });
        }
        let mut students = Vec::from_iter(students.into_values());
        for Student { files, attempts, .. } in &mut students {
            files.sort_by_key(|file| attempts[file.entry.path.as_str()].order());
        }
        students.sort_by_cached_key(Student::label);
        students
    }
}

/// Each attempt is whole, and its folder names its problem.
pub fn choose<'a>(student: &'a Student, problem: &Problem) -> Choice<'a> {
    let attempt = |file: &SubmittedFile| student.attempt_of(file).map_or("", |attempt| attempt.name);
    let attempts = student.files.chunk_by(|one, other| attempt(one) == attempt(other));
    let mut picks = Vec::new();
    for files in attempts.filter(|files| attempt(&files[0]).split('/').nth(1) == Some(&problem.id)) {
        let candidates = CandidateFile::all(files, problem);
        let all = Vec::from_iter(&candidates);
        if let [only] = all[..] {
            picks.push(Pick::new(only, &all, problem, Copies::Newest, true));
            continue;
        }
        match choose_among(all, problem, &ProblemIds::new([problem.id.as_str()].into_iter()), None) {
            Choice::Attempts(mut found) => picks.extend(found.pop()),
            Choice::Unordered(_, why) => picks.push(Err(why)),
            Choice::Nothing(why) => picks.push(Err(why.into())),
        }
    }
    if picks.is_empty() { Choice::Nothing(crate::message::Message::new("files-none")) } else { Choice::Attempts(picks) }
}
