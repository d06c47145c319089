//! Chooses a move by iterative deepening, at one of several levels.

use crate::game::Game;
use crate::moves::Move;
use crate::search::{Search, plies_to_end};

const MAX_DEPTH: u32 = 60;
/// With one legal move there is nothing to decide; this is enough to explain it.
const FORCED_DEPTH: u32 = 6;

/// How well the computer plays.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub(crate) depth: u32,
    /// The most by which a position is misjudged, in hundredths of a man.
    pub(crate) noise: u32,
    pub(crate) seed: u64,
}

impl Effort {
    /// The best play within this many plies.
    pub fn depth(plies: u32) -> Self {
        Self { depth: plies.clamp(1, MAX_DEPTH), noise: 0, seed: 0 }
    }

    /// Level 1 blunders like a beginner; level 4 thinks until it is stopped. The seed varies play.
    pub fn level(level: u32, seed: u64) -> Self {
        let (depth, noise) = match level {
            ..=1 => (1, 700),
            2 => (2, 70),
            3 => (6, 15),
            _ => (MAX_DEPTH, 0),
        };
        Self { depth, noise, seed }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The chosen move, then the play that is expected to follow.
    pub line: Vec<Move>,
    /// What the move is worth to the side that makes it, in hundredths of a man and free of the
    /// level's misjudgement; see also [`plies_to_end`].
    pub score: i32,
    /// The deepest iteration that was completed.
    pub depth: u32,
    pub nodes: u64,
}

/// Searches ever deeper until the effort is spent or `stop` says so. `None` if the game is over.
pub fn think(game: &Game, effort: Effort, stop: &dyn Fn() -> bool) -> Option<Thought> {
    let moves = game.moves();
    let first = *moves.first()?;
    let limit = if moves.len() == 1 { effort.depth.min(FORCED_DEPTH) } else { effort.depth };
    let mut search = Search::new(game, effort, stop);
    let mut depth = 0;
    while depth < limit {
        let score = search.run(depth + 1);
        if search.stopped {
            break;
        }
        depth += 1;
        if plies_to_end(score).is_some_and(|plies| plies <= depth) {
            break;
        }
    }
    // An unfinished iteration starts with the best move so far, so whatever it prefers is better.
    let (best, mut score) = search.best.unwrap_or((first, 0));
    if effort.noise > 0 {
        // As in the search, a forced move costs no depth.
        let below = depth.saturating_sub(u32::from(moves.len() > 1));
        score = Search::new(game, Effort::depth(depth), &|| false).rate(best, below);
    }
    Some(Thought {
        line: line(&search, game.clone(), best, depth),
        score,
        depth,
        nodes: search.nodes,
    })
}

/// Follows the table's best moves from the chosen one on.
fn line(search: &Search, mut game: Game, best: Move, depth: u32) -> Vec<Move> {
    let mut line = vec![best];
    game.play(best);
    while line.len() < depth as usize
        && let Some(entry) = search.table.get(game.position().key())
        && let Some(&next) = game.moves().get(usize::from(entry.best))
    {
        line.push(next);
        game.play(next);
    }
    line
}
