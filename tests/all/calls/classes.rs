use std::path::PathBuf;

use serde_json::{Value, json};

use super::{source, verdicts};
use crate::functions::start;
use crate::languages::{C, Language, PYTHON, in_each_language, text};
use crate::support::{Scratch, check, grader, run};

const TANK: &str = "title: Tank
kind: class
reference: tank.py
limits: {time: 20s}
class:
  name: Tank
  params: {capacity: {type: int, min: 1, max: 100}}
  methods:
    fill: {params: {litres: {type: int, min: 1, max: 100}}}
    level: {returns: int}
    is_full: {returns: bool}
";
const TESTS: &str = "groups:
  - name: samples
    visible: true
    tests:
      - new: [3]
        steps: [{call: fill, args: [2]}, {call: level, returns: 2}, {call: fill, args: [2], raises: true}, {call: level}]
  - {name: generated, tests: [{generate: {seed: 1, count: 4}}]}
";

fn tank(scratch: &Scratch) -> PathBuf {
    scratch.write("tank/tank.py", source("tank", PYTHON));
    scratch.write("tank/statement.md", "Write it.");
    scratch.problem("tank", TANK, TESTS)
}

fn with_fault(scratch: &Scratch, language: Language, fault: &str) -> PathBuf {
    scratch.write(&format!("mine.{}", language.extension), source("tank", language).replacen("none", fault, 1))
}

fn explained(problem: &PathBuf, file: PathBuf) -> Value {
    run(grader().env("GRADER_EXPLAIN_SECONDS", "120").args(["check", "--json"]).arg(problem).arg(file)).json()
}

fn each_fault_ends_at_the_shortest_sequence(language: Language) {
    let scratch = Scratch::new();
    let problem = tank(&scratch);
    let result = check(&problem, with_fault(&scratch, language, "none"), &[]);
    assert_eq!(result["verdict"], "accepted", "{result}");
    assert_eq!(check(&problem, start(&scratch, &problem, language), &[])["verdict"], "wrong_answer");

    let step = |call: &str, args: &[i64]| json!({"call": call, "args": args});
    for (fault, steps) in [
        ("start", vec![step("level", &[])]),
        ("bound", vec![step("fill", &[2])]),
        ("changes", vec![step("fill", &[2]), step("level", &[])]),
        ("shared", vec![step("fill", &[1]), step("new", &[1]), step("level", &[])]),
    ] {
        let result = explained(&problem, with_fault(&scratch, language, fault));
        let example = &result["counterexample"];
        let found = example["steps"].as_array().unwrap_or_else(|| panic!("{fault}: {result}"));
        assert_eq!((&example["new"], found.len()), (&json!([1]), steps.len()), "{fault}: {example}");
        // Several sequences of one length show these two.
        assert!(*found == steps || ["start", "shared"].contains(&fault), "{fault}: {example}");
    }
}
in_each_language!(each_fault_ends_at_the_shortest_sequence: python PYTHON, cpp CPP, rust RUST, java JAVA, javascript JAVASCRIPT, go GO);

#[test]
fn a_fault_that_needs_many_calls_or_one_number_is_found_and_shortened() {
    let scratch = Scratch::new();
    let problem = tank(&scratch);
    let right = source("tank", PYTHON);
    for (old, new, capacity, calls) in [
        ("sum(self.fills)", "sum(self.fills[:6])", 7, 8),
        ("self.level() == self.capacity", "self.level() == self.capacity != 77", 77, 2),
    ] {
        let file = scratch.write("mine.py", right.replace(old, new));
        let ran = run(grader().args(["stress", "--json", "--seconds", "120"]).arg(&problem).arg(file));
        let example = &ran.json()["counterexample"];
        assert_eq!(example["steps"].as_array().map(Vec::len), Some(calls), "{example}");
        assert!(example["new"][0].as_i64().unwrap() <= capacity, "{example}");
    }
}

#[test]
fn a_failure_is_shown_as_the_calls_that_lead_to_it() {
    let scratch = Scratch::new();
    let mut command = grader();
    command.env("GRADER_EXPLAIN_SECONDS", "120").current_dir(scratch.path()).args(["check", "./tank", "mine.py"]);
    tank(&scratch);
    with_fault(&scratch, PYTHON, "changes");
    insta::assert_snapshot!(run(&mut command).stdout);
    insta::assert_snapshot!(run(grader().current_dir(scratch.path()).args(["show", "./tank"])).stdout);
}

#[test]
fn a_hidden_test_shows_none_of_its_calls() {
    let scratch = Scratch::new();
    let result = check(tank(&scratch), with_fault(&scratch, PYTHON, "shared"), &["--all"]);
    let hidden = result["tests"].as_array().unwrap().iter().filter(|test| test["visible"] == false);
    assert!(hidden.clone().any(|test| test["verdict"] != "accepted"), "{result}");
    assert!(!json!(hidden.collect::<Vec<_>>()).to_string().contains("fill"), "{result}");
}

fn a_missing_method_is_named_with_its_declaration(language: Language) {
    let scratch = Scratch::new();
    let renamed = source("tank", language).replace("level", "depth");
    let result = check(tank(&scratch), scratch.write(&format!("mine.{}", language.extension), renamed), &[]);
    let told =
        [&result["compile"]["message"], &result["tests"][0]["stderr"]].map(|it| it.as_str().unwrap_or("")).concat();
    assert!(told.contains("a method named `level`, but there is none. Declare it as:"), "{result}");
}
in_each_language!(a_missing_method_is_named_with_its_declaration: python PYTHON, cpp CPP, rust RUST, java JAVA, javascript JAVASCRIPT, go GO);

#[test]
fn methods_may_print_be_properties_and_depend_on_their_constructor() {
    let scratch = Scratch::new();
    let right = "class Row:
    def __init__(self, size):
        if size < 0: raise ValueError
        self.size, self.cells = size, [0] * size
    def put(self, at, size): self.cells[at] = size
    def show(self): print(*self.cells)
";
    scratch.write("row/solutions/accepted/row.py", right);
    scratch.write("row/solutions/wrong_answer/row.py", right.replace("print(*self.cells)", "print(*self.cells[:4])"));
    scratch.write("row/statement.md", "Write it.");
    let settings = "title: Row\nkind: class\nreference: solutions/accepted/row.py\nclass:
      name: Row
      params: {size: {min: -1, max: 9}}
      methods:
        put: {params: {at: {min: 0, max: size - 1}, value: {min: 0, max: 9}}}
        size: {returns: int, property: true}
        show:";
    let tests =
        "groups: [{name: all, visible: true, tests: [{new: [-1], raises: ValueError}, {generate: {seed: 1, count: 12}},
      {generate: {seed: 2, count: 3, where: {size: {min: 9}}}},
      {new: [1], steps: [{call: new, args: [2]}, {call: show, object: 1, prints: 0}, {call: size, returns: 2}]}]}]";
    let problem = scratch.problem("row", settings, tests);
    let verified = run(grader().arg("verify").arg(&problem));
    assert_eq!(verified.status, 0, "{}", verified.stdout);

    let elsewhere = Scratch::new();
    let copy = elsewhere.path().join("copy");
    assert_eq!(run(grader().arg("--problems").arg(scratch.path()).args(["export", "--learner"]).arg(&copy)).status, 0);
    for solution in ["accepted", "wrong_answer"] {
        let file = problem.join(format!("solutions/{solution}/row.py"));
        assert_eq!(
            verdicts(&check(copy.join("row"), &file, &["--all"])),
            verdicts(&check(&problem, &file, &["--all"]))
        );
    }
}

#[test]
fn a_learner_runs_calls_of_their_own() {
    let scratch = Scratch::new();
    let (problem, file) = (tank(&scratch), with_fault(&scratch, PYTHON, "bound"));
    let run_calls = |calls: &str| {
        run(grader().arg("run").arg(&problem).arg(&file).arg("--input").arg(scratch.write("calls", calls)))
    };
    assert_eq!(run_calls("t = Tank(5)\nt.fill(5)\nt.is_full()").status, 0);
    assert!(run_calls("Tank(5); fill(6)").stdout.contains("raises an exception"));
    let refused = run_calls("fill(6)");
    assert!(refused.status == 2 && refused.stderr.contains("tank = Tank(3); tank.fill(2)"), "{}", refused.stderr);
}

#[test]
fn a_bug_in_the_reference_is_not_expected_of_the_learner() {
    let scratch = Scratch::new();
    let problem = tank(&scratch);
    scratch.write("tank/tank.py", source("tank", PYTHON).replace("== self.capacity", "== self.capacty"));
    let result = check(&problem, with_fault(&scratch, PYTHON, "none"), &[]);
    assert_eq!(text(&result["verdict"]), "grader_error", "{result}");
    let refused = run(grader().arg("start").arg(&problem).args(["--language", C.id]));
    assert!(refused.stderr.contains("C has no classes"), "{}", refused.stderr);
}
