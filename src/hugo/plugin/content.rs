//! The content files of a Hugo site, and the front matter that reaches each from above.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use globset::GlobBuilder;

use super::modules::{Modules, Mounted};
use super::settings::Settings;
use crate::data::{Entry, Node};
use crate::diagnostic::Diagnostic;
use crate::files::{self, paths};
use crate::site::front_matter::{self, FrontMatter};
use crate::site::name::{self, split_language};
use crate::source::Source;

pub struct Content {
    pub files: Vec<File>,
    /// The indices of the pages, by the [`name::key`] of their logical path.
    pages: HashMap<String, Vec<usize>>,
}

pub struct File {
    pub on_disk: PathBuf,
    pub shown: String,
    /// Relative to `content/`, as a template sees it.
    pub path: String,
    /// Without extension and language.
    pub stem: String,
    pub languages: Vec<String>,
    page: OnceLock<Result<Page, Diagnostic>>,
}

#[derive(Clone)]
pub struct Page {
    pub source: Source,
    pub front: FrontMatter,
}

impl Content {
    pub fn find(modules: &Modules, settings: &Settings, root: &Path) -> Result<Self, Diagnostic> {
        let all = settings.languages();
        let file = |Mounted { file, path, mount }: Mounted| {
            let stem = path.rsplit_once('.').map_or(&*path, |(stem, _)| stem);
            let stem = if settings.has_roles() { without_marks(stem, &all) } else { stem.into() };
            let (stem, named) = split_language(&stem, &all);
            let mut languages =
                named.map_or_else(|| mount.languages(&all), |index| vec![all[index].clone()]);
            if languages.is_empty() {
                languages.push(settings.default_language());
            }
            let (shown, stem) = (paths::shown(&file, root), stem.to_owned());
            File { on_disk: file, shown, path, stem, languages, page: OnceLock::new() }
        };
        let mounted: Vec<_> = modules.files("content").collect::<Result<_, _>>()?;
        let files: Vec<_> = mounted.into_iter().map(file).collect();
        let mut pages = HashMap::<_, Vec<_>>::new();
        for (index, file) in files.iter().enumerate().filter(|(_, file)| file.is_page()) {
            pages.entry(name::key(file.logical())).or_default().push(index);
        }
        Ok(Self { files, pages })
    }

    /// The page with this logical path, in each of its languages.
    pub fn at(&self, logical: &str) -> impl Iterator<Item = &File> + Clone + use<'_> {
        let found = self.pages.get(&name::key(logical)).into_iter().flatten();
        found.map(|&index| &self.files[index])
    }

    /// The sections that hold a file, from the nearest up. A section's cascade covers itself too.
    pub fn sections<'a>(&'a self, file: &'a File) -> impl Iterator<Item = (&'a File, &'a Page)> {
        let above = name::ancestors(&file.path).flat_map(|folder| self.at(folder));
        let own = above.filter(|section| section.is_section() && section.shares_language(file));
        own.filter_map(|section| Some((section, section.read().ok()?)))
    }

    /// The page bundle that a file lies in without being its page.
    pub fn bundle_around<'a>(&'a self, file: &'a File) -> Option<&'a File> {
        let mut above = name::ancestors(&file.path).flat_map(|folder| self.at(folder));
        above.find(|page| {
            page.is_bundle() && !(file.is_bundle() && page.logical() == file.logical())
        })
    }
}

/// A name such as `x._language_de_._role_guest_` in the older spelling, `x.de`.
fn without_marks(stem: &str, languages: &[String]) -> String {
    let name = paths::name(stem);
    let mut parts = name.split('.');
    let first = &stem[..stem.len() - name.len() + parts.next().map_or(0, str::len)];
    let kept = parts.filter_map(|part| {
        match part.strip_prefix('_').and_then(|rest| rest.strip_suffix('_')) {
            None => Some(part),
            Some(mark) => mark
                .strip_prefix("language_")
                .filter(|code| languages.contains(&code.to_lowercase())),
        }
    });
    std::iter::once(first).chain(kept).collect::<Vec<_>>().join(".")
}

impl File {
    pub fn is_markdown(&self) -> bool {
        paths::is_markdown(&self.path)
    }

    pub fn is_page(&self) -> bool {
        let extension = paths::extension(&self.path);
        self.is_markdown()
            || name::OTHER_PAGE_FORMATS.iter().any(|format| format.eq_ignore_ascii_case(extension))
    }

    pub fn shares_language(&self, other: &Self) -> bool {
        self.languages.iter().any(|language| other.languages.contains(language))
    }

    /// At the top, Hugo takes `index.md` for the home page.
    pub fn is_bundle(&self) -> bool {
        paths::name(&self.stem) == "index" && self.stem.contains('/')
    }

    pub fn is_section(&self) -> bool {
        paths::name(&self.stem) == "_index"
    }

    /// The path that names the page: a bundle's or a section's is that of its folder.
    pub fn logical(&self) -> &str {
        let is_index = self.is_section() || paths::name(&self.stem) == "index";
        if is_index { paths::folder(&self.stem) } else { &self.stem }
    }

    pub fn read(&self) -> Result<&Page, Diagnostic> {
        let read = || Ok(self.decode(files::read(&self.on_disk, &self.shown)?));
        self.page.get_or_init(read).as_ref().map_err(Clone::clone)
    }

    /// The page, if it is Markdown and passes a test that is quicker than parsing its text.
    pub fn read_if(&self, matters: fn(&[u8]) -> bool) -> Result<Option<Page>, Diagnostic> {
        let page = self.is_markdown().then(|| self.read()).transpose()?;
        Ok(page.filter(|page| matters(page.source.text().as_bytes())).cloned())
    }

    fn decode(&self, bytes: Vec<u8>) -> Page {
        match files::decode(&self.shown, bytes) {
            Ok(source) => Page::new(source),
            // Hugo takes such a file, and the blocks in it may well be sound.
            Err(problem) => Page::new(
                problem.place.map_or_else(|| Source::new(&self.shown, ""), |place| place.source),
            ),
        }
    }
}

impl Page {
    /// Whether front matter is valid is for Hugo to say, so what Kreide cannot read counts as none.
    pub fn new(source: Source) -> Self {
        let unread =
            |_| front_matter::find(&source).unwrap_or_else(|_| FrontMatter::stray(&source));
        let front = front_matter::read(&source).unwrap_or_else(unread);
        Self { source, front }
    }

    pub fn own(&self, key: &str) -> Option<&Entry> {
        setting(&self.front.keys, key)
    }

    pub fn is(&self, key: &str) -> bool {
        is_set(&self.front.keys, key)
    }

    /// Whether a key below `build` has one of these values.
    pub fn builds(&self, key: &str, values: &[&str]) -> bool {
        let build = self.own("build").or_else(|| self.own("_build"));
        let value = build.and_then(|build| build.node.entry(key)?.node.text());
        value.is_some_and(|value| values.contains(&value))
    }

    /// The groups of keys that this page passes down.
    pub fn cascades(&self) -> &[Node] {
        self.own("cascade").map_or(&[], |entry| entry.node.items())
    }
}

/// A key of front matter or of a cascade, also under `params`.
pub fn setting<'a>(keys: &'a Node, key: &str) -> Option<&'a Entry> {
    let entry = keys.entry(key).or_else(|| keys.entry("params")?.node.entry(key));
    entry.filter(|entry| !entry.node.is_blank())
}

pub fn is_set(keys: &Node, key: &str) -> bool {
    setting(keys, key).and_then(|entry| entry.node.flag()) == Some(true)
}

/// Whether a cascade reaches a page below it. One that asks for more than a path, or for more than
/// regular pages, is not taken to.
pub fn covers(cascade: &Node, file: &File) -> bool {
    let Some(target) = cascade.entry("target").or_else(|| cascade.entry("_target")) else {
        return true;
    };
    let fits =
        |condition: &Entry| match (condition.key.to_lowercase().as_str(), condition.node.text()) {
            ("path", Some(pattern)) => {
                let glob = GlobBuilder::new(pattern)
                    .literal_separator(true)
                    .case_insensitive(true)
                    .build();
                let paths = [format!("/{}", file.logical()), format!("/{}", file.path)];
                glob.is_ok_and(|glob| {
                    paths.iter().any(|path| glob.compile_matcher().is_match(path))
                })
            }
            ("kind", Some("page")) => !file.is_section(),
            _ => false,
        };
    target.node.entries().iter().all(fits)
}
