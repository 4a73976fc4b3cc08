//! One test as the engine runs it: what the program is given, and what it should produce.

use std::io;

use crate::blob::{Blob, NamedBlob};
use crate::cache::Key;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub input: Input,
    pub expected: Expected,
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    /// For a function, the JSON array of its arguments.
    pub stdin: Blob,
    pub argv: Vec<String>,
    /// Placed in the work directory, after the problem's own.
    pub files: Vec<NamedBlob>,
}

#[derive(Clone, Debug, Default)]
pub struct Expected {
    /// For a function, its result as JSON. Empty where the test has no answer and the problem no reference.
    pub stdout: Blob,
}

// Each pattern below names every field, so that a new one cannot be left out of the caches' keys.

impl Case {
    pub fn new(input: impl Into<Input>, stdout: Blob) -> Self {
        Self { input: input.into(), expected: Expected { stdout } }
    }

    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        let Self { input, expected: Expected { stdout } } = self;
        input.add_to(key)?.with_blob(stdout)
    }
}

impl Input {
    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        let Self { stdin, argv, files } = self;
        key.with_blob(stdin)?.with_value(argv).with_files(files)
    }
}

impl<T: Into<Blob>> From<T> for Input {
    fn from(stdin: T) -> Self {
        Self { stdin: stdin.into(), ..Self::default() }
    }
}
