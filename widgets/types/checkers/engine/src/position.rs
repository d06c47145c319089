//! A position: three words and the side to move.

use crate::board::{BOTTOM_ROW, Direction, Squares, TOP_ROW};
use crate::moves::Move;

/// Black starts at the top and moves first; White starts at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The row on which this side's men become kings.
    pub const fn crown_row(self) -> Squares {
        match self {
            Self::Black => BOTTOM_ROW,
            Self::White => TOP_ROW,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

/// The pieces as the side to move sees them, so that no code exists once for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) own: Squares,
    pub(crate) enemy: Squares,
    pub(crate) kings: Squares,
    pub(crate) turn: Side,
}

impl Position {
    pub const START: Self =
        Self { own: 0xE382_0C38, enemy: 0x041C_71C3, kings: 0, turn: Side::Black };

    pub fn turn(self) -> Side {
        self.turn
    }

    pub fn pieces(self, side: Side) -> Squares {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// The kings of both sides.
    pub fn kings(self) -> Squares {
        self.kings
    }

    pub(crate) fn empty(self) -> Squares {
        !(self.own | self.enemy)
    }

    /// The own pieces that may step in a direction: all of them forward, only kings backward.
    pub(crate) fn facing(self, direction: Direction) -> Squares {
        if direction.is_up() == (self.turn == Side::White) {
            self.own
        } else {
            self.own & self.kings
        }
    }

    /// How many single steps the side to move has.
    pub(crate) fn step_count(self) -> u32 {
        let count = |way: Direction| way.steppers(self.facing(way), self.empty()).count_ones();
        Direction::ALL.into_iter().map(count).sum()
    }

    /// The same pieces with the other side to move.
    pub(crate) fn passed(self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: self.turn.other() }
    }

    /// The pieces after a move, with the same side still to move.
    pub(crate) fn moved(self, mv: Move) -> Self {
        let (from, to) = (1 << mv.from(), 1 << mv.to());
        let crowned = if self.kings & from != 0 { to } else { to & self.turn.crown_row() };
        Self {
            own: self.own & !from | to,
            enemy: self.enemy & !mv.captured(),
            kings: self.kings & !(from | mv.captured()) | crowned,
            turn: self.turn,
        }
    }

    /// Whether a move could be taken back by a later one: a king's move that captures nothing.
    pub(crate) fn is_reversible(self, mv: Move) -> bool {
        mv.captured() == 0 && self.kings & (1 << mv.from()) != 0
    }

    /// A hash. Mixing three words afresh is cheaper than keeping Zobrist keys up to date.
    pub(crate) fn key(self) -> u64 {
        let pieces = u64::from(self.own) << 32 | u64::from(self.enemy);
        let rest = u64::from(self.kings) << 1 | self.turn as u64;
        mix(mix(pieces) ^ rest)
    }
}

/// Spreads each bit of a word over all the others.
pub(crate) fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let word = (word ^ word >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    word ^ word >> 32
}
