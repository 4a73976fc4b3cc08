//! A fork server: a runtime that has started once, and forks a child for each job.
//!
//! It talks on descriptor 3. It says `ready PID` when a child waits, in a process group of its own.
//! That child reads one request: the work directory, the number of arguments, the arguments and the
//! variables' names and values, with NUL between them; then `REQUEST_END` and a seccomp filter. With it
//! come its descriptors 0 to 3, and perhaps a Landlock ruleset. It says `failed WHY` if it cannot
//! apply them. When it has ended, the server kills its group and says `ended STATUS MICROSECONDS KIB`.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::Path;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::restrictions::{self, Restrictions};
use super::rules::Rules;
use super::spawn::{Launch, Spawner};
use super::sys::{self, Reaped};
use super::wire::Channel;
use crate::sandbox::{ByteSize, Command, Limits};

const REQUEST_END: &[u8] = b"\0\0\0\xff";
const START_TIMEOUT: Duration = Duration::from_secs(60);

pub struct ForkServer {
    command: Command,
    limits: Limits,
    pub pid: Pid,
    control: Channel,
    has_served: bool,
    is_broken: bool,
}

impl ForkServer {
    pub fn start(spawner: &mut Spawner, rules: Option<&Rules>, command: Command, limits: Limits) -> io::Result<Self> {
        let (control, theirs) = Channel::pair()?;
        // Pipes, so that the runtime does not come to believe that its streams can seek.
        let (stdin, stdout) = io::pipe()?;
        let pid = spawner.spawn(&Launch {
            command: &command,
            limits: &limits,
            directory: Path::new("/"),
            descriptors: &[stdin.as_fd(), stdout.as_fd(), stdout.as_fd(), theirs.as_fd()],
            // Each child's restrictions narrow `/proc` to its own part.
            confine: &|| rules.map_or(Ok(()), |rules| restrictions::restrict(&rules.ruleset(Path::new("/proc"))?)),
        })?;
        Ok(Self { command, limits, pid, control, has_served: false, is_broken: false })
    }

    /// Its children inherit these limits.
    pub fn matches(&self, command: &Command, limits: &Limits) -> bool {
        let inherited = |limits: &Limits| (limits.stack, limits.disk, limits.tasks);
        self.command == *command && inherited(&self.limits) == inherited(limits)
    }

    /// Hands a job to the waiting child. None where the server never came up, so that the job must be
    /// started in the ordinary way.
    pub fn fork(
        &mut self,
        rules: Option<&Rules>,
        job: &Command,
        directory: &Path,
        streams: &[OwnedFd],
    ) -> io::Result<Option<Pid>> {
        if self.is_broken {
            return Ok(None);
        }
        let has_replied = sys::readable([Some(self.as_fd())], Some(START_TIMEOUT))? == [true];
        let ready = if has_replied {
            self.receive("ready")
        } else {
            Err(io::Error::other("the fork server did not start in time"))
        };
        let pid = match ready {
            Ok([pid]) => pid as i32,
            Err(error) if self.has_served || !has_replied => return Err(error),
            Err(_) => {
                self.is_broken = true;
                return Ok(None);
            }
        };
        self.has_served = true;

        let restrictions = Restrictions::new(rules, pid, Some(self.pid.as_raw_pid()))?;
        let shared = job.args.iter().zip(&self.command.args).take_while(|(own, servers)| own == servers).count();
        let mut words = vec![directory.to_string_lossy().into_owned(), (job.args.len() - shared).to_string()];
        words.extend_from_slice(&job.args[shared..]);
        let variables = job.env.iter().filter(|variable| !self.command.env.contains(variable));
        words.extend(variables.flat_map(|(name, value)| [name.clone(), value.clone()]));
        // Standard input stands in for a return pipe that the job does not use.
        let descriptors = streams.iter().cycle().take(4).chain(&restrictions.ruleset);
        let request = [words.join("\0").as_bytes(), REQUEST_END, &restrictions.filter_bytes()].concat();
        self.control.send_bytes(&request, &descriptors.map(AsFd::as_fd).collect::<Vec<_>>())?;
        Ok(Pid::from_raw(pid))
    }

    /// Waits for the child to end.
    pub fn reap(&mut self, child: Pid) -> io::Result<Reaped> {
        let [status, microseconds, kib] = self.receive("ended")?;
        let (cpu, peak_memory) = (Duration::from_micros(microseconds), ByteSize::kib(kib));
        Ok(Reaped { pid: child.as_raw_pid(), status: status as i32, cpu, peak_memory })
    }

    fn receive<const N: usize>(&mut self, word: &str) -> io::Result<[u64; N]> {
        let message =
            self.control.receive_bytes()?.map_or("nothing".into(), |(message, _)| String::from_utf8_lossy(message));
        let numbers = message.strip_prefix(word).into_iter().flat_map(str::split_whitespace);
        let numbers: Vec<u64> = numbers.map_while(|number| number.parse().ok()).collect();
        numbers.try_into().map_err(|_| io::Error::other(format!("unexpected message from the fork server: {message}")))
    }
}

impl AsFd for ForkServer {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.control.as_fd()
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        rustix::process::kill_process_group(self.pid, Signal::KILL).ok();
        super::tree::kill_all_children();
    }
}
