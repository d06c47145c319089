use kreide::testing::{Article, Context, Files, Source};
use proptest::prelude::*;

use crate::support::{Site, assert_has, repository, seeded, table};

pub fn render(text: &str) -> Article {
    let files = &Files::open(&repository().join("tests/data/notes")).unwrap();
    let context = Context {
        title: "P",
        description: "",
        macros: &Default::default(),
        files,
        colours: &Default::default(),
    };
    kreide::testing::render(&Source::new("p.md", text), 0, context).0
}

#[track_caller]
pub fn html(text: &str) -> String {
    let site = Site::new().with("content/p.md", format!("---\ntitle: P\n---\n{text}"));
    site.write("content/q.md", "---\ntitle: Q\n---\n## Größe");
    site.write(
        "content/b.svg",
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 40 30\"/>",
    );
    site.kreide(&["build", "--only", "html"]).succeeds();
    site.read("dist/html/p/index.html").split_once("<div class=\"prose\">").unwrap().1.into()
}

#[track_caller]
pub fn refused(text: &str, parts: &[&str]) {
    Site::new().with("content/p.md", text).kreide(&["check"]).fails_with(parts);
}

#[test]
fn headings_get_the_ids_that_hugo_gives() {
    let rows = table("anchors.tsv");
    let headings = rows
        .iter()
        .map(|row| format!("## {}\n\n", serde_json::from_str::<String>(&row[0]).unwrap()));
    let article = render(&(headings.collect::<String>() + "[^1]: n\n"));
    let ids: Vec<_> = article.headings().map(|(id, _)| id).collect();
    assert_eq!(ids, rows.iter().map(|row| &row[1]).collect::<Vec<_>>());
}

#[test]
fn prose_stays_as_typed() {
    let text = "a << 2, i--, \"so\"\n\nList<String> und Map<K, V>\n\n<Option> ist *ein* Typ\n\n$5 and $10, $5-$10\n\n5$, 10$\n\n{{ x }} {{< offen\n\n{{</* ref \"a\" */>}} `{{</* b */>}}` `{{< c >}}`";
    assert_has(
        &html(text),
        &[
            "<p>a &lt;&lt; 2, i--, \"so\"</p>",
            "List&lt;String&gt; und Map&lt;K, V&gt;",
            "<p>&lt;Option&gt; ist <em>ein</em> Typ</p>",
            "<p>$5 and $10, $5-$10</p>",
            "<p>5$, 10$</p>",
            "<p>{{ x }} {{&lt; offen</p>",
            "{{&lt; ref \"a\" &gt;}} <code>{{&lt; b &gt;}}</code> <code>{{&lt; c &gt;}}</code>",
        ],
    );
}

#[test]
fn real_elements_stay() {
    let text = "<kbd>Strg</kbd>\n\n<div id=\"d\">\n<a href=\"q.md\">List<T></a>\n</div>\n\n<script>if (a<b) f(\"<X>\")</script>\n\n<svg><linearGradient/></svg> [d](#d)";
    assert_has(
        &html(text),
        &[
            "<kbd>Strg</kbd>",
            "<a href=\"../q/\">List&lt;T&gt;</a>",
            "if (a<b) f(\"<X>\")</script>",
            "<linearGradient/>",
        ],
    );
}

#[test]
fn a_comment_reaches_no_output() {
    let text = "a\n\n<!--\n{{< details >}}\nGEHEIM\n{{< /details >}}\n-->\n\nb <!-- {{< youtube x >}} --> \\<!--";
    assert_has(&html(text), &["<p>a</p>\n\n<p>b  &lt;!--</p>"]);
    refused("a\n\n<!-- offen\n\nb", &["p.md:3:1", "comment does not end"]);
    refused("<div>\n<!-- a\n\nGEHEIM -->\n</div>", &["p.md:2:1", "comment does not end"]);
    refused("a <!-- b\n\nGEHEIM -->", &["p.md:1:3", "comment does not end"]);
}

#[test]
fn github_extensions_work() {
    let text = "| a |\n|--:|\n| ~~b~~ |\n\n- [x] fertig\n\nhttps://example.org/a_(b), www.example.org und a@example.org.\n\n\
        > [!TIP]\n> Text\n\n[^b]: Zweite\n\nEins[^a] zwei[^b] drei[^a] $a_1 < b$\n\n[^a]: Erste\n";
    let html = html(text);
    assert_has(
        &html,
        &[
            "<td style=\"text-align: right\"><del>b</del></td>",
            "checked",
            "<a href=\"https://example.org/a_(b)\">",
            "<a href=\"https://www.example.org\">www.example.org</a>",
            "<a href=\"mailto:a@example.org\">",
            "<div class=\"callout tip\"><p class=\"callout-title\">Tip</p>",
            "<msub><mi>a</mi><mn>1</mn></msub><mo>&lt;</mo>",
            "<li id=\"fn:1\">\n<p>Erste",
            "href=\"#fnref1:1\"",
        ],
    );
    assert!(html.find("drei") < html.find("Zweite"));
}

#[test]
fn code_blocks_take_options() {
    let html =
        html("```java {title=\"<A>.java\" linenos=true hl_lines=[2,\"3-3\"]}\na\nb\nc\n```\n");
    assert_has(&html, &["<div class=\"code-title\">&lt;A&gt;.java</div>", "class=\"numbered\""]);
    assert_eq!(html.matches("l marked").count(), 2);
    refused("```c {hl_lines=4}\na\n```", &["names no line", "p.md:1:4"]);
    refused("```c {titel=\"a\"}\na\n```", &["did you mean `title`?"]);
    refused("```Widget\ntype: x\n```", &["lower case"]);
    refused("```wigdet\ntype: x\n```", &["not as a widget"]);
}

#[test]
fn the_four_shortcodes_work() {
    let text = "[a]({{< ref \"q.md#größe\" >}}) [b]({{% relref \"q\" %}}) {{< ref \"/q\" >}}\n\n\
        {{< figure src=\"b.svg\" caption=\"1. *Bild*\" alt=\"<b>\" >}}\n\n\
        {{< details summary=\"Lösung\" open=true >}}\n**Text**\n{{< /details >}}\n\n{{< details \"Kurz\" >}}*so*{{< /details >}}";
    assert_has(
        &html(text),
        &[
            "<a href=\"../q/#gr%C3%B6%C3%9Fe\">a</a> <a href=\"../q/\">b</a> https://example.org/k/q/",
            "<figure class=\"captioned\"><img src=\"../b.svg\" alt=\"&lt;b&gt;\" width=\"40\" height=\"30\" loading=\"lazy\"",
            "<figcaption><span class=\"label\">Figure 1.1:</span> 1. <em>Bild</em></figcaption>",
            "<details open><summary>Lösung</summary>\n<p><strong>Text</strong></p>\n</details>",
            "<summary>Kurz</summary>\n<p><em>so</em></p>\n</details>",
        ],
    );
}

#[test]
fn what_hugo_would_treat_differently_is_an_error() {
    refused("a\n{{< youtube x >}}", &["shortcode `youtube`", "p.md:2:1", "kreide hugo"]);
    refused("{{< details >}}\n", &["never closed"]);
    refused("{{< figure scr=\"a\" >}}", &["did you mean `src`?"]);
    refused("---\ncascade:\n  draft: true\n---\n", &["does not support `cascade`", "p.md:2:1"]);
    refused("Es ist $\\farc{1}{2}$", &["formula", "p.md:1:9"]);
}

#[test]
fn an_opening_heading_stands_in_for_a_missing_title() {
    let site = Site::new().with("content/p.md", "<!-- Notiz -->\n# Die *Suche*\n\nText");
    site.kreide(&["build"]).succeeds();
    let page = site.read("dist/html/p/index.html");
    assert_has(&page, &["<title>Die Suche", "<h1>Die Suche</h1>"]);
    assert_eq!(page.matches("<h1").count(), 1);
}

/// Pieces that meet the masks, edits and hand-written readers.
pub const PIECES: &[&str] = &[
    "{{< ref \"a\" >}}",
    "{{<figure src=a>}}",
    "{{< details >}}",
    "{{</details>}}",
    "{{</* x */>}}",
    "{{<",
    ">}}",
    "{{% ",
    "\n",
    "\n\n",
    "\t",
    "# ",
    "> ",
    "- ",
    "    ",
    "```",
    "```c {hl_lines=1}",
    "widget",
    "`",
    "[",
    "]",
    "](",
    ")",
    "![",
    "[a]: b",
    "[a]",
    "[^a]",
    "[^a]: ",
    "{#i}",
    "{",
    "}",
    "$",
    "5",
    "\\",
    "<T>",
    "<div",
    " src=\"",
    "\"",
    ">",
    "<!--",
    "-->",
    "<script>",
    "|",
    "|-|",
    "ä",
    " ",
    "a",
    "*",
    "&#228;",
    "www.a.de",
    "===",
    "[ ] ",
    "[!NOTE]",
    "> [!PROOF]",
    "$$",
    "\\(",
    "\\)",
    "\\[",
    "\\]",
    "\\begin{align}",
    "\\end{align}",
    "\\label{i}",
    "\\eqref{i}",
    "\\newcommand",
    "math",
    "pseudocode",
    "![a](b)",
    "[](#i)",
    "\n\nFigure: ",
    ": ",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_mix_of_markup_gives_edits_and_errors_within_the_text(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)) {
        let text = pieces.concat();
        let article = render(&text);
        let mut at = 0;
        for edit in &article.edits {
            prop_assert!(text.get(at..edit.span.start).is_some() && text.get(edit.span.clone()).is_some(), "{:?}", edit);
            at = edit.span.end;
        }
        let mut joined = String::new();
        for block in article.top_blocks() {
            prop_assert!(text.get(block.span.clone()).is_some(), "{:?}", block);
            article.push_html(&mut joined, &block.part, |_, _| {});
        }
        prop_assert_eq!(joined, article.unfilled_html());
        for problem in &article.problems {
            prop_assert!(problem.to_string().contains("p.md:"));
        }
    }
}

#[test]
fn an_empty_corner_of_a_table_is_no_header() {
    assert_has(&html("| | a |\n|-|-|\n| b | c |\n"), &["<tr><td></td><th>a</th></tr>"]);
}

#[test]
fn a_row_with_more_cells_than_its_header_loses_no_text() {
    let rows = "| a | b |\n|-|-|\n| `x || y` | or |\n``p|q`` | r\n| 1 | 2 | 3 | 4 |\n| 5 | 6 | |\n";
    let cells = ["<td><code>x || y</code></td><td>or</td>", "<td><code>p|q</code></td><td>r</td>"];
    assert_has(&html(rows), &[cells[0], cells[1], "<td>2 | 3 | 4</td>", "<td>6</td>"]);
    let problems: Vec<_> = render(rows).problems.iter().map(ToString::to_string).collect();
    assert!(!problems.is_empty() && problems.iter().all(|text| text.contains("p.md:5:")));
}

#[test]
fn an_invisible_character_in_its_fence_leaves_a_widget_a_widget() {
    for info in ["widget\u{a0}", "\u{a0}widget", "widget\u{200b}", "\u{feff}widget\u{3000}"] {
        refused(&format!("```{info}\ntype: insertion-sort\nexpect: {{swaps: 1}}\n```"), &["swaps"]);
    }
}
