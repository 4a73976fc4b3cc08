//! Hints for a function that the tests cannot call.

use super::context::Context;
use crate::explain::Hint;
use crate::grade::{Attempt, Grading, Verdict};
use crate::language::call;
use crate::language::edits::{Code, TokenKind};
use crate::message::Message;

pub fn not_found(context: &Context) -> Option<Hint> {
    let interface = context.judge.problem().interface().filter(|interface| !interface.is_class())?;
    let named_by = |attempt: &Attempt| call::missing_function(interface, &attempt.evidence.stderr);
    // With one function, it is looked for whatever the test, so this tells nothing of a hidden one.
    let in_every_test = |grading: &Grading| {
        let ran = grading.tests.iter().filter(|test| test.attempt.verdict != Verdict::Skipped);
        let places: Vec<_> = ran.map(|test| named_by(&test.attempt)).collect::<Option<_>>()?;
        places.first().copied().filter(|_| interface.functions.len() == 1)
    };
    let in_grading =
        |it: &Grading| call::missing_function(interface, &it.compile.message).or_else(|| in_every_test(it));
    let in_failures = context.failures.iter().find_map(|failure| named_by(failure.attempt));
    let place = in_failures.or_else(|| in_grading(context.grading?))?;

    let (code, name) = (context.code(), interface.functions[place].name.as_str());
    let hint = |id, text: Message, at| context.hint_at(id, text.with("name", name), code.line(at));
    let defined = definition(&code, name);
    let is_outermost = |at: &usize| code.depth(*at) == 0;
    let assigned = code.find(&format!("{name} =")).filter(is_outermost).find(|&at| defined.is_some_and(|own| own < at));
    Some(match (assigned, defined.filter(|at| !is_outermost(at))) {
        (Some(at), _) => hint("function-overwritten", Message::new("explain-function-overwritten"), at),
        (_, Some(at)) => hint("function-nested", Message::new("explain-function-nested"), at),
        _ => {
            let text = Message::new("explain-wrong-function-name").with("name", name);
            Hint::new(
                "wrong-function-name",
                text.with("declaration", call::declaration(context.language, interface, place)),
            )
        }
    })
}

/// Python's error comes from the call itself, with none of the learner's lines.
pub fn wrong_parameters(context: &Context) -> Option<Hint> {
    let interface = context.judge.problem().interface().filter(|interface| !interface.is_class())?;
    let stderr = &context.failures.first()?.attempt.evidence.stderr;
    let error = stderr.lines().next_back().filter(|line| line.contains(" positional argument"))?;
    let place = interface.functions.iter().position(|it| error.starts_with(&format!("TypeError: {}() ", it.name)))?;
    let code = context.code();
    let at = definition(&code, &interface.functions[place].name).filter(|_| context.line_in(stderr).is_none())?;
    let text = Message::new("explain-wrong-parameters")
        .with("declaration", call::declaration(context.language, interface, place));
    Some(context.hint_at("wrong-parameters", text, code.line(at)))
}

fn definition(code: &Code, name: &str) -> Option<usize> {
    let has_body = |at: usize| code.partner(at + 1).is_some_and(|closing| code.matches(closing + 1, "{|const"));
    let is_defined =
        |&at: &usize| code.is(at, TokenKind::Word) && (matches!(code.before(at), "def" | "fn") || has_body(at));
    code.find(&format!("{name} (")).find(is_defined)
}
