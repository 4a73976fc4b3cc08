//! What a Java source defines, and which other files it uses.

use std::collections::HashSet;

use super::classes::Classes;
use crate::language::Language;
use crate::language::code::{self, Token};
use crate::language::outline::{Linking, Modules, Outline, after, replaced, with_bodies, words};
use crate::source::{SourceFile, stem};

const TYPE_WORDS: [&str; 4] = ["class", "interface", "enum", "record"];

pub static MODULES: Modules = Modules { fit_to_driver, ..Modules::new(outline, Linking::ClassNames) };

fn outline(text: &str) -> Outline {
    let tokens = &code::tokens(text, Language::JAVA);
    Outline {
        package_depth: package_line(tokens).len() / 2,
        offers: after(tokens, &TYPE_WORDS),
        needs: words(tokens),
        functions: with_bodies(tokens),
        ..Outline::default()
    }
    .starting_at_main()
}

/// From `package` to its semicolon.
fn package_line<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let end = tokens.iter().position(|token| token.text == ";").filter(|_| tokens[0].text == "package");
    end.map_or(&[], |end| &tokens[..=end])
}

/// Moves the entry's package into the driver's, unless the driver names it: editors add a package unasked.
/// A class with the name of one of the driver's, such as a `Main` for trying things out, gets another.
fn fit_to_driver(file: &SourceFile, entry: &str, driver: &str) -> String {
    let [own, chief, wanted] = [&file.text, entry, driver].map(|text| Classes::of(text).package);
    let is_named = |package: &String| code::without_comments(driver, Language::JAVA).contains(&format!("{package}."));
    let moves = own != wanted;
    if moves && (own != chief || own.as_ref().is_some_and(is_named)) {
        return file.text.clone();
    }
    let tokens = code::tokens(&file.text, Language::JAVA);
    let clashes = &outer_types(&tokens) & &outer_types(&code::tokens(driver, Language::JAVA));
    // Only a public class must be in a file of its name.
    let is_misnamed = Classes::of(&file.text).file_class != stem(&file.name) || !clashes.is_empty();
    let edits = tokens.iter().enumerate().filter_map(|(index, token)| match token.text {
        _ if index < package_line(&tokens).len() => moves.then(|| (*token, String::new())),
        "public" if token.depth == 0 && is_misnamed => Some((*token, " ".repeat(token.text.len()))),
        name => clashes.contains(name).then(|| (*token, format!("{name}_"))),
    });
    let edits = Vec::from_iter(edits);
    let text = replaced(&file.text, edits.iter().map(|(token, text)| (*token, text.as_str())));
    wanted.filter(|_| moves).map_or_else(|| text.clone(), |package| format!("package {package}; {text}"))
}

fn outer_types(tokens: &[Token]) -> HashSet<String> {
    after(&Vec::from_iter(tokens.iter().copied().filter(|token| token.depth == 0)), &TYPE_WORDS)
}
