//! Comparing token by token.

use std::io;

use super::cursor::{LOOKAHEAD_BYTES, Pair, common_length, is_space, token_length};
use super::describe::Difference;
use super::numbers::Numbers;

#[derive(Clone, Copy)]
pub struct Rules {
    pub case: Case,
    pub numbers: Numbers,
    pub spacing_counts: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Counts,
    IgnoredInAscii,
    Ignored,
}

impl Case {
    pub fn same(self, expected: &[u8], found: &[u8]) -> bool {
        let lower = |bytes| str::from_utf8(bytes).ok().map(str::to_lowercase);
        match self {
            Self::Counts => expected == found,
            _ if expected.eq_ignore_ascii_case(found) => true,
            Self::IgnoredInAscii => false,
            Self::Ignored => lower(expected).is_some_and(|expected| Some(expected) == lower(found)),
        }
    }
}

pub fn compare(pair: &mut Pair, rules: Rules) -> io::Result<Option<Difference>> {
    loop {
        if rules.spacing_counts && !skip_equal_space(pair)? {
            return Ok(Some(Difference::Character(pair.offsets())));
        }
        match (pair.answer.skip(is_space)?, pair.output.skip(is_space)?) {
            (None, None) => return Ok(None),
            (Some(_), None) => return Ok(Some(Difference::Missing(pair.offsets()))),
            (None, Some(_)) => return Ok(Some(Difference::Extra(pair.offsets()))),
            (Some(_), Some(_)) => {}
        }

        // Equal bytes are equal tokens under any rules, up to the last one that is known to be whole.
        let (answer, output) = pair.windows()?;
        let common = common_length(answer, output);
        if let Some(last_space) = answer[..common].iter().rposition(|&byte| is_space(byte)) {
            pair.advance(last_space + 1, last_space + 1);
            continue;
        }

        let expected = &answer[..common + token_length(&answer[common..])];
        let found = &output[..common + token_length(&output[common..])];
        if expected.len().max(found.len()) >= LOOKAHEAD_BYTES {
            if !skip_equal_long_token(pair, rules.case)? {
                return Ok(Some(Difference::Character(pair.offsets())));
            }
        } else if rules.case.same(expected, found) || rules.numbers.close(expected, found) {
            let (expected, found) = (expected.len(), found.len());
            pair.advance(expected, found);
        } else {
            return Ok(Some(Difference::Token(pair.offsets())));
        }
    }
}

fn skip_equal_space(pair: &mut Pair) -> io::Result<bool> {
    pair.skip_together(|answer, output| {
        answer.iter().zip(output).take_while(|&(&expected, &found)| expected == found && is_space(found)).count()
    })?;
    let (answer, output) = pair.windows()?;
    Ok([answer, output].iter().all(|rest| rest.first().is_none_or(|&byte| !is_space(byte))))
}

fn skip_equal_long_token(pair: &mut Pair, case: Case) -> io::Result<bool> {
    pair.skip_together(|answer, output| {
        let same = |expected: u8, found: u8| {
            expected == found || (case != Case::Counts && expected.eq_ignore_ascii_case(&found))
        };
        answer.iter().zip(output).take_while(|&(&expected, &found)| same(expected, found) && !is_space(found)).count()
    })?;
    let (answer, output) = pair.windows()?;
    Ok([answer, output].iter().all(|rest| rest.first().is_none_or(|&byte| is_space(byte))))
}
