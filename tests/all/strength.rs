//! `verify --strength`, and the `forbid:` rule, which shares its parsers.

#![cfg(feature = "parsers")]

use std::path::Path;

use crate::support::{Ran, Scratch, check, grader, run};

const SIGN: &str = "def sign(n):\n    if n < 0:\n        return 'down'\n    return 'up'\n";
const RANGE: &str = "{n: {min: -3, max: 3}}";

fn strength(problem: &Path) -> Ran {
    run(grader().arg("verify").arg(problem).arg("--strength"))
}

/// The tests that are offered must be missing, and pasting them must leave nothing to offer.
fn pasting_closes_the_gaps(scratch: &Scratch, problem_yaml: &str, tests_yaml: &str, offered: &str) {
    let weak = strength(&scratch.problem("sign", problem_yaml, tests_yaml));
    assert_eq!(weak.status, 1, "{}{}", weak.stdout, weak.stderr);
    assert!(weak.stdout.contains("`if n <= 0:`") && weak.stdout.contains(offered), "{}", weak.stdout);
    let pasted: Vec<_> = weak.stdout.lines().map(str::trim).filter(|line| line.starts_with("- {")).collect();
    let strong = strength(&scratch.problem("sign", problem_yaml, &format!("{tests_yaml}{}\n", pasted.join("\n"))));
    assert_eq!(strong.status, 0, "{}{}", strong.stdout, strong.stderr);
}

#[test]
fn a_missing_edge_is_offered_as_a_test() {
    let scratch = Scratch::new();
    scratch.write("sign/sign.py", format!("{SIGN}print(sign(int(input())))\n"));
    let yaml = format!("title: Sign\nreference: sign.py\ninput: [{RANGE}]\n");
    pasting_closes_the_gaps(&scratch, &yaml, "tests:\n- {input: 3}\n- {input: -3}\n", r#"- {input: "0\n"}"#);
}

#[test]
fn with_no_reference_an_accepted_solution_is_mutated_and_gives_the_answer() {
    let scratch = Scratch::new();
    scratch.write("sign/solutions/accepted/sign.py", SIGN);
    let yaml = format!("title: Sign\nkind: function\nfunction: {{name: sign, params: {RANGE}, returns: string}}\n");
    let tests = "tests:\n- {args: [3], returns: up}\n- {args: [-3], returns: down}\n";
    pasting_closes_the_gaps(&scratch, &yaml, tests, r#"- {args: [0], returns: "up"}"#);
}

#[test]
fn a_reference_that_breaks_the_exercises_rules_gives_way_to_a_solution() {
    let scratch = Scratch::new();
    scratch.write("sign/short.py", "print('down' if min(int(input()), 0) else 'up')\n");
    scratch.write("sign/solutions/accepted/sign.py", format!("{SIGN}print(sign(int(input())))\n"));
    let yaml = format!("title: Sign\nreference: short.py\nforbid: [min]\ninput: [{RANGE}]\n");
    let weak = strength(&scratch.problem("sign", &yaml, "tests: [{input: 3}, {input: -3}]"));
    assert!(weak.status == 1 && weak.stdout.contains("accept solutions/accepted/sign.py"), "{}", weak.stdout);
}

#[test]
fn a_forbidden_call_is_a_compile_error_that_names_its_line() {
    let scratch = Scratch::new();
    let problem = scratch.problem("sort", "title: Sort\nforbid: [sorted]\n", "tests: [{input: b a, output: a b}]");
    let caught = check(&problem, scratch.write("a.py", "order = input().split()\nprint(*sorted(order))\n"), &[]);
    assert_eq!(caught["verdict"], "compile_error");
    assert!(caught["compile"]["message"].as_str().unwrap().contains("Line 2 uses `sorted`"), "{caught}");
    let honest = check(&problem, scratch.write("b.py", "sorted = input()[::-1]  # sorted(x)\nprint(sorted)\n"), &[]);
    assert_eq!(honest["verdict"], "accepted");
}
