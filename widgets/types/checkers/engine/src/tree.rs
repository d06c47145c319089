//! Records a small search as a tree, for teaching.

use std::cell::Cell;

use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;
use crate::search::{INFINITY, Search};
use crate::think::Effort;

/// The search asks about once in a thousand nodes whether to stop.
const MAX_STOP_CHECKS: u32 = 200;
/// Before the fifth ply no line can go on past a repetition, so perft counts minimax's nodes.
const MAX_DEPTH: u32 = 4;

/// A visited position. Bounds and score are as the side to move at the root sees them.
#[derive(Clone, Debug)]
pub struct Node {
    /// The move that leads here; the root has none.
    pub mv: Option<Move>,
    pub position: Position,
    /// The bounds with which the search came here; `None` is infinite.
    pub alpha: Option<i32>,
    pub beta: Option<i32>,
    pub score: i32,
    /// In the order of the search.
    pub children: Vec<Node>,
    /// The moves that a cut-off spared, each with the positions that minimax would visit for it.
    pub skipped: Vec<(Move, u64)>,
}

impl Node {
    fn new(mv: Option<Move>, position: Position, alpha: i32, beta: i32) -> Self {
        let finite = |bound: i32| (bound.abs() < INFINITY).then_some(bound);
        Self {
            mv,
            position,
            alpha: finite(alpha),
            beta: finite(beta),
            score: 0,
            children: Vec::new(),
            skipped: Vec::new(),
        }
    }

    /// The number of visited positions, this one included.
    pub fn size(&self) -> usize {
        1 + self.children.iter().map(Self::size).sum::<usize>()
    }

    fn note_skipped(&mut self, rules: Rules, depth: u32) {
        if self.children.is_empty() {
            return;
        }
        for mv in rules.moves(self.position) {
            match self.children.iter_mut().find(|child| child.mv == Some(mv)) {
                Some(child) => child.note_skipped(rules, depth - 1),
                None => self
                    .skipped
                    .push((mv, minimax_nodes(rules, rules.play(self.position, mv), depth - 1))),
            }
        }
    }
}

fn minimax_nodes(rules: Rules, position: Position, depth: u32) -> u64 {
    (0..=depth).map(|plies| rules.perft(position, plies)).sum()
}

/// Builds the tree from what the search reports.
pub struct Recorder {
    root: Node,
    path: Vec<Node>,
}

impl Recorder {
    /// Whether the side to move in the open node is the root's, whose scores need no turning.
    fn maximises(&self) -> bool {
        self.path.last().is_none_or(|node| node.position.turn == self.root.position.turn)
    }

    pub fn enter(&mut self, mv: Move, position: Position, alpha: i32, beta: i32) {
        let (alpha, beta) = if self.maximises() { (alpha, beta) } else { (-beta, -alpha) };
        self.path.push(Node::new(Some(mv), position, alpha, beta));
    }

    pub fn leave(&mut self, score: i32) {
        if let Some(mut node) = self.path.pop() {
            node.score = if self.maximises() { score } else { -score };
            self.path.last_mut().unwrap_or(&mut self.root).children.push(node);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub root: Node,
    /// The positions that plain minimax would visit to the same depth.
    pub minimax: u64,
}

/// The search of a position to a depth of four plies at most. `None` if it is far too large to show.
pub fn tree(rules: Rules, position: Position, depth: u32) -> Option<Tree> {
    let depth = depth.clamp(1, MAX_DEPTH);
    let checks = Cell::new(0);
    let stop = || checks.replace(checks.get() + 1) >= MAX_STOP_CHECKS;
    let mut search = Search::new(&Game::new(rules, position), Effort::depth(depth), &stop);
    search.recorder =
        Some(Recorder { root: Node::new(None, position, -INFINITY, INFINITY), path: Vec::new() });
    let score = search.run(depth);
    let mut root = Node { score, ..search.recorder.filter(|_| !search.stopped)?.root };
    root.note_skipped(rules, depth);
    Some(Tree { root, minimax: minimax_nodes(rules, position, depth) })
}
