//! Reads files with a size limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::sandbox::ByteSize;

pub fn read_file(path: &Path, limit: ByteSize) -> Result<Vec<u8>> {
    read_within(File::open(path)?, limit)
}

/// Counts what is read, since the size that an archive states can lie.
pub fn read_within(reader: impl Read, limit: ByteSize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1 << 12);
    reader.take(limit.0 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit.0, "it is larger than {limit}");
    Ok(bytes)
}
