//! The bundled course's built-ins: a folder per lesson, a module per problem.

mod debugging;
mod games;
mod halves;
mod nim;
mod random;
mod reading;
mod states;

use super::Builtin;

const LESSONS: [&[Builtin]; 4] = [states::BUILTINS, nim::BUILTINS, halves::BUILTINS, debugging::BUILTINS];

pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    LESSONS.iter().copied().flatten()
}
