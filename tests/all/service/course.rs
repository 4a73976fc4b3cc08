//! Problems that change while they are served.

use super::*;

fn version(server: &Server, problem: &str) -> Value {
    server.get(&format!("/v1/problems/{problem}")).json(200)["version"].clone()
}

fn await_broken_edits(server: &Server, count: usize) {
    eventually("the edits were refused", || {
        server.get("/metrics").text.contains(&format!("grader_broken_edits {count}\n"))
    });
}

#[test]
fn a_problem_is_shown_in_the_readers_locale_with_samples_and_starters() {
    let site = Site::new();
    let server = site.serve(&[]);
    let listed = server.get("/v1/problems?locale=de-AT").json(200);
    assert_eq!([0, 1].map(|index| listed["problems"][index]["title"].clone()), ["Summe", "Double"]);
    let double = server.get("/v1/problems/double").json(200);
    assert_eq!((&double["samples"][0]["expected"], &double["languages"][0]["id"]), (&json!("8\n"), &json!("python")));
}

#[test]
fn a_fix_is_picked_up_and_a_regrade_reports_the_changes_and_keeps_the_old_results() {
    let site = Site::new();
    site.0.write("course/sum/tests.yaml", SUM_TESTS.replace("140003", "140004"));
    let server = site.serve(&[]);
    let wronged = server.learner("ana").grade("sum", RIGHT);
    server.learner("bo").grade("sum", WRONG);
    assert_eq!(wronged["version"], version(&server, "sum"));
    site.0.write("course/sum/tests.yaml", SUM_TESTS);

    let regrade = server.send("POST /v1/regrades?wait=true", json!({"problem": "sum"})).json(200);
    let change = json!({
        "submission": wronged["id"], "learner": "ana",
        "old_verdict": "wrong_answer", "new_verdict": "accepted", "old_score": 40, "new_score": 100,
    });
    assert_eq!((&regrade["submissions"], &regrade["changes"]), (&json!(2), &json!([change])));
    let now = server.finished(&format!("/v1/submissions/{}", wronged["id"].as_str().unwrap()));
    assert_eq!((&now["result"]["score"], &now["earlier_results"][0]["result"]["score"]), (&json!(100), &json!(40)));
    assert_eq!(
        (&now["version"], &now["earlier_results"][0]["version"]),
        (&version(&server, "sum"), &wronged["version"])
    );
    assert_ne!(now["version"], wronged["version"]);
    assert_eq!(server.get("/v1/learners/ana/progress").json(200)["problems"][0]["solved"], true);

    site.0.problem("course/added", "title: Added\n", SUM_TESTS);
    eventually("the new problem was served", || server.get("/v1/problems/added").status == 200);
}

#[test]
fn a_broken_edit_keeps_the_last_good_version_even_past_a_restart() {
    let site = Site::new();
    site.0.write("course/sum/tests.yaml", "tests: [{input_file: 1.in, output: 3}]\n");
    site.0.write("course/sum/1.in", "1 2\n");
    let server = site.serve(&[]);
    let good = ["sum", "double"].map(|id| version(&server, id));
    fs::remove_file(site.path("course/sum/1.in")).unwrap();
    site.0.write("course/double/right.py", "print(2 *");
    site.0.write("course/lessons/free/lesson.yaml", "title: [");
    let still_serves = |server: Server| {
        await_broken_edits(&server, 3);
        assert_eq!(["sum", "double"].map(|id| version(&server, id)), good);
        let ana = server.with_token(json!({"learner": "ana", "lessons": ["free"]}));
        assert_eq!(ana.grade("sum", RIGHT)["result"]["verdict"], "accepted");
        assert!(server.send("POST /v1/regrades", json!({"problem": "sum"})).error(422, "bad_request").contains("1.in"));
    };
    still_serves(server);
    still_serves(site.serve(&[]));
}

#[test]
fn a_job_that_keeps_failing_is_a_grader_error_that_costs_no_grade() {
    let site = Site::new();
    // It passes the rehearsal on the answer, and fails on any other output.
    let checker = |known: &str| site.0.write("course/own/check.py", format!("exit(42 if input() in {known} else 1)"));
    site.0.problem("course/own", "title: Own\nchecker: {program: check.py}\n", "tests: [{input: 1, output: 1}]\n");
    checker("'12'");
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    assert_eq!(ana.grade("own", "print(3)")["result"]["verdict"], "grader_error");
    assert!(server.get("/metrics").text.contains("grader_job_failures_total 3\n"));
    assert!(server.get("/v1/grades.csv").text.contains("ana,own,needs_review,,"));
    assert_eq!(ana.grade("own", "print(2)")["result"]["verdict"], "accepted");
    checker("'1'");
    assert_eq!(server.send("POST /v1/regrades?wait=true", json!({"problem": "own"})).json(200)["failed"], 2);
    assert!(server.get("/v1/grades.csv").text.contains("ana,own,accepted,100,"));
}

#[test]
fn a_job_that_no_worker_can_begin_still_gets_a_result() {
    let site = Site::new();
    let address = site.serve(&["--workers", "0"]).submit(python("sum", RIGHT));
    site.0.write("course/sum/problem.yaml", "title: Sum\nlanguages: [c]\n");
    let result = site.serve(&[]).finished(&address)["result"].clone();
    assert_eq!((&result["verdict"], &result["tests"]), (&json!("grader_error"), &json!([])));
}

#[test]
fn a_regrade_makes_hints_and_counterexamples_again() {
    let site = Site::new();
    let mut command = site.command(&[]);
    command.env("GRADER_EXPLAIN_SECONDS", "20");
    let server = site.serve_with(command);
    let address = server.submit(python("double", "n = int(input())\nprint(2 * n if n < 11 else n // 0)"));
    server.get(&format!("{address}/events"));
    let before = server.finished(&address)["result"].take();
    assert!(before["counterexample"]["input"] == "11\n" && before["hints"] != json!([]), "{before}");

    site.0
        .write("course/double/problem.yaml", "title: Double\nreference: right.py\ninput: [n: {min: 20, max: 1000}]\n");
    site.0.write("course/double/tests.yaml", "tests: [{input: 500}]\n");
    server.send("POST /v1/regrades?wait=true", json!({"problem": "double"})).json(200);
    let after = server.finished(&address);
    assert_eq!(
        (&after["result"]["counterexample"]["input"], &after["result"]["hints"]),
        (&json!("20\n"), &before["hints"])
    );
}

#[test]
fn reading_the_course_runs_no_program_and_a_worker_times_the_jury_and_makes_the_samples() {
    let site = Site::new();
    // Keeps earlier runs' caches from answering.
    let unique = format!("# {}\n", site.0.path().display());
    site.0.write("course/double/right.py", format!("{unique}print(2 * int(input()))"));
    site.0.write("course/timed/problem.yaml", "name: Timed\n");
    site.0.write("course/timed/submissions/accepted/right.py", format!("{unique}{RIGHT}"));
    for (name, text) in [("sample/1.in", "1 2"), ("sample/1.ans", "3"), ("secret/1.in", "2 2"), ("secret/1.ans", "4")] {
        site.0.write(&format!("course/timed/data/{name}"), format!("{text}\n"));
    }
    let page = |server: &Server, id: &str| server.get(&format!("/v1/problems/{id}")).json(200);

    let idle = site.serve(&["--workers", "0"]);
    let (timed, double) = (page(&idle, "timed"), page(&idle, "double"));
    assert_eq!((&timed["limits"]["time_ms"], &timed["samples"][0]["expected"]), (&Value::Null, &json!("3\n")));
    assert!(double["samples"][0]["input"] == "4\n" && double["samples"][0]["expected"].is_null(), "{double}");
    drop(idle);

    let server = site.serve(&[]);
    assert!(page(&server, "timed")["limits"]["time_ms"].is_null());
    assert_eq!(server.grade("timed", RIGHT)["result"]["verdict"], "accepted");
    let limit = page(&server, "timed")["limits"]["time_ms"].take();
    assert!(limit.as_u64().unwrap() >= 1000);
    eventually("the samples", || page(&server, "double")["samples"][0]["expected"] == "8\n");
    drop(server);

    let idle = site.serve(&["--workers", "0"]);
    assert_eq!(page(&idle, "timed")["limits"]["time_ms"], limit);
    assert_eq!(page(&idle, "double")["samples"][0]["expected"], "8\n");
}
