//! Hints from a crash: an exception's name, a runtime's error message, or a sanitizer's report.

use std::time::Duration;

use super::context::{Context, VisibleFailure, had_tiny_input};
use super::{compile, ending, overflow};
use crate::explain::Hint;
use crate::explain::inputs::Seeds;
use crate::grade::{Attempt, Cause, Verdict};
use crate::language::hints::{CrashKind, Diagnostics, find_in};
use crate::message::Message;
use crate::problem::Case;

/// Where only hidden tests crash, the sanitizers get generated inputs of these sizes.
const SANITIZED_SIZES: [u32; 3] = [40, 70, 100];
const SANITIZED_TIME: Duration = Duration::from_secs(1);

fn hint(kind: CrashKind, context: &Context, is_tiny: bool) -> Hint {
    let (id, message) = match kind {
        CrashKind::Recursion if is_tiny => ("recursion-depth", "explain-endless-recursion"),
        CrashKind::Recursion => ("recursion-depth", "explain-recursion-depth"),
        CrashKind::Index => ("index-out-of-range", "explain-index-out-of-range"),
        CrashKind::PastInput if context.is_function() => ("read-past-input", "explain-function-reads"),
        CrashKind::PastInput if !context.judge.problem().has_stdin() => ("read-past-input", "explain-reads-no-input"),
        CrashKind::PastInput if context.has_prompts() => ("read-past-input", "explain-asks-too-often"),
        CrashKind::PastInput => ("read-past-input", "explain-read-past-input"),
        CrashKind::Browser => ("browser-only", "explain-browser-only"),
        CrashKind::DivisionByZero => ("division-by-zero", "explain-division-by-zero"),
        CrashKind::Memory => ("bad-memory-access", "explain-bad-memory-access"),
        CrashKind::Name => ("unknown-name", "explain-unknown-name"),
        CrashKind::Nothing => ("no-value", "explain-no-value"),
        CrashKind::Key => ("missing-key", "explain-missing-key"),
        CrashKind::TextAsNumber => ("text-as-number", "explain-text-as-number"),
        CrashKind::NotANumber => ("not-a-number", "explain-not-a-number"),
        CrashKind::NotAList => ("not-a-list", "explain-not-a-list"),
        CrashKind::NotCalled => ("method-not-called", "explain-method-not-called"),
        CrashKind::NoMember => ("no-such-member", "explain-no-such-member"),
        CrashKind::Unpacking => ("unpacking", "explain-unpacking"),
        CrashKind::ChangedInLoop => ("changed-in-loop", "explain-changed-in-loop"),
        CrashKind::Package => return compile::missing_package(context),
        CrashKind::Narrow | CrashKind::Overflow => match context.rules().wide_integer {
            Some(wide) if kind == CrashKind::Narrow => return overflow::past_32_bits(wide),
            _ => ("integer-overflow", "explain-overflow"),
        },
    };
    Hint::new(id, Message::new(message))
}

fn named(context: &Context, cause: &Cause) -> Option<CrashKind> {
    if let Cause::Exception(name) = cause { find_in(name, context.rules().exceptions) } else { None }
}

pub fn in_deciding_test(context: &Context) -> Option<Hint> {
    Some(hint(named(context, context.deciding?.cause.as_ref()?)?, context, false).at(None))
}

/// A suite has no input to try things on, so only a crash can be explained.
pub fn in_suite(context: &Context) -> Option<Hint> {
    let test = context.grading?.first_failure()?;
    let failure = VisibleFailure { case: Default::default(), attempt: &test.attempt, group: None };
    if test.visible { in_run(context, &failure) } else { in_deciding_test(context) }
}

pub fn in_runs(context: &Context) -> Option<Hint> {
    context.failures.iter().find_map(|failure| in_run(context, failure))
}

fn in_run(context: &Context, failure: &VisibleFailure) -> Option<Hint> {
    let (rules, Attempt { verdict, cause, evidence, .. }) = (context.rules(), failure.attempt);
    let stderr = &evidence.stderr;
    let is_crash = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !is_crash || (rules.is_crash_ambiguous)(stderr, context.source(), &evidence.input.text) {
        return None;
    }
    let named = cause.as_ref().and_then(|cause| named(context, cause));
    // An error in the author's code, or after a game has ended, says nothing of that line.
    let is_own = context.line_in(stderr).is_some() && !evidence.has_won;
    let read =
        || (rules.read_crash)(stderr).filter(|it| is_own || matches!(it, CrashKind::PastInput | CrashKind::Narrow));
    let hint = match named.or_else(|| find_in(stderr, rules.crash_messages)).or_else(read)? {
        CrashKind::PastInput if ending::has_answered(context, failure) => {
            Hint::new("read-past-input", Message::new("explain-read-past-answer"))
        }
        kind => hint(kind, context, had_tiny_input(failure.attempt) && !context.judge.kind().has_suites()),
    };
    Some(hint.at(context.line_in(stderr)))
}

/// What the sanitizers find on the failing inputs, or without any on generated ones.
pub fn sanitized(context: &Context) -> Option<Hint> {
    let has_sanitizers = matches!(context.rules().diagnostics, Diagnostics::Sanitizers(_));
    context.sanitized.get_or_init(|| has_sanitizers.then(|| in_sanitized_run(context)).flatten()).clone()
}

fn in_sanitized_run(context: &Context) -> Option<Hint> {
    let (failures, crashed) = (&context.failures, context.has_crashed());
    let seeds = Seeds::new(context.judge.problem(), 0);
    let sizes = SANITIZED_SIZES.into_iter().filter(|_| failures.is_empty() && crashed);
    let generated = sizes.filter_map(|size| seeds.generate(context.judge, 0, size).ok()?);
    let generated = generated.filter(|_| context.judge.problem().setup_for_new_inputs().is_some());
    let generated =
        generated.filter_map(|stdin| Some(Case::new(context.judge.new_input(stdin).ok()?, Default::default())));
    let failure = failures
        .iter()
        .filter(|failure| failure.attempt.verdict != Verdict::TimeLimit || had_tiny_input(failure.attempt));
    let cases = failure.map(|failure| failure.case.clone()).chain(generated);
    context.diagnose(cases, SANITIZED_TIME, |attempt| in_sanitizer_report(context, attempt))
}

fn in_sanitizer_report(context: &Context, attempt: &Attempt) -> Option<Hint> {
    let report = &attempt.evidence.stderr;
    let Diagnostics::Sanitizers(read_report) = context.rules().diagnostics else { return None };
    let kind = read_report(report)?;
    Some(hint(kind, context, had_tiny_input(attempt)).at(context.line_in(report)))
}
