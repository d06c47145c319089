//! Brings a build up to date after an edit that concerns one page, without reading or checking any
//! other. Whatever is in doubt here is left to a whole build.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Build, Builder, day};
use crate::diagnostic::Place;
use crate::files::paths;
use crate::site::{Page, PageId};

/// A page after an edit, known to be without faults.
pub struct Patch(PageId, Page);

impl Builder {
    /// `build` must be this builder's last, and `changed` all paths that have changed since.
    /// After `None`, a whole build must follow.
    pub fn patch(&mut self, build: &Build, changed: &[String], now: Timestamp) -> Option<Patch> {
        let mut changed = changed.iter().filter(|path| !self.was_passing(build, path));
        let path = changed.next().filter(|_| changed.next().is_none())?;
        let checked = &build.renderer.checked;
        let (site, id) = (&checked.site, checked.site.page_of(path)?);
        let is_warned = |place: &Place| place.source.path() == path;
        if build.warnings.iter().filter_map(|warning| warning.place.as_deref()).any(is_warned) {
            return None;
        }
        let source = self.files.renew_if_read_once(path, self.readers())?;
        let document = self.documents.of(source, &self.files, &site.config.macros);
        let page = site.edited(id, document, now).filter(|page| checked.fits(id, page))?;
        let (widgets, problems) = day::read(&self.widgets, site, &page);
        let own = checked.widgets[id].iter().map(Arc::as_ptr);
        if !problems.is_empty() || !widgets.iter().map(Arc::as_ptr).eq(own) {
            return None;
        }
        self.documents.add(page.document.clone());
        Some(Patch(id, page))
    }

    /// Whether this was an editor's temporary file: it is gone, and the build has not seen it.
    fn was_passing(&self, build: &Build, path: &str) -> bool {
        let is_within = |known: &str| known == path || paths::below(known, path).is_some();
        paths::below(path, "content").is_some()
            && self.files.root().join(path).symlink_metadata().is_err()
            && !self.readers().any(|files| files.has_asked_about(is_within))
            && !build.renderer.site().resources.iter().any(|resource| is_within(&resource.path))
    }
}

impl Build {
    /// Fails while anything that was made from the build is still held.
    pub fn apply(&mut self, Patch(id, page): Patch) -> Option<()> {
        Arc::get_mut(&mut self.renderer).map(|renderer| renderer.replace(id, page))
    }
}
