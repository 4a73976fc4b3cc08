//! The inputs that the search tries, in an order fixed by the seed.

use std::collections::HashSet;

use super::shrink;
use crate::grade::{Fault, Judge, kind_of};
use crate::problem::input::InputFormat;
use crate::problem::{CheckerSpec, Data, Problem, TestInput};

/// This many of the smallest inputs are tried first.
const SMALLEST_FIRST: u64 = 8;
/// Inputs at the edges can be slow to solve, so after this many steps they get rarer.
const EARLY_STEPS: u64 = 96;
const SMALL_SIZES: [u32; 12] = [0, 5, 10, 2, 15, 20, 7, 25, 12, 30, 3, 18];
const LARGE_SIZES: [u32; 6] = [45, 60, 70, 80, 90, 100];
const FIRST_LARGE_STEP: u64 = 40;
/// Large inputs come ever more rarely, down to one in this many.
const LARGE_INTERVAL: u64 = 400;
/// After this many repeats in a row, there is taken to be nothing new.
const MAX_REPEATS: u32 = 400;

/// What a problem needs before inputs can be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissingRequirement {
    Permission,
    Program,
    Inputs,
    Reference,
    /// A visible test that tells which arguments and files go with an input.
    Setup,
    /// Tests that compare all of an output, as a comparison with the reference would.
    WholeAnswers,
}

pub fn can_generate(problem: &Problem) -> bool {
    has_source_of_inputs(problem) && problem.setup_for_new_inputs().is_some()
}

fn has_source_of_inputs(problem: &Problem) -> bool {
    problem.input.is_some() || problem.generator.is_some() || problem.calls().is_some()
}

pub fn missing_requirement(problem: &Problem) -> Option<MissingRequirement> {
    // Where tests come with answers, even an author's own checker may rely on them.
    let has_answers = problem.groups.iter().flat_map(|group| &group.tests).any(|test| test.answer.is_some());
    let needs_answers = has_answers || matches!(problem.checker, CheckerSpec::Standard(_));
    if !problem.explain {
        Some(MissingRequirement::Permission)
    } else if !kind_of(problem).takes_program() {
        Some(MissingRequirement::Program)
    } else if problem.setup_for_new_inputs().is_none() && has_source_of_inputs(problem) {
        Some(MissingRequirement::Setup)
    } else if !problem.can_compare_new_inputs() {
        Some(MissingRequirement::WholeAnswers)
    } else if !can_generate(problem) {
        Some(MissingRequirement::Inputs)
    } else {
        (needs_answers && problem.reference.is_none()).then_some(MissingRequirement::Reference)
    }
}

/// Seeds for the generator. None is a test's, so that no `--seed` brings out a hidden test.
pub struct Seeds {
    seed: u64,
    of_tests: HashSet<u64>,
}

impl Seeds {
    pub fn new(problem: &Problem, seed: u64) -> Self {
        let of_tests = problem.groups.iter().flat_map(|group| &group.tests).filter_map(|test| match test.input {
            TestInput::Generated { seed, .. } | TestInput::Given(Data::Generated { seed, .. }) => Some(seed),
            TestInput::Given(_) => None,
        });
        Self { seed, of_tests: of_tests.collect() }
    }

    /// Below 2^31, since an author's generator may read it into an `int`.
    pub fn at(&self, step: u64) -> u64 {
        let hash = blake3::hash(&[self.seed.to_le_bytes(), step.to_le_bytes()].concat());
        let mut seed = hash.as_bytes()[..4].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) >> 1;
        while self.of_tests.contains(&seed) {
            seed = (seed + 1) % (1 << 31);
        }
        seed
    }

    /// None where the problem has no generator.
    pub fn generate(&self, judge: &Judge, step: u64, size: u32) -> Result<Option<String>, Fault> {
        let input = judge.generate(self.at(step), size)?;
        input.map(|input| input.text().map_err(|error| Fault(error.to_string()))).transpose()
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub text: String,
    /// Whether it may rightly take a while.
    pub is_large: bool,
}

type Listing<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Never yields an input twice. An item is None where a step gave nothing new.
pub struct Inputs<'a> {
    judge: &'a Judge,
    pub format: Option<&'a InputFormat>,
    pub seeds: Seeds,
    listing: Option<Listing<'a, Option<String>>>,
    extremes: Option<Listing<'a, String>>,
    /// Tried early, and in every other large input.
    favoured_size: Option<u32>,
    step: u64,
    max_steps: Option<u64>,
    next_large: u64,
    large_count: usize,
    seen: HashSet<blake3::Hash>,
    repeats: u32,
    /// The generator's last error.
    pub fault: Option<Fault>,
}

impl<'a> Inputs<'a> {
    pub fn new(
        judge: &'a Judge,
        format: Option<&'a InputFormat>,
        seed: u64,
        favoured_size: Option<u32>,
        max_steps: Option<u64>,
    ) -> Self {
        Self {
            judge,
            format,
            seeds: Seeds::new(judge.problem(), seed),
            listing: format.map(|format| Box::new(shrink::smallest_first(format)) as Listing<_>),
            extremes: format.map(|format| Box::new(shrink::extremes(format)) as Listing<_>),
            favoured_size,
            step: 0,
            max_steps,
            next_large: if favoured_size.is_some() { FIRST_LARGE_STEP / 2 } else { FIRST_LARGE_STEP },
            large_count: 0,
            seen: HashSet::new(),
            repeats: 0,
            fault: None,
        }
    }

    fn generated(&mut self, size: u32) -> Option<String> {
        if let Some(format) = self.format.filter(|format| format.call.is_some()) {
            return format.generate(self.seeds.at(self.step), size).ok();
        }
        self.seeds.generate(self.judge, self.step, size).map_err(|fault| self.fault = Some(fault)).ok()?
    }

    fn large(&mut self) -> Option<String> {
        self.next_large += (self.next_large / 3).min(LARGE_INTERVAL);
        self.large_count += 1;
        let size = match self.favoured_size {
            Some(size) if self.large_count % 2 == 1 => size,
            Some(_) => LARGE_SIZES[self.large_count / 2 % LARGE_SIZES.len()],
            None => LARGE_SIZES[(self.large_count - 1) % LARGE_SIZES.len()],
        };
        self.generated(size)
    }

    fn listed(&mut self) -> Option<String> {
        let next = self.listing.as_mut()?.next();
        if next.is_none() {
            self.listing = None;
        }
        next.flatten()
    }

    fn small(&mut self) -> Option<String> {
        let (step, seed) = (self.step, self.seeds.at(self.step));
        let Some(format) = self.format else {
            return self.generated(SMALL_SIZES[step as usize % SMALL_SIZES.len()]);
        };
        // A test that failed at some size is a reason to keep at them.
        let rarity = if self.favoured_size.is_some() { 2 } else { 8 };
        let wants_variety = step < EARLY_STEPS || step / 8 % rarity == 0;
        match step % 8 {
            _ if step <= SMALLEST_FIRST => self.listed(),
            2 | 6 if wants_variety => self.extremes.as_mut()?.next().or_else(|| shrink::near_boundaries(format, seed)),
            4 if wants_variety => self.generated(SMALL_SIZES[seed as usize % SMALL_SIZES.len()]),
            0 | 3 | 6 | 7 if self.listing.is_some() => self.listed(),
            _ => shrink::small_random(format, seed),
        }
    }
}

impl Iterator for Inputs<'_> {
    type Item = Option<Candidate>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.listing.is_none() && self.repeats >= MAX_REPEATS || Some(self.step) == self.max_steps {
            return None;
        }
        self.step += 1;
        let is_large = self.step == self.next_large;
        let text = if is_large { self.large() } else { self.small() };
        let text = text.filter(|text| self.seen.insert(blake3::hash(text.as_bytes())));
        self.repeats = if text.is_some() { 0 } else { self.repeats + 1 };
        Some(text.map(|text| Candidate { text, is_large }))
    }
}
