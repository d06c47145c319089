//! Code blocks, and the fences that hold widgets and formulas.

use std::ops::RangeInclusive;

use pulldown_cmark::{CodeBlockKind, Event};

use super::article::{Fill, Include, WidgetBlock};
use super::block::BlockKind;
use super::edits::Rewrite;
use super::fence::{self, Options};
use super::writer::{Rest, Writer, inside};
use super::{include, shortcode};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::highlight;
use crate::html::escape;
use crate::source::Span;

pub const WIDGET: &str = "widget";
const MATH: &str = "math";
const PSEUDOCODE: &str = "pseudocode";

/// Takes the text of the code block that has just started.
pub fn body(rest: &mut Rest) -> String {
    let lines = inside(rest).into_iter().filter_map(|(event, _)| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    lines.collect()
}

impl Writer<'_> {
    pub(super) fn code_block(&mut self, kind: &CodeBlockKind, span: Span, rest: &mut Rest) {
        let code = body(rest);
        let CodeBlockKind::Fenced(info) = kind else {
            self.open_block(BlockKind::Code, span);
            self.push("<pre><code>");
            self.plain_text(&shortcode::unescape(&code));
            self.push("</code></pre>\n");
            return self.close_block();
        };
        let end = self.source.line_around(span.start).end;
        let typed = self.source.text()[span.start..end].trim_start();
        let info_span = end - typed.trim_start_matches(['`', '~']).len()..end;
        let (language, options) = fence::language(info);
        if language == WIDGET {
            return self.widget(WidgetBlock::new(self.source, span, code), info_span);
        }
        if language.len() <= WIDGET.len() + 1
            && strsim::osa_distance(&language.to_lowercase(), WIDGET) <= 1
        {
            let problem = Diagnostic::error("this block would show as code, not as a widget");
            return self.refuse(info_span, problem.help("write exactly `widget`, in lower case"));
        }
        let written = fence::options(options).and_then(|options| {
            if language == MATH && options.file.is_none() {
                let (source, first) = (self.source, self.source.position(span.start).0 + 1);
                self.replace(info_span.clone(), MATH);
                self.formula_in_fence(&code, &span, |at| locate(source, first, &code, at));
                return Ok(());
            }
            self.listing(language, code, options, span, &info_span)
        });
        if let Err(problem) = written {
            self.refuse(info_span, problem);
        }
    }

    fn widget(&mut self, mut widget: WidgetBlock, info_span: Span) {
        let index = self.article.widgets.len();
        widget.figure = self.widget_figure(&widget, index, info_span.clone());
        if widget.figure.is_none() {
            self.widget_slot(&widget, index);
            self.replace(info_span, WIDGET);
        }
        self.edit(widget.start..widget.span.end, Rewrite::Widget(index));
        self.article.widgets.push(widget);
    }

    pub(super) fn widget_slot(&mut self, widget: &WidgetBlock, index: usize) {
        self.open_block(BlockKind::Widget(index), widget.span.clone());
        self.slot(Fill::Widget(index));
        self.close_block();
    }

    fn listing(
        &mut self,
        language: &str,
        mut code: String,
        mut options: Options,
        span: Span,
        info_span: &Span,
    ) -> Result<(), Diagnostic> {
        if let Some(file) = &options.file {
            let excerpt = self.include(file, &options, &code, info_span)?;
            code = excerpt.code;
            options.first_line = options
                .first_line
                .or(Some(excerpt.first_line).filter(|_| options.is_numbered == Some(true)));
        } else if code.contains("{{") {
            code = shortcode::unescape(&code);
        }
        let of_file = options.file.as_deref().filter(|_| language.is_empty());
        let language = of_file.map_or(language, paths::extension);
        let marked = fence::line_ranges(&options.marked, code.lines().count())?;
        let info = options.for_hugo(language, &marked);
        match options.file {
            Some(_) => self.edit(self.trimmed(&span), Rewrite::Fence { info, code: code.clone() }),
            None => self.replace(info_span.clone(), info),
        }
        self.open_block(BlockKind::Code, span.clone());
        self.listing_head(language, &options);
        if language == PSEUDOCODE {
            let (source, first) = (self.source, self.source.position(span.start).0 + 1);
            for (index, line) in code.lines().enumerate() {
                self.push(line_start(&marked, index));
                self.pseudocode(line, |at| match options.file {
                    Some(_) => info_span.start,
                    None => locate(source, first + index, line, at),
                });
                self.close("\n</span>");
            }
        } else {
            let open = |html: &mut String, index| html.push_str(line_start(&marked, index));
            let tokens = self.context.colours.tokens(language, &code);
            highlight::push_lines(&mut self.article.html, &tokens, &code, open, "\n</span>");
            self.plain.push_str(&code);
        }
        self.close("</code></pre></div>\n");
        self.close_block();
        Ok(())
    }

    fn listing_head(&mut self, language: &str, options: &Options) {
        self.push("<div class=\"code\"");
        for (key, value) in [("language", language), ("tab", &options.tab)] {
            if !value.is_empty() {
                self.push(&format!(" data-{key}=\"{}\"", escape(value)));
            }
        }
        self.push(">");
        for (class, text) in [("code-title tab-name", &options.tab), ("code-title", &options.title)]
        {
            if !text.is_empty() {
                self.push(&format!("<div class=\"{class}\">"));
                self.plain_text(text);
                self.close("</div>");
            }
        }
        self.push("<pre tabindex=\"0\"");
        if options.is_numbered.unwrap_or(language == PSEUDOCODE) {
            self.push(" class=\"numbered\"");
        }
        if let Some(first) = options.first_line {
            self.push(&format!(" style=\"counter-reset:line {}\"", first.saturating_sub(1)));
        }
        self.push("><code>");
    }

    fn include(
        &mut self,
        file: &str,
        options: &Options,
        code: &str,
        span: &Span,
    ) -> Result<include::Excerpt, Diagnostic> {
        if !code.trim().is_empty() {
            return Err(Diagnostic::error("this block has both a `file` and code of its own")
                .help("leave the block empty, or write `title` to show only the file's name"));
        }
        let path = paths::resolve(self.source.folder(), file).ok_or_else(|| {
            Diagnostic::error(format!("`{file}` leads outside the site"))
                .help("Kreide publishes only what is inside the site's folder: copy it there")
        })?;
        let source = self.context.files.source(&path);
        let include = Include { path: path.clone(), span: span.clone(), read: source.clone().ok() };
        self.article.includes.push(include);
        let source = source.map_err(|problem| match problem.place {
            Some(_) => Diagnostic { message: format!("{path}: {}", problem.message), ..problem },
            None => problem,
        })?;
        let count = source.text().lines().count();
        let ranges = match (&options.region, &options.lines) {
            (Some(name), _) => include::region(source.text(), name.trim(), &path)?,
            (_, Some(lines)) => fence::line_ranges(lines, count)?,
            _ => vec![1..=count],
        };
        let excerpt = include::lines(source.text(), &ranges);
        if excerpt.code.is_empty() {
            return Err(Diagnostic::error(format!(
                "this block would be empty: {path} has no code there"
            )));
        }
        Ok(excerpt)
    }
}

fn line_start(marked: &[RangeInclusive<usize>], index: usize) -> &'static str {
    match marked.iter().any(|lines| lines.contains(&(index + 1))) {
        true => "<span class=\"l marked\">",
        false => "<span class=\"l\">",
    }
}

/// Where an offset in a fence's `code`, which starts on line `first`, is in the source.
fn locate(source: &crate::source::Source, first: usize, code: &str, at: usize) -> usize {
    // Markdown strips only the start of a line, so offsets agree when counted from its end.
    let line = source.line(first + code[..at].matches('\n').count());
    line.end.saturating_sub(code[at..].find('\n').unwrap_or(code.len() - at))
}
