//! The Hugo project: the articles as Markdown, a theme, and the components that articles need.
//!
//! Its templates are in `themes/hugo-export/`. Only what Hugo cannot know is worked out here.

mod front_matter;
mod inline;
mod latex;
mod markdown;
mod order;
mod resources;
mod settings;
mod theme;

use std::sync::Arc;

use self::resources::Resources;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::hugo::component::{self, Placed};
use crate::render::Renderer;
use crate::site::check::Item;
use crate::site::{Kind, Page, PageId, Site};
use crate::write::{Content, MANIFEST, Outputs};

const SKELETON: &str = "themes/hugo-export";

pub fn project(renderer: &Arc<Renderer>, files: &Files) -> Result<Outputs, Vec<Diagnostic>> {
    let mut outputs = Content::embedded(SKELETON);
    add_pages(&mut outputs, renderer);
    for (file, item) in renderer.checked.addresses.iter().filter(|(_, item)| !is_by_hugo(item)) {
        let path = match item {
            Item::Resource(index) => resources::path(renderer.site(), *index),
            _ => format!("static/{file}"),
        };
        outputs.insert(path, renderer.content(file, item));
    }
    let for_decks = renderer.deck_assets().into_iter();
    outputs.extend(for_decks.map(|(file, content)| (format!("static/{file}"), content)));
    let sources = Resources::for_widgets(renderer, files, &mut outputs);
    add_widgets(&mut outputs, renderer, files, &sources)?;
    theme::add(&mut outputs, renderer)?;
    settings::add(&mut outputs, renderer, &sources.ignored)?;
    Ok(outputs)
}

/// What the finished site has, and Hugo cannot make of the project.
pub fn warnings(renderer: &Renderer) -> Vec<Diagnostic> {
    let escaped = articles(renderer.site()).filter(|(_, page)| page.address.contains('%'));
    let unreachable = escaped.map(|(_, page)| {
        let problem =
            Diagnostic::warning("Hugo's links to this page lead nowhere, as its address has a `%`");
        page.blame(problem).help("rename its file, or give it a `slug`")
    });
    theme::lost_templates(&renderer.theme).into_iter().chain(unreachable).collect()
}

/// What Hugo makes itself. Any other file of the finished site is carried as it is.
fn is_by_hugo(item: &Item) -> bool {
    use Item::{Alias, Feed, NotFound, Page, Sitemap, Widget};
    matches!(item, Page(..) | Alias(..) | Widget(..) | Feed(..) | Sitemap | NotFound { .. })
}

fn articles(site: &Site) -> impl Iterator<Item = (PageId, &Page)> {
    site.visible().filter(|(_, page)| !matches!(page.kind, Kind::Tag | Kind::Tags))
}

fn add_pages(outputs: &mut Outputs, renderer: &Arc<Renderer>) {
    let site = renderer.site();
    let weights = order::weights(site);
    for (id, page) in articles(site) {
        let (renderer, weight) = (renderer.clone(), weights[id]);
        let text = move || {
            Ok(front_matter::of_article(&renderer, id, weight) + &markdown::text(&renderer, id))
        };
        outputs.insert(format!("content/{}", content_path(site, page)), Content::later(text));
    }
    for (path, text) in front_matter::other_pages(renderer) {
        outputs.insert(format!("content/{path}"), text.into());
    }
}

/// The component as `kreide hugo` would write it, so that the command works in the project.
fn add_widgets(
    outputs: &mut Outputs,
    renderer: &Renderer,
    files: &Files,
    sources: &Resources,
) -> Result<(), Vec<Diagnostic>> {
    let (site, mut blocks) = (renderer.site(), Vec::new());
    for (id, page) in articles(site) {
        let widgets = page.document.article().widgets.iter().zip(&renderer.checked.widgets[id]);
        blocks.extend(widgets.map(|(block, widget)| {
            let text = markdown::widget_text(&block.text, &block.text);
            (text, &site.config.languages[page.language], content_path(site, page), widget)
        }));
    }
    let placed =
        blocks.iter().map(|(text, language, page, widget)| Placed { text, language, page, widget });
    let placed: Vec<_> = placed.collect();
    let mut component = component::files(&placed, files, |path| sources.carried.contains(path))?;
    let manifest = serde_json::json!(component.keys().collect::<Vec<_>>());
    component.insert(MANIFEST.into(), format!("{manifest:#}\n").into());
    let below = |(path, content)| (format!("themes/{}/{path}", component::NAME), content);
    outputs.extend(component.into_iter().map(below));
    Ok(())
}

/// The page's file below `content/`, spelt so that Hugo takes it for the same kind of page.
pub fn content_path(site: &Site, page: &Page) -> String {
    format!("{}{}", stem(page), ending(site, page.language))
}

fn stem(page: &Page) -> String {
    let path =
        if looks_like_tags(&page.path) { format!("_{}", page.path) } else { page.path.clone() };
    match page.kind {
        Kind::Home => "_index".into(),
        // Hugo reads the end of `name._role_.md` as a setting.
        Kind::Page => path.replace("._", ".~_"),
        Kind::Bundle => format!("{path}/index"),
        _ => format!("{path}/_index"),
    }
}

/// Hugo takes a folder for that of the tags if its name so much as starts like it.
fn looks_like_tags(path: &str) -> bool {
    path.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("tags"))
}

fn ending(site: &Site, language: usize) -> String {
    match language {
        0 => ".md".into(),
        _ => format!(".{}.md", site.config.languages[language]),
    }
}

/// Whether Hugo makes an address of this path by putting it in lower case, and nothing else.
fn is_plain(path: &str) -> bool {
    path.chars().all(|letter| letter.is_alphanumeric() || "/-_".contains(letter))
        && !looks_like_tags(path)
}
