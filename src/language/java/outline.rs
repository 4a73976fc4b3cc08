//! What a Java source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, after, with_bodies, words};
use crate::language::{Language, code};

pub static MODULES: Modules = Modules::new(outline, Linking::ClassNames);

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::JAVA);
    let offers = after(tokens, &["class", "interface", "enum", "record"]);
    Outline { offers, needs: words(tokens), functions: with_bodies(tokens), ..Outline::default() }.starting_at_main()
}
