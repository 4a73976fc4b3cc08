//! Makes the growing inputs that a program is timed on.

use std::collections::BTreeMap;

use crate::blob::Blob;
use crate::explain::inputs::Seeds;
use crate::explain::shrink::Family;
use crate::explain::size;
use crate::grade::Judge;
use crate::problem::input::InputFormat;

/// A generator's sizes 0 to 100 are spread over positions up to 2 to this power.
const GENERATOR_DOUBLINGS: f64 = 20.0;

#[derive(Clone)]
pub struct SizedInput {
    pub n: u64,
    pub input: Blob,
}

/// Inputs that grow with a position, from a family or else from the problem's generator.
pub struct InputSeries<'a> {
    pub judge: &'a Judge,
    format: Option<&'a InputFormat>,
    family: Option<Family>,
    inputs: BTreeMap<u64, Option<SizedInput>>,
}

impl<'a> InputSeries<'a> {
    pub fn new(judge: &'a Judge, format: Option<&'a InputFormat>, family: Option<Family>) -> Self {
        Self { judge, format, family, inputs: BTreeMap::new() }
    }

    pub fn sized_input(&mut self, position: u64) -> Option<SizedInput> {
        let Self { judge, format, family, inputs } = self;
        let make = || {
            let (n, text) = match (family, format) {
                (Some(family), Some(format)) => family.input(format, position)?,
                _ => {
                    let size = ((position as f64).log2() * 100.0 / GENERATOR_DOUBLINGS).min(100.0) as u32;
                    let text = Seeds::new(judge.problem(), 0).generate(judge, 0, size).ok()??;
                    let words = size::words(&text).count() as u64;
                    (
                        if words > 3 { words } else { size::largest(&text).max(text.len() as u128).try_into().ok()? },
                        text,
                    )
                }
            };
            let input = Blob::from(text);
            // A family keeps to the description by itself, and reading a long input again takes time.
            let needs_validation = judge.problem().validator.is_some();
            (!needs_validation || judge.validate_input(&input.clone().into()).ok()?.is_none())
                .then_some(SizedInput { n, input })
        };
        inputs.entry(position).or_insert_with(make).clone()
    }

    pub fn is_largest(&mut self, position: u64) -> bool {
        match self.family {
            Some(_) => {
                position == u64::MAX || self.sized_input(position).is_some_and(|sized_input| sized_input.n < position)
            }
            None => position as f64 >= GENERATOR_DOUBLINGS.exp2(),
        }
    }
}
