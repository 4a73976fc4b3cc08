//! Builds the tree from the parser's events, in memory proportional to the text.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, StructureStyle};

use super::{MAX_BYTES, Node, Place, ScalarKind};
use crate::problem::{LoadError, shorten};

pub const MAX_DEPTH: usize = 64;
const MAX_REPARSED_BYTES: usize = 4 * MAX_BYTES;
const TOO_DEEP: &str = "lists and maps are nested more than 64 levels deep";
const TOO_LARGE: &str = "written out, the aliases would add more than 16 MiB";
const NEEDS_QUOTES: &str = "expected a word or a text; quote one that starts with `!`, `{` or `[`";

/// A document's nodes, the root first. An alias is its anchor's node again, not a copy.
#[derive(Debug, Default)]
pub struct Tree {
    nodes: Vec<(Stored, Position)>,
    texts: String,
    children: Vec<Place>,
}

/// Ranges are in `texts` or `children`. A file may have millions of nodes, so they are small.
#[derive(Debug)]
enum Stored {
    Scalar(ScalarKind, Range<u32>),
    List(Range<u32>),
    Map(Range<u32>),
}

/// Both count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl From<&Marker> for Position {
    fn from(marker: &Marker) -> Self {
        Self { line: marker.line() as u32, column: marker.col() as u32 + 1 }
    }
}

impl Tree {
    pub fn node(&self, place: Place) -> Node<'_> {
        let widen = |range: &Range<u32>| range.start as usize..range.end as usize;
        match &self.nodes[place.0 as usize].0 {
            Stored::Scalar(kind, range) => Node::Scalar { kind: *kind, text: &self.texts[widen(range)] },
            Stored::List(range) => Node::List(&self.children[widen(range)]),
            Stored::Map(range) => Node::Map(self.children[widen(range)].as_chunks().0),
        }
    }

    pub fn position(&self, place: Place) -> Position {
        self.nodes[place.0 as usize].1
    }

    fn add(&mut self, node: Stored, position: Position) -> Place {
        self.nodes.push((node, position));
        Place(self.nodes.len() as u32 - 1)
    }
}

pub fn parse(text: &str) -> Result<Tree, (LoadError, Position)> {
    let start = Position { line: 1, column: 1 };
    if text.len() > MAX_BYTES {
        return Err((LoadError::new("the file is larger than 16 MiB"), start));
    }
    let (mut text, mut parsed_bytes) = (Cow::Borrowed(text), 0);
    loop {
        let mut builder = Builder::default();
        let Some(error) = builder.read(&text)? else {
            if builder.tree.nodes.is_empty() {
                builder.tree.add(Stored::Scalar(ScalarKind::Null, 0..0), start);
            }
            return Ok(builder.tree);
        };
        parsed_bytes += text.len();
        let is_in_brackets = builder.open.last().is_some_and(|collection| collection.has_brackets);
        match strict_spelling(&error, &text, is_in_brackets).filter(|_| parsed_bytes <= MAX_REPARSED_BYTES) {
            Some((range, spelling)) => text.to_mut().replace_range(range, spelling),
            None => return Err(explain(&error, &text)),
        }
    }
}

/// libyaml, which the first release used, takes `[1, -]`, `"a"# note`, tabs inside brackets, and a `|` straight
/// under its key. YAML 1.2 does not.
fn strict_spelling(error: &ScanError, text: &str, is_in_brackets: bool) -> Option<(Range<usize>, &'static str)> {
    let at = error.marker().byte_offset()?;
    let (before, after) = text.split_at_checked(at)?;
    match error.kind() {
        ErrorKind::PlainScalarStartsWithDashFlowIndicator if after.starts_with('-') => Some((at..at + 1, "'-'")),
        ErrorKind::CommentNotSeparated => Some((at..at, " ")),
        ErrorKind::SimpleKeyExpected if after.starts_with(['|', '>']) => Some((at..at, " ")),
        ErrorKind::TabInBlockIndentation if is_in_brackets => {
            Some((before.trim_end_matches([' ', '\t']).len()..at, " "))
        }
        _ => None,
    }
}

fn explain(error: &ScanError, text: &str) -> (LoadError, Position) {
    let mut position = Position::from(error.marker());
    let help = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return (LoadError::new(TOO_DEEP), position),
        ErrorKind::TabNotAllowed
        | ErrorKind::TabInBlockIndentation
        | ErrorKind::TabInIndentation
        | ErrorKind::TabInPlainScalar
        | ErrorKind::TabAtBlockScalarStart => {
            let line = text.lines().nth(error.marker().line().saturating_sub(1)).unwrap_or_default();
            position.column = line.chars().position(|c| c == '\t').map_or(position.column, |tab| tab as u32 + 1);
            "indent with spaces, not tabs"
        }
        ErrorKind::MappingValueNotAllowed => "quote a text that holds `: `, and check the indentation",
        ErrorKind::UnexpectedCharacter { .. } | ErrorKind::UnknownAnchor => "quote a text that starts with a symbol",
        _ => "check the indentation, quotes and brackets",
    };
    (LoadError::new(format_args!("not valid YAML: {}", error.info())).help(help), position)
}

#[derive(Default)]
struct Builder {
    tree: Tree,
    open: Vec<Collection>,
    anchors: HashMap<usize, Finished>,
    /// The sizes of all aliases so far.
    repeated: usize,
}

/// A list or a map that has not ended yet.
struct Collection {
    node: Finished,
    anchor: usize,
    has_brackets: bool,
    children: Vec<Place>,
    /// None for a list.
    keys: Option<HashSet<String>>,
}

/// A node, measured with its aliases written out.
#[derive(Clone, Copy)]
struct Finished {
    place: Place,
    size: usize,
    depth: usize,
}

impl Finished {
    fn leaf(place: Place, text: &str) -> Self {
        // With room for a separator, so that empty nodes count too.
        Self { place, size: text.len() + 2, depth: 0 }
    }
}

impl Builder {
    /// Gives the syntax error that it stopped at, if any.
    fn read(&mut self, text: &str) -> Result<Option<ScanError>, (LoadError, Position)> {
        // As libyaml reads it, which most tools for YAML are built on.
        let options = granit_parser::options! {
            block_scalar_eof_without_line_feed: true,
            block_scalar_indent_at_least_one: true,
            bom_inside_document_as_content: true,
        };
        for event in Parser::new_from_str_with_options(text, options) {
            let Ok((event, span)) = event else { return Ok(event.err()) };
            let position = Position::from(&span.start);
            self.take(event, position).map_err(|error| (error, position))?;
        }
        Ok(None)
    }

    fn take(&mut self, event: Event, position: Position) -> Result<(), LoadError> {
        if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
            return Err(LoadError::new(NEEDS_QUOTES));
        }
        match event {
            Event::DocumentStart { .. } if !self.tree.nodes.is_empty() => {
                Err(LoadError::new("there is more than one YAML document")
                    .help("remove the `---` in the middle of the file"))
            }
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let is_text = !matches!(style, ScalarStyle::Plain { .. })
                    || tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                // The parser spells a missing value as `~`.
                let text = if matches!(style, ScalarStyle::Plain { implicit: true, .. }) { "" } else { &value };
                let kind = match text {
                    _ if is_text => ScalarKind::Text,
                    "" | "~" | "null" | "Null" | "NULL" => ScalarKind::Null,
                    _ => ScalarKind::Plain,
                };
                let start = self.tree.texts.len() as u32;
                self.tree.texts.push_str(text);
                let place = self.tree.add(Stored::Scalar(kind, start..self.tree.texts.len() as u32), position);
                self.finish(Finished::leaf(place, text), anchor_id)
            }
            Event::SequenceStart { style, anchor_id, .. } => self.start(style, None, anchor_id, position),
            Event::MappingStart { style, anchor_id, .. } => {
                self.start(style, Some(HashSet::new()), anchor_id, position)
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Collection { node, anchor, children, keys, .. } = self.open.pop().expect("events are balanced");
                let start = self.tree.children.len() as u32;
                self.tree.children.extend(children);
                let range = start..self.tree.children.len() as u32;
                self.tree.nodes[node.place.0 as usize].0 =
                    if keys.is_some() { Stored::Map(range) } else { Stored::List(range) };
                self.finish(node, anchor)
            }
            Event::Alias { anchor_id, .. } => {
                // An anchor that has not ended holds its own alias, and so nests without end.
                let known = self.anchors.get(&anchor_id).filter(|node| self.open.len() + node.depth <= MAX_DEPTH);
                let node = *known.ok_or_else(|| LoadError::new(TOO_DEEP))?;
                self.repeated += node.size;
                if self.repeated > MAX_BYTES {
                    return Err(LoadError::new(TOO_LARGE).help("move large tests to files"));
                }
                self.finish(node, 0)
            }
            _ => Ok(()),
        }
    }

    fn start(
        &mut self,
        style: StructureStyle,
        keys: Option<HashSet<String>>,
        anchor: usize,
        position: Position,
    ) -> Result<(), LoadError> {
        if self.open.len() > MAX_DEPTH {
            return Err(LoadError::new(TOO_DEEP));
        }
        let node = Finished::leaf(self.tree.add(Stored::List(0..0), position), "");
        let has_brackets = style == StructureStyle::Flow;
        self.open.push(Collection { node, anchor, has_brackets, children: Vec::new(), keys });
        Ok(())
    }

    /// Gives a node to its parent. The parser's id for no anchor is 0.
    fn finish(&mut self, node: Finished, anchor: usize) -> Result<(), LoadError> {
        if self.open.len() > MAX_DEPTH {
            return Err(LoadError::new(TOO_DEEP));
        }
        if anchor != 0 {
            self.anchors.insert(anchor, node);
        }
        let Some(parent) = self.open.last_mut() else { return Ok(()) };
        if let Some(keys) = parent.keys.as_mut().filter(|_| parent.children.len().is_multiple_of(2)) {
            let Node::Scalar { text, .. } = self.tree.node(node.place) else {
                return Err(LoadError::new(NEEDS_QUOTES));
            };
            if !keys.insert(text.to_owned()) {
                return Err(LoadError::new(format_args!("repeated key `{}`", shorten(text))));
            }
        }
        parent.children.push(node.place);
        parent.node.size += node.size;
        parent.node.depth = parent.node.depth.max(node.depth + 1);
        Ok(())
    }
}
