//! Comparing byte by byte, with some leniency where a line ends.

use std::io;

use super::cursor::{Pair, common_length, is_space};
use super::describe::Difference;

/// Forgives white space at the end of each line, and blank lines at the end.
pub fn compare_trimmed(pair: &mut Pair) -> io::Result<Option<Difference>> {
    let is_blank = |byte| byte != b'\n' && is_space(byte);
    loop {
        pair.skip_together(common_length)?;
        let parted = pair.offsets();
        match (pair.answer.skip(is_blank)?, pair.output.skip(is_blank)?) {
            (Some(b'\n'), Some(b'\n')) => pair.advance(1, 1),
            (None | Some(b'\n'), None | Some(b'\n')) => {
                return Ok(match (pair.answer.skip(is_space)?, pair.output.skip(is_space)?) {
                    (None, None) => None,
                    (Some(_), _) => Some(Difference::Missing(pair.offsets())),
                    (_, Some(_)) => Some(Difference::Extra(pair.offsets())),
                });
            }
            _ => return Ok(Some(Difference::Character(parted))),
        }
    }
}

/// Forgives the kind of line ending, and a final one that the answer lacks.
pub fn compare_exact(pair: &mut Pair) -> io::Result<Option<Difference>> {
    loop {
        pair.skip_together(common_length)?;
        let answer_is_terminated = pair.answer.previous() == Some(b'\n');
        let (answer, output) = pair.windows()?;
        match (ending_length(answer), ending_length(output)) {
            (Some(in_answer), Some(in_output)) => pair.advance(in_answer, in_output),
            (None, None) if answer.is_empty() && output.is_empty() => return Ok(None),
            (None, Some(length)) if answer.is_empty() && length == output.len() && !answer_is_terminated => {
                return Ok(None);
            }
            _ => return Ok(Some(Difference::Character(pair.offsets()))),
        }
    }
}

/// The length of the line ending that `bytes` starts with: LF, after any number of CRs.
fn ending_length(bytes: &[u8]) -> Option<usize> {
    let returns = bytes.iter().take_while(|&&byte| byte == b'\r').count();
    (bytes.get(returns) == Some(&b'\n')).then_some(returns + 1)
}
