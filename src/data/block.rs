//! The keys of a fenced block in an article, and the files that they name.

use super::Node;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::source::Source;

pub struct BlockOptions<'a> {
    pub files: &'a Files,
    /// The article, into which the spans of `block` point.
    pub source: &'a Source,
    pub block: &'a Node,
}

impl BlockOptions<'_> {
    /// The text file that `src:` names.
    pub fn src(&self) -> Result<Source, Diagnostic> {
        let Some(entry) = self.block.entry("src") else {
            let span = self.block.entry("type").map_or(&self.block.span, |entry| &entry.node.span);
            return Err(Diagnostic::error("this type needs `src:`")
                .at(self.source, span.clone())
                .help(
                    "name a file beside the article or, with a leading slash, from the site's root",
                ));
        };
        let path = self.path(&entry.node)?;
        self.files
            .source(&path)
            .map_err(|problem| problem.or_at(self.source, entry.node.span.clone()))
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
