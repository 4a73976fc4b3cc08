//! A validated lesson.

use serde::{Deserialize, Serialize};

use super::localized::Localized;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: Localized<String>,
    pub text: Localized<String>,
    pub problems: Vec<String>,
    pub quick_checks: Vec<QuickCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuickCheck {
    pub question: Localized<String>,
    pub options: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub text: Localized<String>,
    pub correct: bool,
    pub reason: Localized<String>,
}
