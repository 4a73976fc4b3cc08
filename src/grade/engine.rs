//! What all gradings in a process share: the tier, the toolchains and the caches.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use super::program::{BuildRequest, Program, Runner};
use super::try_once::TryOnce;
use super::{BuildError, Refusal, lock};
use crate::blob::Blob;
use crate::cache::{self, Key};
use crate::language::{Language, Source, Toolchain};
use crate::sandbox::{self, Ending, Sandbox, Streams, Tier, View};
use crate::source::SourceTree;

type InstalledOnce = TryOnce<Arc<Installed>, Refusal>;
type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// Cheap to clone.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    listener: Option<Listener>,
}

#[derive(Debug)]
struct Shared {
    asked: Option<Tier>,
    tier: TryOnce<Tier, Refusal>,
    toolchains: Mutex<BTreeMap<Language, Arc<InstalledOnce>>>,
}

#[derive(Debug)]
pub(super) struct Installed {
    pub toolchain: Toolchain,
    pub fingerprint: blake3::Hash,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.shared.fmt(formatter)
    }
}

impl Engine {
    /// With no tier named, the strongest that works is used.
    pub fn new(isolation: Option<Tier>) -> Self {
        let shared = Shared { asked: isolation, tier: TryOnce::default(), toolchains: Default::default() };
        Self { shared: Arc::new(shared), listener: None }
    }

    /// Tells `listener` the name of each slow one-time preparation as it starts.
    pub fn on_preparing(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    pub fn tier(&self) -> Result<Tier, Refusal> {
        let works = |tier: Tier| {
            sandbox::probe(tier).map(|_| tier).map_err(|error| Refusal::NoIsolation { tier, why: error.to_string() })
        };
        let choose = || match self.shared.asked {
            Some(tier) => works(tier),
            None => Ok(Tier::ALL.into_iter().find_map(|tier| works(tier).ok()).unwrap_or(Tier::None)),
        };
        self.shared.tier.get_or_try(None, choose).copied()
    }

    /// Looks for a toolchain afresh, prepares its caches and proves it with a real run.
    pub fn check_toolchain(&self, language: Language) -> Result<Toolchain, Refusal> {
        Toolchain::find(language, true).map_err(|why| Refusal::MissingToolchain { language, why })?;
        self.smoke_test(language, &[])?;
        Ok(self.installed(language)?.toolchain.clone())
    }

    pub(super) fn installed(&self, language: Language) -> Result<Arc<Installed>, Refusal> {
        let find = || {
            let toolchain =
                Toolchain::find(language, false).map_err(|why| Refusal::MissingToolchain { language, why })?;
            Ok(Arc::new(Installed { fingerprint: toolchain.fingerprint(), toolchain }))
        };
        let once = Arc::clone(lock(&self.shared.toolchains).entry(language).or_default());
        once.get_or_try(None, find).cloned()
    }

    /// Opens a sandbox. The first one to open settles the tier, which saves a probe.
    pub(super) fn open(&self, view: &View) -> io::Result<Sandbox> {
        if self.shared.tier.get().is_none() {
            let tier = self.shared.asked.unwrap_or(Tier::ALL[0]);
            if let Ok(sandbox) = Sandbox::open(tier, view)
                && *self.shared.tier.get_or(tier) == tier
            {
                return Ok(sandbox);
            }
        }
        let tier = self.tier().map_err(io::Error::other)?;
        Sandbox::open(tier, view)
    }

    pub(super) fn preparing(&self, name: &str) {
        if let Some(listener) = &self.listener {
            listener(name);
        }
    }

    /// Whether a build that failed was the fault of the toolchain or of the problem's flags.
    /// The proof is never cached, since a toolchain can break in ways that its fingerprint does not show.
    pub(super) fn rule_out_toolchain(&self, source: &Source) -> Result<(), BuildError> {
        const FLAG_ERRORS: [&str; 6] =
            ["unrecognized", "unknown", "invalid flag", "bad option", "not defined", "cannot find -l"];
        if let Some(why) = self.toolchain_error(source.language, &source.flags)? {
            let without_flags =
                if source.flags.is_empty() { Some(why.clone()) } else { self.toolchain_error(source.language, &[])? };
            if let Some(why) = without_flags {
                return Err(Refusal::MissingToolchain { language: source.language, why }.into());
            }
            // Strict flags may rightly refuse our greeting, so only a flag that is not understood counts.
            if FLAG_ERRORS.iter().any(|words| why.to_lowercase().contains(words)) {
                let flags = source.flags.join(" ");
                return Err(super::Fault(format!("the problem's flags `{flags}` do not work: {why}")).into());
            }
        }
        Ok(())
    }

    /// Tests a toolchain before its first use. A language file may have left out something that the
    /// sandbox must see, and every program would then crash through no fault of its own.
    pub(super) fn require_working(&self, language: Language) -> Result<(), BuildError> {
        let fingerprint = self.installed(language)?.fingerprint;
        let key = Key::new("smoke test").with(fingerprint.as_bytes()).with(self.tier()?.name()).finish();
        if cache::recall(&key).is_none() {
            if let Some(why) = self.toolchain_error(language, &[])? {
                return Err(Refusal::MissingToolchain { language, why }.into());
            }
            cache::keep(&key, &[]);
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

    /// What is wrong with the toolchain, if anything. An error is the host's fault, and proves nothing.
    fn toolchain_error(&self, language: Language, flags: &[String]) -> Result<Option<String>, BuildError> {
        let Some(hello) = language.spec().hello else { return Ok(None) };
        let tree = SourceTree::single(format!("hello.{}", language.extension()), hello);
        let source = Source { language, tree, flags: flags.to_vec() };
        let run_hello = || -> Result<_, BuildError> {
            let program = Program::plan(self, &BuildRequest { is_smoke_test: true, ..BuildRequest::new(&source) })?;
            let mut runner = Runner::new(Arc::new(program));
            runner.build(None)?;
            let outcome = runner.run(&runner.program().job(), Streams::Captured(Blob::default()))?;
            Ok((outcome.ending, outcome.stdout.text().unwrap_or_default(), outcome.stderr))
        };
        let why = match run_hello() {
            Ok((Ending::Exited(0), said, _)) if said.trim() == "ok" => return Ok(None),
            Ok((ending, _, stderr)) => format!("a trial program did not run ({ending:?}): {stderr}"),
            Err(BuildError::DoesNotCompile(build)) => format!("a trial program did not compile: {}", build.message),
            Err(other) => return Err(other),
        };
        Ok(Some(why.trim_end().to_owned()))
    }
}
