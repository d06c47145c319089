//! The two rule sets behind one interface.

use crate::moves::Move;
use crate::position::Position;
use crate::{english, house};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    English,
    House,
}

impl Rules {
    /// The rule set called `english` or `house`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "english" => Some(Self::English),
            "house" => Some(Self::House),
            _ => None,
        }
    }

    /// Calls `visit` with each legal move, always in the same order.
    #[inline]
    pub(crate) fn each_move(self, position: Position, mut visit: impl FnMut(Move)) {
        match self {
            Self::English => english::each_move(position, &mut visit),
            Self::House => house::each_move(position, &mut visit),
        }
    }

    /// The legal moves. A side that has none has lost.
    pub fn moves(self, position: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(position, |mv| moves.push(mv));
        moves
    }

    #[inline]
    fn count(self, position: Position) -> u32 {
        if self == Self::English && english::jumpers(position) == 0 {
            return position.step_count();
        }
        let mut count = 0;
        self.each_move(position, |_| count += 1);
        count
    }

    pub(crate) fn can_move(self, position: Position) -> bool {
        position.step_count() > 0 || self.count(position) > 0
    }

    /// The position after a legal move.
    #[inline]
    pub fn play(self, position: Position, mv: Move) -> Position {
        let next = position.moved(mv);
        let again =
            self == Self::House && mv.captured() != 0 && next.enemy != 0 && self.can_move(next);
        if again { next } else { next.passed() }
    }

    /// The number of legal sequences of exactly `depth` plies, draw rules aside.
    pub fn perft(self, position: Position, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut leaves = 0;
        self.each_move(position, |mv| {
            let next = self.play(position, mv);
            leaves +=
                if depth == 2 { self.count(next).into() } else { self.perft(next, depth - 1) };
        });
        leaves
    }
}
