//! Nothing is lost or graded wrongly when a part of the cluster dies.

use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::Signal;

use super::servers::Postgres;
use super::*;
use crate::hosts::{fill_disk, on_small_disk};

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
        eventually("its turn", || number < allowed.load(Ordering::Relaxed));
        let source = format!("{}# {number}\n", if number.is_multiple_of(3) { WRONG } else { RIGHT });
        let (body, mut tries) = (python(&source, Some(&format!("learner {}", number % 50))), number);
        wait_for("a node to accept it", || {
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
            // Each blow falls while a share of the submissions is on its way, and most earlier ones are graded.
            let (from, to) = (total * blow / 8, total * (blow + 1) / 8);
            eventually("grading", || database.count("results") >= from * 7 / 8);
            allowed.store(to, Ordering::Relaxed);
            eventually("submissions", || sent.load(Ordering::Relaxed) >= (from + to) / 2);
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
        left = wait_for("the remaining jobs", || Some(database.count("jobs")).filter(|now| *now < left));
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

#[test]
fn a_worker_whose_compiler_breaks_fails_no_job_and_takes_them_again_once_it_is_mended() {
    let Some(queue) = Nats::start(&[]) else { return };
    let (site, mut command) = (Site::new(), worker_command(&queue.url(), 1));
    command.env("PATH", site.0.install_fragile_gcc());
    let (node, worker) = (site.node_on(&queue), Daemon::start(command, "taking jobs"));
    std::fs::remove_file(site.0.path().join("tools/lib/whole")).unwrap();
    let id = node.api.submit(&in_c(None));
    eventually("it noticed", || worker.log().contains("a toolchain is broken"));
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, None))), "accepted");
    site.0.write("tools/lib/whole", "");
    assert_eq!(node.api.verdict(&id), "accepted");
    assert!(!node.daemon.log().contains("a job failed"));
}

#[test]
fn a_worker_with_a_full_disk_takes_no_job_until_there_is_room() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let home = site.0.path().join("home");
    let Some(mut command) = on_small_disk(&home, &worker_command(&queue.url(), 1)) else { return };
    command.env("GRADER_HOME", &home);
    let (node, worker) = (site.node_on(&queue), Daemon::start(command, "taking jobs"));
    let filler = fill_disk(worker.pid(), &home);
    eventually("it noticed", || worker.log().contains("the disk is full"));
    let id = node.api.submit(&python(RIGHT, None));
    // Longer than three tries would take.
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert_eq!(node.api.submission(&id)["status"], "queued");
    std::fs::remove_file(filler).unwrap();
    assert_eq!(node.api.verdict(&id), "accepted");
}

#[test]
fn a_node_that_an_edit_has_not_reached_leaves_its_jobs_to_the_node_that_has_it() {
    let (Some(queue), Some(database)) = (Nats::start(&[]), Postgres::start()) else { return };
    let (old, new) = (Site::new(), Site::new());
    new.0.write("course/sum/tests.yaml", "tests: [{input: '1 2', output: '3'}]");
    new.0.problem("course/added", "title: Added\n", TESTS);
    let flags = ["--queue", &queue.url(), "--database", &database.url(), "--workers", "0"];
    let (behind, mut ahead) = (old.node("data", &flags), new.node("data", &flags));
    // These fill the queue, so that the node has not sent the new problem when it dies.
    let edited = [(); 2].map(|()| ahead.api.submit(&python(WRONG, None)));
    let added = ahead.api.submit(&json!({"problem": "added", "language": "python", "source": RIGHT}));
    ahead.daemon.kill();

    let _worker = worker(&queue, 1);
    // Longer than adopting them and three tries would take.
    std::thread::sleep(std::time::Duration::from_secs(4));
    assert_eq!(behind.api.verdict(&behind.api.submit(&python(WRONG, None))), "wrong_answer");
    assert_eq!(database.count("jobs"), 3);
    ahead.daemon.restart();
    assert_eq!([&edited[0], &edited[1], &added].map(|id| behind.api.verdict(id)), ["accepted"; 3]);
}

#[test]
fn a_result_names_the_version_that_judged_it_though_the_problem_changed_meanwhile() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let mut node = site.node_on(&queue);
    let (id, worker) =
        (node.api.submit(&python(&format!("import time\ntime.sleep(1)\n{WRONG}"), None)), worker(&queue, 1));
    node.api.once(&id, "running");
    node.daemon.kill();
    eventually("the old version's result", || worker.log().contains("finished"));
    site.0.write("course/sum/tests.yaml", "tests: [{input: '1 2', output: '3'}]");
    node.daemon.restart();
    assert_eq!(node.api.verdict(&id), "accepted");
    assert_eq!(node.api.submission(&id)["version"], node.api.get("/v1/problems/sum")["version"]);
}

#[test]
fn grading_goes_on_without_the_one_of_three_queue_servers_that_led_the_jobs() {
    let Some(mut servers) = Nats::cluster::<3>() else { return };
    let (site, urls) = (Site::new(), servers.each_ref().map(Nats::url).join(","));
    let node = site.node("data", &["--queue", &urls, "--workers", "1"]);
    assert_eq!(node.api.verdict(&node.api.submit(&python(RIGHT, None))), "accepted");
    let leads = |server: &Nats| server.daemon.log().contains("new stream leader for '$G > GRADER_1_JOBS'");
    servers.iter_mut().find(|server| leads(server)).unwrap().daemon.kill();
    assert_eq!(node.api.verdict(&node.api.submit(&python(WRONG, None))), "wrong_answer");
}
