//! C's errors and idioms, for hints.

use crate::language::hints::{HintRules, has_any};
use crate::language::{Language, code, native};

pub static RULES: HintRules = HintRules {
    has_undefined_status: has_void_main,
    flush: |_| Some("fflush(stdout);"),
    is_buffered: |source| has_any(source, &["printf", "puts"]),
    unbuffered: Some(|source| format!("{source}{}", native::hints::UNBUFFERED)),
    ..native::hints::RULES
};

fn has_void_main(source: &str) -> bool {
    let tokens = code::tokens(source, Language::C);
    tokens.windows(2).any(|pair| [pair[0].text, pair[1].text] == ["void", "main"])
        && tokens.iter().all(|token| token.text != "exit")
}
