//! What an adapter says of the tests, among all that the program prints.
//!
//! A record stands between two marks, with NUL between its fields:
//!
//! - `start ID NAME SCOPE`. Tests of one scope share their set-up, and `NAME_SEPARATOR` divides a name's parts.
//! - `pass`, `fail`, `error` or `skip`, then `ID MICROSECONDS MESSAGE PLACE TRACE`. A failed comparison adds
//!   `EXPECTED ACTUAL`, and then `either` if the framework does not know which is which.
//! - `broken PREFIX TRACE`: the tests whose ids start so could not be loaded or set up.

use std::time::Duration;

pub const NAME_SEPARATOR: &str = " › ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    Passed,
    /// An assertion did not hold.
    Failed,
    /// Any other exception ended it.
    #[default]
    Error,
    Skipped,
}

/// How one test ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub status: Status,
    /// None where it had the process to itself.
    pub time: Option<Duration>,
    pub message: String,
    /// `FILE:LINE` in the suite.
    pub place: String,
    /// As the runtime would print an uncaught error, without the framework's frames.
    pub trace: String,
    pub comparison: Option<Comparison>,
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    Known {
        expected: String,
        actual: String,
    },
    /// In the order in which the assertion has them.
    Operands(String, String),
}

#[derive(Debug)]
pub struct Started {
    pub id: String,
    pub name: String,
    pub scope: String,
    /// None where the process ended first.
    pub report: Option<Report>,
    /// What was printed since it started, while it has no report.
    pub printed: String,
}

#[derive(Debug, Default)]
pub struct Records {
    /// In the order in which they started.
    pub tests: Vec<Started>,
    /// Each with the start of the ids that it is about.
    pub broken: Vec<(String, Report)>,
    /// What was printed outside any test.
    pub printed: String,
}

impl Records {
    pub fn read(stdout: &str, mark: &str) -> Self {
        let mut records = Self::default();
        let mut pieces = stdout.split(mark).peekable();
        while let Some(printed) = pieces.next() {
            let running = records.tests.iter_mut().rfind(|test| test.report.is_none());
            running.map_or(&mut records.printed, |test| &mut test.printed).push_str(printed);
            // A record with no mark after it was cut short.
            if let Some(record) = pieces.next().filter(|_| pieces.peek().is_some()) {
                records.add(&Vec::from_iter(record.split('\0')));
            }
        }
        records
    }

    fn add(&mut self, fields: &[&str]) {
        let field = |index: usize| fields.get(index).copied().unwrap_or_default().to_owned();
        let status = match fields[0] {
            "start" => {
                let (id, name, scope) = (field(1), field(2), field(3));
                return self.tests.push(Started { id, name, scope, report: None, printed: String::new() });
            }
            "broken" => {
                let report = Report { trace: field(2), printed: self.printed.clone(), ..Report::default() };
                return self.broken.push((field(1), report));
            }
            "pass" => Status::Passed,
            "fail" => Status::Failed,
            "skip" => Status::Skipped,
            _ => Status::Error,
        };
        let Some(test) = self.tests.iter_mut().rfind(|test| test.id == field(1) && test.report.is_none()) else {
            return;
        };
        test.report = Some(Report {
            status,
            time: field(2).parse().ok().map(Duration::from_micros),
            message: field(3),
            place: field(4),
            trace: field(5),
            comparison: match fields.len() {
                8 => Some(Comparison::Known { expected: field(6), actual: field(7) }),
                9 => Some(Comparison::Operands(field(6), field(7))),
                _ => None,
            },
            printed: std::mem::take(&mut test.printed),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_text_goes_to_the_running_test_and_a_cut_record_does_not_count() {
        let stdout =
            "loading\n@start\0a\0A\0@pass\0a\0fake\n@fail\0a\x005\0no\0t.py:3\0\x001\x002@@start\0b\0B\0@hi@pass\0b";
        let records = Records::read(stdout, "@");
        let [first, second] = &records.tests[..] else { panic!("{records:?}") };
        let report = first.report.as_ref().unwrap();
        assert_eq!((report.status, report.printed.as_str()), (Status::Failed, "pass\0a\0fake\n"));
        assert_eq!(report.comparison, Some(Comparison::Known { expected: "1".into(), actual: "2".into() }));
        assert_eq!((&second.report, second.printed.as_str(), records.printed.as_str()), (&None, "hi", "loading\n"));
    }
}
