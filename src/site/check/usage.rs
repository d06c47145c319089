//! Finds the files in `content/` that published pages use. Only those go out.

use std::sync::Arc;

use rayon::prelude::*;

use super::links::{Found, Resolver, Target};
use crate::bundle::references;
use crate::files::paths;
use crate::site::{Fate, Page};
use crate::source::Source;
use crate::url;
use crate::widget::Widget;

/// What in an article's own HTML can use a file without being a link or an image.
const LOADING_MARKUP: [&str; 5] = ["<script", "<style", "<svg", "url(", " data-"];

/// A published file whose own references are still to be followed.
struct Referrer<'a> {
    path: &'a str,
    address: &'a str,
    /// The address of the page that loads it, from which a script's addresses may count.
    page: &'a str,
}

/// The fate of each of the site's resources.
pub fn fates(
    resolver: &Resolver,
    widgets: &[Vec<Arc<Widget>>],
    targets: &[Vec<Target>],
    attached: Vec<(usize, Fate)>,
    styles: &[Source],
) -> Vec<Fate> {
    let resources = &resolver.site.resources;
    let mut fates: Vec<_> = resources.iter().map(|resource| resource.fate.clone()).collect();
    if !fates.contains(&Fate::Unused) {
        return fates;
    }
    let pages = resolver.site.pages.par_iter().zip(targets).filter(|(page, _)| page.visible);
    let mut used: Vec<_> =
        pages.flat_map_iter(|(page, targets)| by_page(resolver, page, targets)).collect();
    let listed = attached.iter().filter(|(_, fate)| *fate == Fate::Published);
    used.extend(listed.map(|&(index, _)| (index, resources[index].address.as_str())));
    for style in styles {
        let found = in_text(resolver, style.path(), style.text(), &[style.path()]);
        used.extend(found.into_iter().map(|index| (index, "")));
    }

    let in_static = resources.iter().filter(|resource| resource.fate == Fate::Published);
    let mut referrers: Vec<_> = in_static
        .filter(|resource| !paths::extension(&resource.path).ends_with("js"))
        .map(|resource| Referrer {
            path: &resource.path,
            address: &resource.address,
            page: &resource.address,
        })
        .collect();
    let mut inputs: Vec<_> = widgets.iter().flatten().flat_map(|widget| &widget.inputs).collect();
    inputs.sort();
    inputs.dedup();
    for path in inputs {
        match resolver.resource(path) {
            Some(index) => used.push((index, &resources[index].address)),
            // A demo from elsewhere reaches into content/ by a leading slash.
            None => referrers.push(Referrer { path, address: "widgets/", page: "widgets/" }),
        }
    }

    loop {
        for (index, page) in used {
            if fates[index] == Fate::Unused {
                fates[index] = Fate::Published;
                let resource = &resources[index];
                referrers.push(Referrer { path: &resource.path, address: &resource.address, page });
            }
        }
        if referrers.is_empty() || !fates.contains(&Fate::Unused) {
            break;
        }
        used = referrers.par_drain(..).flat_map_iter(|file| by_file(resolver, file)).collect();
    }
    for (index, fate) in attached {
        if fates[index] == Fate::Unused {
            fates[index] = fate;
        }
    }
    fates
}

/// Indices into the site's resources, each with the address of the page that loads it.
type Uses<'a> = Vec<(usize, &'a str)>;

fn by_page<'a>(resolver: &Resolver, page: &'a Page, targets: &[Target]) -> Uses<'a> {
    let article = page.document.article();
    let linked = article.links.iter().zip(targets).filter_map(|(link, target)| match target {
        Target::Local { resource, .. } => *resource,
        Target::Verbatim => resource_at(resolver, &page.address, &link.target),
        Target::Held => None,
    });
    let mut used: Vec<_> = linked.collect();
    if has_loading_markup(page) {
        used.extend(in_text(resolver, "article.html", article.unfilled_html(), &[&page.address]));
    }
    used.into_iter().map(|index| (index, page.address.as_str())).collect()
}

pub fn has_loading_markup(page: &Page) -> bool {
    LOADING_MARKUP.iter().any(|markup| page.source().text().contains(markup))
}

fn by_file<'a>(resolver: &Resolver, Referrer { path, address, page }: Referrer<'a>) -> Uses<'a> {
    let Some(bytes) = references::reader(path).and_then(|_| resolver.files.bytes(path).ok()) else {
        return Vec::new();
    };
    let page = if paths::extension(path).ends_with("js") { page } else { address };
    let found = in_text(resolver, path, &String::from_utf8_lossy(&bytes), &[address, page]);
    found.into_iter().map(|index| (index, page)).collect()
}

/// A file that cannot be read uses nothing; the summary then names what it would have used.
fn in_text(resolver: &Resolver, path: &str, text: &str, bases: &[&str]) -> Vec<usize> {
    let found = references::reader(path).and_then(|read| read(text).ok()).unwrap_or_default();
    let follow = |link: &str| bases.iter().find_map(|from| resource_at(resolver, from, link));
    found.iter().filter_map(|reference| follow(&reference.address)).collect()
}

fn resource_at(resolver: &Resolver, from: &str, link: &str) -> Option<usize> {
    let link = resolver.site.config.within_site(link).unwrap_or(link);
    let path =
        link.split(['?', '#']).next().filter(|path| !path.is_empty() && !url::is_external(path))?;
    match resolver.by_address(from, &url::decode(path))? {
        Ok(Found::Resource(index)) => Some(index),
        _ => None,
    }
}
