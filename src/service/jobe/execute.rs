//! Carries out a run of Jobe's, and gives its outcome by Jobe's rules.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::{Value, json};

use crate::blob::NamedBlob;
use crate::grade::plain_run::{PlainProgram, start_after};
use crate::grade::{BuildError, Engine, Verdict};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::Limits;
use crate::sandbox::{ByteSize, Ending, Limit, Stop};
use crate::service::jobs::job::{Finished, JobeRun};
use crate::source::SourceTree;

const COMPILE_ERROR: u8 = 11;
const RUNTIME_ERROR: u8 = 12;
const TIME_LIMIT: u8 = 13;
const SUCCESS: u8 = 15;
const MEMORY_LIMIT: u8 = 17;
pub const INTERNAL_ERROR: u8 = 20;
pub const OVERLOAD: u8 = 21;
const STACK: ByteSize = ByteSize::mib(8);
/// How far past `numprocs` a run is ended, where the kernel cannot refuse its forks.
const EXTRA_TASKS: u32 = 8;

pub fn execute(
    engine: &Engine,
    language: Option<Language>,
    source: &str,
    run: &JobeRun,
    stop: &Stop,
) -> Result<Finished, String> {
    let decode = |(name, content): &(String, String)| NamedBlob::new(name, BASE64.decode(content).unwrap_or_default());
    let tree = SourceTree::new(&run.source_name, source, run.files.iter().map(decode).collect());
    let limits = Limits { time: run.cpu, memory: run.memory, output: run.output };
    let not_compiled =
        |message: &str| Ok(Finished::unscored(Verdict::CompileError, result(COMPILE_ERROR, message, b"", "")));
    let mut program =
        match PlainProgram::build(engine, language.ok_or("it has no language")?, tree, &run.build, limits, stop) {
            Ok((program, message)) if message.trim().is_empty() => program,
            // In Jobe a warning stops the run too.
            Ok((_, warnings)) => return not_compiled(&warnings),
            Err(BuildError::DoesNotCompile(build)) => return not_compiled(&build.text(Locale::ENGLISH)),
            Err(other) => return Err(other.into_fault().0),
        };
    let mut job = program.job(run.disk, stop);
    (job.argv, job.drops_extra_output) = (run.argv.clone(), true);
    (job.limits.wall, job.limits.stack) = (job.limits.cpu * 2, STACK);
    (job.limits.fork_limit, job.limits.tasks) = (Some(run.tasks + 1), run.tasks + EXTRA_TASKS);
    if let Some(kib) = run.address_space {
        start_after(&mut job, &format!("ulimit -v {kib} 2>/dev/null"));
    }
    let ran = program.run(&job, run.input.as_str().into()).map_err(|error| error.into_fault().0)?;
    let with = |remark: &str| format!("{}{remark}\n", ran.stderr);
    // The exit status does not count, and anything on standard error does.
    let (outcome, verdict, stderr) = match ran.ending {
        Ending::Stopped => return Err("it was stopped".to_owned()),
        Ending::Exceeded(Limit::Cpu | Limit::Wall) => (TIME_LIMIT, Verdict::TimeLimit, String::new()),
        Ending::Exceeded(Limit::Memory) => (MEMORY_LIMIT, Verdict::MemoryLimit, String::new()),
        Ending::Exceeded(Limit::Disk | Limit::Output) => {
            (RUNTIME_ERROR, Verdict::OutputLimit, with("File size limit exceeded"))
        }
        Ending::Exceeded(Limit::Tasks) => {
            (RUNTIME_ERROR, Verdict::RuntimeError, with("Too many processes and threads"))
        }
        Ending::Signalled(signal) => (RUNTIME_ERROR, Verdict::RuntimeError, with(&format!("Ended by signal {signal}"))),
        Ending::Exited(_) if ran.stderr.is_empty() => (SUCCESS, Verdict::Accepted, String::new()),
        Ending::Exited(_) => (RUNTIME_ERROR, Verdict::RuntimeError, ran.stderr.clone()),
    };
    let stdout = ran.stdout.bytes().map_err(|error| error.to_string())?;
    Ok(Finished::unscored(verdict, result(outcome, "", &stdout, &stderr)))
}

/// In output that is not UTF-8, each byte that is not printable ASCII is spelt as `\xNN`.
pub fn result(outcome: u8, cmpinfo: &str, stdout: &[u8], stderr: &str) -> Value {
    let spell = |&byte: &u8| match byte {
        b'\n' | b'\r' | b'\t' | b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    };
    let stdout = str::from_utf8(stdout).map_or_else(|_| stdout.iter().map(spell).collect(), str::to_owned);
    json!({"run_id": null, "outcome": outcome, "cmpinfo": cmpinfo, "stdout": stdout, "stderr": stderr})
}
