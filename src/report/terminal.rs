//! A result as a learner reads it.

use super::View;

impl View {
    /// The whole report without colour, for a feedback file.
    pub fn plain_text(&self) -> String {
        format!("{} {}/{}\n", self.verdict.name(), self.score, self.max_score)
    }
}
