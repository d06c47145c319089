//! An article as a deck. Its headings divide it here; the browser splits what does not fit.

use minijinja::{Value, context};

use super::page::from_root;
use super::{ASSETS, Renderer};
use crate::diagnostic::Diagnostic;
use crate::html::{self, Tag};
use crate::markdown::{Block, BlockKind, Side};
use crate::site::PageId;
use crate::url;
use crate::write::{Content, Outputs};

/// The deck's style sheet and script in the theme.
const DECK_ASSETS: [&str; 2] = ["slides.css", "slides.js"];
/// The elements in a paragraph that go on the slide, as a displayed formula does.
const PICTURES: [&str; 5] = ["img", "svg", "picture", "video", "iframe"];

#[derive(Default)]
struct Slide {
    /// The HTML of its heading. Empty if it goes on from the slide before.
    heading: String,
    is_footnotes: bool,
    /// What it shows and the notes between that, each with whether it is a note.
    parts: Vec<(bool, String)>,
}

impl Slide {
    fn add(&mut self, is_note: bool, html: &str) {
        match self.parts.last_mut() {
            _ if html.trim().is_empty() => {}
            Some((last_is_note, last)) if *last_is_note == is_note => *last += html,
            _ => self.parts.push((is_note, html.into())),
        }
    }

    /// The text is a note, and the formulas and pictures in it go on the slide.
    fn add_paragraph(&mut self, html: &str) {
        let (shown, has_text) = exhibits(html);
        if !has_text && !shown.is_empty() {
            return self.add(false, html);
        }
        let ids: Vec<_> =
            html::tags(&shown).filter_map(|tag| tag.get("id").map(str::to_owned)).collect();
        let note = html::rewrite(html, |tag, changes| {
            let twice =
                tag.attributes.iter().filter(|id| id.name == "id" && ids.contains(&id.value));
            changes.extend(twice.map(|id| (id.span.clone(), String::new())));
        });
        self.add(false, &shown);
        self.add(true, &note);
    }

    fn context(self) -> Value {
        let parts = self.parts.into_iter();
        let parts = parts
            .map(|(is_note, html)| context! { is_note, html => Value::from_safe_string(html) });
        context! {
            heading => Value::from_safe_string(self.heading),
            is_footnotes => self.is_footnotes,
            parts => parts.collect::<Value>(),
        }
    }
}

impl Renderer {
    /// The files that all decks share; none if the site has no deck.
    pub fn deck_assets(&self) -> Outputs {
        let has_deck = self.site().visible().any(|(_, page)| page.document.meta.slides);
        let asset = |name: &'static str| {
            let theme = self.theme.clone();
            (
                format!("{ASSETS}{name}"),
                Content::later(move || Ok(theme.on_demand(name)?.text.clone())),
            )
        };
        DECK_ASSETS.into_iter().filter(|_| has_deck).map(asset).collect()
    }

    pub(super) fn deck(&self, id: PageId) -> Result<String, Diagnostic> {
        let (site, page) = (self.site(), &self.site().pages[id]);
        let address = page.slides_address().unwrap_or_default();
        let root = &url::relative(&address, "");
        let slides = self.slides(id, &url::relative(&address, url::folder(&page.address)));
        let [style, script] = DECK_ASSETS
            .map(|name| Ok::<_, Diagnostic>(format!("{root}{}", self.theme.on_demand(name)?.link)));
        let context = context! {
            site => self.site_context(page.language, root),
            page => context! {
                title => self.title(page),
                title_html => self.title_html(id),
                description_html => self.description_html(id),
                url => from_root(root, &page.address),
                status => self.status(page),
                section => page.parent.filter(|&above| site.pages[above].parent.is_some()).map(|above| self.title_html(above)),
            },
            slides => slides.into_iter().map(Slide::context).collect::<Value>(),
            style => style?,
            script => script?,
            t => self.theme.phrases(page.language),
            root => Value::from_safe_string(root.into()),
        };
        self.theme.render("slides.html", context)
    }

    /// The first is the title's, with what stands before the first heading.
    /// `up` leads from the deck to the folder of its page.
    fn slides(&self, id: PageId, up: &str) -> Vec<Slide> {
        let (mut slides, mut slide) = (Vec::new(), Slide::default());
        for block in in_deck(&self.site().pages[id].document.article().blocks) {
            let mut html = String::new();
            self.push_part(&mut html, id, &block.part);
            let html = rebased(&html, up);
            let mut start = |next: Slide| slides.push(std::mem::replace(&mut slide, next));
            match (&block.kind, block.side) {
                (_, Some(Side::Notes)) => slide.add(true, &html),
                (BlockKind::Heading(_), _) => start(Slide { heading: html, ..Slide::default() }),
                (BlockKind::Rule, _) => start(Slide::default()),
                (BlockKind::Footnotes, _) => start(Slide {
                    is_footnotes: true,
                    parts: vec![(false, html)],
                    ..Slide::default()
                }),
                (BlockKind::Paragraph, None) => slide.add_paragraph(&html),
                _ => slide.add(false, &html),
            }
        }
        slides.push(slide);
        slides
    }
}

/// The top blocks, without those for the page only. Such a heading takes its section with it.
fn in_deck(blocks: &[Block]) -> impl Iterator<Item = &Block> {
    let mut left_out = None;
    blocks.iter().filter(|block| block.depth == 0).filter(move |block| {
        let is_for_page = block.side == Some(Side::PageOnly);
        match &block.kind {
            BlockKind::Heading(heading) if left_out.is_none_or(|level| heading.level <= level) => {
                left_out = is_for_page.then_some(heading.level);
            }
            BlockKind::Footnotes => left_out = None,
            _ => {}
        }
        !is_for_page && left_out.is_none()
    })
}

/// The HTML with `up` before each relative address.
fn rebased(html: &str, up: &str) -> String {
    html::rewrite(html, |tag, changes| {
        for (address, span) in
            tag.attributes.iter().flat_map(|found| found.addresses(&tag.name, html))
        {
            if !(address.is_empty()
                || address.starts_with(['#', '/'])
                || url::is_external(&address))
            {
                let typed = html[span.clone()].trim();
                changes.push((span, format!("{up}{}", typed.strip_prefix("./").unwrap_or(typed))));
            }
        }
    })
}

/// A paragraph's displayed formulas and pictures, and whether it has any text beside them.
fn exhibits(html: &str) -> (String, bool) {
    let is_exhibit =
        |tag: &Tag| PICTURES.contains(&&*tag.name) || tag.get("class") == Some("math-block");
    let (mut shown, mut has_text) = (String::new(), false);
    let mut tags = html::tags(html);
    while let Some(tag) = tags.next() {
        has_text |= !tag.text_before.trim().is_empty();
        if !is_exhibit(&tag) {
            continue;
        }
        let (mut depth, mut end) =
            (usize::from(tag.name != "img" && !tag.self_closing), tag.span.end);
        while depth > 0
            && let Some(inner) = tags.next()
        {
            depth += usize::from(inner.name == tag.name);
            depth -= usize::from(inner.name.strip_prefix('/') == Some(&tag.name));
            end = inner.span.end;
        }
        shown.extend([&html[tag.span.start..end], "\n"]);
    }
    (shown, has_text)
}
