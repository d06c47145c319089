//! Puts a widget's file together, and the markup that embeds it in an article.

use std::sync::Arc;

use minijinja::context;

use super::block::{Block, Form};
use super::job::{Job, Summary};
use super::kind::Kind;
use super::{Shared, Widgets, demo, pack, type_name};
use crate::bundle::{Bundle, Linked};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// Stands for the address in the embed markup, where it comes before any of the author's text.
const ADDRESS: &str = "\0";
const CAPTION: &str = "<figcaption>";

#[derive(Debug)]
pub struct Widget {
    pub id: Option<String>,
    /// `widgets/<id>.html` or, without an id, a name that differs whenever the content does.
    pub path: String,
    pub title: String,
    pub file: Vec<u8>,
    /// The other files that an `html` page uses, by their path in the output.
    pub extra: Vec<(String, Vec<u8>)>,
    /// The site's own files that it was made from, sorted.
    pub inputs: Vec<String>,
    markup: String,
}

impl Widget {
    /// The figure for an article: a frame that loads `url`, and what print shows in its place.
    pub fn embed(&self, url: &str) -> String {
        self.markup.replacen(ADDRESS, &crate::html::escape(url), 1)
    }

    /// The same as one of the article's figures: its `id` is an anchor, and a `label` such as
    /// "Figure 7.2" starts its caption.
    pub fn embed_as_figure(&self, url: &str, label: &str) -> String {
        let mut html = self.embed(url);
        if let Some(at) = html.rfind(CAPTION) {
            let label = format!("<span class=\"label\">{}:</span> ", crate::html::escape(label));
            html.insert_str(at + CAPTION.len(), &label);
        }
        match &self.id {
            Some(id) => html.replacen("<figure", &format!("<figure id=\"{id}\""), 1),
            None => html,
        }
    }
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
    kind: String,
    id: Option<String>,
}

impl Naming {
    pub fn stem(&self, block: &Block, content: &[u8]) -> String {
        match &self.id {
            Some(id) if block.translation => {
                format!("{id}.{}", block.language.replace(['/', '\\'], "-"))
            }
            Some(id) => id.clone(),
            None => format!("{}-{:012x}", self.kind, xxhash_rust::xxh3::xxh3_64(content) >> 16),
        }
    }
}

pub fn build(widgets: &Widgets, form: &mut Form) -> Result<Widget, Vec<Diagnostic>> {
    let (id, title, caption) = (form.id(), form.text("title"), form.text("caption"));
    let naming = Naming { title, kind: type_name(form)?, id };
    let page = if naming.kind == demo::TYPE { demo::page } else { scripted };
    let Page { stem, title, height, file, fallback, given, extra, mut inputs } =
        page(widgets, form, &naming)?;
    inputs.sort();
    inputs.dedup();
    let options = format!("{:08x}", xxhash_rust::xxh3::xxh3_64(given.as_bytes()) >> 32);
    let context =
        context!(url => ADDRESS, title => title.as_str(), height, caption, fallback, options);
    Ok(Widget {
        id: naming.id,
        path: format!("widgets/{stem}.html"),
        markup: widgets.templates.render("embed.html", context)?,
        title,
        file: file.into_bytes(),
        extra,
        inputs,
    })
}

fn scripted(widgets: &Widgets, form: &mut Form, naming: &Naming) -> Result<Page, Vec<Diagnostic>> {
    let Widgets { files, templates, .. } = widgets;
    let (kind, catalogue) = (widgets.kind(&naming.kind)?, widgets.catalogue()?);
    let mut job = Job::new(widgets, kind.clone(), form)?;
    let (summary, texts) = job.run::<Summary>(widgets, &kind.host, "page", form)?;
    let [data, rest] = <[String; 2]>::try_from(texts).unwrap_or_default();
    let data = if kind.recorded { pack::page_data(&data) } else { data };

    let [script, worker] = scripts(widgets, &kind, &summary, &job.language)?;
    let fallback = templates.render("fallback.html", context!(listings => job.listed(), rest))?;
    let title = naming.title.clone().unwrap_or(summary.title);
    let file = templates.render(
        "page.html",
        context! {
            language => job.language.as_str(),
            catalogued => catalogue.nearest(&job.language),
            title => title.as_str(),
            css => script.css.clone() + &kind.css,
            fallback => fallback.as_str(),
            data => data.replace('<', r"\u003c"),
            worker => worker.code.as_str(),
            script => script.code.as_str(),
        },
    )?;

    let listed =
        job.listings.iter().map(|it| &it.path).filter(|it| files.root().join(it).is_file());
    let linked =
        [&kind.host.bundle.inputs, &script.inputs, &worker.inputs, &job.inputs, &catalogue.inputs];
    Ok(Page {
        stem: naming.stem(&form.block, file.as_bytes()),
        title,
        height: summary.height as u32,
        file,
        fallback: Some(fallback),
        given: summary.given,
        extra: Vec::new(),
        inputs: linked.into_iter().flatten().chain(listed).cloned().collect(),
    })
}

/// The page's script, and that of its worker, which is empty if it has none.
fn scripts(
    widgets: &Widgets,
    kind: &Kind,
    summary: &Summary,
    language: &str,
) -> Result<[Arc<Linked>; 2], Vec<Diagnostic>> {
    let Widgets { files, templates, .. } = widgets;
    if !kind.recorded {
        let link = |path: String| widgets.linked(&path, language, None, || files.source(&path));
        let worker = Some(kind.path(files, "worker.js")).filter(|path| files.exists(path));
        return Ok([
            link(kind.path(files, "app.js"))?,
            worker.map(link).transpose()?.unwrap_or_default(),
        ]);
    }
    let views: Vec<_> =
        kind.views.iter().filter(|view| summary.views.contains(view)).cloned().collect();
    let key = format!("{views:?}");
    let player =
        widgets.linked(&key, language, None, || templates.entry("player.js", context!(views)))?;
    let worker = summary.editable.then(|| {
        let entry = || templates.entry("worker.js", context!(script => kind.script.as_str()));
        widgets.linked(&kind.script, language, kind.marked.as_deref(), entry)
    });
    Ok([player, worker.transpose()?.unwrap_or_default()])
}

impl Widgets {
    /// The minified script that starts at `entry`, with its words. It is linked once for each key
    /// and language.
    pub(super) fn linked(
        &self,
        key: &str,
        language: &str,
        marked: Option<&str>,
        entry: impl FnOnce() -> Result<Source, Diagnostic>,
    ) -> Shared<Linked> {
        self.scripts.get(format!("{key} {language}"), || {
            let linked = Bundle::new(&self.files, entry()?, marked)?.minified()?;
            Ok(Arc::new(Linked { code: self.with_words(&linked.code, Some(language))?, ..linked }))
        })
    }
}
