//! `forbid: [recursion]`: a function that calls itself, directly or through others.
//!
//! Types are not known, so a call that could mean several functions is not followed.

use std::collections::{HashMap, HashSet};

use super::grammar::{Grammar, has_kind};
use super::modules::Joined;
use super::scopes::Scopes;
use super::tree::{Node, Tree};

const OWN_OBJECT: [&str; 4] = ["self", "this", "Self", "cls"];
const BRANCHES: &str = "if for while switch try ? && ||";

struct Function<'a> {
    node: Node<'a>,
    name: Node<'a>,
    /// The function or class that it is declared in.
    owner: Option<Node<'a>>,
}

/// The modules of which a tree is joined, and what each calls the things that it imports.
pub struct Files<'a> {
    pub joined: &'a Joined<'a>,
    pub aliases: &'a [HashMap<&'a str, Vec<&'a str>>],
}

impl<'a> Files<'a> {
    /// The module and the function that a call names, if it is not a function of the caller's own file.
    /// The module is None where the call does not tell it, as after `import *`.
    fn target(&self, call: Node<'a>, before: &[Node<'a>]) -> Option<(Option<&'a str>, &'a str)> {
        let aliases = &self.aliases[self.joined.file_at(call.line())];
        let module_in = |path: &[&'a str]| path.iter().copied().rfind(|part| self.joined.has_module(part));
        match (receiver(before), before) {
            (None, _) => Some(match aliases.get(call.text()).and_then(|path| path.split_last()) {
                Some((name, module)) => (Some(module_in(module)?), *name),
                None => (None, call.text()),
            }),
            (_, [.., word, _]) if matches!(word.text(), "crate" | "super") => Some((None, call.text())),
            (_, [.., word, dot]) => {
                // A variable may have a module's name, so before a dot it must have been imported.
                let is_path = dot.kind() == "::" || receiver(before) == Some("");
                let own = is_path.then(|| vec![word.text()]);
                let path = aliases.get(word.text()).cloned().or(own)?;
                Some((Some(module_in(&path)?), call.text()))
            }
            _ => None,
        }
    }
}

/// The first call that can lead back to the function that makes it.
pub fn first_recursive_call<'a>(tree: &'a Tree, scopes: &Scopes, files: Option<&Files<'a>>) -> Option<Node<'a>> {
    let grammar = scopes.grammar;
    let mut functions: HashMap<&str, Vec<Function>> = HashMap::new();
    for function in tree.nodes().filter_map(|node| Function::at(grammar, node)) {
        functions.entry(function.name.text()).or_default().push(function);
    }
    let named: HashSet<usize> = functions.values().flatten().map(|function| function.node.id).collect();

    let tokens: Vec<Node> = tree.nodes().filter(|node| node.is_leaf() && !node.kind().ends_with("comment")).collect();
    let mut calls = Vec::new();
    for (index, pair) in tokens.windows(2).enumerate() {
        let (name, opening) = (pair[0], pair[1]);
        if !name.is_name() || opening.kind() != "(" || !scopes.is_use(name) {
            continue;
        }
        let receiver = receiver(&tokens[..index]);
        let arguments = opening.parent().map_or(0, |list| list.items().count());
        let file_of = |node: Node| files.map(|files| files.joined.file_at(node.line()));
        let called = |name: &str| functions.get(name).into_iter().flatten();
        let local = called(name.text()).filter(|function| {
            // A class is reached by its name from any file.
            (file_of(function.node) == file_of(name) || (function.owner.is_some() && receiver.is_some()))
                && function.is_called_by(grammar, name, receiver)
                && scopes.arity(function.name).is_none_or(|arity| arity.contains(&arguments))
        });
        let mut meant = Vec::from_iter(local.take(2));
        if let Some(files) = files.filter(|_| meant.is_empty())
            && let Some((module, function)) = files.target(name, &tokens[..index])
        {
            let is_in_module = |it: &&Function| module.is_none_or(|module| files.joined.is_in(it.node.line(), module));
            meant.extend(called(function).filter(|it| it.owner.is_none()).filter(is_in_module).take(2));
        }
        let mut meant = meant.into_iter();
        if let (Some(callee), None) = (meant.next(), meant.next())
            && let Some(caller) = name.ancestors().find(|node| named.contains(&node.id))
            // With no branch, `to_string(p.x)` inside `to_string(p)` must mean the library's.
            && (!grammar.overloads || caller.id != callee.node.id || has_branch(caller))
        {
            calls.push((caller.id, callee.node.id, name));
        }
    }

    let mut callees: HashMap<usize, HashSet<usize>> = HashMap::new();
    calls.iter().for_each(|&(caller, callee, _)| _ = callees.entry(caller).or_default().insert(callee));
    calls.into_iter().find(|&(caller, callee, _)| reaches(&callees, callee, caller)).map(|(.., name)| name)
}

/// What stands before the dot: one word, or else nothing that a name could equal. None with no dot.
fn receiver<'a>(before: &[Node<'a>]) -> Option<&'a str> {
    let is_dot =
        |token: &Node| matches!(token.kind(), "." | "?." | "::" | "->") && token.parent_kind() != "lambda_expression";
    match before {
        [.., earlier, _, dot] if is_dot(dot) && is_dot(earlier) => Some(""),
        [.., word, dot] if is_dot(dot) && dot.parent_kind() != "switch_rule" => Some(word.text()),
        _ => None,
    }
}

fn has_branch(function: Node) -> bool {
    function.descendants().any(|node| has_kind(BRANCHES, node))
}

fn reaches(callees: &HashMap<usize, HashSet<usize>>, from: usize, to: usize) -> bool {
    let (mut pending, mut seen) = (vec![from], HashSet::from([from]));
    while let Some(function) = pending.pop() {
        pending.extend(callees.get(&function).into_iter().flatten().filter(|&&callee| seen.insert(callee)));
    }
    seen.contains(&to)
}

impl<'a> Function<'a> {
    /// None for any other node, and for a function with no name.
    fn at(grammar: &Grammar, node: Node<'a>) -> Option<Self> {
        if node.is_leaf() || !has_kind(grammar.functions, node) {
            return None;
        }
        let inner = |node: &Node<'a>| match node.kind() {
            "reference_declarator" => node.children().last(),
            _ => node.child("name").or_else(|| node.child("declarator")),
        };
        let variable = || {
            let assignment = node.ancestors().find(|parent| parent.kind() != "expression_list")?;
            let kinds = "assignment assignment_statement assignment_expression variable_declarator init_declarator";
            assignment.children().next().filter(|_| has_kind(kinds, assignment))
        };
        let declared = std::iter::successors(inner(&node), inner).last().filter(|name| name.is_name());
        let name = declared.or_else(variable)?;
        let is_owner = |outer: &Node| has_kind(grammar.functions, *outer) || has_kind(grammar.classes, *outer);
        Some(Self { node, name, owner: node.ancestors().find(is_owner) })
    }

    fn is_called_by(&self, grammar: &Grammar, call: Node, receiver: Option<&str>) -> bool {
        let class = self.owner.filter(|owner| has_kind(grammar.classes, *owner));
        let is_inside = self.owner.is_none_or(|owner| owner.bytes().contains(&call.bytes().start));
        // Go names a method's own object.
        let own_object = self.node.child("receiver").and_then(|list| list.items().next()?.child("name"));
        let Some(receiver) = receiver else {
            return is_inside && (grammar.overloads || (class.is_none() && own_object.is_none()));
        };
        let class_name = class.and_then(|class| class.child("name").or_else(|| class.parent()?.child("name")));
        [own_object, class_name].into_iter().flatten().any(|name| name.text() == receiver)
            || (OWN_OBJECT.contains(&receiver) && is_inside && (class.is_some() || grammar.overloads))
    }
}
