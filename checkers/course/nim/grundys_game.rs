//! Grundy's game: a move splits a pile into two of different sizes. Its checker is a program in the problem's folder.

use std::io;
use std::sync::LazyLock;

use crate::checkers::Builtin;
use crate::checkers::course::games::{grundy_table, nim_sum};
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("grundys-game").solved_by(solve);

const MAX_STONES: u64 = 500;

static GRUNDY: LazyLock<Vec<u64>> = LazyLock::new(|| {
    grundy_table(MAX_STONES as usize, |pile, grundy| {
        smaller_parts(pile).map(|part| grundy[part] ^ grundy[pile - part]).collect()
    })
});

fn smaller_parts(pile: usize) -> impl Iterator<Item = usize> {
    1..pile.div_ceil(2)
}

fn solve(input: &str) -> io::Result<String> {
    let mut numbers = Numbers::new(input);
    let count = numbers.size(1..=100)?;
    let (piles, grundy) = (numbers.sizes(count, 1..=MAX_STONES)?, &*GRUNDY);
    let sum = nim_sum(piles.iter().map(|&pile| grundy[pile]));
    let winning = (1..).zip(piles).find_map(|(number, pile)| {
        let part = smaller_parts(pile).find(|&part| grundy[part] ^ grundy[pile - part] == grundy[pile] ^ sum)?;
        Some(format!("{number} {part}\n"))
    });
    Ok(winning.unwrap_or_else(|| "LOSE\n".to_owned()))
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, few_piles, replace_one, solve};
    use crate::checkers::course::games::joined;
    use crate::checkers::course::random::Random;

    fn splits(pile: u64) -> Vec<Vec<u64>> {
        (1..pile).filter(|part| 2 * part != pile).map(|part| vec![part, pile - part]).collect()
    }

    #[test]
    fn random_positions_agree_with_a_search() {
        let mut random = Random::new(BUILTIN.name);
        let mut search = Search::new(|piles: &Vec<u64>| replace_one(piles, splits));
        for _ in 0..200 {
            let mut piles = few_piles(&mut random, 1, 10);
            let input = format!("{}\n{}\n", piles.len(), joined(&piles, " "));
            if let Some((number, part)) = solve(BUILTIN, &input).split_once(' ') {
                let (pile, part) = (piles.remove(number.parse::<usize>().unwrap() - 1), part.parse().unwrap());
                assert!(splits(pile).contains(&vec![part, pile - part]), "{input}");
                piles.extend([part, pile - part]);
            }
            assert!(!search.wins(&piles), "{input}");
        }
    }
}
