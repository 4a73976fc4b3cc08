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
    for entry in folder.list(directory(folder))? {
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
        // The format gives these to every contestant, whether or not the statement links to them.
        let attachments = folder.files_under("attachments").unwrap_or_default().into_iter();
        let list: String =
            attachments.map(|path| format!("\n- [`{}`](../{path})", &path["attachments/".len()..])).collect();
        statements.0.insert(code, format!("{}\n{list}", text.trim()).trim().to_owned() + "\n");
    }
    if titles.0.is_empty() {
        titles.0.insert("en".to_owned(), id.to_owned());
    }
    Ok((titles, statements))
}

fn directory(folder: &Folder) -> &'static str {
    if folder.has("statement") { "statement" } else { "problem_statement" }
}

/// LaTeX finds a picture without its ending.
fn picture(folder: &Folder, name: &str) -> String {
    let mut names = ["", ".png", ".jpg", ".jpeg", ".svg", ".pdf"].into_iter().map(|ending| format!("{name}{ending}"));
    let found = names.find(|name| folder.has(&format!("{}/{name}", directory(folder))));
    format!("\n\n![](<{}>)\n\n", found.as_deref().unwrap_or(name))
}

fn table(folder: &Folder, latex: &str, nesting: usize) -> String {
    let row = |row: &str| -> Vec<String> {
        let cell = |cell: &str| markdown(folder, cell, nesting + 1).trim().replace('\n', " ").replace('|', "\\|");
        row.replace("\\&", "\0").split('&').map(|it| cell(&it.replace('\0', "\\&"))).collect()
    };
    let mut rows: Vec<_> = latex.split("\\\\").map(row).filter(|cells| !cells.concat().is_empty()).collect();
    let Some(columns) = rows.iter().map(Vec::len).max() else { return String::new() };
    rows[0].resize(columns, String::new());
    rows.insert(1, vec!["---".to_owned(); columns]);
    format!("\n\n{}\n", rows.iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect::<String>())
}

fn formula(fence: &str, latex: &str) -> String {
    format!("{fence}{}{fence}", latex.split_whitespace().collect::<Vec<_>>().join(" "))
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
                let (inside, rest) = rest[fence.len() - 1..].split_once(fence).unwrap_or((rest, ""));
                (formula(fence, inside), rest)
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
    for (opening, closing, fence) in [('(', "\\)", "$"), ('[', "\\]", "$$")] {
        if let Some((inside, rest)) = latex.strip_prefix(opening).and_then(|rest| rest.split_once(closing)) {
            return (formula(fence, inside), rest);
        }
    }
    if name.is_empty() {
        let mut rest = rest.chars();
        let shown = match rest.next() {
            Some('\\') => "  \n".to_owned(),
            Some(',') | None => " ".to_owned(),
            Some('$') => "\\$".to_owned(),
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
        ("begin", environment @ ("tabular" | "equation" | "equation*" | "align" | "align*" | "gather" | "gather*")) => {
            let end = format!("\\end{{{environment}}}");
            let (inside, after) = rest.split_once(&end).unwrap_or((rest, ""));
            return match environment {
                "tabular" => (table(folder, inside, nesting), after),
                _ => (formula("$$", &format!("\\begin{{{environment}}}{inside}{end}")), after),
            };
        }
        ("includegraphics", _) => picture(folder, last.trim()),
        ("illustration", _) if arguments.len() == 3 => picture(folder, arguments[1].trim()) + &inner() + "\n\n",
        ("begin" | "end" | "problemname" | "label" | "vspace" | "hspace", _) => String::new(),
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
