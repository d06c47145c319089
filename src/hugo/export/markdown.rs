//! Applies an article's edits to its source, so that Hugo renders what Kreide renders.

use crate::data;
use crate::html::escape;
use crate::markdown::{Part, Rewrite};
use crate::render::Renderer;
use crate::site::PageId;

/// What Hugo acts on even inside code, and the same with a shortcode that prints nothing in it.
const DEFUSED: [(&str, &str); 3] = [
    ("{{<", "{{{{< kreide >}}<"),
    ("{{%", "{{{{< kreide >}}%"),
    ("<!--more-->", "<!--more{{< kreide >}}-->"),
];

/// The target of a link to a held-back page. It stays a link while Hugo parses, since its bare text
/// could read as other Markdown; `layouts/all.html` then takes it apart.
const HELD: &str = "kreide:held";
/// `layouts/all.html` removes the tag of a paragraph that stands beside one of these.
const OPENING: &str = "<!--kreide:opening-->";
const CLOSING: &str = "<!--kreide:closing-->";

fn part(rewrite: &Rewrite) -> Option<&Part> {
    match rewrite {
        Rewrite::Inline(part) | Rewrite::Block(part) | Rewrite::Listing(_, part) => Some(part),
        Rewrite::Opening(part) | Rewrite::Closing(part) => Some(part),
        _ => None,
    }
}

/// The finished HTML that the text refers to by number.
pub fn parts(renderer: &Renderer, id: PageId) -> Vec<String> {
    let edits = &renderer.site().pages[id].document.article().edits;
    let parts = edits.iter().filter_map(|edit| {
        let mut html = String::new();
        renderer.push_part(&mut html, id, part(&edit.with)?);
        Some(match edit.with {
            Rewrite::Opening(_) => format!("{OPENING}{html}"),
            Rewrite::Closing(_) => html + CLOSING,
            _ => html,
        })
    });
    parts.collect()
}

pub fn text(renderer: &Renderer, id: PageId) -> String {
    let document = &renderer.site().pages[id].document;
    let (source, article) = (document.source.text(), document.article());
    let mut at = document.front.as_ref().map_or(0, |front| front.body);
    let (mut text, mut number) = (String::with_capacity(source.len() + 256), 0);
    let mut blocks = article
        .widgets
        .iter()
        .filter(|block| block.figure.is_none())
        .map(|block| block.text.as_str());
    for edit in &article.edits {
        push_defused(&mut text, &source[at..edit.span.start]);
        at = edit.span.end;
        let shortcode = format!("{{{{< kreide {number} >}}}}");
        text += &match &edit.with {
            Rewrite::Markdown(markdown) => markdown.clone(),
            Rewrite::Inline(_) => {
                inline(&text, &source[edit.span.clone()], &source[at..], &shortcode)
            }
            // A comment at the start of a line makes the line a block of HTML.
            Rewrite::Block(_) => format!("<!---->{shortcode}"),
            // The comment is punctuation, beside which emphasis can start or end.
            Rewrite::Opening(_) => format!("{shortcode}<!---->"),
            Rewrite::Closing(_) => format!("<!---->{shortcode}"),
            // Hugo would draw a block of this one language.
            Rewrite::Listing(language, _) => {
                let language =
                    if matches!(language.as_str(), "" | "goat") { "text" } else { language };
                format!("{language} {{kreide={number}}}")
            }
            Rewrite::Widget => widget_text(&source[edit.span.clone()], blocks.next().unwrap_or("")),
            Rewrite::LinkStart(_) => "[".into(),
            Rewrite::LinkEnd(link) => match renderer.href(id, *link) {
                Some(href) => link_end(&href, &article.links[*link].title),
                None => link_end(HELD, ""),
            },
            Rewrite::Href(link) => renderer.href_attribute(id, *link),
            Rewrite::Url(link) => escape(&renderer.href(id, *link).unwrap_or_default()),
        };
        number += usize::from(part(&edit.with).is_some());
    }
    push_defused(&mut text, &source[at..]);
    text
}

/// A widget's block as the export has it: without the author's comments, which may give away a
/// solution. `typed` is the block's lines with the indentation that its `yaml` lacks. The text is
/// only the key to the finished widget, so it may change, as long as no two widgets get one.
pub fn widget_text(typed: &str, yaml: &str) -> String {
    let comments = data::comment_lengths(yaml).into_iter().chain(std::iter::repeat(0));
    let lines =
        typed.split('\n').zip(comments).map(|(line, comment)| &line[..line.len() - comment]);
    lines.collect::<Vec<_>>().join("\n").replace("{{", "{{ ").replace("<!--", "<!-- ")
}

/// The shortcode that stands for the Markdown `typed`. Hugo's parser sees a word in its place,
/// so a comment stands in for the punctuation on which emphasis beside it depends.
fn inline(before: &str, typed: &str, after: &str, shortcode: &str) -> String {
    const EMPHASIS: [char; 3] = ['*', '_', '~'];
    let is_punctuation = |letter: char| letter.is_ascii_punctuation();
    let opens = before.ends_with(EMPHASIS) && typed.starts_with(is_punctuation);
    let closes = after.starts_with(EMPHASIS) && typed.ends_with(is_punctuation);
    // Hugo drops the paragraph around a shortcode that is alone in it.
    let is_alone = (before.is_empty() || before.ends_with(['\n', '\t', ' ', '>']))
        && after.chars().take_while(|&letter| letter != '\n').all(char::is_whitespace);
    let comment = |needed| if needed { "<!---->" } else { "" };
    [comment(opens), shortcode, comment(closes || is_alone)].concat()
}

fn push_defused(text: &mut String, markdown: &str) {
    if markdown.contains("{{") || markdown.contains("<!--more") {
        let pieces = markdown.split(DEFUSED[0].0).map(|piece| {
            DEFUSED[1..].iter().fold(piece.to_owned(), |it, (from, to)| it.replace(from, to))
        });
        text.push_str(&pieces.collect::<Vec<_>>().join(DEFUSED[0].1));
    } else {
        text.push_str(markdown);
    }
}

fn link_end(href: &str, title: &str) -> String {
    let entities = |text: &str, unsafe_letters: &str| -> String {
        let entity = |it: char| {
            if unsafe_letters.contains(it) { format!("&#{};", u32::from(it)) } else { it.into() }
        };
        text.chars().map(entity).collect()
    };
    let title = if title.is_empty() {
        String::new()
    } else {
        format!(" \"{}\"", entities(title, "\"&\\{|<\n"))
    };
    let href = entities(href, "&");
    if href.is_empty() || href.contains(['(', ')']) {
        format!("](<{href}>{title})")
    } else {
        format!("]({href}{title})")
    }
}
