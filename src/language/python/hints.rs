//! Python's errors and idioms, for hints.

use crate::language::hints::{CrashKind, Diagnostics, HintRules, Loading, numbers_after};
use crate::source::SourceFile;

pub static RULES: HintRules = HintRules {
    exceptions: &[
        ("RecursionError", CrashKind::Recursion),
        ("IndexError", CrashKind::Index),
        ("EOFError", CrashKind::PastInput),
        ("ZeroDivisionError", CrashKind::DivisionByZero),
        ("ModuleNotFoundError", CrashKind::Package),
    ],
    crash_messages: &[("ValueError: invalid literal for int() with base 10: ''", CrashKind::PastInput)],
    read_crash,
    indentation_errors: &["\nIndentationError: ", "\nTabError: "],
    rewrites: &super::rewrites::REWRITES,
    edits: super::edits::add,
    printing: &["print ("],
    is_crash_ambiguous: may_have_read_a_blank_line,
    crash_opening: Some("Traceback (most recent call last)"),
    is_error_last: true,
    failing_line,
    loading: Some(Loading {
        guard: "if __name__ == \"__main__\":",
        declarations: &["def ", "class ", "import ", "@", "__name__"],
        talking_calls: &["print(", "input(", "stdin", "unittest.main(", "exit("],
        misfit_errors: &[
            "ImportError",
            "ModuleNotFoundError",
            "AttributeError",
            "positional argument",
            "takes no arguments",
        ],
    }),
    diagnostics: Diagnostics::StuckLine,
    exit: Some("sys.exit(0)"),
    prompting_call: Some("input("),
    flush: |_| Some("print(..., flush=True)"),
    // `input()` flushes by itself.
    is_buffered: |source| source.contains("stdin") && !source.contains("input("),
    unbuffered: Some(|source| format!("__import__('sys').stdout.reconfigure(line_buffering=True)\n{source}")),
    reads_all_input: &["stdin.read()", "stdin.readlines()", "stdin.buffer.read()", "open(0).read()", "list(sys.stdin)"],
    ..HintRules::NONE
};

/// An exception's name, and a part of its message.
const ERRORS: [(&str, &str, CrashKind); 17] = [
    ("NameError", "", CrashKind::Name),
    ("UnboundLocalError", "", CrashKind::Name),
    ("KeyError", "", CrashKind::Key),
    ("TypeError", "'NoneType'", CrashKind::Nothing),
    ("AttributeError", "'NoneType'", CrashKind::Nothing),
    ("TypeError", "'builtin_function_or_method'", CrashKind::NotCalled),
    ("AttributeError", "'builtin_function_or_method'", CrashKind::NotCalled),
    ("TypeError", "'int' and 'str'", CrashKind::TextAsNumber),
    ("TypeError", "'str' and 'int'", CrashKind::TextAsNumber),
    ("TypeError", "concatenate str (not \"int\")", CrashKind::TextAsNumber),
    ("TypeError", "'str' object cannot be interpreted as an integer", CrashKind::TextAsNumber),
    ("TypeError", "'int' object is not iterable", CrashKind::NotAList),
    ("TypeError", "'int' object is not subscriptable", CrashKind::NotAList),
    ("AttributeError", "object has no attribute", CrashKind::NoMember),
    ("ValueError", "invalid literal for int()", CrashKind::NotANumber),
    ("ValueError", "values to unpack", CrashKind::Unpacking),
    ("RuntimeError", "changed size during iteration", CrashKind::ChangedInLoop),
];

fn read_crash(stderr: &str) -> Option<CrashKind> {
    let (name, message) = stderr.lines().next_back()?.split_once(": ")?;
    ERRORS.iter().find(|(own, part, _)| *own == name && message.contains(part)).map(|&(.., kind)| kind)
}

/// `int("")` also fails on an empty line, and only `readline` returns "" at the end of the input.
fn may_have_read_a_blank_line(stderr: &str, source: &str, input: &str) -> bool {
    stderr.contains("base 10: ''") && (!source.contains("readline") || input.lines().any(|line| line.trim().is_empty()))
}

/// A call that is stopped as it starts is at its `def`, and the caller's line says more.
fn failing_line(report: &str, source: &SourceFile) -> Option<u32> {
    let is_def = |line| source.line(line).map(str::trim).is_some_and(|it| it.starts_with("def ") && it.ends_with(':'));
    numbers_after(report, &format!("{}\", line ", source.name)).into_iter().rfind(|&line| !is_def(line))
}
