//! An input together with the description that it keeps to.

use std::ops::Range;

use super::walk::{Choice, Chooser, build};
use super::{Number, Shrinkable, listing};
use crate::problem::input::InputFormat;
use crate::value::Value;

/// Always valid.
#[derive(Clone, Debug)]
pub struct Described<'a> {
    pub(super) format: &'a InputFormat,
    values: Vec<Value>,
    items: usize,
    choices: Choices,
}

/// The choices that make an input, in the order of the walk.
#[derive(Clone, Debug, Default)]
struct Choices {
    lengths: Vec<usize>,
    numbers: Vec<Number>,
}

impl Chooser for Choices {
    fn length(&mut self, choice: Choice) -> Option<i64> {
        self.lengths.push(choice.kept() as usize);
        Some(choice.kept())
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        self.numbers.push(Number { value: choice.kept(), goal: choice.goal() });
        Some(choice.kept())
    }
}

/// Keeps everything but one length, or all the numbers.
#[derive(Default)]
struct Change<'a> {
    /// The sequence's position, and by how much it gets shorter.
    cut: Option<(usize, usize)>,
    lengths_seen: usize,
    numbers: std::slice::Iter<'a, i64>,
}

impl Chooser for Change<'_> {
    fn length(&mut self, choice: Choice) -> Option<i64> {
        let cut = self.cut.filter(|&(sequence, _)| sequence == self.lengths_seen).map_or(0, |(_, count)| count);
        self.lengths_seen += 1;
        Some(choice.kept() - cut as i64)
    }

    fn number(&mut self, choice: Choice) -> Option<i64> {
        Some(self.numbers.next().copied().unwrap_or(choice.kept()))
    }
}

impl<'a> Described<'a> {
    /// Its text may differ from the one read: in spacing, or where a float has too many decimals.
    pub fn read(format: &'a InputFormat, text: &str) -> Option<Self> {
        Self::of(format, &format.parse(text).ok()?)
    }

    pub(super) fn chosen(format: &'a InputFormat, chooser: &mut dyn Chooser) -> Option<Self> {
        Self::of(format, &build(format, &[], 0, chooser)?.0)
    }

    /// Walks once more, since sorting and making distinct have moved what was chosen.
    fn of(format: &'a InputFormat, values: &[Value]) -> Option<Self> {
        let mut choices = Choices::default();
        let (values, items) = build(format, values, 0, &mut choices)?;
        format.check(&values).ok()?;
        Some(Self { format, values, items, choices })
    }

    fn changed(&self, gap: usize, mut change: Change) -> Option<Self> {
        Self::of(self.format, &build(self.format, &self.values, gap, &mut change)?.0)
    }
}

impl Shrinkable for Described<'_> {
    fn text(&self) -> String {
        self.format.render(&self.values)
    }

    fn items(&self) -> usize {
        self.items
    }

    fn numbers(&self) -> Vec<Number> {
        self.choices.numbers.clone()
    }

    fn with_numbers(&self, values: &[i64]) -> Option<Self> {
        self.changed(0, Change { numbers: values.iter(), ..Change::default() })
    }

    fn sequences(&self) -> Vec<usize> {
        self.choices.lengths.clone()
    }

    fn without(&self, sequence: usize, cut: Range<usize>) -> Option<Self> {
        self.changed(cut.start, Change { cut: Some((sequence, cut.len())), ..Change::default() })
    }

    fn extent(&self) -> usize {
        self.choices.lengths.iter().sum()
    }

    fn alternatives(&self) -> Vec<Self> {
        listing::alternatives(self)
    }
}
