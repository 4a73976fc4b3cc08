//! Winning and losing states.

mod last_stone_loses;
mod mirror_the_pins;
mod subtract_a_square;
mod subtraction_game;
mod take_one_or_two;
mod wythoff_move;

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[
    take_one_or_two::BUILTIN,
    last_stone_loses::BUILTIN,
    subtraction_game::BUILTIN,
    subtract_a_square::BUILTIN,
    wythoff_move::BUILTIN,
    mirror_the_pins::BUILTIN,
];
