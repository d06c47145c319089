//! The project's `hugo.toml`.

use jiff::{Timestamp, ZonedDateTime};
use minijinja::{Environment, Value, context};

use super::{SKELETON, articles};
use crate::diagnostic::Diagnostic;
use crate::files;
use crate::render::Renderer;
use crate::write::Outputs;

const TEMPLATE: &str = "hugo.toml.jinja";
/// The author's own file at one of these addresses replaces the one of this kind.
const KINDS: [(&str, &str); 3] =
    [("404.html", "404"), ("index.xml", "rss"), ("sitemap.xml", "sitemap")];

/// `ignored` are the files in `content/` that Hugo must pass over.
pub fn add(
    outputs: &mut Outputs,
    renderer: &Renderer,
    ignored: &[String],
) -> Result<(), Diagnostic> {
    let (site, config) = (renderer.site(), &renderer.site().config);
    let language = |(index, code): (usize, &String)| {
        let [title, description] = renderer.site_names(index);
        context!(code => code.as_str(), title, description, t => renderer.theme.phrases(index))
    };
    // After a build for another day, Hugo's clock must not hold back what Kreide has let out.
    let schedules = || articles(site).map(|(_, page)| &page.schedule);
    let is_ahead = |time: &ZonedDateTime| time.timestamp() > Timestamp::now();
    let replaced = KINDS.iter().filter(|(file, _)| outputs.contains_key(&format!("static/{file}")));
    let values = context! {
        base_url => if config.base_url.is_empty() { "/" } else { &config.base_url },
        zone => config.zone.rules.iana_name().unwrap_or("UTC"),
        languages => config.languages.iter().enumerate().map(language).collect::<Value>(),
        future => schedules().flat_map(|schedule| &schedule.publish).any(is_ahead),
        expired => !schedules().flat_map(|schedule| &schedule.expiry).all(is_ahead),
        replaced => replaced.map(|(_, kind)| *kind).collect::<Value>(),
        ignored => ignored.iter().map(|path| format!("/{}$", regex::escape(path))).collect::<Value>(),
    };
    let template = files::embedded(&format!("{SKELETON}/{TEMPLATE}")).unwrap_or_default();
    let mut templates = Environment::new();
    templates.add_filter("quoted", |text: &str| serde_json::json!(text).to_string());
    let text = templates.render_str(&String::from_utf8_lossy(&template), values);
    let text = text.map_err(|cause| Diagnostic::io("write", "hugo.toml", cause))?;
    outputs.remove(TEMPLATE);
    outputs.insert("hugo.toml".into(), (text + "\n").into());
    Ok(())
}
