//! The `none` tier: a temporary directory, a wall clock and an output limit, on any platform.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::capture::Sink;
use super::layout::{self, Layout};
use super::{ByteSize, Ending, Job, Limit, Limits, Outcome, StopWhen, Streams};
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
    _root: TempDir,
}

impl Unconfined {
    pub fn open() -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix(&format!("{}-", layout::NAME)).tempdir()?;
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
        let mut child = self.spawn(job, streams)?;
        let stdout = Drain::new(child.stdout.take(), Sink::for_stdout(job));
        let stderr = Drain::new(child.stderr.take(), Sink::clipped());
        let ending = wait(&mut child, job, started, &stdout);
        let wall = started.elapsed();
        kill(&mut child);

        let (stdout, returned) = (stdout.finish(), File::open(&self.layout.returned)?);
        let is_over = stdout.is_over() || returned.metadata()?.len() > job.limits.output.0;
        Ok(Outcome {
            ending: if is_over { Ending::Exceeded(Limit::Output) } else { ending? },
            cpu: Duration::ZERO,
            wall,
            peak_memory: ByteSize(0),
            stdout: stdout.finish()?,
            stderr: stderr.finish().finish()?.text()?,
            returned: Blob::from_reader(returned.take(job.limits.output.0))?,
            files: self.collect(job)?,
        })
    }

    fn spawn(&self, job: &Job, streams: Streams) -> io::Result<Child> {
        let expanded = self.layout.expand(&job.command);
        let mut command = launcher(&expanded.args[0], &job.limits);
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
        command.spawn().map_err(|error| io::Error::other(format!("{} did not start: {error}", expanded.args[0])))
    }

    fn collect(&self, job: &Job) -> io::Result<Vec<NamedBlob>> {
        let given: Vec<_> = job.files.iter().map(|file| file.name.clone()).collect();
        let names = layout::collected(&self.layout.work, &job.collect, &given)?.into_iter();
        let opened = names.filter_map(|name| Some((File::open(self.layout.work.join(&name)).ok()?, name)));
        opened.map(|(file, name)| Ok(NamedBlob::new(name, Blob::from_reader(file.take(job.limits.disk.0))?))).collect()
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

/// On Unix: in its own process group, and with as much of the wanted stack as the system allows.
#[cfg(unix)]
fn launcher(program: &str, limits: &Limits) -> std::process::Command {
    use std::os::unix::process::CommandExt;
    let mut command = std::process::Command::new("/bin/sh");
    // More CPU time than fits in the wall limit: it only ends a loop that a killed grader left behind.
    let cores = super::cores() as u64;
    let (stack, seconds) = (limits.stack.as_kib(), (limits.wall.as_secs() + 2) * cores);
    let limit = format!("ulimit -t {seconds}; ulimit -Sn 1024; ulimit -s {stack} || ulimit -s $(ulimit -Hs)");
    let script = format!("{{ {limit}; }} 2>/dev/null; exec \"$@\"");
    command.args(["-c", &script, "sh", program]).process_group(0);
    command
}

#[cfg(not(unix))]
fn launcher(program: &str, _limits: &Limits) -> std::process::Command {
    std::process::Command::new(program)
}

fn wait(child: &mut Child, job: &Job, started: Instant, stdout: &Drain) -> io::Result<Ending> {
    let mut asked_to_idle = None;
    loop {
        if let Some(status) = child.wait_timeout(POLL_INTERVAL)? {
            return Ok(ending(status));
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

fn ending(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signalled(signal);
    }
    Ending::Exited(status.code().unwrap_or(-1))
}

fn kill(child: &mut Child) {
    #[cfg(unix)]
    rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL).ok();
    child.kill().ok();
    child.wait().ok();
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
