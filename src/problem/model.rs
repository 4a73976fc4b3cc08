//! A validated problem, whichever kind of folder it came from.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::calls::CallFormat;
use super::input::InputFormat;
use super::limits::Limits;
use super::localized::Localized;
use super::suites::{GroupSuite, Suites};
use crate::blob::{Blob, NamedBlob};
use crate::checkers::{Builtin, Comparer};
use crate::language::{Language, Source};
use crate::source::{SourceFile, SourceTree, file_name};
use crate::value::Interface;

#[derive(Clone, Debug)]
pub struct Problem {
    pub id: String,
    /// Where it was read from. None for a bundled problem.
    pub folder: Option<PathBuf>,
    pub title: Localized<String>,
    pub statement: Localized<String>,
    pub hints: Localized<Vec<String>>,
    pub kind: KindSpec,
    pub limits: Limits,
    pub reference: Option<Reference>,
    pub checker: CheckerSpec,
    /// The only languages allowed, with their flags. None allows all.
    pub languages: Option<BTreeMap<Language, Vec<String>>>,
    /// From `input:`, or from the `params` of a lone `function`.
    pub input: Option<InputFormat>,
    pub generator: Option<Source>,
    pub validator: Option<Source>,
    /// In file order. A breaker has none.
    pub groups: Vec<Group>,
    /// Placed beside the submission.
    pub files: Vec<NamedBlob>,
    /// The files that a learner writes, in each language for which `submit:` names them.
    pub submit: BTreeMap<Language, Vec<String>>,
    /// The author's driver, which starts in place of the learner's program, with the author's files that it uses.
    pub main: BTreeMap<Language, SourceTree>,
    /// The author's starters for the files in `submit`.
    pub starter_files: Vec<SourceFile>,
    /// The third-party packages that programs may use.
    pub packages: BTreeMap<Language, Vec<String>>,
    /// Calls and imports that a submission may not use.
    pub forbid: Vec<String>,
    /// The author's own starters, which replace the made ones.
    pub starters: BTreeMap<Language, String>,
    pub solutions: Vec<Solution>,
    pub explain: bool,
    #[cfg_attr(not(feature = "service"), allow(dead_code))]
    pub show_fix: bool,
    /// In a learner's copy, how many hidden tests the real problem also has.
    pub tests_left_out: u32,
    /// From `prompts: ignore`.
    pub free_prompts: bool,
    /// Set for a Kattis package.
    pub package: Option<super::kattis::Package>,
}

impl Problem {
    /// For running a program under limits, with nothing to judge it by.
    pub fn without_tests(id: &str, limits: Limits) -> Self {
        Self {
            id: id.to_owned(),
            folder: None,
            title: Localized::default(),
            statement: Localized::default(),
            hints: Localized::default(),
            kind: KindSpec::Stdio,
            limits,
            reference: None,
            checker: CheckerSpec::Standard(Comparer::Lines),
            languages: None,
            input: None,
            generator: None,
            validator: None,
            groups: Vec::new(),
            files: Vec::new(),
            submit: Default::default(),
            main: Default::default(),
            starter_files: Vec::new(),
            packages: BTreeMap::new(),
            forbid: Vec::new(),
            starters: BTreeMap::new(),
            solutions: Vec::new(),
            explain: false,
            show_fix: false,
            tests_left_out: 0,
            free_prompts: false,
            package: None,
        }
    }

    /// What its tests call, if they call functions or a class.
    pub fn calls(&self) -> Option<&CallFormat> {
        match &self.kind {
            KindSpec::Calls(calls) => Some(calls),
            _ => None,
        }
    }

    pub fn interface(&self) -> Option<&Interface> {
        self.calls().map(|calls| &calls.interface)
    }

    /// One for each group, if its tests are unit tests.
    pub fn suites(&self) -> &[GroupSuite] {
        match &self.kind {
            KindSpec::Unit(suites) => &suites.groups,
            _ => &[],
        }
    }

    pub fn visible_test_files(&self) -> impl Iterator<Item = SourceFile> {
        self.suites()
            .iter()
            .zip(&self.groups)
            .filter(|(_, group)| group.visible)
            .flat_map(|(it, _)| it.suite.test_files())
    }

    /// Those under `packages:`, and those that its suites need. They are sorted.
    pub fn needed_packages(&self, language: Language) -> Vec<String> {
        let of_suites = self.suites().iter().filter(|it| it.suite.language == language).flat_map(|it| &it.packages);
        BTreeSet::from_iter(self.packages.get(&language).into_iter().flatten().chain(of_suites))
            .into_iter()
            .cloned()
            .collect()
    }

    /// The program that a learner's input must break, if that is its kind.
    pub fn target(&self) -> Option<&Source> {
        match &self.kind {
            KindSpec::Breaker { target } => Some(target),
            _ => None,
        }
    }

    /// By its extension. Of languages that share one, an allowed one comes first.
    pub fn language_of_file(&self, name: &str) -> Option<Language> {
        let mut allowed = self.languages.iter().flat_map(BTreeMap::keys).copied();
        allowed.find(|language| language.has_file(name)).or_else(|| Language::of_file(name))
    }

    /// What `submit:` names in this language, which may be nothing.
    pub fn submit_names(&self, language: Language) -> &[String] {
        self.submit.get(&language).map_or(&[], Vec::as_slice)
    }

    /// The reference and the accepted solutions in a language.
    pub fn right_solutions(&self, language: Language) -> Vec<&SourceTree> {
        let reference = match &self.reference {
            Some(Reference::Program(source)) if source.language == language => Some(&source.tree),
            _ => None,
        };
        let accepted = self.solutions.iter().filter(|it| it.expected == "accepted" && language.has_file(&it.path));
        reference.into_iter().chain(accepted.map(|solution| &solution.tree)).collect()
    }

    /// Whether the author supplies a file of this name, so that a learner's copy of it is not used.
    pub fn supplies(&self, name: &str) -> bool {
        let is_in = |driver: &SourceTree| driver.entry.name == name || driver.files.iter().any(|it| it.name == name);
        let is_suites = |GroupSuite { suite, .. }: &GroupSuite| {
            let is_same = |file: &NamedBlob| file_name(&file.name) == file_name(name);
            (suite.files.iter().any(is_same) || (suite.framework.is_reserved)(name))
                && !self.submit_names(suite.language).iter().any(|own| file_name(own) == file_name(name))
        };
        self.files.iter().any(|file| file.name == name)
            || self.main.values().any(is_in)
            || self.suites().iter().any(is_suites)
    }

    pub fn takes(&self, language: Language) -> bool {
        self.languages.as_ref().is_none_or(|allowed| allowed.contains_key(&language))
    }

    pub fn guarantees(&self) -> Option<super::kattis::Guarantees> {
        self.package.as_ref().map(|package| package.guarantees)
    }

    /// Whether a test's file, or an input like it, reaches the program byte for byte.
    pub fn takes_raw(&self, file: &Path) -> bool {
        self.package.is_some() || file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("bin"))
    }

    /// Each test's group and its place there, in file order.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.groups.iter().enumerate().flat_map(|(index, group)| (0..group.tests.len()).map(move |test| (index, test)))
    }

    pub fn visible_places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.places().filter(|&(group, _)| self.groups[group].visible)
    }
}

/// What `problem.yaml` says of the kind. `grade::kind_of` gives its behaviour.
#[derive(Clone, Debug)]
pub enum KindSpec {
    Stdio,
    /// `function` or `class`.
    Calls(CallFormat),
    Interactive,
    Unit(Suites),
    Breaker {
        target: Source,
    },
}

#[derive(Clone, Debug)]
pub enum Reference {
    /// Has a `solver`.
    Builtin(&'static Builtin),
    Program(Source),
}

#[derive(Clone, Debug)]
pub enum CheckerSpec {
    Standard(Comparer),
    /// Has a `checker`, or for an interactive problem an `opponent`.
    Builtin(&'static Builtin),
    Program {
        source: Source,
        protocol: Protocol,
        /// Passed after the protocol's own arguments.
        args: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Kattis,
    Testlib { max_points: f64 },
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub visible: bool,
    pub points: f64,
    pub scoring: Scoring,
    /// Replaces the problem's checker for these tests.
    pub checker: Option<CheckerSpec>,
    /// Empty for a suite, whose tests the reference's run lists.
    pub tests: Vec<Test>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    All,
    Each,
}

/// One test. A `generate:` entry with a count is already several of these.
#[derive(Clone, Debug)]
pub struct Test {
    /// The author's name for it, or else its number in the group.
    pub name: String,
    pub input: TestInput,
    pub answer: Option<Data>,
    pub setup: Arc<super::Setup>,
}

#[derive(Clone, Debug)]
pub enum TestInput {
    Given(Data),
    /// `size` runs from 0, the smallest inputs, to 100, the largest.
    Generated {
        seed: u64,
        size: u32,
    },
}

/// A test's text, read only when it is needed.
#[derive(Clone, Debug)]
pub enum Data {
    Inline(Blob),
    /// A text file that somebody saved.
    File(PathBuf),
    /// A file that is used byte for byte.
    Raw(PathBuf),
    /// A file of the bundled course.
    Embedded(&'static [u8]),
    /// From a description of its own, narrower than the problem's.
    Generated {
        format: Arc<Generator>,
        seed: u64,
        size: u32,
    },
}

#[derive(Debug)]
pub enum Generator {
    Input(InputFormat),
    Calls(CallFormat),
}

impl Data {
    pub(super) fn into_raw(self) -> Self {
        if let Self::File(path) = self { Self::Raw(path) } else { self }
    }

    /// Text comes as UTF-8 with LF line endings.
    pub fn load(&self) -> io::Result<Blob> {
        match self {
            Self::Inline(blob) => Ok(blob.clone()),
            Self::File(path) => crate::text::normalize(Blob::open(path)?),
            Self::Raw(path) => Blob::open(path),
            Self::Embedded(bytes) => crate::text::normalize(bytes.to_vec().into()),
            Self::Generated { format, seed, size } => {
                let text = match format.as_ref() {
                    Generator::Input(format) => format.generate(*seed, *size),
                    Generator::Calls(calls) => calls.generate(*seed, *size),
                };
                text.map(Blob::from).map_err(io::Error::other)
            }
        }
    }
}

/// A file under `solutions/`.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The name of its folder, such as `wrong_answer`.
    pub expected: String,
    /// That of its entry, in the problem's folder.
    pub path: String,
    pub tree: SourceTree,
}
