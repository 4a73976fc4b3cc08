//! Which names are the writer's own, and where they can be seen.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::grammar::{Grammar, has_kind, has_position};
use super::tree::{Node, Tree};

/// Scopes and patterns that nest deeper count as part of the one around them, which bounds each look-up.
const MAX_NESTING: usize = 100;
const FILE: usize = 0;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Function,
    Block,
    Class,
}

#[derive(Clone, Copy)]
struct Scope {
    outer: Option<usize>,
    depth: usize,
    shape: Shape,
}

#[derive(Clone, PartialEq)]
struct Binding {
    /// The byte from which code in the same function sees it.
    from: usize,
    /// How many arguments a call must have to mean it. None for any.
    arity: Option<RangeInclusive<usize>>,
    /// A static method, which is called on its class and not on a value.
    is_static: bool,
}

impl Binding {
    fn takes(&self, arguments: Option<usize>) -> bool {
        self.arity.as_ref().zip(arguments).is_none_or(|(arity, count)| arity.contains(&count))
    }
}

pub struct Scopes<'a> {
    pub grammar: &'static Grammar,
    scopes: Vec<Scope>,
    /// For each node, the scope around it.
    around: Vec<usize>,
    bindings: HashMap<(&'a str, usize), Vec<Binding>>,
    members: HashMap<&'a str, Vec<Binding>>,
    /// The names that are not uses: declarations and labels.
    non_uses: HashSet<usize>,
}

impl<'a> Scopes<'a> {
    pub fn new(grammar: &'static Grammar, tree: &'a Tree) -> Self {
        let mut this = Self {
            grammar,
            scopes: vec![Scope { outer: None, depth: 0, shape: Shape::Block }],
            around: Vec::new(),
            bindings: HashMap::new(),
            members: HashMap::new(),
            non_uses: HashSet::new(),
        };
        let mut inside: Vec<usize> = Vec::new();
        for node in tree.nodes() {
            let around = node.parent().map_or(FILE, |parent| inside[parent.id]);
            this.around.push(around);
            inside.push(this.open(node, around));
            if node.is_name() && this.declare(node) {
                this.non_uses.insert(node.id);
            }
        }
        this
    }

    pub fn is_use(&self, name: Node) -> bool {
        !self.non_uses.contains(&name.id)
    }

    /// Whether `name`, written without a dot at `place`, is something that the writer declared.
    pub fn owns(&self, name: &str, place: Node, arguments: Option<usize>) -> bool {
        let innermost = self.around[place.id];
        let mut runs_later = false;
        for id in std::iter::successors(Some(innermost), |&id| self.scopes[id].outer) {
            let shape = self.scopes[id].shape;
            let sees =
                |binding: &Binding| (runs_later || binding.from <= place.bytes().start) && binding.takes(arguments);
            let in_reach = shape != Shape::Class || id == innermost;
            if in_reach && self.bindings.get(&(name, id)).is_some_and(|bindings| bindings.iter().any(sees)) {
                return true;
            }
            runs_later |= shape == Shape::Function;
        }
        self.grammar.overloads && self.owns_member(name, arguments, true)
    }

    /// Types are not known, so any member of that name will do.
    pub fn owns_member(&self, name: &str, arguments: Option<usize>, on_class: bool) -> bool {
        let fits = |binding: &Binding| binding.takes(arguments) && (on_class || !binding.is_static);
        self.members.get(name).is_some_and(|bindings| bindings.iter().any(fits))
    }

    /// The scope of a node's children.
    fn open(&mut self, node: Node, around: usize) -> usize {
        let Grammar { functions, blocks, classes, .. } = *self.grammar;
        let depth = self.scopes[around].depth + 1;
        if node.is_leaf() || depth > MAX_NESTING {
            return around;
        }
        let shapes = [(functions, Shape::Function), (blocks, Shape::Block), (classes, Shape::Class)];
        let Some((_, shape)) = shapes.into_iter().find(|(kinds, _)| has_kind(kinds, node)) else { return around };
        self.scopes.push(Scope { outer: Some(around), depth, shape });
        self.scopes.len() - 1
    }

    /// Records what a name declares. False where it is a use instead.
    fn declare(&mut self, name: Node<'a>) -> bool {
        let grammar = self.grammar;
        if has_position(grammar.labels, name) {
            return true;
        }
        let mut binding = Binding { from: 0, arity: self.arity(name), is_static: false };
        let mut is_member = has_position(grammar.members, name);
        let mut climb = std::iter::once(name).chain(name.ancestors()).take(MAX_NESTING);
        let top = climb.find(|&node| !has_position(grammar.patterns, node));
        let Some((top, declaration)) = top.and_then(|top| Some((top, top.parent()?))) else { return false };

        let scope = if is_member {
            None
        } else if has_position(grammar.definitions, top) {
            // `struct tm time;` names a type without defining it.
            if declaration.kind().ends_with("_specifier") && declaration.child("body").is_none() {
                return false;
            }
            let modifiers = declaration.children().find(|child| child.kind() == "modifiers");
            binding.is_static = modifiers.is_some_and(|list| list.children().any(|word| word.kind() == "static"));
            Some(self.around[declaration.id])
        } else if !has_position(grammar.variables, top) || self.is_prototype(name, declaration) {
            return false;
        } else if matches!(name.parent_kind(), "attribute" | "member_expression") {
            is_member = true;
            None
        } else {
            binding.from = self.visible_from(name, declaration);
            self.scope_of_variable(name, declaration)
        };

        if is_member || scope.is_some_and(|scope| self.scopes[scope].shape == Shape::Class) {
            remember(self.members.entry(name.text()).or_default(), Binding { from: 0, ..binding.clone() });
        }
        if let Some(scope) = scope {
            remember(self.bindings.entry((name.text(), scope)).or_default(), binding);
        }
        true
    }

    /// A prototype alone does not make a library's function the writer's own.
    fn is_prototype(&self, name: Node, declaration: Node) -> bool {
        self.grammar.has_library_prototypes
            && name.parent_kind() == "function_declarator"
            && declaration.kind() == "declaration"
    }

    /// None for a parameter of a prototype, which nothing can see.
    fn scope_of_variable(&self, name: Node, declaration: Node) -> Option<usize> {
        let owner =
            || declaration.ancestors().skip(1).take(MAX_NESTING).find(|node| !node.kind().ends_with("declarator"));
        match declaration.kind() {
            "global_statement" => Some(FILE),
            "parameter_declaration"
                if owner().is_some_and(|owner| has_kind("declaration field_declaration", owner)) =>
            {
                None
            }
            _ => Some(self.around[name.id]),
        }
    }

    /// A variable is not seen by its own first value, as in `sum = sum(items)`.
    fn visible_from(&self, name: Node, declaration: Node) -> usize {
        let is_local = self.grammar.assignment_makes_local
            && declaration.kind() == "assignment"
            && self.scopes[self.around[name.id]].shape == Shape::Function;
        if is_local || matches!(declaration.kind(), "for_in_clause" | "global_statement") {
            return 0;
        }
        let value = declaration.children().take(MAX_NESTING).find(|child| matches!(child.field(), "right" | "value"));
        value.filter(|_| declaration.kind() != "match_arm").unwrap_or(name).bytes().end
    }

    /// How many arguments the function of this name takes, where that tells functions apart.
    pub fn arity(&self, name: Node) -> Option<RangeInclusive<usize>> {
        let function = name.parent().filter(|parent| has_kind("function_declarator method_declaration", *parent));
        let parameters = function.filter(|_| self.grammar.overloads)?.child("parameters")?;
        let items = || parameters.items().filter(|item| item.text() != "void");
        let required = items().filter(|item| has_kind("parameter_declaration formal_parameter", *item)).count();
        let is_open = items().any(|item| has_kind("... variadic_parameter_declaration spread_parameter", item));
        Some(required..=if is_open { usize::MAX } else { items().count() })
    }
}

/// Keeps only the earliest of bindings that are alike, so that the lists stay short.
fn remember(bindings: &mut Vec<Binding>, binding: Binding) {
    match bindings.iter_mut().find(|known| known.arity == binding.arity && known.is_static == binding.is_static) {
        Some(known) => known.from = known.from.min(binding.from),
        None => bindings.push(binding),
    }
}
