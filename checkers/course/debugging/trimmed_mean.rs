//! The mean of the scores that are neither the lowest nor the highest.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("mend-the-crash").solved_by(solve);

const HIGHEST_SCORE: u64 = 1_000_000_000;

fn solve(input: &str) -> io::Result<String> {
    let scores = Numbers::new(input).remaining(0..=HIGHEST_SCORE)?;
    let extremes = [scores.iter().min(), scores.iter().max()];
    let kept = || scores.iter().filter(|&score| !extremes.contains(&Some(score)));
    let mean = kept().sum::<u64>().checked_div(kept().count() as u64);
    Ok(mean.map_or_else(|| "-1".to_owned(), |mean| mean.to_string()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::halves::brute::few_values;
    use crate::checkers::course::random::Random;

    #[test]
    fn the_mean_is_that_of_the_scores_with_one_below_and_one_above() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let scores = few_values(&mut random, 0..=7, 0);
            let (mut sum, mut count) = (0, 0);
            for score in &scores {
                if scores.iter().any(|other| other < score) && scores.iter().any(|other| other > score) {
                    (sum, count) = (sum + *score as i64, count + 1);
                }
            }
            let mean = if count == 0 { -1 } else { sum / count };
            assert_eq!(solve(BUILTIN, &json!([scores]).to_string()), mean.to_string(), "{scores:?}");
        }
    }
}
