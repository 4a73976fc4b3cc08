//! Nothing is lost or graded wrongly when a part of the cluster dies.

use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::Signal;

use super::servers::Postgres;
use super::*;

const CLIENTS: usize = 8;

/// `GRADER_CLUSTER_SUBMISSIONS=2000` runs it in full.
#[test]
fn each_submission_gets_one_right_result_while_every_process_is_killed_and_the_queue_is_wiped() {
    let (Some(mut queue), Some(mut database)) = (Nats::start(&[]), Postgres::start()) else { return };
    let total: usize = std::env::var("GRADER_CLUSTER_SUBMISSIONS").map_or(90, |count| count.parse().unwrap());
    let site = Site::new();
    let flags = ["--queue", &queue.url(), "--database", &database.url(), "--workers", "0"];
    let mut nodes = ["one", "two"].map(|data| site.node(data, &flags));
    let mut workers = [(); 3].map(|()| worker(&queue, 1));
    let (apis, allowed, sent) = (nodes.each_ref().map(|node| node.api), AtomicUsize::new(0), AtomicUsize::new(0));

    let submit = |number: usize| {
        eventually("its turn", || (number < allowed.load(Ordering::Relaxed)).then_some(()));
        let source = format!("{}# {number}\n", if number.is_multiple_of(3) { WRONG } else { RIGHT });
        let (body, mut tries) = (python(&source, Some(&format!("learner {}", number % 50))), number);
        eventually("a node to accept it", || {
            tries += 1;
            let key = format!("Idempotency-Key: {number}\r\n");
            apis[tries % 2].exchange("POST /v1/submissions", &key, &body).filter(|(status, _)| *status < 300)
        });
        sent.fetch_add(1, Ordering::Relaxed);
    };
    std::thread::scope(|scope| {
        for client in 0..CLIENTS {
            scope.spawn(move || (client..total).step_by(CLIENTS).for_each(submit));
        }
        for blow in 0..8 {
            // Each blow falls while a share of the submissions is on its way.
            let (from, to) = (total * blow / 8, total * (blow + 1) / 8);
            allowed.store(to, Ordering::Relaxed);
            eventually("submissions", || (sent.load(Ordering::Relaxed) >= (from + to) / 2).then_some(()));
            match blow {
                0..3 => workers[blow].restart(),
                3 | 4 => nodes[blow - 3].daemon.restart(),
                5 => queue.daemon.restart(),
                6 => database.daemon.restart(),
                _ => queue.wipe(),
            }
        }
    });
    // Waits for as long as there is progress.
    let mut left = usize::MAX;
    while left > 0 {
        let count = || database.ask("SELECT COUNT(*) FROM jobs").parse().unwrap();
        left = eventually("the remaining jobs", || Some(count()).filter(|now| *now < left));
        std::thread::sleep(std::time::Duration::from_millis(500));
    }

    let results = database.ask(
        "SELECT s.idempotency_key, r.verdict, r.score FROM submissions s LEFT JOIN results r ON r.submission = s.id
        ORDER BY s.idempotency_key::int",
    );
    let right = |number: usize| if number.is_multiple_of(3) { "wrong_answer|50" } else { "accepted|100" };
    assert_eq!(results.lines().count(), total);
    for (number, result) in results.lines().enumerate() {
        assert_eq!(result, format!("{number}|{}", right(number)));
    }
}

#[test]
fn a_killed_workers_job_is_graded_elsewhere_and_a_stopped_worker_finishes_its_own() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let (node, mut first) = (site.node_on(&queue), worker(&queue, 1));
    let id = node.api.submit(&python(&sleeper(3.0), None));
    node.api.once(&id, "running");
    first.kill();
    let mut second = worker(&queue, 1);
    assert_eq!(node.api.verdict(&id), "accepted");

    // It outlasts the silence after which a worker counts as dead.
    let slow = node.api.submit(&python(&sleeper(12.0), None));
    node.api.once(&slow, "running");
    let waiting = node.api.submit(&python(RIGHT, None));
    assert_eq!(second.end(Signal::TERM), Some(0));
    assert_eq!(node.api.verdict(&slow), "accepted");
    assert_eq!(node.api.submission(&waiting)["status"], "queued");
}

#[test]
fn another_node_sends_the_events_and_records_the_result_of_a_node_that_died() {
    let (Some(queue), Some(database)) = (Nats::start(&[]), Postgres::start()) else { return };
    let site = Site::new();
    let flags = ["--queue", &queue.url(), "--database", &database.url(), "--workers", "0"];
    let (mut first, worker) = (site.node("one", &flags), worker(&queue, 1));
    let id = first.api.submit(&python(&sleeper(6.0), None));
    first.api.once(&id, "running");
    first.daemon.kill();

    let second = site.node("two", &flags);
    let events = second.api.get(&format!("/v1/submissions/{id}/events"));
    let names: Vec<_> = events.as_str().unwrap().lines().filter_map(|line| line.strip_prefix("event: ")).collect();
    let names: Vec<_> = names.into_iter().filter(|name| *name != "status").collect();
    assert_eq!(names, ["compiling", "testing", "test", "test", "result"]);
    assert_eq!(second.api.verdict(&id), "accepted");
    assert_eq!(worker.log().matches(&id).count(), 1, "it was graded twice");
}
