//! Puts a widget's file together, and the markup that embeds it in an article.

use std::sync::Arc;

use minijinja::context;
use serde::{Deserialize, Serialize};

use super::block::{Block, ParsedBlock};
use super::figure::{self, Figure};
use super::job::{Job, Summary};
use super::pieces::Pieces;
use super::purpose::Purpose;
use super::{Shared, Widgets, demo, exercise, pack, type_name};
use crate::bundle::{Bundle, Linked};
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::source::Source;

/// Stands for the address in the embed markup, where it comes before any of the author's text.
pub const ADDRESS: &str = "\0";
/// The catalogue's sentence for a widget that the browser does not let start.
const BLOCKED: &[&str] = &["runtime", "frame", "blocked"];

#[derive(Debug, Serialize, Deserialize)]
pub struct Widget {
    pub id: Option<String>,
    /// `widgets/<id>.html` or, without an id, a name that differs whenever the content does.
    /// A figure has its style sheet here.
    pub path: String,
    pub title: String,
    /// The cache stores the pieces apart, as widgets share them.
    #[serde(skip)]
    pub file: Pieces,
    /// The other files that an `html` page uses, by their path in the output.
    pub extra: Vec<(String, Vec<u8>)>,
    /// The site's own files that it was made from, sorted.
    pub inputs: Vec<String>,
    pub figure: Option<Figure>,
    /// What print shows in place of its frame.
    pub fallback: Option<String>,
    pub(super) markup: String,
}

impl Widget {
    /// The figure for an article: a frame that loads `url`, and what print shows in its place.
    pub fn embed(&self, url: &str) -> String {
        with_address(&self.markup, url)
    }

    /// About how much room it takes without its file.
    pub(super) fn bytes_beside_file(&self) -> usize {
        let extra: usize = self.extra.iter().map(|(_, bytes)| bytes.len()).sum();
        // The fallback or picture in the markup stands up to three times.
        extra + 3 * self.markup.len()
    }
}

pub fn with_address(markup: &str, url: &str) -> String {
    markup.replacen(ADDRESS, &crate::html::escape(url), 1)
}

/// What a type makes of a block.
pub struct Page {
    /// The file's name without folder and extension.
    pub stem: String,
    pub title: String,
    pub height: u32,
    pub file: String,
    /// `None` for an author's own page, which has to speak for itself.
    pub fallback: Option<String>,
    /// What it starts with. A reader's saved state fits only as long as this stays the same.
    pub given: String,
    pub extra: Vec<(String, Vec<u8>)>,
    pub inputs: Vec<String>,
}

/// What a block says about its file, whatever its type.
pub struct Naming {
    pub title: Option<String>,
    widget_type: String,
    pub id: Option<String>,
}

impl Naming {
    pub fn stem(&self, block: &Block, content: &[u8]) -> String {
        match &self.id {
            Some(id) if block.translation => {
                format!("{id}.{}", block.language.replace(['/', '\\'], "-"))
            }
            Some(id) => id.clone(),
            None => {
                format!("{}-{:012x}", self.widget_type, xxhash_rust::xxh3::xxh3_64(content) >> 16)
            }
        }
    }
}

pub fn build(widgets: &Widgets, parsed: &mut ParsedBlock) -> Result<Widget, Vec<Diagnostic>> {
    let (id, title) = (parsed.id(), parsed.text("title"));
    let naming = Naming { title, widget_type: type_name(parsed)?, id };
    let page = if naming.widget_type == demo::TYPE {
        demo::page(widgets, parsed, &naming)?
    } else {
        let job = Job::new(widgets, widgets.widget_type(&naming.widget_type)?, parsed)?;
        match job.purpose {
            Purpose::Player | Purpose::Exercise => scripted(widgets, parsed, &naming, job)?,
            Purpose::Figure => return figure::build(widgets, parsed, naming, job),
        }
    };
    let Page { stem, title, height, file, fallback, given, extra, mut inputs } = page;
    inputs.sort();
    inputs.dedup();
    let options = format!("{:08x}", xxhash_rust::xxh3::xxh3_64(given.as_bytes()) >> 32);
    let caption = parsed.text("caption");
    let catalogue = widgets.catalogue()?;
    let blocked = catalogue.text(BLOCKED, &catalogue.language_for(parsed.block.language));
    let context = context!(url => ADDRESS, title => title.as_str(), height, caption, fallback => fallback.as_deref(), blocked, options);
    Ok(Widget {
        id: naming.id,
        path: format!("widgets/{stem}.html"),
        markup: widgets.templates.render("embed.html", context)?,
        title,
        file: Pieces::new(&file, &widgets.pieces),
        extra,
        inputs,
        fallback,
        figure: None,
    })
}

fn scripted(
    widgets: &Widgets,
    parsed: &mut ParsedBlock,
    naming: &Naming,
    mut job: Job,
) -> Result<Page, Vec<Diagnostic>> {
    let templates = &widgets.templates;
    let (widget_type, catalogue) = (job.widget_type.clone(), widgets.catalogue()?);
    let (summary, [data, picture, rest]) = if job.purpose == Purpose::Exercise {
        exercise::posed(widgets, parsed, &mut job)?
    } else {
        let (summary, texts) = job.run::<Summary>(widgets, &widget_type.runner, "page", parsed)?;
        (summary, texts.try_into().unwrap_or_default())
    };
    let data = if widget_type.recorded { pack::page_data(&data) } else { data };

    let [script, worker] = scripts(widgets, &job, &summary)?;
    // The widget's own file can draw the picture, so only the article carries it.
    let parts = context!(listings => job.listed(), rest);
    let alternatives: Vec<_> = job.alternatives.iter().map(|other| other.html.clone()).collect();
    let fallback = templates.render("fallback.html", context!(alternatives, ..parts.clone()))?;
    let illustrated = templates.render("fallback.html", context!(picture, ..parts))?;
    let title = naming.title.clone().unwrap_or(summary.title);
    let context = context! {
        language => job.language.as_str(),
        catalogued => catalogue.nearest(&job.language),
        title => title.as_str(),
        css => script.css.clone() + &widget_type.css,
        blocked => catalogue.text(BLOCKED, &job.language),
        fallback => fallback.as_str(),
        data => data.replace('<', r"\u003c"),
        worker => worker.code.as_str(),
        script => script.code.as_str(),
    };
    let file = templates.render("page.html", context)?;

    Ok(Page {
        stem: naming.stem(&parsed.block, file.as_bytes()),
        title,
        height: summary.height as u32,
        file,
        fallback: Some(illustrated),
        given: summary.given,
        extra: Vec::new(),
        inputs: job.files_read(widgets, &[&script.inputs, &worker.inputs])?,
    })
}

/// The page's script, and that of its worker, which is empty if it has none.
fn scripts(
    widgets: &Widgets,
    job: &Job,
    summary: &Summary,
) -> Result<[Arc<Linked>; 2], Vec<Diagnostic>> {
    let (widget_type, language) = (&job.widget_type, &job.language);
    let Widgets { files, templates, .. } = widgets;
    if !widget_type.recorded {
        let link =
            |path: String| widgets.linked(&path, language, None, |files| files.source(&path));
        let worker = Some(widget_type.path(files, "worker.js")).filter(|path| files.exists(path));
        return Ok([
            link(widget_type.path(files, "app.js"))?,
            worker.map(link).transpose()?.unwrap_or_default(),
        ]);
    }
    let views: Vec<_> =
        widget_type.views.iter().filter(|view| summary.views.contains(view)).cloned().collect();
    let [page, worker] = match job.purpose {
        Purpose::Exercise => ["exercise.js", "exercise-worker.js"],
        _ => ["player.js", "worker.js"],
    };
    let (operated, app) = (summary.operated, widget_type.app(files));
    let key = format!("{page} {views:?} {operated} {app:?}");
    let player = widgets
        .linked(&key, language, None, |_| templates.entry(page, context!(views, operated, app)))?;
    let worker = summary.editable.then(|| {
        // Built-in types use no clock or locale, so their workers need no stand-ins for those.
        let own = widget_type.is_own();
        let entry = |files: &Files| {
            templates.entry(
                worker,
                context!(own, exercise => widget_type.exercise(files), ..widget_type.definition()),
            )
        };
        widgets.linked(
            &format!("{worker} {}", widget_type.definition()),
            language,
            widget_type.marked.as_deref(),
            entry,
        )
    });
    Ok([player, worker.transpose()?.unwrap_or_default()])
}

impl Widgets {
    /// The minified script that starts at `entry`, with its words. It is linked once for each key.
    pub(super) fn linked(
        &self,
        key: &str,
        language: &str,
        marked: Option<&str>,
        entry: impl FnOnce(&Files) -> Result<Source, Diagnostic>,
    ) -> Shared<Linked> {
        let link = |apart: &Self| {
            Ok(Arc::new(Bundle::new(&apart.files, entry(&apart.files)?, marked)?.minified()?))
        };
        self.shared(&self.scripts, format!("{key} {language}"), |apart| {
            let linked = apart.shared(&self.scripts, key.to_owned(), link)?;
            let code = apart.with_words(&linked.code, Some(language))?;
            Ok(Arc::new(Linked { code, ..Linked::clone(&linked) }))
        })
    }
}
