//! The variables that a declaration in C, C++ or Java brings, in the form in which a trace shows them.

use super::tree::{Node, Tree};
use crate::language::Language;
use crate::language::trace::{Shape, Variable};

const LENGTH_NAMES: [&str; 6] = ["n", "len", "length", "size", "count", "num"];

#[derive(Clone)]
pub struct Declared<'a> {
    pub name: &'a str,
    /// Itself, or a struct's fields. None where it cannot be shown, though it still hides another of its name.
    pub shown: Vec<Variable>,
    pub is_set: bool,
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub tree: &'a Tree<'a>,
    pub language: Language,
}

pub fn has_word(node: Node, word: &str) -> bool {
    let is_modifier = |child: &Node| child.field().is_empty() && !child.kind().ends_with("comment");
    node.children().filter(is_modifier).any(|child| child.text().split_whitespace().any(|it| it == word))
}

impl<'a> Reader<'a> {
    /// Those of a declaration, a field, a parameter or the head of a loop over items.
    pub fn variables(self, node: Node<'a>) -> Vec<Declared<'a>> {
        let declarators = node.children().filter(|child| matches!(child.field(), "declarator" | "name"));
        if self.language == Language::JAVA {
            let declare = |it: Node<'a>| {
                let name = it.child("name").unwrap_or(it).text();
                let shown = vec![Variable { name: name.to_owned(), shape: Shape::Value }];
                Declared { name, shown, is_set: it.child("value").is_some() }
            };
            return declarators.map(declare).filter(|it| it.name != "_").collect();
        }
        let is_plain = |ty: Node| matches!(ty.kind(), "primitive_type" | "sized_type_specifier");
        let is_constructed = self.language == Language::CPP && !node.child("type").is_some_and(is_plain);
        let has_address = !["register", "extern"].iter().any(|word| has_word(node, word));
        let declare = |declarator: Node<'a>| {
            let (name, shape) = self.shape(declarator)?;
            let fields =
                node.child("type").filter(|_| shape == Some(Shape::Value)).and_then(|ty| self.fields(ty, name));
            let own = || Vec::from_iter(shape.map(|shape| Variable { name: name.to_owned(), shape }));
            let has_value = matches!(declarator.kind(), "init_declarator" | "function_declarator");
            let is_set = has_value || is_constructed && fields.is_none() || has_word(node, "static");
            Some(Declared { name, shown: if has_address { fields.unwrap_or_else(own) } else { Vec::new() }, is_set })
        };
        declarators.filter_map(declare).collect()
    }

    pub fn parameters(self, list: Node<'a>) -> Vec<Declared<'a>> {
        let mut all = Vec::from_iter(list.items().flat_map(|parameter| self.variables(parameter)));
        let lengths = Vec::from_iter(all.iter().skip(1).map(length_in).chain([None]));
        for (parameter, length) in all.iter_mut().zip(lengths) {
            parameter.shown.retain(|it| it.shape != Shape::Table || it.name != parameter.name);
            for it in parameter.shown.iter_mut().filter(|it| it.name == parameter.name && it.shape != Shape::Value) {
                it.shape = Shape::Pointer(length.clone());
            }
        }
        all
    }

    /// None for the declaration of a function.
    fn shape(self, mut node: Node<'a>) -> Option<(&'a str, Option<Shape>)> {
        let mut layers = String::new();
        while !node.is_name() {
            layers.extend(match node.kind() {
                "init_declarator" | "reference_declarator" => None,
                "array_declarator" => Some('['),
                "pointer_declarator" => Some('*'),
                // In a block, `vector<int> v(n);` is far likelier a variable.
                "function_declarator" if self.language == Language::CPP && is_local_with_arguments(node) => None,
                "function_declarator" => return None,
                _ => Some('?'),
            });
            node = node.child("declarator").or_else(|| node.items().last())?;
        }
        let shape = match layers.as_str() {
            "" => Some(Shape::Value),
            "[" => Some(Shape::Array),
            "[[" => Some(Shape::Table),
            "*" => Some(Shape::Pointer(None)),
            _ => None,
        };
        Some((node.text(), shape))
    }

    /// Those of a struct that this file defines, where all are public.
    fn fields(self, ty: Node<'a>, owner: &str) -> Option<Vec<Variable>> {
        let wanted = ty.child("name").unwrap_or(ty).text();
        let is_it = |node: &Node| {
            let alias = node.parent().filter(|it| it.kind() == "type_definition").and_then(|it| it.child("declarator"));
            node.kind() == "struct_specifier"
                && node.child("name").into_iter().chain(alias).any(|it| it.text() == wanted)
        };
        let body = self.tree.nodes().filter(is_it).find_map(|node| node.child("body"))?;
        let is_plain = body.descendants().all(|it| !matches!(it.kind(), "access_specifier" | "bitfield_clause"));
        let declarators = body.children().filter(|it| it.kind() == "field_declaration").flat_map(Node::children);
        let field = |declarator| {
            let (name, shape) = self.shape(declarator)?;
            Some(Variable { name: format!("{owner}.{name}"), shape: shape? })
        };
        is_plain.then(|| declarators.filter(|it| it.field() == "declarator").filter_map(field).collect())
    }
}

fn is_local_with_arguments(declarator: Node) -> bool {
    declarator.ancestors().nth(1).is_some_and(|it| it.kind() == "compound_statement")
        && declarator.child("parameters").is_some_and(|list| list.items().next().is_some())
}

fn length_in(parameter: &Declared) -> Option<String> {
    let last_word = parameter.name.rsplit('_').next()?;
    let is_value = parameter.shown.first().is_some_and(|it| it.name == parameter.name && it.shape == Shape::Value);
    (is_value && LENGTH_NAMES.contains(&last_word)).then(|| parameter.name.to_owned())
}
