//! The full-text index, as script files, which a browser loads from `file://` too.
//!
//! `index.js` says where things are, `words-N.js` holds a range of the sorted words with the pages
//! of each, and `pages-N.js` the titles. The theme's `search/index.js` reads them.

mod entry;
mod fold;

use std::collections::hash_map::Entry::{Occupied, Vacant};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::json;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use self::entry::LEVELS;
pub use self::entry::{Entry, Page};
use crate::url;

const WORD_FILE_BYTES: usize = 128 << 10;
const PAGES_PER_FILE: usize = 250;

/// The pages that hold one word: for each, the gap from the one before and the level.
struct Postings {
    /// Page and level. Its gap is known only once the pages before it are.
    first: (usize, u8),
    last_page: usize,
    rest: Vec<u8>,
}

impl Postings {
    fn new(page: usize, level: u8) -> Self {
        Self { first: (page, level), last_page: page, rest: Vec::new() }
    }

    fn push(&mut self, page: usize, level: u8) {
        push_number(&mut self.rest, page - self.last_page, level);
        self.last_page = page;
    }

    fn append(&mut self, later: &Self) {
        self.push(later.first.0, later.first.1);
        self.rest.extend(&later.rest);
        self.last_page = later.last_page;
    }

    fn write(&self, digits: &mut Vec<u8>) {
        push_number(digits, self.first.0, self.first.1);
        digits.extend(&self.rest);
    }
}

/// Numbers are in base 32, lowest digit first, in characters that JSON need not escape.
/// The last digit of a number counts from `0` and the others from `]`.
fn push_number(digits: &mut Vec<u8>, gap: usize, level: u8) {
    let mut number = gap * LEVELS + usize::from(level);
    while number >= 32 {
        digits.push(b']' + (number % 32) as u8);
        number /= 32;
    }
    digits.push(b'0' + number as u8);
}

/// Each word with its pages, sorted. Each thread takes a stretch of the pages.
fn invert<'a>(entries: &[[&'a Entry; 2]]) -> Vec<(&'a [u8], Postings)> {
    // Keyed by digest: comparing with a word in another page's entry would miss the cache each time.
    type Index<'a> = FxHashMap<u64, (&'a [u8], Postings)>;
    let stretch = entries.len().div_ceil(rayon::current_num_threads()).max(1);
    let parts = entries.par_chunks(stretch).enumerate().map(|(part, entries)| {
        let mut index = Index::default();
        for ([text, labels], page) in entries.iter().zip(part * stretch..) {
            for (word, level) in text.words().chain(labels.words()) {
                match index.entry(xxh3_64(word)) {
                    Occupied(known) => known.into_mut().1.push(page, level),
                    Vacant(new) => _ = new.insert((word, Postings::new(page, level))),
                }
            }
        }
        index
    });
    let join = |mut earlier: Index<'a>, later: Index<'a>| {
        for (digest, (word, postings)) in later {
            match earlier.entry(digest) {
                Occupied(known) => known.into_mut().1.append(&postings),
                Vacant(new) => _ = new.insert((word, postings)),
            }
        }
        earlier
    };
    let mut index: Vec<_> = parts.reduce_with(join).unwrap_or_default().into_values().collect();
    index.par_sort_unstable_by_key(|(word, _)| *word);
    index
}

/// The files of one language's index, by name. Of equally good results, the earlier page comes first.
pub fn files(pages: &[Page]) -> Vec<(String, Vec<u8>)> {
    let labels: Vec<_> = pages.par_iter().map(Page::labels).collect();
    let entries: Vec<_> =
        pages.iter().zip(&labels).map(|(page, labels)| [page.entry, labels]).collect();
    let index = invert(&entries);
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
            pages.write(&mut postings);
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
