//! Java's errors and idioms, for hints.

use super::classes::Classes;
use crate::language::code;
use crate::language::edits::braces;
use crate::language::hints::{CrashKind, HintRules, find_in, has_any};
use crate::value::Interface;

/// What `javac` says of a method outside a class, from version to version.
const NO_CLASS: [&str; 4] = ["class, interface, ", "unnamed class", "implicitly declared class", "compact source file"];

const OTHER_EXCEPTIONS: [(&str, CrashKind); 4] = [
    ("java.lang.NullPointerException", CrashKind::Nothing),
    ("java.lang.NumberFormatException", CrashKind::NotANumber),
    ("java.util.InputMismatchException", CrashKind::NotANumber),
    ("java.util.ConcurrentModificationException", CrashKind::ChangedInLoop),
];

pub static RULES: HintRules = HintRules {
    exceptions: &[("StackOverflowError", CrashKind::Recursion), ("IndexOutOfBoundsException", CrashKind::Index)],
    crash_messages: &[
        ("BufferedReader.readLine()\" is null", CrashKind::PastInput),
        ("ArithmeticException: / by zero", CrashKind::DivisionByZero),
    ],
    rewrites: &super::rewrites::REWRITES,
    edits: braces::add,
    printing: &["System . out . print|println|printf"],
    read_crash,
    crash_opening: Some("Exception in thread "),
    lacks_library: |error, line| error.contains(" does not exist") && line.contains("import "),
    missing_class,
    exit: Some("System.exit(0)"),
    flush: |_| Some("out.flush();"),
    is_buffered: |source| has_any(source, &["BufferedWriter", "PrintWriter(System.out)", "BufferedOutputStream"]),
    reads_all_input: &[".readAllBytes()", ".lines().toList()", ".lines().collect("],
    wide_integer: Some("long"),
    ..HintRules::NONE
};

/// Java has no exception of its own for the end of the input or for a number that is too wide.
fn read_crash(stderr: &str) -> Option<CrashKind> {
    let is_in_reader = has_any(stderr, &["java.util.Scanner.", "StringTokenizer.nextToken"]);
    let unread = stderr.split("For input string: \"").nth(1).and_then(|rest| rest.split('"').next());
    match unread.and_then(|text| text.parse::<i64>().ok()) {
        Some(number) if i32::try_from(number).is_err() => Some(CrashKind::Narrow),
        _ if is_in_reader && stderr.contains("java.util.NoSuchElementException") => Some(CrashKind::PastInput),
        _ => find_in(stderr, &OTHER_EXCEPTIONS),
    }
}

fn missing_class(error: &str, source: &str, line: u32, interface: Option<&Interface>) -> Option<String> {
    let is_classless = || Classes::of(source).classless_methods().any(|it| code::line_of(source, it) == line as usize);
    (has_any(error, &NO_CLASS) && is_classless()).then(|| match interface {
        Some(interface) if interface.is_class() => super::call::declaration(interface, 0),
        Some(interface) => format!("class Solution {{ {} {{ ... }} }}", super::call::declaration(interface, 0)),
        None => "class Main { public static void main(String[] args) { ... } }".to_owned(),
    })
}
