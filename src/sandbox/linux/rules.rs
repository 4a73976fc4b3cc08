//! The `landlock` tier's rules on files and signals.

use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope,
};
use rustix::fs::{Mode, OFlags};

use super::view::{self, DEVICES, Entry};
use super::{Context, sys};
use crate::sandbox::View;
use crate::sandbox::layout::Layout;

/// The newest version whose rights were read against these rules.
const NEWEST_KNOWN: u32 = 6;
const SIGNAL_SCOPE_SINCE: u32 = 6;
/// Runtimes size their thread pools and heaps from these.
const MACHINE_INFO: [&str; 4] = ["/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"];

#[derive(Debug)]
pub struct Rules {
    pub version: u32,
    abi: ABI,
    grants: Vec<(File, BitFlags<AccessFs>)>,
}

impl Rules {
    pub fn new(view: &View, layout: &Layout) -> io::Result<Self> {
        let version = sys::landlock_abi().context("Landlock, which needs Linux 5.13 and to be switched on")?;
        let abi = ABI::from(version.min(NEWEST_KNOWN) as i32);
        let entries = view::entries(view);
        let hidden: Vec<_> =
            entries.iter().filter(|(_, entry)| *entry == Entry::Hidden).map(|(path, _)| path).collect();
        let mut readable = vec![layout.program.clone()];
        readable.extend(MACHINE_INFO.map(PathBuf::from));
        for (path, _) in entries.iter().filter(|(_, entry)| *entry == Entry::Visible) {
            split(path, &hidden, &mut readable)?;
        }
        let read_write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        let work = AccessFs::from_all(abi) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let wanted = readable.iter().map(|path| (path.as_path(), AccessFs::from_read(abi)));
        let wanted = wanted.chain(DEVICES.map(|device| (Path::new(device), read_write))).chain([(&*layout.work, work)]);
        let grants = wanted.filter_map(|(path, access)| grant(path, access, abi).ok()).collect();
        Ok(Self { version, abi, grants })
    }

    /// Whether the kernel keeps a job's signals among its own processes.
    pub fn scopes_signals(&self) -> bool {
        self.version >= SIGNAL_SCOPE_SINCE
    }

    /// A ruleset that also lets its holder read `own`, its part of `/proc`.
    pub fn ruleset(&self, own: &Path) -> io::Result<OwnedFd> {
        let own = grant(own, AccessFs::ReadFile | AccessFs::ReadDir, self.abi)?;
        let create = || -> Result<RulesetCreated, landlock::RulesetError> {
            // By default a right that the kernel lacks would be dropped in silence.
            let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            let mut ruleset = strict.handle_access(AccessFs::from_all(self.abi))?;
            if self.scopes_signals() {
                ruleset = ruleset.scope(Scope::from_all(self.abi))?;
            }
            let mut grants = self.grants.iter().chain([&own]);
            grants.try_fold(ruleset.create()?, |rules, (file, access)| rules.add_rule(PathBeneath::new(file, *access)))
        };
        Option::from(create().context("making Landlock rules")?).ok_or_else(|| io::Error::other("Landlock is off"))
    }
}

fn grant(path: &Path, access: BitFlags<AccessFs>, abi: ABI) -> io::Result<(File, BitFlags<AccessFs>)> {
    let file = File::from(rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?);
    let possible = if file.metadata()?.is_dir() { AccessFs::from_all(abi) } else { AccessFs::from_file(abi) };
    Ok((file, access & possible))
}

/// Landlock can only grant, so a tree with a hidden path in it is granted piece by piece.
fn split(path: &Path, hidden: &[&PathBuf], pieces: &mut Vec<PathBuf>) -> io::Result<()> {
    match hidden.iter().find(|hidden_path| hidden_path.starts_with(path)) {
        None => pieces.push(path.to_owned()),
        Some(hidden_path) if *hidden_path == path => {}
        Some(_) => {
            // A rule on a link would grant its target, wherever that is.
            for entry in fs::read_dir(path)?.flatten().filter(|entry| !entry.path().is_symlink()) {
                split(&entry.path(), hidden, pieces)?;
            }
        }
    }
    Ok(())
}
