//! One test as the engine runs it: what the program is given, and what it should produce.

use std::ops::Range;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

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
    /// For the language's default random generator.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Expected {
    /// For a function, its result as JSON. Empty where the test has no answer and the problem no reference.
    pub stdout: Blob,
    pub comparison: Comparison,
    pub exit: Exit,
    /// What standard error must contain.
    pub stderr: Option<String>,
    /// What the work directory should hold afterwards. Other files are not looked at.
    pub files: Vec<ExpectedFile>,
    /// Set where the test is shown as a terminal session.
    pub prompts: Option<Prompts>,
}

#[derive(Clone, Debug)]
pub struct ExpectedFile {
    pub name: String,
    pub content: Blob,
    pub comparison: Comparison,
}

/// How an output or a file is compared with the expected one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comparison {
    #[default]
    Checker,
    /// In place of `checker: pattern`, for what a reference wrote, which is no regular expression.
    Lines,
    Bytes,
    Unchecked,
}

/// How a program should end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(u8),
    Nonzero,
    /// With any status that it chooses.
    Any,
    /// With an exception that nothing catches, a panic or a signal.
    Crash,
}

/// Where the author's prompts stand in the expected output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompts {
    /// In bytes and in order, one for each time that the program asks. The next line of the input is typed at its end.
    pub spans: Vec<Range<usize>>,
    /// Whether an author wrote the session, so that it also tells where and how often a program must ask.
    pub is_written: bool,
}

// Each pattern below names every field, so that a new one cannot be left out of the caches' keys.

impl Case {
    pub fn new(input: impl Into<Input>, stdout: Blob) -> Self {
        Self { input: input.into(), expected: stdout.into() }
    }

    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        let Self { input, expected: Expected { stdout, comparison, exit, stderr, files, prompts } } = self;
        let key = input.add_to(key)?.with_blob(stdout)?.with_value(&(comparison, exit, stderr, prompts));
        files.iter().try_fold(key, |key, ExpectedFile { name, content, comparison }| {
            key.with_value(&(name, comparison)).with_blob(content)
        })
    }
}

impl Input {
    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        let Self { stdin, argv, files, seed } = self;
        key.with_blob(stdin)?.with_value(&(argv, seed)).with_files(files)
    }
}

impl<T: Into<Blob>> From<T> for Input {
    fn from(stdin: T) -> Self {
        Self { stdin: stdin.into(), ..Self::default() }
    }
}

impl From<Blob> for Expected {
    fn from(stdout: Blob) -> Self {
        Self { stdout, ..Self::default() }
    }
}

impl ExpectedFile {
    /// Text is compared in the given way, and anything else by its bytes.
    pub fn new(name: &str, content: Blob, of_text: Comparison) -> io::Result<Self> {
        let comparison = if crate::text::is_plain(&content.bytes()?) { of_text } else { Comparison::Bytes };
        Ok(Self { name: name.to_owned(), content, comparison })
    }
}

impl Exit {
    pub const SUCCESS: Self = Self::Status(0);

    pub fn allows(self, status: i32) -> bool {
        match self {
            Self::Status(expected) => status == i32::from(expected),
            Self::Nonzero => status != 0,
            Self::Any => true,
            Self::Crash => false,
        }
    }
}

impl Default for Exit {
    fn default() -> Self {
        Self::SUCCESS
    }
}

/// As in `tests.yaml`.
impl fmt::Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(out, "{status}"),
            Self::Nonzero => out.write_str("nonzero"),
            Self::Crash => out.write_str("crash"),
            Self::Any => out.write_str("any"),
        }
    }
}
