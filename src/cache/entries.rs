//! Small results kept by content: builds, toolchains, and what authors' programs printed.
//!
//! An entry is one file, renamed into place and ending in a checksum, so a reader finds all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use blake3::{Hash, OUT_LEN};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::blob::NamedBlob;

/// There are 16 shards, each trimmed by itself, so that no write has to list the whole cache.
const SHARD_BYTES: u64 = 32 << 20;
const SHARD_ENTRIES: usize = 512;
const MAX_ENTRY_BYTES: u64 = 16 << 20;
/// Only one in eight of the writes smaller than this trims its shard.
const SMALL_ENTRY_BYTES: u64 = 64 << 10;

fn shard(key: &Hash) -> PathBuf {
    super::root().join("entries").join(&key.to_hex()[..1])
}

pub fn get(key: &Hash) -> Option<Vec<NamedBlob>> {
    let mut file = File::open(shard(key).join(key.to_hex().as_str())).ok()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok()?;
    let files = unpack(&bytes)?;
    file.set_modified(SystemTime::now()).ok();
    Some(files)
}

pub fn put(key: &Hash, files: &[NamedBlob]) {
    let size: u64 = files.iter().map(|file| file.content.len()).sum();
    let shard = shard(key);
    let write = || -> io::Result<()> {
        super::make_private(&shard)?;
        let mut temporary = tempfile::NamedTempFile::new_in(&shard)?;
        temporary.write_all(&pack(files)?)?;
        temporary.persist(shard.join(key.to_hex().as_str()))?;
        if size > SMALL_ENTRY_BYTES || key.as_bytes()[1].is_multiple_of(8) {
            trim(&shard, SHARD_BYTES, SHARD_ENTRIES)?;
        }
        Ok(())
    };
    if size <= MAX_ENTRY_BYTES {
        write().ok();
    }
}

pub fn get_json<T: DeserializeOwned>(key: &Hash) -> Option<T> {
    serde_json::from_slice(&get(key)?.first()?.content.bytes().ok()?).ok()
}

pub fn put_json(key: &Hash, value: &impl Serialize) {
    if let Ok(json) = serde_json::to_vec(value) {
        put(key, &[NamedBlob::new("json", json)]);
    }
}

fn pack(files: &[NamedBlob]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for file in files {
        for part in [file.name.as_bytes(), &file.content.bytes()?] {
            bytes.extend((part.len() as u64).to_le_bytes());
            bytes.extend_from_slice(part);
        }
    }
    let checksum = blake3::hash(&bytes);
    bytes.extend(checksum.as_bytes());
    Ok(bytes)
}

fn unpack(bytes: &[u8]) -> Option<Vec<NamedBlob>> {
    fn part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
        let length = u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?);
        rest.split_off(..usize::try_from(length).ok()?)
    }
    let (mut rest, checksum) = bytes.split_last_chunk::<OUT_LEN>()?;
    if blake3::hash(rest) != *checksum {
        return None;
    }
    let mut files = Vec::new();
    while !rest.is_empty() {
        let name = str::from_utf8(part(&mut rest)?).ok()?;
        files.push(NamedBlob::new(name, part(&mut rest)?.to_vec()));
    }
    Some(files)
}

/// Keeps the most recently used files. Temporary files that a kill left behind age out like the rest.
fn trim(shard: &Path, max_bytes: u64, max_entries: usize) -> io::Result<()> {
    let describe = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), entry.path()))
    };
    let mut entries: Vec<_> = fs::read_dir(shard)?.flatten().filter_map(describe).collect();
    entries.sort();
    let mut bytes = 0;
    for (newer, (_, size, path)) in entries.into_iter().rev().enumerate() {
        bytes += size;
        if bytes > max_bytes || newer >= max_entries {
            fs::remove_file(path).ok();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_torn_or_damaged_entry_is_a_miss() {
        let bytes = pack(&[NamedBlob::new("a/b", "text"), NamedBlob::new("empty", "")]).unwrap();
        let files = unpack(&bytes).unwrap();
        assert_eq!((files[0].name.as_str(), files[0].content.text().unwrap().as_str()), ("a/b", "text"));
        assert!(files[1].content.is_empty());
        for index in 0..bytes.len() {
            assert!(unpack(&bytes[..index]).is_none());
            let mut damaged = bytes.clone();
            damaged[index] ^= 1;
            assert!(unpack(&damaged).is_none());
        }
    }

    #[test]
    fn trimming_drops_the_least_recently_used() {
        let shard = tempfile::tempdir().unwrap();
        for age in 0..5 {
            let mut file = File::create(shard.path().join(age.to_string())).unwrap();
            file.write_all(&[0; 10]).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age * 60)).unwrap();
        }
        let left = || (0..5).filter(|age| shard.path().join(age.to_string()).exists()).collect::<Vec<_>>();
        trim(shard.path(), 1000, 4).unwrap();
        assert_eq!(left(), [0, 1, 2, 3]);
        trim(shard.path(), 25, 4).unwrap();
        assert_eq!(left(), [0, 1]);
    }
}
