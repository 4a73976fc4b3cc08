//! Kattis packages, graded as they stand.

use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Ran, Scratch, check, grader, have, run};

const TIMED: &str = "limits: {time_limit: 5}\n";
const MODERN: &str = "problem_format_version: 2025-09\nname: Echo\nlimits: {time_limit: 5}\n";
const ECHO: &str = "print(input())\n";

/// A package whose answer to each test is its input.
struct Package(Scratch);

impl Package {
    /// Each test is its path under `data/` and its text.
    fn new(problem_yaml: &str, tests: &[(&str, &str)]) -> Self {
        let package = Self(Scratch::new()).with("problem.yaml", problem_yaml);
        tests.iter().fold(package, |package, (name, text)| {
            let text = format!("{text}\n");
            package.with(&format!("data/{name}.in"), &text).with(&format!("data/{name}.ans"), &text)
        })
    }

    fn with(self, name: &str, text: &str) -> Self {
        self.0.write(&format!("echo/{name}"), text);
        self
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("echo")
    }

    fn grade(&self, python: &str, flags: &[&str]) -> Value {
        check(self.path(), self.0.write("try.py", python), flags)
    }

    /// The verdict and the score, as in `wrong_answer 30/100`.
    fn result(&self, python: &str) -> String {
        summary(&self.grade(python, &[]))
    }

    fn check(&self) -> Ran {
        run(grader().arg("check").arg(self.path()).arg(self.0.write("try.py", ECHO)).arg("--reveal"))
    }

    fn verify(&self) -> Ran {
        run(grader().arg("verify").arg(self.path()).arg("--json"))
    }
}

fn summary(result: &Value) -> String {
    format!("{} {}/{}", result["verdict"].as_str().unwrap(), result["score"], result["max_score"])
}

/// Echoes all but these inputs.
fn wrong_on(inputs: &str) -> String {
    format!("text = input()\nprint('no' if text in {inputs:?}.split() else text)\n")
}

#[test]
fn the_default_validator_takes_the_problems_flags_and_a_groups() {
    let yaml = format!("{TIMED}validator_flags: float_tolerance 1e-6\n");
    let package = Package::new(&yaml, &[("sample/1", "Yes 1000000"), ("secret/1", "Yes 1000000")]);
    assert_eq!(package.result("print('YES  1000001')"), "accepted 100/100");
    assert_eq!(package.result("print('Yes 1000002')"), "wrong_answer 0/100");

    let package = package.with("data/secret/testdata.yaml", "output_validator_flags: case_sensitive\n");
    let result = package.grade("print('YES  1000001')", &[]);
    assert_eq!(summary(&result), "wrong_answer 0/100");
    assert_eq!(result["tests"][0]["input"], "Yes 1000000\n");
    assert_eq!(result["tests"][1]["verdict"], "wrong_answer");
    assert!(!result["tests"][1].to_string().contains("1000000"), "{result}");
}

#[test]
fn a_custom_validator_may_be_several_files_and_gets_its_flags() {
    let main = r#"#include "verdict.h"
        int main(int count, char **args) {
            char path[999]; int number = 0;
            snprintf(path, sizeof path, "%sjudgemessage.txt", args[3]);
            if (scanf("%d", &number) != 1 || count != 5) return 0;
            fprintf(fopen(path, "w"), "%d is no multiple of %s", number, args[4]);
            return verdict(number % atoi(args[4]) == 0);
        }"#;
    let package = Package::new(
        &format!("{TIMED}validation: custom\nvalidator_flags: 7\n"),
        &[("sample/1", "7"), ("secret/1", "7")],
    )
    .with("output_validators/multiple/check.c", main)
    .with("output_validators/multiple/verdict.h", "#include <stdio.h>\n#include <stdlib.h>\nint verdict(int);\n")
    .with("output_validators/multiple/verdict.c", "int verdict(int right) { return right ? 42 : 43; }\n");
    assert_eq!(package.result("print(14)"), "accepted 100/100");
    let message = package.grade("print(15)", &[])["tests"][0]["message"].to_string();
    assert!(message.contains("15 is no multiple of 7"), "{message}");
    assert_eq!(package.result("print('x')"), "grader_error 0/100");
}

#[test]
fn an_interactive_package_keeps_its_samples_secret() {
    let opponent = "import sys\nsecret = int(open(sys.argv[1]).read())\nfor _ in range(4):\n  guess = int(input())\n  \
        print('right' if guess == secret else 'wrong', flush=True)\n  if guess == secret: sys.exit(42)\nsys.exit(43)\n";
    let package = Package::new(&format!("{MODERN}type: interactive\n"), &[("sample/1", "2"), ("secret/1", "3")])
        .with("output_validator/guess.py", opponent);
    let player = |first| {
        format!("for guess in range({first}, 99):\n  print(guess, flush=True)\n  if input() == 'right': break\n")
    };
    assert_eq!(package.result(&player(0)), "accepted 100/100");
    let lost = package.grade(&player(9), &[]);
    assert_eq!(lost["verdict"], "wrong_answer");
    assert!(lost["tests"][0]["input"].as_str().is_none_or(str::is_empty), "{lost}");
}

#[test]
fn legacy_groups_inherit_their_rules_and_may_share_tests() {
    let tests = [("sample/1", "s"), ("secret/a/1", "a1"), ("secret/a/2", "a2"), ("secret/b/1", "b1")];
    let package = Package::new(&format!("{TIMED}type: scoring\n"), &tests)
        .with("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\naccept_score: 40\n")
        .with("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n")
        .with("data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 20\n")
        .with("data/secret/b/testdata.yaml", "on_reject: break\ngrader_flags: min\n");
    assert_eq!(package.result(ECHO), "accepted 60/60");
    assert_eq!(package.result(&wrong_on("s")), "wrong_answer 60/60");
    assert_eq!(package.result(&wrong_on("b1")), "wrong_answer 20/60");
    assert_eq!(package.result(&wrong_on("a1")), "wrong_answer 40/60");
    assert_eq!(summary(&package.grade(&wrong_on("a1"), &["--all"])), "wrong_answer 40/60");
    assert_eq!(package.result("print("), "compile_error 0/60");

    #[cfg(unix)]
    {
        for name in ["2.in", "2.ans"] {
            std::os::unix::fs::symlink(format!("../a/{name}"), package.path().join("data/secret/b").join(name))
                .unwrap();
        }
        assert_eq!(package.result(&wrong_on("a2")), "wrong_answer 0/60");
    }
}

/// Accepts anything, and writes the output to a file of its feedback.
fn scorer(file: &str) -> String {
    format!("import sys\nwith open(sys.argv[3] + '{file}', 'w') as file: file.write(input())\nsys.exit(42)\n")
}

#[test]
fn a_legacy_validator_gives_the_scores() {
    let package = Package::new(
        &format!("{TIMED}type: scoring\nvalidation: custom score\n"),
        &[("secret/1", "3"), ("secret/2", "4.5")],
    )
    .with("data/testdata.yaml", "range: 0 10\ngrader_flags: avg\n")
    .with("output_validators/score.py", &scorer("score.txt"));
    assert_eq!(package.result(ECHO), "accepted 3.75/10");
    assert_eq!(package.result("print(11)"), "grader_error 0/10");
    assert_eq!(package.result("print('many')"), "grader_error 0/10");
}

#[test]
fn modern_groups_are_summed_and_wait_for_those_they_require() {
    let tests = [
        ("secret/a/1", "a1"),
        ("secret/b/1", "b1"),
        ("secret/b/deep/2", "b2"),
        ("secret/b/3", "b3"),
        ("secret/c/1", "c1"),
    ];
    let package = Package::new(&format!("{MODERN}type: scoring\n"), &tests)
        .with("data/secret/a/test_group.yaml", "max_score: 20\n")
        .with("data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum\n")
        .with("data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/a\n")
        .with("data/secret/b/3.yaml", "output_validator_args: [case_sensitive]\n");
    assert_eq!(package.result(ECHO), "accepted 100/100");
    assert_eq!(package.result(&wrong_on("a1")), "wrong_answer 50/100");
    assert_eq!(package.result(&wrong_on("b1 b2 b3")), "wrong_answer 50/100");
    assert_eq!(package.result("print(input().upper())"), "wrong_answer 83.333333/100");
}

#[test]
fn a_modern_validator_gives_a_score_or_a_share() {
    let package = |file| {
        Package::new(&format!("{MODERN}type: [scoring]\n"), &[("secret/1", "0.5"), ("secret/2", "1")])
            .with("output_validator/score.py", &scorer(file))
    };
    assert_eq!(package("score.txt").result(ECHO), "accepted 1.5/100");
    assert_eq!(package("score_multiplier.txt").result(ECHO), "accepted 75/100");
    assert_eq!(package("score_multiplier.txt").result("print(1.5)"), "grader_error 0/100");
}

#[test]
fn constants_and_included_files_reach_the_submission() {
    let package = Package::new(&format!("{MODERN}constants: {{step: 1.50}}\n"), &[("secret/1", "1.50")])
        .with("include/python3/given.py", "STEP = '{{step}}'\n");
    assert_eq!(package.result("from given import STEP\nprint(STEP)"), "accepted 100/100");
}

#[test]
fn a_validator_gets_the_time_that_the_format_guarantees() {
    // Just past the 10 s that an author's program gets elsewhere.
    let validator = "import sys, time\nwhile time.process_time() < 10.5: pass\nsys.exit(42)\n";
    let package = Package::new("validation: custom\nlimits: {time_limit: 1}\n", &[("secret/1", "a")])
        .with("output_validators/slow.py", validator);
    assert_eq!(package.result(ECHO), "accepted 100/100");
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_gets_the_memory_that_the_package_states() {
    let package = Package::new("limits: {time_limit: 5, compilation_memory: 4096}", &[("secret/1", "a")]);
    let script = r#"for arg; do case $arg in *.c)
        grep -qs greedy "$arg" && echo 'virtual memory exhausted' >&2 && exit 1;; esac; done; exec /usr/bin/gcc "$@""#;
    let (path, source) = (package.0.install_gcc(script), package.0.write("try.c", "int greedy;\n"));
    let result = run(grader().env("PATH", path).args(["check", "--json"]).args([package.path(), source])).json();
    assert!(result["compile"].to_string().contains("4096 MiB"), "{result}");
}

#[test]
fn names_that_the_format_forbids_are_ignored_with_a_warning() {
    let package = Package::new(MODERN, &[("secret/1", "a"), ("secret/2 (copy)", "b"), ("secret/old tests/1", "b")])
        .with("output_validator/check (old).py", "raise SystemExit(43)")
        .with("submissions/accepted/echo.py", &wrong_on("b"))
        .with("submissions/accepted/echo - Copy.py", "pass");
    assert_eq!(package.result(&wrong_on("b")), "accepted 100/100");
    let verified = package.verify();
    assert!(verified.status == 0 && verified.stdout.contains("2 (copy).in is ignored"), "{}", verified.stdout);

    let refused = Package::new(MODERN, &[("secret/test 1", "a")]).check();
    assert!(refused.status == 2 && refused.stderr.contains("test 1.in is ignored"), "{}", refused.stderr);
}

#[test]
fn validator_flags_may_be_a_map_or_a_list() {
    for flags in
        ["{name: default, flags: float_tolerance 0.1}", "{default: float_tolerance 0.1}", "[float_tolerance, 0.1]"]
    {
        let package = Package::new(TIMED, &[("secret/1", "1.0")])
            .with("data/secret/testdata.yaml", &format!("output_validator_flags: {flags}"));
        assert_eq!(package.result("print(1.05)"), "accepted 100/100", "{flags}");
    }
    let misspelt = Package::new(TIMED, &[("secret/1", "1.0")])
        .with("data/secret/testdata.yaml", "output_validator_flags: {name: default, flag: case_sensitive}")
        .check();
    assert!(misspelt.status == 2 && misspelt.stderr.contains("`name` and `flags`"), "{}", misspelt.stderr);
}

#[test]
fn a_draft_is_read_with_the_keys_that_drafts_had() {
    for (version, file) in [("draft", "test_group.yaml"), ("2023-07-draft", "testdata.yaml")] {
        let yaml = format!("problem_format_version: {version}\ntype: scoring\n{TIMED}");
        let package = Package::new(&yaml, &[("secret/a/1", "a"), ("secret/b/1", "b")])
            .with(&format!("data/secret/a/{file}"), "scoring: {score: 30}\noutput_validator_args: [case_sensitive]")
            .with(&format!("data/secret/b/{file}"), "scoring: {score: 70, aggregation: min}");
        assert_eq!(package.result(ECHO), "accepted 100/100", "{version}");
        assert_eq!(package.result("print(input().upper())"), "wrong_answer 70/100", "{version}");
    }
}

#[test]
fn a_packages_cpp_is_built_as_cpp23() {
    if !have("g++") {
        return;
    }
    let source = |body| format!("#include <cstdio>\nstatic_assert(__cplusplus > 202002L);\nint main() {{ {body} }}\n");
    let package = Package::new(&format!("{TIMED}validation: custom\n"), &[("secret/1", "a")])
        .with("output_validators/check.cpp", &source("return 42;"));
    let result = check(package.path(), package.0.write("try.cpp", source("std::puts(\"a\");")), &[]);
    assert_eq!(summary(&result), "accepted 100/100", "{result}");
}

fn spinning(seconds: f64) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass\n{ECHO}")
}

#[test]
fn a_time_limit_that_is_not_stated_follows_the_slowest_accepted_solution() {
    let package = Package::new("limits: {time_multiplier: 2, time_resolution: 0.25}\n", &[("secret/1", "a")]);
    let unmeasured = package.check();
    assert_eq!(unmeasured.status, 3);
    assert!(unmeasured.stdout.contains("time_limit"), "{}", unmeasured.stdout);

    let package = package.with("submissions/accepted/quick.py", ECHO);
    assert_eq!(package.result(&spinning(0.6)), "time_limit 0/100");
    let package = package.with("submissions/accepted/slow.py", &spinning(0.4));
    assert_eq!(package.result(&spinning(0.6)), "accepted 100/100");
    assert_eq!(package.result(&spinning(2.0)), "time_limit 0/100");
}

/// Accepts every output but `slow`, on which it exits with `status`.
fn validator(status: u8) -> String {
    format!("import sys\nsys.exit({status} if input() == 'slow' else 42)\n")
}

#[test]
fn no_time_limit_is_kept_from_a_measurement_that_the_validator_spoiled() {
    let package = Package::new(
        "validation: custom\nlimits: {time_multiplier: 2, time_resolution: 0.25}\n",
        &[("secret/1", "slow")],
    )
    .with("submissions/accepted/quick.py", "print('quick')\n")
    .with("submissions/accepted/slow.py", &spinning(0.4))
    .with("output_validators/check.py", &validator(1));
    assert_eq!(package.result("print('quick')"), "grader_error 0/100");
    let mended = package.with("output_validators/check.py", &validator(42));
    assert_eq!(mended.result(&spinning(0.6)), "accepted 100/100");
}

#[test]
fn a_time_limit_is_measured_again_when_a_mend_lets_a_slow_solution_count() {
    let limits = "limits: {time_multiplier: 2, time_resolution: 0.25";
    let (plain, custom) = (format!("{limits}}}\n"), format!("validation: custom\n{limits}}}\n"));
    let hoarding = format!("hoard = b'x' * (64 << 20)\n{}", spinning(0.4));
    // A file as it was and as mended, the rules, and what the quick solution prints.
    let mends = [
        ("data/secret/1.ans", "quick\n".to_owned(), "slow\n".to_owned(), &plain, "quick"),
        ("output_validators/check.py", validator(43), validator(42), &custom, "quick"),
        ("problem.yaml", format!("{limits}, memory: 32}}\n"), plain.clone(), &plain, "slow"),
    ];
    for (file, broken, mended, rules, quick) in mends {
        let package = Package::new(rules, &[("secret/1", "slow")])
            .with("submissions/accepted/quick.py", &format!("print('{quick}')  # before {file} is mended\n"))
            .with("submissions/accepted/slow.py", &hoarding)
            .with(file, &broken);
        assert_eq!(package.result(&spinning(0.6)), "time_limit 0/100", "{file}");
        assert_eq!(package.with(file, &mended).result(&spinning(0.6)), "accepted 100/100", "{file}");
    }
}

#[test]
fn verify_holds_each_solution_to_its_folder_and_names_those_left_out() {
    let package = Package::new(&format!("{TIMED}type: scoring\n"), &[("secret/1", "a"), ("secret/2", "b")])
        .with("data/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted\n")
        .with("submissions/accepted/parts/__main__.py", "import inner\n")
        .with("submissions/accepted/parts/inner.py", ECHO)
        .with("submissions/accepted/echo.hs", "main = interact id\n")
        .with("submissions/accepted/old.py", "#!/usr/bin/env python2\nprint raw_input()\n")
        .with("submissions/partially_accepted/half.py", &wrong_on("a"))
        .with("submissions/run_time_error/late.py", "assert input() == 'a'\n")
        .with("submissions/wrong_answer/mute.py", "pass\n");
    let verified = package.verify();
    assert_eq!(verified.status, 0, "{}", verified.stdout);
    assert_eq!(verified.json()["problems"][0]["solutions"].as_array().unwrap().len(), 4);
    assert!(verified.stdout.contains("Haskell") && verified.stdout.contains("Python 2"), "{}", verified.stdout);

    let misfiled = package
        .with("submissions/partially_accepted/whole.py", ECHO)
        .with("submissions/wrong_answer/right.py", ECHO)
        .verify();
    assert_eq!(misfiled.status, 1);
    let faults = misfiled.json()["problems"][0]["faults"].clone();
    assert_eq!(faults.as_array().unwrap().len(), 2, "{faults}");
    assert!(faults[0].to_string().contains("whole.py") && faults[1].to_string().contains("right.py"), "{faults}");
}

#[test]
fn submissions_yaml_adds_rules_for_some_tests() {
    let package = Package::new(MODERN, &[("secret/1-easy", "a"), ("secret/2-hard", "b")])
        .with("submissions/accepted/echo.py", ECHO)
        .with("submissions/rejected/half.py", &wrong_on("b"));
    let rules = |scope| format!("rejected/*.{{py,c}}:\n  authors: Jury\n  secret/*-{scope}: {{permitted: [AC]}}\n");
    let package = package.with("submissions/submissions.yaml", &rules("easy"));
    assert_eq!(package.verify().status, 0);
    let broken = package.with("submissions/submissions.yaml", &rules("hard")).verify();
    assert!(broken.status == 1 && broken.stdout.contains("secret/2-hard"), "{}", broken.stdout);
}

#[test]
fn what_cannot_be_judged_rightly_is_refused_by_name() {
    let modern = |more: &str| format!("{MODERN}{more}");
    for (yaml, file, text, named) in [
        (modern("type: multi-pass"), "README", "", "multi-pass"),
        (modern("languages: [ocaml]"), "README", "", "ocaml"),
        (modern(""), "data/secret/1.yaml", "args: [x]", "`args`"),
        (modern(""), "data/secret/1.files/words", "", "files of their own"),
        (modern(""), "output_validator/run", "", "`build` or `run`"),
        (modern("type: scoring"), "data/secret/test_group.yaml", "max_score: unbounded", "no maximum"),
        ("problem_format_version: 2099-01".into(), "README", "", "2099-01"),
        ("validation: custom".into(), "output_validators/check.hs", "", "Haskell"),
        ("validation: custom".into(), "README", "", "there is none"),
        ("validaton: custom".into(), "README", "", "did you mean `validation`"),
        ("validator_flags: any_order".into(), "README", "", "any_order"),
        ("grading: {objective: min}".into(), "README", "", "objective"),
        ("limits: {time_limit: -1}".into(), "README", "", "time_limit"),
        (String::new(), "data/testdata.yaml", "grading: custom", "custom graders"),
        (String::new(), "data/secret/2.in", "", "2.ans"),
    ] {
        let refused = Package::new(&yaml, &[("secret/1", "a")]).with(file, text).check();
        assert!(refused.status == 2 && refused.stderr.contains(named), "{named}: {}", refused.stderr);
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_neither_leave_the_package_nor_loop() {
    for (link, target, named) in
        [("2.in", "../../../try.py", "leaves"), ("out", "../../..", "leaves"), ("again", ".", "loop")]
    {
        let package = Package::new(TIMED, &[("secret/1", "a")]);
        std::os::unix::fs::symlink(target, package.path().join("data/secret").join(link)).unwrap();
        let refused = package.check();
        assert!(refused.status == 2 && refused.stderr.contains(named), "{link}: {}", refused.stderr);
    }
}

#[test]
fn a_latex_statement_is_shown_as_text() {
    let latex = "\\problemname{Say It Again}\n% a note\nRepeat \\emph{one} word, 100\\% of it, $n \\le 10^{9}$ times.\n\\section*{Input}\nA word.\n";
    let package = Package::new(TIMED, &[("secret/1", "a")]).with("problem_statement/problem.en.tex", latex);
    let shown = run(grader().arg("show").arg(package.path())).stdout;
    assert!(shown.contains("Say It Again") && shown.contains("100% of it, n ≤ 10^9 times"), "{shown}");
    assert!(!shown.contains('\\') && !shown.contains("a note"), "{shown}");
}

#[test]
fn stress_does_not_ask_a_package_for_keys_that_it_cannot_have() {
    let package = Package::new(TIMED, &[("secret/1", "a")]);
    let ran = run(grader().arg("stress").arg(package.path()).arg(package.0.write("try.py", ECHO)));
    assert!(ran.status == 2 && ran.stderr.contains("Kattis package"), "{}", ran.stderr);
}
