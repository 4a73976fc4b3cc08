//! C++. What it shares with C is in `native`.

mod call;
mod hints;
mod packages;
mod suite;
pub(super) mod syntax;

use super::code::Quoting;
use super::native::{Native, outline};
use super::{Allowance, Spec};

static RECIPE: Native = Native { is_cpp: true, wrapper: call::wrapper };

pub static SPEC: Spec = Spec {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    commands: &["g++", "clang++", "c++"],
    install: "install GCC or Clang: `apt install g++`, `xcode-select --install`, or MSYS2 on Windows",
    hello: Some("#include <bits/stdc++.h>\nint main() { std::cout << \"ok\\n\"; }\n"),
    allowance: Allowance::NONE,
    is_script: false,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::Delimited,
    program_starter: include_str!("starters/program.cpp"),
    game_starter: Some(include_str!("starters/game.cpp")),
    recipe: &RECIPE,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::modules(|text| outline::outline(text, true))),
    frameworks: &[&suite::CATCH],
    packages: Some(packages::find),
    hints: &hints::RULES,
    tracer: Some(super::native::trace::traced),
};
