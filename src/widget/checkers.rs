//! Reads the blocks of the types that rest on the checkers engine, and supplies their data.

use std::ops::RangeInclusive;

use kreide_checkers::board::{Direction, number};
use kreide_checkers::{Move, Position, Rules, Side};
use serde_json::{Value, json};

use super::facts::Facts;
use crate::data::{BlockOptions, Node};
use crate::diagnostic::Diagnostic;

const DIRECTIONS: [&str; 4] = ["up-right", "up-left", "down-right", "down-left"];
/// Has a jump in each direction, two that are blocked, and pieces on the edges for the masks.
const BITBOARD_EXAMPLE: &str = "W:W17,18,20,21,27,28,30,31:B2,3,5,8,10,12,14,15";
/// Has a blunder, and a cut-off for each side.
const SEARCH_EXAMPLE: &str = "W:W5,19,20:B1,10";
/// Visited positions and moves that were cut off. A larger tree cannot be read.
const MAX_TREE_NODES: usize = 200;

type Outcome = Result<Facts, Vec<Diagnostic>>;

pub fn game(options: &BlockOptions) -> Outcome {
    let mut keys = Keys::new(options);
    let (name, rules) = keys.rules();
    let position = keys.playable(rules, Position::START);
    let moves: Vec<_> = rules.moves(position).iter().map(Move::to_string).collect();
    let turn = position.turn().name();
    let data = json!({
        "fen": position.to_string(),
        "rules": name,
        "play": keys.choice("play", &["black", "white", "both"]).unwrap_or(turn),
        "level": keys.number("level", 1..=4).unwrap_or(2).to_string(),
        "words": words(position),
        "turn": turn,
        "moves": moves,
    });
    keys.finish(data)
}

pub fn bitboard(options: &BlockOptions) -> Outcome {
    let mut keys = Keys::new(options);
    let directions = DIRECTIONS.iter().zip(Direction::ALL).map(|(name, way)| {
        json!({ "name": name, "rotation": way.rotation(), "step": way.step_mask(), "jump": way.jump_mask() })
    });
    let position = keys.position().or(BITBOARD_EXAMPLE.parse().ok()).unwrap_or(Position::START);
    let data = json!({
        "words": words(position),
        "square": number(keys.number("square", 0..=31).unwrap_or(20)),
        "direction": keys.choice("direction", &DIRECTIONS).unwrap_or(DIRECTIONS[0]),
        "directions": Value::from_iter(directions),
    });
    keys.finish(data)
}

pub fn search(options: &BlockOptions) -> Outcome {
    let mut keys = Keys::new(options);
    let (_, rules) = keys.rules();
    let position = keys.playable(rules, SEARCH_EXAMPLE.parse().unwrap_or(Position::START));
    let depth = keys.number("depth", 1..=4).unwrap_or(3);
    let tree = kreide_checkers::tree(rules, position, depth);
    let root = tree.map(|tree| tree.root).filter(|root| shown(root) <= MAX_TREE_NODES);
    if root.is_none() && keys.problems.is_empty() {
        let message = format!(
            "the tree of this search has more than {MAX_TREE_NODES} nodes, too many to show"
        );
        let place = keys.get("depth").or(keys.fen()).unwrap_or(options.block);
        keys.refuse(
            place,
            Diagnostic::error(message).help("lower `depth`, or take pieces off the board"),
        );
    }
    keys.finish(root.map(|root| visit(rules, &root)).into())
}

fn shown(node: &kreide_checkers::Node) -> usize {
    1 + node.skipped.len() + node.children.iter().map(shown).sum::<usize>()
}

/// `Visit` of widgets/types/alpha-beta/algorithm.js.
fn visit(rules: Rules, node: &kreide_checkers::Node) -> Value {
    let moves = rules.moves(node.position);
    let kind = match moves.iter().map(|mv| mv.captured()).max() {
        None => "over",
        Some(0) => "quiet",
        Some(_) => "capture",
    };
    json!({
        "move": node.mv.map(|mv| mv.to_string()).unwrap_or_default(),
        "path": Value::from_iter(node.mv.into_iter().flat_map(Move::path).map(number)),
        "words": words(node.position),
        "turn": node.position.turn().name(),
        "kind": kind,
        "alpha": node.alpha,
        "beta": node.beta,
        "score": node.score,
        "children": Value::from_iter(node.children.iter().map(|child| visit(rules, child))),
        "skipped": Value::from_iter(node.skipped.iter().map(|(mv, saved)| json!([mv.to_string(), saved]))),
    })
}

fn words(position: Position) -> Value {
    let [black, white] = [Side::Black, Side::White].map(|side| position.pieces(side));
    json!({ "black": black, "white": white, "kings": position.kings() })
}

/// A block's keys. A bad value is noted and reads as absent, so that one run reports them all.
struct Keys<'a> {
    options: &'a BlockOptions<'a>,
    problems: Vec<Diagnostic>,
}

impl<'a> Keys<'a> {
    fn new(options: &'a BlockOptions) -> Self {
        Self { options, problems: Vec::new() }
    }

    fn finish(self, data: Value) -> Outcome {
        if self.problems.is_empty() {
            Ok(Facts { data, ..Facts::default() })
        } else {
            Err(self.problems)
        }
    }

    fn get(&self, key: &str) -> Option<&'a Node> {
        self.options.block.entry(key).map(|entry| &entry.node).filter(|node| !node.is_blank())
    }

    fn refuse(&mut self, node: &Node, problem: Diagnostic) {
        self.problems.push(problem.or_at(self.options.source, node.span.clone()));
    }

    fn choice(&mut self, key: &str, known: &[&'static str]) -> Option<&'static str> {
        let node = self.get(key)?;
        let typed = node.text().unwrap_or_default().trim();
        let found = known.iter().copied().find(|word| word.eq_ignore_ascii_case(typed));
        if found.is_none() {
            let message = format!("`{key}` must be one of {}", known.join(", "));
            self.refuse(node, Diagnostic::error(message).suggest(typed, known));
        }
        found
    }

    fn number(&mut self, key: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let node = self.get(key)?;
        let found = node
            .text()
            .and_then(|text| text.trim().parse().ok())
            .filter(|number| range.contains(number));
        if found.is_none() {
            let help = format!("write a whole number from {} to {}", range.start(), range.end());
            self.refuse(
                node,
                Diagnostic::error(format!("`{key}` cannot have this value")).help(help),
            );
        }
        found
    }

    fn rules(&mut self) -> (&'static str, Rules) {
        let name = self.choice("rules", &["english", "house"]).unwrap_or("english");
        (name, Rules::named(name).unwrap_or(Rules::English))
    }

    /// A recorded type also has `input`, which `kreide trace --input` fills.
    fn fen(&self) -> Option<&'a Node> {
        self.get("fen").or(self.get("input"))
    }

    fn position(&mut self) -> Option<Position> {
        let (node, source) = (self.fen()?, self.options.source);
        let text = node.text().unwrap_or_default();
        let error = match text.parse::<Position>() {
            Ok(position) => return Some(position),
            Err(error) => error,
        };
        // Quotes shift the text, and escapes or folded lines leave only the value as a whole to point at.
        let offset = source.text().get(node.span.clone()).and_then(|typed| typed.find(text));
        let span = offset.filter(|_| !text.is_empty()).map_or(node.span.clone(), |offset| {
            let start = node.span.start + offset;
            start + error.range.start..start + error.range.end
        });
        self.refuse(node, Diagnostic::error(error.message()).at(source, span).help(error.hint()));
        None
    }

    /// The position, in which there must be something left to do.
    fn playable(&mut self, rules: Rules, usual: Position) -> Position {
        let position = self.position().unwrap_or(usual);
        if let Some(node) = self.fen().filter(|_| rules.moves(position).is_empty()) {
            let message =
                format!("this game is over: {} is to move and cannot", position.turn().name());
            self.refuse(
                node,
                Diagnostic::error(message).help("the FEN's first letter is the side to move"),
            );
        }
        position
    }
}
