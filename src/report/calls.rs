//! Calls of functions and methods as rows: the calls, then what the last should have done and what it did.

use super::block::Block;
use super::line::{DIM, Line, PLAIN};
use super::sheet::Row;
use super::subject::Subject;
use crate::grade::{CallOutcome, CallRow};
use crate::locale::Locale;
use crate::message::Message;

/// In English, for reports with no table: the calls, what the last should have done, and what it did.
pub(super) fn plain_texts(calls: &[CallRow]) -> [String; 3] {
    let brief = |outcome: Option<&CallOutcome>| outcome.map(|it| in_brief(Locale::ENGLISH, it)).unwrap_or_default();
    let last = calls.last();
    let lines = calls.iter().map(|call| format!("{}\n", call.text));
    [lines.collect(), brief(last.map(|it| &it.expected)), brief(last.and_then(|it| it.found.as_ref()))]
}

fn in_brief(locale: Locale, outcome: &CallOutcome) -> String {
    let CallOutcome { returns, raises, prints, args_after } = outcome;
    let prints = prints
        .as_ref()
        .map(|text| locale.translate(&Message::new("call-prints").with("text", format_args!("{:?}", text.trim_end()))));
    let parts = [returns.clone(), raises.as_deref().map(|name| raising(locale, name)), prints, args_after.clone()];
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn raising(locale: Locale, name: &str) -> String {
    match name {
        "" => locale.text("call-raises-any"),
        _ => locale.translate(&Message::new("call-raises").with("name", name)),
    }
}

impl Subject {
    pub fn sample_calls(&self, calls: &[CallRow]) -> Vec<Row> {
        let outcome = if calls.len() == 1 { self.last_call(calls) } else { Vec::new() };
        [self.calls(calls, true)].into_iter().chain(outcome).collect()
    }

    /// Each with what it should give. That of a run's last call is left to `last_call`.
    pub(super) fn calls(&self, calls: &[CallRow], is_sample: bool) -> Row {
        if let [call] = calls {
            return (self.locale.text("report-call"), Block::data(&call.text));
        }
        let mut lines = Vec::new();
        for (index, call) in calls.iter().enumerate() {
            if index > 0 && call.number > calls[index - 1].number + 1 {
                lines.push(Line::new(DIM, "…"));
            }
            let outcome = if is_sample || index + 1 < calls.len() {
                in_brief(self.locale, &call.expected)
            } else {
                String::new()
            };
            let line = Line::new(PLAIN, &call.text);
            lines.push(if outcome.is_empty() { line } else { line.and(DIM, &format!("  → {outcome}")) });
        }
        (self.locale.text("report-calls"), Block::Dialogue(lines))
    }

    /// Each part that the last call should have done, followed by what it did there.
    pub(super) fn last_call(&self, calls: &[CallRow]) -> Vec<Row> {
        let Some(CallRow { expected, found, .. }) = calls.last() else { return Vec::new() };
        let nothing = CallOutcome::default();
        let found = found.as_ref().unwrap_or(&nothing);
        let row = |label: &str, text: &Option<String>| Some((self.locale.text(label), Block::data(text.as_ref()?)));
        let raising = |outcome: &CallOutcome| outcome.raises.as_deref().map(|name| raising(self.locale, name));
        let answer = if self.comparer.is_some() { "report-expected" } else { "report-a-right-answer" };
        let rows = [
            row(answer, &expected.returns.clone().or(raising(expected))),
            row("report-call-returned", &found.returns),
            row("report-your-call", &raising(found)),
            row("report-should-print", &expected.prints),
            row("report-printed", &found.prints),
            row("report-expected-after", &expected.args_after),
            row("report-found-after", &found.args_after),
        ];
        rows.into_iter().flatten().collect()
    }
}
