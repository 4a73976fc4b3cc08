//! Languages from files, and workers of another release.

use std::io::{BufRead, BufReader};

use super::*;

const POSIX: &str = "name: POSIX shell\nextensions: [posix]\nrun: [sh, '{main}']\n";

/// Speaks NATS's text protocol, and gives the first line of JSON that comes back on the subject `reply`.
fn publish(queue: &Nats, subject: &str, payload: &str) -> Value {
    let mut stream = TcpStream::connect(("127.0.0.1", queue.port)).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    write!(stream, "CONNECT {{}}\r\nSUB reply 1\r\nPUB {subject} reply {}\r\n{payload}\r\n", payload.len()).unwrap();
    let reply = BufReader::new(stream).lines().map(Result::unwrap).find(|line| line.starts_with('{'));
    serde_json::from_str(&reply.unwrap()).unwrap()
}

#[test]
fn a_worker_gets_every_file_of_a_submission() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let (node, _worker) = (site.node_on(&queue), worker(&queue, 1));
    let files =
        [("adding.py", "add = sum"), ("main.py", "from adding import add\nprint(add(map(int, input().split())))")];
    let files = files.map(|(name, content)| json!({"name": name, "content": content}));
    let id = node.api.submit(&json!({"problem": "sum", "language": "python", "files": files}));
    assert_eq!(node.api.verdict(&id), "accepted");
}

#[test]
fn an_operators_language_is_graded_and_only_a_language_with_jobs_gets_a_consumer() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let file = site.0.write("languages/posix.yaml", POSIX);
    let languages = ["--languages", file.parent().unwrap().to_str().unwrap()];
    let node = site.node("data", &[&["--queue", &queue.url(), "--workers", "0"], &languages[..]].concat());
    let id = node.api.submit(&json!({"problem": "sum", "language": "posix", "source": "read a b; echo $((a + b))"}));
    let _without_the_file = worker(&queue, 1);
    let mut command = worker_command(&queue.url(), 1);
    command.args(languages);
    let _with_the_file = Daemon::start(command, "taking jobs");
    assert_eq!(node.api.verdict(&id), "accepted");
    let consumers = publish(&queue, "$JS.API.CONSUMER.NAMES.GRADER_1_JOBS", "");
    assert_eq!(consumers["consumers"], json!(["v5-live-posix"]));
}

#[test]
fn an_outcome_in_another_releases_form_is_never_a_grade() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let node = site.node_on(&queue);
    let (id, version) = (node.api.submit(&python(WRONG, None)), node.api.get("/v1/problems/sum")["version"].take());
    let body = json!({"format": 1, "verdict": "accepted", "score": 100, "max_score": 100, "tests": []});
    let outcome = json!({"finished": {"verdict": "accepted", "score": 100, "max_score": 100, "body": body}});
    // On the subject that the first release uses, and on today's.
    for protocol in ["", "_v5"] {
        let subject = format!("grader.1.news.{id}_0_{}{protocol}.outcome", version.as_str().unwrap());
        assert_eq!(publish(&queue, &subject, &outcome.to_string())["stream"], "GRADER_1_OUTCOMES");
    }
    eventually("it was refused", || node.daemon.log().contains("a worker's result cannot be read"));
    let _worker = worker(&queue, 1);
    assert_eq!(node.api.verdict(&id), "wrong_answer");
}

#[test]
fn a_job_goes_only_to_a_worker_that_has_its_packages() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    site.0.problem("course/adding", "title: Add\npackages: [adding]\n", "tests: [{input: 1 2, output: 3}]");
    site.0.write("site/adding.py", "add = sum");
    site.0.write("site/adding-1.0.dist-info/METADATA", "Name: adding\nVersion: 1.0\n");
    site.0.write("site/adding-1.0.dist-info/top_level.txt", "adding\n");
    let (node, without) = (site.node_on(&queue), worker(&queue, 1));
    let source = "from adding import add\nprint(add(map(int, input().split())))";
    let id = node.api.submit(&json!({"problem": "adding", "language": "python", "source": source}));
    eventually("the worker names the command", || without.log().contains("-m pip install adding"));
    assert_eq!(node.api.submission(&id)["status"], "queued");
    let mut command = worker_command(&queue.url(), 1);
    command.env("PYTHONPATH", site.0.path().join("site"));
    let _with = Daemon::start(command, "taking jobs");
    assert_eq!(node.api.verdict(&id), "accepted");
}
