//! The type `html`.

use crate::blocks::{build, errors, page, widgets};
use crate::support::{Site, assert_has};

const BLOCK: &str = "type: html\nid: demo\nsrc: /demos/one/index.html";

fn demo(html: &str) -> Site {
    Site::empty().with("demos/one/index.html", html)
}

#[test]
fn a_page_brings_the_files_that_it_uses_and_no_others() {
    let site = demo(
        r##"<!DOCTYPE html><html><head><meta charset=utf-8><title>A &amp; B</title>
        <LINK rel=stylesheet HREF='a.css?v=1'><!-- <img src="gone.png"> -->
        <script type="module">import "./m.js"; const text = '<img src="no.png">'; 1 <2</script>
        <img src="gr%C3%B6%C3%9Fe 1.png" srcset="2x.png 2x"><img src="data:,"><img src="/root.png">
        <a href="#top"></a><a href="notes.md"></a><a href="a.Markdown"></a><a href=".env"></a>
        <a href="../"></a><a href="https://example.org/"></a>"##,
    )
    .with("demos/one/a.css", "@import '../b.css'; /* url(gone.png) */ a { fill: url(#id) }")
    .with("demos/b.css", "a { background: url( c.png ) }")
    .with("demos/one/m.js", "export * from './n.js'; fetch('data.json'); fetch('api');");
    for name in
        ["c.png", "one/größe 1.png", "one/2x.png", "one/n.js", "one/data.json", "one/more/x"]
    {
        site.write(&format!("demos/{name}"), "");
    }
    for name in ["notes.md", "a.Markdown", ".env", "unused.js"] {
        site.write(&format!("demos/one/{name}"), "");
    }
    let widget = build(&widgets(&site), &format!("{BLOCK}\nfiles: /demos/one/more"));
    let paths: Vec<_> =
        widget.extra.iter().map(|file| file.0.strip_prefix("widgets/demo/").unwrap()).collect();
    let used = "b.css,c.png,one/2x.png,one/a.css,one/data.json,one/größe 1.png,one/m.js,one/more/x,one/n.js";
    assert_eq!(paths.join(","), used);
    assert_eq!(widget.inputs.len(), paths.len() + 1);
    assert_eq!([&widget.path, &widget.title], ["widgets/demo.html", "A & B"]);
    assert_has(&page(&widget), &[r#"<meta charset=utf-8><base href="demo/one/"><script>"#]);
    assert_has(&widget.embed("x"), &["allow-same-origin"]);
}

#[test]
fn a_missing_or_outside_file_is_an_error_at_its_reference() {
    let site = demo("<p>\n<img src=\"gone.png\">\n<script src=\"../../../x.js\"></script>");
    let widgets = widgets(&site);
    assert_has(
        &errors(&widgets, BLOCK),
        &["index.html:2:11", "gone.png", "index.html:3:14", "outside"],
    );
    assert_has(
        &errors(&widgets, "type: html\nsrc: gone.html"),
        &["a.md:3:6", "no file content/gone.html"],
    );
    assert_has(&errors(&widgets, "type: html\nsrc: ../../x.html"), &["outside the site"]);
    assert_has(&errors(&widgets, "type: html"), &["needs `src:`"]);
}

#[test]
fn a_changed_file_changes_the_address() {
    let site = demo("<img src=a.png>");
    let path = |image| {
        site.write("demos/one/a.png", image);
        build(&widgets(&site), "type: html\nsrc: /demos/one/index.html").path.clone()
    };
    assert_ne!(path("old"), path("new"));
}
