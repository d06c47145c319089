//! Seeded random pages, made of the pieces on which two Markdown parsers are likely to differ.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{CONFIG, build_both};
use crate::support::{Site, seeded};

const PAGES: usize = 300;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "a", "Größe", "two words", "1.", "2)", "-", "+", "#", "=", ">", "|", ":", "!", "&", "&amp;", "<", "<<", "--", "\"q\"",
    "*e*", "**s**", "_e_", "a_b_c", "*", "_", "~", "~a~", "~~d~~", "H~2~O", "`c`", "`a|b`", "`{{< x >}}`", "{{ x }}", "{a}",
    "\\*", "\\[1\\]", "\\(", "[x]", "[ ]", "[b]", "$5", "$$", "\\$", "$a_1$", "$a * b$", "\\(x^2\\)", "$$y$$", "$|V|$",
    "$\\text{a_b}$", "[l](other.md)", "[*l*](other.md#ziel \"t\")", "[](other.md#satz)", "[h](held.md)", "[r]", "[^n]",
    "![i](i.svg)", "https://example.com/a_b", "www.example.com", "me@example.com", "<https://example.com>",
    "List<String>", "<kbd>k</kbd>", "<br>", "<!-- c -->", "[f]({{< relref \"other.md\" >}})", "{{</* x */>}}",
];

fn line() -> impl Strategy<Value = String> {
    let word =
        (select(WORDS), select(&[" ", " ", " ", ""])).prop_map(|(word, gap)| [word, gap].concat());
    prop::collection::vec(word, 1..5).prop_map(|words| words.concat().trim().to_owned())
}

fn leaf() -> impl Strategy<Value = String> {
    let forms = select(&[
        "@1",
        "@1\n@2",
        "@1  \n@2",
        "## @1",
        "### @1 {.c}",
        "@1\n---",
        "***",
        "| @1 | b |\n|---|--:|\n| c | @2 |",
        "| a |\n|---|\n| b |\n\nTable: @1",
        "![i](i.svg)\n\nFigure: @1",
        "```java {title=\"A.java\" hl_lines=\"1\"}\n@1\n@2\n```",
        "```python {file=\"a.py\" lines=\"2\" linenos=true}\n```",
        "```pseudocode\nfor $i \\gets 1$ do\n  return x // @1\n```",
        "    code",
        "$$\na\n- b\n$$",
        "\\begin{align}\na &= 1 \\\\\nb &= 2\n\\end{align}",
        "<div>\n@1\n</div>",
        "{{< details \"More *x* $y$\" >}}\n@1\n{{< /details >}}",
        "{{< figure src=\"i.svg\" caption=\"A $x$\" >}}",
    ]);
    (forms, line(), line())
        .prop_map(|(form, one, two)| form.replace("@1", &one).replace("@2", &two))
}

fn blocks(block: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let parted = (block, select(&["\n\n", "\n\n", "\n"])).prop_map(|(block, gap)| block + gap);
    prop::collection::vec(parted, 1..4).prop_map(|blocks| blocks.concat().trim_end().to_owned())
}

fn page() -> impl Strategy<Value = String> {
    let holders = select(&[
        ("- ", "  "),
        ("1. ", "   "),
        ("- [x] done\n  ", "  "),
        ("> ", "> "),
        ("> [!NOTE]\n> ", "> "),
        ("> [!THEOREM] A *name* $n$\n> ", "> "),
        ("> [!SOLUTION]\n>\n> ", "> "),
    ]);
    blocks(leaf().prop_recursive(2, 6, 3, move |inner| {
        (holders.clone(), blocks(inner)).prop_map(|((first, margin), text)| {
            first.to_owned() + &text.replace('\n', &format!("\n{margin}"))
        })
    }))
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn random_pages() {
    let site = Site::new()
        .with("kreide.yaml", CONFIG)
        .with("content/s/other.md", "## Ziel\n\n> [!LEMMA] {#satz}\n")
        .with("content/s/held.md", "---\ndraft: true\n---\n")
        .with("content/s/a.py", "a = 1\nb = '```'\n")
        .with("content/s/i.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    let (mut runner, page) = (TestRunner::new(seeded(1)), page());
    for number in 0..PAGES {
        let text = page.new_tree(&mut runner).unwrap().current();
        let note = if text.contains("[^n]") { "\n[^n]: A note.\n" } else { "" };
        let front = format!(
            "---\ntitle: Page {number}\nweight: {}\ntags: [t{}]\n---",
            number % 3,
            number % 2
        );
        site.write(
            &format!("content/s/p{number}.md"),
            format!("{front}\n{text}\n\n[r]: other.md\n{note}"),
        );
    }
    // What Kreide refuses needs no agreement.
    let checked = site.kreide(&["check", "--format", "json"]).stdout;
    let checked: serde_json::Value = serde_json::from_str(&checked).unwrap();
    for problem in checked["diagnostics"].as_array().unwrap() {
        if problem["severity"] == "error" {
            _ = std::fs::remove_file(site.path(problem["file"].as_str().unwrap()));
        }
    }
    let published = build_both(&site);
    assert!(published.keys().filter(|path| path.starts_with("s/p")).count() > PAGES * 9 / 10);
}
