//! Addresses within a site. They are kept unencoded and without a leading slash: `a/b/` or `a.html`.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What stays is also safe in HTML and XML attributes.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~')
    .remove(b'+')
    .remove(b'@');

pub fn encode(address: &str) -> String {
    utf8_percent_encode(address, ENCODED).to_string()
}

/// Encodes only what may not stand in a URL at all, for a link that its author has spelt out.
pub fn encode_rest(link: &str) -> String {
    const ILLEGAL: &AsciiSet = &percent_encoding::CONTROLS
        .add(b' ')
        .add(b'"')
        .add(b'<')
        .add(b'>')
        .add(b'\\')
        .add(b'`')
        .add(b'{')
        .add(b'}')
        .add(b'|')
        .add(b'^');
    utf8_percent_encode(link, ILLEGAL).to_string()
}

pub fn decode(url: &str) -> Cow<'_, str> {
    percent_decode_str(url).decode_utf8_lossy()
}

/// The file that a web server sends for an address.
pub fn file(address: &str) -> String {
    let is_folder = address.is_empty() || address.ends_with('/');
    format!("{address}{}", if is_folder { "index.html" } else { "" })
}

/// The address up to its last slash.
pub fn folder(address: &str) -> &str {
    &address[..address.rfind('/').map_or(0, |at| at + 1)]
}

/// The encoded link from the page at one address to another. It works under any sub-path.
pub fn relative(from: &str, to: &str) -> String {
    let pairs = folder(from).split_inclusive('/').zip(folder(to).split_inclusive('/'));
    let shared: usize = pairs.take_while(|(a, b)| a == b).map(|(part, _)| part.len()).sum();
    let link = "../".repeat(from[shared..].matches('/').count()) + &encode(&to[shared..]);
    if link.is_empty() { "./".into() } else { link }
}

/// Whether a link leads to another site or uses another scheme, such as `mailto:`.
pub fn is_external(link: &str) -> bool {
    let is_scheme = |scheme: &str| {
        scheme.starts_with(|first: char| first.is_ascii_alphabetic())
            && !is_on_disk(link)
            && scheme.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter))
    };
    link.starts_with("//") || link.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// A web address from its host on; `None` for any other link.
pub fn without_scheme(link: &str) -> Option<&str> {
    let (scheme, rest) = link.split_once("//")?;
    ["", "http:", "https:"].iter().any(|web| web.eq_ignore_ascii_case(scheme)).then_some(rest)
}

/// A web address from its host on. A site usually answers with and without `www.`, so that goes too.
pub fn from_host(link: &str) -> Option<&str> {
    without_scheme(link).map(|rest| rest.strip_prefix("www.").unwrap_or(rest))
}

/// Whether a link names a place on its author's computer, as `C:\bild.png` does.
pub fn is_on_disk(link: &str) -> bool {
    link.split_once(':')
        .is_some_and(|(scheme, _)| scheme.len() == 1 || scheme.eq_ignore_ascii_case("file"))
}
