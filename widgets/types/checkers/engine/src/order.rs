//! Move ordering: alpha-beta cuts off most when the best move comes first.

use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

const REMEMBERED: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// A move's record stays within this, and so below a killer's rank.
const MAX_RECORD: i32 = 1 << 14;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// The move's place in the order of generation. Twelve flying kings have under 160 moves.
    pub index: u8,
    rank: i32,
}

/// The untried moves of every position on the search's path, and which moves have done well.
pub struct Order {
    stack: Vec<Candidate>,
    /// For each ply, the last quiet move that caused a cut-off.
    killers: Vec<Option<Move>>,
    /// By side, origin and target: how often a move caused a cut-off, less how often it failed to.
    records: Vec<i32>,
}

fn slot(position: Position, mv: Move) -> usize {
    (position.turn as usize) << 10 | (mv.from() << 5 | mv.to()) as usize
}

impl Order {
    pub fn new(plies: usize) -> Self {
        Self { stack: Vec::new(), killers: vec![None; plies], records: vec![0; 2 << 10] }
    }

    /// Lists a position's moves, and returns the mark under which [`Order::next`] finds them.
    pub fn open(
        &mut self,
        rules: Rules,
        position: Position,
        ply: usize,
        best: Option<u8>,
    ) -> usize {
        let (mark, killer) = (self.stack.len(), self.killers[ply]);
        rules.each_move(position, |mv| {
            let index = (self.stack.len() - mark) as u8;
            let rank = if best == Some(index) {
                REMEMBERED
            } else if mv.captured() != 0 {
                CAPTURE
                    * (mv.captured().count_ones() + (mv.captured() & position.kings).count_ones())
                        as i32
            } else if killer == Some(mv) {
                KILLER
            } else {
                self.records[slot(position, mv)]
            };
            self.stack.push(Candidate { mv, index, rank });
        });
        mark
    }

    pub fn left(&self, mark: usize) -> usize {
        self.stack.len() - mark
    }

    /// Takes the most promising move. Sorting would be wasted, as the first one often suffices.
    pub fn next(&mut self, mark: usize) -> Option<Candidate> {
        let (at, _) = self.stack[mark..].iter().enumerate().max_by_key(|(_, next)| next.rank)?;
        Some(self.stack.swap_remove(mark + at))
    }

    pub fn close(&mut self, mark: usize) {
        self.stack.truncate(mark);
    }

    /// Notes whether a quiet move caused a cut-off.
    pub fn learn(&mut self, position: Position, mv: Move, ply: usize, depth: i32, cut: bool) {
        let weight = (depth * depth).min(MAX_RECORD);
        let record = &mut self.records[slot(position, mv)];
        *record += if cut { weight } else { -weight } - *record * weight / MAX_RECORD;
        if cut {
            self.killers[ply] = Some(mv);
        }
    }
}
