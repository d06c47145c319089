//! The lecturer's own text, as HTML that needs no site around it.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::context;
use regex::{Captures, Regex};

use super::Sheet;
use crate::diagnostic::Diagnostic;
use crate::html::escape;
use crate::markdown::{Block, BlockKind, Fill};
use crate::site::check::Target;
use crate::url;

/// Stands on both sides of an exercise's number, where its task belongs. No source holds it.
pub const TASK: char = '\0';

static CALLOUT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[\s>]*(\[!\p{L}+\])").unwrap());
static COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new("(?s)<!--.*?-->").unwrap());
static FOOTNOTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s)<li id="fn:(\d+)">.*?footnote-backref.*?</li>"#).unwrap());

static NO_FOOTNOTES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<div class="footnotes"[^>]*>\s*<hr>\s*<ol>\s*</ol>\s*</div>"#).unwrap()
});

#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Student,
    Marker,
    /// It keeps no style sheet, so figures are images.
    Moodle,
}

impl Sheet {
    /// The whole article. Only a marker gets what is folded.
    pub(super) fn article(&self, reader: Reader) -> Result<String, Diagnostic> {
        self.html(self.page().document.article().top_blocks(), reader)
    }

    /// The blocks that lead up to an exercise, since the last heading or the exercise before.
    pub(super) fn lead_in(&self, number: usize) -> Vec<&Block> {
        let article = self.page().document.article();
        let span = |number: usize| &article.widgets[self.exercises[number].0].span;
        let (start, end) =
            (number.checked_sub(1).map_or(0, |before| span(before).end), span(number).start);
        let mut blocks: Vec<&Block> = Vec::new();
        let text =
            article.blocks.iter().take_while(|block| !matches!(block.kind, BlockKind::Footnotes));
        for block in text.filter(|block| start <= block.span.start && block.span.end <= end) {
            if matches!(block.kind, BlockKind::Heading(_)) {
                blocks.clear();
            }
            let is_inside = blocks.last().is_some_and(|outer| {
                outer.depth < block.depth && block.span.start < outer.span.end
            });
            if !is_inside {
                blocks.push(block);
            }
        }
        blocks
    }

    /// Whether the author has given any exercise a heading, or put it into a callout or a list.
    /// Numbers of our own would then contradict theirs.
    pub(super) fn is_numbered_by_author(&self) -> bool {
        let is_exercise = |index| self.exercises.iter().any(|(own, _)| *own == index);
        let is_nested = |block: &Block| {
            block.depth > 0 && matches!(block.kind, BlockKind::Widget(index) if is_exercise(index))
        };
        let is_title = |block: &Block| {
            matches!(block.kind, BlockKind::Heading(_)) || block.word() == Some("exercise")
        };
        self.page().document.article().blocks.iter().any(is_nested)
            || (0..self.exercises.len()).flat_map(|number| self.lead_in(number)).any(is_title)
    }

    /// On the site an unknown callout is a warning. Here it may be a solution, such as `[!SOLUTON]`.
    pub(super) fn unknown_callouts(&self) -> Vec<Diagnostic> {
        let source = self.page().source();
        let blocks = self.page().document.article().blocks.iter();
        let unknown =
            blocks.filter(|block| matches!(block.kind, BlockKind::Quote)).filter_map(|block| {
                let mark = CALLOUT.captures(&source.text()[block.span.clone()])?.get(1)?;
                let message =
                    format!("`{}` is no callout, so students would get its text", mark.as_str());
                let span = block.span.start + mark.start()..block.span.start + mark.end();
                Some(
                    Diagnostic::error(message)
                        .at(source, span)
                        .help("a solution is marked `[!SOLUTION]`"),
                )
            });
        unknown.collect()
    }

    /// Solutions, and whatever else a reader of the site has to unfold.
    pub(super) fn folded(&self) -> impl Iterator<Item = &Block> {
        let article = self.page().document.article();
        article.blocks.iter().filter(|block| {
            let mut html = String::new();
            article.push_html(&mut html, &block.part, |_, _| {});
            let tag = html.trim_start().split('>').next().unwrap_or_default();
            let is_closed = match block.kind {
                BlockKind::Html => html.contains("<details"),
                _ => tag.starts_with("<details") && !tag.ends_with(" open"),
            };
            is_closed || block.word() == Some("solution")
        })
    }

    pub(super) fn html<'a>(
        &self,
        blocks: impl Iterator<Item = &'a Block>,
        reader: Reader,
    ) -> Result<String, Diagnostic> {
        let mut html =
            blocks.map(|block| self.block_html(block, reader)).collect::<Result<String, _>>()?;
        if reader == Reader::Marker {
            html = html.replace("<details", "<details open");
        } else {
            for block in self.folded() {
                html = html.replace(&self.block_html(block, reader)?, "");
            }
        }
        let html = COMMENT.replace_all(&html, "");
        // A solution's footnotes go with it.
        let if_used = |note: &Captures| {
            if html.contains(&format!("href=\"#fn:{}\"", &note[1])) {
                note[0].replacen("<li", &format!("<li value=\"{}\"", &note[1]), 1)
            } else {
                String::new()
            }
        };
        Ok(NO_FOOTNOTES.replace(&FOOTNOTE.replace_all(&html, if_used), "").into_owned())
    }

    fn block_html(&self, block: &Block, reader: Reader) -> Result<String, Diagnostic> {
        let (mut html, mut filled) = (String::new(), Ok(()));
        self.page().document.article().push_html(&mut html, &block.part, |html, fill| {
            filled = self.fill(fill, reader).map(|text| html.push_str(&text)).and(filled.clone());
        });
        filled.map(|()| html)
    }

    /// What the site has in a slot, but with each address made whole.
    fn fill(&self, fill: &Fill, reader: Reader) -> Result<String, Diagnostic> {
        if let Fill::Widget(index) = *fill {
            return self.widget(index, reader);
        }
        let mut html = String::new();
        _ = self.renderer.fill(self.page, &mut html, fill);
        let (Fill::LinkStart(link)
        | Fill::ReferenceStart(link)
        | Fill::Href(link)
        | Fill::Url(link)
        | Fill::Image { link, .. }) = *fill
        else {
            return Ok(html);
        };
        let Target::Local { address, suffix, resource, .. } =
            &self.renderer.checked.targets[self.page][link]
        else {
            return Ok(html);
        };
        let site = self.renderer.site();
        let whole = match resource.filter(|_| matches!(fill, Fill::Image { .. } | Fill::Url(_))) {
            Some(index) => data_address(
                &site.resources[index].path,
                &self.files.bytes(&site.resources[index].path)?,
            ),
            None => format!(
                "{}{}{}",
                site.config.base_url,
                url::encode(address),
                url::encode_rest(suffix)
            ),
        };
        let relative = escape(&self.renderer.href(self.page, link).unwrap_or_default());
        Ok(match fill {
            Fill::Url(_) => escape(&whole),
            _ => html
                .replacen(&format!("\"{relative}\""), &format!("\"{}\"", escape(&whole)), 1)
                .replace(" loading=\"lazy\"", ""),
        })
    }

    fn widget(&self, index: usize, reader: Reader) -> Result<String, Diagnostic> {
        let Some((_, widget)) = self.others.iter().find(|(own, _)| *own == index) else {
            let number = self.exercises.partition_point(|(own, _)| *own < index);
            return Ok(format!("{TASK}{number}{TASK}"));
        };
        let context = match &widget.figure {
            Some(figure) if reader == Reader::Moodle => {
                context!(image => data_address(&figure.svg_path, figure.svg.as_bytes()), words => figure.words.as_str())
            }
            Some(figure) => {
                context!(picture => figure.picture(&data_address(&widget.path, widget.file.text().as_bytes())))
            }
            None => {
                context!(title => widget.title.as_str(), fallback => widget.fallback.as_deref())
            }
        };
        self.widgets.templates.render("sheet-widget.html", context)
    }
}

fn data_address(path: &str, bytes: &[u8]) -> String {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
