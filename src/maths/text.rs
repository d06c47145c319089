//! A formula as one line of plain text, for search and for a browser's tab.

use katex::mathml_tree::MathNodeType as Tag;
use unicode_normalization::char::compose;

use super::node::Node;
use super::rows::{APPLY, is_infix};

/// The signs that stand above a letter, and the marks that combine with it.
const ACCENTS: [(&str, char); 8] = [
    ("¨", '\u{308}'),
    ("ˊ", '\u{301}'),
    ("ˋ", '\u{300}'),
    ("ˆ", '\u{302}'),
    ("˜", '\u{303}'),
    ("ˇ", '\u{30c}'),
    ("˚", '\u{30a}'),
    ("˝", '\u{30b}'),
];

pub fn of(node: &Node) -> String {
    linear(node).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn linear(node: &Node) -> String {
    let joined = |gap: &str| node.children.iter().map(linear).collect::<Vec<_>>().join(gap);
    match (node.tag, &node.children[..]) {
        (Tag::Mo, _) if node.text == APPLY => String::new(),
        (Tag::Mo, _) if node.text == "," => ", ".into(),
        (Tag::Mo, _) if is_infix(node) && node.get("lspace") != "0" => format!(" {} ", node.text),
        (Tag::Mspace, _) => " ".into(),
        (Tag::Mphantom, _) => String::new(),
        (Tag::Mfrac, [above, below]) if node.get("linethickness") == "0px" => {
            format!("{}, {}", of(above), of(below))
        }
        (Tag::Mfrac, [above, below]) => format!("{}/{}", operand(above), operand(below)),
        (Tag::Msqrt, [content]) => format!("√{}", operand(content)),
        (Tag::Mroot, [content, degree]) => format!("{}^(1/{})", operand(content), of(degree)),
        (Tag::Msub | Tag::Munder, [base, below]) => format!("{}_{}", of(base), operand(below)),
        (Tag::Msup, [base, above]) if above.has_class("primes") => of(base) + &of(above),
        (Tag::Mover, [base, sign]) if node.get("accent") == "true" => accented(base, sign),
        (Tag::Msup | Tag::Mover, [base, above]) => format!("{}^{}", of(base), operand(above)),
        (Tag::Msubsup | Tag::Munderover, [base, below, above]) => {
            format!("{}_{}^{} ", of(base), operand(below), operand(above))
        }
        (Tag::Mtable, _) => joined("; "),
        (Tag::Mtr, _) => joined(" "),
        (_, []) => node.text.clone(),
        _ => joined(""),
    }
}

/// KaTeX takes a typed "ö" apart, and without its dots "Größe" is another word.
fn accented(base: &Node, sign: &Node) -> String {
    let text = linear(base);
    let mark = ACCENTS.iter().find(|(accent, _)| *accent == sign.text);
    mark.and_then(|&(_, mark)| compose(text.parse().ok()?, mark)).map_or(text, String::from)
}

/// In brackets, unless it is one letter or number.
fn operand(node: &Node) -> String {
    let text = of(node);
    let is_single = text.chars().count() == 1 || text.chars().all(|letter| letter.is_ascii_digit());
    if is_single { text } else { format!("({text})") }
}
