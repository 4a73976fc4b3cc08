//! Runs a Judge0 submission: one program, once, with no problem behind it.

use std::io::{Cursor, Read};
use std::sync::Arc;
use std::time::Duration;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;

use crate::blob::NamedBlob;
use crate::grade::{BuildError, Engine, Judge, Submission, Verdict};
use crate::locale::Locale;
use crate::problem::{Input, Limits, Problem};
use crate::sandbox::{ByteSize, Ending, Limit, Outcome, Stop};
use crate::service::jobs::job::{Execution, Finished};

pub const MAX_ARCHIVE: ByteSize = ByteSize::mib(10);
const MAX_FILES: usize = 1000;

/// The body of its result holds Judge0's fields, with texts in base64.
pub fn execute(
    engine: &Engine,
    submission: &Submission,
    execution: &Execution,
    stop: &Stop,
) -> Result<Finished, String> {
    let judge = Judge::new(engine, Arc::new(problem(submission, execution)?)).until(stop);
    let mut session = match judge.session(submission, crate::language::Flavor::Graded) {
        Ok(session) => session,
        Err(BuildError::Refused(refusal)) => return Err(refusal.to_string()),
        Err(BuildError::Fault(fault)) => return Err(fault.0),
        Err(BuildError::DoesNotCompile(build)) => {
            let body = json!({"status_id": 6, "compile_output": encoded(build.text(Locale::ENGLISH).as_bytes())});
            return Ok(Finished::unscored(Verdict::CompileError, body));
        }
    };
    let mut cpu_limit = Duration::ZERO;
    let argv = words(execution.command_line_arguments.as_deref());
    let input = Input { argv, ..decoded(execution.stdin.as_deref()).into() };
    let outcome = session.run_unjudged(&input, |job| {
        cpu_limit = job.limits.cpu;
        job.limits.cpu += Duration::from_secs_f64(execution.cpu_extra_time);
        job.limits.wall = Duration::from_secs_f64(execution.wall_time_limit);
        job.limits.stack = ByteSize::kib(execution.stack_limit);
        job.limits.disk = job.limits.output + ByteSize(job.files.iter().map(|file| file.content.len()).sum());
        job.limits.tasks = execution.max_processes_and_or_threads;
        // A process that was started ahead has its own arguments and stack.
        job.fork_server = None;
    });
    let outcome = outcome.map_err(|fault| fault.0)?;
    let stdout = outcome.stdout.bytes().map_err(|error| error.to_string())?;
    let expected = execution.expected_output.as_deref().map(|text| decoded(Some(text)));
    let is_right = expected.is_none_or(|expected| stripped(&expected) == stripped(&stdout));
    let (status, verdict, message) = status(&outcome, cpu_limit, is_right).ok_or("it was stopped")?;
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let body = json!({
        "status_id": status,
        "stdout": encoded(&stdout),
        "stderr": encoded(outcome.stderr.as_bytes()),
        "message": encoded(message.as_bytes()),
        "time": seconds(outcome.cpu),
        "wall_time": seconds(outcome.wall),
        "memory": outcome.peak_memory.as_kib(),
        "exit_code": if let Ending::Exited(code) = outcome.ending { code } else { 0 },
        "exit_signal": if let Ending::Signalled(signal) = outcome.ending { Some(signal) } else { None },
    });
    Ok(Finished::unscored(verdict, body))
}

/// Judge0's status, our verdict and a message. None for an abandoned run.
fn status(outcome: &Outcome, cpu_limit: Duration, is_right: bool) -> Option<(u8, Verdict, String)> {
    let too_slow = (5, Verdict::TimeLimit, "Time limit exceeded".to_owned());
    Some(match outcome.ending {
        Ending::Stopped => return None,
        Ending::Exceeded(Limit::Cpu) => too_slow,
        _ if outcome.cpu > cpu_limit => too_slow,
        Ending::Exceeded(Limit::Wall) => (5, Verdict::TimeLimit, "Time limit exceeded (wall clock)".into()),
        Ending::Exceeded(Limit::Output | Limit::Disk) => (8, Verdict::OutputLimit, "File size limit exceeded".into()),
        Ending::Exceeded(Limit::Memory) => (12, Verdict::MemoryLimit, "Memory limit exceeded".into()),
        Ending::Exceeded(Limit::Tasks) => (12, Verdict::RuntimeError, "Too many processes and threads".into()),
        Ending::Exited(0) if is_right => (3, Verdict::Accepted, String::new()),
        Ending::Exited(0) => (4, Verdict::WrongAnswer, String::new()),
        Ending::Exited(code) => (11, Verdict::RuntimeError, format!("Exited with error status {code}")),
        Ending::Signalled(signal) => {
            let named = [(11, 7), (25, 8), (8, 9), (6, 10)].into_iter().find(|(known, _)| *known == signal);
            (named.map_or(12, |(_, status)| status), Verdict::RuntimeError, format!("Caught fatal signal {signal}"))
        }
    })
}

fn problem(submission: &Submission, execution: &Execution) -> Result<Problem, String> {
    let flags = words(execution.compiler_options.as_deref());
    let archive = execution.additional_files.as_deref().map(|text| unpack(&decoded(Some(text))));
    let limits = Limits {
        time: Duration::from_secs_f64(execution.cpu_time_limit),
        memory: ByteSize::kib(execution.memory_limit),
        output: ByteSize::kib(execution.max_file_size),
    };
    Ok(Problem {
        languages: submission.language.map(|language| [(language, flags)].into()),
        files: archive.transpose()?.unwrap_or_default(),
        ..Problem::without_tests("judge0", limits)
    })
}

/// The files in a zip archive. The error completes a sentence that starts with the field's name.
pub fn unpack(bytes: &[u8]) -> Result<Vec<NamedBlob>, String> {
    let unreadable = |error: &dyn std::fmt::Display| format!("is not a readable zip archive: {error}");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    if archive.len() > MAX_FILES {
        return Err(format!("holds more than {MAX_FILES} files"));
    }
    let (mut files, mut room) = (Vec::new(), MAX_ARCHIVE.0);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|error| unreadable(&error))?;
        if file.is_dir() {
            continue;
        }
        let is_plain =
            |path: &std::path::PathBuf| path.components().all(|part| matches!(part, std::path::Component::Normal(_)));
        let path = file.enclosed_name().filter(is_plain).ok_or("names a file outside its own folder")?;
        let mut content = Vec::new();
        file.take(room + 1).read_to_end(&mut content).map_err(|error| unreadable(&error))?;
        room = room.checked_sub(content.len() as u64).ok_or_else(|| format!("unpacks to more than {MAX_ARCHIVE}"))?;
        files.push(NamedBlob::new(path.to_string_lossy(), content));
    }
    Ok(files)
}

/// Judge0 ignores white space at the end of each line and of the whole.
fn stripped(text: &[u8]) -> Vec<&[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

fn words(text: Option<&str>) -> Vec<String> {
    text.unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

pub fn decoded(text: Option<&str>) -> Vec<u8> {
    text.and_then(|text| BASE64.decode(text).ok()).unwrap_or_default()
}

/// Judge0 gives null for an empty text.
fn encoded(bytes: &[u8]) -> Option<String> {
    (!bytes.is_empty()).then(|| BASE64.encode(bytes))
}
