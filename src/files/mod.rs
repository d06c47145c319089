//! A site's files over the embedded ones. Nothing outside the site's root can be read.

mod journal;
pub mod paths;
mod replace;

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use unicode_normalization::UnicodeNormalization;

pub use self::journal::{Journal, digest_file};
use self::journal::{Question, digest};
pub use self::replace::{Flush, replace};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// For files that Kreide reads. Those that it only copies may have any size.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(rust_embed::Embed)]
#[folder = "themes"]
#[prefix = "themes/"]
struct Themes;

#[derive(rust_embed::Embed)]
#[folder = "widgets"]
#[prefix = "widgets/"]
#[exclude = "types/checkers/engine/*"]
struct Widgets;

#[derive(rust_embed::Embed)]
#[folder = "starter"]
#[prefix = "starter/"]
struct Starter;

/// The built-in file at a path below `themes/`, `widgets/` or `starter/`.
pub fn embedded(path: &str) -> Option<Cow<'static, [u8]>> {
    let file = match path.split('/').next()? {
        "themes" => Themes::get(path),
        "widgets" => Widgets::get(path),
        _ => Starter::get(path),
    };
    file.map(|file| file.data)
}

/// Whether this is a built-in file, or a site's unchanged copy of one.
pub fn is_built_in(source: &Source) -> bool {
    embedded(source.path()).is_some_and(|bytes| *bytes == *source.text().as_bytes())
}

/// The paths of all built-in files below a folder.
pub fn embedded_below(folder: &str) -> impl Iterator<Item = Cow<'static, str>> {
    let all = Themes::iter().chain(Widgets::iter()).chain(Starter::iter());
    all.filter(move |path| paths::below(path, folder).is_some())
}

/// All paths are relative to the root, with forward slashes. Clones share one journal.
#[derive(Clone, Debug)]
pub struct Files {
    root: Arc<Path>,
    journal: Arc<Mutex<Journal>>,
    /// For a branch, the journal that gets all of its questions too.
    trunk: Option<Arc<Mutex<Journal>>>,
}

impl Files {
    pub fn open(root: &Path) -> Result<Self, Diagnostic> {
        let root = root.canonicalize().map_err(|cause| Diagnostic::io("open", root, cause))?;
        Ok(Self { root: root.into(), journal: Arc::default(), trunk: None })
    }

    /// The same files, with an empty journal.
    pub fn fork(&self) -> Self {
        Self { root: self.root.clone(), journal: Arc::default(), trunk: None }
    }

    /// Likewise, for a part of the work. The journal of the whole still covers it.
    pub fn branch(&self) -> Self {
        Self { trunk: Some(self.trunk.as_ref().unwrap_or(&self.journal).clone()), ..self.fork() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn exists(&self, path: &str) -> bool {
        let found = self.root.join(path).is_file()
            || self.locate(path).is_ok_and(|file| file.is_some())
            || embedded(path).is_some();
        self.note(Question::Exists, path, u128::from(found));
        found
    }

    /// Errors have no position: add that of the reference with [`Diagnostic::or_at`].
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, Diagnostic> {
        let found = self.locate(path);
        // A site's copy of a built-in file is an input of its own, and so gives another answer.
        let is_built_in = u128::from(matches!(found, Ok(None)));
        let bytes = found.and_then(|found| match found {
            Some(file) => {
                if file != self.root.join(path) {
                    self.note_target(&file);
                }
                read(&file, path).map(Cow::Owned)
            }
            None => embedded(path).ok_or_else(|| self.missing(path)),
        });
        let answer = bytes.as_ref().map_or(0, |bytes| digest(bytes) ^ is_built_in);
        self.note(Question::Bytes, path, answer);
        bytes
    }

    /// A text file, without byte-order mark and with LF line ends.
    pub fn source(&self, path: &str) -> Result<Source, Diagnostic> {
        decode(path, self.bytes(path)?.into_owned())
    }

    /// Like [`Self::source`] for a path from [`Self::walk`], which is known to be inside the site.
    pub fn walked_source(&self, path: &str) -> Result<Source, Diagnostic> {
        decode(path, self.walked_bytes(path)?)
    }

    fn walked_bytes(&self, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let bytes = read(&self.root.join(path), path);
        self.note(Question::WalkedBytes, path, bytes.as_ref().map_or(0, |bytes| digest(bytes)));
        bytes
    }

    /// The sorted names in a folder, the site's and the built-in ones, without hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let own = std::fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let own = own.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let built_in = embedded_below(folder)
            .filter_map(|path| Some(paths::below(&path, folder)?.split('/').next()?.to_owned()));
        let mut names: Vec<_> =
            own.chain(built_in).filter(|name| !paths::is_hidden(name)).collect();
        names.sort();
        names.dedup();
        self.note(Question::List, folder, digest(names.join("/").as_bytes()));
        names
    }

    /// Whether the site has this folder. Anything else under its name is an error.
    pub fn has_folder(&self, folder: &str) -> Result<bool, Diagnostic> {
        let path = self.root.join(folder);
        let cause = match path.metadata() {
            Ok(found) if found.is_dir() => return Ok(true),
            Ok(_) => "it is a file, and no folder",
            Err(_) if path.is_symlink() => "this link leads nowhere",
            Err(_) => return Ok(false),
        };
        Err(Diagnostic::io("read", folder, cause).help("mend or remove it"))
    }

    /// The site's own files below a folder, sorted, without what editors and systems leave there.
    /// Other names that start with a dot are included, as `static/.well-known` needs them, except
    /// in `content/`, where a `.venv` may hold thousands of files and links to anywhere.
    pub fn walk(&self, folder: &str) -> (Vec<String>, Vec<Diagnostic>) {
        let (mut found, mut targets, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        let top = self.root.join(folder);
        let is_there =
            self.has_folder(folder).map_err(|problem| problems.push(problem)) == Ok(true);
        let is_litter = if folder == "content" { paths::is_hidden } else { paths::is_litter };
        let mut entries = walkdir::WalkDir::new(&top).follow_links(true).into_iter();
        while let Some(entry) = entries.next().filter(|_| is_there) {
            let file = entry
                .as_ref()
                .map_or_else(|error| error.path().unwrap_or(&top), |found| found.path());
            let path = paths::shown(file, &self.root);
            let litter = is_litter(paths::name(&path));
            let problem = match &entry {
                Err(_) if litter => continue,
                Err(error) => Some(Diagnostic::io("read", &path, error)),
                Ok(_) if litter => None,
                Ok(found) if found.depth() > 0 && found.file_name().to_str().is_none() => Some(
                    Diagnostic::error("this file's name is not UTF-8")
                        .in_file(&path)
                        .help("rename it"),
                ),
                Ok(found) if found.path_is_symlink() || found.depth() == 0 => {
                    self.confine(file, &path).map(|real| targets.push(real)).err()
                }
                Ok(_) => None,
            };
            let skipped = litter || problem.is_some();
            problems.extend(problem);
            match entry.map(|entry| entry.file_type()) {
                Ok(kind) if kind.is_dir() && skipped => entries.skip_current_dir(),
                Ok(kind) if kind.is_file() && !skipped => found.push(path),
                _ => {}
            }
        }
        found.sort_unstable();
        targets.sort_unstable();
        targets.iter().for_each(|real| self.note_target(real));
        let behind = targets.iter().map(|real| paths::shown(real, &self.root)).collect::<String>();
        let answer = digest((found.join("\n") + &behind).as_bytes()) ^ problems.len() as u128;
        self.note(Question::Walk, folder, answer);
        (found, problems)
    }

    /// Where a file from [`Self::walk`] is on disk, for copying it without holding it in memory.
    pub fn to_copy(&self, path: &str) -> Result<PathBuf, Diagnostic> {
        let file = self.root.join(path);
        let digest = digest_file(&file).map_err(|cause| Diagnostic::io("read", path, cause));
        self.note(Question::Copy, path, *digest.as_ref().unwrap_or(&0));
        digest.map(|_| file)
    }

    /// The path of a site's file once all symbolic links are followed.
    pub fn real_path(&self, path: &str) -> Option<String> {
        Some(paths::shown(&self.locate(path).ok()??, &self.root))
    }

    /// The site's own file, whether its name is stored composed or decomposed.
    fn locate(&self, path: &str) -> Result<Option<PathBuf>, Diagnostic> {
        let respelt =
            (!path.is_ascii()).then(|| [path.nfc().collect::<String>(), path.nfd().collect()]);
        std::iter::once(path.to_owned())
            .chain(respelt.into_iter().flatten())
            .map(|path| self.root.join(path))
            .find(|file| file.is_file())
            .map(|file| self.confine(&file, path))
            .transpose()
    }

    fn confine(&self, file: &Path, path: &str) -> Result<PathBuf, Diagnostic> {
        let real = file.canonicalize().map_err(|cause| Diagnostic::io("read", path, cause))?;
        if real.starts_with(&self.root) {
            return Ok(real);
        }
        Err(Diagnostic::error(format!("{path} leads outside the site"))
            .help("Kreide publishes only what is inside the site's folder: copy it there"))
    }

    /// The preview watches what is in the journal, and must see the file behind a link change.
    fn note_target(&self, real: &Path) {
        if real.is_file() {
            self.note(Question::Exists, &paths::shown(real, &self.root), 1);
        }
    }

    fn missing(&self, path: &str) -> Diagnostic {
        Diagnostic::error(format!("there is no file {path}"))
            .suggest(paths::name(path), self.list(paths::folder(path)))
    }
}

/// Reads a file that may lie anywhere; `path` is its name in messages.
pub fn read(file: &Path, path: &str) -> Result<Vec<u8>, Diagnostic> {
    let failed = |cause| Diagnostic::io("read", path, cause);
    let file = std::fs::File::open(file).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > MAX_FILE_BYTES {
        return Err(Diagnostic::error(format!(
            "{path} is larger than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        ))
        .help("split it, or move it to static/, whose files are copied unread"));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Turns a file's bytes into text, without byte-order mark and with LF line ends.
pub fn decode(path: &str, bytes: Vec<u8>) -> Result<Source, Diagnostic> {
    let refuse = |bytes: &[u8], at: usize| {
        Diagnostic::error("this file is not UTF-8")
            .at(&Source::new(path, String::from_utf8_lossy(bytes)), at..at + 1)
            .help("save it with the encoding UTF-8")
    };
    let mut text = String::from_utf8(bytes)
        .map_err(|error| refuse(error.as_bytes(), error.utf8_error().valid_up_to()))?;
    if let Some(at) = text.find('\0') {
        return Err(refuse(text.as_bytes(), at).label("a NUL byte, as in UTF-16"));
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(Source::new(path, text))
}
