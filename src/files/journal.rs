//! What a build asked of the file system, so that it can tell later whether anything changed.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Question {
    Exists,
    Bytes,
    List,
    Walk,
    WalkedBytes,
    Copy,
}

/// Each question with a digest of its answer. Contents decide, never modification times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal(BTreeMap<Question, BTreeMap<String, u128>>);

impl Journal {
    /// The files that were read or looked for.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(|answers| answers.keys().map(String::as_str))
    }

    /// Whether a file has become empty since `earlier`, or any has come or gone. A save in two
    /// steps looks like that between them.
    pub fn may_be_half_saved(&self, earlier: &Self) -> bool {
        let without_content = [0, digest(b"")];
        self.0.iter().any(|(question, answers)| {
            let is_read = matches!(question, Question::Bytes | Question::WalkedBytes);
            answers.iter().any(|(path, answer)| {
                let before = earlier.0.get(question).and_then(|answers| answers.get(path));
                before.is_some_and(|before| before != answer)
                    && (!is_read || without_content.contains(answer))
            })
        })
    }
}

impl Files {
    pub fn journal(&self) -> Journal {
        self.journal.lock().map(|journal| journal.clone()).unwrap_or_default()
    }

    /// Whether every question in the journal still gets the same answer.
    pub fn agree_with(&self, journal: &Journal) -> bool {
        let again = self.fork();
        for (question, answers) in &journal.0 {
            answers.par_iter().for_each(|(path, _)| match question {
                Question::Exists => _ = again.exists(path),
                Question::Bytes => _ = again.bytes(path),
                Question::List => _ = again.list(path),
                Question::Walk => _ = again.walk(path),
                Question::WalkedBytes => _ = again.walked_bytes(path),
                Question::Copy => _ = again.to_copy(path),
            });
        }
        again.journal() == *journal
    }

    /// The first answer stands, so a file that changed during a build counts as changed after it.
    pub(super) fn note(&self, question: Question, path: &str, answer: u128) {
        if let Ok(mut journal) = self.journal.lock() {
            journal.0.entry(question).or_default().entry(path.to_owned()).or_insert(answer);
        }
    }
}

pub(super) fn digest(bytes: &[u8]) -> u128 {
    xxhash_rust::xxh3::xxh3_128(bytes)
}

pub fn digest_file(file: &Path) -> std::io::Result<u128> {
    let mut reader = BufReader::with_capacity(1 << 16, std::fs::File::open(file)?);
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(hasher.digest128())
}
