//! What every command shares: the course, the engine, the reader's locale and the two output streams.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anstyle::Style;
use anyhow::{Context as _, Result};
use serde::Serialize;

use super::Globals;
use super::usage_error::UsageError;
use crate::grade::{Engine, Refusal};
use crate::locale::Locale;
use crate::message::Message;
use crate::problem::{Course, Localized, Problem};
use crate::report::line::{BAD, BOLD, DIM, WARN};
use crate::report::{Page, escape, escape_line};
use crate::sandbox::{ByteSize, Tier};

#[derive(Debug)]
pub struct Context {
    pub locale: Locale,
    /// The tier that was asked for by name.
    pub isolation: Option<Tier>,
    /// The folder that replaces the bundled course.
    pub problems: Option<PathBuf>,
    /// The folder of further languages.
    pub languages: Option<PathBuf>,
    locale_was_named: bool,
    no_reuse: bool,
    engine: OnceLock<Engine>,
}

impl Context {
    pub(super) fn new(Globals { problems, languages, isolation, no_reuse, locale }: Globals) -> Self {
        let locale_was_named = locale.is_some();
        let locale = locale.map_or_else(Locale::of_system, |tag| Locale::from_tag(&tag).unwrap_or_default());
        Self { locale, isolation, problems, languages, locale_was_named, no_reuse, engine: OnceLock::new() }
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
        let locale = self.locale;
        self.engine.get_or_init(|| {
            Engine::new(self.isolation).with_reuse(!self.no_reuse).on_preparing(move |name| {
                if io::stderr().is_terminal() {
                    let text = escape_line(&locale.translate(&Message::new("cli-preparing").with("name", name)));
                    // The spaces cover a progress bar that may be on this line.
                    let _ = writeln!(anstream::stderr(), "\r{DIM}{text:<60}{DIM:#}");
                }
            })
        })
    }

    /// An author's text in the reader's locale, or else empty.
    pub fn localized<'a>(&self, text: &'a Localized<String>) -> &'a str {
        text.get(self.locale.code()).map_or("", String::as_str)
    }

    /// The shape of standard output. `COLUMNS` overrides its width.
    pub fn page(&self) -> Page {
        let asked =
            std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).filter(|&columns| columns > 0);
        match (terminal_size::terminal_size_of(io::stdout()), asked) {
            (Some((width, height)), _) => Page::screen(self.locale, asked.unwrap_or(width.0.into()), height.0.into()),
            (None, Some(columns)) => Page::screen(self.locale, columns, usize::MAX),
            (None, None) => Page::file(self.locale),
        }
    }

    /// A command to suggest, quoted for a shell, with the options that make it mean the same course and locale.
    pub fn command(&self, words: &[&str]) -> String {
        let mut line = vec!["grader".to_owned()];
        line.extend(words.iter().map(|word| quote(word)));
        for (flag, folder) in [("--problems", &self.problems), ("--languages", &self.languages)] {
            line.extend(folder.as_ref().map(|folder| format!("{flag} {}", quote(&folder.to_string_lossy()))));
        }
        if self.locale_was_named {
            line.push(format!("--locale {}", self.locale.code()));
        }
        line.join(" ")
    }

    /// Writes to standard output, without its styles where they are not wanted. Escaping is the caller's job.
    /// A reader that has left, such as `head`, is no error.
    pub fn print(&self, text: &str) -> Result<()> {
        write_out(anstream::stdout().lock(), text)
    }

    /// Writes a document that a program will read, byte for byte.
    pub fn print_raw(&self, document: &str) -> Result<()> {
        write_out(io::stdout().lock(), document)
    }

    pub fn print_json(&self, document: &impl Serialize) -> Result<()> {
        self.print_raw(&(serde_json::to_string_pretty(document)? + "\n"))
    }

    /// Escapes `text` and writes it to standard error as a warning.
    pub fn warn(&self, text: &str) {
        print_labelled(WARN, &self.locale.text("cli-warning"), text);
    }

    pub fn warn_if_unconfined(&self, tier: Tier) {
        if tier == Tier::None {
            self.warn(&self.locale.text("cli-unconfined"));
        }
    }

    pub(super) fn report_error(&self, error: &anyhow::Error) {
        let (what, help) = self.describe_error(error);
        print_labelled(BAD, &self.locale.text("cli-error"), &what);
        if let Some(help) = help {
            print_labelled(BOLD, &format!("  {}", self.locale.text("cli-help")), &help);
        }
    }

    /// What went wrong and, where it is known, how to fix it.
    pub(super) fn describe_error(&self, error: &anyhow::Error) -> (String, Option<String>) {
        let refusal = error.downcast_ref::<Refusal>().map(UsageError::from);
        match refusal.as_ref().or_else(|| error.downcast_ref()) {
            Some(UsageError { what, help }) => {
                (self.locale.translate(what), help.as_ref().map(|help| self.locale.translate(help)))
            }
            None => (format!("{error:#}"), None),
        }
    }
}

pub fn read_file(path: &Path, limit: ByteSize) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    read_all(&name, File::open(path).map_err(|error| unreadable(&name, &error))?, limit)
}

/// Stops soon after `limit`, since the source may be endless.
pub fn read_all(name: &str, reader: impl Read, limit: ByteSize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit.0 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > limit.0 {
        return Err(Refusal::TooLarge { name: name.to_owned(), limit }.into());
    }
    Ok(bytes)
}

fn unreadable(name: &str, error: &io::Error) -> UsageError {
    match error.kind() {
        io::ErrorKind::NotFound => {
            let folder = std::env::current_dir().unwrap_or_default();
            UsageError::new(Message::new("cli-no-file").with("name", name))
                .help(Message::new("cli-no-file-help").with("folder", folder.display()))
        }
        io::ErrorKind::IsADirectory => UsageError::new(Message::new("cli-is-folder").with("name", name)),
        _ => UsageError::new(Message::new("cli-unreadable").with("name", name).with("why", error)),
    }
}

fn print_labelled(style: Style, label: &str, text: &str) {
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#} {}", escape(text.trim_end()));
}

fn write_out(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// One word of a command line, whatever it holds.
pub fn quote(word: &str) -> String {
    let punctuation = if cfg!(windows) { "-_./:+\\" } else { "-_./:+" };
    if word.starts_with('-') && !word.starts_with("--") {
        quote(&format!("./{word}"))
    } else if !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || punctuation.contains(letter)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
