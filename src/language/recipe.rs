//! How a language's programs are built and run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::suite::Suite;
use super::{Packages, Source};
use crate::blob::NamedBlob;
use crate::sandbox::{ByteSize, Command, Outcome, PROGRAM_DIR};
use crate::source::{SourceTree, file_name, folder, split_extension};
use crate::value::Interface;

pub trait Recipe: Sync {
    /// Finds the real programs behind any shims. It runs on the host, and its result is cached.
    fn detect(&self) -> Result<Toolchain, String>;

    /// Something slow to make that speeds up this build, such as a precompiled header.
    fn preparation(&self, _toolchain: &Toolchain, _request: &Request) -> Option<Preparation> {
        None
    }

    /// How to build and run a source. `prepared` holds what `preparation` made, read-only; it is
    /// None where that could not be made or kept. An error is shown as a compile error.
    fn plan(&self, toolchain: &Toolchain, request: &Request, prepared: Option<&Path>) -> Result<Plan, String>;

    /// The steps and the run, as one would type them in the folder that holds the files. None leaves it to `plan`.
    fn plain(
        &self,
        _toolchain: &Toolchain,
        _request: &Request,
        _plain: &Plain,
        _prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        None
    }

    /// The name that the compiler requires of a file with this text.
    #[cfg(feature = "service")]
    fn required_name(&self, _text: &str) -> Option<String> {
        None
    }

    /// Reads the runtime's error message after a run that failed.
    fn crash(&self, _outcome: &Outcome) -> Crash {
        Crash::Unknown
    }

    /// Whether a run that exited with a status other than 0 was ended by an error that nothing caught.
    /// By default, whether the runtime wrote to `CRASH_FILE_VARIABLE`'s path.
    fn has_crashed(&self, outcome: &Outcome) -> bool {
        !outcome.returned.is_empty()
    }

    /// Changes a plan so that its runs obey `SEED_VARIABLE` and `UNBUFFERED_VARIABLE`, where that takes a change.
    fn add_controls(&self, _toolchain: &Toolchain, _plan: &mut Plan) {}

    /// Takes our wrapper's lines out of a compiler's or a runtime's message.
    fn clean_message(&self, message: &str) -> String {
        message.to_owned()
    }

    /// Changes when the recipe does, for one that is not part of the binary.
    fn revision(&self) -> String {
        String::new()
    }

    /// Whether its files, such as `build.sh`, usually come with work in another language.
    fn is_auxiliary(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Toolchain {
    pub version: String,
    /// Whole paths, by role. When one of these files changes, the toolchain has changed.
    pub programs: BTreeMap<String, String>,
    /// All that the sandbox must see outside `/usr/bin`, `/usr/lib*` and `/usr/include`.
    pub trees: Vec<PathBuf>,
    /// Whatever else `detect` learnt.
    pub notes: BTreeMap<String, String>,
}

impl Toolchain {
    /// An entry of `notes` that holds flags, with spaces between them.
    pub(super) fn flags(&self, name: &str) -> Vec<String> {
        self.notes.get(name).into_iter().flat_map(|flags| flags.split_whitespace()).map(String::from).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub source: &'a Source,
    /// Set where the source holds functions or a class to call. The wrapper reads `call::encode_steps`
    /// on standard input, and writes to `RETURN_PATH` for `call::decode_replies`.
    pub function: Option<&'a Interface>,
    /// Set where the source is built with unit tests. Their framework then makes the plan.
    pub suite: Option<&'a Suite>,
    pub packages: &'a Packages,
    pub flavor: Flavor,
    /// The problem's limit, without the allowance.
    pub memory: ByteSize,
}

impl Request<'_> {
    /// The stack of a runtime that watches its own. It leaves room for the rest of the program, so
    /// that endless recursion is reported as what it is.
    pub(super) fn stack(&self) -> ByteSize {
        ByteSize(self.memory.0 / 2).max(ByteSize::kib(512))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flavor {
    #[default]
    Graded,
    /// Built to tell where it goes wrong, as with sanitizers. It never decides a verdict.
    Diagnostic,
}

/// A build with none of the grader's own flags and wrappers, for another grader's clients.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plain {
    pub compile_flags: Vec<String>,
    pub link_flags: Vec<String>,
    pub interpreter_flags: Vec<String>,
    /// Whether Python's syntax is checked before the run.
    pub checks_syntax: bool,
    /// In place of the Java class that has `main`.
    pub main_class: Option<String>,
    /// Shell commands in place of the language's own: any steps, and then the run.
    pub shell: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Preparation {
    /// Shown while it is made, and part of its key in the cache with the toolchain and the steps.
    pub name: String,
    /// Installed in `PROGRAM_DIR`.
    pub files: Vec<NamedBlob>,
    /// Run as a plan's steps are. The files that they make are the prepared directory.
    pub steps: Vec<Command>,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Installed in `PROGRAM_DIR` first: the source, its companions and any wrapper.
    pub files: Vec<NamedBlob>,
    /// The source's name among `files`. Messages show the learner's own name for it instead.
    pub source_name: String,
    /// Each starts in an empty work directory, and the files that it leaves there are added to
    /// `PROGRAM_DIR`. One that fails is a compile error.
    pub steps: Vec<Command>,
    /// Why the program cannot run even if it compiles. The compiler's own errors come first.
    pub error_after_build: Option<String>,
    pub run: Command,
    /// Whether the commands name files without `PROGRAM_DIR`. Each step then starts among copies of
    /// all files so far, and an argument of `run` that names one of them means that file. A `run`
    /// that names none starts among copies too.
    pub has_relative_paths: bool,
    /// A fork server for `steps` and `run`; see `docs/sandbox.md`.
    pub fork_server: Option<Command>,
    /// A runtime that does what `run` does, for many inputs; see `grade/warm.rs`.
    pub warm: Option<Command>,
    /// Links in `PROGRAM_DIR`, each with the path on the host that it leads to.
    pub links: Vec<(String, PathBuf)>,
    /// Placed in the work directory of each run.
    pub work_files: Vec<NamedBlob>,
}

impl Plan {
    /// Starts with a source's companions, and `text` under `name`.
    pub fn with_source(source: &Source, name: &str, text: &str) -> Self {
        let mut files: Vec<_> = source.tree.files.iter().filter(|file| file.name != name).cloned().collect();
        files.push(NamedBlob::new(name, text));
        Self { files, source_name: name.to_owned(), ..Self::default() }
    }
}

/// What to install a source as: `solution.EXTENSION`, unless another of its files has that name.
/// Among other files, which may import it, it keeps a name that every tool takes.
pub(super) fn installed_name(source: &Source, extension: &str) -> String {
    let SourceTree { entry, files, written } = &source.tree;
    let name = crate::notebook::script_name(&entry.name);
    let (stem, own_extension) = split_extension(file_name(&name));
    let is_plain = stem.starts_with(|first: char| first.is_ascii_alphabetic())
        && stem.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-'));
    if !written.is_empty() && is_plain && own_extension == extension {
        return name;
    }
    let folder = if written.is_empty() { "" } else { folder(&entry.name) };
    let usual = format!("{folder}solution.{extension}");
    let is_taken = !Path::new(&entry.name).ends_with(&usual) && files.iter().any(|file| file.name == usual);
    if is_taken { format!("{folder}main_solution.{extension}") } else { usual }
}

/// The macro, property or variable by which contest templates tell a judge from their writer's machine.
pub(super) const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// Holds a test's `seed`.
pub const SEED_VARIABLE: &str = "GRADER_SEED";
/// Set where prompts are part of the output, for a runtime that prints them only on a terminal.
pub const PROMPTS_VARIABLE: &str = "GRADER_PROMPTS";
/// Set where the files that a run writes are read, so that its runtime must flush those left open.
pub const WRITES_VARIABLE: &str = "GRADER_WRITES";
/// Set where a reference's prompts must appear before it reads.
pub const UNBUFFERED_VARIABLE: &str = "GRADER_UNBUFFERED";
/// Names a file to which our part of a runtime writes when an exception is not caught.
pub const CRASH_FILE_VARIABLE: &str = "GRADER_CRASH_FILE";

/// The path of an installed file, for a command.
pub(super) fn program_file(name: &str) -> String {
    format!("{PROGRAM_DIR}/{name}")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// The runtime ran out of memory.
    OutOfMemory,
    /// A standard exception or panic. The name is from our own list, so a hidden test may show it.
    Named(&'static str),
    /// It asked for something that the sandbox refuses, named by the library that provides it.
    NotAllowed(&'static str),
    /// The runtime could not load the test's input, such as the script that fills a database.
    BadInput,
    Unknown,
}

impl Crash {
    /// Named after the first of `names` that occurs in a runtime's message.
    pub(super) fn first_in(words: &str, names: &[&'static str]) -> Self {
        names.iter().find(|name| words.contains(**name)).map_or(Self::Unknown, |name| Self::Named(name))
    }
}
