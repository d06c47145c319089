//! Kreide builds course websites from Markdown. `docs/architecture.md` is the map.

mod author;
mod build;
mod bundle;
mod cache;
mod cli;
mod clock;
mod data;
mod diagnostic;
mod files;
mod highlight;
mod html;
mod hugo;
mod letters;
mod markdown;
mod maths;
mod print;
mod render;
mod search;
mod serve;
mod sheet;
mod site;
mod source;
mod terminal;
mod tracer;
mod url;
mod watch;
mod widget;
mod write;

pub use cli::run;

/// What the tests call directly, where a run of the program for each case would be too slow.
pub mod testing {
    pub use crate::bundle::{minify_css, script};
    pub use crate::diagnostic::Diagnostic;
    pub use crate::files::{Files, embedded};
    pub use crate::highlight::lines;
    pub use crate::hugo::plugin::blocks;
    pub use crate::markdown::{Article, BlockKind, Context, render};
    pub use crate::site::{date, front_matter};
    pub use crate::source::Source;
    pub use crate::widget::{Block, Widget, Widgets};
}
