//! Problems whose tests call a function, several functions or a class.
//!
//! `spec` has their keys as written. `settings` reads those of `problem.yaml` into a `CallFormat`, and `steps` those of
//! a test. `expectations` adds what only the tests tell, and `generate` makes sequences of calls.

mod expectations;
mod generate;
mod settings;
pub mod spec;
mod steps;
mod values;
mod written;

use std::borrow::Cow;

pub(super) use expectations::learn_from_tests;
pub(super) use settings::read;
pub(super) use steps::TestReader;
pub use written::test_keys;

use super::input::{InputFormat, measure};
use crate::message::Message;
use crate::value::{Interface, Step, Value};

/// Of one test of a class.
pub const MAX_STEPS: usize = 10_000;

/// What the tests call, and with which arguments.
#[derive(Clone, Debug)]
pub struct CallFormat {
    pub interface: Interface,
    /// One for each of the interface's functions.
    pub formats: Vec<InputFormat>,
    /// Of the largest generated test of a class.
    pub max_steps: usize,
}

impl CallFormat {
    /// The rules for a function's arguments, on an object that was made with these.
    pub fn format(&self, function: usize, made_with: &[Value]) -> Cow<'_, InputFormat> {
        let format = &self.formats[function];
        match format.outer.is_empty() {
            true => Cow::Borrowed(format),
            false => Cow::Owned(InputFormat { outer: made_with.iter().map(measure).collect(), ..format.clone() }),
        }
    }

    pub fn check(&self, steps: &[Step]) -> Result<(), Message> {
        let mut made_with: Vec<&[Value]> = Vec::new();
        steps.iter().try_for_each(|step| {
            if self.interface.is_constructor(step.function) {
                made_with.push(&step.args);
            }
            self.format(step.function, made_with.get(step.object).copied().unwrap_or_default()).check(&step.args)
        })
    }

    pub fn validate(&self, input: &str) -> Result<(), Message> {
        let unread = |why| Message::new("input-not-arguments").with("why", why);
        let steps = self.interface.script_from_json(input).map_err(unread)?;
        if steps.len() > MAX_STEPS + 1 {
            return Err(Message::new("call-too-many-steps").with("max", MAX_STEPS));
        }
        self.check(&steps)
    }
}
