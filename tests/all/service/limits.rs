//! What one learner can grow is bounded, and harms no other.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::*;
use crate::support::wait_for;

const NAP: &str = "import time\ntime.sleep(1000)";

impl Site {
    /// With a problem whose time limit no test waits out.
    fn with_nap() -> Self {
        let site = Self::new();
        site.0.problem("course/nap", "title: Nap\nlimits: {time: 60s}\n", "tests: [{input: 1 2, output: 3}]\n");
        site
    }

    fn serve_with_open_files(&self, soft: u32, hard: u32, flags: &[&str]) -> Server {
        let (inner, mut command) = (self.command(flags), Command::new("sh"));
        command.args(["-c", &format!("ulimit -Sn {soft} && ulimit -Hn {hard} && exec \"$@\""), "sh"]);
        command.arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        self.serve_with(command)
    }
}

impl Client {
    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream
    }

    /// Sends `body` as the start of `length` bytes, and reads nothing.
    fn begin(&self, route: &str, length: usize, body: &str) -> TcpStream {
        let mut stream = self.connect();
        let headers = format!("Host: test\r\nAuthorization: Bearer {}\r\nContent-Length: {length}", self.key);
        stream.write_all(format!("{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn begin_run(&self, run: &Value) -> TcpStream {
        self.begin("POST /v1/runs", run.to_string().len(), &run.to_string())
    }

    fn await_metric(&self, line: &str) {
        eventually(line, || self.get("/metrics").text.lines().any(|found| found == line));
    }

    fn status(&self, address: &str) -> Value {
        self.get(address).json(200)["status"].take()
    }
}

fn status_code(stream: &mut TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn a_learners_streams_and_waiting_requests_are_capped_and_all_else_still_works() {
    let site = Site::with_nap();
    let server = site.serve_with_open_files(256, 256, &["--workers", "2"]);
    let ana = server.learner("ana");
    let address = ana.submit(python("nap", NAP));
    let open = |number| {
        let mut stream = ana.begin(&format!("GET {address}/events"), 0, "");
        assert_eq!(status_code(&mut stream), if number < 32 { "200" } else { "429" }, "stream {number}");
        stream
    };
    let streams: Vec<_> = (0..300).map(open).collect();

    ana.get(&format!("{address}?wait=true")).error(429, "rate_limited");
    ana.send("POST /v1/submissions?wait=true", python("sum", RIGHT)).error(429, "rate_limited");
    ana.send("POST /v1/runs", python("sum", RIGHT)).error(429, "rate_limited");
    ana.send("PUT /v1/learners/ana/drafts/sum/python", json!({"source": RIGHT})).json(200);
    assert_eq!(server.learner("bo").grade("sum", RIGHT)["result"]["verdict"], "accepted");
    drop(streams);
    eventually("a place came free", || status_code(&mut ana.begin(&format!("GET {address}/events"), 0, "")) == "200");
}

#[test]
fn a_learners_unfinished_requests_are_capped_by_number_and_by_size() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0", "--rate-limit", "0"]);
    let [ana, bo] = ["ana", "bo"].map(|id| server.learner(id));
    let hold = |who: &Client, length, count| -> Vec<_> {
        (0..count).map(|_| who.begin("POST /v1/submissions", length, "{")).collect()
    };
    // Of each batch the last few are refused, and they are the only ones that get an answer.
    for (who, length, limit) in [(&ana, 100, 64), (&bo, 8 << 20, 8)] {
        let held = hold(who, length, limit + 3);
        held.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
        let is_refused = |stream: &&TcpStream| {
            let mut line = [0; 12];
            stream.peek(&mut line).is_ok() && line.ends_with(b"429")
        };
        eventually("three were refused", || held.iter().filter(is_refused).count() == 3);
        server.learner("cy").get("/v1/me").json(200);
        drop(held);
        eventually("they were given back", || who.get("/v1/me").status == 200);
    }
}

#[test]
fn connections_that_send_nothing_or_half_a_request_give_way_to_others() {
    let site = Site::with_nap();
    let server = site.serve_with_open_files(256, 256, &["--workers", "2"]);
    let ana = server.learner("ana");
    let mut events = ana.begin(&format!("GET {}/events", ana.submit(python("nap", NAP))), 0, "");
    assert_eq!(status_code(&mut events), "200");
    let stall = |number: usize| {
        let mut stream = server.connect();
        stream.write_all(&b"GET /healthz HTTP/1.1\r\nHo"[..number % 2 * 25]).unwrap();
        stream
    };
    let padding = "x".repeat(65 << 10);
    assert_eq!(
        server.try_send("GET /healthz", &[("padding", &padding)], &Value::Null).map_or(431, |it| it.status),
        431
    );
    let mut stalled: Vec<_> = (0..300).map(stall).collect();
    assert_eq!(server.learner("bo").grade("sum", RIGHT)["result"]["verdict"], "accepted");
    assert!(stalled[..100].iter_mut().all(|stream| !matches!(stream.read(&mut [0]), Ok(1))));
    events.set_nonblocking(true).unwrap();
    assert_eq!(events.read_to_end(&mut Vec::new()).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn the_server_raises_its_limit_on_open_files_and_submissions_keep_an_ordinary_one() {
    for flags in [&[][..], &["--isolation", "none"]] {
        let site = Site::new();
        let server = site.serve_with_open_files(512, 2048, flags);
        let limits = fs::read_to_string(format!("/proc/{}/limits", server.child.id())).unwrap();
        let files = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
        assert_eq!(files.split_whitespace().next(), Some("2048"));
        let run = python("sum", "import resource\nprint(resource.getrlimit(resource.RLIMIT_NOFILE)[0])");
        let seen = server.send("POST /v1/runs", run).json(200)["tests"][0]["output"].take();
        assert!((256..=1024).contains(&seen.as_str().unwrap().trim().parse().unwrap()), "{seen}");
    }
}

#[test]
fn a_result_its_events_and_a_run_stay_within_their_size_and_keep_the_first_failure_readable() {
    let site = Site::new();
    let tests = "{input: 1, output: 1}, ".repeat(40);
    let tests = format!("groups: [{{name: all, visible: true, points: 100, scoring: each, tests: [{tests}]}}]");
    site.0.problem("course/many", "title: Many\nlimits: {time: 10s}\n", &tests);
    let server = site.serve(&[]);
    let ana = server.learner("ana");
    let flood = "import sys; print('\\1' * 9999); sys.exit('\\1' * 99999 + 'the end')";
    let address = ana.submit(python("many", flood));
    let events = ana.get(&format!("{address}/events")).text;
    let result = ana.finished(&address)["result"].take();
    let run = ana.send("POST /v1/runs", python("many", flood)).json(200);
    assert!(events.len() < 800 << 10, "{}", events.len());
    for (shown, count) in [(&result, 40), (&run, 10)] {
        let (first, tests) = (&shown["tests"][0], shown["tests"].as_array().unwrap());
        assert!(shown.to_string().len() < 260 << 10, "{}", shown.to_string().len());
        assert!(tests.len() == count && tests.iter().all(|test| test["verdict"] == "runtime_error"));
        let kept = |test: &Value| test["output"].as_str().unwrap().len() as u64;
        assert!(tests.iter().all(|test| kept(test) + test["omitted_bytes"]["output"].as_u64().unwrap() == 10_000));
        assert!(kept(first) >= 2048 && first["stderr"].as_str().unwrap().ends_with("the end\n"));
    }
}

#[test]
fn a_learner_who_reaches_the_storage_limit_is_told_and_others_go_on() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0", "--max-storage", "1"]);
    let (ana, large) = (server.learner("ana"), python("sum", &"#".repeat(220 << 10)));
    for _ in 0..5 {
        ana.submit(large.clone());
    }
    assert!(ana.send("POST /v1/submissions", python("sum", RIGHT)).error(403, "storage_full").contains("1 MiB"));
    server.learner("bo").submit(large.clone());
    server.submit(with(large, "learner", "ana"));
}

#[test]
fn a_run_whose_client_hangs_up_is_stopped_or_never_started() {
    let site = Site::with_nap();
    let server = site.serve(&["--workers", "1"]);
    let ana = server.learner("ana");
    let running = ana.begin_run(&python("nap", NAP));
    server.await_metric("grader_jobs_running 1");
    let queued = ana.begin_run(&python("nap", NAP));
    server.await_metric("grader_jobs_waiting{priority=\"live\"} 1");
    drop(queued);
    server.await_metric("grader_jobs_waiting{priority=\"live\"} 0");
    drop(running);
    assert_eq!(server.learner("bo").grade("sum", RIGHT)["result"]["verdict"], "accepted");
    assert!(!server.get("/metrics").text.contains("kind=\"run\""));
}

#[test]
fn learners_who_sleep_do_not_hold_every_worker_and_a_preempted_job_gets_its_true_grade() {
    let site = Site::with_nap();
    let server = site.serve(&["--workers", "2"]);
    let start = |learner, source: &str| {
        let address = server.learner(learner).submit(python("nap", source));
        eventually("it began", || server.status(&address) == "running");
        address
    };
    let (endless, slow) = (start("ana", NAP), start("bo", &after_sleeping(9.0)));
    assert_eq!(server.learner("cy").grade("sum", RIGHT)["result"]["verdict"], "accepted");
    assert!(server.status(&endless) == "running" && server.status(&slow) != "done");
    assert_eq!(server.finished(&slow)["result"]["score"], 100);
    assert!(!site.log().contains("a job failed"));
}

#[test]
fn a_job_whose_language_is_gone_ends_with_the_cause_and_leaves_the_learners_grade() {
    let site = Site::new();
    let partial = site.serve(&[]).learner("ana").grade("sum", WRONG);
    let idle = site.serve(&["--workers", "0"]);
    let [address, _] = ["ana", "bo"].map(|id| idle.learner(id).submit(python("sum", RIGHT)));
    drop(idle);

    let mut command = site.command(&[]);
    command.env("PATH", site.path("nothing")).env("GRADER_HOME", site.path("home"));
    let server = site.serve_with(command);
    let ended = server.finished(&address);
    assert_eq!((&ended["result"]["verdict"], &ended["version"]), (&json!("grader_error"), &Value::Null));
    assert!(ended["result"]["fault"].as_str().unwrap().contains("Python"));
    let grades =
        wait_for("both ended", || Some(server.get("/v1/grades.csv").text).filter(|it| !it.contains("pending")));
    assert!(grades.contains(&format!("ana,sum,wrong_answer,40,100,{}", partial["id"].as_str().unwrap())), "{grades}");
    assert!(grades.contains("bo,sum,needs_review,,"), "{grades}");
    drop(server);

    let mended = site.serve(&[]);
    mended.send("POST /v1/regrades?wait=true", json!({"problem": "sum"})).json(200);
    assert_eq!(mended.finished(&address)["result"]["score"], 100);
}

#[test]
fn a_job_that_was_running_whenever_the_server_died_is_given_up() {
    let site = Site::with_nap();
    let address = site.serve(&["--workers", "0"]).submit(python("nap", NAP));
    for _ in 0..12 {
        let server = site.serve(&["--workers", "1"]);
        eventually("it began", || server.status(&address) == "running");
    }
    let server = site.serve(&["--workers", "1"]);
    assert_eq!(server.finished(&address)["result"]["verdict"], "grader_error");
    assert_eq!(server.grade("sum", RIGHT)["result"]["verdict"], "accepted");
}
