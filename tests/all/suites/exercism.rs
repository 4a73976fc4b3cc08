//! A folder in Exercism's layout. The exercise is our own.

use serde_json::json;

use super::*;
use crate::support::have;

fn exercise() -> Work {
    Work::new(&[
        (
            "p/.meta/config.json",
            r#"{"files": {"solution": ["src/lib.rs", "Cargo.toml"], "test": ["tests/tin.rs"], "example": [".meta/example.rs"]}}"#,
        ),
        ("p/.meta/example.rs", "pub fn twice(n: u32) -> u32 { 2 * n }\n"),
        ("p/.docs/instructions.md", "# Instructions\n\nDouble it.\n\n~~~~exercism/note\nZero stays.\n~~~~\n"),
        ("p/Cargo.toml", "[package]\nname = \"biscuit-tin\"\nedition = \"2024\"\n"),
        ("p/src/lib.rs", "pub fn twice(n: u32) -> u32 { todo!(\"{n}\") }\n"),
        (
            "p/tests/tin.rs",
            "use biscuit_tin::*;\n#[test]\nfn zero() { assert_eq!(twice(0), 0); }\n#[test]\n#[ignore]\nfn three() { assert_eq!(twice(3), 6); }\n",
        ),
    ])
}

#[test]
fn an_exercise_works_as_a_problem_with_all_its_tests_switched_on() {
    if !have("rustc") {
        return;
    }
    let work = exercise();
    assert_has(&work.says(0, "verify ."), &["✓ p"]);
    let shown = work.says(0, "--problems . show p");
    assert!(
        shown.contains("Zero stays.") && !shown.contains("exercism/note") && !shown.contains("#[ignore]"),
        "{shown}"
    );
    work.says(0, "start ./p");
    assert_eq!(work.read("src/lib.rs"), work.read("p/src/lib.rs"));
    let result = work.grade("src/lib.rs", "pub fn twice(n: u32) -> u32 { n }");
    assert_rows(&result, &["zero=accepted", "three=wrong_answer"]);
    assert_eq!(result["score"], json!(50));

    work.add(&[("p/src/lib.rs", &work.read("p/.meta/example.rs"))]);
    assert_has(&work.says(1, "verify ./p"), &["starter already passes"]);
    work.add(&[("p/.meta/example.rs", "pub fn twice(n: u32) -> u32 { n }")]);
    assert_has(&work.says(1, "verify ./p"), &["three gets wrong_answer"]);
    work.add(&[("p/.meta/config.json", "{\n\"files\": 3}")]);
    assert_has(&work.says(2, "verify ./p"), &["config.json:2:"]);
}
