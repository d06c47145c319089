//! The files that are copied as they are: `static/`, and what lies beside the articles.

use super::{Kind, Site, front_matter, name};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::url;

/// Besides Markdown, Hugo takes files with these extensions for pages.
const PAGE_FORMATS: [&str; 7] = ["html", "htm", "mdown", "adoc", "org", "rst", "pdc"];

pub struct Resource {
    /// Relative to the site's root.
    pub path: String,
    pub address: String,
    /// False if it belongs to a held-back page.
    pub visible: bool,
}

impl Site {
    pub(super) fn add_resources(
        &mut self,
        files: &Files,
        beside_articles: Vec<String>,
        problems: &mut Vec<Diagnostic>,
    ) {
        problems
            .extend(beside_articles.iter().filter_map(|path| page_in_other_format(files, path)));
        self.resources = beside_articles.into_iter().map(|path| self.place(path)).collect();
        let (found, unreadable) = files.walk("static");
        problems.extend(unreadable);
        self.resources.extend(found.into_iter().map(|path| Resource {
            address: path["static/".len()..].into(),
            path,
            visible: true,
        }));
    }

    /// A file goes with the nearest bundle or section above it, wherever that page's address is.
    fn place(&self, path: String) -> Resource {
        let inner = &path["content/".len()..];
        let stem = inner.rsplit_once('.').map_or(inner, |(stem, _)| stem);
        let (_, language) = name::split_language(stem, &self.config.languages);
        let owner = name::ancestors(inner).find_map(|folder| {
            let key = name::key(folder);
            let owners = self
                .translations(&key)
                .map(|id| &self.pages[id])
                .filter(|it| it.kind != Kind::Page);
            // The page in the file's own language decides; else any written one that is out.
            let owner = owners
                .min_by_key(|it| (it.generated, Some(it.language) != language, !it.visible))?;
            Some((owner, paths::below(inner, folder)?))
        });
        let (address, visible) = match owner {
            Some((page, rest)) => (format!("{}{rest}", url::folder(&page.address)), page.visible),
            None => (inner.into(), true),
        };
        Resource { path, address, visible }
    }
}

/// Copying such a page would publish it whatever its front matter says.
fn page_in_other_format(files: &Files, path: &str) -> Option<Diagnostic> {
    PAGE_FORMATS.iter().find(|it| it.eq_ignore_ascii_case(paths::extension(path)))?;
    let source = files.walked_source(path).ok()?;
    front_matter::read(&source).ok()?.format?;
    let problem =
        Diagnostic::error("this file has front matter, but only Markdown files are pages");
    Some(
        problem
            .at(&source, source.line(1))
            .help("rename it to end in .md, or remove the front matter to have it copied"),
    )
}
