//! The widget blocks that Hugo will find in a page, whatever shortcodes surround them.

use std::collections::BTreeMap;

use crate::diagnostic::Diagnostic;
use crate::markdown::{self, ShortcodeTag, WidgetBlock};
use crate::source::{Source, Span};

const LANGUAGE: &str = "widget";
/// Hugo acts on these before it reads any Markdown, so also inside a fence.
const REWRITTEN: [&str; 3] = ["{{<", "{{%", "<!--more-->"];

/// A quick test that spares most pages from being parsed.
pub fn may_have_any(bytes: &[u8]) -> bool {
    ["```", "~~~"].iter().any(|fence| {
        memchr::memmem::find_iter(bytes, fence).any(|at| {
            let info =
                bytes[at..].iter().skip_while(|byte| b"`~ \t".contains(byte) || !byte.is_ascii());
            info.take(LANGUAGE.len()).map(u8::to_ascii_lowercase).eq(LANGUAGE.bytes())
        })
    })
}

/// The blocks of the Markdown that starts at offset `body`.
pub fn find(source: &Source, body: usize, problems: &mut Vec<Diagnostic>) -> Vec<WidgetBlock> {
    let text = source.text();
    // A shortcode renders its content apart from the page, and often without its indentation.
    let inner = within_shortcodes(text, body).into_iter().flat_map(|span| dedented(source, span));
    let blocks: BTreeMap<_, _> = inner
        .chain(markdown::widget_blocks(source, body))
        .map(|block| (block.start, block))
        .collect();

    let shown_as_code = |block: &WidgetBlock| {
        Diagnostic::error("Hugo would show this widget as code")
            .at(source, source.line_around(block.span.start))
    };
    let lowered = Source::new("", text.to_ascii_lowercase());
    for block in markdown::widget_blocks(&lowered, body) {
        if !blocks.contains_key(&block.start) {
            problems.push(shown_as_code(&block).help("write `widget` in lower case"));
        }
    }
    problems.extend(blocks.values().filter(|block| block.is_code_to_hugo(source)).map(|block| {
        shown_as_code(block).help("type this line again as ```widget: it holds another character, such as a no-break space")
    }));
    let is_intact = |block: &WidgetBlock| {
        let typed = &text[block.start..block.span.end];
        let found = REWRITTEN.iter().find_map(|mark| Some((block.start + typed.find(mark)?, mark)));
        problems.extend(found.map(|(at, mark)| {
            Diagnostic::error(format!("Hugo would rewrite `{mark}` inside this widget block"))
                .at(source, at..at + mark.len())
                .help("remove it, or write a character of it as an escape in double quotes: \"\\x7b\" for `{`, \"\\x3c\" for `<`")
        }));
        found.is_none()
    };
    blocks.into_values().filter(is_intact).collect()
}

/// The stretches between one shortcode tag and the next that lie inside a pair of tags.
fn within_shortcodes(text: &str, body: usize) -> Vec<Span> {
    let tags =
        text[body..].match_indices("{{").filter_map(|(at, _)| ShortcodeTag::at(text, body + at));
    let tags: Vec<_> = tags.filter(|tag| !tag.name.is_empty()).collect();
    // For each tag, the index of the one that closes it.
    let mut closed_by = vec![0; tags.len()];
    let mut open = BTreeMap::<_, Vec<usize>>::new();
    for (index, ShortcodeTag { name, .. }) in tags.iter().enumerate() {
        match name.strip_prefix('/') {
            Some(name) => {
                if let Some(opening) = open.get_mut(name).and_then(Vec::pop) {
                    closed_by[opening] = index;
                }
            }
            None => open.entry(name.as_str()).or_default().push(index),
        }
    }
    let mut reach = 0;
    let stretches = tags.windows(2).enumerate().filter_map(|(index, pair)| {
        reach = reach.max(closed_by[index]);
        (reach > index).then(|| pair[0].span.end..pair[1].span.start)
    });
    stretches.collect()
}

/// The blocks in a stretch of the page, once it is moved left as far as its first widget fence.
fn dedented(source: &Source, span: Span) -> Vec<WidgetBlock> {
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let lines: Vec<_> = source.text()[span.clone()].split_inclusive('\n').collect();
    let Some(fence) = lines.iter().find(|line| may_have_any(line.as_bytes())) else {
        return Vec::new();
    };
    // For each line, its start in the moved text and in the page.
    let (mut moved, mut starts, mut at) = (String::new(), Vec::new(), span.start);
    for line in &lines {
        let cut = indentation(line).min(indentation(fence));
        starts.push((moved.len(), at + cut));
        moved += &line[cut..];
        at += line.len();
    }
    let locate = |offset: usize| {
        let (in_moved, in_page) = starts[starts.partition_point(|start| start.0 <= offset) - 1];
        in_page + offset - in_moved
    };
    let blocks = markdown::widget_blocks(&Source::new("", moved), 0).into_iter();
    blocks
        .map(|block| {
            WidgetBlock::new(source, locate(block.span.start)..locate(block.span.end), block.text)
        })
        .collect()
}
