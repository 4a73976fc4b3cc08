//! C++'s errors and idioms, for hints.

use crate::language::hints::{CrashKind, HintRules, has_any};
use crate::language::native;

const UNBUFFERED: &str = "
#include <iostream>
static const bool grader_unbuffered = (std::cout << std::unitbuf, true);
";

pub static RULES: HintRules = HintRules {
    crash_messages: &[("vector::_M_range_check", CrashKind::Index), ("basic_string::at", CrashKind::Index)],
    any_value: "{}",
    flush: |source| Some(if source.contains("printf") { "fflush(stdout);" } else { "std::cout << std::endl;" }),
    // Reading from `cin` flushes `cout` while the two are tied.
    is_buffered: |source| !source.contains("endl") && has_any(source, &["printf", "puts", ".tie(", "->tie("]),
    unbuffered: Some(|source| format!("{source}{}{UNBUFFERED}", native::hints::UNBUFFERED)),
    ..native::hints::RULES
};
