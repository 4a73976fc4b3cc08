//! Draws what the service sent, for a problem that is not on this machine.

use serde::{Deserialize, Serialize};

use super::{Audience, Document, Subject, View};
use crate::checkers::{COMPARISONS, Comparer};
use crate::grade::{Kind, Verdict};
use crate::language::Language;
use crate::locale::Locale;
use crate::message::Message;
use crate::value::{Param, Signature};

/// A lone function with a plain result, so that a client can write its calls as each language does.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct FunctionTypes {
    name: String,
    params: Vec<TypedValue>,
    returns: Option<TypedValue>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
struct TypedValue {
    /// As in `problem.yaml`.
    r#type: String,
    /// Whether its integers may pass 2^53.
    wide: bool,
}

impl FunctionTypes {
    #[cfg(feature = "service")]
    pub fn new(signature: &Signature) -> Self {
        let params =
            signature.params.iter().map(|it| TypedValue { r#type: it.ty.to_string(), wide: it.wide }).collect();
        let returns =
            signature.returns.as_ref().map(|ty| TypedValue { r#type: ty.to_string(), wide: signature.returns_wide });
        Self { name: signature.name.clone(), params, returns }
    }

    /// None for a type of a later release.
    fn signature(&self) -> Option<Signature> {
        let param = |it: &TypedValue| {
            Some(Param {
                name: String::new(),
                ty: it.r#type.parse().ok()?,
                wide: it.wide,
                narrow: false,
                change: Default::default(),
            })
        };
        Some(Signature {
            name: self.name.clone(),
            params: self.params.iter().map(param).collect::<Option<_>>()?,
            returns: self.returns.as_ref().map(|it| it.r#type.parse()).transpose().ok()?,
            returns_wide: self.returns.as_ref().is_some_and(|it| it.wide),
            ..Signature::default()
        })
    }
}

impl Subject {
    pub fn of_remote(
        kind: &'static dyn Kind,
        function: Option<&FunctionTypes>,
        comparer: Option<Comparer>,
        language: Option<Language>,
        locale: Locale,
    ) -> Self {
        let comparer = if kind.has_suites() { Some(Comparer::Exact) } else { comparer };
        Self { kind, signature: function.and_then(FunctionTypes::signature), language, comparer, locale }
    }
}

impl View {
    /// A score that is not a number is withheld.
    pub fn of_remote(mut document: Document, subject: Subject) -> Self {
        let tests = document.tests.iter_mut().filter_map(|it| Some((it.verdict, &it.message, it.evidence.as_mut()?)));
        let example = document.counterexample.iter_mut().map(|it| (it.verdict, &it.message, &mut it.evidence));
        // The document has each message's text, and not its id.
        for (verdict, message, evidence) in tests.chain(example) {
            let is_comparison = verdict == Verdict::WrongAnswer && evidence.shown.program.dialogue.is_none();
            evidence.message_is_comparison =
                is_comparison && COMPARISONS.iter().any(|id| is_message(message, id, subject.locale));
        }
        Self { document, audience: Audience { locale: subject.locale, ..Audience::default() }, subject }
    }
}

/// Whether a text is this message, with any values in it.
fn is_message(text: &str, id: &str, locale: Locale) -> bool {
    let blank =
        ["line", "token", "expected", "found"].iter().fold(Message::new(id), |message, name| message.with(name, '\0'));
    let pattern = Vec::from_iter(locale.translate(&blank).split('\0').map(regex::escape)).join(".*");
    regex::Regex::new(&format!("^{pattern}$")).is_ok_and(|pattern| pattern.is_match(text))
}
