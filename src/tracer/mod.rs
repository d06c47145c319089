//! Java and Python listings. [`update`] runs them and stores what they did; [`Recording`] only reads that.

mod block;
mod languages;
mod limits;
mod outline;
mod process;
mod recording;
mod run;
mod snapshot;
mod store;
mod update;

pub use self::block::Listing;
pub use self::recording::Recording;
pub use self::update::{Report, update};

/// The widget type.
pub const TYPE: &str = "listing";
