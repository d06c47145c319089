//! A course, a section or a page as one document for print, which lies at the site's root.

use std::collections::{BTreeMap, HashMap};

use jiff::ZonedDateTime;
use minijinja::{Value, context};
use xxhash_rust::xxh3::xxh3_64;

use super::page::date;
use super::{ASSETS, Renderer};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::html::{self, Attribute, Tag, escape};
use crate::markdown::{BlockKind, Fill};
use crate::site::PageId;
use crate::site::check::Item;
use crate::source::Span;
use crate::url;
use crate::widget::Widget;
use crate::write::Outputs;

/// The script's style sheet and JavaScript in the theme.
const SCRIPT_ASSETS: [&str; 2] = ["script.css", "script.js"];
/// The contents list every page, and the headings down to this level of the whole script.
const CONTENTS_LEVEL: usize = 2;
/// What paper cannot show. Its address is printed in its place.
const PLAYED: [&str; 6] = ["iframe", "video", "audio", "source", "embed", "object"];

pub struct Script<'a> {
    renderer: &'a Renderer,
    /// In reading order, each with its depth below the first.
    pages: Vec<(PageId, usize)>,
}

/// A line of the contents.
struct Entry {
    anchor: String,
    level: usize,
    chapter: Option<u32>,
    title: Value,
}

/// The id of a page's element in the script. It is ASCII, so a PDF has it under the same name.
fn anchor(page: PageId, id: &str) -> String {
    match id {
        "" => format!("p{page}"),
        _ => format!("p{page}-{:016x}", xxh3_64(id.as_bytes())),
    }
}

impl<'a> Script<'a> {
    /// A visible page with all pages below it.
    pub fn new(renderer: &'a Renderer, first: PageId) -> Self {
        let site = renderer.site();
        let below = std::iter::successors(site.pages[first].next, |&id| site.pages[id].next)
            .map_while(|id| Some((id, 1 + site.ancestors(id).position(|above| above == first)?)));
        Self { renderer, pages: std::iter::once((first, 0)).chain(below).collect() }
    }

    /// The files that it needs beside those of the site.
    pub fn assets(&self) -> Result<Outputs, Diagnostic> {
        let asset = |name| {
            // The script measures itself in a window, so the rules for paper must hold there too.
            let text =
                self.renderer.theme.on_demand(name)?.text.replace("@media print", "@media all");
            Ok((format!("{ASSETS}{name}"), text.into()))
        };
        SCRIPT_ASSETS.into_iter().map(asset).collect()
    }

    /// The ids that the contents lead to.
    pub fn listed(&self) -> impl Iterator<Item = String> {
        self.contents().into_iter().map(|entry| entry.anchor)
    }

    /// `sheets` has the number of the printed page of each listed id, as far as that is known.
    pub fn html(
        &self,
        now: &ZonedDateTime,
        sheets: &HashMap<String, usize>,
    ) -> Result<String, Diagnostic> {
        let (renderer, site) = (self.renderer, self.renderer.site());
        let contents = self.contents().into_iter().map(|Entry { anchor, level, chapter, title }| {
            context! { page => sheets.get(&anchor).copied(), anchor, level, chapter, title_html => title }
        });
        let pages = self.pages.iter().map(|&(id, level)| {
            let page = &site.pages[id];
            context! {
                anchor => anchor(id, ""),
                sheet => sheets.get(&anchor(id, "")).copied(),
                level,
                chapter => self.chapter(id),
                title => renderer.title(page),
                title_html => renderer.title_html(id),
                description_html => renderer.description_html(id),
                permalink => site.config.has_host().then(|| renderer.permalink(&page.address)),
                is_home => page.parent.is_none(),
                has_children => !page.children.is_empty(),
                content => Value::from_safe_string(self.article(id, level)),
            }
        });
        let widgets = self.pages.iter().flat_map(|&(id, _)| &renderer.checked.widgets[id]);
        let looks: BTreeMap<_, _> = widgets
            .filter_map(|widget| look(widget))
            .map(|(name, css)| (name, Value::from_safe_string(css)))
            .collect();
        let language = site.pages[self.pages[0].0].language;
        let [style, script] = SCRIPT_ASSETS.map(|name| format!("{ASSETS}{name}"));
        let context = context! {
            site => renderer.site_context(language, ""),
            date => date(now),
            contents => contents.collect::<Value>(),
            pages => pages.collect::<Value>(),
            looks => Value::from(looks),
            style,
            script,
            t => renderer.theme.phrases(language),
        };
        renderer.theme.render("script.html", context)
    }

    fn chapter(&self, id: PageId) -> Option<u32> {
        self.renderer.numbers.chapter_starting(id)
    }

    fn contents(&self) -> Vec<Entry> {
        let (renderer, mut entries) = (self.renderer, Vec::new());
        for &(id, depth) in &self.pages {
            if depth > 0 {
                let (chapter, title) = (self.chapter(id), renderer.title_html(id));
                entries.push(Entry { anchor: anchor(id, ""), level: depth, chapter, title });
            }
            // A heading in a quote or a folded block is no part of the outline.
            for block in renderer.site().pages[id].document.article().top_blocks() {
                if let (BlockKind::Heading(heading), Some(name)) = (&block.kind, &block.id)
                    && level(depth, heading.level) <= CONTENTS_LEVEL
                {
                    entries.push(Entry {
                        anchor: anchor(id, name),
                        level: level(depth, heading.level),
                        chapter: None,
                        title: renderer.line_html(id, &heading.title),
                    });
                }
            }
        }
        entries
    }

    fn article(&self, id: PageId, depth: usize) -> String {
        let (renderer, mut html) = (self.renderer, String::new());
        let page = &renderer.site().pages[id];
        let fill = |html: &mut String, fill: &Fill| match *fill {
            Fill::Widget(index)
                if let widget = &renderer.checked.widgets[id][index]
                    && widget.figure.is_none() =>
            {
                *html += &framed(widget, &page.address);
            }
            _ => _ = renderer.fill(id, html, fill),
        };
        let article = page.document.article();
        article.top_blocks().for_each(|block| article.push_html(&mut html, &block.part, fill));

        // A drawing refers to its own parts in ways that cannot be followed, so it keeps its ids.
        let mut drawings = 0_usize;
        html::rewrite(&html, |tag, changes| {
            drawings += usize::from(tag.name == "svg" && !tag.self_closing);
            drawings = drawings.saturating_sub(usize::from(tag.name == "/svg"));
            if let [b'h', own @ b'1'..=b'6'] = tag.name.as_bytes() {
                let end = tag.span.start + "<h1".len();
                changes.push((end..end, format!(" aria-level=\"{}\"", level(depth, own - b'0'))));
            }
            for attribute in tag.attributes.iter().filter(|found| !found.value.is_empty()) {
                if drawings == 0 || !(attribute.name == "id" || attribute.value.starts_with('#')) {
                    changes.extend(self.moved(id, tag, attribute, &html));
                }
            }
        })
    }

    /// The changes that an attribute in a page needs in the script.
    fn moved(
        &self,
        id: PageId,
        tag: &Tag,
        attribute: &Attribute,
        html: &str,
    ) -> Vec<(Span, String)> {
        let whole = |name: &str, value: Option<String>| {
            let markup = value.map(|value| format!("{name}=\"{}\"", escape(&value)));
            vec![(attribute.span.clone(), markup.unwrap_or_default())]
        };
        let value = attribute.value.trim();
        match (tag.name.as_str(), attribute.name.as_str()) {
            (_, "id") | ("a", "name") => whole(&attribute.name, Some(anchor(id, value))),
            (_, "loading") => whole("", None),
            ("a", "href") => whole("href", self.link(id, value)),
            (element, "src" | "data") if PLAYED.contains(&element) => {
                whole("data-address", Some(self.on_web(id, value)))
            }
            _ => {
                let addresses = attribute.addresses(&tag.name, html).into_iter();
                let local = addresses.filter(|(address, _)| !url::is_external(address));
                local.map(|(address, span)| (span, escape(&self.by_root(id, &address)))).collect()
            }
        }
    }

    /// To a place in the script, or else to the web. `None` if the site has no address there.
    fn link(&self, from: PageId, href: &str) -> Option<String> {
        let (site, addresses) = (self.renderer.site(), &self.renderer.checked.addresses);
        let local = match site.config.within_site(href) {
            None if url::is_external(href) => return Some(href.into()),
            rest => self.by_root(from, rest.unwrap_or(href)),
        };
        let (path, fragment) = local.split_once('#').unwrap_or((&local, ""));
        match addresses.get(&url::file(&url::decode(path))) {
            Some(&(_, Item::Page(id, _))) if self.pages.iter().any(|&(own, _)| own == id) => {
                let name = url::decode(fragment);
                let is_there = site.pages[id].document.article().anchors.contains(&*name);
                Some(format!("#{}", anchor(id, if is_there { &name } else { "" })))
            }
            _ => Some(self.on_web(from, href)).filter(|address| url::is_external(address)),
        }
    }

    fn on_web(&self, from: PageId, href: &str) -> String {
        match href.strip_prefix("//") {
            Some(rest) => format!("https://{rest}"),
            None if url::is_external(href) => href.into(),
            None => format!("{}{}", self.renderer.site().config.base_url, self.by_root(from, href)),
        }
    }

    /// An address in a page, as it is written from the site's root.
    fn by_root(&self, from: PageId, href: &str) -> String {
        let page = url::encode(&self.renderer.site().pages[from].address);
        let (path, suffix) = href.split_at(href.find(['?', '#']).unwrap_or(href.len()));
        if path.is_empty() {
            return page + suffix;
        }
        let found = paths::resolve(url::folder(&page), path).unwrap_or_default();
        let slash = if path.ends_with('/') && !found.is_empty() { "/" } else { "" };
        format!("{found}{slash}{suffix}")
    }
}

/// The style sheet in a widget's file, which alone has the colours of its views, and a name for it.
fn look(widget: &Widget) -> Option<(String, String)> {
    widget.fallback.as_ref()?;
    let file = widget.file.text();
    let mut tags = html::tags(&file).skip_while(|tag| tag.name != "style");
    let css = &file[tags.next()?.span.end..tags.next()?.span.start];
    Some((format!("look-{:016x}", xxh3_64(css.as_bytes())), css.to_owned()))
}

/// A widget in the page at `address`, with the name of its look.
fn framed(widget: &Widget, address: &str) -> String {
    // Without an id, a widget's file changes its name with each edit, and paper lasts longer.
    let lasting = if widget.id.is_some() { &widget.path } else { address };
    html::rewrite(&widget.embed(&url::relative(address, lasting)), |tag, changes| {
        if tag.span.start == 0
            && let Some((name, _)) = look(widget)
        {
            let end = tag.span.end - 1;
            changes.push((end..end, format!(" data-look=\"{name}\"")));
        }
    })
}

/// The level in the script of a heading in a page at this depth. Its title counts as the first.
fn level(depth: usize, own: u8) -> usize {
    depth + usize::from(own.max(2)) - 1
}
