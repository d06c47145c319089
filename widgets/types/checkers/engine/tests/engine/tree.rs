//! The recorded search against plain minimax.

use kreide_checkers::{Node, Position, Rules, Side, plies_to_end, tree};

use crate::support::{BOTH_RULES, Dice, random_game};

/// The value for `side` with no pruning above the last ply, whose scores come from the engine.
fn minimax(rules: Rules, position: Position, depth: u32, side: Side) -> i32 {
    let moves = rules.moves(position);
    let sign = if position.turn() == side { 1 } else { -1 };
    if depth == 1 || moves.is_empty() {
        return sign * tree(rules, position, 1).unwrap().root.score;
    }
    let values =
        moves.iter().map(|&mv| sign * minimax(rules, rules.play(position, mv), depth - 1, side));
    let value = sign * values.max().unwrap();
    // Seen from one ply higher, a win is one ply further away.
    plies_to_end(value).map_or(value, |_| value - value.signum())
}

/// Checks a node's score and bounds against its children, and returns the positions saved.
fn check(node: &Node, side: Side) -> u64 {
    let (mut alpha, mut beta) = (node.alpha.unwrap_or(i32::MIN), node.beta.unwrap_or(i32::MAX));
    let maximises = node.position.turn() == side;
    for child in &node.children {
        assert!(alpha < beta, "the search went on after a cut-off");
        assert_eq!(
            (child.alpha.unwrap_or(i32::MIN), child.beta.unwrap_or(i32::MAX)),
            (alpha, beta)
        );
        (alpha, beta) =
            if maximises { (alpha.max(child.score), beta) } else { (alpha, beta.min(child.score)) };
    }
    assert!(node.skipped.is_empty() || alpha >= beta, "moves were skipped without a cut-off");
    let scores = node.children.iter().map(|child| child.score);
    assert_eq!(
        if maximises { scores.max() } else { scores.min() }.unwrap_or(node.score),
        node.score
    );
    node.skipped
        .iter()
        .map(|skipped| skipped.1)
        .chain(node.children.iter().map(|child| check(child, side)))
        .sum()
}

#[test]
fn pruning_saves_nodes_and_keeps_the_minimax_value() {
    let mut all_saved = 0;
    for rules in BOTH_RULES {
        for position in random_game(rules, &mut Dice(6)) {
            let tree = tree(rules, position, 3).unwrap();
            let saved = check(&tree.root, position.turn());
            assert_eq!(tree.root.score, minimax(rules, position, 3, position.turn()), "{position}");
            assert_eq!(tree.root.size() as u64 + saved, tree.minimax, "{position}");
            all_saved += saved;
        }
    }
    assert!(all_saved > 1000);
}
