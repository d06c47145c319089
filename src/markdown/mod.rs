//! Renders one article from its text alone. What depends on the rest of the site stays open.

mod article;
pub mod attributes;
mod cells;
mod code;
mod expand;
mod footnotes;
mod heading;
mod inline;
mod parse;
mod raw;
mod shortcode;
mod slips;
mod table;
mod writer;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

pub use self::article::{Article, Edit, Fill, Heading, Link, LinkKind, Part, Rewrite, WidgetBlock};
pub use self::shortcode::ShortcodeTag;
use crate::source::Source;

/// Renders the Markdown that starts at offset `body`, and also gives its plain text.
/// With `needs_title`, a top-level heading at the very start becomes the article's title.
pub fn render(source: &Source, body: usize, needs_title: bool) -> (Article, String) {
    parse::with_events(source, body, |events, shortcodes, problems| {
        writer::Writer::new(source, shortcodes, problems, needs_title).write(events)
    })
}

/// The widget blocks of the Markdown that starts at offset `body`, whatever shortcodes it uses.
pub fn widget_blocks(source: &Source, body: usize) -> Vec<WidgetBlock> {
    let mut events = parse::events(&source.text()[body..], body).into_iter();
    let mut blocks = Vec::new();
    while let Some((event, span)) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && code::language(&info).0 == code::WIDGET
        {
            blocks.push(WidgetBlock::new(source, span, code::body(&mut events)));
        }
    }
    blocks
}
