//! Spells what Kreide has resolved within a line, such as a link or a name, for Hugo.

use super::{content_path, is_plain, latex, resources, stem};
use crate::files::paths;
use crate::html;
use crate::markdown::{Fill, Part, Place, Title};
use crate::render::Renderer;
use crate::site::check::{Item, Target};
use crate::site::{Kind, PageId};
use crate::url;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Markdown,
    /// Within HTML, where Hugo reads no Markdown.
    Html,
    /// HTML in the front matter, where Hugo reads no shortcode either.
    Title,
}

pub struct Speller<'a> {
    renderer: &'a Renderer,
    id: PageId,
    form: Form,
    written: String,
    /// Where the open link starts in `written`.
    link: Option<usize>,
    /// Whether the MathML that comes next is that of a formula which is already written.
    is_skipping: bool,
}

pub fn title(renderer: &Renderer, id: PageId, title: &Title) -> String {
    let (mut html, mut speller) = (String::new(), Speller::new(renderer, id, Form::Title));
    renderer.push_title(&mut html, id, title, 0);
    speller.push(&html);
    speller.written
}

impl<'a> Speller<'a> {
    pub fn new(renderer: &'a Renderer, id: PageId, form: Form) -> Self {
        Self { renderer, id, form, written: String::new(), link: None, is_skipping: false }
    }

    pub fn part(mut self, part: &Part) -> String {
        let (article, mut html) =
            (self.renderer.site().pages[self.id].document.article(), String::new());
        article.push_html(&mut html, part, |html, fill| {
            self.push(&std::mem::take(html));
            if !self.is_skipping {
                self.fill(fill);
            }
        });
        self.push(html.strip_suffix('\n').unwrap_or(&html));
        self.written
    }

    /// `None` if the part is only text.
    pub fn rich_part(self, part: &Part) -> Option<String> {
        let mut html = String::new();
        self.renderer.push_part(&mut html, self.id, part);
        html.contains('<').then(|| self.part(part))
    }

    pub fn text(mut self, text: &str) -> String {
        self.push(&html::escape(text));
        self.written
    }

    /// A link to a held-back page keeps a tag, since its bare text could read as other Markdown.
    pub fn link_start(&self, link: usize) -> &'static str {
        if self.destination(link).is_some() { "[" } else { "<span>" }
    }

    pub fn link_end(&self, link: usize) -> String {
        let Some(destination) = self.destination(link) else { return "</span>".into() };
        let title = &self.renderer.site().pages[self.id].document.article().links[link].title;
        let spelt = title.chars().map(|letter| match letter {
            '"' | '&' | '\\' | '|' | '\n' => format!("&#{};", u32::from(letter)),
            _ => letter.into(),
        });
        let title = if title.is_empty() {
            String::new()
        } else {
            format!(" \"{}\"", spelt.collect::<String>())
        };
        match destination.is_empty() || destination.contains(['(', ')', ' ']) {
            true => format!("](<{destination}>{title})"),
            false => format!("]({destination}{title})"),
        }
    }

    fn fill(&mut self, fill: &Fill) {
        let is_markdown = self.form == Form::Markdown;
        match *fill {
            Fill::LinkStart(link) | Fill::ReferenceStart(link) if is_markdown => {
                self.link = self.destination(link).map(|_| self.written.len());
                self.written += self.link_start(link);
            }
            Fill::LinkEnd(link) if is_markdown => {
                let (start, target) =
                    (self.link.take(), self.destination(link).unwrap_or_default());
                match start.filter(|&start| self.written[start + 1..].replace('\\', "") == target) {
                    Some(start) => self.written.replace_range(start.., &format!("<{target}>")),
                    None => self.written += &self.link_end(link),
                }
            }
            Fill::Image { link, ref alt, ref style }
                if is_markdown && style.is_empty() && self.destination(link).is_some() =>
            {
                self.written += "![";
                self.push(&html::escape(alt));
                self.written += &self.link_end(link);
            }
            Fill::Permalink(link)
                if let Target::Local { address, suffix, .. } =
                    &self.renderer.checked.targets[self.id][link] =>
            {
                let path = url::encode(address) + &url::encode_rest(suffix);
                self.written += &format!("{{\0{{< address \"{path}\" >}}}}");
            }
            _ => {
                let mut html = String::new();
                _ = self.renderer.fill(self.id, &mut html, fill);
                self.push(&html);
            }
        }
    }

    /// Appends HTML. Its tags stay, apart from the formulas that say what their LaTeX is.
    fn push(&mut self, mut html: &str) {
        while !html.is_empty() {
            if self.is_skipping {
                let end = html.split_once("</math>");
                (self.is_skipping, html) = (end.is_none(), end.map_or("", |(_, after)| after));
                continue;
            }
            let (text, rest) = html.split_at(html.find('<').unwrap_or(html.len()));
            self.push_text(text);
            let Some(tag) = html::tags(rest).next() else { return self.push_text(rest) };
            match tag.get("alttext") {
                Some(tex) => {
                    let tex = latex::resolved(self.renderer, self.id, tex);
                    let place = if self.form == Form::Html { Place::Html } else { Place::Cell };
                    self.written += &latex::delimited(&tex, false, place, "");
                    self.is_skipping = true;
                }
                None => self.written += &rest[..tag.span.end],
            }
            html = &rest[tag.span.end..];
        }
    }

    /// Appends text that is escaped for HTML, whose entities Markdown reads too.
    fn push_text(&mut self, text: &str) {
        if self.form != Form::Markdown {
            return self.written += &text.replace('\n', " ");
        }
        for (at, letter) in text.char_indices() {
            // Hugo would make a link of an address, and a formula of `\[`.
            let is_in_address = letter == '@'
                || text[at..].starts_with("://")
                || (letter == '.' && text[..at].ends_with("www"));
            if letter == '[' || (is_in_address && self.link.is_none()) {
                self.written += &format!("&#{};", u32::from(letter));
                continue;
            }
            if "\\`*_]~$|".contains(letter) || &text[at..] == "!" {
                self.written.push('\\');
            }
            self.written.push(letter);
        }
    }

    /// A link's target as the hooks read it: a file in `content/`, or else an address from the
    /// site's top. `None` if it is held back.
    fn destination(&self, link: usize) -> Option<String> {
        let Target::Local { address, suffix, resource, .. } =
            &self.renderer.checked.targets[self.id][link]
        else {
            return self.renderer.href(self.id, link);
        };
        let site = self.renderer.site();
        let from = &site.pages[self.id];
        let file = match (resource, self.renderer.checked.addresses.get(&url::file(address))) {
            (Some(index), _) => {
                paths::below(&resources::path(site, *index), "content").map(Into::into)
            }
            (_, Some((_, Item::Page(id, 1)))) => Some(&site.pages[*id])
                .filter(|page| page.language == from.language && is_plain(&page.path))
                .filter(|page| !matches!(page.kind, Kind::Tag | Kind::Tags))
                .map(|page| stem(page) + ".md"),
            _ => None,
        };
        let path = match file {
            Some(file) => url::decode(&url::relative(&content_path(site, from), &file)).into(),
            None => format!("/{}", url::encode(address)),
        };
        Some(path + &url::encode_rest(suffix))
    }
}
