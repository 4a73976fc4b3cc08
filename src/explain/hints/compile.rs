//! Hints for compile errors whose own words do not tell a beginner what to do.

use super::context::Context;
use crate::explain::Hint;
use crate::message::Message;
use crate::notebook;
use crate::source::file_name;

/// It speaks only of the first error, since the others may follow from that.
pub fn hint(context: &Context) -> Option<Hint> {
    let rules = context.rules();
    let error = (rules.first_error)(&context.grading?.compile.message);
    let location = context.line_in(&error)?;
    let file = context.file(&location)?;
    let hint = if (rules.lacks_library)(&error, file.line(location.line)?) {
        missing_package(context)
    } else {
        let class = (rules.missing_class)(&error, &file.text, location.line, context.judge.problem().interface())?;
        Hint::new("method-outside-class", Message::new("explain-method-outside-class").with("declaration", class))
    };
    Some(hint.at(Some(location)))
}

pub fn indentation(context: &Context) -> Option<Hint> {
    let tree = &context.submission.tree;
    let message = notebook::with_lines(&context.grading?.compile.message, tree.texts());
    context.rules().indentation_errors.iter().find(|error| message.contains(*error))?;
    let location = tree.texts().find_map(|file| {
        let (_, rest) = message.rsplit_once(&format!("{}\", line ", file_name(&file.name)))?;
        Some(file.at(rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?))
    });
    Some(Hint::new("indentation", Message::new("explain-indentation")).at(location))
}

pub fn missing_package(context: &Context) -> Hint {
    let text = match context.judge.problem().packages.get(&context.language) {
        Some(names) => Message::new("explain-other-package").with("names", names.join(", ")),
        None => Message::new("explain-missing-package"),
    };
    Hint::new("missing-package", text)
}
