//! What a test states besides its input and its answer: `argv`, `files`, `seed`, `writes`, `exit` and `stderr`.

use std::io;

use super::folder::{self, Folder};
use super::spec::{FileContent, TestSpec};
use super::yaml::{At, Document, Either, Entries, Lazy, Node, Place, ScalarKind, YamlError};
use super::{CheckerSpec, Data, Exit, Input, Problem, Prompts, TestInput, shorten};
use crate::blob::{Blob, NamedBlob};
use crate::checkers::Comparer;
use crate::sandbox::ByteSize;

pub const MAX_ARGUMENTS: usize = 256;
pub const MAX_ARGUMENT_BYTES: ByteSize = ByteSize::kib(16);
/// Of a test's `files`, and again of its `writes`.
pub const MAX_FILES: usize = 100;
const MAX_FILES_SIZE: ByteSize = ByteSize::mib(64);
const MAX_PATH_BYTES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub argv: Option<Vec<String>>,
    /// A name that ends in `/` is an empty folder.
    pub files: Vec<(String, Data)>,
    pub seed: Option<u32>,
    /// A file with no content gets the reference's.
    pub writes: Option<Vec<(String, Option<Data>)>>,
    pub exit: Option<Exit>,
    pub stderr: Option<String>,
    /// Set for a `dialogue`.
    pub prompts: Option<Prompts>,
}

/// Which keys any of a problem's tests use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uses {
    pub argv: bool,
    /// `files` or `writes`.
    pub files: bool,
    pub seed: bool,
    pub exit: bool,
    pub dialogue: bool,
}

impl Setup {
    pub fn input(&self, stdin: Blob) -> io::Result<Input> {
        let files = self.files.iter().map(|(name, data)| Ok(NamedBlob::new(name, data.load()?)));
        let files = files.collect::<io::Result<_>>()?;
        Ok(Input { stdin, argv: self.argv.clone().unwrap_or_default(), files, seed: self.seed })
    }

    /// Whether the program gets anything besides its standard input.
    pub fn gives_more(&self) -> bool {
        self.argv.as_ref().is_some_and(|argv| !argv.is_empty()) || !self.files.is_empty() || self.seed.is_some()
    }

    pub fn expects_failure(&self) -> bool {
        self.exit.is_some_and(|exit| exit != Exit::SUCCESS)
    }
}

impl Uses {
    /// Whether a reference's exit status and the files that it writes are part of its answer.
    pub fn has_effects(self) -> bool {
        self.argv || self.files || self.exit
    }
}

impl Problem {
    pub fn uses(&self) -> Uses {
        self.groups.iter().flat_map(|group| &group.tests).fold(Uses::default(), |uses, test| Uses {
            argv: uses.argv || test.setup.argv.is_some(),
            files: uses.files || !test.setup.files.is_empty() || test.setup.writes.is_some(),
            seed: uses.seed || test.setup.seed.is_some(),
            exit: uses.exit || test.setup.exit.is_some(),
            dialogue: uses.dialogue || test.setup.prompts.is_some(),
        })
    }

    /// False where the tests give a program arguments or files in place of any standard input.
    pub fn has_stdin(&self) -> bool {
        let is_empty = |input: &TestInput| matches!(input, TestInput::Given(Data::Inline(stdin)) if stdin.is_empty());
        let uses = self.uses();
        !(uses.argv || uses.files)
            || self.groups.iter().flat_map(|group| &group.tests).any(|test| !is_empty(&test.input))
    }

    /// Not where the tests ask only for a part or a form of the output, since the reference's whole output is stricter.
    pub fn can_compare_new_inputs(&self) -> bool {
        let is_search = matches!(&self.checker, CheckerSpec::Standard(Comparer::Contains | Comparer::Pattern));
        !is_search || self.groups.iter().flat_map(|group| &group.tests).all(|test| test.answer.is_none())
    }

    /// The arguments, files and seed that go with a newly generated input: those of a test that has such an input.
    /// None where only hidden tests tell what a program needs.
    pub fn setup_for_new_inputs(&self) -> Option<&Setup> {
        static PLAIN: Setup =
            Setup { argv: None, files: Vec::new(), seed: None, writes: None, exit: None, stderr: None, prompts: None };
        let tests = || self.groups.iter().flat_map(|group| group.tests.iter().map(|test| (group.visible, test)));
        if tests().all(|(_, test)| !test.setup.gives_more() && test.setup.writes.is_none()) {
            return Some(&PLAIN);
        }
        let fitness = |input: &TestInput| match input {
            TestInput::Generated { .. } | TestInput::Given(Data::Generated { .. }) => 2,
            TestInput::Given(Data::Inline(stdin)) if stdin.is_empty() => 0,
            TestInput::Given(_) => 1,
        };
        let usable = tests().filter(|(visible, test)| {
            (*visible || !test.setup.gives_more()) && !test.setup.expects_failure() && fitness(&test.input) > 0
        });
        usable.min_by_key(|(_, test)| -fitness(&test.input)).map(|(_, test)| &*test.setup)
    }
}

/// Why a program cannot be started with these arguments, if it cannot.
pub fn refuse_arguments(argv: &[String]) -> Option<String> {
    if argv.len() > MAX_ARGUMENTS || argv.iter().map(String::len).sum::<usize>() as u64 > MAX_ARGUMENT_BYTES.0 {
        return Some(format!("a program takes at most {MAX_ARGUMENTS} arguments, of {MAX_ARGUMENT_BYTES} together"));
    }
    argv.iter().any(|argument| argument.contains('\0')).then(|| "an argument cannot hold a NUL character".to_owned())
}

/// The path with `/` between its parts, if it names something inside the work directory.
pub fn work_path(path: &str) -> Option<String> {
    let parts = folder::parts(path).ok()?;
    let is_usable = !parts.is_empty() && path.len() <= MAX_PATH_BYTES && !path.contains(char::is_control);
    is_usable.then(|| parts.join("/"))
}

pub(super) struct SetupReader<'a> {
    pub folder: &'a Folder,
    pub document: &'a Document,
    pub problem: &'a Problem,
}

impl SetupReader<'_> {
    pub fn read(&self, spec: &At<TestSpec>) -> Result<Setup, YamlError> {
        Ok(Setup {
            argv: spec.argv.as_ref().map(|argv| self.argv(argv.place)).transpose()?,
            files: spec.files.as_ref().map(|files| self.given(files.place)).transpose()?.unwrap_or_default(),
            seed: spec.seed,
            writes: spec.writes.as_ref().map(|writes| self.written(writes.place)).transpose()?,
            exit: spec.exit.as_ref().map(|exit| self.exit(exit.place)).transpose()?,
            stderr: spec.stderr.as_ref().map(|text| text.0.clone()),
            prompts: None,
        })
    }

    fn argv(&self, place: Place) -> Result<Vec<String>, YamlError> {
        if let Node::Scalar { kind: ScalarKind::Plain | ScalarKind::Text, text } = self.document.node(place) {
            let words = shorten(text).split_whitespace().collect::<Vec<_>>().join(", ");
            return Err(self.document.mismatch(place, "a list").help(format_args!("write `argv: [{words}]`")));
        }
        let argv: Vec<String> = self.document.read(place)?;
        refuse_arguments(&argv).map_or(Ok(argv), |why| Err(place.error(why)))
    }

    fn exit(&self, place: Place) -> Result<Exit, YamlError> {
        let mismatch = || self.document.mismatch(place, "an exit status from 0 to 255, `nonzero` or `crash`");
        match self.document.read::<String>(place).map_err(|_| mismatch())?.to_lowercase().as_str() {
            "nonzero" | "non-zero" => Ok(Exit::Nonzero),
            "crash" => Ok(Exit::Crash),
            status => status.parse().map(Exit::Status).map_err(|_| mismatch()),
        }
    }

    fn given(&self, place: Place) -> Result<Vec<(String, Data)>, YamlError> {
        if !matches!(self.document.node(place), Node::Map(_) | Node::Scalar { text: "", .. }) {
            let help = "write `files: {in.txt: \"its text\"}`, or `files: {in.txt: {file: data/in.txt}}`";
            return Err(self.document.mismatch(place, "a map from each file's name to its content").help(help));
        }
        let files = self.files(place, true)?;
        let own = || self.problem.files.iter().map(|file| file.name.as_str());
        if let Some((name, _)) = files.iter().find(|(name, _)| own().any(|own| is_nested(name, own))) {
            return Err(place.error(format_args!("`{name}` clashes with a file or folder of `files` in problem.yaml")));
        }
        Ok(files.into_iter().map(|(name, data)| (name, data.unwrap_or(Data::Inline(Blob::default())))).collect())
    }

    fn written(&self, place: Place) -> Result<Vec<(String, Option<Data>)>, YamlError> {
        let files = match self.document.node(place) {
            Node::Map(_) => self.files(place, false)?,
            Node::List(_) => {
                let names = self.names(place, &self.document.read::<Vec<At<String>>>(place)?, false)?;
                names.into_iter().map(|name| (name, None)).collect()
            }
            Node::Scalar { .. } => {
                let error = self.document.mismatch(place, "a map from each file's name to its content");
                return Err(error.help("write `writes: {out.txt: \"its text\"}`"));
            }
        };
        match files.iter().find(|(_, data)| data.is_none() && self.problem.reference.is_none()) {
            Some((name, _)) => Err(place
                .error(format_args!("`{name}` has no content to compare with"))
                .help(format_args!("write `writes: {{{name}: \"its text\"}}`, or name a `reference` in problem.yaml"))),
            None => Ok(files),
        }
    }

    fn files(&self, place: Place, takes_folders: bool) -> Result<Vec<(String, Option<Data>)>, YamlError> {
        let entries: Entries<Lazy<FileContent>> = self.document.read(place)?;
        let (names, contents): (Vec<_>, Vec<_>) = entries.0.into_iter().unzip();
        let names = self.names(place, &names, takes_folders)?;
        let contents = contents.iter().map(|content| self.content(content.place)).collect::<Result<Vec<_>, _>>()?;
        if contents.iter().flatten().map(size).sum::<u64>() > MAX_FILES_SIZE.0 {
            return Err(place.error(format_args!("these files are larger than {MAX_FILES_SIZE} together")));
        }
        Ok(names.into_iter().zip(contents).collect())
    }

    fn names(&self, place: Place, written: &[At<String>], takes_folders: bool) -> Result<Vec<String>, YamlError> {
        if written.len() > MAX_FILES {
            return Err(place.error(format_args!("there are more than {MAX_FILES} files")));
        }
        let mut names: Vec<String> = Vec::new();
        for path in written {
            let is_folder = path.ends_with(['/', '\\']);
            let Some(name) = work_path(path).filter(|_| takes_folders || !is_folder) else {
                let error =
                    path.place.error(format_args!("`{}` is not a file inside the work directory", shorten(path)));
                return Err(error.help(format_args!(
                    "write a relative path of at most {MAX_PATH_BYTES} bytes, such as `data/in.txt`"
                )));
            };
            let name = if is_folder { name + "/" } else { name };
            if let Some(other) = names.iter().find(|other| **other == name || is_nested(other, &name)) {
                return Err(path.place.error(format_args!("`{name}` clashes with `{other}`")));
            }
            names.push(name);
        }
        Ok(names)
    }

    fn content(&self, place: Place) -> Result<Option<Data>, YamlError> {
        match self.document.node(place) {
            Node::Scalar { kind: ScalarKind::Null, text: "" } => return Ok(None),
            Node::List(_) => return Err(self.document.mismatch(place, "the file's text, or `{file: PATH}`")),
            _ => {}
        }
        Ok(Some(match self.document.read::<FileContent>(place)? {
            Either::Short(text) => Data::Inline(text.0.into()),
            Either::Long(stored) => {
                let path = &stored.file;
                match self.folder.data(path).map_err(|error| path.place.blame(error))? {
                    data if folder::is_named_as_text(path) => data,
                    Data::Embedded(bytes) => Data::Inline(bytes.to_vec().into()),
                    data => data.into_raw(),
                }
            }
        }))
    }
}

/// Whether one path needs as a folder what the other names as a file.
pub fn is_nested(one: &str, other: &str) -> bool {
    let is_inside = |inner: &str, outer: &str| inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'));
    is_inside(one, other) || is_inside(other, one)
}

fn size(data: &Data) -> u64 {
    match data {
        Data::Inline(blob) => blob.len(),
        Data::File(path) | Data::Raw(path) => path.metadata().map_or(0, |metadata| metadata.len()),
        Data::Embedded(bytes) => bytes.len() as u64,
        Data::Generated { .. } => 0,
    }
}
