//! Hints for compile errors whose own words do not tell a beginner what to do.

use super::{Hint, Subject};
use crate::note::Note;

/// It speaks only of the first error, since the others may follow from that.
pub fn hint(subject: &Subject, message: &str) -> Option<Hint> {
    let rules = subject.rules();
    let error = (rules.first_error)(message);
    let location = subject.line_in(&error)?;
    let hint = if (rules.lacks_library)(&error, subject.submission.tree.entry.line(location.line)?) {
        missing_package()
    } else {
        let class =
            (rules.missing_class)(&error, subject.source(), location.line, subject.judge.problem().signature())?;
        Hint::new("method-outside-class", Note::new("explain-method-outside-class").with("declaration", class))
    };
    Some(hint.at(Some(location)))
}

pub fn missing_package() -> Hint {
    Hint::new("missing-package", Note::new("explain-missing-package"))
}
