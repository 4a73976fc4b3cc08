//! Advice for an author who has put a file under the wrong one of `files:`, `submit:` and `main:`.

use crate::language::parts::{Program, TextUnit, Unit};
use crate::problem::{Problem, Reference};
use crate::source::{SourceFile, SourceTree, stem};

pub fn warnings(problem: &Problem, has_faults: bool) -> Vec<String> {
    let mut solutions = Vec::from_iter(problem.solutions.iter().map(|solution| &solution.tree));
    if let Some(Reference::Program(reference)) = &problem.reference {
        solutions.push(&reference.tree);
    }
    let given = problem.files.iter().filter_map(|file| {
        let language = problem.language_of_file(&file.name)?;
        Some((
            language,
            TextUnit::new(SourceFile { name: file.name.clone(), text: file.content.text().ok()? }, language),
        ))
    });
    let mut warnings = Vec::new();
    for (language, given) in given {
        let name = given.path();
        let uses_it = |tree: &&SourceTree| {
            let own = tree.texts().filter(|file| !problem.supplies(&file.name)).map(|it| TextUnit::new(it, language));
            let mut words = own.flat_map(|unit| {
                let is_imported = Program::new(language, vec![&unit], false).uses(&given);
                [is_imported, given.outline().offers.iter().any(|it| it != "main" && unit.outline().needs.contains(it))]
            });
            words.any(|is_used| is_used)
        };
        let is_program = given.is_program() || ["main", "driver"].contains(&stem(name).to_lowercase().as_str());
        if solutions.iter().any(|tree| tree.entry.name == name) {
            warnings.push(format!(
                "{name} is under `files:`, so a learner's file of that name never replaces it; \
                 if learners write it, list it under `submit:` and save its start as starter/{name}"
            ));
        } else if is_program
            && problem.main.is_empty()
            && problem.suites().is_empty()
            && problem.interface().is_none()
            && !solutions.iter().any(uses_it)
        {
            warnings.push(format!(
                "{name} is a program, but `files:` only places it beside a submission; \
                 to have it start and use the learner's code, write `main: {name}`"
            ));
        }
    }
    if has_faults && !problem.main.is_empty() && problem.submit.is_empty() {
        warnings.push(
            "without `submit:`, a solution must have the names that the driver imports, \
             and the driver's own modules must be under `files:`"
                .to_owned(),
        );
    }
    warnings
}
