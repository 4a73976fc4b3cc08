//! Chooses a file in each attempt separately, where the export keeps attempts apart.

use std::collections::BTreeMap;

use super::candidate::CandidateFile;
use super::choice::{Choice, choose_among};
use super::parts::is_used_by;
use super::pick::{HELP_FIX_FILES, Pick};
use super::problem_ids::ProblemIds;
use super::student::Student;
use super::time::{Attempt, Time};
use super::tree::Tree;
use crate::problem::Problem;
use crate::regrade::list::listed;

const ATTEMPTS_LISTED: usize = 6;

/// `preferred` is the policy's name for the problem's file.
pub fn choose<'a>(
    tree: &'a Tree,
    student: &'a Student,
    problem: &Problem,
    problem_ids: &ProblemIds,
    preferred: Option<&str>,
) -> Choice<'a> {
    let candidates = CandidateFile::all(tree, student, problem);
    let mut attempts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in &candidates {
        attempts.entry(file.file.attempt.as_ref().map(Attempt::order)).or_default().push(file);
    }
    if attempts.len() < 2 {
        return choose_among(candidates.iter().collect(), problem, problem_ids, preferred);
    }
    let (mut picks, mut counted, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
    let (mut ambiguity, mut nothing) = (None, String::new());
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
        counted.extend(files[0].file.attempt);
        earlier.extend(files);
        ambiguity = why;
    }
    let times: Vec<_> = counted.iter().map(|attempt| attempt.time.and_then(Time::instant)).collect();
    if matches!(times[..], [.., before, last] if before == last || times.contains(&None)) {
        let names = listed(&Vec::from_iter(counted.iter().map(|attempt| attempt.name)), ATTEMPTS_LISTED);
        ambiguity = Some(format!(
            "the dates do not tell which attempt is the last: {names}; \
             give the file's whole path with `file:` in a policy's override"
        ));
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
) -> Result<Pick<'a>, String> {
    let program: Vec<_> = files.iter().copied().filter(|file| pick.contains(file.file)).collect();
    let is_only_a_part = !program.iter().any(|file| file.is_entry(problem));
    let belongs = |old: &&&CandidateFile| {
        let is_user = || is_only_a_part && program.iter().any(|file| is_used_by(file, &[**old], problem));
        files.iter().all(|file| file.name() != old.name()) && (is_used_by(old, &program, problem) || is_user())
    };
    match earlier.iter().rfind(belongs) {
        Some(old) => Err(format!(
            "{} goes with {}, which is only in an earlier attempt; {HELP_FIX_FILES}",
            pick.file.own,
            old.path()
        )),
        None => Ok(pick),
    }
}
