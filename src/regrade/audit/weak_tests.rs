//! The fewest pooled inputs that fail every wrong program that the tests accept, written as tests.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::json;

use super::pool::{Distinct, Pool, PooledInput};
use super::{Audit, Auditor, Disagreement, ProposedTest};
use crate::grade::{Channel, Judge};
use crate::locale::Locale;
use crate::report::{Counterexample, escape_line};

/// Fewer who agree are no sign that the reference is wrong.
const MIN_DISAGREEING: usize = 3;
/// A longer answer is left to the reference.
const MAX_ANSWER_BYTES: usize = 2000;

pub fn find(auditor: &Auditor, pool: &Pool, audit: &mut Audit) {
    let inputs = 0..pool.inputs.len();
    let mut wrong = Vec::from_iter(pool.programs.iter().filter(|(program, _)| program.is_accepted));
    loop {
        let caught = |&input: &usize| wrong.iter().filter(|(_, behaviours)| behaviours[input].fails()).count();
        // Of equals, the smallest input.
        let Some(best) = inputs.clone().filter(|input| caught(input) > 0).min_by_key(|input| Reverse(caught(input)))
        else {
            break;
        };
        let caught = wrong.extract_if(.., |(_, behaviours)| behaviours[best].fails());
        let mut students = Vec::from_iter(caught.flat_map(|(program, _)| &program.students).map(|&it| it.to_owned()));
        students.sort();
        let (input, is_disputed) = (&pool.inputs[best], majority(pool, best).is_some());
        audit.tests.push(ProposedTest {
            yaml: entry(auditor.judge, input),
            input: input.text.clone(),
            students,
            is_disputed,
        });
    }
    let disputed = inputs.filter_map(|input| Some((&pool.inputs[input], majority(pool, input)?)));
    audit.disagreement =
        disputed.min_by_key(|(_, (count, _))| Reverse(*count)).and_then(|(input, (students, program))| {
            let attempt = auditor.explain(program, input)?.counterexample?;
            Some(Disagreement {
                students,
                example: Counterexample::new(auditor.judge.kind(), &attempt, Locale::ENGLISH),
            })
        });
}

/// Where most students fail an input in one way: how many, and one of their programs.
fn majority<'p>(pool: &'p Pool, input: usize) -> Option<(usize, &'p Distinct<'p>)> {
    let mut counts = BTreeMap::new();
    for (program, behaviours) in pool.programs.iter().filter(|(_, behaviours)| behaviours[input].fails()) {
        counts.entry(behaviours[input]).or_insert((0, program)).0 += program.students.len();
    }
    counts.into_values().find(|(count, _)| *count >= MIN_DISAGREEING && 2 * count > pool.students())
}

/// JSON is YAML, once the characters that YAML does not take as they are have been escaped.
fn for_yaml(json: &str) -> String {
    let is_special =
        |it: char| matches!(it, '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let escape = |it: char| if is_special(it) { format!("\\u{:04x}", u32::from(it)) } else { it.to_string() };
    json.trim().chars().map(escape).collect()
}

/// What it leaves out, the reference gives.
fn entry(judge: &Judge, PooledInput { text, case, .. }: &PooledInput) -> String {
    let answer = case.expected.stdout.text().ok().filter(|answer| (1..=MAX_ANSWER_BYTES).contains(&answer.len()));
    let mut fields = Vec::new();
    if judge.kind().channel() == Channel::ReturnValue {
        // The calls of several functions or of a class are written as a test writes them.
        let calls = text.trim().strip_prefix('{').and_then(|calls| calls.strip_suffix('}'));
        fields.push(calls.map_or_else(|| format!("args: {}", text.trim()), str::to_owned));
        let is_plain =
            calls.is_none() && judge.problem().interface().is_some_and(|interface| !interface.marks_output());
        fields.extend(
            answer.filter(|answer| is_plain && !answer.starts_with('{')).map(|it| format!("returns: {}", it.trim())),
        );
    } else {
        let (input, uses) = (&case.input, judge.uses());
        let files = input.files.iter().filter_map(|file| Some((&file.name, file.content.text().ok()?)));
        let is_plain = judge.kind().compares_with_reference() && !uses.dialogue && !uses.has_effects();
        fields.push(format!("input: {}", json!(text)));
        fields.extend((!input.argv.is_empty()).then(|| format!("argv: {}", json!(input.argv))));
        fields.extend((!input.files.is_empty()).then(|| format!("files: {}", json!(BTreeMap::from_iter(files)))));
        fields.extend(input.seed.map(|seed| format!("seed: {seed}")));
        fields.extend(answer.filter(|_| is_plain).map(|answer| format!("output: {}", json!(answer))));
    }
    for_yaml(&format!("{{{}}}", fields.join(", ")))
}

/// `proposed-tests.yaml`.
pub fn proposed_yaml(audits: &[Audit]) -> String {
    let mut text =
        String::from(if audits.iter().all(|audit| audit.tests.is_empty()) { "tests: []\n" } else { "tests:\n" });
    for audit in audits {
        text += &format!("  # {}: {}.\n", escape_line(&audit.problem), audit.headline());
        for test in &audit.tests {
            let doubt = if test.is_disputed { "; most of the class disagrees with the reference here" } else { "" };
            text += &format!("  - {} # catches {}{doubt}\n", test.yaml, test.students.len());
        }
    }
    text
}
