//! Whether one call did what a test expects.

use crate::blob::Blob;
use crate::checkers::{Checker, Comparer, Judgement};
use crate::language::Language;
use crate::message::Message;
use crate::value::{Outcome, Raises, Signature, Step};

/// The name that a test gives the exception in this language.
pub fn wanted(raises: &Raises, language: Language) -> Option<&str> {
    match raises {
        Raises::Any(_) => None,
        Raises::Named(name) => Some(name),
        Raises::ByLanguage(names) => names.get(language.id()).map(String::as_str),
    }
}

/// The first thing that is wrong, apart from an exception's name.
pub fn difference(
    function: &Signature,
    step: &Step,
    expected: &Outcome,
    found: &Outcome,
    comparer: &Comparer,
) -> Option<Message> {
    let rejection = |judgement| if let Judgement::Reject(why) = judgement { Some(why) } else { None };
    match (&expected.raises, &found.raises) {
        (Some(_), None) => return Some(Message::new("call-should-raise")),
        (None, Some(_)) => return Some(Message::new("cause-raised")),
        _ => {}
    }
    if let (Some(wanted), Some(ty)) = (&expected.returns, &function.returns) {
        let Some(value) = &found.returns else {
            return Some(Message::new("call-returned-nothing").with("expected", ty));
        };
        if let Some(why) = rejection(comparer.check_value(wanted, value, ty)) {
            return Some(why);
        }
    }
    if let Some(wanted) = &expected.args_after {
        let after = found.args_after.as_ref().unwrap_or(&step.args);
        for (index, param) in function.params.iter().enumerate() {
            if comparer.check_value(&wanted[index], &after[index], &param.ty) != Judgement::Accept {
                let message = match &step.args[index] {
                    before if *before == after[index] => Message::new("call-argument-unchanged"),
                    before if *before == wanted[index] => Message::new("call-argument-changed"),
                    _ => Message::new("call-argument-wrong"),
                };
                return Some(message.with("name", &param.name));
            }
        }
    }
    let (wanted, printed) = (expected.prints.as_deref()?, found.prints.as_deref().unwrap_or_default());
    // `prints: Hello` has no line break to write.
    let [wanted, printed] = [wanted, printed].map(|text| Blob::from(text.strip_suffix('\n').unwrap_or(text)));
    let why = rejection(comparer.check(&Blob::default(), &wanted, &printed).ok()?)?;
    Some(if printed.is_empty() { Message::new("call-printed-nothing") } else { why })
}
