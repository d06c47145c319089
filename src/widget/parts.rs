//! `of:`, the types that a comparison or a growth plot is made of.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::block::ParsedBlock;
use super::facts::FACT_READERS;
use super::widget_type::{ALGORITHM, WidgetType};
use super::{Widgets, demo};
use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::files::paths;

pub const KEY: &str = "of";
/// The keys of an entry, beside its type's own options.
const ENTRY_KEYS: [&str; 2] = ["type", "title"];

#[derive(Clone)]
pub struct Part {
    pub widget_type: Arc<WidgetType>,
    pub title: Option<String>,
    pub options: Map<String, Value>,
}

impl Part {
    /// `Entry` of widgets/runtime/parts/entries.js.
    pub fn entry(&self) -> Value {
        json!({ "type": self.widget_type.name, "title": self.title, "options": self.options })
    }
}

/// Each entry is a type's name, or a map with `type`, a `title` and options of that type.
/// The keys `further` count as options of every type.
pub fn read(
    widgets: &Widgets,
    parsed: &ParsedBlock,
    allowed: RangeInclusive<usize>,
    further: &[&str],
) -> Result<Vec<Part>, Vec<Diagnostic>> {
    let items = parsed.get(KEY).map_or(&[][..], Node::items);
    let entries: Vec<_> = items.iter().flat_map(names_in).collect();
    if !allowed.contains(&entries.len()) {
        let (least, most, given) = (allowed.start(), allowed.end(), entries.len());
        let message = format!("`{KEY}` must list {least} to {most} types, and has {given}");
        return Err(parsed
            .error(KEY, message)
            .help("write `of: [insertion-sort, shell-sort]`")
            .into());
    }
    let read = |(name, node): (&str, &Node)| {
        part(widgets, parsed, name, node, further).map_err(|problems| -> Vec<_> {
            let place = |problem: Diagnostic| problem.or_at(parsed.block.source, node.span.clone());
            problems.into_iter().map(place).collect()
        })
    };
    entries.into_iter().map(read).collect()
}

/// YAML takes a list without its brackets for one text.
fn names_in(node: &Node) -> Vec<(&str, &Node)> {
    let named = node.entry("type").map_or(node, |entry| &entry.node);
    let Some(text) = named.text() else { return vec![("", node)] };
    let names = text.split(|sign: char| sign == ',' || sign.is_whitespace());
    names.filter(|name| !name.is_empty()).map(|name| (name, node)).collect()
}

fn part(
    widgets: &Widgets,
    parsed: &ParsedBlock,
    name: &str,
    node: &Node,
    further: &[&str],
) -> Result<Part, Vec<Diagnostic>> {
    if name.is_empty() {
        return Err(Diagnostic::error("this entry needs a type")
            .help("write a name, or `{type: fibonacci, memo: true, title: With a memo}`")
            .into());
    }
    let unfit = || {
        Diagnostic::error(format!("`{name}` is no algorithm that runs on a given input"))
            .help("name a sort, a search, a data structure, or an algorithm.js of your own")
    };
    if name == demo::TYPE || FACT_READERS.iter().any(|(facts, _)| *facts == name) {
        return Err(unfit().into());
    }
    let widget_type = widgets.widget_type(name)?;
    if paths::name(&widget_type.script) != ALGORITHM {
        return Err(unfit().into());
    }
    let description = widget_type.describe(parsed)?;
    if description.still {
        return Err(unfit().into());
    }
    let own = || description.options.iter().map(String::as_str);
    let known = || own().chain(ENTRY_KEYS).chain(further.iter().copied());
    let mut options = Map::new();
    for entry in node.entries() {
        let Some(key) = known().find(|key| key.eq_ignore_ascii_case(&entry.key)) else {
            return Err(Diagnostic::error(format!("`{name}` has no option `{}`", entry.key))
                .at(parsed.block.source, entry.key_span.clone())
                .suggest(&entry.key, known())
                .help(format!("this entry can have {}", known().collect::<Vec<_>>().join(", ")))
                .into());
        };
        if !ENTRY_KEYS.contains(&key) && !entry.node.is_blank() {
            options.insert(key.to_owned(), entry.node.to_json());
        }
    }
    let title = node.entry("title").filter(|entry| !entry.node.is_blank());
    let title =
        title.map(|entry| entry.text(parsed.block.source).map(str::to_owned)).transpose()?;
    Ok(Part { widget_type, title, options })
}
