//! What the two lessons on games share.

#[cfg(test)]
pub mod brute;
pub mod duel;
pub mod moves;

/// The least non-negative integer that is not among the values.
pub fn mex(values: &[u64]) -> u64 {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        seen[value as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}

/// The Grundy number of every pile up to `largest`, where `options` gives those that a pile's moves reach.
pub fn grundy_table(largest: usize, options: impl Fn(usize, &[u64]) -> Vec<u64>) -> Vec<u64> {
    let mut table = Vec::with_capacity(largest + 1);
    for pile in 0..=largest {
        table.push(mex(&options(pile, &table)));
    }
    table
}

/// Whether each pile up to `largest` wins, when a move takes one of `amounts`.
pub fn winning_piles(largest: usize, amounts: &[usize]) -> Vec<bool> {
    let mut wins = vec![false; largest + 1];
    for pile in 0..=largest {
        if !wins[pile] {
            for amount in amounts {
                if let Some(above) = wins.get_mut(pile + amount) {
                    *above = true;
                }
            }
        }
    }
    wins
}

pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

pub fn winner_line(first_wins: bool) -> &'static str {
    if first_wins { "First\n" } else { "Second\n" }
}

pub fn joined(numbers: &[u64], separator: &str) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(separator)
}
