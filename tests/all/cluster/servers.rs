//! Real NATS and PostgreSQL servers, each on a free port of loopback with its files in a temporary folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};

use crate::support::{Scratch, eventually, leave_out, run, wait_for};

const NOBODY: u32 = 65534;

/// From below the ports that the kernel hands out, so that nothing takes it while its server is restarted.
pub fn free_port() -> u16 {
    let random = || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ());
    wait_for("a free port", || {
        let port = 10_000 + (random() % 20_000) as u16;
        TcpListener::bind(("127.0.0.1", port)).ok().map(|_| port)
    })
}

/// A process that can be killed and started again, and that ends with the test.
pub struct Daemon {
    command: Command,
    ready: &'static str,
    /// Ends it at once, with all its children.
    fatal: Signal,
    log: tempfile::NamedTempFile,
    child: Option<Child>,
}

impl Daemon {
    /// Returns once it has logged `ready`.
    pub fn start(command: Command, ready: &'static str) -> Self {
        Self::ended_by(Signal::KILL, command, ready)
    }

    fn ended_by(fatal: Signal, command: Command, ready: &'static str) -> Self {
        let mut daemon = Self { command, ready, fatal, log: tempfile::NamedTempFile::new().unwrap(), child: None };
        daemon.restart();
        daemon
    }

    pub fn restart(&mut self) {
        self.kill();
        let starts = self.log().matches(self.ready).count();
        let log = || File::options().append(true).open(self.log.path()).unwrap();
        let child = self.child.insert(self.command.stdin(Stdio::null()).stdout(log()).stderr(log()).spawn().unwrap());
        wait_for(self.ready, || {
            let log = fs::read_to_string(self.log.path()).unwrap();
            assert!(child.try_wait().unwrap().is_none(), "it did not start: {log}");
            (log.matches(self.ready).count() > starts).then_some(())
        });
    }

    pub fn kill(&mut self) {
        self.end(self.fatal);
    }

    /// Its exit status, where it had one.
    pub fn end(&mut self, signal: Signal) -> Option<i32> {
        let mut child = self.child.take()?;
        if child.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        child.wait().unwrap().code()
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let last: Vec<_> = log.lines().rev().take(8).collect();
            eprintln!("--- {:?}, newest first\n{}", self.command.get_args().next(), last.join("\n"));
        }
    }
}

/// Debian keeps these programs off an ordinary user's PATH.
fn find(program: &str) -> Option<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders = versions.map(|version| version.path().join("bin")).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(program)).find(|path| path.exists());
    let found = found.or_else(|| which::which(program).ok());
    if found.is_none() {
        leave_out(&format!("tests that need `{program}`"));
    }
    found
}

pub struct Nats {
    pub daemon: Daemon,
    pub port: u16,
    storage: Scratch,
}

impl Nats {
    pub fn start(flags: &[&str]) -> Option<Self> {
        let (mut command, port, storage) = (Command::new(find("nats-server")?), free_port(), Scratch::new());
        command.args(["--addr", "127.0.0.1", "--port", &port.to_string(), "--jetstream", "--store_dir"]);
        command.arg(storage.path().join("queue")).args(flags);
        Some(Self { daemon: Daemon::start(command, "Server is ready"), port, storage })
    }

    /// Servers of one cluster. Returns once they have a leader.
    pub fn cluster<const SIZE: usize>() -> Option<[Self; SIZE]> {
        find("nats-server")?;
        let routes = [(); SIZE].map(|()| format!("nats://127.0.0.1:{}", free_port()));
        let monitors = [(); SIZE].map(|()| free_port());
        let servers = std::array::from_fn(|number| {
            let (name, own, all) = (format!("n{number}"), &routes[number], routes.join(","));
            let cluster = ["--name", &name, "--cluster_name", "queue", "--cluster", own, "--routes", &all];
            Self::start(&[&cluster[..], &["--http_port", &monitors[number].to_string()]].concat()).unwrap()
        });
        // A server that joins after the election logs no leader, so ask its monitoring port.
        let is_led = |port: &u16| {
            let mut stream = TcpStream::connect(("127.0.0.1", *port)).unwrap();
            stream.write_all(b"GET /jsz HTTP/1.0\r\n\r\n").unwrap();
            io::read_to_string(stream).unwrap().contains("\"leader\": \"n")
        };
        eventually("a leader", || monitors.iter().all(is_led));
        Some(servers)
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn wipe(&mut self) {
        self.daemon.kill();
        fs::remove_dir_all(self.storage.path().join("queue")).unwrap();
        self.daemon.restart();
    }
}

pub struct Postgres {
    pub daemon: Daemon,
    programs: PathBuf,
    port: u16,
    _storage: Scratch,
}

impl Postgres {
    pub fn start() -> Option<Self> {
        let programs = find("initdb")?.canonicalize().unwrap().parent()?.to_owned();
        let (port, storage) = (free_port(), Scratch::new());
        let program = |name: &str| as_ordinary_user(&programs.join(name), storage.path());
        let made = run(program("initdb").args(["-D", "db", "-U", "grader", "-A", "trust", "-E", "UTF8", "--no-sync"]));
        assert_eq!(made.status, 0, "{}", made.stderr);
        let mut server = program("postgres");
        server.args(["-D", "db", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string()]);
        // SIGQUIT is a crash: no checkpoint, and recovery at the next start. SIGKILL would orphan the backends.
        let daemon = Daemon::ended_by(Signal::QUIT, server, "ready to accept connections");
        Some(Self { daemon, programs, port, _storage: storage })
    }

    pub fn url(&self) -> String {
        format!("postgres://grader@127.0.0.1:{}/postgres", self.port)
    }

    /// Pauses first, since each look starts `psql`.
    pub fn count(&self, table: &str) -> usize {
        std::thread::sleep(std::time::Duration::from_millis(250));
        self.ask(&format!("SELECT COUNT(*) FROM {table}")).parse().unwrap()
    }

    pub fn ask(&self, sql: &str) -> String {
        let asked = run(Command::new(self.programs.join("psql")).args(["-XAt", "-c", sql, &self.url()]));
        assert_eq!(asked.status, 0, "{}", asked.stderr);
        asked.stdout.trim().to_owned()
    }
}

/// PostgreSQL refuses to run as root.
fn as_ordinary_user(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("LC_ALL", "C");
    if geteuid().is_root() {
        std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}
