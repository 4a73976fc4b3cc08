//! Who is at fault when a program fails in the author's driver: the learner, whose code does not fit it, or the author.

use super::assemble::assemble;
use super::{AttemptOptions, BuildCause, BuildError, Fault, Judge, Verdict, lock};
use crate::language::{Flavor, Language, Source, syntax};
use crate::source::{SourceTree, find_name};

/// Set where a compiler's first error is in the driver.
pub(super) fn blame(tree: &SourceTree, message: &str) -> Option<BuildCause> {
    let mut is_remark = false;
    let mut errors = message.lines().filter(|line| {
        // Rust gives a diagnostic's place on a later line.
        if !line.starts_with(char::is_whitespace) {
            is_remark = ["warning", "note:", "included from", ": In "].iter().any(|word| line.contains(word))
                && !line.contains("error");
        }
        !is_remark
    });
    let is_in_driver = errors.find_map(|line| {
        let own = tree.written.iter().filter_map(|file| find_name(line, &file.own_name)).min();
        match (find_name(line, &tree.entry.name), own) {
            (None, None) => None,
            (driver, own) => Some(driver.unwrap_or(usize::MAX) < own.unwrap_or(usize::MAX)),
        }
    });
    // A linker may name no source.
    (tree.has_driver() && is_in_driver.unwrap_or(true)).then(|| BuildCause::Driver(tree.entry.name.clone()))
}

impl Judge {
    /// A failed build as the author's fault, if the driver is broken by itself.
    pub(super) fn unless_driver_is_broken(&self, language: Option<Language>, error: BuildError) -> BuildError {
        let (BuildError::DoesNotCompile(build), Some(language)) = (&error, language) else { return error };
        let Some(driver) =
            self.problem().main.get(&language).filter(|_| matches!(build.reason, Some(BuildCause::Driver(_))))
        else {
            return error;
        };
        // A built-in interpreter checks each file alone.
        let is_broken =
            (language.spec().is_script && language.is_built_in() && build.message.contains(&driver.entry.name))
                || (self.problem().right_solutions(language).is_empty()
                    && syntax::has_syntax_error(language, &driver.entry.text));
        let alone = || Fault(format!("the driver {} does not compile:\n{}", driver.entry.name, build.message));
        is_broken.then(alone).or_else(|| self.driver_fault(language)).map_or(error.clone(), BuildError::Fault)
    }

    /// Set where the driver does not build, or crashes on the first test, with each of the author's own solutions.
    pub(super) fn driver_fault(&self, language: Language) -> Option<Fault> {
        let name = &self.problem().main.get(&language)?.entry.name;
        if let Some(known) = lock(self.driver_faults()).get(&language) {
            return known.clone();
        }
        let failures = self.problem().right_solutions(language).into_iter().map(|tree| {
            Some(format!(
                "the driver {name} fails even with your solution {}:\n{}",
                tree.entry.name,
                self.try_driver(language, tree)?
            ))
        });
        let fault = failures.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().next()).map(Fault);
        if !self.stop().is_requested() {
            lock(self.driver_faults()).insert(language, fault.clone());
        }
        fault
    }

    /// What the compiler or the crash said, if the solution fails.
    fn try_driver(&self, language: Language, own: &SourceTree) -> Option<String> {
        let problem = self.problem();
        let flags = problem.languages.as_ref().and_then(|allowed| allowed.get(&language)).cloned().unwrap_or_default();
        let source = Source { language, tree: assemble(problem, language, own).ok()?, flags };
        let mut session = match self.session_of(&source, Flavor::Graded) {
            Ok(session) => session,
            Err(BuildError::DoesNotCompile(build)) => return Some(build.message),
            Err(_) => return None,
        };
        let (group, test) = problem.places().next()?;
        let options = AttemptOptions { group: Some(group), ..AttemptOptions::default() };
        let attempt = session.attempt(&self.case(group, test).ok()?, &options);
        (attempt.verdict == Verdict::RuntimeError).then_some(attempt.evidence.stderr)
    }
}
