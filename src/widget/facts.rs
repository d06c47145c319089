//! The types whose facts come from Rust, such as a listing's stored runs.

use serde_json::{Value, json};

use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::source::Source;
use crate::tracer::{self, Listing, Recording};

pub type FactReader = fn(&BlockOptions) -> Result<Facts, Vec<Diagnostic>>;

/// By type. The reader cannot give such a type an input of their own.
pub const FACT_READERS: &[(&str, FactReader)] = &[
    (tracer::TYPE, listing),
    ("checkers", super::checkers::game),
    ("bitboard", super::checkers::bitboard),
    ("alpha-beta", super::checkers::search),
];

#[derive(Default)]
pub struct Facts {
    /// The facts, with no layout or wording. A `replay.js` gets them as its first argument, and
    /// any other script as `options.data`.
    pub data: Value,
    /// Shown in place of the type's own listing.
    pub listings: Vec<Source>,
    /// The site's files that were read.
    pub inputs: Vec<String>,
}

/// The type `listing`: the stored runs of a Java or Python file.
fn listing(options: &BlockOptions) -> Result<Facts, Vec<Diagnostic>> {
    let listing = Listing::read(options)?;
    let recording = Recording::read(options.files, &listing)?;
    Ok(Facts {
        data: json!(recording),
        inputs: listing.inputs().into_iter().chain(recording.imports()).collect(),
        listings: vec![listing.source.clone()],
    })
}
