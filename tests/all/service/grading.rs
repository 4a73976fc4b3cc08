//! Results, events, runs and a learner's records.

use super::*;
use crate::support::check;

fn events(client: &Client, address: &str) -> Vec<(String, Value)> {
    let event = |text: &str| {
        let (name, data) = text.strip_prefix("event: ")?.split_once("\ndata: ")?;
        Some((name.to_owned(), serde_json::from_str(data).unwrap()))
    };
    client.get(&format!("{address}/events")).text.split("\n\n").filter_map(event).collect()
}

#[test]
fn a_result_is_that_of_check_and_hides_hidden_tests() {
    let site = Site::new();
    let server = site.serve(&[]);
    let source = "import sys\nline = input()\nprint(line, file=sys.stderr)\nprint(3 if line == '1 2' else line)";
    let address = server.learner("ana").submit(python("sum", source));
    let told = events(&server, &address);
    let unmeasured = |mut result: Value| {
        for test in result["tests"].as_array_mut().unwrap() {
            test.as_object_mut().unwrap().retain(|name, _| !name.ends_with("_ms") && name != "memory_kib");
        }
        with(result, "hints", Value::Null)
    };
    let submission = server.finished(&address);
    let local = check(site.path("course/sum"), site.0.write("solution.py", source), &[]);
    assert_eq!(unmeasured(submission["result"].clone()), unmeasured(local));
    assert_eq!(submission["result"]["score"], 40);
    let everything = format!("{told:?}{submission}{}", server.get("/v1/problems/sum").text);
    assert!(!everything.contains("70001 70002") && !everything.contains("\"140003"));
}

#[test]
fn events_tell_each_test_then_the_result_then_the_counterexample() {
    let site = Site::new();
    let mut command = site.command(&[]);
    command.env("GRADER_EXPLAIN_SECONDS", "20").env("GRADER_API_KEY", "from-the-environment");
    let server = site.start(command, || "from-the-environment".into());
    let address =
        server.submit(python("double", "import time\ntime.sleep(0.05)\nn = int(input())\nprint(min(2 * n, 20))"));
    let told = events(&server, &address);
    let names: Vec<&str> = told.iter().map(|(name, _)| name.as_str()).filter(|name| *name != "status").collect();
    assert!(names.ends_with(&["test", "test", "result", "explanation"]), "{names:?}");
    assert_eq!(told.last().unwrap().1["counterexample"]["input"], "11\n");
    assert_eq!(server.finished(&address)["result"]["counterexample"]["input"], "11\n");
    let replayed: Vec<String> = events(&server, &address).into_iter().map(|(name, _)| name).collect();
    assert_eq!(replayed, ["test", "test", "result"]);
}

#[test]
fn a_retry_under_one_idempotency_key_is_one_submission() {
    let site = Site::new();
    let server = site.serve(&[]);
    let post = |who: &Client, source| {
        who.try_send("POST /v1/submissions", &[("idempotency-key", "k")], &python("sum", source))
    };
    let ana = server.learner("ana");
    let ids = std::thread::scope(|scope| {
        [0; 8].map(|_| scope.spawn(|| post(&ana, RIGHT).unwrap().json(202)["id"].clone())).map(|it| it.join().unwrap())
    });
    assert!(ids.iter().all(|id| *id == ids[0]));
    post(&ana, WRONG).unwrap().error(422, "idempotency_conflict");
    assert_ne!(post(&server.learner("bo"), RIGHT).unwrap().json(202)["id"], ids[0]);
    let first = server.get("/v1/submissions?limit=1").json(200);
    let second = server.get(&format!("/v1/submissions?limit=1&before={}", first["next"].as_str().unwrap())).json(200);
    assert_eq!((&second["submissions"][0]["id"], &second["next"]), (&ids[0], &Value::Null));
    server.send("DELETE /v1/learners/bo", Value::Null);
    for before in [first["next"].as_str().unwrap(), "junk"] {
        assert!(server.get(&format!("/v1/submissions?before={before}")).error(422, "bad_request").contains("`before`"));
    }
}

#[test]
fn what_could_never_be_graded_is_refused_with_the_reason() {
    let site = Site::new();
    let server = site.serve(&[]);
    let post = |body| server.send("POST /v1/submissions", body);
    post(python("../course/sum", RIGHT)).error(404, "not_found");
    assert!(post(with(python("sum", RIGHT), "language", "cobol")).error(422, "bad_request").contains("python"));
    assert!(post(json!({"problem": "sum"})).error(422, "bad_request").contains("source"));
    post(python("sum", "\0\0\0\u{1}")).error(422, "bad_request");
    post(with(python("sum", RIGHT), "learner", "")).error(422, "bad_request");
    assert_eq!(
        server.grade("sum", &format!("\u{feff}# saved on Windows\r\n{RIGHT}\r\n"))["result"]["verdict"],
        "accepted"
    );
}

#[test]
fn a_run_shows_the_right_answer_and_earns_nothing() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let run = |problem, source, input: Value| ana.send("POST /v1/runs", with(python(problem, source), "input", input));
    let own = run("double", WRONG, json!("21")).json(200);
    assert_eq!((&own["verdict"], &own["tests"][0]["expected"]), (&json!("wrong_answer"), &json!("42\n")));
    assert!(run("double", WRONG, json!("1001")).error(422, "invalid_input").contains("1000"));
    let samples = run("sum", WRONG, Value::Null).json(200);
    assert_eq!((&samples["verdict"], samples["tests"].as_array().unwrap().len()), (&json!("accepted"), 1));
    assert_eq!(run("sum", WRONG, json!("5 5")).json(200)["checked"], false);
    assert_eq!(run("sum", "print(", Value::Null).json(200)["verdict"], "compile_error");
    assert_eq!(ana.get("/v1/learners/ana/progress").json(200)["problems"], json!([]));
}

#[test]
fn progress_drafts_and_answers_follow_a_learner_past_a_restart() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    for source in [RIGHT, WRONG] {
        ana.grade("sum", source);
    }
    let save = |body| ana.send("PUT /v1/learners/ana/drafts/sum/python", body).json(200)["source"].clone();
    assert_eq!(save(json!({"source": "newer\0"})), "newer\0");
    assert_eq!(save(json!({"source": "older", "edited_at": "2020-01-01T00:00:00Z"})), "newer\0");
    assert_eq!(ana.send("PUT /v1/learners/ana/quick-checks/free/0", json!({"choice": 0})).json(200)["correct"], false);
    assert!(!ana.get("/v1/lessons/free").text.contains("It is odd"));
    drop(server);
    let server = site.serve(&[]);
    let ana = server.with_key(&ana.key);
    let progress = ana.get("/v1/learners/ana/progress").json(200);
    assert_eq!(
        progress["problems"],
        json!([{"id": "sum", "attempts": 2, "solved": true, "best_score": 100, "max_score": 100}])
    );
    assert_eq!(progress["quick_checks"][0]["reason"], "It is odd.");
    assert_eq!(ana.get("/v1/learners/ana/drafts/sum").json(200)["drafts"][0]["source"], "newer\0");
}

#[test]
fn one_learners_flood_does_not_hold_up_another() {
    let site = Site::new();
    let server = site.serve(&["--workers", "2"]);
    let flood = [0; 10].map(|_| server.submit(with(python("sum", &after_sleeping(1000.0)), "learner", "flood")));
    assert_eq!(server.learner("ana").grade("sum", RIGHT)["result"]["verdict"], "accepted");
    assert!(flood[1..].iter().all(|address| server.get(address).json(200)["status"] == "queued"));
}

#[test]
fn grades_are_the_best_up_to_the_deadline_and_stay_text() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.learner("=ana");
    let early = ana.grade("sum", WRONG);
    let between = server.grade("sum", RIGHT)["created_at"].as_str().unwrap().to_owned();
    let best = ana.grade("sum", RIGHT);
    ana.grade("sum", WRONG);
    let rows = |server: &Server, query: &str| {
        server.get(&format!("/v1/grades.csv?{query}")).text.lines().skip(1).collect::<String>()
    };
    let id = |submission: &Value| submission["id"].as_str().unwrap().to_owned();
    assert_eq!(rows(&server, ""), format!("'=ana,sum,accepted,100,100,{}", id(&best)));
    assert_eq!(rows(&server, &format!("until={between}")), format!("'=ana,sum,wrong_answer,40,100,{}", id(&early)));
    assert_eq!(rows(&server, "lesson=paid"), "");
    server.get("/v1/grades.csv?until=2026-03-01T12:00").error(400, "bad_request");
    drop(server);
    let idle = site.serve(&["--workers", "0"]);
    idle.learner("bo").submit(python("sum", RIGHT));
    assert!(rows(&idle, "prefix=b").starts_with("bo,sum,pending,,"));
}

#[test]
fn an_explanation_takes_only_its_share_of_the_cores() {
    let site = Site::new();
    site.0.problem("course/nap", "title: Nap\nlimits: {time: 60s}\n", "tests: [{input: 1 2, output: 3}]\n");
    let server = site.serve(&["--workers", "2"]);
    let threads = format!("/proc/{}/task", server.child.id());
    let sandboxes = || -> usize {
        let lists = fs::read_dir(&threads).unwrap().flatten().map(|it| fs::read_to_string(it.path().join("children")));
        // A thread that ends passes its children to another, where they would count again.
        let children: String = lists.flatten().collect();
        children.split_whitespace().collect::<std::collections::HashSet<_>>().len()
    };
    let nap = server.learner("ana").submit(python("nap", &after_sleeping(150.0)));
    eventually("the nap began", || server.get(&nap).json(200)["status"] == "running" && sandboxes() == 1);
    let graded = server.learner("bo").grade("double", "n = int(input())\nprint(2 * n + (n == 500))");
    let (address, mut most) = (format!("/v1/submissions/{}", graded["id"].as_str().unwrap()), 0);
    eventually("the explanation came", || {
        most = most.max(sandboxes());
        server.get(&address).json(200)["explaining"] == false
    });
    let share = (std::thread::available_parallelism().unwrap().get() / 2).max(1);
    // The nap has one, and each lane of the search one for the submission and one for the reference.
    assert!((2..=1 + 2 * share).contains(&most), "{most}");
}
