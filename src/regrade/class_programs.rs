//! Each student's latest program in a download, for comparing. Nothing is graded.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::audit::Program;
use super::import::{self, Choice, ProblemIds, Student, Tree};
use crate::blob::NamedBlob;
use crate::grade::{Submission, Verdict};
use crate::language::Language;
use crate::problem::Problem;
use crate::source::SourceTree;
use crate::submission::names::is_test_or_build_script;

pub struct Download {
    tree: Tree,
    /// Of an earlier year's, whose students are named after it.
    name: Option<String>,
}

impl Download {
    pub fn read(path: &Path, is_earlier: bool) -> Result<Self> {
        let tree = Tree::read(path, &[], import::is_junk).with_context(|| format!("cannot read {}", path.display()))?;
        let name = is_earlier.then(|| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned());
        let download = Self { tree, name };
        ensure!(!download.tree.entries.is_empty(), "there is no student's work in {}", path.display());
        Ok(download)
    }

    /// With a line on each doubt about whose work a file is.
    pub fn programs(&self, problem: Option<&Problem>, problem_ids: &ProblemIds) -> Result<(Vec<Program>, Vec<String>)> {
        let (students, mut warnings) = import::read_students(&self.tree, problem_ids)?;
        let mut programs = Vec::new();
        for student in &students {
            let found = match problem {
                Some(problem) => for_problem(student, problem, problem_ids),
                None => whole_attempt(student),
            };
            let Some((origin, submission)) = found else {
                warnings.push(format!("{} is left out: no program of theirs was found", student.label()));
                continue;
            };
            let named = |text: &str| self.name.as_ref().map_or(text.to_owned(), |name| format!("{name}: {text}"));
            let verdict = self.name.is_none().then_some(Verdict::Skipped);
            programs.push(Program { student: named(&student.label()), submission, verdict, origin: named(origin) });
        }
        Ok((programs, warnings))
    }
}

fn for_problem<'a>(student: &'a Student, problem: &Problem, ids: &ProblemIds) -> Option<(&'a str, Submission)> {
    let (Choice::Attempts(picks) | Choice::Unordered(picks, _)) = import::choose(student, problem, ids, None) else {
        return None;
    };
    let pick = picks.into_iter().flatten().next_back()?;
    Some((&pick.file.entry.path, pick.submission(None).ok()?))
}

/// With no problem to go by: the files of the last attempt, in the language that most of their text is in.
fn whole_attempt<'a>(student: &'a Student) -> Option<(&'a str, Submission)> {
    let order = |file| student.attempt_of(file).map(|attempt| attempt.order());
    let last = student.files.iter().map(order).max()?;
    let mut by_language: BTreeMap<Language, Vec<_>> = BTreeMap::new();
    for file in student.files.iter().filter(|file| order(file) == last) {
        if let (Some(language), Ok(bytes)) = (Language::of_file(&file.own), file.entry.bytes()) {
            by_language.entry(language).or_default().push((file, crate::text::decode(&bytes)));
        }
    }
    let size = |files: &[(_, String)]| files.iter().map(|(_, text)| text.len()).sum::<usize>();
    let (language, mut files) = by_language.into_iter().max_by_key(|(_, files)| size(files))?;
    files.sort_by_key(|(file, _)| is_test_or_build_script(&file.own));
    let others = files[1..].iter().filter(|(file, _)| !is_test_or_build_script(&file.own));
    let (entry, text) = &files[0];
    let tree = SourceTree::new(
        &entry.own,
        text,
        others.map(|(file, text)| NamedBlob::new(&file.own, text.as_str())).collect(),
    );
    Some((&entry.entry.path, Submission { language: Some(language), tree }))
}
