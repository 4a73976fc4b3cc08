//! The part of `verify` that looks at each test: its input, its answer and what the checker makes of them.

use std::io;

use super::report::VerifyReport;
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement};
use crate::grade::{Fault, Judge};
use crate::locale::Locale;
use crate::parallel;
use crate::problem::input::WIDE;
use crate::problem::{Case, CheckerSpec, Exit, Problem, TestInput, shorten};
use crate::value::{Interface, Type, Value};

/// How many tests' faults or warnings are listed.
const MAX_LISTED: usize = 10;
/// An output that no checker expects.
const MALFORMED_OUTPUT: &str = "what? -1 x\n";

#[derive(Default)]
struct Findings {
    fault: Option<String>,
    warning: Option<String>,
    accepts_empty_output: bool,
}

pub fn check_tests(judge: &Judge, report: &mut VerifyReport) {
    let groups = &judge.problem().groups;
    let places: Vec<_> = judge.problem().places().collect();
    let found = parallel::map(&places, |&(group, test)| {
        ((group, test), check_test(judge, group, test).unwrap_or_else(|fault| Findings::fault(fault.0)))
    });

    let name = |(group, test): (usize, usize)| format!("{}/{}", groups[group].name, groups[group].tests[test].name);
    report
        .faults
        .extend(listed(found.iter().filter_map(|(place, findings)| Some((name(*place), findings.fault.as_ref()?)))));
    report
        .warnings
        .extend(listed(found.iter().filter_map(|(place, findings)| Some((name(*place), findings.warning.as_ref()?)))));
    report.warnings.extend(seed_warning(judge.problem()));
    if !found.is_empty() && found.iter().all(|(_, findings)| findings.accepts_empty_output) {
        report.faults.push("every test accepts empty output".to_owned());
    }
}

/// Each message once, with the first test that has it.
fn listed<'a>(messages: impl Iterator<Item = (String, &'a String)>) -> Vec<String> {
    let mut kinds: Vec<(String, &String, usize)> = Vec::new();
    let mut unlisted = 0;
    for (test, message) in messages {
        match kinds.iter().position(|(_, known, _)| *known == message) {
            Some(kind) => kinds[kind].2 += 1,
            None if kinds.len() < MAX_LISTED => kinds.push((test, message, 0)),
            None => unlisted += 1,
        }
    }
    let line = |(test, message, others)| match others {
        0 => format!("test {test}: {message}"),
        _ => format!("test {test} and {others} more: {message}"),
    };
    kinds.into_iter().map(line).chain((unlisted > 0).then(|| format!("and {unlisted} more tests"))).collect()
}

impl Findings {
    fn fault(fault: String) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }
}

fn check_test(judge: &Judge, group: usize, test: usize) -> Result<Findings, Fault> {
    let problem = judge.problem();
    let spec = &problem.groups[group].tests[test];
    let made = judge.case(group, test);
    // An invalid input may well be why the reference failed.
    let input = match (&made, &spec.input) {
        (Ok(case), _) => case.input.clone(),
        (Err(_), TestInput::Given(data)) => spec.setup.input(data.load()?)?,
        (Err(_), TestInput::Generated { seed, size }) => {
            spec.setup.input(judge.generate(*seed, *size)?.unwrap_or_default())?
        }
    };
    // A dialogue may type bad input on purpose, as may a test that expects a failure.
    let is_described = spec.setup.prompts.is_none()
        && !spec.setup.expects_failure()
        && !(judge.uses().has_effects() && input.stdin.is_empty());
    if is_described && let Some(reason) = judge.validate_input(&input)? {
        return Ok(Findings::fault(format!("the input is not valid: {}", Locale::ENGLISH.translate(&reason))));
    }
    if judge.kind().has_opponent() {
        return Ok(Findings::default());
    }
    let case = made?;
    // The reference has no answer here. It is tried where it is also among the solutions.
    if case.expected.exit == Exit::Crash {
        return Ok(Findings::default());
    }
    let has_own_checker =
        !matches!(problem.groups[group].checker.as_ref().unwrap_or(&problem.checker), CheckerSpec::Standard(_));
    let rejection = |case: &Case, output: &Blob| match judge.check(Some(group), case, output)? {
        Judgement::Accept => Ok::<_, Fault>(None),
        Judgement::Reject(why) => Ok(Some(Locale::ENGLISH.translate(&why))),
    };

    if let Some(why) = effects_disagree(judge, group, &case)? {
        return Ok(Findings::fault(format!("the test disagrees with the reference: {why}")));
    }
    if spec.answer.is_none() {
        if problem.reference.is_some()
            && has_own_checker
            && let Some(why) = rejection(&case, &case.expected.stdout)?
        {
            return Ok(Findings::fault(format!(
                "the checker rejects the reference's answer `{}`: {why}",
                start(&case.expected.stdout)?
            )));
        }
    } else if let Some(solved) = judge.solve(&input)? {
        let (written, reference) = (start(&case.expected.stdout)?, start(&solved)?);
        let mut why = rejection(&case, &solved)?;
        if why.is_none() && has_own_checker {
            why = rejection(&Case::new(input, solved), &case.expected.stdout)?;
        }
        if let Some(why) = why {
            return Ok(Findings::fault(format!(
                "the written answer `{written}` disagrees with the reference's `{reference}`: {why}"
            )));
        }
    }
    if let Some(interface) = problem.interface() {
        return Ok(Findings { warning: too_wide(interface, &case)?, ..Findings::default() });
    }

    let mut findings = Findings {
        warning: missing_line(problem, &case.input.stdin)?.or(unmarked_prompt(problem, &case)?),
        ..Findings::default()
    };
    let checker_warning = |output: &str| {
        Some(format!("the checker fails on {output}, so a learner would get grader_error: make it reject that"))
    };
    // The reference has been tried above, and solutions will be.
    let is_known_to_work = || {
        let judges_answer = || spec.answer.is_some() && rejection(&case, &case.expected.stdout).is_ok();
        problem.reference.is_some() || !problem.solutions.is_empty() || problem.package.is_some() || judges_answer()
    };
    let checks_more = !case.expected.files.is_empty() || !case.expected.exit.allows(0);
    // A pattern may allow for no output, and a dialogue may hold only prompts.
    let may_be_silent = problem.free_prompts || matches!(problem.checker, CheckerSpec::Standard(Comparer::Pattern));
    match rejection(&case, &Blob::default()) {
        Ok(None) if may_be_silent || start(&case.expected.stdout)?.is_empty() => {
            findings.accepts_empty_output = !checks_more
        }
        Ok(None) => findings.fault = Some("the checker accepts empty output".to_owned()),
        Ok(Some(_)) => {}
        Err(fault) if !is_known_to_work() => return Err(fault),
        Err(_) => findings.warning = checker_warning("empty output"),
    }
    if has_own_checker && test == 0 && findings.warning.is_none() && rejection(&case, &MALFORMED_OUTPUT.into()).is_err()
    {
        findings.warning = checker_warning("output of the wrong form");
    }
    Ok(findings)
}

/// How the reference's exit status or files differ from those that a test states.
fn effects_disagree(judge: &Judge, group: usize, case: &Case) -> Result<Option<String>, Fault> {
    let solved = if judge.uses().has_effects() { judge.answer(&case.input)? } else { None };
    let Some(solved) = solved else { return Ok(None) };
    if let Exit::Status(status) = solved.exit
        && !case.expected.exit.allows(status.into())
    {
        return Ok(Some(format!("it expects `exit: {}`, and the reference exits with {status}", case.expected.exit)));
    }
    let given = || case.input.files.iter().chain(&judge.problem().files).map(|file| (&file.name, &file.content));
    for expected in &case.expected.files {
        let mut files = solved.files.iter().map(|file| (&file.name, &file.content)).chain(given());
        let found = files.find(|(name, _)| **name == expected.name).map(|(_, content)| content);
        if let Judgement::Reject(why) = judge.check_file(Some(group), case, expected, found)? {
            return Ok(Some(format!("{}: {}", expected.name, Locale::ENGLISH.translate(&why))));
        }
    }
    Ok(None)
}

/// The same seed gives each language other numbers, and some none.
fn seed_warning(problem: &Problem) -> Option<String> {
    let needs_same_numbers = matches!(&problem.checker, CheckerSpec::Standard(comparer) if !comparer.is_search());
    let allowed = problem.languages.iter().flat_map(|languages| languages.keys().map(|language| language.id()));
    // These share their generators.
    let allowed: Vec<_> = allowed.collect();
    let is_one_generator = [&["c", "cpp"][..], &["python", "pypy"], &["javascript", "typescript"]]
        .iter()
        .any(|family| !allowed.is_empty() && allowed.iter().all(|id| family.contains(id)));
    (problem.uses().seed && needs_same_numbers && allowed.len() != 1 && !is_one_generator).then(|| {
        "a `seed` gives each language other numbers, so right programs may fail: name one in `languages`".to_owned()
    })
}

/// An author may have meant it as a prompt.
fn unmarked_prompt(problem: &Problem, case: &Case) -> io::Result<Option<String>> {
    let Some(prompts) = case.expected.prompts.as_ref().filter(|_| problem.free_prompts) else { return Ok(None) };
    let stdout = case.expected.stdout.text()?;
    let Some(first) = prompts.spans.first().map(|span| &stdout[span.clone()]).filter(|it| it.ends_with('\n')) else {
        return Ok(None);
    };
    let is_alike = |line: &&str| {
        let [words, others] = [first, line].map(str::split_whitespace);
        words.clone().next() == others.clone().next() || words.last() == others.last()
    };
    let unprompted = prompts.spans.windows(2).filter(|pair| pair[1].is_empty());
    let line = unprompted.filter_map(|pair| stdout[pair[0].end..pair[1].end].lines().next_back()).find(is_alike);
    Ok(line.map(|line| format!("`{}` counts as an answer: if it is a prompt, end it with `:` or `?`", shorten(line))))
}

fn start(blob: &Blob) -> io::Result<String> {
    Ok(shorten(String::from_utf8_lossy(&blob.head(1 << 12)?).trim()))
}

/// YAML drops the empty lines at the end of a block, where a learner's `input()` then fails.
fn missing_line(problem: &Problem, input: &Blob) -> io::Result<Option<String>> {
    let Some(format) = problem.input.as_ref().filter(|_| input.len() < 1 << 12) else { return Ok(None) };
    let text = input.text()?;
    let is_missing =
        format.parse(&text).is_ok_and(|values| format.render(&values).lines().count() > text.lines().count());
    Ok(is_missing.then(|| "the input lacks its empty last line: write it in quotes, as in \"0\\n\\n\"".to_owned()))
}

/// Warns of an integer that a language with only 64-bit floats would round.
fn too_wide(interface: &Interface, case: &Case) -> Result<Option<String>, Fault> {
    let is_wide =
        |value: &Value, ty: &Type| ty.holds(&|it| *it == Type::Int) && value.has_int(&|it| it.unsigned_abs() > WIDE);
    let steps = interface.script_from_json(&case.input.stdin.text()?).map_err(Fault)?;
    let outcomes = interface.outcomes_from_json(&steps, &case.expected.stdout.text()?).unwrap_or_default();
    let name = steps.iter().enumerate().find_map(|(index, step)| {
        let function = &interface.functions[step.function];
        let param = function.params.iter().zip(&step.args).find(|(param, arg)| !param.wide && is_wide(arg, &param.ty));
        let result = outcomes.get(index).and_then(|it| it.returns.as_ref()).zip(function.returns.as_ref());
        let is_result_wide = !function.returns_wide && result.is_some_and(|(value, ty)| is_wide(value, ty));
        param.map(|(param, _)| param.name.as_str()).or(is_result_wide.then_some("returns"))
    });
    Ok(name.map(|name| {
        format!("`{name}` passes 2^53 here: state its `min` and `max`, so that a language that needs a BigInt gets one")
    }))
}
