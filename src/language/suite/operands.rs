//! Many assertions only have a left and a right side. Their source often tells which is the expected value.

use std::cmp::Ordering;

const EXPECTED_WORDS: [&str; 3] = ["expect", "want", "correct"];
const ACTUAL_WORDS: [&str; 5] = ["actual", "result", "got", "output", "found"];
const LITERAL_STARTS: [&str; 14] = [
    "true",
    "false",
    "none",
    "some(",
    "ok(",
    "err(",
    "vec!",
    "&[",
    "b\"",
    "r\"",
    "f\"",
    "approx(",
    "pytest.approx(",
    "std::",
];

/// Whether the left side is the expected one. None where the statement does not tell.
pub fn is_left_expected(statement: &str) -> Option<bool> {
    let (left, right) = operands(statement.trim())?;
    match likeness(left).cmp(&likeness(right)) {
        Ordering::Equal => None,
        order => Some(order.is_gt()),
    }
}

/// How much an expression looks like an expected value.
fn likeness(expression: &str) -> i8 {
    let text = expression.trim().to_lowercase();
    // The arguments of a call say nothing of its result.
    let head = text.split('(').next().unwrap_or_default();
    let is_literal = text.starts_with(|first: char| first.is_ascii_digit() || "\"'[{(-".contains(first))
        || LITERAL_STARTS.iter().any(|start| text.starts_with(start));
    match () {
        () if is_literal || EXPECTED_WORDS.iter().any(|word| head.contains(word)) => 1,
        () if text.contains('(') || ACTUAL_WORDS.iter().any(|word| head.contains(word)) => -1,
        () => 0,
    }
}

/// Of `assert a == b`, `CHECK(a == b)` or `assertEqual(a, b)`.
fn operands(statement: &str) -> Option<(&str, &str)> {
    let inside = statement.strip_prefix("assert ").or_else(|| Some(statement.split_once('(')?.1))?;
    let (mut depth, mut quote, mut is_escaped, mut split) = (0, None, false, None);
    for (at, letter) in inside.char_indices() {
        match (quote, letter) {
            (Some(_), _) if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|open| *open != letter),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ',' | ')') if depth == 0 && split.is_some() => {
                return split.map(|(end, start)| (&inside[..end], &inside[start..at]));
            }
            (None, ')' | ']' | '}') => depth -= 1,
            (None, ',') if depth == 0 => split = Some((at, at + 1)),
            (None, '=') if depth == 0 && split.is_none() && inside[at..].starts_with("==") => {
                split = Some((at, at + 2))
            }
            _ => {}
        }
    }
    split.map(|(end, start)| (&inside[..end], &inside[start..]))
}

#[cfg(test)]
mod tests {
    use super::is_left_expected;

    #[test]
    fn the_expected_side_is_told_from_the_source_or_left_open() {
        for (statement, answer) in [
            ("assert add(1, 2) == 3", Some(false)),
            ("assert 3 == add(1, 2), 'why, oh why'", Some(true)),
            ("self.assertEqual(\"a, b\", join(['a', 'b']))", Some(true)),
            ("self.assertEqual(\n  tin.count,\n  wanted,\n)", Some(false)),
            ("assert_eq!(output, expected);", Some(false)),
            ("assert_eq!(Some(2), find(&expected));", Some(true)),
            ("REQUIRE(twice(2) == 4);", Some(false)),
            ("assert fast(9) == slow(9)", None),
            ("assert a == b", None),
            ("check(tin)", None),
        ] {
            assert_eq!(is_left_expected(statement), answer, "{statement}");
        }
    }
}
