//! The moves of English draughts: captures are forced, and a ply is a whole chain of jumps.

use crate::board::{Direction, Squares, bits};
use crate::moves::Move;
use crate::position::Position;

/// The own pieces that can capture.
pub fn jumpers(position: Position) -> Squares {
    let jumpers =
        |way: Direction| way.jumpers(position.facing(way), position.enemy, position.empty());
    Direction::ALL.into_iter().fold(0, |all, way| all | jumpers(way))
}

#[inline]
pub fn each_move(position: Position, visit: &mut impl FnMut(Move)) {
    match jumpers(position) {
        0 => each_step(position, visit),
        jumpers => {
            for from in bits(jumpers) {
                each_chain(position, Move::straight(from, from, 0), visit);
            }
        }
    }
}

/// Every single step, by any piece that faces that way.
#[inline]
pub fn each_step(position: Position, visit: &mut impl FnMut(Move)) {
    for way in Direction::ALL {
        for from in bits(way.steppers(position.facing(way), position.empty())) {
            visit(Move::straight(from, way.advance(from, 1), 0));
        }
    }
}

/// Every way to finish a chain of jumps. A man stays a man within it, so the far row ends it.
fn each_chain(position: Position, chain: Move, visit: &mut impl FnMut(Move)) {
    let origin = 1 << chain.from();
    // The origin is free again, which lets a king jump in a ring.
    let empty = position.empty() | origin;
    let enemy = position.enemy & !chain.captured();
    let mut finished = true;
    for way in Direction::ALL {
        if position.facing(way) & origin != 0 && way.jumpers(1 << chain.to(), enemy, empty) != 0 {
            finished = false;
            each_chain(position, chain.jump(way), visit);
        }
    }
    if finished {
        visit(chain);
    }
}
