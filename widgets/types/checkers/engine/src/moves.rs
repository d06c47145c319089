//! A move, and its PDN notation.

use std::fmt;

use crate::board::{Direction, Squares, number};

/// One ply: a step, a flight, or a capture with all its jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// From the lowest bit: origin (5 bits), target (5), then the direction of each jump (2).
    route: u32,
    captured: Squares,
}

const SQUARE_BITS: u32 = 5;
const SQUARE_MASK: u32 = (1 << SQUARE_BITS) - 1;

impl Move {
    /// A move along one diagonal, which captures one piece at most.
    pub(crate) fn straight(from: u32, to: u32, captured: Squares) -> Self {
        Self { route: from | to << SQUARE_BITS, captured }
    }

    /// This move with one more jump. The board has room for nine, and the route for eleven.
    pub(crate) fn jump(self, direction: Direction) -> Self {
        let turn = (direction as u32) << (2 * SQUARE_BITS + 2 * self.captured.count_ones());
        let to = direction.advance(self.to(), 2);
        Self {
            route: self.route & !(SQUARE_MASK << SQUARE_BITS) | to << SQUARE_BITS | turn,
            captured: self.captured | 1 << direction.advance(self.to(), 1),
        }
    }

    /// The bit on which the piece starts.
    pub fn from(self) -> u32 {
        self.route & SQUARE_MASK
    }

    /// The bit on which the piece ends.
    pub fn to(self) -> u32 {
        self.route >> SQUARE_BITS & SQUARE_MASK
    }

    pub fn captured(self) -> Squares {
        self.captured
    }

    /// The bits on which the piece stands in turn, from the first to the last.
    pub fn path(self) -> Vec<u32> {
        let (mut path, mut at) = (vec![self.from()], self.from());
        for jump in 0..self.captured.count_ones().saturating_sub(1) {
            let turn = self.route >> (2 * SQUARE_BITS + 2 * jump) & 3;
            at = Direction::ALL[turn as usize].advance(at, 2);
            path.push(at);
        }
        path.push(self.to());
        path
    }
}

/// `11-15`, or `15x24x31` with every landing square, as two captures can share both ends.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for bit in self.path() {
            write!(out, "{separator}{}", number(bit))?;
            separator = if self.captured == 0 { "-" } else { "x" };
        }
        Ok(())
    }
}
