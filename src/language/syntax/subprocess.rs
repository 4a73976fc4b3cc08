//! Parses a learner's code in a process of its own, since a short source can make a parser take gigabytes.

use std::io::{self, BufReader, BufWriter, Write};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wait_timeout::ChildExt;

use super::forbid::{Violation, first_use};
use super::instrument::instrument;
use crate::language::parts::is_header;
use crate::language::{Language, Source};
use crate::sandbox::ByteSize;
use crate::source::SourceFile;

/// The binary's only argument when it is started as the parser.
const ARGUMENT: &str = "--internal-check-forbid";
pub const MAX_MEMORY: ByteSize = ByteSize::mib(256);
pub const MAX_CPU_SECONDS: u64 = 10;
const TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
enum Request {
    Forbid(Language, Vec<SourceFile>, Vec<String>),
    Instrument(Language, Vec<SourceFile>),
}

/// Why `forbid:` refuses a source, if it does. An error is our fault, not the learner's.
pub fn forbidden(source: &Source, entries: &[String]) -> Result<Option<Violation>, String> {
    let mut files = source.tree.written_texts();
    let (language, is_alone) = (source.language, source.tree.written.is_empty());
    // The entry may have any name.
    let chief = source.tree.written.first().map(|file| &file.own_name);
    files
        .retain(|file| is_alone || Some(&file.name) == chief || language.has_file(&file.name) || is_header(&file.name));
    // A header declares what the sources then use.
    files.sort_by_key(|file| !is_header(&file.name));
    let reply = ask::<Result<_, String>>(&Request::Forbid(language, files, entries.to_vec()));
    let reply = reply.map_err(|error| format!("the source could not be checked against `forbid:`: {error}"))?;
    let mut violation = reply.unwrap_or(Ok(Some(Violation::TooComplex)))?;
    // A cached result may be shown for the same text under another name.
    if let Some(Violation::Uses { file, .. }) = &mut violation {
        file.take_if(|_| is_alone);
    }
    Ok(violation)
}

/// The text of each file, with the reports of a trace.
pub fn instrumented(language: Language, files: &[SourceFile]) -> Result<Vec<String>, String> {
    let reply = ask(&Request::Instrument(language, files.to_vec())).map_err(|error| error.to_string())?;
    reply.unwrap_or_else(|| Err("the source is too complex to read".to_owned()))
}

/// None where the parser passed a limit.
fn ask<Reply: DeserializeOwned>(request: &Request) -> io::Result<Option<Reply>> {
    // This path still works after an upgrade has replaced the file.
    let binary = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(binary);
    command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    // If this fails, the child's status says why.
    serde_json::to_writer(BufWriter::new(child.stdin.take().expect("it is piped")), request).ok();
    let mut stdout = child.stdout.take().expect("it is piped");
    let reading = std::thread::Builder::new().spawn(move || io::read_to_string(&mut stdout));
    let waited = child.wait_timeout(TIMEOUT);
    child.kill().ok();
    child.wait()?;
    match waited? {
        None => Err(io::Error::other("the machine is too busy")),
        Some(status) if status.success() => Ok(serde_json::from_str(&reading?.join().expect("it only reads")?)?),
        Some(status) if passed_a_limit(status) => Ok(None),
        Some(status) => Err(io::Error::other(format!("the parser ended with {status}"))),
    }
}

/// Does the parser's work, when this process was started as one.
pub fn parse_if_asked() -> Option<ExitCode> {
    let answer = || -> io::Result<()> {
        limit_this_process()?;
        let reply = match serde_json::from_reader(BufReader::new(io::stdin()))? {
            Request::Forbid(language, files, entries) => serde_json::to_vec(&first_use(language, &files, &entries)),
            Request::Instrument(language, files) => {
                let texts = files.iter().enumerate().map(|(index, file)| instrument(language, index, &file.text));
                serde_json::to_vec(&texts.collect::<Result<Vec<_>, _>>())
            }
        };
        io::stdout().write_all(&reply?)
    };
    (std::env::args_os().nth(1)? == ARGUMENT).then(|| ExitCode::from(u8::from(answer().is_err())))
}

#[cfg(unix)]
fn limit_this_process() -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    // macOS refuses a limit on data below what it has already reserved for the process.
    let memory = cfg!(target_os = "linux").then_some((Resource::Data, MAX_MEMORY.0));
    for (resource, limit) in [(Resource::Cpu, MAX_CPU_SECONDS), (Resource::Core, 0)].into_iter().chain(memory) {
        let maximum = getrlimit(resource).maximum;
        setrlimit(resource, Rlimit { current: Some(limit.min(maximum.unwrap_or(limit))), maximum })?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn limit_this_process() -> io::Result<()> {
    Ok(())
}

/// Both Rust and tree-sitter abort when they are refused memory.
#[cfg(unix)]
fn passed_a_limit(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    matches!(status.signal(), Some(libc::SIGABRT | libc::SIGSEGV | libc::SIGXCPU))
}

#[cfg(not(unix))]
fn passed_a_limit(_status: ExitStatus) -> bool {
    false
}
