//! The full-text index, as script files, which a browser loads from `file://` too.
//!
//! `index.js` says where things are, `words-N.js` holds a range of the sorted words with the pages
//! of each, and `pages-N.js` the titles. The theme's `search/index.js` reads them.

mod entry;
mod fold;
mod vocabulary;

use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use self::entry::LEVELS;
pub use self::entry::{Entry, Page};
use crate::url;

const WORD_FILE_BYTES: usize = 128 << 10;
const PAGES_PER_FILE: usize = 250;

/// The pages that hold one word: for each, the gap from the one before and the level.
#[derive(Clone, Default)]
struct Postings {
    last_page: usize,
    digits: Vec<u8>,
}

impl Postings {
    /// Numbers are in base 32, lowest digit first, in characters that JSON need not escape.
    /// The last digit of a number counts from `0` and the others from `]`.
    fn push(&mut self, page: usize, level: usize) {
        let mut number = (page - std::mem::replace(&mut self.last_page, page)) * LEVELS + level;
        while number >= 32 {
            self.digits.push(b']' + (number % 32) as u8);
            number /= 32;
        }
        self.digits.push(b'0' + number as u8);
    }
}

/// Each word with its pages, sorted.
fn invert(pages: &[Page]) -> Vec<(&'static [u8], Postings)> {
    let labels: Vec<_> = pages.iter().map(Page::labels).collect();
    let words = vocabulary::words();
    let mut postings = vec![Postings::default(); words.len()];
    for (number, (page, labels)) in pages.iter().zip(&labels).enumerate() {
        for (word, level) in page.entry.words().chain(labels.words()) {
            postings[word].push(number, level);
        }
    }
    let used = words.into_iter().zip(postings).filter(|(_, pages)| !pages.digits.is_empty());
    let mut index: Vec<_> = used.collect();
    index.par_sort_unstable_by_key(|(word, _)| *word);
    index
}

/// The files of one language's index, by name. Of equally good results, the earlier page comes first.
pub fn files(pages: &[Page]) -> Vec<(String, Vec<u8>)> {
    let index = invert(pages);
    let (mut files, mut starts) = (Vec::new(), Vec::new());
    let mut rest = index.iter().peekable();
    while let Some((first, _)) = rest.peek() {
        let start = String::from_utf8_lossy(first);
        let (mut words, mut postings) = (Vec::new(), Vec::new());
        while let Some((word, pages)) =
            rest.next_if(|_| words.len() + postings.len() < WORD_FILE_BYTES)
        {
            words.extend(*word);
            words.push(b' ');
            postings.extend(&pages.digits);
            postings.push(b' ');
        }
        let data = [&words, &postings].map(|bytes| String::from_utf8_lossy(bytes.trim_ascii_end()));
        files.push(script(&format!("words-{}", starts.len()), &data));
        starts.push(start);
    }
    for (number, pages) in pages.chunks(PAGES_PER_FILE).enumerate() {
        let rows = pages.iter().map(|page| {
            (url::encode(page.address), page.title, page.description, &page.entry.headings)
        });
        files.push(script(&format!("pages-{number}"), &rows.collect::<Vec<_>>()));
    }

    // Part of each file's address, so that a browser never mixes cached files of two builds.
    let mut version = Xxh3::new();
    files.iter().for_each(|(_, bytes)| version.update(bytes));
    let contents = json!({
        "version": format!("{:x}", version.digest()),
        "pages": pages.len(),
        "pagesPerFile": PAGES_PER_FILE,
        "starts": starts,
    });
    files.push(script("index", &contents));
    files
}

fn script(name: &str, data: &impl Serialize) -> (String, Vec<u8>) {
    let data = serde_json::to_vec(&(name, data)).unwrap_or_default();
    (format!("{name}.js"), [b"kreideSearch(", data.as_slice(), b")\n"].concat())
}
