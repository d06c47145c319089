//! Prints a course, a section or a page as a PDF.

use std::collections::HashMap;

use jiff::Timestamp;
use regex::bytes::Regex;

use super::Build;
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::print::{Browser, Finish};
use crate::render::Script;
use crate::site::name::{self, Name};
use crate::site::{PageId, Site};
use crate::write::Folder;

/// No HTML file of the site lies beside it, so the name is free.
const DOCUMENT: &str = "script.html";

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
}

impl Build {
    /// The published page at `path` in the site, in the language that `code` or else its name states.
    pub fn page_to_print(&self, path: &str, code: Option<&str>) -> Result<PageId, Diagnostic> {
        let site = self.renderer.site();
        let languages = &site.config.languages;
        let name = Name::of(paths::below(path, "content").unwrap_or(path), languages);
        let asked = code.map(|code| {
            languages.iter().position(|known| known.eq_ignore_ascii_case(code)).ok_or_else(|| {
                Diagnostic::error(format!("the site has no language `{code}`"))
                    .help(format!("it has {}", languages.join(", ")))
            })
        });
        let language = asked.transpose()?.or(name.as_ref().and_then(|name| name.language));
        let found = name.as_ref().and_then(|name| {
            let key = name::key(&name.path);
            language.map_or_else(|| site.translations(&key).next(), |own| site.find(own, &key))
        });
        let id = found
            .ok_or_else(|| unknown(site, name.as_ref().map_or(path, |name| &name.path), code))?;
        let page = &site.pages[id];
        match site.hold(page).filter(|_| !page.visible) {
            Some(hold) => Err(Diagnostic::error(format!("{} is held back: {hold}", page.describe()))
                .help("a script has only what is published; `--now` prints it as it will be at a later time")),
            None => Ok(id),
        }
    }

    /// What the script of a page lacks, a line for each thing.
    pub fn left_out_of_script(&self, id: PageId) -> Vec<String> {
        let (site, first) = (self.renderer.site(), &self.renderer.site().pages[id]);
        let held = site.pages.iter().filter(|page| {
            !page.visible
                && page.language == first.language
                && paths::below(&page.key, &first.key).is_some()
        });
        let held = held.map(|page| format!("held back: {}", page.source().path()));
        let links = (!site.config.has_host()).then(|| {
            "widgets' addresses and links to the site need a base_url, with https://".to_owned()
        });
        held.chain(links).collect()
    }

    /// The page and all below it. Browsers cannot print the number of the page that a link leads
    /// to, so a first PDF gives those of the contents and running heads for the second.
    pub fn pdf(
        &self,
        id: PageId,
        now: Timestamp,
        browser: &Browser,
    ) -> Result<Pdf, Vec<Diagnostic>> {
        let script = Script::new(&self.renderer, id);
        let now = now.to_zoned_datetime(self.renderer.site().config.zone.rules.clone());
        let folder = tempfile::tempdir()
            .map_err(|cause| Diagnostic::io("write to", std::env::temp_dir(), cause))?;
        let mut outputs = self.renderer.outputs();
        outputs.retain(|file, _| can_be_printed(file));
        outputs.extend(script.assets()?);
        Folder::open(folder.path())?.update(&self.files, &outputs)?;

        let document = folder.path().join(DOCUMENT);
        let write = |numbers: &HashMap<String, usize>| {
            std::fs::write(&document, script.html(&now, numbers)?)
                .map_err(|cause| Diagnostic::io("write to", &document, cause))
        };
        let (mut printer, mut numbers) = (browser.start()?, HashMap::new());
        if script.listed().next().is_some() {
            write(&numbers)?;
            (_, numbers) = page_numbers(&printer.pdf(&document, Finish::Proof)?);
        }
        if script.listed().any(|anchor| !numbers.contains_key(&anchor)) {
            let problem =
                Diagnostic::error("this browser's PDF does not say on which page each heading is");
            return Err(problem
                .help("update the browser, and hide no heading in custom.css")
                .into());
        }
        write(&numbers)?;
        let bytes = printer.pdf(&document, Finish::Tagged)?;
        Ok(Pdf { pages: page_numbers(&bytes).0, bytes })
    }
}

fn unknown(site: &Site, path: &str, code: Option<&str>) -> Diagnostic {
    let language = code.map(|code| format!(" in the language `{code}`")).unwrap_or_default();
    let known = site.visible().map(|(_, page)| page.path.as_str()).filter(|known| *known != path);
    Diagnostic::error(format!("there is no page or section `{path}`{language}"))
        .suggest(path, known)
        .help("name a file or a folder in content/, or nothing for the whole course")
}

/// Whether a page on paper can need the file. Videos and downloads may be large.
fn can_be_printed(file: &str) -> bool {
    mime_guess::from_path(file).first().is_some_and(|kind| kind.type_() == "image")
        || matches!(paths::extension(file), "css" | "js" | "otf" | "ttf" | "woff" | "woff2")
}

/// How many pages a browser's PDF has, and on which of them, from 1, each link's target is.
/// Chromium compresses none of these objects, and numbers those of the pages in their order.
fn page_numbers(pdf: &[u8]) -> (usize, HashMap<String, usize>) {
    let pairs = |pattern: &str| -> Vec<[String; 2]> {
        let pattern = Regex::new(pattern).expect("the pattern is valid");
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        pattern.captures_iter(pdf).map(|found| found.extract().1.map(text)).collect()
    };
    let pages = pairs(r"(?-u)\n(\d+) (0) obj\s*<<\s*/Type\s*/Page\s");
    let mut pages: Vec<u32> = pages.iter().filter_map(|[object, _]| object.parse().ok()).collect();
    pages.sort_unstable();
    let targets = pairs(r"(?-u)/([\w-]+)\s*\[(\d+) 0 R\s*/XYZ").into_iter();
    let targets = targets.filter_map(|[name, object]| {
        Some((name, 1 + pages.binary_search(&object.parse().ok()?).ok()?))
    });
    (pages.len(), targets.collect())
}
