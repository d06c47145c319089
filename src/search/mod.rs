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
/// Each stretch has a slot for every word, which fewer pages would not repay.
const MIN_STRETCH: usize = 200;
const PAGES_PER_FILE: usize = 250;

/// The pages that hold one word: for each, the gap from the one before and the level.
#[derive(Clone, Default)]
struct Postings {
    /// Page and level. Its gap is known only once the pages before it are.
    first: Option<(usize, usize)>,
    last_page: usize,
    rest: Vec<u8>,
}

impl Postings {
    fn push(&mut self, page: usize, level: usize) {
        match self.first {
            None => self.first = Some((page, level)),
            Some(_) => push_number(&mut self.rest, page - self.last_page, level),
        }
        self.last_page = page;
    }
}

/// Numbers are in base 32, lowest digit first, in characters that JSON need not escape.
/// The last digit of a number counts from `0` and the others from `]`.
fn push_number(digits: &mut Vec<u8>, gap: usize, level: usize) {
    let mut number = gap * LEVELS + level;
    while number >= 32 {
        digits.push(b']' + (number % 32) as u8);
        number /= 32;
    }
    digits.push(b'0' + number as u8);
}

/// A word, and the digits of its pages.
type Word = (&'static [u8], Vec<u8>);

/// All words, sorted. Each thread takes a stretch of the pages.
fn invert(pages: &[Page]) -> Vec<Word> {
    let labels: Vec<_> = pages.par_iter().map(Page::labels).collect();
    let words = vocabulary::words();
    let stretch = pages.len().div_ceil(rayon::current_num_threads()).max(MIN_STRETCH);
    let invert_stretch = |(part, pages): (usize, &[Page])| {
        let mut postings = vec![Postings::default(); words.len()];
        for (page, number) in pages.iter().zip(part * stretch..) {
            for (word, level) in page.entry.words().chain(labels[number].words()) {
                postings[word].push(number, level);
            }
        }
        postings
    };
    let parts: Vec<_> = pages.par_chunks(stretch).enumerate().map(invert_stretch).collect();
    let join = |(number, word): (usize, &&'static [u8])| {
        let (mut digits, mut last) = (Vec::new(), 0);
        for Postings { first, last_page, rest } in parts.iter().map(|part| &part[number]) {
            let Some((page, level)) = first else { continue };
            push_number(&mut digits, page - std::mem::replace(&mut last, *last_page), *level);
            digits.extend(rest);
        }
        (!digits.is_empty()).then_some((*word, digits))
    };
    let mut index: Vec<_> = words.par_iter().enumerate().filter_map(join).collect();
    index.par_sort_unstable_by_key(|(word, _)| *word);
    index
}

/// The files of one language's index, by name. Of equally good results, the earlier page comes first.
pub fn files(pages: &[Page]) -> Vec<(String, Vec<u8>)> {
    let (index, mut ranges) = (invert(pages), Vec::new());
    let mut rest = index.as_slice();
    while !rest.is_empty() {
        let mut bytes = 0;
        let fits = |(word, digits): &&Word| {
            let after = bytes + word.len() + digits.len() + 2;
            std::mem::replace(&mut bytes, after) < WORD_FILE_BYTES
        };
        ranges.extend(rest.split_off(..rest.iter().take_while(fits).count()));
    }
    let starts: Vec<_> = ranges.iter().map(|range| String::from_utf8_lossy(range[0].0)).collect();
    let word_file = |(number, range): (usize, &&[Word])| {
        let (words, digits): (Vec<_>, Vec<_>) =
            range.iter().map(|(word, digits)| (*word, digits.as_slice())).unzip();
        let data = [words, digits].map(|items| items.join(&b' '));
        script(
            &format!("words-{number}"),
            &data.each_ref().map(|text| String::from_utf8_lossy(text)),
        )
    };
    let mut files: Vec<_> = ranges.par_iter().enumerate().map(word_file).collect();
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
