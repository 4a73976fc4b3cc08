//! The `namespaces` tier's own root: read-only, and holding only what the view allows.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use rustix::fs::{Gid, Mode, OFlags, Uid};
use rustix::mount::{MountFlags, MountPropagationFlags, UnmountFlags};

use super::view::{self, DEVICES, Entry};
use super::{Context, sys};
use crate::sandbox::View;
use crate::sandbox::layout::Layout;

/// Not 0, so that a job loses the supervisor's capabilities when it starts.
pub const USER: u32 = 1000;
/// Where the new root is put together. The host's own is merely covered, in our namespace only.
const STAGING_DIR: &str = "/tmp";
const PLAIN: MountFlags = MountFlags::NOSUID.union(MountFlags::NODEV);

/// Moves this process into the new root, and gives the one writable way into the program directory.
pub fn enter(view: &View, layout: &Layout) -> io::Result<OwnedFd> {
    rustix::mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)
        .context("making mounts private")?;
    let mut entries = view::entries(view);
    entries.extend(DEVICES.map(|device| (device.into(), Entry::Visible)));
    // Opened first, since a toolchain may lie in a home that `nobody` cannot enter.
    let open = |path: &PathBuf| rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).map(File::from);
    let sources: Vec<_> =
        entries.iter().map(|(path, _)| open(path).context(path.display())).collect::<Result<_, _>>()?;
    become_user().context("changing user")?;

    let inside = |path: &Path| Path::new(STAGING_DIR).join(path.strip_prefix("/").unwrap_or(path));
    rustix::mount::mount("tmpfs", STAGING_DIR, "tmpfs", PLAIN, c"mode=755").context("mounting a root")?;
    for directory in [&layout.program, &layout.work, Path::new("/proc"), Path::new("/dev"), Path::new("/etc")] {
        fs::create_dir_all(inside(directory))?;
    }
    let program = rustix::fs::open(inside(&layout.program), OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?;
    rustix::mount::mount_bind(STAGING_DIR, STAGING_DIR).context("binding the root")?;

    for ((path, entry), source) in entries.iter().zip(sources) {
        attach(&inside(path), entry, &source).context(format_args!("mounting {}", path.display()))?;
    }
    let work = layout.work.to_string_lossy();
    let links = [
        ("/dev/fd", "/proc/self/fd"),
        ("/dev/stdin", "/proc/self/fd/0"),
        ("/dev/stdout", "/proc/self/fd/1"),
        ("/dev/stderr", "/proc/self/fd/2"),
        ("/dev/shm", &work),
        ("/tmp", &work),
    ];
    for (link, target) in links.into_iter().filter(|(link, _)| !inside(Path::new(link)).exists()) {
        symlink(target, inside(Path::new(link)))?;
    }
    fs::write(inside(Path::new("/etc/passwd")), format!("learner:x:{USER}:{USER}::{work}:/bin/sh\n"))?;
    rustix::mount::mount("proc", inside(Path::new("/proc")), "proc", PLAIN | MountFlags::NOEXEC, c"hidepid=2")
        .context("mounting /proc")?;

    std::env::set_current_dir(STAGING_DIR)?;
    rustix::process::pivot_root(".", ".").context("changing the root")?;
    rustix::mount::unmount(".", UnmountFlags::DETACH).context("leaving the old root")?;
    std::env::set_current_dir("/")?;
    sys::make_read_only(c"/").context("making the root read-only, which needs Linux 5.12")?;
    rustix::system::sethostname(b"sandbox")?;
    Ok(program)
}

fn become_user() -> io::Result<()> {
    let (user, group) = (Uid::from_raw(USER), Gid::from_raw(USER));
    // Only root's map allows this, and only root's groups open more than the user's own files.
    rustix::thread::set_thread_groups(&[]).ok();
    rustix::thread::set_thread_res_gid(group, group, group)?;
    Ok(rustix::thread::set_thread_res_uid(user, user, user)?)
}

fn attach(place: &Path, entry: &Entry, source: &File) -> io::Result<()> {
    let is_directory = source.metadata()?.is_dir();
    if *entry == Entry::Hidden {
        // What the job's user cannot reach need not be hidden.
        if !place.exists() {
            return Ok(());
        }
        return Ok(match is_directory {
            true => rustix::mount::mount("tmpfs", place, "tmpfs", PLAIN, c"mode=755"),
            false => rustix::mount::mount_bind("/dev/null", place),
        }?);
    }
    fs::create_dir_all(place.parent().unwrap_or(place))?;
    match entry {
        Entry::Link(target) => return symlink(target, place),
        _ if is_directory => fs::create_dir(place)?,
        _ => drop(File::create(place)?),
    }
    Ok(rustix::mount::mount_bind_recursive(format!("/proc/self/fd/{}", source.as_raw_fd()), place)?)
}

/// Mounts an empty work directory that holds at most so many bytes and files.
pub fn mount_work(place: &Path, bytes: u64, files: u64) -> io::Result<()> {
    let options = std::ffi::CString::new(format!("mode=700,size={bytes},nr_inodes={files}"))?;
    rustix::mount::mount("tmpfs", place, "tmpfs", PLAIN | MountFlags::NOATIME, &*options)
        .context("mounting a work area")
}

pub fn unmount_work(place: &Path) -> io::Result<()> {
    rustix::mount::unmount(place, UnmountFlags::DETACH).context("unmounting the work area")
}
