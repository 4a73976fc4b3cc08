//! A package's title and statement. LaTeX is turned into Markdown, well enough to read.

use super::folder::{Folder, Result};
use super::metadata::Metadata;
use crate::problem::Localized;

/// Commands inside commands that go deeper are left as they are.
const MAX_NESTING: usize = 16;
/// So is a longer statement, as braces that never close take quadratic time.
const MAX_LATEX_BYTES: usize = 1 << 16;

pub fn read(folder: &Folder, metadata: &Metadata, id: &str) -> Result<(Localized<String>, Localized<String>)> {
    let (mut titles, mut statements) = (Localized::default(), Localized::default());
    let locale = |code: &str| code.split('-').next().unwrap_or(code).to_owned();
    titles.0.extend(metadata.names.iter().map(|(code, name)| (locale(code), name.clone())));
    for entry in folder.list(if folder.has("statement") { "statement" } else { "problem_statement" })? {
        let (code, is_latex) = match entry.name.split('.').collect::<Vec<_>>()[..] {
            ["problem", format @ ("tex" | "md")] => (locale("en"), format == "tex"),
            ["problem", code, format @ ("tex" | "md")] => (locale(code), format == "tex"),
            _ => continue,
        };
        let mut text = folder.text(&entry.path)?;
        if is_latex {
            if let Some(title) = latex_title(&text) {
                titles.0.entry(code.clone()).or_insert(title);
            }
            if text.len() <= MAX_LATEX_BYTES {
                text = markdown(folder, &text, 0);
            }
        }
        let text = text.replace("{{nextsample}}", "").replace("{{remainingsamples}}", "");
        statements.0.insert(code, text.trim().to_owned() + "\n");
    }
    if titles.0.is_empty() {
        titles.0.insert("en".to_owned(), id.to_owned());
    }
    Ok((titles, statements))
}

fn latex_title(text: &str) -> Option<String> {
    let plain = text.split_once("%% plainproblemname:").and_then(|(_, rest)| rest.lines().next());
    let title = plain.or_else(|| Some(argument(text.split_once("\\problemname")?.1)?.0))?.trim();
    (!title.is_empty()).then(|| title.to_owned())
}

/// What is inside the braces that `text` starts with, and what follows them.
fn argument(text: &str) -> Option<(&str, &str)> {
    crate::text::split_at_closing_brace(text.strip_prefix('{')?)
}

fn markdown(folder: &Folder, mut latex: &str, nesting: usize) -> String {
    let mut text = String::new();
    while let Some(at) = latex.find(['\\', '%', '$', '~', '`', '\'', '\n']).filter(|_| nesting < MAX_NESTING) {
        text.push_str(&latex[..at]);
        let (mark, rest) = latex[at..].split_at(1);
        let (shown, rest) = match mark {
            "%" => (String::new(), rest.split_once('\n').map_or("", |(_, rest)| rest)),
            // Indented text would be code in Markdown.
            "\n" => (mark.to_owned(), rest.trim_start_matches([' ', '\t'])),
            "~" => (" ".to_owned(), rest),
            "`" | "'" => rest.strip_prefix(mark).map_or(("'".to_owned(), rest), |rest| ("\"".to_owned(), rest)),
            "$" => {
                let fence = if rest.starts_with('$') { "$$" } else { "$" };
                let (formula, rest) = rest[fence.len() - 1..].split_once(fence).unwrap_or((rest, ""));
                (format!("{fence}{formula}{fence}"), rest)
            }
            _ => command(folder, rest, nesting),
        };
        text.push_str(&shown);
        latex = rest;
    }
    text + latex
}

/// What a command shows, given the text after its backslash, and what is left.
fn command<'a>(folder: &Folder, latex: &'a str, nesting: usize) -> (String, &'a str) {
    let (name, rest) = latex.split_at(latex.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(latex.len()));
    if name.is_empty() {
        let mut rest = rest.chars();
        let shown = match rest.next() {
            Some('\\') => "  \n".to_owned(),
            Some(',') | None => " ".to_owned(),
            Some(escaped) => escaped.to_string(),
        };
        return (shown, rest.as_str());
    }
    let mut rest = rest.trim_start_matches('*');
    let mut arguments = Vec::new();
    loop {
        if let Some((_, after)) = rest.strip_prefix('[').and_then(|option| option.split_once(']')) {
            rest = after;
        } else if let Some((inside, after)) = argument(rest) {
            arguments.push(inside);
            rest = after;
        } else {
            break;
        }
    }
    let last = arguments.last().copied().unwrap_or_default();
    let inner = || markdown(folder, last, nesting + 1);
    let shown = match (name, arguments.first().copied().unwrap_or_default()) {
        ("begin", environment @ ("verbatim" | "lstlisting")) => {
            let (code, after) = rest.split_once(&format!("\\end{{{environment}}}")).unwrap_or((rest, ""));
            return (format!("```\n{}\n```", code.trim_matches('\n')), after);
        }
        ("begin", heading @ ("Input" | "Output" | "Interaction")) => format!("\n## {heading}\n"),
        ("begin" | "end" | "problemname" | "includegraphics" | "illustration" | "label" | "vspace" | "hspace", _) => {
            String::new()
        }
        ("section" | "subsection", _) => format!("\n## {}\n", inner()),
        ("footnote", _) => format!(" ({})", inner()),
        ("item", _) => "-".to_owned(),
        ("texttt", _) => format!("`{}`", inner()),
        ("emph" | "textit", _) => format!("*{}*", inner()),
        ("textbf", _) => format!("**{}**", inner()),
        ("ldots" | "dots", _) => "…".to_owned(),
        ("constant", constant) => folder.constants.get(constant).cloned().unwrap_or_default(),
        _ => inner(),
    };
    (shown, rest)
}
