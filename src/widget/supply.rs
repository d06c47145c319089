//! The hook for types whose data comes from Rust.

use serde_json::Value;

use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::source::Source;

pub type Supplier = fn(&Request) -> Result<Supplied, Vec<Diagnostic>>;

/// By type. The reader cannot give such a type an input of their own.
pub const SUPPLIERS: &[(&str, Supplier)] = &[
    (crate::tracer::TYPE, crate::tracer::supply),
    ("checkers", super::checkers::game),
    ("bitboard", super::checkers::bitboard),
    ("alpha-beta", super::checkers::search),
];

pub struct Request<'a> {
    pub files: &'a Files,
    /// The article, into which the spans of `block` point.
    pub source: &'a Source,
    pub block: &'a Node,
    /// Such as "de" or "fr".
    pub language: &'a str,
}

#[derive(Default)]
pub struct Supplied {
    /// Reaches the type's script as `options.data`.
    pub data: Value,
    /// Shown in place of the type's own listing.
    pub listings: Vec<Source>,
    /// Used in place of a run of the type's script.
    pub recordings: Vec<Value>,
    /// The site's files that were read.
    pub inputs: Vec<String>,
}

impl Request<'_> {
    /// The text file that `src:` names.
    pub fn src(&self) -> Result<Source, Diagnostic> {
        let Some(entry) = self.block.entry("src") else {
            let span = self.block.entry("type").map_or(&self.block.span, |it| &it.node.span);
            return Err(Diagnostic::error("this type needs `src:`")
                .at(self.source, span.clone())
                .help(
                    "name a file beside the article or, with a leading slash, from the site's root",
                ));
        };
        let path = self.path(&entry.node)?;
        self.files.source(&path).map_err(|it| it.or_at(self.source, entry.node.span.clone()))
    }

    /// The path in the site that a value names.
    pub fn path(&self, node: &Node) -> Result<String, Diagnostic> {
        let refuse = |message| Diagnostic::error(message).at(self.source, node.span.clone());
        let name = node.text().ok_or_else(|| refuse("expected the name of a file"))?;
        paths::resolve(self.source.folder(), name.trim()).ok_or_else(|| {
            refuse("this path leads outside the site").help("copy the file into the site's folder")
        })
    }
}
