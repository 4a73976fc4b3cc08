//! The longest stretch in which each value is greater than the one before.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("mend-the-answer").solved_by(solve);

const MAX_VALUE: u64 = 1_000_000_000;

fn solve(input: &str) -> io::Result<String> {
    let values = Numbers::new(input).remaining(0..=MAX_VALUE)?;
    Ok(values.chunk_by(|before, after| before < after).map(<[u64]>::len).max().unwrap_or(0).to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::halves::brute::few_values;
    use crate::checkers::course::random::Random;

    #[test]
    fn the_length_agrees_with_a_look_at_every_stretch() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let values = few_values(&mut random, 0..=9, 0);
            let rises = |stretch: &[u64]| (1..stretch.len()).all(|index| stretch[index - 1] < stretch[index]);
            let longest = (1..=values.len()).rfind(|&length| values.windows(length).any(rises)).unwrap_or(0);
            assert_eq!(solve(BUILTIN, &json!([values]).to_string()), longest.to_string(), "{values:?}");
        }
    }
}
