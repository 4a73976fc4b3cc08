//! The engine's side of dialogues: finding a reference's prompts, judging free prompts, and showing a session.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::time::Duration;

use super::runner::Runner;
use super::{BuildError, Excerpt, Fault, Judge, Role, SessionPart, Sessions};
use crate::blob::Blob;
use crate::cache;
use crate::checkers::dialogue::{self, KnownAnswers, Layout, Rerun, Script, ShortRun, find_prompts, prompt_spans};
use crate::checkers::{Comparer, Judgement};
use crate::language::UNBUFFERED_VARIABLE;
use crate::problem::{Case, CheckerSpec, Comparison, Input, Prompts};
use crate::sandbox::{ByteSize, Collect, Ending, Job, Stop, StopWhen, Streams};

/// A reference is asked about this many of an input's lines. Its later prompts are found by their text.
const MAX_PROBED_LINES: usize = 24;
/// A pipe takes this much with nobody reading it, on every system.
const PIPE_BYTES: usize = 4096;
/// The first tests tell the answers and the prompts of a problem, each by the start of its output.
const MAX_TESTS_READ: usize = 200;
const MAX_LINES_READ: usize = 200;
const MAX_SHOWN_TYPED: usize = 200;
/// A program that waits in a loop at the end of its input is not given its whole time limit again.
const MIN_RERUN_TIME: Duration = Duration::from_millis(500);

/// What all of a problem's tests tell about each of them.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    answers: KnownAnswers,
    prompts: Vec<String>,
}

/// A case's texts, which a `Script` borrows.
struct Texts<'a> {
    stdin: String,
    stdout: String,
    prompts: &'a Prompts,
}

impl<'a> Texts<'a> {
    fn of(case: &'a Case) -> io::Result<Option<Self>> {
        let Some(prompts) = &case.expected.prompts else { return Ok(None) };
        Ok(Some(Self { stdin: case.input.stdin.text()?, stdout: case.expected.stdout.text()?, prompts }))
    }

    fn script(&self) -> Script<'_> {
        let Prompts { spans, is_written } = self.prompts;
        Script { stdout: &self.stdout, spans, typed: self.stdin.lines().collect(), is_written: *is_written }
    }
}

impl Judge {
    /// Marks the prompts in a case that is no dialogue, where they are free or other tests are shown as sessions.
    pub fn with_prompts(&self, mut case: Case) -> Result<Case, Fault> {
        let is_wanted = self.problem().free_prompts || self.uses().dialogue;
        let is_open = case.expected.prompts.is_none() && case.expected.comparison != Comparison::Unchecked;
        if is_wanted && is_open && !case.input.stdin.is_empty() && !case.expected.stdout.is_empty() {
            case.expected.prompts = Some(Prompts { spans: self.locate_prompts(&case)?, is_written: false });
        }
        Ok(case)
    }

    /// As `with_prompts`, by the text of the tests' prompts alone. It runs nothing, and misses any that are new.
    pub fn with_known_prompts(&self, mut case: Case) -> Result<Case, Fault> {
        if self.problem().free_prompts {
            let asks = case.input.stdin.text()?.lines().count() + 1;
            let spans = find_prompts(&case.expected.stdout.text()?, &self.vocabulary()?.prompts, asks);
            case.expected.prompts = Some(Prompts { spans, is_written: false });
        }
        Ok(case)
    }

    /// Where prompts count: the author's prompts in a case, and whether an output would pass if they were free.
    pub fn compare_without_prompts(&self, case: &Case, output: &str) -> Result<(Vec<String>, bool), Fault> {
        let mut case = case.clone();
        if case.expected.prompts.is_none() {
            case.expected.prompts = Some(Prompts { spans: self.locate_prompts(&case)?, is_written: false });
        }
        let Some(texts) = Texts::of(&case)? else { return Ok(Default::default()) };
        let (script, comparer) = (texts.script(), self.comparer_for(&case));
        let passes =
            dialogue::check(&script, &comparer, &KnownAnswers::default(), output, &mut ())? == Judgement::Accept;
        let mut prompts: Vec<_> = script.prompts().map(str::to_owned).collect();
        prompts.dedup();
        Ok((prompts, passes && !comparer.is_search()))
    }

    fn locate_prompts(&self, case: &Case) -> Result<Vec<Range<usize>>, Fault> {
        let (stdout, lines) = (case.expected.stdout.text()?, case.input.stdin.text()?.lines().count());
        let mut known = self.written_prompts()?;
        let spans = find_prompts(&stdout, &known, lines + 1);
        let Some(reference) = self.reference().filter(|_| spans.len() < lines) else { return Ok(spans) };
        let key = case.input.add_to(reference.key()?.with("prompts"))?.finish();
        let solved = self.cached_answer(&case.input)?.unwrap_or_default().stdout.text()?;
        let reads: Vec<usize> = match cache::get_json(&key) {
            Some(reads) => reads,
            None => self.reads_of_reference(&case.input, &solved).inspect(|reads| cache::put_json(&key, reads))?,
        };
        // A reference that draws at random may have printed something else when these were found.
        let found =
            prompt_spans(&solved, if reads.iter().all(|&at| solved.is_char_boundary(at)) { &reads } else { &[] });
        if solved == stdout && found.len() >= lines {
            return Ok(found);
        }
        known.extend(found.into_iter().map(|span| solved[span].to_owned()));
        Ok(find_prompts(&stdout, &known, lines + 1))
    }

    /// How much of `solved` the reference has printed each time that it reads one of the first lines.
    fn reads_of_reference(&self, input: &Input, solved: &str) -> Result<Vec<usize>, Fault> {
        let (stdin, Some(reference)) = (input.stdin.text()?, self.reference()) else { return Ok(Vec::new()) };
        let lines = stdin.lines().count();
        let printed_before = |line: usize| {
            reference.with_runner(self.stop(), |runner| {
                let mut job = Job { stop: Some(self.stop().clone()), ..runner.program().job() };
                self.add_input(&mut job, input);
                job.command.env.push((UNBUFFERED_VARIABLE.to_owned(), "1".to_owned()));
                let start = first_lines(&stdin, line);
                // Most runtimes fail at the end of the input, which is quicker to see than that they wait.
                let printed = match run_on(runner, &job, start, solved.len())? {
                    Some(run) if run.has_failed && solved.starts_with(&run.output) && run.output != solved => {
                        run.output
                    }
                    _ => run_until_waiting(runner, &job, start)?
                        .filter(|run| run.0 == Ending::Stopped)
                        .unzip()
                        .1
                        .unwrap_or_default(),
                };
                Ok(if solved.starts_with(&printed) { printed.len() } else { 0 })
            })
        };
        let last = printed_before(lines - 1)?;
        let mut reads: Vec<usize> = Vec::new();
        for line in 0..lines.min(MAX_PROBED_LINES) {
            let before = reads.last().copied().unwrap_or(0);
            let is_known =
                line + 1 == lines || before >= last && (line > 0 || first_lines(&stdin, lines - 1).len() <= PIPE_BYTES);
            reads.push(if is_known { last } else { printed_before(line)? }.max(before));
        }
        // One that reads to the end of its input repeats its prompt once more.
        if let Some(prompt) = prompt_spans(solved, &reads).pop().map(|span| solved[span].trim())
            && !prompt.is_empty()
            && reads.len() == lines
            && solved[reads[lines - 1]..].contains(prompt)
        {
            reads.extend(Some(printed_before(lines)?).filter(|&at| at > reads[lines - 1]));
        }
        if self.stop().is_requested() { Err(Fault("the reference was stopped".into())) } else { Ok(reads) }
    }

    /// Those of the problem's dialogues.
    fn written_prompts(&self) -> Result<Vec<String>, Fault> {
        let tests = self.problem().groups.iter().flat_map(|group| &group.tests);
        let dialogues = tests.filter_map(|test| test.answer.as_ref().zip(test.setup.prompts.as_ref()));
        let mut prompts = std::collections::BTreeSet::new();
        for (answer, Prompts { spans, .. }) in dialogues.take(MAX_TESTS_READ) {
            let stdout = answer.load()?.text()?;
            prompts.extend(spans.iter().take(MAX_LINES_READ).map(|span| stdout[span.clone()].to_owned()));
        }
        Ok(prompts.into_iter().collect())
    }

    pub(super) fn read_vocabulary(&self) -> Result<Vocabulary, Fault> {
        let mut vocabulary = Vocabulary::default();
        for (group, test) in self.problem().places().take(MAX_TESTS_READ) {
            // A test that cannot be made reports that itself.
            let Ok(case) = self.case(group, test) else { continue };
            let Some(texts) = Texts::of(&case)? else { continue };
            vocabulary.answers.extend(texts.script().answer_lines().take(MAX_LINES_READ));
            let spans = texts.prompts.spans.iter().take(MAX_LINES_READ);
            vocabulary.prompts.extend(spans.map(|span| texts.stdout[span.clone()].to_owned()));
        }
        vocabulary.prompts.sort();
        vocabulary.prompts.dedup();
        if self.stop().is_requested() { Err(Fault("the reference was stopped".into())) } else { Ok(vocabulary) }
    }

    /// None where the case's prompts are not free.
    pub(super) fn check_dialogue(
        &self,
        case: &Case,
        output: &Blob,
        rerun: &mut dyn Rerun,
    ) -> Result<Option<Judgement>, Fault> {
        let texts = if self.problem().free_prompts { Texts::of(case)? } else { None };
        let Some(texts) = texts else { return Ok(None) };
        let (known, output) = (&self.vocabulary()?.answers, output.text()?);
        let judgement = dialogue::check(&texts.script(), &self.comparer_for(case), known, &output, rerun);
        judgement.map(Some).map_err(Fault::of_checker)
    }

    fn comparer_for(&self, case: &Case) -> Comparer {
        match &self.problem().checker {
            _ if case.expected.comparison == Comparison::Lines => Comparer::Lines,
            CheckerSpec::Standard(comparer) => comparer.clone(),
            // No difference is marked, as for any checker that accepts more than one output.
            _ => Comparer::Contains,
        }
    }

    /// The sessions of a right program and of the one that printed `output`. None where the test is too long for that.
    pub(super) fn sessions(&self, case: &Case, output: Option<(&Excerpt, bool)>) -> Option<Sessions> {
        case.expected.prompts.as_ref()?;
        let is_whole = [&case.input.stdin, &case.expected.stdout].iter().all(|text| Excerpt::of(text).omitted == 0);
        let texts = is_whole.then(|| Texts::of(case).ok()).flatten()??;
        let script = Some(texts.script()).filter(|script| script.typed.len() <= MAX_SHOWN_TYPED)?;
        let free_prompts = self.problem().free_prompts;
        let (printed, is_right) = output.map_or(("", true), |(output, is_right)| (&output.text, is_right));
        let layout = Layout::new(&script, &self.comparer_for(case), printed, free_prompts, is_right);
        let (expected_mark, output_mark) = layout.differs.clone().unzip();

        let mut typed_at: Vec<_> = script.spans.iter().map(|span| span.end).collect();
        let first = typed_at.first().copied().unwrap_or(0);
        typed_at.splice(0..0, std::iter::repeat_n(first, script.unplaced()));
        Some(Sessions {
            expected: session(script.stdout, &typed_at, &script.typed, expected_mark),
            output: output.map_or(Vec::new(), |_| session(printed, &layout.typed_at, &script.typed, output_mark)),
        })
    }
}

fn session(printed: &str, typed_at: &[usize], typed: &[&str], mark: Option<Range<usize>>) -> Vec<SessionPart> {
    let part = |role, text: &str| SessionPart { role, text: text.to_owned() };
    let mark = mark.unwrap_or_default();
    let (mut parts, mut done) = (Vec::new(), 0);
    for (end, line) in typed_at.iter().copied().zip(typed.iter().map(Some)).chain([(printed.len(), None)]) {
        let [start, stop] = [mark.start, mark.end].map(|at| at.clamp(done, end));
        let pieces = [(Role::Printed, done..start), (Role::Differs, start..stop), (Role::Printed, stop..end)];
        parts.extend(
            pieces.into_iter().filter(|(_, span)| !span.is_empty()).map(|(role, span)| part(role, &printed[span])),
        );
        parts.extend(line.map(|line| part(Role::Typed, &format!("{line}\n"))));
        done = end;
    }
    parts
}

/// Runs a submission again as it ran for a test, on the start of the test's input.
pub(super) struct Reruns<'a> {
    runner: &'a mut Runner,
    job: Job,
    stdin: String,
    output_bytes: usize,
}

impl<'a> Reruns<'a> {
    /// `cpu` and `output` are those of the run on the whole input.
    pub fn new(runner: &'a mut Runner, mut job: Job, case: &Case, cpu: Duration, output: &Blob) -> io::Result<Self> {
        job.limits.cpu = job.limits.cpu.min(3 * cpu + MIN_RERUN_TIME);
        job.collect = Collect::Nothing;
        Ok(Self { runner, job, stdin: case.input.stdin.text()?, output_bytes: output.len() as usize })
    }
}

impl Rerun for Reruns<'_> {
    fn ending_after(&mut self, lines: usize) -> io::Result<Option<ShortRun>> {
        run_on(self.runner, &self.job, first_lines(&self.stdin, lines), self.output_bytes).map_err(as_io)
    }

    fn exits_after(&mut self, lines: usize) -> io::Result<bool> {
        let run = run_until_waiting(self.runner, &self.job, first_lines(&self.stdin, lines)).map_err(as_io)?;
        Ok(matches!(run, Some((Ending::Exited(_), _))))
    }
}

fn as_io(error: BuildError) -> io::Error {
    io::Error::other(error.into_fault().0)
}

fn first_lines(text: &str, count: usize) -> &str {
    &text[..text.split_inclusive('\n').take(count).map(str::len).sum()]
}

/// A program that asks again for ever is stopped soon after it has printed `enough` bytes.
fn run_on(runner: &mut Runner, job: &Job, stdin: &str, enough: usize) -> Result<Option<ShortRun>, BuildError> {
    let mut job = job.clone();
    job.limits.output = job.limits.output.min(ByteSize((enough + PIPE_BYTES) as u64));
    let outcome = runner.run(&job, Streams::Captured(stdin.into()))?;
    let has_failed = match outcome.ending {
        Ending::Exited(status) => status != 0,
        Ending::Exceeded(crate::sandbox::Limit::Output) => false,
        _ => return Ok(None),
    };
    Ok(Some(ShortRun { output: outcome.stdout.text()?, has_failed }))
}

/// Gives a program some input and leaves its input open. The run is `Stopped` once it waits, and what it has printed
/// by then comes with its ending. None where the input is too long for that.
fn run_until_waiting(runner: &mut Runner, job: &Job, input: &str) -> Result<Option<(Ending, String)>, BuildError> {
    if input.len() > PIPE_BYTES {
        return Ok(None);
    }
    let ((stdin, mut keyboard), (mut screen, stdout)) = (io::pipe()?, io::pipe()?);
    keyboard.write_all(input.as_bytes())?;
    let stop = Stop::within(job.stop.as_ref());
    stop.request(StopWhen::Idle);
    let limit = job.limits.output.0;
    let reader = std::thread::spawn(move || {
        let mut printed = Vec::new();
        screen.by_ref().take(limit).read_to_end(&mut printed).map(|_| printed)
    });
    let outcome = runner.run(&Job { stop: Some(stop), ..job.clone() }, Streams::Joined { stdin, stdout })?;
    drop(keyboard);
    let printed = reader.join().map_err(|_| io::Error::other("reading a program's output failed"))??;
    Ok(Some((outcome.ending, String::from_utf8_lossy(&printed).into_owned())))
}
