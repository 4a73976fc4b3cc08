//! The process that stays outside a sandbox, and clears it away whatever happens to the grader.

use std::any::Any;
use std::fs;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use rustix::process::{Pid, Resource, Rlimit, Signal};
use tempfile::TempDir;

use super::cgroup::Cgroups;
use super::wire::{Channel, Reply, Setup};
use super::{Context, mounts, supervisor, sys, tree};
use crate::sandbox::{Tier, layout};

/// What the binary is called when it is started as a keeper. It lacks the word "grader", so that
/// killing the grader by name leaves this to clean up.
pub const NAME: &str = "sandbox-keeper";
const NAMESPACES: libc::c_int = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS;
const NOBODY: u32 = 65534;

pub fn supervise_if_asked() {
    if std::env::args_os().next().is_none_or(|name| name != NAME) {
        return;
    }
    // SAFETY: the process has only just started, and owns nothing past its standard streams.
    let closed = unsafe { sys::close_from(3) };
    let Ok(socket) = io::stdin().as_fd().try_clone_to_owned() else { std::process::exit(1) };
    let mut channel = Channel::new(socket);
    // The supervisor returns here too. Neither has a standard error to print a panic to.
    let result = closed.context("closing descriptors").and_then(|()| {
        catch_unwind(AssertUnwindSafe(|| keep(&mut channel))).unwrap_or_else(|panic| Err(describe(&*panic)))
    });
    if let Err(error) = &result {
        channel.send(&Reply::Failed(error.to_string()), &[]).ok();
    }
    std::process::exit(result.is_err().into());
}

fn describe(panic: &dyn Any) -> io::Error {
    let words = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
    io::Error::other(format!("the sandbox's supervisor panicked: {}", words.unwrap_or_default()))
}

fn keep(channel: &mut Channel) -> io::Result<()> {
    let Some((setup, _)) = channel.receive::<Setup>()? else { return Ok(()) };
    // Neither Ctrl-C nor a kill of the grader's group may reach this, nor a job the terminal.
    rustix::process::setsid()?;
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    rustix::process::umask(rustix::fs::Mode::from_raw_mode(0o022));
    let max_files = rustix::process::getrlimit(Resource::Nofile).maximum;
    rustix::process::setrlimit(Resource::Nofile, Rlimit { current: max_files, maximum: max_files }).ok();
    sys::reset_signals();

    let name = format!("{}-{}-", layout::NAME, std::process::id());
    let directory = (setup.tier == Tier::Landlock).then(|| make_directory(&setup.temp, &name)).transpose()?;
    let cgroups = Cgroups::create(&name);
    let (mut start_signal, mut start) = io::pipe()?;
    let namespaces = if setup.tier == Tier::Namespaces { NAMESPACES } else { 0 };
    // SAFETY: this runs before `main` starts any thread, and the supervisor starts none.
    let Some(supervisor) = unsafe { sys::fork_into(namespaces) }.context("making namespaces")? else {
        drop(start);
        // These are the keeper's to remove.
        let (directory, cgroups) = (directory.map(TempDir::keep), cgroups.map(Cgroups::join));
        start_signal.read_exact(&mut [0])?;
        drop(start_signal);
        return supervisor::serve(channel, &setup, directory.as_deref(), cgroups.flatten());
    };

    let started = if namespaces == 0 { Ok(()) } else { map_user(supervisor).context("mapping the user") };
    let started = started.and_then(|()| start.write_all(&[0]));
    if started.is_err() {
        rustix::process::kill_process(supervisor, Signal::KILL).ok();
    }
    if let Some(cgroups) = &cgroups {
        cgroups.parents().for_each(|parent| remove_stale(parent, |path| fs::remove_dir(path)));
    }
    if directory.is_some() {
        remove_stale(&setup.temp, |path| fs::remove_dir_all(path));
    }
    sys::reap(supervisor.as_raw_pid(), true);
    tree::kill_all_children();
    started
}

fn make_directory(temp: &Path, name: &str) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(name).permissions(fs::Permissions::from_mode(0o700));
    builder.tempdir_in(temp).context(format_args!("making a directory in {}", temp.display()))
}

/// Inside, everyone is an ordinary user. Root's jobs are `nobody` outside, where that user exists.
fn map_user(supervisor: Pid) -> io::Result<()> {
    let write = |file: &str, text: &str| fs::write(format!("/proc/{}/{file}", supervisor.as_raw_pid()), text);
    let map = |file: &str, outside: u32| write(file, &format!("{} {outside} 1", mounts::USER));
    let (user, group) = (rustix::process::geteuid(), rustix::process::getegid());
    if user.is_root() && map("gid_map", NOBODY).is_ok() {
        return map("uid_map", NOBODY);
    }
    write("setgroups", "deny")?;
    map("gid_map", group.as_raw())?;
    map("uid_map", user.as_raw())
}

/// Removes what a keeper that was itself killed left behind.
fn remove_stale(parent: &Path, remove: impl Fn(&Path) -> io::Result<()>) {
    /// A keeper in another PID namespace looks dead from here, so only old things go.
    const OLD_SECONDS: u64 = 24 * 60 * 60;
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let rest = name.to_str().and_then(|name| name.strip_prefix(layout::NAME)?.strip_prefix('-'));
        let Some((owner, _)) = rest.and_then(|rest| rest.split_once('-')) else { continue };
        let is_ours_and_old = entry.metadata().is_ok_and(|metadata| {
            let age = metadata.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
            metadata.is_dir() && metadata.uid() == rustix::process::geteuid().as_raw() && age.as_secs() > OLD_SECONDS
        });
        if is_ours_and_old && !Path::new("/proc").join(owner).exists() {
            remove(&entry.path()).ok();
        }
    }
}
