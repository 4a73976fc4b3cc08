//! An input known only as text. Its changes are guesses, which a validator has to approve.

use std::ops::Range;

use super::{Number, Shrinkable};

/// A count is looked for among this many tokens before the thing that it may count.
const COUNT_REACH: usize = 6;

/// Lines of tokens.
#[derive(Clone, Debug)]
pub struct Plain(Vec<Vec<String>>);

/// A way to cut. `count` is the line and column of a token that equals the length, and follows it.
#[derive(Clone, Copy)]
struct Cut {
    part: Part,
    length: usize,
    count: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
enum Part {
    Lines {
        first: usize,
    },
    /// The same columns of the lines `line..=last`, so that parallel lists stay parallel.
    Tokens {
        line: usize,
        last: usize,
        first: usize,
    },
    Letters {
        line: usize,
        column: usize,
    },
}

/// Only a number that is written the usual way is one, so `007` keeps its zeros.
fn integer(token: &str) -> Option<i64> {
    token.parse().ok().filter(|value: &i64| value.to_string() == token)
}

impl Plain {
    pub fn new(text: &str) -> Self {
        Self(text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect())
    }

    /// Tokens that say `length`: the first of the input, and the last before a place.
    fn counts(&self, length: usize, line: usize, column: usize) -> Vec<(usize, usize)> {
        let width = |row: usize| if row == line { column } else { self.0[row].len() };
        let places = || (0..=line).flat_map(|row| (0..width(row)).map(move |column| (row, column)));
        let mut counts: Vec<_> = places().take(COUNT_REACH).chain(places().rev().take(COUNT_REACH)).collect();
        counts.retain(|&(row, column)| integer(&self.0[row][column]) == Some(length as i64));
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    fn cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        // Without a count a cut is tried last, and only where `alone`.
        let mut add = |part, length, counts: Vec<(usize, usize)>, alone: bool| {
            let counts = counts.into_iter().map(Some).chain(alone.then_some(None));
            cuts.extend(counts.map(|count| Cut { part, length, count }));
        };
        let lines = self.0.len();
        add(Part::Lines { first: 0 }, lines, Vec::new(), true);
        for (line, tokens) in self.0.iter().enumerate().take(COUNT_REACH) {
            for (column, token) in tokens.iter().enumerate().take(COUNT_REACH) {
                let Some(length) = integer(token).and_then(|it| usize::try_from(it).ok()) else { continue };
                if length > 0 && length < lines - line {
                    add(Part::Lines { first: line + 1 }, length, vec![(line, column)], false);
                    if lines - length > line + 1 {
                        add(Part::Lines { first: lines - length }, length, vec![(line, column)], false);
                    }
                }
            }
        }
        for (line, tokens) in self.0.iter().enumerate().filter(|(_, tokens)| !tokens.is_empty()) {
            let width = tokens.len();
            if line == 0 || self.0[line - 1].len() != width {
                let last = line + self.0[line + 1..].iter().take_while(|it| it.len() == width).count();
                if last > line {
                    add(Part::Tokens { line, last, first: 0 }, width, self.counts(width, line, 0), false);
                }
            }
            add(Part::Tokens { line, last: line, first: 0 }, width, self.counts(width, line, 0), true);
            if integer(&tokens[0]) == Some(width as i64 - 1) {
                add(Part::Tokens { line, last: line, first: 1 }, width - 1, vec![(line, 0)], false);
            }
            for (column, word) in tokens.iter().enumerate().filter(|(_, it)| integer(it).is_none()) {
                let length = word.chars().count();
                add(Part::Letters { line, column }, length, self.counts(length, line, column), true);
            }
        }
        cuts
    }
}

impl Shrinkable for Plain {
    fn text(&self) -> String {
        self.0.iter().map(|tokens| tokens.join(" ") + "\n").collect()
    }

    fn items(&self) -> usize {
        let size = |token: &String| if integer(token).is_some() { 1 } else { token.chars().count() };
        self.0.iter().map(|tokens| tokens.iter().map(size).sum::<usize>().max(1)).sum()
    }

    fn numbers(&self) -> Vec<Number> {
        self.0.iter().flatten().filter_map(|token| integer(token)).map(|value| Number { value, goal: 0 }).collect()
    }

    fn with_numbers(&self, values: &[i64]) -> Option<Self> {
        let mut changed = self.clone();
        let numbers = changed.0.iter_mut().flatten().filter(|token| integer(token).is_some());
        numbers.zip(values).for_each(|(token, value)| *token = value.to_string());
        Some(changed)
    }

    fn sequences(&self) -> Vec<usize> {
        self.cuts().iter().map(|cut| cut.length).collect()
    }

    fn without(&self, sequence: usize, cut: Range<usize>) -> Option<Self> {
        let Cut { part, length, count } = *self.cuts().get(sequence)?;
        let mut lines = self.0.clone();
        if let Some((line, column)) = count {
            lines[line][column] = (length - cut.len()).to_string();
        }
        match part {
            Part::Lines { first } => drop(lines.drain(first + cut.start..first + cut.end)),
            Part::Tokens { line, last, first } => {
                lines[line..=last].iter_mut().for_each(|it| drop(it.drain(first + cut.start..first + cut.end)));
            }
            Part::Letters { line, column } => {
                let word = &mut lines[line][column];
                *word = word.chars().enumerate().filter(|(at, _)| !cut.contains(at)).map(|(_, it)| it).collect();
                lines[line].retain(|token| !token.is_empty());
            }
        }
        Some(Self(lines))
    }
}
