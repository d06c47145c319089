//! All Rust tests, one module a feature.

mod addresses;
mod agreement;
mod author;
mod blocks;
mod checkers;
mod claims;
mod course;
mod dates;
mod demos;
mod deploy;
mod highlight;
pub mod hugo;
mod input;
mod laws;
mod links;
mod listing;
mod markdown;
mod output;
mod plugin;
mod scripts;
mod serve;
pub mod support;
mod trace;
mod typed;
