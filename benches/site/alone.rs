//! What has no counterpart: traces, laws, recordings, the example course, and the reader's side.

use std::path::Path;
use std::process::Command;

use crate::course::Shape;
use crate::table::Table;
use crate::tool::{Project, Tool};
use crate::write;

const RUNS: usize = 3;
const LAW: &str = "type: insertion-sort\nlaws: [swaps == inversions(input)]";
const OPERATIONS: &str =
    "type: avl-tree\ninput: insert 5 3 8, delete 3\nlaws: [isSorted(result.keys)]";
const GROWTH: &str = "type: growth\nof: [insertion-sort, merge-sort]\nsizes: 10..1000";
const LONG_GROWTH: &str = "type: growth\nof: [merge-sort, quick-sort]\nsizes: 10..100000";
const TREE_GROWTH: &str = "type: growth\nof: [avl-tree]\nsizes: 10..100000";
const JAVA: &str =
    "type: listing\nsrc: /Partition.java\ncall: Partition.teile(new int[]{5, 3, 8, 1, 9, 2}, 0, 5)";
const PYTHON: &str = "type: listing\nsrc: /liste.py\ncall: kehre_um(liste(3, 1, 4, 1, 5))";
const LARGEST: &str = "{random: 100, arrangement: reversed}";

/// The name, the one block of the site, and the command.
const BLOCKS: [(&str, &str, &[&str]); 10] = [
    ("`trace`, 11 values", LAW, &["trace", "insertion-sort"]),
    (
        "`trace` as JSON, 100 reversed values",
        LAW,
        &["trace", "insertion-sort", "--format", "json", "--input", LARGEST],
    ),
    ("`widget`", LAW, &["widget", "insertion-sort", "-o", "widget.html"]),
    ("`check` of one law on 300 inputs", LAW, &["check"]),
    ("`check` of one law over an AVL tree's operations", OPERATIONS, &["check"]),
    ("`growth` of insertion and merge sort to 1,000", GROWTH, &["check"]),
    ("`growth` of merge sort and quicksort to 100,000", LONG_GROWTH, &["check"]),
    ("`growth` of an AVL tree to 100,000", TREE_GROWTH, &["check"]),
    ("`record` of a Java listing", JAVA, &["record"]),
    ("`record` of a Python listing", PYTHON, &["record"]),
];

/// The name, the file that is edited unless the run is cold, and the command.
const COURSE: [(&str, Option<&str>, &[&str]); 3] = [
    ("the example course, both targets, cold", None, &["build"]),
    ("the example course, edited", Some("content/_index.md"), &["build"]),
    (
        "the example course, `pdf` after an edit",
        Some("content/_index.md"),
        &["pdf", "-o", "out/a.pdf"],
    ),
];

pub fn run(table: &Table) {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let site = |pages| Project::generated(Tool::Kreide, Shape::course(pages), table.folder());
    for (name, block, words) in BLOCKS.into_iter().filter(|row| table.wants(row.0)) {
        let cold = || {
            let small = site(0);
            for listing in ["Partition.java", "liste.py"] {
                let original = repository.join("content/werkstatt/listings").join(listing);
                std::fs::copy(original, small.folder.join(listing)).unwrap();
            }
            write(&small.folder.join("content/_index.md"), format!("```widget\n{block}\n```\n"));
            small.run(words)
        };
        table.measure(name, if block.contains("..100000") { 1 } else { RUNS }, &[&cold]);
    }

    for (name, edited, words) in COURSE.into_iter().filter(|row| table.wants(row.0)) {
        let course = Project::example(Tool::Kreide, repository, table.folder());
        let run = || edited.map_or_else(|| course.cold(words), |file| course.edited(file, words));
        table.measure(name, if words[0] == "pdf" { 1 } else { RUNS }, &[&run]);
    }

    if table.wants("a search and a player step") {
        let large = site(1000);
        large.run(&["build", "--only", "html"]);
        large.run(&["widget", "insertion-sort", "--input", LARGEST, "-o", "widget.html"]);
        let mut browser = Command::new("node");
        browser.arg(repository.join("benches/site/browser.js")).arg(&large.folder);
        assert!(browser.status().expect("cannot start Node").success());
    }
}
