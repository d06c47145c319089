//! What an output file holds. Most are made only when they are written or served.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::files::{Files, digest_file, embedded, embedded_below, paths};

/// Files by their path in the output folder, with forward slashes.
pub type Outputs = BTreeMap<String, Content>;

#[derive(Clone)]
pub enum Content {
    Bytes(Arc<Vec<u8>>),
    /// A file of the site that [`Files::walk`] has found.
    Copy(String),
    Later(Arc<dyn Fn() -> Result<Vec<u8>, Diagnostic> + Send + Sync>),
}

pub enum Made<'a> {
    Bytes(Cow<'a, [u8]>),
    File(PathBuf),
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(Arc::new(bytes))
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}

impl Content {
    /// The built-in files below a folder, by their path in it.
    pub fn embedded(folder: &str) -> Outputs {
        let found = embedded_below(folder).filter_map(|path| {
            Some((paths::below(&path, folder)?.to_owned(), embedded(&path)?.into_owned().into()))
        });
        found.collect()
    }

    pub fn later<T: Into<Vec<u8>>>(
        make: impl Fn() -> Result<T, Diagnostic> + Send + Sync + 'static,
    ) -> Self {
        Self::Later(Arc::new(move || make().map(Into::into)))
    }

    pub fn make(&self, files: &Files) -> Result<Made<'_>, Diagnostic> {
        Ok(match self {
            Self::Bytes(bytes) => Made::Bytes(Cow::Borrowed(bytes)),
            Self::Copy(path) => Made::File(files.to_copy(path)?),
            Self::Later(make) => Made::Bytes(Cow::Owned(make()?)),
        })
    }
}

impl Made<'_> {
    pub(super) fn equals(&self, file: &Path, length: u64) -> bool {
        match self {
            Self::Bytes(bytes) => {
                bytes.len() as u64 == length && fs::read(file).is_ok_and(|old| old == **bytes)
            }
            Self::File(own) => {
                digest_file(own).is_ok_and(|new| digest_file(file).is_ok_and(|old| old == new))
            }
        }
    }

    pub(super) fn write(&self, file: &Path) -> std::io::Result<()> {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        match self {
            Self::Bytes(bytes) => fs::write(file, bytes),
            // Not `fs::copy`, which would carry a private or read-only mode into the site.
            Self::File(own) => {
                std::io::copy(&mut fs::File::open(own)?, &mut fs::File::create(file)?).map(drop)
            }
        }
    }
}
