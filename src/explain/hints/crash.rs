//! Hints from a crash: an exception's name, a runtime's last words, or a sanitizer's report.

use super::{Hint, Sighting, Subject, compile, ending, had_tiny_input, width};
use crate::grade::{Attempt, Verdict};
use crate::language::Language;
use crate::note::Note;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    Recursion,
    Index,
    PastInput,
    /// Reading on when all of the answer is out.
    PastAnswer,
    DivisionByZero,
    Memory,
    /// Of a 32-bit type.
    Narrow,
    Overflow,
    Package,
    Browser,
}

/// Names that settle it with no message to go by, as on a hidden test.
const NAMES: [(&str, Slip); 13] = [
    ("RecursionError", Slip::Recursion),
    ("StackOverflowError", Slip::Recursion),
    ("stack overflow", Slip::Recursion),
    ("IndexError", Slip::Index),
    ("IndexOutOfBoundsException", Slip::Index),
    ("index out of bounds", Slip::Index),
    ("index out of range", Slip::Index),
    ("slice bounds out of range", Slip::Index),
    ("EOFError", Slip::PastInput),
    ("ZeroDivisionError", Slip::DivisionByZero),
    ("divide by zero", Slip::DivisionByZero),
    ("with overflow", Slip::Overflow),
    ("ModuleNotFoundError", Slip::Package),
];

/// Words on standard error that settle it, by language.
const LAST_WORDS: [(Language, &str, Slip); 24] = [
    (Language::Python, "ValueError: invalid literal for int() with base 10: ''", Slip::PastInput),
    (Language::Cpp, "vector::_M_range_check", Slip::Index),
    (Language::Cpp, "basic_string::at", Slip::Index),
    (Language::Rust, "has overflowed its stack", Slip::Recursion),
    (Language::Rust, "index out of bounds", Slip::Index),
    (Language::Rust, "out of range for slice", Slip::Index),
    (Language::Rust, "attempt to divide by zero", Slip::DivisionByZero),
    (Language::Rust, "with a divisor of zero", Slip::DivisionByZero),
    (Language::Rust, "kind: PosOverflow", Slip::Overflow),
    (Language::Rust, "kind: NegOverflow", Slip::Overflow),
    (Language::Rust, " with overflow", Slip::Overflow),
    (Language::Java, "BufferedReader.readLine()\" is null", Slip::PastInput),
    (Language::Java, "ArithmeticException: / by zero", Slip::DivisionByZero),
    (Language::Javascript, "RangeError: Maximum call stack size exceeded", Slip::Recursion),
    (Language::Javascript, "Error: Cannot find module '", Slip::Package),
    (Language::Javascript, "[ERR_MODULE_NOT_FOUND]", Slip::Package),
    (Language::Javascript, "ReferenceError: prompt is not defined", Slip::Browser),
    (Language::Javascript, "ReferenceError: alert is not defined", Slip::Browser),
    (Language::Javascript, "ReferenceError: confirm is not defined", Slip::Browser),
    (Language::Javascript, "ReferenceError: document is not defined", Slip::Browser),
    (Language::Javascript, "ReferenceError: window is not defined", Slip::Browser),
    (Language::Go, "goroutine stack exceeds", Slip::Recursion),
    (Language::Go, "runtime error: index out of range", Slip::Index),
    (Language::Go, "runtime error: integer divide by zero", Slip::DivisionByZero),
];

/// The first that a report holds decides, so the narrower words come first.
const SANITIZER_WORDS: [(&str, Slip); 20] = [
    ("cannot be represented in type 'int'", Slip::Narrow),
    ("is too large for 32-bit type", Slip::Narrow),
    ("cannot be represented in type", Slip::Overflow),
    ("runtime error: division by zero", Slip::DivisionByZero),
    ("out of bounds for type", Slip::Index),
    ("AddressSanitizer: stack-overflow", Slip::Recursion),
    ("-buffer-overflow", Slip::Index),
    ("-buffer-underflow", Slip::Index),
    ("AddressSanitizer: container-overflow", Slip::Index),
    ("with insufficient space for an object", Slip::Index),
    ("__n < this->size()", Slip::Index),
    ("__pos <= size()", Slip::Index),
    ("vector::_M_range_check", Slip::Index),
    ("basic_string::at", Slip::Index),
    ("AddressSanitizer: heap-use-after-free", Slip::Memory),
    ("AddressSanitizer: stack-use-after", Slip::Memory),
    ("AddressSanitizer: attempting", Slip::Memory),
    ("null pointer of type", Slip::Memory),
    ("within null pointer", Slip::Memory),
    ("AddressSanitizer: SEGV", Slip::Memory),
];

impl Slip {
    fn hint(self, subject: &Subject, is_tiny: bool) -> Hint {
        match self {
            Self::Recursion if is_tiny => Hint::new("recursion-depth", Note::new("explain-endless-recursion")),
            Self::Recursion => Hint::new("recursion-depth", Note::new("explain-recursion-depth")),
            Self::Index => Hint::new("index-out-of-range", Note::new("explain-index-out-of-range")),
            Self::PastInput if subject.is_function() => {
                Hint::new("read-past-input", Note::new("explain-function-reads"))
            }
            Self::PastInput => Hint::new("read-past-input", Note::new("explain-read-past-input")),
            Self::PastAnswer => Hint::new("read-past-input", Note::new("explain-read-past-answer")),
            Self::Package => compile::missing_package(),
            Self::Browser => Hint::new("browser-only", Note::new("explain-browser-only")),
            Self::DivisionByZero => Hint::new("division-by-zero", Note::new("explain-division-by-zero")),
            Self::Memory => Hint::new("bad-memory-access", Note::new("explain-bad-memory-access")),
            Self::Narrow => width::past_32_bits(subject.language),
            Self::Overflow => Hint::new("integer-overflow", Note::new("explain-overflow")),
        }
    }
}

fn named(cause: &Note) -> Option<Slip> {
    let name = cause.arg("name").filter(|_| cause.id == "cause-exception")?;
    NAMES.iter().find(|(known, _)| name.contains(known)).map(|&(_, slip)| slip)
}

pub fn in_cause(subject: &Subject, cause: &Note) -> Option<Hint> {
    Some(named(cause)?.hint(subject, false).at(None))
}

pub fn in_run(subject: &Subject, seen: &Sighting) -> Option<Hint> {
    if !matches!(seen.attempt.verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
        return None;
    }
    let stderr = &seen.attempt.evidence.stderr;
    let in_words = || {
        let mut known = LAST_WORDS.iter().filter(|(language, ..)| *language == subject.language);
        known.find(|(_, words, _)| stderr.contains(words)).map(|&(.., slip)| slip)
    };
    let slip = seen.attempt.cause.as_ref().and_then(named).or_else(in_words).or_else(|| java_reading(stderr))?;
    let slip = if slip == Slip::PastInput && ending::has_answered(subject, seen) { Slip::PastAnswer } else { slip };
    // An empty line is no number either, so only a reader that cannot raise at the end is taken to be past it.
    let reads_blank_line = subject.language == Language::Python && stderr.contains("base 10: ''") && {
        !subject.submission.text.contains("readline")
            || seen.attempt.evidence.input.text.lines().any(|it| it.trim().is_empty())
    };
    (!reads_blank_line).then(|| slip.hint(subject, had_tiny_input(seen.attempt)).at(subject.line_in(stderr)))
}

/// Java has no exception of its own for the end of the input or for a number that is too wide.
fn java_reading(stderr: &str) -> Option<Slip> {
    let is_in_reader = stderr.contains("java.util.Scanner.") || stderr.contains("StringTokenizer.nextToken");
    let unread = stderr.split("For input string: \"").nth(1).and_then(|rest| rest.split('"').next());
    match unread.and_then(|text| text.parse::<i64>().ok()) {
        Some(number) if i32::try_from(number).is_err() => Some(Slip::Narrow),
        _ => (is_in_reader && stderr.contains("java.util.NoSuchElementException")).then_some(Slip::PastInput),
    }
}

pub fn in_sanitizer_report(subject: &Subject, attempt: &Attempt) -> Option<Hint> {
    let report = &attempt.evidence.stderr;
    let &(_, slip) = SANITIZER_WORDS.iter().find(|(words, _)| report.contains(words))?;
    // A huge local array overflows the stack too, but leaves a short trace.
    if slip == Slip::Recursion && !report.contains("#20 ") {
        return None;
    }
    Some(slip.hint(subject, had_tiny_input(attempt)).at(subject.line_in(report)))
}
