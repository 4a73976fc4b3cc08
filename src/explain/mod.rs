//! Why a submission fails: the smallest counterexample, and hints that rest on evidence.

use serde::{Deserialize, Serialize};

use crate::grade::{Attempt, Grading, Judge, Submission};
use crate::note::Note;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Explanation {
    /// Likeliest first. They hold nothing of a hidden test.
    pub hints: Vec<Hint>,
    /// A run on a generated input.
    pub counterexample: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// Such as `recursion-depth`.
    pub id: String,
    pub text: Note,
}

/// Looks into a failed grading for about two seconds. It never changes the grading.
pub fn explain(_judge: &Judge, _submission: &Submission, _grading: &Grading) -> Explanation {
    Explanation::default()
}
