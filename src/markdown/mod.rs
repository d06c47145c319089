//! Renders one article into a list of blocks. What depends on other pages stays open.

mod article;
pub mod attributes;
mod block;
mod callout;
mod caption;
mod cells;
mod code;
mod edits;
mod equation;
mod expand;
mod fence;
mod footnotes;
mod formulas;
mod guess;
mod heading;
mod include;
mod inline;
mod parse;
mod pseudocode;
mod raw;
mod shortcode;
mod side;
mod slips;
mod table;
mod terrain;
mod title;
mod writer;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

pub use self::article::{Article, Fill, Include, Link, LinkKind, Part, Shown, Title, WidgetBlock};
pub use self::block::{Block, BlockKind, Heading};
pub use self::edits::{Place, Rewrite, margin, quoted};
pub use self::pseudocode::{KEYWORDS, LEADING_KEYWORDS};
pub use self::shortcode::ShortcodeTag;
pub use self::side::Side;
pub use self::title::may_have_formulas;
use crate::files::Files;
use crate::highlight::Colours;
use crate::maths::Macros;
use crate::source::Source;

/// All that an article depends on beside its Markdown.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// From the front matter. Without one, a top-level heading at the very start is the title.
    pub title: &'a str,
    pub description: &'a str,
    pub macros: &'a Macros,
    /// For the files that its fences include.
    pub files: &'a Files,
    /// Only saves time.
    pub colours: &'a Colours,
}

/// Renders the Markdown that starts at offset `body`, and also gives its plain text.
pub fn render(source: &Source, body: usize, context: Context) -> (Article, String) {
    let mut problems = Vec::new();
    let shortcodes = shortcode::find(source, body, &mut problems);
    parse::with_events(source, body, &shortcodes, |mut parsed| {
        parsed.problems.append(&mut problems);
        writer::Writer::new(source, &shortcodes, context).write(parsed)
    })
}

/// The widget blocks of the Markdown that starts at offset `body`, whatever shortcodes it uses.
pub fn widget_blocks(source: &Source, body: usize) -> Vec<WidgetBlock> {
    let mut events = parse::events(&source.text()[body..], body).into_iter();
    let mut blocks = Vec::new();
    while let Some((event, span)) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && fence::language(&info).0 == code::WIDGET
        {
            blocks.push(WidgetBlock::new(source, span, code::body(&mut events)));
        }
    }
    blocks
}
