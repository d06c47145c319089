//! `kreide record`: finds the listings in a site's articles, and hands them to the tracers.

use jiff::Timestamp;

use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::hugo::plugin;
use crate::markdown::{self, WidgetBlock};
use crate::site::{self, config, front_matter, name::Name};
use crate::source::Source;
use crate::tracer::{self, Listing, Report};
use crate::widget::Block;

type Article = (Source, Vec<WidgetBlock>);

/// Brings `recordings/` up to date with all articles, held back or not.
pub fn record(files: &Files, now: Timestamp) -> Report {
    let (mut listings, mut problems) = (Vec::new(), Vec::new());
    for (source, blocks) in articles(files, now, &mut problems) {
        for block in &blocks {
            match read_listing(files, &source, block) {
                Ok(listing) => listings.extend(listing),
                Err(found) => problems.extend(found),
            }
        }
    }
    tracer::update(files, &listings, problems)
}

/// Without a configuration of its own, this is a Hugo site, and Hugo knows where its articles are.
fn articles(files: &Files, now: Timestamp, problems: &mut Vec<Diagnostic>) -> Vec<Article> {
    if !files.exists(config::FILE) {
        return plugin::articles(files, now)
            .map_err(|found| problems.extend(found))
            .unwrap_or_default();
    }
    if let Err(problem) = site::expect_sources(files) {
        problems.push(problem);
        return Vec::new();
    }
    let (found, unreadable) = files.walk("content");
    problems.extend(unreadable);
    let is_article =
        |path: &&String| Name::of(path, &[]).is_some() && !path.split('/').any(paths::is_hidden);
    let read = |path: &String| -> Result<Article, Diagnostic> {
        let source = files.walked_source(path)?;
        let blocks = markdown::widget_blocks(&source, front_matter::read(&source)?.body);
        Ok((source, blocks))
    };
    found
        .iter()
        .filter(is_article)
        .filter_map(|path| read(path).map_err(|problem| problems.push(problem)).ok())
        .collect()
}

/// `None` for a widget of another type.
fn read_listing(
    files: &Files,
    source: &Source,
    block: &WidgetBlock,
) -> Result<Option<Listing>, Vec<Diagnostic>> {
    let node = Block::new(source, &block.text, block.start, "en").parse()?;
    let kind = node.entry("type").and_then(|entry| entry.node.text());
    let options = BlockOptions { files, source, block: &node };
    (kind.map(str::trim) == Some(tracer::TYPE)).then(|| Listing::read(&options)).transpose()
}
