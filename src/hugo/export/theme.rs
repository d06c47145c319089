//! What the Hugo theme shares with Kreide's: styles, scripts, words, and what articles are read by.

use std::collections::BTreeMap;

use serde_json::json;

use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::render::{ASSETS, Renderer, Theme};
use crate::write::{Content, Outputs};
use crate::{markdown, maths};

const THEME: &str = "themes/kreide";
const ARTICLES: &str = "themes/kreide-articles/assets";
/// The templates whose Hugo layout has another name than `_partials/` and their own.
const LAYOUTS: [(&str, &str); 7] = [
    ("base.html", "baseof.html"),
    ("page.html", "page.html"),
    ("list.html", "list.html"),
    ("404.html", "404.html"),
    ("alias.html", "alias.html"),
    ("feed.xml", "rss.xml"),
    ("sitemap.xml", "sitemap.xml"),
];
/// Decks reach the project finished, and the script is no part of it.
const RUN_BY_KREIDE: [&str; 2] = ["slides.html", "script.html"];

pub fn add(outputs: &mut Outputs, renderer: &Renderer) -> Result<(), Vec<Diagnostic>> {
    let (theme, config) = (&renderer.theme, &renderer.site().config);
    for (path, content) in &theme.assets {
        // The templates give styles and scripts an address that changes with their content.
        let is_linked = matches!(paths::extension(path), "css" | "js");
        let folder = if is_linked { "assets" } else { "static" };
        outputs.insert(format!("{THEME}/{folder}/{path}"), content.clone());
    }
    for name in ["hugo.css", "article.css", "article.js"] {
        outputs.insert(format!("{ARTICLES}/{ASSETS}{name}"), theme.linked(name)?.into());
    }
    outputs.insert(format!("{ARTICLES}/{ASSETS}math.otf"), Content::later(|| Ok(maths::FONT)));
    let added = maths::added_commands().filter(|(_, body)| !body.contains("\\@mark"));
    let reading = json!({
        "macros": added.collect::<BTreeMap<_, _>>(),
        "alphabets": maths::alphabets().collect::<BTreeMap<_, _>>(),
        "keywords": markdown::KEYWORDS,
        "leading": markdown::LEADING_KEYWORDS,
    });
    outputs.insert(format!("{ARTICLES}/{ASSETS}reading.json"), format!("{reading:#}\n").into());
    outputs.insert("assets/macros.json".into(), format!("{:#}\n", json!(*config.macros)).into());

    for (language, code) in config.languages.iter().enumerate() {
        // The prefix keeps them from replacing another theme's words. Hugo reads each as a template.
        let line = |(key, text): (_, &String)| {
            // For an empty word, Hugo would take that of the site's first language.
            let text = if text.is_empty() { " " } else { text };
            format!("kreide_{key}: {}\n", json!(text.replace("{{", "{{`{{`}}")))
        };
        let words: String = theme.all_phrases(language).iter().map(line).collect();
        outputs.insert(format!("i18n/{code}.yaml"), words.into());
    }
    for (name, path) in theme.own_files("layouts") {
        outputs.insert(format!("layouts/{name}"), Content::Copy(path));
    }
    Ok(())
}

/// A warning for each of the site's own templates that has no Hugo layout beside it.
pub fn lost_templates(theme: &Theme) -> Vec<Diagnostic> {
    let layouts = theme.own_files("layouts");
    let lost = theme.own_files("templates").into_iter().filter_map(|(name, path)| {
        let known = LAYOUTS.iter().find(|(template, _)| *template == name);
        let layout = known.map_or_else(|| format!("_partials/{name}"), |(_, own)| (*own).into());
        let folder = path.strip_suffix(&format!("templates/{name}"))?;
        let problem = Diagnostic::warning("Hugo cannot run this template, so the Hugo project lacks it")
            .in_file(&path)
            .help(format!("write it as a Hugo layout in {folder}layouts/{layout}, which becomes the project's layouts/{layout}"))
            .help("if you need no Hugo project, build with `--only html`");
        (!layouts.contains_key(&layout) && !RUN_BY_KREIDE.contains(&&*name)).then_some(problem)
    });
    lost.collect()
}
