//! Tells when the course's folder is worth reading again, so that an idle server does next to nothing.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// With no sign of a change, reading takes one part in this many of the time. A network file system gives no sign.
const IDLE_SHARE: u32 = 400;
/// The same where the system tells of no changes at all.
const POLLING_SHARE: u32 = 5;

pub struct Watch {
    folder: PathBuf,
    /// Where the folder led at the last reading, if it is a link.
    target: Option<PathBuf>,
    events: Option<Events>,
    next_reading: Instant,
}

impl Watch {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), target: None, events: None, next_reading: Instant::now() }
    }

    /// Calls `read` if anything may have changed since its last call.
    pub fn if_due<T>(&mut self, read: impl FnOnce() -> T) -> Option<T> {
        let (target, started) = (self.folder.canonicalize().ok(), Instant::now());
        let has_changed = target != self.target || self.events.as_ref().is_some_and(Events::has_any);
        if !has_changed && started < self.next_reading {
            return None;
        }
        // Before the reading, so that a change during it is not lost.
        (self.target, self.events) = (target, Events::under(&self.folder));
        let result = read();
        // A reading that loads an edit may take long, and says nothing of the next.
        let cost = if has_changed { Duration::ZERO } else { started.elapsed().min(Duration::from_secs(1)) };
        self.next_reading = Instant::now() + cost * if self.events.is_some() { IDLE_SHARE } else { POLLING_SHARE };
        Some(result)
    }
}

#[cfg(target_os = "linux")]
struct Events(std::os::fd::OwnedFd);

#[cfg(target_os = "linux")]
impl Events {
    /// None where the user may watch no more folders.
    fn under(root: &Path) -> Option<Self> {
        use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
        let changes =
            WatchFlags::MODIFY | WatchFlags::ATTRIB | WatchFlags::CREATE | WatchFlags::DELETE | WatchFlags::MOVE;
        let events = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok()?;
        let (mut pending, mut watched) = (vec![root.to_owned()], std::collections::HashSet::new());
        while let Some(folder) = pending.pop() {
            // A folder that a link leads to again gets the same number.
            if watched.insert(inotify::add_watch(&events, &folder, changes | WatchFlags::MOVE_SELF).ok()?) {
                let entries = std::fs::read_dir(&folder).ok()?.flatten().filter(|entry| entry.file_name() != ".git");
                let may_be_folder = |entry: &std::fs::DirEntry| entry.file_type().is_ok_and(|kind| !kind.is_file());
                pending.extend(entries.filter(may_be_folder).map(|entry| entry.path()).filter(|path| path.is_dir()));
            }
        }
        Some(Self(events))
    }

    fn has_any(&self) -> bool {
        rustix::io::ioctl_fionread(&self.0) != Ok(0)
    }
}

#[cfg(not(target_os = "linux"))]
struct Events;

#[cfg(not(target_os = "linux"))]
impl Events {
    fn under(_root: &Path) -> Option<Self> {
        None
    }

    fn has_any(&self) -> bool {
        false
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_folder_is_not_read_and_a_deep_edit_is_seen_at_once() {
        let course = tempfile::tempdir().unwrap();
        let (mut watch, deep) = (Watch::new(course.path()), course.path().join("p/solutions"));
        let is_read = |watch: &mut Watch| watch.if_due(|| std::thread::sleep(Duration::from_millis(100))).is_some();
        std::fs::create_dir_all(&deep).unwrap();
        assert_eq!([(); 3].map(|()| is_read(&mut watch)), [true, true, false]);
        std::fs::write(deep.join("a.py"), "").unwrap();
        assert!(is_read(&mut watch));
    }
}
