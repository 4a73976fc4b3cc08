//! Telling prompts from answers in the output of a program that talks to a user, for `prompts: ignore`.
//!
//! A `script` is the expected output as answers with gaps between them. `align` finds the answers in an output, and
//! `vet` decides whether what stands in the gaps can be prompts. `answers` knows what is never a prompt, and `prompt`
//! which of the author's text is one. `layout` guesses at a session for display, and never decides a verdict.

mod align;
mod answers;
mod layout;
mod prompt;
mod script;
#[cfg(test)]
mod tests;
mod tokens;
mod vet;

use std::io;

pub use answers::KnownAnswers;
pub use layout::Layout;
pub use prompt::{ends_with_mark, find_prompts, prompt_spans};
pub use script::Script;
pub use vet::{Rerun, ShortRun};

use super::{Checked, Checker, Comparer, Judgement};
use crate::blob::Blob;

/// How many ways of finding the answers in one output are vetted.
const MAX_ALIGNMENTS: usize = 8;

/// Judges an output whose prompts are free. `known` holds the answers of the problem's other tests.
pub fn check(
    script: &Script,
    comparer: &Comparer,
    known: &KnownAnswers,
    output: &str,
    rerun: &mut dyn Rerun,
) -> Checked {
    if *comparer == Comparer::Contains {
        return Ok(align::find_anywhere(script, output));
    }
    // The author's prompts need not be regular expressions.
    if *comparer != Comparer::Pattern && is_accepted(comparer, script.stdout, output)? {
        return Ok(Judgement::Accept);
    }
    let mut vetter = vet::Vetter::new(script, known, output, rerun);
    let mut objection = None;
    for steps in script.readings(comparer) {
        let alignments = align::align(&steps, comparer, output, vetter.max_prompts, &|line| vetter.may_be_prompt(line));
        for gaps in alignments?.into_iter().take(MAX_ALIGNMENTS) {
            let why = match vetter.vet(&steps, &gaps)? {
                None if matches!(comparer, Comparer::Lines | Comparer::Exact) => {
                    vetter.vet_indentation(&steps, &gaps)?
                }
                why => why,
            };
            match why {
                None => return Ok(Judgement::Accept),
                Some(why) => objection = objection.or(Some(why)),
            }
        }
    }
    Ok(Judgement::Reject(objection.unwrap_or_else(|| layout::explain(script, comparer, output))))
}

fn is_accepted(comparer: &Comparer, answer: &str, output: &str) -> io::Result<bool> {
    Ok(comparer.check(&Blob::default(), &answer.into(), &output.into())? == Judgement::Accept)
}
