//! Follows each link and image of an article to a page, an anchor or a file.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::addresses::{Addresses, Item};
use super::broken::{check_anchor, missing, same_case};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::markdown::{Link, LinkKind};
use crate::site::name::{self, Name};
use crate::site::{Fate, Page, PageId, Site, address};
use crate::url;

#[derive(Clone, Debug)]
pub enum Target {
    /// Kept as it is typed: another site, or a place in the same page.
    Verbatim,
    /// Not out yet, so the link shows as text.
    Held,
    Local {
        address: String,
        /// The query and the anchor, as typed.
        suffix: String,
        resource: Option<usize>,
        /// Width and height, for an image.
        size: Option<(usize, usize)>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Found<'a> {
    Page(PageId),
    Resource(usize),
    File(&'a str),
}

pub struct Resolver<'a> {
    pub site: &'a Site,
    addresses: &'a Addresses,
    pub files: &'a Files,
    /// Resources by their folded path in the site.
    resources: HashMap<String, usize>,
    /// What is held back, by the file that it would be.
    held: HashMap<String, Found<'a>>,
    /// Pages by the last part of their key, for `ref`.
    names: OnceLock<HashMap<&'a str, Vec<&'a str>>>,
    sizes: Vec<OnceLock<Option<(usize, usize)>>>,
}

impl<'a> Resolver<'a> {
    pub fn new(site: &'a Site, addresses: &'a Addresses, files: &'a Files) -> Self {
        let resources = site.resources.iter().enumerate();
        let held_pages = site.pages.iter().enumerate().filter(|(_, page)| !page.visible);
        let held_pages = held_pages.flat_map(|(id, page)| {
            awaited(site, page).map(move |address| (address, Found::Page(id)))
        });
        let held_resources = resources
            .clone()
            .filter(|(_, resource)| !resource.is_available())
            .map(|(index, resource)| (resource.address.clone(), Found::Resource(index)));
        Self {
            site,
            addresses,
            files,
            resources: resources
                .map(|(index, resource)| (paths::composed(&resource.path).to_lowercase(), index))
                .collect(),
            held: held_pages
                .chain(held_resources)
                .map(|(address, found)| (paths::composed(&url::file(&address)), found))
                .collect(),
            names: OnceLock::new(),
            sizes: vec![OnceLock::new(); site.resources.len()],
        }
    }

    pub fn all(&self, page: &Page) -> (Vec<Target>, Vec<Diagnostic>) {
        let mut problems = Vec::new();
        let targets = page.document.article().links.iter().map(|link| {
            self.resolve(page, link).unwrap_or_else(|problem| {
                problems.push(problem.at(page.source(), link.span.clone()));
                Target::Verbatim
            })
        });
        (targets.collect(), problems)
    }

    fn resolve(&self, page: &Page, link: &Link) -> Result<Target, Diagnostic> {
        let typed = link.target.as_str();
        if url::is_external(typed) {
            // What else answers at the site's host is not known, so such a link is not checked.
            let path =
                self.site.config.within_site(typed).and_then(|rest| rest.split(['?', '#']).next());
            let found = path.and_then(|path| self.by_address("", &url::decode(path))?.ok());
            let is_held = found.is_some_and(|found| self.is_held(found));
            return Ok(if is_held { Target::Held } else { Target::Verbatim });
        }
        let (path, suffix) = typed.split_at(typed.find(['?', '#']).unwrap_or(typed.len()));
        let anchor = url::decode(suffix.split_once('#').map_or("", |(_, anchor)| anchor));
        if path.is_empty() && link.kind != LinkKind::Image {
            return check_anchor(page, &anchor).map(|()| Target::Verbatim);
        }
        let local = |address: &str, resource, size| Target::Local {
            address: address.into(),
            suffix: suffix.into(),
            resource,
            size,
        };
        Ok(match self.find(page, &url::decode(path), link.kind)? {
            Found::Page(_) if link.kind == LinkKind::Image => {
                return Err(Diagnostic::error(format!("`{path}` is a page, not an image"))
                    .help("name an image file, or remove the `!` to make a link"));
            }
            Found::Resource(index) if let Fate::Dotted(path) = &self.site.resources[index].fate => {
                return Err(Diagnostic::error(format!(
                    "{path} is not published, because of its dot"
                ))
                .help(format!("write `dot_files: [{}]` in kreide.yaml", paths::name(path))));
            }
            found if self.is_held(found) => Target::Held,
            Found::Page(id) => {
                check_anchor(&self.site.pages[id], &anchor)?;
                local(&self.site.pages[id].address, None, None)
            }
            Found::Resource(index) => {
                let resource = &self.site.resources[index];
                let measure = || super::image::size(&self.files.root().join(&resource.path));
                let size = (link.kind == LinkKind::Image)
                    .then(|| *self.sizes[index].get_or_init(measure))
                    .flatten();
                local(&resource.address, Some(index), size)
            }
            Found::File(file) => local(file.strip_suffix("index.html").unwrap_or(file), None, None),
        })
    }

    fn is_held(&self, found: Found) -> bool {
        match found {
            Found::Page(id) => !self.site.pages[id].visible,
            Found::Resource(index) => matches!(self.site.resources[index].fate, Fate::Waits(_)),
            Found::File(_) => false,
        }
    }

    /// A path may name a source file, as on a forge, or an address, as in a browser.
    fn find(&self, page: &Page, typed: &str, kind: LinkKind) -> Result<Found<'a>, Diagnostic> {
        let path = paths::composed(typed);
        let is_rooted = path.starts_with('/');
        let file = if is_rooted {
            paths::resolve("", &format!("content{path}"))
        } else {
            paths::resolve(&paths::composed(page.source().folder()), &path)
        };
        let in_content = file.as_deref().and_then(|file| {
            if file == "content" { Some("") } else { paths::below(file, "content") }
        });
        if let Some(found) = file.as_deref().and_then(|file| self.resource(file)) {
            return same_case(
                file.as_deref().unwrap_or_default(),
                &self.site.resources[found].path,
            )
            .map(|()| Found::Resource(found));
        }
        let by_address = || self.by_address(&page.address, &path);
        let by_source = || in_content.and_then(|inner| self.by_source(page, inner));
        let found = match kind {
            LinkKind::Ref => by_source()
                .or_else(|| self.by_source(page, path.trim_matches('/')))
                .or_else(|| self.by_name(page, &path)),
            _ => by_address().or_else(by_source),
        };
        found.unwrap_or_else(|| {
            Err(missing(self.site, self.files, page, typed, file.as_deref(), kind))
        })
    }

    pub(super) fn resource(&self, file: &str) -> Option<usize> {
        self.resources.get(&paths::composed(file).to_lowercase()).copied()
    }

    /// What a browser finds at `path` from the address `from`.
    pub(super) fn by_address(
        &self,
        from: &str,
        path: &str,
    ) -> Option<Result<Found<'a>, Diagnostic>> {
        let path = &*paths::composed(path);
        let base = url::decode(self.site.config.base_path());
        let within_base = path.strip_prefix(&*base).map(|rest| format!("/{rest}"));
        let from = paths::composed(url::folder(from));
        let addresses = [Some(path), within_base.as_deref()]
            .into_iter()
            .flatten()
            .filter_map(|path| paths::resolve(&from, path));
        let mut files = addresses
            .flat_map(|path| [url::file(format!("{path}/").trim_start_matches('/')), path]);
        files.find_map(|file| {
            let Some((written, item)) = self.addresses.get(&file) else {
                return self.held.get(&file).copied().map(Ok);
            };
            Some(same_case(&file, written).map(|()| match item {
                Item::Page(id, 1) | Item::Alias(id) => Found::Page(*id),
                Item::Resource(index) => Found::Resource(*index),
                _ => Found::File(written),
            }))
        })
    }

    /// The page at a path in `content/`, in the linking page's language if the name states none.
    fn by_source(&self, page: &Page, path: &str) -> Option<Result<Found<'a>, Diagnostic>> {
        let languages = &self.site.config.languages;
        let name = Name::of(path, languages).or_else(|| {
            Name::of(&format!("{}.md", if path.is_empty() { "_index" } else { path }), languages)
        })?;
        let key = name::key(&name.path);
        let id = match name.language {
            Some(language) => self.site.find(language, &key)?,
            None => self.site.translations(&key).min_by_key(|&id| {
                let other = &self.site.pages[id];
                (!other.visible, other.language != page.language)
            })?,
        };
        Some(same_case(&name.path, &self.site.pages[id].path).map(|()| Found::Page(id)))
    }

    fn by_name(&self, page: &Page, path: &str) -> Option<Result<Found<'a>, Diagnostic>> {
        let names = self.names.get_or_init(|| {
            let mut names = HashMap::<_, Vec<_>>::new();
            for page in self.site.pages.iter().filter(|page| !page.generated) {
                let paths = names.entry(paths::name(&page.key)).or_default();
                paths.extend(
                    (paths.last() != Some(&page.path.as_str())).then_some(page.path.as_str()),
                );
            }
            names
        });
        match names.get(&*name::key(path.trim_end_matches(".md")))?.as_slice() {
            [only] => self.by_source(page, &paths::composed(only)),
            several => Some(Err(Diagnostic::error(format!("several pages are named `{path}`"))
                .help(format!("write its whole path, as in `/{}`", several[0])))),
        }
    }
}

/// The addresses that come out with a held-back page: its own, its deck's, and the lists that it may start.
fn awaited(site: &Site, page: &Page) -> impl Iterator<Item = String> {
    let prefix = site.config.prefix(page.language);
    let top = page.path.split_once('/').and_then(|(top, _)| address::below(&prefix, top).ok());
    let (tags, overview) = (page.document.meta.tags.iter(), format!("{prefix}tags/"));
    let tags =
        tags.map(move |tag| format!("{prefix}tags/{}/", address::tag(&paths::composed(tag))));
    let overview = (!page.document.meta.tags.is_empty()).then_some(overview);
    let own = page.aliases.iter().chain([&page.address]).cloned().chain(page.slides_address());
    own.chain(top).chain(tags).chain(overview)
}
