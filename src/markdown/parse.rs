//! Parses Markdown after masking what the parser would misread: shortcodes, prices, and type
//! names that look like tags. A mask is as long as what it hides, so all offsets stay true.

use std::borrow::Cow;

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TextMergeWithOffset};

use super::article::{Edit, Rewrite};
use super::shortcode::{self, Shortcode};
use super::{Article, cells, raw};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

pub type Events<'a> = Vec<(Event<'a>, Span)>;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);
/// Each character that may need a mask, and the control character that stands in for it.
const MASKS: [(&str, &str); 3] = [("<", "\u{1}"), ("$", "\u{2}"), ("|", "\u{3}")];
/// Masking one thing can bring the next to light, but no real article needs this many rounds.
const MAX_ROUNDS: usize = 8;

/// The events of `text`, with their places counted from `offset`.
pub fn events(text: &str, offset: usize) -> Events<'_> {
    located(Parser::new_ext(text, OPTIONS), text, offset)
}

fn located<'a>(parser: Parser<'a>, text: &str, offset: usize) -> Events<'a> {
    let mut events = Vec::with_capacity(text.len() / 16);
    let merged = TextMergeWithOffset::new(parser.into_offset_iter());
    events.extend(merged.map(|(event, span)| (event, span.start + offset..span.end + offset)));
    events
}

pub fn with_events(
    source: &Source,
    body: usize,
    write: impl FnOnce(Events, &[Shortcode], Vec<Diagnostic>) -> (Article, String),
) -> (Article, String) {
    let mut problems = Vec::new();
    let mut text = Cow::Borrowed(&source.text()[body..]);
    let shortcodes = shortcode::find(source, body, &mut problems);
    for (index, shortcode) in shortcodes.iter().enumerate() {
        let span = shortcode.span.start - body..shortcode.span.end - body;
        text.to_mut().replace_range(span, &shortcode.mask(index, source));
    }
    let mut edits = Vec::new();
    let mut round = 0;
    loop {
        let parser = Parser::new_ext(&text, OPTIONS);
        let definitions: Vec<_> =
            parser.reference_definitions().iter().map(|(_, it)| it.span.clone()).collect();
        let mut events = located(parser, &text, body);
        let mut misread: Vec<_> =
            events.iter().filter_map(|it| misread(it, source.text())).collect();
        for pipe in cells::surplus_pipes(&events, source.text()).iter().filter(|_| round == 0) {
            misread.push(pipe.at);
            edits.push(Edit { span: pipe.at..pipe.at + 1, with: Rewrite::Markdown("\\|".into()) });
            let place = pipe.at..pipe.at + 1;
            problems.extend(pipe.is_doubtful.then(|| cells::too_many_cells().at(source, place)));
        }
        round += 1;
        if misread.is_empty() || round == MAX_ROUNDS {
            if round > 1 {
                events.iter_mut().for_each(|(event, _)| unmask(event));
            }
            let (mut article, plain) = write(events, &shortcodes, problems);
            // Links are written out in place, and a definition could name a held-back page.
            edits.extend(definitions.into_iter().map(|span| Edit {
                span: span.start + body..span.end + body,
                with: Rewrite::Markdown("[kreide:resolved]: #".into()),
            }));
            article.edits.append(&mut edits);
            article.edits.sort_by_key(|edit| {
                (edit.span.start, !edit.span.is_empty(), std::cmp::Reverse(edit.span.end))
            });
            let mut covered = 0;
            article.edits.retain(|edit| {
                (edit.span.start >= covered).then(|| covered = edit.span.end).is_some()
            });
            return (article, plain);
        }
        drop(events);
        for at in misread {
            let is_tag = source.text()[at..].starts_with('<');
            if let Some((_, mask)) =
                MASKS.iter().find(|(sign, _)| source.text()[at..].starts_with(sign))
            {
                text.to_mut().replace_range(at - body..=at - body, mask);
            }
            if is_tag {
                edits.push(Edit { span: at..at + 1, with: Rewrite::Markdown("&lt;".into()) });
            }
        }
    }
}

/// The offset of a `<` or `$` that the parser took for markup, though it is text.
fn misread((event, span): &(Event, Span), text: &str) -> Option<usize> {
    match event {
        Event::Start(Tag::HtmlBlock) => {
            let at = span.start + text[span.clone()].find('<')?;
            raw::tag_name(&text[at..]).filter(|name| !raw::is_element(name)).map(|_| at)
        }
        // "$5-$10" and "5$, 10$"
        Event::InlineMath(formula) => {
            let is_digit = |letter: char| letter.is_ascii_digit();
            let before_amount = text[span.end..].starts_with(is_digit);
            let after_amount = text[..span.start].ends_with(is_digit)
                && formula.ends_with(is_digit)
                && !formula.starts_with(['^', '_', '\\']);
            (before_amount || after_amount).then_some(span.start)
        }
        _ => None,
    }
}

fn unmask(event: &mut Event) {
    if let Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) =
        event
    {
        for (original, mask) in MASKS {
            if text.contains(mask) {
                *text = CowStr::from(text.replace(mask, original));
            }
        }
    }
}
