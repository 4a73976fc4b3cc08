//! Meet in the middle.

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[];
