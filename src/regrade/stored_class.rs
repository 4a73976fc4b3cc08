//! The report and the gradebook of a class that the service has graded. Nothing is run.

use anyhow::Result;

use super::audit::Audit;
pub use super::feedback::safe_names;
use super::gradebook::Gradebook;
pub use super::history::changed_tests;
use super::html::{Failure, Overview, Report, Templates};
use super::import::Student;
pub use super::import::{Manifest, Person};
use super::jobs::{JobOutcome, JobResult};
pub use super::outputs::POLICY_FILE;
pub use super::rows::{Row, RowStatus, attempts_text, grades_csv, max_score};
use crate::problem::Problem;
use crate::report::Document;
use crate::source::SourceTree;
use crate::spool::{Span, Spool};
pub use crate::submission::tree::MANIFEST_FILE;

/// Rows are added by student, then by problem.
pub struct StoredClass {
    templates: Templates,
    texts: Spool,
    rows: Vec<Row>,
    outcomes: Vec<JobOutcome>,
    /// For each outcome, a run that failed and the hints.
    examples: Vec<(Option<Failure>, Vec<String>)>,
}

impl StoredClass {
    pub fn new() -> Result<Self> {
        let (templates, texts) = (Templates::new()?, Spool::temporary()?);
        Ok(Self { templates, texts, rows: Vec::new(), outcomes: Vec::new(), examples: Vec::new() })
    }

    /// `work` is the result and the source of the attempt that counts.
    pub fn add(&mut self, mut row: Row, work: Option<(Document, SourceTree)>) -> Result<()> {
        if let Some((result, tree)) = work {
            row.job = Some(self.outcomes.len());
            self.outcomes.push(Ok(JobResult {
                verdict: result.verdict,
                score: result.score,
                isolation: result.isolation,
                len: tree.entry.text.len(),
                tests: result.tests.iter().map(|test| test.verdict).collect(),
                listed: result.tests.iter().map(|test| (test.title(), test.visible)).collect(),
                fault: result.fault.clone(),
                feedback: Span::default(),
                evidence: self.texts.push(self.templates.evidence(&result, &tree)?.as_bytes())?,
                ran: 0,
                to_rerun: None,
            }));
            let example = result.counterexample.as_ref().map(Failure::of_search);
            let example = example.or_else(|| result.first_failure().map(Failure::of_test));
            self.examples.push((example, result.hints.into_iter().map(|hint| hint.text).collect()));
        }
        self.rows.push(row);
        Ok(())
    }

    pub fn report(&self, title: &str, isolation: &str, problems: &[&Problem], audits: &[Audit]) -> Result<Vec<u8>> {
        let mut overviews = Vec::from_iter(problems.iter().map(|it| Overview::new(it, &self.rows, &self.outcomes)));
        for group in overviews.iter_mut().flat_map(|overview| &mut overview.groups) {
            (group.example, group.hints) = self.examples[group.job].clone();
        }
        let report =
            Report { title, isolation, rows: &self.rows, overviews: &overviews, changes: None, warnings: &[], audits };
        let mut page = Vec::new();
        self.templates.write(&mut page, &report, &self.outcomes, &self.texts)?;
        Ok(page)
    }

    /// Where the rows are one student's. Each event of `history` has its time, problem, person and description.
    pub fn own_report(&self, title: &str, history: &[[String; 4]]) -> Result<Vec<u8>> {
        let mut page = Vec::new();
        self.templates.write_own(&mut page, (title, history), &self.rows, &self.outcomes, &self.texts)?;
        Ok(page)
    }
}

/// The filled file, and a line on each grade that is not in it. `rows` are by person, then by problem.
pub fn fill_gradebook(
    file: &[u8],
    column: Option<&str>,
    title: &str,
    problems: &[&Problem],
    people: Vec<Person>,
    mut rows: Vec<Row>,
) -> Result<(Vec<u8>, Vec<String>)> {
    let (mut gradebook, doubt) = match Gradebook::parse(file, Some(column.unwrap_or(title)), problems) {
        Err(_) if column.is_none() => {
            let gradebook = Gradebook::parse(file, None, problems)?;
            let warning = |other| format!("No column is titled `{title}`, so the grades are in `{other}`");
            let doubt = gradebook.canvas_total_column().map(warning);
            (gradebook, doubt)
        }
        named => (named?, None),
    };
    let mut students = Vec::from_iter(people.into_iter().map(Student::from));
    let members = students.len();
    gradebook.match_students(&mut students);
    for absent in &students[members..] {
        rows.extend(problems.iter().map(|problem| Row::blank(absent.label(), problem.id.clone(), max_score(problem))));
    }
    let (csv, warnings) = gradebook.fill(&Vec::from_iter(rows.chunks(problems.len())))?;
    Ok((csv, doubt.into_iter().chain(warnings).collect()))
}
