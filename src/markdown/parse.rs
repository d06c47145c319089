//! Parses Markdown after masking what the parser would misread: shortcodes, formulas, bars in a
//! table and type names that look like tags. A mask is as long as what it hides, so offsets stay true.

use std::borrow::Cow;

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::edits::{Edit, Rewrite};
use super::formulas::{self, Found, Scanner};
use super::shortcode::Shortcode;
use super::terrain::Terrain;
use super::{cells, raw};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

pub type Events<'a> = Vec<(Event<'a>, Span)>;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);
/// Each sign that may need a mask, the control character that stands in for it, and how Hugo is
/// told that it is text.
const MASKS: [(&str, &str, &str); 2] = [("<", "\u{1}", "&lt;"), ("|", "\u{2}", "\\|")];
/// Fills a formula's mask between two dollar signs, which emphasis sees as punctuation.
const FORMULA: &str = "\u{3}";
/// Masking one thing can bring the next to light, but no real article needs this many rounds.
const MAX_ROUNDS: usize = 8;

/// A text as events, with what was found on the way.
#[derive(Default)]
pub struct Parsed<'a> {
    pub events: Events<'a>,
    pub edits: Vec<Edit>,
    /// Where links are defined, as in `[name]: target`.
    pub definitions: Vec<Span>,
    pub problems: Vec<Diagnostic>,
}

/// The events of `text` without any mask, with their places counted from `offset`.
pub fn events(text: &str, offset: usize) -> Events<'_> {
    located(Parser::new_ext(text, OPTIONS), text, offset)
}

fn located<'a>(parser: Parser<'a>, text: &str, offset: usize) -> Events<'a> {
    let mut events = Vec::with_capacity(text.len() / 16);
    let merged = TextMergeWithOffset::new(parser.into_offset_iter());
    events.extend(merged.map(|(event, span)| (event, span.start + offset..span.end + offset)));
    events
}

/// Parses the Markdown that starts at offset `body`. The events borrow the masked text.
pub fn with_events<T>(
    source: &Source,
    body: usize,
    shortcodes: &[Shortcode],
    take: impl FnOnce(Parsed) -> T,
) -> T {
    let mut text = Cow::Borrowed(source.text());
    for (index, shortcode) in shortcodes.iter().enumerate() {
        text.to_mut().replace_range(shortcode.span.clone(), &shortcode.mask(index, source));
    }
    let Parsed { mut edits, mut problems, .. } = Parsed::default();
    let (mut formulas, mut round) = (Vec::new(), 0);
    loop {
        round += 1;
        let parser = Parser::new_ext(&text[body..], OPTIONS);
        let definitions = parser.reference_definitions().iter();
        let definitions: Vec<_> =
            definitions.map(|(_, link)| link.span.start + body..link.span.end + body).collect();
        let mut events = located(parser, &text[body..], body);
        if round == 1 && formulas::may_have_any(&text[body..]) {
            let terrain = Terrain::new(&text, &events, &definitions);
            formulas = Scanner::new(source, &text, terrain, &mut problems).find(body);
            if !formulas.is_empty() {
                drop(events);
                formulas.iter().for_each(|found| mask_formula(text.to_mut(), &found.span));
                continue;
            }
        }
        let mut misread: Vec<_> =
            events.iter().filter_map(|event| false_tag(event, &text)).collect();
        for pipe in cells::surplus_pipes(&events, &text) {
            let place = pipe.at..pipe.at + 1;
            problems.extend(pipe.is_doubtful.then(|| cells::too_many_cells().at(source, place)));
            misread.push(pipe.at);
        }
        if misread.is_empty() || round == MAX_ROUNDS {
            if !edits.is_empty() {
                events.iter_mut().for_each(|(event, _)| unmask(event));
            }
            if !formulas.is_empty() {
                events = with_formulas(events, formulas, source.text());
            }
            return take(Parsed { events, edits, definitions, problems });
        }
        drop(events);
        for at in misread {
            if let Some((_, mask, escaped)) =
                MASKS.iter().find(|(sign, ..)| text[at..].starts_with(sign))
            {
                text.to_mut().replace_range(at..=at, mask);
                edits.push(Edit { span: at..at + 1, with: Rewrite::Markdown((*escaped).into()) });
            }
        }
    }
}

/// Parses one line, such as a shortcode's argument, and places all of it at `span` in `source`.
pub fn line(markdown: &str, source: &Source, span: &Span) -> Parsed<'static> {
    // The word in front keeps "1. Fall" from becoming a list.
    let line = Source::new("", format!("x {}", markdown.replace('\n', " ")));
    with_events(&line, 0, &[], |Parsed { events, problems, .. }| {
        let inline = events.into_iter().filter(|(event, _)| {
            !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph))
        });
        let mut events: Events =
            inline.map(|(event, _)| (event.into_static(), span.start..span.start)).collect();
        if let Some((Event::Text(first), _)) = events.first_mut() {
            *first = first[1..].trim_start().to_owned().into();
        }
        let problems = problems.into_iter().map(|problem| problem.at(source, span.clone()));
        Parsed { events, problems: problems.collect(), ..Parsed::default() }
    })
}

/// The offset of a `<` that the parser took for the start of HTML, though it is text.
fn false_tag((event, span): &(Event, Span), text: &str) -> Option<usize> {
    let Event::Start(Tag::HtmlBlock) = event else { return None };
    let at = span.start + text[span.clone()].find('<')?;
    raw::tag_name(&text[at..]).filter(|name| !raw::is_element(name)).map(|_| at)
}

fn unmask(event: &mut Event) {
    if let Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) =
        event
    {
        for (original, mask, _) in MASKS {
            if text.contains(mask) {
                *text = CowStr::from(text.replace(mask, original));
            }
        }
    }
}

fn formula_mask(span: &Span) -> String {
    ["$", &FORMULA.repeat(span.len() - 2), "$"].concat()
}

fn mask_formula(text: &mut String, span: &Span) {
    text.replace_range(span.clone(), &formula_mask(span));
}

/// Splits each text at the masks of its formulas, which become events of their own.
fn with_formulas<'a>(events: Events<'a>, formulas: Vec<Found>, source: &str) -> Events<'a> {
    let mut split = Vec::with_capacity(events.len() + 2 * formulas.len());
    let mut formulas = formulas.into_iter().peekable();
    for (event, mut span) in events {
        let in_listing = matches!(split.last(), Some((Event::Start(Tag::CodeBlock(_)), _)));
        let (text, make, is_prose): (_, fn(CowStr<'a>) -> Event<'a>, _) = match &event {
            Event::Text(text) => (text, Event::Text, !in_listing),
            Event::Html(text) => (text, Event::Html, true),
            Event::Code(text) => (text, Event::Code, false),
            Event::InlineHtml(text) => (text, Event::InlineHtml, false),
            _ => (&CowStr::Borrowed(""), Event::Text, false),
        };
        if !text.contains(FORMULA) {
            split.push((event, span));
            continue;
        }
        let (mut rest, mut piece) = (&**text, String::new());
        while let Some(found) = formulas.next_if(|found| found.span.end <= span.end) {
            let parts = rest.split_once(&formula_mask(&found.span));
            let Some((before, after)) = parts.filter(|_| found.span.start >= span.start) else {
                continue;
            };
            (rest, piece) = (after, piece + before);
            // Masking can turn what follows into code, where a formula stays as it is typed.
            if !is_prose {
                piece += &source[found.span];
                continue;
            }
            if !piece.is_empty() {
                split.push((make(std::mem::take(&mut piece).into()), span.start..found.span.start));
            }
            span.start = found.span.end;
            let formula = if found.is_display { Event::DisplayMath } else { Event::InlineMath };
            split.push((formula(found.tex.into()), found.span));
        }
        piece += rest;
        split.extend((!piece.is_empty()).then(|| (make(piece.into()), span)));
    }
    split
}
