//! The moves of the house rules: no forced capture, flying kings, and one capture a ply.

use crate::board::{Direction, bits};
use crate::english;
use crate::moves::Move;
use crate::position::Position;

pub fn each_move(position: Position, visit: &mut impl FnMut(Move)) {
    // The kings' single steps are among these.
    english::each_step(position, visit);
    let men = position.own & !position.kings;
    for way in Direction::ALL {
        for from in bits(way.jumpers(men, position.enemy, position.empty())) {
            visit(Move::straight(from, from, 0).jump(way));
        }
        for from in bits(position.own & position.kings) {
            each_flight(position, from, way, visit);
        }
    }
}

/// A king's moves of two squares or more: over empty and own squares and one enemy at most.
fn each_flight(position: Position, from: u32, way: Direction, visit: &mut impl FnMut(Move)) {
    let mut square = way.step(1 << from);
    let mut captured = 0;
    while square != 0 {
        captured |= square & position.enemy;
        if captured.count_ones() > 1 {
            return;
        }
        square = way.step(square);
        if square & position.empty() != 0 {
            visit(Move::straight(from, square.trailing_zeros(), captured));
        }
    }
}
