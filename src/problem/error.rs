//! Errors with a place, a cause and a help line.

use std::fmt;

/// A word of ours, and what people who have not read the manual write for it.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("input", &["stdin", "in", "inputs"]),
    ("output", &["stdout", "out", "expected", "expect", "expected_output", "answer"]),
    ("argv", &["arguments", "command", "cmd", "command_line", "cli"]),
    ("exit", &["exit_code", "exitcode", "exit_status", "status", "returncode", "return_code", "code"]),
    ("files", &["file", "reads", "input_files", "given"]),
    ("writes", &["output_files", "expected_files", "files_out", "out_files", "creates", "written"]),
    ("dialogue", &["session", "transcript", "conversation", "interaction"]),
    ("raises", &["throws", "exception", "error", "raise", "panics"]),
    ("prints", &["print", "printed", "stdout", "output"]),
    ("returns", &["return", "result", "expected", "expect"]),
    ("args_after", &["after", "mutates", "modifies", "changes"]),
    ("call", &["function", "method"]),
    ("steps", &["calls", "methods"]),
    ("new", &["constructor", "init"]),
    ("params", &["parameters", "args", "arguments", "constructor", "init"]),
    ("methods", &["functions"]),
    ("seed", &["random_seed", "random"]),
    ("file", &["path", "from", "source"]),
    ("main", &["driver", "entry", "entry_point", "entrypoint", "harness", "runner", "run", "main_file"]),
    ("submit", &["submission", "submitted", "required_files", "student_files", "filename", "filenames", "hand_in"]),
    ("packages", &["requirements", "dependencies", "libraries", "modules", "pip", "jars"]),
    ("suite", &["test_file", "test_files", "unittest", "pytest", "junit"]),
    ("unit", &["unittest", "pytest", "junit", "unit_test", "unit_tests", "suite", "jest"]),
    ("prompts", &["ignore_prompts"]),
    ("ignore", &["any", "free", "optional", "loose"]),
    ("pattern", &["regex", "regexp", "match", "matches"]),
    ("unordered", &["any_order", "sorted", "set"]),
    ("stderr", &["error_output", "err"]),
    ("contains", &["includes", "substring"]),
];

/// A folder that cannot be used. Its text names the file, the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
pub struct LoadError {
    cause: String,
    place: Option<String>,
    help: Option<String>,
}

impl LoadError {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), place: None, help: None }
    }

    /// A file, perhaps with a line and column. The first place given is kept, as it is the most exact.
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.place.get_or_insert_with(|| place.to_string());
        self
    }

    pub fn help(self, help: impl fmt::Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn help_if_none(self, help: impl fmt::Display) -> Self {
        if self.help.is_some() { self } else { self.help(help) }
    }

    /// Offers the nearest of the known words, if one is near.
    pub fn suggest_near<S: AsRef<str>>(self, word: &str, known: impl IntoIterator<Item = S>) -> Self {
        match nearest(word, known) {
            Some(nearest) => self.help(format_args!("did you mean `{}`?", nearest.as_ref())),
            None => self,
        }
    }

    /// For a word that is not among the known ones. It offers the nearest, or else lists them if they are few.
    pub fn unknown<S: AsRef<str>>(what: &str, word: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<String> = known.into_iter().map(|word| word.as_ref().to_owned()).collect();
        let mut error = Self::new(format_args!("unknown {what} `{}`", shorten(word)));
        if (1..=20).contains(&known.len()) {
            error = error.help(format_args!("choose from `{}`", known.join("`, `")));
        }
        let is_meant = |(ours, others): &&(&str, &[&str])| {
            others.contains(&word.to_lowercase().replace('-', "_").as_str()) && known.iter().any(|it| it == ours)
        };
        match SYNONYMS.iter().find(is_meant) {
            Some((ours, _)) => error.help(format_args!("did you mean `{ours}`?")),
            None => error.suggest_near(word, known),
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.cause)?;
        if let Some(place) = &self.place {
            write!(out, "\n  {place}")?;
        }
        self.help.iter().try_for_each(|help| write!(out, "\n  help: {help}"))
    }
}

/// The start of a text, short enough to quote.
pub fn shorten(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let text = text.trim_end();
    let start: String = text.chars().take_while(|c| *c != '\n').take(MAX_CHARS).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

fn nearest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let word = shorten(word).to_lowercase();
    let close = known.into_iter().filter_map(|candidate| {
        let other = candidate.as_ref().to_lowercase();
        let distance = strsim::osa_distance(&word, &other);
        let extends = word.len().min(other.len()) >= 3 && (word.starts_with(&other) || other.starts_with(&word));
        (distance <= other.len().max(word.len()) / 3 || extends).then_some((distance, candidate))
    });
    close.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}
