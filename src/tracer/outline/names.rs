//! The names on each line, and those that it changes. A step is told with them, and in their order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arborium_tree_sitter::Node;

use super::Outline;
use super::syntax::{children, first_field, lines, text, walk};

/// Sorts a line's statements by when they run. An inner one ends with the one around it, and runs first.
type Turn = (usize, Reverse<usize>);

pub fn read(root: Node, code: &str, outline: &mut Outline) {
    let mut targets: BTreeMap<(usize, Turn), Vec<String>> = BTreeMap::new();
    // A node's turn is that of the nearest statement around it.
    let mut waiting = vec![(root, root, Turn::default())];
    while let Some((node, parent, outer)) = waiting.pop() {
        let line = outline.first_line(*lines(node).start());
        if is_chain(node, code) {
            outline.statements.entry(line).or_default().names.push(text(node, code).into());
            continue;
        }
        // In Python's grammar, an expression stands in its block as it is.
        let is_statement =
            ["_statement", "_declaration"].iter().any(|end| node.kind().ends_with(end))
                || ["block", "module"].contains(&parent.kind());
        let turn = if is_statement { (node.end_byte(), Reverse(node.start_byte())) } else { outer };
        if let Some(target) = target(node) {
            // A loop over items sets its variable before the body runs.
            let is_loop = node.kind().ends_with("for_statement");
            let turn = if is_loop { (node.start_byte(), turn.1) } else { turn };
            targets.entry((line, turn)).or_default().extend(changed(target, code));
        }
        waiting.extend(children(node).rev().map(|child| (child, node, turn)));
    }
    for ((line, _), names) in targets {
        outline.statements.entry(line).or_default().targets.push(names);
    }
}

/// The variables that the head of a `for` loop sets.
pub fn counters(node: Node, code: &str) -> Vec<String> {
    if !node.kind().ends_with("for_statement") {
        return Vec::new();
    }
    let start: Vec<_> = node.children_by_field_name("init", &mut node.walk()).collect();
    let start = start.into_iter().flat_map(|part| walk(part, |_| true));
    start.chain([node]).filter_map(target).flat_map(|target| changed(target, code)).collect()
}

fn is_chain(node: Node, code: &str) -> bool {
    matches!(node.kind(), "identifier" | "field_access" | "attribute" | "this")
        && text(node, code).chars().all(|letter| letter.is_alphanumeric() || "_$.".contains(letter))
}

/// What a node assigns to, or calls a method of.
fn target(node: Node) -> Option<Node> {
    match node.kind() {
        "assignment"
        | "augmented_assignment"
        | "assignment_expression"
        | "named_expression"
        | "variable_declarator"
        | "for_statement"
        | "enhanced_for_statement" => first_field(node, &["left", "name"]),
        "update_expression" => node.named_child(0),
        "method_invocation" => node.child_by_field_name("object"),
        "call" => node.child_by_field_name("function")?.child_by_field_name("object"),
        _ => None,
    }
}

/// The chains that a target starts from: `a` and `b` for `a[i], b`.
fn changed(target: Node, code: &str) -> Vec<String> {
    let (mut found, mut waiting) = (Vec::new(), vec![target]);
    while let Some(node) = waiting.pop() {
        if is_chain(node, code) {
            found.push(text(node, code).into());
        } else if let Some(base) = first_field(node, &["array", "value", "object"]) {
            waiting.push(base);
        } else {
            waiting.extend(children(node).rev());
        }
    }
    found
}
