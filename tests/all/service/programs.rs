//! Arguments and files through the routes.

use super::*;

const COPY: &str = "import sys\nopen(sys.argv[2], 'w').write(open(sys.argv[1]).read())\n";

#[test]
fn a_run_takes_arguments_and_a_sample_shows_its_files() {
    let site = Site::new();
    let tests = "tests: [{argv: [in.txt, out.txt], files: {in.txt: {file: data/in.txt}}, writes: {out.txt: a}}]";
    site.0.problem("course/copy", "title: Copy\n", tests);
    site.0.write("course/copy/data/in.txt", "a");
    let server = site.serve(&[]);
    let page = server.get("/v1/problems/copy").json(200);
    assert_eq!((&page["takes_arguments"], &page["samples"][0]["files"][0]["text"]), (&json!(true), &json!("a")));
    assert_eq!(server.grade("copy", COPY)["result"]["verdict"], "accepted");
    for (key, value) in [("argv", json!(["in.txt", "my copy"])), ("arguments", json!("in.txt 'my copy'"))] {
        let run = server.send("POST /v1/runs", with(python("copy", COPY), key, value)).json(200);
        let written = &run["tests"][0]["writes"][0];
        assert_eq!((&written["name"], &written["output"]["text"]), (&json!("my copy"), &json!("a")), "{run}");
    }
    for (key, value) in [("argv", json!(vec!["a"; 257])), ("arguments", json!("'open"))] {
        server.send("POST /v1/runs", with(python("copy", COPY), key, value)).json(422);
    }
}
