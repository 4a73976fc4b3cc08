//! A run on an input that the learner chose, as `grader run` and the service make it.

use super::{AttemptOptions, Fault, Judge};
use crate::message::Message;
use crate::problem::{Case, CheckerSpec, Input};

impl Judge {
    /// The inner error says why the input is not valid. Without `may_solve`, nothing tells the right answer.
    pub fn own_case(&self, input: Input, may_solve: bool) -> Result<Result<(Case, AttemptOptions), Message>, Fault> {
        if let Some(why) = self.validate_input(&input)? {
            return Ok(Err(why));
        }
        let answer = if may_solve { self.solve(&input)? } else { None };
        // An author's checker may need the answer too, so only an opponent or a built-in one can do without it.
        let needs_no_answer = self.kind().has_opponent() || matches!(self.problem().checker, CheckerSpec::Builtin(_));
        let unchecked = !may_solve || (answer.is_none() && !needs_no_answer);
        Ok(Ok((
            Case::new(input, answer.unwrap_or_default()),
            AttemptOptions { unchecked, ..AttemptOptions::default() },
        )))
    }
}
