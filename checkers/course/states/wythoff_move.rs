//! Wythoff's game: a move takes any number of stones from one of two piles, or the same number from both.

use std::io;

use crate::blob::Blob;
use crate::checkers::course::games::moves::{Game, Move, judge_move, winning_move_or_lose};
use crate::checkers::course::reading::Numbers;
use crate::checkers::{Builtin, Checked, Checker};
use crate::message::Message;

pub const BUILTIN: Builtin = Builtin::named("wythoff-move").solved_by(solve).judged_by(&AnyWinningMove);

fn solve(input: &str) -> io::Result<String> {
    Ok(winning_move_or_lose(&Piles::read(input)?))
}

struct AnyWinningMove;

impl Checker for AnyWinningMove {
    fn check(&self, input: &Blob, _answer: &Blob, output: &Blob) -> Checked {
        judge_move(Piles::read(&input.text()?)?, output)
    }
}

struct Piles([i128; 2]);

impl Piles {
    fn read(input: &str) -> io::Result<Self> {
        let mut numbers = Numbers::new(input);
        Ok(Self([numbers.one(0..=500)?.into(), numbers.one(0..=500)?.into()]))
    }

    fn after(&self, (first, second): Move) -> Result<Self, Message> {
        if first < 0 || second < 0 || (first, second) == (0, 0) {
            return Err(Message::new("games-take-some"));
        }
        if first > 0 && second > 0 && first != second {
            return Err(Message::new("games-unequal-amounts").with("first", first).with("second", second));
        }
        for (pile, (stones, taken)) in (1..).zip(self.0.into_iter().zip([first, second])) {
            if taken > stones {
                return Err(Message::new("games-too-many")
                    .with("pile", pile)
                    .with("stones", stones)
                    .with("taken", taken));
            }
        }
        Ok(Self([self.0[0] - first, self.0[1] - second]))
    }

    /// The losing piles that differ by d are ⌊dφ⌋ and ⌊dφ⌋ + d, with φ the golden ratio.
    fn loses(&self) -> bool {
        let [first, second] = self.0;
        let gap = (first - second).abs();
        first.min(second) == (gap + (5 * gap * gap).isqrt()) / 2
    }
}

impl Game for Piles {
    const MOVE_FORMAT: &'static str = "games-format-two-amounts";

    fn play(&mut self, step: Move) -> Result<(), Message> {
        *self = self.after(step)?;
        Ok(())
    }

    fn winning_move(&self) -> Option<Move> {
        (1..=self.0[0].max(self.0[1]))
            .flat_map(|taken| [(taken, 0), (0, taken), (taken, taken)])
            .find(|&step| self.after(step).is_ok_and(|left| left.loses()))
    }
}

#[cfg(test)]
mod tests {
    use super::BUILTIN;
    use crate::checkers::course::games::brute::{Search, judge, solve};
    use crate::checkers::course::random::Random;

    fn moves(&(a, b): &(i64, i64)) -> Vec<(i64, i64)> {
        let all = (1..=a.max(b)).flat_map(|taken| [(a - taken, b), (a, b - taken), (a - taken, b - taken)]);
        all.filter(|&(a, b)| a >= 0 && b >= 0).collect()
    }

    #[test]
    fn the_reference_agrees_with_a_search() {
        let (mut random, mut search) = (Random::new(BUILTIN.name), Search::new(moves));
        for _ in 0..600 {
            let (a, b) = (random.within(0..=40) as i64, random.within(0..=40) as i64);
            match solve(BUILTIN, &format!("{a} {b}")).split_once(' ') {
                None => assert!(!search.wins(&(a, b)), "{a} {b}"),
                Some((x, y)) => {
                    let left = (a - x.parse::<i64>().unwrap(), b - y.parse::<i64>().unwrap());
                    assert!(moves(&(a, b)).contains(&left) && !search.wins(&left), "{a} {b}");
                }
            }
        }
    }

    #[test]
    fn exactly_the_winning_moves_are_accepted() {
        let mut search = Search::new(moves);
        let square = |min| (min..=8).flat_map(move |a| (min..=8).map(move |b| (a, b)));
        for (a, b) in square(0) {
            let input = format!("{a} {b}");
            assert_eq!(judge(BUILTIN, &input, "LOSE") == "accepted", !search.wins(&(a, b)), "{input}");
            for (x, y) in square(-1) {
                let wins = moves(&(a, b)).contains(&(a - x, b - y)) && !search.wins(&(a - x, b - y));
                assert_eq!(judge(BUILTIN, &input, &format!("{x} {y}")) == "accepted", wins, "{input}: {x} {y}");
            }
        }
    }

    #[test]
    fn an_illegal_move_is_told_which_rule_it_breaks() {
        assert_eq!(judge(BUILTIN, "4 6", "0 0"), "games-take-some");
        assert_eq!(judge(BUILTIN, "4 6", "3 4"), "games-unequal-amounts");
        assert_eq!(judge(BUILTIN, "4 6", "5 5"), "games-too-many");
    }
}
