//! Judge0's API.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::*;
use crate::support::run;

const PYTHON: u32 = 71;
const C: u32 = 50;

fn program(language: u32, source: &str, options: Value) -> Value {
    with(with(options, "language_id", language), "source_code", source)
}

fn execute(server: &Server, body: Value) -> Value {
    server
        .with_key("")
        .try_send("POST /submissions?wait=true", &[("x-auth-token", &server.key)], &body)
        .unwrap()
        .json(201)
}

fn archive(name: &str, text: &str) -> String {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    BASE64.encode(zip.finish().unwrap().into_inner())
}

#[test]
fn each_ending_has_judge0s_status() {
    let site = Site::new();
    let server = site.serve(&[]);
    for (status, language, source, options) in [
        (3, PYTHON, "print(input(), ' ')\nprint()", json!({"stdin": "a", "expected_output": "a"})),
        (4, PYTHON, "print(' a')", json!({"expected_output": "a"})),
        (5, PYTHON, "while True: pass", json!({"cpu_time_limit": "0.2", "cpu_extra_time": 0})),
        (5, PYTHON, "import time\ntime.sleep(5)", json!({"wall_time_limit": 1})),
        (6, C, "int main( {", json!({})),
        (7, C, "int main(void) { return *(volatile int *)0; }", json!({})),
        (8, PYTHON, "print('x' * 5000)", json!({"max_file_size": 1})),
        (10, C, "#include <stdlib.h>\nint main(void) { abort(); }", json!({})),
        (11, PYTHON, "raise SystemExit(3)", json!({})),
        (11, PYTHON, "print(", json!({})),
        (12, PYTHON, "hoard = b'x' * 200_000_000", json!({"memory_limit": 50_000})),
    ] {
        let result = execute(&server, program(language, source, options));
        assert_eq!(result["status"]["id"], status, "{source}: {result}");
    }
}

#[test]
fn options_are_honoured_or_refused_by_name() {
    let site = Site::new();
    let server = site.serve(&[]);
    let stdout = |language, source, options| execute(&server, program(language, source, options))["stdout"].take();
    assert_eq!(
        stdout(PYTHON, "import sys\nprint(sys.argv[1:])", json!({"command_line_arguments": "a b"})),
        "['a', 'b']\n"
    );
    assert_eq!(
        stdout(C, "#include <stdio.h>\nint main(void) { printf(\"%d\", N); }", json!({"compiler_options": "-DN=7"})),
        "7"
    );
    assert_eq!(
        stdout(PYTHON, "print(open('a/b.txt').read())", json!({"additional_files": archive("a/b.txt", "hi")})),
        "hi\n"
    );
    assert_eq!(stdout(PYTHON, "print('x' * 99999)", json!({"enable_network": false})).as_str().unwrap().len(), 100_000);
    assert_eq!(stdout(PYTHON, "pass", json!({})), Value::Null);
    for (name, value) in [
        ("enable_network", json!(true)),
        ("compiler_options", json!("-O")),
        ("number_of_runs", json!(2)),
        ("cpu_time_limit", json!(16)),
        ("language_id", json!(70)),
        ("command_line_arguments", json!("a; b")),
        ("additional_files", json!(archive("../b.txt", ""))),
    ] {
        let complaints =
            server.send("POST /submissions", with(program(PYTHON, "pass", json!({})), name, value)).json(422);
        assert_eq!(complaints.as_object().unwrap().keys().collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn programs_are_built_and_named_as_judge0_does_it() {
    let site = Site::new();
    let server = site.serve(&[]);
    let plain = "#include <stdio.h>\n#if defined __OPTIMIZE__ || defined ONLINE_JUDGE\n#error\n#endif\nint two(void);\nint main(void) { printf(\"%s %d\", __FILE__, two()); }";
    let helper = archive("two.c", "int two(void) { return 2; }");
    let mut cases = vec![
        (100, "import os\nprint(os.path.basename(__file__), os.listdir())", json!({}), "script.py ['script.py']\n"),
        (113, "import helper", json!({"additional_files": archive("helper.py", "print(1)")}), "1\n"),
        (
            92,
            "import sys\nprint(1, flush=True)\nprint(2, file=sys.stderr)\nprint(3)",
            json!({"redirect_stderr_to_stdout": true}),
            "1\n2\n3\n",
        ),
        (71, "import sys\nprint(sys.argv[1:])", json!({"command_line_arguments": "'a b' c"}), "['a b', 'c']\n"),
        (103, plain, json!({"additional_files": helper, "compiler_options": "*.c"}), "main.c 2"),
        (89, "", json!({"additional_files": archive("run", "python3 -c 'print(5)'")}), "5\n"),
    ];
    if crate::support::have("javac") {
        let source = "class Other { public static void main(String[] a) {} }\nclass Main { public static void main(String[] a) { System.out.print(6); } }";
        cases.push((91, source, json!({}), "6"));
    }
    if crate::support::have("sqlite3") {
        cases.push((82, "create table t (a, b); insert into t values (1, 2); select * from t;", json!({}), "1|2\n"));
    }
    for (language, source, options, stdout) in cases {
        let result = execute(&server, program(language, source, options));
        assert_eq!(result["stdout"], stdout, "{source}: {result}");
    }
}

#[test]
fn parameters_come_in_any_of_rails_forms_and_extra_slashes_do_not_count() {
    let site = Site::new();
    let server = site.serve(&[]);
    let send = |route: &str, kind: &str, body: &str| {
        server.try_send(route, &[("content-type", kind)], &json!(body)).unwrap().json(201)
    };
    let part = |(name, value)| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n");
    let parts = [("language_id", "71"), ("source_code", "print(1)"), ("wait", "true")].map(part).concat() + "--b--\r\n";
    let form = "application/x-www-form-urlencoded; charset=UTF-8";
    for result in [
        send("POST /submissions/", "multipart/form-data; boundary=b", &parts),
        send("POST //submissions/?wait=true&language_id=71", form, "source_code=print%281%29"),
        send(
            "POST /submissions",
            "application/json",
            r#"{"language_id": 71, "source_code": "print(1)", "wait": true}"#,
        ),
    ] {
        assert_eq!(result["stdout"], "1\n");
    }
    let one = "submissions[][language_id]=71&submissions[][source_code]=pass";
    assert_eq!(send("POST /submissions/batch/", form, &format!("{one}&{one}")).as_array().unwrap().len(), 2);
    server.with_key("").get(&format!("/languages/?X-Auth-Token={}", server.key)).json(200);
}

#[test]
fn a_batch_takes_base64_and_answers_for_each_and_a_callback_is_a_put() {
    let (site, (host, calls)) = (Site::new(), webhooks::receiver(&[]));
    let server = site.serve(&["--callback-host", &host]);
    let source = BASE64.encode("import sys\nsys.stdout.buffer.write(b'\\xff')");
    let valid = program(
        PYTHON,
        &format!("{}\n{}\n", &source[..8], &source[8..]),
        json!({"callback_url": format!("http://{host}/")}),
    );
    let answers =
        server.send("POST /submissions/batch?base64_encoded=true", json!({"submissions": [valid, {}]})).json(201);
    assert_eq!(answers[1]["source_code"], json!(["can't be blank"]));
    let call = calls.recv_timeout(TIMEOUT).unwrap();
    assert_eq!(
        (call.method.as_str(), &serde_json::from_str::<Value>(&call.body).unwrap()["stdout"]),
        ("PUT", &json!("/w=="))
    );
    let token = answers[0]["token"].as_str().unwrap();
    assert!(
        server.get(&format!("/submissions/{token}")).json(400)["error"].as_str().unwrap().contains("base64_encoded")
    );
    let both = server.get(&format!("/submissions/batch?tokens={token},unknown&fields=status_id")).json(200);
    assert_eq!(both, json!({"submissions": [{"status_id": 3}, null]}));
    assert_eq!(server.get("/submissions?fields=token").json(200)["submissions"], json!([{"token": token}]));
    server.send(&format!("DELETE /submissions/{token}"), Value::Null).json(200);
    server.get(&format!("/submissions/{token}")).json(404);
}

#[test]
fn judge0s_own_client_runs_single_and_batch_submissions() {
    let Some(mut python) = test_tool("python") else { return };
    let site = Site::new();
    let server = site.serve(&[]);
    let ran = run(python.arg(repo("tests/data/service/use_judge0_client.py")).args([&server.url, &server.key]));
    assert_eq!(ran.json(), json!({"single": [3, "hello\n"], "batch": [[3, "2\n"], [4, "4\n"], [11, null]]}));
}
