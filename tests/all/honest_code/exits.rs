//! What a program wrote before it exited is its output.

use super::Exercise;
use crate::languages::{C, CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST};

/// Several times what a pipe holds.
const SPACES: usize = 900_000;

#[test]
fn a_large_write_before_the_usual_exit_is_kept_whole() {
    let java = "class A { public static void main(String[] a) { \
        System.out.print(\" \".repeat(N) + 42); System.err.print(\" \".repeat(N) + \"end\"); System.exit(0); } }";
    for (language, source) in [
        (JAVASCRIPT, "console.log(' '.repeat(N) + 42); console.error(' '.repeat(N) + 'end'); process.exit(0)"),
        (
            JAVASCRIPT,
            "import { stdout, stderr, exit } from 'process'; import fs from 'fs';\n\
            stdout.write(' '.repeat(N)); fs.writeSync(1, ' '.repeat(N) + 42); stderr.write(' '.repeat(N) + 'end'); exit()",
        ),
        (
            PYTHON,
            "import sys\nout = open(1, 'w')\nout.write(' ' * N + '42')\nsys.stderr.write(' ' * N + 'end')\nexit()",
        ),
        (
            C,
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(\"%*d\", N, 42); fprintf(stderr, \"%*s\", N, \"end\"); exit(0); }",
        ),
        (
            CPP,
            "#include <bits/stdc++.h>\nusing namespace std;\n\
            int main() { ios::sync_with_stdio(false); cout << string(N, ' ') << 42; clog << string(N, ' ') << \"end\"; exit(0); }",
        ),
        (
            RUST,
            "fn main() { let gap = \" \".repeat(N); print!(\"{gap}\"); print!(\"42\"); eprint!(\"{gap}end\"); std::process::exit(0) }",
        ),
        (JAVA, java),
        (
            GO,
            "package main\nimport (\"os\"; \"strings\")\nfunc main() { gap := strings.Repeat(\" \", N)\n\
            os.Stdout.WriteString(gap + \"42\"); os.Stderr.WriteString(gap + \"end\"); os.Exit(0) }",
        ),
    ] {
        let Some(exercise) = Exercise::stdio(language) else { continue };
        let result = exercise.check(&source.replace('N', &SPACES.to_string()));
        assert_eq!(result["verdict"], "accepted", "{source}");
        assert!(result["tests"][0]["stderr"].as_str().unwrap().trim_end().ends_with("end"), "{source}");
    }
}

#[test]
fn what_a_javascript_function_printed_is_kept_to_its_end() {
    let Some(exercise) = Exercise::function(JAVASCRIPT) else { return };
    let result =
        exercise.check(&format!("function twice(n) {{ console.error(' '.repeat({SPACES}) + 'end'); return 2 * n }}"));
    assert_eq!(result["verdict"], "accepted");
    assert!(result["tests"][0]["stderr"].as_str().unwrap().ends_with("end\n"));
}

#[test]
fn an_opponent_reads_all_that_javascript_wrote_before_it_exited() {
    let settings = "kind: interactive\nchecker: {program: opponent.py}";
    let Some(exercise) = Exercise::new(JAVASCRIPT, settings, "tests: [{input: 21}]") else { return };
    exercise
        .scratch
        .write("twice/opponent.py", "import sys\nsys.exit(42 if sys.stdin.read().split() == ['42'] else 43)");
    exercise.accepts(&[&format!("console.log(' '.repeat({SPACES}) + 42); process.exit()")]);
}

#[test]
fn a_stream_that_a_second_python_module_opened_is_flushed() {
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    let exercise = exercise.with_files(&[("fast.py", "out = open(1, 'w')")]);
    exercise.accepts(&["import fast\nfast.out.write('42')"]);
}
