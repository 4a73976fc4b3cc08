//! Generates a test's calls.
//!
//! Authors' tests are seeds, so the order and the meaning of the random draws here may never change.

use super::CallFormat;
use crate::problem::input::MAX_SIZE;
use crate::problem::input::random::{Random, reach};
use crate::value::{CONSTRUCTOR, Step, Type, Value};

/// How many earlier arguments may be drawn again.
const REMEMBERED: usize = 12;
/// From this size on, every sequence uses two objects.
const TWO_OBJECTS_SIZE: u32 = 90;
/// The largest size of an argument of a long sequence. Larger ones would add up to a huge test.
const LONG_SEQUENCE: (usize, u32) = (100, 50);

impl CallFormat {
    /// A valid input. `size` runs from 0, the smallest, to 100, the largest.
    pub fn generate(&self, seed: u64, size: u32) -> Result<String, String> {
        if self.interface.is_class() {
            return Ok(self.interface.script_to_json(&self.sequence(seed, size)?));
        }
        // The functions take turns, both within one `generate` entry and from one entry to the next.
        self.formats[(seed.wrapping_add(seed / 1000) % self.formats.len() as u64) as usize].generate(seed, size)
    }

    /// Calls on one or two objects. It ends by asking each what it can tell, so that no call goes unobserved.
    pub fn sequence(&self, seed: u64, size: u32) -> Result<Vec<Step>, String> {
        let mut random = Random::new(seed, size);
        let length = (2 + reach(self.max_steps as u64 - 1, size) as usize).min(self.max_steps);
        let has_second = length > 2 && (size >= TWO_OBJECTS_SIZE || random.one_in(3));
        let second_at = has_second.then(|| 1 + random.below(length / 2));
        // Uneven weights lead to states that are far from the start, such as full or empty.
        let weights = self.interface.named().map(|(place, _)| vec![place; random.pick(&[1, 1, 2, 2, 8])]);
        let methods = weights.collect::<Vec<_>>().concat();
        let size = if length > LONG_SEQUENCE.0 { size.min(LONG_SEQUENCE.1) } else { size };
        let mut sequence =
            Sequence { calls: self, random, size, steps: Vec::new(), made: Vec::new(), used: Vec::new() };
        sequence.add(CONSTRUCTOR, 0)?;
        for position in 0..length {
            if Some(position) == second_at {
                sequence.add(CONSTRUCTOR, 1)?;
            } else {
                let (method, object) = (sequence.random.pick(&methods), sequence.random.below(sequence.made.len()));
                // An object may allow no arguments, as an index where its size is 0.
                sequence.add(method, object).ok();
            }
        }
        for object in 0..sequence.made.len() {
            for (place, _) in self.interface.named().filter(|(_, it)| it.params.is_empty() && it.returns.is_some()) {
                sequence.add(place, object)?;
            }
        }
        Ok(sequence.steps)
    }
}

struct Sequence<'a> {
    calls: &'a CallFormat,
    random: Random,
    size: u32,
    steps: Vec<Step>,
    /// Each object's arguments.
    made: Vec<Vec<Value>>,
    /// Recent arguments. A lookup means little unless its key was stored before.
    used: Vec<(&'a Type, Value)>,
}

impl Sequence<'_> {
    fn add(&mut self, function: usize, object: usize) -> Result<(), String> {
        let calls = self.calls;
        let format = calls.format(function, self.made.get(object).map_or(&[], Vec::as_slice));
        let params = &calls.interface.functions[function].params;
        // A small range is only covered by sizes near the largest.
        let has_sequences = params.iter().any(|it| it.ty.holds(&|ty| ty.is_collection() || *ty == Type::String));
        let largest = if has_sequences || self.random.one_in(2) { self.size } else { self.size.midpoint(MAX_SIZE) };
        let (seed, size) = (self.random.between(0, i64::MAX) as u64, self.random.between(0, largest.into()) as u32);
        let mut args = format.generate_values(seed, size)?;
        for (index, param) in params.iter().enumerate() {
            let alike: Vec<_> = self.used.iter().filter(|(ty, _)| **ty == param.ty).map(|it| &it.1).collect();
            if !alike.is_empty() && self.random.below(5) < 2 {
                let drawn = std::mem::replace(&mut args[index], self.random.pick(&alike).clone());
                if format.check(&args).is_err() {
                    args[index] = drawn;
                }
            }
        }
        self.used.extend(params.iter().map(|param| &param.ty).zip(args.iter().cloned()));
        self.used.drain(..self.used.len().saturating_sub(REMEMBERED));
        if function == CONSTRUCTOR {
            self.made.push(args.clone());
        }
        self.steps.push(Step { function, object, args });
        Ok(())
    }
}
