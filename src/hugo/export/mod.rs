//! The Hugo project: the articles as Markdown, and what Kreide has worked out beside them.
//!
//! Hugo renders each article into the frame that the theme's own templates made for it, so the
//! theme exists once and a site's overrides reach both targets.

mod markdown;

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::diagnostic::Diagnostic;
use crate::hugo::component::{self, Placed};
use crate::render::Renderer;
use crate::site::{Kind, Page, PageId, Site, date};
use crate::url;
use crate::write::{Content, Outputs};

const LAYOUTS: &str = "themes/hugo-export";
/// Marks the article's place in its frame.
const ARTICLE: &str = "<!--kreide:article-->";

/// `html` is the finished site, from which all that Hugo does not publish itself is copied.
pub fn project(renderer: &Arc<Renderer>, html: &Outputs) -> Result<Outputs, Vec<Diagnostic>> {
    let site = renderer.site();
    let mut outputs = Content::embedded(LAYOUTS);
    outputs.insert("config/_default/hugo.toml".into(), settings(site).into());

    let (mut by_hugo, mut blocks) = (HashSet::new(), Vec::new());
    for (id, page) in site.visible().filter(|(_, it)| !matches!(it.kind, Kind::Tag | Kind::Tags)) {
        let path = content_path(site, page);
        add_page(&mut outputs, renderer, id, &path);
        by_hugo.insert(url::file(&page.address));
        let widgets = page.document.article().widgets.iter().zip(&renderer.checked.widgets[id]);
        // A numbered figure comes as finished HTML.
        for (block, widget) in widgets.filter(|(block, _)| block.figure.is_none()) {
            by_hugo
                .extend(widget.extra.iter().map(|(path, _)| path).chain([&widget.path]).cloned());
            blocks.push((
                markdown::widget_text(&block.text, &block.text),
                page.language,
                path.clone(),
                widget,
            ));
        }
    }
    let placed = blocks.iter().map(|(text, language, page, widget)| Placed {
        text,
        language: &site.config.languages[*language],
        page,
        widget,
    });
    let component = component::files(&placed.collect::<Vec<_>>(), component::Site::Exported)?;
    outputs.extend(
        component.into_iter().map(|(path, it)| (format!("themes/{}/{path}", component::NAME), it)),
    );
    let copied = html.iter().filter(|(file, _)| !by_hugo.contains(*file));
    outputs.extend(copied.map(|(file, content)| (format!("static/{file}"), content.clone())));
    Ok(outputs)
}

fn add_page(outputs: &mut Outputs, renderer: &Arc<Renderer>, id: PageId, path: &str) {
    let carried = format!("pages/{:016x}.json", xxhash_rust::xxh3::xxh3_64(path.as_bytes()));
    let (for_text, for_frame) = (renderer.clone(), renderer.clone());
    outputs.insert(format!("assets/{carried}"), Content::later(move || frame(&for_frame, id)));
    let text = move || {
        Ok(front_matter(&for_text.site().pages[id], &carried) + &markdown::text(&for_text, id))
    };
    outputs.insert(format!("content/{path}"), Content::later(text));
}

/// The page's file below `content/`, spelt so that Hugo takes it for the same kind of page.
pub fn content_path(site: &Site, page: &Page) -> String {
    let stem = match page.kind {
        Kind::Home => "_index".into(),
        // Hugo reads the end of `name._role_.md` as a setting.
        Kind::Page => page.path.replace("._", ".~_"),
        Kind::Bundle => format!("{}/index", page.path),
        _ => format!("{}/_index", page.path),
    };
    let language = if page.language == 0 {
        String::new()
    } else {
        format!(".{}", site.config.languages[page.language])
    };
    format!("{stem}{language}.md")
}

/// The settings that depend on the site.
fn settings(site: &Site) -> String {
    let config = &site.config;
    let mut lines = vec![
        format!(
            "baseURL = {}",
            json!(if config.base_url.is_empty() { "/" } else { &config.base_url })
        ),
        format!("title = {}", json!(config.title)),
        format!("defaultContentLanguage = {}", json!(config.languages[0])),
    ];
    let languages = config.languages.iter().zip(1..);
    lines.extend(languages.map(|(code, weight)| format!("languages.{code}.weight = {weight}")));
    lines.join("\n") + "\n"
}

/// YAML in JSON's notation, in which any text is safe. Dates have their offset.
fn front_matter(page: &Page, carried: &str) -> String {
    let (meta, schedule) = (&page.document.meta, &page.schedule);
    let time = |time: &Option<jiff::ZonedDateTime>| json!(time.as_ref().map(date::format));
    let values = [
        ("title", json!(page.title())),
        ("description", json!(meta.description)),
        ("weight", json!(meta.weight)),
        ("tags", json!(meta.tags)),
        ("date", time(&schedule.date)),
        ("publishDate", time(&schedule.publish)),
        ("lastmod", time(&schedule.lastmod)),
        ("expiryDate", time(&schedule.expiry)),
        ("url", json!(format!("/{}", page.address))),
        ("kreide", json!(carried)),
    ];
    let is_set = |value: &Value| ![Value::Null, json!(""), json!(0), json!([])].contains(value);
    let lines = values
        .iter()
        .filter(|(_, value)| is_set(value))
        .map(|(key, value)| format!("{key}: {value}\n"));
    format!("---\n{}---\n", lines.collect::<String>())
}

/// The page around its article, and the pieces of HTML that the article's Markdown refers to.
fn frame(renderer: &Renderer, id: PageId) -> Result<Vec<u8>, Diagnostic> {
    let page = renderer.page(id, 1, ARTICLE.into())?;
    let address = &renderer.site().pages[id].address;
    let widgets = renderer.checked.widgets[id].iter();
    let widgets: Value = widgets.map(|it| (&it.path, url::relative(address, &it.path))).collect();
    let frame: Vec<_> = page.split(ARTICLE).collect();
    let parts = markdown::parts(renderer, id);
    let carried = json!({ "frame": frame, "parts": parts, "widgets": widgets });
    Ok(carried.to_string().into())
}
