//! Keeping what a job writes, within bounds.

use std::io::{self, Write};

use super::{ByteSize, Job};
use crate::blob::{Blob, BlobWriter};

/// How much of its start, and of its end, a long debug text keeps.
const CLIP_BYTES: usize = 8 << 10;

/// Where one of a job's streams goes.
#[derive(Debug)]
pub(super) enum Sink {
    /// All of it, up to a limit.
    Whole { kept: BlobWriter, room: u64, is_over: bool, drops_extra: bool },
    /// Its start and its end.
    Clipped { head: Vec<u8>, tail: Vec<u8>, total: u64 },
}

impl Sink {
    #[cfg(confined)]
    pub fn whole(limit: ByteSize) -> Self {
        Self::Whole { kept: BlobWriter::default(), room: limit.0, is_over: false, drops_extra: false }
    }

    pub fn clipped() -> Self {
        Self::Clipped { head: Vec::new(), tail: Vec::new(), total: 0 }
    }

    pub fn for_stdout(job: &Job) -> Self {
        if job.stdout_is_debug {
            return Self::clipped();
        }
        Self::Whole {
            kept: BlobWriter::default(),
            room: job.limits.output.0,
            is_over: false,
            drops_extra: job.drops_extra_output,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Whole { is_over: true, drops_extra: false, .. })
    }

    pub fn take(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Whole { kept, room, is_over, .. } => {
                let fitting = (bytes.len() as u64).min(*room);
                *room -= fitting;
                *is_over |= fitting < bytes.len() as u64;
                kept.write_all(&bytes[..fitting as usize])
            }
            Self::Clipped { head, tail, total } => {
                *total += bytes.len() as u64;
                let (first, rest) = bytes.split_at(bytes.len().min(CLIP_BYTES - head.len()));
                head.extend_from_slice(first);
                tail.extend_from_slice(rest);
                if tail.len() > 2 * CLIP_BYTES {
                    tail.drain(..tail.len() - CLIP_BYTES);
                }
                Ok(())
            }
        }
    }

    pub fn finish(self) -> io::Result<Blob> {
        match self {
            Self::Whole { kept, .. } => kept.finish(),
            Self::Clipped { mut head, mut tail, total } => {
                if total > 2 * CLIP_BYTES as u64 + 64 {
                    tail.drain(..tail.len() - CLIP_BYTES);
                    head.extend_from_slice("\n[…]\n".as_bytes());
                }
                head.append(&mut tail);
                Ok(head.into())
            }
        }
    }
}

/// The start and the end of a text that may be long.
pub fn clip(text: &str) -> String {
    let mut sink = Sink::clipped();
    sink.take(text.as_bytes()).and_then(|()| sink.finish()?.text()).unwrap_or_default()
}
