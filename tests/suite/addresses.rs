use std::collections::BTreeSet;

use crate::support::{Site, assert_has, table, tree};

#[test]
fn every_row_of_the_table_holds() {
    let rows = table("urls.tsv");
    assert_eq!(rows.len(), 60);
    for row in rows {
        let site = Site::empty()
            .with("kreide.yaml", "base_url: https://example.org/k/\nlanguages: [de, en]\n");
        for (file, front_matter) in serde_json::from_str::<Vec<(String, String)>>(&row[0]).unwrap()
        {
            site.write(
                &format!("content/{file}"),
                format!("---\n{front_matter}\nattachments: '**'\n---\nARTICLE"),
            );
        }
        let run = site.kreide(&["build", "--only", "html"]);
        if row[2].starts_with("error") {
            run.fails_with(&["two pages have one address", "help:"]);
            continue;
        }
        run.succeeds();
        let found = tree(&site.path("dist/html")).into_iter().filter_map(|(path, bytes)| {
            let text = String::from_utf8(bytes).unwrap();
            let canonical =
                || text.split("canonical\" href=\"https://example.org").nth(1)?.split('"').next();
            match () {
                _ if text.starts_with("---") => Some(format!("{path} (copy)")),
                _ if text.contains("http-equiv=\"refresh\"") => Some(format!("{path} (alias)")),
                _ if text.contains("<p>ARTICLE</p>") => Some(format!("{path} -> {}", canonical()?)),
                _ => None,
            }
        });
        // Hugo's link to the folder `a%20b` leads to `a b`, which does not exist.
        let expected = row[1].replace("/k/a%20b/", "/k/a%2520b/");
        let expected: BTreeSet<_> =
            expected.split(", ").filter(|part| *part != "nothing").map(str::to_owned).collect();
        assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{row:?}");
    }
}

#[test]
fn no_address_leads_out_of_the_output() {
    for line in [
        "url: /../../x/",
        "url: ..\\..\\x",
        "url: /%2e%2e/x",
        "slug: ../../x",
        "aliases: [../../x]",
        "url: C:/x",
        "url: /.git/config.x",
        "url: https://example.com/",
    ] {
        let site = Site::new().with("content/p.md", format!("---\n{line}\n---\n"));
        site.kreide(&["build"]).fails_with(&["cannot be an address", "content/p.md:2:"]);
    }
}

#[test]
fn two_things_at_one_address_are_an_error() {
    let widget =
        |input: &str| format!("```widget\ntype: insertion-sort\nid: w\ninput: {input}\n```\n");
    let cases = [
        (("content/b.md", "---\naliases: [/a]\n---\n".into()), "one address, /a/"),
        (("static/a/index.html", "x".into()), "one address, /a/index.html"),
        (("static/a", "x".into()), "both a file and a folder"),
        (("content/a/b.md", "x".into()), "rename it to content/a/_index.md"),
        (("content/b.md", widget("CBA")), "another `id`"),
    ];
    for ((path, content), message) in cases {
        let site = Site::new().with("content/a.md", widget("BAC")).with(path, content);
        site.kreide(&["check"]).fails_with(&[message]);
    }
}

#[test]
fn a_static_file_replaces_a_generated_one() {
    let site = Site::new()
        .with("kreide.yaml", "title: Course\nlanguage: en\nlanguages: [en, de]\n")
        .with("content/_index.de.md", "Hallo")
        .with("static/404.html", "mine")
        .with("static/.well-known/a", "x");
    site.kreide(&["build"]).succeeds();
    assert!(!site.path("dist/html/de/404.html").exists());
    assert_eq!(site.read("dist/html/404.html"), "mine");
    assert_eq!(site.read("dist/html/.well-known/a"), "x");
}

#[test]
fn the_course_is_ordered_by_section_and_weight() {
    let page = |title: &str, weight: u32| {
        format!("---\ntitle: {title}\nweight: {weight}\ntags: [C++, a/b]\n---\n")
    };
    let site = Site::new()
        .with("content/z/_index.md", page("Erstens", 1))
        .with("content/z/b.md", page("Eins", 1))
        .with("content/z/a.md", page("Zwei", 2))
        .with("content/a/_index.md", page("Zweitens", 2));
    site.kreide(&["build"]).succeeds();
    assert_has(
        &site.read("dist/html/z/a/index.html"),
        &[
            "rel=\"prev\" href=\"../../z/b/\"",
            "rel=\"next\" href=\"../../a/\"",
            "href=\"../../tags/c++/\"",
        ],
    );
    assert_has(&site.read("dist/html/tags/a-b/index.html"), &["Erstens", "Eins", "Zwei"]);
}

#[test]
fn pages_do_not_grow_with_the_site() {
    let largest = |pages: usize| {
        let site = Site::new();
        (0..pages).for_each(|number| {
            site.write(&format!("content/s/p{number:03}.md"), "---\ntags: [t]\n---\nText")
        });
        site.kreide(&["build", "--only", "html"]).succeeds();
        let files = tree(&site.path("dist/html"));
        assert!(files.contains_key(&format!("s/page/{}/index.html", pages / 100)));
        files.iter().filter(|(path, _)| path.ends_with(".html")).map(|(_, bytes)| bytes.len()).max()
    };
    assert_eq!(largest(400), largest(900));
}

#[test]
fn an_umlaut_sorts_with_its_vowel() {
    let site = Site::new().with("content/a.md", "# Zahlen").with("content/b.md", "# Übung");
    site.kreide(&["build", "--only", "html"]).succeeds();
    assert_has(&site.read("dist/html/b/index.html"), &["rel=\"next\" href=\"../a/\""]);
}
