//! KaTeX writes MathML 3, of which Chromium draws only the core. This says the rest in other ways.

use katex::mathml_tree::MathNodeType as Tag;

use super::node::Node;
use super::{letters, rows, tables};

/// KaTeX's signs for accents, and those that a maths font has in the right size and place.
const ACCENTS: [(&str, &str); 4] = [("^", "ˆ"), ("~", "˜"), ("\u{20d7}", "→"), ("ˉ", "¯")];
/// Signs of relation that KaTeX also uses for bars, and the bars that stretch.
const BARS: [(&str, &str); 2] = [("∣", "|"), ("∥", "‖")];

pub fn reshape(root: &mut Node) {
    visit(root, false);
}

/// With `is_small`, the node stands in a script, where operators have no space around them.
fn visit(node: &mut Node, is_small: bool) {
    let has_scripts = rows::has_scripts(node);
    for (index, child) in node.children.iter_mut().enumerate() {
        visit(child, is_small || (has_scripts && index > 0));
    }
    match node.tag {
        Tag::Mi | Tag::Mn | Tag::Mo | Tag::Mtext if !node.children.is_empty() => compound(node),
        Tag::Mi | Tag::Mn | Tag::Mtext => style(node),
        Tag::Mo => operator(node, is_small),
        Tag::Mover | Tag::Munder | Tag::Munderover => stacked(node),
        Tag::Msup | Tag::Msubsup => primes(node),
        Tag::Mspace => space(node),
        Tag::Mpadded => padded(node),
        Tag::Menclose => enclosed(node),
        Tag::Mtable => tables::reshape(node),
        _ => {}
    }
    if node.mark() == Some(("smallcaps", "")) {
        node.take("href");
        node.add_class("small-caps");
    }
    if matches!(node.tag, Tag::Mrow | Tag::Mstyle | Tag::Mtd | Tag::Mpadded | Tag::Mphantom) {
        rows::reshape(node);
    }
}

/// A token with elements inside it, as `\mathrel` and `\mathop` make, is no valid MathML.
fn compound(node: &mut Node) {
    node.unwrap_rows();
    let (before, after) = (node.take("lspace"), node.take("rspace"));
    let is_operator = node.tag == Tag::Mo;
    let mut row = Node::new(Tag::Mrow, std::mem::take(&mut node.children));
    let holds_operator = matches!(&row.children[..], [only] if rows::core(only).tag == Tag::Mo);
    if is_operator && !holds_operator {
        let space = |width: &str| match width {
            "" => Node::space(rows::THIN_EM),
            width => Node::new(Tag::Mspace, Vec::new()).with("width", width),
        };
        row.children.insert(0, space(&before));
        row.children.push(space(&after));
    }
    *node = row;
}

fn style(token: &mut Node) {
    token.text.retain(|letter| !letter.is_control());
    let style = token.take("mathvariant");
    if token.tag == Tag::Mi {
        use_bars(token);
    }
    if style.is_empty() {
        return;
    }
    let styled: Option<String> =
        token.text.chars().map(|letter| letters::styled(letter, &style)).collect();
    match styled.filter(|_| token.tag != Tag::Mtext) {
        Some(text) => token.text = text,
        None if style == "normal" => {}
        None => token.add_class(&style),
    }
    // A single plain letter would turn italic.
    if token.tag == Tag::Mi && (style == "normal" || token.has_class(&style)) {
        token.set("mathvariant", "normal");
    }
}

fn use_bars(token: &mut Node) -> bool {
    let bar = BARS.iter().find(|(relation, _)| *relation == token.text);
    bar.map(|(_, bar)| token.text = (*bar).into()).is_some()
}

fn operator(node: &mut Node, is_small: bool) {
    node.take("mathvariant");
    let is_sized = !node.get("maxsize").is_empty();
    let is_fence = node.get("fence") == "true" || is_sized;
    let is_bar = (is_fence || node.get("stretchy") == "false") && use_bars(node);
    if is_fence {
        node.text = node.text.replace('<', "⟨").replace('>', "⟩");
        node.set("stretchy", "true");
        node.set("symmetric", "true");
    }
    let space = match node.text.as_str() {
        _ if !node.get("lspace").is_empty() => return,
        ":" | "∣" if !is_small => "0.278em",
        _ if is_small || is_bar || is_fence => "0",
        _ => return,
    };
    node.set("lspace", space);
    node.set("rspace", space);
}

fn stacked(node: &mut Node) {
    let (tag, is_accent) = (node.tag, node.get("accent") == "true");
    let [base, sign, ..] = &mut node.children[..] else { return };
    if base.tag == Tag::Mo {
        // KaTeX has decided where the limits go.
        base.set("movablelimits", "false");
    }
    if sign.text == "‾" {
        let line = if tag == Tag::Mover { "line-top" } else { "line-bottom" };
        node.children.truncate(1);
        *node = Node::new(Tag::Mrow, std::mem::take(&mut node.children)).with("class", line);
        node.add_class("enclosed");
    } else if is_accent && sign.get("stretchy") != "true" {
        sign.set("stretchy", "false");
        if let Some((_, accent)) = ACCENTS.iter().find(|(typed, _)| *typed == sign.text) {
            sign.text = (*accent).into();
        }
        if sign.text == "→" {
            sign.add_class("vector");
        }
    } else if is_accent && sign.text == "^" {
        // Only the combining form has wider shapes in a font.
        sign.text = "\u{302}".into();
    }
}

/// A font's prime is already raised and small, so a script needs its other form.
fn primes(node: &mut Node) {
    let Some(script) = node.children.last_mut() else { return };
    if script.has(&|node| node.text == "′") {
        script.add_class("primes");
    }
}

/// Only a margin can be negative.
fn space(node: &mut Node) {
    if node.get("width").starts_with('-') {
        let width = node.take("width");
        node.set("style", &format!("margin-left:{width}"));
    }
}

/// Sizes with a plus add to the content's, which browsers would take for the whole size.
fn padded(node: &mut Node) {
    if node.get("width").starts_with('+') {
        ["width", "height", "lspace", "voffset"].into_iter().for_each(|key| _ = node.take(key));
        node.add_class("padded");
    }
}

fn enclosed(node: &mut Node) {
    let is_table = matches!(&node.children[..], [only] if only.tag == Tag::Mtable);
    node.tag = Tag::Mrow;
    node.add_class(if is_table { "ruled" } else { "enclosed" });
    for side in node.take("notation").split(' ') {
        // For a table's outer rules, KaTeX has rows and columns swapped.
        let side = match side {
            "top" if is_table => "left",
            "bottom" if is_table => "right",
            "left" if is_table => "top",
            "right" if is_table => "bottom",
            side => side,
        };
        node.add_class(&format!("line-{side}"));
    }
}
