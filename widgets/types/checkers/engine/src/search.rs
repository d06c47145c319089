//! Alpha-beta in negamax form, the one search for both rule sets.

use crate::english;
use crate::evaluation::evaluate;
use crate::game::{Game, MAX_QUIET_PLIES};
use crate::moves::Move;
use crate::order::Order;
use crate::position::{Position, mix};
use crate::rules::Rules;
use crate::table::{Entry, Table};
use crate::think::Effort;
use crate::tree::Recorder;

/// The score of a game that is won now. Each ply until the win takes one off.
const WIN: i32 = 30_000;
pub const INFINITY: i32 = WIN + 1;
const MAX_PLY: usize = 120;
/// Under the house rules any piece may capture next, so the orders of captures are countless.
const MAX_OPTIONAL_CAPTURES: i32 = 4;
const NODES_BETWEEN_STOP_CHECKS: u64 = 1024;
/// A position this far above beta, for each ply that is left, is not searched near the horizon.
const SAFE_MARGIN: i32 = 40;
const SAFE_DEPTH: i32 = 4;

/// In how many plies the game ends, if the score is that of a forced win or loss.
pub fn plies_to_end(score: i32) -> Option<u32> {
    let plies = (WIN - score.abs()).unsigned_abs();
    (plies <= 4 * MAX_PLY as u32).then_some(plies)
}

/// The table counts the plies to a win from the position, the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    plies_to_end(score).map_or(score, |_| score + score.signum() * plies)
}

/// A position on the search's path.
#[derive(Clone, Copy)]
struct Place {
    position: Position,
    ply: usize,
    /// Plies since the last capture or man's move.
    quiet: usize,
}

pub struct Search<'a> {
    rules: Rules,
    effort: Effort,
    root: Place,
    stop: &'a dyn Fn() -> bool,
    order: Order,
    /// The keys of the game's positions that can recur, then those of the path.
    keys: Vec<u64>,
    pub table: Table,
    pub nodes: u64,
    pub stopped: bool,
    /// The best move at the root so far, and its score.
    pub best: Option<(Move, i32)>,
    /// While it records, the search takes no shortcut but the cut-off, and visits each node once.
    pub recorder: Option<Recorder>,
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, effort: Effort, stop: &'a dyn Fn() -> bool) -> Self {
        let quiet = game.earlier.len();
        let mut keys: Vec<_> = game.earlier.iter().map(|seen| seen.key()).collect();
        keys.resize(quiet + MAX_PLY + 1, 0);
        Self {
            rules: game.rules,
            effort,
            root: Place { position: game.position(), ply: 0, quiet },
            stop,
            order: Order::new(MAX_PLY + 1),
            keys,
            table: Table::for_depth(effort.depth),
            nodes: 0,
            stopped: false,
            best: None,
            recorder: None,
        }
    }

    /// The root's score at this depth, which means nothing if the search was stopped.
    pub fn run(&mut self, depth: u32) -> i32 {
        self.search(self.root, depth as i32, -INFINITY, INFINITY)
    }

    /// The score of one move at the root, with this many plies after it.
    pub fn rate(&mut self, mv: Move, depth: u32) -> i32 {
        self.keys[self.root.quiet] = self.root.position.key();
        self.descend(self.root, mv, depth as i32, -INFINITY, INFINITY)
    }

    fn search(&mut self, at: Place, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (position, key) = (at.position, at.position.key());
        let shortcuts = self.recorder.is_none();
        if self.is_draw(at, key) {
            return 0;
        }
        if depth <= 0 || at.ply >= MAX_PLY {
            let (alpha, beta) = if shortcuts { (alpha, beta) } else { (-INFINITY, INFINITY) };
            return self.settle(at, MAX_OPTIONAL_CAPTURES, alpha, beta);
        }
        self.count_node();
        let known = self.table.get(key).filter(|_| shortcuts);
        if shortcuts
            && beta - alpha == 1
            && let Some(score) = self.foresee(at, depth, beta, known)
        {
            return score;
        }

        let mark = self.order.open(self.rules, position, at.ply, known.map(|entry| entry.best));
        if self.order.left(mark) == 0 {
            return self.score(at);
        }
        // A forced move costs no depth, so that an exchange hides nothing behind the horizon.
        let below = depth - i32::from(!shortcuts || self.order.left(mark) > 1);
        let (floor, mut best, mut best_index, mut tried) = (alpha, -INFINITY, 0, 0);
        while best < beta
            && let Some(next) = self.order.next(mark)
        {
            let score = if shortcuts && tried > 0 {
                self.challenge(at, next.mv, below, tried, alpha, beta)
            } else {
                self.descend(at, next.mv, below, alpha, beta)
            };
            if self.stopped {
                return 0;
            }
            if score > best {
                (best, best_index, alpha) = (score, next.index, alpha.max(score));
                if at.ply == 0 {
                    self.best = Some((next.mv, score));
                }
            }
            if next.mv.captured() == 0 {
                self.order.learn(position, next.mv, at.ply, depth, score >= beta);
            }
            tried += 1;
        }
        self.order.close(mark);
        let entry = Entry {
            score: shifted(best, at.ply as i32),
            depth: depth as u8,
            best: known.filter(|_| best <= floor).map_or(best_index, |entry| entry.best),
            at_least: best > floor,
            at_most: best < beta,
        };
        self.table.put(key, entry);
        best
    }

    /// A score that answers "at least beta?" without a search: from the table, or by a wide lead.
    fn foresee(&self, at: Place, depth: i32, beta: i32, known: Option<Entry>) -> Option<i32> {
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = shifted(entry.score, -(at.ply as i32));
            if if score >= beta { entry.at_least } else { entry.at_most } {
                return Some(score);
            }
        }
        let calm = |position| english::jumpers(position) == 0;
        let safe = depth <= SAFE_DEPTH
            && plies_to_end(beta).is_none()
            && calm(at.position)
            && calm(at.position.passed());
        safe.then(|| self.score(at)).filter(|score| score - SAFE_MARGIN * depth >= beta)
    }

    /// Searches a move that is expected to be worse than the best so far: first cheaply, with a
    /// null window and, for a late quiet move, less depth; in full only if it then looks better.
    fn challenge(
        &mut self,
        at: Place,
        mv: Move,
        depth: i32,
        tried: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if tried >= 2 && depth >= 3 && mv.captured() == 0 {
            let reduction = if tried >= 4 && depth >= 6 { 2 } else { 1 };
            let score = self.descend(at, mv, depth - reduction, alpha, alpha + 1);
            if score <= alpha {
                return score;
            }
        }
        let score = self.descend(at, mv, depth, alpha, alpha + 1);
        if alpha < score && score < beta { self.descend(at, mv, depth, alpha, beta) } else { score }
    }

    /// The score of a move for the side that makes it.
    fn descend(&mut self, at: Place, mv: Move, depth: i32, alpha: i32, beta: i32) -> i32 {
        let next = self.after(at, mv);
        if let Some(recorder) = &mut self.recorder {
            recorder.enter(mv, next.position, alpha, beta);
        }
        let score =
            turned(at, next, alpha, beta, |alpha, beta| self.search(next, depth, alpha, beta));
        if let Some(recorder) = &mut self.recorder {
            recorder.leave(score);
        }
        score
    }

    /// Quiescence: plays out the captures, as a score in the middle of an exchange is worthless.
    fn settle(&mut self, at: Place, optional: i32, mut alpha: i32, beta: i32) -> i32 {
        self.count_node();
        let forced = self.rules == Rules::English && english::jumpers(at.position) != 0;
        let mut best = if forced { -INFINITY } else { self.score(at) };
        if !forced && (self.rules == Rules::English || optional == 0 || best >= beta) {
            return best;
        }
        let mark = self.order.open(self.rules, at.position, at.ply.min(MAX_PLY), None);
        while best < beta
            && !self.stopped
            && let Some(next) = self.order.next(mark)
            && next.mv.captured() != 0
        {
            alpha = alpha.max(best);
            let next = self.after(at, next.mv);
            best = best.max(turned(at, next, alpha, beta, |alpha, beta| {
                self.settle(next, optional - 1, alpha, beta)
            }));
        }
        self.order.close(mark);
        best
    }

    fn after(&self, at: Place, mv: Move) -> Place {
        let quiet = if at.position.is_reversible(mv) { at.quiet + 1 } else { 0 };
        Place { position: self.rules.play(at.position, mv), ply: at.ply + 1, quiet }
    }

    fn score(&self, at: Place) -> i32 {
        if !self.rules.can_move(at.position) {
            return at.ply as i32 - WIN;
        }
        let Effort { noise, seed, .. } = self.effort;
        let error = match u64::from(noise) {
            0 => 0,
            noise => (mix(at.position.key() ^ seed) % (2 * noise + 1)) as i32 - noise as i32,
        };
        evaluate(self.rules, at.position) + error
    }

    /// One repetition counts as the draw: whoever wanted it can repeat it again.
    fn is_draw(&mut self, at: Place, key: u64) -> bool {
        let here = self.root.quiet + at.ply;
        self.keys[here] = key;
        let exhausted = at.quiet >= MAX_QUIET_PLIES && self.rules.can_move(at.position);
        at.ply > 0 && (exhausted || self.keys[here - at.quiet..here].contains(&key))
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_STOP_CHECKS) {
            self.stopped |= (self.stop)();
        }
    }
}

/// Asks for the score of `next` as the side to move `at` sees it. A house capture keeps the turn.
fn turned(
    at: Place,
    next: Place,
    alpha: i32,
    beta: i32,
    score: impl FnOnce(i32, i32) -> i32,
) -> i32 {
    let same = next.position.turn == at.position.turn;
    let (sign, alpha, beta) = if same { (1, alpha, beta) } else { (-1, -beta, -alpha) };
    sign * score(alpha, beta)
}
