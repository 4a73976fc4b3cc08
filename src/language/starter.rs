//! The file that a learner begins with. It compiles, and it solves nothing.

use super::{Language, call};
use crate::value::Signature;

/// A function with the right signature, or else a program that shows how to read and write.
/// The error says why the language cannot express the signature.
pub fn starter(language: Language, signature: Option<&Signature>, interactive: bool) -> Result<String, String> {
    let Some(signature) = signature else {
        return Ok(program(language, interactive));
    };
    call::expressible(language, signature)?;
    Ok(match language {
        Language::Python => call::scripted::python_starter(signature),
        Language::Javascript => call::scripted::javascript_starter(signature),
        Language::C => call::c::starter(signature),
        Language::Cpp => call::cpp::starter(signature),
        Language::Rust => call::rust::starter(signature),
        Language::Java => call::java::starter(signature),
        Language::Go => call::go::starter(signature),
    })
}

fn program(language: Language, interactive: bool) -> String {
    macro_rules! either {
        ($extension:literal) => {
            match interactive {
                true => include_str!(concat!("starters/interactive.", $extension)),
                false => include_str!(concat!("starters/stdio.", $extension)),
            }
        };
    }
    let text = match language {
        Language::Python => either!("py"),
        Language::C => either!("c"),
        Language::Cpp => either!("cpp"),
        Language::Rust => either!("rs"),
        Language::Java => either!("java"),
        Language::Javascript => either!("js"),
        Language::Go => either!("go"),
    };
    text.to_owned()
}
