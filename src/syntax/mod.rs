//! What takes a parser: the `forbid:` rule, and mutations of a program.

use crate::language::Source;
use crate::note::Note;

/// The first use of one of `names` in a source. An error is our fault, not the learner's.
pub fn forbidden(_source: &Source, names: &[String]) -> Result<Option<Note>, String> {
    if names.is_empty() {
        return Ok(None);
    }
    Err("`forbid:` needs a grader that was built with the `parsers` feature".to_owned())
}
