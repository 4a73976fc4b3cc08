//! What all gradings in a process share: the tier, the toolchains and the caches.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use super::try_once::TryOnce;
use super::{Refusal, lock};
use crate::language::{Language, Packages, Toolchain};
use crate::sandbox::{self, Sandbox, Tier, View};

type InstalledOnce = TryOnce<Arc<Installed>, Refusal>;
type PackagesOnce = TryOnce<Arc<FoundPackages>, Refusal>;
type PackageList = (Language, Vec<String>);
type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// Cheap to clone.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    listener: Option<Listener>,
    reuses: bool,
}

#[derive(Debug)]
struct Shared {
    requested_tier: Option<Tier>,
    tier: TryOnce<Tier, Refusal>,
    toolchains: Mutex<BTreeMap<Language, Arc<InstalledOnce>>>,
    packages: Mutex<BTreeMap<PackageList, Arc<PackagesOnce>>>,
}

#[derive(Debug)]
pub(super) struct Installed {
    pub toolchain: Toolchain,
    pub fingerprint: blake3::Hash,
}

#[derive(Debug)]
pub struct FoundPackages {
    pub(super) found: Packages,
    pub(super) fingerprint: blake3::Hash,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.shared.fmt(formatter)
    }
}

impl Engine {
    /// With no tier named, the strongest that works is used.
    pub fn new(isolation: Option<Tier>) -> Self {
        let shared = Shared {
            requested_tier: isolation,
            tier: TryOnce::default(),
            toolchains: Default::default(),
            packages: Default::default(),
        };
        Self { shared: Arc::new(shared), listener: None, reuses: true }
    }

    /// Whether it may keep warm runtimes, and pass fork servers from one submission to the next.
    pub fn with_reuse(self, reuses: bool) -> Self {
        Self { reuses, ..self }
    }

    pub(super) fn reuses(&self) -> bool {
        self.reuses
    }

    /// Tells `listener` the name of each slow one-time preparation as it starts.
    pub fn on_preparing(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    pub(super) fn requested_tier(&self) -> Option<Tier> {
        self.shared.requested_tier
    }

    pub fn tier(&self) -> Result<Tier, Refusal> {
        let works = |tier: Tier| {
            sandbox::probe(tier).map(|_| tier).map_err(|error| Refusal::NoIsolation { tier, why: error.to_string() })
        };
        let choose = || match self.shared.requested_tier {
            Some(tier) => works(tier),
            None => Ok(Tier::ALL.into_iter().find_map(|tier| works(tier).ok()).unwrap_or(Tier::None)),
        };
        self.shared.tier.get_or_try(None, choose).copied()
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

    /// One that is missing is looked for again, so that installing it needs no restart.
    pub fn packages(&self, language: Language, names: &[String]) -> Result<Arc<FoundPackages>, Refusal> {
        let find = || {
            let found = Packages::find(language, &self.installed(language)?.toolchain, names)
                .map_err(|package| Refusal::MissingPackage { language, package })?;
            Ok(Arc::new(FoundPackages { fingerprint: found.fingerprint(), found }))
        };
        let once = Arc::clone(lock(&self.shared.packages).entry((language, names.to_vec())).or_default());
        once.get_or_try(None, find).cloned()
    }

    /// Opens a sandbox. The first one to open decides the tier, which saves a probe.
    pub(super) fn open(&self, view: &View) -> io::Result<Sandbox> {
        if self.shared.tier.get().is_none() {
            let tier = self.shared.requested_tier.unwrap_or(Tier::ALL[0]);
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
}
