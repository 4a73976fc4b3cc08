//! Writes a run's output files. The history comes last, so a killed run can be repeated.

use anyhow::Result;

use super::audit::{Audit, proposed_yaml, similar_csv};
use super::feedback::Feedback;
use super::folder::Folder;
use super::gradebook::Gradebook;
use super::grading::ClassGrader;
use super::history::{History, Record, changes_csv};
use super::html::{Overview, Report};
use super::jobs::JobOutcome;
use super::policy::Policy;
use super::request::Request;
use super::rows::{Row, grades_csv};
use crate::sandbox::Tier;

pub const REPORT_FILE: &str = "report.html";
pub const POLICY_FILE: &str = "policy.yaml";
pub const GRADES_FILE: &str = "grades.csv";
pub const PROPOSED_FILE: &str = "proposed-tests.yaml";
pub const SIMILAR_FILE: &str = "similar.csv";
const CHANGES_FILE: &str = "changes.csv";
const GRADEBOOK_FILE: &str = "gradebook.csv";

pub struct Outputs<'a> {
    pub request: &'a Request<'a>,
    pub folder: &'a Folder,
    pub grader: &'a ClassGrader<'a>,
    pub outcomes: &'a [JobOutcome],
    /// By student, then by problem.
    pub rows: &'a [Row],
    /// Empty unless an audit was asked for.
    pub audits: &'a [Audit],
}

impl Outputs<'_> {
    pub fn by_student(&self) -> Vec<&[Row]> {
        self.rows.chunks(self.request.judges.len()).collect()
    }

    /// Returns what the instructor must know before uploading it.
    pub fn gradebook(&self, gradebook: Option<Gradebook>) -> Result<Vec<String>> {
        let Some(gradebook) = gradebook else {
            let stale = format!("{GRADEBOOK_FILE} holds an earlier run's grades; pass --gradebook to fill it again");
            return Ok(Vec::from_iter(self.folder.root.join(GRADEBOOK_FILE).exists().then_some(stale)));
        };
        let (filled, warnings) = gradebook.fill(&self.by_student())?;
        self.folder.update(GRADEBOOK_FILE, &filled)?;
        Ok(warnings.into_iter().map(|warning| format!("gradebook: {warning}")).collect())
    }

    /// Returns what the instructor must know about it.
    pub fn audit(&self) -> Result<Vec<String>> {
        if self.audits.is_empty() {
            return Ok(Vec::new());
        }
        self.folder.update(PROPOSED_FILE, proposed_yaml(self.audits).as_bytes())?;
        self.folder.update(SIMILAR_FILE, &similar_csv(self.audits)?)?;
        let mut warnings = Vec::new();
        for Audit { problem, unfinished, disagreement, .. } in self.audits {
            warnings.extend((*unfinished > 0).then(|| {
                format!("{problem}: the audit's time ran out with {unfinished} programs left; run it again to go on")
            }));
            warnings.extend(disagreement.as_ref().map(|found| {
                format!(
                    "{problem}: {} students disagree with the reference in the same way, so the reference or the \
                     statement may be at fault",
                    found.students
                )
            }));
        }
        Ok(warnings)
    }

    /// Writes the rest, and returns how many grades changed unless this is the first run.
    pub fn write(
        &self,
        history: &History,
        record: &Record,
        overviews: &[Overview],
        policy: &Policy,
        warnings: &[String],
    ) -> Result<Option<usize>> {
        let Self { request, folder, outcomes, rows, audits, grader: &ClassGrader { texts, templates, locale, .. } } =
            *self;
        let changes = history.last.as_ref().map(|last| record.changes_since(last));
        let changes = changes.as_deref();
        let (grades_table, changes_table) = (grades_csv(rows)?, changes_csv(changes.unwrap_or_default())?);
        let mut files = vec![(CHANGES_FILE, changes_table.as_slice()), (GRADES_FILE, &grades_table)];
        files.iter().try_for_each(|(name, bytes)| folder.update(name, bytes))?;
        Feedback { outcomes, texts, locale }.write(folder, &self.by_student(), history.last.as_ref())?;
        // Workers on other machines may have another tier than this one.
        let was_used = |tier: &Tier| outcomes.iter().flatten().any(|result| result.isolation == *tier);
        let isolation = Tier::ALL.into_iter().rfind(was_used).unwrap_or(request.tier).name();
        let report = Report { title: request.title, isolation, rows, overviews, changes, warnings, audits };
        folder.replace(REPORT_FILE, |page| templates.write(page, &report, outcomes, texts))?;
        files.extend((!policy.text.is_empty()).then_some((POLICY_FILE, policy.text.as_bytes())));
        history.add(folder, record, &files)?;
        Ok(changes.map(<[_]>::len))
    }
}
