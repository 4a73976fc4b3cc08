//! A learner's copy of a problem. It grades on the visible tests, and holds no hidden test and no solution.
//!
//! No folder is copied whole: each file is written from what the loaded problem needs.

use anyhow::{Result, bail};
use serde_json::{Map, Value as Json, json};

use super::export_setup::{as_dialogue, as_written, setup_keys};
use super::export_suites::{count_hidden, suite_keys};
use crate::blob::{Blob, NamedBlob};
use crate::grade::Judge;
use crate::language::Source;
use crate::problem::attachments::{Attachment, Attachments, MAX_FILE_SIZE};
use crate::problem::folder::Folder;
use crate::problem::yaml::{self, Place};
use crate::problem::{CheckerSpec, Comparison, FORMAT, Localized, Problem, Reference, Scoring, exercism};
use crate::source::{SourceFile, SourceTree};

/// Larger tests go into files of their own.
const INLINE_BYTES: u64 = 4096;

pub struct LearnerCopy {
    pub files: Vec<NamedBlob>,
    /// The author's programs that the copy includes.
    pub programs: Vec<String>,
}

/// Why a problem has no learner's copy, if it has none.
pub fn why_not_exportable(problem: &Problem) -> Option<String> {
    if problem.package.is_some() {
        return Some("it is a Kattis package, whose public part is data/sample".to_owned());
    }
    if problem.folder.as_deref().and_then(|path| Folder::open(path).ok()).is_some_and(|it| exercism::recognize(&it)) {
        return Some("it is an Exercism exercise, whose tests are all public and are listed by its example".to_owned());
    }
    let kind = crate::grade::kind_of(problem);
    if !kind.takes_program() && matches!(problem.reference, Some(Reference::Program(_))) {
        return Some(format!("a {} cannot be graded without the source of its reference", kind.id()));
    }
    if kind.takes_program() && problem.groups.iter().all(|group| !group.visible) {
        return Some("it has no visible tests".to_owned());
    }
    let mut secrets: Vec<&str> = Vec::new();
    secrets.extend(
        problem
            .solutions
            .iter()
            .filter(|solution| solution.expected == "accepted")
            .map(|solution| solution.tree.entry.text.as_str()),
    );
    if let Some(Reference::Program(reference)) = &problem.reference {
        secrets.push(&reference.tree.entry.text);
    }
    let tools = tools(problem).into_iter().flat_map(|(_, source)| sources(source));
    let starters = starters(problem);
    let is_secret = |file: &NamedBlob| {
        file.content.text().is_ok_and(|text| secrets.iter().any(|secret| secret.trim() == text.trim()))
    };
    let drivers = problem.main.values().flat_map(sources_of);
    let leak = tools.chain(starters).chain(drivers).chain(problem.files.iter().cloned()).find(is_secret);
    // One of several starters may be complete already.
    let is_given = |file: SourceFile| {
        problem.supplies(&file.name) || problem.starter_files.iter().any(|it| it.text.trim() == file.text.trim())
    };
    let mut solutions = problem.submit.keys().flat_map(|language| problem.right_solutions(*language));
    if solutions.any(|solution| !problem.supplies(&solution.entry.name) && solution.texts().all(is_given)) {
        return Some("its starters are a solution".to_owned());
    }
    leak.map(|file| format!("it needs {}, which is a solution", file.name))
}

pub fn problem(judge: &Judge, folder: &Folder) -> Result<LearnerCopy> {
    let problem = judge.problem();
    let Json::Object(mut settings) = folder.document("problem")?.to_json(Place::ROOT) else {
        bail!("problem.yaml is not a map")
    };
    let mut copy = LearnerCopy { files: starters(problem).collect(), programs: Vec::new() };

    // A generator could make the hidden tests again.
    settings.shift_remove("generator");
    if matches!(problem.reference, Some(Reference::Program(_))) {
        settings.shift_remove("reference");
        if !matches!(problem.checker, CheckerSpec::Standard(_)) {
            // The checker would be asked about new inputs, for which there is no longer an answer.
            settings.insert("explain".to_owned(), false.into());
        }
    }
    for (role, source) in tools(problem) {
        let own = sources(source)
            .filter(|file| problem.files.iter().all(|given| given.name != file.name) || role != "target");
        copy.files.extend(own.map(|file| NamedBlob::new(format!("{role}/{}", file.name), file.content)));
        let path = format!("{role}/{}", source.tree.entry.name);
        let setting = if role == "checker" { &mut settings[role]["program"] } else { &mut settings[role] };
        *setting = path.as_str().into();
        copy.programs.extend((role != "target").then_some(path));
    }
    if !problem.files.is_empty() {
        let mut tops: Vec<_> = problem.files.iter().filter_map(|file| file.name.split('/').next()).collect();
        tops.dedup();
        settings.insert("files".to_owned(), tops.iter().map(|top| format!("files/{top}")).collect());
        copy.files.extend(
            problem.files.iter().map(|file| NamedBlob::new(format!("files/{}", file.name), file.content.clone())),
        );
    }
    add_submit_and_main(problem, &mut settings, &mut copy.files);
    let left_out = problem.places().count() - problem.visible_places().count()
        + problem.tests_left_out as usize
        + count_hidden(judge)?;
    if left_out > 0 {
        settings.insert("tests_left_out".to_owned(), left_out.into());
    }
    copy.files.push(NamedBlob::new("problem.yaml", yaml::to_text(&settings.into())));
    if !problem.groups.is_empty() {
        let tests = visible_tests(judge, &mut copy.files)?;
        copy.files.push(NamedBlob::new("tests.yaml", yaml::to_text(&tests)));
    }
    for stem in ["statement", "hints"] {
        copy.files.extend(pages(stem, folder.translations(&folder.entries(""), stem)?));
    }
    add_attachments(&mut copy.files, folder, Attachments::of_problem(folder, problem))?;
    Ok(copy)
}

/// A file that the copy has already, such as a starter, stays as it is.
pub fn add_attachments(files: &mut Vec<NamedBlob>, folder: &Folder, attachments: Attachments) -> Result<()> {
    for Attachment { path, .. } in attachments.files {
        if files.iter().all(|file| !file.name.eq_ignore_ascii_case(&path)) {
            files.push(NamedBlob::new(&path, folder.bytes(&path, MAX_FILE_SIZE)?));
        }
    }
    Ok(())
}

/// A lesson that lists only the problems that were exported.
pub fn lesson(folder: &Folder, exported: &[String]) -> Result<Vec<NamedBlob>> {
    let mut settings = folder.document("lesson")?.to_json(Place::ROOT);
    if let Some(Json::Array(ids)) = settings.get_mut("problems") {
        ids.retain(|id| exported.contains(&id.as_str().map_or_else(|| id.to_string(), str::to_owned)));
    }
    let mut files = vec![NamedBlob::new("lesson.yaml", yaml::to_text(&settings))];
    files.extend(pages("lesson", folder.translations(&folder.entries(""), "lesson")?));
    Ok(files)
}

/// The programs without which the copy could not grade, by their keys in `problem.yaml`.
fn tools(problem: &Problem) -> Vec<(&'static str, &Source)> {
    let mut tools: Vec<_> = problem.validator.iter().map(|source| ("validator", source)).collect();
    if let CheckerSpec::Program { source, .. } = &problem.checker {
        tools.push(("checker", source));
    }
    if let Some(target) = problem.target() {
        tools.push(("target", target));
    }
    tools
}

fn sources(source: &Source) -> impl Iterator<Item = NamedBlob> {
    sources_of(&source.tree)
}

fn sources_of(tree: &SourceTree) -> impl Iterator<Item = NamedBlob> {
    tree.files.iter().cloned().chain([NamedBlob::new(&tree.entry.name, tree.entry.text.as_str())])
}

/// `submit:` is written out too, since the copy has no solution to tell it from.
fn add_submit_and_main(problem: &Problem, settings: &mut Map<String, Json>, files: &mut Vec<NamedBlob>) {
    let submit = problem.submit.iter().map(|(language, names)| (language.id().to_owned(), json!(names)));
    let mut main = Map::new();
    for (language, driver) in &problem.main {
        let path = |name: &str| format!("main/{}/{name}", language.id());
        main.insert(language.id().to_owned(), path(&driver.entry.name).into());
        files.extend(sources_of(driver).map(|file| NamedBlob::new(path(&file.name), file.content)));
    }
    for (key, map) in [("submit", Map::from_iter(submit)), ("main", main)] {
        if !map.is_empty() {
            settings.insert(key.to_owned(), map.into());
        }
    }
    let starters = problem.starter_files.iter();
    files.extend(starters.map(|file| NamedBlob::new(format!("starter/{}", file.name), file.text.as_str())));
}

fn starters(problem: &Problem) -> impl Iterator<Item = NamedBlob> {
    problem
        .starters
        .iter()
        .map(|(language, text)| NamedBlob::new(format!("starter.{}", language.extension()), text.as_str()))
}

fn pages(stem: &str, texts: Localized<String>) -> impl Iterator<Item = NamedBlob> {
    texts.0.into_iter().map(move |(locale, text)| {
        NamedBlob::new(if locale == "en" { format!("{stem}.md") } else { format!("{stem}.{locale}.md") }, text)
    })
}

/// With every input made and every answer written out, so that neither generator nor reference is needed.
fn visible_tests(judge: &Judge, files: &mut Vec<NamedBlob>) -> Result<Json> {
    let problem = judge.problem();
    let visible = || problem.groups.iter().enumerate().filter(|(_, group)| group.visible);
    let has_points = visible().any(|(_, group)| group.points > 0.0);
    let mut groups = Vec::new();
    for (group_index, group) in visible() {
        let mut tests = Vec::new();
        for (index, test) in group.tests.iter().enumerate() {
            let case = judge.case(group_index, index)?;
            let mut entry = Map::from_iter([("name".to_owned(), test.name.as_str().into())]);
            let prefix = format!("data/{}-{}", groups.len() + 1, index + 1);
            entry.extend(setup_keys(test, &case, &prefix, files)?);
            if let Some(dialogue) = as_dialogue(problem, &case)? {
                entry.insert("dialogue".to_owned(), dialogue.into());
                tests.push(entry);
                continue;
            }
            let has_answer = (test.answer.is_some() || problem.reference.is_some())
                && case.expected.comparison != Comparison::Unchecked;
            let is_short = case.input.stdin.len().max(case.expected.stdout.len()) <= INLINE_BYTES;
            // Only a simple function's test can be in data files.
            if let Some(interface) = problem.interface().filter(|interface| is_short || interface.simple().is_none()) {
                let keys = crate::problem::calls::test_keys(
                    interface,
                    &case.input.stdin.text()?,
                    &case.expected.stdout.text()?,
                );
                entry.extend(keys.map_err(anyhow::Error::msg)?);
                tests.push(entry);
                continue;
            }
            let answer = as_written(&case.expected.stdout, case.expected.comparison)?;
            let parts = [("input", "in", Some(case.input.stdin)), ("output", "ans", has_answer.then_some(answer))];
            for (key, ending, blob) in parts {
                let Some(blob) = blob else { continue };
                let is_raw = crate::text::normalize(blob.clone())?.digest()? != blob.digest()?;
                let text = inline(&blob, key == "input")?.filter(|_| !is_raw && problem.interface().is_none());
                match text {
                    Some(text) => entry.insert(key.to_owned(), text.into()),
                    None => {
                        let suffix = if is_raw { ".bin" } else { "" };
                        let path = format!("{prefix}.{ending}{suffix}");
                        files.push(NamedBlob::new(&path, blob));
                        entry.insert(format!("{key}_file"), path.into())
                    }
                };
            }
            tests.push(entry);
        }
        let scoring = if group.scoring == Scoring::Each { "each" } else { "all" };
        let mut written = json!({"name": group.name, "visible": true, "scoring": scoring});
        if has_points {
            written["points"] = group.points.into();
        }
        match problem.suites() {
            [] => written["tests"] = tests.into(),
            _ => suite_keys(judge, group_index, files)?.into_iter().for_each(|(key, value)| written[key] = value),
        }
        groups.push(written);
    }
    Ok(json!({"format": FORMAT, "groups": groups}))
}

/// A short text that will read back unchanged. An `input` without a last line ending would gain one.
fn inline(blob: &Blob, is_input: bool) -> Result<Option<String>> {
    if blob.len() > INLINE_BYTES {
        return Ok(None);
    }
    let text = String::from_utf8(blob.bytes()?.into_owned()).ok();
    Ok(text.filter(|text| !is_input || text.is_empty() || text.ends_with('\n')))
}
