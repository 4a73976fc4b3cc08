//! What a source imports, and under which names.

use super::tree::Node;

/// The parts of a path that are kept. No real one is longer.
const MAX_PARTS: usize = 32;

pub struct Import<'a> {
    pub path: Vec<&'a str>,
    pub known_as: KnownAs<'a>,
    pub place: Node<'a>,
}

pub enum KnownAs<'a> {
    Name(&'a str),
    /// All its names can be used without it.
    Everything,
    Nothing,
}

/// The parts of `os.path`, `std::sort`, `"math/big"` or `<stdlib.h>`.
pub fn parts(path: &str) -> Vec<&str> {
    let is_separator = |character: char| character.is_whitespace() || ".:/\"'`<>*()".contains(character);
    path.split(is_separator).filter(|part| !part.is_empty()).take(MAX_PARTS).collect()
}

/// The module that `require("fs")` or `__import__("os")` loads.
pub fn loaded_by_call(call: Node<'_>) -> Option<Vec<&str>> {
    let loader = call.child("function")?.text();
    let module = call.child("arguments")?.items().next().filter(|argument| argument.kind() == "string")?;
    matches!(loader, "require" | "import" | "__import__" | "import_module" | "importlib.import_module")
        .then(|| parts(module.text()))
}

pub fn named<'a>(path: Vec<&'a str>, alias: Option<Node<'a>>, place: Node<'a>) -> Import<'a> {
    let name = alias.map(Node::text).or(path.last().copied());
    Import { path, known_as: name.map_or(KnownAs::Nothing, KnownAs::Name), place }
}

pub fn opened<'a>(path: Vec<&'a str>, place: Node<'a>) -> Import<'a> {
    Import { path, known_as: KnownAs::Everything, place }
}

pub fn joined<'a>(prefix: &[&'a str], rest: Node<'a>) -> Vec<&'a str> {
    prefix.iter().copied().chain(parts(rest.text())).filter(|&part| part != "self").take(MAX_PARTS).collect()
}

/// An import that may give a module another name. A dot for a name opens the module.
pub fn renamed<'a>(place: Node<'a>, path: Node<'a>, alias: Option<Node<'a>>) -> Import<'a> {
    let path = parts(path.text());
    if alias.is_some_and(|alias| alias.text() == ".") { opened(path, place) } else { named(path, alias, place) }
}

/// An import of one path, which opens it where the statement has a node of the kind `wildcard`.
pub fn dotted<'a>(statement: Node<'a>, wildcard: &str) -> Option<Import<'a>> {
    let path = parts(statement.children().find(|child| child.kind().ends_with("identifier"))?.text());
    let opens = statement.children().any(|child| child.kind() == wildcard);
    Some(if opens { opened(path, statement) } else { named(path, None, statement) })
}
