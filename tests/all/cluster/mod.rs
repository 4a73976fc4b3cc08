//! `serve --queue`, `worker`, `regrade --queue` and PostgreSQL, against real servers.

mod failures;
mod languages;
mod limits;
mod programs;
mod queueing;
mod record;
pub mod servers;

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};
use servers::{Daemon, Nats, free_port};

use crate::support::{Scratch, eventually, grader, wait_for};

const KEY: &str = "the-key-of-these-tests";
const RIGHT: &str = "print(sum(map(int, input().split())))\n";
const WRONG: &str = "print(3)\n";
const TESTS: &str = "tests: [{input: '1 2', output: '3'}, {input: '20 22', output: '42'}]";

/// A course of one problem, `sum`, and the data of the nodes that serve it.
struct Site(Scratch);

impl Site {
    fn new() -> Self {
        let scratch = Scratch::new();
        scratch.problem("course/sum", "title: Sum\nlimits: {time: 30s}\nexplain: false\n", TESTS);
        Self(scratch)
    }

    fn node(&self, data: &str, flags: &[&str]) -> Node {
        let (mut command, port) = (grader(), free_port());
        command.current_dir(self.0.path()).env("GRADER_API_KEY", KEY);
        command.args(["serve", "--problems", "course", "--data", data, "--listen", &format!("127.0.0.1:{port}")]);
        command.args(flags);
        Node { daemon: Daemon::start(command, "Listening"), api: Api(port) }
    }

    fn node_on(&self, queue: &Nats) -> Node {
        self.node("data", &["--queue", &queue.url(), "--workers", "0"])
    }
}

struct Node {
    daemon: Daemon,
    api: Api,
}

fn worker_command(queue: &str, slots: usize) -> Command {
    let mut command = grader();
    command.args(["worker", "--queue", queue, "--workers", &slots.to_string()]);
    command
}

fn worker(queue: &Nats, slots: usize) -> Daemon {
    Daemon::start(worker_command(&queue.url(), slots), "taking jobs")
}

fn python_worker(site: &Site, queue: &Nats) -> Daemon {
    let only_python = site.0.write("bin/none", "").with_file_name("python3");
    std::os::unix::fs::symlink("/usr/bin/python3", &only_python).unwrap();
    let mut command = worker_command(&queue.url(), 1);
    command.env("PATH", only_python.parent().unwrap());
    Daemon::start(command, "taking jobs")
}

fn python(source: &str, learner: Option<&str>) -> Value {
    json!({"problem": "sum", "language": "python", "source": source, "learner": learner})
}

fn in_c(learner: Option<&str>) -> Value {
    let source = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
    json!({"problem": "sum", "language": "c", "source": source, "learner": learner})
}

/// Right, after a sleep in its first test.
fn sleeper(seconds: f64) -> String {
    format!("import time\na, b = map(int, input().split())\ntime.sleep({seconds} * (a == 1))\nprint(a + b)\n")
}

#[derive(Clone, Copy)]
struct Api(u16);

impl Api {
    fn open(self, route: &str, headers: &str, body: &Value) -> io::Result<TcpStream> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let key =
            if headers.contains("Authorization") { String::new() } else { format!("Authorization: Bearer {KEY}\r\n") };
        let kind = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        let mut stream = TcpStream::connect(("127.0.0.1", self.0))?;
        stream.set_read_timeout(Some(std::time::Duration::from_secs(180)))?;
        stream.write_all(format!("{route} HTTP/1.0\r\n{key}{headers}{kind}\r\n\r\n{body}").as_bytes())?;
        Ok(stream)
    }

    /// The status and the body. None where the server is gone.
    fn exchange(self, route: &str, headers: &str, body: &Value) -> Option<(u16, Value)> {
        let mut response = String::new();
        self.open(route, headers, body).ok()?.read_to_string(&mut response).ok()?;
        let (head, body) = response.split_once("\r\n\r\n")?;
        Some((head.split(' ').nth(1)?.parse().ok()?, serde_json::from_str(body).unwrap_or_else(|_| body.into())))
    }

    fn call(self, route: &str, body: &Value) -> Value {
        let (status, body) = self.exchange(route, "", body).unwrap();
        assert!(status < 300, "{route}: {status} {body}");
        body
    }

    fn get(self, path: &str) -> Value {
        self.call(&format!("GET {path}"), &Value::Null)
    }

    fn submit(self, submission: &Value) -> String {
        self.call("POST /v1/submissions", submission)["id"].as_str().unwrap().to_owned()
    }

    fn submission(self, id: &str) -> Value {
        self.get(&format!("/v1/submissions/{id}"))
    }

    fn once(self, id: &str, status: &str) -> Value {
        wait_for(&format!("{id} to be {status}"), || Some(self.submission(id)).filter(|it| it["status"] == status))
    }

    fn verdict(self, id: &str) -> Value {
        self.once(id, "done")["result"]["verdict"].take()
    }
}
