//! A block with `as: figure`: steps of a recording as a still picture in the article itself.

use std::sync::Arc;

use minijinja::context;
use serde::{Deserialize, Serialize};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use super::block::ParsedBlock;
use super::job::Job;
use super::page::{ADDRESS, Naming, with_address};
use super::pieces::Pieces;
use super::runner::Runner;
use super::widget_type::WidgetType;
use super::{Widget, Widgets};
use crate::bundle::minify_css;
use crate::diagnostic::Diagnostic;

/// What a figure has beside the widget's own file, which is the style sheet for all of its type.
#[derive(Debug, Serialize, Deserialize)]
pub struct Figure {
    /// The same picture as a file of its own, for where no style sheet applies.
    pub svg: String,
    pub svg_path: String,
    /// Its text alternative.
    pub words: String,
    picture: String,
    image: String,
}

impl Figure {
    /// The picture alone, for an article that writes the caption itself. `url` is the style sheet's.
    pub fn picture(&self, url: &str) -> String {
        with_address(&self.picture, url)
    }

    /// The figure as an image with its caption, for a feed. `url` is that of the SVG file.
    pub fn image(&self, url: &str) -> String {
        with_address(&self.image, url)
    }
}

/// The views' styles, confined to the elements of the class `scope`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    #[serde(skip)]
    pub scope: String,
    pub in_article: String,
    pub light: String,
}

impl Style {
    pub fn of(
        widget_type: &WidgetType,
        runner: &Runner,
        parsed: &ParsedBlock,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let style = widget_type.styles.get(runner.digest, || {
            let css = minify_css(&runner.bundle.css);
            let scope = format!("kreide-{:08x}", xxh3_64(css.as_bytes()) >> 32);
            let (style, _) = runner.call("style", &json!({ "css": css, "scope": scope }))?;
            Ok(Arc::new(Self { scope, ..style }))
        });
        style.map_err(|fault| runner.report(fault, parsed, &[]))
    }
}

/// What the job "figure" answers, beside the picture as HTML and as the content of one SVG.
#[derive(Deserialize)]
struct Drawn {
    title: String,
    words: String,
    width: u32,
    height: u32,
}

pub fn build(
    widgets: &Widgets,
    parsed: &mut ParsedBlock,
    naming: Naming,
    mut job: Job,
) -> Result<Widget, Vec<Diagnostic>> {
    let (templates, runner) = (&widgets.templates, job.widget_type.runner_for(widgets, "figure")?);
    let (Drawn { title, words, width, height }, texts) =
        job.run(widgets, &runner, "figure", parsed)?;
    let [html, body] = <[String; 2]>::try_from(texts).unwrap_or_default();
    let style = Style::of(&job.widget_type, &runner, parsed)?;

    let title = naming.title.unwrap_or(title);
    let words = format!("{title}. {words}");
    let shared = context! {
        url => ADDRESS,
        scope => style.scope.as_str(),
        id => naming.id.as_deref(),
        caption => parsed.text("caption"),
        words => words.as_str(),
        width,
        height,
    };
    let render = |name, own| templates.render(name, context!(..own, ..shared.clone()));
    let picture = render("figure.html", context!(html))?;
    let svg = render("figure.svg", context!(body, css => style.light.as_str()))?;
    Ok(Widget {
        path: format!("widgets/{}.css", style.scope),
        file: Pieces::new(&style.in_article, &widgets.pieces),
        markup: render("figure-alone.html", context!(picture => picture.as_str()))?,
        figure: Some(Figure {
            svg_path: format!(
                "widgets/{}-{:012x}.svg",
                job.widget_type.name,
                xxh3_64(svg.as_bytes()) >> 16
            ),
            image: render("figure-alone.html", context!())?,
            svg,
            words,
            picture,
        }),
        id: naming.id,
        title,
        extra: Vec::new(),
        fallback: None,
        inputs: job.files_read(widgets, &[&runner.bundle.inputs])?,
    })
}
