//! The words of one page, each with how much it says about the page.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::fold::{fold, words};
use super::vocabulary::{digest, numbers};

/// Nobody types a longer word; it is a hash or encoded data.
const MAX_WORD_BYTES: usize = 100;

/// How much a word says about a page is one of this many levels.
pub const LEVELS: usize = 16;
const MAX_TEXT_LEVEL: u8 = 6;
const HEADING_LEVELS: u8 = 3;
const TITLE_LEVELS: u8 = 6;
/// A tag says more than any text, and a page's name in its address a little less than its title.
const TAG_LEVEL: u8 = MAX_TEXT_LEVEL + 1;
const NAME_LEVEL: u8 = HEADING_LEVELS + TITLE_LEVELS - 1;
const FOLDER_LEVEL: u8 = 0;

pub struct Page<'a> {
    /// From the site's root.
    pub address: &'a str,
    /// The start of the address that all pages of this language share.
    pub prefix: &'a str,
    pub title: &'a str,
    pub description: &'a str,
    pub tags: &'a [String],
    pub entry: &'a Entry,
}

impl Page<'_> {
    /// The words of tags and address, which the entry cannot know from the article's text.
    pub(super) fn labels(&self) -> Entry {
        let address = self.address.strip_prefix(self.prefix).unwrap_or(self.address);
        let address = address.trim_end_matches('/').trim_end_matches(".html");
        let (folders, name) = address.rsplit_once('/').unwrap_or(("", address));
        let tags = self.tags.iter().map(|tag| (tag.as_str(), TAG_LEVEL));
        let mut labels = Entry::default();
        for (label, level) in tags.chain([(folders, FOLDER_LEVEL), (name, NAME_LEVEL)]) {
            let folded = fold(label);
            words(&folded).for_each(|word| labels.push(word, level));
            if level != FOLDER_LEVEL {
                labels.push_compounds(&folded, level);
            }
        }
        labels
    }
}

/// What the index needs of one page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Each word's number and level in one. Of a word that comes twice, the higher level counts.
    words: Vec<u32>,
    pub(super) headings: Vec<(String, String)>,
}

#[derive(Default)]
struct Uses<'a> {
    word: &'a [u8],
    count: u32,
    in_heading: bool,
    in_title: bool,
}

impl Uses<'_> {
    /// Each doubling of the count adds a level, so repetition cannot outweigh a title.
    fn level(&self) -> u8 {
        let doublings = (u32::BITS - self.count.leading_zeros()) as u8;
        doublings.min(MAX_TEXT_LEVEL)
            + HEADING_LEVELS * u8::from(self.in_heading || self.in_title)
            + TITLE_LEVELS * u8::from(self.in_title)
    }
}

impl Entry {
    /// `headings` holds the id and the text of each.
    pub fn new(title: &str, headings: &[(impl AsRef<str>, impl AsRef<str>)], text: &str) -> Self {
        let headings: Vec<(String, String)> =
            headings.iter().map(|(id, text)| (id.as_ref().into(), text.as_ref().into())).collect();
        let folded_headings: Vec<_> = headings.iter().map(|(_, text)| fold(text)).collect();
        let (title, text) = (fold(title), fold(text));

        let likely_words = (text.len() / 8).min(1 << 12);
        let mut uses = FxHashMap::with_capacity_and_hasher(likely_words, FxBuildHasher);
        let mut note = |folded, change: fn(&mut Uses)| {
            for word in words(folded).filter(|word| word.len() <= MAX_WORD_BYTES) {
                change(uses.entry(digest(word)).or_insert(Uses { word, ..Uses::default() }));
            }
        };
        note(&text, |uses| uses.count += 1);
        folded_headings.iter().for_each(|heading| note(heading, |uses| uses.in_heading = true));
        note(&title, |uses| uses.in_title = true);

        let numbers = numbers(uses.iter().map(|(digest, uses)| (*digest, uses.word)));
        let room = uses.len() + words(&title).count();
        let mut entry = Self { words: Vec::with_capacity(room), headings };
        let levels = uses.values().map(Uses::level);
        entry.words.extend(numbers.into_iter().zip(levels).map(packed));
        entry.push_compounds(&title, HEADING_LEVELS + TITLE_LEVELS);
        entry
    }

    fn push(&mut self, word: &[u8], level: u8) {
        if word.len() <= MAX_WORD_BYTES {
            self.words.push(packed((numbers([(digest(word), word)].into_iter())[0], level)));
        }
    }

    /// Adds each two neighbouring words as one, so that `mergesort` finds "Merge sort".
    fn push_compounds(&mut self, folded: &[u8], level: u8) {
        for (first, second) in words(folded).zip(words(folded).skip(1)) {
            // A number is no part of a compound, and would give each "Sheet 12" a word of its own.
            if !second[0].is_ascii_digit() && !first[0].is_ascii_digit() {
                self.push(&[first, second].concat(), level);
            }
        }
    }

    /// The number and the level of each.
    pub(super) fn words(&self) -> impl Iterator<Item = (usize, usize)> {
        self.words.iter().map(|&word| (word as usize / LEVELS, word as usize % LEVELS))
    }
}

fn packed((number, level): (u32, u8)) -> u32 {
    number * LEVELS as u32 + u32::from(level)
}
