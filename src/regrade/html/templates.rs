//! Fills the HTML templates.

use std::io::Write;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};
use serde::Serialize;

use super::audit::AuditView;
use super::failure::{EXCERPT_BYTES, Failure, cut};
use super::overview::Overview;
use crate::regrade::audit::Audit;
use crate::regrade::history::Change;
use crate::regrade::jobs::JobOutcome;
use crate::regrade::rows::Row;
use crate::report::{Document, escape, points, score_text};
use crate::source::SourceTree;
use crate::spool::Spool;

const TEMPLATES: [(&str, &str); 7] = [
    ("audit.html", include_str!("audit.html")),
    ("own.html", include_str!("own.html")),
    ("report.html", include_str!("report.html")),
    ("student.html", include_str!("student.html")),
    ("evidence.html", include_str!("evidence.html")),
    ("failure.html", include_str!("failure.html")),
    ("style.css", include_str!("style.css")),
];
/// Where the students go in `report.html`. They are streamed, to keep them out of memory.
const STUDENTS_SLOT: &str = "<!-- students -->";
const FAILURES_SHOWN: usize = 3;
const SOURCE_BYTES: usize = 16 << 10;

#[derive(Debug)]
pub struct Templates(Environment<'static>);

/// All that the page shows but each student's evidence.
pub struct Report<'a> {
    pub title: &'a str,
    pub isolation: &'a str,
    pub rows: &'a [Row],
    pub overviews: &'a [Overview<'a>],
    /// None on a first run.
    pub changes: Option<&'a [Change]>,
    pub warnings: &'a [String],
    pub audits: &'a [Audit],
}

#[derive(Serialize)]
struct TableRow<'a> {
    index: usize,
    student: &'a str,
    problem: &'a str,
    verdict: &'a str,
    score: Option<String>,
    max_score: String,
    file: &'a str,
    #[serde(rename = "trouble")]
    error: Option<&'a str>,
    days_late: u32,
    is_score_set: bool,
    adjust: Option<String>,
    comment: Option<&'a str>,
    penalty: Option<String>,
    reason: Option<&'a str>,
    attempts: Option<&'a str>,
    passed_over: Option<&'a str>,
}

impl Templates {
    pub fn new() -> Result<Self> {
        let mut environment = Environment::new();
        for (name, source) in TEMPLATES {
            environment.add_template(name, source)?;
        }
        // A page cannot show control characters, and bidi marks would reorder the text around them.
        environment.add_filter("spelt", |text: &str| escape(text));
        environment.add_filter("words", |verdict: &str| verdict.replace('_', " "));
        environment.add_filter("points", |score: Option<f64>| score.map(points).unwrap_or_default());
        Ok(Self(environment))
    }

    /// The HTML for one source's results. `view` must reveal hidden tests.
    pub fn evidence(&self, view: &Document, tree: &SourceTree) -> Result<String> {
        let failed = || view.tests.iter().filter(|test| test.verdict.is_failure());
        let failures = failed().take(FAILURES_SHOWN).map(|test| {
            let hidden = if test.visible { "" } else { "hidden test, " };
            let facts = format!("{hidden}{} ms, {} KiB", test.cpu_ms, test.memory_kib);
            Failure::new(test.title(), test.verdict, facts, &test.message, test.evidence.as_ref())
        });
        let mut groups: Vec<(&str, Vec<_>)> = Vec::new();
        for test in &view.tests {
            let result = (test.verdict.name(), test.name.as_str());
            match groups.last_mut() {
                Some((group, tests)) if *group == test.group => tests.push(result),
                _ => groups.push((&test.group, vec![result])),
            }
        }
        let mut sources = vec![(tree.entry.name.as_str(), cut(&tree.entry.text, 0, SOURCE_BYTES))];
        for file in &tree.files {
            sources.push((&file.name, cut(&file.content.text()?, 0, SOURCE_BYTES)));
        }
        let fields = context! {
            groups => Serde(&groups),
            earned => format!("{} of {}", score_text(view.score, view.max_score), points(view.max_score)),
            slowest => view.tests.iter().map(|test| test.cpu_ms).fold(0.0, f64::max),
            compiler => Serde(cut(&view.compile.message, 0, 4 * EXCERPT_BYTES)),
            failures => Serde(failures.collect::<Vec<_>>()),
            more => failed().count().saturating_sub(FAILURES_SHOWN),
            hints => Serde(&view.hints),
            suspects => Serde(&view.suspects),
            fix => Serde(&view.fix),
            sources => Serde(&sources),
        };
        Ok(self.0.get_template("evidence.html")?.render(fields)?)
    }

    pub fn write(&self, page: &mut dyn Write, report: &Report, outcomes: &[JobOutcome], texts: &Spool) -> Result<()> {
        let lines = || report.rows.iter().enumerate().map(|(index, row)| TableRow::new(index, row));
        let frame = self.0.get_template("report.html")?.render(context! {
            title => report.title,
            isolation => report.isolation,
            version => env!("CARGO_PKG_VERSION"),
            students => report.rows.len() / report.overviews.len(),
            problems => Serde(report.overviews),
            audits => Serde(Vec::from_iter(report.audits.iter().map(|audit| AuditView::new(audit, report.rows)))),
            changes => Serde(report.changes),
            warnings => Serde(report.warnings),
            open => Serde(lines().filter(|line| report.rows[line.index].needs_attention()).collect::<Vec<_>>()),
            chosen => Serde(lines().filter(|line| line.passed_over.is_some()).collect::<Vec<_>>()),
            overridden => Serde(lines().filter(|line| line.reason.is_some()).collect::<Vec<_>>()),
        })?;
        self.write_students(page, &frame, report.rows, outcomes, texts, false)
    }

    /// One student's rows, with nothing of the others'. `history` has the cells of each event.
    #[cfg(feature = "service")]
    pub fn write_own(
        &self,
        page: &mut dyn Write,
        (title, history): (&str, &[[String; 4]]),
        rows: &[Row],
        outcomes: &[JobOutcome],
        texts: &Spool,
    ) -> Result<()> {
        let student = rows.first().map_or("", |row| &row.student);
        let frame = self.0.get_template("own.html")?.render(context! { title, student, history => Serde(history) })?;
        self.write_students(page, &frame, rows, outcomes, texts, true)
    }

    fn write_students(
        &self,
        page: &mut dyn Write,
        frame: &str,
        rows: &[Row],
        outcomes: &[JobOutcome],
        texts: &Spool,
        is_open: bool,
    ) -> Result<()> {
        let (head, tail) = frame.split_once(STUDENTS_SLOT).expect("the template has a place for the students");
        page.write_all(head.as_bytes())?;
        let student = self.0.get_template("student.html")?;
        for (index, row) in rows.iter().enumerate() {
            let result = row.job.and_then(|job| outcomes[job].as_ref().ok());
            let evidence = result.map(|result| texts.text(result.evidence)).transpose()?.unwrap_or_default();
            let (row, evidence) = (Serde(TableRow::new(index, row)), Value::from_safe_string(evidence));
            page.write_all(student.render(context! { row, evidence, is_open })?.as_bytes())?;
        }
        Ok(page.write_all(tail.as_bytes())?)
    }
}

impl<'a> TableRow<'a> {
    fn new(index: usize, row: &'a Row) -> Self {
        Self {
            index,
            student: &row.student,
            problem: &row.problem,
            verdict: row.status.name(),
            score: row.score.map(|score| score_text(score, row.max_score)),
            max_score: points(row.max_score),
            file: &row.file,
            error: row.error.as_deref(),
            days_late: row.days_late,
            is_score_set: row.mark.score.is_some(),
            adjust: row.mark.adjust.map(|by| format!("{by:+}")),
            comment: row.mark.comment.as_deref(),
            penalty: (row.penalty > 0.0).then(|| points(row.penalty)),
            reason: row.reason.as_deref(),
            attempts: row.attempts.as_deref(),
            passed_over: row.passed_over.as_deref(),
        }
    }
}
