//! Which of a student's files answers a problem. Where that is not clear, it says so and does not guess.

use std::collections::{BTreeMap, HashSet};

use super::asked::is_asked_entry;
use super::candidate::{CandidateFile, listed, prefer};
use super::filter::{filter_files, is_backup, is_script, uses};
use super::names;
use super::parts::Copies;
use super::pick::Pick;
use super::problem_ids::ProblemIds;
use super::unclear::{Remedy, Unclear};
use crate::message::Message;
use crate::problem::Problem;

#[derive(Debug)]
pub enum Choice<'a> {
    /// No answer, with a message on what was found instead.
    Nothing(Message),
    /// Oldest first, and at least one. An error says why an attempt's file is not clear.
    Attempts(Vec<Result<Pick<'a>, Unclear>>),
    /// Attempts of which the last is not known, and why.
    Unordered(Vec<Result<Pick<'a>, Unclear>>, Unclear),
}

/// The choice for one student and one problem.
struct Chooser<'r, 'a> {
    all: Vec<&'r CandidateFile<'a>>,
    problem: &'r Problem,
    problem_ids: &'r ProblemIds,
    preferred: Option<&'r str>,
    /// The paths of the files that the policy names, or else that the problem asks for.
    wanted: HashSet<&'a str>,
}

/// An attempt's file, or why it is not clear.
type Entry<'r, 'a> = Result<&'r CandidateFile<'a>, Unclear>;

/// `preferred` is the policy's name for the problem's file.
pub fn choose_among<'a>(
    all: Vec<&CandidateFile<'a>>,
    problem: &Problem,
    problem_ids: &ProblemIds,
    preferred: Option<&str>,
) -> Choice<'a> {
    let matching = |is_wanted: &dyn Fn(&CandidateFile) -> bool| {
        HashSet::from_iter(all.iter().filter(|file| is_wanted(file)).map(|file| file.path()))
    };
    let mut wanted = matching(&|file| preferred.is_some_and(|name| file.matches_name(name)));
    if wanted.is_empty() {
        wanted = matching(&|file| !is_backup(file, problem) && is_asked_entry(file, &all, problem));
    }
    Chooser { all, problem, problem_ids, preferred, wanted }.choose()
}

impl<'r, 'a> Chooser<'r, 'a> {
    fn choose(&self) -> Choice<'a> {
        let Self { problem, problem_ids, .. } = *self;
        let mut work = self.all.clone();
        work.retain(|file| !file.is_beside && !problem_ids.is_for_another(file.path(), &problem.id));
        work.retain(|file| file.may_be_work(problem) || self.is_preferred(file));
        let filtered = filter_files(work.clone(), &self.all, problem, problem_ids);
        let kept: HashSet<_> = filtered.iter().map(|file| file.path()).collect();
        let mut rounds: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &file in work.iter().filter(|file| kept.contains(file.path()) || self.is_preferred(file)) {
            rounds.entry((file.file.late, names::attempt_of(file.folder()))).or_default().push(file);
        }

        let (mut entries, mut contenders) = (Vec::new(), Vec::new());
        for ((late, order), mut files) in rounds {
            prefer(&mut files, |file| self.is_preferred(file));
            prefer(&mut files, |file| kept.contains(file.path()));
            prefer(&mut files, |file| file.is_candidate(problem));
            if files[0].is_candidate(problem) || self.is_preferred(files[0]) {
                entries.extend(self.entries(&mut files));
                contenders.extend(files.into_iter().map(|file| (late, order.clone(), file)));
            } else if !entries.is_empty() && files.iter().any(|file| self.is_for_it(file)) {
                entries.push(Err(ungradable(&files)));
            }
        }
        if entries.is_empty() {
            return self.without_a_program(filtered);
        }
        let picks = self.picks(&entries, &work);
        if is_order_known(&contenders) {
            return Choice::Attempts(picks);
        }
        let files = listed(&Vec::from_iter(contenders.iter().map(|(.., file)| *file)));
        Choice::Unordered(picks, Remedy::NameFile.of(Message::new("files-unordered").with("names", files)))
    }

    fn without_a_program(&self, mut files: Vec<&CandidateFile>) -> Choice<'a> {
        files.retain(|file| !file.is_candidate(self.problem));
        match (&files[..], &self.all[..]) {
            ([_, ..], _) => Choice::Attempts(vec![Err(ungradable(&files))]),
            (_, []) => Choice::Nothing(Message::new("files-none")),
            (_, all) => Choice::Nothing(Message::new("files-nothing").with("names", listed(all))),
        }
    }

    /// The attempts among `files`. Also removes from `files` those that are ruled out.
    fn entries(&self, files: &mut Vec<&'r CandidateFile<'a>>) -> Vec<Entry<'r, 'a>> {
        prefer(files, |file| file.is_gradable(self.problem) || file.is_unreadable_work());
        if files.len() > 1 && self.do_names_decide(files) {
            prefer(files, |file| self.problem_ids.is_named(file.path()));
        }
        if !files.iter().all(|file| self.is_for_it(file)) && files.iter().all(|file| file.is_gradable(self.problem)) {
            files.retain(|file| !names::is_test_or_build_script(&file.plain));
            let why = Remedy::NameFile.of(Message::new("files-unnamed").with("names", listed(files)));
            return Vec::from_iter((!files.is_empty()).then_some(Err(why)));
        }
        match self.versions(files) {
            Some(versions) => versions.into_iter().map(Ok).collect(),
            None => vec![Err(Remedy::NameFile.of(Message::new("files-several").with("names", listed(files))))],
        }
    }

    /// Whether a file that is named after the problem wins over the others.
    fn do_names_decide(&self, files: &[&'r CandidateFile<'a>]) -> bool {
        let is_named = |file: &CandidateFile| self.problem_ids.is_named(file.path());
        let (named, competitors): (Vec<_>, Vec<_>) = files.iter().copied().partition(|file| is_named(file));
        if self.problem.interface().is_none()
            && uses(&competitors, &self.all, self.problem).iter().any(|it| is_named(it.1))
        {
            return false;
        }
        let depth = |file: &CandidateFile| file.folder().matches('/').count();
        let is_outranked = |file: &CandidateFile, competitor: &CandidateFile| {
            let needs_entry = self.problem.interface().is_some() || (file.language().is_some() && !is_script(file));
            let is_driver = self.problem.interface().is_some() && !competitor.is_entry(self.problem);
            let is_likely = names::has_main_file_name(competitor.name())
                || names::split_attempt(names::stem(file.name())).is_some()
                || (depth(competitor) < depth(file) && !self.problem_ids.is_named(file.folder()));
            (is_likely && !is_driver)
                || (needs_entry && !file.is_entry(self.problem) && competitor.is_entry(self.problem))
        };
        // Among several problems, a file with another name is likely the answer to another.
        !self.problem_ids.is_single()
            || !named.iter().any(|file| competitors.iter().any(|competitor| is_outranked(file, competitor)))
    }

    /// The files in order, if they are all versions of one, such as `main.py` and `main (1).py`.
    fn versions(&self, files: &[&'r CandidateFile<'a>]) -> Option<Vec<&'r CandidateFile<'a>>> {
        let version_key = |file: &'r CandidateFile<'a>| {
            let (stem, extension) = names::split_extension(file.name());
            (file.folder(), names::split_attempt(stem).map_or(stem, |(name, _)| name), extension)
        };
        // `part-1.py` and `part-2.py` may be the student's own names, not Canvas's.
        let is_original_known = files.iter().any(|file| {
            file.copy == 0
                || names::split_copy(names::stem(file.path())).is_some()
                || self.preferred.is_some_and(|name| name.eq_ignore_ascii_case(file.name()))
                || self.problem_ids.is_id(names::stem(file.name()))
                || names::has_main_file_name(file.name())
        });
        let ordered: BTreeMap<_, _> = files.iter().map(|&it| ((it.file.upload, version(it), it.copy), it)).collect();
        let are_versions =
            files.iter().all(|file| version_key(file) == version_key(files[0])) && ordered.len() == files.len();
        (files.len() == 1 || (are_versions && is_original_known)).then(|| ordered.into_values().collect())
    }

    /// `work` is all that could have been the answer.
    fn picks(&self, entries: &[Entry<'r, 'a>], work: &[&'r CandidateFile<'a>]) -> Vec<Result<Pick<'a>, Unclear>> {
        let mut picks = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let pick = |copies| self.pick(entry.clone()?, work, copies);
            let is_beside = |later: &&CandidateFile| entry.as_ref().is_ok_and(|file| file.folder() == later.folder());
            let is_outdated = entries[index + 1..].iter().flatten().any(is_beside);
            let newest = pick(if is_outdated { Copies::SameUpload } else { Copies::Newest });
            // A part that was fixed late makes a second attempt.
            if newest.as_ref().is_ok_and(|pick| pick.late && !pick.file.late) {
                picks.extend(pick(Copies::NewestOnTime).ok().filter(|pick| !pick.late).map(Ok));
            }
            picks.push(newest);
        }
        picks
    }

    fn pick(
        &self,
        entry: &'r CandidateFile<'a>,
        work: &[&'r CandidateFile<'a>],
        copies: Copies,
    ) -> Result<Pick<'a>, Unclear> {
        let pick = Pick::new(
            entry,
            &self.all,
            self.problem,
            copies,
            self.preferred.is_some_and(|name| entry.matches_name(name)),
        )?;
        let others: Vec<_> = work.iter().copied().filter(|file| !pick.contains(file.file)).collect();
        let is_current = |file: &&CandidateFile| file.is_candidate(self.problem) && !is_backup(file, self.problem);
        if is_backup(entry, self.problem) && others.iter().any(is_current) {
            let what = Message::new("files-old-version").with("name", entry.path()).with("names", listed(&others));
            return Err(Remedy::NameFile.of(what));
        }
        Ok(Pick { passed_over: (!others.is_empty()).then(|| listed(&others)), ..pick })
    }

    fn is_preferred(&self, file: &CandidateFile) -> bool {
        self.wanted.contains(file.path())
    }

    fn is_for_it(&self, file: &CandidateFile) -> bool {
        self.problem_ids.is_single() || self.problem_ids.is_named(file.path()) || self.is_preferred(file)
    }
}

/// The number in `main_v2.py`.
fn version(file: &CandidateFile) -> Option<u64> {
    names::split_attempt(names::stem(file.name())).map(|(_, number)| number)
}

/// An unnumbered file may be the first version or the final one, and dates do not compare with counts.
fn is_order_known(contenders: &[(bool, Vec<u64>, &CandidateFile)]) -> bool {
    let Some((last_is_late, last_order, last)) = contenders.last() else { return true };
    contenders.iter().filter(|(late, ..)| late == last_is_late).all(|(_, order, file)| {
        if order == last_order {
            version(file).is_some() == version(last).is_some()
        } else {
            !order.is_empty() && names::is_dated(order) == names::is_dated(last_order)
        }
    })
}

fn ungradable(files: &[&CandidateFile]) -> Unclear {
    Remedy::SaveAsSource.of(Message::new("files-no-program").with("names", listed(files)))
}
