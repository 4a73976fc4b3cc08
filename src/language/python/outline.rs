//! What a Python source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, is_word_letter};

pub static MODULES: Modules = Modules {
    has_package_folders: true,
    names_file,
    other_extensions: &["pyw"],
    ..Modules::new(outline, Linking::Imports)
};

fn outline(text: &str) -> Outline {
    let mut outline = Outline::default();
    for line in text.lines().flat_map(|line| line.split('#').next()).flat_map(|line| line.split(';')) {
        let first_word = |text: &str| text.split(|it| !is_word_letter(it)).find(|it| !it.is_empty()).map(str::to_owned);
        match line.trim_start().split_once(' ') {
            Some(("from", rest)) => outline.imports.extend(first_word(rest)),
            Some(("import", rest)) => outline.imports.extend(rest.split(',').filter_map(first_word)),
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

fn names_file(source: &str, file: &str) -> bool {
    file.strip_suffix(".py").is_some_and(|module| {
        source.lines().any(|line| match line.trim_start().split_once(' ') {
            Some(("from", rest)) => rest.split_whitespace().next() == Some(module),
            Some(("import", rest)) => rest.split(',').any(|item| item.split_whitespace().next() == Some(module)),
            _ => false,
        })
    })
}
