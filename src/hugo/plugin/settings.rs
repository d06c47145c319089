//! The site's configuration, as `hugo config` prints it.

use jiff::tz::TimeZone;
use regex::RegexSet;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::site::config::Zone;

/// Where Hugo looks for a page's publish time, unless the site says otherwise.
const DEFAULT_DATE_KEYS: &[&str] = &["publishdate", "pubdate", "published", "date"];

/// All keys are in lower case.
pub struct Settings {
    tree: Value,
    /// Hugo 0.111 prints only what the site sets. Later ones print all that is not false or empty.
    pub sparse: bool,
}

impl Settings {
    pub fn parse(printed: &str) -> Self {
        match toml::from_str(printed) {
            Ok(tree) => Self { tree: lower_keys(tree), sparse: false },
            Err(_) => {
                let pairs = printed.lines().filter_map(|line| line.split_once(" = "));
                let tree = pairs.map(|(key, value)| (key, go_value(value))).collect();
                Self { tree: lower_keys(tree), sparse: true }
            }
        }
    }

    /// The setting at a path such as `/markup/defaultmarkdownhandler`.
    pub fn text(&self, path: &str) -> Option<&str> {
        self.tree.pointer(path)?.as_str().filter(|text| !text.is_empty())
    }

    pub fn flag(&self, path: &str) -> Option<bool> {
        self.tree.pointer(path)?.as_bool().or_else(|| self.text(path)?.parse().ok())
    }

    fn list(&self, path: &str) -> Vec<String> {
        let items = self.tree.pointer(path).and_then(Value::as_array).into_iter().flatten();
        items.filter_map(Value::as_str).map(str::to_lowercase).collect()
    }

    /// The mounts that the site declares for a module that it imports, or for itself.
    pub fn mounts<T: DeserializeOwned>(&self, import: Option<&str>) -> Vec<T> {
        let own = &self.tree["module"];
        let mut imports = own["imports"].as_array().into_iter().flatten();
        let module = import.map_or(Some(own), |path| imports.find(|other| other["path"] == path));
        let mounts = module.and_then(|module| module["mounts"].as_array()).into_iter().flatten();
        mounts.filter_map(|mount| T::deserialize(mount).ok()).collect()
    }

    /// The zone in which a date without an offset is read.
    pub fn zone(&self) -> Zone {
        match self.text("/timezone") {
            None => Zone {
                rules: TimeZone::UTC,
                reason: "UTC, because the site sets no timeZone".into(),
            },
            Some(name) => Zone {
                rules: TimeZone::get(name).unwrap_or_else(|_| TimeZone::system()),
                reason: format!("{name}, the site's timeZone"),
            },
        }
    }

    /// Whether Hugo publishes `drafts`, `future` or `expired` pages too.
    pub fn builds(&self, pages: &str) -> bool {
        self.flag(&format!("/build{pages}")) == Some(true)
    }

    /// Matches the files on disk that Hugo passes over.
    pub fn ignored_files(&self) -> RegexSet {
        let patterns = self.tree["ignorefiles"].as_array().into_iter().flatten();
        RegexSet::new(patterns.filter_map(Value::as_str).filter(|pattern| !pattern.is_empty()))
            .unwrap_or_default()
    }

    /// A Hugo that knows roles also reads marks such as `._language_de_` in a file's name.
    pub fn has_roles(&self) -> bool {
        self.text("/defaultcontentrole").is_some()
    }

    pub fn default_language(&self) -> String {
        self.text("/defaultcontentlanguage").unwrap_or("en").to_lowercase()
    }

    /// The keys of the site's languages, which are what a page's `.Lang` gives.
    pub fn languages(&self) -> Vec<String> {
        match self.tree["languages"].as_object().filter(|languages| !languages.is_empty()) {
            Some(languages) => languages.keys().cloned().collect(),
            None => vec![self.default_language()],
        }
    }

    /// The language that the pages under a key are written in. Many a site has one language,
    /// names it only as its locale, and leaves the key at Hugo's default.
    pub fn spoken(&self, key: &str) -> String {
        let is_tag = primary(key).len() <= 3 && (key != "en" || self.languages().len() > 1);
        let own = format!("/languages/{key}");
        let mut locales = [own.as_str(), ""].into_iter().flat_map(|scope| {
            ["locale", "languagecode"].map(|name| self.text(&format!("{scope}/{name}")))
        });
        let locale = locales.find_map(|locale| locale).filter(|_| !is_tag);
        primary(locale.unwrap_or(key)).to_lowercase()
    }

    /// Whether Hugo hands fenced blocks to hooks. Hugo 0.111 prints all languages' settings at once.
    pub fn hooks_fences(&self, language: &str) -> bool {
        let path = "/markup/highlight/codefences";
        let own = self.flag(&format!("/languages/{language}{path}"));
        own.or_else(|| self.flag(path)).unwrap_or(self.sparse)
    }

    /// The front-matter keys and `:tokens` that can give a publish time, in order.
    pub fn date_keys(&self) -> Vec<String> {
        let mut keys = self.list("/frontmatter/publishdate");
        if keys.is_empty() {
            keys.push(":default".into());
        }
        // Without any of these, Hugo falls back on the page's date and last change.
        keys.extend(self.list("/frontmatter/date"));
        keys.extend(["lastmod", "modified"].map(String::from));
        let expand = |key: String| match key.as_str() {
            ":default" => DEFAULT_DATE_KEYS.iter().map(|&key| key.to_owned()).collect(),
            _ => vec![key],
        };
        keys.into_iter().flat_map(expand).collect()
    }
}

fn primary(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

fn lower_keys(value: Value) -> Value {
    match value {
        Value::Object(entries) => entries
            .into_iter()
            .map(|(key, value)| (key.to_lowercase(), lower_keys(value)))
            .collect(),
        other => other,
    }
}

/// Reads Go's `map[key:value list:[a b]]`. That form is ambiguous for text with spaces: a word
/// without a colon is taken to continue the value before it.
fn go_value(printed: &str) -> Value {
    if let Some(entries) = printed.strip_prefix("map[").and_then(|rest| rest.strip_suffix(']')) {
        let mut pairs: Vec<(&str, String)> = Vec::new();
        for item in go_items(entries) {
            match (item.split_once(':'), pairs.last_mut()) {
                (Some((key, value)), _) => pairs.push((key, value.into())),
                (None, Some((_, value))) => value.extend([" ", item]),
                (None, None) => {}
            }
        }
        let mut map = Map::new();
        for (key, value) in pairs {
            map.entry(key).or_insert_with(|| go_value(&value));
        }
        map.into()
    } else if let Some(items) = printed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        go_items(items).map(go_value).collect()
    } else {
        printed.trim_matches('"').into()
    }
}

/// Splits at the spaces outside brackets.
fn go_items(printed: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    printed.split(move |letter| {
        match letter {
            '[' => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == ' ' && depth == 0
    })
}
