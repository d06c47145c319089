//! What the real Hugo renders from the export says the same as what Kreide renders itself.

mod page;
mod project;
mod random;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::hugo::Hugo;
use crate::support::{Site, assert_has, repository, table, tree};

const CONFIG: &str =
    "title: Kurs\nbase_url: https://example.org/k/\nlanguage: de\nlanguages: [de, en]\n";
/// How many tokens a failure shows on each side of a difference.
const CONTEXT: usize = 4;

type Published = BTreeMap<String, Vec<u8>>;

/// Runs Hugo on the export in `dist`, compares its site with Kreide's, and gives Hugo's files.
#[track_caller]
fn agree(dist: &Path) -> Published {
    Hugo::Current.build(&dist.join("hugo"), &[]);
    let (ours, theirs) = (tree(&dist.join("html")), tree(&dist.join("hugo/public")));
    // Each has its own styles and search index, and Hugo has a sitemap for each language.
    let is_compared = |path: &&String| {
        let is_own = path.starts_with("kreide/") || path.starts_with(".kreide-");
        !is_own && (!path.ends_with(".xml") || ours.contains_key(*path))
    };
    let extra = theirs.keys().filter(is_compared).filter(|path| !ours.contains_key(*path));
    // In a feed, a figure is an image.
    let extra = extra.filter(|path| !(path.starts_with("widgets/") && path.ends_with(".svg")));
    let mut differences: Vec<_> = extra.map(|path| format!("only Hugo has {path}")).collect();
    let config = std::fs::read_to_string(dist.join("hugo/hugo.toml")).unwrap();
    let base = config.split('"').nth(1).unwrap();
    let base = base.split_once("//").map_or(base, |(_, rest)| &rest[rest.find('/').unwrap()..]);
    for path in ours.keys().filter(is_compared) {
        let read = |site: &Published| reading(site, path, base);
        differences.extend(match theirs.get(path) {
            None => Some(format!("only Kreide has {path}")),
            Some(other) if *other == ours[path] => None,
            Some(_) => {
                first_difference(&read(&ours), &read(&theirs)).map(|at| format!("{path}:\n{at}"))
            }
        });
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    theirs
}

/// What a reader, or a program that reads for one, gets from a file.
fn reading(site: &Published, path: &str, base: &str) -> Vec<String> {
    let (file, address) = (text(site, path), format!("{base}{path}"));
    let elements = |xml: &str, name: &str| -> Vec<String> {
        let pieces = xml.split(&format!("<{name}>")).skip(1).map(str::to_owned).collect::<Vec<_>>();
        let inner = pieces.iter().map(|piece| piece.split_once(&format!("</{name}>")).unwrap().0);
        inner.map(|inner| page::followed("/", &page::decode(inner))).collect()
    };
    if path == "sitemap.xml" {
        let maps = site.keys().filter(|path| path.ends_with("sitemap.xml"));
        let listed = maps.flat_map(|map| elements(&text(site, map), "loc"));
        let pages: BTreeSet<_> = listed.filter(|listed| !listed.ends_with("sitemap.xml")).collect();
        pages.into_iter().collect()
    } else if path.ends_with("index.xml") {
        ["title", "link", "pubDate"].iter().flat_map(|name| elements(&file, name)).collect()
    } else if let Some((_, target)) = file.split_once("content=\"0; url=") {
        let target = target.split('"').next().unwrap();
        vec![page::followed(&address, target.trim_start_matches("https://example.org"))]
    } else if file.starts_with("<!doctype html>") && !path.starts_with("widgets/") {
        page::tokens(&file, &address)
    } else {
        vec![file]
    }
}

fn first_difference(ours: &[String], theirs: &[String]) -> Option<String> {
    let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
    let around = |tokens: &[String]| {
        tokens[at.saturating_sub(CONTEXT)..tokens.len().min(at + CONTEXT)].join(" ")
    };
    Some(format!("  Kreide: {}\n  Hugo:   {}", around(ours), around(theirs)))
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
    let built = out.kreide(&["build", "--root", root, "--out", dist.to_str().unwrap()]).succeeds();
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    let published = agree(&dist);
    let widgets = published.iter().filter(|(path, _)| path.starts_with("widgets/"));
    let all: String = widgets.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    assert!(all.contains("SHELLSORTEXAMPLE"));
    // The project has all that its widgets are made from.
    assert_has(&project::plugin(&out).succeeds().stdout, &["is up to date"]);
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
    for (index, row) in table("urls.tsv").iter().enumerate().filter(|(_, row)| row[2] == "the same")
    {
        if row[0].contains("%20b.md") {
            let site = Site::new().with("content/a%20b.md", "");
            assert_has(&site.kreide(&["build"]).succeeds().stderr, &["Hugo's links", "`slug`"]);
            continue;
        }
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
#[ignore = "needs Hugo; scripts/test runs it"]
fn decks() {
    let blocks =
        ["- slogan", "## Slogan", "> [!TIP]\n> slogan $x$", "```c\nslogan\n```", "| slogan |\n|-|"];
    let marked = blocks.map(|block| format!("- kept\n\n<!-- slide only -->\n{block}\n\n")).concat();
    let article = format!("---\ntitle: A\nslides: true\n---\n{marked}<!-- slide -->\nShown.\n");
    let site = Site::new()
        .with("kreide.yaml", CONFIG)
        .with("content/Größe.md", &article)
        .with("content/Größe.en.md", &article);
    let published = build_both(&site);
    assert_has(&text(&published, "en/größe/slides/index.html"), &["slogan", "kreide/slides.js"]);
    assert!(
        ["js", "css"].iter().all(|kind| published.contains_key(&format!("kreide/slides.{kind}")))
    );
    assert!(!text(&published, "größe/index.html").contains("logan"));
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
    let page = text(&build_both(&site), "a/index.html");
    let ids = page.split("<h2 id=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let expected: Vec<_> = rows.iter().map(|row| row[1].as_str()).collect();
    assert_has(&ids.collect::<Vec<_>>().join(" "), &[&expected.join(" ")]);
}

/// `awkward.txt` holds a whole site, each file below a line with its path.
#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn awkward_text() {
    let site = Site::new().with("kreide.yaml", CONFIG);
    let cases = std::fs::read_to_string(repository().join("tests/data/awkward.txt")).unwrap();
    for (path, content) in cases.split("\n==> ").skip(1).map(|case| case.split_once('\n').unwrap())
    {
        site.write(path, content);
    }
    let published = build_both(&site);
    let table = page::tokens(&text(&published, "table/index.html"), "/k/table/").concat();
    assert_has(
        &table,
        &["a << 2", "i--", "List<String>", "<kbd>", "⟦a1⟧", "callout note", "$5 and $10"],
    );
    assert_has(&table, &["<a href=\"https://example.org/a_b\">", "<a href=\"/k/other/ #ziel\">"]);
    let braces = page::tokens(&text(&published, "braces/index.html"), "/k/braces/").concat();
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
