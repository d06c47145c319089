//! What the real Hugo builds from the export equals what Kreide builds itself.

mod page;

use std::collections::BTreeMap;
use std::path::Path;

use crate::hugo::Hugo;
use crate::support::{Site, assert_has, repository, table, tree};

const CONFIG: &str =
    "title: Kurs\nbase_url: https://example.org/k/\nlanguage: de\nlanguages: [de, en]\n";
/// How many tokens a failure shows on each side of a difference.
const CONTEXT: usize = 4;

type Published = BTreeMap<String, Vec<u8>>;

/// Runs Hugo on the export in `dist`, compares every file with Kreide's, and gives Hugo's files.
#[track_caller]
fn agree(dist: &Path) -> Published {
    Hugo::Current.build(&dist.join("hugo"), &[]);
    let (mut ours, theirs) = (tree(&dist.join("html")), tree(&dist.join("hugo/public")));
    ours.retain(|path, _| !path.starts_with(".kreide-"));
    let extra = theirs.keys().filter(|path| !ours.contains_key(*path));
    let mut differences: Vec<_> = extra.map(|path| format!("only Hugo has {path}")).collect();
    for (path, bytes) in &ours {
        differences.extend(match theirs.get(path) {
            None => Some(format!("only Kreide has {path}")),
            Some(other) if other == bytes => None,
            Some(_) if path.starts_with("widgets/") => Some(format!("{path} differs")),
            Some(other) => first_difference(bytes, other).map(|it| format!("{path}:\n{it}")),
        });
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    theirs
}

fn first_difference(ours: &[u8], theirs: &[u8]) -> Option<String> {
    let [ours, theirs] = [ours, theirs].map(|it| page::tokens(&String::from_utf8_lossy(it)));
    let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
    let around = |tokens: &[String]| {
        tokens[at.saturating_sub(CONTEXT)..tokens.len().min(at + CONTEXT)].join(" ")
    };
    Some(format!("  Kreide: {}\n  Hugo:   {}", around(&ours), around(&theirs)))
}

#[track_caller]
fn build_both(site: &Site) -> Published {
    site.kreide(&["build"]).succeeds();
    agree(&site.path("dist"))
}

fn text(published: &Published, path: &str) -> String {
    String::from_utf8_lossy(&published[path]).into_owned()
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn the_course() {
    let out = Site::empty();
    let (root, dist) = (repository().to_str().unwrap(), out.path("dist"));
    out.kreide(&["build", "--root", root, "--out", dist.to_str().unwrap()]).succeeds();
    let published = agree(&dist);
    let widgets = published.iter().filter(|(path, _)| path.starts_with("widgets/"));
    let all: String = widgets.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    assert!(all.contains("SHELLSORTEXAMPLE"));
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn lecture_notes() {
    let site = Site::empty();
    let files = tree(&repository().join("tests/data/notes"));
    files.iter().for_each(|(path, bytes)| site.write(path, bytes));
    assert_has(&text(&build_both(&site), "trees/avl/index.html"), &["Theorem 2.1", "<math"]);
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn every_address() {
    let mut sites = vec![Site::new().with("kreide.yaml", CONFIG)];
    for (index, row) in table("urls.tsv").iter().enumerate().filter(|(_, it)| it[2] == "the same") {
        // Most rows share a site, each in a folder. Those that name a whole address cannot.
        let stands_alone = row[0].contains("url:") || row[0].contains("aliases:");
        sites.extend(stands_alone.then(|| Site::new().with("kreide.yaml", CONFIG)));
        let (site, folder) = match stands_alone {
            true => (&sites[sites.len() - 1], String::new()),
            false => (&sites[0], format!("{index}/")),
        };
        for (path, keys) in serde_json::from_str::<Vec<(String, String)>>(&row[0]).unwrap() {
            site.write(&format!("content/{folder}{path}"), format!("---\n{keys}\n---\nText\n"));
        }
    }
    let published: Vec<_> = sites.iter().flat_map(|site| build_both(site).into_keys()).collect();
    assert_has(&published.join("\n"), &["/c++--c#/index.html", "Größe Übung/index.html"]);
}

#[test]
fn an_address_at_which_hugo_would_crash_is_refused() {
    let site = Site::new().with("content/a.md", "---\nurl: /100%/\n---\n");
    site.kreide(&["check"]).fails_with(&["content/a.md:2:6", "leave the `%` out"]);
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn every_anchor() {
    let rows = table("anchors.tsv");
    let heading =
        |row: &Vec<String>| format!("## {}\n\n", serde_json::from_str::<String>(&row[0]).unwrap());
    let body: String = rows.iter().map(heading).collect();
    let site = Site::new()
        .with("content/a/index.md", format!("{body}[^1]: Note\n"))
        .with("content/a/i.png", "");
    let page = page::tokens(&text(&build_both(&site), "a/index.html"));
    let headings = page.iter().filter(|token| token.starts_with("<h2"));
    let ids = headings.filter_map(|tag| tag.split_once(" id=\"")?.1.split('"').next());
    let expected: Vec<_> = rows.iter().map(|row| row[1].as_str()).collect();
    assert_has(&ids.collect::<Vec<_>>().join(" "), &[&expected.join(" ")]);
}

/// `awkward.txt` holds a whole site, each file below a line with its path.
#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn awkward_text() {
    let site = Site::new().with("kreide.yaml", CONFIG);
    let cases = std::fs::read_to_string(repository().join("tests/data/awkward.txt")).unwrap();
    for (path, content) in cases.split("\n==> ").skip(1).map(|it| it.split_once('\n').unwrap()) {
        site.write(path, content);
    }
    let published = build_both(&site);
    let table = page::tokens(&text(&published, "table/index.html")).concat();
    assert_has(
        &table,
        &["a << 2", "i--", "List<String>", "<kbd>", "<math", "callout note", "$5 and $10"],
    );
    assert_has(&table, &["<a href=\"https://example.org/a_b\">", "<a href=\"../other/#ziel\">"]);
    let braces = page::tokens(&text(&published, "braces/index.html")).concat();
    assert_has(&braces, &["{{< x >}} </script>", "{{ .Title }}", "<!--more-->"]);

    let exported = tree(&site.path("dist/hugo"));
    let leaks = exported.iter().filter(|(path, bytes)| {
        path.contains("secret") || String::from_utf8_lossy(bytes).to_lowercase().contains("secret")
    });
    assert_eq!(leaks.map(|(path, _)| path).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_page_that_is_deleted_or_becomes_a_draft_leaves_public() {
    let widget = "```widget\ntype: insertion-sort\nid: w\n```\n";
    let site = Site::new()
        .with("kreide.yaml", "title: Without an address\n")
        .with("content/gone/index.md", "---\ntags: [t]\naliases: [/old]\n---\n[Text](notes.txt)")
        .with("content/gone/notes.txt", "")
        .with("content/drafted.md", widget);
    let files = [
        "gone/index.html",
        "gone/notes.txt",
        "old/index.html",
        "drafted/index.html",
        "widgets/w.html",
    ];
    let before = build_both(&site);
    assert_eq!(files.map(|file| before.contains_key(file)), [true; 5]);
    std::fs::remove_dir_all(site.path("content/gone")).unwrap();
    site.write("content/drafted.md", format!("---\ndraft: true\n---\n{widget}"));
    let after = build_both(&site);
    assert_eq!(files.map(|file| after.contains_key(file)), [false; 5]);
}
