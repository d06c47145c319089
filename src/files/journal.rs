//! What a build asked of the file system, so that it can tell later whether anything changed.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::source::Source;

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
        self.entries().any(|(question, path, answer)| {
            let is_read = matches!(question, Question::Bytes | Question::WalkedBytes);
            earlier.answer(question, path).is_some_and(|before| before != answer)
                && (!is_read || without_content.contains(&answer))
        })
    }

    fn entries(&self) -> impl Iterator<Item = (Question, &str, u128)> {
        self.0.iter().flat_map(|(&question, answers)| {
            answers.iter().map(move |(path, &answer)| (question, path.as_str(), answer))
        })
    }

    fn answer(&self, question: Question, path: &str) -> Option<u128> {
        self.0.get(&question)?.get(path).copied()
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
            answers.par_iter().for_each(|(path, _)| again.ask(*question, path));
        }
        again.journal() == *journal
    }

    /// Like [`Self::agree_with`], but the questions become these files' own, and none is put twice.
    pub fn confirm(&self, journal: &Journal) -> bool {
        let noted = |question, path: &str| self.journal.lock().ok()?.answer(question, path);
        journal.entries().all(|(question, path, answer)| {
            let found = noted(question, path).or_else(|| {
                self.ask(question, path);
                noted(question, path)
            });
            found == Some(answer)
        })
    }

    pub fn has_asked_about(&self, is_meant: impl Fn(&str) -> bool) -> bool {
        self.journal.lock().is_ok_and(|journal| journal.paths().any(is_meant))
    }

    /// Reads a file of [`Self::walked_source`] anew, in place of the last time. It refuses one that
    /// is or was empty, as in the middle of a save, or whose bytes `readers` have met twice, as
    /// happens by a link or in a code block.
    pub fn renew_if_read_once<'a>(
        &self,
        path: &str,
        readers: impl Iterator<Item = &'a Self>,
    ) -> Option<Source> {
        let before = self.journal.lock().ok()?.answer(Question::WalkedBytes, path)?;
        let mut meetings = 0;
        for files in readers {
            let journal = files.journal.lock().ok()?;
            meetings += journal.entries().filter(|(.., answer)| *answer == before).count();
        }
        let is_plain = self.root.join(path).symlink_metadata().is_ok_and(|found| found.is_file());
        if meetings > 1 || before == digest(b"") || !is_plain {
            return None;
        }
        self.journal.lock().ok()?.0.get_mut(&Question::WalkedBytes)?.remove(path);
        self.walked_source(path).ok().filter(|source| !source.text().is_empty())
    }

    fn ask(&self, question: Question, path: &str) {
        match question {
            Question::Exists => _ = self.exists(path),
            Question::Bytes => _ = self.bytes(path),
            Question::List => _ = self.list(path),
            Question::Walk => _ = self.walk(path),
            Question::WalkedBytes => _ = self.walked_bytes(path),
            Question::Copy => _ = self.to_copy(path),
        }
    }

    /// The first answer stands, so a file that changed during a build counts as changed after it.
    pub(super) fn note(&self, question: Question, path: &str, answer: u128) {
        for mut journal in self.trunk.iter().chain([&self.journal]).flat_map(|one| one.lock()) {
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
