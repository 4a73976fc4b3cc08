//! Caches save work, and never change a result.

use std::collections::HashSet;
use std::process::Stdio;

use crate::hosts::check_with;
use crate::support::{Scratch, eventually, grader, have, run};

#[test]
fn a_source_is_compiled_once_until_the_toolchain_changes() {
    let scratch = Scratch::new();
    let problem =
        scratch.problem("any", "title: Any\n", &format!("tests:\n{}", "  - {input: '', output: ok}\n".repeat(20)));
    let source = "#include <stdio.h>\nint main(void) { fputs(STAMP, stderr); return puts(\"ok\") < 0; }\n";
    let source = scratch.write("stamped.c", source);
    // Each compilation leaves its own stamp in the program.
    let install_compiler = |version: &str| {
        scratch.install_gcc(&format!("# {version}\nexec /usr/bin/gcc -DSTAMP=\\\"$(date +%N)\\\" \"$@\""))
    };
    let path = install_compiler("first");
    let stamps = || {
        let mut command = grader();
        command.env("GRADER_HOME", scratch.path().join("home"));
        command.env("PATH", &path);
        let result = check_with(command, &problem, &source);
        assert_eq!(result["verdict"], "accepted", "{result}");
        result["tests"].as_array().unwrap().iter().map(|test| test["stderr"].to_string()).collect::<HashSet<_>>()
    };
    let first = stamps();
    assert_eq!(first.len(), 1);
    assert_eq!(stamps(), first);
    install_compiler("the second");
    assert_ne!(stamps(), first);
}

#[test]
fn a_compiler_that_breaks_after_it_has_worked_is_not_charged_to_the_learner() {
    let scratch = Scratch::new();
    let (problem, path) =
        (scratch.problem("any", "title: Any\n", "tests: [{input: '', output: ok}]"), scratch.install_fragile_gcc());
    let check = |source: &str| {
        let mut command = grader();
        command.env("GRADER_HOME", scratch.path().join("home")).env("PATH", &path);
        run(command.arg("check").arg(&problem).arg(scratch.write("my.c", source)))
    };
    assert!(check("int main( {").stdout.contains("Compile error"));
    std::fs::remove_file(scratch.path().join("tools/lib/whole")).unwrap();
    let refused = check("int main(void) { return 0; }");
    assert!(refused.status == 2 && refused.stderr.contains("whole"), "{}{}", refused.stdout, refused.stderr);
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
