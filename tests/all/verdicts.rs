//! Every file under `tests/data/verdicts/PROBLEM/VERDICT/` gets that verdict.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::hosts::Host;
use crate::support::{check, have, repo};

pub fn entries(directory: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = directory.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries
}

fn run_table(tier: &'static str, as_ordinary_user: bool) {
    let Some(host) = Host::new(tier, as_ordinary_user) else { return };
    assert!(
        Command::new("cp").arg("-r").arg(repo("tests/data/verdicts")).arg(host.path("")).status().unwrap().success()
    );
    let has_cpp = have("g++");
    let (mut count, mut wrong) = (0, Vec::new());
    for problem in entries(&host.path("verdicts")) {
        for folder in entries(&problem).iter().filter(|entry| entry.is_dir()) {
            for file in entries(folder).iter().filter(|file| has_cpp || file.extension().unwrap() != "cpp") {
                let result = host.check(&problem, file);
                count += 1;
                if result["verdict"] != folder.file_name().unwrap().to_str().unwrap() || result["isolation"] != tier {
                    wrong.push(format!("{}: {result}", file.display()));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(count >= 60, "only {count} files were found");
    assert_eq!(host.litter(), Vec::<PathBuf>::new());
}

#[test]
fn the_table_holds_in_namespaces() {
    run_table("namespaces", false);
}

#[test]
fn the_table_holds_in_namespaces_for_an_ordinary_user() {
    run_table("namespaces", true);
}

#[test]
fn the_table_holds_under_landlock() {
    run_table("landlock", false);
}

#[test]
fn the_table_holds_under_landlock_for_an_ordinary_user() {
    run_table("landlock", true);
}

/// A filter gives the answer of those kernels to the one newer call that we know a library to make.
#[test]
fn a_job_is_measured_before_linux_6_4_too() {
    use seccompiler::*;
    const PR_GET_AUXV: u64 = 0x4155_5856;
    let asks = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, PR_GET_AUXV).unwrap();
    let rules = [(libc::SYS_prctl, vec![SeccompRule::new(vec![asks]).unwrap()])].into();
    let (refuse, architecture) =
        (SeccompAction::Errno(libc::EINVAL as u32), std::env::consts::ARCH.try_into().unwrap());
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse, architecture).unwrap();
    // A filter binds its thread for good.
    let on_old_kernel = std::thread::spawn(|| {
        apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        for host in Host::all() {
            let problem = host.scratch.problem("any", "title: Any\n", "tests: [{input: '', output: ok}]");
            let result =
                host.check(&problem, &host.scratch.write("slow.py", "import time\ntime.sleep(0.1)\nprint('ok')"));
            assert_eq!(result["verdict"], "accepted", "{host}: {result}");
        }
    });
    on_old_kernel.join().unwrap();
}

fn from_table(problem: &str, file: &str, flags: &[&str]) -> serde_json::Value {
    let problem = repo("tests/data/verdicts").join(problem);
    check(&problem, problem.join(file), flags)
}

#[test]
fn what_was_printed_before_an_endless_loop_is_shown() {
    let result = from_table("quick-sum", "time_limit/prints_then_loops.py", &[]);
    if result["isolation"] != "none" {
        assert_eq!(result["tests"][0]["output"], "started\n");
    }
}

#[test]
fn errors_name_the_learner_s_file_and_none_of_ours() {
    let traceback = &from_table("sum", "runtime_error/raises.py", &[])["tests"][0]["stderr"];
    assert!(
        traceback.as_str().unwrap().starts_with("Traceback (most recent call last):\n  File \"raises.py\", line 2")
    );
    let message = &from_table("sum", "compile_error/missing_semicolon.c", &[])["compile"]["message"];
    assert!(message.as_str().unwrap().starts_with("missing_semicolon.c:"), "{message}");
}

#[test]
fn the_none_tier_limits_wall_time_and_output() {
    for (problem, file) in [
        ("sum", "accepted/thread_for_its_stack.py"),
        ("sum", "accepted/leaves_a_sleeping_child.c"),
        ("sum", "runtime_error/null_pointer.c"),
        ("sum", "output_limit/prints_for_ever.py"),
        ("sum", "compile_error/syntax.py"),
        ("quick-sum", "time_limit/sleeps.py"),
    ] {
        let result = from_table(problem, file, &["--isolation", "none"]);
        assert_eq!(result["verdict"], file.split('/').next().unwrap(), "{result}");
        assert_eq!(result["isolation"], "none");
    }
}

#[test]
fn a_parent_that_ignores_its_children_changes_nothing() {
    let problem = repo("tests/data/verdicts/sum");
    for tier in [&[][..], &["--isolation", "none"]] {
        let ignoring = "import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN); os.execv(sys.argv[1], sys.argv[1:])";
        let mut command = Command::new("python3");
        command.args(["-c", ignoring, crate::support::BINARY]).args(tier);
        command.envs(crate::support::grader().get_envs().filter_map(|(name, value)| Some((name, value?))));
        let result = crate::hosts::check_with(command, &problem, &problem.join("runtime_error/exit_status.c"));
        assert_eq!(result["verdict"], "runtime_error", "{result}");
    }
}

#[test]
fn a_program_sees_the_same_addresses_each_time() {
    let Some(host) = Host::new("namespaces", false) else { return };
    let source = "#include <stdio.h>\nint main(void) { int local; printf(\"%p\", (void *)&local); }\n";
    let result = host.check(&repo("tests/data/verdicts/sum"), &host.scratch.write("address.c", source));
    assert!(result["tests"][0]["output"].as_str().unwrap().starts_with("0x"));
    assert_eq!(result["tests"][0]["output"], result["tests"][1]["output"]);
}
