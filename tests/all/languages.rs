//! Every language, kind of exercise and verdict, with the real toolchains.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Scratch, check, have, repo};

#[derive(Clone, Copy)]
pub struct Language {
    pub id: &'static str,
    pub extension: &'static str,
    pub command: &'static str,
}

pub const PYTHON: Language = Language { id: "python", extension: "py", command: "python3" };
pub const C: Language = Language { id: "c", extension: "c", command: "gcc" };
pub const CPP: Language = Language { id: "cpp", extension: "cpp", command: "g++" };
pub const RUST: Language = Language { id: "rust", extension: "rs", command: "rustc" };
pub const JAVA: Language = Language { id: "java", extension: "java", command: "javac" };
pub const JAVASCRIPT: Language = Language { id: "javascript", extension: "js", command: "node" };
pub const GO: Language = Language { id: "go", extension: "go", command: "go" };

/// Makes a module with one test per language, each of which calls the function of the same name.
macro_rules! in_each_language {
    ($promise:ident) => {
        in_each_language!($promise: python PYTHON, c C, cpp CPP, rust RUST, java JAVA, javascript JAVASCRIPT, go GO);
    };
    ($promise:ident: $($name:ident $language:ident),*) => {
        mod $promise {
            $(#[test]
            fn $name() {
                if crate::support::have(crate::languages::$language.command) {
                    super::$promise(crate::languages::$language);
                }
            })*
        }
    };
}
pub(crate) use in_each_language;

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

const KINDS: [&str; 4] = ["stdio", "function", "interactive", "class"];
// What the programs in `tests/data/languages` do on each input.
const RIGHT: u8 = 0;
const WRONG: u8 = 1;
const SPINS: u8 = 2;
const HOARDS: u8 = 3;
const FLOODS: u8 = 4;
const CRASHES: u8 = 5;
const RECURSES_DEEPLY: u8 = 6;
const RECURSES_FOR_EVER: u8 = 7;
const EXITS_EARLY: u8 = 8;
const NEARLY_FILLS_MEMORY: u8 = 9;
const ASKS_FOR_TOO_MUCH: u8 = 10;

fn actor(language: Language) -> PathBuf {
    repo(&format!("tests/data/languages/act.{}", language.extension))
}

fn kinds(language: Language) -> impl Iterator<Item = &'static str> {
    KINDS.into_iter().filter(move |kind| *kind != "class" || language.id != "c")
}

/// The actor, and after it a class whose method does the same.
fn actor_with_class(language: Language) -> String {
    let class = match language.id {
        "python" => "class Actor:\n    def play(self, mode): return act(mode)\n",
        "javascript" => "class Actor { play(mode) { return act(mode); } }\n",
        "java" => "class Actor { String play(int mode) throws Exception { return Greeter.act(mode); } }\n",
        "cpp" => "struct Actor { std::string play(int mode) { return act(mode); } };\n",
        "rust" => {
            "struct Actor;\nimpl Actor { fn new() -> Self { Self } fn play(&self, mode: i64) -> String { act(mode) } }\n"
        }
        _ => {
            "type Actor struct{}\nfunc NewActor() Actor { return Actor{} }\nfunc (Actor) Play(mode int64) string { return act(mode) }\n"
        }
    };
    std::fs::read_to_string(actor(language)).unwrap().replace("private static", "static") + class
}

fn acting_problem(scratch: &Scratch, kind: &str, time: &str, modes: impl Iterator<Item = u8>) -> PathBuf {
    let (rest, tests): (_, Vec<_>) = match kind {
        "function" => (
            "function: {name: act, params: {mode: {type: int, min: 0, max: 10}}, returns: string}",
            modes.map(|mode| json!({"args": [mode], "returns": "é✓"})).collect(),
        ),
        "class" => (
            "class: {name: Actor, methods: {play: {params: {mode: {type: int, min: 0, max: 10}}, returns: string}}}",
            modes.map(|mode| json!({"steps": [{"call": "play", "args": [mode], "returns": "é✓"}]})).collect(),
        ),
        "interactive" => ("checker: {program: opponent.py}", modes.map(|mode| json!({"input": mode})).collect()),
        _ => ("", modes.map(|mode| json!({"input": mode, "output": "é✓"})).collect()),
    };
    scratch.write("act/opponent.py", std::fs::read(repo("tests/data/languages/opponent.py")).unwrap());
    let limits = format!("limits: {{time: {time}, memory: 64MiB, output: 1MiB}}");
    scratch.problem("act", &format!("title: Act\nkind: {kind}\n{limits}\n{rest}"), &json!({"tests": tests}).to_string())
}

fn assert_verdicts(language: Language, kind: &str, time: &str, table: &[(u8, &str)]) -> Value {
    let scratch = Scratch::new();
    let file = match kind {
        "class" => scratch.write(&format!("act.{}", language.extension), actor_with_class(language)),
        _ => actor(language),
    };
    let result = check(acting_problem(&scratch, kind, time, table.iter().map(|row| row.0)), file, &[]);
    assert_eq!(result["compile"], json!({"ok": true, "message": ""}), "{kind}");
    for (index, (mode, verdict)) in table.iter().enumerate() {
        let test = &result["tests"][index];
        assert_eq!(test["verdict"], *verdict, "{kind}, mode {mode}: {:.2000}", test.to_string());
    }
    result
}

fn each_kind_gives_each_verdict(language: Language) {
    let table = [
        (CRASHES, "runtime_error"),
        (RIGHT, "accepted"),
        (WRONG, "wrong_answer"),
        (HOARDS, "memory_limit"),
        (FLOODS, "output_limit"),
    ];
    let source = std::fs::read_to_string(actor(language)).unwrap();
    let crashing_line = source.lines().position(|line| line.contains("crashes here")).unwrap() + 1;
    for kind in kinds(language) {
        let early_exit =
            (EXITS_EARLY, if matches!(kind, "function" | "class") { "runtime_error" } else { "wrong_answer" });
        let result = assert_verdicts(language, kind, "20s", &[&table[..], &[early_exit]].concat());
        let trace = text(&result["tests"][0]["stderr"]);
        let places = [format!("act.{}:{crashing_line}", language.extension), format!("act.py\", line {crashing_line}")];
        let tells_its_line = places.iter().any(|place| trace.contains(place));
        assert!(tells_its_line || matches!(language.id, "c" | "cpp"), "{kind}: {trace}");
        assert!(!trace.to_lowercase().contains("grader"), "{kind}: {trace}");
        assert_verdicts(language, kind, "100ms", &[(SPINS, "time_limit")]);
    }

    let mut table = vec![(RECURSES_DEEPLY, "accepted"), (NEARLY_FILLS_MEMORY, "accepted")];
    // In the others the stack may take all the memory, so either limit can be met first.
    if matches!(language.id, "python" | "java" | "javascript" | "go") {
        table.push((RECURSES_FOR_EVER, "runtime_error"));
    }
    if matches!(language.id, "cpp" | "rust" | "java" | "go") {
        table.push((ASKS_FOR_TOO_MUCH, "memory_limit"));
    }
    assert_verdicts(language, "stdio", "20s", &table);
}
in_each_language!(each_kind_gives_each_verdict);

fn a_syntax_error_is_a_compile_error_at_the_learners_line(language: Language) {
    let source = std::fs::read_to_string(actor(language)).unwrap();
    let line = source.lines().position(|line| line.contains("\"wrong\"")).unwrap() + 1;
    let scratch = Scratch::new();
    let file = scratch.write(&format!("mine.{}", language.extension), source.replace("\"wrong\"", "\"wrong\" = = 1"));
    for kind in kinds(language) {
        let result = check(acting_problem(&scratch, kind, "2s", [RIGHT].into_iter()), &file, &[]);
        let message = text(&result["compile"]["message"]);
        assert_eq!(result["verdict"], "compile_error", "{kind}");
        let places = [format!("mine.{}:{line}", language.extension), format!("mine.py\", line {line}")];
        assert!(places.iter().any(|place| message.contains(place)), "{kind}: {message}");
        assert!(!message.to_lowercase().contains("grader"), "{kind}: {message}");
    }
}
in_each_language!(a_syntax_error_is_a_compile_error_at_the_learners_line);

/// Grades sources on a problem that asks for twice a number.
fn assert_doubling(language: Language, settings: &str, verdict: &str, sources: &[&str]) {
    if !have(language.command) {
        return;
    }
    let scratch = Scratch::new();
    let problem = scratch.problem("twice", &format!("title: Twice\n{settings}"), "tests: [{input: 21, output: 42}]");
    for source in sources {
        let result = check(&problem, scratch.write(&format!("my solution (1).{}", language.extension), source), &[]);
        assert_eq!(result["verdict"], verdict, "{source}\n{result}");
    }
}

fn endless_recursion_is_a_crash_under_the_default_limit_too(language: Language) {
    let scratch = Scratch::new();
    let tests = json!({"tests": [{"input": RECURSES_FOR_EVER, "output": "é✓"}]}).to_string();
    let result = check(scratch.problem("act", "title: Act\nlimits: {time: 20s}", &tests), actor(language), &[]);
    assert_eq!(result["verdict"], "runtime_error", "{result}");
}
in_each_language!(endless_recursion_is_a_crash_under_the_default_limit_too: java JAVA, javascript JAVASCRIPT, go GO);

#[test]
fn javascript_takes_require_and_import() {
    let sources = [
        "#!/usr/bin/env node\n// no import here\nn = require('fs').readFileSync('/dev/stdin', 'utf8'); console.log(n * 2)",
        "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8') * 2, require('os').EOL)",
        "for await (const chunk of process.stdin) console.log(chunk.toString() * 2)",
    ];
    assert_doubling(JAVASCRIPT, "", "accepted", &sources);
}

#[test]
fn java_starts_whichever_class_has_main() {
    let main = "public static void main(String... a) { System.out.printf(\"%.0f\", 2.0 * new java.util.Scanner(System.in).nextInt()); }";
    let sources =
        [format!("class A {{}} class Größe {{ {main} }}"), format!("public class A {{ static class B {{ {main} }} }}")];
    assert_doubling(JAVA, "", "accepted", &sources.each_ref().map(String::as_str));
    assert_doubling(JAVA, "", "compile_error", &["class A { static void mian(String[] a) {} }"]);
}

#[test]
fn c_links_mathematics_and_lets_a_beginner_redefine_the_library() {
    let source = "#include <stdio.h>\n#include <math.h>\nint toupper(int n) { return 0; }\n\
        int main() { double n; scanf(\"%lf\", &n); printf(\"%.0f\", 2 * pow(cbrt(n), 3)); }";
    assert_doubling(C, "", "accepted", &[source]);
}

#[test]
fn a_problems_flags_reach_the_compiler() {
    let source = "#include <stdio.h>\nint main(void) { int unused; puts(\"42\"); return 0; }";
    assert_doubling(C, "languages: [c]", "accepted", &[source]);
    assert_doubling(C, "languages: {c: {flags: [-Wall, -Werror]}}", "compile_error", &[source]);
}

#[test]
fn a_macro_before_the_whole_cpp_library_keeps_its_meaning() {
    let rest = "#include <bits/stdc++.h>\nint main() { std::thread([] { assert(false); puts(\"42\"); }).join(); }";
    assert_doubling(CPP, "", "runtime_error", &[rest]);
    assert_doubling(CPP, "", "accepted", &[&format!("#define NDEBUG\n{rest}")]);
}
