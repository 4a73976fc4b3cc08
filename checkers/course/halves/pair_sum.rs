//! One number from each of two lists, with a given sum.

use std::io;

use super::sums::fullest_pair;
use crate::checkers::Builtin;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("pair-sum").solved_by(solve);

const MAX_LIST: u64 = 200_000;
const MAX_VALUE: u64 = 10_u64.pow(18);

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let lengths = numbers.sizes(2, 1..=MAX_LIST)?;
    let target = numbers.one(0..=2 * MAX_VALUE)?;
    let first = numbers.list(lengths[0], 0..=MAX_VALUE)?;
    let second = numbers.list(lengths[1], 0..=MAX_VALUE)?;
    Ok(match fullest_pair(&sorted(&first), &sorted(&second), target) {
        Some((left, right)) if left + right == target => {
            format!("{} {}\n", position(&first, left), position(&second, right))
        }
        _ => "NO\n".to_owned(),
    })
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values
}

fn position(values: &[u64], wanted: u64) -> usize {
    1 + values.iter().take_while(|&&value| value != wanted).count()
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::solve;
    use crate::checkers::course::games::joined;
    use crate::checkers::course::halves::brute::few_values;
    use crate::checkers::course::random::Random;

    #[test]
    fn a_right_pair_is_found_whenever_two_loops_find_one() {
        let mut random = Random::new(BUILTIN.name);
        for _ in 0..1000 {
            let (first, second) = (few_values(&mut random, 1..=6, 0), few_values(&mut random, 1..=6, 0));
            let target = random.within(0..=20);
            let pairs: Vec<String> = (1..=first.len())
                .flat_map(|i| (1..=second.len()).map(move |j| (i, j)))
                .filter(|(i, j)| first[i - 1] + second[j - 1] == target)
                .map(|(i, j)| format!("{i} {j}"))
                .collect();
            let lists = [joined(&first, " "), joined(&second, " ")].join("\n");
            let input = format!("{} {} {target}\n{lists}\n", first.len(), second.len());
            let answer = solve(BUILTIN, &input);
            assert!(if pairs.is_empty() { answer == "NO" } else { pairs.contains(&answer) }, "{input}{answer}");
        }
    }
}
