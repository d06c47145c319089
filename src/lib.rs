//! Kreide builds course websites from Markdown. `docs/architecture.md` is the map.

pub mod author;
pub mod build;
pub mod bundle;
pub mod cache;
pub mod cli;
pub mod clock;
pub mod data;
pub mod diagnostic;
pub mod files;
pub mod highlight;
pub mod html;
pub mod hugo;
mod letters;
pub mod markdown;
pub mod maths;
pub mod render;
pub mod search;
pub mod serve;
pub mod site;
pub mod source;
pub mod terminal;
pub mod tracer;
pub mod url;
pub mod watch;
pub mod widget;
pub mod write;
