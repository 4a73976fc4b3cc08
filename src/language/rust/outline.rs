//! What a Rust source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, after};
use crate::language::{Language, code};

pub static MODULES: Modules = Modules::new(outline, Linking::Imports);

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::RUST);
    let modules = tokens.windows(3).filter(|run| run[0].text == "mod" && run[2].text == ";");
    let imports = modules.map(|run| run[1].text.to_owned()).collect();
    Outline { imports, functions: after(tokens, &["fn"]), ..Outline::default() }.starting_at_main()
}
