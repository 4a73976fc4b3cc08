//! `verify --strength`: which small mistakes in a right solution do the tests let through?

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;
use std::time::Duration;

use super::report::VerifyReport;
use crate::blob::Blob;
use crate::grade::{AttemptOptions, BuildError, Fault, Judge, Session, Submission, Verdict};
use crate::language::syntax::{self, Mutation};
use crate::language::{Flavor, Language};
use crate::locale::Locale;
use crate::parallel;
use crate::problem::{Case, Input, Problem, Reference, Solution, calls};
use crate::source::SourceFile;

/// How many mutants are tried where each needs a compiler, and where none does.
const MAX_COMPILED: usize = 40;
const MAX_INTERPRETED: usize = 150;
/// The sizes of the generated inputs, and how many of each. Most mistakes show on small ones.
const GENERATED_SIZES: [(u32, u64); 9] =
    [(0, 10), (5, 20), (10, 25), (20, 25), (30, 15), (45, 8), (60, 4), (80, 2), (100, 2)];
/// A longer input is given by its seed.
const MAX_PASTED_BYTES: u64 = 2000;
/// A mutant that takes this many times as long as the original, and this much more, is taken to loop.
const MUTANT_TIMEOUT: (u32, Duration) = (4, Duration::from_millis(100));

/// A test, with a time limit that suits the original's time on it.
struct TimedTest {
    case: Case,
    options: AttemptOptions,
}

/// A generated input that the original passes.
struct GeneratedTest {
    case: Case,
    seed: u64,
    size: u32,
}

enum MutantResult {
    DoesNotCompile,
    Killed,
    /// The checker failed on its output, as it would on a learner's.
    Unjudged(String),
    /// It passes the tests, but fails the generated test at this index.
    KilledByGenerated(usize),
    Survived,
}

/// Adds a fault for each missing test, and returns a line on what was tried.
pub fn measure_strength(judge: &Judge, report: &mut VerifyReport) -> Option<String> {
    let measured = match report.ok {
        true => {
            original(judge).and_then(|(original, language, name)| measure(judge, &original, language, name, report))
        }
        false => Err(Fault("fix the faults first".to_owned())),
    };
    report.ok = report.faults.is_empty();
    measured.map_err(|why| report.warnings.push(format!("the tests' strength was not measured: {why}"))).ok()
}

fn measure(
    judge: &Judge,
    original: &Submission,
    language: Language,
    name: &str,
    report: &mut VerifyReport,
) -> Result<String, Fault> {
    let is_own = |file: &SourceFile| {
        file.name == original.tree.entry.name
            || (language.has_file(&file.name) && !judge.problem().supplies(&file.name))
    };
    let files = Vec::from_iter(original.tree.texts().filter(is_own));
    let mut mutations = Vec::new();
    for file in &files {
        let found = syntax::mutations(language, &file.text).map_err(Fault)?;
        mutations.extend(found.into_iter().enumerate().map(|(rank, mutation)| (rank, file, mutation)));
    }
    // Each file gets its share of those that are tried.
    mutations.sort_by_key(|(rank, ..)| *rank);
    let is_interpreted = language.spec().is_script;
    mutations.truncate(if is_interpreted { MAX_INTERPRETED } else { MAX_COMPILED });
    let named = |file: &SourceFile, mutation: &Mutation| {
        let change = describe(mutation, &file.text);
        if files.len() > 1 { format!("{} {change}", file.name) } else { change }
    };
    if judge.kind().has_suites() {
        let mutants =
            mutations.iter().map(|(_, file, mutation)| (named(file, mutation), mutant(original, file, mutation)));
        return super::suite_strength::measure(judge, name, &Vec::from_iter(mutants), report);
    }
    let runner = MutantRunner { judge, original, tests: tests(judge, original)?, generated_tests: OnceLock::new() };
    let results = parallel::map(&mutations, |(_, file, mutation)| runner.result(file, mutation));

    let (mut killed, mut survivors) = (0, Vec::new());
    let mut gaps: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for ((_, file, mutation), result) in mutations.iter().zip(results) {
        let change = named(file, mutation);
        match result? {
            MutantResult::DoesNotCompile => {}
            MutantResult::Killed => killed += 1,
            MutantResult::Unjudged(why) => {
                report.warnings.push(format!("a mutant could not be judged: {change}\n  {why}"))
            }
            MutantResult::Survived => survivors.push(change),
            MutantResult::KilledByGenerated(generated) => gaps.entry(generated).or_default().push(change),
        }
    }
    for (&generated, changes) in &gaps {
        let (changes, test) =
            (changes.join("\n  "), as_yaml_test(judge.problem(), &runner.generated_tests()?[generated])?);
        report.faults.push(format!("the tests accept {name} with\n  {changes}\nwhich fails this test:\n{test}"));
    }
    if !survivors.is_empty() && runner.generated_tests()?.is_empty() {
        let changes = survivors.join("\n  ");
        report
            .warnings
            .push(format!("no inputs could be generated to try what the tests accept, {name} with\n  {changes}"));
    }
    let (killed_by_generated, survivors) = (gaps.values().map(Vec::len).sum::<usize>(), survivors.len());
    Ok(format!(
        "mutants of {name}: {killed} caught by the tests, {killed_by_generated} only by a generated input, {survivors} by neither"
    ))
}

/// The reference, or an accepted solution where that is built in or breaks the rules for a submission.
fn original(judge: &Judge) -> Result<(Submission, Language, &str), Fault> {
    let problem = judge.problem();
    if !judge.kind().takes_program() {
        return Err(Fault(format!("a {} has no tests", judge.kind().id())));
    }
    let accepted = problem.solutions.iter().filter(|solution| solution.expected == Verdict::Accepted.name());
    let mut programs: Vec<_> = accepted
        .filter_map(|Solution { tree, path, .. }| {
            let language = problem.language_of_file(&tree.entry.name).filter(|it| it.spec().grammar.is_some())?;
            Some((Submission { language: Some(language), tree: tree.clone() }, language, path.as_str()))
        })
        .collect();
    // The first language needs no compiler.
    programs.sort_by_key(|&(_, language, _)| language);
    if let Some(Reference::Program(source)) = &problem.reference {
        programs.insert(0, (source.into(), source.language, &source.tree.entry.name));
    }
    let usable = programs.into_iter().find(|(program, ..)| matches!(build(judge, program), Ok(Some(_))));
    usable.ok_or_else(|| Fault("no reference program or accepted solution can be graded as a submission".to_owned()))
}

/// None where it does not compile.
fn build(judge: &Judge, submission: &Submission) -> Result<Option<Session>, Fault> {
    match judge.session(submission, Flavor::Graded) {
        Ok(session) => Ok(Some(session)),
        Err(BuildError::DoesNotCompile(_)) => Ok(None),
        Err(BuildError::Refused(refusal)) => Err(Fault(format!("{}: {refusal}", submission.tree.entry.name))),
        Err(BuildError::Fault(fault)) => Err(fault),
    }
}

/// The problem's tests, the smallest first.
fn tests(judge: &Judge, original: &Submission) -> Result<Vec<TimedTest>, Fault> {
    let mut session =
        build(judge, original)?.ok_or_else(|| Fault(format!("{} does not compile", original.tree.entry.name)))?;
    let mut tests = Vec::new();
    for (index, group) in judge.problem().groups.iter().enumerate() {
        for (position, test) in group.tests.iter().enumerate() {
            let case = judge.case(index, position)?;
            let attempt = session.attempt(&case, &AttemptOptions { group: Some(index), ..AttemptOptions::default() });
            if attempt.verdict != Verdict::Accepted {
                let verdict = attempt.verdict.name();
                return Err(Fault(format!(
                    "{} gets {verdict} on {}/{}",
                    original.tree.entry.name, group.name, test.name
                )));
            }
            let time = (attempt.cpu * MUTANT_TIMEOUT.0 + MUTANT_TIMEOUT.1).min(judge.problem().limits.time);
            tests.push(TimedTest {
                case,
                options: AttemptOptions { group: Some(index), time: Some(time), ..AttemptOptions::default() },
            });
        }
    }
    tests.sort_by_key(|test| test.case.input.stdin.len());
    Ok(tests)
}

struct MutantRunner<'a> {
    judge: &'a Judge,
    original: &'a Submission,
    tests: Vec<TimedTest>,
    /// Made when the first mutant passes the tests.
    generated_tests: OnceLock<Result<Vec<GeneratedTest>, Fault>>,
}

impl MutantRunner<'_> {
    fn result(&self, file: &SourceFile, mutation: &Mutation) -> Result<MutantResult, Fault> {
        let mutant = mutant(self.original, file, mutation);
        let Some(mut session) = build(self.judge, &mutant)? else { return Ok(MutantResult::DoesNotCompile) };
        for test in &self.tests {
            match session.attempt(&test.case, &test.options) {
                attempt if attempt.verdict == Verdict::GraderError => {
                    return Ok(MutantResult::Unjudged(
                        attempt.detail.map(|message| Locale::ENGLISH.translate(&message)).unwrap_or_default(),
                    ));
                }
                attempt if attempt.verdict != Verdict::Accepted => return Ok(MutantResult::Killed),
                _ => {}
            }
        }
        // A test is only worth pasting if the mutant fails it under the problem's own time limit.
        let kills = |generated: &GeneratedTest| {
            let verdict = session.attempt(&generated.case, &AttemptOptions::default()).verdict;
            verdict.is_submission_failure()
        };
        Ok(self
            .generated_tests()?
            .iter()
            .position(kills)
            .map_or(MutantResult::Survived, MutantResult::KilledByGenerated))
    }

    fn generated_tests(&self) -> Result<&[GeneratedTest], Fault> {
        self.generated_tests.get_or_init(|| self.generate_tests()).as_deref().map_err(Fault::clone)
    }

    fn generate_tests(&self) -> Result<Vec<GeneratedTest>, Fault> {
        let Some(mut session) = build(self.judge, self.original)? else { return Ok(Vec::new()) };
        let mut seen = HashSet::new();
        let mut generated_tests = Vec::new();
        let sizes = GENERATED_SIZES.into_iter().flat_map(|(size, count)| (0..count).map(move |_| size));
        for (seed, size) in (100..).zip(sizes) {
            // This is the seed that `generate: {seed}` gives its first test.
            let Some(input) = self.judge.generate(1000 * seed, size)? else { break };
            if seen.insert(input.digest()?)
                && self.judge.validate_input(&input.clone().into())?.is_none()
                && let Some(case) = self.answered(input, &mut session)
            {
                generated_tests.push(GeneratedTest { case, seed, size });
            }
        }
        generated_tests.sort_by_key(|generated| generated.case.input.stdin.len());
        Ok(generated_tests)
    }

    /// None for an input that the reference or the original cannot handle, which likely breaks a constraint in the statement.
    fn answered(&self, input: Blob, original: &mut Session) -> Option<Case> {
        let problem = self.judge.problem();
        let is_comparable =
            problem.can_compare_new_inputs() && (problem.reference.is_some() || !problem.uses().has_effects());
        problem.setup_for_new_inputs().filter(|_| is_comparable)?;
        let mut case = self.judge.new_case(self.judge.new_input(input).ok()?).ok()?;
        if problem.reference.is_none() {
            if case.input.stdin.len() > MAX_PASTED_BYTES {
                return None;
            }
            if !crate::grade::kind_of(problem).has_opponent() {
                let output = original
                    .attempt(&case, &AttemptOptions { unchecked: true, ..AttemptOptions::default() })
                    .evidence
                    .output;
                case.expected.stdout = (output.omitted == 0).then_some(output.text)?.into();
            }
        }
        if problem.free_prompts {
            case = self.judge.with_prompts(case).ok()?;
        }
        (original.attempt(&case, &AttemptOptions::default()).verdict == Verdict::Accepted).then_some(case)
    }
}

fn mutant(original: &Submission, file: &SourceFile, mutation: &Mutation) -> Submission {
    Submission { tree: original.tree.with_file(&file.name, mutation.apply(&file.text)), ..original.clone() }
}

fn describe(mutation: &Mutation, text: &str) -> String {
    let line = |text: &str| text.lines().nth(mutation.line - 1).unwrap_or_default().trim().to_owned();
    format!("line {} as `{}` in place of `{}`", mutation.line, line(&mutation.apply(text)), line(text))
}

/// A JSON string or value is also YAML.
fn as_yaml_test(problem: &Problem, generated: &GeneratedTest) -> std::io::Result<String> {
    let (input, answer) = (&generated.case.input.stdin, &generated.case.expected.stdout);
    let Input { argv, files, seed, .. } = &generated.case.input;
    let mut setup = String::new();
    if !argv.is_empty() {
        setup += &format!(", argv: {}", serde_json::Value::from(argv.clone()));
    }
    if !files.is_empty() {
        let texts = files.iter().map(|file| Ok((file.name.clone(), file.content.text()?.into())));
        setup += &format!(", files: {}", serde_json::Value::Object(texts.collect::<std::io::Result<_>>()?));
    }
    setup.extend(seed.map(|seed| format!(", seed: {seed}")));
    if input.len() > MAX_PASTED_BYTES && !setup.is_empty() {
        return Ok(format!("- {{generate: {{seed: {}, size: {}}}{setup}}}", generated.seed, generated.size));
    } else if input.len() > MAX_PASTED_BYTES {
        return Ok(format!("- generate: {{seed: {}, size: {}}}", generated.seed, generated.size));
    }
    let has_answer = problem.reference.is_none() && !crate::grade::kind_of(problem).has_opponent();
    let (input, answer) = (input.text()?, has_answer.then(|| answer.text()).transpose()?);
    let keys = match problem.interface() {
        Some(interface) => {
            calls::test_keys(interface, &input, &answer.unwrap_or_default()).map_err(std::io::Error::other)?
        }
        None => {
            let texts = [("input", Some(input)), ("output", answer)];
            texts.into_iter().filter_map(|(key, text)| Some((key.to_owned(), text?.into()))).collect()
        }
    };
    Ok(format!(
        "- {{{}{setup}}}",
        keys.iter().map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join(", ")
    ))
}
