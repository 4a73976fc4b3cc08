//! Makes a program report each line that it is about to run.
//!
//! A report goes to standard output, so that it keeps its place among what the program prints. It starts with
//! `RECORD_START` and ends with `RECORD_END`. Its fields are the file's index, the line, a number that grows with each
//! open call, the function, and then each variable's name and value. After `MAX_STEPS` and one more, the program exits.

use super::parts::is_header;
use super::{Source, syntax};
use crate::blob::NamedBlob;
use crate::source::SourceFile;

pub const MAX_STEPS: usize = 1000;
const RECORD_START: char = '\x1e';
const RECORD_END: char = '\x1d';
const SEPARATOR: char = '\x1f';
/// Stands for a value that a runtime cannot show.
const UNKNOWN: &str = "…";

/// Gives the program that reports. An error says why there is none.
pub type Tracer = fn(&Source) -> Result<Source, String>;

#[derive(Debug)]
pub struct Record<'a> {
    /// Among `traced_files`.
    pub file: usize,
    pub line: u32,
    pub depth: i64,
    pub function: &'a str,
    pub variables: Vec<(&'a str, &'a str)>,
}

/// A place in a program with braces, and what can be read there.
pub struct TracePoint<'a> {
    pub file: usize,
    pub line: usize,
    pub function: &'a str,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// An expression, such as `total` or `point.x`.
    pub name: String,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Value,
    Array,
    Table,
    /// With the variable that holds its length, where there seems to be one.
    Pointer(Option<String>),
}

/// The learner's code, under the names that it has in the tree.
pub fn traced_files(source: &Source) -> Vec<SourceFile> {
    let tree = &source.tree;
    let is_written = |name: &str| tree.written.iter().any(|it| it.name == name);
    let is_traced = |file: &SourceFile| match file.name == tree.entry.name {
        true => !tree.has_driver(),
        false => is_written(&file.name) && (source.language.has_file(&file.name) || is_header(&file.name)),
    };
    tree.texts().filter(is_traced).collect()
}

/// One of our runtimes, with its limit set.
pub(super) fn runtime(name: &str, text: &str) -> NamedBlob {
    NamedBlob::new(name, text.replace("MAX_STEPS = 0", &format!("MAX_STEPS = {MAX_STEPS}")))
}

/// With the grammar's report before each statement, and `prelude` before each file. Every line keeps its number.
pub(super) fn instrumented(source: &Source, prelude: &str) -> Result<Source, String> {
    let (files, mut traced) = (traced_files(source), source.clone());
    for (file, text) in files.iter().zip(syntax::instrumented(source.language, &files)?) {
        traced.tree = traced.tree.with_file(&file.name, format!("{prelude}{text}"));
    }
    Ok(traced)
}

/// Each record with what was printed before it, and last what was printed after them all.
pub fn read(stdout: &str) -> impl Iterator<Item = (&str, Option<Record<'_>>)> {
    stdout.split(RECORD_END).map(|piece| match piece.rsplit_once(RECORD_START) {
        Some((printed, fields)) => (printed, record(fields)),
        None => (piece, None),
    })
}

fn record(fields: &str) -> Option<Record<'_>> {
    let fields = Vec::from_iter(fields.split(SEPARATOR));
    let [file, line, depth, function, variables @ ..] = &fields[..] else { return None };
    let variables = variables.chunks_exact(2).map(|pair| (pair[0], pair[1])).filter(|(_, value)| *value != UNKNOWN);
    let (file, line, depth) = (file.parse().ok()?, line.parse().ok()?, depth.parse().ok()?);
    Some(Record { file, line, depth, function, variables: variables.collect() })
}
