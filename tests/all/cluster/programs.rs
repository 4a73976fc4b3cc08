//! Tests with files on a worker.

use super::*;

#[test]
fn a_tests_files_and_a_runs_arguments_reach_a_worker() {
    let Some(queue) = Nats::start(&[]) else { return };
    let site = Site::new();
    let tests = "tests: [{argv: [a.png], files: {a.png: {file: data/a.png}}, writes: {b.png: {file: data/a.png}}}]";
    site.0.problem("course/copy", "title: Copy\n", tests);
    site.0.write("course/copy/data/a.png", b"\x89\r\n\0");
    let (node, _worker) = (site.node_on(&queue), worker(&queue, 1));
    let source = "import shutil, sys\nshutil.copyfile(sys.argv[1], 'b.png')";
    let mut program = json!({"problem": "copy", "language": "python", "source": source});
    assert_eq!(node.api.verdict(&node.api.submit(&program)), "accepted");
    program["argv"] = json!(["absent.png"]);
    assert_eq!(node.api.call("POST /v1/runs", &program)["tests"][0]["command"], "copy absent.png");
}
