//! `grader trace`, in each language that has it.

use std::ffi::OsStr;

use serde_json::{Value, json};

use crate::languages::{Language, in_each_language, text};
use crate::support::{Ran, Scratch, grader, have, repo, run};
use crate::suspects::{AMPLE, STOPS_SHORT, total_problem};

fn tracing(problem: impl AsRef<OsStr>, name: &str, source: &str, input: Option<&str>, flags: &[&str]) -> Ran {
    let (scratch, mut command) = (Scratch::new(), grader());
    command.envs(AMPLE).arg("trace").arg(problem).arg(scratch.write(name, source)).args(flags);
    run(command.args(input.into_iter().flat_map(|input| ["--input".into(), scratch.write("input.txt", input)])))
}

fn steps(trace: &Value) -> &[Value] {
    trace["steps"].as_array().unwrap()
}

fn lines(trace: &Value) -> Vec<u64> {
    steps(trace).iter().map(|step| step["line"].as_u64().unwrap()).collect()
}

fn on_input(name: &str, source: &str, input: &str) -> Value {
    let scratch = Scratch::new();
    let problem = scratch.problem("any", "title: Any\nlimits: {time: 20s}", "tests: [{input: '1', output: '1'}]");
    tracing(problem, name, source, Some(input), &["--json"]).json()
}

fn each_line_comes_with_its_variables_calls_and_output(language: Language) {
    let source = match language.id {
        "python" => "\ndef twice(k):\n    return 2 * k\nn = int(input())\ntotal = 0\nfor i in range(n):\n    total += twice(i)\nprint(total)\n",
        "java" => {
            "class Main {\nstatic int twice(int k) {\nreturn 2 * k; }\npublic static void main(String[] words) {
            int total = 0, n = new java.util.Scanner(System.in).nextInt();\nfor (int i = 0; i < n; i++)\ntotal += twice(i);\nSystem.out.println(total); } }"
        }
        _ => {
            "#include <stdio.h>\nint twice(int k) {\nreturn 2 * k; }\nint main(void) {\nint n, total = 0; scanf(\"%d\", &n);
            for (int i = 0; i < n; i++)\ntotal += twice(i);\nprintf(\"%d\\n\", total); return 0; }"
        }
    };
    let name = format!("Main.{}", language.extension);
    let trace = on_input(&name, source, "2\n");
    assert_eq!([&trace["format"], &trace["input"], &trace["truncated"]], [&json!(1), &json!("2\n"), &json!(false)]);
    let mut order = lines(&trace);
    order.dedup();
    assert!(order.ends_with(&[5, 6, 7, 3, 6, 7, 3, 6, 8]), "{order:?}");
    let inner = steps(&trace).iter().rfind(|step| step["line"] == 3).unwrap();
    assert_eq!(
        [&inner["file"], &inner["function"], &inner["variables"]["k"], &inner["printed"]],
        [&name, "twice", "1", ""]
    );
    assert_eq!(inner["calls"].as_array().unwrap().len(), 2);
    let last = steps(&trace).last().unwrap();
    assert_eq!([&last["variables"]["total"], &last["variables"]["n"], &last["printed"]], ["2", "2", "2\n"]);
    assert_eq!(last["calls"].as_array().unwrap().len(), 1);
}
in_each_language!(each_line_comes_with_its_variables_calls_and_output: python PYTHON, c C, cpp CPP, java JAVA);

fn a_function_is_traced_on_the_smallest_input_that_fails(language: Language) {
    let source = std::fs::read_to_string(repo(&format!("tests/data/search/mex.{}", language.extension))).unwrap();
    let name = format!("Main.{}", language.extension);
    let trace = tracing("mex", &name, &source.replace("FAULT", "2"), None, &["--json"]).json();
    assert_eq!([text(&trace["input"]).trim(), text(&trace["returned"]).trim()], ["[[0,0]]", "0"]);
    assert_eq!(text(&steps(&trace)[0]["variables"]["values"]).trim_matches(['[', ']', '{', '}']), "0, 0");
}
in_each_language!(a_function_is_traced_on_the_smallest_input_that_fails: python PYTHON, c C, cpp CPP, java JAVA);

#[track_caller]
fn assert_ends_with(trace: &Value, printed: &str, variables: Value) {
    let last = steps(trace).last().unwrap();
    assert_eq!((text(&last["printed"]), &last["variables"]), (printed, &variables), "{}", trace["error"]);
}

#[test]
fn c_is_traced_through_every_statement_and_type() {
    let source = r#"#include <stdio.h>
        typedef struct { int x; double y; } Point;
        int grid[2][2] = {{1, 2}, {3, 4}};
        static void set(int *to, const char *why) { *to = *why; }
        int main(void) {
            Point p = {1, 2.5}; char word[9] = "a\nb", letter; int *wild = (int *)8, *none = 0, i = 0, never;
            register int fast = 1; unsigned long long big = -1; FILE *out = stdout;
            again: if (i < 1) { i++; goto again; } else if (i < 2) i++; else i = 9;
            switch (i) { case 2: i++; /* on */ case 3: { int i = 7; (void)i; } break; default: i = 0; }
            do i++; while (i < 5);
            while (1) if (++i > 6) break;
            for (;;) break;
            for (letter = 'a'; letter < 'c'; letter++);
            set(&p.x, "A");
            fprintf(out, "%d", i + fast);
        }"#;
    let variables = json!({"grid": "{{1, 2}, {3, 4}}", "p.x": "65", "p.y": "2.5", "word": "\"a\\nb\"", "letter": "'c'",
        "wild": "→ …", "none": "NULL", "i": "7", "big": "18446744073709551615", "out": "→ …"});
    assert_ends_with(&on_input("a.c", source, ""), "8", variables);
}

#[test]
fn cpp_is_traced_through_its_library_and_classes() {
    if !have("g++") {
        return;
    }
    let source = r#"#include <iostream>
        #include <map>
        #include <vector>
        using namespace std;
        constexpr int two() { return 2; }
        class Tank { int level = 0; public: Tank() {} int fill(const int &more) { level += more; return level; } };
        template <class T> T same(T value) { return value; }
        int main() {
            ios::sync_with_stdio(false);
            int n = two(); vector<int> v(n); vector<bool> seen{true}; map<string, vector<int>> m; string names[1] = {"é"};
            auto add = [&](int k) { v[0] += k; };
            Tank tank;
            for (auto &x : v) x = tank.fill(same(1));
            for (auto [key, list] : m) add(1);
            try { m["a"] = v; throw 1; } catch (int) { add(4); }
            while (int left = n--) add(left - left);
            cout << v[0];
        }"#;
    let trace = on_input("a.cpp", source, "");
    assert_ends_with(
        &trace,
        "5",
        json!({"n": "-1", "v": "{5, 2}", "seen": "{true}", "m": "{{\"a\", {1, 2}}}", "names": "{\"é\"}"}),
    );
    assert!(steps(&trace).iter().any(|step| step["variables"] == json!({"level": "1", "more": "1"})));
}

#[test]
fn java_is_traced_without_reading_what_is_unset_or_calling_the_learners_code() {
    if !have("javac") {
        return;
    }
    let source = r#"package school; import java.util.*;
        public class Main {
            static int calls;
            static class Tank { final int size; Tank() { this(3); } Tank(int size) { this.size = size; }
                public String toString() { return "" + calls++; } }
            static int forever(int n) { while (true) if (n-- < 0) return n; }
            public static void main(String[] words) throws Exception {
                int both, one, late; Tank tank = new Tank(); Scanner in = new Scanner(System.in);
                if (calls == 0) { both = 1; one = 1; } else both = 2;
                outer: for (int[] row : new int[][] {{1}}) for (int i = 0; i < 2; i++) { late = i; continue outer; }
                switch (both) { case 1: late = 1; break; default: late = 2; }
                try { one = forever(0); } catch (RuntimeException error) { throw error; } finally { both++; }
                Map<String, List<Character>> map = Map.of("a\n", List.of('b')); Runnable print = () -> System.out.print(calls);
                do { print.run(); } while (both < 0);
                print.run();
            }
        }"#;
    let variables = json!({"calls": "0", "both": "2", "tank": "Tank{size=3}", "map": "{\"a\\n\"=['b']}"});
    assert_ends_with(&on_input("Main.java", source, ""), "00", variables);
}

#[test]
fn python_is_traced_without_calling_the_learners_code() {
    let source = "import sys\nclass Tank:\n    def __repr__(self): sys.exit(3)\ntank = Tank()\ntank.self = tank\nsquares = {n: (n * n,) for n in range(2)}
many = list(range(99))\nhuge = 10 ** 9999\ntext = '\\x1e\\n'\nprint('é', end='')\ndel many\n";
    let variables = json!({"tank": "Tank(self=Tank(self=Tank(self=Tank(self=…))))", "squares": "{0: (0,), 1: (1,)}", "text": "'\\x1e\\n'"});
    assert_ends_with(&on_input("a.py", source, ""), "é", variables);
}

#[test]
fn an_endless_run_is_cut_and_a_crash_is_the_last_step() {
    for (name, source) in
        [("a.py", "while True:\n    pass\n"), ("a.c", "int main(void) { for (int i = 0; i < 1;) i *= 2; }")]
    {
        let trace = on_input(name, source, "");
        assert_eq!((steps(&trace).len(), &trace["truncated"], trace.get("error")), (1000, &json!(true), None));
    }
    let flood = on_input("a.py", "print('a' * 5000)\nprint(1)\n", "");
    assert_eq!((lines(&flood), &flood["truncated"]), (vec![1], &json!(true)));
    let crash = on_input("a.py", "print(1)\n1 // 0\nprint(2)\n", "");
    assert!(lines(&crash) == [1, 2] && text(&crash["error"]).contains("ZeroDivisionError"), "{crash}");
}

#[test]
fn the_terminal_shows_what_each_line_changed() {
    let scratch = Scratch::new();
    insta::assert_snapshot!(tracing(total_problem(&scratch, ""), "mine.py", STOPS_SHORT, None, &[]).stdout);
}

#[test]
fn a_hidden_test_is_never_traced_and_a_refusal_says_why() {
    let scratch = Scratch::new();
    let secret = scratch.problem(
        "secret",
        "title: Secret",
        "groups: [{name: a, points: 1, tests: [{input: '31337', output: '1'}]}]",
    );
    let exam = total_problem(&scratch, "explain: false");
    for (problem, name, why) in [
        (secret.as_os_str(), "a.py", "--input FILE"),
        (exam.as_os_str(), "a.py", "explain: false"),
        ("play-nim".as_ref(), "a.py", "this kind of exercise"),
        ("mex".as_ref(), "a.js", "Python, C, C++, Java"),
    ] {
        let ran = tracing(problem, name, "print(input())", None, &[]);
        assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(why), "{}", ran.stderr);
    }
    let broken = tracing("nim-winner", "a.c", "int main(void) { return oops; }", Some("1\n1\n"), &[]);
    assert!(
        broken.status == 1 && broken.stdout.contains("oops") && !broken.stdout.contains("grader_"),
        "{}",
        broken.stdout
    );
}
