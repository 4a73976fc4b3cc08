//! Hints about a `scanf` or `printf` whose format does not fit its arguments, from the compiler's warnings.

use std::ops::Range;

use super::{Hint, Sighting, Subject};
use crate::grade::Verdict;
use crate::language::Flavor;
use crate::note::Note;
use crate::source::Location;

struct Warning<'a> {
    location: Location,
    text: &'a str,
    mend: Option<Mend<'a>>,
}

/// The compiler's own correction of one conversion.
struct Mend<'a> {
    /// In bytes of the source.
    place: Range<usize>,
    wrong: &'a str,
    right: &'a str,
}

/// `sanitized` is what the sanitizers made of the failure, which they see only after the slip.
pub fn hint(subject: &Subject, sightings: &[Sighting], crashed: bool, sanitized: Option<&Hint>) -> Option<Hint> {
    let source = subject.source();
    if !source.contains("scanf") && !source.contains("printf") || sightings.is_empty() && !crashed {
        return None;
    }
    let message = subject.judge.session(subject.submission, Flavor::Diagnostic).ok()?.warnings().ok()?;
    let warnings = warnings(subject, &message);
    let crash_line = sanitized.and_then(|hint| hint.location.as_ref());
    let is_fatal = |it: &&Warning| crashed && it.lacks_address() && crash_line.is_none_or(|line| *line == it.location);
    match warnings.iter().find(is_fatal) {
        Some(warning) => {
            Some(Hint::new("scanf-address", Note::new("explain-scanf-address")).at(Some(warning.location.clone())))
        }
        None => mismatch(subject, sightings, &warnings),
    }
}

/// Many a mismatch does no harm, so the failure must go away when they are mended.
fn mismatch(subject: &Subject, sightings: &[Sighting], warnings: &[Warning]) -> Option<Hint> {
    let mut mends: Vec<_> = warnings.iter().filter_map(|it| Some((&it.location, it.mend.as_ref()?))).collect();
    mends.sort_by_key(|(_, mend)| mend.place.start);
    mends.dedup_by(|(_, later), (_, earlier)| later.place.start < earlier.place.end);
    let &(location, mend) = mends.iter().min_by_key(|(_, mend)| mend.keeps_width())?;
    let mut mended = subject.source().to_owned();
    for (_, mend) in mends.iter().rev() {
        mended.replace_range(mend.place.clone(), mend.right);
    }
    sightings
        .iter()
        .find(|seen| subject.rerun(&mended, seen, None).is_some_and(|it| it.verdict == Verdict::Accepted))?;
    let note = Note::new("explain-format-mismatch").with("wrong", mend.wrong).with("right", mend.right);
    Some(Hint::new("format-mismatch", note).at(Some(location.clone())))
}

fn warnings<'a>(subject: &Subject<'a>, message: &'a str) -> Vec<Warning<'a>> {
    let mut lines = message.lines();
    let mut warnings = Vec::new();
    while let Some(text) = lines.find(|line| line.contains("[-Wformat")) {
        let mut under_it = lines.clone().take_while(|line| !line.contains(" warning: "));
        let mend = under_it.find_map(|line| Mend::read(line, subject.source()));
        warnings.extend(subject.line_in(text).map(|location| Warning { location, text, mend }));
    }
    warnings
}

impl Warning<'_> {
    /// Whether a plain value stands where only `scanf` would want a pointer.
    fn lacks_address(&self) -> bool {
        let Some((wanted, given)) = self.text.rsplit_once(" but ") else { return false };
        let printf_may_want = wanted.contains("void") || wanted.contains("char") && !wanted.contains("%c");
        wanted.contains('*') && !printf_may_want && given.contains("has type") && !given.contains('*')
    }
}

impl<'a> Mend<'a> {
    /// From a line such as `fix-it:"a.c":{4:10-4:12}:"%lld"`.
    fn read(fix_it: &'a str, source: &'a str) -> Option<Self> {
        let (range, right) = fix_it.strip_prefix("fix-it:")?.split_once("\":{")?.1.split_once("}:")?;
        let offset = |position: &str| {
            let (line, column) = position.split_once(':')?;
            let before = source.split_inclusive('\n').take(line.parse::<usize>().ok()?.checked_sub(1)?);
            (before.map(str::len).sum::<usize>() + column.parse::<usize>().ok()?).checked_sub(1)
        };
        let (start, end) = range.split_once('-')?;
        let place = offset(start)?..offset(end)?;
        let wrong = source.get(place.clone()).filter(|text| text.starts_with('%'))?;
        Some(Self { place, wrong, right: right.trim_matches('"') })
    }

    /// As from `%lld` to `%ld`, which is seldom the one that matters.
    fn keeps_width(&self) -> bool {
        self.wrong.replace("ll", "l") == self.right.replace("ll", "l")
    }
}
