//! What one ES module imports and exports, and the edits that let it share a scope.

use std::collections::BTreeMap;
use std::ops::Range;

/// The name under which a module holds an unnamed default export.
pub const DEFAULT: &str = "$default";

#[derive(Default)]
pub struct Module {
    /// The specifiers after `from`, in order.
    pub requests: Vec<(String, Range<usize>)>,
    /// By local name.
    pub imports: BTreeMap<String, Import>,
    /// From exported name to local name. A re-export is an import under a made-up local name.
    pub exports: BTreeMap<String, String>,
    /// The requests of `export * from`.
    pub stars: Vec<usize>,
    pub edits: Vec<(Range<usize>, Edit)>,
    pub problems: Vec<(Range<usize>, String)>,
}

pub struct Import {
    pub request: usize,
    /// `None` for the whole namespace.
    pub name: Option<String>,
    pub span: Range<usize>,
}

pub enum Edit {
    /// Module syntax, which goes.
    Remove,
    /// `export default` before a value without a name.
    Default,
    Text(&'static str),
    /// A top-level name. In `{ name }` it is also the key, which must stay.
    Name {
        local: String,
        shorthand: bool,
    },
    /// `namespace.name`.
    Member {
        local: String,
        name: String,
    },
    /// The start of a call's last argument, or its empty brackets, for the call at `call`.
    Mark {
        call: usize,
        empty: bool,
    },
    MarkEnd,
}
