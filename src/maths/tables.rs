//! Moves a table's alignment and rules onto its cells, where the theme's styles can reach them.

use katex::mathml_tree::MathNodeType as Tag;

use super::node::Node;

pub fn reshape(table: &mut Node) {
    let [sides, column_rules, row_rules, gaps] =
        ["columnalign", "columnlines", "rowlines", "columnspacing"].map(|key| table.take(key));
    table.take("rowspacing");
    // In `align`, the two columns of a pair touch, and the relation between them has its own space.
    // In `eqnarray`, it stands alone in the middle column and has none.
    let is_aligned =
        (gaps.starts_with("0em") || gaps.is_empty()) && !sides.starts_with("right center");
    let has_numbers = table.has_class("equations");
    if is_aligned {
        table.add_class("aligned");
    }
    for (row, line) in table.children.iter_mut().enumerate() {
        let cells = line.children.iter_mut().filter(|cell| !cell.has_class("number"));
        for (column, cell) in cells.enumerate() {
            // A matrix names one side for all its columns.
            let side = nth(&sides, column).or_else(|| sides.split(' ').next_back());
            if let Some(side @ ("left" | "right")) = side {
                cell.set("columnalign", side);
            }
            if is_aligned && column > 0 && side == Some("right") && gaps.contains("1em") {
                cell.add_class("pair");
            }
            for (rule, edge) in
                [(nth(&column_rules, column), "after"), (nth(&row_rules, row), "below")]
            {
                if let Some(rule @ ("solid" | "dashed")) = rule {
                    cell.add_class(&format!("{rule}-{edge}"));
                }
            }
        }
        if has_numbers {
            // As wide as the cell with the number, which keeps the equation in the middle.
            line.children.insert(0, Node::new(Tag::Mtd, Vec::new()).with("class", "margin"));
        }
    }
}

fn nth(words: &str, index: usize) -> Option<&str> {
    words.split_whitespace().nth(index)
}
