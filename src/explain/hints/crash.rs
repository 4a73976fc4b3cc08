//! Hints from a crash: an exception's name, a runtime's last words, or a sanitizer's report.

use super::{Context, Hint, VisibleFailure, compile, ending, had_tiny_input, width};
use crate::grade::{Attempt, Cause, Verdict};
use crate::language::hints::CrashKind;
use crate::message::Message;

/// The first that a report holds decides, so the narrower words come first.
const SANITIZER_WORDS: [(&str, CrashKind); 20] = [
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

fn hint(kind: CrashKind, context: &Context, is_tiny: bool) -> Hint {
    let (id, message) = match kind {
        CrashKind::Recursion if is_tiny => ("recursion-depth", "explain-endless-recursion"),
        CrashKind::Recursion => ("recursion-depth", "explain-recursion-depth"),
        CrashKind::Index => ("index-out-of-range", "explain-index-out-of-range"),
        CrashKind::PastInput if context.is_function() => ("read-past-input", "explain-function-reads"),
        CrashKind::PastInput => ("read-past-input", "explain-read-past-input"),
        CrashKind::Browser => ("browser-only", "explain-browser-only"),
        CrashKind::DivisionByZero => ("division-by-zero", "explain-division-by-zero"),
        CrashKind::Memory => ("bad-memory-access", "explain-bad-memory-access"),
        CrashKind::Package => return compile::missing_package(),
        CrashKind::Narrow | CrashKind::Overflow => match context.rules().wide_integer {
            Some(wide) if kind == CrashKind::Narrow => return width::past_32_bits(wide),
            _ => ("integer-overflow", "explain-overflow"),
        },
    };
    Hint::new(id, Message::new(message))
}

fn find_in(text: &str, table: &[(&str, CrashKind)]) -> Option<CrashKind> {
    table.iter().find(|(part, _)| text.contains(part)).map(|&(_, kind)| kind)
}

fn named(context: &Context, cause: &Cause) -> Option<CrashKind> {
    if let Cause::Exception(name) = cause { find_in(name, context.rules().exceptions) } else { None }
}

pub fn in_cause(context: &Context, cause: &Cause) -> Option<Hint> {
    Some(hint(named(context, cause)?, context, false).at(None))
}

pub fn in_run(context: &Context, seen: &VisibleFailure) -> Option<Hint> {
    let (rules, Attempt { verdict, cause, evidence, .. }) = (context.rules(), seen.attempt);
    let stderr = &evidence.stderr;
    let is_crash = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !is_crash || (rules.is_crash_ambiguous)(stderr, context.source(), &evidence.input.text) {
        return None;
    }
    let named = cause.as_ref().and_then(|cause| named(context, cause));
    let hint = match named.or_else(|| find_in(stderr, rules.crash_messages)).or_else(|| (rules.read_crash)(stderr))? {
        CrashKind::PastInput if ending::has_answered(context, seen) => {
            Hint::new("read-past-input", Message::new("explain-read-past-answer"))
        }
        kind => hint(kind, context, had_tiny_input(seen.attempt)),
    };
    Some(hint.at(context.line_in(stderr)))
}

pub fn in_sanitizer_report(context: &Context, attempt: &Attempt) -> Option<Hint> {
    let report = &attempt.evidence.stderr;
    let kind = find_in(report, &SANITIZER_WORDS)?;
    // A huge local array overflows the stack too, but leaves a short trace.
    if kind == CrashKind::Recursion && !report.contains("#20 ") {
        return None;
    }
    Some(hint(kind, context, had_tiny_input(attempt)).at(context.line_in(report)))
}
