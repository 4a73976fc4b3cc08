//! A folder on disk or in the binary, whose paths and links may not leave it.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};

use super::localized::is_locale_tag;
use super::yaml::{self, Document, Place};
use super::{Data, FORMAT, LoadError, Localized, shorten};
use crate::blob::NamedBlob;
use crate::language::{HEADER_EXTENSIONS, Language};
use crate::sandbox::ByteSize;
use crate::{notebook, text};

pub const MAX_TEXT_SIZE: ByteSize = ByteSize::mib(4);
const MAX_DATA_SIZE: ByteSize = ByteSize::mib(2048);
const MAX_TREE_SIZE: ByteSize = ByteSize::mib(64);
const MAX_TREE_FILES: usize = 1000;
const MAX_TREE_DEPTH: usize = 16;
/// Besides sources, these are decoded when they are placed beside a program. Other files keep their bytes.
const TEXT_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "md", "json", "yaml", "yml", "ini", "log", "in", "out", "ans"];

/// Paths in it have `/` or `\` between their parts. As on Windows and macOS, letter case need not match.
#[derive(Clone, Debug)]
pub enum Folder {
    Disk { shown: PathBuf, real: PathBuf },
    Embedded(&'static Dir<'static>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

enum Found {
    Disk(PathBuf),
    File(&'static [u8]),
    Folder(&'static Dir<'static>),
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, LoadError> {
        let real = fs::read_dir(path).and_then(|_| path.canonicalize());
        let real =
            real.map_err(|error| LoadError::new(format_args!("cannot read the folder {}: {error}", path.display())))?;
        Ok(Self::Disk { shown: path.to_owned(), real })
    }

    /// A folder in this one, as a root of its own. It may be a link to anywhere.
    pub fn child(&self, name: &str) -> Result<Self, LoadError> {
        match (self, self.find(name)) {
            (Self::Disk { shown, .. }, _) => Self::open(&shown.join(name)),
            (_, Ok(Found::Folder(folder))) => Ok(Self::Embedded(folder)),
            _ => Err(LoadError::new(format_args!("there is no folder {}", self.show(name)))),
        }
    }

    pub fn name(&self) -> String {
        let name = match self {
            Self::Disk { shown, real } => shown.file_name().or(real.file_name()),
            Self::Embedded(folder) => folder.path().file_name(),
        };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::Disk { real, .. } => Some(real),
            Self::Embedded(_) => None,
        }
    }

    /// Where a path leads on disk, with links followed.
    pub fn real_path(&self, path: &str) -> Option<PathBuf> {
        if let Ok(Found::Disk(real)) = self.find(path) { Some(real) } else { None }
    }

    /// A path in it, as messages name it.
    pub fn show(&self, path: &str) -> String {
        match self {
            Self::Disk { shown, .. } => shown.join(path).display().to_string(),
            Self::Embedded(folder) => Path::new("problems").join(folder.path()).join(path).display().to_string(),
        }
    }

    /// What a folder holds, sorted, without what editors and systems leave behind. A missing one is empty.
    pub fn entries(&self, path: &str) -> Vec<Entry> {
        let mut entries = self.find(path).map(|found| found.entries()).unwrap_or_default();
        entries.retain(|Entry { name, .. }| {
            let junk = ["__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];
            !name.starts_with('.') && !name.ends_with('~') && !junk.contains(&name.as_str())
        });
        entries.sort();
        entries
    }

    pub fn bytes(&self, path: &str, limit: ByteSize) -> Result<Vec<u8>, LoadError> {
        match self.file(path, limit)? {
            Data::Embedded(bytes) => Ok(bytes.to_vec()),
            Data::File(real) => {
                let mut bytes = Vec::new();
                let read = fs::File::open(real).and_then(|file| file.take(limit.0).read_to_end(&mut bytes));
                read.map(|_| bytes).map_err(|error| self.unreadable(path, &error))
            }
            _ => unreachable!("a folder holds only files"),
        }
    }

    pub fn text(&self, path: &str) -> Result<String, LoadError> {
        self.text_within(path, if notebook::is_named(path) { notebook::MAX_SIZE } else { MAX_TEXT_SIZE })
    }

    /// A test's file, which is read later.
    pub fn data(&self, path: &str) -> Result<Data, LoadError> {
        let data = self.file(path, MAX_DATA_SIZE)?;
        if let Data::File(real) = &data {
            fs::File::open(real).map_err(|error| self.unreadable(path, &error))?;
        }
        Ok(data)
    }

    /// A file, or all the files of a folder, named from the path's last part on.
    pub fn tree(&self, path: &str, files: &mut Vec<NamedBlob>) -> Result<(), LoadError> {
        let parts = parts(path)?;
        let name = parts.last().ok_or_else(|| LoadError::new("name a file or a folder inside the problem's folder"))?;
        self.collect_files(path, name, files)
    }

    /// As `tree`, with the files named by their whole paths.
    pub fn tree_with_paths(&self, path: &str, files: &mut Vec<NamedBlob>) -> Result<(), LoadError> {
        match parts(path)?.join("/") {
            whole if whole.is_empty() => self.tree(path, files),
            whole => self.collect_files(path, &whole, files),
        }
    }

    /// The name under which `STEM.yaml` was saved here, if it was.
    pub fn yaml_name(&self, stem: &str) -> Option<String> {
        ["yaml", "yml"].map(|extension| format!("{stem}.{extension}")).into_iter().find(|name| self.exists(name))
    }

    /// Reads `STEM.yaml`, and refuses one in a newer format before its new keys cause other errors.
    pub fn document(&self, stem: &str) -> Result<Document, LoadError> {
        let name = self.yaml_name(stem).unwrap_or_else(|| format!("{stem}.yaml"));
        let text =
            self.text_within(&name, ByteSize(yaml::MAX_BYTES as u64)).map_err(|error| error.at(self.show(&name)))?;
        let document = Document::parse(self.show(&name), text)?;
        if let Some(place) = document.get(Place::ROOT, "format") {
            let error = match document.read::<u32>(place) {
                Ok(FORMAT) => return Ok(document),
                Ok(newer) if newer > FORMAT => place
                    .error(format_args!("format {newer} is newer than this grader, which reads format {FORMAT}"))
                    .help("update the grader"),
                _ => document.mismatch(place, &format!("format {FORMAT}")),
            };
            return Err(document.report(error));
        }
        Ok(document)
    }

    /// `STEM.md`, `STEM.de.md` and so on.
    pub fn translations(&self, entries: &[Entry], stem: &str) -> Result<Localized<String>, LoadError> {
        let mut texts = Localized::default();
        for entry in entries.iter().filter(|entry| !entry.is_folder) {
            let Some(tag) = page_locale(&entry.name, stem) else { continue };
            texts.add(&tag, self.text(&entry.name).map_err(|error| error.at(self.show(&entry.name)))?);
        }
        Ok(texts)
    }

    fn exists(&self, name: &str) -> bool {
        self.root().child(name).is_some()
    }

    fn collect_files(&self, path: &str, name: &str, files: &mut Vec<NamedBlob>) -> Result<(), LoadError> {
        if files.len() >= MAX_TREE_FILES || name.matches('/').count() > MAX_TREE_DEPTH {
            return Err(LoadError::new(format_args!(
                "more than {MAX_TREE_FILES} files or {MAX_TREE_DEPTH} levels of folders"
            )));
        }
        if self.find(path)?.is_folder() {
            let mut inside = self.entries(path).into_iter().map(|entry| entry.name);
            return inside.try_for_each(|inner| {
                self.collect_files(&format!("{path}/{inner}"), &format!("{name}/{inner}"), files)
            });
        }
        let bytes = self.bytes(path, MAX_TREE_SIZE)?;
        if files.iter().map(|file| file.content.len()).sum::<u64>() + bytes.len() as u64 > MAX_TREE_SIZE.0 {
            return Err(LoadError::new(format_args!("these files are larger than {MAX_TREE_SIZE} together")));
        }
        if files.iter().any(|file| file.name == name) {
            return Err(LoadError::new(format_args!("two files would be named `{name}`")));
        }
        let is_text = is_named_as_text(name) && !text::is_binary(&bytes);
        files.push(NamedBlob::new(name, if is_text { text::decode(&bytes).into_bytes() } else { bytes }));
        Ok(())
    }

    fn text_within(&self, path: &str, limit: ByteSize) -> Result<String, LoadError> {
        let bytes = self.bytes(path, limit)?;
        if text::is_binary(&bytes) {
            return Err(LoadError::new(format_args!("`{path}` is not a text file")));
        }
        let refuse = |why| LoadError::new(format_args!("`{path}` is not a Python notebook: {why}"));
        notebook::code_of(path, text::decode(&bytes)).map_err(refuse)
    }

    fn file(&self, path: &str, limit: ByteSize) -> Result<Data, LoadError> {
        let not_a_file = || LoadError::new(format_args!("`{path}` is not a file"));
        match self.find(path)? {
            Found::File(bytes) => Ok(Data::Embedded(bytes)),
            Found::Folder(_) => Err(not_a_file()),
            Found::Disk(real) => match fs::metadata(&real).map_err(|error| self.unreadable(path, &error))? {
                metadata if !metadata.is_file() => Err(not_a_file()),
                metadata if metadata.len() > limit.0 => {
                    Err(LoadError::new(format_args!("`{path}` is larger than {limit}")))
                }
                _ => Ok(Data::File(real)),
            },
        }
    }

    fn root(&self) -> Found {
        match self {
            Self::Disk { real, .. } => Found::Disk(real.clone()),
            Self::Embedded(folder) => Found::Folder(folder),
        }
    }

    fn find(&self, path: &str) -> Result<Found, LoadError> {
        let mut found = self.root();
        for part in parts(path)? {
            let missing = || {
                let names = found.entries().into_iter().map(|entry| entry.name);
                LoadError::new(format_args!("there is no file `{}`", shorten(path))).suggest_near(part, names)
            };
            found = found.child(part).ok_or_else(missing)?;
            if let (Found::Disk(inner), Some(root)) = (&mut found, self.on_disk())
                && inner.is_symlink()
            {
                *inner = inner.canonicalize().map_err(|error| self.unreadable(path, &error))?;
                if !inner.starts_with(root) {
                    let error = LoadError::new(format_args!("`{path}` is a link that leaves the problem's folder"));
                    return Err(error.help("copy the file into the folder"));
                }
            }
        }
        Ok(found)
    }

    fn unreadable(&self, path: &str, error: &std::io::Error) -> LoadError {
        LoadError::new(format_args!("cannot read {}: {error}", self.show(path)))
    }
}

impl Found {
    fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => path.is_dir(),
            Self::File(_) => false,
            Self::Folder(_) => true,
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |path: &Path, is_folder| Entry {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            is_folder,
        };
        match self {
            Self::File(_) => Vec::new(),
            Self::Folder(folder) => {
                folder.entries().iter().map(|inner| entry(inner.path(), inner.as_dir().is_some())).collect()
            }
            Self::Disk(path) => {
                let paths = fs::read_dir(path).into_iter().flatten().flatten().map(|inner| inner.path());
                paths.map(|path| entry(&path, path.is_dir())).collect()
            }
        }
    }

    fn child(&self, name: &str) -> Option<Self> {
        self.child_named(name).or_else(|| {
            let alike = self.entries().into_iter().filter(|entry| entry.name.eq_ignore_ascii_case(name));
            self.child_named(&alike.min()?.name)
        })
    }

    fn child_named(&self, name: &str) -> Option<Self> {
        match self {
            Self::File(_) => None,
            Self::Disk(path) => Some(path.join(name)).filter(|inner| inner.symlink_metadata().is_ok()).map(Self::Disk),
            Self::Folder(folder) => match folder.entries().iter().find(|inner| inner.path().ends_with(name))? {
                DirEntry::Dir(inner) => Some(Self::Folder(inner)),
                DirEntry::File(file) => Some(Self::File(file.contents())),
            },
        }
    }
}

/// `en` for `STEM.md`, and `de` for `STEM.de.md`.
pub fn page_locale(name: &str, stem: &str) -> Option<String> {
    match name.to_lowercase().split('.').collect::<Vec<_>>()[..] {
        [start, "md"] if start == stem => Some("en".to_owned()),
        [start, tag, "md"] if start == stem && is_locale_tag(tag) => Some(tag.to_owned()),
        _ => None,
    }
}

/// The names along a path, with `.` and `..` worked out.
pub fn parts(path: &str) -> Result<Vec<&str>, LoadError> {
    let leaves = || {
        LoadError::new(format_args!("the path `{}` leaves the problem's folder", shorten(path)))
            .help("copy the file into the folder, and name it from there")
    };
    if path.starts_with(['/', '\\']) {
        return Err(leaves());
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(leaves)?),
            drive if drive.as_bytes().get(1) == Some(&b':') => return Err(leaves()),
            name => parts.push(name),
        }
    }
    Ok(parts)
}

pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some_and(Language::is_built_in) || has_extension(name, &HEADER_EXTENSIONS)
}

pub fn is_named_as_text(name: &str) -> bool {
    is_source(name) || has_extension(name, TEXT_EXTENSIONS)
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
