//! The service, as real servers on free loopback ports.

mod access;
mod agreement;
mod attachments;
mod classes;
mod course;
mod drafts;
mod durability;
mod exams;
mod explanations;
mod files;
mod grading;
mod hidden;
mod idle;
mod jobe;
mod judge0;
mod language_files;
mod limits;
mod locations;
mod lti;
mod own_editor;
mod programs;
mod results;
mod stored;
mod suites;
mod webhooks;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::header::HeaderMap;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{Scratch, eventually, grader, leave_out, repo};

const RIGHT: &str = "print(sum(map(int, input().split())))";
const WRONG: &str = "print(3)";
const SUM_TESTS: &str = "groups:
  - {name: samples, visible: true, points: 40, tests: [{input: 1 2, output: 3}]}
  - {name: secret, points: 60, tests: [{input: 70001 70002, output: 140003}]}
";
const TIMEOUT: Duration = Duration::from_secs(150);

static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| {
    #[allow(deprecated, reason = "it is the service's own provider")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIMEOUT)
        .pool_max_idle_per_host(0)
        .build()
        .unwrap()
});

/// A course with `sum` in the lesson `free` and `double` in `paid`, and room for a server's data.
struct Site(Scratch);

impl Site {
    fn new() -> Self {
        let scratch = Scratch::new();
        scratch.problem("course/sum", "title: {en: Sum, de: Summe}\nlimits: {time: 10s}\n", SUM_TESTS);
        let double = "title: Double\nreference: right.py\ninput:\n  - n: {min: 0, max: 1000}\n";
        scratch.problem("course/double", double, "tests: [{input: 4}, {input: 500}]\n");
        scratch.write("course/double/right.py", "print(2 * int(input()))");
        let check =
            "[{question: Even?, options: [{text: one, reason: It is odd.}, {text: two, correct: true, reason: Yes.}]}]";
        scratch.write(
            "course/lessons/free/lesson.yaml",
            format!("title: Free\norder: 1\nproblems: [sum]\nquick_checks: {check}\n"),
        );
        scratch.write("course/lessons/paid/lesson.yaml", "title: Paid\norder: 2\nproblems: [double]\n");
        Self(scratch)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, flags: &[&str]) -> Command {
        let mut command = grader();
        command.args(["serve", "--listen", "127.0.0.1:0", "--problems"]).arg(self.path("course"));
        command.arg("--data").arg(self.path("data")).args(flags);
        command.env_remove("GRADER_API_KEY").env_remove("GRADER_DATABASE").env("NO_PROXY", "127.0.0.1");
        command
    }

    fn serve(&self, flags: &[&str]) -> Server {
        self.serve_with(self.command(flags))
    }

    /// For a server that makes its own key.
    fn serve_with(&self, command: Command) -> Server {
        self.start(command, || fs::read_to_string(self.path("data/api-key")).unwrap())
    }

    fn start(&self, mut command: Command, keys: impl FnOnce() -> String) -> Server {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("Listening on ").unwrap_or_else(|| panic!("{}", self.log())).to_owned();
        Server { child, client: Client { url, key: keys().lines().next().unwrap().to_owned() } }
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }
}

/// Dropping it is `kill -9`.
struct Server {
    child: Child,
    client: Client,
}

impl Server {
    fn terminate(&self) {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[derive(Clone)]
struct Client {
    url: String,
    key: String,
}

#[derive(Debug)]
struct Reply {
    status: u16,
    headers: HeaderMap,
    text: String,
    bytes: Vec<u8>,
}

impl Reply {
    #[track_caller]
    fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Its `detail`.
    #[track_caller]
    fn error(&self, status: u16, code: &str) -> String {
        let body = self.json(status);
        assert_eq!(
            (&body["code"], &self.headers["content-type"]),
            (&json!(code), &"application/problem+json".parse().unwrap())
        );
        body["detail"].as_str().unwrap().to_owned()
    }
}

impl Client {
    /// `route` is such as `GET /healthz`. A null body is left out, and a text is sent as it is.
    fn try_send(&self, route: &str, headers: &[(&str, &str)], body: &Value) -> reqwest::Result<Reply> {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = HTTP.request(method.parse().unwrap(), format!("{}{path}", self.url));
        if !self.key.is_empty() {
            request = request.bearer_auth(&self.key);
        }
        request = match body {
            Value::Null => request,
            Value::String(text) => request.body(text.clone()),
            json => request.json(json),
        };
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        RUNTIME.block_on(async {
            let response = request.send().await?;
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            let bytes = response.bytes().await?.to_vec();
            let text = String::from_utf8_lossy(&bytes).into_owned();
            Ok(Reply { status, headers, text, bytes })
        })
    }

    fn send(&self, route: &str, body: Value) -> Reply {
        self.try_send(route, &[], &body).unwrap()
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), Value::Null)
    }

    fn with_key(&self, key: &str) -> Self {
        Self { key: key.to_owned(), ..self.clone() }
    }

    fn with_token(&self, request: Value) -> Self {
        self.with_key(self.send("POST /v1/tokens", request).json(200)["token"].as_str().unwrap())
    }

    fn learner(&self, id: &str) -> Self {
        self.with_token(json!({"learner": id}))
    }

    /// The submission's address.
    #[track_caller]
    fn submit(&self, body: Value) -> String {
        format!("/v1/submissions/{}", self.send("POST /v1/submissions", body).json(202)["id"].as_str().unwrap())
    }

    #[track_caller]
    fn finished(&self, address: &str) -> Value {
        let submission = self.get(&format!("{address}?wait=true")).json(200);
        assert_eq!(submission["status"], "done");
        submission
    }

    #[track_caller]
    fn grade(&self, problem: &str, source: &str) -> Value {
        self.send("POST /v1/submissions?wait=true", python(problem, source)).json(200)
    }
}

fn python(problem: &str, source: &str) -> Value {
    json!({"problem": problem, "language": "python", "source": source})
}

fn with(mut body: Value, field: &str, value: impl Into<Value>) -> Value {
    body[field] = value.into();
    body
}

fn after_sleeping(seconds: f64) -> String {
    format!("import time\ntime.sleep({seconds})\n{RIGHT}")
}

/// A program that `scripts/install-tools` puts under `target/`.
fn test_tool(name: &str) -> Option<Command> {
    if !repo("target/test-tools/installed.txt").exists() {
        leave_out("tests that need Judge0's client or schemathesis");
        return None;
    }
    let mut command = Command::new(repo("target/test-tools/bin").join(name));
    command.env("NO_PROXY", "127.0.0.1").env("no_proxy", "127.0.0.1");
    Some(command)
}
