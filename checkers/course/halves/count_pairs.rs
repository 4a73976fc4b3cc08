//! How many pairs from two lists stay within a limit.

use std::io;

use super::sums::pairs_within;
use crate::checkers::Builtin;
use crate::checkers::course::reading::invalid;

pub const BUILTIN: Builtin = Builtin::named("count-pairs").solved_by(solve);

const MAX_VALUE: u64 = 10_u64.pow(12);

fn solve(input: &str) -> io::Result<String> {
    // `Numbers` would not see where the first list ends.
    let (mut first, mut second, limit): (Vec<u64>, Vec<u64>, u64) = serde_json::from_str(input)?;
    first.sort_unstable();
    second.sort_unstable();
    if first.last().max(second.last()) > Some(&MAX_VALUE) {
        return Err(invalid(format!("expected numbers up to {MAX_VALUE}")));
    }
    Ok(pairs_within(&first, &second, limit).to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::halves::brute::few_values;
    use crate::checkers::course::random::Random;

    #[test]
    fn the_count_agrees_with_two_loops() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let (first, second) = (few_values(&mut random, 0..=6, 0), few_values(&mut random, 0..=6, 0));
            let limit = random.within(0..=20);
            let count = first.iter().flat_map(|a| second.iter().filter(move |b| a + *b <= limit)).count();
            let input = json!([first, second, limit]).to_string();
            assert_eq!(solve(BUILTIN, &input), count.to_string(), "{input}");
        }
    }
}
