//! The `none` tier: a temporary `folder`, a wall clock and an output limit, on any platform.
//!
//! `unix` and `windows` start and kill a job's processes. On Windows and `macos` its time and memory are measured too.

mod folder;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use folder::Folder;
use system::Processes;
use wait_timeout::ChildExt;

use super::capture::Sink;
use super::layout::{self, Layout};
use super::{ByteSize, Collect, Ending, Job, Limit, Outcome, StopWhen, Streams};
use crate::blob::{Blob, NamedBlob};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Nothing here can tell whether a job is idle, so one that should stop when it is gets this long.
const IDLE_GRACE: Duration = Duration::from_millis(500);
/// How long a leftover process may hold an output pipe open.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);
/// What toolchains on macOS and Windows cannot do without.
const INHERITED: [&str; 4] = ["SystemRoot", "SystemDrive", "SDKROOT", "DEVELOPER_DIR"];

#[derive(Debug)]
pub(super) struct Unconfined {
    layout: Layout,
    _root: Folder,
}

/// Nothing, where the system does not tell.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    memory: ByteSize,
}

impl Usage {
    fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

impl Unconfined {
    pub fn open() -> io::Result<Self> {
        let root = Folder::new()?;
        let layout = Layout::under(root.path(), root.path().join("returned"));
        fs::create_dir(&layout.program)?;
        Ok(Self { layout, _root: root })
    }

    pub fn install(&self, files: &[NamedBlob]) -> io::Result<()> {
        place(&self.layout.program, files)
    }

    pub fn link(&self, name: &str, target: &Path) -> io::Result<()> {
        layout::link(&self.layout.program, name, target)
    }

    pub fn run(&self, job: &Job, streams: Streams) -> io::Result<Outcome> {
        fs::remove_dir_all(&self.layout.work).ok();
        fs::create_dir(&self.layout.work)?;
        place(&self.layout.work, &job.files)?;
        File::create(&self.layout.returned)?;

        let started = Instant::now();
        let mut processes = self.spawn(job, streams)?;
        let stdout = Drain::new(processes.child.stdout.take(), Sink::for_stdout(job));
        let stderr = Drain::new(processes.child.stderr.take(), Sink::clipped());
        let mut usage = Usage::default();
        let ending = wait(&mut processes, job, started, &stdout, &mut usage);
        let wall = started.elapsed();
        drop(processes);

        let (stdout, returned) = (stdout.finish(), File::open(&self.layout.returned)?);
        let is_over = stdout.is_over() || returned.metadata()?.len() > job.limits.output.0;
        Ok(Outcome {
            ending: if is_over { Ending::Exceeded(Limit::Output) } else { ending? },
            cpu: usage.cpu,
            wall,
            peak_memory: usage.memory,
            stdout: with_unix_line_ends(stdout.finish()?)?,
            stderr: with_unix_line_ends(stderr.finish().finish()?)?.text()?,
            returned: with_unix_line_ends(Blob::from_reader(returned.take(job.limits.output.0))?)?,
            files: self.collect(job)?,
        })
    }

    fn spawn(&self, job: &Job, streams: Streams) -> io::Result<Processes> {
        let expanded = self.layout.expand(&job.command);
        let mut command = system::launcher(&expanded.args[0], &job.limits);
        command.args(&expanded.args[1..]).args(&job.argv).current_dir(&self.layout.work).stderr(Stdio::piped());
        command.env_clear().envs(expanded.env).env("TEMP", &self.layout.work).env("TMP", &self.layout.work);
        command.envs(INHERITED.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        match streams {
            Streams::Joined { stdin, stdout } => command.stdin(stdin).stdout(stdout),
            Streams::Captured(input) => {
                let mut file = tempfile::tempfile()?;
                input.write_to(&mut file)?;
                file.rewind()?;
                command.stdin(file).stdout(Stdio::piped())
            }
        };
        let _no_file_is_being_written = FILES_AND_FORKS.lock();
        Processes::spawn(&mut command, &job.limits)
            .map_err(|error| io::Error::other(format!("{} did not start: {error}", expanded.args[0])))
    }

    fn collect(&self, job: &Job) -> io::Result<Vec<NamedBlob>> {
        let given: Vec<_> = job.files.iter().map(|file| file.name.clone()).collect();
        let names = layout::collected(&self.layout.work, &job.collect, &given)?.into_iter();
        let opened = names.filter_map(|name| Some((File::open(self.layout.work.join(&name)).ok()?, name)));
        let read = |file: File| {
            let content = Blob::from_reader(file.take(job.limits.disk.0))?;
            if matches!(job.collect, Collect::Named(_)) { with_unix_line_ends(content) } else { Ok(content) }
        };
        opened.map(|(file, name)| Ok(NamedBlob::new(name, read(file)?))).collect()
    }
}

/// A fork in another thread would hold a program open for writing, and then it could not be run.
static FILES_AND_FORKS: Mutex<()> = Mutex::new(());

fn place(directory: &Path, files: &[NamedBlob]) -> io::Result<()> {
    let _no_fork_is_under_way = FILES_AND_FORKS.lock();
    for file in files {
        if let Some(mut created) = layout::create(directory, &file.name)? {
            file.content.write_to(&mut created)?;
        }
    }
    Ok(())
}

/// Windows's runtimes write each line's end as two characters, and the same program must get the same verdict there.
fn with_unix_line_ends(written: Blob) -> io::Result<Blob> {
    if !cfg!(windows) {
        return Ok(written);
    }
    let text = str::from_utf8(&written.bytes()?)
        .ok()
        .filter(|text| !text.contains('\0'))
        .map(|text| text.replace("\r\n", "\n"));
    Ok(text.map_or(written, Blob::from))
}

fn wait(
    processes: &mut Processes,
    job: &Job,
    started: Instant,
    stdout: &Drain,
    usage: &mut Usage,
) -> io::Result<Ending> {
    let mut asked_to_idle = None;
    loop {
        let status = processes.child.wait_timeout(POLL_INTERVAL)?;
        *usage = usage.max(processes.usage());
        if usage.memory > job.limits.memory {
            return Ok(Ending::Exceeded(Limit::Memory));
        }
        if usage.cpu > job.limits.cpu {
            return Ok(Ending::Exceeded(Limit::Cpu));
        }
        if let Some(status) = status {
            return Ok(system::ending(status));
        }
        match job.stop.as_ref().and_then(|stop| stop.requested()) {
            Some(StopWhen::Idle) if asked_to_idle.get_or_insert_with(Instant::now).elapsed() < IDLE_GRACE => {}
            Some(_) => return Ok(Ending::Stopped),
            None => {}
        }
        if stdout.sink().is_over() {
            return Ok(Ending::Exceeded(Limit::Output));
        }
        if started.elapsed() > job.limits.wall {
            return Ok(Ending::Exceeded(Limit::Wall));
        }
    }
}

/// Reads a pipe on a thread of its own.
struct Drain {
    sink: Arc<Mutex<Sink>>,
    ended: mpsc::Receiver<()>,
}

impl Drain {
    fn new(pipe: Option<impl Read + Send + 'static>, sink: Sink) -> Self {
        let (end, ended) = mpsc::channel();
        let drain = Self { sink: Arc::new(Mutex::new(sink)), ended };
        let sink = Arc::clone(&drain.sink);
        if let Some(mut pipe) = pipe {
            std::thread::spawn(move || {
                let _dropped_at_the_end = end;
                let mut buffer = vec![0; 1 << 16];
                while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                    sink.lock().unwrap_or_else(PoisonError::into_inner).take(&buffer[..count]).ok();
                }
            });
        }
        drain
    }

    fn sink(&self) -> MutexGuard<'_, Sink> {
        self.sink.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish(self) -> Sink {
        self.ended.recv_timeout(DRAIN_TIMEOUT).ok();
        std::mem::replace(&mut *self.sink(), Sink::clipped())
    }
}
