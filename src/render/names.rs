//! What pages and blocks are called: titles with their formulas, and "Theorem 7.1".

use minijinja::Value;

use super::Renderer;
use crate::html::push_text;
use crate::markdown::{BlockKind, Fill, Shown, Title};
use crate::site::check::{Item, Target};
use crate::site::{Page, PageId};
use crate::url;

/// A heading can name another one, and that the first again.
const MAX_NESTED_NAMES: usize = 3;

impl Renderer {
    /// A block's word in the page's language, with its number if it has one.
    pub fn label(&self, id: PageId, block: usize) -> String {
        self.label_in(self.site().pages[id].language, id, block)
    }

    fn label_in(&self, language: usize, id: PageId, index: usize) -> String {
        let block = &self.site().pages[id].document.article().blocks[index];
        let word = self.theme.phrase(language, block.word().unwrap_or_default());
        match (&block.kind, self.number(id, index)) {
            (BlockKind::Equation(number), _) => format!("{word} ({number})"),
            (_, Some(number)) => format!("{word} {number}"),
            (_, None) => word.into(),
        }
    }

    pub fn number(&self, id: PageId, block: usize) -> Option<&str> {
        match &self.site().pages[id].document.article().blocks[block].kind {
            BlockKind::Equation(number) => Some(number),
            _ => self.numbers.get(id, block),
        }
    }

    /// Appends the name of what a page's link leads to. `depth` counts the names around it.
    pub fn push_name(
        &self,
        html: &mut String,
        id: PageId,
        link: usize,
        shown: Shown,
        depth: usize,
    ) {
        let from = &self.site().pages[id];
        let typed = &from.document.article().links[link].target;
        let target = match &self.checked.targets[id][link] {
            Target::Held => return push_text(html, self.theme.phrase(from.language, "held")),
            Target::Verbatim if typed.starts_with('#') => id,
            Target::Local { address, .. }
                if let Some((_, Item::Page(target, _))) =
                    self.checked.addresses.get(&url::file(address)) =>
            {
                *target
            }
            _ => return push_text(html, &url::decode(typed)),
        };
        let page = &self.site().pages[target];
        let article = page.document.article();
        let block =
            typed.split_once('#').and_then(|(_, anchor)| article.find(&url::decode(anchor)));
        let push_page = |html: &mut String| match page.document.rich_title() {
            Some(title) => self.push_title(html, target, title, depth + 1),
            None => push_text(html, self.title(page)),
        };
        let Some(block) = block else { return push_page(html) };
        match (shown, self.number(target, block), &article.blocks[block].kind) {
            (Shown::Number, Some(number), _) => push_text(html, number),
            (Shown::Bracketed, Some(number), _) => push_text(html, &format!("({number})")),
            (_, _, BlockKind::Heading(heading)) => {
                self.push_title(html, target, &heading.title, depth + 1)
            }
            _ => {
                push_text(html, &self.label_in(from.language, target, block));
                // Only a chapter's number says where to look.
                if target != id && !article.blocks[block].is_counted() {
                    push_text(html, &format!(" {} ", self.theme.phrase(from.language, "in")));
                    push_page(html);
                }
            }
        }
    }

    pub fn push_title(&self, html: &mut String, id: PageId, title: &Title, depth: usize) {
        *html += &title.html(|html, fill| match *fill {
            Fill::Name(link, shown) if depth < MAX_NESTED_NAMES => {
                self.push_name(html, id, link, shown, depth)
            }
            _ => {}
        });
    }

    /// A line of a page with its formulas, for a template.
    pub(super) fn line_html(&self, id: PageId, title: &Title) -> Value {
        if title.is_plain() {
            return title.text.as_str().into();
        }
        let mut html = String::new();
        self.push_title(&mut html, id, title, 0);
        // One element, so that a flexible box does not set its pieces apart.
        Value::from_safe_string(format!("<span>{html}</span>"))
    }

    pub(super) fn title_html(&self, id: PageId) -> Value {
        let page: &Page = &self.site().pages[id];
        page.document
            .rich_title()
            .map_or_else(|| self.title(page).into(), |title| self.line_html(id, title))
    }

    pub(super) fn description_html(&self, id: PageId) -> Value {
        self.line_html(id, &self.site().pages[id].document.article().description)
    }
}
