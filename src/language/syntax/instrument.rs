//! Puts a report before each statement of a program in C, C++ or Java.
//!
//! A variable is reported once it has been used. In Java that must hold on every path, or the compiler would object.

use super::declared::{Declared, Reader, has_word};
use super::grammar::has_kind;
use super::parse::{is_error, parse};
use super::tree::Node;
use crate::language::Language;
use crate::language::trace::{Shape, TracePoint, Variable};

const FUNCTIONS: &str = "function_definition method_declaration constructor_declaration";
const BLOCKS: &str = "compound_statement block constructor_body";
const LOOPS: &str = "while_statement for_statement do_statement";
const LOOPS_OVER_ITEMS: &str = "for_range_loop enhanced_for_statement";
const DECLARATIONS: &str = "declaration local_variable_declaration";
/// Their blocks may or may not run.
const BRANCHING: &str = "switch_statement switch_expression switch_block switch_rule try_statement catch_clause \
    try_with_resources_statement finally_clause synchronized_statement";
const CASES: &str = "case_statement switch_block_statement_group";
/// Code can follow these, whatever they hold.
const COMPLETING: &str =
    "expression_statement declaration local_variable_declaration for_range_loop enhanced_for_statement";
const MAX_VARIABLES: usize = 24;

struct Walker<'a> {
    reader: Reader<'a>,
    report: fn(&TracePoint) -> String,
    file: usize,
    function: &'a str,
    scope: Vec<Declared<'a>>,
    insertions: Vec<(usize, String)>,
}

/// A function that the parser cannot read, as with a macro for a loop, is left as it is.
pub fn instrument(language: Language, file: usize, text: &str) -> Result<String, String> {
    let grammar = language.spec().grammar.ok_or("there is no parser")?;
    let (tree, report) = (parse(grammar, text)?, grammar.report.ok_or("the grammar has no reports")?);
    let reader = Reader { tree: &tree, language };
    let mut walker = Walker { reader, report, file, function: "", scope: Vec::new(), insertions: Vec::new() };
    for node in tree.nodes().filter(|&node| has_kind(FUNCTIONS, node)) {
        let is_nested = node.ancestors().any(|outer| has_kind(FUNCTIONS, outer));
        if !is_nested && !has_word(node, "constexpr") && !node.descendants().any(is_error) {
            walker.function(node);
        }
    }
    walker.insertions.sort_by_key(|(at, _)| *at);
    let (mut result, mut done) = (String::new(), 0);
    for (at, inserted) in &walker.insertions {
        result.extend([&text[std::mem::replace(&mut done, *at)..*at], inserted]);
    }
    Ok(result + &text[done..])
}

fn is_statement(node: Node) -> bool {
    node.kind().ends_with("_statement")
        || [BLOCKS, DECLARATIONS, LOOPS_OVER_ITEMS, BRANCHING].iter().any(|it| has_kind(it, node))
}

/// A loop's condition, unless it is a constant, which tells Java that the loop has no end.
fn condition(node: Node) -> Option<Node> {
    let found = node.child("condition").filter(|_| has_kind(LOOPS, node))?;
    let is_plain = found.children().all(|it| !matches!(it.kind(), "declaration" | "init_statement"));
    (is_plain && (found.is_name() || found.descendants().any(Node::is_name))).then_some(found)
}

impl<'a> Walker<'a> {
    fn is_java(&self) -> bool {
        self.reader.language == Language::JAVA
    }

    fn function(&mut self, node: Node<'a>) -> Option<()> {
        let body = node.child("body").filter(|&body| has_kind(BLOCKS, body))?;
        let mut heads = std::iter::successors(Some(node), |it| it.child("declarator").or_else(|| it.items().last()));
        let head = heads.find(|it| it.child("parameters").is_some())?;
        self.function = head.child("name").or(head.child("declarator"))?.text();
        self.scope = self.outer_variables(node);
        self.scope.extend(self.reader.parameters(head.child("parameters")?));
        self.scope.iter_mut().for_each(|it| it.is_set = true);
        body.children().for_each(|child| self.statement(child));
        let (last, brace) = (body.children().filter(|&it| is_statement(it)).last()?, body.children().last()?);
        let has_no_else = last.kind() == "if_statement" && last.child("alternative").is_none();
        let may_end =
            has_kind(COMPLETING, last) || has_no_else || condition(last).is_some() && last.kind() != "do_statement";
        (may_end || !self.is_java() && last.kind() != "return_statement")
            .then(|| self.step(brace.bytes().start, brace, ";"))
    }

    /// Globals and fields.
    fn outer_variables(&self, function: Node<'a>) -> Vec<Declared<'a>> {
        let (reader, is_java, is_static) = (self.reader, self.is_java(), has_word(function, "static"));
        let is_global = |it: &Node| it.kind() == "declaration" && it.parent_kind() == "translation_unit";
        let globals = reader.tree.nodes().take(function.id).filter(is_global);
        let members =
            function.parent().into_iter().flat_map(Node::children).filter(|it| it.kind() == "field_declaration");
        let members =
            members.filter(|&it| if is_java { has_word(it, "static") } else { !is_static && !has_word(it, "static") });
        let mut all = Vec::from_iter(globals.chain(members).flat_map(|node| reader.variables(node)));
        if is_java && !is_static {
            all.push(Declared {
                name: "this",
                shown: vec![Variable { name: "this".into(), shape: Shape::Value }],
                is_set: true,
            });
        }
        all
    }

    fn step(&mut self, at: usize, node: Node, then: &str) {
        let is_hidden = |index: usize| self.scope[index + 1..].iter().any(|it| it.name == self.scope[index].name);
        let visible = self.scope.iter().enumerate().filter(|&(index, it)| it.is_set && !is_hidden(index));
        let mut variables = Vec::from_iter(visible.flat_map(|(_, it)| it.shown.iter().cloned()));
        variables.drain(..variables.len().saturating_sub(MAX_VARIABLES));
        let step = TracePoint { file: self.file, line: node.line(), function: self.function, variables };
        self.insertions.push((at, format!(" {}{then} ", (self.report)(&step))));
    }

    fn statement(&mut self, node: Node<'a>) {
        if !is_statement(node) {
            return;
        }
        if !has_kind(BLOCKS, node) && !has_kind(CASES, node) && condition(node).is_none() {
            self.step(node.bytes().start, node, ";");
        }
        self.inside(node);
    }

    fn inside(&mut self, node: Node<'a>) {
        if has_kind(DECLARATIONS, node) {
            self.mark_used(node);
            return self.scope.extend(self.reader.variables(node));
        }
        let outer = self.scope.len();
        match node.kind() {
            _ if has_kind(BLOCKS, node) || has_kind(CASES, node) => node.children().for_each(|it| self.statement(it)),
            _ if has_kind(LOOPS, node) || has_kind(LOOPS_OVER_ITEMS, node) => self.loop_statement(node),
            _ if has_kind(BRANCHING, node) => {
                for child in
                    node.children().filter(|&it| [BLOCKS, BRANCHING, CASES].iter().any(|kinds| has_kind(kinds, it)))
                {
                    self.conditionally(|walker| walker.inside(child));
                }
            }
            "if_statement" => self.if_statement(node),
            // Nothing may stand between a label and its loop.
            "labeled_statement" => {
                self.conditionally(|walker| node.children().last().into_iter().for_each(|it| walker.inside(it)));
            }
            _ => self.mark_used(node),
        }
        self.scope.truncate(outer);
    }

    /// Walks code that may not run, and returns which variables it leaves set.
    fn conditionally(&mut self, walk: impl FnOnce(&mut Self)) -> Vec<bool> {
        let before = self.scope.clone();
        walk(self);
        let after = self.scope.iter().map(|it| it.is_set).collect();
        if self.is_java() {
            self.scope = before;
        }
        after
    }

    /// The body of a branch or a loop, which gets braces. `head` is reported each time that it starts.
    fn body(&mut self, node: Node<'a>, head: Option<Node>) {
        self.insertions.push((node.bytes().start, "{".into()));
        head.into_iter().for_each(|head| self.step(node.bytes().start, head, ";"));
        self.statement(node);
        self.insertions.push((node.bytes().end, "}".into()));
    }

    fn if_statement(&mut self, node: Node<'a>) {
        node.child("condition").into_iter().for_each(|it| self.mark_used(it));
        let other = node
            .child("alternative")
            .and_then(|it| if it.kind() == "else_clause" { it.children().last() } else { Some(it) });
        let [first, second] = [node.child("consequence"), other]
            .map(|branch| self.conditionally(|walker| branch.into_iter().for_each(|it| walker.body(it, None))));
        for (variable, (first, second)) in self.scope.iter_mut().zip(first.into_iter().zip(second)) {
            variable.is_set |= first && second;
        }
    }

    fn loop_statement(&mut self, node: Node<'a>) {
        let is_over_items = has_kind(LOOPS_OVER_ITEMS, node);
        if is_over_items {
            self.scope.extend(self.reader.variables(node).into_iter().map(|it| Declared { is_set: true, ..it }));
        }
        for start in node.children().filter(|it| matches!(it.field(), "initializer" | "init") && !is_over_items) {
            self.inside(start);
        }
        if !self.is_java() {
            self.mark_used(node);
        }
        if let Some(found) = condition(node) {
            let (bytes, margin) = (found.bytes(), usize::from(node.kind() != "for_statement"));
            self.step(bytes.start + margin, found, " && (");
            self.insertions.push((bytes.end - margin, ")".into()));
        }
        if let Some(body) = node.child("body") {
            self.conditionally(|walker| walker.body(body, is_over_items.then_some(node)));
        }
    }

    fn mark_used(&mut self, node: Node) {
        for name in node.descendants().filter(|it| it.kind() == "identifier" && !matches!(it.field(), "field" | "name"))
        {
            self.scope.iter_mut().rfind(|it| it.name == name.text()).into_iter().for_each(|it| it.is_set = true);
        }
    }
}
