//! What a JavaScript source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, after, assigned};
use crate::language::{Language, code};

pub static MODULES: Modules = Modules { index_file: Some("index"), ..Modules::new(outline, Linking::Imports) };

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::JAVASCRIPT);
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let lines = lines.filter(|line| ["require(", "import", "from"].iter().any(|word| line.contains(word)));
    let paths = lines.flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    Outline {
        imports: paths.filter(|path| path.starts_with('.')).map(str::to_owned).collect(),
        functions: &after(tokens, &["function"]) | &assigned(tokens),
        starts: ["stdin", "readFileSync(0"].iter().any(|reading| text.contains(reading)),
        ..Outline::default()
    }
}
