//! How often `verify` runs a Kattis package's solutions. Unconfined, each can log its own runs.

use serde_json::Value;

use crate::support::{Scratch, grader, run};

const TIMED: &str = "limits: {time_limit: 5}\n";
const MODERN: &str = "problem_format_version: 2025-09\n";
const CRASH: &str = "raise SystemExit(1)";
const WRONG: &str = "n = -1";
/// More than can be running when a verdict is settled.
const TESTS: usize = 40;

/// Test N has the input and the answer N.
struct Package(Scratch);

impl Package {
    fn new(problem_yaml: &str) -> Self {
        let package = Self(Scratch::new());
        package.write("problem.yaml", problem_yaml);
        package
    }

    fn write(&self, name: &str, text: &str) {
        self.0.write(&format!("p/{name}"), text);
    }

    fn tests(&self, group: &str, numbers: std::ops::Range<usize>) {
        for (number, ending) in numbers.flat_map(|number| [(number, "in"), (number, "ans")]) {
            self.write(&format!("data/{group}/{number:03}.{ending}"), &format!("{number}\n"));
        }
    }

    /// It echoes its input, but runs each of the statements on that test.
    fn solution(&self, folder: &str, failures: &[(usize, &str)]) {
        let log = self.0.write(folder, "");
        // Later tests are slow, so that other cores do not race through them before the failure is seen.
        let pause = failures.last().map(|(last, _)| format!("import time\nif n > {last}: time.sleep(0.5)\n"));
        let failures: String =
            failures.iter().map(|(number, code)| format!("if n == {number}: {code}\n")).chain(pause).collect();
        let text =
            format!("n = int(input())\nwith open({log:?}, 'a') as log: print(n, file=log)\n{failures}print(n)\n");
        self.write(&format!("submissions/{folder}/a.py"), &text);
    }

    fn runs(&self, folder: &str) -> usize {
        std::fs::read_to_string(self.0.path().join(folder)).unwrap().lines().count()
    }

    fn faults(&self) -> Vec<Value> {
        let ran = run(grader().args(["verify", "--json", "--isolation", "none"]).arg(self.0.path().join("p")));
        ran.json()["problems"][0]["faults"].as_array().unwrap().clone()
    }

    fn assert_verifies(&self) {
        assert_eq!(self.faults(), [] as [Value; 0]);
    }
}

#[test]
fn the_jury_runs_once_on_each_distinct_test_for_both_the_limit_and_the_verdict() {
    let package = Package::new("");
    package.tests("secret/a", 0..20);
    package.tests("secret/b", 0..3);
    package.solution("accepted", &[]);
    package.assert_verifies();
    // A repeat may start while its first run is still going on another core.
    assert!((20..23).contains(&package.runs("accepted")));
}

#[test]
fn a_timing_run_does_not_vouch_for_a_solution_that_the_final_limit_stops() {
    let package = Package::new("limits: {time_multiplier: 0.5, time_resolution: 0.1}");
    package.tests("secret", 0..1);
    // With no sandbox no CPU time is measured, so the limit is 0.1 s, and 1.3 s on the clock.
    package.solution("accepted", &[(0, "import time; time.sleep(2)")]);
    assert!(package.faults()[0].to_string().contains("time_limit"));
}

#[test]
fn a_solution_stops_once_its_folders_verdict_is_settled() {
    for (version, folder) in [("", "run_time_error"), (MODERN, "rejected")] {
        let package = Package::new(&format!("{version}{TIMED}"));
        package.tests("secret", 0..TESTS);
        package.solution(folder, &[(0, WRONG), (1, CRASH)]);
        package.assert_verifies();
        assert!(package.runs(folder) < TESTS, "{folder}");
    }
}

#[test]
fn a_solution_stops_once_it_has_broken_its_folders_rule() {
    let package = Package::new(&format!("{MODERN}{TIMED}"));
    package.tests("secret", 0..TESTS);
    package.solution("accepted", &[(0, WRONG)]);
    assert!(package.faults()[0].to_string().contains("secret/000"));
    assert!(package.runs("accepted") < TESTS);
}

#[test]
fn a_solution_goes_on_while_a_later_test_could_break_its_folders_rule() {
    for limits in [TIMED, ""] {
        let package = Package::new(&format!("{MODERN}{limits}"));
        package.tests("secret", 0..4);
        package.solution("wrong_answer", &[(0, WRONG), (3, CRASH)]);
        assert!(package.faults()[0].to_string().contains("runtime_error on secret/003"));
        assert_eq!(package.runs("wrong_answer"), 4);
    }
}

#[test]
fn a_partial_solution_stops_once_it_has_won_and_lost_a_group() {
    let package = Package::new(&format!("type: scoring\n{TIMED}"));
    package.write("data/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted\n");
    for (group, numbers) in [("a", 0..1), ("b", 1..21), ("c", 21..21 + TESTS)] {
        package.write(&format!("data/secret/{group}/testdata.yaml"), "on_reject: break\ngrader_flags: min\n");
        package.tests(&format!("secret/{group}"), numbers);
    }
    package.solution("partially_accepted", &[(20, WRONG)]);
    package.assert_verifies();
    assert!(package.runs("partially_accepted") < 21 + TESTS);

    package.solution("partially_accepted", &[(0, WRONG), (1, WRONG), (21, WRONG)]);
    assert!(package.faults()[0].to_string().contains("part of the score"));
}

#[test]
fn a_rule_for_some_tests_times_a_solution_on_those_alone() {
    let package = Package::new(MODERN);
    package.tests("secret", 0..3);
    package.write("submissions/submissions.yaml", "rejected:\n  secret/000: {permitted: [AC]}\n");
    package.solution("rejected", &[(2, WRONG)]);
    let source = package.0.write("try.py", "print(input())");
    let ran = run(grader().args(["check", "--isolation", "none"]).args([package.0.path().join("p"), source]));
    assert_eq!((ran.status, package.runs("rejected")), (0, 1), "{}", ran.stdout);
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_derived_without_a_sandbox_is_not_used_in_one() {
    let package = Package::new("limits: {time_multiplier: 3, time_resolution: 0.1}");
    package.tests("secret", 0..1);
    let source = "import time\nwhile time.process_time() < 0.3: pass\nprint(input())\n";
    package.write("submissions/accepted/a.py", &format!("{source}# {}", package.0.path().display()));
    package.faults();
    let folder = package.0.path().join("p");
    assert_eq!(crate::support::check(&folder, folder.join("submissions/accepted/a.py"), &[])["verdict"], "accepted");
}
