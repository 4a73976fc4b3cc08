//! A runtime that starts once, and runs one program on many inputs. `docs/sandbox.md` has its rules.
//!
//! It talks on its standard streams. A number is 4 bytes, the highest first, and a text is its length and its bytes.
//! It starts by sending its CPU time so far, in microseconds. A request is a count of texts: the input, then the
//! arguments. A reply is the exit status and the peak resident KiB, then three texts: standard output, standard error and
//! what was returned. Where it cannot be sure to do as a fresh process would, it exits.

use std::io::{self, BufReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::program::Program;
use super::runner::Runner;
use crate::blob::Blob;
use crate::sandbox::{ByteSize, Collect, Ending, Job, Limits, Outcome, Stop, StopWhen, Streams, Tier, clip};

/// A run may take one part in this many of its time limit, and no more than `MAX_TIME`.
const TIME_SHARE: u32 = 10;
const MAX_TIME: Duration = Duration::from_millis(250);
/// Likewise of the limits on memory, with the runtime's own, and on output.
const SIZE_SHARE: u64 = 2;
const MAX_INPUT: ByteSize = ByteSize::kib(256);
const MAX_TEXT: ByteSize = ByteSize::mib(1);
const LIFETIME: Duration = Duration::from_secs(600);
const START_TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A miss is a run that had to be repeated in a fresh process. Hits earn further ones.
const FREE_MISSES: u32 = 2;
const HITS_PER_MISS: u32 = 8;

/// Which results may come from a warm runtime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reuse {
    #[default]
    Never,
    Passes,
    /// For a search, which runs what it finds once more.
    All,
}

/// One session's runtime, which is started again when it ends.
#[derive(Debug, Default)]
pub(super) struct Warm {
    runtime: Option<Runtime>,
    hits: u32,
    misses: u32,
}

#[derive(Debug)]
struct Runtime {
    requests: Option<PipeWriter>,
    started: Receiver<Duration>,
    replies: Receiver<Reply>,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
    /// Its CPU time, once it is ready. A fresh process would spend as much, so each run's figure includes it.
    start_up: Option<Duration>,
    has_run: bool,
    has_seen_hidden: bool,
}

#[derive(Debug)]
struct Reply {
    status: u32,
    peak_memory: ByteSize,
    texts: [Vec<u8>; 3],
}

impl Warm {
    /// None where a fresh process must run the job.
    pub fn run(&mut self, program: &Arc<Program>, job: &Job, stdin: &Blob, is_hidden: bool) -> Option<Outcome> {
        let is_plain = job.command == program.plan.run && job.collect == Collect::Nothing && stdin.len() <= MAX_INPUT.0;
        let is_worthwhile = self.misses <= FREE_MISSES + self.hits / HITS_PER_MISS;
        let is_allowed = program.engine.reuses() && program.engine.tier().is_ok_and(|tier| tier != Tier::None);
        let command = program.plan.warm.clone().filter(|_| is_plain && is_worthwhile && is_allowed)?;
        self.runtime.take_if(|runtime| runtime.has_seen_hidden && !is_hidden);
        let mut runtime = match self.runtime.take() {
            Some(runtime) => runtime,
            None => {
                let limits = Limits { cpu: LIFETIME, wall: LIFETIME, ..job.limits };
                Runtime::start(program.clone(), Job::new(command, limits)).ok()?
            }
        };
        let start_up = match runtime.wait_until_ready(job.stop.as_ref()) {
            Ok(start_up) => start_up,
            Err(RecvTimeoutError::Timeout) => {
                self.runtime = Some(runtime);
                return None;
            }
            // It has refused the program.
            Err(RecvTimeoutError::Disconnected) => {
                self.misses = u32::MAX;
                return None;
            }
        };
        runtime.has_seen_hidden |= is_hidden;
        let (share, started) = ((job.limits.cpu / TIME_SHARE).min(MAX_TIME), Instant::now());
        let reply = runtime.ask(stdin, &job.argv, share);
        let wall = started.elapsed();
        let reply = reply.filter(|reply| reply.peak_memory.0 <= job.limits.memory.0 / SIZE_SHARE);
        self.runtime = reply.is_some().then_some(runtime);
        let is_short = |text: &Vec<u8>| text.len() as u64 <= job.limits.output.0 / SIZE_SHARE;
        let Some(reply) = reply.filter(|reply| wall <= share && reply.texts.iter().all(is_short)) else {
            self.misses += 1;
            return None;
        };
        self.hits += 1;
        let [stdout, stderr, returned] = reply.texts.map(Blob::from);
        Some(Outcome {
            ending: Ending::Exited(reply.status as i32),
            cpu: start_up + wall,
            wall: start_up + wall,
            peak_memory: reply.peak_memory,
            stdout: if job.stdout_is_debug { clip(&stdout.text().ok()?).into() } else { stdout },
            stderr: program.clean_message(&clip(&stderr.text().ok()?)),
            returned,
            files: Vec::new(),
        })
    }
}

impl Runtime {
    /// It has a sandbox of its own, so that it outlives the fresh runs in between.
    fn start(program: Arc<Program>, job: Job) -> io::Result<Self> {
        let ((stdin, requests), (from_runtime, stdout)) = (io::pipe()?, io::pipe()?);
        let ((start_sender, started), (reply_sender, replies)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let mut reader = BufReader::new(from_runtime);
            start_sender.send(Duration::from_micros(read_number(&mut reader).ok()?.into())).ok()?;
            std::iter::from_fn(|| Reply::read(&mut reader).ok()).try_for_each(|reply| reply_sender.send(reply).ok())
        })?;
        let stop = Stop::default();
        let job = Job { stop: Some(stop.clone()), ..job };
        let run = move || drop(Runner::new(program).run(&job, Streams::Joined { stdin, stdout }));
        Ok(Self {
            thread: Some(thread::Builder::new().spawn(run)?),
            requests: Some(requests),
            started,
            replies,
            stop,
            start_up: None,
            has_run: false,
            has_seen_hidden: false,
        })
    }

    /// It times out only when `stop` is requested.
    fn wait_until_ready(&mut self, stop: Option<&Stop>) -> Result<Duration, RecvTimeoutError> {
        let deadline = Instant::now() + START_TIMEOUT;
        loop {
            match self.start_up.map_or_else(|| self.started.recv_timeout(POLL_INTERVAL), Ok) {
                Ok(start_up) => return Ok(*self.start_up.insert(start_up)),
                Err(_) if Instant::now() > deadline => return Err(RecvTimeoutError::Disconnected),
                Err(RecvTimeoutError::Timeout) if !stop.is_some_and(Stop::is_requested) => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn ask(&mut self, stdin: &Blob, argv: &[String], share: Duration) -> Option<Reply> {
        let (stdin, mut request) = (stdin.bytes().ok()?, (1 + argv.len() as u32).to_be_bytes().to_vec());
        for text in std::iter::once(&*stdin).chain(argv.iter().map(String::as_bytes)) {
            request.extend((text.len() as u32).to_be_bytes());
            request.extend(text);
        }
        self.requests.as_mut()?.write_all(&request).ok()?;
        // The first run loads what the later ones share.
        let timeout = if std::mem::replace(&mut self.has_run, true) { share * 2 } else { MAX_TIME };
        self.replies.recv_timeout(timeout.min(MAX_TIME)).ok()
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.stop.request(StopWhen::Now);
        self.requests = None;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Reply {
    fn read(reader: &mut impl Read) -> io::Result<Self> {
        let (status, peak_memory) = (read_number(reader)?, ByteSize::kib(read_number(reader)?.into()));
        Ok(Self { status, peak_memory, texts: [read_text(reader)?, read_text(reader)?, read_text(reader)?] })
    }
}

fn read_number(reader: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    reader.read_exact(&mut bytes).map(|()| u32::from_be_bytes(bytes))
}

fn read_text(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let length = Some(read_number(reader)?).filter(|&length| u64::from(length) <= MAX_TEXT.0);
    let mut text = vec![0; length.ok_or(io::ErrorKind::InvalidData)? as usize];
    reader.read_exact(&mut text).map(|()| text)
}
