//! What happens while the grader runs: saves, Ctrl-C, and a real terminal.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{Desk, RIGHT_TOTAL, SMALL_TOTAL};
use crate::support::{eventually, run};

const TIMEOUT: Duration = Duration::from_secs(60);
const SLEEPER: &str = "import time\ntime.sleep(600)\n";

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).stdin(Stdio::null()).spawn().unwrap();
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// The lines up to the first that holds `text`.
    fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            seen += &(self.lines.recv_timeout(TIMEOUT).unwrap_or_else(|_| panic!("no {text:?} in {seen}")) + "\n");
        }
        seen
    }

    fn interrupt(&mut self) -> Option<i32> {
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The command on a pseudo-terminal.
fn on_terminal(command: &Command) -> Command {
    let mut python = Command::new("python3");
    python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])"]).arg(command.get_program()).args(command.get_args());
    python.current_dir(command.get_current_dir().unwrap()).env("TERM", "xterm").stdin(Stdio::null());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => python.env(name, value),
            None => python.env_remove(name),
        };
    }
    python
}

#[test]
fn watch_grades_each_save_however_the_editor_makes_it() {
    let desk = Desk::new();
    let mut watching =
        Running::start(desk.write("my.py", SMALL_TOTAL).command("check total my.py --watch --no-explain"));
    assert!(watching.until("Ctrl-C stops").contains("Wrong answer"));

    desk.write("my.py", "def broken(:\n");
    assert!(watching.until("Ctrl-C stops").contains("Compile error"));

    desk.write("my.py", b"\0\x01\0\0\x02");
    watching.until("not a text file");

    std::fs::rename(desk.path("my.py"), desk.path("my.py~")).unwrap();
    desk.write("my.py.new", RIGHT_TOTAL);
    std::fs::rename(desk.path("my.py.new"), desk.path("my.py")).unwrap();
    assert!(watching.until("Ctrl-C stops").contains("Accepted"));
    assert_eq!(watching.interrupt(), Some(130));
}

#[test]
fn watch_sees_the_files_that_a_program_uses_and_new_ones_too() {
    for path in ["work/my.py", "work"] {
        let desk = Desk::new();
        desk.write("work/my.py", "import lib.adding\n");
        let mut watching = Running::start(desk.command(&format!("check total {path} --watch --no-explain")));
        assert!(watching.until("Ctrl-C stops").contains("Runtime error"), "{path}");
        desk.write("work/lib/adding.py", SMALL_TOTAL);
        assert!(watching.until("Ctrl-C stops").contains("Wrong answer"), "{path}");
        desk.write("work/lib/adding.py", RIGHT_TOTAL);
        assert!(watching.until("Ctrl-C stops").contains("Accepted"), "{path}");
        assert_eq!(watching.interrupt(), Some(130));
    }
}

#[test]
fn a_save_replaces_a_grading_that_is_still_running() {
    let desk = Desk::new();
    desk.write("course/total/problem.yaml", "title: Patient\nlimits: {time: 60s}\n");
    let mut watching = Running::start(desk.write("my.py", SMALL_TOTAL).command("check total my.py --watch"));
    watching.until("Ctrl-C stops");
    for source in [SLEEPER, RIGHT_TOTAL] {
        desk.write("my.py", source);
        std::thread::sleep(Duration::from_secs(1));
    }
    assert!(watching.until("Ctrl-C stops").starts_with("✓ Accepted"));
    desk.write("my.py", SLEEPER);
    std::thread::sleep(Duration::from_secs(1));
    assert_eq!(watching.interrupt(), Some(130));
}

/// Whether a process on this machine has this among its arguments.
fn is_running(argument: &str) -> bool {
    let processes = std::fs::read_dir("/proc").unwrap().flatten();
    let mut commands = processes.filter_map(|process| std::fs::read_to_string(process.path().join("cmdline")).ok());
    commands.any(|command| command.split('\0').any(|word| word == argument))
}

#[test]
fn a_save_or_ctrl_c_ends_an_author_s_program_that_sleeps() {
    const ANSWERED: &str = "{input: '1', output: '2'}";
    let cases = [
        ("the checker", "checker: {program: slow.py}", ANSWERED),
        ("the opponent", "kind: interactive\nchecker: {program: slow.py}", "{input: '1'}"),
        ("the reference", "reference: slow.py", "{input: '1'}"),
        ("the generator", "generator: slow.py\nreference: one.py", "{generate: {seed: 1, size: 1}}"),
        ("the explanation's reference", "generator: one.py\nreference: slow.py", ANSWERED),
    ];
    for (index, (what, keys, test)) in cases.into_iter().enumerate() {
        let desk = Desk::new();
        let seconds = format!("60{index}.{}", std::process::id());
        // With this limit, none of them runs out of time before `eventually` gives up.
        desk.write("course/slow/problem.yaml", format!("title: Slow\nlimits: {{time: 60s}}\n{keys}\n"))
            .write("course/slow/tests.yaml", format!("tests: [{test}]\n"))
            .write("course/slow/slow.py", format!("import os\nos.execvp('sleep', ['sleep', '{seconds}'])\n"))
            .write("course/slow/one.py", "print(1)\n");
        let mut command = desk.write("my.py", "print(1)\n").command("check slow my.py --watch");
        command.env("GRADER_EXPLAIN_SECONDS", "600");
        let mut watching = Running::start(command);
        eventually(&format!("{what} to start"), || is_running(&seconds));

        desk.write("my.py", "def broken(:\n");
        watching.until("Compile error");
        eventually(&format!("a save to end {what}"), || !is_running(&seconds));

        desk.write("my.py", "print(1)\n");
        eventually(&format!("{what} to start again, with no cached fault"), || is_running(&seconds));
        assert_eq!(watching.interrupt(), Some(130));
        eventually(&format!("Ctrl-C to end {what}"), || !is_running(&seconds));
    }
}

#[test]
fn a_terminal_gets_progress_and_colour_and_a_pipe_gets_neither() {
    let desk = Desk::new();
    desk.write("my.py", "import time\ntime.sleep(1)\nprint(input())\nprint(input())\n");
    let mut command = desk.command("check words my.py");
    let green = "\x1b[32m";

    let terminal = run(&mut on_terminal(&command)).stdout;
    assert!(terminal.contains("Testing 0/1") && terminal.contains(green), "{terminal:?}");
    let plain = run(on_terminal(&command).env("NO_COLOR", "1")).stdout;
    assert!(plain.contains("✓ Accepted") && !plain.contains(green), "{plain:?}");
    let piped = run(&mut command);
    assert!(piped.stdout.starts_with("✓ Accepted") && !piped.stdout.contains('\x1b'), "{:?}", piped.stdout);
    assert_eq!(piped.stderr, "");
}
