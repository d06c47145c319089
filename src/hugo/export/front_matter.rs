//! The front matter of the exported pages: YAML, with JSON's quotes, in which any text is safe.

use serde_json::{Value, json};

use super::{ending, inline, is_plain};
use crate::render::Renderer;
use crate::site::schedule::Hold;
use crate::site::{Kind, Page, PageId, address, date};

pub fn of_article(renderer: &Renderer, id: PageId, weight: i64) -> String {
    let (site, page) = (renderer.site(), &renderer.site().pages[id]);
    let (schedule, prefix) = (&page.schedule, site.config.prefix(page.language));
    let time = |time: &Option<jiff::ZonedDateTime>| json!(time.as_ref().map(date::format));
    let publish = schedule.publish.clone().filter(|_| schedule.publish != schedule.date);
    let natural = format!("{prefix}{}/", page.path.to_lowercase());
    let is_natural = is_plain(&page.path) && page.address == natural || page.address == prefix;
    let tags: Vec<_> = page.tags.iter().map(|&tag| term(&site.pages[tag])).collect();
    // Hugo puts the language's folder in front again.
    let alias = |alias: &String| format!("/{}", alias.strip_prefix(&prefix).unwrap_or(alias));
    let status = |hold: &Hold| if *hold == Hold::Draft { "draft" } else { "scheduled" };
    let article = page.document.article();
    // Most themes print a title as it is, so its formulas stand apart from it.
    let lines = [&article.title, &article.description].into_iter().filter(|line| !line.is_plain());
    let typeset = lines.map(|line| [line.text.clone(), inline::title(renderer, id, line)]);
    yaml([
        ("title", json!(page.title())),
        ("description", json!(page.description())),
        ("weight", json!(weight)),
        ("tags", json!(tags)),
        ("date", time(&schedule.date)),
        ("publishDate", time(&publish)),
        ("lastmod", time(&schedule.lastmod)),
        ("expiryDate", time(&schedule.expiry)),
        ("url", json!((!is_natural).then(|| format!("/{}", page.address)))),
        ("aliases", page.aliases.iter().map(alias).collect()),
        ("status", json!(site.hold(page).map(status))),
        ("deck", json!(page.slides_address().as_deref().map(crate::url::encode))),
        ("typeset", json!(typeset.collect::<Vec<_>>())),
    ])
}

/// The pages that only tell Hugo what it would guess wrongly, by their path in `content/`.
pub fn other_pages(renderer: &Renderer) -> Vec<(String, String)> {
    let site = renderer.site();
    let tags = site.visible().map(|(_, page)| page).filter(|page| page.kind == Kind::Tag);
    let tags = tags.filter(|tag| !is_plain(&tag.name) || tag.name.contains('/')).map(|tag| {
        let path = format!("tags/{}/_index{}", address::key(term(tag)), ending(site, tag.language));
        (path, yaml([("title", json!(tag.name)), ("url", json!(format!("/{}", tag.address)))]))
    });
    let held = (0..site.config.languages.len()).filter(|&language| site.home(language).is_none());
    let homes = held.map(|language| {
        let build = json!({ "render": "never", "list": "never" });
        (format!("_index{}", ending(site, language)), yaml([("build", build)]))
    });
    tags.chain(homes).collect()
}

/// How a page names a tag: by its name, unless that could be no folder's.
fn term(tag: &Page) -> &str {
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_+#&'!,()".contains(letter);
    if tag.name.chars().all(is_safe) { &tag.name } else { &tag.path["tags/".len()..] }
}

fn yaml<const N: usize>(values: [(&str, Value); N]) -> String {
    let is_set = |value: &Value| ![Value::Null, json!(""), json!(0), json!([])].contains(value);
    let set = values.iter().filter(|(_, value)| is_set(value));
    let lines: String = set.map(|(key, value)| format!("{key}: {value}\n")).collect();
    format!("---\n{lines}---\n")
}
