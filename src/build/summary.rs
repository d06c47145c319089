//! What a build has made, and all that it has left out.

use std::collections::HashSet;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Build;
use crate::site::check::{Item, Target};
use crate::site::{Fate, Resource};
use crate::terminal::count;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    pub pages: usize,
    pub widgets: usize,
    pub held_back: Vec<Omission>,
    /// Links to what is held back, which show as text.
    pub waiting_links: Vec<Omission>,
    pub not_published: Vec<Omission>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Omission {
    /// A file, for a link with line and column.
    pub place: String,
    pub reason: String,
}

impl Build {
    pub fn summary(&self) -> Summary {
        let (site, checked) = (self.renderer.site(), &self.renderer.checked);
        let omission =
            |place: &str, reason: &str| Omission { place: place.into(), reason: reason.into() };
        let held = site.pages.iter().filter(|page| !page.visible).map(|page| {
            let section =
                page.held_by.map(|id| format!(", with {}", site.pages[id].source().path()));
            let hold = site.hold(page).map_or("held back".into(), ToString::to_string);
            omission(page.source().path(), &(hold + &section.unwrap_or_default()))
        });
        let links = site.visible().flat_map(|(id, page)| {
            let links = page.document.article().links.iter().zip(&checked.targets[id]);
            links.filter(|(_, target)| matches!(target, Target::Held)).map(move |(link, _)| {
                let (line, column) = page.source().position(link.span.start);
                omission(&format!("{}:{line}:{column}", page.source().path()), &link.target)
            })
        });
        let bundled = site.bundled.iter().map(|text| text.source().path());
        let bundled =
            bundled.map(|path| omission(path, "Markdown inside a page bundle is no page"));
        let includes = site.visible().flat_map(|(_, page)| &page.document.article().includes);
        let included = includes.map(|file| file.path.as_str()).collect();
        let mut withheld: Vec<_> =
            site.resources.iter().filter_map(|resource| withheld(resource, &included)).collect();
        withheld.dedup_by(|next, first| next.place == first.place);
        let feed = (!site.config.has_host()).then(|| {
            omission("feed and sitemap", "they need a base_url in kreide.yaml, with https://")
        });
        Summary {
            pages: site.visible().count(),
            widgets: checked.addresses.iter().filter(|(_, item)| is_framed(item)).count(),
            held_back: held.collect(),
            waiting_links: links.collect(),
            not_published: bundled.chain(withheld).chain(feed).collect(),
        }
    }
}

/// A figure's file is only its style sheet.
fn is_framed(item: &Item) -> bool {
    matches!(item, Item::Widget(_, widget) if widget.figure.is_none())
}

fn withheld(resource: &Resource, included: &HashSet<&str>) -> Option<Omission> {
    let (place, reason) = match &resource.fate {
        Fate::Published => return None,
        Fate::Unused if included.contains(resource.path.as_str()) => {
            (&resource.path, "a code block shows it, but no page links to the file".into())
        }
        Fate::Unused => {
            (&resource.path, "no published page uses it, or lists it under `attachments`".into())
        }
        Fate::Waits(page) => (&resource.path, format!("waits with {page}")),
        Fate::Dotted(path) => (
            path,
            "its name starts with a dot, and is not among the `dot_files` of kreide.yaml".into(),
        ),
    };
    Some(Omission { place: place.clone(), reason })
}

impl Summary {
    /// Such as "12 pages and 1 widget".
    pub fn totals(&self) -> String {
        format!("{} and {}", count(self.pages, "page"), count(self.widgets, "widget"))
    }
}

/// The lists of omissions, each line ended.
impl Display for Summary {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let lists = [
            ("Held back", &self.held_back),
            ("Shown as plain text until their target is out", &self.waiting_links),
            ("Not published", &self.not_published),
        ];
        for (heading, omissions) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            writeln!(formatter, "{heading}:")?;
            for Omission { place, reason } in omissions {
                writeln!(formatter, "  {place}: {reason}")?;
            }
        }
        Ok(())
    }
}
