//! The lines that a result names, for an editor to mark.

use super::*;
use crate::support::have;

fn lines(part: &Value) -> Vec<u64> {
    part["locations"].as_array().into_iter().flatten().map(|it| it["line"].as_u64().unwrap()).collect()
}

#[test]
fn a_crash_names_its_line_and_its_callers_but_not_on_a_hidden_test() {
    let site = Site::new();
    let server = site.serve(&[]);
    let source = "def add(a, b):\n    return {1: 3}[a]\nprint(add(*map(int, input().split())))\n";
    let graded = server.grade("sum", source);
    assert_eq!(graded["result"]["verdict"], "runtime_error");
    assert!(!graded["result"].to_string().contains("locations"));
    let revealed = server.get(&format!("/v1/submissions/{}?reveal=true", graded["id"].as_str().unwrap())).json(200);
    assert_eq!(revealed["result"]["tests"][1]["locations"][0], json!({"file": "solution.py", "line": 2}));

    let run = server.send("POST /v1/runs", with(python("sum", source), "input", "5 5")).json(200);
    assert_eq!(lines(&run["tests"][0]), [2, 3]);
}

#[test]
fn compile_errors_name_their_lines_and_warnings_do_not() {
    let site = Site::new();
    let server = site.serve(&[]);
    for (tool, language, source, expected) in [
        ("python3", "python", "a = 1\nb = = 2\n", &[2][..]),
        ("gcc", "c", "#warning look\nint f(void) { return x; }\nint main(void) { return y; }\n", &[2, 3]),
        ("node", "javascript", "let a;\nlet a;\n", &[2]),
        ("bash", "bash", "echo\nfi\n", &[2]),
    ] {
        if have(tool) {
            let body = with(python("sum", source), "language", language);
            assert_eq!(lines(&server.send("POST /v1/runs", body.clone()).json(200)["compile"]), expected, "{language}");
            assert_eq!(lines(&server.finished(&server.submit(body))["result"]["compile"]), expected, "{language}");
        }
    }
}
