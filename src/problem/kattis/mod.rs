//! Kattis problem packages, in the legacy and 2025-09 formats. `docs/kattis.md` says what is supported.

mod data;
mod expectations;
mod folder;
mod glob;
mod legacy;
mod metadata;
mod modern;
mod programs;
pub mod scoring;
mod statement;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

pub use expectations::{Expectation, JurySolution, Outcome, Rule};
use folder::{Folder, NAME_RULE};
use metadata::Metadata;
pub use programs::flags;

use super::yaml::Place;
use super::{CheckerSpec, KindSpec, Limits, LoadError, Problem, Protocol, Reference};
use crate::checkers::{Comparer, KattisFlags};
use crate::language::Source;
use crate::sandbox::ByteSize;

type Result<T> = std::result::Result<T, LoadError>;

/// What a package says beyond what every problem has.
#[derive(Clone, Debug)]
pub struct Package {
    pub scoring: scoring::Node,
    pub max_score: f64,
    /// Each test's path under `data/`, in file order.
    pub test_names: Vec<String>,
    /// Set until the engine has worked out the time limit, where the package states none.
    pub derivation: Option<Derivation>,
    pub guarantees: Guarantees,
    pub jury: Vec<JurySolution>,
    /// The parts that we leave out, none of which changes a learner's verdict.
    pub omissions: Vec<String>,
}

/// The least that a package's validator and the compilers get. Our own limits apply where they are higher.
#[derive(Clone, Copy, Debug)]
pub struct Guarantees {
    pub validator: Limits,
    pub compilation_time: Option<Duration>,
    pub compilation_memory: Option<ByteSize>,
}

/// The time limit is the slowest accepted solution's time, multiplied and rounded up.
#[derive(Clone, Copy, Debug)]
pub struct Derivation {
    pub multiplier: f64,
    pub resolution: Duration,
}

impl Derivation {
    pub fn limit(self, slowest: Duration) -> Duration {
        let steps = slowest.mul_f64(self.multiplier).as_nanos().div_ceil(self.resolution.as_nanos());
        self.resolution * u32::try_from(steps).unwrap_or(u32::MAX).max(1)
    }
}

/// The folder on disk, if it is a package.
pub(super) fn recognize(files: &super::folder::Folder) -> Option<&Path> {
    let has_data = |directory: &&Path| ["data/secret", "data/sample"].iter().any(|data| directory.join(data).is_dir());
    // Our own folders may keep data there too, but they have a title and their tests are listed.
    let has_title = || files.document("problem").is_ok_and(|document| document.get(Place::ROOT, "title").is_some());
    files.on_disk().filter(has_data).filter(|_| files.yaml_name("tests").is_none() && !has_title())
}

pub(super) fn load(files: &super::folder::Folder, directory: &Path) -> Result<Problem> {
    let (id, mut folder) = (files.name(), Folder::new(files, directory));
    let metadata = Metadata::read(&folder)?;
    folder.constants.clone_from(&metadata.constants);

    let validator = Validator { program: programs::output_validator(&folder, &metadata)? };
    let directories = data::walk(&folder)?;
    let mut tests = data::Tests::new(&folder, &validator, metadata.is_interactive);
    let (scoring, max_score) = match modern::settings_name(&folder, &metadata, &directories)? {
        Some(name) => modern::read(&folder, &metadata, name, &directories, &mut tests)?,
        None => legacy::read(&folder, &metadata, &directories, &mut tests)?,
    };
    let test_names = tests.names();
    let groups = tests.into_groups(&scoring, max_score, metadata.is_scoring);

    let mut omissions = metadata.omissions.clone();
    let mut languages = metadata.languages.clone();
    let files = programs::included(&folder, &mut languages, &mut omissions)?;
    let jury = expectations::read(&folder, &metadata, &mut omissions)?;
    for part in [
        "input_validators",
        "input_format_validators",
        "data/invalid_input",
        "data/invalid_output",
        "data/valid_output",
    ] {
        omissions.extend(folder.has(part).then(|| format!("{part} is not run")));
    }
    let (title, statement) = statement::read(&folder, &metadata, &id)?;
    omissions.extend(folder.ignored.take().iter().map(|path| format!("{path} is ignored: {NAME_RULE}")));
    let reference = jury.iter().filter(|solution| solution.folder == "accepted" && !metadata.is_interactive);

    Ok(Problem {
        id,
        folder: Some(directory.to_owned()),
        title,
        statement,
        hints: Default::default(),
        kind: if metadata.is_interactive { KindSpec::Interactive } else { KindSpec::Stdio },
        limits: metadata.limits,
        // Compiled languages come first: the reference has to keep the time limit on any machine.
        reference: reference
            .min_by_key(|solution| programs::slowness(solution.source.language))
            .map(|solution| Reference::Program(solution.source.clone())),
        checker: validator.with(&metadata.validator_args).map_err(|why| folder.error("problem.yaml", why))?,
        languages: languages.map(|allowed| allowed.into_iter().map(|language| (language, flags(language))).collect()),
        input: None,
        generator: None,
        validator: None,
        groups,
        files,
        forbid: Vec::new(),
        starters: BTreeMap::new(),
        solutions: Vec::new(),
        explain: true,
        package: Some(Package {
            scoring,
            max_score,
            test_names,
            derivation: metadata.derivation,
            guarantees: metadata.guarantees,
            jury,
            omissions,
        }),
    })
}

/// The package's own output validator, or else the default one.
struct Validator {
    program: Option<Source>,
}

impl Validator {
    fn with(&self, args: &[String]) -> std::result::Result<CheckerSpec, String> {
        Ok(match self.program.clone() {
            Some(source) => CheckerSpec::Program { source, protocol: Protocol::Kattis, args: args.to_vec() },
            None => CheckerSpec::Standard(Comparer::Kattis(KattisFlags::parse(args)?)),
        })
    }
}
