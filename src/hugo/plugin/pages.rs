//! Builds the widgets of a Hugo site's pages.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::content::{self, Content, File, Page};
use super::holds::Holds;
use super::settings::Settings;
use super::{Site, blocks};
use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::markdown::WidgetBlock;
use crate::source::Source;
use crate::terminal::Progress;
use crate::widget::{Block, Widget, Widgets};

/// A page that has widget blocks.
pub struct Built<'a> {
    pub file: &'a File,
    pub page: Page,
    pub widgets: Vec<Found>,
    pub problems: Vec<Diagnostic>,
}

/// One block in one language.
pub struct Found {
    pub block: WidgetBlock,
    pub language: String,
    pub widget: Arc<Widget>,
}

/// Drafts come last, so that they never take an address from a published page.
pub fn build<'a>(
    site: &Site,
    content: &'a Content,
    holds: &Holds<'a>,
    widgets: &Widgets,
) -> Vec<Built<'a>> {
    let on_disk: HashMap<_, _> =
        content.files.iter().map(|file| (file.shown.as_str(), file)).collect();
    let progress = Progress::new("Building widgets", content.files.len());
    let build_one = |file: &'a File| {
        progress.step();
        Some(match file.read_if(blocks::may_have_any).transpose()? {
            Ok(page) => {
                let own = holds.of(file);
                let waits_with = |path: &str| {
                    let mut limits = holds.of_namesake(on_disk.get(path)?).into_iter();
                    Some(limits.find(|limit| limit.outlasts(&own))?.file.shown.as_str())
                };
                Built::new(file, page, &site.settings, |block| {
                    widgets.build_without(block, waits_with)
                })
            }
            Err(problem) => {
                let page = Page::new(Source::new(&file.shown, ""));
                Built { file, page, widgets: Vec::new(), problems: vec![problem] }
            }
        })
    };
    let mut built: Vec<_> = content.files.par_iter().filter_map(build_one).collect();
    built.sort_by_key(|entry| entry.page.is("draft"));
    refuse_shared_addresses(&mut built);
    built
}

impl<'a> Built<'a> {
    fn new(
        file: &'a File,
        page: Page,
        settings: &Settings,
        build: impl Fn(&Block) -> Result<Arc<Widget>, Vec<Diagnostic>>,
    ) -> Self {
        let mut problems = Vec::new();
        // Front matter can move a page to other languages; a widget too many does no harm.
        let moves = ["lang", "sites"].iter().any(|key| page.front.keys.entry(key).is_some());
        let languages = if moves { settings.languages() } else { file.languages.clone() };
        let mut widgets = Vec::new();
        for block in blocks::find(&page.source, page.front.body, &mut problems) {
            for language in &languages {
                let spoken = settings.spoken(language);
                let mut request = Block::new(&page.source, &block.text, block.start, &spoken);
                let is_default = *language == settings.default_language();
                request.translation = !is_default;
                // Two languages that differ only by region still need an address each.
                if !is_default && language.starts_with(&spoken) {
                    request.language = language;
                }
                match build(&request) {
                    Ok(widget) => widgets.push(Found {
                        block: block.clone(),
                        language: language.clone(),
                        widget,
                    }),
                    Err(errors) => problems.extend(errors),
                }
            }
        }
        Self { file, page, widgets, problems }
    }

    /// Adds the error, if any, that `judge` finds in each widget, placed at its fence.
    pub fn check(&mut self, mut judge: impl FnMut(&Page, &Found) -> Result<(), Diagnostic>) {
        self.widgets.retain(|found| {
            let Err(problem) = judge(&self.page, found) else { return true };
            self.problems.push(found.at_fence(&self.page, problem));
            false
        });
    }

    /// The page's path as Hugo looks up its templates, where a `type` stands in for the section.
    pub fn layout(&self, content: &Content) -> String {
        let text = |keys: &Node| Some(keys.entry("type")?.node.text()?.to_owned());
        let inherited = || {
            content.sections(self.file).find_map(|(_, section)| {
                section
                    .cascades()
                    .iter()
                    .filter(|keys| content::covers(keys, self.file))
                    .find_map(text)
            })
        };
        let path = self.file.logical();
        let below = path.split_once('/').map_or("", |(_, below)| below);
        let typed = text(&self.page.front.keys).or_else(inherited);
        typed
            .and_then(|name| paths::resolve(&name, below))
            .as_deref()
            .unwrap_or(path)
            .to_lowercase()
    }
}

impl Found {
    pub fn at_fence(&self, page: &Page, problem: Diagnostic) -> Diagnostic {
        let start = self.block.span.start;
        problem.or_at(&page.source, start..page.source.line_around(start).end)
    }
}

fn refuse_shared_addresses(built: &mut [Built]) {
    let mut owners = HashMap::new();
    for page in built {
        page.check(|page, Found { widget, .. }| {
            let first = || (widget.clone(), page.source.clone());
            let (owner, source) = owners.entry(widget.path.to_lowercase()).or_insert_with(first);
            if (&owner.path, &owner.file, &owner.extra)
                == (&widget.path, &widget.file, &widget.extra)
            {
                return Ok(());
            }
            let message =
                format!("another widget, in {}, has the address {}", source.path(), widget.path);
            Err(Diagnostic::error(message).help("give one of them another `id`"))
        });
    }
}
