//! Reads the tags of HTML, and keeps text as text in it.

mod rewrite;
mod tags;

pub use self::rewrite::rewrite;
pub use self::tags::{Attribute, Tag, tags};

/// Appends text that is safe between tags.
pub fn push_text(html: &mut String, text: &str) {
    // Writing to a string cannot fail.
    _ = pulldown_cmark_escape::escape_html_body_text(html, text);
}

/// Text that is safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    _ = write_escaped(&mut html, text);
    html
}

/// The same without a string in between.
pub fn write_escaped(html: &mut impl std::fmt::Write, text: &str) -> std::fmt::Result {
    pulldown_cmark_escape::escape_html(pulldown_cmark_escape::FmtWriter(html), text)
}
