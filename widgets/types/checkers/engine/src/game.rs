//! A game: the moves so far, and the rules that need them to decide a draw.

use crate::board::number;
use crate::moves::Move;
use crate::position::{Position, Side};
use crate::rules::Rules;

/// 40 moves each without a capture or a man's move are a draw.
pub(crate) const MAX_QUIET_PLIES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    /// A draw: the same position for the third time.
    Repetition,
    /// A draw: 40 moves each without a capture or a man's move.
    FortyMoves,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    position: Position,
    /// The positions since the last capture or man's move, without the present one.
    pub(crate) earlier: Vec<Position>,
}

impl Game {
    pub fn new(rules: Rules, position: Position) -> Self {
        Self { rules, position, earlier: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The legal moves; none once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.rules.moves(self.position),
        }
    }

    /// The legal move with this PDN text. `15x31` may stand for `15x24x31` if nothing else fits.
    pub fn find(&self, text: &str) -> Option<Move> {
        let moves = self.moves();
        let exact = moves.iter().find(|mv| mv.to_string() == text);
        let mut short = moves.iter().filter(|mv| {
            mv.captured() != 0 && format!("{}x{}", number(mv.from()), number(mv.to())) == text
        });
        exact.or_else(|| short.next().filter(|_| short.next().is_none())).copied()
    }

    /// Plays one of [`Game::moves`].
    pub fn play(&mut self, mv: Move) {
        if self.position.is_reversible(mv) {
            self.earlier.push(self.position);
        } else {
            self.earlier.clear();
        }
        self.position = self.rules.play(self.position, mv);
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.rules.can_move(self.position) {
            Some(Outcome::Won(self.position.turn.other()))
        } else if self.earlier.iter().filter(|&&seen| seen == self.position).count() >= 2 {
            Some(Outcome::Repetition)
        } else if self.earlier.len() >= MAX_QUIET_PLIES {
            Some(Outcome::FortyMoves)
        } else {
            None
        }
    }
}
