//! The Markdown files of a Hugo site, and the front matter that reaches each from above.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::modules::{Modules, Mounted};
use super::settings::Settings;
use crate::data::{Entry, Node};
use crate::diagnostic::Diagnostic;
use crate::files::{self, paths};
use crate::site::front_matter::{self, FrontMatter};
use crate::site::name::{self, split_language};
use crate::source::Source;

const EXTENSIONS: [&str; 3] = ["md", "markdown", "mdown"];

pub struct Content {
    pub files: Vec<File>,
    /// The indices of the `_index` files, by folder.
    sections: HashMap<String, Vec<usize>>,
}

pub struct File {
    pub on_disk: PathBuf,
    pub shown: String,
    /// Relative to `content/`, as a template sees it.
    pub path: String,
    /// Without extension and language.
    pub stem: String,
    pub languages: Vec<String>,
}

pub struct Page {
    pub source: Source,
    pub front: FrontMatter,
}

impl Content {
    pub fn find(modules: &Modules, settings: &Settings, root: &Path) -> Result<Self, Diagnostic> {
        let all = settings.languages();
        let file = |Mounted { file, path, mount }: Mounted| {
            let (stem, named) = split_language(path.rsplit_once('.')?.0, &all);
            let mut languages =
                named.map_or_else(|| mount.languages(&all), |it| vec![all[it].clone()]);
            if languages.is_empty() {
                languages.push(settings.default_language());
            }
            let (shown, stem) = (paths::shown(&file, root), stem.to_owned());
            Some(File { on_disk: file, shown, path, stem, languages })
        };
        let mounted: Vec<_> = modules.files("content").collect::<Result<_, _>>()?;
        let files: Vec<_> = mounted.into_iter().filter_map(file).collect();
        let mut sections = HashMap::<_, Vec<_>>::new();
        for (index, file) in files.iter().enumerate().filter(|(_, file)| file.is_section()) {
            sections.entry(paths::folder(&file.path).to_owned()).or_default().push(index);
        }
        Ok(Self { files, sections })
    }

    /// The sections that hold a file, from the nearest up. A section's cascade covers itself too.
    pub fn sections<'a>(&'a self, file: &'a File) -> impl Iterator<Item = Page> {
        let folders = name::ancestors(&file.path).filter_map(|folder| self.sections.get(folder));
        let sections = folders.flatten().map(|&index| &self.files[index]);
        let own = sections.filter(|it| it.languages.iter().any(|key| file.languages.contains(key)));
        own.filter_map(|section| section.read().ok())
    }
}

impl File {
    fn is_markdown(&self) -> bool {
        EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(paths::extension(&self.path)))
    }

    pub fn is_section(&self) -> bool {
        paths::name(&self.stem) == "_index"
    }

    /// The path that names the page: a bundle's or a section's is that of its folder.
    pub fn logical(&self) -> &str {
        let is_index = self.is_section() || paths::name(&self.stem) == "index";
        if is_index { paths::folder(&self.stem) } else { &self.stem }
    }

    pub fn read(&self) -> Result<Page, Diagnostic> {
        Ok(self.decode(files::read(&self.on_disk, &self.shown)?))
    }

    /// The page, if it is Markdown and passes a test that is quicker than parsing it.
    pub fn read_if(&self, matters: fn(&[u8]) -> bool) -> Result<Option<Page>, Diagnostic> {
        let bytes =
            self.is_markdown().then(|| files::read(&self.on_disk, &self.shown)).transpose()?;
        Ok(bytes.filter(|bytes| matters(bytes)).map(|bytes| self.decode(bytes)))
    }

    fn decode(&self, bytes: Vec<u8>) -> Page {
        match files::decode(&self.shown, bytes) {
            Ok(source) => Page::new(source),
            // Hugo takes such a file, and the blocks in it may well be sound.
            Err(problem) => Page::new(
                problem.place.map_or_else(|| Source::new(&self.shown, ""), |it| it.source),
            ),
        }
    }
}

impl Page {
    /// Whether front matter is valid is for Hugo to say, so what Kreide cannot read counts as none.
    pub fn new(source: Source) -> Self {
        let front = front_matter::read(&source).unwrap_or_else(|_| FrontMatter::none());
        Self { source, front }
    }

    pub fn own(&self, key: &str) -> Option<&Entry> {
        setting(&self.front.keys, key)
    }

    pub fn is(&self, key: &str) -> bool {
        is_set(&self.front.keys, key)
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

/// Whether a cascade covers all pages below, and not only some.
pub fn covers_all(cascade: &Node) -> bool {
    cascade.entry("target").or_else(|| cascade.entry("_target")).is_none()
}
