//! Go's errors and idioms, for hints.

use crate::language::edits::Code;
use crate::language::hints::{CrashKind, HintRules, Rewrite, has_any, lines_from};

pub static RULES: HintRules = HintRules {
    exceptions: &[
        ("stack overflow", CrashKind::Recursion),
        ("index out of range", CrashKind::Index),
        ("slice bounds out of range", CrashKind::Index),
        ("divide by zero", CrashKind::DivisionByZero),
    ],
    crash_messages: &[
        ("goroutine stack exceeds", CrashKind::Recursion),
        ("runtime error: index out of range", CrashKind::Index),
        ("runtime error: integer divide by zero", CrashKind::DivisionByZero),
    ],
    crash_opening: Some("panic: "),
    first_error: |message| lines_from(message, 1, |line| has_any(line, &["error", ".go:"])),
    lacks_library: |error, line| error.contains("could not import ") && line.contains('"'),
    rewrites: &[Rewrite::new("unflushed-writer", unflushed_writer)],
    printing: &["fmt . Print|Println|Printf"],
    exit: Some("os.Exit(0)"),
    flush: |_| Some("writer.Flush()"),
    is_buffered: |source| source.contains("bufio.NewWriter"),
    reads_all_input: &["ReadAll("],
    wide_integer: Some("int64"),
    ..HintRules::NONE
};

fn unflushed_writer(code: &Code) -> Option<(u32, String)> {
    let name = code.find("_ := bufio . NewWriter|NewWriterSize (").next()?;
    Some((
        code.line(name),
        code.with(code.after(code.partner(name + 5)?), &format!("; defer {}.Flush()", code.at(name))),
    ))
}
