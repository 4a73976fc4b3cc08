//! `submit:` and `main:`: which files a learner writes, and the author's driver that uses them.

use std::collections::BTreeMap;

use super::programs::{Programs, names_file};
use super::spec::{KindName, ProblemFile};
use super::yaml::{At, Either, Place, YamlError};
use super::{LoadError, Problem, Reference};
use crate::language::Language;
use crate::language::outline::Linking;
use crate::language::parts::{TextUnit, is_header};
use crate::source::{SourceTree, is_valid_path};

const MAX_SUBMIT_FILES: usize = 32;

type Allowed<'a> = Option<&'a BTreeMap<Language, Vec<String>>>;

/// The names under `submit:`. A file that is no source, such as `answers.txt`, is asked for in every language.
pub fn names(file: &ProblemFile, allowed: Allowed) -> Result<BTreeMap<Language, Vec<String>>, YamlError> {
    let Some(At { value, place }) = &file.submit else { return Ok(BTreeMap::new()) };
    let (mut submit, is_unit) = (BTreeMap::new(), file.kind.as_deref() == Some(&KindName::Unit));
    match value {
        Either::Long(lists) => {
            for (id, names) in &lists.0 {
                submit.insert(language_named(id, allowed)?, names.0.clone());
            }
        }
        Either::Short(names) => {
            for name in names.0.iter().filter(|name| Language::of_file(name).is_some()) {
                for language in languages_of(name, allowed).map_err(|error| place.blame(error))? {
                    let has_headers = language.spec().modules.is_some_and(|it| it.linking == Linking::Headers);
                    let belongs = |name: &&String| match Language::of_file(name) {
                        Some(_) => language.has_file(name),
                        None => has_headers || !is_header(name),
                    };
                    submit.insert(language, names.0.iter().filter(belongs).cloned().collect());
                }
            }
            // Such as a C++ template, which is all in its header.
            if submit.is_empty() && names.0.iter().any(|name| is_header(name)) {
                let drivers = driver_paths(file, allowed)?.into_keys();
                let of_suites = allowed.into_iter().flat_map(BTreeMap::keys).copied().filter(|_| is_unit);
                submit.extend(drivers.chain(of_suites).map(|language| (language, names.0.clone())));
            }
        }
    }
    if submit.is_empty() {
        let help = match is_unit {
            true => {
                "list the files that a learner writes; for a header alone, also name its language under `languages`"
            }
            false => {
                "list the files that a learner writes, as in `submit: [bank.py]`; your own files go under `files:`"
            }
        };
        return Err(place.error("`submit` names no source file").help(help));
    }
    submit
        .iter()
        .try_for_each(|(language, names)| check_names(*language, names, file.main.is_some() || is_unit, *place))?;
    Ok(submit)
}

fn check_names(language: Language, names: &[String], has_driver: bool, place: Place) -> Result<(), YamlError> {
    if names.len() > MAX_SUBMIT_FILES {
        return Err(place.error(format_args!("`submit` names more than {MAX_SUBMIT_FILES} files")));
    }
    if !names.iter().any(|name| language.has_file(name) || (has_driver && is_header(name))) {
        return Err(place.error(format_args!("`submit` names no source file in {}", language.name())));
    }
    for (index, name) in names.iter().enumerate() {
        if !is_valid_path(name) || name.contains(['*', '?']) {
            let help = "write it as the learner would, such as `bank.py` or `shop/cart.py`";
            return Err(place
                .error(format_args!("`{name}` is not the name of a file in a learner's folder"))
                .help(help));
        } else if names[..index].iter().any(|earlier| earlier.eq_ignore_ascii_case(name)) {
            return Err(place.error(format_args!("`submit` names `{name}` twice")));
        }
    }
    Ok(())
}

fn driver_paths(file: &ProblemFile, allowed: Allowed) -> Result<BTreeMap<Language, At<String>>, YamlError> {
    let mut paths = BTreeMap::new();
    match &file.main {
        None => {}
        Some(At { value: Either::Short(names), place }) => {
            for name in &names.0 {
                for language in languages_of(name, allowed).map_err(|error| place.blame(error))? {
                    if paths.insert(language, At { value: name.clone(), place: *place }).is_some() {
                        let error = place.error(format_args!("`main` names two programs in {}", language.name()));
                        return Err(error.help("name the one that starts, and list the others under `files:`"));
                    }
                }
            }
        }
        Some(At { value: Either::Long(entries), .. }) => {
            for (id, path) in &entries.0 {
                let language = language_named(id, allowed)?;
                if !language.has_file(&path.value) {
                    return Err(path.place.error(format_args!("`{}` is not {}", path.value, language.name())));
                }
                paths.insert(language, path.clone());
            }
        }
    }
    Ok(paths)
}

pub fn drivers(file: &ProblemFile, programs: &Programs) -> Result<BTreeMap<Language, SourceTree>, YamlError> {
    let read = |(language, path): (Language, At<String>)| {
        let help = "`main` is the path of your own program that uses the learner's files; name theirs under `submit:`";
        Ok((language, programs.driver(&path, language).map_err(|error| path.place.blame(error.help_if_none(help)))?))
    };
    driver_paths(file, programs.languages)?.into_iter().map(read).collect()
}

/// Refuses keys that contradict each other, and allows only the languages that the keys provide for.
pub fn settle(file: &ProblemFile, kind: KindName, problem: &mut Problem) -> Result<(), YamlError> {
    if let Some(main) = &file.main {
        if !matches!(kind, KindName::Stdio | KindName::Interactive) {
            let help = "remove `kind` to have your program call the learner's code, or else remove `main`";
            return Err(main.place.error("`main` is for problems in which a program is run").help(help));
        } else if problem.main.is_empty() {
            return Err(main.place.error("`main` names no program"));
        }
        let mut asked = problem.languages.iter().flat_map(BTreeMap::keys).chain(problem.submit.keys());
        if let Some(language) = asked.find(|language| !problem.main.contains_key(language)) {
            let help = format!("give one for each language, as in `main: {{{}: PATH}}`", language.id());
            return Err(main.place.error(format_args!("`main` has no program in {}", language.name())).help(help));
        }
    }
    if let Some(submit) = &file.submit {
        if kind == KindName::Breaker {
            return Err(submit.place.error("a breaker has no `submit`: the learner hands in one input"));
        }
        if let Some(name) = problem.submit.values().flatten().find(|name| problem.supplies(name)) {
            let key = if problem.files.iter().any(|file| file.name == *name) { "files" } else { "main" };
            let help =
                format!("a learner's file goes only under `submit`; to give them a start, save it as `starter/{name}`");
            return Err(submit.place.error(format_args!("`{name}` is under both `submit` and `{key}`")).help(help));
        }
    }
    if let (Some(place), Some(Reference::Program(source))) =
        (file.reference.as_ref().map(|it| it.place), &problem.reference)
    {
        if problem.main.get(&source.language).is_some_and(|driver| driver.entry.text == source.tree.entry.text) {
            let help = "the reference is your version of the learner's files, and `main` runs it";
            return Err(place.error("`reference` and `main` are the same program").help(help));
        }
        let names = problem.submit_names(source.language);
        if let Some(name) = names.iter().find(|name| names.len() > 1 && !source.tree.has(name)) {
            let help = "put all the files that `submit` names in one folder, and give that folder as the reference";
            return Err(place.error(format_args!("the reference has no `{name}`")).help(help));
        }
    }
    let provided =
        if problem.main.is_empty() { Vec::from_iter(problem.submit.keys()) } else { problem.main.keys().collect() };
    if problem.languages.is_none() && !provided.is_empty() {
        problem.languages = Some(provided.into_iter().map(|language| (*language, Vec::new())).collect());
    }
    Ok(())
}

/// Without `submit:`, a driver that imports the only file of the author's solution by name asks for that name.
pub fn infer(problem: &mut Problem) {
    for (&language, driver) in problem.main.iter().filter(|_| problem.submit.is_empty()).collect::<Vec<_>>() {
        let solutions = problem.right_solutions(language);
        let Some(solution) = solutions.first() else { continue };
        let units = [&driver.entry, &solution.entry].map(|file| TextUnit::new(file.clone(), language));
        let is_alone = solution.files.iter().all(|file| problem.supplies(&file.name));
        if is_alone && !problem.supplies(&solution.entry.name) && names_file(&units[0], &units[1]) {
            let name = solution.entry.name.clone();
            problem.submit.insert(language, vec![name]);
        }
    }
}

pub fn language_named(id: &At<String>, allowed: Allowed) -> Result<Language, YamlError> {
    let unknown = || id.place.blame(LoadError::unknown("language", id, Language::all().map(Language::id)));
    let language = Language::from_id(id).ok_or_else(unknown)?;
    if allowed.is_some_and(|allowed| !allowed.contains_key(&language)) {
        return Err(id.place.error(format_args!("{} is not allowed", language.name())).help("add it to `languages`"));
    }
    Ok(language)
}

/// The allowed languages that have a file's extension.
fn languages_of(name: &str, allowed: Allowed) -> Result<Vec<Language>, LoadError> {
    let Some(usual) = Language::of_file(name) else {
        let help = "`main` is a source file, such as `driver.py`; data goes under `files:`";
        return Err(LoadError::new(format_args!("cannot tell the language of `{name}`")).help(help));
    };
    let Some(allowed) = allowed else { return Ok(vec![usual]) };
    let languages = Vec::from_iter(allowed.keys().copied().filter(|language| language.has_file(name)));
    if languages.is_empty() {
        let help = format!("add `{}` to `languages`, or name a file in an allowed language", usual.id());
        return Err(LoadError::new(format_args!("`{name}` is {}, which is not allowed", usual.name())).help(help));
    }
    Ok(languages)
}
