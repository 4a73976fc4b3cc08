//! `kind: unit`: each group's `suite`, and the framework that it is written for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::folder::{self, Folder};
use super::spec::ProblemFile;
use super::yaml::{At, OneOrMore, Place, YamlError};
use super::{Group, LoadError, Problem, Reference};
use crate::blob::NamedBlob;
use crate::language::parts::is_header;
use crate::language::suite::{Framework, Suite};
use crate::language::{Language, Source};
use crate::source::{SourceFile, file_name, folder as folder_of};

#[derive(Clone, Debug, Default)]
pub struct Suites {
    /// One for each of the problem's groups.
    pub groups: Vec<GroupSuite>,
    /// From `framework:` in `problem.yaml`.
    pub framework: Option<&'static Framework>,
}

#[derive(Clone, Debug)]
pub struct GroupSuite {
    pub suite: Suite,
    /// What was taken off the start of the files' paths.
    pub folder: String,
    /// What its framework needs.
    pub packages: Vec<String>,
    /// Set in a learner's copy, which has no reference to list them.
    pub listed: Option<Vec<ListedTest>>,
}

/// One test of a suite, as the reference's run found it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListedTest {
    pub name: String,
    /// What its framework's adapter calls it.
    pub id: String,
    /// Tests of one scope share their set-up.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub scope: String,
    /// Which of the suite's programs holds it.
    #[serde(default)]
    pub part: usize,
}

pub fn framework_named(name: &At<String>) -> Result<&'static Framework, YamlError> {
    let all = || Language::all().flat_map(|language| language.spec().frameworks.iter().copied());
    let plain = |id: &str| id.to_lowercase().replace([' ', ':', '-', '_'], "");
    let unknown = || name.place.blame(LoadError::unknown("framework", name, all().map(|framework| framework.id)));
    all().find(|framework| plain(framework.id) == plain(name)).ok_or_else(unknown)
}

/// Refuses the keys that a suite leaves no use for.
pub fn read_settings(file: &ProblemFile) -> Result<Suites, YamlError> {
    let unused = [
        ("checker", file.checker.as_ref().map(|it| it.place)),
        ("input", file.input.as_ref().map(|it| it.place)),
        ("generator", file.generator.as_ref().map(|it| it.place)),
        ("validator", file.validator.as_ref().map(|it| it.place)),
    ];
    if let Some((key, place)) = unused.into_iter().find_map(|(key, place)| Some((key, place?))) {
        return Err(place
            .error(format_args!("`{key}` does not go with `kind: unit`"))
            .help("the suite's own tests judge"));
    }
    Ok(Suites { groups: Vec::new(), framework: file.framework.as_ref().map(framework_named).transpose()? })
}

/// An accepted solution may stand in for the reference, and its files' names for `submit:`.
pub fn infer(problem: &mut Problem) {
    let accepted = problem.solutions.iter().filter(|solution| solution.expected == "accepted");
    let mut sources = accepted.filter_map(|solution| {
        let language = problem.language_of_file(&solution.tree.entry.name)?;
        let flags = problem.languages.as_ref().and_then(|all| all.get(&language)).cloned().unwrap_or_default();
        Some(Source { language, tree: solution.tree.clone(), flags })
    });
    if problem.reference.is_none() {
        problem.reference = sources.next().map(Reference::Program);
    }
    if let (Some(Reference::Program(source)), true) = (&problem.reference, problem.submit.is_empty()) {
        let headers = source.tree.files.iter().map(|file| &file.name).filter(|name| is_header(name));
        let names = [&source.tree.entry.name].into_iter().chain(headers).filter(|name| !problem.supplies(name));
        let names = names.cloned().collect();
        problem.submit.insert(source.language, names);
    }
}

/// The suite under a `suite:` key.
pub fn read(
    folder: &Folder,
    problem: &Problem,
    paths: &At<OneOrMore>,
    framework: Option<&'static Framework>,
    listed: Option<Vec<ListedTest>>,
) -> Result<GroupSuite, YamlError> {
    let place = paths.place;
    let reference = match &problem.reference {
        Some(Reference::Program(source)) => Some(source),
        _ => None,
    };
    let languages = Vec::from_iter(problem.submit.keys().copied());
    let ([language], true) = (&languages[..], reference.is_some() || listed.is_some()) else {
        return Err(match languages[..] {
            [_, _, ..] => place.error("a suite is in one language, and `submit` names files in several"),
            _ => {
                place.error("there is no solution to list this suite's tests").help("add a `reference` to problem.yaml")
            }
        });
    };
    let suite =
        GroupSuite::read(folder, problem, *language, &paths.0, framework).map_err(|error| place.blame(error))?;
    let is_solution = |file: &SourceFile| reference.is_some_and(|it| it.tree.entry.text == file.text);
    if let Some(file) =
        suite.suite.sources().find(|file| is_solution(file) || problem.submit_names(*language).contains(&file.name))
    {
        let help = "a suite holds only your tests and their helpers";
        return Err(place.error(format_args!("`{}` is what a learner writes", file.name)).help(help));
    }
    Ok(GroupSuite { listed, ..suite })
}

impl GroupSuite {
    pub(super) fn read(
        folder: &Folder,
        problem: &Problem,
        language: Language,
        paths: &[String],
        framework: Option<&'static Framework>,
    ) -> Result<Self, LoadError> {
        let mut files = Vec::new();
        paths.iter().try_for_each(|path| folder.tree_with_paths(path, &mut files))?;
        let frameworks = language.spec().frameworks;
        let Some(&usual) = frameworks.last() else {
            let help = "to test it with a program of your own, use `main:`";
            return Err(LoadError::new(format_args!("the grader runs no suites in {}", language.name())).help(help));
        };
        let mut suite = Suite { language, framework: usual, files };
        let names = || Vec::from_iter(frameworks.iter().map(|framework| framework.id)).join(" or ");
        if suite.sources().next().is_none() {
            return Err(LoadError::new(format_args!("this suite has no file in {}", language.name())));
        }
        let recognized = frameworks.iter().copied().find(|it| suite.sources().any(|file| (it.recognizes)(&file)));
        suite.framework = match framework.or(recognized) {
            Some(found) if frameworks.iter().any(|known| known.id == found.id) => found,
            Some(other) => return Err(LoadError::new(format_args!("{} is not for {}", other.id, language.name()))),
            None => {
                let help = format!("write it for {}, or name that with `framework:`", names());
                return Err(LoadError::new("cannot tell which framework this suite is for").help(help));
            }
        };
        add_companions(folder, problem, &mut suite)?;
        if suite.test_files().is_empty() {
            return Err(LoadError::new(format_args!("no file of this suite has tests for {}", suite.framework.id)));
        }
        let packages = (suite.framework.packages)(&suite).map_err(LoadError::new)?;
        Ok(Self { suite, folder: String::new(), packages, listed: None })
    }

    /// Puts it beside the learner's files, where it looks for them there.
    pub(super) fn beside_submission(mut self) -> Self {
        let first = self.suite.test_files().first().map(|file| folder_of(&file.name).to_owned()).unwrap_or_default();
        let is_inside = self.suite.files.iter().all(|file| file.name.starts_with(&first));
        if self.suite.framework.imports_by_path && is_inside && !self.suite.mentions("../") {
            self.suite.files.iter_mut().for_each(|file| drop(file.name.drain(..first.len())));
            self.folder = first;
        }
        self
    }
}

/// Such as the headers that it includes. They may also be among the problem's `files`.
fn add_companions(folder: &Folder, problem: &Problem, suite: &mut Suite) -> Result<(), LoadError> {
    let mut index = 0;
    while let Some(NamedBlob { name, content }) = suite.files.get(index).cloned() {
        index += 1;
        let Ok(text) = content.text() else { continue };
        for path in (suite.framework.companions)(&SourceFile { name: name.clone(), text }) {
            let is_learners = problem.submit_names(suite.language).iter().any(|it| file_name(it) == file_name(&path));
            let places = [format!("{}{path}", folder_of(&name)), path.clone()];
            let places = Vec::from_iter(places.iter().filter_map(|it| Some(folder::parts(it).ok()?.join("/"))));
            if is_learners || suite.files.iter().any(|file| places.contains(&file.name)) {
                continue;
            }
            let given = problem.files.iter().find(|file| places.contains(&file.name) || file_name(&file.name) == path);
            match (given, places.iter().find(|path| folder.data(path).is_ok())) {
                (Some(given), _) if suite.files.iter().any(|file| file.name == given.name) => {}
                (Some(given), _) => suite.files.push(given.clone()),
                (None, Some(path)) => folder.tree_with_paths(path, &mut suite.files)?,
                (None, None) => {}
            }
        }
    }
    Ok(())
}

/// A hidden suite must reach no run whose output a learner sees.
pub fn refuse_leaks(
    problem: &Problem,
    groups: &[Group],
    suites: &[GroupSuite],
    places: &[Place],
) -> Result<(), YamlError> {
    let visible = groups.iter().zip(suites).filter(|(group, _)| group.visible).map(|(_, it)| &it.suite);
    let shown = Vec::from_iter(problem.files.iter().filter_map(|file| file.content.text().ok()));
    let helpers =
        Vec::from_iter(visible.flat_map(|suite| suite.sources().filter(|file| !(suite.framework.holds_tests)(file))));
    for ((group, suite), place) in groups.iter().zip(suites).zip(places).filter(|((group, _), _)| !group.visible) {
        let is_shown = |file: &&SourceFile| shown.contains(&file.text) || helpers.iter().any(|it| it.text == file.text);
        if let Some(file) = suite.suite.test_files().iter().find(is_shown) {
            let help = "take it out of `files:` and of the visible suites";
            let cause = format!("the group `{}` is hidden, but learners' programs get `{}`", group.name, file.name);
            return Err(place.error(cause).help(help));
        }
    }
    Ok(())
}
