//! Nothing that was acknowledged is lost, whatever becomes of the server.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::{Resource, Rlimit, prlimit};

use super::*;
use crate::hosts::{fill_disk, on_small_disk};
use crate::support::{run, wait_for};

fn count_results(site: &Site) -> i64 {
    RUNTIME.block_on(async {
        let pool = sqlx::SqlitePool::connect(site.path("data/grader.db").to_str().unwrap()).await.unwrap();
        sqlx::query_scalar("SELECT COUNT(*) FROM results").fetch_one(&pool).await.unwrap()
    })
}

/// `GRADER_TEST_SUBMISSIONS=2000` runs it at full size.
#[test]
fn each_submission_gets_one_right_result_through_ten_kills() {
    const CLIENTS: usize = 50;
    const KILLS: usize = 10;
    let total: usize = std::env::var("GRADER_TEST_SUBMISSIONS").map_or(150, |count| count.parse().unwrap());
    let site = Site::new();
    let mut server = site.serve(&[]);
    let (current, done) = (Mutex::new(server.client.clone()), AtomicUsize::new(0));
    let insist = |route: &str, key: &str, body: &Value| {
        wait_for("an answer", || {
            let client = current.lock().unwrap().clone();
            client.try_send(route, &[("idempotency-key", key)], body).ok()
        })
    };
    let hand_in = |number: usize| {
        let (source, verdict, score) =
            [(RIGHT, "accepted", 100), (WRONG, "wrong_answer", 40), ("1 / 0", "runtime_error", 0)][number % 3];
        let body = with(python("sum", &format!("{source} # {number}")), "learner", (number % CLIENTS).to_string());
        let id = insist("POST /v1/submissions", &number.to_string(), &body).json(202)["id"].clone();
        let got =
            insist(&format!("GET /v1/submissions/{}?wait=true", id.as_str().unwrap()), "", &Value::Null).json(200);
        assert_eq!(
            (&got["source"], &got["result"]["verdict"], &got["result"]["score"]),
            (&body["source"], &json!(verdict), &json!(score))
        );
        done.fetch_add(1, Ordering::Relaxed);
    };
    let _last = std::thread::scope(|scope| {
        for client in 0..CLIENTS {
            scope.spawn(move || (client..total).step_by(CLIENTS).for_each(hand_in));
        }
        for kill in 1..=KILLS {
            eventually("grading went on", || done.load(Ordering::Relaxed) >= total * kill / (KILLS + 2));
            drop(server);
            server = site.serve(&[]);
            *current.lock().unwrap() = server.client.clone();
        }
        server
    });
    assert_eq!(count_results(&site), total as i64);
    assert!(
        site.log().lines().filter(|line| line.contains("\"ready\"") && !line.contains("\"unfinished\":0")).count()
            > KILLS / 2
    );
}

#[test]
fn sigterm_finishes_the_running_job_and_keeps_the_queued_one() {
    let site = Site::new();
    let mut server = site.serve(&["--workers", "1"]);
    let [running, queued] = [after_sleeping(2.0), RIGHT.to_owned()].map(|source| server.submit(python("sum", &source)));
    eventually("the job began", || server.get(&running).json(200)["status"] == "running");
    server.terminate();
    eventually("the drain began", || server.get("/healthz").status == 503);
    assert!(server.send("POST /v1/submissions", python("sum", RIGHT)).error(503, "unavailable").contains("stopping"));
    assert_eq!(server.finished(&running)["result"]["verdict"], "accepted");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(count_results(&site), 1);
    assert_eq!(site.serve(&[]).finished(&queued)["result"]["verdict"], "accepted");
}

#[test]
fn a_result_that_cannot_be_written_is_held_until_it_can() {
    let site = Site::new();
    let server = site.serve(&["--workers", "1"]);
    let address = server.submit(python("sum", &after_sleeping(1.0)));
    eventually("the job began", || server.get(&address).json(200)["status"] == "running");
    let limit_files =
        |current| prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, Rlimit { current, maximum: None });
    limit_files(Some(fs::metadata(site.path("data/grader.db-wal")).unwrap().len())).unwrap();
    assert!(server.send("POST /v1/submissions", python("sum", RIGHT)).error(503, "unavailable").contains("disk"));
    eventually("the result was refused", || site.log().contains("cannot store a result"));
    limit_files(None).unwrap();
    assert_eq!(server.finished(&address)["result"]["verdict"], "accepted");
    assert_eq!(server.grade("sum", RIGHT)["result"]["verdict"], "accepted");
    assert_eq!(count_results(&site), 2);
}

#[test]
fn a_full_disk_refuses_new_work_and_loses_none() {
    let site = Site::new();
    let data = site.path("data");
    let Some(mut command) = on_small_disk(&data, &site.command(&["--workers", "1"])) else { return };
    command.env("GRADER_HOME", site.path("home"));
    command.env("GRADER_API_KEY", "a-key-for-this-test");
    let server = site.start(command, || "a-key-for-this-test".into());
    let taken = [0; 3].map(|_| server.submit(python("sum", &after_sleeping(0.3))));
    let filler = fill_disk(server.child.id(), &data);
    assert!(
        server.send("POST /v1/submissions", python("sum", RIGHT)).error(503, "unavailable").contains("disk is full")
    );
    eventually("a result was refused", || site.log().contains("cannot store a result"));
    server.get(&taken[0]).json(200);
    fs::remove_file(filler).unwrap();
    assert!(taken.iter().all(|address| server.finished(address)["result"]["verdict"] == "accepted"));
    assert_eq!(server.grade("sum", RIGHT)["result"]["verdict"], "accepted");
}

#[test]
fn a_backup_of_a_running_server_restores() {
    let (site, restored) = (Site::new(), Site::new());
    let server = site.serve(&[]);
    let address = server.submit(python("sum", RIGHT));
    fs::create_dir(restored.path("data")).unwrap();
    let back_up = || {
        run(grader()
            .args(["admin", "backup"])
            .arg(restored.path("data/grader.db"))
            .arg("--data")
            .arg(site.path("data")))
    };
    assert_eq!([back_up().status, back_up().status], [0, 2]);
    assert_eq!(restored.serve(&[]).finished(&address)["result"]["verdict"], "accepted");
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let site = Site::new();
    let _first = site.serve(&[]);
    let second = run(&mut site.command(&[]));
    assert!(second.status == 2 && second.stderr.contains("another server"), "{}", second.stderr);
}
