//! `verify --strength` for a suite. No input can be made to tell a mutant from the original, so survivors are listed.

use super::report::VerifyReport;
use crate::grade::{Fault, Judge, Options, Submission, Verdict};
use crate::parallel;

/// Each mutant comes with its description.
pub fn measure(
    judge: &Judge,
    name: &str,
    mutants: &[(String, Submission)],
    report: &mut VerifyReport,
) -> Result<String, Fault> {
    let options = || Options { fail_fast: true, threads: Some(1), ..Options::default() };
    let gradings = parallel::map(mutants, |(_, mutant)| judge.grade(mutant, options()));
    let (mut caught, mut survivors) = (0, Vec::new());
    for ((change, _), grading) in mutants.iter().zip(gradings) {
        let grading = grading.map_err(|refusal| Fault(refusal.to_string()))?;
        match grading.verdict {
            Verdict::CompileError => {}
            Verdict::GraderError => return Err(Fault(grading.fault.unwrap_or_default())),
            Verdict::Accepted => survivors.push(change.as_str()),
            _ => caught += 1,
        }
    }
    if !survivors.is_empty() {
        let changes = survivors.join("\n  ");
        report
            .warnings
            .push(format!("the suites accept {name} with\n  {changes}\nadd a test for each that is a mistake"));
    }
    Ok(format!("mutants of {name}: {caught} caught by the tests, {} not", survivors.len()))
}
