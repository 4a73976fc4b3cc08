//! Who gets which job, and how they are let in.

use std::fs;

use super::*;
use crate::support::{have, run};

#[test]
fn a_job_waits_for_a_worker_with_its_language_and_holds_up_no_other() {
    let Some(queue) = Nats::start(&[]).filter(|_| have("gcc") && have("/usr/bin/python3")) else { return };
    let site = Site::new();
    let node = site.node_on(&queue);
    let waiting = [Some("ada"), None, None, None].map(|learner| node.api.submit(&in_c(learner)));
    let _python_worker = python_worker(&site, &queue);
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, Some("ada")))), "accepted");
    waiting.iter().for_each(|id| assert_eq!(node.api.submission(id)["status"], "queued"));
    let _with_c = worker(&queue, 1);
    waiting.iter().for_each(|id| assert_eq!(node.api.verdict(id), "accepted"));
}

#[test]
fn a_flood_and_a_regrade_do_not_hold_up_another_learner() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let node = site.node_on(&queue);
    let flood: Vec<_> = (0..6).map(|_| node.api.submit(&python(&sleeper(60.0), Some("flood")))).collect();
    node.api.call("POST /v1/regrades", &json!({"problem": "sum"}));
    let other = node.api.submit(&python(RIGHT, Some("ada")));
    let _worker = worker(&queue, 2);
    assert_eq!(node.api.verdict(&other), "accepted");
    let statuses: Vec<_> = flood.iter().map(|id| node.api.submission(id)["status"].take()).collect();
    assert_eq!(statuses, ["running", "queued", "queued", "queued", "queued", "queued"]);
}

#[test]
fn jobs_and_results_too_large_for_a_message_arrive_and_an_edit_reaches_the_workers() {
    let site = Site::new();
    let config = site.0.write("nats.conf", "max_payload: 140KB");
    let Some(queue) = Nats::start(&["--config", config.to_str().unwrap()]) else { return };
    site.0.write("course/sum/tests.yaml", format!("tests: [{}]", "{input: '1 2', output: '3'}, ".repeat(4)));
    let (node, _worker) = (site.node_on(&queue), worker(&queue, 1));
    // JSON spends six bytes on each of these characters.
    let large = format!("print('\\1' * 8000)\n# {}\n", "\u{1}".repeat(30_000));
    let id = node.api.submit(&python(&large, None));
    assert_eq!(node.api.verdict(&id), "wrong_answer");
    assert!(node.api.submission(&id)["result"].to_string().len() > 140 << 10);

    let version = || node.api.get("/v1/problems/sum")["version"].take();
    let before = version();
    site.0.write("course/sum/tests.yaml", "tests: [{input: '1 2', output: '3'}]");
    eventually("the edit", || version() != before);
    assert_eq!(node.api.verdict(&node.api.submit(&python(WRONG, None))), "accepted");
}

#[test]
fn a_queue_with_a_password_and_tls_lets_in_only_those_who_have_both() {
    let site = Site::new();
    let [certificate, key] = ["queue.pem", "queue.key"].map(|name| site.0.path().join(name).display().to_string());
    if !have("openssl") {
        return;
    }
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=queue \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    let made =
        run(Command::new("openssl").args(request.split_whitespace()).args(["-out", &certificate, "-keyout", &key]));
    assert_eq!(made.status, 0, "{}", made.stderr);
    let flags = ["--user", "grader", "--pass", "s@cret", "--tls", "--tlscert", &certificate, "--tlskey", &key];
    let Some(queue) = Nats::start(&flags) else { return };
    let url = |password: &str| format!("tls://grader:{password}@127.0.0.1:{}", queue.port);

    let trust = ["--queue-ca", &certificate];
    for (password, flags, cause) in [
        ("guess", &trust[..], "authorization"),
        ("s%40cret", &[], "--queue-ca"),
        ("s%40cret", &["--queue-ca", &key], "queue.key holds no"),
    ] {
        let refused = run(worker_command(&url(password), 1).args(flags));
        assert_eq!(refused.status, 2, "{}", refused.stderr);
        assert!(refused.stderr.contains(cause) && !refused.stderr.contains(password), "{}", refused.stderr);
    }
    let node = site.node("data", &["--queue", &url("s%40cret"), "--queue-ca", &certificate, "--workers", "1"]);
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, None))), "accepted");
    assert!(!node.daemon.log().contains("cret"));
}

#[test]
fn a_regrade_on_workers_gives_the_local_grades_and_runs_only_what_changed() {
    let Some(queue) = Nats::start(&[]) else { return };
    let (site, worker) = (Site::new(), worker(&queue, 2));
    for (name, text) in [("ada.py", RIGHT), ("bo.py", WRONG), ("cy.py", "def"), ("di/sum.py", "import other")] {
        site.0.write(&format!("class/{name}"), text);
    }
    site.0.write("class/di/other.py", RIGHT);
    let regrade = |out: &str, flags: &[&str]| {
        let mut command = grader();
        command.current_dir(site.0.path()).args(["regrade", "course/sum", "class", "--json", "--out", out]);
        let counts = run(command.args(flags)).json();
        let grades = fs::read_to_string(site.0.path().join(out).join("grades.csv")).unwrap();
        (counts["tests_run"].as_u64().unwrap(), grades)
    };
    let on_workers = || regrade("remote", &["--queue", &queue.url()]);
    let (local, first) = (regrade("local", &[]), on_workers());
    assert_eq!(first, local);
    assert!(first.0 == 6 && worker.log().matches("finished").count() >= 4);
    assert_eq!(on_workers(), (0, local.1));

    site.0.write("course/sum/tests.yaml", TESTS.replace("]", ", {input: '0 0', output: '0'}]"));
    assert_eq!(on_workers(), (3, regrade("local", &[]).1));
}

#[test]
fn two_queue_servers_are_too_few_for_replicas_and_serve_without() {
    let Some([first, _second]) = Nats::cluster() else { return };
    let site = Site::new();
    let node = site.node("data", &["--queue", &first.url(), "--workers", "1"]);
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, None))), "accepted");
    assert!(node.daemon.log().contains("kept on one"));
}
