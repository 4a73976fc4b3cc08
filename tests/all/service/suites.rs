//! Suites and notebooks through the routes.

use super::*;

#[test]
fn a_suite_is_shown_run_and_graded_and_its_hidden_part_is_not() {
    let site = Site::new();
    crate::support::copy(&crate::support::repo("src/author/templates/unit"), &site.0.path().join("course/tin"));
    let server = site.serve(&[]);
    let page = server.get("/v1/problems/tin").json(200);
    assert_eq!((&page["kind"], &page["suites"][0]["name"]), (&json!("unit"), &json!("test_basics.py")));
    let source = "def left(biscuits, eaten):\n    return biscuits - eaten\n";
    let run = server.send("POST /v1/runs", python("tin", source)).json(200);
    assert_eq!((&run["verdict"], run["tests"].as_array().unwrap().len()), (&json!("accepted"), 2), "{run}");
    server.send("POST /v1/runs", with(python("tin", source), "input", "1")).json(422);
    let graded = server.grade("tin", source);
    assert_eq!((&graded["result"]["score"], &graded["result"]["tests"][3]["max_score"]), (&json!(70), &json!(30.0)));
    assert!(!json!([page, run, graded]).to_string().contains("left(1, 3)"));

    let cells = json!({"cells": [{"cell_type": "code", "source": "def left(a, b):\n    return a // 0"}]});
    let files = json!([{"name": "lab.ipynb", "content": cells.to_string()}]);
    let run = server.send("POST /v1/runs", json!({"problem": "tin", "language": "python", "files": files})).json(200);
    assert!(run["tests"][0]["stderr"].as_str().unwrap().contains("\"lab.ipynb\", cell 1, line 2"), "{run}");
}
