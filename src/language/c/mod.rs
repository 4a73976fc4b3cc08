//! C. What it shares with C++ is in `native`.

pub(super) mod call;
mod hints;
mod suite;

use super::code::Quoting;
use super::cpp;
use super::native::{Native, outline};
use super::syntax::Grammar;
use super::{Allowance, Spec};

static RECIPE: Native = Native { is_cpp: false, wrapper: call::wrapper };

pub static SPEC: Spec = Spec {
    id: "c",
    name: "C",
    extensions: &["c"],
    commands: &["gcc", "clang", "cc"],
    install: "install GCC or Clang: `apt install gcc`, `xcode-select --install`, or MSYS2 on Windows",
    hello: Some("#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n"),
    allowance: Allowance::NONE,
    is_script: false,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::Plain,
    program_starter: include_str!("starters/program.c"),
    game_starter: Some(include_str!("starters/game.c")),
    recipe: &RECIPE,
    calls: Some(&call::CALLS),
    grammar: Some(&GRAMMAR),
    modules: Some(&outline::modules(|text| outline::outline(text, false))),
    frameworks: &[&suite::UNITY],
    packages: None,
    hints: &hints::RULES,
    tracer: Some(super::native::trace::traced),
};

static GRAMMAR: Grammar = Grammar {
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_c::LANGUAGE.into(),
    overloads: false,
    has_library_prototypes: true,
    never: |_| "(0)".into(),
    ..cpp::syntax::GRAMMAR
};
