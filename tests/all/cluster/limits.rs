//! No learner holds up a cluster, and no job waits for ever for a language.

use super::*;
use crate::support::have;

#[test]
fn a_language_that_no_worker_has_is_not_offered_and_its_jobs_end_with_the_cause() {
    let Some(queue) = Nats::start(&[]).filter(|_| have("gcc") && have("/usr/bin/python3")) else { return };
    let site = Site::new();
    let node = site.node("data", &["--queue", &queue.url(), "--workers", "0", "--worker-timeout", "3"]);
    // Until a worker is heard, every language is taken.
    let stranded = [(); 3].map(|()| node.api.submit(&in_c(Some("ada"))));
    let _worker = python_worker(&site, &queue);
    assert_eq!(node.api.verdict(&node.api.submit(&python(WRONG, Some("ada")))), "wrong_answer");

    let offered = || node.api.get("/v1/problems/sum")["languages"].as_array().unwrap().len();
    assert_eq!(offered(), 1);
    let for_judge0 = node.api.get("/languages");
    let names = Vec::from_iter(for_judge0.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()));
    assert!(!names.is_empty() && names.iter().all(|name| name.starts_with("Python")), "{names:?}");
    assert_eq!(node.api.exchange("POST /v1/submissions", "", &in_c(None)).unwrap().0, 422);
    for id in &stranded {
        assert_eq!(node.api.verdict(id), "grader_error");
        assert!(node.api.submission(id)["result"]["fault"].as_str().unwrap().contains("can run C "));
    }
    assert!(node.api.get("/v1/grades.csv").as_str().unwrap().contains("ada,sum,wrong_answer,50,100"));

    let _with_c = worker(&queue, 1);
    eventually("C was offered", || offered() > 1);
    assert_eq!(node.api.verdict(&node.api.submit(&in_c(Some("ada")))), "accepted");
}

#[test]
fn a_run_whose_client_hangs_up_is_stopped_on_its_worker() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let (node, worker) = (site.node_on(&queue), worker(&queue, 1));
    let run = json!({"problem": "sum", "language": "python", "source": sleeper(1000.0)});
    let client = node.api.open("POST /v1/runs", "", &run).unwrap();
    eventually("it began", || node.api.get("/metrics").as_str().unwrap().contains("grader_jobs_running 1"));
    drop(client);
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, Some("ada")))), "accepted");
    assert!(worker.log().contains("cancelled"));
}

#[test]
fn learners_who_sleep_do_not_hold_every_worker_of_a_cluster() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let (node, _workers) = (site.node_on(&queue), [(); 2].map(|()| worker(&queue, 1)));
    let sleepers = ["ada", "bo"].map(|learner| {
        let id = node.api.submit(&python(&sleeper(1000.0), Some(learner)));
        node.api.once(&id, "running");
        id
    });
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, Some("cy")))), "accepted");
    assert!(sleepers.iter().all(|id| node.api.submission(id)["status"] != "done"));
    node.api.once(&sleepers[1], "running");
}
