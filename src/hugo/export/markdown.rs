//! Applies an article's edits to its source, so that Hugo renders what Kreide renders.

use super::inline::{Form, Speller};
use super::latex;
use crate::data;
use crate::html::escape;
use crate::markdown::{Rewrite, margin, quoted};
use crate::render::Renderer;
use crate::site::PageId;

/// A shortcode that prints nothing, and so keeps apart what Hugo would act on even inside code.
const NOTHING: &str = "{{% nothing %}}";
/// Hugo looks for this in the finished HTML, so the shortcode in it has to last that long.
const PLACEHOLDER: [&str; 2] = ["HAHAHUGOSHORTCODE", "HAHA{{< nothing >}}HUGOSHORTCODE"];

pub fn text(renderer: &Renderer, id: PageId) -> String {
    let document = &renderer.site().pages[id].document;
    let (source, article) = (&document.source, document.article());
    let mut at = document.front.as_ref().map_or(0, |front| front.body);
    let mut text = String::with_capacity(source.text().len() + 256);
    let speller = |form| Speller::new(renderer, id, form);
    for edit in &article.edits {
        text += &source.text()[at..edit.span.start];
        at = edit.span.end;
        let margin = || margin(source, edit.span.start);
        let written = match &edit.with {
            Rewrite::Markdown(markdown) => markdown.clone(),
            Rewrite::Inline(part) => {
                // Before a link that was typed without brackets, it would make an image.
                if text.ends_with('!') && !text.ends_with("\\!") {
                    text.insert(text.len() - 1, '\\');
                }
                speller(Form::Markdown).part(part)
            }
            Rewrite::Html(part) => speller(Form::Html).part(part),
            Rewrite::Formula(index, place) => {
                let formula = &article.formulas[*index];
                let tex = latex::resolved(renderer, id, &formula.tex);
                latex::delimited(&tex, formula.is_display, *place, &margin())
            }
            // An escaped shortcode in a file shows as it is there.
            Rewrite::Fence { info, code } => {
                let kept = |code: String, opening: &str| {
                    code.replace(opening, &format!("{{{{{{\0{}{}", &NOTHING[1..], &opening[2..]))
                };
                fence(info, &["{{</*", "{{%/*"].into_iter().fold(code.clone(), kept), &margin())
            }
            Rewrite::Label(block) => speller(Form::Markdown).text(&renderer.label(id, *block)),
            Rewrite::Attributes(block, given) => {
                let number = renderer.number(id, *block).map(|number| format!(" number={number}"));
                let all = format!("{given}{}", number.unwrap_or_default());
                let gap = if text.ends_with(' ') { "" } else { " " };
                // The hook would take a title's own braces for these.
                let is_needed = !all.is_empty() || text.ends_with('}');
                if is_needed { format!("{gap}{{{}}}", all.trim()) } else { String::new() }
            }
            Rewrite::Figure(block, caption) => {
                let label = quoted(&renderer.label(id, *block));
                match speller(Form::Markdown).rich_part(caption) {
                    Some(rich) => format!("widget {{label={label} caption={}}}", quoted(&rich)),
                    None => format!("widget {{label={label}}}"),
                }
            }
            Rewrite::Widget(index) => {
                widget_text(&source.text()[edit.span.clone()], &article.widgets[*index].text)
            }
            Rewrite::LinkStart(link) => speller(Form::Markdown).link_start(*link).into(),
            Rewrite::LinkEnd(link) => speller(Form::Markdown).link_end(*link),
            Rewrite::Href(link) => renderer.href_attribute(id, *link),
            Rewrite::Url(link) => escape(&renderer.href(id, *link).unwrap_or_default()),
        };
        text += &written;
    }
    text += &source.text()[at..];
    defused(text)
}

pub fn fence(info: &str, code: &str, margin: &str) -> String {
    let longest = code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    let lines: String = code.lines().map(|line| format!("{margin}{line}\n")).collect();
    format!("{fence}{info}\n{lines}{margin}{fence}")
}

/// A widget's block without the author's comments, which may give away a solution. `typed` is its
/// lines with the indentation that its `yaml` lacks. No shortcode may stand in a block, so a
/// character without width keeps apart what Hugo would act on.
pub fn widget_text(typed: &str, yaml: &str) -> String {
    let comments = data::comment_lengths(yaml).into_iter().chain(std::iter::repeat(0));
    let lines = typed.split('\n').zip(comments).map(|(line, comment)| match comment {
        0 => line,
        _ => line[..line.len() - comment].trim_end(),
    });
    let apart = |text: String, mark: &str| {
        text.replace(mark, &format!("{}\u{2060}{}", &mark[..2], &mark[2..]))
    };
    let marks = ["{{<", "{{%", "<!--more-->", PLACEHOLDER[0]];
    marks.into_iter().fold(lines.collect::<Vec<_>>().join("\n"), apart)
}

/// Keeps Hugo from acting on the author's text. What it is meant to act on has a NUL in it so far.
fn defused(text: String) -> String {
    let (mut safe, mut rest) = (String::with_capacity(text.len()), text.as_str());
    while let Some(at) = rest.find("{{") {
        safe += &rest[..at];
        rest = &rest[at..];
        let closing = match rest.as_bytes().get(2) {
            Some(b'<') => ">}}",
            Some(b'%') => "%}}",
            _ => {
                (safe, rest) = (safe + "{", &rest[1..]);
                continue;
            }
        };
        rest = &rest[3..];
        let reach = rest.find("{{").unwrap_or(rest.len());
        let inner = rest[..reach].split_once(closing).map(|(inner, _)| inner);
        let opening = &text[text.len() - rest.len() - 3..][..3];
        match inner.filter(|inner| !inner.contains(['\0', '\n'])) {
            Some(inner) => {
                let is_escaped = inner.starts_with("/*") && inner[2..].ends_with("*/");
                let (before, after) = if is_escaped { ("", "") } else { ("/*", "*/") };
                safe.extend([opening, before, inner, after, closing]);
                rest = &rest[inner.len() + closing.len()..];
            }
            None => safe.extend(["{{", NOTHING, &opening[2..]]),
        }
    }
    safe += rest;
    let divider = format!("<!--more{NOTHING}-->");
    for (mark, harmless) in [("<!--more-->", &*divider), PLACEHOLDER.into(), ("\0", "")] {
        if safe.contains(mark) {
            safe = safe.replace(mark, harmless);
        }
    }
    safe
}
