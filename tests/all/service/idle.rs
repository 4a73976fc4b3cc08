//! What a server keeps once its work is done.

use super::{RIGHT, Site};
use crate::support::eventually;

/// Each sandbox is one child of the server.
fn sandboxes(server: u32) -> usize {
    let threads = std::fs::read_dir(format!("/proc/{server}/task")).unwrap().flatten();
    let children = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
    children.map(|list| list.split_whitespace().count()).sum()
}

#[test]
fn the_sandboxes_of_checkers_are_few_and_then_closed() {
    let site = Site::new();
    // Two pools of four for each core: the checkers', and those of Python's submissions.
    let limit = 2 * 4 * std::thread::available_parallelism().unwrap().get();
    let problems: Vec<_> = (0..limit + 3).map(|number| format!("p{number}")).collect();
    for id in &problems {
        let folder = format!("course/{id}");
        site.0.problem(&folder, "title: Any\nchecker: {program: check.py}\n", "tests: [{input: 1 2, output: 3}]");
        site.0.write(&format!("{folder}/check.py"), "raise SystemExit(42)");
    }
    let server = site.serve(&[]);
    for id in &problems {
        assert_eq!(server.grade(id, RIGHT)["result"]["verdict"], "accepted");
    }
    assert!((1..=limit).contains(&sandboxes(server.child.id())));
    eventually("idle sandboxes close", || sandboxes(server.child.id()) == 0);
    assert_eq!(server.grade("p0", &format!("{RIGHT} # again"))["result"]["verdict"], "accepted");
}
