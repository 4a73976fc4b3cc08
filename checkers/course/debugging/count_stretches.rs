//! How many stretches of neighbouring values have a given sum.

use std::io;

use crate::checkers::Builtin;
use crate::checkers::course::reading::invalid;

pub const BUILTIN: Builtin = Builtin::named("mend-the-speed").solved_by(solve);

fn solve(input: &str) -> io::Result<String> {
    let (values, target): (Vec<u64>, u64) = serde_json::from_str(input)?;
    // No value is negative, so the running totals are sorted, and the wanted ones stand in `first..past`.
    let mut totals = Vec::with_capacity(values.len());
    let (mut total, mut first, mut past, mut count) = (0_u64, 0, 0, 0_u64);
    for value in values {
        totals.push(total);
        total = total.checked_add(value).ok_or_else(|| invalid("the values add up to more than 64 bits hold"))?;
        while first < totals.len() && total - totals[first] > target {
            first += 1;
        }
        while past < totals.len() && total - totals[past] >= target {
            past += 1;
        }
        count += (past - first) as u64;
    }
    Ok(count.to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::halves::brute::{few_values, some_target};
    use crate::checkers::course::random::Random;

    #[test]
    fn the_count_agrees_with_adding_up_every_stretch() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let values = few_values(&mut random, 0..=9, 0);
            let target = some_target(&mut random, &values, 0);
            let stretches = (1..=values.len()).flat_map(|length| values.windows(length));
            let count = stretches.filter(|stretch| stretch.iter().sum::<u64>() == target).count();
            let input = json!([values, target]).to_string();
            assert_eq!(solve(BUILTIN, &input), count.to_string(), "{input}");
        }
    }
}
