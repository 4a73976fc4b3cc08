//! Languages that are YAML files: the bundled ones with their real toolchains, and an operator's.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::hosts::{Host, check_with};
use crate::languages::text;
use crate::support::{Ran, Scratch, check, grader, have, have_optional, repo, run};

#[derive(Clone, Copy)]
struct Bundled {
    id: &'static str,
    extension: &'static str,
    /// What the result calls the crash in `tests/data/language_files`.
    crash: &'static str,
}

/// A module for each language, with a test for each promise.
macro_rules! bundled {
    ($($id:ident $extension:literal $have:ident $command:literal $crash:literal;)*) => {$(
        mod $id {
            use super::*;
            const LANGUAGE: Bundled = Bundled { id: stringify!($id), extension: $extension, crash: $crash };
            bundled!($have $command: gives_each_verdict, a_syntax_error_names_the_learners_file, starters_run_and_fail);
        }
    )*};
    ($have:ident $command:literal: $($promise:ident),*) => {$(
        #[test]
        fn $promise() {
            if $have($command) {
                super::$promise(LANGUAGE);
            }
        }
    )*};
}

bundled! {
    ruby "rb" have "ruby" "ZeroDivisionError";
    php "php" have "php" "DivisionByZeroError";
    lua "lua" have "lua" "attempt to index";
    bash "sh" have "bash" "unbound variable";
    pascal "pas" have "fpc" "EDivByZero";
    typescript "ts" have "tsc" "TypeError";
    sql "sql" have "sqlite3" "integer overflow";
    csharp "cs" have_optional "mcs" "IndexOutOfRangeException";
    kotlin "kt" have_optional "kotlinc" "ArithmeticException";
    haskell "hs" have_optional "ghc" "divide by zero";
    r "r" have_optional "Rscript" "subscript out of bounds";
    pypy "py" have_optional "pypy3" "ZeroDivisionError";
}

// What the programs in `tests/data/language_files` do on each input.
const RIGHT: u8 = 0;
const WRONG: u8 = 1;
const SPINS: u8 = 2;
const HOARDS: u8 = 3;
const FLOODS: u8 = 4;
const CRASHES: u8 = 5;
const RECURSES_DEEPLY: u8 = 6;
const PRINTS_MUCH_AND_EXITS: u8 = 7;
const MAKES_GARBAGE: u8 = 8;

impl Bundled {
    fn actor(self) -> PathBuf {
        repo(&format!("tests/data/language_files/act.{}", self.extension))
    }

    /// It allows only this language, which is how a `.py` file comes to be PyPy's.
    fn problem(self, scratch: &Scratch, is_game: bool, time: &str, modes: &[u8]) -> PathBuf {
        let test = |mode: &u8| match self.id {
            _ if is_game => json!({"input": mode}),
            "sql" => json!({"input": format!("CREATE TABLE test AS SELECT {mode} AS mode;"), "output": "é✓"}),
            _ => json!({"input": mode, "output": "é✓"}),
        };
        scratch.write("act/opponent.py", std::fs::read(repo("tests/data/languages/opponent.py")).unwrap());
        let kind = if is_game { "kind: interactive\nchecker: {program: opponent.py}" } else { "" };
        let limits = format!("limits: {{time: {time}, memory: 64MiB, output: 1MiB}}");
        let tests = json!({"tests": Vec::from_iter(modes.iter().map(test))}).to_string();
        scratch.problem("act", &format!("title: Act\nlanguages: [{}]\n{limits}\n{kind}", self.id), &tests)
    }

    fn assert_verdicts(self, host: &Host, is_game: bool, time: &str, table: &[(u8, &str)]) -> Value {
        let problem = self.problem(&host.scratch, is_game, time, &Vec::from_iter(table.iter().map(|row| row.0)));
        let source = host.scratch.write(&format!("act.{}", self.extension), std::fs::read(self.actor()).unwrap());
        let result = check_with(host.grader(), &problem, &source);
        assert_eq!(result["language"], self.id, "{result}");
        assert_eq!(result["compile"], json!({"ok": true, "message": ""}));
        for (index, (mode, verdict)) in table.iter().enumerate() {
            let test = &result["tests"][index];
            assert_eq!(test["verdict"], *verdict, "{host}, mode {mode}: {:.2000}", test.to_string());
        }
        result
    }
}

fn gives_each_verdict(language: Bundled) {
    let table = [
        (CRASHES, "runtime_error"),
        (RIGHT, "accepted"),
        (WRONG, "wrong_answer"),
        (HOARDS, "memory_limit"),
        (FLOODS, "output_limit"),
        (RECURSES_DEEPLY, "accepted"),
        (PRINTS_MUCH_AND_EXITS, "accepted"),
        (MAKES_GARBAGE, "accepted"),
    ];
    // Kotlin is installed where only this user may be able to find it.
    let ordinary = (language.id != "kotlin").then(|| Host::new("landlock", true)).flatten();
    let hosts = [Host::new("namespaces", false), ordinary.or_else(|| Host::new("landlock", false))];
    for host in hosts.iter().flatten() {
        let crashed = &language.assert_verdicts(host, false, "20s", &table)["tests"][0];
        assert!(text(&crashed["message"]).contains(language.crash), "{crashed}");
        let (trace, source) = (text(&crashed["stderr"]), std::fs::read_to_string(language.actor()).unwrap());
        assert!(!trace.contains("grader") && !trace.contains("solution"), "{trace}");
        if let Some(index) = source.lines().position(|line| line.contains("crashes here")) {
            assert!(names_line(trace, &format!("act.{}", language.extension), index + 1), "{trace}");
        }
    }
    let Some(host) = hosts.iter().flatten().next() else { return };
    language.assert_verdicts(host, false, "100ms", &[(SPINS, "time_limit")]);
    if language.id != "sql" {
        language.assert_verdicts(host, true, "20s", &[(RIGHT, "accepted"), (WRONG, "wrong_answer")]);
    }
}

fn names_line(message: &str, file: &str, line: usize) -> bool {
    [":", "(", ": line ", "\", line ", " on line "]
        .iter()
        .any(|joint| message.contains(&format!("{file}{joint}{line}")))
}

fn a_syntax_error_names_the_learners_file(language: Bundled) {
    let source = std::fs::read_to_string(language.actor()).unwrap();
    let scratch = Scratch::new();
    let name = format!("mine.{}", language.extension);
    let broken = source.replace("\"wrong\"", "\"wrong\" ) (").replace("'wrong'", "'wrong' ) (");
    let result = check(language.problem(&scratch, false, "2s", &[RIGHT]), scratch.write(&name, broken), &[]);
    assert_eq!(result["verdict"], "compile_error", "{result}");
    // SQLite gives the line on which the statement begins.
    let line = source.lines().position(|line| line.contains("wrong")).filter(|_| language.id != "sql").unwrap_or(0) + 1;
    let message = text(&result["compile"]["message"]);
    assert!(names_line(message, &name, line) && !message.contains("grader"), "{message}");
}

fn starters_run_and_fail(language: Bundled) {
    for is_game in [false, true] {
        let scratch = Scratch::new();
        let problem = language.problem(&scratch, is_game, "5s", &[RIGHT]);
        let started = run(grader().current_dir(scratch.path()).arg("start").arg(&problem));
        if is_game && language.id == "sql" {
            assert!(started.status == 2 && started.stderr.contains("SQL"), "{}", started.stderr);
            continue;
        }
        let result = check(problem, scratch.path().join(format!("act.{}", language.extension)), &[]);
        assert_eq!(result["verdict"], "wrong_answer", "{result}");
    }
}

const TWICE: &str = "tests: [{input: 21, output: 42}]";

/// Grades sources on a problem that asks for twice a number.
fn assert_doubling(name: &str, verdict: &str, sources: &[&str]) {
    let scratch = Scratch::new();
    let problem = scratch.problem("twice", "title: Twice", TWICE);
    for source in sources {
        let result = check(&problem, scratch.write(name, source), &[]);
        assert_eq!(result["verdict"], verdict, "{source}\n{result}");
    }
}

#[test]
fn php_has_its_usual_extensions_and_ways_to_read() {
    let source =
        "\u{feff}<?php\r\n$n = trim(fgets(STDIN));\r\nif (ctype_digit($n)) echo bcmul($n, mb_strlen('é✓'));\r\n?>\r\n";
    if have("php") {
        let others = ["<?php echo readline() * 2;", "<?php\nfunction readLine() { return 42; }\necho readLine();"];
        assert_doubling("a.php", "accepted", &[source, others[0], others[1]]);
    }
}

#[test]
fn typescript_needs_no_types_for_node_and_still_checks_the_learners() {
    if !have("tsc") {
        return;
    }
    let accepted = [
        "const fs = require('fs');\nconst name = new Set(fs.readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number));\n\
         for (const n of name) process.stdout.write(`${n * 2}`);",
        "declare var require: any;\ndeclare const process: any;\nimport fs from 'node:fs';\n\
         let timer: NodeJS.Timeout;\nconsole.log(`${BigInt(await fs.readFileSync(0, 'utf8')) * 2n}`);",
    ];
    assert_doubling("a.ts", "accepted", &accepted);
    assert_doubling("a.ts", "compile_error", &["const n: number = '42';\nconsole.log(n);"]);
}

#[test]
fn a_pascal_unit_is_a_compile_error() {
    if have("fpc") {
        assert_doubling("a.pas", "compile_error", &["unit solution; interface implementation end."]);
    }
}

#[test]
fn a_query_is_not_charged_for_the_script_that_fills_its_database() {
    if !have("sqlite3") {
        return;
    }
    let scratch = Scratch::new();
    let script = "CREATE TEMP TABLE t (a, b, c);\n.mode csv\nINSERT INTO t VALUES (1, NULL, 'x y');\nSELECT 7";
    let tests = json!({"tests": [{"input": script, "output": "1||x y"}, {"input": "CREATE TABEL t;", "output": ""}]});
    let problem = scratch.problem("rows", "title: Rows", &tests.to_string());
    for (query, verdict) in
        [("SELECT * FROM t", "accepted"), ("SELECT d FROM t;", "runtime_error"), (".exit 3", "runtime_error")]
    {
        let result = check(&problem, scratch.write("a.sql", query), &[]);
        let verdicts = [0, 1].map(|index| text(&result["tests"][index]["verdict"]));
        assert_eq!(verdicts, [verdict, "grader_error"], "{query}: {result}");
    }
    for query in ["SELECT * FORM t;", "SELECT * FROM t WHERE", "SELECT 'a FROM t;", "SELECT a FROM t;\nSELEC 1;"] {
        assert_eq!(check(&problem, scratch.write("a.sql", query), &[])["verdict"], "compile_error", "{query}");
    }
}

#[test]
fn what_a_language_file_cannot_do_is_refused_by_name() {
    let scratch = Scratch::new();
    let function = "title: F\nkind: function\nfunction: {name: f, params: {n: int}, returns: int}";
    let mut problems = vec![(scratch.problem("f", function, "tests: [{args: [1], returns: 2}]"), "function")];
    if cfg!(feature = "parsers") {
        problems.push((scratch.problem("g", "title: G\nforbid: [sorted]", TWICE), "forbid"));
    }
    for (problem, named) in problems {
        let ran = run(grader().env("PATH", "").arg("check").arg(problem).arg(scratch.write("a.rb", "(")));
        assert!(ran.status == 2 && ran.stderr.contains("Ruby") && ran.stderr.contains(named), "{}", ran.stderr);
    }
}

/// Runs the grader in a folder, with the language files in its `languages`.
fn operate(scratch: &Scratch, words: &str) -> Ran {
    run(grader().current_dir(scratch.path()).args(["--languages", "languages"]).args(words.split(' ')))
}

const PERL: &str = "name: Perl\nextensions: [pl]\nbuild: [[perl, -c, \"{main}\"]]\nrun: [perl, \"{main}\"]\n";
const PERL_TWICE: &str = "use strict;\nuse List::Util 'sum';\nmy $n = <STDIN>;\nprint sum($n, $n), \"\\n\";\n";

#[test]
fn four_keys_are_enough_for_an_operators_language() {
    let in_c = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * 2); }";
    let in_java = "class Main { public static void main(String[] args) { System.out.println(21 * 2); } }";
    let compile = "build: [[gcc, -x, c, \"{main}\", -o, prog]]";
    for (command, keys, source) in [
        ("perl", "run: [perl, \"{main}\"]".to_owned(), PERL_TWICE),
        ("awk", "run: [awk, -f, \"{main}\"]".to_owned(), "{ print $1 * 2 }"),
        ("awk", "run: [sh, -c, \"awk -f {main}\"]".to_owned(), "{ print $1 * 2 }"),
        ("sh", "run: [\"./{main}\"]".to_owned(), "#!/bin/sh\nread n; echo $((n * 2))"),
        ("gcc", format!("{compile}\nrun: [./prog]"), in_c),
        ("gcc", format!("{compile}\nrun: [sh, -c, exec ./prog]"), in_c),
        ("javac", "main: Main.java\nbuild: [[javac, Main.java]]\nrun: [java, Main]".to_owned(), in_java),
    ] {
        if !have(command) {
            continue;
        }
        let scratch = Scratch::new();
        scratch.problem("twice", "title: Twice", TWICE);
        scratch.write("languages/mine.yaml", format!("name: Mine\nextensions: [my]\n{keys}"));
        let broken = if keys.contains("build") { "compile_error" } else { "runtime_error" };
        for (source, verdict) in [(source, "accepted"), (&format!("{source} ) ("), broken)] {
            scratch.write("a.my", source);
            let result = operate(&scratch, "check ./twice a.my --json --no-explain").json();
            assert_eq!([&result["language"], &result["verdict"]], ["mine", verdict], "{keys}\n{result}");
        }
    }
}

#[test]
fn an_operators_language_works_in_every_command_and_for_authors() {
    if !have("perl") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("languages/perl.yaml", PERL);
    let settings = "title: Twice\nreference: twice.pl\nchecker: {program: same.pl}\ngenerator: any.pl";
    scratch.problem("course/twice", settings, "groups: [{name: all, visible: true, tests: [{input: 21}, {input: 4}]}]");
    scratch.write("course/twice/statement.md", "Print twice the number.\n");
    scratch.write("course/twice/twice.pl", PERL_TWICE);
    scratch.write("course/twice/any.pl", "print 7;");
    scratch.write("course/twice/same.pl", "open my $answer, '<', $ARGV[1]; exit(<$answer> == <STDIN> ? 42 : 43);");
    scratch.write("course/twice/solutions/accepted/right.pl", PERL_TWICE);
    scratch.write("course/twice/solutions/wrong_answer/wrong.pl", "print 42;");
    scratch.write("class/ana/twice.pl", PERL_TWICE);
    scratch.write("class/ben/twice.pl", "print 42;");
    scratch.write("five.txt", "5\n");
    for (words, status, shown) in [
        ("show twice", 0, "42"),
        ("start twice --language perl", 0, "twice.pl"),
        ("check twice class/ana/twice.pl", 0, "Perl"),
        ("run twice class/ana/twice.pl --input five.txt", 0, "10"),
        ("stress twice class/ben/twice.pl", 1, "14"),
        ("verify twice", 0, "twice"),
        ("export --learner public", 0, "public"),
        ("regrade twice class --out grades", 0, "2"),
    ] {
        let ran = operate(&scratch, &format!("--problems course {words}"));
        assert!(ran.status == status && ran.stdout.contains(shown), "{words}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_bad_language_file_is_named_with_the_place_and_the_cause() {
    for (name, content, said) in [
        ("perl.yaml", PERL.replace("run:", "rnu:"), &["`rnu`", "line 4"][..]),
        ("perl.yaml", PERL.replace("\"{main}\"]\n", "{main}]\n"), &["line 4", "quotes"]),
        ("perl.yaml", PERL.replace("[[", "[").replace("]]", "]"), &["line 3", "build: [["]),
        ("perl.yaml", PERL.replace("run: [perl, \"", "run: [\"perl "), &["line 4", "each argument apart"]),
        ("perl.yaml", PERL.replace("{main}", "{source}"), &["line 4", "{main}"]),
        ("perl.yaml", PERL.replace("[pl]", "[]"), &["extensions", "line 2"]),
        ("perl.yaml", format!("{PERL}uses: {{perl: ruby}}"), &["`ruby`", "line 5"]),
        ("perl.yaml", format!("{PERL}#{}", "x".repeat(70_000)), &["64 KiB"]),
        ("perl.yaml", String::new(), &["`name`"]),
        ("perl 5.yaml", PERL.to_owned(), &["letters"]),
        ("python.yaml", PERL.to_owned(), &["already"]),
    ] {
        let scratch = Scratch::new();
        scratch.write(&format!("languages/{name}"), content);
        let ran = operate(&scratch, "list");
        let message = ran.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            ran.status == 2 && said.iter().chain([&name]).all(|part| message.contains(part)),
            "{said:?}: {message}"
        );
    }
}

#[test]
fn a_missing_toolchain_is_not_charged_to_the_learner() {
    for keys in [
        "run: [absent-tool, \"{main}\"]",
        "run: [sh, -c, \"absent-tool {main}\"]",
        "run: [env, absent-tool, \"{main}\"]",
        "build: [[sh, -c, \"absent-tool {main}\"]]\nrun: [./prog]",
        "run: [sh, -c, \"echo absent-tool >&2\", \"{main}\"]\nhello: anything",
    ] {
        let scratch = Scratch::new();
        scratch.problem("twice", "title: Twice", TWICE);
        scratch.write("languages/mine.yaml", format!("name: Mine\nextensions: [my]\n{keys}"));
        scratch.write("a.my", "42");
        let ran = operate(&scratch, "check ./twice a.my");
        assert!(ran.status == 2 && ran.stderr.contains("absent-tool"), "{keys}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_file_that_the_sandbox_hides_from_a_toolchain_is_not_charged_to_the_learner() {
    let Some(host) = Host::new("namespaces", false) else { return };
    let scratch = &host.scratch;
    let settings = scratch.write("etc/settings", "");
    scratch.problem("course/twice", "title: Twice", TWICE);
    scratch.write("a.my", "42");
    let file = format!("name: Mine\nextensions: [my]\nrun: [cat, {settings:?}, \"{{main}}\"]\n");
    scratch.write("languages/mine.yaml", &file);
    let ran = operate(scratch, "check course/twice a.my");
    assert!(ran.status == 2 && ran.stderr.contains("settings"), "{}{}", ran.stdout, ran.stderr);
    scratch.write("languages/mine.yaml", format!("{file}paths: [{settings:?}]"));
    assert_eq!(operate(scratch, "check course/twice a.my").status, 0);
}

#[test]
fn doctor_gives_all_missing_language_files_two_lines() {
    let scratch = Scratch::new();
    scratch.write("languages/perl.yaml", PERL);
    let mut doctor = grader();
    let ran = run(doctor.env("PATH", "").arg("--languages").arg(scratch.path().join("languages")).arg("doctor"));
    let of_files = ran.stdout.lines().skip_while(|line| !line.contains("Perl")).take_while(|line| !line.is_empty());
    let of_files = Vec::from_iter(of_files);
    let is_named = |name: &&str| of_files.iter().any(|line| line.contains(name));
    assert!(of_files.len() <= 2 && ["Perl", "Bash", "TypeScript"].iter().all(is_named), "{}", ran.stdout);
}

#[test]
fn regrade_finds_the_program_among_scripts_and_documents() {
    if !have("ruby") {
        return;
    }
    let scratch = Scratch::new();
    let problem = scratch.problem("twice", "title: Twice", TWICE);
    let (python, ruby, shell) = ("print(int(input()) * 2)", "puts gets.to_i * 2", "read n; echo $((n * 2))");
    let class = [
        ("ana", "work.py", &[("work.py", python), ("build.sh", "exit 1"), ("twice.sql", "SELECT 1;")][..]),
        ("ben", "work.rb", &[("work.rb", ruby)]),
        (
            "cem",
            "work.rb",
            &[("work.rb", ruby), ("run.sh", "ruby work.rb"), ("report.pdf", "%PDF"), ("notes.txt", "Hi")],
        ),
        ("dia", "work.sh", &[("work.sh", shell)]),
        ("eva", "twice.sh", &[("twice.sh", shell), ("screenshot.png", "\0")]),
        ("fay", "twice.rb", &[("twice.rb", ruby), ("make_inputs.py", "print(1)")]),
    ];
    for (student, _, files) in class {
        for (name, content) in files {
            scratch.write(&format!("class/{student}/{name}"), content);
        }
    }
    let ran = run(grader().current_dir(scratch.path()).arg("regrade").arg(problem).args(["class", "--out", "grades"]));
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    let results = std::fs::read_to_string(scratch.path().join("grades/grades.csv")).unwrap();
    for (student, graded, _) in class {
        let row = results.lines().find(|row| row.contains(student)).unwrap();
        assert!(row.contains(graded) && row.contains("accepted"), "{results}");
    }
}

#[test]
fn a_build_script_is_nobodys_solution() {
    let scratch = Scratch::new();
    let problem = scratch.problem("twice", "title: Twice", TWICE);
    scratch.write("twice/statement.md", "Print twice the number.\n");
    scratch.write("twice/solutions/accepted/parts/double.py", "print(int(input()) * 2)");
    for script in ["build.sh", "parts/start.sh", "tools/one.sh", "tools/two.sh"] {
        scratch.write(&format!("twice/solutions/accepted/{script}"), "exit 1");
    }
    let verified = run(grader().arg("verify").arg(&problem));
    assert!(verified.status == 0 && verified.stdout.contains("1 solution"), "{}{}", verified.stdout, verified.stderr);

    scratch.write("class/ana/build.sh", "exit 1");
    scratch.write("class/ben/twice.py", "print(42)");
    run(grader().current_dir(scratch.path()).arg("regrade").arg(problem).args(["class", "--out", "grades"]));
    let grades = std::fs::read_to_string(scratch.path().join("grades/grades.csv")).unwrap();
    assert!(grades.contains("ana,twice,needs_review,,"), "{grades}");
}
