//! The comparers that need no knowledge of the problem. They stream, so memory does not grow with the output.
//!
//! `tokens` and `lines` compare text through a `cursor`, `values` compares a function's results, and `describe` words
//! the first difference. `search` has those that do not stream.

mod cursor;
pub(super) mod describe;
mod lines;
mod numbers;
pub(super) mod search;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

pub use describe::{only_names_both_values, quote_difference};
use numbers::Numbers;
use tokens::{Case, Rules};

use super::{Checked, Checker, Judgement};
use crate::blob::Blob;
use crate::value::{Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Comparer {
    Tokens { ignore_case: bool },
    Lines,
    Exact,
    Float { tolerance: f64 },
    Contains,
    Pattern,
    Unordered,
    Kattis(KattisFlags),
}

/// The arguments of the Kattis format's default output validator.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KattisFlags {
    case_sensitive: bool,
    space_change_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl KattisFlags {
    /// Where a tolerance is given twice the later one counts, as a group's arguments follow the problem's.
    pub fn parse(args: &[String]) -> Result<Self, String> {
        let mut flags = Self::default();
        let mut args = args.iter();
        while let Some(arg) = args.next() {
            let mut tolerance = || {
                let number = args.next().and_then(|text| text.parse::<f64>().ok());
                number
                    .filter(|number| number.is_finite() && *number >= 0.0)
                    .ok_or_else(|| format!("`{arg}` must be followed by a number that is not negative"))
            };
            match arg.as_str() {
                "case_sensitive" => flags.case_sensitive = true,
                "space_change_sensitive" => flags.space_change_sensitive = true,
                "float_absolute_tolerance" => flags.absolute = Some(tolerance()?),
                "float_relative_tolerance" => flags.relative = Some(tolerance()?),
                "float_tolerance" => {
                    flags.absolute = Some(tolerance()?);
                    flags.relative = flags.absolute;
                }
                _ => return Err(format!("the default output validator has no argument `{arg}`")),
            }
        }
        Ok(flags)
    }
}

/// What is wrong with an answer of `checker: pattern`, if anything.
pub fn why_not_a_pattern(answer: &str) -> Option<String> {
    search::compile(answer, "", "").err()
}

impl Comparer {
    /// Whether the answer only describes a part or the form of a right output.
    pub fn is_search(&self) -> bool {
        matches!(self, Self::Contains | Self::Pattern | Self::Unordered)
    }

    /// Compares a function's result with the expected one. White space inside a string always counts.
    pub fn check_value(&self, answer: &Value, returned: &Value, ty: &Type) -> Judgement {
        values::compare(answer, returned, ty, self.rules()).map_or(Judgement::Accept, Judgement::Reject)
    }

    /// Whether two tokens count as the same, white space aside.
    pub fn same_token(&self, expected: &str, found: &str) -> bool {
        let (rules, expected, found) = (self.rules(), expected.as_bytes(), found.as_bytes());
        rules.case.same(expected, found) || rules.numbers.close(expected, found)
    }

    fn rules(&self) -> Rules {
        let strict = Rules { case: Case::Counts, numbers: Numbers::AsText, spacing_counts: false };
        match *self {
            Self::Tokens { ignore_case: false } | Self::Lines | Self::Exact => strict,
            Self::Contains | Self::Pattern | Self::Unordered => strict,
            Self::Tokens { ignore_case: true } => Rules { case: Case::Ignored, ..strict },
            Self::Float { tolerance } => Rules { numbers: Numbers::Within(tolerance), ..strict },
            Self::Kattis(KattisFlags { case_sensitive, space_change_sensitive, absolute, relative }) => Rules {
                case: if case_sensitive { Case::Counts } else { Case::IgnoredInAscii },
                numbers: if absolute.or(relative).is_some() {
                    Numbers::Kattis { absolute: absolute.unwrap_or(0.0), relative: relative.unwrap_or(0.0) }
                } else {
                    Numbers::AsText
                },
                spacing_counts: space_change_sensitive,
            },
        }
    }
}

impl Checker for Comparer {
    fn check(&self, _input: &Blob, answer: &Blob, output: &Blob) -> Checked {
        let mut pair = cursor::Pair::new(answer, output);
        let difference = match self {
            Self::Contains => return Ok(search::contains(&answer.bytes()?, &output.bytes()?)),
            Self::Pattern => return search::matches(&answer.text()?, &output.text()?),
            Self::Unordered => return Ok(search::unordered(&answer.text()?, &output.text()?)),
            Self::Lines => lines::compare_trimmed(&mut pair)?,
            Self::Exact => lines::compare_exact(&mut pair)?,
            _ => tokens::compare(&mut pair, self.rules())?,
        };
        Ok(match difference {
            None => Judgement::Accept,
            Some(difference) => Judgement::Reject(difference.describe(answer, output)?),
        })
    }
}
