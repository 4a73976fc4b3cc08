//! The `forbid:` rule: finding the first use of an entry, such as a name that is not the learner's own.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::constructs::{self, RECURSION};
use super::grammar::Grammar;
use super::imports::{KnownAs, loaded_by_call, parts};
use super::parse::parse;
use super::recursion::first_recursive_call;
use super::scopes::Scopes;
use super::tree::{Node, Tree};
use crate::language::Language;

/// Stands for an expression before a dot, as in `read().sort()`.
const SOME_VALUE: &str = "";
/// How many `import *` are followed, which bounds the work for each name.
const MAX_OPENED: usize = 64;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Violation {
    Uses {
        entry: String,
        line: usize,
    },
    /// The parser exceeded its limits.
    TooComplex,
}

/// The first use of one of `entries` in a source. An error is our fault, not the learner's.
pub fn first_use(language: Language, text: &str, entries: &[String]) -> Result<Option<Violation>, String> {
    let grammar = language.spec().grammar.ok_or_else(|| format!("there is no parser for {}", language.name()))?;
    let text = match grammar.normalizes_names {
        true => text.split_inclusive(|c: char| !c.is_alphanumeric()).map(folded).collect(),
        false => text.to_owned(),
    };
    let tree = parse(grammar, &text)?;
    let macros = tree.nodes().filter(|node| node.kind() == "preproc_arg");
    let macros = macros.map(|body| Ok((body, parse(grammar, body.text())?)));
    let macros: Vec<(Node, Tree)> = macros.collect::<Result<_, String>>()?;

    let mut finder = Finder {
        scopes: Scopes::new(grammar, &tree),
        own_modules: own_modules(grammar, &tree),
        aliases: HashMap::new(),
        opened: BTreeSet::new(),
        uses: Vec::new(),
    };
    finder.read(&tree);
    for (body, tree) in &macros {
        finder.uses.extend(dotted_names(tree.nodes(), |_| true).into_iter().map(|used| Use { place: *body, ..used }));
    }
    finder.uses.sort_by_key(|used| used.place.id);

    let names: Vec<_> = entries.iter().map(|name| (name, parts(name))).filter(|(_, parts)| !parts.is_empty()).collect();
    let name = finder.uses.iter().find_map(|used| {
        let meanings = finder.meanings(used);
        let is_used = |name: &[&str]| meanings.iter().any(|path| path.windows(name.len()).any(|run| run == name));
        Some((used.place, names.iter().find(|(name, parts)| *name != RECURSION && is_used(parts))?.0))
    });
    let construct_at = |token, place| Some((place, entries.iter().find(|entry| constructs::is_use(entry, token))?));
    let construct = tree.nodes().find_map(|token| construct_at(token, token));
    let in_macro = macros.iter().find_map(|(body, tree)| tree.nodes().find_map(|token| construct_at(token, *body)));
    let recursion = entries.iter().find(|entry| *entry == RECURSION);
    let recursion = recursion.and_then(|entry| Some((first_recursive_call(&tree, &finder.scopes)?, entry)));

    let first = [name, construct, in_macro, recursion].into_iter().flatten().min_by_key(|(place, _)| place.id);
    Ok(first.map(|(place, entry)| Violation::Uses { entry: entry.clone(), line: place.line() }))
}

/// A word and the character after it, with only the word normalized so that no quote appears.
fn folded(piece: &str) -> String {
    let word = piece.trim_end_matches(|character: char| !character.is_alphanumeric());
    word.nfkc().chain(piece[word.len()..].chars()).collect()
}

/// A program may import from its own modules as it does from libraries.
fn own_modules<'a>(grammar: &Grammar, tree: &'a Tree) -> BTreeSet<&'a str> {
    let declared = tree.nodes().filter(|node| node.kind() == "mod_item").filter_map(|module| module.child("name"));
    declared.map(Node::text).chain(grammar.own_roots.iter().copied()).collect()
}

/// A name, or several with dots between them.
struct Use<'a> {
    path: Vec<&'a str>,
    place: Node<'a>,
    /// Set where its last part is called.
    arguments: Option<usize>,
    /// It names a module, so no variable can hide it.
    is_import: bool,
}

struct Finder<'a> {
    scopes: Scopes<'a>,
    own_modules: BTreeSet<&'a str>,
    aliases: HashMap<&'a str, Vec<&'a str>>,
    opened: BTreeSet<Vec<&'a str>>,
    uses: Vec<Use<'a>>,
}

impl<'a> Finder<'a> {
    fn read(&mut self, tree: &'a Tree) {
        let mut outside_imports = Vec::new();
        let mut import_end = 0;
        for node in tree.nodes() {
            if node.bytes().start < import_end {
                continue;
            }
            let Some(imports) = (self.scopes.grammar.imports)(node) else {
                self.read_expression(node);
                outside_imports.push(node);
                continue;
            };
            import_end = node.bytes().end;
            for import in imports {
                let is_own = import.path.first().is_some_and(|root| self.own_modules.contains(root));
                match import.known_as {
                    KnownAs::Name(name) => drop(self.aliases.insert(name, import.path.clone())),
                    KnownAs::Everything if !is_own && self.opened.len() < MAX_OPENED => {
                        self.opened.insert(import.path.clone());
                    }
                    _ => {}
                }
                if !is_own {
                    self.uses.push(Use { path: import.path, place: import.place, arguments: None, is_import: true });
                }
            }
        }
        self.uses.extend(dotted_names(outside_imports.into_iter(), |name| self.scopes.is_use(name)));
    }

    /// Follows `require("fs")`, `m = math` and `const { max } = Math`.
    fn read_expression(&mut self, node: Node<'a>) {
        let imported = |path, place| Use { path, place, arguments: None, is_import: true };
        let (target, value) = match node.kind() {
            "call" | "call_expression" => {
                return self.uses.extend(loaded_by_call(node).map(|path| imported(path, node)));
            }
            "assignment" => (node.child("left"), node.child("right")),
            "variable_declarator" => (node.child("name"), node.child("value")),
            _ => return,
        };
        let (Some(target), Some(value)) = (target, value) else { return };
        let is_foreign = value.is_name() && !self.scopes.owns(value.text(), value, None);
        let Some(origin) = loaded_by_call(value).or_else(|| is_foreign.then(|| self.expanded(value.text()))) else {
            return;
        };
        if target.kind() == "object_pattern" {
            for key in target.children().map(|item| item.child("key").unwrap_or(item)).filter(|key| key.is_name()) {
                self.uses.push(imported([&origin[..], &[key.text()]].concat(), key));
            }
        } else if target.is_name() {
            self.aliases.insert(target.text(), origin);
        }
    }

    fn expanded(&self, name: &'a str) -> Vec<&'a str> {
        self.aliases.get(name).cloned().unwrap_or_else(|| vec![name])
    }

    /// The full paths that a use may stand for, with the learner's own parts blanked.
    fn meanings(&self, used: &Use<'a>) -> Vec<Vec<&'a str>> {
        let Some((&head, members)) = used.path.split_first().filter(|_| !used.is_import) else {
            return vec![used.path.clone()];
        };
        let arguments_of = |index: usize| used.arguments.filter(|_| index + 1 == used.path.len());
        let is_own = matches!(head, SOME_VALUE | "Self") || self.scopes.owns(head, used.place, arguments_of(0));
        if let Some(origin) = self.aliases.get(head).filter(|_| !is_own || !members.is_empty()) {
            let is_own_module = origin.first().is_some_and(|&root| self.own_modules.contains(root));
            return if is_own_module { Vec::new() } else { vec![[origin, members].concat()] };
        }
        if self.own_modules.contains(head) {
            return Vec::new();
        }
        if !is_own {
            let opened = self.opened.iter().map(|module| [&module[..], &used.path].concat());
            return opened.chain([used.path.clone()]).collect();
        }
        let foreign = used.path.windows(2).enumerate().map(|(index, pair)| {
            let on_class = pair[0].starts_with(char::is_uppercase);
            if self.scopes.owns_member(pair[1], arguments_of(index + 1), on_class) { SOME_VALUE } else { pair[1] }
        });
        vec![foreign.collect()]
    }
}

/// Joins tokens and not nodes, which also works inside a macro.
fn dotted_names<'a>(nodes: impl Iterator<Item = Node<'a>>, is_use: impl Fn(Node) -> bool) -> Vec<Use<'a>> {
    let is_token = |node: &Node| node.is_leaf() && !node.kind().ends_with("comment") && !node.text().is_empty();
    let tokens: Vec<Node> = nodes.filter(is_token).collect();
    let mut uses: Vec<Use> = Vec::new();
    let mut last_name = None;
    for (index, &token) in tokens.iter().enumerate().filter(|(_, token)| token.is_name() && is_use(**token)) {
        let is_member = index.checked_sub(1).is_some_and(|before| is_dot(tokens[before]));
        let opening = tokens.get(index + 1).filter(|next| next.kind() == "(" && next.parent_kind() == "argument_list");
        let arguments = opening.and_then(|opening| opening.parent()).map(|list| list.items().count());
        match uses.last_mut() {
            Some(used) if is_member && last_name.is_some_and(|last| last + 2 == index) => {
                used.path.push(token.text());
                used.arguments = arguments;
            }
            _ => {
                let path = if is_member { vec![SOME_VALUE, token.text()] } else { vec![token.text()] };
                uses.push(Use { path, place: token, arguments, is_import: false });
            }
        }
        last_name = Some(index);
    }
    uses
}

fn is_dot(token: Node) -> bool {
    match token.text() {
        "." | "?." | "::" => !token.kind().starts_with("string"),
        "->" => token.parent_kind() == "field_expression",
        _ => false,
    }
}
