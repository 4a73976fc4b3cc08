//! What the tests share: the binary, scratch folders and the toolchains at hand.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_grader");

/// A path inside the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The binary, in English, with a home that all tests share so that slow caches are made once.
pub fn grader() -> Command {
    let mut command = Command::new(BINARY);
    command
        .env("GRADER_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("home"))
        .env("LC_ALL", "C")
        // A search that finds no fix takes its whole budget, so only the tests of fixes have one.
        .env("GRADER_FIX_SECONDS", "0")
        .env_remove("LANGUAGE");
    command
}

/// Whether a program is on the PATH. A missing one is named, and in CI it fails the test.
pub fn have(program: &str) -> bool {
    if which::which(program).is_ok() {
        return true;
    }
    leave_out(&format!("tests that need `{program}`"));
    false
}

/// As `have`, for a large toolchain that only `scripts/test --all-languages` installs and tests.
pub fn have_optional(program: &str) -> bool {
    if std::env::var_os("GRADER_TEST_ALL_LANGUAGES").is_some() {
        return have(program);
    }
    let note = format!("left out: tests that need `{program}`; `scripts/test --all-languages` runs them\n");
    std::io::stderr().write_all(note.as_bytes()).unwrap();
    false
}

/// Names a test whose tools are not installed. Under `scripts/test`, which installs them, that is a failure.
pub fn leave_out(what: &str) {
    assert!(std::env::var_os("GRADER_TEST_INSTALLED").is_none(), "scripts/test may not leave out {what}");
    host_forbids(what);
}

/// Names a test that this kernel or user does not allow. In CI that is a failure.
pub fn host_forbids(what: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI may not leave out {what}");
    // Written directly, since the test harness hides what `eprintln!` prints.
    std::io::stderr().write_all(format!("left out: {what}\n").as_bytes()).unwrap();
}

/// Looks again and again until it finds something.
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(180);
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "gave up waiting: {what}"),
        }
        std::thread::sleep(Duration::from_millis(25));
    }
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\nstdout: {}\nstderr: {}", self.stdout, self.stderr))
    }
}

pub fn run(command: &mut Command) -> Ran {
    let Output { status, stdout, stderr } = command.output().unwrap();
    Ran {
        status: status.code().expect("the grader was killed"),
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

pub fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A temporary folder to write problems and submissions into.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// Puts a `gcc` that is this shell script first on the PATH that it returns.
    #[cfg(target_os = "linux")]
    pub fn install_gcc(&self, script: &str) -> String {
        use std::os::unix::fs::PermissionsExt;
        // Another thread's fork could hold a file that we wrote open, and the kernel would then not run it.
        let (draft, compiler) =
            (self.write("draft", format!("#!/bin/sh\n{script}\n")), self.path().join("tools/bin/gcc"));
        assert!(Command::new("install").arg("-D").args([draft, compiler]).status().unwrap().success());
        std::fs::set_permissions(self.path(), std::fs::Permissions::from_mode(0o755)).unwrap();
        format!("{}/tools/bin:/usr/bin:/bin", self.path().display())
    }

    /// Like `install_gcc`, with a compiler that works only while `tools/lib/whole` exists.
    #[cfg(target_os = "linux")]
    pub fn install_fragile_gcc(&self) -> String {
        let part = self.write("tools/lib/whole", "");
        self.install_gcc(&format!("cat {} && exec /usr/bin/gcc \"$@\"", part.display()))
    }

    /// Writes a problem folder and returns its path.
    pub fn problem(&self, id: &str, problem_yaml: &str, tests_yaml: &str) -> PathBuf {
        self.write(&format!("{id}/problem.yaml"), problem_yaml);
        self.write(&format!("{id}/tests.yaml"), tests_yaml);
        self.path().join(id)
    }
}

/// The result of `check --json --no-explain`, with any further flags.
pub fn check(problem: impl AsRef<Path>, file: impl AsRef<Path>, flags: &[&str]) -> Value {
    run(grader().arg("check").arg(problem.as_ref()).arg(file.as_ref()).args(["--json", "--no-explain"]).args(flags))
        .json()
}
