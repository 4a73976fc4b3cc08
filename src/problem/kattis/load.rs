//! Reads a package into a `Problem`.

use std::collections::BTreeMap;
use std::path::Path;

use super::data::{self, Validator};
use super::folder::{Folder, NAME_RULE, Result};
use super::languages::{flags, speed_rank};
use super::metadata::Metadata;
use super::package::Package;
use super::{legacy, modern, programs, statement, submissions};
use crate::problem::yaml::Place;
use crate::problem::{KindSpec, Problem, Reference};

/// The folder on disk, if it is a package.
pub fn recognize(files: &crate::problem::folder::Folder) -> Option<&Path> {
    let has_data = |directory: &&Path| ["data/secret", "data/sample"].iter().any(|data| directory.join(data).is_dir());
    // Our own folders may keep data there too, but they have a title and their tests are listed.
    let has_title = || files.document("problem").is_ok_and(|document| document.get(Place::ROOT, "title").is_some());
    files.on_disk().filter(has_data).filter(|_| files.yaml_name("tests").is_none() && !has_title())
}

pub fn load(files: &crate::problem::folder::Folder, directory: &Path) -> Result<Problem> {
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
    let jury = submissions::read(&folder, &metadata, &mut omissions)?;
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
            .min_by_key(|solution| speed_rank(solution.source.language))
            .map(|solution| Reference::Program(solution.source.clone())),
        checker: validator.with(&metadata.validator_args).map_err(|why| folder.error("problem.yaml", why))?,
        languages: languages.map(|allowed| allowed.into_iter().map(|language| (language, flags(language))).collect()),
        input: None,
        generator: None,
        validator: None,
        groups,
        files,
        submit: Default::default(),
        main: Default::default(),
        starter_files: Vec::new(),
        tests_left_out: 0,
        packages: BTreeMap::new(),
        forbid: Vec::new(),
        starters: BTreeMap::new(),
        solutions: Vec::new(),
        free_prompts: false,
        explain: true,
        show_fix: false,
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
