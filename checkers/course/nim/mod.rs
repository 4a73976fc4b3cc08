//! Nim and Grundy numbers.

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[];
