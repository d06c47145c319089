//! The folders that make up a Hugo site, as `hugo config mounts` prints them.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::settings::Settings;
use crate::diagnostic::Diagnostic;
use crate::files::paths;

/// The site and its themes, in the order in which their files win.
pub struct Modules(Vec<Module>);

#[derive(Deserialize)]
struct Module {
    /// The name under which the site imports it.
    path: String,
    dir: PathBuf,
    mounts: Option<Vec<Mount>>,
}

#[derive(Deserialize)]
pub struct Mount {
    source: PathBuf,
    target: String,
    lang: Option<String>,
    #[serde(default)]
    sites: serde_json::Value,
}

/// A file on disk, and where Hugo sees it.
pub struct Mounted<'a> {
    pub file: PathBuf,
    /// Relative to the folder that was asked for, such as `content`.
    pub path: String,
    pub mount: &'a Mount,
}

impl Modules {
    pub fn parse(printed: &str) -> Result<Self, Diagnostic> {
        let modules = serde_json::Deserializer::from_str(printed).into_iter();
        modules.collect::<Result<_, _>>().map(Self).map_err(|cause| {
            Diagnostic::error(format!("cannot read what `hugo config mounts` printed: {cause}"))
                .help("Kreide needs Hugo 0.111 or later")
        })
    }

    /// Whether the site uses the theme in this folder.
    pub fn include(&self, folder: &Path) -> bool {
        let real = folder.canonicalize().ok();
        real.is_some() && self.0.iter().any(|module| module.dir.canonicalize().ok() == real)
    }

    /// Each file or folder on disk that is mounted in `top`, with its path there.
    pub fn sources<'a>(&'a self, top: &'a str) -> impl Iterator<Item = Mounted<'a>> {
        self.0.iter().flat_map(move |module| {
            module.mounts.iter().flatten().filter_map(move |mount| {
                let path = mount.path_in(top)?;
                let file = module.dir.join(&mount.source).canonicalize().ok()?;
                Some(Mounted { file, path, mount })
            })
        })
    }

    /// All files that Hugo sees in `top`, in the order in which they win.
    pub fn files<'a>(
        &'a self,
        top: &'a str,
    ) -> impl Iterator<Item = Result<Mounted<'a>, Diagnostic>> {
        self.sources(top).flat_map(|source| {
            let mut has_links = false;
            visible(&source.file).filter_map(move |entry| {
                let entry = match entry {
                    Ok(entry) => entry,
                    Err(error) => return unreadable(&error).map(Err),
                };
                has_links |= entry.path_is_symlink();
                let below = entry.path().strip_prefix(&source.file).ok()?.to_str()?;
                let path =
                    paths::resolve(&source.path, below).filter(|_| entry.file_type().is_file())?;
                let file =
                    if has_links { entry.path().canonicalize().ok()? } else { entry.into_path() };
                Some(Ok(Mounted { file, path, mount: source.mount }))
            })
        })
    }

    /// The first source of `top` that is missing or an empty folder, as a submodule is before it
    /// is checked out. Hugo drops a missing one in silence, so only the settings still name it.
    pub fn absent(&self, top: &str, settings: &Settings) -> Option<PathBuf> {
        let is_absent = |source: &PathBuf| {
            !source.is_file() && !source.read_dir().is_ok_and(|mut names| names.next().is_some())
        };
        self.0.iter().enumerate().find_map(|(index, module)| {
            let is_site = index == 0;
            let declared: Vec<Mount> = settings.mounts((!is_site).then_some(&module.path));
            let found = module.mounts.iter().flatten().filter(|_| is_site);
            let mounts = declared.iter().chain(found).filter(|mount| mount.path_in(top).is_some());
            mounts.map(|mount| module.dir.join(&mount.source)).find(is_absent)
        })
    }

    /// The links in `top` that lead nowhere, as to a disk that is not plugged in.
    pub fn dead_links<'a>(&'a self, top: &'a str) -> impl Iterator<Item = PathBuf> {
        let errors =
            self.sources(top).flat_map(|source| visible(&source.file)).filter_map(Result::err);
        let links =
            errors.filter_map(|error| error.io_error().and(error.path()).map(Path::to_owned));
        // An editor's lock file is such a link.
        links.filter(|link| {
            !paths::is_hidden(&link.file_name().unwrap_or_default().to_string_lossy())
        })
    }
}

fn visible(top: &Path) -> impl Iterator<Item = Result<walkdir::DirEntry, walkdir::Error>> + use<> {
    let walk = walkdir::WalkDir::new(top).follow_links(true).sort_by_file_name();
    walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !paths::is_hidden(&entry.file_name().to_string_lossy())
    })
}

impl Mount {
    /// Where in `top` the source appears, if it does.
    fn path_in(&self, top: &str) -> Option<String> {
        let target = paths::resolve("", &self.target)?;
        if target == top { Some(String::new()) } else { paths::below(&target, top).map(Into::into) }
    }

    /// Those of the site's languages that this mount is for; none if it does not say.
    pub fn languages(&self, all: &[String]) -> Vec<String> {
        let matrix = self.sites["matrix"]["languages"].as_array().into_iter().flatten();
        let named: Vec<_> =
            matrix.filter_map(|value| value.as_str()).chain(self.lang.as_deref()).collect();
        // A widget too many does no harm, so a pattern stands for every language.
        let fits =
            |name: &str, key| name.eq_ignore_ascii_case(key) || name.contains(['*', '{', '!']);
        all.iter().filter(|key| named.iter().any(|name| fits(name, key))).cloned().collect()
    }
}

/// A link that leads nowhere or in a circle hides no file, so it is no problem.
fn unreadable(error: &walkdir::Error) -> Option<Diagnostic> {
    let cause = error.io_error().filter(|cause| cause.kind() != std::io::ErrorKind::NotFound)?;
    Some(Diagnostic::io("read", error.path()?, cause))
}
