//! Scores a quiet position for the side to move, in hundredths of a man.

use crate::board::{Direction, Squares, area, bits, column, row};
use crate::position::{Position, Side};
use crate::rules::Rules;

const MAN: i32 = 100;
const KING: i32 = 135;
const FLYING_KING: i32 = 250;
/// For each step that a side can make.
const MOBILITY: i32 = 2;
/// For each man that keeps enemy men from being crowned.
const GUARD: i32 = 9;
const CENTRAL_MAN: i32 = 4;
const CENTRAL_KING: i32 = 6;
/// For a man that nothing can stop on its way to the crown.
const RUNAWAY: i32 = 18;
/// A lead counts this much more once it is all that is left, so the leader likes to trade.
const TRADE: i32 = 400;
/// For each square between a king of the leading side and its prey.
const HUNT: i32 = 3;
/// For each king of the trailing side in a double corner, from which it must be driven.
const REFUGE: i32 = 8;
/// With this many pieces or fewer, men should run and kings should hunt.
const ENDGAME_PIECES: i32 = 10;

const CENTRE: Squares = area(0b0011_1100, 0b0011_1100);
const DOUBLE_CORNERS: Squares = area(0b0000_0011, 0b1100_0000) | area(0b1100_0000, 0b0000_0011);
/// The man in the single corner guards nothing that its neighbour does not.
const SINGLE_CORNERS: Squares = area(1, 1) | area(1 << 7, 1 << 7);
/// The squares whose row number has bit 0, 1 or 2 set.
const ROW_BITS: [Squares; 3] = [area(0xFF, 0xAA), area(0xFF, 0xCC), area(0xFF, 0xF0)];

pub fn evaluate(rules: Rules, position: Position) -> i32 {
    let other = position.passed();
    let (own, enemy) = (material(rules, position), material(rules, other));
    let endgame = count(!position.empty()) <= ENDGAME_PIECES;
    let lead = own - enemy;
    let mut score = lead + placement(position, endgame) - placement(other, endgame);
    if lead != 0 {
        score += TRADE * lead / (own + enemy);
        if endgame {
            score += if lead > 0 { pursuit(position) } else { -pursuit(other) };
        }
    }
    score
}

fn count(squares: Squares) -> i32 {
    squares.count_ones() as i32
}

fn material(rules: Rules, position: Position) -> i32 {
    let king = if rules == Rules::House { FLYING_KING } else { KING };
    MAN * count(position.own & !position.kings) + king * count(position.own & position.kings)
}

/// How well the pieces of the side to move stand.
#[inline]
fn placement(position: Position, endgame: bool) -> i32 {
    let men = position.own & !position.kings;
    let mut score = MOBILITY * position.step_count() as i32
        + CENTRAL_MAN * count(men & CENTRE)
        + CENTRAL_KING * count(position.own & position.kings & CENTRE)
        + RUNAWAY * count(men & free_runs(position));
    if position.enemy & !position.kings != 0 {
        score += GUARD * count(men & position.turn.other().crown_row() & !SINGLE_CORNERS);
    }
    if endgame {
        score += 2 * advance(men, position.turn);
    }
    score
}

/// The rows that the men have come, added up.
fn advance(men: Squares, side: Side) -> i32 {
    let rows =
        count(men & ROW_BITS[0]) + 2 * count(men & ROW_BITS[1]) + 4 * count(men & ROW_BITS[2]);
    if side == Side::White { rows } else { 7 * count(men) - rows }
}

/// The squares from which a man reaches the crown in three steps that no enemy can contest.
#[inline]
fn free_runs(position: Position) -> Squares {
    let back = |squares| match position.turn {
        Side::White => Direction::DownLeft.step(squares) | Direction::DownRight.step(squares),
        Side::Black => Direction::UpLeft.step(squares) | Direction::UpRight.step(squares),
    };
    let safe = position.empty() & !back(position.enemy);
    let one = back(position.turn.crown_row() & position.empty());
    let two = back(one & safe);
    one | two | back(two & safe)
}

/// Draws the leading side's kings to the enemy, since a win lies too deep for the search alone.
fn pursuit(leader: Position) -> i32 {
    let distance = |a, b| column(a).abs_diff(column(b)).max(row(a).abs_diff(row(b))) as i32;
    let closeness = |king| {
        let nearest = bits(leader.enemy).map(|prey| distance(king, prey)).min();
        // At two squares a king already holds its prey; to come closer is no gain.
        7 - nearest.unwrap_or(0).max(2)
    };
    let hunt: i32 = bits(leader.own & leader.kings).map(closeness).sum();
    HUNT * hunt - REFUGE * count(leader.enemy & leader.kings & DOUBLE_CORNERS)
}
