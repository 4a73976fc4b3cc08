//! Nim and Grundy numbers.

mod grundys_game;
pub(super) mod kayles;
mod many_piles;
mod mex;
mod nim_move;
mod nim_winner;
mod piles;
mod play_nim;

use crate::checkers::Builtin;

pub const BUILTINS: &[Builtin] = &[
    nim_winner::BUILTIN,
    nim_move::BUILTIN,
    play_nim::BUILTIN,
    mex::BUILTIN,
    many_piles::BUILTIN,
    kayles::BUILTIN,
    grundys_game::BUILTIN,
];
