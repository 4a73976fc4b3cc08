//! The errors and idioms that C and C++ share, for hints.

use crate::language::edits::braces;
use crate::language::hints::{CrashKind, Diagnostics, HintRules, find_in, has_any};
use crate::language::{Language, code};

pub const RULES: HintRules = HintRules {
    diagnostics: Diagnostics::Sanitizers(read_sanitizer_report),
    lacks_library: |error, line| {
        has_any(error, &["No such file or directory", "file not found"]) && line.contains("include")
    },
    rewrites: &[braces::ASSIGNMENT_IN_CONDITION, braces::EMPTY_BODY],
    edits: braces::add,
    printing: &["printf|puts|cout", "std :: cout"],
    exit: Some("return 0;"),
    reads_all_input: &["fread(", "istreambuf_iterator", "istream_iterator", "<<cin.rdbuf()"],
    wide_integer: Some("long long"),
    reads_only_narrow,
    ..HintRules::NONE
};

/// Put after a source, it turns off the buffer of `printf`.
pub const UNBUFFERED: &str = "
#include <stdio.h>
__attribute__((constructor)) static void grader_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
";

/// The first match decides, so the more specific texts come first.
const SANITIZER_MESSAGES: [(&str, CrashKind); 20] = [
    ("cannot be represented in type 'int'", CrashKind::Narrow),
    ("is too large for 32-bit type", CrashKind::Narrow),
    ("cannot be represented in type", CrashKind::Overflow),
    ("runtime error: division by zero", CrashKind::DivisionByZero),
    ("out of bounds for type", CrashKind::Index),
    ("AddressSanitizer: stack-overflow", CrashKind::Recursion),
    ("-buffer-overflow", CrashKind::Index),
    ("-buffer-underflow", CrashKind::Index),
    ("AddressSanitizer: container-overflow", CrashKind::Index),
    ("with insufficient space for an object", CrashKind::Index),
    ("__n < this->size()", CrashKind::Index),
    ("__pos <= size()", CrashKind::Index),
    ("vector::_M_range_check", CrashKind::Index),
    ("basic_string::at", CrashKind::Index),
    ("AddressSanitizer: heap-use-after-free", CrashKind::Memory),
    ("AddressSanitizer: stack-use-after", CrashKind::Memory),
    ("AddressSanitizer: attempting", CrashKind::Memory),
    ("null pointer of type", CrashKind::Memory),
    ("within null pointer", CrashKind::Memory),
    ("AddressSanitizer: SEGV", CrashKind::Memory),
];

fn read_sanitizer_report(report: &str) -> Option<CrashKind> {
    // A huge local array overflows the stack too, but leaves a short trace.
    find_in(report, &SANITIZER_MESSAGES).filter(|&kind| kind != CrashKind::Recursion || report.contains("#20 "))
}

fn reads_only_narrow(source: &str) -> bool {
    const MAY_BE_WIDE: [&str; 10] =
        ["unsigned", "long", "64", "size_t", "double", "float", "char", "string", "int128", "intmax"];
    let source = code::without_comments(source, Language::C);
    has_any(&source, &["scanf", "cin"]) && !has_any(&source, &MAY_BE_WIDE)
}
