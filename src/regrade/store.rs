//! Results by content hash, in an append-only file. Memory holds only their offsets.
//!
//! A record is a line: `KEY SUM JSON`. A truncated or corrupt record is treated as missing,
//! so its test runs again.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::{Mutex, RwLock};

use blake3::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::problem::{Problem, Reference};
use crate::spool::{Span, Spool};

/// The number is the format's version, so that no release reads another's records.
const FILE_NAME: &str = "results-1.log";
const KEY_DIGITS: usize = 32;
const SUM_DIGITS: usize = 8;
const READ_BUFFER_BYTES: usize = 1 << 18;

#[derive(Debug)]
pub struct Store {
    log: Spool,
    index: RwLock<HashMap<u128, Span>>,
    failure: Mutex<Option<io::Error>>,
}

impl Store {
    /// The caller holds the folder's lock.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let path = folder.join(FILE_NAME);
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, &file);
        let (mut index, mut offset, mut line) = (HashMap::new(), 0, Vec::new());
        while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            let key = line.get(..KEY_DIGITS).and_then(|key| u128::from_str_radix(str::from_utf8(key).ok()?, 16).ok());
            index.extend(key.map(|key| (key, Span { offset, len: line.len() })));
            offset += line.len() as u64;
            line.clear();
        }
        if !line.is_empty() {
            File::options().write(true).open(&path)?.set_len(offset)?;
        }
        Ok(Self { log: Spool::over(file)?, index: RwLock::new(index), failure: Mutex::default() })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &Hash) -> Option<T> {
        let key = short_key(key);
        let span = *self.index.read().unwrap().get(&key)?;
        let line = self.log.read(span).ok()?;
        let (head, json) = line.split_at_checked(KEY_DIGITS + SUM_DIGITS + 2)?;
        (head == record_prefix(key, json).as_bytes()).then(|| serde_json::from_slice(json).ok())?
    }

    /// A failure to write shows in the next `take_error`.
    pub fn put(&self, key: &Hash, value: &impl Serialize) {
        let key = short_key(key);
        let written = serde_json::to_string(value).map_err(io::Error::from).and_then(|json| {
            let json = json + "\n";
            self.log.push((record_prefix(key, json.as_bytes()) + &json).as_bytes())
        });
        match written {
            Ok(span) => drop(self.index.write().unwrap().insert(key, span)),
            Err(error) => *self.failure.lock().unwrap() = Some(error),
        }
    }

    pub fn take_error(&self) -> io::Result<()> {
        self.failure.lock().unwrap().take().map_or(Ok(()), Err)
    }
}

fn short_key(key: &Hash) -> u128 {
    u128::from_be_bytes(*key.as_bytes().first_chunk().expect("a hash has 32 bytes"))
}

fn record_prefix(key: u128, json: &[u8]) -> String {
    let sum = blake3::Hasher::new().update(&key.to_be_bytes()).update(json).finalize();
    format!("{key:032x} {} ", &sum.to_hex()[..SUM_DIGITS])
}

pub fn hash_all(parts: impl IntoIterator<Item = String>) -> Hash {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(&(part.len() as u64).to_le_bytes()).update(part.as_bytes());
    }
    hasher.finalize()
}

/// What identifies the reference in a key of the store.
pub fn reference_text(problem: &Problem) -> String {
    match &problem.reference {
        Some(Reference::Program(source)) => {
            let files =
                source.tree.texts().chain(problem.main.get(&source.language).into_iter().flat_map(|it| it.texts()));
            Vec::from_iter(files.map(|file| file.text)).join("\0")
        }
        Some(Reference::Builtin(builtin)) => builtin.name.to_owned(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u8) -> Hash {
        blake3::hash(&[number])
    }

    fn two_records(folder: &Path) -> Vec<u8> {
        let store = Store::open(folder).unwrap();
        store.put(&key(1), &"one\n");
        store.put(&key(2), &"two");
        std::fs::read(folder.join(FILE_NAME)).unwrap()
    }

    #[test]
    fn a_record_torn_at_any_byte_is_dropped_and_the_log_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let whole = two_records(folder.path());
        let second = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
        for cut in second..whole.len() {
            std::fs::write(folder.path().join(FILE_NAME), &whole[..cut]).unwrap();
            Store::open(folder.path()).unwrap().put(&key(3), &"three");
            let store = Store::open(folder.path()).unwrap();
            let found = [1, 2, 3].map(|number| store.get::<String>(&key(number)));
            assert_eq!(found, [Some("one\n".into()), None, Some("three".into())]);
        }
    }

    #[test]
    fn a_corrupt_byte_never_gives_a_wrong_value() {
        let folder = tempfile::tempdir().unwrap();
        let whole = two_records(folder.path());
        for place in 0..whole.iter().position(|&byte| byte == b'\n').unwrap() {
            let mut corrupt = whole.clone();
            corrupt[place] ^= 1;
            std::fs::write(folder.path().join(FILE_NAME), corrupt).unwrap();
            let store = Store::open(folder.path()).unwrap();
            assert_eq!([1, 2].map(|number| store.get::<String>(&key(number))), [None, Some("two".into())]);
        }
    }
}
