//! What a language tells `explain`: how its tools word their errors, and its idioms for the fixes.

use serde::Deserialize;

use super::edits::{Code, Edits};
use crate::source::SourceFile;
use crate::value::Interface;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrashKind {
    Recursion,
    Index,
    PastInput,
    DivisionByZero,
    Memory,
    /// Of a 32-bit type.
    Narrow,
    Overflow,
    Package,
    Browser,
    /// A name that nothing has set.
    Name,
    /// `None`, `null` or `undefined`, used as a value.
    Nothing,
    Key,
    /// Text and numbers in one calculation or comparison.
    TextAsNumber,
    /// A text that cannot be read as a number.
    NotANumber,
    /// A number in place of a list.
    NotAList,
    /// A method that was named, and not called.
    NotCalled,
    NoMember,
    Unpacking,
    ChangedInLoop,
}

/// What `Flavor::Diagnostic` adds to a build.
#[derive(Clone, Copy)]
pub enum Diagnostics {
    None,
    /// Sanitizers, and GCC's or Clang's warnings. The function reads a sanitizer's report.
    Sanitizers(fn(report: &str) -> Option<CrashKind>),
    /// A program that runs too long says at which line it is.
    StuckLine,
}

/// A language sets the rules that apply to it, and takes the rest from `NONE`.
pub struct HintRules {
    /// Parts of the names that `Recipe::crash` gives. A hidden test shows nothing else.
    pub exceptions: &'static [(&'static str, CrashKind)],
    /// Texts on standard error.
    pub crash_messages: &'static [(&'static str, CrashKind)],
    /// Reads standard error where neither table matched.
    pub read_crash: fn(stderr: &str) -> Option<CrashKind>,
    /// Whether a crash that matched could have another cause.
    pub is_crash_ambiguous: fn(stderr: &str, source: &str, input: &str) -> bool,
    /// How the first line of a crash report starts.
    pub crash_opening: Option<&'static str>,
    /// Whether a crash report ends with the error. Most begin with it.
    pub is_error_last: bool,
    /// The innermost line of the source that a report names.
    pub failing_line: fn(report: &str, &SourceFile) -> Option<u32>,
    pub diagnostics: Diagnostics,

    /// The compiler's first error, with the lines that give its place and its cause.
    pub first_error: fn(message: &str) -> String,
    /// Whether an error says that the library on this line of source is not installed.
    pub lacks_library: fn(error: &str, line: &str) -> bool,
    /// The class to write, where an error is about a method outside any.
    pub missing_class: fn(error: &str, source: &str, line: u32, Option<&Interface>) -> Option<String>,
    /// Texts of compile errors that come from a line's indentation.
    pub indentation_errors: &'static [&'static str],

    /// Usual mistakes that can be mended by machine.
    pub rewrites: &'static [Rewrite],
    /// Adds the language's own small edits.
    pub edits: fn(&mut Edits),
    /// An expression that fits most types.
    pub any_value: &'static str,
    /// How a statement that prints starts, as patterns for `Code::matches`.
    pub printing: &'static [&'static str],

    /// The statement that ends a program with status 0.
    pub exit: Option<&'static str>,
    pub has_undefined_status: fn(source: &str) -> bool,
    /// A call that prints its argument before it reads.
    pub prompting_call: Option<&'static str>,
    pub untrimmed: Option<Untrimmed>,
    pub loading: Option<Loading>,

    /// The statement that flushes this source's output.
    pub flush: fn(source: &str) -> Option<&'static str>,
    pub is_buffered: fn(source: &str) -> bool,
    /// The same program with no output buffer.
    pub unbuffered: Option<fn(source: &str) -> String>,
    /// Calls that return only at the end of the input, with no white space and with `'` for any quote.
    pub reads_all_input: &'static [&'static str],
    /// The index of a line that waits for the end of the input in another way. The lines are spelt as above.
    pub end_of_input_handler: fn(lines: &[String]) -> Option<usize>,

    /// A type with more than 32 bits. None where integers cannot be too narrow.
    pub wide_integer: Option<&'static str>,
    pub integers_are_doubles: bool,
    /// Whether the source reads numbers and has no type that could hold a wide one.
    pub reads_only_narrow: fn(source: &str) -> bool,
}

/// A hint whose advice can be applied. It is shown only if the program then does better.
pub struct Rewrite {
    /// The hint's id. Its message is `explain-ID`.
    pub id: &'static str,
    /// Whether the mistake always ends in a crash, so that nothing else is worth the try.
    pub needs_crash: bool,
    /// The line of the mistake, and the source without it.
    pub apply: fn(&Code) -> Option<(u32, String)>,
}

impl Rewrite {
    pub const fn new(id: &'static str, apply: fn(&Code) -> Option<(u32, String)>) -> Self {
        Self { id, needs_crash: false, apply }
    }
}

/// For a language whose number parser refuses a line break.
pub struct Untrimmed {
    pub errors: &'static [&'static str],
    /// The same program, trimming before it parses.
    pub trimming: fn(source: &str) -> String,
}

/// For a language in which importing a file runs it.
pub struct Loading {
    /// What keeps code from running in an imported file.
    pub guard: &'static str,
    /// In the first line of a statement that only declares something, or is guarded.
    pub declarations: &'static [&'static str],
    /// They print or read.
    pub talking_calls: &'static [&'static str],
    /// In a crash of code that uses a name that is not there, or calls it wrongly.
    pub misfit_errors: &'static [&'static str],
}

impl HintRules {
    pub const NONE: Self = Self {
        exceptions: &[],
        crash_messages: &[],
        read_crash: |_| None,
        is_crash_ambiguous: |_, _, _| false,
        crash_opening: None,
        is_error_last: false,
        failing_line: |report, source| numbers_after(report, &format!("{}:", source.name)).first().copied(),
        diagnostics: Diagnostics::None,
        first_error: |message| lines_from(message, 1, |line| line.contains("error")),
        lacks_library: |_, _| false,
        missing_class: |_, _, _, _| None,
        indentation_errors: &[],
        rewrites: &[],
        edits: |_| {},
        any_value: "0",
        printing: &[],
        exit: None,
        has_undefined_status: |_| false,
        prompting_call: None,
        untrimmed: None,
        loading: None,
        flush: |_| None,
        is_buffered: |_| false,
        unbuffered: None,
        reads_all_input: &[],
        end_of_input_handler: |_| None,
        wide_integer: None,
        integers_are_doubles: false,
        reads_only_narrow: |_| false,
    };
}

pub(super) fn numbers_after(report: &str, marker: &str) -> Vec<u32> {
    let digits = |rest: &str| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    report.split(marker).skip(1).filter_map(digits).collect()
}

/// `count` lines, from the first that matches.
pub(super) fn lines_from(message: &str, count: usize, matches: fn(&str) -> bool) -> String {
    message.lines().skip_while(|line| !matches(line)).take(count).collect::<Vec<_>>().join("\n")
}

pub(super) fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// The kind in the first row whose text occurs in `text`.
pub fn find_in(text: &str, table: &[(&str, CrashKind)]) -> Option<CrashKind> {
    table.iter().find(|(part, _)| text.contains(part)).map(|&(_, kind)| kind)
}
