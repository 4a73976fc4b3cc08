//! A Jupyter notebook as a script: its code cells in order, each after a comment with its number.
//!
//! The comments are all that is needed to tell a line's cell, so a script may be stored and edited.
//! `web/src/editor/notebook.ts` writes the same.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;

use crate::sandbox::ByteSize;
use crate::source::{SourceFile, split_extension};

pub const EXTENSION: &str = "ipynb";
/// With its pictures. The code alone has a submission's limit.
pub const MAX_SIZE: ByteSize = ByteSize::mib(32);
const CELL: &str = "# %% cell ";
/// They run the Python that follows them.
const WRAPPING_MAGICS: [&str; 3] = ["time", "timeit", "capture"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Whole(String),
    Listed(Vec<String>),
}

pub fn is_named(name: &str) -> bool {
    split_extension(name).1.eq_ignore_ascii_case(EXTENSION)
}

pub fn is_script(text: &str) -> bool {
    text.starts_with(CELL)
}

/// What a file is called where Python imports it.
pub fn script_name(name: &str) -> String {
    if is_named(name) { format!("{}.py", split_extension(name).0) } else { name.to_owned() }
}

/// The code of a file of this name. An error says why it is no Python notebook.
pub fn code_of(name: &str, text: String) -> Result<String, String> {
    // A script that was made from a notebook may keep its name.
    if !is_named(name) || !text.trim_start().starts_with('{') {
        return Ok(text);
    }
    let Notebook { cells, metadata } = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let language = metadata["kernelspec"]["language"].as_str().or(metadata["language_info"]["name"].as_str());
    if let Some(other) = language.filter(|it| !it.to_lowercase().starts_with("python")) {
        return Err(format!("its language is {other}"));
    }
    let code =
        cells.into_iter().zip(1..).filter(|(cell, _)| cell.cell_type == "code").map(|(cell, number): (_, u32)| {
            let source = match cell.source {
                Lines::Whole(text) => text,
                Lines::Listed(lines) => lines.concat(),
            };
            format!("{CELL}{number}\n{}", without_magics(&source))
        });
    Ok(code.collect())
}

/// IPython's own commands become comments. Each line keeps its number.
fn without_magics(cell: &str) -> String {
    let is_wrapping = |magic: &str| WRAPPING_MAGICS.contains(&magic.split(' ').next().unwrap_or_default());
    let is_foreign =
        cell.trim_start().strip_prefix("%%").is_some_and(|rest| !is_wrapping(rest.lines().next().unwrap_or_default()));
    let (mut script, mut is_in_text) = (String::new(), false);
    for line in cell.lines() {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        let command = code.strip_prefix("%%").or(code.strip_prefix(['%', '!'])).filter(|rest| {
            !is_in_text && (rest.starts_with(char::is_alphabetic) || code.starts_with('!') && !rest.starts_with('='))
        });
        script += &match command {
            _ if is_foreign => format!("# {line}\n"),
            Some(_) if code.starts_with("%time ") => format!("{indent}{}\n", code["%time ".len()..].trim_start()),
            Some(_) => format!("{indent}pass  # {code}\n"),
            None => format!("{line}\n"),
        };
        is_in_text ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
    }
    script
}

/// Each cell's number, with the line of the script that holds its comment.
fn cells(script: &str) -> impl Iterator<Item = (u32, u32)> {
    let lines = script.lines().zip(1..).filter(move |_| is_script(script));
    lines.filter_map(|(line, number)| Some((line.strip_prefix(CELL)?.parse().ok()?, number)))
}

/// The cell, counting all cells from 1, and the line in it. None for a script that was no notebook.
pub fn place(script: &str, line: u32) -> Option<(u32, u32)> {
    cells(script).take_while(|(_, start)| *start < line).last().map(|(cell, start)| (cell, line - start))
}

/// Python's `"NAME", line 12` becomes `"NAME", cell 3, line 2`.
pub fn with_cells(message: &str, file: &SourceFile) -> String {
    static LINE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""([^"\n]*)", line ([0-9]+)"#).expect("it is valid"));
    let rewrite = |found: &Captures| {
        let place = found[2].parse().ok().filter(|_| found[1] == file.name).and_then(|line| place(&file.text, line));
        place.map_or_else(|| found[0].to_owned(), |(cell, line)| format!("\"{}\", cell {cell}, line {line}", file.name))
    };
    if is_script(&file.text) { LINE.replace_all(message, rewrite).into_owned() } else { message.to_owned() }
}

/// The reverse of `with_cells`, for finding the lines of the scripts among `files`.
pub fn with_lines(message: &str, files: impl Iterator<Item = SourceFile>) -> String {
    static CELL_LINE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""([^"\n]*)", cell ([0-9]+), line ([0-9]{1,9})"#).expect("it is valid"));
    files.filter(|file| is_script(&file.text)).fold(message.to_owned(), |message, file| {
        let rewrite = |found: &Captures| {
            let start = cells(&file.text).find(|(cell, _)| found[1] == file.name && found[2].parse() == Ok(*cell));
            let line = start.zip(found[3].parse::<u32>().ok()).map(|((_, start), line)| start + line);
            line.map_or_else(|| found[0].to_owned(), |line| format!("\"{}\", line {line}", file.name))
        };
        CELL_LINE.replace_all(&message, rewrite).into_owned()
    })
}
