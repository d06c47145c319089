//! Code blocks, and the fences that hold widgets.

use std::ops::RangeInclusive;

use pulldown_cmark::{CodeBlockKind, Event};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::article::{Fill, Rewrite, WidgetBlock};
use super::writer::{Rest, Writer, inside};
use super::{attributes, shortcode};
use crate::diagnostic::Diagnostic;
use crate::highlight;
use crate::html::escape;
use crate::source::Span;

pub const WIDGET: &str = "widget";
const OPTIONS: [&str; 4] = ["title", "linenos", "linenostart", "hl_lines"];

#[derive(Default)]
struct Options {
    title: String,
    numbered: bool,
    first_line: Option<usize>,
    marked: Vec<RangeInclusive<usize>>,
}

/// Splits a fence's info string into the language and the rest.
pub fn language(info: &str) -> (&str, &str) {
    let info = info.trim_matches(is_blank);
    info.split_at(
        info.find(|letter| is_blank(letter) || "{,".contains(letter)).unwrap_or(info.len()),
    )
}

/// Pasted text brings no-break spaces and characters of no width.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::Format)
}

/// Takes the text of the code block that has just started.
pub fn body(rest: &mut Rest) -> String {
    let lines = inside(rest).into_iter();
    lines
        .filter_map(
            |(event, _)| {
                if let Event::Text(text) = event { Some(text.into_string()) } else { None }
            },
        )
        .collect()
}

impl Writer<'_> {
    pub(super) fn code_block(&mut self, kind: &CodeBlockKind, span: Span, rest: &mut Rest) {
        let mut code = body(rest);
        let fence = self.source.line_around(span.start);
        let typed = &self.source.text()[span.start..fence.end];
        let info_span =
            fence.end - typed.trim_start().trim_start_matches(['`', '~']).len()..fence.end;
        let CodeBlockKind::Fenced(info) = kind else {
            self.push("<pre><code>");
            self.plain_text(&code);
            return self.push("</code></pre>\n");
        };
        let (language, options) = language(info);
        if language == WIDGET {
            let block = WidgetBlock::new(self.source, span, code);
            self.slot(Fill::Widget(self.article.widgets.len()));
            self.edit(info_span, Rewrite::Markdown(WIDGET.into()));
            self.edit(block.start..block.span.end, Rewrite::Widget);
            return self.article.widgets.push(block);
        }
        if language.len() <= WIDGET.len() + 1
            && strsim::osa_distance(&language.to_lowercase(), WIDGET) <= 1
        {
            let problem = Diagnostic::error("this block would show as code, not as a widget");
            return self.refuse(info_span, problem.help("write exactly `widget`, in lower case"));
        }
        if code.contains("{{") {
            code = shortcode::unescape(&code);
        }
        match read_options(options, code.lines().count()) {
            Ok(options) => {
                let start = self.mark();
                self.listing(language, &code, &options);
                self.edit(info_span, Rewrite::Listing(language.into(), self.since(start)));
            }
            Err(problem) => self.refuse(info_span, problem),
        }
    }

    fn listing(&mut self, language: &str, code: &str, options: &Options) {
        self.push("<div class=\"code\"");
        if !language.is_empty() {
            self.push(&format!(" data-language=\"{}\"", escape(language)));
        }
        self.push(">");
        if !options.title.is_empty() {
            self.push("<div class=\"code-title\">");
            self.plain_text(&options.title);
            self.close("</div>");
        }
        self.push("<pre tabindex=\"0\"");
        if options.numbered {
            self.push(" class=\"numbered\"");
        }
        if let Some(first) = options.first_line {
            self.push(&format!(" style=\"counter-reset:line {}\"", first.saturating_sub(1)));
        }
        self.push("><code>");
        let open = |html: &mut String, index: usize| {
            let is_marked = options.marked.iter().any(|lines| lines.contains(&(index + 1)));
            html.push_str(if is_marked {
                "<span class=\"l marked\">"
            } else {
                "<span class=\"l\">"
            });
        };
        highlight::push_lines(&mut self.article.html, language, code, open, "\n</span>");
        self.plain.push_str(code);
        self.close("</code></pre></div>\n");
    }
}

fn read_options(text: &str, line_count: usize) -> Result<Options, Diagnostic> {
    let example = "write options as in `java {title=\"A.java\" linenos=true hl_lines=\"2 4-5\"}`";
    let refuse = |message: String| Diagnostic::error(message).help(example);
    let text = text.trim();
    let text = text.strip_prefix('{').and_then(|it| it.strip_suffix('}')).unwrap_or(text);
    let attributes = attributes::parse(text, ",")
        .ok_or_else(|| refuse("a quote or bracket is never closed".into()))?;
    let mut options = Options::default();
    for attribute in attributes {
        let value = attribute.value;
        match attribute.key.to_lowercase().as_str() {
            // Words such as `ignore` in `rust,ignore` are meant for other tools.
            "" => options.numbered |= value == "linenos",
            "title" => options.title = attribute.text(),
            "linenos" => options.numbered = value != "false",
            "linenostart" => {
                options.first_line = Some(
                    value.parse().map_err(|_| refuse(format!("`{value}` is not a line number")))?,
                );
            }
            "hl_lines" => {
                for part in value.split([' ', ',', '"']).filter(|part| !part.is_empty()) {
                    let (first, last) = part.split_once('-').unwrap_or((part, part));
                    let lines =
                        first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
                    let lines = lines
                        .filter(|it| !it.is_empty() && *it.start() >= 1 && *it.end() <= line_count);
                    options.marked.push(lines.ok_or_else(|| {
                        refuse(format!("`{part}` names no line of these {line_count}"))
                    })?);
                }
            }
            key => {
                return Err(Diagnostic::error(format!("a code block has no option `{key}`"))
                    .suggest(key, OPTIONS));
            }
        }
    }
    Ok(options)
}
