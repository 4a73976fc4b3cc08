//! What every command shares: the course, the engine, the reader's locale and the two output streams.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context as _, Result};
use serde::Serialize;

use super::Globals;
use crate::grade::{Engine, Submission};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::{Course, Problem};
use crate::report::escape;
use crate::sandbox::Tier;

/// More than any submission may hold, so that the engine refuses an endless file and we do not read it all.
const READ_LIMIT_BYTES: u64 = 64 << 20;

#[derive(Debug)]
pub struct Context {
    pub locale: Locale,
    /// The tier that was asked for by name.
    pub isolation: Option<Tier>,
    /// The folder that replaces the bundled course.
    pub problems: Option<PathBuf>,
    engine: OnceLock<Engine>,
}

impl Context {
    pub(super) fn new(Globals { problems, isolation, locale }: Globals) -> Self {
        let locale = locale.map_or_else(Locale::of_system, |tag| Locale::from_tag(&tag).unwrap_or_default());
        Self { locale, isolation, problems, engine: OnceLock::new() }
    }

    pub fn course(&self) -> Result<Course> {
        Ok(match &self.problems {
            Some(directory) => Course::at(directory)?,
            None => Course::bundled(),
        })
    }

    pub fn problem(&self, id_or_path: &str) -> Result<Arc<Problem>> {
        Ok(Arc::new(self.course()?.problem(id_or_path)?))
    }

    pub fn engine(&self) -> &Engine {
        self.engine.get_or_init(|| Engine::new(self.isolation))
    }

    pub fn submission(&self, path: &Path, language: Option<Language>) -> Result<Submission> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(READ_LIMIT_BYTES).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Ok(Submission::new(&name, language, &bytes)?)
    }

    /// Writes to standard output, without its styles where they are not wanted. Escaping is the caller's job.
    /// A reader that has left, such as `head`, is no error.
    pub fn print(&self, text: &str) -> Result<()> {
        write_out(anstream::stdout().lock(), text)
    }

    pub fn print_json(&self, document: &impl Serialize) -> Result<()> {
        write_out(io::stdout().lock(), &(serde_json::to_string_pretty(document)? + "\n"))
    }

    /// Escapes `text` and writes it to standard error as a warning.
    pub fn warn(&self, text: &str) {
        let _ = writeln!(anstream::stderr(), "warning: {}", escape(text));
    }

    pub(super) fn complain(&self, error: &anyhow::Error) {
        let _ = writeln!(anstream::stderr(), "error: {}", escape(&format!("{error:#}")));
    }
}

fn write_out(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
