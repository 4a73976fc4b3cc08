//! The grader's side of a Linux sandbox: it sends jobs to the supervisor and collects their output.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::fs::{MemfdFlags, Mode, SealFlags};

use super::wire::{Channel, Reply, Request, RunRequest, Setup, Usage};
use super::{Context, keeper, sys};
use crate::blob::{Blob, NamedBlob};
use crate::sandbox::capture::Sink;
use crate::sandbox::{Ending, Job, Limit, Outcome, RETURN_PATH, Stop, StopWhen, Streams, Support, Tier, View};

/// How often a job's `Stop` is polled.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const READ_BYTES: usize = 1 << 16;
/// A larger file is used where it lies, at the cost of a descriptor.
const MAX_COPIED: u64 = 1 << 20;

#[derive(Debug)]
pub struct Confined {
    channel: Channel,
    keeper: Child,
    support: Support,
    buffer: Vec<u8>,
}

/// One of a job's output pipes, until its end.
struct OutputPipe {
    pipe: Option<File>,
    sink: Sink,
}

impl Confined {
    pub fn open(tier: Tier, view: &View) -> io::Result<Self> {
        let (channel, theirs) = Channel::pair()?;
        let mut view = view.clone();
        // It holds the course, hidden tests and all.
        view.hidden.extend(std::env::current_exe());
        channel.send(&Setup { tier, view, temp: std::env::temp_dir() }, &[])?;
        let keeper = std::process::Command::new("/proc/self/exe")
            .arg0(keeper::NAME)
            .env_clear()
            .stdin(theirs)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("starting the supervisor")?;
        let mut confined = Self { channel, keeper, support: Support::default(), buffer: vec![0; READ_BYTES] };
        let (Reply::Ready { cgroup_version, landlock_abi }, _) = confined.reply()? else {
            return Err(unexpected_message());
        };
        let cgroups = cgroup_version.map(|version| if version == 1 { "v1" } else { "v2" });
        confined.support = Support { cgroups, landlock_abi };
        Ok(confined)
    }

    pub fn support(&self) -> Support {
        self.support.clone()
    }

    pub fn install(&mut self, files: &[NamedBlob]) -> io::Result<()> {
        files.iter().try_for_each(|file| self.send_file(&Request::Install(file.name.clone()), &file.content))
    }

    pub fn link(&mut self, name: &str, target: &std::path::Path) -> io::Result<()> {
        self.send(&Request::Link(name.to_owned(), target.to_owned()), &[])
    }

    pub fn uninstall(&mut self) -> io::Result<()> {
        self.send(&Request::Uninstall, &[])
    }

    pub fn start_fork_server(&mut self, job: &Job) -> io::Result<()> {
        match &job.fork_server {
            Some(fork_server) => self.send(&Request::StartForkServer(fork_server.clone(), job.limits), &[]),
            None => Ok(()),
        }
    }

    pub fn run(&mut self, job: &Job, streams: Streams) -> io::Result<Outcome> {
        let mut outputs = [Sink::for_stdout(job), Sink::clipped(), Sink::whole(job.limits.output)]
            .map(|sink| OutputPipe { pipe: None, sink });
        let may_flush = matches!(streams, Streams::Captured(_));
        let mut ends = match streams {
            Streams::Captured(input) => vec![sealed(&input)?, outputs[0].open()?],
            Streams::Joined { stdin, stdout } => vec![reopenable(stdin.into())?, reopenable(stdout.into())?],
        };
        ends.push(outputs[1].open()?);
        let mut words = job.command.args.iter().chain(job.command.env.iter().map(|(_, value)| value));
        if words.any(|word| word.contains(RETURN_PATH)) {
            ends.push(outputs[2].open()?);
        }
        let request = RunRequest {
            command: job.command.clone(),
            argv: job.argv.clone(),
            fork_server: job.fork_server.clone(),
            limits: job.limits,
            files: job.files.len(),
            file_bytes: job.files.iter().map(|file| file.content.len()).sum(),
            collect: job.collect.clone(),
            may_flush,
        };
        self.send(&Request::Run(request), &ends)?;
        drop(ends);
        for file in &job.files {
            self.send_file(&Request::Place(file.name.clone()), &file.content)?;
        }

        let (usage, files) = self.follow(&mut outputs, job.stop.as_ref())?;
        let is_over = outputs.iter().any(|output| output.sink.is_over());
        let [stdout, stderr, returned] = outputs.map(|output| output.sink.finish());
        Ok(Outcome {
            ending: if is_over { Ending::Exceeded(Limit::Output) } else { usage.ending },
            cpu: usage.cpu,
            wall: usage.wall,
            peak_memory: usage.peak_memory,
            stdout: stdout?,
            stderr: stderr?.text()?,
            returned: returned?,
            files,
        })
    }

    /// Drains the pipes until the supervisor reports the end.
    fn follow(&mut self, outputs: &mut [OutputPipe; 3], stop: Option<&Stop>) -> io::Result<(Usage, Vec<NamedBlob>)> {
        let mut files = Vec::new();
        let mut asked = None;
        loop {
            let is_over = outputs.iter().any(|output| output.sink.is_over());
            let wanted = if is_over { Some(StopWhen::Now) } else { stop.and_then(Stop::requested) };
            if let Some(when) = wanted.filter(|_| wanted != asked) {
                self.send(&Request::Stop(when), &[])?;
                asked = wanted;
            }
            let [stdout, stderr, returned] = outputs.each_ref().map(|output| output.pipe.as_ref().map(File::as_fd));
            let ready =
                sys::readable([stdout, stderr, returned, Some(self.channel.as_fd())], stop.map(|_| POLL_INTERVAL))?;
            for (output, _) in outputs.iter_mut().zip(ready).filter(|(_, is_ready)| *is_ready) {
                output.read(&mut self.buffer)?;
            }
            // What a dead job left in its pipes is read first.
            if ready != [false, false, false, true] {
                continue;
            }
            match self.reply()? {
                (Reply::Created(name), mut descriptors) => {
                    let file = File::from(descriptors.pop().ok_or_else(unexpected_message)?);
                    let is_large = file.metadata()?.len() > MAX_COPIED;
                    files.push(NamedBlob::new(
                        name,
                        if is_large { Blob::from_file(file) } else { Blob::from_reader(file) }?,
                    ));
                }
                (Reply::Ended(usage), _) => {
                    self.drain(outputs)?;
                    return Ok((usage, files));
                }
                _ => return Err(unexpected_message()),
            }
        }
    }

    /// Reads what arrived between the last poll and the job's end. It never waits, since a
    /// fork in another thread may briefly hold a pipe open.
    fn drain(&mut self, outputs: &mut [OutputPipe; 3]) -> io::Result<()> {
        for output in outputs {
            while let Some(pipe) = &output.pipe
                && sys::readable([Some(pipe.as_fd())], Some(Duration::ZERO))? == [true]
            {
                output.read(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    fn send_file(&mut self, request: &Request, content: &Blob) -> io::Result<()> {
        self.send(request, &[sealed(content)?])
    }

    fn send(&mut self, request: &Request, descriptors: &[OwnedFd]) -> io::Result<()> {
        let descriptors: Vec<_> = descriptors.iter().map(AsFd::as_fd).collect();
        match self.channel.send(request, &descriptors) {
            // The supervisor's last message says why it exited.
            Err(error) if matches!(error.kind(), io::ErrorKind::BrokenPipe | io::ErrorKind::ConnectionReset) => {
                Err(self.reply().err().unwrap_or(error))
            }
            sent => sent,
        }
    }

    fn reply(&mut self) -> io::Result<(Reply, Vec<OwnedFd>)> {
        match self.channel.receive()? {
            None => Err(io::Error::other("the sandbox supervisor exited unexpectedly")),
            Some((Reply::Failed(why), _)) => Err(io::Error::other(why)),
            Some(reply) => Ok(reply),
        }
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        self.channel.disconnect();
        self.keeper.wait().ok();
    }
}

impl OutputPipe {
    /// Gives the end that the job writes to.
    fn open(&mut self) -> io::Result<OwnedFd> {
        let (ours, theirs) = io::pipe()?;
        self.pipe = Some(OwnedFd::from(ours).into());
        reopenable(theirs.into())
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        match self.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))? {
            0 => self.pipe = None,
            count => self.sink.take(&buffer[..count])?,
        }
        Ok(())
    }
}

/// Opening `/dev/stdout` checks the pipe's permissions, and a job may run as another user.
fn reopenable(pipe: OwnedFd) -> io::Result<OwnedFd> {
    rustix::fs::fchmod(&pipe, Mode::from_raw_mode(0o666))?;
    Ok(pipe)
}

/// A file in memory that nobody can change.
fn sealed(content: &Blob) -> io::Result<OwnedFd> {
    let mut file = File::from(rustix::fs::memfd_create("input", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?);
    content.write_to(&mut file)?;
    file.rewind()?;
    rustix::fs::fcntl_add_seals(&file, SealFlags::SEAL | SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK)?;
    Ok(file.into())
}

fn unexpected_message() -> io::Error {
    io::Error::other("unexpected message from the sandbox supervisor")
}
