//! Rust's errors and idioms, for hints.

use crate::language::hints::{CrashKind, HintRules, Untrimmed, has_any, lines_from};

pub static RULES: HintRules = HintRules {
    exceptions: &[
        ("stack overflow", CrashKind::Recursion),
        ("index out of bounds", CrashKind::Index),
        ("divide by zero", CrashKind::DivisionByZero),
        ("with overflow", CrashKind::Overflow),
    ],
    crash_messages: &[
        ("has overflowed its stack", CrashKind::Recursion),
        ("index out of bounds", CrashKind::Index),
        ("out of range for slice", CrashKind::Index),
        ("attempt to divide by zero", CrashKind::DivisionByZero),
        ("with a divisor of zero", CrashKind::DivisionByZero),
        ("kind: PosOverflow", CrashKind::Overflow),
        ("kind: NegOverflow", CrashKind::Overflow),
        (" with overflow", CrashKind::Overflow),
    ],
    crash_opening: Some("thread '"),
    // rustc gives the place on the second line, and its guess at the cause under the code.
    first_error: |message| lines_from(message, 5, |line| line.contains("error")),
    lacks_library,
    printing: &["print|println !"],
    exit: Some("std::process::exit(0)"),
    untrimmed: Some(Untrimmed {
        errors: &["kind: InvalidDigit", "ParseFloatError { kind: Invalid }", "kind: TooManyChars"],
        trimming: |source| source.replace(".parse", ".trim().parse"),
    }),
    flush: |_| Some("out.flush();"),
    is_buffered: |source| source.contains("BufWriter"),
    reads_all_input: &["read_to_string(", "read_to_end(", ".lines().collect"],
    wide_integer: Some("i64"),
    ..HintRules::NONE
};

/// A misspelt item of `std` is an unresolved import too, but no crate is blamed for it.
fn lacks_library(error: &str, line: &str) -> bool {
    (error.contains("can't find crate") && line.contains("extern crate"))
        || (error.starts_with("error[E0432]") && has_any(error, &["crate `", "crate or module `"]))
}
