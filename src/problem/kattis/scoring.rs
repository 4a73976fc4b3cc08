//! How a package's tests add up. Both formats' rules are read into this one tree.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Node {
    /// Its folder under `data/`.
    pub name: String,
    /// All tests inside it, as positions in file order.
    pub tests: Range<usize>,
    pub children: Vec<Child>,
    pub combine: Combine,
    pub acceptance: Acceptance,
    /// Children after the first rejected one do not count.
    pub stops_at_rejection: bool,
    pub rejected_score: f64,
    /// Tests that must all pass before it scores anything.
    pub requires: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
pub enum Child {
    Test(usize, Worth),
    Group(Node),
}

#[derive(Clone, Copy, Debug)]
pub enum Worth {
    Fixed(f64),
    /// What the validator says, or else this.
    ByDefault(f64),
    /// What the validator says, which may not be more than this, or else this.
    AtMost(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Combine {
    Sum,
    Average,
    Min,
    Max,
}

/// Which of its children must be accepted for a group to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Acceptance {
    All,
    Any,
    Always,
}

impl Combine {
    pub fn apply(self, scores: &[f64]) -> f64 {
        let scores = scores.iter().copied();
        let count = scores.len() as f64;
        let combined = match self {
            Self::Sum => scores.reduce(|total, score| total + score),
            Self::Average => scores.reduce(|total, score| total + score).map(|total| total / count),
            Self::Min => scores.reduce(f64::min),
            Self::Max => scores.reduce(f64::max),
        };
        combined.unwrap_or(0.0)
    }
}

impl Node {
    /// Scores each of `tests` the same way, and is never rejected.
    pub(super) fn flat(name: &str, tests: Range<usize>, combine: Combine, worth: Worth) -> Self {
        Self {
            name: name.to_owned(),
            children: tests.clone().map(|index| Child::Test(index, worth)).collect(),
            tests,
            combine,
            acceptance: Acceptance::Always,
            stops_at_rejection: false,
            rejected_score: 0.0,
            requires: Vec::new(),
        }
    }

    /// A problem that is only passed or failed, and so is worth 100 or nothing.
    pub(super) fn pass_fail(tests: usize) -> (Self, f64) {
        (Self::flat("", 0..tests, Combine::Min, Worth::Fixed(100.0)), 100.0)
    }

    /// The score where `tests` pass with their usual worth, and no others count.
    pub(super) fn worth_of(&self, tests: &Range<usize>) -> f64 {
        let scores = self.children.iter().filter_map(|child| match *child {
            Child::Test(index, Worth::Fixed(worth) | Worth::ByDefault(worth) | Worth::AtMost(worth)) => {
                tests.contains(&index).then_some(worth)
            }
            Child::Group(ref group) => {
                (group.tests.start < tests.end && tests.start < group.tests.end).then(|| group.worth_of(tests))
            }
        });
        self.combine.apply(&scores.collect::<Vec<_>>())
    }

    /// Whether passing one more test can never lower the score, nor a validator raise a test's usual worth.
    pub fn is_monotonic(&self) -> bool {
        let holds = |child: &Child| match *child {
            Child::Test(_, Worth::Fixed(worth) | Worth::AtMost(worth)) => worth >= 0.0,
            Child::Test(_, Worth::ByDefault(_)) => false,
            Child::Group(ref group) => group.is_monotonic(),
        };
        self.combine != Combine::Average && self.rejected_score == 0.0 && self.children.iter().all(holds)
    }

    /// This group or one inside it.
    pub fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name {
            return Some(self);
        }
        self.children.iter().find_map(|child| if let Child::Group(group) = child { group.find(name) } else { None })
    }
}
