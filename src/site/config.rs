//! `kreide.yaml`.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::data::{self, Entry, Excerpt, Node};
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::maths::Macros;
use crate::source::{Source, Span};

pub const FILE: &str = "kreide.yaml";
const KEYS: [&str; 10] = [
    "title",
    "description",
    "base_url",
    "language",
    "languages",
    "time_zone",
    "theme",
    "dot_files",
    "macros",
    "code",
];

#[derive(Clone, Debug)]
pub struct Config {
    pub title: String,
    pub description: String,
    /// Ends in a slash, or is empty.
    pub base_url: String,
    /// The configured `base_url`, by which articles link, whatever the command line says.
    pub own_url: String,
    /// The names with a leading dot in `static/` to publish.
    pub dot_files: Vec<String>,
    /// The site's own language comes first.
    pub languages: Vec<String>,
    pub zone: Zone,
    pub theme: String,
    pub macros: Arc<Macros>,
}

/// The zone in which a date without an offset is read.
#[derive(Clone, Debug)]
pub struct Zone {
    pub rules: TimeZone,
    /// Finishes the sentence "read as …" in a message.
    pub reason: String,
}

impl Config {
    /// Refuses a folder that is no site.
    pub fn expect(files: &Files) -> Result<(), Diagnostic> {
        if !files.exists(FILE) {
            return Err(Diagnostic::error(format!("there is no {FILE} in {}", files.root().display()))
                .help("run this in a site's folder or name it with `--root`; `kreide init DIR` starts a site")
                .help("in an existing Hugo site, run `kreide hugo`"));
        }
        Ok(())
    }

    /// Mistakes go to `problems` and leave the default, so that one run finds the others too.
    pub fn read(files: &Files, problems: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        Self::expect(files)?;
        let source = files.source(FILE)?;
        let root = data::yaml(&Excerpt::whole(&source))?;
        root.expect_keys(&source)?;
        let mut config = Self {
            title: String::new(),
            description: String::new(),
            base_url: String::new(),
            own_url: String::new(),
            dot_files: Vec::new(),
            languages: Vec::new(),
            zone: Zone {
                rules: TimeZone::UTC,
                reason: format!("UTC, because {FILE} sets no time_zone"),
            },
            theme: "default".into(),
            macros: Arc::default(),
        };
        for entry in root.entries() {
            problems.extend(config.set(entry, &source, files).err());
        }
        config.own_url = config.base_url.clone();
        if config.languages.is_empty() {
            config.languages.push("en".into());
        }
        Ok(config)
    }

    fn set(&mut self, entry: &Entry, source: &Source, files: &Files) -> Result<(), Diagnostic> {
        let key = entry.key.to_lowercase();
        let node = &entry.node;
        let here = |problem: Diagnostic| problem.at(source, node.span.clone());
        let text = || entry.text(source);
        match key.as_str() {
            _ if !KEYS.contains(&key.as_str()) => {
                return Err(Diagnostic::error(format!("unknown setting `{}`", entry.key))
                    .at(source, entry.key_span.clone())
                    .suggest(&key, KEYS)
                    .help(format!("the settings are {}", KEYS.join(", "))));
            }
            _ if node.is_blank() => {}
            // Widgets read and check this themselves, as they do in a Hugo site.
            "code" => {}
            "title" => self.title = text()?.into(),
            "description" => self.description = text()?.into(),
            "base_url" => self.base_url = base_url(text()?).map_err(here)?,
            "macros" => self.macros = Arc::new(macros(node, source)?),
            "time_zone" => {
                // With a mistake here, only a date that is ahead in every zone is refused.
                self.zone.rules = TimeZone::fixed(jiff::tz::offset(14));
                self.zone.reason = "the earliest zone, because time_zone is wrong".into();
                self.zone = zone(text()?).map_err(here)?;
            }
            "theme" => self.theme = theme(text()?, files).map_err(here)?,
            "dot_files" => {
                let names = node.items().iter().filter_map(Node::text);
                let plain =
                    |name: &str| name.trim_matches('/').trim_start_matches("static/").into();
                self.dot_files = names.map(plain).collect();
            }
            "language" => {
                let own = language(node, source)?;
                self.languages.retain(|other| *other != own);
                self.languages.insert(0, own);
            }
            _ => {
                for item in node.items() {
                    let code = language(item, source)?;
                    if !self.languages.contains(&code) {
                        self.languages.push(code);
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether `base_url` is a full address, as feeds, the sitemap and canonical links need.
    pub fn has_host(&self) -> bool {
        self.base_url.starts_with("http")
    }

    /// The path of `base_url`, with a slash at both ends.
    pub fn base_path(&self) -> &str {
        let after_scheme = self.base_url.split_once("://").map_or(&*self.base_url, |parts| parts.1);
        after_scheme.find('/').map_or("/", |at| &after_scheme[at..])
    }

    /// For a link by the site's full address, the rest of it, with a leading slash.
    pub fn within_site<'a>(&self, link: &'a str) -> Option<&'a str> {
        let link = crate::url::from_host(link)?;
        [&self.base_url, &self.own_url].into_iter().find_map(|base| {
            let base = crate::url::decode(crate::url::from_host(base)?);
            let mut slashes = link.match_indices('/').map(|(at, _)| at);
            let at = slashes.nth(base.matches('/').count() - 1)?;
            crate::url::decode(&link[..=at]).eq_ignore_ascii_case(&base).then(|| &link[at..])
        })
    }

    /// What the addresses of a language start with.
    pub fn prefix(&self, language: usize) -> String {
        if language == 0 { String::new() } else { format!("{}/", self.languages[language]) }
    }
}

/// Checks a site's address, and gives it encoded and with a final slash.
pub fn base_url(text: &str) -> Result<String, Diagnostic> {
    let host = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let is_path = text.starts_with('/') && !text.starts_with("//");
    let located = host.map_or(is_path, |host| host.starts_with(|c| c != '/'));
    if !located || text.contains(['?', '#']) {
        return Err(Diagnostic::error(format!("`{text}` is not the address of a site"))
            .help("write it in full, as in `https://example.org/kurs/`"));
    }
    let parts = text
        .trim_end_matches('/')
        .split(':')
        .map(|part| crate::url::encode(&crate::url::decode(part)));
    Ok(parts.collect::<Vec<_>>().join(":") + "/")
}

fn macros(node: &Node, source: &Source) -> Result<Macros, Diagnostic> {
    let refuse = |message: &str, span: &Span| {
        Diagnostic::error(message)
            .at(source, span.clone())
            .help("write a line such as `'\\dist': '\\operatorname{dist}'` below `macros:`, in single quotes")
    };
    if !matches!(node.value, data::Value::Map(_)) {
        return Err(refuse("`macros` must name each command and what it stands for", &node.span));
    }
    let read = |entry: &Entry| {
        let name = entry.key.strip_prefix('\\').unwrap_or(&entry.key);
        let is_word = name.chars().all(|letter| letter.is_ascii_alphabetic());
        if name.is_empty() || name.contains(char::is_control) || !(is_word || name.len() == 1) {
            return Err(refuse("a command's name has only letters", &entry.key_span));
        }
        // In double quotes, YAML makes a control character of the start of `\text` or `\frac`.
        let is_escaped = source.text()[entry.node.span.clone()].starts_with('"');
        let body =
            entry.node.text().filter(|body| !(is_escaped && body.contains(char::is_control)));
        let body =
            body.ok_or_else(|| refuse("this is not LaTeX as it was typed", &entry.node.span))?;
        Ok((format!("\\{name}"), body.to_owned()))
    };
    node.entries().iter().map(read).collect()
}

fn zone(name: &str) -> Result<Zone, Diagnostic> {
    let rules = TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).ok_or_else(|| {
        let known: Vec<_> = jiff::tz::db().available().map(|zone| zone.to_string()).collect();
        let is_city = |zone: &&String| crate::files::paths::name(zone).eq_ignore_ascii_case(name);
        let problem = Diagnostic::error(format!("unknown time zone `{name}`"));
        match known.iter().find(is_city) {
            Some(zone) => problem.suggest(name, [zone]),
            None if name.starts_with(char::is_alphabetic) => problem.suggest(name, known),
            None => {
                problem.help("name a zone, such as `Europe/Berlin`: an offset knows no summer time")
            }
        }
    })?;
    let reason = format!("{}, the time_zone in {FILE}", rules.iana_name().unwrap_or(name));
    Ok(Zone { rules, reason })
}

fn theme(name: &str, files: &Files) -> Result<String, Diagnostic> {
    if files.list("themes").iter().any(|known| known == name) && !name.starts_with("hugo-") {
        return Ok(name.into());
    }
    Err(Diagnostic::error(format!("there is no theme `{name}`"))
        .help(format!("write `theme: default`, or put your files in themes/{name}/")))
}

fn language(node: &Node, source: &Source) -> Result<String, Diagnostic> {
    let code = node.text().unwrap_or_default().trim().to_lowercase().replace('_', "-");
    let is_part = |part: &str| {
        (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if code.split('-').all(is_part) && code.split('-').next().is_some_and(|first| first.len() <= 3)
    {
        return Ok(code);
    }
    Err(Diagnostic::error("this is not a language code")
        .at(source, node.span.clone())
        .help("write a code such as `de` or `en-gb`, and several as `[de, en]`"))
}
