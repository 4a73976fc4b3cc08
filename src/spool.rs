//! An append-only file, which keeps a class's sources and reports out of memory.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Mutex;

use crate::blob::read_from;

#[derive(Debug)]
pub struct Spool {
    file: File,
    appending: Mutex<u64>,
}

/// Where some bytes lie in a spool.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub offset: u64,
    pub len: usize,
}

impl Spool {
    pub fn temporary() -> io::Result<Self> {
        Self::over(tempfile::Builder::new().append(true).tempfile()?.into_file())
    }

    /// `file` must be open to read and to append.
    pub fn over(file: File) -> io::Result<Self> {
        Ok(Self { appending: Mutex::new(file.metadata()?.len()), file })
    }

    pub fn push(&self, bytes: &[u8]) -> io::Result<Span> {
        let mut end = self.appending.lock().unwrap();
        let span = Span { offset: *end, len: bytes.len() };
        match (&self.file).write_all(bytes) {
            Ok(()) => *end += bytes.len() as u64,
            Err(error) => {
                *end = self.file.metadata()?.len();
                return Err(error);
            }
        }
        Ok(span)
    }

    pub fn read(&self, span: Span) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; span.len];
        read_from(&self.file, span.offset).read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn text(&self, span: Span) -> io::Result<String> {
        String::from_utf8(self.read(span)?).map_err(io::Error::other)
    }
}
