//! The limit on open files, which connections and sandboxes share.

const WANTED: u64 = 65_536;

/// Raises the soft limit as far as is useful and allowed, and gives it. Sandboxes set their own.
#[cfg(unix)]
pub fn raise_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (current, wanted) = (current.unwrap_or(WANTED), maximum.unwrap_or(WANTED).min(WANTED));
    let is_enough = current >= wanted || setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok();
    (if is_enough { wanted } else { current }) as usize
}

#[cfg(not(unix))]
pub fn raise_limit() -> usize {
    WANTED as usize
}
