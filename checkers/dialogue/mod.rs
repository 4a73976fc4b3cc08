//! Telling prompts from answers in the output of a program that talks to a user.

mod prompt;

pub use prompt::{ends_with_mark, prompt_spans};
