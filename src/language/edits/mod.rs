//! Small edits to a learner's code, of the sort that mend beginners' mistakes. `explain` tries them.
//!
//! `lexer` and `code` read the source. `expressions` has the edits of every language, and `braces` those of C's
//! family. A language adds its own through `HintRules::edits`.

pub(super) mod braces;
mod code;
mod expressions;
pub mod lexer;

use std::collections::HashSet;
use std::ops::Range;

pub use braces::is_left_unset;
pub use code::Code;
pub(super) use expressions::swap;
pub use lexer::TokenKind;

use super::Language;
use crate::value::Type;

/// A longer source gets no edits.
const MAX_SOURCE_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
    /// From 1 to 6: how rare the mistake is, and how much the edit changes.
    pub cost: u32,
}

/// The edits of one source, as they are made.
pub struct Edits<'a> {
    pub code: &'a Code<'a>,
    /// What the problem's function returns, where it has just one.
    pub returns: Option<&'a Type>,
    made: Vec<Edit>,
}

impl Edits<'_> {
    pub fn add(&mut self, cost: u32, bytes: Range<usize>, text: impl Into<String>) {
        self.made.push(Edit { bytes, text: text.into(), cost });
    }

    pub fn replace(&mut self, cost: u32, places: Range<usize>, text: impl Into<String>) {
        self.add(cost, self.code.bytes(places), text);
    }

    /// `{}` in the template stands for the tokens.
    pub fn wrap(&mut self, cost: u32, places: Range<usize>, template: &str) {
        self.replace(cost, places.clone(), template.replace("{}", self.code.source(places)));
    }

    /// New lines after the line of a token.
    pub fn add_lines(&mut self, cost: u32, place: usize, lines: &str) {
        let end = self.code.line_bytes(place).end;
        self.add(cost, end..end, format!("\n{lines}"));
    }
}

/// The cheapest first. Many will not compile.
pub fn edits(source: &str, language: Language, returns: Option<&Type>) -> Vec<Edit> {
    if source.len() > MAX_SOURCE_BYTES {
        return Vec::new();
    }
    let mut edits = Edits { code: &Code::new(source, language), returns, made: Vec::new() };
    expressions::add(&mut edits);
    (language.spec().hints.edits)(&mut edits);
    let (mut made, mut seen) = (edits.made, HashSet::new());
    made.sort_by_key(|edit| edit.cost);
    made.retain(|edit| source[edit.bytes.clone()] != edit.text && seen.insert((edit.bytes.clone(), edit.text.clone())));
    made
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn any_text_gives_edits_and_rewrites_that_lie_inside_it() {
        const PIECES: &str = "def f return if else for in while print printf int x y é 1 0.5 \"%d\" 'a' \" ' \\ ( ) [ ] { } \
            : ; , . = == < + * & # // /* \n \n\t \n\t\t range len append new Scanner PrintWriter nextInt nextLine";
        let (pieces, mut random) = (Vec::from_iter(PIECES.split(' ')), ChaCha8Rng::seed_from_u64(1));
        let mut count = 0;
        for language in Language::all().filter(|it| it.is_built_in()) {
            for length in (0..600).map(|case| case % 30) {
                let words = (0..length).map(|_| pieces[random.next_u32() as usize % pieces.len()]);
                let source = Vec::from_iter(words).join(if length % 3 == 0 { "" } else { " " });
                for edit in edits(&source, language, None) {
                    assert!(source.get(edit.bytes).is_some(), "{source}");
                    count += 1;
                }
                let code = Code::new(&source, language);
                for (line, _) in language.spec().hints.rewrites.iter().filter_map(|it| (it.apply)(&code)) {
                    assert!(line as usize <= source.lines().count(), "{source}");
                }
            }
        }
        assert!(count > 10_000, "{count}");
    }
}
