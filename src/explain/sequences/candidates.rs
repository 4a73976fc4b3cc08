//! Sequences to try: all the short ones, and others at random.

use super::pools::Pools;
use super::{Sequence, smaller};
use crate::explain::size;
use crate::problem::calls::CallFormat;
use crate::problem::input::random::Random;
use crate::value::{CONSTRUCTOR, Step, Value};

/// Of one length: with one object, and with two. Fewer arguments are tried where there would be more.
const MAX_LISTED: [usize; 2] = [500, 400];
const MAX_ARGUMENTS: usize = 64;

pub struct Candidates<'a> {
    calls: &'a CallFormat,
    pools: Pools<'a>,
    random: Random,
}

impl<'a> Candidates<'a> {
    /// A number in either source is often a bound.
    pub fn new(calls: &'a CallFormat, seed: u64, sources: [&str; 2]) -> Self {
        let mut pools = Pools::new(calls);
        let words = sources.into_iter().flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        pools.favour(words.filter_map(|word| word.replace('_', "").parse().ok()));
        Self { calls, pools, random: Random::new(seed, 0) }
    }

    /// Makes the numbers of a failing sequence likelier, and their running sums, which one call may do the work of.
    pub fn favour(&mut self, steps: &[Step]) {
        let text: String = steps.iter().map(|step| Value::List(step.args.clone()).to_json()).collect();
        let numbers: Vec<_> = size::integers(&text).filter_map(|it| i64::try_from(it).ok()).collect();
        let sums = numbers.iter().rev().scan(0_i64, |sum, number| {
            *sum = sum.saturating_add(*number);
            Some(*sum)
        });
        self.pools.favour(sums.chain(numbers.iter().copied()));
    }

    /// Sequences of this many calls after the first constructor, smallest first. Those with one object come first.
    pub fn listed(&mut self, length: usize) -> Vec<Sequence> {
        let mut all = Vec::new();
        for objects in 1..=2.min(length + 1) {
            let max = MAX_LISTED[objects - 1];
            let fits = |width: &usize| self.count(length, objects, *width) <= max as f64;
            let width = Vec::from_iter(1..=MAX_ARGUMENTS).iter().copied().take_while(fits).last().unwrap_or(1);
            let mut found = Vec::new();
            self.extend(&mut Vec::new(), (length + 1, objects, width), &mut found, 2 * max);
            found.sort_by_cached_key(|steps| smaller::rank(steps));
            all.extend(found);
        }
        all
    }

    /// About how many sequences there are when each function gets its first `width` arguments.
    fn count(&mut self, length: usize, objects: usize, width: usize) -> f64 {
        let constructors = self.pools.get(CONSTRUCTOR, &[]);
        let made_with = constructors[..width.min(constructors.len())].last().map_or(&[][..], Vec::as_slice);
        let calls = self.calls.interface.named().map(|(place, _)| self.pools.get(place, made_with).len().min(width));
        let (calls, made) = (calls.sum::<usize>() as f64, constructors.len().min(width) as f64);
        match objects {
            1 => made * calls.powi(length as i32),
            _ => made * made * calls.powi(length as i32 - 1) * (2_f64.powi(length as i32) - 1.0),
        }
    }

    fn extend(&mut self, steps: &mut Sequence, shape: (usize, usize, usize), found: &mut Vec<Sequence>, max: usize) {
        let (length, objects, width) = shape;
        let made: Vec<_> = steps.iter().filter(|it| it.function == CONSTRUCTOR).map(|it| it.args.clone()).collect();
        if steps.len() == length {
            return found.push(steps.clone());
        }
        let must_make = length - steps.len() <= objects - made.len();
        let methods = self.calls.interface.named().map(|(place, _)| place).filter(|_| !must_make);
        let on_objects: Vec<_> = methods.flat_map(|place| (0..made.len()).map(move |object| (place, object))).collect();
        for (function, object) in
            on_objects.into_iter().chain((made.len() < objects).then_some((CONSTRUCTOR, made.len())))
        {
            for args in self.pools.get(function, made.get(object).map_or(&[], Vec::as_slice)).iter().take(width) {
                if found.len() < max {
                    steps.push(Step { function, object, args: args.clone() });
                    self.extend(steps, shape, found, max);
                    steps.pop();
                }
            }
        }
    }

    /// Random sequences of at most `longest` calls after the first constructor.
    pub fn drawn(&mut self, count: usize, longest: usize) -> Vec<Sequence> {
        (0..count).filter_map(|_| self.draw(longest)).collect()
    }

    fn draw(&mut self, longest: usize) -> Option<Sequence> {
        let length = self.random.below(longest + 1).max(self.random.below(longest + 1));
        let second_at = (length > 0 && self.random.one_in(4)).then(|| 1 + self.random.below(length));
        let (mut steps, mut made) = (Sequence::new(), Vec::<Vec<Value>>::new());
        for position in 0..=length {
            let (function, object) = match position == 0 || Some(position) == second_at {
                true => (CONSTRUCTOR, made.len()),
                false => (1 + self.random.below(self.calls.formats.len() - 1), self.random.below(made.len())),
            };
            let pool = self.pools.get(function, made.get(object).map_or(&[], Vec::as_slice));
            let args = pool.get(self.random.below(pool.len().max(1)))?.clone();
            made.extend((function == CONSTRUCTOR).then(|| args.clone()));
            steps.push(Step { function, object, args });
        }
        Some(steps)
    }
}
