//! The files that pages list under `attachments`.

use globset::GlobBuilder;

use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::name::{self, Mentions};
use crate::site::{Fate, Page, Site};

/// Indices into the site's resources, each with the fate that the list gives it.
pub fn all(site: &Site, problems: &mut Vec<Diagnostic>) -> Vec<(usize, Fate)> {
    let (mut attached, mut held) = (Vec::new(), None);
    for (_, page) in site.visible() {
        for entry in &page.document.meta.attachments {
            let matches = matches(site, page, &entry.text).unwrap_or_else(|problem| {
                problems.push(problem.at(page.source(), entry.span.clone()));
                Vec::new()
            });
            for (index, is_named) in matches {
                // `*.pdf` was not written for the solution that someone adds later with its draft.
                let held = held.get_or_insert_with(|| held_texts(site)).iter();
                let file = &site.resources[index].path["content/".len()..];
                let draft = held.filter(|_| !is_named).find(|(_, text)| text.include(file));
                attached.push((
                    index,
                    draft.map_or(Fate::Published, |(path, _)| Fate::Waits((*path).into())),
                ));
            }
        }
    }
    attached
}

fn held_texts(site: &Site) -> Vec<(&str, Mentions)> {
    let held =
        site.pages.iter().chain(&site.bundled).filter(|page| !page.visible).map(Page::source);
    held.map(|source| {
        (source.path(), Mentions::of(&source.path()["content/".len()..], source.text()))
    })
    .collect()
}

/// The files that an entry covers, and whether it names each in full. A folder covers all in it.
fn matches(site: &Site, page: &Page, entry: &str) -> Result<Vec<(usize, bool)>, Diagnostic> {
    let folder = page.source().folder();
    let outside = || {
        Diagnostic::error(format!("`{entry}` is not in this page's folder"))
            .help("link to the file, or list it in a page of its own folder")
    };
    let pattern = paths::resolve(folder, entry).ok_or_else(outside)?;
    let pattern = paths::composed(paths::below(&pattern, folder).ok_or_else(outside)?);
    let glob = GlobBuilder::new(&pattern).literal_separator(true).case_insensitive(true).build();
    let glob = glob.ok().map(|glob| glob.compile_matcher());
    let beside = site.resources.iter().enumerate().filter_map(|(index, resource)| {
        Some((index, paths::composed(paths::below(&resource.path, folder)?)))
    });
    let covers =
        |path: &str| path == pattern || glob.as_ref().is_some_and(|glob| glob.is_match(path));
    let is_pattern = glob.is_some() && pattern.contains(['*', '?', '{']);
    let found = beside
        .clone()
        .filter(|(_, file)| covers(file) || (!is_pattern && name::ancestors(file).any(covers)));
    let found: Vec<_> = found.map(|(index, file)| (index, file == pattern)).collect();
    if found.is_empty() && !is_pattern {
        return Err(Diagnostic::error(format!("there is no file `{entry}` to attach"))
            .suggest(entry, beside.map(|(_, file)| file))
            .help("name a file or folder beside this page, or a pattern such as \"*.pdf\"; Markdown is never attached"));
    }
    Ok(found)
}
