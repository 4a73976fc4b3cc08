//! JavaScript's errors and idioms, for hints.

use crate::language::edits::braces;
use crate::language::hints::{CrashKind, HintRules, Loading, has_any};

pub static RULES: HintRules = HintRules {
    crash_messages: &[
        ("RangeError: Maximum call stack size exceeded", CrashKind::Recursion),
        ("Error: Cannot find module '", CrashKind::Package),
        ("[ERR_MODULE_NOT_FOUND]", CrashKind::Package),
        ("ReferenceError: prompt is not defined", CrashKind::Browser),
        ("ReferenceError: alert is not defined", CrashKind::Browser),
        ("ReferenceError: confirm is not defined", CrashKind::Browser),
        ("ReferenceError: document is not defined", CrashKind::Browser),
        ("ReferenceError: window is not defined", CrashKind::Browser),
        ("TypeError: Cannot read properties of ", CrashKind::Nothing),
    ],
    // A module has no `require`, which is not the learner's misspelling.
    read_crash: |stderr| {
        (stderr.contains("\nReferenceError: ") && !stderr.contains("ES module")).then_some(CrashKind::Name)
    },
    rewrites: &[braces::ASSIGNMENT_IN_CONDITION, braces::EMPTY_BODY],
    edits: braces::add,
    printing: &["console . log"],
    exit: Some("process.exit(0)"),
    reads_all_input: &["readFileSync(0", "readFileSync('/dev/stdin'", "readFileSync(process.stdin.fd"],
    end_of_input_handler,
    wide_integer: Some("BigInt"),
    integers_are_doubles: true,
    loading: Some(Loading {
        guard: "if (require.main === module)",
        declarations: &["function", "class ", "export", "import ", "require(", "require.main", "=>"],
        talking_calls: &["console.log(", "stdout", "stdin", "readFileSync("],
        misfit_errors: &[
            "is not a function",
            "is not a constructor",
            "Cannot find module",
            "does not provide an export",
        ],
    }),
    ..HintRules::NONE
};

/// A program that gathers its input, and prints nothing before the handler for its end.
fn end_of_input_handler(lines: &[String]) -> Option<usize> {
    let last = lines.iter().rposition(|line| line.contains(".on('"))?;
    let (before, event) = lines[last].rsplit_once(".on('")?;
    let prints = |code: &str| has_any(code, &["console.log", "stdout.write"]);
    let is_silent_before = !prints(before) && !lines[..last].iter().any(|line| prints(line));
    let only_exits = lines[last..].concat().contains("=>process.exit");
    (["end'", "close'"].iter().any(|it| event.starts_with(it)) && is_silent_before && !only_exits).then_some(last)
}
