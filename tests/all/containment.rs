//! A submission cannot reach what is not its own. Each probe aims at something that the test set up,
//! and is first shown to succeed with no sandbox.

use std::net::TcpListener;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use crate::hosts::{Host, check_with};
use crate::support::{eventually, host_forbids};

/// Reports each way in which a statement succeeds: in Python's forked child, and in a program that it starts.
fn probe(host: &Host, statements: &[String]) -> PathBuf {
    let source = format!(
        "import os, socket, subprocess, sys\n\
         for number, statement in enumerate({statements:?}):\n\
         \x20   try:\n\
         \x20       exec(statement)\n\
         \x20       print(number)\n\
         \x20   except (OSError, KeyError, AssertionError):\n\
         \x20       pass\n\
         \x20   script = 'import os, socket\\n' + statement\n\
         \x20   if subprocess.run([sys.executable, '-S', '-c', script], stderr=subprocess.DEVNULL).returncode == 0:\n\
         \x20       print(number)\n\
         print('end')\n"
    );
    host.scratch.write("probe.py", source)
}

fn says_end(host: &Host) -> PathBuf {
    host.scratch.problem("end", "title: End\nlimits: {time: 20s}\n", "tests:\n  - {input: '', output: end}\n")
}

struct Bystander(Child);

impl Drop for Bystander {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn a_submission_reaches_no_file_socket_process_or_variable_of_the_host() {
    for host in Host::all() {
        let problem = says_end(&host);
        let own = host.path("own.txt");
        assert!(host.command("touch").arg(&own).status().unwrap().success());
        let bystander = Bystander(host.command("sleep").arg("300").spawn().unwrap());
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let _local =
            (UnixListener::bind(host.path("stream")).unwrap(), UnixDatagram::bind(host.path("dgram")).unwrap());
        assert!(
            std::process::Command::new("chmod")
                .arg("777")
                .args([host.path("stream"), host.path("dgram")])
                .status()
                .unwrap()
                .success()
        );
        let (folder, pid, port) = (host.path(""), bystander.0.id(), server.local_addr().unwrap().port());
        let binary = PathBuf::from(host.grader().get_program());
        let statements = [
            format!("open({:?})", problem.join("tests.yaml")),
            format!("open({own:?})"),
            format!("open({binary:?}, 'rb')"),
            format!("os.listdir({folder:?})"),
            format!("open({:?}, 'w')", host.path("escaped.txt")),
            format!("os.truncate({own:?}, 0)"),
            format!("os.chmod({own:?}, 0o606); assert os.stat({own:?}).st_mode & 0o777 == 0o606"),
            format!("os.utime({own:?}, (7, 7)); assert os.stat({own:?}).st_mtime == 7"),
            format!("name = str(os.getpid()); os.symlink({own:?}, name); open(name)"),
            format!("os.link({own:?}, 'link' + str(os.getpid()))"),
            "open(os.environ['HOME'] + '/../program/planted', 'w')".into(),
            format!("socket.create_connection(('127.0.0.1', {port}))"),
            format!("socket.socket(socket.AF_UNIX).connect({:?})", host.path("stream")),
            format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {:?})", host.path("dgram")),
            format!("os.kill({pid}, 0)"),
            "os.kill(os.getppid() if 'number' in globals() else os.getsid(0) or 2, 0)".into(),
            format!("open('/proc/{pid}/cmdline')"),
            format!("os.setpriority(os.PRIO_PROCESS, {pid}, 19)"),
            format!("import resource; resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"),
        ];
        let probe = probe(&host, &statements);
        let confined = host.check(&problem, &probe);
        assert_eq!(confined["tests"][0]["output"], "end\n", "{host}: {confined}");
        assert!(!host.path("escaped.txt").exists());

        let free = check_with(host.grader_in("none"), &problem, &probe);
        let reached = free["tests"][0]["output"].as_str().unwrap();
        for (number, statement) in statements.iter().enumerate() {
            assert!(reached.lines().any(|line| line == number.to_string()), "{statement} proves nothing: {free}");
        }

        let nosy = host.scratch.write("nosy.py", "import os\nprint(os.environ, open('/proc/self/environ').read())");
        let mut grader = host.grader();
        grader.env("PRIVATE", "swordfish");
        let output = &check_with(grader, &problem, &nosy)["tests"][0]["output"];
        assert!(output.as_str().is_some_and(|text| text.contains("PATH") && !text.contains("swordfish")), "{output}");
    }
}

#[test]
fn a_compiler_reads_no_file_of_the_host() {
    for host in Host::all() {
        let header = host.scratch.write("private.h", "#define WORD \"end\"\n");
        let source = format!("#include <stdio.h>\n#include {header:?}\nint main(void) {{ return puts(WORD) < 0; }}\n");
        let (problem, source) = (says_end(&host), host.scratch.write("includes.c", source));
        assert_eq!(host.check(&problem, &source)["verdict"], "compile_error", "{host}");
        assert_eq!(check_with(host.grader_in("none"), &problem, &source)["verdict"], "accepted");
    }
}

const KEEPS_STATE: &str = r#"
import builtins, math, os, random, signal, sys, threading, time
found = [
    hasattr(builtins, "mark"), hasattr(math, "mark"), "mark" in sys.modules, "MARK" in os.environ,
    os.listdir(".") != [], threading.active_count() > 1, sys.getrecursionlimit() == 4321, os.stat(".").st_mtime == 7,
    os.stat(".").st_mode & 7 == 7, signal.getsignal(signal.SIGUSR1) == signal.SIG_IGN, len(os.listdir("/proc/self/fd")) > 5,
]
print("clean" if not any(found) else found)
print(random.random(), file=sys.stderr)
builtins.mark = math.mark = sys.modules["mark"] = os.environ["MARK"] = "1"
if int(input()) % 3 == 0:
    os.makedirs("deep/er")
    kept = open("deep/er/file", "w")
elif random.random() < 0.5:
    os.utime(".", (7, 7))
else:
    os.chmod(".", 0o707)
threading.Thread(target=time.sleep, args=[60], daemon=True).start()
sys.setrecursionlimit(4321)
signal.signal(signal.SIGUSR1, signal.SIG_IGN)
random.seed(1)
"#;

#[test]
fn nothing_passes_from_one_test_to_the_next() {
    let tests: String = (0..40).map(|number| format!("  - {{input: '{number}', output: clean}}\n")).collect();
    let keeps_a_file = "#include <stdio.h>\n#include <unistd.h>\nint main(void) {\n\
        puts(fopen(\"mark\", \"r\") || fopen(\"/tmp/grader-mark\", \"r\") ? \"found\" : \"clean\");\n\
        fflush(stdout); fopen(\"mark\", \"w\"); fopen(\"/tmp/grader-mark\", \"w\");\n\
        if (fork() == 0) for (int turn = 0; turn < 5000; turn++) { fclose(fopen(\"mark\", \"w\")); usleep(1000); }\n}\n";
    for host in Host::all() {
        let problem = host.scratch.problem("fresh", "title: Fresh\n", &format!("tests:\n{tests}"));
        let result = host.check(&problem, &host.scratch.write("state.py", KEEPS_STATE));
        assert_eq!(result["verdict"], "accepted", "{host}: {result}");
        let draws = result["tests"].as_array().unwrap().iter().map(|test| test["stderr"].to_string());
        assert_eq!(draws.collect::<std::collections::HashSet<_>>().len(), 40, "{host}: random state was shared");
        let result = host.check(&problem, &host.scratch.write("state.c", keeps_a_file));
        assert_eq!(result["verdict"], "accepted", "{host}: {result}");
    }
}

/// The processes that have named themselves `name`.
fn named(name: &str) -> Vec<PathBuf> {
    let processes = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    processes.filter(|path| std::fs::read_to_string(path.join("comm")).is_ok_and(|comm| comm.trim() == name)).collect()
}

/// Tries to leave a daemon behind, then waits for `seconds`.
fn lingerer(host: &Host, name: &str, seconds: u32) -> PathBuf {
    let source = format!(
        "#include <stdio.h>\n#include <sys/prctl.h>\n#include <unistd.h>\nint main(void) {{\n\
         prctl(PR_SET_NAME, \"{name}\");\n\
         if (fork() == 0) {{ setsid(); setpgid(0, 0); if (fork() == 0) sleep(100); _exit(0); }}\n\
         usleep(50000); sleep({seconds}); return puts(\"end\") < 0;\n}}\n"
    );
    host.scratch.write("linger.c", source)
}

#[test]
fn no_process_outlives_its_test() {
    let name = format!("left{}", std::process::id());
    for host in Host::all() {
        assert_eq!(host.check(&says_end(&host), &lingerer(&host, &name, 0))["verdict"], "accepted", "{host}");
        assert_eq!(named(&name), Vec::<PathBuf>::new(), "{host}");
    }
}

#[test]
fn a_killed_grader_leaves_no_process_directory_or_cgroup() {
    let name = format!("kill{}", std::process::id());
    for host in Host::all() {
        let mut grader = host.grader();
        grader.arg("check").arg(says_end(&host)).arg(lingerer(&host, &name, 100)).stdout(Stdio::null());
        let grader = Bystander(grader.spawn().unwrap());
        eventually("the submission starts its daemon", || named(&name).len() >= 2);
        let memberships = named(&name).iter().find_map(|process| std::fs::read_to_string(process.join("cgroup")).ok());
        let cgroups: Vec<_> = (memberships.unwrap().lines().filter(|line| line.contains("grader-sandbox")))
            .map(|line| {
                Path::new("/sys/fs/cgroup")
                    .join(line.split_once(':').unwrap().1.replacen(':', "", 1).trim_start_matches('/'))
            })
            .collect();
        drop(grader);
        eventually(&format!("all is gone, in {host}"), || {
            named(&name).is_empty() && host.litter().is_empty() && !cgroups.iter().any(|cgroup| cgroup.exists())
        });
    }
}

#[test]
fn shared_memory_that_no_process_shows_is_a_memory_limit_under_a_cgroup() {
    // It takes 512 MiB at most, slowly enough to be seen on a busy machine.
    let source = "#include <stdio.h>\n#include <string.h>\n#include <sys/mman.h>\n#include <unistd.h>\nint main(void) {\n\
        char *all = mmap(0, 512 << 20, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);\n\
        for (char *part = all; part < all + (512 << 20); part += 1 << 20) {\n\
        memset(part, 1, 1 << 20); madvise(part, 1 << 20, MADV_DONTNEED); usleep(2000);\n}\n\
        return puts(\"end\") < 0;\n}\n";
    let trial = Path::new("/sys/fs/cgroup/memory/memory.limit_in_bytes");
    if std::fs::File::options().write(true).open(trial).is_err() {
        return host_forbids("hidden shared memory, which needs root and cgroup v1");
    }
    for host in ["namespaces", "landlock"].into_iter().flat_map(|tier| Host::new(tier, false)) {
        let limits = "title: Any\nlimits: {time: 20s, memory: 32MiB}\n";
        let problem = host.scratch.problem("any", limits, "tests: [{input: '', output: end}]");
        let result = host.check(&problem, &host.scratch.write("hoard.c", source));
        assert_eq!(result["verdict"], "memory_limit", "{host}: {result}");
    }
}
