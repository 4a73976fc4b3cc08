//! Any subset with a given sum.

use std::io;

use super::sums::fullest_subset;
use crate::blob::Blob;
use crate::checkers::course::games::joined;
use crate::checkers::course::reading::Numbers;
use crate::checkers::{Builtin, Checked, Checker, Judgement};
use crate::message::Message;

pub const BUILTIN: Builtin = Builtin::named("subset-sum").solved_by(solve).judged_by(&AnySubset);

const MAX_VALUES: u64 = 36;
const MAX_VALUE: u64 = 10_u64.pow(12);
/// The most of a submission's word that a message repeats.
const QUOTED_CHARS: usize = 40;

struct Task {
    target: u64,
    values: Vec<u64>,
}

impl Task {
    fn read(input: &str) -> io::Result<Self> {
        let mut numbers = Numbers::new(input);
        let count = numbers.size(1..=MAX_VALUES)?;
        Ok(Self { target: numbers.one(1..=40 * MAX_VALUE)?, values: numbers.list(count, 1..=MAX_VALUE)? })
    }

    /// The positions, from 1, of a subset with the target's sum.
    fn subset(&self) -> Option<Vec<u64>> {
        let (sum, taken) = fullest_subset(&self.values, self.target);
        (sum == self.target)
            .then(|| (1..).zip(taken).filter_map(|(position, taken)| taken.then_some(position)).collect())
    }

    fn judge(&self, output: &str) -> Result<(), Message> {
        let mut words = output.split_ascii_whitespace();
        match words.next() {
            None => Err(Message::new("search-no-answer")),
            Some("YES") => self.judge_subset(words),
            Some("NO") => match words.next() {
                Some(word) => Err(quoting(Message::new("search-more-after-no"), word)),
                None if self.subset().is_some() => Err(Message::new("search-subset-exists")),
                None => Ok(()),
            },
            Some(word) if word.eq_ignore_ascii_case("YES") || word.eq_ignore_ascii_case("NO") => {
                Err(Message::new("search-in-capitals"))
            }
            Some(word) => Err(quoting(Message::new("search-yes-or-no"), word)),
        }
    }

    fn judge_subset<'a>(&self, mut words: impl Iterator<Item = &'a str> + Clone) -> Result<(), Message> {
        let count = whole_number(words.next().ok_or_else(|| Message::new("search-no-count"))?)?;
        let listed = words.clone().try_fold(0, |listed, word| whole_number(word).map(|_| listed + 1))?;
        if count != listed {
            return Err(Message::new("search-wrong-count").with("count", count).with("listed", listed));
        }
        let mut unused: Vec<Option<u64>> = self.values.iter().copied().map(Some).collect();
        let mut sum = 0;
        for word in words {
            let position = whole_number(word)?;
            let value = usize::try_from(position).ok().and_then(|position| unused.get_mut(position.checked_sub(1)?));
            let value = value.ok_or_else(|| {
                Message::new("search-no-such-position").with("position", position).with("last", self.values.len())
            })?;
            sum += value.take().ok_or_else(|| Message::new("search-repeated-position").with("position", position))?;
        }
        if sum != self.target {
            return Err(Message::new("search-wrong-sum").with("sum", sum).with("target", self.target));
        }
        Ok(())
    }
}

/// Signed and wide, so that a message can quote an out-of-range number.
fn whole_number(word: &str) -> Result<i128, Message> {
    word.parse().map_err(|_| quoting(Message::new("search-not-a-number"), word))
}

fn quoting(message: Message, word: &str) -> Message {
    let ellipsis = if word.chars().nth(QUOTED_CHARS).is_some() { "…" } else { "" };
    message.with("found", format!("{word:.QUOTED_CHARS$}{ellipsis}"))
}

fn solve(input: &str) -> io::Result<String> {
    Ok(match Task::read(input)?.subset() {
        Some(positions) => format!("YES\n{}\n{}\n", positions.len(), joined(&positions, " ")),
        None => "NO\n".to_owned(),
    })
}

struct AnySubset;

impl Checker for AnySubset {
    fn check(&self, input: &Blob, _answer: &Blob, output: &Blob) -> Checked {
        Ok(Task::read(&input.text()?)?.judge(&output.text()?).map_or_else(Judgement::Reject, |()| Judgement::Accept))
    }
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{judge, solve};
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::{few_values, some_target, subsets};
    use crate::checkers::course::random::Random;

    const SAMPLE: &str = "4 8\n3 4 5 9\n";

    #[test]
    fn exactly_the_right_subsets_are_accepted_and_the_reference_finds_one() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..300 {
            let values = few_values(&mut random, 1..=8, 1);
            let target = some_target(&mut random, &values, 1);
            let input = format!("{} {target}\n{}\n", values.len(), joined(&values, " "));
            let accepts = |output: &str| judge(BUILTIN, &input, output) == "accepted";
            assert!(accepts(&solve(BUILTIN, &input)), "{input}");
            assert_eq!(accepts("NO"), subsets(&values).all(|(_, sum)| sum != target), "{input}");
            for (indexes, sum) in subsets(&values) {
                let mut positions: Vec<u64> = indexes.iter().map(|&index| index as u64 + 1).collect();
                random.shuffle(&mut positions);
                let output = format!("YES {} {}", positions.len(), joined(&positions, " "));
                assert_eq!(accepts(&output), sum == target, "{input}{output}");
            }
        }
    }

    #[test]
    fn white_space_does_not_matter() {
        for output in ["YES 2 1 3", "\nYES\r\n2\r\n3\r\n\t1 \n\n"] {
            assert_eq!(judge(BUILTIN, SAMPLE, output), "accepted");
        }
    }

    #[test]
    fn a_wrong_answer_is_told_what_is_wrong() {
        for (output, fault) in [
            (" \n", "search-no-answer"),
            ("NO", "search-subset-exists"),
            ("NO 0", "search-more-after-no"),
            ("Yes 2 1 3", "search-in-capitals"),
            ("2 1 3", "search-yes-or-no"),
            ("YES", "search-no-count"),
            ("YES 2 [1, 3]", "search-not-a-number"),
            ("YES 2.0 1 3", "search-not-a-number"),
            ("YES 2 1 3 done", "search-not-a-number"),
            (&format!("YES 2 1 {}", "9".repeat(60)), "search-not-a-number"),
            ("YES 3 1 3", "search-wrong-count"),
            ("YES 2 1 3 2", "search-wrong-count"),
            ("YES -2 1 3", "search-wrong-count"),
            ("YES 18446744073709551618 1 3", "search-wrong-count"),
            ("YES 2 0 2", "search-no-such-position"),
            ("YES 2 3 5", "search-no-such-position"),
            ("YES 2 1 -2", "search-no-such-position"),
            ("YES 2 1 18446744073709551619", "search-no-such-position"),
            ("YES 2 2 2", "search-repeated-position"),
            ("YES 2 1 2", "search-wrong-sum"),
            ("YES 0", "search-wrong-sum"),
        ] {
            assert_eq!(judge(BUILTIN, SAMPLE, output), fault, "{output}");
        }
    }
}
