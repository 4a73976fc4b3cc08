//! What a Python source defines, and which other files it uses.

use std::collections::HashSet;

use crate::language::outline::{Linking, Modules, Outline, is_word_letter};

const MAX_IMPORT_LINES: usize = 100;
const MAX_IMPORT_DEPTH: usize = 16;

pub static MODULES: Modules = Modules {
    index_file: Some("__init__"),
    names_file,
    other_extensions: &["pyw"],
    ..Modules::new(outline, Linking::Imports)
};

fn outline(text: &str) -> Outline {
    let mut outline = Outline { imports: imports(text), ..Outline::default() };
    for line in text.lines().flat_map(|line| line.split('#').next()).flat_map(|line| line.split(';')) {
        let first_word = |text: &str| text.split(|it| !is_word_letter(it)).find(|it| !it.is_empty()).map(str::to_owned);
        match line.trim_start().split_once(' ') {
            Some(("from" | "import", _)) => {}
            Some(("def", rest)) => outline.functions.extend(first_word(rest)),
            _ if line.starts_with(is_word_letter) && !line.starts_with("class ") => {
                outline.starts |= line.contains('(') || line.contains("__name__");
                outline.functions.extend(line.split_once('=').map(|(name, _)| name.trim().to_owned()));
            }
            _ => {}
        }
    }
    outline.starts &= ["input(", "stdin", "open(0"].iter().any(|reading| text.contains(reading));
    outline
}

/// Each module that an import loads or may load: `from a.b import c` gives `a`, `a/b` and `a/b/c`.
fn imports(text: &str) -> HashSet<String> {
    let mut paths = HashSet::new();
    let mut lines = text.lines().flat_map(|line| line.split('#').next()).flat_map(|line| line.split([';', ':']));
    while let Some(line) = lines.next() {
        let mut statement = line.trim().to_owned();
        let is_open = |text: &str| text.ends_with('\\') || (text.contains("import (") && !text.contains(')'));
        for _ in 0..MAX_IMPORT_LINES {
            let Some(more) = is_open(&statement).then(|| lines.next()).flatten() else { break };
            statement = format!("{} {}", statement.trim_end_matches('\\'), more.trim());
        }
        let (base, names) = match statement.split_once(char::is_whitespace) {
            Some(("from", rest)) => rest.split_once(" import").unwrap_or((rest, "")),
            Some(("import", rest)) => ("", rest),
            // Such as `importlib.import_module("bank")`.
            _ if ["import_module(", "__import__("].iter().any(|call| statement.contains(call)) => {
                ("", statement.split(['"', '\'']).nth(1).unwrap_or_default())
            }
            _ => continue,
        };
        let (base, names) = (base.trim(), names.replace(['(', ')'], " "));
        let dots = base.len() - base.trim_start_matches('.').len();
        let start = if dots == 0 { String::new() } else { format!("./{}", "../".repeat(dots - 1)) };
        for name in names.split(',').map(|item| item.split_whitespace().next().unwrap_or_default()) {
            let parts = base.split('.').chain(name.split('.')).filter(|part| !part.is_empty());
            let parts: Vec<_> = parts.take(MAX_IMPORT_DEPTH).collect();
            paths.extend((1..=parts.len()).map(|count| format!("{start}{}", parts[..count].join("/"))));
        }
    }
    paths
}

fn names_file(source: &str, file: &str) -> bool {
    file.strip_suffix(".py").is_some_and(|module| {
        source.lines().any(|line| match line.trim_start().split_once(' ') {
            Some(("from", rest)) => rest.split_whitespace().next() == Some(module),
            Some(("import", rest)) => rest.split(',').any(|item| item.split_whitespace().next() == Some(module)),
            _ => false,
        })
    })
}
