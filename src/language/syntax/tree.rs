//! A syntax tree as a flat list, so that no depth of nesting can overflow our stack.

use std::ops::Range;

pub struct Entry {
    pub kind: &'static str,
    /// Its role in its parent, or empty.
    pub field: &'static str,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub bytes: Range<usize>,
    pub line: usize,
}

pub struct Tree<'a> {
    pub text: &'a str,
    /// In source order, parents before their children.
    pub entries: Vec<Entry>,
}

impl Tree<'_> {
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|id| Node { tree: self, id })
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    pub id: usize,
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    pub fn field(self) -> &'static str {
        self.entry().field
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.bytes()).unwrap_or_default()
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| Self { id, ..self })
    }

    pub fn parent_kind(self) -> &'static str {
        self.parent().map_or("", Self::kind)
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.entry().children.iter().map(move |&id| Self { id, ..self })
    }

    pub fn child(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    /// The entries of a list of arguments or parameters.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !matches!(child.kind(), "(" | ")" | ",") && !child.kind().ends_with("comment"))
    }

    /// The nodes inside it, in source order.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let later = (self.id + 1..self.tree.entries.len()).map(move |id| Self { id, ..self });
        later.take_while(move |node| node.entry().parent >= Some(self.id))
    }

    pub fn is_leaf(self) -> bool {
        self.entry().children.is_empty()
    }

    pub fn is_name(self) -> bool {
        let kind = self.kind();
        self.is_leaf() && (kind.ends_with("identifier") || kind == "shorthand_property_identifier_pattern")
    }
}
