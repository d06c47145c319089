//! Puts a formula's LaTeX between the delimiters that Hugo looks for.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::markdown::fence;
use crate::markdown::Place;
use crate::maths;
use crate::render::Renderer;
use crate::site::PageId;

static REFERENCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\(eq)?ref\s*\{([^{}]*)\}").expect("the pattern is valid"));
static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\\.)|%.*").expect("the pattern is valid"));

/// With each `\ref` and `\eqref` as the number that it stands for, and without comments.
pub fn resolved(renderer: &Renderer, id: PageId, tex: &str) -> String {
    let article = renderer.site().pages[id].document.article();
    let number = |found: &Captures| {
        let block = article.find(&maths::anchor(&found[2]));
        let number = block.and_then(|block| renderer.number(id, block)).unwrap_or(&found[2]);
        match found.get(1) {
            Some(_) => format!("\\text{{({number})}}"),
            None => format!("\\text{{{number}}}"),
        }
    };
    let tex = if tex.contains('%') { COMMENT.replace_all(tex, "$1") } else { tex.into() };
    if tex.contains("ref") { REFERENCE.replace_all(&tex, number).into() } else { tex.into() }
}

/// `margin` keeps a new line in its list or quote.
pub fn delimited(tex: &str, is_display: bool, place: Place, margin: &str) -> String {
    let tex = if tex.trim().is_empty() { "{}" } else { tex };
    // A control space may have lost its blank.
    let is_cut = (tex.len() - tex.trim_end_matches('\\').len()) % 2 == 1;
    let gap = if is_cut || tex.ends_with('$') { " " } else { "" };
    let line = || lines(tex).collect::<Vec<_>>().join(" ") + gap;
    match place {
        Place::Fence => fence("math", tex, margin),
        Place::Html => {
            let form = if is_display { "display" } else { "inline" };
            format!("{{\0{{< formula `{}` {form} >}}}}", line().replace('`', "‘"))
        }
        Place::Paragraph if is_display && tex.contains('\n') => {
            let parted = lines(tex).flat_map(|line| match may_start_block(line) {
                true => [" ", "", line],
                false => ["\n", margin, line],
            });
            format!("$${}\n{margin}$$", parted.collect::<String>().replace("$$", "$ $"))
        }
        Place::Paragraph if is_display => format!("$${}$$", line().replace("$$", "$ $")),
        _ => {
            let mut tex = line().replace("\\)", "\\ )");
            if place == Place::Cell {
                let is_sign = !tex.contains("\\begin") && !tex.contains("\\text");
                tex = tex.replace('|', if is_sign { "\\vert " } else { "&#124;" });
            }
            match is_display {
                true => format!("\\(\\begin{{displaymath}}{tex}\\end{{displaymath}}\\)"),
                false => format!("\\({tex}\\)"),
            }
        }
    }
}

fn lines(tex: &str) -> impl Iterator<Item = &str> {
    tex.lines().map(str::trim_start).filter(|line| !line.is_empty())
}

/// Hugo finds blocks before formulas, so a line such as `- b` has to join the one above it.
fn may_start_block(line: &str) -> bool {
    !line.starts_with(|first: char| first.is_alphabetic() || "\\&({}".contains(first))
}
