//! The spelling that search compares. The theme's `search/words.js` spells queries alike.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

const DIAERESIS: char = '\u{308}';
const SOFT_HYPHEN: char = '\u{ad}';
/// A sign belongs to a name of up to this length, as in C++, C#, IDA* and B+.
const MAX_LETTERS_BEFORE_SIGN: usize = 3;
/// With a word of up to this length right after it, a sign is an operator, as in `n*log(n)`.
const MAX_OPERAND_LETTERS: usize = 3;

/// Lower case without accents, umlauts spelt out, and spaces for all else but digits, `+`, `#` and `*`.
pub fn fold(mut text: &str) -> Vec<u8> {
    let mut folded = Vec::with_capacity(text.len() + text.len() / 8);
    loop {
        let (ascii, rest) = text.split_at(ascii_length(text.as_bytes()));
        folded.extend(ascii.bytes().map(fold_ascii));
        let mut rest = rest.chars();
        let Some(next) = rest.next() else { return folded };
        decompose_compatible(next, |part| {
            part.to_lowercase().for_each(|letter| push(letter, &mut folded))
        });
        text = rest.as_str();
    }
}

/// The words of a folded text. There, only the space and the signs are below `0`.
pub fn words(mut folded: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        folded = &folded[folded.iter().position(|&byte| byte >= b'0')?..];
        let letters = leading_word(folded);
        let word;
        (word, folded) = folded.split_at(letters.len() + signs(letters, &folded[letters.len()..]));
        Some(word)
    })
}

fn leading_word(folded: &[u8]) -> &[u8] {
    &folded[..folded.iter().position(|&byte| byte < b'0').unwrap_or(folded.len())]
}

/// How many signs at the start of `rest` belong to the word before it.
fn signs(word: &[u8], rest: &[u8]) -> usize {
    let is_name =
        || word.len() <= MAX_LETTERS_BEFORE_SIGN && word.iter().all(u8::is_ascii_lowercase);
    let is_operand =
        |next: &[u8]| (1..=MAX_OPERAND_LETTERS).contains(&next.len()) && next.is_ascii();
    match rest {
        [b'+', b'+', ..] if is_name() => 2,
        [b'+' | b'#' | b'*', after @ ..] if is_name() => {
            usize::from(!is_operand(leading_word(after)))
        }
        _ => 0,
    }
}

fn ascii_length(bytes: &[u8]) -> usize {
    let (blocks, _) = bytes.as_chunks::<16>();
    let quick = blocks.iter().take_while(|block| block.is_ascii()).count() * 16;
    quick + bytes[quick..].iter().take_while(|byte| byte.is_ascii()).count()
}

fn fold_ascii(byte: u8) -> u8 {
    let stays = byte.is_ascii_alphanumeric() | matches!(byte, b'+' | b'#' | b'*');
    if stays { byte.to_ascii_lowercase() } else { b' ' }
}

fn push(letter: char, folded: &mut Vec<u8>) {
    let mut buffer = [0; 4];
    let bytes = letter.encode_utf8(&mut buffer).as_bytes();
    match letter {
        '+' | '#' | '*' => folded.extend(bytes),
        '♯' => folded.push(b'#'),
        '∗' => folded.push(b'*'),
        'ß' => folded.extend(b"ss"),
        'ς' => folded.extend("σ".as_bytes()),
        DIAERESIS if matches!(folded.last(), Some(b'a' | b'o' | b'u')) => folded.push(b'e'),
        '\u{300}'..='\u{36f}' | SOFT_HYPHEN => {}
        // Chinese and Japanese put no spaces between words, so each sign counts as one.
        '\u{3041}'..='\u{9fff}' if letter.is_alphabetic() => {
            folded.extend(b" ".iter().chain(bytes).chain(b" "));
        }
        _ if letter.is_alphanumeric() || is_combining_mark(letter) => folded.extend(bytes),
        _ => folded.push(b' '),
    }
}
