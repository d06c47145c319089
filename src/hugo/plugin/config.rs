//! The site's configuration files, and the line in them that installs the component.

use std::path::Path;

use super::words::Words;
use crate::data::{self, Excerpt, Node};
use crate::diagnostic::Diagnostic;
use crate::files::{self, paths};
use crate::hugo::component::NAME;
use crate::source::{Source, Span};

const STEMS: [&str; 2] = ["hugo", "config"];
const EXTENSIONS: [&str; 4] = ["toml", "yaml", "yml", "json"];

/// Paths as Hugo gets them. A later file wins over an earlier one.
pub struct Configs {
    pub in_root: Vec<String>,
    in_folder: Vec<String>,
}

/// How to install the component.
pub struct Advice {
    /// What to do with the line.
    pub action: String,
    pub line: String,
    place: Option<(Source, Span)>,
}

impl Advice {
    /// The error for a site that has widgets.
    pub fn refusal(self) -> Diagnostic {
        let message = format!("Hugo would show widgets as code, because {NAME} is not installed");
        let problem = Diagnostic::error(message).help(format!("{} `{}`", self.action, self.line));
        match self.place {
            Some((source, span)) => problem.at(&source, span),
            None => problem,
        }
    }
}

/// The files and the folder in which the configuration may be.
pub fn candidates(words: &Words) -> impl Iterator<Item = String> {
    let named = words.config.iter().flat_map(|list| list.split(','));
    names().chain(named.chain([folder(words)]).map(str::to_owned))
}

fn names() -> impl Iterator<Item = String> {
    STEMS.iter().flat_map(|stem| EXTENSIONS.map(|extension| format!("{stem}.{extension}")))
}

fn folder(words: &Words) -> &str {
    words.config_folder.as_deref().unwrap_or("config")
}

impl Configs {
    pub fn find(root: &Path, words: &Words) -> Result<Self, Diagnostic> {
        let first_in = |folder: String| {
            names().map(|name| format!("{folder}{name}")).find(|path| root.join(path).is_file())
        };
        let in_root: Vec<_> = match &words.config {
            Some(list) => list.split(',').map(str::to_owned).collect(),
            None => first_in(String::new()).into_iter().collect(),
        };
        let folder = folder(words);
        if in_root.is_empty() && !root.join(folder).is_dir() {
            return Err(Diagnostic::error("this is no Hugo site: it has no hugo.toml or config/")
                .help("run `kreide hugo` where you run `hugo`, or name that folder with `--root`")
                .help(
                    "for a site with a kreide.yaml, `kreide build` writes a whole Hugo project",
                ));
        }
        let environments = ["_default", words.environment.as_deref().unwrap_or("production")];
        let in_folder = environments
            .iter()
            .filter_map(|environment| first_in(format!("{folder}/{environment}/")));
        Ok(Self { in_root, in_folder: in_folder.collect() })
    }

    /// The groups of keys that the configuration passes down to pages. Hugo does not print them.
    pub fn cascades(&self, root: &Path) -> Vec<Node> {
        let all = self.in_root.iter().chain(&self.in_folder).filter_map(|path| read(root, path));
        let entries = all.filter_map(|(_, node)| node.entry("cascade").cloned());
        entries.flat_map(|entry| entry.node.items().to_vec()).collect()
    }

    /// Always a `theme` line: it adds to module imports, whereas a new import could replace them.
    pub fn advice(&self, root: &Path, words: &Words) -> Advice {
        if let Some(themes) = &words.themes {
            let action = "give Hugo, and Kreide after `--`, this flag".into();
            return Advice { action, line: format!("--theme {NAME},{themes}"), place: None };
        }
        let all = || self.in_root.iter().chain(&self.in_folder);
        for (source, node) in all().rev().filter_map(|path| read(root, path)) {
            if let Some(entry) = node.entry("theme") {
                let themes: Vec<_> = entry.node.items().iter().filter_map(Node::text).collect();
                let is_last = node.entries().last() == Some(entry);
                let (number, _) = source.position(entry.key_span.start);
                return Advice {
                    action: format!(
                        "in {}:{number}, replace the setting `theme` by",
                        source.path()
                    ),
                    line: line(source.path(), &themes, is_last),
                    place: Some((source, entry.key_span.clone())),
                };
            }
        }
        let path = all().next().map_or("config.toml", String::as_str);
        let is_only = read(root, path).is_none_or(|(_, node)| node.entries().is_empty());
        let action = format!("in {path}, add as the first setting");
        Advice { action, line: line(path, &[], is_only), place: None }
    }
}

fn read(root: &Path, path: &str) -> Option<(Source, Node)> {
    let source = files::decode(path, std::fs::read(root.join(path)).ok()?).ok()?;
    let excerpt = Excerpt::whole(&source);
    let node = match paths::extension(path) {
        "toml" => data::toml(&excerpt),
        "json" => data::json(&excerpt).map(|(node, _)| node),
        _ => data::yaml(&excerpt),
    };
    Some((source.clone(), node.ok()?))
}

fn line(path: &str, themes: &[&str], is_last: bool) -> String {
    let all = std::iter::once(&NAME).chain(themes.iter().filter(|theme| **theme != NAME));
    let quoted: Vec<_> = all.map(|theme| serde_json::Value::from(*theme).to_string()).collect();
    let list = quoted.join(", ");
    match paths::extension(path) {
        "toml" => format!("theme = [{list}]"),
        "json" => format!("\"theme\": [{list}]{}", if is_last { "" } else { "," }),
        _ => format!("theme: [{list}]"),
    }
}
