//! The type `html`: an author's own page, with the local files that it uses.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::context;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Widgets;
use super::block::ParsedBlock;
use super::page::{Naming, Page};
use crate::bundle;
use crate::bundle::references::{self, Reference};
use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::html;
use crate::source::Source;

pub const TYPE: &str = "html";
pub const MAX_FILES: usize = 1000;
const FIT: &str = "widgets/runtime/build/fit.js";
/// Until the page has told its own.
const HEIGHT: u32 = 400;
const IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

pub fn page(
    widgets: &Widgets,
    parsed: &mut ParsedBlock,
    naming: &Naming,
) -> Result<Page, Vec<Diagnostic>> {
    parsed.allow(TYPE, &["src", "files", "height"]);
    let fixed = fixed_height(parsed);
    let Widgets { files, templates, .. } = widgets;
    let request = BlockOptions { files, source: parsed.block.source, block: &parsed.node };
    let source = request.src()?;
    if !is_page(source.path()) {
        return Err(parsed.error("src", "`src` must name an .html file").into());
    }
    let withheld = parsed.block.withheld;
    let mut used = Used {
        files,
        page: &source,
        withheld,
        found: BTreeMap::new(),
        open: Vec::new(),
        problems: Vec::new(),
    };
    used.follow(&source, references::in_html(source.text())?);
    for item in parsed.get("files").map_or(&[][..], |list| list.items()) {
        let added = request.path(item).and_then(|path| used.add_all(&path));
        used.problems
            .extend(added.err().map(|problem| problem.or_at(request.source, item.span.clone())));
    }
    let mut found = used.finish()?;
    for (path, bytes) in found.iter_mut().filter(|(path, _)| is_page(path)) {
        if let Ok(text) = str::from_utf8(bytes) {
            *bytes = without_links(text, paths::folder(path), withheld).into_bytes();
        }
    }
    let source =
        Source::new(source.path(), without_links(source.text(), source.folder(), withheld));

    let mut content = format!("{fixed:?}{}{}", source.path(), source.text());
    content.extend(
        found.iter().map(|(path, bytes)| format!("{path}{}", xxhash_rust::xxh3::xxh3_128(bytes))),
    );
    let stem = naming.stem(&parsed.block, content.as_bytes());
    // The files keep their places relative to each other, in a folder named after the page.
    let mut top = source.folder();
    while found.keys().any(|path| paths::below(path, top).is_none()) {
        top = paths::folder(top);
    }
    let placed = |path: &str| format!("{stem}/{}", paths::below(path, top).unwrap_or(path));
    let base = format!("{}/", paths::folder(&placed(source.path())));
    let link = |apart: &Widgets| bundle::script(&apart.files, FIT).map(Arc::new);
    let script = widgets.shared(&widgets.scripts, FIT.to_owned(), link)?;
    let head = templates.render(
        "demo.html",
        context! {
            base => (!found.is_empty()).then(|| utf8_percent_encode(&base, IN_PATHS).to_string()),
            script => script.code.as_str(),
            fixed => fixed.is_some(),
        },
    )?;
    let (before, after) = source.text().split_at(head_start(source.text()));
    let title =
        naming.title.clone().or_else(|| title(source.text())).filter(|title| !title.is_empty());
    Ok(Page {
        title: title.unwrap_or_else(|| paths::name(source.path()).to_owned()),
        height: fixed.unwrap_or(HEIGHT),
        file: [before, &head, after].concat(),
        fallback: None,
        given: String::new(),
        inputs: found.keys().cloned().chain([source.path().to_owned()]).collect(),
        extra: found
            .into_iter()
            .map(|(path, bytes)| (format!("widgets/{}", placed(&path)), bytes))
            .collect(),
        stem,
    })
}

fn fixed_height(parsed: &mut ParsedBlock) -> Option<u32> {
    let height =
        parsed.text("height")?.trim_end_matches("px").parse().ok().filter(|&pixels| pixels > 0);
    if height.is_none() {
        parsed
            .problems
            .push(parsed.error("height", "`height` must be a number of pixels, such as 400"));
    }
    height
}

/// Where more markup may go: in the head, before anything that loads a file.
fn head_start(page: &str) -> usize {
    let is_prologue = |tag: &html::Tag| {
        matches!(tag.name.as_str(), "!doctype" | "html" | "head")
            || tag.name == "meta" && tag.get("charset").is_some()
    };
    html::tags(page).take_while(is_prologue).last().map_or(0, |tag| tag.span.end)
}

fn title(page: &str) -> Option<String> {
    let end = html::tags(page).find(|tag| tag.name == "/title")?;
    Some(end.text_before.trim().to_owned())
}

fn is_page(path: &str) -> bool {
    matches!(paths::extension(path).to_ascii_lowercase().as_str(), "html" | "htm")
}

/// A page of `folder` in which each link to a file that waits is plain text.
fn without_links(page: &str, folder: &str, withheld: &[String]) -> String {
    let waits = |link: &html::Attribute| {
        let path = local(link.value.trim()).and_then(|name| paths::resolve(folder, &name));
        link.name == "href" && path.is_some_and(|path| withheld.contains(&path))
    };
    let links = html::tags(page).filter(|tag| matches!(tag.name.as_str(), "a" | "area"));
    let (mut text, mut at) = (String::new(), 0);
    for link in links.flat_map(|tag| tag.attributes).filter(waits) {
        text += &page[at..link.span.start];
        at = link.span.end;
    }
    text + &page[at..]
}

/// An article's source and a hidden file go out only if the page cannot do without them.
fn is_private(path: &str) -> bool {
    paths::is_markdown(path) || path.split('/').any(paths::is_hidden)
}

/// The files that a page uses, as far as they are known.
struct Used<'a> {
    files: &'a Files,
    page: &'a Source,
    withheld: &'a [String],
    found: BTreeMap<String, Vec<u8>>,
    /// Those whose own references are still to be followed.
    open: Vec<String>,
    problems: Vec<Diagnostic>,
}

impl Used<'_> {
    fn follow(&mut self, from: &Source, references: Vec<Reference>) {
        for Reference { address, span, needed } in references {
            let Some(name) = local(&address) else { continue };
            let added = if needed {
                let outside = || Diagnostic::error(format!("{name} leads outside the site"));
                paths::resolve(from.folder(), &name)
                    .ok_or_else(outside)
                    .and_then(|path| self.add(path))
            } else {
                // A script's address counts from the page or from the script.
                let guesses =
                    [from.folder(), self.page.folder()].map(|folder| paths::resolve(folder, &name));
                let exists = |path: &String| !is_private(path) && self.files.exists(path);
                guesses.into_iter().flatten().find(exists).map_or(Ok(()), |path| self.add(path))
            };
            self.problems.extend(added.err().map(|problem| problem.or_at(from, span)));
        }
    }

    /// Adds a file, or all files in a folder.
    fn add_all(&mut self, path: &str) -> Result<(), Diagnostic> {
        if !self.files.root().join(path).is_dir() {
            return self.add(path.to_owned());
        }
        let (found, problems) = self.files.walk(path);
        self.problems.extend(problems);
        found.into_iter().filter(|path| !is_private(path)).try_for_each(|path| self.add(path))
    }

    fn add(&mut self, path: String) -> Result<(), Diagnostic> {
        if self.found.contains_key(&path) || self.withheld.contains(&path) {
            return Ok(());
        }
        if self.found.len() >= MAX_FILES {
            return Err(Diagnostic::error(format!("a page can use {MAX_FILES} files at most")));
        }
        let bytes = self.files.bytes(&path)?.into_owned();
        self.open.push(path.clone());
        self.found.insert(path, bytes);
        Ok(())
    }

    fn finish(mut self) -> Result<BTreeMap<String, Vec<u8>>, Vec<Diagnostic>> {
        while let Some(path) = self.open.pop() {
            if let Some(read) = references::reader(&path) {
                let source = Source::new(&path, String::from_utf8_lossy(&self.found[&path]));
                self.follow(&source, read(source.text())?);
            }
        }
        if self.problems.is_empty() { Ok(self.found) } else { Err(self.problems) }
    }
}

/// The file that a relative address names. Others are the browser's to find.
fn local(address: &str) -> Option<String> {
    let path = address.split(['?', '#']).next()?;
    let has_scheme = path.split('/').next()?.contains(':');
    let is_local = !(path.is_empty() || has_scheme || path.starts_with('/') || path.ends_with('/'));
    is_local.then(|| crate::url::decode(path).into_owned())
}
