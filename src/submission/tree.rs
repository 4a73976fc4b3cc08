//! The files of a folder or a zip, with the zips inside it opened.
//!
//! Nothing is unpacked under its own name: members go into one temporary file, so no path in an
//! archive can reach the disk. Links are never followed.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::names::{self, FileType};
use crate::blob::Blob;
use crate::read::{read_file, read_within};
use crate::sandbox::ByteSize;
use crate::spool::{Span, Spool};

const MAX_FILE_SIZE: ByteSize = ByteSize::mib(4);
/// Gradescope's list of students, which also holds all that their programs printed.
pub const METADATA_FILE: &str = "submission_metadata.yml";
/// Names the learners and the times in our own service's download.
pub const MANIFEST_FILE: &str = "grader-class.json";
const MAX_METADATA: ByteSize = ByteSize::mib(256);
const MAX_NAME_BYTES: usize = 1024;
/// What a zip may hold, with all the zips in it: the download itself, a zip in that, and so on.
const ZIP_LIMITS: [Usage; 4] = [
    Usage { bytes: ByteSize::mib(4096), files: 500_000 },
    Usage { bytes: ByteSize::mib(256), files: 50_000 },
    Usage { bytes: ByteSize::mib(32), files: 5_000 },
    Usage { bytes: ByteSize::mib(4), files: 500 },
];

/// Whether to pass over a name in a folder.
type IsJunk = fn(folder: &str, name: &str) -> bool;

#[derive(Debug)]
pub struct Tree {
    /// Sorted by path.
    pub entries: Vec<Entry>,
    /// The name of the folder or the zip itself.
    pub name: String,
    pub is_zip: bool,
    /// The zips that hold several files under one name, of which only one can be read.
    pub with_duplicates: Vec<String>,
    spool: Arc<Spool>,
    is_junk: IsJunk,
    /// How many more names on disk may be listed.
    names_left: u64,
    unpacked: Usage,
}

#[derive(Debug)]
pub struct Entry {
    /// With `/` between its parts, a zip counting as a folder.
    pub path: String,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Folder,
    OnDisk(PathBuf),
    Unpacked(Arc<Spool>, Span),
    InMemory(Blob),
    /// A kind of file that is never graded.
    Skipped,
    /// It may hold code, but cannot be read for this reason.
    Unreadable(String),
}

#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    bytes: ByteSize,
    files: u64,
}

impl Entry {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::OnDisk(path) => read_file(path, size_limit(&self.path)),
            Content::Unpacked(spool, span) => Ok(spool.read(*span)?),
            Content::InMemory(blob) => Ok(blob.bytes()?.into_owned()),
            Content::Unreadable(why) => bail!("{why}"),
            Content::Folder | Content::Skipped => bail!("it is not a source file"),
        }
    }
}

impl Tree {
    /// A class's work. `ours` are the run's own files and folders, which may lie among the submissions.
    pub fn read(root: &Path, ours: &[&Path], is_junk: IsJunk) -> Result<Self> {
        Self::read_at(root, ours, is_junk, 0)
    }

    /// One learner's work, under the limits that it would have within a class's.
    pub fn read_own(root: &Path, ours: &[&Path]) -> Result<Self> {
        Self::read_at(root, ours, is_own_junk, 1)
    }

    fn read_at(root: &Path, ours: &[&Path], is_junk: IsJunk, depth: usize) -> Result<Self> {
        let root = root.canonicalize()?;
        let is_zip = !root.is_dir();
        let name = root.file_name().map(names::from_os_str).unwrap_or_default();
        let mut tree = Self {
            entries: Vec::new(),
            name,
            is_zip,
            with_duplicates: Vec::new(),
            spool: Arc::new(Spool::temporary()?),
            is_junk,
            names_left: if depth == 0 { u64::MAX } else { ZIP_LIMITS[depth].files },
            unpacked: Usage::default(),
        };
        if is_zip {
            let archive = ZipArchive::new(BufReader::new(File::open(&root)?));
            tree.unpack(archive.context("it is neither a folder nor a whole zip")?, "", depth)?;
        } else {
            let ours: Vec<_> = ours.iter().filter_map(|path| path.canonicalize().ok()).collect();
            tree.walk(&root, "", &ours)?;
        }
        // A build folder is recorded as its parent, so that its owner is listed and it is never taken for a student.
        for entry in &mut tree.entries {
            if matches!(entry.content, Content::Folder) && names::is_build_folder(&entry.path) {
                entry.path.truncate(names::folder(&entry.path).len() - 1);
            }
        }
        tree.entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(tree)
    }

    fn walk(&mut self, folder: &Path, prefix: &str, ours: &[PathBuf]) -> Result<()> {
        for item in fs::read_dir(folder)? {
            let item = item?;
            self.names_left = self.names_left.saturating_sub(1);
            let (name, on_disk, kind) = (item.file_name(), item.path(), item.file_type()?);
            let name: String = names::from_os_str(&name).nfc().collect();
            if (self.is_junk)(prefix, &name) || ours.contains(&on_disk) {
                continue;
            }
            let path = format!("{prefix}{name}");
            if kind.is_dir() {
                self.enter(path, |tree, prefix| tree.walk(&on_disk, prefix, ours));
            } else if !kind.is_file() {
                self.refuse(path, "it is a link or a special file");
            } else if names::file_type(&name) == FileType::Zip {
                self.enter(path, |tree, prefix| tree.open(File::open(on_disk)?, prefix, 1));
            } else {
                self.entries.push(Entry { path, content: Content::OnDisk(on_disk) });
            }
            ensure!(self.names_left > 0, "it holds more than {} files", ZIP_LIMITS[1].files);
        }
        Ok(())
    }

    /// Lists a folder or a zip. A read error is recorded for this entry, and does not fail the run.
    fn enter(&mut self, path: String, list: impl FnOnce(&mut Self, &str) -> Result<()>) {
        let before = self.entries.len();
        let content = match list(self, &format!("{path}/")) {
            Ok(()) => Content::Folder,
            Err(error) => {
                self.entries.truncate(before);
                Content::Unreadable(format!("{error:#}"))
            }
        };
        self.entries.push(Entry { path, content });
    }

    /// The reason is reported only for what could be a student or a student's code.
    fn refuse(&mut self, path: String, why: &str) {
        let matters =
            !path.contains('/') || !matches!(names::file_type(&path), FileType::Other | FileType::NoExtension);
        self.entries
            .push(Entry { content: if matters { Content::Unreadable(why.into()) } else { Content::Skipped }, path });
    }

    fn open(&mut self, zip: File, prefix: &str, depth: usize) -> Result<()> {
        self.unpack(ZipArchive::new(BufReader::new(zip))?, prefix, depth)
    }

    fn unpack(&mut self, mut archive: ZipArchive<BufReader<File>>, prefix: &str, depth: usize) -> Result<()> {
        let Some(allowed) = ZIP_LIMITS.get(depth) else { bail!("zips are nested more than {depth} deep") };
        let ceiling = Usage { bytes: self.unpacked.bytes + allowed.bytes, files: self.unpacked.files + allowed.files };
        if archive.has_duplicate_names() {
            self.with_duplicates.push(prefix.strip_suffix('/').unwrap_or(&self.name).to_owned());
        }
        for index in 0..archive.len() {
            let member = archive.by_index_data(index)?;
            ensure!(member.name_raw().len() <= MAX_NAME_BYTES, "a name in it is longer than {MAX_NAME_BYTES} bytes");
            // macOS and many libraries write UTF-8 without saying so.
            let name = str::from_utf8(member.name_raw()).map(Into::into).or_else(|_| member.name())?;
            let name: String = name.nfc().collect();
            let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
            let mut folder = prefix.to_owned();
            let kept = parts.iter().take_while(|part| {
                let is_kept = !(self.is_junk)(&folder, part);
                folder.extend([part, "/"]);
                is_kept
            });
            let kept = kept.count();
            if kept == 0 {
                continue;
            }
            let path = format!("{prefix}{}", parts[..kept].join("/"));
            if kept < parts.len() || name.ends_with(['/', '\\']) {
                if self.entries.last().is_none_or(|last| last.path != path) {
                    self.entries.push(Entry { path, content: Content::Folder });
                }
                continue;
            }
            self.unpacked.files += 1;
            if name.split(['/', '\\']).any(|part| part == "..") {
                self.refuse(path, "its path in the zip leaves its folder");
            } else if member.is_symlink() {
                self.refuse(path, "it is a link");
            } else {
                self.take(&mut archive, index, path, depth);
            }
            ensure!(self.unpacked.files <= ceiling.files, "it holds more than {} files", allowed.files);
            ensure!(self.unpacked.bytes <= ceiling.bytes, "it unpacks to more than {}", allowed.bytes);
        }
        Ok(())
    }

    fn take(&mut self, archive: &mut ZipArchive<BufReader<File>>, index: usize, path: String, depth: usize) {
        let content = match names::file_type(&path) {
            FileType::Zip => {
                return self.enter(path, |tree, prefix| {
                    let limit = ZIP_LIMITS.get(depth + 1).unwrap_or(&ZIP_LIMITS[depth]).bytes;
                    let mut copy = tempfile::tempfile()?;
                    let size = ByteSize(io::copy(&mut archive.by_index(index)?.take(limit.0 + 1), &mut copy)?);
                    tree.unpacked.bytes = tree.unpacked.bytes + size;
                    ensure!(size <= limit, "it is larger than {limit}");
                    tree.open(copy, prefix, depth + 1)
                });
            }
            FileType::Unsupported | FileType::Other
                if names::file_name(&path) != METADATA_FILE && !names::is_text_data(&path) =>
            {
                Content::Skipped
            }
            file_type => {
                let limit = size_limit(&path).min(ZIP_LIMITS[depth].bytes);
                let bytes = archive.by_index(index).map_err(Into::into).and_then(|member| read_within(member, limit));
                let size = bytes.as_ref().map_or(limit, |bytes| ByteSize(bytes.len() as u64));
                self.unpacked.bytes = self.unpacked.bytes + size;
                match bytes.and_then(|bytes| Ok(self.spool.push(&bytes)?)) {
                    Ok(span) => Content::Unpacked(Arc::clone(&self.spool), span),
                    Err(_) if names::is_text_data(&path) => Content::Skipped,
                    // Most likely a compiled program.
                    Err(_) if file_type == FileType::NoExtension && archive.by_index(index).is_ok() => Content::Skipped,
                    Err(error) => Content::Unreadable(format!("{error:#}")),
                }
            }
        };
        self.entries.push(Entry { path, content });
    }
}

pub fn is_own_junk(folder: &str, name: &str) -> bool {
    names::is_junk(&format!("work/{folder}"), name)
}

fn size_limit(path: &str) -> ByteSize {
    if [METADATA_FILE, MANIFEST_FILE].contains(&names::file_name(path)) {
        MAX_METADATA
    } else if crate::notebook::is_named(path) {
        crate::notebook::MAX_SIZE
    } else {
        MAX_FILE_SIZE
    }
}
