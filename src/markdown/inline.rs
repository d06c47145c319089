//! Text, links and images.

use linkify::LinkFinder;
use pulldown_cmark::LinkType;

use super::article::{Fill, LinkKind, Shown};
use super::edits::Rewrite;
use super::parse::Events;
use super::shortcode;
use super::writer::{Writer, plain};
use crate::source::Span;

impl Writer<'_> {
    pub(super) fn text(&mut self, mut text: &str, mut span: Span) {
        self.find_slips(&span);
        if !self.shortcodes.is_empty() {
            while let Some((before, index, after)) = shortcode::split(text)
                && let Some(shortcode) =
                    self.shortcodes.get(index).filter(|found| span.contains(&found.span.start))
            {
                self.autolinked(before, span.start..shortcode.span.start);
                self.shortcode(shortcode);
                (text, span.start) = (after, shortcode.span.end);
            }
        }
        self.autolinked(text, span);
    }

    fn autolinked(&mut self, text: &str, span: Span) {
        self.keep_as_text(&span);
        let hinted = |at: usize| {
            text[at..].starts_with("://")
                || text.as_bytes()[at] == b'@'
                || text[..at].ends_with("www")
        };
        if self.in_link || !memchr::memchr3_iter(b':', b'@', b'.', text.as_bytes()).any(hinted) {
            return self.plain_text(text);
        }
        let source = self.source.text();
        let (whole, is_verbatim) = (self.mark(), source.get(span.clone()) == Some(text));
        let mut at = 0;
        for found in LinkFinder::new().url_must_have_scheme(false).links(text) {
            let shown = found.as_str();
            let scheme = match found.kind() {
                linkify::LinkKind::Email => "mailto:",
                _ if shown.starts_with("www.") => "https://",
                _ if ["https://", "http://", "ftp://"]
                    .iter()
                    .any(|scheme| shown.starts_with(scheme)) =>
                {
                    ""
                }
                _ => continue,
            };
            self.plain_text(&text[at..found.start()]);
            let start = self.mark();
            let link = self.add_link(format!("{scheme}{shown}"), "", LinkKind::Plain, span.clone());
            self.slot(Fill::LinkStart(link));
            self.plain_text(shown);
            self.slot(Fill::LinkEnd(link));
            if is_verbatim {
                self.carry(span.start + found.start()..span.start + found.end(), start);
            }
            at = found.end();
        }
        self.plain_text(&text[at..]);
        if at > 0 && !is_verbatim {
            // The parser leaves the backslash of a leading escape out of the span.
            let escaped = usize::from(source[..span.start].ends_with('\\'));
            self.carry(span.start - escaped..span.end, whole);
        }
    }

    pub(super) fn inline_code(&mut self, code: &str) {
        self.push("<code>");
        match code.contains("{{") {
            true => self.plain_text(&shortcode::unescape(code)),
            false => self.plain_text(code),
        }
        self.push("</code>");
    }

    /// A link's target, in which `ref` may stand for a page.
    pub(super) fn target(
        &mut self,
        target: &str,
        title: &str,
        kind: LinkKind,
        span: Span,
    ) -> usize {
        match shortcode::split(target)
            .and_then(|(_, index, after)| Some((self.shortcodes.get(index)?, after)))
        {
            Some((named, anchor)) => {
                self.add_link(named.target() + anchor, title, LinkKind::Ref, named.span.clone())
            }
            None => {
                let typed =
                    self.source.text()[span.clone()].rfind(target).filter(|_| !target.is_empty());
                let span = typed
                    .map_or(span.clone(), |at| span.start + at..span.start + at + target.len());
                self.add_link(target.into(), title, kind, span)
            }
        }
    }

    pub(super) fn link(
        &mut self,
        kind: LinkType,
        target: &str,
        title: &str,
        span: Span,
        content: Events,
    ) {
        let scheme = if kind == LinkType::Email { "mailto:" } else { "" };
        let link = self.target(&format!("{scheme}{target}"), title, LinkKind::Plain, span.clone());
        if content.is_empty() {
            let start = self.mark();
            self.reference(link, Shown::Name, true);
            return self.carry(span, start);
        }
        let (start, is_bare) = (self.mark(), matches!(kind, LinkType::Autolink | LinkType::Email));
        if !is_bare && !span.is_empty() {
            let text = self.source.text();
            let content_end = content.iter().map(|(_, span)| span.end).max().unwrap_or(span.start);
            let closing =
                text[content_end..span.end].find(']').map_or(content_end, |at| content_end + at);
            // The parser leaves the `[]` of a collapsed reference out of the span.
            let brackets = if kind == LinkType::Collapsed && text[span.end..].starts_with("[]") {
                2
            } else {
                0
            };
            self.edit(span.start..span.start + 1, Rewrite::LinkStart(link));
            self.edit(closing..span.end + brackets, Rewrite::LinkEnd(link));
        }
        self.slot(Fill::LinkStart(link));
        self.in_link = true;
        self.events(content);
        self.in_link = false;
        self.slot(Fill::LinkEnd(link));
        if is_bare {
            self.carry(span, start);
        }
    }

    pub(super) fn image(&mut self, target: &str, title: &str, span: Span, content: &Events) {
        let start = self.mark();
        let link = self.target(target, title, LinkKind::Image, span.clone());
        let alt = plain(content);
        if let Some(title) = &mut self.title {
            crate::html::push_text(&mut title.html, &alt);
            title.text += &alt;
        }
        self.slot(Fill::Image { link, alt, style: String::new() });
        self.carry(span, start);
    }
}
