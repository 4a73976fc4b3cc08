//! The `forbid:` rule: finding the first use of an entry, such as a name that is not the learner's own.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::constructs::{self, RECURSION};
use super::grammar::Grammar;
use super::imports::{KnownAs, loaded_by_call, parts};
use super::modules::{Joined, Modules};
use super::parse::parse;
use super::recursion::{Files, first_recursive_call};
use super::scopes::Scopes;
use super::tree::{Node, Tree};
use crate::language::Language;
use crate::notebook;
use crate::source::{SourceFile, SourceTree};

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
        /// Set where the learner has several files, or the program starts in the author's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        file: Option<String>,
    },
    /// The parser exceeded its limits.
    TooComplex,
}

impl Violation {
    /// In a notebook, a line is known by its cell.
    pub fn name_cell(&mut self, tree: &SourceTree) {
        let Self::Uses { line, file, .. } = self else { return };
        let mut texts = tree.written_texts().into_iter().filter(|it| file.as_ref().is_none_or(|name| *name == it.name));
        if let Some((name, (cell, own))) =
            texts.find_map(|it| Some((it.name, notebook::place(&it.text, *line as u32)?)))
        {
            (*file, *line) = (Some(format!("{name}, cell {cell}")), own as usize);
        }
    }
}

/// The first use of one of `entries` in a learner's files. An error is our fault, not the learner's.
pub fn first_use(language: Language, files: &[SourceFile], entries: &[String]) -> Result<Option<Violation>, String> {
    let grammar = language.spec().grammar.ok_or_else(|| format!("there is no parser for {}", language.name()))?;
    let normalized = |text: &str| match grammar.normalizes_names {
        true => text.split_inclusive(|c: char| !c.is_alphanumeric()).map(folded).collect(),
        false => text.to_owned(),
    };
    let joined = Joined::new(files, normalized);
    let whole = parse(grammar, &joined.text)?;
    // Where files are modules, each has names of its own. Elsewhere they share them, as if they were one file.
    let has_modules = files.len() > 1 && language.spec().modules.is_some_and(|modules| modules.index_file.is_some());
    let apart = joined.texts().filter(|_| has_modules).map(|text| parse(grammar, text));
    let apart: Vec<Tree> = apart.collect::<Result<_, _>>()?;
    let trees = if has_modules { Vec::from_iter(&apart) } else { vec![&whole] };
    let scopes = Vec::from_iter(trees.iter().map(|tree| Scopes::new(grammar, tree)));
    let modules = if has_modules { Modules::new(files, &trees, &scopes) } else { Modules::default() };

    let (mut found, mut aliases) = (Vec::new(), Vec::new());
    for (index, (tree, own)) in trees.iter().zip(&scopes).enumerate() {
        let mut finder = Finder {
            scopes: own,
            modules: &modules,
            own_modules: own_modules(grammar, tree),
            aliases: HashMap::new(),
            opened: BTreeSet::new(),
            uses: Vec::new(),
        };
        finder.read(tree);
        found
            .extend(finder.first_use(tree, entries)?.map(|(line, entry)| (joined.first_line(index) + line - 1, entry)));
        aliases.push(finder.aliases);
    }
    if let Some(entry) = entries.iter().find(|entry| *entry == RECURSION) {
        let of_whole = has_modules.then(|| Scopes::new(grammar, &whole));
        let files = has_modules.then_some(Files { joined: &joined, aliases: &aliases });
        let call = first_recursive_call(&whole, of_whole.as_ref().unwrap_or(&scopes[0]), files.as_ref());
        found.extend(call.map(|call| (call.line(), entry)));
    }
    Ok(found.into_iter().min_by_key(|(line, _)| *line).map(|(line, entry)| {
        let (file, line) = joined.place(line);
        Violation::Uses { entry: entry.clone(), line, file: Some(file.to_owned()) }
    }))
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
    scopes: &'a Scopes<'a>,
    modules: &'a Modules<'a>,
    own_modules: BTreeSet<&'a str>,
    aliases: HashMap<&'a str, Vec<&'a str>>,
    opened: BTreeSet<Vec<&'a str>>,
    uses: Vec<Use<'a>>,
}

impl<'a> Finder<'a> {
    /// The line of the first name, keyword or operator that is one of `entries`.
    fn first_use<'e>(&self, tree: &'a Tree, entries: &'e [String]) -> Result<Option<(usize, &'e String)>, String> {
        let macros = tree.nodes().filter(|node| node.kind() == "preproc_arg");
        let macros = macros.map(|body| Ok((body, parse(self.scopes.grammar, body.text())?)));
        let macros: Vec<(Node, Tree)> = macros.collect::<Result<_, String>>()?;
        let in_macros = macros.iter().flat_map(|(body, tree)| {
            dotted_names(tree.nodes(), |_| true).into_iter().map(|used| Use { place: *body, ..used })
        });
        let in_macros = Vec::from_iter(in_macros);
        let mut uses = Vec::from_iter(self.uses.iter().chain(&in_macros));
        uses.sort_by_key(|used| used.place.id);

        let names = entries.iter().map(|name| (name, parts(name))).filter(|(_, parts)| !parts.is_empty());
        let names = Vec::from_iter(names);
        let name = uses.iter().find_map(|used| {
            let meanings = self.meanings(used);
            let is_used = |name: &[&str]| meanings.iter().any(|path| path.windows(name.len()).any(|run| run == name));
            let (entry, _) = names.iter().find(|(name, parts)| *name != RECURSION && is_used(parts))?;
            (!meanings.iter().any(|path| self.modules.owns(path))).then_some((used.place, *entry))
        });
        let construct_at = |token, place| Some((place, entries.iter().find(|entry| constructs::is_use(entry, token))?));
        let construct = tree.nodes().find_map(|token| construct_at(token, token));
        let in_macro = macros.iter().find_map(|(body, tree)| tree.nodes().find_map(|token| construct_at(token, *body)));
        let first = [name, construct, in_macro].into_iter().flatten().min_by_key(|(place, _)| place.id);
        Ok(first.map(|(place, entry)| (place.line(), entry)))
    }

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
    fn meanings<'u>(&'u self, used: &Use<'u>) -> Vec<Vec<&'u str>> {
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
            let mut all = [self.scopes].into_iter().chain(self.modules.scopes);
            if all.any(|scopes| scopes.owns_member(pair[1], arguments_of(index + 1), on_class)) {
                SOME_VALUE
            } else {
                pair[1]
            }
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
