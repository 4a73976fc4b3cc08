//! A result as JUnit XML, in the dialect of Ant that CI systems read.

use super::{View, escape};
use crate::grade::Verdict;

struct Case {
    class: String,
    name: String,
    seconds: f64,
    verdict: Verdict,
    message: String,
    body: String,
}

pub fn junit(view: &View) -> String {
    let tests = view.tests.iter().map(|test| Case {
        class: format!("{}.{}", view.problem, test.group),
        name: test.name.clone(),
        seconds: test.wall_ms / 1000.0,
        verdict: test.verdict,
        message: test.message.clone(),
        body: test.plain_text(),
    });
    let mut cases: Vec<_> = tests.collect();
    // A report with no failed case would read as a pass.
    if view.verdict.is_failure() && !cases.iter().any(|case| case.verdict == view.verdict) {
        let why = view.fault.as_ref().unwrap_or(&view.compile.message);
        let name = if view.verdict == Verdict::CompileError { "compile" } else { "grading" };
        cases.insert(0, Case::whole(&view.problem, name, view.verdict, why));
    }
    let properties = [("score", view.score), ("max_score", view.max_score)];
    document(&view.problem, &properties, &cases)
}

/// For a submission that could not be graded.
pub fn junit_failure(problem: &str, why: &str) -> String {
    document(problem, &[], &[Case::whole(problem, "grading", Verdict::GraderError, why)])
}

impl Case {
    fn whole(problem: &str, name: &str, verdict: Verdict, why: &str) -> Self {
        let (class, name) = (problem.to_owned(), name.to_owned());
        Self { class, name, seconds: 0.0, verdict, message: why.to_owned(), body: why.to_owned() }
    }

    fn element(&self) -> Option<&'static str> {
        match self.verdict {
            Verdict::Accepted => None,
            Verdict::Skipped => Some("skipped"),
            Verdict::GraderError => Some("error"),
            _ => Some("failure"),
        }
    }

    fn xml(&self) -> String {
        let (class, name, kind) = (text(&self.class), text(&self.name), self.verdict.name());
        let start = format!(r#"    <testcase classname="{class}" name="{name}" time="{:.3}""#, self.seconds);
        let inside = match self.element() {
            None => return start + "/>\n",
            Some("skipped") => "<skipped/>".to_owned(),
            Some(element) => {
                let (message, body) = (text(self.message.lines().next().unwrap_or(kind)), text(&self.body));
                format!(r#"<{element} type="{kind}" message="{message}">{body}</{element}>"#)
            }
        };
        format!("{start}>\n      {inside}\n    </testcase>\n")
    }
}

fn document(problem: &str, properties: &[(&str, f64)], cases: &[Case]) -> String {
    let [failures, errors, skipped] = ["failure", "error", "skipped"]
        .map(|element| cases.iter().filter(|case| case.element() == Some(element)).count());
    let seconds: f64 = cases.iter().map(|case| case.seconds).sum();
    let (name, tests) = (text(problem), cases.len());
    let totals =
        format!(r#"name="{name}" tests="{tests}" failures="{failures}" errors="{errors}" time="{seconds:.3}""#);
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += &format!("<testsuites {totals}>\n  <testsuite {totals} skipped=\"{skipped}\">\n    <properties>\n");
    xml.extend(properties.iter().map(|(name, value)| format!("      <property name=\"{name}\" value=\"{value}\"/>\n")));
    xml += "    </properties>\n";
    xml.extend(cases.iter().map(Case::xml));
    xml + "  </testsuite>\n</testsuites>\n"
}

/// Escapes text for an attribute or an element. XML cannot hold control characters, not even as references.
fn text(raw: &str) -> String {
    escape(raw)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
