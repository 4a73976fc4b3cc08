//! The only module that names `serde_yaml`.
//!
//! That crate gives either a scalar's type or its text as typed, and a position only with an
//! error. So a first pass finds the tree, a second each scalar's text, and a node is located by
//! walking to it and failing there.

use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{MAX_BYTES, Node, Place, ScalarKind};
use crate::problem::LoadError;

const MAX_DEPTH: usize = 64;
const TOO_DEEP: &str = "lists and maps are nested more than 64 levels deep";
const TOO_LARGE: &str = "with its aliases written out, the file is larger than 16 MiB";

/// The nodes in the order of the text, the root first.
pub fn parse(text: &str, file: &str) -> Result<Vec<Node>, LoadError> {
    refuse_deep_brackets(text).map_err(|error| explain(&error, file, text))?;
    let mut tree = outline(text).map_err(|error| explain(&error, file, text))?;
    if matches!(tree.nodes[0], Node::Scalar { kind: ScalarKind::Null, .. }) {
        return Ok(tree.nodes);
    }
    let mut walk = Walk { nodes: &tree.nodes, texts: Vec::new(), room: tree.room, stop: None };
    Step { walk: &mut walk, place: Place::ROOT }
        .deserialize(reader(text))
        .map_err(|error| explain(&error, file, text))?;
    for (place, typed) in walk.texts {
        if let Node::Scalar { text, .. } = &mut tree.nodes[place.0] {
            *text = typed;
        }
    }
    Ok(tree.nodes)
}

/// A node's line and column.
pub fn locate(text: &str, nodes: &[Node], place: Place) -> (usize, usize) {
    let mut walk = Walk { nodes, texts: Vec::new(), room: usize::MAX, stop: Some(place) };
    let stopped = Step { walk: &mut walk, place: Place::ROOT }.deserialize(reader(text));
    stopped.err().and_then(|error| error.location()).map_or((1, 1), |found| (found.line(), found.column()))
}

pub fn to_text(document: &serde_json::Value) -> String {
    serde_yaml::to_string(document).expect("all of JSON is YAML")
}

fn reader(text: &str) -> serde_yaml::Deserializer<'_> {
    serde_yaml::Deserializer::from_str(text)
}

fn outline(text: &str) -> Result<Tree, serde_yaml::Error> {
    let mut tree = Tree { nodes: Vec::new(), room: MAX_BYTES };
    Grow { tree: &mut tree, depth: 0, siblings: None }.deserialize(reader(text))?;
    Ok(tree)
}

/// The scanner's time is quadratic in the depth of brackets, and it reads to the end before we
/// see anything. A copy with the deepest ones blanked tells quickly whether they are structure or text.
fn refuse_deep_brackets(text: &str) -> Result<(), serde_yaml::Error> {
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).count() < 2000 {
        return Ok(());
    }
    let (mut depth, mut blanked) = (0_usize, false);
    let blank = |c: char| {
        let outer = depth;
        match c {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => return c,
        }
        let deep = outer.max(depth) > 4 * MAX_DEPTH;
        blanked |= deep;
        if deep { ' ' } else { c }
    };
    let shallow: String = text.chars().map(blank).collect();
    match blanked.then(|| outline(&shallow)) {
        Some(Err(error)) if error.to_string().contains(TOO_DEEP) => Err(error),
        _ => Ok(()),
    }
}

fn explain(error: &serde_yaml::Error, file: &str, text: &str) -> LoadError {
    let message = error.to_string();
    let place = error.location().map_or(file.to_owned(), |at| format!("{file}:{}:{}", at.line(), at.column()));
    // Our own causes are marked off, since the crate puts a path before them and a position after.
    if let Some(cause) = message.split('\0').nth(1) {
        return LoadError::new(cause).at(place);
    }
    let helps = [
        ("repetition limit", "aliases repeat too much; move large tests to files"),
        ("cannot start any token", "indent with spaces, not tabs, and quote a text that starts with a symbol"),
        ("tab character", "indent with spaces, not tabs"),
        ("mapping values are not allowed", "quote a text that holds `: `, and check the indentation"),
        ("more than one document", "remove the `---` in the middle of the file"),
        ("did not find expected key", "check the indentation"),
    ];
    let explained = LoadError::new(format_args!("not valid YAML: {message}")).at(place);
    let explained = match helps.iter().find(|(symptom, _)| message.contains(symptom)) {
        Some((_, help)) => explained.help(help),
        None => explained,
    };
    mind_odd_spaces(explained, text, error.location().map_or(0, |at| at.line()))
}

/// Text pasted from a web page brings spaces that look right and are not white space to YAML.
pub fn mind_odd_spaces(error: LoadError, text: &str, line: usize) -> LoadError {
    let mut nearby = text.lines().zip(1..).take(line).skip(line.saturating_sub(2));
    match nearby.find(|(text, _)| text.trim_start_matches(' ').starts_with('\u{a0}') || text.contains(":\u{a0}")) {
        Some((_, number)) => {
            error.help(format_args!("line {number} has a no-break space: type a plain one in its place"))
        }
        None => error,
    }
}

fn refuse<E: de::Error>(cause: impl fmt::Display) -> E {
    E::custom(format_args!("\0{cause}\0"))
}

fn spend<E: de::Error>(room: &mut usize, bytes: usize) -> Result<(), E> {
    *room = room.checked_sub(bytes).ok_or_else(|| refuse(TOO_LARGE))?;
    Ok(())
}

struct Tree {
    nodes: Vec<Node>,
    room: usize,
}

/// The first pass: adds one node and all below it.
struct Grow<'a> {
    tree: &'a mut Tree,
    depth: usize,
    /// For a key, the keys before it.
    siblings: Option<&'a mut HashSet<String>>,
}

impl Grow<'_> {
    fn add<E: de::Error>(&mut self, node: Node) -> Result<Place, E> {
        if self.depth > MAX_DEPTH {
            return Err(refuse(TOO_DEEP));
        }
        spend(&mut self.tree.room, 2)?;
        self.tree.nodes.push(node);
        Ok(Place(self.tree.nodes.len() - 1))
    }

    fn scalar<E: de::Error>(mut self, kind: ScalarKind, text: &str) -> Result<Place, E> {
        spend(&mut self.tree.room, text.len())?;
        if self.siblings.as_mut().is_some_and(|siblings| !siblings.insert(text.to_owned())) {
            return Err(refuse(format_args!("repeated key `{}`", crate::problem::shorten(text))));
        }
        self.add(Node::Scalar { kind, text: text.to_owned() })
    }

    fn child<'a>(&'a mut self, siblings: Option<&'a mut HashSet<String>>) -> Grow<'a> {
        Grow { tree: self.tree, depth: self.depth + 1, siblings }
    }
}

impl<'de> DeserializeSeed<'de> for Grow<'_> {
    type Value = Place;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Place, D::Error> {
        if self.siblings.is_some() { reader.deserialize_str(self) } else { reader.deserialize_any(self) }
    }
}

macro_rules! visit_literals {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, _: $type) -> Result<Place, E> {
            self.scalar(ScalarKind::Literal, "")
        }
    )*};
}

impl<'de> Visitor<'de> for Grow<'_> {
    type Value = Place;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a word or a text; quote one that starts with `!`, `{` or `[`")
    }

    visit_literals!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_unit<E: de::Error>(self) -> Result<Place, E> {
        self.scalar(ScalarKind::Null, "")
    }

    fn visit_none<E: de::Error>(self) -> Result<Place, E> {
        self.visit_unit()
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Place, E> {
        self.scalar(ScalarKind::Text, text)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Place, A::Error> {
        let place = self.add(Node::List(Vec::new()))?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(None))? {
            items.push(item);
        }
        self.tree.nodes[place.0] = Node::List(items);
        Ok(place)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Place, A::Error> {
        let place = self.add(Node::Map(Vec::new()))?;
        let (mut entries, mut keys) = (Vec::new(), HashSet::new());
        while let Some(key) = map.next_key_seed(self.child(Some(&mut keys)))? {
            entries.push((key, map.next_value_seed(self.child(None))?));
        }
        self.tree.nodes[place.0] = Node::Map(entries);
        Ok(place)
    }
}

/// A later pass, which knows the tree already.
struct Walk<'a> {
    nodes: &'a [Node],
    texts: Vec<(Place, String)>,
    room: usize,
    stop: Option<Place>,
}

struct Step<'a, 'b> {
    walk: &'a mut Walk<'b>,
    place: Place,
}

impl<'b> Step<'_, 'b> {
    fn arrive<E: de::Error>(&self) -> Result<&'b Node, E> {
        if self.walk.stop == Some(self.place) { Err(E::custom("found")) } else { Ok(&self.walk.nodes[self.place.0]) }
    }

    fn to(&mut self, place: Place) -> Step<'_, 'b> {
        Step { walk: self.walk, place }
    }
}

impl<'de> DeserializeSeed<'de> for Step<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        match self.walk.nodes[self.place.0] {
            Node::Scalar { .. } => reader.deserialize_str(self),
            _ => reader.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Step<'_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("what the first pass saw")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if let Node::Scalar { kind: ScalarKind::Null | ScalarKind::Literal, .. } = self.arrive()? {
            spend(&mut self.walk.room, text.len())?;
            self.walk.texts.push((self.place, text.to_owned()));
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let Node::List(items) = self.arrive()? else { return Ok(()) };
        items.iter().try_for_each(|item| list.next_element_seed(self.to(*item)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let Node::Map(entries) = self.arrive()? else { return Ok(()) };
        for (key, value) in entries {
            map.next_key_seed(self.to(*key))?;
            map.next_value_seed(self.to(*value))?;
        }
        Ok(())
    }
}
