//! The arguments that the search tries for each function.

use std::collections::HashMap;
use std::rc::Rc;

use crate::explain::shrink::{self, Described, Shrinkable};
use crate::problem::calls::CallFormat;
use crate::problem::input::InputFormat;
use crate::value::Value;

/// The smallest come first, then the extremes and the favoured numbers, and then more of each kind.
const FIRST_SMALLEST: usize = 4;
const SMALLEST: usize = 16;
const EXTREMES: usize = 4;
const RANDOM: u64 = 12;
const MAX_FAVOURED: usize = 30;
/// How many choices of the listing may give nothing valid.
const MAX_LISTED: usize = 200;

pub type Pool = Rc<[Vec<Value>]>;

pub struct Pools<'a> {
    calls: &'a CallFormat,
    /// Numbers at which the class may behave differently.
    favoured: Vec<i64>,
    /// By function, and by the numbers that its rules depend on.
    known: HashMap<(usize, Vec<i64>), Pool>,
}

impl<'a> Pools<'a> {
    pub fn new(calls: &'a CallFormat) -> Self {
        Self { calls, favoured: Vec::new(), known: HashMap::new() }
    }

    /// These and their neighbours go before the earlier ones.
    pub fn favour(&mut self, numbers: impl Iterator<Item = i64>) {
        let around = numbers.flat_map(|it| [it, it.saturating_add(1), it.saturating_sub(1)]);
        let mut favoured = Vec::new();
        for number in around.chain(self.favoured.iter().copied()) {
            if favoured.len() < MAX_FAVOURED && number.unsigned_abs() > 2 && !favoured.contains(&number) {
                favoured.push(number);
            }
        }
        self.favoured = favoured;
        self.known.clear();
    }

    /// Empty where the object allows no call of it.
    pub fn get(&mut self, function: usize, made_with: &[Value]) -> Pool {
        let format = self.calls.format(function, made_with);
        let fill = || filled(&format, &self.favoured);
        self.known.entry((function, format.outer.clone())).or_insert_with(fill).clone()
    }
}

fn filled(format: &InputFormat, favoured: &[i64]) -> Pool {
    let smallest: Vec<_> = shrink::smallest_first(format).take(MAX_LISTED).flatten().take(SMALLEST).collect();
    let (first, later) = smallest.split_at(FIRST_SMALLEST.min(smallest.len()));
    let described = first.iter().filter_map(|text| Described::read(format, text));
    let base = described.min_by_key(|it| it.numbers().is_empty());
    let with_favoured = base.iter().flat_map(|base| {
        let values: Vec<_> = base.numbers().iter().map(|number| number.value).collect();
        let changes =
            favoured.iter().flat_map(move |&number| (0..base.numbers().len().min(3)).map(move |at| (at, number)));
        changes.filter_map(move |(at, number)| {
            let mut changed = values.clone();
            changed[at] = number;
            Some(base.with_numbers(&changed)?.text())
        })
    });
    let random =
        (0..RANDOM).flat_map(|seed| [shrink::small_random(format, seed), shrink::near_boundaries(format, seed)]);
    let texts = first.iter().cloned().chain(shrink::extremes(format).take(EXTREMES)).chain(with_favoured);
    let mut pool = Vec::new();
    for args in texts.chain(later.iter().cloned()).chain(random.flatten()).filter_map(|it| format.parse(&it).ok()) {
        if !pool.contains(&args) {
            pool.push(args);
        }
    }
    pool.into()
}
