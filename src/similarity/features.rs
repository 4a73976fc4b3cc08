//! A program as two sets of hashes: of its structure, which no renaming changes, and of how it is spelt.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::LazyLock;

use super::normalize::{Statement, statements};
use crate::language::Language;
use crate::language::edits::lexer::{TokenKind, tokens};
use crate::source::SourceFile;

/// Of a program; the rest is not compared.
const MAX_BYTES: usize = 256 << 10;
const GRAM: usize = 4;
/// What stands for any name of the author's own, and for any text.
const OWN: u64 = 2;
const TEXT: u64 = 3;

/// Those of any language. Another word is taken to be the author's own name, unless it is called.
static KEYWORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    "and as assert await begin bool boolean break by case catch char continue default del do done double else end \
    except false False fi finally float for from group if in int is join lambda long new nil None not null nullptr of \
    or order raise return select sizeof str switch then this throw true True try until where while with yield cin cout"
        .split_whitespace()
        .collect()
});

/// Each list is sorted.
#[derive(Debug, Default)]
pub struct Fingerprint {
    pub(super) language: Option<Language>,
    pub(super) structure: Vec<u64>,
    pub(super) spelling: Vec<u64>,
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn join(one: u64, other: u64) -> u64 {
    (one.rotate_left(23) ^ other).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn within_limit(files: &[SourceFile]) -> Vec<&str> {
    let mut room = MAX_BYTES;
    let texts = files.iter().map(|file| {
        let text = &file.text[..file.text.floor_char_boundary(room)];
        room -= text.len();
        text
    });
    texts.collect()
}

pub(super) fn read(files: &[SourceFile], language: Language) -> Vec<Statement<'_>> {
    statements(&within_limit(files), language)
}

/// Each name and literal, each pair of words in a text or a comment, and the spacing between each two kinds of token.
fn add_spelling(source: &str, language: Language, features: &mut Vec<u64>) {
    let add_prose = |prose: &str, features: &mut Vec<u64>| {
        let words = prose.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).map(hash);
        features.extend(words.clone().zip(words.skip(1)).map(|(one, next)| join(one, next)));
    };
    let (mut end, mut last_kind) = (0, 0);
    for token in tokens(source, language) {
        let gap = &source[end..token.start];
        let kind = if token.kind == TokenKind::Sign || KEYWORDS.contains(token.text) { hash(token.text) } else { OWN };
        features.extend((!token.starts_line).then(|| join(join(last_kind, hash(gap)), kind)));
        last_kind = kind;
        add_prose(gap, features);
        end = token.start + token.text.len();
        if token.kind == TokenKind::Text {
            add_prose(token.text, features);
        }
        features.extend((token.kind != TokenKind::Sign).then(|| hash(token.text)));
    }
    add_prose(&source[end..], features);
}

impl Fingerprint {
    pub fn new(files: &[SourceFile], language: Language) -> Self {
        let (statements, mut structure) = (read(files, language), Vec::new());
        visit_structure(&statements, |_, feature| structure.push(feature));
        let mut spelling = Vec::new();
        within_limit(files).into_iter().for_each(|text| add_spelling(text, language, &mut spelling));
        for features in [&mut structure, &mut spelling] {
            features.sort_unstable();
            features.dedup();
            features.shrink_to_fit();
        }
        Self { language: Some(language), structure, spelling }
    }
}

/// Shows `visit` each feature with its statement: the statement itself, its value, each constant, library name and run
/// of tokens in it, its pairing with the one before, and its pairing with the last one that used each of its variables.
pub(super) fn visit_structure(statements: &[Statement], mut visit: impl FnMut(usize, u64)) {
    let defined: HashSet<_> = statements.iter().filter_map(|statement| statement.defines).collect();
    let (mut previous, mut last_uses) = (0, HashMap::new());
    let (mut shapes, mut names) = (Vec::new(), Vec::new());
    for (index, Statement { tokens, defines, .. }) in statements.iter().enumerate() {
        // Nothing reaches across functions, so their order does not matter.
        if defines.is_some() {
            previous = 0;
            last_uses = HashMap::new();
            continue;
        }
        shapes.clear();
        names.clear();
        let mut whole = 1;
        for (at, token) in tokens.iter().enumerate() {
            let is_called = tokens.get(at + 1).is_some_and(|next| matches!(next.text, "(" | "!"));
            let is_own = token.kind == TokenKind::Word
                && (defined.contains(token.text) || !is_called && !KEYWORDS.contains(token.text));
            let shape = match token.kind {
                _ if is_own => OWN,
                TokenKind::Text => TEXT,
                _ => hash(token.text),
            };
            if token.kind == TokenKind::Number || token.kind == TokenKind::Word && !is_own {
                visit(index, shape);
            }
            shapes.push(shape);
            whole = join(whole, shape);
            if is_own && names.len() < 32 {
                let place = names.iter().position(|name| *name == token.text).unwrap_or(names.len());
                names.extend((place == names.len()).then_some(token.text));
                whole = join(whole, place as u64);
            }
        }
        visit(index, whole);
        visit(index, join(std::mem::replace(&mut previous, whole), !whole));
        // An expression is the same whether it is stored or returned.
        let value = tokens.iter().position(|token| matches!(token.text, "=" | "return")).map_or(0, |at| at + 1);
        visit(index, shapes[value..].iter().fold(5, |sum, shape| join(sum, *shape)));
        shapes.windows(GRAM).for_each(|gram| visit(index, gram.iter().fold(4, |sum, shape| join(sum, *shape))));
        for (place, name) in (0..).zip(&names) {
            let used = join(whole, place);
            last_uses.insert(*name, used).into_iter().for_each(|last| visit(index, join(last, used)));
        }
    }
}
