//! `grader run`: runs a solution on the learner's own input, beside the reference's answer.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::context::{read_all, read_file};
use super::usage_error::UsageError;
use super::work::Work;
use super::{Context, Status};
use crate::blob::{Blob, NamedBlob};
use crate::grade::{AttemptOptions, BuildError, Compilation, Judge, Verdict};
use crate::language::Flavor;
use crate::language::call::notation::{self, Notation};
use crate::language::call::typed;
use crate::message::Message;
use crate::problem::{Case, Input, setup};
use crate::report::line::{BOLD, Line};
use crate::report::{Counterexample, Subject, compiler_message, escape_line, headline};
use crate::sandbox::ByteSize;
use crate::value::{Form, Interface};

const MAX_INPUT: ByteSize = ByteSize::mib(64);
const MAX_SAMPLE_BYTES: u64 = 160;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
    #[command(flatten)]
    work: Work,
    /// The input; for a function, its arguments, such as `mex([0, 1])` [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The program's arguments. A file of yours that one names is copied in [default: those of a sample]
    #[arg(last = true, value_name = "ARGUMENTS")]
    argv: Vec<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let judge = Judge::new(context.engine(), context.problem(&args.problem)?);
    let problem = judge.problem();
    if !judge.kind().takes_program() || judge.kind().has_suites() {
        let check = args.work.command(context, "check", &args.problem, &[]);
        let why = if judge.kind().has_suites() {
            Message::new("run-takes-no-input")
        } else {
            Message::new("run-needs-program")
        };
        return Err(UsageError::new(why).try_command(&check).into());
    }
    let submission = args.work.submission(problem)?;
    let mut session = match judge.session(&submission, Flavor::Graded) {
        Ok(session) => session,
        Err(BuildError::Refused(refusal)) => return Err(refusal.into()),
        Err(BuildError::Fault(fault)) => return Err(fault.into()),
        Err(BuildError::DoesNotCompile(compilation)) => return show_compile_error(context, &problem.id, &compilation),
    };
    context.warn_if_unconfined(context.engine().tier()?);

    let (case, options) = own_case(context, &judge, &args.problem, args.input.as_deref(), &args.argv)?;
    let attempt = session.attempt(&case, &options);

    let mut sheet = context.page().unabridged().sheet();
    let verdict = attempt.verdict;
    let time = format!("{} ms", attempt.cpu.as_millis());
    match verdict {
        Verdict::Accepted if options.unchecked => {
            sheet.paragraph(0, Line::new(BOLD, &context.locale.text("run-unchecked")))
        }
        _ => headline(&mut sheet, verdict, &[&context.locale.text("run-this-input"), &time]),
    }
    let subject = Subject::new(problem, None, submission.language_for(problem)?, context.locale);
    sheet.gap();
    let shown = Counterexample::new(judge.kind(), &attempt, context.locale);
    // The learner has just typed the input, but has not chosen all the rest.
    let mut rows = subject.inputs(&attempt.evidence);
    rows.pop_if(|(label, _)| *label == subject.given(&attempt.evidence).0);
    rows.extend(subject.outcome(&shown.evidence, verdict, &shown.message));
    sheet.table(&rows);
    context.print(&sheet.finish())?;
    Ok(verdict.into())
}

/// From a file, or else from standard input.
pub(super) fn own_case(
    context: &Context,
    judge: &Judge,
    problem: &str,
    file: Option<&Path>,
    argv: &[String],
) -> Result<(Case, AttemptOptions)> {
    // A `--` with nothing after it asks for no arguments, and clap does not tell it from none.
    let has_argv = !argv.is_empty() || std::env::args_os().next_back().is_some_and(|last| last == "--");
    let mut input = judge.own_input(read_input(context, judge, file)?, has_argv.then(|| argv.to_vec()))?;
    add_own_files(&mut input, argv)?;
    Ok(judge.own_case(input, true)?.map_err(|why| {
        UsageError::new(Message::new("run-invalid").with("why", context.locale.translate(&why)))
            .try_command(&context.command(&["show", problem]))
    })?)
}

pub(super) fn show_compile_error(context: &Context, id: &str, compilation: &Compilation) -> Result<Status> {
    let mut sheet = context.page().sheet();
    headline(&mut sheet, Verdict::CompileError, &[id]);
    compiler_message(&mut sheet, &compilation.text(context.locale));
    context.print(&sheet.finish())?;
    Ok(Status::Failed)
}

/// The files in the current folder that the arguments name. They take the place of a sample's.
fn add_own_files(input: &mut Input, argv: &[String]) -> Result<()> {
    for name in argv.iter().filter_map(|word| setup::work_path(word)).filter(|name| Path::new(name).is_file()) {
        input.files.retain(|file| file.name != name && !setup::is_nested(&file.name, &name));
        input.files.push(NamedBlob::new(&name, read_file(Path::new(&name), MAX_INPUT)?));
    }
    Ok(())
}

/// As a test would hold it: lines of text, or the JSON array of a function's arguments.
fn read_input(context: &Context, judge: &Judge, file: Option<&Path>) -> Result<Blob> {
    let interface = judge.problem().interface();
    let bytes = match file.filter(|path| path.as_os_str() != "-") {
        Some(path) => read_file(path, MAX_INPUT)?,
        None if io::stdin().is_terminal() && interface.is_none() && !judge.problem().has_stdin() => Vec::new(),
        None if io::stdin().is_terminal() => ask(context, interface)?,
        None => read_all("stdin", io::stdin(), MAX_INPUT)?,
    };
    if judge.problem().takes_raw(file.unwrap_or(Path::new("-"))) && interface.is_none() {
        return Ok(bytes.into());
    }
    let text = crate::text::decode(&bytes);
    let Some(interface) = interface else {
        return Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }.into());
    };
    Ok(typed::read(interface, &text).map(Blob::from).map_err(|why| {
        let help = match sample_calls(judge, interface) {
            Some(sample) => Message::new("run-call-example").with("call", sample),
            None => Message::new("run-call-help").with("signature", notation::outline(interface)),
        };
        UsageError::new(Message::new("run-invalid").with("why", context.locale.translate(&why))).help(help)
    })?)
}

/// Those of the first visible test that is short enough to type.
fn sample_calls(judge: &Judge, interface: &Interface) -> Option<String> {
    let places = judge.problem().visible_places();
    let mut inputs = places.filter_map(|(group, test)| Some(judge.case(group, test).ok()?.input.stdin));
    let input = inputs.find(|input| input.len() <= MAX_SAMPLE_BYTES)?.text().ok()?;
    let (steps, notation) = (interface.script_from_json(&input).ok()?, Notation { interface, language: None });
    Some(steps.iter().map(|step| notation.step(step)).collect::<Vec<_>>().join("; "))
}

fn ask(context: &Context, interface: Option<&Interface>) -> Result<Vec<u8>> {
    let prompt = |message: Message| writeln!(io::stderr(), "{}", escape_line(&context.locale.translate(&message)));
    if let Some(interface) = interface {
        let question =
            if interface.form == Form::Function { Message::new("run-ask-call") } else { Message::new("run-ask-calls") };
        prompt(question.with("signature", notation::outline(interface)))?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        return Ok(line.into_bytes());
    }
    prompt(Message::new("run-ask-input").with("key", if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }))?;
    read_all("stdin", io::stdin(), MAX_INPUT)
}
