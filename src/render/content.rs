//! Fills the slots of an article: links, images, widgets and numbers.

use std::fmt::Write;

use super::Renderer;
use crate::html::{escape, push_text};
use crate::markdown::{Fill, Part};
use crate::site::PageId;
use crate::site::check::Target;
use crate::url;

impl Renderer {
    pub fn article(&self, id: PageId) -> String {
        let article = self.site().pages[id].document.article();
        let mut html = String::with_capacity(article.likely_bytes());
        article.top_blocks().for_each(|block| self.push_part(&mut html, id, &block.part));
        html
    }

    pub fn push_part(&self, html: &mut String, id: PageId, part: &Part) {
        let article = self.site().pages[id].document.article();
        article.push_html(html, part, |html, fill| _ = self.fill(id, html, fill));
    }

    /// Where a page's link leads, not yet escaped for HTML; `None` if that is held back.
    pub fn href(&self, id: PageId, link: usize) -> Option<String> {
        let page = &self.site().pages[id];
        match &self.checked.targets[id][link] {
            Target::Verbatim => Some(url::encode_rest(&page.document.article().links[link].target)),
            Target::Held => None,
            Target::Local { address, suffix, .. } => {
                Some(url::relative(&page.address, address) + &url::encode_rest(suffix))
            }
        }
    }

    /// The attribute for a link in HTML. Without it, an `a` element is plain text.
    pub fn href_attribute(&self, id: PageId, link: usize) -> String {
        self.href(id, link).map(|href| format!("href=\"{}\"", escape(&href))).unwrap_or_default()
    }

    pub fn fill(&self, id: PageId, html: &mut String, fill: &Fill) -> std::fmt::Result {
        let (page, targets) = (&self.site().pages[id], &self.checked.targets[id]);
        let href = |link| escape(&self.href(id, link).unwrap_or_default());
        let title = |link: usize| match page.document.article().links[link].title.as_str() {
            "" => String::new(),
            title => format!(" title=\"{}\"", escape(title)),
        };
        match *fill {
            Fill::LinkStart(link) | Fill::ReferenceStart(link) | Fill::LinkEnd(link)
                if matches!(targets[link], Target::Held) => {}
            Fill::Image { link, ref alt, .. } if matches!(targets[link], Target::Held) => {
                push_text(html, alt)
            }
            Fill::LinkStart(link) => write!(html, "<a href=\"{}\"{}>", href(link), title(link))?,
            Fill::ReferenceStart(link) => {
                write!(html, "<a class=\"reference\" href=\"{}\"{}>", href(link), title(link))?;
            }
            Fill::Name(link, shown) => self.push_name(html, id, link, shown, 0),
            Fill::LinkEnd(_) => html.push_str("</a>"),
            Fill::Image { link, ref alt, ref style } => {
                write!(html, "<img src=\"{}\" alt=\"{}\"{}", href(link), escape(alt), title(link))?;
                if let Target::Local { size: Some((width, height)), .. } = targets[link] {
                    write!(html, " width=\"{width}\" height=\"{height}\"")?;
                }
                if !style.is_empty() {
                    write!(html, " style=\"{style}\"")?;
                }
                html.push_str(" loading=\"lazy\" decoding=\"async\">");
            }
            Fill::Permalink(link) if let Target::Local { address, suffix, .. } = &targets[link] => {
                write!(html, "{}{}", self.permalink(address), escape(suffix))?;
            }
            Fill::Url(link) | Fill::Permalink(link) => html.push_str(&href(link)),
            Fill::Href(link) => html.push_str(&self.href_attribute(id, link)),
            Fill::Widget(index) => {
                let widget = &self.checked.widgets[id][index];
                let url = url::relative(&page.address, &widget.path);
                let is_numbered = page.document.article().widgets[index].figure.is_some();
                html.push_str(&match &widget.figure {
                    Some(figure) if is_numbered => figure.picture(&url),
                    _ => widget.embed(&url),
                });
            }
            Fill::Label(block) => push_text(html, &self.label(id, block)),
        }
        Ok(())
    }
}
