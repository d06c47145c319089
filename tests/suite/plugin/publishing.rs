//! What plain Hugo publishes with the component.

use super::{BASICS, INSTALLED, block, demo, with_each_hugo};
use crate::support::assert_has;

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn ugly_urls_and_minifying_leave_a_widget_as_it_is() {
    with_each_hugo("uglyURLs = true\n", |site| {
        site.page("s/a.md", "", &block("id: a\ntitle: '</script> {{ x }} & \"y\"'"));
        site.plugin(&[]).succeeds();
        site.build(&["--minify"]);
        assert_eq!(site.frames("s/a.html"), ["/k/widgets/a.html"]);
        assert_eq!(site.widget_of("s/a.html"), site.read(&site.stored()[0]));
        assert!(site.read("public/s/a.html").contains("<table"));
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn each_widget_speaks_its_pages_language() {
    let by_folder = "[languages.de]\ncontentDir = 'content/de'\nweight = 1\n\
                     [languages.en]\ncontentDir = 'content/en'\nweight = 2\n\
                     [languages.de-CH]\ncontentDir = 'content/ch'\nweight = 3\n";
    with_each_hugo(&format!("defaultContentLanguage = 'de'\n{by_folder}"), |site| {
        for path in ["de/a.md", "en/a.md", "ch/a.md", "de/b.en.md"] {
            site.page(path, "", &block("id: same"));
        }
        site.publish();
        for (page, language) in [("a", "de"), ("en/a", "en"), ("de-ch/a", "de"), ("en/b", "en")] {
            let widget = site.widget_of(&format!("{page}/index.html"));
            assert_has(&widget, &[&format!("<html lang=\"{language}\"")]);
        }
        assert_eq!(site.frames("a/index.html"), ["/k/widgets/same.html"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_site_that_names_only_its_locale_gets_that_language() {
    with_each_hugo("", |site| {
        site.write("hugo.toml", format!("{INSTALLED}{BASICS}languageCode = 'de-DE'\n"));
        site.page("a.md", "", &block(""));
        site.plugin(&[]).succeeds();
        // Current Hugo calls this widespread setting deprecated.
        site.build(&["--quiet"]);
        assert_has(&site.widget_of("a/index.html"), &["<html lang=\"de\""]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn each_host_of_a_multihost_site_has_its_widgets() {
    let hosts = "[languages.en]\nbaseURL = 'https://example.org/k/'\nweight = 1\n\
                 [languages.de]\nbaseURL = 'https://example.com/d/'\nweight = 2\n";
    with_each_hugo(hosts, |site| {
        site.page("a.md", "", &block(""));
        site.page("a.de.md", "", &block(""));
        site.publish();
        for (language, base) in [("en", "/k/"), ("de", "/d/")] {
            let frames = site.frames(&format!("{language}/a/index.html"));
            let file = format!("public/{language}/{}", frames[0].strip_prefix(base).unwrap());
            assert_has(&site.read(&file), &[&format!("<html lang=\"{language}\"")]);
        }
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_language_may_be_marked_in_a_files_name() {
    with_each_hugo("[languages.en]\nweight = 1\n[languages.de]\nweight = 2\n", |site| {
        site.page("x._language_de_.md", "", &block(""));
        site.publish();
        // The older Hugo takes the mark for a part of the name.
        let knows_marks = site.path("public/de/x").exists();
        assert!(knows_marks || site.hugo.minor_version() < 161);
        if knows_marks {
            assert_has(&site.widget_of("de/x/index.html"), &["<html lang=\"de\""]);
        }
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn plain_text_and_word_counts_have_only_the_prose() {
    with_each_hugo("", |site| {
        let layout =
            "[{{ .Plain }}] {{ .WordCount }} [{{ .Summary | plainify }}]<hr>{{ .Content }}";
        site.write("layouts/_default/single.html", layout);
        let blocks = block("caption: Caption") + &block("as: figure");
        site.page("a.md", "", &format!("{blocks}\nOne two three."));
        site.publish();
        let page = site.read("public/a/index.html");
        let (counted, content) = page.split_once("<hr>").unwrap();
        let words: Vec<_> =
            counted.split([' ', '\n', '[', ']']).filter(|word| !word.is_empty()).collect();
        assert_eq!(words.join(" "), "Caption One two three. 4 Caption One two three.");
        assert_has(content, &["class=\"kreide-fallback\"", "<pre", "<table"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn summaries_and_feeds_show_whole_widgets() {
    let formats = "summaryLength = 5\n[outputs]\nhome = ['html', 'atom', 'json']\n\
                   [mediaTypes.'application/atom+xml']\nsuffixes = ['xml']\n\
                   [outputFormats.atom]\nmediaType = 'application/atom+xml'\n";
    with_each_hugo(formats, |site| {
        for layout in ["index.atom.xml", "index.json"] {
            site.write(
                &format!("layouts/{layout}"),
                "{{ range site.RegularPages }}{{ .Content }}{{ end }}",
            );
        }
        site.page("manual/a.md", "", &format!("{}\n<!--more-->\n\nRest", block("id: a")));
        site.page("automatic/b.md", "", &format!("{}\nOne.\n\nTwo.", block("id: b")));
        site.publish();
        assert_eq!(site.frames("manual/index.html"), ["/k/widgets/a.html"]);
        for feed in ["manual/index.xml", "index.xml", "index.json"] {
            assert_has(
                &site.read(&format!("public/{feed}")),
                &["https://example.org/k/widgets/a.html"],
            );
        }
        let list = site.read("public/automatic/index.html");
        assert_eq!(list.matches("<figure").count(), list.matches("</figure>").count());
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn blocks_are_found_in_shortcodes_lists_and_quotes_however_they_were_saved() {
    with_each_hugo("", |site| {
        let within = |start: &str, id: &str| {
            let block = block(&format!("id: {id}  \n\ninput:\n  - 2\n  - 1"));
            block.lines().map(|line| format!("{start}{line}\n")).collect::<String>()
        };
        let body = format!(
            "{{{{< tabs >}}}}\n{{{{< tab A >}}}}\n{}{{{{< /tab >}}}}\n    \
             {{{{< tab B >}}}}\n{}    {{{{< /tab >}}}}\n{{{{< /tabs >}}}}\n\n\
             {{{{< callout >}}}}\n{}{{{{< /callout >}}}}\n\n- Item\n\n{}\n{}",
            within("", "tab"),
            within("    ", "deep"),
            within("", "callout"),
            within("  ", "item"),
            within("> ", "quote").replace("```", "~~~"),
        );
        site.write(
            "content/a.md",
            format!("\u{feff}---\ntitle: T\n---\n{body}").replace('\n', "\r\n"),
        );
        site.publish();
        let expected = ["tab", "deep", "callout", "item", "quote"];
        assert_eq!(site.frames("a/index.html"), expected.map(|id| format!("/k/widgets/{id}.html")));
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn an_authors_demo_comes_with_its_files_and_differs_by_page() {
    with_each_hugo("", |site| {
        let picture = [0x89, b'P', b'\r', b'\n', 0xff, 0];
        site.write(
            "demos/a/index.html",
            "<link rel=stylesheet href=look.css><img src='Bild Ü.png'>",
        );
        site.write("demos/a/look.css", "p { color: red }");
        site.write("demos/a/Bild Ü.png", picture);
        site.write("demos/b.html", "<p>Second</p>");
        site.page("a.md", "", &demo("/demos/a/index.html"));
        site.page("b.md", "", &demo("../demos/b.html"));
        site.plugin(&[]).succeeds();
        site.build(&["--minify"]);
        assert_has(&site.widget_of("b/index.html"), &["<p>Second</p>"]);
        let page = site.path(&site.frames("a/index.html")[0].replacen("/k/", "public/", 1));
        let beside = |name| std::fs::read(page.with_extension("").join(name)).unwrap();
        assert_eq!(beside("Bild Ü.png"), picture);
        assert_eq!(beside("look.css"), b"p { color: red }");
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_demo_that_is_missing_or_under_content_is_refused() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &demo("/gone.html"));
        site.page("b/index.md", "", &demo("demo.html"));
        site.write("content/b/demo.html", "<p>Demo</p>");
        site.plugin(&[]).fails_with(&["a.md:7", "gone.html", "b/index.md:7", "Hugo rejects"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn content_is_found_wherever_it_is_mounted() {
    let mounts = "[[module.mounts]]\nsource = 'notes'\ntarget = 'content/n'\n\
                  [[module.mounts]]\nsource = 'README.md'\ntarget = 'content/_index.md'\n";
    with_each_hugo(mounts, |site| {
        site.write("notes/a.md", format!("---\n---\n{}", demo("../demo.html")));
        site.write("demo.html", "<p>Demo</p>");
        site.write("README.md", format!("---\n---\n{}", block("id: home")));
        site.publish();
        assert_eq!(site.frames("index.html"), ["/k/widgets/home.html"]);
        assert_has(&site.widget_of("n/a/index.html"), &["<p>Demo</p>"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn one_id_for_two_different_widgets_is_refused() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block("id: x\ninput: [2, 1]"));
        site.page("b.md", "", &block("id: x\ninput: [3, 1]"));
        site.plugin(&[]).fails_with(&["content/a.md", "content/b.md", "widgets/x.html"]);
    });
}
