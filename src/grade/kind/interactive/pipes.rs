//! The pipes between a submission and its opponent, which count and record what passes.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;

use crate::grade::{Speaker, Turn, lock};
use crate::sandbox::{Stop, StopWhen, Streams};

const FIRST_TURNS: usize = 100;
const LAST_TURNS: usize = 100;
const MAX_TURN: usize = 400;

/// What both sides share.
pub struct GameState {
    /// Ends the submission.
    pub stop: Stop,
    /// The submission's output limit, in bytes.
    limit: u64,
    log: Mutex<Log>,
}

impl GameState {
    pub fn new(stop: Stop, limit: u64) -> Self {
        Self { stop, limit, log: Mutex::default() }
    }

    pub fn take_transcript(&self) -> Vec<Turn> {
        std::mem::take(&mut *lock(&self.log)).turns()
    }

    /// The submission's streams, and the other side's ends of them.
    pub fn connect(&self) -> io::Result<(Streams, SubmissionReader<'_>, SubmissionWriter<'_>)> {
        let (stdin, to_submission) = io::pipe()?;
        let (from_submission, stdout) = io::pipe()?;
        let reader = SubmissionReader { game: self, pipe: from_submission, has_ended: false };
        Ok((Streams::Joined { stdin, stdout }, reader, SubmissionWriter { game: self, pipe: to_submission }))
    }

    pub fn is_over_limit(&self) -> bool {
        lock(&self.log).bytes_read > self.limit
    }
}

pub struct SubmissionReader<'a> {
    game: &'a GameState,
    pipe: PipeReader,
    pub has_ended: bool,
}

impl Read for SubmissionReader<'_> {
    /// Ends exactly at the output limit, however the pipe splits the data.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = if self.has_ended || self.game.is_over_limit() { 0 } else { self.pipe.read(buffer)? };
        let mut log = lock(&self.game.log);
        let fitting = self.game.limit.saturating_sub(log.bytes_read).min(count as u64) as usize;
        log.bytes_read += count as u64;
        log.record(Speaker::Submission, &buffer[..fitting]);
        if fitting < count {
            self.game.stop.request(StopWhen::Now);
        }
        self.has_ended = fitting == 0;
        Ok(fitting)
    }
}

pub struct SubmissionWriter<'a> {
    game: &'a GameState,
    pipe: PipeWriter,
}

impl Write for SubmissionWriter<'_> {
    /// A closed pipe is not the opponent's error, so it is ignored.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.game.log).record(Speaker::Opponent, bytes);
        self.pipe.write_all(bytes).ok();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The first and the last lines of a game.
#[derive(Default)]
struct Log {
    bytes_read: u64,
    lines: Vec<(Speaker, Vec<u8>)>,
    is_line_open: bool,
    is_cut: bool,
}

impl Log {
    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_line_open || self.lines.last().is_none_or(|(last, _)| *last != speaker) {
                self.lines.push((speaker, Vec::new()));
            }
            if let Some((_, line)) = self.lines.last_mut() {
                line.extend(piece.iter().filter(|&&byte| byte != b'\n').take(MAX_TURN - line.len()));
            }
            self.is_line_open = !piece.ends_with(b"\n");
            if self.lines.len() > FIRST_TURNS + 2 * LAST_TURNS {
                self.lines.drain(FIRST_TURNS..FIRST_TURNS + LAST_TURNS);
                self.is_cut = true;
            }
        }
    }

    fn turns(mut self) -> Vec<Turn> {
        if self.is_cut {
            self.lines[FIRST_TURNS - 1].1 = "…".into();
        }
        let turn = |(speaker, line): (_, Vec<u8>)| Turn { speaker, text: String::from_utf8_lossy(&line).into_owned() };
        self.lines.into_iter().map(turn).collect()
    }
}
