//! Makes a `Record` of a grading, and shows it to one `Audience`. This is where hidden data is withheld.

use std::time::Duration;

use super::subject::Subject;
use super::view::*;
use crate::explain::{Explanation, Hint};
use crate::grade::{
    Attempt, Channel, Evidence, FileExcerpt, FirstDifference, Grading, Kind, TestResult, Verdict, difference, score,
};
use crate::locale::Locale;
use crate::message::Message;
use crate::problem::Problem;

impl Untranslated {
    pub fn public(message: Message) -> Self {
        Self { public: vec![message], private: None }
    }

    fn of(attempt: &Attempt) -> Self {
        Self { public: attempt.messages(false).collect(), private: attempt.detail.clone() }
    }

    fn translate(&self, locale: Locale, with_private: bool) -> String {
        let messages = self.public.iter().chain(self.private.iter().filter(|_| with_private));
        messages.map(|message| locale.translate(message)).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Record {
    pub fn new(problem: &Problem, grading: &Grading) -> Self {
        let compile = &grading.compile;
        let reason = compile.reason.iter().map(|cause| cause.message());
        let public = reason.chain((!compile.message.is_empty()).then(|| Message::verbatim(&compile.message))).collect();
        let mut tests = Vec::from_iter(grading.tests.iter().map(|test| TestView::record(problem, test)));
        let shares = if problem.suites().is_empty() { Vec::new() } else { score::shares(problem, &grading.tests) };
        for (test, (earned, max)) in tests.iter_mut().zip(shares) {
            (test.score, test.max_score) = (Some(score::rounded(earned)), Some(score::rounded(max)));
        }
        Self {
            format: FORMAT,
            problem: grading.problem.clone(),
            language: grading.language,
            isolation: grading.isolation,
            tests_left_out: Some(problem.tests_left_out).filter(|&count| count > 0),
            allowance: AllowanceView {
                time_ms: grading.allowance.time.as_millis() as u64,
                memory_kib: grading.allowance.memory.as_kib(),
            },
            verdict: grading.verdict,
            score: grading.score,
            max_score: grading.max_score,
            compile: CompileView {
                ok: compile.ok,
                message: Untranslated { public, private: None },
                locations: Vec::new(),
            },
            tests,
            hints: Vec::new(),
            counterexample: None,
            suspects: Vec::new(),
            fix: None,
            timings: None,
            fault: grading.fault.as_ref().map(|why| Untranslated {
                private: Some(Message::verbatim(why)),
                ..Untranslated::public(Message::new("report-fault-withheld"))
            }),
        }
    }

    pub fn shown(self, audience: Audience) -> Document {
        let Audience { locale, reveal, .. } = audience;
        let Self { hints, counterexample, suspects, fix, timings, .. } = self;
        let ExplanationView { hints, counterexample, suspects, fix, timings } =
            ExplanationView { hints, counterexample, suspects, fix, timings }.shown(audience);
        Document {
            tests_left_out: self.tests_left_out,
            format: self.format,
            problem: self.problem,
            language: self.language,
            isolation: self.isolation,
            allowance: self.allowance,
            verdict: self.verdict,
            score: self.score,
            max_score: self.max_score,
            compile: CompileView {
                ok: self.compile.ok,
                message: self.compile.message.translate(locale, false),
                locations: self.compile.locations,
            },
            tests: self.tests.into_iter().map(|test| test.shown(audience)).collect(),
            hints,
            counterexample,
            suspects,
            fix,
            timings,
            fault: self.fault.map(|fault| match &fault.private {
                Some(why) if reveal => locale.translate(why),
                _ => fault.translate(locale, false),
            }),
        }
    }
}

impl<Text> Document<Text> {
    pub fn explain(
        &mut self,
        ExplanationView { hints, counterexample, suspects, fix, timings }: ExplanationView<Text>,
    ) {
        (self.hints, self.counterexample, self.suspects, self.fix, self.timings) =
            (hints, counterexample, suspects, fix, timings);
    }
}

impl Document {
    /// The test that decided the verdict.
    pub fn first_failure(&self) -> Option<&TestView> {
        self.tests.iter().find(|test| test.verdict == self.verdict && self.verdict.is_failure())
    }
}

impl View {
    pub fn new(problem: &Problem, grading: &Grading, audience: Audience) -> Self {
        let subject = Subject::of_grading(problem, grading, audience.locale);
        Self { document: Record::new(problem, grading).shown(audience), audience, subject }
    }

    pub fn explained(mut self, explanation: &Explanation) -> Self {
        self.document.explain(ExplanationView::record(&self.subject, explanation).shown(self.audience));
        self
    }
}

impl std::ops::Deref for View {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.document
    }
}

impl Subject {
    /// With the checker of the first failure's group, which also judges a counterexample.
    pub fn of_grading(problem: &Problem, grading: &Grading, locale: Locale) -> Self {
        Self::new(problem, grading.first_failure().map(|test| test.group.as_str()), grading.language, locale)
    }
}

impl TestView {
    /// Without `difference`, which needs the problem.
    pub fn new(test: &TestResult, audience: Audience) -> Self {
        TestView::with_difference(test, None).shown(audience)
    }
}

impl TestView<Untranslated> {
    pub fn record(problem: &Problem, test: &TestResult) -> Self {
        let subject = Subject::new(problem, Some(&test.group), None, Locale::ENGLISH);
        let mut view = Self::with_difference(test, first_difference(&subject, &test.attempt));
        view.evidence.iter_mut().for_each(|evidence| mark_files(&subject, evidence));
        view
    }

    fn with_difference(test: &TestResult, difference: Option<FirstDifference>) -> Self {
        let attempt = &test.attempt;
        Self {
            group: test.group.clone(),
            name: test.name.clone(),
            visible: test.visible,
            verdict: attempt.verdict,
            score: None,
            max_score: None,
            cpu_ms: milliseconds(attempt.cpu),
            wall_ms: milliseconds(attempt.wall),
            memory_kib: attempt.memory.as_kib(),
            message: Untranslated::of(attempt),
            evidence: (attempt.verdict != Verdict::Skipped)
                .then(|| EvidenceView::new(attempt, Called::default(), difference)),
        }
    }

    pub fn shown(self, audience: Audience) -> TestView {
        let Self { group, name, visible, verdict, score, max_score, cpu_ms, wall_ms, memory_kib, message, evidence } =
            self;
        let evidence = evidence.filter(|_| visible || audience.reveal);
        let message = message.translate(audience.locale, evidence.is_some());
        TestView { group, name, visible, verdict, score, max_score, cpu_ms, wall_ms, memory_kib, message, evidence }
    }
}

impl ExplanationView<Untranslated> {
    pub fn record(subject: &Subject, explanation: &Explanation) -> Self {
        let hint = |Hint { id, text, location }| HintView { id, text: Untranslated::public(text), location };
        let counterexample = |attempt| Counterexample {
            evidence: EvidenceView::new(attempt, arguments(subject.kind, attempt), first_difference(subject, attempt)),
            verdict: attempt.verdict,
            message: Untranslated::of(attempt),
        };
        Self {
            hints: explanation.hints.iter().cloned().map(hint).collect(),
            counterexample: explanation.counterexample.as_ref().map(counterexample),
            suspects: explanation.suspects.iter().cloned().map(hint).collect(),
            fix: explanation.fix.clone().map(Some),
            timings: explanation.timings.clone(),
        }
    }

    /// A counterexample's input is no test's, so only the fix is withheld.
    pub fn shown(self, Audience { locale, show_fix, .. }: Audience) -> ExplanationView {
        let translate = |text: Untranslated| text.translate(locale, true);
        let hint = |HintView { id, text, location }| HintView { id, text: translate(text), location };
        let counterexample = |Counterexample { evidence, verdict, message }| Counterexample {
            evidence,
            verdict,
            message: translate(message),
        };
        ExplanationView {
            hints: self.hints.into_iter().map(hint).collect(),
            counterexample: self.counterexample.map(counterexample),
            suspects: self.suspects.into_iter().map(hint).collect(),
            fix: show_fix.then(|| self.fix.flatten()),
            timings: self.timings,
        }
    }
}

impl HintView {
    pub fn new(hint: &Hint, locale: Locale) -> Self {
        Self { id: hint.id.clone(), text: locale.translate(&hint.text), location: hint.location.clone() }
    }
}

impl Counterexample {
    /// From a run on an input that is no test's, so nothing is withheld.
    pub fn new(kind: &dyn Kind, attempt: &Attempt, locale: Locale) -> Self {
        Self {
            evidence: EvidenceView::new(attempt, arguments(kind, attempt), None),
            verdict: attempt.verdict,
            message: Untranslated::of(attempt).translate(locale, true),
        }
    }
}

fn arguments(kind: &dyn Kind, attempt: &Attempt) -> Called {
    let input = &attempt.evidence.input.text;
    match kind.channel() {
        Channel::ReturnValue if input.starts_with('{') => serde_json::from_str(input).unwrap_or_default(),
        Channel::ReturnValue => Called { args: serde_json::from_str(input).ok(), ..Called::default() },
        Channel::Stdout | Channel::Transcript | Channel::Assertion => Called::default(),
    }
}

fn first_difference(subject: &Subject, attempt: &Attempt) -> Option<FirstDifference> {
    let Evidence { expected, output, .. } = &attempt.evidence;
    let is_compared = attempt.verdict == Verdict::WrongAnswer
        && !output.text.is_empty()
        && attempt.evidence.calls.is_empty()
        && !subject.kind.has_opponent()
        && attempt.evidence.program.compares_whole_output();
    let comparer = subject.comparer.as_ref().filter(|_| is_compared)?;
    let found = difference::find(comparer, expected, output, subject.kind.channel() == Channel::ReturnValue)?;
    Some(found.in_characters(&expected.text, &output.text))
}

fn mark_files(subject: &Subject, evidence: &mut EvidenceView) {
    for file in evidence.shown.program.writes.iter_mut().filter(|file| file.matches == Some(false)) {
        let [expected, output] =
            [&file.expected, &file.output].map(|side| side.as_ref().and_then(FileExcerpt::excerpt));
        if let (Some(comparer), Some(expected), Some(output)) = (&subject.comparer, expected, output) {
            let found = difference::find(comparer, &expected, &output, false);
            file.difference = found.map(|found| found.in_characters(&expected.text, &output.text));
        }
    }
}

impl EvidenceView {
    fn new(attempt: &Attempt, called: Called, difference: Option<FirstDifference>) -> Self {
        let compares = attempt.detail.as_ref().is_some_and(crate::checkers::only_names_both_values);
        let message_is_comparison = compares && attempt.cause.is_none() && attempt.evidence.program.dialogue.is_none();
        Self { shown: attempt.evidence.clone(), called, difference, locations: Vec::new(), message_is_comparison }
    }
}

fn milliseconds(duration: Duration) -> f64 {
    (duration.as_secs_f64() * 1e4).round() / 10.0
}
