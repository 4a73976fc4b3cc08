//! A warm runtime changes no verdict.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::languages::{JAVA, JAVASCRIPT, Language, in_each_language, text};
use crate::support::{Scratch, check, grader, have, repo, run};

const TESTS: usize = 6;
const AC: &str = "accepted";
const WA: &str = "wrong_answer";
const RE: &str = "runtime_error";
/// Each prints on standard error whether it runs in a warm runtime.
const JAVA_PROBE: &str = r#"System.err.println(System.getProperty("sun.java.command").contains("warm"));"#;
const JAVASCRIPT_PROBE: &str = r#"console.error(new Error().stack.includes("_context.cjs"));"#;

/// Members of the class, the statements that are given `n` and must print it, the verdict, and whether it runs warm.
const JAVA_CASES: &[(&str, &str, &str, bool)] = &[
    ("static int runs;", "System.out.println(n + runs++);", AC, true),
    ("static int runs;", "System.out.println(n + --runs + 2);", WA, false),
    ("enum E { A; int runs; }", "System.out.println(n + E.A.runs++);", AC, true),
    ("", "System.out.println(n); System.out.close(); in.close();", AC, true),
    ("", "System.out.println(n); try { System.exit(0); } finally { System.out.println(1); }", AC, true),
    ("", "System.out.println(n); try { System.exit(3); } catch (Throwable any) {}", RE, false),
    ("", "System.out.println(n); java.util.function.IntConsumer end = System::exit; end.accept(0);", AC, true),
    ("", "new java.io.PrintWriter(System.out).println(n);", WA, false),
    ("", "System.out.write('0' + n);", "", false),
    ("", "System.out.println(n); throw new IllegalStateException();", RE, false),
    ("", r#"System.out.println(System.setProperty("a", "b") == null ? n : -1);"#, AC, false),
    ("", r#"System.out.printf("%.1f%n", 0.0 + n); Locale.setDefault(Locale.GERMANY);"#, AC, false),
    ("", r#"System.out.println(new java.io.File("a").createNewFile() ? n : -1);"#, AC, false),
    ("", r#"System.out.println(n); new java.io.PrintWriter("a").close();"#, AC, false),
    ("", r#"String a = new String(new char[] {'z', 'q'}); System.out.println(a.intern() == a ? n : -1);"#, AC, false),
    (
        "",
        r#"Thread t = Thread.currentThread(); System.out.println(t.getName() == "b" ? -1 : n); t.setName("b");"#,
        AC,
        false,
    ),
    ("", "new Thread(() -> System.out.println(n)).start();", AC, false),
    ("", "System.out.println(n); System.setOut(null);", AC, false),
    ("", r#"System.out.println(n); Class.forName("java.lang.Runtime");"#, AC, false),
    ("static class N {}", "System.out.println(new HashSet<>(List.of(new N())).size() * n);", AC, false),
    ("enum E { A }", "System.out.println(new HashSet<>(List.of(E.A)).size() * n);", AC, false),
    ("", "System.out.println(new long[15_000_000].length > 0 ? n : 0);", AC, false),
    ("", "System.out.println(new long[30_000_000].length > 0 ? n : 0);", "memory_limit", false),
    ("", "System.out.println(n); while (n == 6) {}", "time_limit", false),
];

const READ: &str = r#"const n = Number(require("fs").readFileSync(0, "utf8"));"#;
const LINES: &str = r#"const lines = require("readline").createInterface({ input: process.stdin });"#;
/// How it starts, the rest, the verdict, and whether it runs warm.
const JAVASCRIPT_CASES: &[(&str, &str, &str, bool)] = &[
    (READ, r#"runs = typeof runs === "undefined" ? 0 : 1; console.log(n + runs);"#, AC, true),
    (READ, "console.log(n + ([].runs ?? 0)); Array.prototype.runs = 1;", AC, true),
    (READ, "console.log(n + (console.log.runs ?? 0)); console.log.runs = console.log.constructor.runs = 1;", AC, true),
    (READ, "console.log(n + (exports.runs ?? 0) + RegExp.$1.length); exports.runs = 1; /(a)/.test('a');", AC, true),
    (READ, "console.log(n); try { process.exit(0); } finally { console.log(1); }", AC, true),
    (READ, "console.log(n); try { process.exit(3); } catch {}", RE, false),
    (READ, "console.log(n); process.exitCode = 3;", RE, false),
    (READ, "console.log(n); null.a;", RE, false),
    (READ, "console.log(n); (async () => null.a)();", RE, false),
    (READ, "console.log(n); setTimeout(() => console.log(1));", WA, false),
    (READ, "console.log(n); try { process.on('exit', () => console.log(1)); } catch {}", WA, false),
    (READ, "console.log(n + Number(process.env.RUNS ?? 0)); process.env.RUNS = 1;", AC, false),
    (READ, "const fs = require('fs'); console.log(fs.existsSync('a') ? -1 : n); fs.writeFileSync('a', '');", AC, false),
    (READ, "const fs = require('fs'); console.log(n + (fs.runs ?? 0)); fs.runs = 1;", AC, false),
    (
        READ,
        "const outer = this.constructor.constructor('return this')(); console.log(n + (outer.runs ?? 0)); outer.runs = 1;",
        AC,
        false,
    ),
    (READ, "try { this.constructor.constructor('console.log(1)')(); } catch {} console.log(n);", WA, false),
    (READ, "if (require.main === module) process.stdout.write(n + '\\n');", AC, true),
    (READ, "console.log(n); while (n === 6);", "time_limit", false),
    ("", "console.log(require('fs').readFileSync('/dev/stdin').toString().trim());", AC, true),
    ("", "let all = ''; process.stdin.on('data', (it) => (all += it)).on('end', () => console.log(all));", AC, true),
    (LINES, "const all = []; lines.on('line', (it) => all.push(it)).on('close', () => console.log(...all));", AC, true),
    (LINES, "lines.on('line', (it) => { console.log(it); lines.close(); });", AC, true),
    (LINES, "lines.question('', (it) => console.log(it));", AC, false),
];

fn echo_problem(scratch: &Scratch) -> PathBuf {
    let tests = Vec::from_iter((1..=TESTS).map(|n| format!("{{input: \"{n}\\n\", output: {n}}}"))).join(", ");
    let settings = "title: Echo\nlimits: {time: 2s, memory: 128MiB}\nchecker: {float: 0.01}\n";
    scratch.problem("echo", settings, &format!("groups: [{{name: all, visible: true, tests: [{tests}]}}]"))
}

fn java(members: &str, statements: &str) -> String {
    format!(
        "import java.util.*;\npublic class Main {{ {members} public static void main(String[] args) throws Exception {{
        Scanner in = new Scanner(System.in); int n = in.nextInt(); {JAVA_PROBE} {statements} }} }}"
    )
}

fn column(result: &Value, field: &str) -> Vec<String> {
    result["tests"].as_array().unwrap().iter().map(|test| test[field].as_str().unwrap_or_default().to_owned()).collect()
}

fn ran_warm(result: &Value) -> bool {
    column(result, "stderr").iter().any(|printed| printed.starts_with("true"))
}

fn compare(language: Language, cases: impl Iterator<Item = (String, &'static str, bool)>) {
    if !have(language.command) {
        return;
    }
    let scratch = Scratch::new();
    let problem = echo_problem(&scratch);
    for (source, verdict, is_warm) in cases {
        let file = scratch.write(&format!("Main.{}", language.extension), &source);
        let [on, off] = [&[][..], &["--no-reuse"]].map(|flags| check(&problem, &file, flags));
        assert_eq!(column(&on, "verdict"), column(&off, "verdict"), "{source}");
        assert!(verdict.is_empty() || on["verdict"] == verdict, "{source}\n{on:#}");
        assert!(!ran_warm(&off), "{source}");
        // A busy machine may send any run to a fresh process, but not those of every try.
        let is_ever_warm = || ran_warm(&on) || (0..10).any(|_| ran_warm(&check(&problem, &file, &[])));
        match is_warm {
            true => assert!(is_ever_warm(), "{source}\n{on:#}"),
            false => assert!(!ran_warm(&on) || verdict == "time_limit", "{source}\n{on:#}"),
        }
    }
}

#[test]
fn java_carries_no_state_between_tests() {
    compare(JAVA, JAVA_CASES.iter().map(|&(members, body, verdict, is_warm)| (java(members, body), verdict, is_warm)));
}

#[test]
fn javascript_carries_no_state_between_tests() {
    let whole = |start, rest| format!("{JAVASCRIPT_PROBE}\n{start}\n{rest}\n");
    compare(
        JAVASCRIPT,
        JAVASCRIPT_CASES.iter().map(|&(start, rest, verdict, is_warm)| (whole(start, rest), verdict, is_warm)),
    );
}

#[test]
fn a_function_starts_afresh_in_a_warm_runtime_under_each_tier() {
    let scratch = Scratch::new();
    let tests = Vec::from_iter((1..=TESTS).map(|n| format!("{{args: [é{n}], returns: é{n}0}}"))).join(", ");
    let settings = "title: Count\nkind: function\nfunction: {name: count, params: {word: string}, returns: string}";
    let problem =
        scratch.problem("count", settings, &format!("groups: [{{name: all, visible: true, tests: [{tests}]}}]"));
    let sources = [
        (
            JAVA,
            format!(
                "class Solution {{ static int n; String count(String word) {{ {JAVA_PROBE} return word + n++; }} }}"
            ),
        ),
        (JAVASCRIPT, format!("{JAVASCRIPT_PROBE}\nlet n = 0;\nfunction count(word) {{ return word + n++; }}")),
    ];
    for (language, source) in sources.iter().filter(|(language, _)| have(language.command)) {
        let file = scratch.write(&format!("Solution.{}", language.extension), source);
        for tier in ["namespaces", "landlock"].into_iter().filter(|tier| crate::hosts::Host::new(tier, false).is_some())
        {
            let results = (0..10).map(|_| check(&problem, &file, &["--isolation", tier]));
            assert!(results.inspect(|it| assert_eq!(it["verdict"], AC, "{it:#}")).any(|it| ran_warm(&it)), "{source}");
        }
    }
}

#[test]
fn a_process_that_saw_a_hidden_test_serves_no_visible_one() {
    if !have(JAVA.command) {
        return;
    }
    let scratch = Scratch::new();
    let group = |name, visible| {
        format!("{{name: {name}, visible: {visible}, tests: [{{input: 1, output: 1}}, {{input: 1, output: 1}}]}}")
    };
    let groups = [group("first", true), group("hidden", false), group("last", true)].join(", ");
    let problem = scratch.problem("echo", "title: Echo", &format!("groups: [{groups}]"));
    // A process gives its objects the same series of hash codes, so this tells its first run from later ones.
    let file =
        scratch.write("Main.java", java("", "System.err.print(new Object().hashCode()); System.out.println(n);"));
    let on_one_core = || {
        let (inner, mut command) = (grader(), Command::new("taskset"));
        command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
        run(command.args(["-c", "0"]).arg(inner.get_program()).arg("check").args([&problem, &file]).arg("--json"))
            .json()
    };
    let is_all_warm =
        |result: &Value| [0, 1, 4, 5].iter().all(|&at| text(&result["tests"][at]["stderr"]).starts_with("true"));
    let printed = column(&(0..10).map(|_| on_one_core()).find(is_all_warm).unwrap(), "stderr");
    assert_ne!(printed[0], printed[1]);
    assert_eq!(printed[..2], printed[4..]);
}

#[test]
fn a_small_programs_memory_is_its_own() {
    let scratch = Scratch::new();
    let problem = echo_problem(&scratch);
    let kib = |used: u64| {
        let source = format!(
            "#include <stdio.h>\nvolatile char room[{used} * 1024 + 1];
            int main() {{ for (int at = 0; at < sizeof room; at += 512) room[at] = 1; putchar(getchar()); }}"
        );
        check(&problem, scratch.write("echo.c", source), &[])["tests"][0]["memory_kib"].as_u64().unwrap()
    };
    for used in [0, 3000, 60_000] {
        assert!((used + 1..used + 2500).contains(&kib(used)), "{used} KiB shows as {}", kib(used));
    }
}

/// The programs are right where `FAULT` is 0.
fn a_seeded_fault_ends_at_the_same_input(language: Language) {
    let scratch = Scratch::new();
    let cases = [("mex", "2", "args", json!([[0, 0]])), ("nim-winner", "1", "input", json!("2\n1 1\n"))];
    for (problem, fault, field, smallest) in cases {
        let source =
            std::fs::read_to_string(repo(&format!("tests/data/search/{problem}.{}", language.extension))).unwrap();
        let file = scratch.write(&format!("Main.{}", language.extension), source.replace("FAULT", fault));
        let result = run(grader().args(["stress", problem, "--seconds", "120", "--json"]).arg(file)).json();
        assert_eq!(result["counterexample"][field], smallest, "{result:#}");
    }
}
in_each_language!(a_seeded_fault_ends_at_the_same_input);
