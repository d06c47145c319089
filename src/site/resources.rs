//! The files that are copied as they are: `static/`, and what lies beside the articles.

use super::{Kind, Page, Site, name};
use crate::files::paths;
use crate::url;

/// The names with a leading dot that web servers and hosts read.
const PUBLIC_DOT_NAMES: [&str; 3] = [".well-known", ".nojekyll", ".htaccess"];

pub struct Resource {
    /// Relative to the site's root.
    pub path: String,
    pub address: String,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Published,
    /// In `content/`, where a file stays until a published page is found to use it.
    Unused,
    /// With the file of the held-back page that it belongs to.
    Waits(String),
    /// In `static/`, with the path of the dot file or dot folder that keeps it out.
    Dotted(String),
}

impl Resource {
    /// Whether a link can lead to it.
    pub fn is_available(&self) -> bool {
        matches!(self.fate, Fate::Published | Fate::Unused)
    }
}

impl Site {
    pub(super) fn resource(&self, path: &str) -> Resource {
        let (address, fate) = match paths::below(path, "static") {
            Some(inner) => (inner.into(), self.dotted(inner).map_or(Fate::Published, Fate::Dotted)),
            None => (self.address_of(&path["content/".len()..]), Fate::Unused),
        };
        let fate = self.waits_with(path).map_or(fate, |page| Fate::Waits(page.into()));
        Resource { path: path.into(), address, fate }
    }

    /// The file of the held-back page with which a file waits. `path` is relative to the site's root.
    pub fn waits_with(&self, path: &str) -> Option<&str> {
        // Following every file's links is a cost that most builds can spare.
        self.has_hidden.then_some(())?;
        let held = |path: &str| self.named_after(path).filter(|page| !page.visible);
        // A symbolic link such as `latest.pdf` is the same secret under another name.
        let page = held(path).or_else(|| held(&self.files.real_path(path)?))?;
        Some(page.source().path())
    }

    /// The nearest page that a file lies in or is named after.
    pub fn named_after(&self, path: &str) -> Option<&Page> {
        let inner = paths::below(path, "content")?;
        name::namesakes(inner).find_map(|stem| {
            let key = name::key(stem);
            let held_text = self.bundled.iter().find(|text| !text.visible && text.key == key);
            held_text.or_else(|| self.deciding_page(inner, stem))
        })
    }

    /// Which translation of the page at `stem` decides about a file: the one in the file's own
    /// language. Else translations share their folder, and the original decides about a namesake.
    fn deciding_page(&self, file: &str, stem: &str) -> Option<&Page> {
        let named = file.rsplit_once('.').map_or(file, |(named, _)| named);
        let (_, language) = name::split_language(named, &self.config.languages);
        let is_inside = |page: &Page| page.kind != Kind::Page && paths::below(file, stem).is_some();
        let key = name::key(stem);
        let pages = self.translations(&key).map(|id| &self.pages[id]);
        pages.min_by_key(|page| (Some(page.language) != language, is_inside(page) && !page.visible))
    }

    /// A file goes with the nearest bundle or section above it, wherever that page's address is.
    fn address_of(&self, file: &str) -> String {
        let placed = name::ancestors(file).find_map(|folder| {
            let owner = self.deciding_page(file, folder).filter(|page| page.kind != Kind::Page)?;
            Some(format!("{}{}", url::folder(&owner.address), paths::below(file, folder)?))
        });
        placed.unwrap_or_else(|| file.into())
    }

    /// The first dot name on a path in `static/` that nobody has asked to publish.
    fn dotted(&self, file: &str) -> Option<String> {
        let is_wanted = |path: &str| {
            let listed = self.config.dot_files.iter().map(String::as_str);
            listed
                .chain(PUBLIC_DOT_NAMES)
                .any(|wanted| wanted == path || wanted == paths::name(path))
        };
        let on_the_way = std::iter::once(file).chain(name::ancestors(file));
        let hidden =
            on_the_way.filter(|path| paths::name(path).starts_with('.') && !is_wanted(path));
        hidden.last().map(|path| format!("static/{path}"))
    }
}
