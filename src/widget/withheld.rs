//! Keeps the files of held-back pages out of the widgets of published ones.

use super::{Block, Shared, Widget, Widgets};
use crate::diagnostic::Diagnostic;

impl Widgets {
    /// `waits_with` names the held-back page that a file belongs to, if there is one.
    /// Such a file is left out, and it is an error if the widget is made from it.
    pub fn build_without<'a>(
        &self,
        block: &Block,
        waits_with: impl Fn(&str) -> Option<&'a str>,
    ) -> Shared<Widget> {
        let whole = self.build(block)?;
        let withheld: Vec<_> =
            whole.inputs.iter().filter(|path| waits_with(path).is_some()).cloned().collect();
        if withheld.is_empty() {
            return Ok(whole);
        }
        let rest = self.build(&Block { withheld: &withheld, ..*block })?;
        let Some((path, page)) =
            rest.inputs.iter().find_map(|path| Some((path, waits_with(path)?)))
        else {
            return Ok(rest);
        };
        Err(Diagnostic::error(format!("this widget would publish {path}, which waits with {page}"))
            .at(block.source, block.source.line_around(block.start))
            .help("hold this page back too or, if the file is no secret, move or rename it")
            .into())
    }
}
