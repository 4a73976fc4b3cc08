//! Caches save work, and never change a result.

use std::collections::HashSet;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::hosts::{check_with, eventually};
use crate::support::{Scratch, grader, have};

#[test]
fn a_source_is_compiled_once_until_the_toolchain_changes() {
    let scratch = Scratch::new();
    let problem =
        scratch.problem("any", "title: Any\n", &format!("tests:\n{}", "  - {input: '', output: ok}\n".repeat(20)));
    let source = "#include <stdio.h>\nint main(void) { fputs(STAMP, stderr); return puts(\"ok\") < 0; }\n";
    let source = scratch.write("stamped.c", source);
    let install_compiler = |version: &str| {
        // Each compilation leaves its own stamp in the program.
        let script = format!("#!/bin/sh\n# {version}\nexec /usr/bin/gcc -DSTAMP=\\\"$(date +%N)\\\" \"$@\"\n");
        let draft = scratch.write("draft", script);
        let compiler = scratch.path().join("tools/bin/gcc");
        assert!(std::process::Command::new("install").arg("-D").args([draft, compiler]).status().unwrap().success());
        std::fs::set_permissions(scratch.path(), std::fs::Permissions::from_mode(0o755)).unwrap();
    };
    let stamps = || {
        let mut command = grader();
        command.env("GRADER_HOME", scratch.path().join("home"));
        command.env("PATH", format!("{}/tools/bin:/usr/bin:/bin", scratch.path().display()));
        let result = check_with(command, &problem, &source);
        assert_eq!(result["verdict"], "accepted", "{result}");
        result["tests"].as_array().unwrap().iter().map(|test| test["stderr"].to_string()).collect::<HashSet<_>>()
    };
    install_compiler("first");
    let first = stamps();
    assert_eq!(first.len(), 1);
    assert_eq!(stamps(), first);
    install_compiler("the second");
    assert_ne!(stamps(), first);
}

#[test]
fn a_prepared_header_survives_a_kill_and_two_graders_at_once() {
    if !have("g++") {
        return;
    }
    let scratch = Scratch::new();
    let problem = scratch.problem("any", "title: Any\n", "tests:\n  - {input: '', output: ok}\n");
    let source = scratch.write("whole.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << \"ok\"; }\n");
    let start = || {
        let mut command = grader();
        command.env("GRADER_HOME", scratch.path().join("home")).arg("check").args([&problem, &source]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let shelf = || scratch.path().join("home/cache-1/prepared").read_dir().into_iter().flatten().flatten();
    let mut killed = start();
    eventually("it starts on the header", || shelf().any(|entry| entry.path().extension() == Some("make".as_ref())));
    killed.kill().unwrap();
    killed.wait().unwrap();

    let outputs = [start(), start()].map(|grader| grader.wait_with_output().unwrap());
    assert!(outputs.iter().all(|output| output.status.success()), "{outputs:?}");
    assert_eq!(shelf().filter(|entry| entry.path().is_dir()).count(), 1);
}

#[test]
fn a_home_that_cannot_be_written_only_costs_time() {
    let scratch = Scratch::new();
    let problem = scratch.problem("any", "title: Any\nreference: ok.py\n", "tests:\n  - {input: ''}\n");
    let source = scratch.write("any/ok.py", "print('ok')");
    let mut command = grader();
    command.env("GRADER_HOME", scratch.write("a-file", "").join("home"));
    assert_eq!(check_with(command, &problem, &source)["verdict"], "accepted");
}
