//! The least non-negative integer that a list lacks.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::games::mex;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("mex").solved_by(solve);

const MAX_VALUE: u64 = 1_000_000_000;

fn solve(input: &str) -> io::Result<String> {
    Ok(mex(&Numbers::new(input).remaining(0..=MAX_VALUE)?).to_string())
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::random::Random;

    #[test]
    fn random_lists_agree_with_a_scan() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let values: Vec<u64> = (0..random.within(0..=10)).map(|_| random.within(0..=5)).collect();
            let missing = (0..).find(|number| !values.contains(number)).unwrap();
            assert_eq!(solve(BUILTIN, &format!("[[{}]]", joined(&values, ","))), missing.to_string(), "{values:?}");
        }
    }
}
