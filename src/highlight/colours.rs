//! Keeps the colours of listings from build to build, since parsing them is most of a page's cost.

use std::sync::Arc;

use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::classes::Class;
use crate::cache::{self, Memo};
use crate::files::Files;
use crate::source::Span;

const FILE: &str = "colours";
/// A preview does not ask again for the listings of an unchanged article, so this is many.
const SPARE: usize = 50_000;

/// By a digest of language and code, the packed gap, length and class of each token.
#[derive(Clone, Default)]
pub struct Colours(Memo<u128, Arc<[u8]>>);

impl Colours {
    pub fn load(files: &Files) -> Self {
        Self(cache::read::<Vec<_>>(files, FILE).into_iter().flatten().collect())
    }

    pub fn save(&self, files: &Files) {
        self.0.unsaved().inspect(|entries| cache::write(files, FILE, entries));
    }

    pub fn sweep(&self) {
        self.0.sweep(SPARE);
    }

    pub fn tokens(&self, language: &str, code: &str) -> Vec<(Span, Class)> {
        let key = xxh3_128_with_seed(code.as_bytes(), xxh3_64(language.as_bytes()));
        unpack(&self.0.get(key, || pack(super::tokens(language, code))))
    }
}

fn pack(tokens: Vec<(Span, Class)>) -> Arc<[u8]> {
    let steps = tokens.into_iter().scan(0, |end, (span, class)| {
        Some((span.start - std::mem::replace(end, span.end), span.len(), class as u8))
    });
    postcard::to_stdvec(&steps.collect::<Vec<_>>()).unwrap_or_default().into()
}

fn unpack(packed: &[u8]) -> Vec<(Span, Class)> {
    let steps: Vec<(usize, usize, u8)> = postcard::from_bytes(packed).unwrap_or_default();
    let tokens = steps.into_iter().scan(0, |end, (gap, length, class)| {
        *end += gap + length;
        Some((*end - length..*end, class.into()))
    });
    tokens.collect()
}
