//! What in a Hugo site would keep a good widget from being shown.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use regex::RegexSet;

use super::Site;
use super::content::{Content, Page};
use super::hooks::Hooks;
use super::pages::{Built, Found};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::widget::Block;

/// Gives each page the errors of its widgets.
pub fn check(site: &Site, content: &Content, built: &mut [Built]) {
    let root = site.files.root();
    let hooks = Hooks::find(&site.modules, root, site.settings.sparse);
    let mounted: Vec<_> = site.modules.sources("content").map(|source| source.file).collect();
    let ignored = site.settings.ignored_files();
    let hooked = fences_by_language(site, built);
    built.par_iter_mut().for_each(|page| {
        let layout = if hooks.vary() { page.layout(content) } else { String::new() };
        page.check(|page, found| {
            outside_content(site, &mounted, &ignored, page, found)?;
            goldmark_renders(site, page)?;
            if !hooked[&found.language] {
                let message = "Hugo would show this widget as code, because `markup.highlight.codeFences` is false";
                return Err(Diagnostic::error(message).help("set it to true in the site's configuration"));
            }
            hooks.check(&layout)
        });
    });
}

/// Whether Hugo hands fenced blocks to hooks, for each language that has a widget.
fn fences_by_language(site: &Site, built: &[Built]) -> HashMap<String, bool> {
    let used: BTreeSet<_> =
        built.iter().flat_map(|page| &page.widgets).map(|widget| &widget.language).collect();
    let ask = |language: &String| {
        let is_known = site.settings.sparse || *language == site.settings.default_language();
        // Hugo refuses to describe a language that is disabled.
        let own = (!is_known).then(|| site.hugo.settings_in(language).ok()).flatten();
        (language.clone(), own.as_ref().unwrap_or(&site.settings).hooks_fences(language))
    };
    used.into_par_iter().map(ask).collect()
}

fn goldmark_renders(site: &Site, page: &Page) -> Result<(), Diagnostic> {
    let own = page.front.keys.entry("markup").and_then(|entry| entry.node.text());
    let handler = own.or(site.settings.text("/markup/defaultmarkdownhandler")).unwrap_or("md");
    if ["goldmark", "markdown", "md", ""].iter().any(|known| known.eq_ignore_ascii_case(handler)) {
        return Ok(());
    }
    let message =
        format!("Hugo would show this widget as code, because it renders the page as {handler}");
    Err(Diagnostic::error(message).help("set `markup: goldmark` in the page's front matter"))
}

fn outside_content(
    site: &Site,
    mounted: &[PathBuf],
    ignored: &RegexSet,
    page: &Page,
    found: &Found,
) -> Result<(), Diagnostic> {
    let is_rejected = |path: &&String| {
        let on_disk = site.files.root().join(path);
        ["html", "htm"].iter().any(|html| html.eq_ignore_ascii_case(paths::extension(path)))
            && mounted.iter().any(|folder| on_disk.starts_with(folder))
            && !ignored.is_match(&paths::shown(&on_disk, Path::new("")))
    };
    let Some(path) = found.widget.inputs.iter().find(is_rejected) else { return Ok(()) };
    let problem =
        Diagnostic::error(format!("{path} is HTML among the site's content, which Hugo rejects"))
            .help(format!(
                "move it to a folder such as demos/, and write `src: /demos/{}`",
                paths::name(path)
            ));
    let keys = Block::new(&page.source, &found.block.text, found.block.start, "").parse()?;
    Err(match keys.entry("src") {
        Some(src) => problem.at(&page.source, src.node.span.clone()),
        None => problem,
    })
}
