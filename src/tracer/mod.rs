//! Java and Python listings. [`update`] runs them and stores what they did; [`supply`] only reads that.

mod block;
mod limits;
mod outline;
mod present;
mod process;
mod run;
mod runtime;
mod snapshot;
mod store;
mod supply;
mod update;

pub use self::supply::supply;
pub use self::update::{Report, update};

/// The widget type.
pub const TYPE: &str = "listing";
