//! Gives equations their numbers, and collects their labels.

use katex::mathml_tree::MathNodeType as Tag;

use super::node::Node;

/// KaTeX's classes for the empty cells that it adds to a line with a number.
const NUMBER_CELL: &str = "mml-eqn-num";
const GLUE_CELL: &str = "mtr-glue";

pub struct Label {
    pub id: String,
    /// Without its brackets.
    pub number: String,
}

/// The anchor that a `\label` makes.
pub fn anchor(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join("-")
}

pub fn asks_for_number(node: &Node) -> bool {
    node.has(&is_request)
}

fn is_request(node: &Node) -> bool {
    matches!(node.mark(), Some(("label" | "tag" | "baretag", _)))
}

/// Numbers the lines that LaTeX would, and those with a label. `count` is the page's last number.
pub fn assign(root: &mut Node, count: &mut usize) -> Result<Vec<Label>, &'static str> {
    let mut numbering = Numbering { count, labels: Vec::new() };
    let is_table = matches!(&root.children[..], [only] if only.tag == Tag::Mtable);
    numbering.tables(root, is_table)?;
    if asks_for_number(root) {
        let cell = Node::new(Tag::Mtd, std::mem::take(&mut root.children));
        let table = Node::new(Tag::Mtable, vec![Node::new(Tag::Mtr, vec![cell])]);
        root.children.push(table.with("displaystyle", "true"));
        numbering.tables(root, true)?;
    }
    Ok(numbering.labels)
}

struct Numbering<'a> {
    count: &'a mut usize,
    labels: Vec<Label>,
}

impl Numbering<'_> {
    /// With `is_whole`, the child is the whole formula, so that each of its lines may have a number.
    fn tables(&mut self, parent: &mut Node, is_whole: bool) -> Result<(), &'static str> {
        for node in &mut parent.children {
            let is_numbered = node.tag == Tag::Mtable && node.children.iter().any(has_number_cell);
            if is_numbered || (is_whole && asks_for_number(node)) {
                node.add_class("equations");
                node.children.iter_mut().try_for_each(|line| self.line(line))?;
                pad_lines(node);
            } else {
                self.tables(node, false)?;
            }
        }
        Ok(())
    }

    /// Ends the line with a cell for its number.
    fn line(&mut self, line: &mut Node) -> Result<(), &'static str> {
        let is_counted = has_number_cell(line);
        line.children.retain(|cell| !cell.has_class(NUMBER_CELL) && !cell.has_class(GLUE_CELL));
        let mut requests = Vec::new();
        take_requests(line, &mut requests);
        let (labels, tags): (Vec<_>, Vec<_>) =
            requests.iter().partition(|node| matches!(node.mark(), Some(("label", _))));
        if labels.len() > 1 || tags.len() > 1 {
            return Err("one line has two labels or two tags");
        }
        let mut cell = Node::new(Tag::Mtd, Vec::new()).with("class", "number");
        if is_counted || !requests.is_empty() {
            *self.count += usize::from(tags.is_empty());
            let number = tags.first().map_or(self.count.to_string(), |tag| super::text::of(tag));
            let is_bare = tags.iter().any(|tag| matches!(tag.mark(), Some(("baretag", _))));
            let shown = if is_bare { number.clone() } else { format!("({number})") };
            cell.children.push(Node::token(Tag::Mtext, shown));
            if let Some((_, label)) = labels.first().and_then(|node| node.mark()) {
                cell.set("id", &anchor(label));
                self.labels.push(Label { id: anchor(label), number });
            }
        }
        line.children.push(cell);
        Ok(())
    }
}

fn has_number_cell(line: &Node) -> bool {
    line.children.iter().any(|cell| cell.has_class(NUMBER_CELL))
}

fn take_requests(node: &mut Node, requests: &mut Vec<Node>) {
    for child in &mut node.children {
        if is_request(child) {
            // An empty row keeps the place, as a fraction or script counts its children.
            requests.push(std::mem::replace(child, Node::new(Tag::Mrow, Vec::new())));
        } else {
            take_requests(child, requests);
        }
    }
}

/// Fills short lines with empty cells, so that all numbers stand in one column.
fn pad_lines(table: &mut Node) {
    let width = table.children.iter().map(|line| line.children.len()).max().unwrap_or(0);
    for line in &mut table.children {
        while line.children.len() < width {
            line.children.insert(line.children.len() - 1, Node::new(Tag::Mtd, Vec::new()));
        }
    }
}
