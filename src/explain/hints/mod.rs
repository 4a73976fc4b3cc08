//! Hints. Each needs evidence from a run or a build; without any, none is given.
//!
//! `find` asks each file's rule in turn, and `context` is what the rules share. What they know of a
//! language is in its `HintRules`. Of a hidden test they use only its `cause`, which holds no test data.

mod compile;
mod context;
mod crash;
mod deadlock;
mod driver;
mod ending;
mod format_string;
mod output;
mod overflow;
mod time;
mod untrimmed;
mod whole_input;

pub use context::Findings;
use context::{Context, VisibleFailure};

use super::Hint;
use crate::grade::{Attempt, Grading, Judge, Submission, Verdict};
use crate::language::call;
use crate::language::hints::Diagnostics;
use crate::message::Message;

const MAX_HINTS: usize = 3;

/// Likeliest first.
pub fn find(judge: &Judge, submission: &Submission, grading: Option<&Grading>, findings: &Findings) -> Vec<Hint> {
    let has_several = !submission.tree.files.is_empty() || !judge.problem().main.is_empty();
    let hints = search(judge, submission, grading, findings).into_iter();
    hints.map(|hint| hint.naming_file(&submission.tree, has_several)).collect()
}

fn search(judge: &Judge, submission: &Submission, grading: Option<&Grading>, findings: &Findings) -> Vec<Hint> {
    let Ok(Some(language)) = submission.language_for(judge.problem()) else { return Vec::new() };
    let context = Context { judge, submission, language };
    let example = findings.example.as_ref();
    let smallest = example.map(|it| VisibleFailure { case: it.case.clone(), attempt: &it.attempt, group: None });
    let failures: Vec<_> =
        smallest.into_iter().chain(grading.and_then(|it| first_visible_failure(judge, it))).collect();
    if let Some(hint) = wrong_function_name(&context, grading, &failures) {
        return vec![hint];
    }
    if let Some(grading) = grading.filter(|it| it.verdict == Verdict::CompileError) {
        return compile::hint(&context, &grading.compile.message).into_iter().collect();
    }
    if judge.kind().has_suites() {
        return grading.and_then(|grading| in_suite(&context, grading)).into_iter().collect();
    }
    if let Some(hint) = driver::hint(&context, &failures) {
        return vec![hint];
    }
    let deciding = grading.and_then(Grading::first_failure).map(|test| &test.attempt);

    let mut hints: Vec<_> = failures.iter().filter_map(|failure| output::hint(&context, failure)).collect();
    hints.extend(deadlock::hint(&context, &failures, deciding));
    hints.extend(ending::exit_status(&context, &failures, deciding));
    hints.extend(untrimmed::hint(&context, &failures));
    hints.extend(failures.iter().filter_map(|failure| crash::in_run(&context, failure)));
    if !hints.iter().any(|hint| ["exit-status", "read-past-input"].contains(&hint.id.as_str())) {
        hints.splice(0..0, ending::after_game(&failures));
    }
    // Where the output's form explains it all, the learner need not wait for a second build.
    let is_explained = hints.iter().any(|hint| output::IS_ABOUT_FORM.contains(&hint.id.as_str()));
    if matches!(context.rules().diagnostics, Diagnostics::Sanitizers(_)) && !is_explained {
        let mut attempts = failures.iter().map(|failure| failure.attempt).chain(deciding);
        let crashed = attempts.any(|attempt| attempt.verdict == Verdict::RuntimeError);
        let sanitized = crash::in_sanitized_run(&context, &failures, crashed);
        // What else was seen follows from this, and would point away from it.
        if let Some(hint) = format_string::hint(&context, &failures, crashed, sanitized.as_ref()) {
            return vec![hint];
        }
        // It knows the line, so it goes before a hint of the same id that does not.
        hints.splice(0..0, sanitized);
    }
    hints.extend(overflow::hint(&context, example, &failures));
    hints.extend(time::hint(&context, findings, &failures));
    hints.extend(deciding.and_then(|attempt| crash::in_cause(&context, attempt.cause.as_ref()?)));

    let mut ids = std::collections::HashSet::new();
    hints.retain(|hint| ids.insert(hint.id.clone()));
    hints.truncate(MAX_HINTS);
    hints
}

/// A suite has no input to try things on, so only a crash can be explained.
fn in_suite(context: &Context, grading: &Grading) -> Option<Hint> {
    let test = grading.first_failure()?;
    let failure = VisibleFailure { case: Default::default(), attempt: &test.attempt, group: None };
    if test.visible { crash::in_run(context, &failure) } else { crash::in_cause(context, test.attempt.cause.as_ref()?) }
}

fn first_visible_failure<'a>(judge: &Judge, grading: &'a Grading) -> Option<VisibleFailure<'a>> {
    let places = judge.problem().places();
    let is_learners = |verdict: Verdict| verdict.is_failure() && verdict != Verdict::GraderError;
    let ((group, test), result) =
        places.zip(&grading.tests).find(|(_, result)| result.visible && is_learners(result.attempt.verdict))?;
    Some(VisibleFailure { case: judge.case(group, test).ok()?, attempt: &result.attempt, group: Some(group) })
}

fn wrong_function_name(context: &Context, grading: Option<&Grading>, failures: &[VisibleFailure]) -> Option<Hint> {
    let interface = context.judge.problem().interface().filter(|interface| !interface.is_class())?;
    let named_by = |attempt: &Attempt| call::missing_function(interface, &attempt.evidence.stderr);
    // With one function, it is looked for whatever the test, so this tells nothing of a hidden one.
    let in_every_test = |grading: &Grading| {
        let ran = grading.tests.iter().filter(|test| test.attempt.verdict != Verdict::Skipped);
        let places: Vec<_> = ran.map(|test| named_by(&test.attempt)).collect::<Option<_>>()?;
        places.first().copied().filter(|_| interface.functions.len() == 1)
    };
    let in_grading =
        |it: &Grading| call::missing_function(interface, &it.compile.message).or_else(|| in_every_test(it));
    let place = failures.iter().find_map(|failure| named_by(failure.attempt)).or_else(|| in_grading(grading?))?;
    let text = Message::new("explain-wrong-function-name").with("name", &interface.functions[place].name);
    Some(Hint::new(
        "wrong-function-name",
        text.with("declaration", call::declaration(context.language, interface, place)),
    ))
}
