//! The errors for links that lead nowhere.

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::markdown::LinkKind;
use crate::site::{Page, Site};
use crate::url;

/// Comparing a typo with every name would make many broken links in a large site slow.
const MAX_SUGGESTIONS_TRIED: usize = 300;

/// `file` is where in the site `typed` leads, unless it climbs out of it.
pub fn missing(
    site: &Site,
    files: &Files,
    page: &Page,
    typed: &str,
    file: Option<&str>,
    kind: LinkKind,
) -> Diagnostic {
    let what = if kind == LinkKind::Image {
        "this image is missing: there is no file"
    } else {
        "this link is broken: there is no page or file"
    };
    let problem = Diagnostic::error(format!("{what} `{typed}`"));
    if typed.starts_with("www.") {
        return problem.help(format!("for another site, write `https://{typed}`"));
    }
    if url::is_on_disk(typed) {
        return problem
            .help("readers cannot reach your computer: copy the file into content/ or static/");
    }
    if file.is_some_and(|file| site.bundled.iter().any(|text| text.source().path() == file)) {
        return problem.help(
            "Markdown inside a page bundle is no page; rename the bundle's index.md to _index.md",
        );
    }
    let folder = files.root().join(paths::folder(file.unwrap_or_default()));
    let neighbours =
        std::fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_SUGGESTIONS_TRIED);
    let mut neighbours: Vec<_> =
        neighbours.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    neighbours.retain(|neighbour| {
        strsim::jaro(neighbour, paths::name(typed)) > 0.8 && neighbour != paths::name(typed)
    });
    neighbours.sort();
    problem
            .suggest(paths::name(typed), neighbours)
            .help(format!("a path starts at {}/ or, with a leading slash, at the site's top; files must be in content/ or static/", page.source().folder()))
}

/// A link that differs in case works on the author's laptop and breaks on the server.
pub fn same_case(typed: &str, actual: &str) -> Result<(), Diagnostic> {
    let actual = paths::composed(actual);
    if typed == actual || typed.to_lowercase() != actual.to_lowercase() {
        return Ok(());
    }
    Err(Diagnostic::error(format!("this link's letter case differs from that of `{actual}`"))
        .help("spell it as the file is spelt: most web servers tell upper from lower case"))
}

pub fn check_anchor(page: &Page, anchor: &str) -> Result<(), Diagnostic> {
    let anchors = &page.document.article().anchors;
    // `#top` needs no element, and an anchor with `=` is the state of a widget.
    if matches!(anchor, "" | "top")
        || anchor.contains('=')
        || anchors.contains(anchor)
        || page.document.front.is_none()
    {
        return Ok(());
    }
    let ids = page.document.article().ids().take(MAX_SUGGESTIONS_TRIED);
    let problem = Diagnostic::error(format!(
        "this link is broken: {} has no anchor `#{anchor}`",
        page.describe()
    ));
    let problem = problem.suggest(&format!("#{anchor}"), ids.map(|id| format!("#{id}")));
    Err(problem
        .help("an anchor is a heading in lower case with hyphens, an `{#id}` or a `\\label`"))
}
