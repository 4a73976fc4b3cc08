//! The ways that the sandbox's tests run the binary: each Linux tier, as this user and as an ordinary one.

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Scratch, grader, host_forbids, run};

const ORDINARY_USER: u32 = 54321;

pub struct Host {
    pub tier: &'static str,
    /// Set where the tests run as root and the grader should not.
    user: Option<u32>,
    /// Holds what the grader's user must be able to reach, its temp directory too.
    pub scratch: Scratch,
}

impl Host {
    /// None, and named as left out, where this machine cannot have it.
    pub fn new(tier: &'static str, as_ordinary_user: bool) -> Option<Self> {
        let scratch = Scratch::new();
        let is_root = scratch.path().metadata().unwrap().uid() == 0;
        if as_ordinary_user && !is_root {
            // This user is the ordinary one, and the other test covers it.
            return None;
        }
        std::fs::create_dir(scratch.path().join("tmp")).unwrap();
        std::fs::set_permissions(scratch.path(), std::fs::Permissions::from_mode(0o755)).unwrap();
        let host = Self { tier, user: as_ordinary_user.then_some(ORDINARY_USER), scratch };
        if as_ordinary_user {
            // By another process, since a fork in this one could hold the copy open for writing.
            assert!(Command::new("cp").arg(BINARY).arg(host.path("grader")).status().unwrap().success());
            for owned in ["", "tmp"] {
                chown(host.path(owned), host.user, host.user).unwrap();
            }
        }
        let hello = host.scratch.write("hello.py", "print('First')");
        let ran = run(host.grader().arg("run").arg("nim-winner").arg(hello).arg("--input").arg("/dev/null"));
        if ran.stderr.contains("sandbox") && ran.status == 2 {
            host_forbids(&format!("the {tier} tier ({})", ran.stderr.trim()));
            return None;
        }
        Some(host)
    }

    /// Each that this machine can have.
    pub fn all() -> impl Iterator<Item = Self> {
        ["namespaces", "landlock"]
            .into_iter()
            .flat_map(|tier| [false, true].map(|user| Self::new(tier, user)))
            .flatten()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// As the grader's user, with nothing confining it.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        if let Some(user) = self.user {
            command.uid(user).gid(user).env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin");
            command.env("HOME", self.scratch.path()).current_dir(self.scratch.path());
        }
        command
    }

    pub fn grader_in(&self, tier: &str) -> Command {
        let mut command = if self.user.is_some() { self.command(self.path("grader")) } else { grader() };
        command.env("TMPDIR", self.path("tmp")).args(["--isolation", tier]);
        command
    }

    pub fn grader(&self) -> Command {
        self.grader_in(self.tier)
    }

    pub fn check(&self, problem: &Path, file: &Path) -> Value {
        check_with(self.grader(), problem, file)
    }

    /// What the grader has left in its temp directory.
    pub fn litter(&self) -> Vec<PathBuf> {
        std::fs::read_dir(self.path("tmp")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }
}

impl std::fmt::Display for Host {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} as {}", self.tier, if self.user.is_some() { "an ordinary user" } else { "this user" })
    }
}

pub fn check_with(mut grader: Command, problem: &Path, file: &Path) -> Value {
    run(grader.arg("check").arg(problem).arg(file).args(["--json", "--no-explain", "--all"])).json()
}

/// The command's program and arguments, run where `folder` is a disk of 8 MiB.
pub fn on_small_disk(folder: &Path, inner: &Command) -> Option<Command> {
    on_disk_of_size("8m", folder, inner)
}

pub fn on_disk_of_size(size: &str, folder: &Path, inner: &Command) -> Option<Command> {
    std::fs::create_dir(folder).unwrap();
    let mounting = || {
        let mut command = Command::new("unshare");
        let script = format!(r#"mount -t tmpfs -o size={size} small "$0" && exec "$@""#);
        command.args(["-rm", "sh", "-c", &script]).arg(folder);
        command
    };
    if !mounting().arg("true").status().is_ok_and(|status| status.success()) {
        host_forbids("a full disk, which needs `unshare` and user namespaces");
        return None;
    }
    let mut command = mounting();
    command.arg(inner.get_program()).args(inner.get_args());
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Some(command)
}

/// Fills the small disk of that process, and gives the file to remove.
pub fn fill_disk(process: u32, folder: &Path) -> String {
    let filler = format!("/proc/{process}/root{}/filler", folder.display());
    assert_eq!(std::fs::write(&filler, vec![1; 9 << 20]).unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    filler
}
