//! What depends on a symbol's neighbours: the spaces that TeX sets, and where lines break.

use katex::mathml_tree::MathNodeType as Tag;

use super::node::Node;

pub const THIN_EM: f64 = 1.0 / 6.0;
/// The invisible operator that KaTeX puts after the name of a function.
pub const APPLY: &str = "\u{2061}";
const OPENING: &str = "([{⟨⌊⌈";
const CLOSING: &str = ")]}⟩⌋⌉|‖!?…⋯′";
const SIGNS: &str = "+−±∓";

pub fn reshape(row: &mut Node) {
    let mut spaced: Vec<Node> = Vec::with_capacity(row.children.len());
    let mut rest = std::mem::take(&mut row.children).into_iter().peekable();
    while let Some(mut node) = rest.next() {
        let next = rest.peek();
        let is_function = ends_function(&node) || next.is_some_and(|next| next.text == APPLY);
        if is_function && node.text != APPLY && spaced.last().is_some_and(ends_operand) {
            spaced.push(Node::space(THIN_EM));
        }
        let last = spaced.iter().rfind(|node| node.tag != Tag::Mspace);
        let awaits_operand =
            last.is_some_and(|last| core(last).tag == Tag::Mo && !ends_operand(last));
        if is_one_of(&node, SIGNS) && awaits_operand {
            node.set("form", "prefix");
        }
        let has_argument = ends_function(&node) && next.is_some_and(|next| next.tag != Tag::Mo);
        spaced.push(node);
        spaced.extend(has_argument.then(|| Node::space(THIN_EM)));
    }
    row.children = spaced;
    stack_lines(row);
}

pub fn has_scripts(node: &Node) -> bool {
    use Tag::{Mover, Msub, Msubsup, Msup, Munder, Munderover};
    matches!(node.tag, Msub | Msup | Msubsup | Munder | Mover | Munderover)
}

/// What carries the node's scripts, or else the node itself.
pub fn core(node: &Node) -> &Node {
    match &node.children[..] {
        [base, ..] if has_scripts(node) => core(base),
        [only] if node.tag == Tag::Mrow => core(only),
        _ => node,
    }
}

fn is_one_of(node: &Node, signs: &str) -> bool {
    node.tag == Tag::Mo && !node.text.is_empty() && signs.contains(&node.text)
}

/// Whether it stands between two operands, as `+` and `=` do.
pub fn is_infix(node: &Node) -> bool {
    let is_plain = node.tag == Tag::Mo && node.get("form").is_empty() && node.text != APPLY;
    is_plain && !is_one_of(node, OPENING) && !is_one_of(node, CLOSING)
}

/// Whether an argument may follow, as after `\log` and `\log_2`.
fn ends_function(node: &Node) -> bool {
    let core = core(node);
    core.text == APPLY || matches!(&core.children[..], [_, last] if last.text == APPLY)
}

fn ends_operand(node: &Node) -> bool {
    let core = core(node);
    !matches!(core.tag, Tag::Mo | Tag::Mspace) || is_one_of(core, CLOSING)
}

/// Browsers ignore `\\` outside a table, so the lines become one.
fn stack_lines(row: &mut Node) {
    let is_break = |node: &Node| node.get("linebreak") == "newline";
    if !row.children.iter().any(is_break) {
        return;
    }
    let lines = split_after(std::mem::take(&mut row.children), is_break).map(|mut line| {
        line.retain(|node| !is_break(node));
        Node::new(Tag::Mtr, vec![Node::new(Tag::Mtd, line)])
    });
    row.children.push(Node::new(Tag::Mtable, lines.collect()).with("class", "lines"));
}

/// Groups a formula into the pieces between which a line may break: after operators and words.
pub fn group_for_breaks(root: &mut Node) {
    let is_break = |node: &Node| is_infix(node) || node.tag == Tag::Mtext;
    let nodes = std::mem::take(&mut root.children).into_iter().flat_map(words).collect();
    let pieces = split_after(nodes, is_break);
    root.children = pieces.map(|piece| Node::new(Tag::Mrow, piece)).collect();
}

/// A text as one node a word. KaTeX writes its spaces as no-break ones.
fn words(mut node: Node) -> Vec<Node> {
    if node.tag != Tag::Mtext || node.text.is_empty() {
        return vec![node];
    }
    let text = std::mem::take(&mut node.text);
    let word = |word: &str| {
        let mut copy = node.clone();
        copy.text = word.into();
        copy
    };
    text.split_inclusive('\u{a0}').map(word).collect()
}

/// Firefox lets brackets and large operators grow only inside a row, and `<math>` is none to it.
pub fn enclose_growing_signs(root: &mut Node, is_display: bool) {
    let may_grow =
        |sign: &Node| sign.tag == Tag::Mo && (is_display || sign.get("stretchy") == "true");
    if root.children.iter().map(core).any(may_grow) && !root.has_class("long") {
        root.children = vec![Node::new(Tag::Mrow, std::mem::take(&mut root.children))];
    }
}

fn split_after(nodes: Vec<Node>, ends: impl Fn(&Node) -> bool) -> impl Iterator<Item = Vec<Node>> {
    let mut pieces = vec![Vec::new()];
    for node in nodes {
        let is_end = ends(&node);
        let last = pieces.len() - 1;
        pieces[last].push(node);
        pieces.extend(is_end.then(Vec::new));
    }
    pieces.into_iter().filter(|piece| !piece.is_empty())
}
