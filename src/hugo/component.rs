//! The Hugo component that shows widgets, for `kreide hugo` and for the exported project alike.
//!
//! Its code-block hook, in `themes/hugo-component/`, looks a block up in the manifest written here.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::bundle;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::widget::Widget;
use crate::write::{Content, Outputs};

/// The component's folder among a site's themes.
pub const NAME: &str = "kreide-widgets";
pub const HOOK: &str = "layouts/_default/_markup/render-codeblock-widget.html";
const TEMPLATES: &str = "themes/hugo-component";
const MANIFEST: &str = "assets/kreide/manifest.json";
/// Stands for a widget's address, which only Hugo knows. No escaped text can hold it.
const PLACEHOLDER: &str = "\u{1}url\u{1}";

/// A widget, and where Hugo will meet its block.
pub struct Placed<'a> {
    /// What stands between the fences.
    pub text: &'a str,
    /// The key of the page's language in Hugo's configuration.
    pub language: &'a str,
    /// The page's file, relative to `content/`.
    pub page: &'a str,
    pub widget: &'a Widget,
}

#[derive(Serialize)]
struct Manifest {
    placeholder: &'static str,
    /// Not assets of their own, since some themes gather all styles and scripts that they find.
    host: BTreeMap<&'static str, HostFile>,
    widgets: BTreeMap<String, Entry>,
    /// The files in the site's `widgets/`. A new one may override a built-in file.
    known: BTreeMap<String, bool>,
}

#[derive(Serialize)]
struct HostFile {
    url: String,
    text: String,
}

/// Digests by path.
type Digests = BTreeMap<String, String>;

#[derive(Clone, Serialize)]
struct Entry {
    url: String,
    /// The assets to publish.
    files: Digests,
    /// The site's files that it was built from.
    inputs: Digests,
    embed: String,
    /// What a feed shows of a figure, as a feed reader knows no style sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Image>,
}

#[derive(Clone, Serialize)]
struct Image {
    url: String,
    embed: String,
}

/// The component's files, by their path in its folder.
/// `is_there` says whether the Hugo site has one of `files`, so that the hook can watch it.
pub fn files(
    placed: &[Placed],
    files: &Files,
    is_there: impl Fn(&str) -> bool + Sync,
) -> Result<Outputs, Vec<Diagnostic>> {
    let entries: Vec<_> = placed
        .par_iter()
        .map(|block| Entry::new(block.widget, files, &is_there))
        .collect::<Result<_, _>>()?;
    let (mut outputs, mut widgets) = (Content::embedded(TEMPLATES), BTreeMap::new());
    for (placed, entry) in placed.iter().zip(entries) {
        for key in keys(placed) {
            widgets.entry(key).or_insert_with(|| entry.clone());
        }
        if let Some(figure) = &placed.widget.figure {
            outputs.insert(format!("assets/{}", figure.svg_path), figure.svg.clone().into());
        }
        let widget = placed.widget;
        for (path, bytes) in &widget.extra {
            outputs.entry(format!("assets/{path}")).or_insert_with(|| bytes.clone().into());
        }
        let file = widget.file.clone();
        let file = Content::later(move || Ok(file.text()));
        outputs.entry(format!("assets/{}", widget.path)).or_insert(file);
    }
    let host = if placed.is_empty() { BTreeMap::new() } else { host(files)? };
    let known = files.walk("widgets").0.into_iter().filter(|path| is_there(path));
    let known = known.flat_map(|path| [(paths::composed(&path), true), (path, true)]).collect();
    let manifest = Manifest { placeholder: PLACEHOLDER, host, widgets, known };
    let json = serde_json::to_string_pretty(&manifest);
    let json = json.map_err(|cause| Diagnostic::io("write", MANIFEST, cause))?;
    outputs.insert(MANIFEST.into(), (json + "\n").into());
    Ok(outputs)
}

impl Entry {
    fn new(
        widget: &Widget,
        files: &Files,
        is_there: impl Fn(&str) -> bool,
    ) -> Result<Self, Diagnostic> {
        let mut inputs = Digests::new();
        for path in widget.inputs.iter().filter(|path| is_there(path)) {
            inputs.insert(path.clone(), digest(&files.bytes(path)?));
        }
        let extra = widget.extra.iter().map(|(path, bytes)| (path.clone(), digest(bytes)));
        let own = (widget.path.clone(), digest(widget.file.text().as_bytes()));
        Ok(Self {
            url: widget.path.clone(),
            files: extra.chain([own]).collect(),
            inputs,
            embed: in_one_block(&widget.embed(PLACEHOLDER)),
            image: widget.figure.as_ref().map(|figure| Image {
                url: figure.svg_path.clone(),
                embed: in_one_block(&figure.image(PLACEHOLDER)),
            }),
        })
    }
}

/// What the hook will look up. A block that reads files means something else on another page.
fn keys(Placed { text, language, page, widget }: &Placed) -> Vec<String> {
    let lines: Vec<_> =
        text.split('\n').map(|line| line.trim_end_matches([' ', '\t', '\r'])).collect();
    let block = digest(lines.join("\n").trim_matches('\n').as_bytes());
    let key = format!("{} {block}", language.to_lowercase());
    if widget.inputs.is_empty() {
        return vec![key];
    }
    // Git on macOS commits a decomposed name in composed form.
    vec![format!("{key} {page}"), format!("{key} {}", paths::composed(page))]
}

fn host(files: &Files) -> Result<BTreeMap<&'static str, HostFile>, Vec<Diagnostic>> {
    let css = bundle::script(files, "widgets/runtime/frame/embed.css")?.css;
    let js = bundle::script(files, "widgets/runtime/frame/embed.js")?.code;
    // A name that changes with the content keeps browsers from using an old copy.
    let url = |kind, text: &str| format!("widgets/embed.{:.12}.{kind}", digest(text.as_bytes()));
    let file = |(kind, text): (_, String)| (kind, HostFile { url: url(kind, &text), text });
    Ok([("css", css), ("js", js)].map(file).into())
}

/// A shortcode may pass its output through Markdown again, where a blank line ends the HTML.
fn in_one_block(html: &str) -> String {
    let lines = html.trim().split('\n');
    let joined = lines.map(|line| [if line.trim().is_empty() { "&#10;" } else { "\n" }, line]);
    joined.flatten().skip(1).collect()
}

/// As `kreide/digest.html` computes it. A checkout with other line ends is not stale.
fn digest(bytes: &[u8]) -> String {
    // Newer Hugos drop a byte-order mark as they read a file.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut hasher = Sha256::new();
    bytes.split(|&byte| byte == b'\r').for_each(|piece| hasher.update(piece));
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
