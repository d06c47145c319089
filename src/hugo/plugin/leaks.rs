//! Refuses the pages and files that Hugo would publish although their author holds them back.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use regex::RegexSet;

use super::Site;
use super::content::{self, Content, File};
use super::future::Future;
use super::holds::{self, Holds, Limit};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::date;
use crate::site::front_matter::Format;
use crate::site::holds::{THEME_KEYS, plain_key};
use crate::site::name::{self, Mentions};
use crate::site::schedule::{EXPIRY_KEYS, Hold};

/// How many of the pages below a section an error names.
const MAX_NAMED: usize = 5;
/// What Hugo reads as true. To it, `yes` is text.
const TRUE_IN_HUGO: [&str; 6] = ["true", "True", "TRUE", "t", "T", "1"];

pub struct Leaks<'a> {
    pub site: &'a Site<'a>,
    pub content: &'a Content,
    pub future: &'a Future<'a>,
    pub holds: &'a Holds<'a>,
    pub ignored: RegexSet,
}

impl<'a> Leaks<'a> {
    pub fn errors(&self) -> Vec<Diagnostic> {
        let seen =
            |file: &&File| !self.ignored.is_match(&paths::shown(&file.on_disk, Path::new("")));
        let (pages, files): (Vec<_>, Vec<_>) =
            self.content.files.iter().filter(seen).partition(|file| file.is_page());
        let limits: Vec<_> = pages.par_iter().map(|page| (*page, self.holds.of(page))).collect();
        let mut errors = self.of_pages(&limits);
        errors.extend(self.of_files(&files, &limits));
        errors
    }

    /// One error for each limit, however many pages it fails for.
    fn of_pages(&self, pages: &[(&'a File, Vec<Limit<'a>>)]) -> Vec<Diagnostic> {
        let mut leaks = BTreeMap::<_, (_, Vec<_>)>::new();
        for (page, limits) in pages {
            let is_page = || self.content.bundle_around(page).is_none();
            if let Some(limit) =
                limits.iter().find(|limit| is_page() && !self.obeys(page, &limit.hold))
            {
                let place = (&limit.file.path, limit.key.1.start);
                leaks.entry(place).or_insert((limit, Vec::new())).1.push(*page);
            }
        }
        leaks.into_values().map(|(limit, pages)| self.refuse_pages(limit, &pages)).collect()
    }

    /// The files that belong to a held-back page by their name, or that only such pages name.
    fn of_files(
        &self,
        files: &[&'a File],
        pages: &[(&'a File, Vec<Limit<'a>>)],
    ) -> Vec<Diagnostic> {
        let texts = |held: bool| -> Vec<_> {
            let chosen = pages.par_iter().filter(|(_, limits)| limits.is_empty() != held);
            let text =
                |page: &File| Some(Mentions::of(&page.path, page.read().ok()?.source.text()));
            chosen.filter_map(|(page, limits)| Some((text(page)?, limits))).collect()
        };
        let (held, mut out) = (texts(true), None);
        let leak = |file: &'a File| {
            let is_broken = |limit: &Limit| !self.withholds(file, &limit.hold);
            if let Some(limit) = self.holds.of_namesake(file).into_iter().find(is_broken) {
                return Some(refuse_file(file, &limit, "is named after"));
            }
            let users = held.iter().filter(|(text, _)| text.include(&file.path));
            let broken: Option<Vec<_>> =
                users.map(|(_, limits)| limits.iter().find(|limit| is_broken(limit))).collect();
            let limit = *broken?.first()?;
            let out = out.get_or_insert_with(|| texts(false));
            let is_shared = out.iter().any(|(text, _)| text.include(&file.path));
            (!is_shared).then(|| refuse_file(file, limit, "is used only by"))
        };
        if held.is_empty() { Vec::new() } else { files.iter().copied().filter_map(leak).collect() }
    }

    /// Whether Hugo leaves a file out whenever `hold` asks for it. A file goes with its bundle or
    /// section; in Hugo 0.111, only with a section in whose very folder it lies.
    fn withholds(&self, file: &File, hold: &Hold) -> bool {
        let depth = if self.site.settings.sparse { 1 } else { usize::MAX };
        let sections =
            name::ancestors(&file.path).take(depth).flat_map(|folder| self.content.at(folder));
        let owner = self
            .content
            .bundle_around(file)
            .or(sections.into_iter().find(|page| page.is_section()));
        owner.is_some_and(|owner| {
            self.content.at(owner.logical()).all(|page| {
                let is_unpublished =
                    page.read().is_ok_and(|content| content.builds("publishResources", &["false"]));
                is_unpublished || self.obeys(page, hold)
            })
        })
    }

    /// Whether Hugo leaves a page out whenever `hold` asks for it. Only Hugo 0.111 also leaves out
    /// what is below such a section.
    fn obeys(&self, file: &File, hold: &Hold) -> bool {
        let above = self.content.sections(file).map(|(section, _)| section);
        let above =
            above.filter(|section| self.site.settings.sparse && !section.logical().is_empty());
        let deciding: Vec<_> = std::iter::once(file).chain(above).collect();
        // Hugo's list of all pages is slow to get, so the front matter is asked first.
        [Self::stated_holds, Self::listed_holds].into_iter().any(|holds_in_hugo| {
            let mut found = deciding.iter().flat_map(|file| holds_in_hugo(self, file));
            found.any(|found| !self.overrides(&found) && self.covers(&found, hold))
        })
    }

    fn covers(&self, found: &Hold, wanted: &Hold) -> bool {
        matches!(found, Hold::Expired(time) if time.timestamp() < self.site.now)
            || holds::covers(found, wanted)
    }

    fn stated_holds(&self, file: &File) -> Vec<Hold> {
        let Ok(page) = file.read() else { return Vec::new() };
        let text = |key| page.front.keys.entry(key)?.node.text();
        // Hugo 0.111 lists no sections, and so does not tell that a cascade makes one a draft.
        let cascaded = || {
            let sections = self.content.sections(file).filter(|_| file.is_section());
            let cascades = sections.flat_map(|(_, section)| section.cascades());
            let mut covering = cascades.filter(|keys| content::covers(keys, file));
            covering.find_map(|keys| keys.entry("draft")?.node.text())
        };
        let is_draft =
            text("draft").or_else(cascaded).is_some_and(|value| TRUE_IN_HUGO.contains(&value))
                || page.is("headless")
                || page.builds("render", &["never", "link", "false"]);
        let expiry = EXPIRY_KEYS.into_iter().find_map(text);
        let start = self.future.time(file).cloned().map(Hold::Scheduled);
        [is_draft.then_some(Hold::Draft), start, self.expiry(expiry)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn listed_holds(&self, file: &File) -> Vec<Hold> {
        let Some(row) = self.site.all_pages().and_then(|rows| rows.get(&file.on_disk)) else {
            return Vec::new();
        };
        row.draft
            .then_some(Hold::Draft)
            .into_iter()
            .chain(self.expiry(row.expiry_time.as_deref()))
            .collect()
    }

    /// Hugo lists a missing date as the year 1.
    fn expiry(&self, text: Option<&str>) -> Option<Hold> {
        let text = text.filter(|text| !text.starts_with("0001"))?;
        Some(Hold::Expired(date::parse(text, &self.future.zone.rules).ok()?.time))
    }

    /// Whether the site's settings publish such pages all the same, and not just in a preview.
    fn overrides(&self, hold: &Hold) -> bool {
        !self.site.is_preview() && self.site.settings.builds(&setting(hold).to_lowercase())
    }

    fn refuse_pages(&self, limit: &Limit, pages: &[&File]) -> Diagnostic {
        let format = limit.page.front.format.unwrap_or(Format::Yaml);
        let (key, value) = match &limit.hold {
            Hold::Draft => ("draft", "true".into()),
            Hold::Scheduled(time) => ("publishDate", date::format(time)),
            Hold::Expired(time) => ("expiryDate", date::format(time)),
        };
        let line = format.line(key, &value, key != "draft");
        let (typed, span) = &limit.key;
        let is_own = pages.iter().any(|page| page.path == limit.file.path);
        let what = match (is_own, limit.file.is_section()) {
            (true, _) => "this page",
            (false, true) => "the pages below this section",
            (false, false) => "the pages in a folder that is named after this page",
        };
        let named: Vec<_> = pages.iter().take(MAX_NAMED).map(|page| page.shown.as_str()).collect();
        let problem =
            Diagnostic::error(format!("Hugo would publish {what}, although this holds it back"))
                .at(&limit.page.source, span.clone())
                .label(if is_own {
                    String::new()
                } else {
                    format!("Hugo does not apply it to {}", named.join(", "))
                });
        if self.overrides(&limit.hold) {
            return problem
                .help(format!(
                    "remove `build{}` from Hugo's settings and flags",
                    setting(&limit.hold)
                ))
                .help(
                    "for a preview, run `kreide hugo --watch`, or give `--buildDrafts` after `--`",
                );
        }
        if !is_own && !limit.file.is_section() {
            return problem.help(format!("write `{line}` in each of them, or rename the folder"));
        }
        if !is_own {
            let cascade = match format {
                Format::Toml => format!("cascade.{line}"),
                _ => format.line("cascade", &format!("{{{line}}}"), false),
            };
            return problem.help(format!(
                "add `{cascade}`; a page with a `{key}` of its own needs the same value"
            ));
        }
        let problem = problem.help(format!("write `{line}`"));
        if !THEME_KEYS.contains(&plain_key(typed).as_str()) {
            return problem;
        }
        let public = format.line("public", "true", false);
        problem.help(format!("if `{typed}` is only for your theme, add `{public}`"))
    }
}

/// The end of the name of Hugo's setting that publishes such pages.
fn setting(hold: &Hold) -> &'static str {
    match hold {
        Hold::Draft => "Drafts",
        Hold::Scheduled(_) => "Future",
        Hold::Expired(_) => "Expired",
    }
}

fn refuse_file(file: &File, limit: &Limit, relation: &str) -> Diagnostic {
    Diagnostic::error(format!(
        "Hugo would publish {}, which {relation} a held-back page",
        file.shown
    ))
    .at(&limit.page.source, limit.key.1.clone())
    .help("give that page a folder of its own, as NAME/index.md, and move the file into it")
    .help("or move the file out of the content folder: a widget can name it as `/code/FILE`")
}
