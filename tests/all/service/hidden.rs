//! The whole grading is stored, and only the site's key can have its hidden data.

use super::*;

/// Of the hidden test of `sum`: its input, its answer, and what `LEAKY` writes on it.
const SECRETS: [&str; 3] = ["70001 70002", "140003", "saw 70001"];
const LEAKY: &str = "import sys\nline = input()\nprint('saw', line, file=sys.stderr)\nprint(3)";

fn revealed(server: &Client, address: &str) -> Value {
    server.get(&format!("{address}?reveal=true&wait=true")).json(200)
}

#[test]
fn hidden_data_is_shown_only_to_the_sites_key_and_only_when_it_asks() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let post = |path| ana.try_send(path, &[("idempotency-key", "k")], &python("sum", LEAKY)).unwrap();
    let address = format!("/v1/submissions/{}", post("POST /v1/submissions").json(202)["id"].as_str().unwrap());
    let mut answers = vec![ana.get(&format!("{address}/events"))];
    answers.push(server.send("POST /v1/regrades?wait=true", json!({"problem": "sum"})));
    answers.extend([post("POST /v1/submissions?wait=true&reveal=true"), server.get("/v1/grades.csv")]);
    for who in [&ana, &server] {
        let paths = [&address, &format!("{address}?locale=de"), &format!("{address}/events?reveal=true")];
        answers.extend(paths.map(|path| who.get(path)));
        answers.extend(["/v1/submissions?reveal=true", "/v1/learners/ana/progress"].map(|path| who.get(path)));
    }
    for answer in answers {
        assert!(answer.status == 200 && !SECRETS.iter().any(|secret| answer.text.contains(secret)), "{answer:?}");
    }
    ana.get(&format!("{address}?reveal=true")).error(403, "forbidden");

    let whole = revealed(&server, &address);
    for result in [&whole["result"], &whole["earlier_results"][0]["result"]] {
        let test = &result["tests"][1];
        for (field, secret) in ["input", "expected", "stderr"].into_iter().zip(SECRETS) {
            assert!(test["visible"] == false && test[field].as_str().unwrap().contains(secret), "{test}");
        }
        assert!(test["message"].as_str().unwrap().contains("140003"), "{test}");
    }
}

#[test]
fn a_stored_result_is_read_in_any_locale_after_its_problem_and_its_language_have_gone() {
    let site = Site::new();
    site.0.write("languages/posix.yaml", "name: POSIX shell\nextensions: [posix]\nrun: [sh, '{main}']\n");
    let server = site.serve(&["--languages", site.path("languages").to_str().unwrap()]);
    let address = server.learner("ana").submit(json!({"problem": "sum", "language": "posix", "source": "echo 3"}));
    server.get(&format!("{address}/events"));
    let before = revealed(&server, &address);
    assert_eq!((&before["result"]["language"], &before["result"]["score"]), (&json!("posix"), &json!(40)));
    drop(server);

    fs::remove_dir_all(site.path("course/sum")).unwrap();
    fs::remove_dir_all(site.path("course/lessons")).unwrap();
    fs::remove_dir_all(site.path("data/problems")).unwrap();
    let server = site.serve(&[]);
    assert_eq!(revealed(&server, &address), before);
    let german = server.get(&format!("{address}?reveal=true&locale=de")).json(200);
    let message = |submission: &Value| submission["result"]["tests"][1]["message"].as_str().unwrap().to_owned();
    assert!(message(&german) != message(&before) && message(&german).contains("140003"), "{german}");
    assert!(!server.learner("ana").get(&address).text.contains("140003"));
}

#[test]
fn hidden_evidence_has_a_limit_of_its_own_and_cuts_nothing_visible() {
    let site = Site::new();
    let hidden = "{input: 2, output: 1}, ".repeat(30);
    let groups = format!(
        "groups: [{{name: open, visible: true, points: 1, tests: [{{input: 1, output: 1}}]}},
          {{name: secret, points: 1, scoring: each, tests: [{hidden}]}}]"
    );
    site.0.problem("course/many", "title: Many\nlimits: {time: 10s}\nexplain: false\n", &groups);
    let server = site.serve(&[]);
    let result = revealed(&server, &server.submit(python("many", "print('x' * 7999)")))["result"].take();
    let tests = result["tests"].as_array().unwrap();
    let kept = |test: &Value| test["output"].as_str().unwrap().len();
    assert_eq!((tests.len(), kept(&tests[0])), (31, 8000));
    assert!(kept(&tests[1]) >= 2048 && tests[1..].iter().map(kept).sum::<usize>() <= 64 << 10);
    assert_eq!(tests[30]["omitted_bytes"]["output"], 8000 - kept(&tests[30]));
}

#[test]
fn an_authors_fault_on_a_hidden_test_is_told_only_with_reveal() {
    let site = Site::new();
    site.0.problem(
        "course/broken",
        "title: Broken\nreference: right.py\n",
        "groups: [{name: secret, points: 1, tests: [{input: 1}]}]\n",
    );
    site.0.write("course/broken/right.py", "raise SystemExit('the-authors-secret')");
    let server = site.serve(&[]);
    let address = server.learner("ana").submit(python("broken", WRONG));
    let withheld = server.learner("ana").finished(&address);
    assert_eq!(withheld["result"]["verdict"], "grader_error");
    assert!(!withheld.to_string().contains("the-authors-secret"), "{withheld}");
    assert!(revealed(&server, &address)["result"].to_string().contains("the-authors-secret"));
}
