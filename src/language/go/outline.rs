//! What a Go source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, after, assigned, words};
use crate::language::{Language, code};

pub static MODULES: Modules = Modules::new(outline, Linking::Imports);

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::GO);
    let outermost: Vec<_> = tokens.iter().copied().filter(|token| token.depth == 0).collect();
    let methods = outermost.windows(3).filter(|run| run[0].text == ")" && run[1].text != "func" && run[2].text == "(");
    let mut offers = &after(&outermost, &["func", "type", "var", "const"]) | &assigned(tokens);
    offers.extend(methods.map(|run| run[1].text.to_owned()));
    Outline { offers, needs: words(tokens), functions: after(tokens, &["func"]), ..Outline::default() }
        .starting_at_main()
}
