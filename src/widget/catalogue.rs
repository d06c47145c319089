//! The words of widgets in every language: the built-in files in `widgets/i18n/`, and the site's.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::data::{self, Excerpt, Node};
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, paths};
use crate::source::Source;

const FOLDER: &str = "widgets/i18n";
/// Its built-in file says which keys there are, and it stands in for any that another lacks.
pub const ENGLISH: &str = "en";

pub struct Catalogue {
    root: Entry,
    languages: BTreeSet<String>,
    /// The site's own files among those that were read.
    pub inputs: Vec<String>,
}

enum Entry {
    Group(Vec<(String, Entry)>),
    Text { placeholders: Vec<String>, by_language: BTreeMap<String, String> },
}

impl Catalogue {
    pub fn load(files: &Files) -> Result<Self, Vec<Diagnostic>> {
        let (mut sources, mut inputs) = (Vec::new(), Vec::new());
        for path in files.list(FOLDER).iter().map(|name| format!("{FOLDER}/{name}")) {
            let Some(stem) = path.strip_suffix(".yaml").or(path.strip_suffix(".yml")) else {
                continue;
            };
            let language = tag(paths::name(stem));
            if let Some(bytes) = files::embedded(&path) {
                sources.push((false, language.clone(), files::decode(&path, bytes.into_owned())?));
            }
            // Reading it in any case lets the journal notice when the site adds such a file.
            let source = files.source(&path)?;
            if files.root().join(&path).is_file() {
                sources.push((true, language, source));
                inputs.push(path);
            }
        }
        sources.sort_by_key(|(own, language, _)| (*own, language != ENGLISH));
        let (mut root, mut problems) = (None, Vec::new());
        for (_, language, source) in &sources {
            let node = data::yaml(&Excerpt::whole(source))?;
            let root = root.get_or_insert_with(|| Entry::shaped_like(&node));
            root.add(language, source, &node, &mut problems);
        }
        let languages = sources.into_iter().map(|(_, language, _)| language).collect();
        root.filter(|_| problems.is_empty())
            .map(|root| Self { root, languages, inputs })
            .ok_or(problems)
    }

    /// What scripts call a page's language: "pt-br" if that has a file of its own, and else "pt".
    pub fn language_for(&self, page_language: &str) -> String {
        let tag = tag(page_language);
        if self.languages.contains(&tag) { tag } else { primary(&tag).to_owned() }
    }

    /// The language in which a widget's own words come out.
    pub fn nearest<'a>(&self, language: &'a str) -> &'a str {
        if self.languages.contains(language) { language } else { ENGLISH }
    }

    /// The groups whose names stand in quotes in a script, in one language or else in all.
    pub fn groups_in(&self, script: &str, language: Option<&str>) -> Value {
        let group = |name: &str| {
            let (widget_type, folder) = name.split_once('.')?;
            self.root.find(&[widget_type, folder])
        };
        let named: BTreeMap<_, _> =
            script.split(['"', '\'', '`']).filter_map(|name| Some((name, group(name)?))).collect();
        named.into_iter().map(|(name, group)| (name, group.to_json(language))).collect()
    }

    /// The text under this path of keys, for markup that must speak without a script.
    pub fn text(&self, path: &[&str], language: &str) -> &str {
        self.root.find(path).and_then(|entry| entry.text(language)).unwrap_or_default()
    }

    /// Each word that a built-in type's listing changes in this language, with its replacement.
    pub fn code_words(&self, type_name: &str, language: &str) -> Vec<(&str, &str)> {
        let words = self.root.find(&["types", type_name, "code"]).map_or(&[][..], Entry::entries);
        words
            .iter()
            .filter_map(|(word, entry)| Some((word.as_str(), entry.text(language)?)))
            .collect()
    }
}

impl Entry {
    /// The keys of this tree, as yet without texts.
    fn shaped_like(node: &Node) -> Self {
        let Some(text) = node.text() else {
            let shape = |entry: &data::Entry| (entry.key.clone(), Self::shaped_like(&entry.node));
            return Self::Group(node.entries().iter().map(shape).collect());
        };
        let placeholders = placeholders(text).map(str::to_owned).collect();
        Self::Text { placeholders, by_language: BTreeMap::new() }
    }

    /// Takes in the texts of one file. A blank value counts as not yet translated.
    fn add(
        &mut self,
        language: &str,
        source: &Source,
        node: &Node,
        problems: &mut Vec<Diagnostic>,
    ) {
        let error = |message: String| Diagnostic::error(message).at(source, node.span.clone());
        match (self, node.text()) {
            _ if node.is_blank() => {}
            (Self::Group(_), _) if node.entries().is_empty() => {
                problems.extend(node.expect_keys(source).err());
            }
            (Self::Group(known), _) => {
                for data::Entry { key, key_span, node } in node.entries() {
                    match known.iter_mut().find(|(name, _)| name == key) {
                        Some((_, entry)) => entry.add(language, source, node, problems),
                        None => problems.push(
                            Diagnostic::error(format!("widgets have no word `{key}` here"))
                                .at(source, key_span.clone())
                                .suggest(key, known.iter().map(|(name, _)| name))
                                .help(format!("Kreide's {FOLDER}/{ENGLISH}.yaml has all keys")),
                        ),
                    }
                }
            }
            (Self::Text { .. }, None) => problems.push(
                error("expected text here".into())
                    .help("put text that starts with a brace in quotes"),
            ),
            (Self::Text { placeholders: known, by_language }, Some(text)) => {
                let unknown =
                    placeholders(text).filter(|name| !known.iter().any(|own| own == name));
                problems.extend(unknown.map(|name| {
                    error(format!("this text has no placeholder `{{{name}}}`"))
                        .suggest(name, &*known)
                        .help("keep the names in braces as they are in English")
                }));
                by_language.insert(language.to_owned(), text.trim().to_owned());
            }
        }
    }

    fn entries(&self) -> &[(String, Entry)] {
        if let Self::Group(entries) = self { entries } else { &[] }
    }

    fn find(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |group, key| {
            group.entries().iter().find(|(name, _)| name == key).map(|(_, entry)| entry)
        })
    }

    /// `translate` of widgets/runtime/recorder/text.js chooses in the same order.
    fn text(&self, language: &str) -> Option<&str> {
        let Self::Text { by_language, .. } = self else { return None };
        let choices = [language, primary(language), ENGLISH];
        choices.into_iter().find_map(|tag| by_language.get(tag)).map(String::as_str)
    }

    fn to_json(&self, language: Option<&str>) -> Value {
        match (self, language) {
            (Self::Group(entries), _) => {
                let convert =
                    |(key, entry): &(String, Entry)| (key.clone(), entry.to_json(language));
                entries.iter().map(convert).collect::<Map<_, _>>().into()
            }
            (Self::Text { .. }, Some(language)) => json!({ language: self.text(language) }),
            (Self::Text { by_language, .. }, None) => json!(by_language),
        }
    }
}

fn tag(language: &str) -> String {
    language.to_lowercase().replace('_', "-")
}

/// "pt" for "pt-br".
pub fn primary(language: &str) -> &str {
    language.split_once('-').map_or(language, |(primary, _)| primary)
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
