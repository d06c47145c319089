//! One page in its site, whether or not it is out. A fault in another page does not stop it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::render::{Renderer, Theme};
use crate::site::check::Checked;
use crate::site::config::Config;
use crate::site::document::Documents;
use crate::site::{Inventory, PageId, Show, Site};

/// Gives the page's warnings too. No widget is built, so the caller fills their slots.
pub fn one_page(
    files: &Files,
    now: Timestamp,
    path: &str,
) -> Result<(Arc<Renderer>, PageId, Vec<Diagnostic>), Vec<Diagnostic>> {
    let mut problems = Vec::new();
    let config = Config::read(files, &mut problems)?;
    let theme = Theme::load(files, &config)?;
    let mut anywhere = Vec::new();
    let inventory = Inventory::read(files, config, &Documents::default(), &mut anywhere);
    let mut site = Site::new(&inventory, now, Show::Preview, &mut anywhere);
    let as_bundle = path.replace(".md", "/index.md");
    let written = || site.pages.iter().enumerate().filter(|(_, page)| !page.generated);
    let is_meant =
        |file: &str| [path, &as_bundle].map(paths::composed).contains(&paths::composed(file));
    let Some((id, _)) = written().find(|(_, page)| is_meant(page.source().path())) else {
        let known = written().map(|(_, page)| page.source().path());
        let problem = Diagnostic::error(format!("there is no page {path}")).suggest(path, known);
        return Err(problem.help("name an article in content/, which may be a draft").into());
    };
    site.pages[id].visible = true;
    let source = site.pages[id].source().clone();
    problems.extend(site.pages[id].document.article().problems.iter().cloned());
    let checked = Checked::new(site, Vec::new(), &[], files, &mut anywhere);
    let is_here =
        |problem: &Diagnostic| problem.place.as_ref().is_some_and(|at| at.source == source);
    problems.extend(anywhere.into_iter().filter(is_here));
    if problems.iter().any(Diagnostic::is_error) {
        return Err(problems);
    }
    Ok((Renderer::new(checked, Arc::new(theme)), id, problems))
}
