//! Finds the files in a published folder that only held-back pages use, or are named after.
//!
//! `loesung.pdf` beside the draft `loesung.md` is as secret as the draft.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::links::{Found, Resolver, Target};
use crate::data::{self, Excerpt};
use crate::files::paths;
use crate::site::{Kind, Page, name};
use crate::source::Source;
use crate::url;
use crate::widget::{Widget, Widgets};

/// Indices into the site's resources.
pub fn resources(
    resolver: &Resolver,
    widgets: &Widgets,
    built: &[Vec<Arc<Widget>>],
    targets: &[Vec<Target>],
) -> BTreeSet<usize> {
    let site = resolver.site;
    let is_candidate = |index: usize| {
        site.resources[index].visible && site.resources[index].path.starts_with("content/")
    };
    if !(0..site.resources.len()).any(is_candidate) {
        return BTreeSet::new();
    }
    let held = site.pages.iter().filter(|page| !page.visible);
    let plain_pages = held.clone().filter(|page| page.kind == Kind::Page);
    let stems: HashSet<_> = plain_pages.map(|page| format!("content/{}", page.key)).collect();
    let namesakes = (0..site.resources.len()).filter(|&index| {
        let path = name::key(&site.resources[index].path);
        path.match_indices('.')
            .any(|(at, _)| !path[at..].contains('/') && stems.contains(&path[..at]))
    });
    let mut secret: BTreeSet<_> = held
        .flat_map(|page| used_by(page, resolver, widgets))
        .chain(namesakes)
        .filter(|&it| is_candidate(it))
        .collect();
    let linked = targets.iter().flatten().filter_map(|target| match target {
        Target::Local { resource, .. } => *resource,
        _ => None,
    });
    let shown = built
        .iter()
        .flatten()
        .flat_map(|widget| &widget.inputs)
        .filter_map(|path| resolver.resource(path));
    linked.chain(shown).for_each(|index| _ = secret.remove(&index));
    secret
}

fn used_by(page: &Page, resolver: &Resolver, widgets: &Widgets) -> Vec<usize> {
    let article = page.document.article();
    let linked = article.links.iter().filter_map(|link| {
        let typed = url::decode(link.target.split(['?', '#']).next()?);
        match resolver.find(page, &typed, link.kind) {
            Ok(Found::Resource(index)) => Some(index),
            Ok(_) => None,
            // A draft's links are not checked yet, and may have the wrong letter case.
            Err(_) => resolver.resource(&paths::resolve(page.source().folder(), &typed)?),
        }
    });
    let inputs = article.widgets.iter().filter_map(|block| {
        let options = data::yaml(&Excerpt::whole(&Source::new("", &block.text))).ok()?;
        let source = paths::resolve(page.source().folder(), options.entry("src")?.node.text()?)?;
        // A draft's widget need not build yet; if it does, it knows what else its source uses.
        let widget = widgets.build(&super::block(resolver.site, page, block));
        Some(
            widget
                .map(|widget| widget.inputs.clone())
                .unwrap_or_default()
                .into_iter()
                .chain([source]),
        )
    });
    linked.chain(inputs.flatten().filter_map(|path| resolver.resource(&path))).collect()
}
