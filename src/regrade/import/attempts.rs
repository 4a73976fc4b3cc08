//! Chooses a file in each attempt separately, where the export keeps attempts apart.

use std::collections::BTreeMap;

use super::student::{Layout, Student};
use super::time::{Attempt, Time};
use crate::list::listed;
use crate::locale::Locale;
use crate::message::Message;
use crate::problem::Problem;
use crate::submission::names::FileType;
use crate::submission::problem_ids::ProblemIds;
use crate::submission::{self, CandidateFile, Choice, Copies, Pick, Remedy, Unclear, choose_among, is_used_by, prefer};

const ATTEMPTS_LISTED: usize = 6;

/// `preferred` is the policy's name for the problem's file.
pub fn choose<'a>(
    student: &'a Student,
    problem: &Problem,
    problem_ids: &ProblemIds,
    preferred: Option<&str>,
) -> Choice<'a> {
    if student.layout == Layout::Service {
        return super::service::choose(student, problem);
    }
    let candidates = CandidateFile::all(&student.files, problem);
    let mut attempts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in &candidates {
        attempts.entry(student.attempt_of(file.file).as_ref().map(Attempt::order)).or_default().push(file);
    }
    if attempts.len() < 2 {
        return choose_among(candidates.iter().collect(), problem, problem_ids, preferred);
    }
    let (mut picks, mut counted, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
    let (mut ambiguity, mut nothing) = (None, Message::new("files-none"));
    for files in attempts.into_values() {
        let (found, why) = match choose_among(files.clone(), problem, problem_ids, preferred) {
            Choice::Attempts(found) => (found, None),
            Choice::Unordered(found, why) => (found, Some(why)),
            Choice::Nothing(why) => {
                nothing = why;
                continue;
            }
        };
        picks.extend(found.into_iter().map(|pick| check_whole(pick?, &files, &earlier, problem)));
        counted.extend(student.attempt_of(files[0].file));
        earlier.extend(files);
        ambiguity = why;
    }
    let times: Vec<_> = counted.iter().map(|attempt| attempt.time.and_then(Time::instant)).collect();
    if matches!(times[..], [.., before, last] if before == last || times.contains(&None)) {
        let names = listed(&Vec::from_iter(counted.iter().map(|attempt| attempt.name)), ATTEMPTS_LISTED);
        ambiguity = Some(in_words(format!(
            "the dates do not tell which attempt is the last: {names}; \
             give the file's whole path with `file:` in a policy's override"
        )));
    }
    match ambiguity {
        _ if picks.is_empty() => Choice::Nothing(nothing),
        Some(why) => Choice::Unordered(picks, why),
        None => Choice::Attempts(picks),
    }
}

/// A student may upload a program's files one at a time, or only the one that they fixed.
fn check_whole<'a>(
    pick: Pick<'a>,
    files: &[&CandidateFile],
    earlier: &[&CandidateFile],
    problem: &Problem,
) -> Result<Pick<'a>, Unclear> {
    let program: Vec<_> = files.iter().copied().filter(|file| pick.contains(file.file)).collect();
    let is_only_a_part = !program.iter().any(|file| file.is_entry(problem));
    let belongs = |old: &&&CandidateFile| {
        let is_user = || is_only_a_part && program.iter().any(|file| is_used_by(file, &[**old], problem));
        files.iter().all(|file| file.name() != old.name()) && (is_used_by(old, &program, problem) || is_user())
    };
    match earlier.iter().rfind(belongs) {
        Some(old) => {
            let what = format!("{} goes with {}, which is only in an earlier attempt", pick.file.own, old.path());
            Err(Remedy::FixFiles.of(Message::verbatim(what)))
        }
        None => Ok(pick),
    }
}

/// The one file that an override names. It is graded wherever its language is clear.
pub fn by_name<'a>(student: &'a Student, problem: &Problem, name: &str) -> Result<Pick<'a>, Unclear> {
    let mut all = CandidateFile::all(&student.files, problem);
    all.iter_mut().filter(|file| file.matches_name(name)).for_each(|file| assume_language(file, problem));
    // The last attempt that has the file, unless the dates leave that open.
    let attempts: Vec<_> =
        all.iter().filter(|file| file.matches_name(name)).map(|file| student.attempt_of(file.file)).collect();
    let last = attempts.iter().flatten().copied().max_by_key(Attempt::order);
    let is_last = |it: &Attempt| Some(*it) == last || (it.time.is_some() && it.time != last.and_then(|last| last.time));
    let is_known = attempts.iter().flatten().all(is_last);
    let all = Vec::from_iter(all.iter().filter(|file| !is_known || student.attempt_of(file.file) == last));
    let mut files: Vec<_> = all.iter().copied().filter(|file| file.matches_name(name)).collect();
    prefer(&mut files, |file| file.path() == name);
    match files[..] {
        [file] => {
            let is_outdated = all.iter().any(|other| other.plain == file.plain && other.age() > file.age());
            Pick::new(file, &all, problem, if is_outdated { Copies::SameUpload } else { Copies::Newest }, true)
        }
        [] => Err(in_words(format!("the policy names {name}, and there is no such file"))),
        _ => Err(in_words(format!("the policy names {name}, which could be {}", submission::listed(&files)))),
    }
}

/// A text whose name tells no language is in the problem's, if that takes only one.
fn assume_language(file: &mut CandidateFile, problem: &Problem) {
    let allowed = Vec::from_iter(problem.languages.iter().flat_map(|allowed| allowed.keys()));
    if let ([only], FileType::Text | FileType::NoExtension) = (&allowed[..], file.file_type) {
        file.file_type = FileType::Misnamed(**only);
    }
}

/// What is wrong, and what an instructor can do about it.
pub fn advice(Unclear { what, remedy }: &Unclear) -> String {
    let help = remedy.as_ref().map(|remedy| match remedy {
        Remedy::NameFile => "name the file in a policy, with `files:` for the class or `file:` in an override",
        Remedy::SaveAsSource => {
            "save the program as a source file in the student's folder, or give a `score:` in a policy's override"
        }
        Remedy::Rename => "to grade it, name it with `file:` in a policy's override",
        Remedy::FixFiles | Remedy::AddFiles(_) => "fix the student's files, or give a `score:` in a policy's override",
    });
    help.into_iter().fold(Locale::ENGLISH.translate(what), |what, help| format!("{what}; {help}"))
}

fn in_words(what: String) -> Unclear {
    Message::verbatim(what).into()
}
