//! Until an exam has closed for everyone, a learner cannot tell a right program from one that fails hidden tests.

use super::*;

const TESTS: &str = "groups:
  - {name: samples, visible: true, points: 40, tests: [{input: 4}]}
  - {name: secret, points: 60, tests: [{input: 500}]}
";
const DOUBLES: &str = "print(2 * int(input()))";

/// Without what differs between any two submissions.
fn without_ids(shown: &mut Value) {
    match shown {
        Value::Array(items) => items.iter_mut().for_each(without_ids),
        Value::Object(fields) => {
            let own = ["id", "learner", "source", "created_at", "now", "cpu_ms", "wall_ms", "memory_kib"];
            fields.retain(|name, _| !own.contains(&name.as_str()));
            fields.values_mut().for_each(without_ids);
        }
        _ => {}
    }
}

#[test]
fn no_route_token_or_class_shows_hidden_results_or_gives_help_until_the_last_extension_ends() {
    let site = Site::new();
    site.0.write("course/double/tests.yaml", TESTS);
    site.0.write("course/double/hints.md", "Multiply.");
    let server = site.serve(&[]);
    let tess = server.member("a", "tess", "instructor");
    let [ana, bo] = ["ana", "bo"].map(|id| server.member("a", id, "learner"));
    tess.assign(json!({"problems": ["double"], "exam": true, "closes_at": hours(1)}));
    let seen_by = |learner: &Client, id: &str, source: &str| {
        let submitted = learner.grade("double", source);
        let address = format!("/v1/submissions/{}", submitted["id"].as_str().unwrap());
        let stream = learner.get(&format!("{address}/events")).text;
        let events = Value::from_iter(stream.lines().filter_map(|it| it.strip_prefix("data: ")?.parse::<Value>().ok()));
        tess.put(&format!("{WEEK}/marks/{id}/double"), json!({"comment": source}));
        let paths = [&address, "/v1/submissions", &format!("/v1/learners/{id}/progress"), "/v1/me/assignments"];
        let mut shown = json!([submitted, events, paths.map(|path| learner.get(path).json(200))]);
        without_ids(&mut shown);
        (shown, address)
    };
    let ((right, _), (wrong, address)) = (seen_by(&ana, "ana", DOUBLES), seen_by(&bo, "bo", "print(8)"));
    assert_eq!(right, wrong);
    assert!(!wrong.to_string().contains("secret") && wrong[0]["result"]["score"].is_null(), "{wrong}");
    assert_eq!(tess.scores(), json!([100, 40]));

    let assistant = server.member("c", "bo", "instructor");
    for other in [&bo, &server.learner("bo"), &server.member("b", "bo", "learner"), &assistant] {
        assert_eq!(other.get("/v1/problems/double").json(200)["hints"], json!([]));
        assert_eq!(other.grade("double", "print(8)")["result"]["verdict"], "skipped");
        let run = other.send("POST /v1/runs", with(python("double", "print(8)"), "input", "7")).json(200);
        assert_eq!((&run["checked"], &run["tests"][0]["expected"]), (&json!(false), &json!("")));
        other.send("POST /v1/traces", python("double", "print(8)")).error(403, "exam");
        other.send("POST /v1/tutor", json!({"problem": "double", "question": "?"})).error(403, "exam");
    }
    let own = assistant.get("/v1/submissions").json(200)["submissions"][0]["id"].take();
    assistant.get(&format!("/v1/submissions/{}?reveal=true", own.as_str().unwrap())).error(403, "exam");
    assistant.send("PUT /v1/classes/c/assignments/x", json!({"title": "X", "problems": ["double"]})).error(403, "exam");
    assistant.get("/v1/classes/c/links").error(403, "forbidden");

    tess.put(&format!("{WEEK}/extensions/ana"), json!({"due_at": hours(1)}));
    tess.assign(json!({"problems": ["double"], "exam": true, "closes_at": hours(-1)}));
    assert_eq!(bo.get(&address).json(200)["withheld"], true);
    assert_eq!(tess.send(&format!("DELETE {WEEK}/extensions/ana"), Value::Null).status, 204);
    assert_eq!(bo.get(&address).json(200)["result"]["score"], 40);
    assert_eq!(bo.own_assignment()["problems"][0]["comment"], "print(8)");
}

#[test]
fn practice_is_no_answer_to_an_exam_that_gets_its_problem_later_or_opens_in_the_past() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.member("a", "ana", "learner");
    server.assign(json!({"problems": ["double"], "exam": true}));
    ana.grade("sum", RIGHT);
    for opens_at in [None, Some(hours(-1))] {
        server.assign(json!({"exam": true, "opens_at": opens_at}));
        assert_eq!(server.scores(), json!([null]));
    }
    ana.grade("sum", WRONG);
    assert_eq!(server.scores(), json!([40]));
}
