//! Runs a Judge0 submission: one program, once, with no problem behind it.

use std::io::{Cursor, Read};
use std::time::Duration;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;

use super::languages::{Judge0Language, MULTI_FILE, SQLITE};
use crate::blob::NamedBlob;
use crate::grade::plain_run::{PlainProgram, start_after};
use crate::grade::{BuildError, Engine, Verdict};
use crate::language::Plain;
use crate::locale::Locale;
use crate::problem::Limits;
use crate::sandbox::{ByteSize, Ending, Limit, Outcome, Stop};
use crate::service::jobs::job::{Execution, Finished};
use crate::source::SourceTree;

pub const MAX_ARCHIVE: ByteSize = ByteSize::mib(10);
const MAX_FILES: usize = 1000;

/// The body of its result holds Judge0's fields, with texts in base64.
pub fn execute(engine: &Engine, source: &str, execution: &Execution, stop: &Stop) -> Result<Finished, String> {
    let named = Judge0Language::find(execution.language_id);
    let (named, language) = named.zip(named.and_then(Judge0Language::ours)).ok_or("its language is unknown")?;
    let archive = execution.additional_files.as_deref().map(|text| unpack(&decoded(Some(text))));
    let tree = SourceTree::new(named.source_file, source, archive.transpose()?.unwrap_or_default());
    let limits = Limits {
        time: Duration::from_secs_f64(execution.cpu_time_limit),
        memory: ByteSize::kib(execution.memory_limit),
        output: ByteSize::kib(execution.max_file_size),
    };
    let plain = commands(execution, &tree);
    let (mut program, compile_output) = match PlainProgram::build(engine, language, tree, &plain, limits, stop) {
        Ok(built) => built,
        Err(BuildError::DoesNotCompile(build)) => {
            return Ok(not_compiled(named, execution, &build.text(Locale::ENGLISH)));
        }
        Err(other) => return Err(other.into_fault().0),
    };
    let mut job = program.job(limits.output, stop);
    let cpu_limit = job.limits.cpu;
    job.argv = words(execution.command_line_arguments.as_deref());
    job.limits.cpu += Duration::from_secs_f64(execution.cpu_extra_time);
    job.limits.wall = Duration::from_secs_f64(execution.wall_time_limit);
    job.limits.stack = ByteSize::kib(execution.stack_limit);
    job.limits.tasks = execution.max_processes_and_or_threads;
    if execution.redirect_stderr_to_stdout {
        start_after(&mut job, "exec 2>&1");
    }
    let outcome =
        program.run(&job, decoded(execution.stdin.as_deref()).into()).map_err(|error| error.into_fault().0)?;
    let stdout = outcome.stdout.bytes().map_err(|error| error.to_string())?;
    let expected = execution.expected_output.as_deref().map(|text| decoded(Some(text)));
    let is_right = expected.is_none_or(|expected| stripped(&expected) == stripped(&stdout));
    let (status, verdict, message) = status(&outcome, cpu_limit, is_right).ok_or("it was stopped")?;
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let body = json!({
        "status_id": status,
        "stdout": encoded(&stdout),
        "compile_output": encoded(compile_output.as_bytes()).filter(|_| named.is_compiled),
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

fn commands(execution: &Execution, tree: &SourceTree) -> Plain {
    let shell: &[&str] = match execution.language_id {
        SQLITE => &["exec sqlite3 db.sqlite <script.sql"],
        MULTI_FILE if tree.has("compile") => &["exec bash compile", "exec bash run"],
        MULTI_FILE => &["exec bash run"],
        _ => &[],
    };
    // As a shell would, for `*.cpp`.
    let expand = |word: String| {
        let names = word
            .strip_prefix('*')
            .into_iter()
            .flat_map(|end| tree.files.iter().filter(move |it| it.name.ends_with(end)));
        let names = Vec::from_iter(names.map(|file| file.name.clone()).filter(|name| !name.contains('/')));
        if names.is_empty() { vec![word] } else { names }
    };
    Plain {
        compile_flags: words(execution.compiler_options.as_deref()).into_iter().flat_map(expand).collect(),
        link_flags: vec!["-lm".to_owned()],
        main_class: Some("Main".to_owned()),
        shell: shell.iter().map(|line| (*line).to_owned()).collect(),
        ..Plain::default()
    }
}

/// Some languages are checked here that Judge0 only runs.
fn not_compiled(language: &Judge0Language, execution: &Execution, message: &str) -> Finished {
    let said = encoded(message.as_bytes());
    if language.is_compiled {
        return Finished::unscored(Verdict::CompileError, json!({"status_id": 6, "compile_output": said}));
    }
    let stream = if execution.redirect_stderr_to_stdout { "stdout" } else { "stderr" };
    let body =
        json!({"status_id": 11, stream: said, "exit_code": 1, "message": encoded(b"Exited with error status 1")});
    Finished::unscored(Verdict::RuntimeError, body)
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
    shell_words::split(text.unwrap_or_default()).unwrap_or_default()
}

pub fn decoded(text: Option<&str>) -> Vec<u8> {
    text.and_then(|text| BASE64.decode(text).ok()).unwrap_or_default()
}

/// Judge0 gives null for an empty text.
fn encoded(bytes: &[u8]) -> Option<String> {
    (!bytes.is_empty()).then(|| BASE64.encode(bytes))
}
