//! Joins a learner's files and the author's into one program, as `files:`, `submit:` and `main:` ask.

use super::Refusal;
use crate::blob::NamedBlob;
use crate::language::Language;
use crate::language::parts::{TextUnit, Unit, is_header};
use crate::problem::Problem;
use crate::source::{SourceFile, SourceTree, WrittenFile};

/// Where both have a file of one name, the author's stays.
pub(super) fn assemble(problem: &Problem, language: Language, own: &SourceTree) -> Result<SourceTree, Refusal> {
    let mut own = own.clone();
    own.files.retain(|file| !problem.supplies(&file.name));
    let names = problem.submit_names(language);
    let driver = problem.main.get(&language).cloned().or_else(|| driver_among_files(problem, language, &own));
    if own.files.is_empty() && names.is_empty() && driver.is_none() {
        return Ok(SourceTree { files: problem.files.clone(), ..own });
    }
    let own_name = own.entry.name.clone();
    match names {
        [only] if !own.has(only) => own.entry.name.clone_from(only),
        _ if problem.supplies(&own_name) || !(language.has_file(&own_name) || is_header(&own_name)) => {
            own.entry.name = format!("submission.{}", language.extension());
        }
        _ => {}
    }
    let missing = Vec::from_iter(names.iter().map(String::as_str).filter(|name| !own.has(name)));
    if !missing.is_empty() {
        return Err(Refusal::missing_files(&missing, names));
    }
    let others = own.files.iter().map(|file| WrittenFile { name: file.name.clone(), own_name: file.name.clone() });
    let written = [WrittenFile { name: own.entry.name.clone(), own_name }].into_iter().chain(others).collect();

    let mut tree = match driver {
        None => own,
        Some(mut driver) => {
            let entry = NamedBlob::new(own.entry.name, own.entry.text.as_str());
            let fitted = [entry]
                .into_iter()
                .chain(own.files)
                .map(|file| fit(file, language, &own.entry.text, &driver.entry.text));
            driver.files.extend(fitted);
            driver
        }
    };
    let given = Vec::from_iter(problem.files.iter().filter(|file| !tree.has(&file.name)).cloned());
    tree.files.extend(given);
    Ok(SourceTree { written, ..tree })
}

fn fit(file: NamedBlob, language: Language, entry: &str, driver: &str) -> NamedBlob {
    let is_code = language.has_file(&file.name) || is_header(&file.name);
    match (language.spec().modules.filter(|_| is_code), file.content.text()) {
        (Some(modules), Ok(text)) => {
            let file = SourceFile { name: file.name, text };
            NamedBlob::new(&file.name, (modules.fit_to_driver)(&file, entry, driver))
        }
        _ => file,
    }
}

/// A program under `files:` that calls the learner's code starts, even if they left a `main` of their own.
/// A library with a `main` that only tests itself does not.
fn driver_among_files(problem: &Problem, language: Language, own: &SourceTree) -> Option<SourceTree> {
    let sources = problem.files.iter().filter(|file| language.has_file(&file.name) && problem.interface().is_none());
    let read = |file: &NamedBlob| Some(SourceFile { name: file.name.clone(), text: file.content.text().ok()? });
    let mut programs = sources.filter_map(read).map(|file| TextUnit::new(file, language)).filter(Unit::is_program);
    let own = Vec::from_iter(own.texts().map(|file| TextUnit::new(file, language)));
    let uses = |user: &TextUnit, part: &TextUnit| {
        let user = user.outline();
        part.outline().offers.iter().any(|name| user.needs.contains(name) && !user.offers.contains(name))
    };
    let is_driver = |given: &TextUnit| {
        own.iter().any(Unit::is_program)
            && own.iter().any(|it| uses(given, it))
            && !own.iter().any(|it| uses(it, given))
    };
    programs.find(is_driver).map(|given| SourceTree::single(given.file.name, given.file.text))
}
