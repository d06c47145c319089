//! A file goes out only if a published page uses it, and never before the page it is named after.

use crate::support::{Site, assert_has, tree};

const DRAFT: &str = "---\ndraft: true\n---\n";

/// Writes the files, builds, and gives those that went out and the summary.
fn published<'a>(site: &Site, files: &[&'a str]) -> (Vec<&'a str>, String) {
    files.iter().for_each(|file| site.write(file, format!("<{file}>")));
    let summary = site.kreide(&["build"]).succeeds().stdout;
    let output: Vec<_> = tree(&site.path("dist")).into_values().collect();
    let is_out = |file: &&str| output.contains(&format!("<{file}>").into_bytes());
    (files.iter().copied().filter(is_out).collect(), summary)
}

#[test]
fn every_kind_of_use_publishes_a_file_and_the_summary_names_the_rest() {
    let article = "[a](link.pdf) ![](image.png) <https://example.org/k/s/full%20name.pdf>\n\
        <a href='HTTP://example.org/k/s/raw.pdf'>b</a> [c](page.html)\n\
        <img data-src=../lazy.png> <https://www.example.org/k/s/www.pdf>\n\
        <div style=\"background: url(../inline.png)\"></div>\n\n\
        ```widget\ntype: html\nsrc: /demos/d.html\n```\n";
    let site = Site::new()
        .with("content/s/p.md", article)
        .with("content/s/page.html", "<link href=look.css><noscript><img src=art.svg></noscript><script src=js/a.js></script>")
        .with("static/moved.html", "<meta http-equiv=refresh content='0; URL=s/forwarded.pdf'>")
        .with("content/s/look.css", "p { background: url('deep.png') }")
        .with("content/s/art.svg", "<svg><style/><image xlink:href=\"in-svg.png\"/><g fill='url(paint.svg#a)'/></svg>")
        .with("content/s/js/a.js", "fetch('data.json'); image.src = 'set.png'; d3.csv('table.csv')")
        .with("static/old.html", "<a href=s/from-static.pdf>")
        .with("themes/default/assets/custom.css", "p { background: url(../s/theme.png) }")
        .with("demos/d.html", "<img src=/k/s/rooted.png>")
        .with("content/s/unused.html", "<img src=behind-unused.png>")
        .with("content/s/q.md", format!("{DRAFT}[a](of-draft.pdf)"));
    let used = "link.pdf,image.png,full name.pdf,raw.pdf,inline.png,deep.png,in-svg.png,data.json,\
        from-static.pdf,theme.png,rooted.png,lazy.png,www.pdf,forwarded.pdf,paint.svg,set.png,table.csv";
    let path = |name| format!("content/s/{name}");
    let used: Vec<_> = used.split(',').map(path).collect();
    let unused = ["exam.pdf", "behind-unused.png", "of-draft.pdf"].map(path);
    let all: Vec<_> = used.iter().chain(&unused).map(String::as_str).collect();
    let (out, summary) = published(&site, &all);
    assert_eq!(out, used);
    for file in unused {
        assert_has(&summary, &[&format!("{file}: no published page uses it")]);
    }
}

#[test]
fn attachments_are_published_unless_they_belong_to_a_draft() {
    let site = Site::new()
        .with("content/s/_index.md", "---\nattachments: ['*.pdf', code, 'named [1].zip']\n---\n")
        .with("content/s/loesung.md", format!("{DRAFT}[a](muster.pdf) [b](<named [1].zip>)"));
    let out = ["content/s/a.PDF", "content/s/code/deep/A.java", "content/s/named [1].zip"];
    let held =
        ["content/s/sub/b.pdf", "content/s/loesung.pdf", "content/s/muster.pdf", "content/c.pdf"];
    let (found, summary) = published(&site, &[&out[..], &held].concat());
    assert_eq!(found, out);
    assert_has(&summary, &["content/s/muster.pdf: waits with content/s/loesung.md"]);

    site.write("content/s/_index.md", "---\nattachments: [a.pfd, ../c.pdf]\n---\n");
    site.kreide(&["check"]).fails_with(&[
        "no file `a.pfd`",
        "`a.PDF`",
        "not in this page's folder",
    ]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_waits_with_the_file_behind_it() {
    let site = Site::new()
        .with("content/a.md", "[x](latest.pdf)")
        .with("content/solution.md", DRAFT)
        .with("content/solution.pdf", "SECRET")
        .with("content/sheet.pdf", "SHEET")
        .with("static/robots.txt", "");
    let links = ["content/latest.pdf", "static/newest.pdf"];
    for (target, expected) in [("content/solution.pdf", None), ("content/sheet.pdf", Some("SHEET"))]
    {
        for link in links.map(|link| site.path(link)) {
            _ = std::fs::remove_file(&link);
            std::os::unix::fs::symlink(site.path(target), link).unwrap();
        }
        site.kreide(&["build"]).succeeds();
        for file in ["dist/html/latest.pdf", "dist/html/newest.pdf"] {
            assert_eq!(std::fs::read_to_string(site.path(file)).ok().as_deref(), expected);
        }
    }
}

#[test]
fn a_namesake_waits_even_if_it_is_linked() {
    let waiting = [
        "content/lösung.pdf",
        "content/Lösung.assets/a.png",
        "content/lösung_files/b.png",
        "content/exam.zip",
        "content/week.tar.gz",
        "content/sheet.en.pdf",
    ];
    let out = ["content/lösungen.pdf", "content/sheet.pdf", "content/exam.2.pdf"];
    let links =
        waiting.iter().chain(&out).map(|file| format!("[x]({})\n", &file["content".len()..]));
    let links = links.collect::<String>() + "[y](https://example.org/k/l%C3%B6sung.pdf)";
    let site = Site::new()
        .with("kreide.yaml", "base_url: https://example.org/k/\nlanguages: [de, en]\n")
        .with("content/a.md", links)
        .with("content/Lösung.md", DRAFT)
        .with("content/exam/index.md", DRAFT)
        .with("content/exam.2.md", "")
        .with("content/week/_index.md", "---\nscheduled: true\ndate: 2028-01-01\n---\n")
        .with("content/sheet.md", "")
        .with("content/sheet.en.md", DRAFT);
    assert_eq!(published(&site, &[&waiting[..], &out].concat()).0, out);
    assert_has(&site.read("dist/html/a/index.html"), &["<p>x\nx\nx\nx\nx\nx\n<a ", "</a>\ny</p>"]);
}

#[test]
fn pages_wait_in_a_folder_that_is_named_after_a_held_back_page() {
    let site = Site::new().with("content/s/exam.md", DRAFT);
    for folder in ["exam", "exam.assets/deep", "exam_files", "exams", "exam.2"] {
        site.write(&format!("content/s/{folder}/p.md"), "");
    }
    site.write("content/s/exam.2/_index.md", "");
    let summary = site.kreide(&["build"]).succeeds().stdout;
    assert_has(&summary, &["content/s/exam/p.md: draft, with content/s/exam.md"]);
    let mut pages = tree(&site.path("dist/html/s"));
    pages.retain(|path, _| path.ends_with("p/index.html"));
    assert_eq!(
        pages.into_keys().collect::<Vec<_>>(),
        ["exam.2/p/index.html", "exams/p/index.html"]
    );
}

#[test]
fn no_widget_copies_a_file_that_waits() {
    let demo = |keys: &str| format!("```widget\ntype: html\n{keys}\n```\n");
    let site = Site::new()
        .with("content/a.md", demo("id: d\nsrc: demo.html\nfiles: [data]"))
        .with("content/demo.html", "<a href=exam.html>a</a><img src=exam.png><img src=open.png>")
        .with("content/data/more.html", "<a href='../exam.png#top'>b</a><a href=now.csv>c</a>")
        .with("content/exam.html", "<img src=behind.png>")
        .with("content/exam.md", DRAFT)
        .with("content/data/later.md", DRAFT);
    let out = ["content/open.png", "content/data/now.csv"];
    let held = ["content/exam.png", "content/behind.png", "content/data/later.csv"];
    assert_eq!(published(&site, &[&out[..], &held].concat()).0, out);
    assert_has(&site.read("dist/html/widgets/d.html"), &["<a >a</a>"]);
    assert_eq!(site.read("dist/html/widgets/d/data/more.html"), "<a >b</a><a href=now.csv>c</a>");

    site.write("content/a.md", demo("src: exam.html"));
    site.kreide(&["check"]).fails_with(&[
        "a.md:2",
        "content/exam.html",
        "waits with content/exam.md",
    ]);
}

#[test]
fn dot_names_in_static_stay_out_unless_servers_need_them_or_they_are_listed() {
    let site = Site::new().with("kreide.yaml", "title: T\ndot_files: [.domains]\n");
    let out =
        ["static/.well-known/a.txt", "static/.nojekyll", "static/x/.htaccess", "static/.domains"];
    let held = ["static/.env", "static/.venv/a", "static/.venv/b", "static/.well-known/.key"];
    let (found, summary) = published(&site, &[&out[..], &held].concat());
    assert_eq!(found, out);
    assert_has(&summary, &["static/.env: its name starts with a dot", "static/.well-known/.key"]);
    assert_eq!(summary.matches("static/.venv").count(), 1);
    site.write("content/a.md", "[a](/.env)");
    site.kreide(&["check"]).fails_with(&["a.md:1", "`dot_files: [.env]`"]);
}
