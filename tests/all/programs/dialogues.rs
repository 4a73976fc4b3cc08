//! Dialogues with real programs. `checkers/dialogue/tests.rs` has the table of what passes as a prompt.

use super::*;

const RANGE: &str = "title: Range\ninput: [{a: {min: 0, max: 99}}, {b: {min: a, max: 99}}]\n";
const PLAIN_TESTS: &str = r#"tests: [{input: "3\n5\n"}, {input: "1\n2\n", output: "Total: 3"}, {generate: {seed: 1}}]"#;
const IN_C: &str = r#"#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    printf("From? "); scanf("%d", &a); printf("To? "); scanf("%d", &b);
    printf("Total: %d\n", (a + b) * (b - a + 1) / 2);
}"#;

fn adder(first: &str, second: &str, label: &str) -> String {
    format!("a = int(input('{first}'))\nb = int(input('{second}'))\nprint('{label}', sum(range(a, b + 1)))\n")
}

#[test]
fn plain_tests_lose_the_references_prompts_and_keep_its_labels() {
    let scratch = Scratch::new();
    let references =
        [("a.py", adder("From? ", "To ", "Total:")), ("b.py", adder("", "", "Total:")), ("c.c", IN_C.into())];
    for (name, reference) in references.into_iter().filter(|(name, _)| *name != "c.c" || have("gcc")) {
        let problem = scratch.problem("range", &format!("{RANGE}prompts: ignore\nreference: {name}\n"), PLAIN_TESTS);
        scratch.write(&format!("range/{name}"), reference);
        for (source, verdict) in [
            (adder("", "", "Total:"), "accepted"),
            (adder("Start ", "End", "Total:"), "accepted"),
            (adder("From? ", "To? ", "Sum:"), "wrong_answer"),
            (adder("", "", "Not Total:"), "wrong_answer"),
        ] {
            let result = check(&problem, scratch.write("mine.py", &source), &[]);
            assert_eq!(verdicts(&result), [verdict; 3], "{name} and {source}: {result:#}");
        }
    }
}

#[test]
fn a_failure_and_its_counterexample_are_shown_as_sessions_with_no_hint_about_prompts() {
    let scratch = Scratch::new();
    let problem = template(&scratch, "dialogue");
    scratch.write("mine.py", adder("Start: ", "End: ", "Total:").replace("b + 1", "b"));
    let text = command("check", &problem, &["mine.py"]).stdout;
    assert_shows(
        &text,
        &["From? 3 │ Start: 3", "To? 5 │ End: 5", "Total: 12 │ Total: 7", "To? 1 │ End: 1", "Total: 1 │ Total: 0"],
    );
    assert!(!text.contains("Hint"), "{text}");
    let result = check(&problem, scratch.path().join("mine.py"), &[]);
    assert_eq!(result["tests"][0]["dialogue"]["output"][1], json!({"text": "3\n", "role": "typed"}));
    assert_eq!(result["tests"][1].get("dialogue"), None);
    assert_shows(&command("show", &problem, &[]).stdout, &["Dialogue From? 3", "To? 5", "Word them as you like"]);
}

#[test]
fn where_prompts_count_a_hint_names_them() {
    let scratch = Scratch::new();
    scratch.write("mine.py", adder("Start: ", "End: ", "Total:"));
    let same = scratch.write("range/right.py", adder("From? ", "To? ", "Total:"));
    for tests in [r#"tests: [{dialogue: "From? <<3>>\nTo? <<5>>\nTotal: 12"}]"#, r#"tests: [{input: "3\n5\n"}]"#] {
        let problem = scratch.problem("range", &format!("{RANGE}reference: right.py\n"), tests);
        assert_eq!(check(&problem, &same, &[])["verdict"], "accepted");
        let hints = command("check", &problem, &["mine.py", "--json"]).json()["hints"].take();
        assert_eq!(hints.as_array().unwrap().len(), 1, "{hints}");
        assert!(hints[0]["text"].as_str().unwrap().ends_with("`From?`, `To?`"), "{hints}");
    }
}

#[test]
fn a_program_that_does_not_ask_again_fails_even_with_the_right_answer() {
    let scratch = Scratch::new();
    let tests = r#"tests: [{dialogue: "Word: <<no>>\nWord: <<yes>>\nWelcome"}]"#;
    let problem = scratch.problem("door", "title: Door\nprompts: ignore\n", tests);
    for (source, verdict) in [
        ("while input() != 'yes': pass\nprint('Welcome')", "accepted"),
        ("import sys\nsys.stdin.read()\nprint('Welcome')", "accepted"),
        ("input('Word: ')\nprint('Welcome')", "wrong_answer"),
        ("while input('Word: ') != 'never': pass", "runtime_error"),
    ] {
        assert_eq!(check(&problem, scratch.write("mine.py", source), &[])["verdict"], verdict, "{source}");
    }
}

#[test]
fn a_hidden_tests_answer_is_no_prompt_on_a_visible_one() {
    let scratch = Scratch::new();
    let tests = "groups: [{name: a, visible: true, tests: [{input: 7, output: prime}]}, {name: b, tests: [{input: 8, output: composite}]}]";
    let problem = scratch.problem("prime", "title: Prime\nprompts: ignore\n", tests);
    let result = check(problem, scratch.write("both.py", "print('composite')\nprint('prime')"), &[]);
    assert_eq!(verdicts(&result), ["wrong_answer"; 2]);
}

#[test]
fn a_learners_copy_and_the_strength_check_keep_prompts_free() {
    let scratch = Scratch::new();
    let settings = format!("{RANGE}prompts: ignore\nreference: right.py\n");
    let problem = scratch.problem("course/range", &settings, r#"tests: [{input: "0\n5\n"}]"#);
    scratch.write("course/range/right.py", adder("From? ", "To? ", "Total:"));
    let export = ["--problems", "course", "export", "--learner", "copy"];
    assert_eq!(run(grader().current_dir(scratch.path()).args(export)).status, 0);
    let silent = scratch.write("silent.py", adder("", "", "Total:"));
    assert_eq!(check(scratch.path().join("copy/range"), silent, &[])["verdict"], "accepted");
    if cfg!(feature = "parsers") {
        let ran = command("verify", &problem, &["--strength"]);
        assert!(ran.stdout.contains("caught by the tests"), "{}", ran.stdout);
    }
}
