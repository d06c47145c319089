//! Where the project has the files that are no pages: beside them if Hugo then gives the same address.

use std::collections::BTreeSet;

use super::is_plain;
use crate::files::{Files, paths};
use crate::render::Renderer;
use crate::site::{Site, config, name};
use crate::widget;
use crate::write::{Content, Outputs};

/// Hugo takes a file with one of these extensions for a page, as it does Markdown.
const MORE_PAGE_FORMATS: [&str; 7] =
    ["md", "markdown", "mdown", "ad", "asciidoc", "pandoc", "gotmpl"];
/// A file in one of these would change what Hugo does.
const HUGOS_FOLDERS: [&str; 7] =
    ["config", "i18n", "layouts", "public", "resources", "static", "themes"];

/// A published file's path in the project.
pub fn path(site: &Site, index: usize) -> String {
    let resource = &site.resources[index];
    let stays = paths::below(&resource.path, "content") == Some(&resource.address);
    match stays && is_copied_in_place(site, &resource.address) {
        true => resource.path.clone(),
        false => format!("static/{}", resource.address),
    }
}

fn is_copied_in_place(site: &Site, file: &str) -> bool {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let mut formats = name::OTHER_PAGE_FORMATS.iter().chain(&MORE_PAGE_FORMATS);
    let is_at_home = |folder: &str| {
        let mut owners = site.translations(folder).map(|id| &site.pages[id]);
        let own = owners.next();
        own.is_none_or(|page| {
            page.language == 0 && page.visible && page.address.trim_end_matches('/') == folder
        })
    };
    is_plain(stem)
        && is_plain(extension)
        && !formats.any(|format| format.eq_ignore_ascii_case(extension))
        && paths::folder(file) == paths::folder(file).to_lowercase()
        && name::ancestors(file).all(is_at_home)
}

/// The files that the published widgets are made from, which `kreide hugo` needs again.
#[derive(Default)]
pub struct Resources {
    /// Those that the project has, under their path in the site.
    pub carried: BTreeSet<String>,
    /// Those among them in `content/` that Hugo must neither read nor copy.
    pub ignored: Vec<String>,
}

impl Resources {
    pub fn for_widgets(renderer: &Renderer, files: &Files, outputs: &mut Outputs) -> Self {
        let widgets =
            super::articles(renderer.site()).flat_map(|(id, _)| &renderer.checked.widgets[id]);
        let inputs: BTreeSet<_> = widgets.flat_map(|widget| &widget.inputs).collect();
        let mut resources = Self::default();
        for path in inputs {
            let top = path.split('/').next().unwrap_or_default();
            match outputs.get(path) {
                // Widgets read this one setting, and the rest of the file is the author's own.
                _ if path == config::FILE => {
                    let code = widget::code_of_site(files).ok().flatten().unwrap_or_default();
                    outputs.insert(path.clone(), format!("code: {code}\n").into());
                    continue;
                }
                Some(Content::Copy(source)) if source == path => {}
                None if !HUGOS_FOLDERS.contains(&top) => {
                    let (files, source) = (files.clone(), path.clone());
                    outputs.insert(path.clone(), Content::later(move || files.bytes(&source)));
                    resources.ignored.extend((top == "content").then(|| path.clone()));
                }
                _ => continue,
            }
            resources.carried.insert(path.clone());
        }
        resources
    }
}
