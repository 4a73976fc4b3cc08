//! Winning and losing states.

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[];
