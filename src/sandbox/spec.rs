//! What goes into a sandbox and what comes out.

use std::fmt;
use std::io::{PipeReader, PipeWriter};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::blob::{Blob, NamedBlob};

/// In a job's arguments and environment: the read-only directory of installed files.
pub const PROGRAM_DIR: &str = "{program}";
/// In a job's arguments and environment: its own writable directory, where it starts.
pub const WORK_DIR: &str = "{work}";
/// In a job's arguments and environment: a path to write to, which becomes `Outcome::returned`.
pub const RETURN_PATH: &str = "{return}";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Namespaces,
    Landlock,
    None,
}

impl Tier {
    /// Strongest first.
    pub const ALL: [Self; 3] = [Self::Namespaces, Self::Landlock, Self::None];

    pub fn name(self) -> &'static str {
        match self {
            Self::Namespaces => "namespaces",
            Self::Landlock => "landlock",
            Self::None => "none",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ByteSize(pub u64);

impl ByteSize {
    pub const fn kib(count: u64) -> Self {
        Self(count << 10)
    }

    pub const fn mib(count: u64) -> Self {
        Self(count << 20)
    }

    pub const fn as_kib(self) -> u64 {
        self.0 >> 10
    }

    pub const fn as_mib(self) -> u64 {
        self.0 >> 20
    }
}

impl std::ops::Add for ByteSize {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for ByteSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.trailing_zeros() {
            20.. => write!(formatter, "{} MiB", self.as_mib()),
            10.. => write!(formatter, "{} KiB", self.as_kib()),
            _ => write!(formatter, "{} B", self.0),
        }
    }
}

/// What a sandbox may read of the host, besides the system's libraries and tools.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct View {
    /// Visible read-only, at the same paths.
    pub trees: Vec<PathBuf>,
    /// Hidden, even inside a visible directory.
    pub hidden: Vec<PathBuf>,
}

/// Limits on a job's whole process tree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: ByteSize,
    /// The main thread's, which also counts as memory.
    pub stack: ByteSize,
    pub output: ByteSize,
    pub disk: ByteSize,
    /// Processes and threads together.
    pub tasks: u32,
    /// Below `tasks`. Where the kernel can count them, starting more than this fails, and the job goes on.
    #[serde(default)]
    pub fork_limit: Option<u32>,
}

/// A program with its arguments and the variables that it adds to a clean environment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The first is the program's whole path.
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
}

impl Command {
    pub fn new<S: Into<String>>(args: impl IntoIterator<Item = S>) -> Self {
        Self { args: args.into_iter().map(Into::into).collect(), env: Vec::new() }
    }

    pub fn args<S: Into<String>>(mut self, args: impl IntoIterator<Item = S>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: &str, value: impl Into<String>) -> Self {
        self.env.push((name.to_owned(), value.into()));
        self
    }
}

/// One run of one program.
#[derive(Clone, Debug)]
pub struct Job {
    pub command: Command,
    /// Further arguments, which are passed as they are even if they look like `WORK_DIR`.
    pub argv: Vec<String>,
    /// A started process that can fork this job in place of starting it anew.
    #[cfg_attr(not(confined), allow(dead_code))]
    pub fork_server: Option<Command>,
    pub limits: Limits,
    /// Placed in the work directory first. A name that ends in `/` is an empty directory.
    pub files: Vec<NamedBlob>,
    pub collect: Collect,
    /// Whether standard output is only debug text: cut short like standard error, and not limited.
    pub stdout_is_debug: bool,
    /// Whether output past the limit is dropped, and the job goes on.
    pub drops_extra_output: bool,
    pub stop: Option<Stop>,
}

impl Job {
    pub fn new(command: Command, limits: Limits) -> Self {
        Self {
            command,
            argv: Vec::new(),
            fork_server: None,
            limits,
            files: Vec::new(),
            collect: Collect::Nothing,
            stdout_is_debug: false,
            drops_extra_output: false,
            stop: None,
        }
    }
}

/// Which files to bring back from the work directory. They are regular files, and no link is followed to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Collect {
    Nothing,
    /// Those that the job was not given.
    Created,
    All,
    Named(Vec<String>),
}

/// A job's standard input and output.
#[derive(Debug)]
pub enum Streams {
    /// It reads this, and its output is kept.
    Captured(Blob),
    /// It talks through pipes whose other ends the caller holds.
    Joined { stdin: PipeReader, stdout: PipeWriter },
}

/// Lets another thread end a job early.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    own: Arc<AtomicU8>,
    outer: Option<Arc<Stop>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum StopWhen {
    /// As soon as it does nothing but wait.
    Idle = 1,
    Now = 2,
}

impl Stop {
    /// One that is also requested whenever `outer` is.
    pub fn within(outer: Option<&Self>) -> Self {
        Self { own: Arc::default(), outer: outer.cloned().map(Arc::new) }
    }

    pub fn request(&self, when: StopWhen) {
        self.own.fetch_max(when as u8, Ordering::SeqCst);
    }

    pub fn is_requested(&self) -> bool {
        self.requested().is_some()
    }

    /// The more urgent of its own request and the outer one.
    pub fn requested(&self) -> Option<StopWhen> {
        let own = match self.own.load(Ordering::SeqCst) {
            0 => None,
            1 => Some(StopWhen::Idle),
            _ => Some(StopWhen::Now),
        };
        own.max(self.outer.as_deref().and_then(Self::requested))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
    Disk,
    Tasks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
    /// The caller asked for it, through `Stop`.
    Stopped,
}

/// What the sandbox measured and captured. It holds no verdict.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_memory: ByteSize,
    pub stdout: Blob,
    /// Its start and its end, where it is long.
    pub stderr: String,
    /// What was written to `RETURN_PATH`.
    pub returned: Blob,
    pub files: Vec<NamedBlob>,
}

/// The kernel features that a working tier uses here, for `doctor`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Support {
    /// Whether a control group backs up the sampled limits.
    pub cgroups: Option<&'static str>,
    pub landlock_abi: Option<u32>,
}

/// How many cores this process may use.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
