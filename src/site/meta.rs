//! The front-matter keys that name and place a page.

use super::front_matter::FrontMatter;
use crate::data::{Entry, Node};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// Keys with which Hugo would publish something else than Kreide, and what to do instead.
const UNSUPPORTED: [(&str, &str); 10] = [
    (
        "cascade",
        "set the keys on each page; a section that is a draft or scheduled already holds back all below it",
    ),
    ("build", "write `draft: true` to hold a page back"),
    ("_build", "write `draft: true` to hold a page back"),
    ("headless", "write `draft: true` to hold a page back"),
    ("outputs", "remove it: Kreide writes each page as HTML"),
    ("markup", "remove it: Kreide reads Markdown"),
    ("path", "write `url` to give a page another address"),
    ("lang", "put the language in the file's name, as in page.en.md"),
    ("sites", "put the language in the file's name, as in page.en.md"),
    ("translationkey", "give translations the same file name, as in page.md and page.en.md"),
];

/// A value with its place in the front matter.
#[derive(Clone, Debug)]
pub struct Setting {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Meta {
    pub title: String,
    pub description: String,
    /// Zero means none, and sorts last.
    pub weight: i64,
    /// The number of the chapter that starts here.
    pub chapter: Option<u32>,
    pub slug: Option<Setting>,
    pub url: Option<Setting>,
    pub aliases: Vec<Setting>,
    pub tags: Vec<String>,
    /// Files in the page's folder to publish although nothing links to them.
    pub attachments: Vec<Setting>,
    /// Whether the page also becomes a deck.
    pub slides: bool,
}

impl Meta {
    pub fn read(source: &Source, front: &FrontMatter, problems: &mut Vec<Diagnostic>) -> Self {
        let mut meta = Self::default();
        for entry in front.keys.entries() {
            problems.extend(meta.set(entry, source).err());
            problems.extend(cut_short(entry, source));
        }
        meta
    }

    fn set(&mut self, entry: &Entry, source: &Source) -> Result<(), Diagnostic> {
        let setting = || {
            let text = entry.text(source)?.to_owned();
            Ok::<_, Diagnostic>(
                Some(Setting { text, span: entry.node.span.clone() })
                    .filter(|alias| !alias.text.is_empty()),
            )
        };
        match entry.key.to_lowercase().as_str() {
            "title" => self.title = entry.text(source)?.into(),
            "description" => self.description = entry.text(source)?.into(),
            "weight" => self.weight = weight(&entry.node, source)?,
            // Some Hugo themes write `chapter: true`.
            "chapter" => self.chapter = entry.node.text().and_then(|text| text.trim().parse().ok()),
            "slug" => self.slug = setting()?,
            "url" => self.url = setting()?,
            "aliases" => self.aliases = list(entry, source)?,
            "tags" => self.tags = list(entry, source)?.into_iter().map(|tag| tag.text).collect(),
            "attachments" => self.attachments = list(entry, source)?,
            "slides" => self.slides = slides(&entry.node, source)?,
            key => other(key).map_err(|problem| problem.at(source, entry.key_span.clone()))?,
        }
        Ok(())
    }
}

/// YAML reads `title: Übung #1` as "Übung" and a comment.
fn cut_short(entry: &Entry, source: &Source) -> Option<Diagnostic> {
    let key =
        ["title", "description"].into_iter().find(|name| entry.key.eq_ignore_ascii_case(name))?;
    let end = source.line_around(entry.key_span.end).end;
    let typed = source.text()[entry.key_span.end..end].strip_prefix(':')?;
    let (value, comment) = typed.split_once(" #")?;
    let is_plain = !value.trim_start().starts_with(['"', '\'']);
    (is_plain && comment.starts_with(char::is_alphanumeric)).then(|| {
        Diagnostic::warning(format!("the {key} ends before this `#`, which starts a comment"))
            .at(source, end - comment.len() - 1..end)
            .help(format!("write `{key}: {}`", serde_json::Value::from(typed.trim())))
            .help("if it is a comment, put a space after the `#`")
    })
}

/// Any other key is the author's own, unless it is one of Hugo's.
fn other(key: &str) -> Result<(), Diagnostic> {
    if let Some((_, advice)) = UNSUPPORTED.iter().find(|(name, _)| *name == key) {
        return Err(Diagnostic::error(format!(
            "Kreide does not support `{key}`, which changes what Hugo publishes"
        ))
        .help(*advice)
        .help("or keep the site in Hugo and add widgets with `kreide hugo`"));
    }
    Ok(())
}

/// Some themes name a file under this key, which is no reason to refuse the site.
fn slides(node: &Node, source: &Source) -> Result<bool, Diagnostic> {
    node.flag().or(node.is_blank().then_some(false)).ok_or_else(|| {
        Diagnostic::warning("`slides` is neither true nor false, so this page gets no slides")
            .at(source, node.span.clone())
            .help("write `slides: true`, or give a key of your own another name")
    })
}

fn weight(node: &Node, source: &Source) -> Result<i64, Diagnostic> {
    let weight = if node.is_blank() {
        Some(0)
    } else {
        node.text().and_then(|text| text.trim().parse().ok())
    };
    weight.ok_or_else(|| {
        Diagnostic::error("`weight` must be a whole number")
            .at(source, node.span.clone())
            .help("steps of ten, as in `weight: 20`, leave room for later pages")
    })
}

fn list(entry: &Entry, source: &Source) -> Result<Vec<Setting>, Diagnostic> {
    let key = &entry.key;
    let items = entry.node.items().iter().filter(|item| !item.is_blank());
    if let Some(text) = entry.node.text().filter(|text| text.contains(',')) {
        return Err(Diagnostic::error(format!("`{key}` could be one value or several"))
            .at(source, entry.node.span.clone())
            .help(format!("write `[{text}]` for several, or `[\"{text}\"]` for one")));
    }
    let setting = |item: &Node| match item.text() {
        Some(text) => Ok(Setting { text: text.trim().into(), span: item.span.clone() }),
        None => Err(Diagnostic::error(format!("`{key}` must be a list of texts"))
            .at(source, item.span.clone())
            .help(format!(
                "write `{key}: [one, two]`, with quotes around a text that holds a colon"
            ))),
    };
    items.map(setting).collect()
}
