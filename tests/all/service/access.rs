//! Who may do what, and how much.

use super::*;
use crate::support::run;

#[test]
fn every_described_route_but_health_needs_a_key() {
    let site = Site::new();
    let server = site.serve(&[]);
    let description = server.with_key("").get("/openapi.json").json(200);
    let paths = description["paths"].as_object().unwrap();
    assert!(paths.len() > 30);
    for (path, item) in paths {
        for method in item.as_object().unwrap().keys() {
            let route = format!("{} {}", method.to_uppercase(), path.replace(['{', '}'], ""));
            for key in ["", "wrong"] {
                let refusal = if path.starts_with("/jobe/") { 403 } else { 401 };
                let expected = if path == "/healthz" { 200 } else { refusal };
                assert_eq!(server.with_key(key).send(&route, json!({})).status, expected, "{route}");
            }
        }
    }
}

#[test]
fn a_learner_reaches_only_their_own_records() {
    let site = Site::new();
    let server = site.serve(&[]);
    let (ana, bo) = (server.learner("ana"), server.learner("bo"));
    let address = ana.submit(python("sum", RIGHT));
    assert_eq!(ana.finished(&address)["learner"], "ana");
    bo.get(&address).error(404, "not_found");
    bo.get(&format!("{address}/events")).error(404, "not_found");
    assert_eq!(bo.get("/v1/submissions").json(200)["submissions"], json!([]));
    for (route, body) in [
        ("GET /v1/submissions?learner=ana", Value::Null),
        ("GET /v1/learners/ana/progress", Value::Null),
        ("GET /v1/learners/ana/drafts/sum", Value::Null),
        ("PUT /v1/learners/ana/drafts/sum/python", json!({"source": ""})),
        ("GET /v1/learners/ana/drafts/sum/python/history", Value::Null),
        ("POST /v1/learners/ana/drafts/sum/python/history", json!({"source": ""})),
        ("PUT /v1/learners/ana/quick-checks/free/0", json!({"choice": 0})),
        ("POST /v1/submissions", with(python("sum", RIGHT), "learner", "ana")),
        ("POST /v1/submissions", with(python("sum", RIGHT), "callback_url", "http://127.0.0.1/")),
        ("POST /v1/tokens", json!({"learner": "bo"})),
        ("POST /v1/regrades", json!({"problem": "sum"})),
        ("GET /v1/grades.csv", Value::Null),
        ("GET /metrics", Value::Null),
        ("DELETE /v1/learners/bo", Value::Null),
    ] {
        bo.send(route, body).error(403, "forbidden");
    }
    assert_eq!(bo.get("/submissions").status, 401);
}

#[test]
fn a_locked_lesson_can_be_read_but_not_submitted_or_run() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.with_token(json!({"learner": "ana", "lessons": ["free"]}));
    assert_eq!(ana.get("/v1/me").json(200)["lessons"], json!(["free"]));
    assert_eq!(ana.get("/v1/problems/double").json(200)["locked"], true);
    assert_eq!(ana.get("/v1/lessons/paid").json(200)["locked"], true);
    ana.send("POST /v1/submissions", python("double", RIGHT)).error(403, "locked");
    ana.send("POST /v1/runs", python("double", RIGHT)).error(403, "locked");
    assert_eq!(ana.grade("sum", RIGHT)["result"]["verdict"], "accepted");
    // A slip of the pen must not open every lesson.
    server.send("POST /v1/tokens", json!({"learner": "ana", "lesson": ["free"]})).error(422, "bad_request");
}

#[test]
fn a_token_stops_working_once_altered_expired_or_revoked() {
    let site = Site::new();
    let server = site.serve(&[]);
    let (ana, bo) = (server.learner("ana"), server.learner("bo"));
    let spliced = format!("{}.{}", ana.key.rsplit_once('.').unwrap().0, bo.key.rsplit_once('.').unwrap().1);
    server.with_key(&spliced).get("/v1/me").error(401, "unauthorized");
    let brief = server.with_token(json!({"learner": "cy", "ttl_seconds": 1}));
    eventually("the token expired", || brief.get("/v1/me").text.contains("has expired"));
    assert_eq!(server.send("DELETE /v1/learners/ana/tokens", Value::Null).status, 204);
    assert!(ana.get("/v1/me").error(401, "unauthorized").contains("revoked"));
    assert_eq!([&server.learner("ana"), &bo].map(|who| who.get("/v1/me").status), [200, 200]);
}

#[test]
fn signing_out_voids_only_the_callers_token_ends_its_waits_and_outlasts_a_restart() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0"]);
    let (laptop, phone) = (server.learner("ana"), server.learner("ana"));
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| laptop.send("POST /v1/submissions?wait=true", python("sum", RIGHT)));
        eventually("it is stored", || phone.get("/v1/submissions").json(200)["submissions"] != json!([]));
        assert_eq!(laptop.send("DELETE /v1/me/token", Value::Null).status, 204);
        waiting.join().unwrap().error(401, "unauthorized");
    });
    server.send("DELETE /v1/me/token", Value::Null).error(403, "forbidden");
    drop(server);
    let server = site.serve(&["--workers", "0"]);
    assert_eq!([&laptop, &phone, &server].map(|who| server.with_key(&who.key).get("/v1/me").status), [401, 200, 200]);
}

#[test]
fn the_key_is_rotated_while_the_server_runs() {
    let site = Site::new();
    let server = site.serve(&[]);
    let admin = |job| run(grader().env_remove("GRADER_API_KEY").args(["admin", job, "--data"]).arg(site.path("data")));
    let old_token = server.learner("ana");
    let new = server.with_key(admin("new-key").stdout.trim());
    eventually("the new key worked", || new.get("/v1/me").status == 200);
    let new_token = new.learner("ana");
    let statuses = || [&*server, &old_token, &new, &new_token].map(|who| who.get("/v1/me").status);
    assert_eq!(statuses(), [200; 4]);
    assert_eq!(admin("retire-keys").status, 0);
    eventually("only the new key worked", || statuses() == [401, 401, 200, 200]);
}

#[test]
fn limits_on_size_rate_and_queue_answer_413_429_and_503() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0", "--rate-limit", "2", "--max-queue", "5"]);
    let post = |who: &Client, source: &str| who.send("POST /v1/submissions", python("sum", source));
    assert!(post(&server, &"#".repeat(256 * 1024 + 1)).error(413, "too_large").contains("256 KiB"));
    let ana = server.learner("ana");
    assert_eq!([0; 2].map(|_| post(&ana, RIGHT).status), [202; 2]);
    let limited = post(&ana, RIGHT);
    limited.error(429, "rate_limited");
    assert!(limited.headers.contains_key("retry-after"));
    assert_eq!([0; 3].map(|_| post(&server, RIGHT).status), [202; 3]);
    assert_eq!(post(&server, RIGHT).error(503, "unavailable"), "queue is full");
    assert!(server.get("/metrics").text.contains("grader_jobs_waiting{priority=\"live\"} 5\n"));
}

#[test]
fn only_listed_origins_may_call_from_a_browser() {
    let site = Site::new();
    let server = site.serve(&["--origin", "https://School.example/"]);
    let allowed = |origin| {
        let headers = [("origin", origin), ("access-control-request-method", "POST")];
        let reply = server.with_key("").try_send("OPTIONS /v1/submissions", &headers, &Value::Null).unwrap();
        reply.headers.contains_key("access-control-allow-origin")
    };
    assert_eq!(["https://school.example", "https://other.example"].map(allowed), [true, false]);
}

#[test]
fn an_erased_learner_leaves_no_trace_in_the_data_or_the_log() {
    let site = Site::new();
    let server = site.serve(&[]);
    let (learner, source) = (server.learner("zebulon"), format!("{RIGHT} # xylophone"));
    let id = learner.grade("sum", &source)["id"].clone();
    for source in [&source, WRONG] {
        learner.send("PUT /v1/learners/zebulon/drafts/sum/python", json!({"source": source})).json(200);
    }
    learner.send("PUT /v1/learners/zebulon/quick-checks/free/0", json!({"choice": 1})).json(200);
    let stored = || {
        let read = |name| String::from_utf8_lossy(&fs::read(site.path(name)).unwrap()).into_owned();
        ["data/grader.db", "data/grader.db-wal", "log"].map(read).concat()
    };
    assert!(stored().contains("xylophone"));
    assert_eq!(server.send("DELETE /v1/learners/zebulon", Value::Null).status, 204);
    learner.get("/v1/me").error(401, "unauthorized");
    server.get(&format!("/v1/submissions/{}", id.as_str().unwrap())).error(404, "not_found");
    for secret in ["zebulon", "xylophone", &learner.key, &server.key] {
        assert!(!stored().contains(secret), "{secret}");
    }
    assert!(site.log().lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
}

#[test]
fn schemathesis_finds_no_server_error_or_mismatch() {
    let Some(mut schemathesis) = test_tool("schemathesis") else { return };
    let site = Site::new();
    // The description's examples name the bundled course.
    fs::remove_dir_all(site.path("course")).unwrap();
    std::os::unix::fs::symlink(repo("problems"), site.path("course")).unwrap();
    let server = site.serve(&[]);
    let checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance";
    let examples = std::env::var("GRADER_TEST_EXAMPLES").unwrap_or_else(|_| "10".into());
    schemathesis.current_dir(site.0.path()).args(["run", &format!("{}/openapi.json", server.url), "--checks", checks]);
    schemathesis.args(["--header", &format!("Authorization: Bearer {}", server.key), "--seed", "1"]);
    let ran = run(schemathesis.args(["--phases", "examples,coverage,fuzzing", "--max-examples", &examples]));
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    assert!(site.log().contains(r#""kind":"graded""#), "no request got as far as a grade");
}
