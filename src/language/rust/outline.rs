//! What a Rust source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, RENAMED_MAIN, after, mains, replaced};
use crate::language::{Language, code};
use crate::source::SourceFile;

pub static MODULES: Modules =
    Modules { index_file: Some("mod"), fit_to_driver, ..Modules::new(outline, Linking::Imports) };

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::RUST);
    let modules = tokens.windows(3).filter(|run| run[0].text == "mod" && run[2].text == ";");
    let modules = modules.flat_map(|run| ["./", "~/"].map(|start| format!("{start}{}", run[1].text)));
    let names_path = |pair: &&[code::Token]| {
        matches!([pair[0].text, pair[1].text], ["include" | "include_str", "!"] | ["[", "path"])
    };
    let paths = tokens.windows(2).filter(names_path).filter_map(|pair| text[pair[1].offset..].split('"').nth(1));
    let imports = modules.chain(paths.map(|path| format!("./{path}"))).collect();
    Outline { imports, functions: after(tokens, &["fn"]), ..Outline::default() }.starting_at_main()
}

/// A module may have a `main` of its own, but a file that the driver includes may not.
fn fit_to_driver(SourceFile { text: source, .. }: &SourceFile, _entry: &str, driver: &str) -> String {
    let tokens = code::tokens(source, Language::RUST);
    let clashes = mains(&tokens).into_iter().filter(|_| driver.contains("include!"));
    replaced(source, clashes.map(|index| (tokens[index], RENAMED_MAIN)))
}
