//! The one rule that turns a learner's files into a submission, for the terminal, the service and `regrade`.
//!
//! `tree` lists a folder or a zip, and `disk` what a command line names. `choice` chooses among the `candidate` files,
//! after `filter`, and prefers those that the problem has `asked` for. The result is a `pick`: one file, and the `parts`
//! that are built with it, within the `limits`. Where there is none, `unclear` says why.

mod asked;
mod candidate;
mod choice;
mod disk;
mod filter;
mod limits;
pub mod names;
mod parts;
mod pick;
pub mod problem_ids;
pub mod tree;
mod unclear;

pub use candidate::{CandidateFile, SubmittedFile, listed, prefer};
pub use choice::{Choice, choose_among};
pub use disk::{from_paths, watched_paths};
#[cfg(feature = "service")]
pub use limits::{MAX_FILES, check_names};
use names::FileType;
pub use parts::{Copies, is_used_by};
pub use pick::Pick;
use problem_ids::ProblemIds;
use tree::Entry;
pub use unclear::{Remedy, Unclear};

use crate::blob::NamedBlob;
use crate::grade::{Refusal, Submission};
use crate::language::Language;
use crate::message::Message;
use crate::problem::Problem;

/// The program among some named files, with those that it uses. A language of None means by their names.
/// A single file may have any name.
pub fn from_files(problem: &Problem, files: &[NamedBlob], language: Option<Language>) -> Result<Submission, Refusal> {
    limits::check_names(files.iter().map(|file| file.name.as_str()))?;
    limits::check_size(files.iter().map(|file| file.content.len()).sum())?;
    let entry =
        |file: &NamedBlob| Entry { path: file.name.clone(), content: tree::Content::InMemory(file.content.clone()) };
    let entries = Vec::from_iter(files.iter().map(entry));
    from_entries(problem, &entries, entries.len(), files.len() == 1, language)
}

/// The first `given` entries were handed in, and the others only lie beside them.
/// `is_named` says that one file was handed in by itself, so that there is nothing to choose.
fn from_entries(
    problem: &Problem,
    entries: &[Entry],
    given: usize,
    is_named: bool,
    language: Option<Language>,
) -> Result<Submission, Refusal> {
    let path_of = |entry: &Entry| entry.path.clone();
    let file = |entry| SubmittedFile { entry, own: path_of(entry), late: false, upload: None };
    let files = Vec::from_iter(entries.iter().map(file));
    let mut all = CandidateFile::all(&files, problem);
    for (index, file) in all.iter_mut().enumerate() {
        let is_entry = is_named && index == 0;
        file.is_beside = index >= given;
        if let Some(language) = language.filter(|language| is_entry || language.has_file(file.name())) {
            (file.file_type, file.is_language_unclear) = (FileType::Code(language), false);
        } else if language.is_some() && file.language().is_some() {
            file.file_type = FileType::Other;
        } else if is_entry && let Some(language) = problem.language_of_file(file.path()) {
            (file.file_type, file.is_language_unclear) = (FileType::Code(language), false);
        }
    }
    let all = Vec::from_iter(&all);
    let pick = if is_named {
        let is_program = all[0].program_language(problem).is_some() && all[0].is_gradable(problem);
        let alone = || Pick {
            file: &files[0],
            name: names::file_name(&files[0].own).to_owned(),
            parts: Vec::new(),
            late: false,
            passed_over: None,
        };
        // The engine refuses a file that is no program, in its own words.
        let is_part = all[0].file_type == FileType::Header && given < all.len();
        let asked = || all.iter().find(|file| is_part && asked::is_asked_entry(file, &all, problem));
        match is_program.then_some(&all[0]).or_else(asked) {
            Some(entry) => Pick::new(entry, &all, problem, Copies::SameUpload, true)?,
            None => alone(),
        }
    } else {
        match choose_among(all, problem, &ProblemIds::new([problem.id.as_str()].into_iter()), None) {
            Choice::Nothing(what) => return Err(Remedy::SaveAsSource.of(what).into()),
            Choice::Unordered(_, why) => return Err(why.into()),
            Choice::Attempts(mut picks) => picks.pop().unwrap_or_else(|| Err(Message::new("files-none").into()))?,
        }
    };
    let submission = pick.submission(language)?;
    submission.language_for(problem)?;
    Ok(submission)
}
