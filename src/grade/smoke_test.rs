//! Tests a toolchain with a program that prints `ok`, so that a broken one is not charged to a learner.

use std::sync::Arc;

use super::program::{BuildRequest, Program};
use super::runner::Runner;
use super::{BuildError, Engine, Fault, Refusal};
use crate::blob::Blob;
use crate::cache::{self, Key};
use crate::language::{Language, Source, Toolchain};
use crate::sandbox::{Ending, Streams, Tier};
use crate::source::SourceTree;

/// How the run ended, with its standard output and standard error.
type HelloResult = Result<(Ending, String, String), BuildError>;

impl Engine {
    /// Detects a toolchain again, prepares its caches and tests it with a real run.
    pub fn check_toolchain(&self, language: Language) -> Result<Toolchain, Refusal> {
        if language.is_built_in() {
            Toolchain::find(language, true).map_err(|why| Refusal::MissingToolchain { language, why })?;
            self.smoke_test(language, &[])?;
        } else {
            // These are many, and some take seconds, so a success counts until the toolchain changes.
            self.require_working(language).map_err(|error| match error {
                BuildError::Refused(refusal) => refusal,
                other => Refusal::MissingToolchain { language, why: other.into_fault().0 },
            })?;
        }
        Ok(self.installed(language)?.toolchain.clone())
    }

    /// Whether a build that failed was the fault of the toolchain or of the problem's flags.
    /// The smoke test is not cached here, since a toolchain can break without changing its fingerprint.
    pub(super) fn rule_out_toolchain(&self, source: &Source) -> Result<(), BuildError> {
        const FLAG_ERRORS: [&str; 6] =
            ["unrecognized", "unknown", "invalid flag", "bad option", "not defined", "cannot find -l"];
        if let Some(why) = self.toolchain_error(source.language, &source.flags)? {
            let without_flags =
                if source.flags.is_empty() { Some(why.clone()) } else { self.toolchain_error(source.language, &[])? };
            if let Some(why) = without_flags {
                return Err(Refusal::MissingToolchain { language: source.language, why }.into());
            }
            // Strict flags may rightly reject our test program, so only an unknown flag counts.
            if FLAG_ERRORS.iter().any(|words| why.to_lowercase().contains(words)) {
                let flags = source.flags.join(" ");
                return Err(Fault(format!("the problem's flags `{flags}` do not work: {why}")).into());
            }
        }
        Ok(())
    }

    /// Tests a toolchain before its first use. A language file may have left out something that the
    /// sandbox must see, and every program would then crash through no fault of its own.
    pub(super) fn require_working(&self, language: Language) -> Result<(), BuildError> {
        let fingerprint = self.installed(language)?.fingerprint;
        let key = Key::new("smoke test").with(fingerprint.as_bytes()).with(self.tier()?.name()).finish();
        if cache::get(&key).is_none() {
            if let Some(why) = self.toolchain_error(language, &[])? {
                return Err(Refusal::MissingToolchain { language, why }.into());
            }
            cache::put(&key, &[]);
        }
        Ok(())
    }

    /// Builds and runs a program that prints `ok`.
    pub fn smoke_test(&self, language: Language, flags: &[String]) -> Result<(), Refusal> {
        let why = match self.toolchain_error(language, flags) {
            Ok(None) => return Ok(()),
            Ok(Some(why)) => why,
            Err(BuildError::Refused(refusal)) => return Err(refusal),
            Err(other) => other.into_fault().0,
        };
        Err(Refusal::MissingToolchain { language, why })
    }

    /// What is wrong with the toolchain, if anything. `Err` is a host fault, and says nothing of the toolchain.
    fn toolchain_error(&self, language: Language, flags: &[String]) -> Result<Option<String>, BuildError> {
        let result = self.run_hello(language, flags);
        // With no `hello` the program is empty, and may rightly fail. It must then fail outside the sandbox too.
        let fails_only_here = || {
            let ending = |result: &HelloResult| result.as_ref().ok().map(|(ending, ..)| *ending);
            let has_failed = match &result {
                Ok((ending, ..)) => *ending != Ending::Exited(0),
                Err(error) => matches!(error, BuildError::DoesNotCompile(_)),
            };
            // Flags may be a submission's, so they never leave the sandbox.
            let outside = || ending(&Self::new(Some(Tier::None)).run_hello(language, &[]));
            has_failed && flags.is_empty() && outside().is_some_and(|outside| Some(outside) != ending(&result))
        };
        if language.spec().hello.is_none() && !could_not_start(&result) && !fails_only_here() {
            return Ok(None);
        }
        let why = match result {
            Ok((Ending::Exited(0), printed, _)) if printed.trim() == "ok" => return Ok(None),
            Ok((ending, _, stderr)) => format!("a test program did not run ({ending:?}): {stderr}"),
            Err(BuildError::DoesNotCompile(build)) => format!("a test program did not compile: {}", build.message),
            Err(other) => return Err(other),
        };
        Ok(Some(why.trim_end().to_owned()))
    }

    fn run_hello(&self, language: Language, flags: &[String]) -> HelloResult {
        let name = format!("hello.{}", language.extension());
        let tree = SourceTree::single(name, language.spec().hello.unwrap_or_default());
        let source = Source { language, tree, flags: flags.to_vec() };
        let program = Program::plan(self, &BuildRequest { is_smoke_test: true, ..BuildRequest::new(&source) })?;
        let mut runner = Runner::new(Arc::new(program));
        runner.build(None)?;
        let outcome = runner.run(&runner.program().job(), Streams::Captured(Blob::default()))?;
        Ok((outcome.ending, outcome.stdout.text().unwrap_or_default(), outcome.stderr))
    }
}

/// Goes by how a shell, `env`, GCC and the dynamic linker report a missing program or library.
fn could_not_start(result: &HelloResult) -> bool {
    const MISSING: [&str; 6] =
        [": not found", ": command not found", ": Permission denied", "env: ", "cannot execute", "shared libraries"];
    match result {
        Ok((ending, ..)) => matches!(ending, Ending::Exited(126 | 127)),
        Err(BuildError::DoesNotCompile(build)) => MISSING.iter().any(|words| build.message.contains(words)),
        Err(other) => matches!(other, BuildError::Refused(_)),
    }
}
