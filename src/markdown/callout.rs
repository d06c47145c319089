//! Quotes, and those that start with a mark such as `[!THEOREM]`.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::article::Fill;
use super::block::BlockKind;
use super::edits::Rewrite;
use super::parse::Events;
use super::writer::{Writer, nesting};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

#[derive(Debug)]
pub struct Callout {
    /// Its mark in lower case, which is also its class and the key of the theme's word.
    pub word: &'static str,
    pub is_counted: bool,
    /// Whether a title takes the place of the word, instead of following it.
    is_aside: bool,
}

const fn aside(word: &'static str) -> Callout {
    Callout { word, is_counted: false, is_aside: true }
}

const fn statement(word: &'static str, is_counted: bool) -> Callout {
    Callout { word, is_counted, is_aside: false }
}

static CALLOUTS: [Callout; 13] = [
    aside("note"),
    aside("tip"),
    aside("important"),
    aside("warning"),
    aside("caution"),
    statement("definition", true),
    statement("theorem", true),
    statement("lemma", true),
    statement("corollary", true),
    statement("example", true),
    statement("exercise", true),
    statement("proof", false),
    statement("solution", false),
];

impl Writer<'_> {
    pub(super) fn quote(&mut self, span: Span, content: Events) {
        if let [(Event::Start(Tag::Paragraph), first), (Event::Text(text), _), ..] = &content[..]
            && text.starts_with("[!")
        {
            let start = first.start;
            if let Some((callout, mark)) = self.callout_mark(start) {
                return self.callout(callout, mark, span, content);
            }
            // Hugo would take any `[!word]` here for a callout, and drop its line.
            self.insert(start + 1, "<!---->");
        }
        self.open_block(BlockKind::Quote, span);
        self.push("<blockquote>\n");
        self.events(content);
        self.push("</blockquote>\n");
        self.close_block();
    }

    /// The callout that is named at `start`, and the place of its mark with a `+` or `-` after it.
    fn callout_mark(&mut self, start: usize) -> Option<(&'static Callout, Span)> {
        let line = &self.source.text()[start..self.source.line_around(start).end];
        let (word, after) = line.strip_prefix("[!")?.split_once(']')?;
        let mark = start..start + word.len() + 3 + usize::from(after.starts_with(['+', '-']));
        let known = CALLOUTS.iter().find(|callout| callout.word.eq_ignore_ascii_case(word));
        if known.is_none() && word.chars().all(char::is_alphabetic) {
            let marks = CALLOUTS.each_ref().map(|callout| callout.word.to_uppercase());
            let problem = Diagnostic::warning(format!(
                "there is no callout `{word}`, so its mark shows as text"
            ));
            self.refuse(
                mark.clone(),
                problem.help(format!("the callouts are {}", marks.join(", "))),
            );
        }
        Some((known?, mark))
    }

    fn callout(&mut self, callout: &'static Callout, mark: Span, span: Span, mut content: Events) {
        let (word, source) = (callout.word, self.source.text());
        let mut title = take_first_line(&mut content);
        let line_end =
            self.source.line_around(title.last().map_or(mark.end, |(_, span)| span.end)).end;
        let given = self.take_attributes(&mut title).unwrap_or_default();
        let title_start = self.drop_lead(&mut title, mark.len());
        let title_end = title.iter().map(|(_, span)| span.end).max().unwrap_or(title_start);
        let fold = match source.as_bytes()[mark.end - 1] {
            b'+' => "+",
            b']' if word != "solution" => "",
            _ => "-",
        };
        let (element, head) = if fold.is_empty() { ("div", "p") } else { ("details", "summary") };

        let block = self.open_block(BlockKind::Callout(callout), span);
        let family = if callout.is_aside { "callout" } else { "callout statement" };
        self.push(&format!("<{element}"));
        self.given_attributes(block, &format!("{family} {word}"), &given, &(mark.start..line_end));
        let open = if fold == "+" { " open" } else { "" };
        self.push(&format!("{open}><{head} class=\"callout-title\">"));
        let (before, after) = match (title.is_empty(), callout.is_aside) {
            (true, _) => ("", ""),
            (false, true) => ("<span>", "</span>"),
            (false, false) => (" <span class=\"callout-name\">(", ")</span>"),
        };
        if title.is_empty() || !callout.is_aside {
            self.slot(Fill::Label(block));
        }
        self.push(before);
        // Hugo's title ends with its line.
        for pair in title.windows(2).filter(|pair| pair[0].0 == Event::SoftBreak) {
            self.replace(pair[0].1.start..pair[1].1.start.max(pair[0].1.end), " ");
        }
        self.events(title);
        self.close(&format!("{after}</{head}>\n"));
        let braces = Rewrite::Attributes(block, given.to_string());
        self.edit(title_end..line_end.max(title_end), braces);

        self.events(content);
        if word == "proof" {
            self.push("<span class=\"qed\" aria-hidden=\"true\">∎</span>");
        }
        self.push(&format!("</{element}>\n"));
        self.close_block();
    }

    /// Drops a mark of `length` bytes and the spaces after it, and gives the offset of what follows.
    pub(super) fn drop_lead(&self, line: &mut Events, length: usize) -> usize {
        let Some((Event::Text(text), span)) = line.first_mut() else { return 0 };
        let typed = self.source.text().get(span.start + length..span.end).unwrap_or_default();
        span.start = span.end - typed.trim_start().len();
        *text = text.get(length..).unwrap_or_default().trim_start().to_owned().into();
        let start = span.start;
        if text.is_empty() {
            line.remove(0);
        }
        start
    }
}

/// Takes the first line out of the paragraph with which the events start.
fn take_first_line<'e>(content: &mut Events<'e>) -> Events<'e> {
    let mut depth = 0;
    let end = content.iter().position(|(event, _)| {
        depth += nesting(event);
        depth == 0 || (depth == 1 && matches!(event, Event::SoftBreak | Event::HardBreak))
    });
    let mut line: Events = content.drain(1..=end.unwrap_or(0)).collect();
    match (line.pop(), content.get(1).map(|(_, next)| next.start)) {
        (Some((Event::End(TagEnd::Paragraph), _)), _) | (_, None) => _ = content.remove(0),
        (_, Some(next)) => content[0].1.start = next,
    }
    line
}
