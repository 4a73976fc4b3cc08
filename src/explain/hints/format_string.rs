//! Hints about a `scanf` or `printf` whose format does not fit its arguments, from the compiler's warnings.

use std::ops::Range;

use super::context::Context;
use super::crash;
use crate::explain::Hint;
use crate::message::Message;
use crate::source::Location;

struct Warning<'a> {
    location: Location,
    text: &'a str,
    fix: Option<FixIt<'a>>,
}

/// The compiler's own correction of one conversion.
struct FixIt<'a> {
    /// In bytes of the source.
    place: Range<usize>,
    wrong: &'a str,
    right: &'a str,
}

/// The sanitizers see only the effect of a wrong format, not its cause.
pub fn hint(context: &Context) -> Option<Hint> {
    let (warnings, crashed) = (warnings(context, context.warnings()), context.has_crashed());
    warnings.first()?;
    let crash_line = crash::sanitized(context).and_then(|hint| hint.location);
    let is_fatal =
        |it: &&Warning| crashed && it.lacks_address() && crash_line.as_ref().is_none_or(|line| *line == it.location);
    match warnings.iter().find(is_fatal) {
        Some(warning) => {
            Some(Hint::new("scanf-address", Message::new("explain-scanf-address")).at(Some(warning.location.clone())))
        }
        None => mismatch(context, &warnings),
    }
}

/// Many mismatches are harmless, so the failure must go away when they are fixed.
fn mismatch(context: &Context, warnings: &[Warning]) -> Option<Hint> {
    let mut fixes: Vec<_> = warnings.iter().filter_map(|it| Some((&it.location, it.fix.as_ref()?))).collect();
    fixes.sort_by_key(|(_, fix)| fix.place.start);
    fixes.dedup_by(|(_, later), (_, earlier)| later.place.start < earlier.place.end);
    let &(location, fix) = fixes.iter().min_by_key(|(_, fix)| fix.keeps_width())?;
    let mut fixed = context.source().to_owned();
    for (_, fix) in fixes.iter().rev() {
        fixed.replace_range(fix.place.clone(), fix.right);
    }
    context.helps(&fixed).then_some(())?;
    let text = Message::new("explain-format-mismatch").with("wrong", fix.wrong).with("right", fix.right);
    Some(Hint::new("format-mismatch", text).at(Some(location.clone())))
}

fn warnings<'a>(context: &Context<'a>, message: &'a str) -> Vec<Warning<'a>> {
    let mut lines = message.lines();
    let mut warnings = Vec::new();
    while let Some(text) = lines.find(|line| line.contains("[-Wformat")) {
        let mut under_it = lines.clone().take_while(|line| !line.contains(" warning: "));
        let fix = under_it.find_map(|line| FixIt::read(line, context.source()));
        warnings.extend(context.line_in(text).map(|location| Warning { location, text, fix }));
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

impl<'a> FixIt<'a> {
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
