//! Compact JSON, read in one pass into slices of its text.

use std::iter;

/// A key or a value. Those inside a list or object follow its token.
pub struct Token<'a> {
    text: &'a str,
    /// How many tokens belong to it, including itself.
    size: usize,
}

/// The tokens of one value. The default stands for no value.
#[derive(Clone, Copy, Default)]
pub struct Json<'a>(pub &'a [Token<'a>]);

impl<'a> Json<'a> {
    pub fn text(self) -> &'a str {
        self.0.first().map_or("", |token| token.text)
    }

    /// A list's items, or an object's keys and values in turn.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.get(1..).unwrap_or_default();
        iter::from_fn(move || rest.split_off(..rest.first()?.size).map(Json))
    }

    /// An object's keys, in their quotes, with their values.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let mut items = self.items();
        iter::from_fn(move || Some((items.next()?.text(), items.next()?)))
    }
}

pub fn tokens(json: &str) -> Vec<Token<'_>> {
    let bytes = json.as_bytes();
    let (mut tokens, mut open, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(&first) = bytes.get(at) {
        let start = at;
        at += 1;
        match first {
            b',' | b':' => continue,
            b']' | b'}' => {
                if let Some((index, start)) = open.pop() {
                    tokens[index] = Token { text: &json[start..at], size: tokens.len() - index };
                }
                continue;
            }
            b'[' | b'{' => open.push((tokens.len(), start)),
            b'"' => {
                while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'"') {
                    at += if byte == b'\\' { 2 } else { 1 };
                }
                at = bytes.len().min(at + 1);
            }
            _ => at += bytes[at..].iter().take_while(|byte| !b",]}".contains(byte)).count(),
        }
        tokens.push(Token { text: &json[start..at], size: 1 });
    }
    tokens
}
