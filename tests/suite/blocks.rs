//! Widget blocks: their keys, their errors, and the file and markup that they give.

use std::sync::Arc;

use kreide::testing::{Block, Diagnostic, Files, Source, Widget, Widgets, embedded};
use proptest::prelude::*;

use crate::support::{Site, assert_has, seeded};

pub fn widgets(site: &Site) -> Widgets {
    Widgets::new(&Files::open(site.root()).unwrap())
}

/// Builds a block whose first line is line 2 of content/a.md.
pub fn attempt(
    widgets: &Widgets,
    text: &str,
    language: &str,
) -> Result<Arc<Widget>, Vec<Diagnostic>> {
    let source = Source::new("content/a.md", format!("```widget\n{text}\n```\n"));
    widgets.build(&Block::new(&source, text, "```widget\n".len(), language))
}

fn rendered(problems: &[Diagnostic]) -> String {
    problems.iter().map(|problem| format!("{problem}\n")).collect()
}

#[track_caller]
pub fn build(widgets: &Widgets, text: &str) -> Arc<Widget> {
    match attempt(widgets, text, "en") {
        Ok(widget) => widget,
        Err(problems) => panic!("{text}\n{}", rendered(&problems)),
    }
}

#[track_caller]
pub fn errors(widgets: &Widgets, text: &str) -> String {
    rendered(&attempt(widgets, text, "en").map(|widget| widget.path.clone()).expect_err(text))
}

pub fn page(widget: &Widget) -> String {
    widget.file.text()
}

/// The JSON that a widget's file carries.
pub fn data(widget: &Widget) -> serde_json::Value {
    let page = page(widget);
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn an_unknown_type_or_option_names_the_nearest() {
    let widgets = widgets(&Site::empty());
    let found = errors(&widgets, "type: insertionsort");
    assert_has(&found, &["content/a.md:2:7", "did you mean `insertion-sort`?"]);
    let found = errors(&widgets, "type: binary-search\nkye: 3");
    assert_has(&found, &["content/a.md:3:1", "did you mean `key`?"]);
    assert_has(&errors(&widgets, "title: x"), &["needs a type"]);
    assert_has(&errors(&widgets, "type: ../themes"), &["there is no widget type"]);
    assert_has(&errors(&widgets, "type: number-guess\nlaws: [n > 0]"), &["no option `laws`"]);
}

#[test]
fn all_errors_of_a_block_come_in_one_run() {
    let text = "type: shell-sort\nid: ../x\ntitel: x\ninput: [1, A]\nlaws: [swaps >]";
    let found = errors(&widgets(&Site::empty()), text);
    assert_has(&found, &["a.md:3:5", "a.md:4:1", "a.md:5:8", "a.md:6:8"]);
}

#[test]
fn positions_hold_in_a_quoted_and_indented_block() {
    let source =
        Source::new("a.md", "> - ```widget\n>   type: shell-sort\n>\n>   größe: 1\n>   ```\n");
    let block = Block::new(&source, "type: shell-sort\n\ngröße: 1\n", 18, "de");
    let problems = widgets(&Site::empty()).build(&block).unwrap_err();
    assert_has(&rendered(&problems), &["a.md:4:5", "^^^^^\n"]);
}

#[test]
fn the_same_faulty_block_is_reported_in_each_article() {
    let widgets = widgets(&Site::empty());
    for path in ["content/a.md", "content/b.md"] {
        let source = Source::new(path, "type: nothing\n");
        let problems = widgets.build(&Block::new(&source, source.text(), 0, "en")).unwrap_err();
        assert_has(&rendered(&problems), &[path]);
    }
}

#[test]
fn inputs_are_read_as_people_write_them() {
    let widgets = widgets(&Site::empty());
    let file = |input| build(&widgets, &format!("Type: shell-sort\nINPUT: {input}")).file.clone();
    for input in ["5, -3, 5", "5 -3 5", "\n  - 5\n  - -3\n  - 5"] {
        assert!(file(input) == file("[5, -3, 5]"), "{input}");
    }
    assert!(file("NULL") == file("N U L L") && file("TRUE") == file("T R U E"));
}

#[test]
fn a_seed_gives_the_same_values_in_every_release() {
    let input = |typed| {
        let arguments = ["trace", "shell-sort", "--format", "json", "--input", typed];
        let json = Site::empty().kreide(&arguments).succeeds().stdout;
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["input"].to_string()
    };
    assert_eq!(input("{random: 12}"), "[16,83,53,26,1,44,73,79,35,42,34,12]");
    assert_eq!(input("{random: 5, seed: 2, arrangement: reversed}"), "[91,67,51,30,26]");
    let found = errors(&widgets(&Site::empty()), "type: shell-sort\ninput: {random: 5, sed: 2}");
    assert_has(&found, &["a.md:3:20", "did you mean `seed`?"]);
}

#[test]
fn the_address_follows_the_id_and_the_language() {
    let widgets = widgets(&Site::empty());
    let source = Source::new("a.md", "type: shell-sort\nid: shell\n");
    let block = Block::new(&source, source.text(), 0, "de-CH");
    let german = widgets.build(&block).unwrap();
    let french = widgets.build(&Block { language: "fr", translation: true, ..block }).unwrap();
    assert_eq!([&german.path, &french.path], ["widgets/shell.html", "widgets/shell.fr.html"]);
    assert_has(&page(&german), &[r#"lang="de""#, "Die Eingabe ist leer"]);
    assert_has(&page(&french), &[r#"lang="en""#, "The input is empty"]);
    assert!(!page(&french).contains("Die Eingabe ist leer"));
    let unnamed =
        |input| build(&widgets, &format!("type: shell-sort\ninput: {input}")).path.clone();
    assert_ne!(unnamed("AB"), unnamed("BA"));
}

#[test]
fn text_stays_text() {
    let text =
        "type: shell-sort\ntitle: '</script>\"&{{< x'\ncaption: <b>\ninput: ['</script>', '<!--']";
    let widget = build(&widgets(&Site::empty()), text);
    let title = "&lt;/script&gt;&quot;&amp;&#123;&#123;&lt; x";
    assert_has(&page(&widget), &[&format!("<title>{title}</title>")]);
    assert_eq!(page(&widget).matches("</script").count(), 4);
    assert!(!page(&widget).contains("<!--"));
    let embed = widget.embed("/k/a&b.html");
    assert_has(
        &embed,
        &[title, r#"src="/k/a&amp;b.html""#, "<figcaption>&lt;b&gt;", "<table", "<pre"],
    );
    assert!(!embed.contains("allow-same-origin") && !embed.contains("</script"));
}

#[test]
fn finished_blocks_are_kept_while_their_files_stay() {
    let site = Site::empty().with("widgets/own/algorithm.js", "export const run = () => 1;");
    let widgets = widgets(&site);
    let first = build(&widgets, "type: own");
    assert_eq!(first.inputs, ["widgets/own/algorithm.js"]);
    site.write("content/a.md", "edited");
    assert!(widgets.is_current() && Arc::ptr_eq(&first, &build(&widgets, "type: own")));
    site.write("widgets/own/listing.py", "new");
    assert!(!widgets.is_current());
}

#[test]
fn a_block_that_edits_have_replaced_is_forgotten() {
    let widgets = widgets(&Site::empty());
    let unedited = Arc::downgrade(&build(&widgets, "type: shell-sort"));
    let edit = |value| {
        build(&widgets, "type: shell-sort");
        let edited = Arc::downgrade(&build(&widgets, &format!("type: shell-sort\ninput: {value}")));
        widgets.sweep();
        edited
    };
    let edits: Vec<_> = (0..76).map(edit).collect();
    let kept: Vec<_> = edits.iter().map(|edited| edited.strong_count() > 0).collect();
    assert_eq!(kept, [[false; 11].as_slice(), &[true; 65]].concat());
    assert!(unedited.upgrade().is_some());
}

#[test]
fn any_block_builds_or_gets_an_error_inside_it() {
    let key = "type|id|title|input|expect|laws|key|src|[a-zä]{0,4}";
    let value =
        r#"(binary-search|html|random|rows|n|swaps|==|[-0-9AÄ😀\[\]{}:,'"&*!|>#/.\\ \t\n]){0,9}"#;
    let line = (
        proptest::string::string_regex(key).unwrap(),
        proptest::string::string_regex(value).unwrap(),
    );
    let site = Site::empty();
    let widgets = widgets(&site);
    proptest!(seeded(400), |(typed: bool, lines in prop::collection::vec(line, 0..3))| {
        let lines = lines.iter().map(|(key, value)| format!("{key}: {value}\n"));
        let text: String = typed.then(|| "type: binary-search\n".to_owned()).into_iter().chain(lines).collect();
        match attempt(&widgets, &text, "de") {
            Ok(widget) => prop_assert_eq!(widget.path.matches('/').count(), 1),
            Err(problems) => {
                prop_assert!(rendered(&problems).contains("content/a.md"));
                for problem in problems {
                    let span = problem.place.unwrap().span.unwrap();
                    prop_assert!(span.start >= 10 && span.end <= text.len() + 11, "{span:?}");
                }
            }
        }
    });
}

/// The built-in types share an interpreter between blocks, so they must keep no state.
#[test]
fn no_built_in_type_remembers_an_earlier_block() {
    let site = Site::empty();
    let widgets = widgets(&site);
    for kind in Files::open(site.root()).unwrap().list("widgets/types") {
        let has = |script| embedded(&format!("widgets/types/{kind}/{script}.js")).is_some();
        if kind != "listing" && (has("algorithm") || has("prepare")) {
            let first = build(&widgets, &format!("type: {kind}"));
            _ = attempt(&widgets, &format!("type: {kind}\ninput: {{random: 5}}"), "en");
            let again = build(&widgets, &format!("type: {kind} # not the same text"));
            assert!(first.file == again.file, "{kind}");
        }
    }
}
