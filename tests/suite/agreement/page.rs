//! A page as its reader meets it, so that two renderings of the same text compare equal.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

/// Around these, white space shows as nothing.
const BLOCKS: &str = "blockquote br details div figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre \
                      summary table tbody td th thead tr ul article section nav";
/// Highlighters differ in their spans, and parsers in which list items and captions get a paragraph.
const PASSED_OVER: &str = "span p script style svg meta !doctype";
const COMPARED: &str = "alt aria-current aria-level checked data-tab datetime href hreflang lang open rel src start title";
/// KaTeX and Kreide spell bars and accents differently, and one of them draws a line as a sign.
const SIGNS: [(char, &str); 12] = [
    ('∣', "|"),
    ('∥', "|"),
    ('‖', "|"),
    ('‾', ""),
    ('ˆ', ""),
    ('^', ""),
    ('\u{302}', ""),
    ('⟨', "<"),
    ('⟩', ">"),
    ('\u{2061}', ""),
    ('\u{2063}', ""),
    ('\u{200b}', ""),
];

/// One line for each tag and each run of text, and last the anchors. `address` is the page's own.
pub fn tokens(html: &str, address: &str) -> Vec<String> {
    let (mut tokens, mut text, mut rest) = (Vec::<String>::new(), String::new(), html);
    let (mut in_pre, mut in_caption, mut after_block) = (false, false, true);
    let (mut formula, mut anchors) = (None::<usize>, BTreeSet::new());
    while let Some(at) = rest.find('<') {
        text += &rest[..at];
        rest = &rest[at..];
        if rest.starts_with("<!--") {
            rest = rest.split_once("-->").map_or("", |(_, after)| after);
            continue;
        }
        if !rest[1..].starts_with(|next: char| next.is_ascii_alphabetic() || "/!".contains(next)) {
            text.push('<');
            rest = &rest[1..];
            continue;
        }
        let is_empty = rest.starts_with("<style/>");
        let (name, attributes) = tag(&mut rest);
        let element = name.trim_start_matches('/').to_lowercase();
        let is_in = |names: &str| names.split_whitespace().any(|known| known == element);
        anchors.extend(attributes.get("id").cloned());
        if matches!(name, "script" | "style") && !is_empty {
            rest = &rest[rest.find(&format!("</{name}")).unwrap_or(rest.len())..];
        }
        match (name, formula) {
            ("math", _) => formula = Some(text.len()),
            ("/math", Some(start)) => {
                let typeset = signs(&decode(&text.split_off(start)));
                (text, formula) = (format!("{text}⟦{typeset}⟧"), None);
            }
            ("span", _) if attributes.get("class").is_some_and(|class| class == "math-block") => {
                text = format!("{} display", text.trim_end());
            }
            ("p" | "/p" | "/P", _) => text.push(' '),
            _ => {}
        }
        let is_style = attributes.get("rel").is_some_and(|rel| rel == "stylesheet");
        let is_label = in_caption && element == "strong";
        if formula.is_some() || name == "/math" || is_in(PASSED_OVER) || is_style || is_label {
            continue;
        }
        let decoded = decode(&std::mem::take(&mut text));
        let shown = match in_pre {
            true => decoded.trim_end().to_owned(),
            false => collapse(&decoded, after_block, is_in(BLOCKS)).replace("⟧ ", "⟧"),
        };
        tokens.extend((!shown.is_empty()).then(|| format!("{shown:?}")));
        let compared = attributes.iter().filter_map(|(&key, value)| match key {
            "href" | "src" => Some(format!(" {key}={:?}", followed(address, value))),
            "class" if matches!(name, "div" | "details" | "pre" | "li") => {
                Some(format!(" .{value}"))
            }
            _ => COMPARED.split(' ').any(|known| known == key).then(|| format!(" {key}={value:?}")),
        });
        tokens.push(format!("<{name}{}>", compared.collect::<String>()));
        in_pre = name == "pre" || in_pre && name != "/pre";
        in_caption = name == "figcaption" || in_caption && name != "/figcaption";
        after_block = is_in(BLOCKS);
    }
    tokens.push((text + rest).trim().to_owned());
    tokens.push(format!("anchors: {anchors:?}"));
    tokens
}

/// The signs of a formula, whatever their spacing.
fn signs(text: &str) -> String {
    let respelt =
        SIGNS.iter().fold(text.to_owned(), |text, (sign, same)| text.replace(*sign, same));
    respelt.nfkc().filter(|letter| !letter.is_whitespace()).collect()
}

/// Where a browser at `address` goes for this link, decoded.
pub fn followed(address: &str, link: &str) -> String {
    let decoded =
        |link: &str| percent_encoding::percent_decode_str(link).decode_utf8_lossy().into_owned();
    let (path, suffix) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
    let whole = match path {
        _ if path.is_empty() || path.contains(':') || path.starts_with('/') => decoded(path),
        _ => {
            let joined = format!("{}{}", &address[..=address.rfind('/').unwrap()], decoded(path));
            let mut names = Vec::new();
            for name in joined.split('/').filter(|name| *name != ".") {
                if name == ".." { _ = names.pop() } else { names.push(name) }
            }
            names.join("/")
        }
    };
    format!("{whole} {}", decoded(suffix)).trim().into()
}

/// Takes a tag off the front.
fn tag<'a>(rest: &mut &'a str) -> (&'a str, BTreeMap<&'a str, String>) {
    let take_until = |rest: &mut &'a str, skip: usize, ends: &str| {
        let length =
            rest[skip..].find(|letter| ends.contains(letter)).map_or(rest.len(), |at| at + skip);
        let (taken, after) = rest.split_at(length);
        *rest = after;
        taken
    };
    let name = &take_until(rest, 2, " \n/>")[1..];
    let mut attributes = BTreeMap::new();
    loop {
        *rest = rest.trim_start_matches([' ', '\n', '/']);
        let key = take_until(rest, 0, " \n=>");
        let value = match rest.strip_prefix('=') {
            Some(quoted) if quoted.starts_with(['"', '\'']) => {
                let (value, after) = quoted[1..].split_once(&quoted[..1]).unwrap();
                *rest = after;
                value
            }
            Some(_) => &take_until(rest, 1, " \n>")[1..],
            None if key.is_empty() => break,
            None => "",
        };
        attributes.insert(key, decode(value));
    }
    *rest = rest.get(1..).unwrap_or_default();
    (name, attributes)
}

fn collapse(text: &str, at_start: bool, at_end: bool) -> String {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let is_space = |letter: char| letter.is_ascii_whitespace();
    let before = text.starts_with(is_space) && !at_start && !(words.is_empty() && at_end);
    let after = text.ends_with(is_space) && !at_end && !words.is_empty();
    " ".repeat(before.into()) + &words.join(" ") + &" ".repeat(after.into())
}

pub fn decode(text: &str) -> String {
    let letter = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut pieces = text.split('&');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        match piece.split_once(';').and_then(|(name, after)| Some((letter(name)?, after))) {
            Some((letter, after)) => format!("{text}{letter}{after}"),
            None => format!("{text}&{piece}"),
        }
    })
}

#[test]
fn only_spellings_compare_equal() {
    let read = |html| tokens(html, "/k/a/");
    let same = read("<li id=a>\n x&#39;<!-- c --> <a href=../b/>y</a></li>\n<hr />");
    assert_eq!(same, read("<li id='a'><p>x' <a href=\"/k/b/\"><span>y</span></a></p></li><hr>"));
    for (one, other) in [
        ("<li>x <b>y</b></li>", "<li>x<b>y</b></li>"),
        ("<a href=\"a\">", "<a href=\"b\">"),
        ("<h2 id=a>", "<h2 id=b>"),
        ("<pre>a  b</pre>", "<pre>a b</pre>"),
        ("<li>&amp;lt;</li>", "<li>&lt;</li>"),
        ("<li><math><mi>a</mi></math></li>", "<li>a</li>"),
        ("<li><math><mi>a</mi></math></li>", "<li><math><mi>b</mi></math></li>"),
    ] {
        assert_ne!(read(one), read(other));
    }
}
