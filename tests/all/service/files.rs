//! Submissions, runs and drafts of several files.

use super::*;

const MAIN: &str = "from adding import add\nprint(add(*map(int, input().split())))\n";
const ADD: &str = "def add(a, b):\n    return a + b\n";

fn named(files: &[(&str, &str)]) -> Value {
    files.iter().map(|(name, content)| json!({"name": name, "content": content})).collect()
}

fn program(problem: &str, files: &[(&str, &str)]) -> Value {
    json!({"problem": problem, "language": "python", "files": named(files)})
}

#[test]
fn files_are_graded_run_kept_and_given_back_with_the_entry_as_source() {
    let site = Site::new();
    let server = site.serve(&[]);
    let files = [("adding.py", ADD), ("notes.txt", "unused"), ("main.py", MAIN)];
    let post =
        |body: &Value| server.try_send("POST /v1/submissions?wait=true", &[("idempotency-key", "k")], body).unwrap();
    let graded = post(&program("sum", &files)).json(200);
    assert_eq!(graded["result"]["verdict"], "accepted");
    assert_eq!((&graded["source"], &graded["files"]), (&json!(MAIN), &named(&files)));
    assert_eq!(post(&program("sum", &files)).json(200)["id"], graded["id"]);

    // Only the second file differs, so neither the key nor a cache may take it for the first.
    let broken = program("sum", &[("adding.py", "def add(a, b):\n    return a.plus(b)\n"), ("main.py", MAIN)]);
    for other in [&broken, &python("sum", MAIN)] {
        post(other).error(422, "idempotency_conflict");
    }
    let run = server.send("POST /v1/runs", broken).json(200);
    assert_eq!(run["tests"][0]["locations"], json!([{"file": "adding.py", "line": 2}, {"file": "main.py", "line": 2}]));

    let save = |body| server.send("PUT /v1/learners/ana/drafts/sum/python", body).json(200);
    assert_eq!(save(json!({"files": named(&files)}))["source"], MAIN);
    assert_eq!(server.get("/v1/learners/ana/drafts/sum").json(200)["drafts"][0]["files"], named(&files));
    assert_eq!(save(json!({"source": MAIN})).get("files"), None);
    assert_eq!(
        server.get("/v1/learners/ana/drafts/sum/python/history").json(200)["versions"][0]["files"],
        named(&files)
    );
}

#[test]
fn a_problem_offers_its_files_and_a_missing_one_is_no_attempt() {
    let site = Site::new();
    site.0.problem("course/pair", "title: Pair\nsubmit: [main.py, adding.py]\n", SUM_TESTS);
    site.0.problem("course/driven", "title: Driven\nsubmit: [adding.py]\nmain: driver.py\n", SUM_TESTS);
    site.0.write("course/driven/driver.py", MAIN);
    let server = site.serve(&[]);
    let offered = server.get("/v1/problems/pair").json(200)["languages"][0]["files"].take();
    assert_eq!([&offered[0]["name"], &offered[1]["name"]], ["main.py", "adding.py"]);
    for body in [python("pair", MAIN), program("pair", &[("main.py", MAIN)])] {
        assert!(server.send("POST /v1/submissions", body).error(422, "invalid_input").contains("adding.py"));
    }
    assert_eq!(server.get("/v1/submissions").json(200)["submissions"], json!([]));
    assert_eq!(server.grade("driven", ADD)["result"]["verdict"], "accepted");
}

#[test]
fn bad_names_counts_and_sizes_are_refused_on_every_route() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0"]);
    let (long, half) = ("a".repeat(256), "#".repeat(128 * 1024 + 1));
    let bad_names =
        ["", "/a.py", "../a.py", "b/../a.py", "b\\a.py", "a\0.py", "-O3.py", "main.py", "main.py/a.py", &long];
    let many = Vec::from_iter((0..=100).map(|number| json!({"name": format!("{number}.py"), "content": ""})));
    for route in ["POST /v1/submissions", "POST /v1/runs", "PUT /v1/learners/ana/drafts/sum/python"] {
        let base = if route.starts_with("PUT") { json!({}) } else { json!({"problem": "sum", "language": "python"}) };
        let send = |files: Value| server.send(route, with(base.clone(), "files", files));
        for name in bad_names {
            send(named(&[("main.py", MAIN), (name, "")])).error(422, "bad_request");
        }
        send(json!([])).error(422, "bad_request");
        assert!(send(json!(many)).error(422, "bad_request").contains("100"));
        send(named(&[("a.py", &half), ("b.py", &half)])).error(413, "too_large");
        for body in [base.clone(), with(with(base.clone(), "source", MAIN), "files", named(&[("a.py", "")]))] {
            assert!(server.send(route, body).error(422, "bad_request").contains("exactly one"));
        }
    }
}
