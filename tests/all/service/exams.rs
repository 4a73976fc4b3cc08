//! With `explain: false`, a learner's token learns nothing of hidden tests or of the reference's answers.

use super::*;

const EXAM: &str = "title: Exam\nexplain: false\nreference: right.py\n";
const TESTS: &str = "groups:
  - {name: samples, visible: true, points: 40, tests: [{input: 4}]}
  - {name: secret, points: 60, tests: [{input: 500}]}
";
const CRASHES_WHEN_HIDDEN: &str = "n = int(input())\nprint(2 * n if n < 10 else 1 // 0)";

fn exam() -> Site {
    let site = Site::new();
    site.0.problem("course/exam", EXAM, TESTS);
    site.0.write("course/exam/right.py", "print(2 * int(input()))");
    site
}

/// Every hidden test in a document, at any depth.
fn hidden_tests(document: &Value) -> Vec<&Value> {
    match document {
        _ if document.get("visible") == Some(&json!(false)) => vec![document],
        Value::Array(items) => items.iter().flat_map(hidden_tests).collect(),
        Value::Object(fields) => fields.values().flat_map(hidden_tests).collect(),
        _ => Vec::new(),
    }
}

fn is_measured(test: &Value) -> bool {
    ["cpu_ms", "wall_ms", "memory_kib"].iter().any(|field| test[field].as_f64().unwrap() > 0.0) || test["message"] != ""
}

#[test]
fn hidden_tests_measurements_read_0_for_a_learner_on_every_route_and_not_for_the_site() {
    let site = exam();
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let slowly = format!("import time\ntime.sleep(0.3)\n{CRASHES_WHEN_HIDDEN}");
    let post = |path| ana.try_send(path, &[("idempotency-key", "k")], &python("exam", &slowly)).unwrap();
    let address = format!("/v1/submissions/{}", post("POST /v1/submissions").json(202)["id"].as_str().unwrap());
    let events = |who: &Client| -> Value {
        let stream = who.get(&format!("{address}/events")).text;
        stream.lines().filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok()).collect()
    };
    let live = events(&ana);
    server.send("POST /v1/regrades?wait=true", json!({"problem": "exam"})).json(200);

    let replayed = post("POST /v1/submissions?wait=true").json(200);
    for (shown, count) in [(live, 2), (events(&ana), 3), (ana.finished(&address), 2), (replayed, 2)] {
        let hidden = hidden_tests(&shown);
        assert_eq!(hidden.len(), count, "{shown}");
        assert!(hidden.iter().all(|test| test["verdict"] == "runtime_error" && !is_measured(test)), "{shown}");
    }
    assert!(is_measured(&ana.finished(&address)["result"]["tests"][0]));
    assert!(hidden_tests(&server.finished(&address)).into_iter().all(is_measured));
    assert!(is_measured(&ana.grade("sum", RIGHT)["result"]["tests"][1]));
}

#[test]
fn a_learners_own_input_gets_no_answer_and_no_verdict_on_its_output() {
    let site = exam();
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let run = |who: &Client, source| who.send("POST /v1/runs", with(python("exam", source), "input", "500")).json(200);
    for (guess, output) in [("print(1000)", "1000\n"), ("print(7)", "7\n")] {
        let ran = run(&ana, guess);
        assert_eq!((&ran["verdict"], &ran["checked"]), (&json!("accepted"), &json!(false)));
        assert_eq!((&ran["tests"][0]["expected"], &ran["tests"][0]["output"]), (&json!(""), &json!(output)));
    }
    assert_eq!(run(&ana, "1 / 0")["verdict"], "runtime_error");
    assert_eq!(run(&server, WRONG)["tests"][0]["expected"], "1000\n");
    assert_eq!(ana.send("POST /v1/runs", python("exam", WRONG)).json(200)["tests"][0]["expected"], "8\n");
}

#[test]
fn neither_a_built_in_checker_an_opponent_nor_a_breaker_answers_a_learners_own_input() {
    let site = Site::new();
    for id in ["play-nim", "break-the-greedy", "nim-move"] {
        crate::support::copy(&repo("problems").join(id), &site.path("course").join(id));
        let file = format!("course/{id}/problem.yaml");
        site.0.write(&file, fs::read_to_string(site.path(&file)).unwrap() + "\nexplain: false\n");
    }
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let run = |who: &Client, id| {
        let input = server.get(&format!("/v1/problems/{id}")).json(200)["samples"][0]["input"].take();
        who.send("POST /v1/runs", with(python(id, "print('no')"), "input", input))
    };
    assert_eq!(run(&server, "nim-move").json(200)["verdict"], "wrong_answer");
    assert_eq!(run(&ana, "nim-move").json(200)["verdict"], "accepted");
    run(&server, "play-nim").json(200);
    run(&ana, "play-nim").error(422, "invalid_input");

    let solution = fs::read_dir(site.path("course/break-the-greedy/solutions/accepted")).unwrap().next().unwrap();
    let input = json!({"problem": "break-the-greedy", "source": fs::read_to_string(solution.unwrap().path()).unwrap()});
    let address = ana.submit(input);
    let expected = |who: &Client| who.finished(&address)["result"]["tests"][0]["expected"].take();
    assert!(expected(&ana) == "" && expected(&server) != "");
}

#[test]
fn making_a_problem_an_exam_withholds_what_was_stored_before() {
    let site = exam();
    site.0.write("course/exam/problem.yaml", EXAM.replace("explain: false", "input: [n: {min: 0, max: 1000}]"));
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let address = ana.submit(python("exam", CRASHES_WHEN_HIDDEN));
    ana.get(&format!("{address}/events"));
    assert!(ana.finished(&address)["result"]["hints"] != json!([]));
    site.0.write("course/exam/problem.yaml", EXAM);
    eventually("the edit", || !is_measured(&ana.finished(&address)["result"]["tests"][1]));
    let result = ana.finished(&address)["result"].take();
    assert_eq!((&result["hints"], &result["counterexample"]), (&json!([]), &Value::Null));
}
