use crate::support::{Site, assert_has};

/// The header of a PNG of 3 by 2 pixels.
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x03\0\0\0\x02\x08\x02\0\0\0";

fn site(text: &str) -> Site {
    Site::new()
        .with("kreide.yaml", "base_url: https://example.org/k/\nlanguages: [de, en]\n")
        .with("content/s/p.md", text)
        .with("content/s/Mein Text.md", "## Größe")
        .with("content/s/Mein Text.en.md", "## Size")
        .with("content/s/U\u{308}bung.md", "")
        .with("content/s/b/index.md", "---\nslug: neu\n---\n")
        .with("content/s/b/Bild Ü.png", PNG)
        .with("static/d/a.pdf", "x")
}

#[test]
fn links_name_files_or_addresses_and_come_out_relative() {
    let cases = [
        ("<Mein Text.md#größe>", "../mein-text/#gr%C3%B6%C3%9Fe"),
        ("Mein%20Text.en.md#size", "../../en/s/mein-text/#size"),
        ("../mein-text/", "../mein-text/"),
        ("/s/mein-text", "../mein-text/"),
        ("/k/s/mein-text/?a=1", "../mein-text/?a=1"),
        ("Übung.md", "../u%CC%88bung/"),
        ("b/index.md", "../neu/"),
        ("/_index.md", "../../"),
        ("/", "../../"),
        ("/d/a.pdf", "../../d/a.pdf"),
        ("../../static/d/a.pdf", "../../d/a.pdf"),
        ("/index.xml", "../../index.xml"),
        ("https://example.com/a.md", "https://example.com/a.md"),
    ];
    let text: String =
        cases.iter().enumerate().map(|(index, (link, _))| format!("[{index}]({link})\n")).collect();
    let site = site(&(text + "![Alt](<b/Bild Ü.png>)"))
        .with("content/s/p.en.md", "[x](Mein%20Text.md#size)");
    site.kreide(&["build"]).succeeds();
    let page = site.read("dist/html/s/p/index.html");
    for (index, (_, href)) in cases.iter().enumerate() {
        assert_has(&page, &[&format!("<a href=\"{href}\">{index}</a>")]);
    }
    assert_has(
        &page,
        &[
            "<img src=\"../neu/Bild%20%C3%9C.png\" alt=\"Alt\" width=\"3\" height=\"2\" loading=\"lazy\"",
        ],
    );
    assert_has(
        &site.read("dist/html/en/s/p/index.html"),
        &["<a href=\"../mein-text/#size\">x</a>"],
    );
}

#[test]
fn every_broken_link_is_an_error_at_its_place() {
    let text = "[a](Mein%20Txet.md)\n[b](<Mein Text.md#grösse>)\n![c](fehlt.png)\n[d](#nichts)\n<img src=\"weg.png\">\n\
        [e](mein%20text.md)\n![f](<b/bild ü.png>)\n[g](../../../../etc/passwd)\n[h]({{< ref \"nie\" >}})\n[i](www.example.org)\n\
        ![j](C:\\a.png) [k](file:///a.pdf)";
    site(text).kreide(&["build"]).fails_with(&[
        "p.md:1:5",
        "did you mean `Mein Text.md`?",
        "p.md:2:6",
        "did you mean `#größe`?",
        "p.md:3:6",
        "this image is missing",
        "p.md:4:5",
        "p.md:5:11",
        "letter case differs from that of `s/Mein Text`",
        "letter case differs from that of `content/s/b/Bild Ü.png`",
        "p.md:8:5",
        "p.md:9:5",
        "https://www.example.org",
        "cannot reach your computer",
        "12 errors",
    ]);
}

#[test]
fn addresses_in_html_follow_their_files() {
    let text =
        "<object data=\"/d/a.pdf\"></object> <source srcset=\"/d/a.pdf 1x, b/Bild%20Ü.png 2x\">";
    let site = site(text);
    site.kreide(&["build"]).succeeds();
    for file in ["dist/html/s/p/index.html", "dist/hugo/content/s/p.md"] {
        let srcset = "srcset=\"../../d/a.pdf 1x, ../neu/Bild%20%C3%9C.png 2x\"";
        assert_has(&site.read(file), &["data=\"../../d/a.pdf\"", srcset]);
    }
}

#[test]
fn a_link_to_what_a_draft_will_bring_is_text() {
    let site = site("[a](/w3/) [b](/tags/neu/) <a href=\"/w3/d.md\">c</a>")
        .with("content/w3/d.md", "---\ndraft: true\ntags: Neu\n---\n");
    site.kreide(&["build"]).succeeds();
    assert_has(&site.read("dist/html/s/p/index.html"), &["<p>a b <a >c</a></p>"]);
    assert_has(&site.read("dist/hugo/content/s/p.md"), &["<a >c</a>"]);
}

#[test]
fn a_photo_has_the_size_at_which_it_shows() {
    for (orientation, size) in [(3, "width=\"3\" height=\"2\""), (6, "width=\"2\" height=\"3\"")] {
        let exif = b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let frame = b"\0\0\0\0\0\0\xff\xc0\0\x0b\x08\0\x02\0\x03\x01\x01\x11\0\xff\xd9";
        let site =
            site("![](a.jpg)").with("content/s/a.jpg", [&exif[..], &[orientation], frame].concat());
        site.kreide(&["build", "--only", "html"]).succeeds();
        assert_has(&site.read("dist/html/s/p/index.html"), &[size]);
    }
}

#[test]
fn check_gives_json_and_writes_nothing() {
    let site = site("x [a](b.pdf)");
    let run = site.kreide(&["check", "--format", "json"]).fails_with(&[]);
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let found = &report["diagnostics"][0];
    assert_eq!(
        (&found["file"], &found["line"], &found["column"]),
        (&"content/s/p.md".into(), &1.into(), &7.into())
    );
    site.write("content/s/p.md", "x");
    assert_has(&site.kreide(&["check", "--format", "json"]).succeeds().stdout, &["\"ok\": true"]);
    assert!(!site.path("dist").exists());
}
