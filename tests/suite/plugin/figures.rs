//! Figures in a foreign site.

use super::{block, with_each_hugo};
use crate::support::{assert_has, tree};

#[test]
fn a_figure_needs_no_script_and_is_an_image_in_a_feed() {
    with_each_hugo("", |site| {
        site.write(
            "layouts/_default/rss.xml",
            "{{ range site.RegularPages }}{{ .Content }}{{ end }}",
        );
        site.page("a.md", "", &block("as: figure\nid: sorted\ncaption: Sorted"));
        site.page("b.md", "draft: true", &block("as: figure\nat: start"));
        site.publish();
        let published: Vec<_> = tree(&site.path("public/widgets")).into_keys().collect();
        let [image, style] = &published[..] else { panic!("{published:?}") };
        let page = site.read("public/a/index.html");
        assert_has(
            &page,
            &["<svg", "id=\"sorted\"", ">Sorted<", &format!("\"/k/widgets/{style}\"")],
        );
        assert!(!page.contains("<script") && !page.contains("<iframe"), "{page}");
        let source = format!("<img src=\"https://example.org/k/widgets/{image}\" alt=\"Insertion");
        assert_has(&site.read("public/index.xml"), &[&source]);
    });
}
