//! Writes a graph's modules one after another, with each top-level name made unique.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::module::{DEFAULT, Edit};
use super::{Bundle, Graph};
use crate::diagnostic::Diagnostic;
use crate::files::paths;

const NAMESPACE: &str = "$namespace";

fn unique(local: &str, unit: usize) -> String {
    format!("{local}$${unit}")
}

/// `recorder` is the unit that exports the recorder's `atLine`.
pub fn bundle(
    graph: &Graph,
    entry: usize,
    marked: Option<&str>,
    recorder: Option<usize>,
) -> Result<Bundle, Vec<Diagnostic>> {
    let missing: Vec<_> = (0..graph.units.len()).flat_map(|unit| graph.missing(unit)).collect();
    if !missing.is_empty() {
        return Err(missing);
    }
    let marker = recorder.and_then(|unit| graph.export(unit, "atLine"));
    let (mut used, mut texts) = (HashSet::new(), Vec::new());
    for (unit, path) in graph.units.iter().map(|module| module.source.path()).enumerate() {
        let marker = marker.clone().filter(|_| marked == Some(path));
        texts.push(graph.rewrite(unit, marker, &mut used));
    }
    let re_exports = graph.units.iter().enumerate().flat_map(|(unit, module)| {
        module
            .module
            .exports
            .values()
            .filter_map(move |local| graph.binding(unit, local, &mut HashSet::new()))
    });
    used.extend(re_exports);

    let (mut bundle, mut line) = (Bundle::default(), 1);
    for &unit in &graph.order {
        let source = &graph.units[unit].source;
        bundle.modules.push((line, source.clone()));
        line += texts[unit].matches('\n').count() + 2;
        bundle.code.extend([&texts[unit], "\n;"]);
        let namespace = unique(NAMESPACE, unit);
        if used.contains(&namespace) {
            let members = graph.members(unit, |name, value| format!("{name}:{value}"));
            bundle.code += &format!("const {namespace}={{{members}}};");
        }
        bundle.code.push('\n');
        if paths::extension(source.path()) == "css" {
            bundle.css.extend([source.text(), "\n"]);
        }
        if graph.files.root().join(source.path()).is_file() {
            bundle.inputs.push(source.path().to_owned());
        }
    }
    bundle.exports = bundle.code.len();
    let exports = graph.members(entry, |name, value| format!("{value} as {name}"));
    bundle.code += &format!("export{{{exports}}}");
    Ok(bundle)
}

/// A script's message with the names that its author wrote.
pub fn plain_names(message: &str) -> String {
    let mut parts = message.split("$$");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        match part.trim_start_matches(|letter: char| letter.is_ascii_digit()) {
            rest if rest.len() < part.len() => text + rest,
            _ => text + "$$" + part,
        }
    })
}

/// The exports already looked at, as modules may re-export each other in a circle.
type Seen<'g> = HashSet<(usize, &'g str)>;

impl Graph<'_> {
    /// The linked name behind a top-level name.
    fn binding<'g>(&'g self, unit: usize, local: &str, seen: &mut Seen<'g>) -> Option<String> {
        let Some(import) = self.units[unit].module.imports.get(local) else {
            return Some(unique(local, unit));
        };
        let target = self.units[unit].targets[import.request];
        match &import.name {
            Some(name) => self.find_export(target, name, seen),
            None => Some(unique(NAMESPACE, target)),
        }
    }

    fn export(&self, unit: usize, name: &str) -> Option<String> {
        self.find_export(unit, name, &mut HashSet::new())
    }

    fn find_export<'g>(
        &'g self,
        unit: usize,
        name: &'g str,
        seen: &mut Seen<'g>,
    ) -> Option<String> {
        let current = seen.insert((unit, name)).then_some(&self.units[unit])?;
        match current.module.exports.get(name) {
            Some(local) => self.binding(unit, local, seen),
            None if name == "default" => None,
            None => (current.module.stars.iter())
                .find_map(|&star| self.find_export(current.targets[star], name, seen)),
        }
    }

    /// The names that a unit and those behind its `export *` export.
    fn names(&self, unit: usize) -> BTreeSet<&str> {
        let (mut names, mut seen, mut open) = (BTreeSet::new(), HashSet::from([unit]), vec![unit]);
        while let Some(current) = open.pop().map(|unit| &self.units[unit]) {
            names.extend(current.module.exports.keys().map(String::as_str));
            let stars = current.module.stars.iter().map(|&star| current.targets[star]);
            open.extend(stars.filter(|&target| seen.insert(target)));
        }
        names
    }

    /// Lists each export's quoted name with its linked name.
    fn members(&self, unit: usize, write: fn(serde_json::Value, String) -> String) -> String {
        let names = self.names(unit).into_iter();
        let members = names.filter_map(|name| Some(write(name.into(), self.export(unit, name)?)));
        members.collect::<Vec<_>>().join(",")
    }

    /// An error for each import that its module does not export.
    fn missing(&self, unit: usize) -> impl Iterator<Item = Diagnostic> {
        let current = &self.units[unit];
        current.module.imports.values().filter_map(|import| {
            let (name, target) = (import.name.as_ref()?, current.targets[import.request]);
            let specifier = &current.module.requests[import.request].0;
            self.export(target, name).is_none().then(|| {
                Diagnostic::error(format!("\"{specifier}\" does not export `{name}`"))
                    .at(&current.source, import.span.clone())
                    .suggest(name, self.names(target))
            })
        })
    }

    /// A unit's text with its edits made. Every line stays where it was.
    fn rewrite(&self, unit: usize, marker: Option<String>, used: &mut HashSet<String>) -> String {
        let current = &self.units[unit];
        let text = current.source.text();
        let line_ends: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let mut edits: Vec<_> = current.module.edits.iter().collect();
        edits.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
        let mut linked = |name: Option<String>| {
            used.extend(name.clone());
            name.unwrap_or_else(|| "undefined".to_owned())
        };
        let (mut out, mut done) = (String::with_capacity(text.len()), 0);
        for (span, edit) in edits {
            // An edit inside something dropped goes with it.
            let Some(before) = text.get(done..span.start) else { continue };
            out += before;
            out += &match (edit, &marker) {
                (Edit::Remove, _) => ";".to_owned(),
                (Edit::Default, _) => format!(";const {}=", unique(DEFAULT, unit)),
                (Edit::Text(text), _) => (*text).to_owned(),
                (Edit::Name { local, shorthand }, _) => {
                    let name = linked(self.binding(unit, local, &mut HashSet::new()));
                    if *shorthand { format!("{local}:{name}") } else { name }
                }
                (Edit::Member { local, name }, _) => linked(
                    self.export(current.targets[current.module.imports[local].request], name),
                ),
                (Edit::Mark { call, empty }, Some(marker)) => {
                    let line = line_ends.partition_point(|end| end < call) + 1;
                    if *empty {
                        format!("...{marker}({line},[]")
                    } else {
                        format!("{marker}({line},")
                    }
                }
                (Edit::MarkEnd, Some(_)) => ")".to_owned(),
                (Edit::Mark { .. } | Edit::MarkEnd, None) => String::new(),
            };
            out.extend(text[span.clone()].matches('\n'));
            done = span.end;
        }
        out + &text[done..]
    }
}
