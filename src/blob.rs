//! Bytes of any size: small ones in memory, large ones in an unnamed temporary file.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;

/// The size past which a blob moves out of memory.
const SPILL_BYTES: usize = 1 << 20;
const READ_BUFFER_BYTES: usize = 1 << 16;

/// Immutable, and cheap to clone.
#[derive(Clone, Debug)]
pub struct Blob(Store);

#[derive(Clone, Debug)]
enum Store {
    Memory(Arc<Vec<u8>>),
    File(Arc<File>, u64),
}

impl Blob {
    /// A file that nobody will change while the blob lives.
    pub fn from_file(file: File) -> io::Result<Self> {
        let len = file.metadata()?.len();
        Ok(Self(Store::File(Arc::new(file), len)))
    }

    /// A small file is read at once, so that thousands of tests do not each hold a descriptor.
    pub fn open(path: &std::path::Path) -> io::Result<Self> {
        let file = File::open(path)?;
        if file.metadata()?.len() <= SPILL_BYTES as u64 { Self::from_reader(file) } else { Self::from_file(file) }
    }

    pub fn from_reader(mut reader: impl Read) -> io::Result<Self> {
        let mut writer = BlobWriter::default();
        io::copy(&mut reader, &mut writer)?;
        writer.finish()
    }

    pub fn len(&self) -> u64 {
        match &self.0 {
            Store::Memory(bytes) => bytes.len() as u64,
            Store::File(_, len) => *len,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Reads from the start. Readers do not disturb one another.
    pub fn reader(&self) -> Box<dyn BufRead + Send + '_> {
        match &self.0 {
            Store::Memory(bytes) => Box::new(bytes.as_slice()),
            Store::File(file, len) => {
                let reader = read_from(file, 0).take(*len);
                Box::new(BufReader::with_capacity(READ_BUFFER_BYTES, reader))
            }
        }
    }

    /// The whole content in memory. Prefer `reader` where it may be large.
    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match &self.0 {
            Store::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Store::File(..) => self.head(usize::MAX).map(Cow::Owned),
        }
    }

    /// The whole content as text, with invalid UTF-8 replaced.
    pub fn text(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }

    /// At most the first `limit` bytes.
    pub fn head(&self, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader().take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn contains(&self, byte: u8) -> io::Result<bool> {
        let mut reader = self.reader();
        loop {
            let chunk = reader.fill_buf()?;
            if chunk.is_empty() || memchr::memchr(byte, chunk).is_some() {
                return Ok(!chunk.is_empty());
            }
            let used = chunk.len();
            reader.consume(used);
        }
    }

    pub fn digest(&self) -> io::Result<blake3::Hash> {
        let mut hasher = blake3::Hasher::new();
        self.write_to(&mut hasher)?;
        Ok(hasher.finalize())
    }

    pub fn write_to(&self, sink: &mut impl Write) -> io::Result<()> {
        let mut reader = self.reader();
        loop {
            let chunk = reader.fill_buf()?;
            if chunk.is_empty() {
                return Ok(());
            }
            sink.write_all(chunk)?;
            let used = chunk.len();
            reader.consume(used);
        }
    }
}

impl Default for Blob {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Store::Memory(Arc::new(bytes)))
    }
}

impl From<String> for Blob {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}

impl From<&str> for Blob {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Collects a stream into a blob without holding a large one in memory.
#[derive(Debug, Default)]
pub struct BlobWriter {
    pending: Vec<u8>,
    spill: Option<File>,
}

impl BlobWriter {
    pub fn finish(mut self) -> io::Result<Blob> {
        match self.spill.take() {
            None => Ok(self.pending.into()),
            Some(mut file) => {
                file.write_all(&self.pending)?;
                Blob::from_file(file)
            }
        }
    }
}

impl Write for BlobWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() > SPILL_BYTES {
            let file = match &mut self.spill {
                Some(file) => file,
                empty => empty.insert(tempfile::tempfile()?),
            };
            file.write_all(&self.pending)?;
            self.pending.clear();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A file with its name, as it is placed in a sandbox or collected from one.
#[derive(Clone, Debug)]
pub struct NamedBlob {
    /// A relative path, with `/` between its parts.
    pub name: String,
    pub content: Blob,
}

impl NamedBlob {
    pub fn new(name: impl Into<String>, content: impl Into<Blob>) -> Self {
        Self { name: name.into(), content: content.into() }
    }
}

/// Reads a file from `offset` on, without disturbing its other readers.
pub fn read_from(file: &File, offset: u64) -> impl Read + Send {
    FileReader { file, offset }
}

struct FileReader<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for FileReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.offset)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spilled_blob_reads_back_whole() {
        let bytes: Vec<u8> = (0..3 * SPILL_BYTES + 7).map(|index| (index % 251) as u8).collect();
        let blob = Blob::from_reader(bytes.as_slice()).unwrap();
        assert!(matches!(blob.0, Store::File(..)));
        assert_eq!(blob.head(5).unwrap(), bytes[..5]);
        assert_eq!(blob.bytes().unwrap(), bytes);
        assert_eq!(blob.digest().unwrap(), blake3::hash(&bytes));
    }
}
