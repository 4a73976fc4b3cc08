//! Kayles: a move knocks down one pin or two neighbours, which may split a row in two.

use std::io;
use std::sync::LazyLock;

use crate::checkers::Builtin;
use crate::checkers::course::games::grundy_table;
use crate::checkers::course::reading::Numbers;

pub const BUILTIN: Builtin = Builtin::named("kayles").solved_by(solve);

pub const MAX_PINS: u64 = 500;

/// The Grundy number of each length of row.
pub static GRUNDY: LazyLock<Vec<u64>> = LazyLock::new(|| {
    grundy_table(MAX_PINS as usize, |pins, grundy| {
        (pins.saturating_sub(2)..pins)
            .flat_map(|standing| (0..=standing / 2).map(move |left| grundy[left] ^ grundy[standing - left]))
            .collect()
    })
});

fn solve(input: &str) -> io::Result<String> {
    Ok(GRUNDY[Numbers::new(input).size(0..=MAX_PINS)?].to_string())
}

#[cfg(test)]
mod tests {
    use super::{BUILTIN, GRUNDY};
    use crate::checkers::course::games::brute::{Search, replace_one, solve};

    /// A game has the Grundy number g exactly when it loses beside a Nim pile of g stones.
    #[test]
    fn each_short_row_loses_beside_a_nim_pile_of_its_number() {
        let mut search = Search::new(|(rows, stones): &(Vec<u64>, u64)| {
            let hits = replace_one(rows, |row| {
                let pairs = (0..row).flat_map(|left| (0..row).map(move |right| vec![left, right]));
                pairs.filter(|pair| (1..=2).any(|hit| pair[0] + hit + pair[1] == row)).collect()
            });
            hits.into_iter().map(|rows| (rows, *stones)).chain((0..*stones).map(|left| (rows.clone(), left))).collect()
        });
        for pins in 0..=16 {
            let stones = solve(BUILTIN, &format!("[{pins}]")).parse().unwrap();
            assert!(!search.wins(&(vec![pins], stones)), "{pins}");
        }
    }

    #[test]
    fn the_numbers_repeat_every_twelve_pins_after_seventy() {
        assert_ne!(GRUNDY[70], GRUNDY[82]);
        assert_eq!(GRUNDY[71..489], GRUNDY[83..]);
    }
}
