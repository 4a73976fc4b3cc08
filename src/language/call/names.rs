//! The words that a language keeps for itself.

use crate::language::Language;

const PYTHON: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const C: &str = "asm auto bool break case char const continue default do double else enum extern false float for goto \
    if inline int linux long register restrict return short signed sizeof static struct switch true typedef typeof \
    union unix unsigned void volatile while";
const CPP_ONLY: &str = "alignas alignof and bitand bitor catch class compl concept constexpr decltype delete explicit \
    export friend mutable namespace new noexcept not nullptr operator or private protected public requires template \
    this throw try typeid typename using virtual xor";
const RUST: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield";
const JAVA: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";
const JAVASCRIPT: &str = "await break case catch class const continue debugger default delete do else enum export \
    extends false finally for function if import in instanceof let new null return super switch this throw true try \
    typeof var void while with yield";
const GO: &str = "break case chan const continue default defer else fallthrough for func go goto if import init \
    interface map package range return select struct switch type var";

pub fn is_reserved(language: Language, name: &str) -> bool {
    let lists: &[&str] = match language {
        Language::Python => &[PYTHON],
        Language::C => &[C],
        Language::Cpp => &[C, CPP_ONLY],
        Language::Rust => &[RUST],
        Language::Java => &[JAVA],
        Language::Javascript => &[JAVASCRIPT],
        Language::Go => &[GO],
    };
    lists.iter().flat_map(|list| list.split_whitespace()).any(|word| word == name)
}

/// Arguments go by position, so a parameter's name can give way to a keyword.
pub fn parameter(language: Language, name: &str) -> String {
    if is_reserved(language, name) { format!("{name}_") } else { name.to_owned() }
}
