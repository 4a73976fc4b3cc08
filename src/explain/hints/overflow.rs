//! Hints about numbers that outgrow their type without any crash.

use std::ops::RangeInclusive;

use super::context::{Context, VisibleFailure};
use crate::explain::Hint;
use crate::explain::size;
use crate::grade::Verdict;
use crate::message::Message;

/// The first values that a signed and an unsigned 32-bit integer get wrong.
const EDGES_OF_32_BITS: [RangeInclusive<u128>; 2] = [1 << 31..=(1 << 31) + 2, 1 << 32..=(1 << 32) + 2];
/// Where a double starts to round whole numbers, or their halves and roots.
const EDGE_OF_DOUBLES: RangeInclusive<u128> = 1 << 52..=1 << 56;

pub fn past_32_bits(wide_type: &str) -> Hint {
    Hint::new("integer-overflow", Message::new("explain-past-32-bits").with("type", wide_type))
}

pub fn hint(context: &Context) -> Option<Hint> {
    let (rules, example, failures) = (context.rules(), context.findings.example.as_ref(), &context.failures);
    // The smallest failing input sits at the edge, and numbers just short of it were seen to pass.
    let edge = example.filter(|it| it.attempt.evidence.input.omitted == 0).and_then(|example| {
        let largest = size::largest(&example.attempt.evidence.input.text);
        (example.passed_up_to >= largest / 2).then_some(largest)
    });
    if edge.is_some_and(|edge| EDGE_OF_DOUBLES.contains(&edge)) {
        return Some(match rules.integers_are_doubles {
            true => Hint::new("integer-overflow", Message::new("explain-past-53-bits")),
            false => Hint::new("float-precision", Message::new("explain-float-precision")),
        });
    }
    let is_at_edge = edge.is_some_and(|edge| EDGES_OF_32_BITS.iter().any(|range| range.contains(&edge)));
    let is_narrow =
        is_at_edge || failures.iter().any(|failure| has_wrapped(failure) || cannot_hold_input(context, failure));
    rules.wide_integer.filter(|_| is_narrow).map(|wide| past_32_bits(wide).at(None))
}

/// Whether the first wrong number is the right one cut to 32 bits.
fn has_wrapped(failure: &VisibleFailure) -> bool {
    let evidence = &failure.attempt.evidence;
    let mut pairs = size::integers(&evidence.expected.text).zip(size::integers(&evidence.output.text));
    // Many wrong programs print zero, which is also the low half of any multiple of 2^32.
    let is_cut =
        |(right, wrong): (i128, i128)| wrong != 0 && [right as i32 as i128, right as u32 as i128].contains(&wrong);
    failure.attempt.verdict == Verdict::WrongAnswer && pairs.find(|(right, wrong)| right != wrong).is_some_and(is_cut)
}

/// Whether the input has a wide value and the source no type that could hold it.
fn cannot_hold_input(context: &Context, failure: &VisibleFailure) -> bool {
    context.submission.tree.files.is_empty()
        && size::largest(&failure.attempt.evidence.input.text) > u128::from(u32::MAX) / 2 + 1
        && (context.rules().reads_only_narrow)(context.source())
}
