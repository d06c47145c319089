//! Installing the component, and what keeps Hugo from using it.

use super::{BASICS, INSTALLED, block, with_each_hugo};
use crate::support::{Run, Site, assert_has, tree};

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn the_printed_line_installs_the_component_in_each_kind_of_configuration() {
    let import = "[[module.imports]]\npath = 'foreign'\n";
    let cases = [
        ("hugo.toml", "LINE\n", "theme = 'foreign'", "theme = [\"kreide-widgets\", \"foreign\"]"),
        ("config.yaml", "LINE\n", "theme: [foreign]", "theme: [\"kreide-widgets\", \"foreign\"]"),
        (
            "config/_default/config.json",
            "{\nLINE\n\"title\": \"T\"}",
            "\"theme\": \"foreign\",",
            "\"theme\": [\"kreide-widgets\", \"foreign\"],",
        ),
        ("hugo.toml", &format!("LINE\n{import}"), "", "theme = [\"kreide-widgets\"]"),
    ];
    with_each_hugo("", |site| {
        std::fs::remove_file(site.path("hugo.toml")).unwrap();
        site.page("a.md", "", &block("id: a"));
        for (path, text, before, line) in cases {
            site.write(path, text.replace("LINE", before));
            let first = site.plugin(&[]).fails_with(&["as code", path, line]);
            assert!(first.stdout.lines().any(|printed| printed.trim() == line), "{first:?}");
            site.write(path, text.replace("LINE", line));
            site.build(&[]);
            assert_eq!(site.frames("a/index.html"), ["/widgets/a.html"]);
            assert!(!site.plugin(&[]).succeeds().stdout.contains(line));
            std::fs::remove_file(site.path(path)).unwrap();
        }
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_first_run_without_widgets_succeeds_and_touches_no_file_of_the_site() {
    with_each_hugo("", |site| {
        site.write("hugo.toml", format!("theme = 'foreign'\n{BASICS}[build]\nwriteStats = true\n"));
        site.write("hugo_stats.json", "{\"kept\": true}");
        site.page("a.md", "", "Text");
        let (before, names) = (tree(site.root()), site.root().read_dir().unwrap().count());
        assert_has(&site.plugin(&[]).succeeds().stdout, &["hugo.toml:1", "theme = ["]);
        let mut after = tree(site.root());
        after.retain(|path, _| !path.starts_with("themes/kreide-widgets/"));
        assert_eq!(after, before);
        assert_eq!(site.root().read_dir().unwrap().count(), names);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn installing_changes_no_page_without_a_widget() {
    with_each_hugo("", |site| {
        site.write("hugo.toml", format!("theme = 'foreign'\n{BASICS}"));
        site.page(
            "plain/a.md",
            "",
            &format!("\"Text\"\n\n```\nplain\n```\n\n````md\n{}````\n", block("")),
        );
        site.page("sorting/b.md", "", &format!("Summary\n\n<!--more-->\n\n{}", block("")));
        site.build(&[]);
        let before = tree(&site.path("public"));
        site.write("hugo.toml", format!("{INSTALLED}{BASICS}"));
        site.publish();
        let mut after = tree(&site.path("public"));
        after
            .retain(|path, bytes| !path.starts_with("widgets/") && before.get(path) != Some(bytes));
        assert_eq!(after.keys().collect::<Vec<_>>(), ["sorting/b/index.html"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn an_import_a_flag_and_another_themes_folder_count_as_installed() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block("id: a"));
        let import = "[[module.imports]]\npath = 'kreide-widgets'\n";
        site.write("hugo.toml", format!("theme = 'foreign'\n{BASICS}{import}"));
        site.plugin(&[]).succeeds();

        site.write("hugo.toml", BASICS);
        site.plugin(&["--", "-t", "foreign"]).fails_with(&["--theme kreide-widgets,foreign"]);
        site.plugin(&["--", "--minify", "--theme", "kreide-widgets,foreign"]).succeeds();

        std::fs::remove_dir_all(site.path("themes/kreide-widgets")).unwrap();
        std::fs::rename(site.path("themes"), site.path("looks")).unwrap();
        site.write("hugo.toml", format!("{INSTALLED}{BASICS}themesDir = 'looks'\n"));
        site.publish();
        assert_eq!(site.frames("a/index.html"), ["/k/widgets/a.html"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn settings_that_would_show_a_widget_as_code_are_refused() {
    with_each_hugo("", |site| {
        site.page("a.de.md", "", &block(""));
        let languages = "[languages.en]\nweight = 1\n[languages.de]\nweight = 2\n";
        for table in ["markup.highlight", "languages.de.markup.highlight"] {
            let settings = format!("{INSTALLED}{BASICS}{languages}[{table}]\ncodeFences = false\n");
            site.write("hugo.toml", settings);
            site.plugin(&[]).fails_with(&["content/a.de.md:4", "as code", "codeFences"]);
        }
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_sections_own_hook_is_refused_until_it_hands_widgets_on() {
    with_each_hugo("", |site| {
        let hook = "themes/foreign/layouts/notes/_markup/render-codeblock.html";
        site.write(hook, "<pre>{{ .Inner }}</pre>");
        site.page("notes/a.md", "", &block(""));
        site.page("typed.md", "type: notes", &block(""));
        site.page("elsewhere.md", "", &block(""));
        let (cure, call) = (
            "layouts/notes/_markup/render-codeblock-widget.html",
            "{{ partial \"kreide/widget.html\" . }}",
        );
        let run = site.plugin(&[]).fails_with(&["notes/a.md:4", "typed.md:4", hook, cure, call]);
        assert!(!run.stderr.contains("elsewhere"), "{run:?}");
        site.write(cure, call);
        site.publish();
        assert_eq!(site.frames("notes/a/index.html").len(), 1);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn blocks_that_hugo_would_not_pass_on_as_typed_are_refused() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block("title: '{{< x />}}'"));
        site.page("b.md", "", &block("title: a <!--more--> b"));
        site.page("c.md", "", &block("").replace("widget", "Widget"));
        site.plugin(&[]).fails_with(&["a.md:6:9", "b.md:6:10", "c.md:4"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn hugos_own_complaint_is_passed_on() {
    with_each_hugo("", |site| {
        site.plugin(&["--", "--no-such-flag"]).fails_with(&["Hugo says", "--no-such-flag"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn hugos_error_comes_without_its_warnings_and_settings() {
    with_each_hugo("languageCode = 'de'\n", |site| {
        site.write("content/a.html", "<p>a</p>");
        site.write("content/b.md", "---\ntitle: [\n---\n");
        if site.hugo.minor_version() >= 162 {
            std::fs::remove_file(site.path("content/b.md")).unwrap();
        }
        let said = site.plugin(&[]).fails_with(&["Hugo says: E"]).stderr;
        assert!(!said.contains("WARN") && !said.contains("[security"), "{said}");
    });
}

#[test]
fn a_folder_that_is_no_hugo_site_is_left_alone() {
    let site = Site::new();
    site.kreide(&["hugo"]).fails_with(&["no Hugo site", "--root"]);
    assert!(!site.path("themes").exists());
}

#[test]
fn a_missing_hugo_is_named() {
    let site = Site::empty().with("hugo.toml", "");
    let mut command = site.command(&["hugo"]);
    Run::of(command.env("HUGO", site.path("none"))).fails_with(&["install Hugo"]);
}

#[test]
fn a_hugo_command_after_the_dashes_is_a_wrong_call() {
    let run = Site::empty().kreide(&["hugo", "--", "server"]);
    assert_eq!(run.code, Some(2));
    assert_has(&run.stderr, &["--watch"]);
}
