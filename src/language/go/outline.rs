//! What a Go source defines, and which other files it uses.

use crate::language::outline::{Linking, Modules, Outline, after, assigned, mains, replaced, words};
use crate::language::{Language, code};
use crate::source::SourceFile;

pub static MODULES: Modules = Modules { fit_to_driver, ..Modules::new(outline, Linking::Imports) };

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::GO);
    let outermost: Vec<_> = tokens.iter().copied().filter(|token| token.depth == 0).collect();
    let methods = outermost.windows(3).filter(|run| run[0].text == ")" && run[1].text != "func" && run[2].text == "(");
    let mut offers = &after(&outermost, &["func", "type", "var", "const"]) | &assigned(tokens);
    offers.extend(methods.map(|run| run[1].text.to_owned()));
    Outline { offers, needs: words(tokens), functions: after(tokens, &["func"]), ..Outline::default() }
        .starting_at_main()
}

/// A function called `_` is compiled but never run, so the imports of a leftover `main` stay in use.
fn fit_to_driver(SourceFile { text: source, .. }: &SourceFile, _entry: &str, _driver: &str) -> String {
    let tokens = code::tokens(source, Language::GO);
    let package = tokens.get(1).filter(|_| tokens[0].text == "package").map(|name| (*name, "main"));
    let functions = mains(&tokens).into_iter().filter(|&index| index > 2 && tokens[index - 1].text == "func");
    replaced(source, package.into_iter().chain(functions.map(|index| (tokens[index], "_   "))))
}
