//! The bundled course's built-ins: a folder per lesson, a module per problem.

mod debugging;
mod dice;
mod games;
mod halves;
mod nim;
mod reading;
mod states;

use super::Builtin;

pub(super) const LESSONS: [&[Builtin]; 4] = [states::BUILTINS, nim::BUILTINS, halves::BUILTINS, debugging::BUILTINS];
