//! A trace, as a document and as text.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::block::{Block, Keep};
use super::line::{BOLD, CODE, DIM, GOOD, Line, PLAIN, WARN};
use super::page::Page;
use super::sheet::INDENT;
use super::subject::Subject;
use crate::explain::trace::{Step, Trace};
use crate::locale::Locale;
use crate::message::Message;

/// A run, line by line, as `grader trace --json` prints it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Trace")]
pub struct TraceDocument {
    format: u32,
    /// The program's input, or the JSON of a function's arguments.
    input: String,
    /// Whether the program went on past the last step.
    truncated: bool,
    steps: Vec<Step>,
    /// How the run ended, where that was a crash or a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    error: Option<String>,
    /// What a function returned, as JSON.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    returned: Option<String>,
}

impl TraceDocument {
    pub fn new(trace: &Trace, subject: &Subject) -> Self {
        let evidence = &trace.attempt.evidence;
        let has_result = subject.signature.is_some() && !trace.truncated && !evidence.output.text.is_empty();
        Self {
            format: FORMAT,
            input: evidence.input.text.clone(),
            truncated: trace.truncated,
            steps: trace.steps.clone(),
            error: error(trace, subject.locale),
            returned: has_result.then(|| evidence.output.text.clone()),
        }
    }
}

fn error(Trace { attempt, truncated, .. }: &Trace, locale: Locale) -> Option<String> {
    let lines =
        attempt.messages(true).map(|message| locale.translate(&message)).chain([attempt.evidence.stderr.clone()]);
    (attempt.verdict.is_failure() && !truncated).then(|| Vec::from_iter(lines).join("\n").trim().to_owned())
}

/// Each line that ran, with what it printed and which variables it changed.
pub fn trace_text(trace: &Trace, subject: &Subject, page: Page) -> String {
    let (mut sheet, locale) = (page.sheet(), page.locale);
    sheet.table(&[subject.given(&trace.attempt.evidence)]);
    let width = trace.steps.iter().map(|step| step.line.to_string().len()).max().unwrap_or(0);
    let margin = INDENT + width + 4;
    // The last step of each call that has not returned.
    let mut open: Vec<&Step> = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        let previous = index.checked_sub(1).map(|it| &trace.steps[it]);
        let before = previous.map_or("", |it| &it.printed);
        for text in step.printed.strip_prefix(before).unwrap_or_default().lines() {
            sheet.item(
                Line::spaces(margin),
                Line::new(DIM, &locale.text("report-trace-prints")).and(GOOD, &format!(" {text}")),
            );
        }
        if previous.is_none_or(|it| it.calls != step.calls || it.file != step.file) {
            sheet.gap();
            let file = if trace.files.len() > 1 { format!("  {}", step.file) } else { String::new() };
            sheet.paragraph(INDENT, Line::new(BOLD, &step.calls.join(" › ")).and(DIM, &file));
        }
        open.retain(|it| it.calls.len() <= step.calls.len());
        let known = open.pop_if(|it| it.calls.len() == step.calls.len()).filter(|it| it.function == step.function);
        for (name, value) in
            step.variables.iter().filter(|(name, value)| known.is_none_or(|it| it.variables.get(*name) != Some(value)))
        {
            let sign = if name == "return" { " " } else { " = " };
            sheet.item(
                Line::spaces(margin),
                Line::new(CODE, name).and(DIM, sign).and(WARN, value.as_str().unwrap_or_default()),
            );
        }
        open.push(step);
        let is_last = trace.steps.get(index + 1).is_none_or(|next| next.calls.len() < step.calls.len());
        // The end of a call repeats its last line.
        if !is_last || previous.is_none_or(|it| it.line != step.line || it.calls != step.calls) {
            let text = trace.file(&step.file).and_then(|file| file.line(step.line)).unwrap_or_default();
            let line = Line::new(DIM, &format!("{:>width$}  ", step.line)).and(PLAIN, text.trim());
            sheet.line(INDENT, line.cut(sheet.room(INDENT)));
        }
    }
    sheet.gap();
    let document = TraceDocument::new(trace, subject);
    if let Some((returned, ty)) = document.returned.zip(subject.signature.as_ref().and_then(|it| it.returns.as_ref())) {
        let text = super::notation::value(&returned, ty, subject.language);
        sheet.table(&[(locale.text("report-returned"), Block::data(text))]);
    }
    document.error.into_iter().for_each(|error| sheet.block(INDENT, &Block::Log(error, Keep::BothEnds)));
    if trace.truncated {
        let note = Message::new("report-trace-truncated").with("count", trace.steps.len());
        sheet.paragraph(INDENT, Line::plain(&locale.translate(&note)));
    }
    sheet.finish().trim_end().to_owned() + "\n"
}
