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

/// None where the node is no import statement.
pub fn imported_by(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    Some(match node.kind() {
        "import_statement" if node.child("source").is_some() => javascript(node),
        "import_statement" | "import_from_statement" => python(node),
        "use_declaration" => rust(node),
        "import_spec" | "namespace_alias_definition" | "extern_crate_declaration" => vec![renamed(node)?],
        "preproc_include" => {
            vec![Import { path: parts(node.child("path")?.text()), known_as: KnownAs::Nothing, place: node }]
        }
        "import_declaration" | "using_declaration" => {
            let path = parts(node.children().find(|child| child.kind().ends_with("identifier"))?.text());
            let everything = node.children().any(|child| matches!(child.kind(), "asterisk" | "namespace"));
            vec![if everything { opened(path, node) } else { named(path, None, node) }]
        }
        _ => return None,
    })
}

fn named<'a>(path: Vec<&'a str>, alias: Option<Node<'a>>, place: Node<'a>) -> Import<'a> {
    let name = alias.map(Node::text).or(path.last().copied());
    Import { path, known_as: name.map_or(KnownAs::Nothing, KnownAs::Name), place }
}

fn opened<'a>(path: Vec<&'a str>, place: Node<'a>) -> Import<'a> {
    Import { path, known_as: KnownAs::Everything, place }
}

fn joined<'a>(prefix: &[&'a str], rest: Node<'a>) -> Vec<&'a str> {
    prefix.iter().copied().chain(parts(rest.text())).filter(|&part| part != "self").take(MAX_PARTS).collect()
}

/// Go's `import s "sort"`, C++'s `namespace s = std` and Rust's `extern crate std as s`.
fn renamed(node: Node<'_>) -> Option<Import<'_>> {
    let (path, alias) = match node.kind() {
        "import_spec" => (node.child("path")?, node.child("name")),
        "extern_crate_declaration" => (node.child("name")?, node.child("alias")),
        _ => (node.children().skip_while(|child| child.kind() != "=").nth(1)?, node.child("name")),
    };
    let path = parts(path.text());
    Some(if alias.is_some_and(|alias| alias.text() == ".") { opened(path, node) } else { named(path, alias, node) })
}

fn python(statement: Node<'_>) -> Vec<Import<'_>> {
    let module = statement.child("module_name").map(|module| parts(module.text())).unwrap_or_default();
    let imports = statement.children().filter_map(|item| match item.kind() {
        "wildcard_import" => Some(opened(module.clone(), item)),
        "aliased_import" => Some(named(joined(&module, item.child("name")?), item.child("alias"), item)),
        _ if item.field() != "name" => None,
        // `import os.path` leaves `os.path` to be written in full.
        _ if module.is_empty() => Some(Import { path: parts(item.text()), known_as: KnownAs::Nothing, place: item }),
        _ => Some(named(joined(&module, item), None, item)),
    });
    imports.collect()
}

fn javascript(statement: Node<'_>) -> Vec<Import<'_>> {
    let module = statement.child("source").map(|source| parts(source.text())).unwrap_or_default();
    let names = statement.descendants().filter_map(|node| match (node.kind(), node.parent_kind()) {
        ("import_specifier", _) => Some(named(joined(&module, node.child("name")?), node.child("alias"), node)),
        ("identifier", "import_clause" | "namespace_import") => Some(named(module.clone(), Some(node), node)),
        _ => None,
    });
    names.chain([Import { path: module.clone(), known_as: KnownAs::Nothing, place: statement }]).collect()
}

fn rust(declaration: Node<'_>) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    let mut pending: Vec<_> = declaration.child("argument").map(|tree| (Vec::new(), tree)).into_iter().collect();
    while let Some((prefix, node)) = pending.pop() {
        let path = node.child("path").map_or_else(|| prefix.clone(), |path| joined(&prefix, path));
        match node.kind() {
            "scoped_use_list" => pending.extend(node.child("list").map(|list| (path, list))),
            "use_list" => pending.extend(node.children().map(|item| (prefix.clone(), item))),
            "use_as_clause" => imports.push(named(path, node.child("alias"), node)),
            "use_wildcard" => imports.push(opened(joined(&prefix, node), node)),
            "identifier" | "scoped_identifier" | "self" => imports.push(named(joined(&prefix, node), None, node)),
            _ => {}
        }
    }
    imports
}
