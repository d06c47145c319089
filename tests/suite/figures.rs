//! Blocks with `as: figure`, and the types `graph` and `tree`.

use crate::support::{Run, Site, assert_has, tree};

const TREE: &str = "type: search-tree\ninput: 50 27 71 27 38\nas: figure\npanels: tree";

fn site(blocks: &[&str]) -> Site {
    let fences: String =
        blocks.iter().map(|block| format!("```widget\n{block}\n```\n\n")).collect();
    Site::new().with("content/a.md", format!("---\ntitle: A\n---\n{fences}"))
}

fn build(site: &Site) -> Run {
    site.kreide(&["build", "--only", "html"])
}

/// The text alternative of each picture that these blocks give.
#[track_caller]
fn alternatives(blocks: &[&str]) -> Vec<String> {
    let site = site(blocks);
    build(&site).succeeds();
    let page = site.read("dist/html/a/index.html");
    let starts = page.split("role=\"img\" aria-label=\"").skip(1);
    starts.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

#[test]
fn figures_stand_in_the_article_and_share_one_style_sheet() {
    let site = site(&[&format!("{TREE}\ncaption: A <b> tree"), &format!("{TREE}\nat: 3")]);
    build(&site).succeeds();
    let page = site.read("dist/html/a/index.html");
    let article = page.split("<article").nth(1).unwrap();
    assert_eq!(article.matches("<svg").count(), 2);
    assert!(!article.contains("<iframe") && !article.contains("<script"), "{article}");
    let files: Vec<_> = tree(&site.path("dist/html/widgets")).into_keys().collect();
    assert!(matches!(&files[..], [only] if only.ends_with(".css")), "{files:?}");
    assert_has(article, &[&format!("href=\"../widgets/{}\"", files[0])]);
}

#[test]
fn a_figure_is_numbered_and_a_link_names_it() {
    let second = "type: graph\ninput: \"Bad Homburg\"-Ulm\nid: road\ncaption: With $n$ *towns*";
    let site = site(&[&format!("{TREE}\nid: first"), TREE, second]);
    site.write("content/b.md", "---\ntitle: B\n---\nSee [](a.md#road).");
    build(&site).succeeds();
    let page = site.read("dist/html/a/index.html");
    assert_has(&page, &["id=\"first\"", "1</span></figcaption>", "2:</span> With <", "<em>towns"]);
    assert_eq!(page.matches("<figcaption").count(), 2);
    let other = site.read("dist/html/b/index.html");
    let name = other.split("#road\">").nth(1).unwrap().split('<').next().unwrap();
    assert!(name.starts_with("Figure") && name.ends_with('2'), "{name}");
}

#[test]
fn at_names_steps_operations_and_rows() {
    let strip = format!(
        "{TREE}\nat: [start, 2, {{before: Insert(71)}}, {{after: insert 71}}, {{after: insert 27, nth: 2}}, end]"
    );
    let expected = [
        ["Start:", "empty tree"],
        ["Step 2:", "Root 50."],
        ["before insert 71:", "Below 50: 27, –."],
        ["after insert 71:", "Below 50: 27, 71."],
        ["after insert 27: 27 is in the tree already", "Below 50: 27, 71."],
        ["End:", "Below 27: –, 38."],
        ["", "Array: P, H, E, L, L, S, O, R, T, E, X, A, M, S, L, E"],
        ["", "Array: L, E, E, A, M, H, L, E, P, S, O, L, T, S, X, R"],
    ];
    let shell = |at| format!("type: shell-sort\nas: figure\nat: {at}");
    let found = alternatives(&[&strip, &shell("{after: h = 13}"), &shell("{before: h=1}")]);
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|(text, parts)| assert_has(text, &parts));
}

#[test]
fn a_bad_figure_says_what_there_is() {
    let cases: [(&str, &[&str]); 8] = [
        ("at: 99", &["no step `99`", "a step from 0 to 20"]),
        ("at: -1", &["no step `-1`"]),
        ("at: []", &["1 to 40 steps"]),
        ("at: {after: delete 27}", &["insert 50, insert 27, insert 71, insert 38, find 38"]),
        ("at: {after: insert 27}", &["happens 2 times", "nth: 2"]),
        ("at: [end, {afer: insert 50}]", &["no key `afer`", "`after`"]),
        ("expect: {height: 7}", &["height is 2, not 7"]),
        ("laws: [height < 3]", &["this law is false"]),
    ];
    let blocks = cases.map(|(line, _)| format!("{TREE}\n{line}"));
    let others = [
        "type: dijkstra\nat: 3",
        "type: dijkstra\nas: figur",
        "type: dijkstra\nas: figure\npanels: tree",
    ];
    let all: Vec<_> = blocks.iter().map(String::as_str).chain(others).collect();
    let run = build(&site(&all)).fails_with(&[
        "`at` needs `as: figure`",
        "as `figur`",
        "there are graph",
    ]);
    cases.iter().for_each(|(_, parts)| assert_has(&run.stderr, parts));
}

#[test]
fn a_tree_is_the_same_in_every_notation() {
    let inputs = ["8(3(1, 6), 10)", "8-3, 8-10, 3-1, 3-6", "{8: [{3: [1, 6]}, 10]}", "8 3 10 1 6"];
    let blocks = inputs.map(|input| format!("type: tree\ninput: {input}\nexpect: {{height: 2}}"));
    let found = alternatives(&blocks.each_ref().map(String::as_str));
    assert_eq!(found, ["Root 8. Below 8: 3, 10. Below 3: 1, 6."; 4]);
    let bad = ["A(B", "A-B, C-B", "A-B, C-D"].map(|input| format!("type: tree\ninput: {input}"));
    build(&site(&bad.each_ref().map(String::as_str))).fails_with(&[
        "does not fit a tree",
        "a second parent",
        "several: A, C",
    ]);
}

#[test]
fn a_graph_takes_any_weights_and_its_names_stay_text() {
    let found = alternatives(&["type: graph\ninput: A>B -3, B>\"<i>\", C"]);
    assert_eq!(found, ["&#60;i&#62;. A leads to B (-3). B leads to &#60;i&#62;. C."]);
    build(&site(&["type: graph\ninput: A>B\nmark: B>A"]))
        .fails_with(&["“B>A” is not in the graph"]);
}

#[test]
fn a_type_s_own_option_wins() {
    let script = r#"import { array } from "kreide/array";
        export const options = { at: { default: 0 } };
        export const run = (input, { at }) => array(input).get(at);"#;
    let block = "type: pick\ninput: 5 7\nat: 1\nexpect: {result: 7}";
    let site = site(&[block, &format!("{block}\nas: figure")]);
    build(&site.with("widgets/pick/algorithm.js", script)).succeeds();
}
