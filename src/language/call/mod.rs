//! How a function's arguments go into its wrapper and its result comes out.

use super::Language;
use crate::blob::Blob;
use crate::note::Note;
use crate::value::{Signature, Value};

/// Says why the language cannot express this signature, if it cannot.
pub fn expressible(_language: Language, _signature: &Signature) -> Result<(), String> {
    todo!()
}

/// The wrapper's standard input.
pub fn encode_args(_signature: &Signature, _args: &[Value]) -> Blob {
    todo!()
}

/// What came out of the wrapper, which is the submission's to forge and so is never trusted.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    Value(Value),
    /// Not of the declared type. `shown` is a short picture of it, such as `None`.
    WrongType {
        shown: String,
        why: Note,
    },
    /// The program ended before the function returned.
    Nothing,
}

pub fn decode_result(_signature: &Signature, _written: &Blob) -> std::io::Result<Returned> {
    todo!()
}
