//! What drawing evidence needs to know of a problem and a submission.

use crate::checkers::Comparer;
use crate::grade::{Kind, kind_of};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::{CheckerSpec, Problem};
use crate::value::Signature;

#[derive(Clone, Debug)]
pub struct Subject {
    pub kind: &'static dyn Kind,
    /// Set for a simple function. Other calls come as rows.
    pub(super) signature: Option<Signature>,
    pub(super) language: Option<Language>,
    /// None where a checker of the problem's own may accept other answers too.
    pub(super) comparer: Option<Comparer>,
    pub(super) locale: Locale,
}

impl Subject {
    /// `group` names the group whose checker judged the run.
    pub fn new(problem: &Problem, group: Option<&str>, language: Option<Language>, locale: Locale) -> Self {
        let group = problem.groups.iter().find(|candidate| Some(candidate.name.as_str()) == group);
        let comparer = match group.and_then(|group| group.checker.as_ref()).unwrap_or(&problem.checker) {
            _ if !problem.suites().is_empty() => Some(Comparer::Exact),
            CheckerSpec::Standard(comparer) => Some(comparer.clone()),
            _ => None,
        };
        Self {
            kind: kind_of(problem),
            signature: problem.interface().and_then(|it| it.simple()).cloned(),
            language,
            comparer,
            locale,
        }
    }
}
