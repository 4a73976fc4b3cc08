//! Stress tests and triage.

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[];
