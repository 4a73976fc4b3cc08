//! The comparers that need no knowledge of the problem.

use super::{Checked, Checker};
use crate::blob::Blob;

#[derive(Clone, Debug, PartialEq)]
pub enum Comparer {
    Tokens { ignore_case: bool },
    Lines,
    Exact,
    Float { tolerance: f64 },
}

impl Comparer {
    /// Compares a function's result with the expected one.
    pub fn check_value(&self, _answer: &crate::value::Value, _returned: &crate::value::Value) -> super::Judgement {
        todo!()
    }
}

impl Checker for Comparer {
    fn check(&self, _input: &Blob, _answer: &Blob, _output: &Blob) -> Checked {
        todo!()
    }
}
