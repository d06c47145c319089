//! Kreide builds course websites from Markdown. `docs/architecture.md` is the map.

mod author;
mod build;
pub mod bundle;
mod cache;
pub mod cli;
mod clock;
mod data;
pub mod diagnostic;
pub mod files;
pub mod highlight;
mod html;
pub mod hugo;
mod letters;
pub mod markdown;
mod maths;
mod render;
mod search;
mod serve;
pub mod site;
pub mod source;
mod terminal;
mod tracer;
mod url;
mod watch;
pub mod widget;
mod write;
