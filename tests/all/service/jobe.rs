//! Jobe's API.

use super::*;

const API: &str = "/jobe/index.php/restapi";

fn ask(server: &Server, method: &str, path: &str, body: Value) -> Reply {
    server.with_key("").try_send(&format!("{method} {API}/{path}"), &[("x-api-key", &server.key)], &body).unwrap()
}

fn spec(language: &str, source: &str, parameters: Value) -> Value {
    json!({"language_id": language, "sourcecode": source, "parameters": parameters, "input": "4\n"})
}

#[test]
fn each_ending_has_jobes_outcome() {
    let site = Site::new();
    let server = site.serve(&[]);
    let c =
        |body: &str| format!("#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) {{ {body} }}");
    let compiles = "import subprocess\nopen('a.c', 'w').write('int main(){return 7;}')\nprint(subprocess.call('gcc a.c && ./a.out', shell=True))";
    for (outcome, stdout, language, source, parameters) in [
        (15, "8\n", "python3", "print(2 * int(input()))\nraise SystemExit(1)", json!([])),
        (15, "1\n", "python3", "open('made.py', 'w').write('print(1)')\nimport made", json!([])),
        (15, "7\n", "python3", compiles, json!({})),
        (12, "", "python3", "import sys\nsys.stderr.write('a')", json!({})),
        (11, "", "python3", "print(", json!({})),
        (13, "", "python3", "while True: pass", json!({"cputime": "0.3"})),
        (17, "", "python3", "held = b'x' * 200_000_000", json!({"memorylimit": 50})),
        (15, "a b", "c", &c("fputs(words[1], stdout);"), json!({"runargs": ["'a b'"]})),
        (11, "", "c", &c("int unused;"), json!({})),
        (15, "7", "c", &c("int unused; printf(\"%d\", N);"), json!({"compileargs": ["-DN=7"]})),
        (15, "1", "c", &c("printf(\"%d\", malloc(900000000) == NULL);"), json!({})),
        (15, "\\xff", "c", &c("putchar(255);"), json!({})),
        (15, "xxxx", "c", &c("for (int i = 0; i < 99999; i++) putchar('x');"), json!({"streamsize": 4.0 / 1048576.0})),
        (12, "", "c", &c("abort();"), json!({})),
    ] {
        let result = ask(&server, "POST", "runs/", json!({"run_spec": spec(language, source, parameters)})).json(200);
        assert_eq!((&result["outcome"], &result["stdout"]), (&json!(outcome), &json!(stdout)), "{source}: {result}");
    }
    assert_eq!(server.get("/v1/submissions").json(200)["submissions"], json!([]));
}

#[test]
fn a_missing_file_is_asked_for_and_bad_requests_say_why() {
    let site = Site::new();
    let server = site.serve(&["--max-queue", "1"]);
    let reading =
        with(spec("python3", "print(open('data.txt').read())", json!([])), "sourcefilename", "__tester__.python3");
    let run = |spec: Value| ask(&server, "POST", "runs", json!({"run_spec": spec}));
    let listing = |name: &str| with(reading.clone(), "file_list", json!([["0123abcd", name]]));
    run(listing("data.txt")).json(404);
    let has_it = || ask(&server, "HEAD", "files/0123abcd", Value::Null).status;
    assert_eq!(
        [has_it(), ask(&server, "PUT", "files/0123abcd", json!({"file_contents": "aGk="})).status, has_it()],
        [404, 204, 204]
    );
    assert_eq!(run(listing("data.txt")).json(200)["stdout"], "hi\n");
    for (bad, why) in [
        (listing("../data.txt"), "file_list"),
        (with(reading.clone(), "sourcefilename", "-o"), "sourcefilename"),
        (spec("cobol", "", json!({})), "'cobol' is not known"),
        (spec("c", "", json!({"cputime": 51})), "cputime exceeds"),
        (spec("c", "", json!({"compileargs": ["'"]})), "compileargs"),
    ] {
        assert!(run(bad).json(400).as_str().unwrap().contains(why), "{why}");
    }
    assert!(
        ask(&server, "GET", "languages", Value::Null)
            .json(200)
            .as_array()
            .unwrap()
            .iter()
            .any(|pair| pair[0] == "python3")
    );

    let full = Site::new();
    let server = full.serve(&["--max-queue", "1", "--workers", "0"]);
    server.submit(python("sum", RIGHT));
    assert_eq!(ask(&server, "POST", "runs", json!({"run_spec": reading})).json(200)["outcome"], 21);
}
