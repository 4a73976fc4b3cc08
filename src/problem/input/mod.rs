//! The one description of an input, from which its validator and generator come.

use crate::note::Note;

#[derive(Clone, Debug)]
pub struct InputFormat;

impl InputFormat {
    /// A valid input: lines of text, or for a function the JSON array of its arguments.
    /// `size` runs from 0, the smallest inputs, to 100, the largest.
    pub fn generate(&self, _seed: u64, _size: u32) -> Result<String, String> {
        todo!()
    }

    pub fn validate(&self, _input: &str) -> Result<(), Note> {
        todo!()
    }
}
