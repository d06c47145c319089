//! Widgets in any language, and what a site's `widgets/` takes from the built-in folders.

use serde_json::Value;

use crate::blocks::{build, errors, page, widgets};
use crate::support::{Site, assert_has};

const FRENCH: &str = "runtime:\n  player:\n    back: Retour\n    step:\nviews:\n  array:\n    swap: '{a} et {b} changent de place.'\ntypes:\n  insertion-sort:\n    code: {sort: trier}\n";

fn widget(site: &Site, name: &str, language: &str) -> String {
    site.kreide(&["widget", name, "--lang", language, "-o", "w.html"]).succeeds();
    site.read("w.html")
}

fn sentences(site: &Site, name: &str, language: &str) -> String {
    let run = site.kreide(&["trace", name, "--lang", language, "--format", "json"]);
    let recording: Value = serde_json::from_str(&run.succeeds().stdout).unwrap();
    recording["steps"].as_array().unwrap().iter().map(|step| step["text"].to_string()).collect()
}

#[test]
fn one_file_adds_a_language_and_english_fills_its_gaps() {
    let site = Site::empty().with("widgets/i18n/fr.yaml", FRENCH);
    for language in ["fr", "fr-CA"] {
        let both = ["O et S changent de place.", "All values are sorted."];
        assert_has(&sentences(&site, "insertion-sort", language), &both);
        let parts = [r#"<html lang="fr""#, "Retour", r#""step":{"fr":"Step"}"#, ">trier<"];
        assert_has(&widget(&site, "insertion-sort", language), &parts);
    }
    assert_eq!(build(&widgets(&site), "type: shell-sort").inputs, ["widgets/i18n/fr.yaml"]);
}

#[test]
fn a_site_changes_single_words_of_a_built_in_language() {
    let site = Site::empty().with("widgets/i18n/de.yaml", "runtime: {player: {back: Retour}}");
    assert_has(&widget(&site, "insertion-sort", "de"), &["Retour", "Abspielen"]);
}

#[test]
fn a_widget_carries_only_its_language_and_the_groups_of_its_scripts() {
    let page = widget(&Site::empty(), "insertion-sort", "de");
    assert_has(&page, &["Abspielen", "tauschen die Plätze"]);
    for absent in ["swap places", "Aufrufstapel", "Pivot", "Übung"] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn an_author_s_text_can_have_any_language() {
    let script =
        "export const texts = { start: { en: 'Hello', fr: 'Bonjour' }, done: { fr: 'Fini' } };
        export function run() {}";
    let site = Site::empty().with("widgets/own/algorithm.js", script);
    assert_eq!(sentences(&site, "own", "fr"), r#""Bonjour""Fini""#);
    assert_eq!(sentences(&site, "own", "it"), r#""Hello""Fini""#);
}

#[test]
fn slips_in_a_catalogue_are_pointed_at() {
    for (text, parts) in [
        ("runtime:\n  player:\n    bakc: Retour", ["fr.yaml:3:5", "did you mean `back`?"]),
        ("runtime:\n  player:\n    place: étape {indx}", ["fr.yaml:3:12", "did you mean `index`?"]),
        ("runtime:\n  player:\n    back: [Retour]", ["fr.yaml:3:11", "expected text"]),
        ("views: vues", ["fr.yaml:1:8", "expected keys"]),
    ] {
        let site = Site::empty().with("widgets/i18n/fr.yaml", text);
        site.kreide(&["trace", "shell-sort"]).fails_with(&parts);
    }
}

#[test]
fn a_built_in_listing_and_its_calls_have_the_names_of_the_page_s_language() {
    let site = Site::empty();
    for (language, name, other) in [("en", "search", "suche"), ("de", "suche", "search")] {
        let sheet = site.kreide(&["trace", "binary-search", "--exercise", "--lang", language]);
        let sheet = &sheet.succeeds().stdout;
        assert!(sheet.contains(&format!(">{name}<")) && !sheet.contains(&format!(">{other}<")));
        assert_has(&sentences(&site, "binary-search", language), &[&format!("{name}(0, 14)")]);
    }
    assert_has(&widget(&site, "heap-sort", "de"), &["// Knoten k steht in a[k - 1]."]);
}

#[test]
fn a_folder_with_an_algorithm_takes_nothing_from_the_built_in_type_of_its_name() {
    let own = "import { step } from 'kreide';\nexport function run() {\n  step();\n}";
    let site = Site::empty().with("widgets/binary-search/algorithm.js", own);
    let widget = build(&widgets(&site), "type: binary-search");
    assert!(page(&widget).contains(">export<") && !page(&widget).contains(">static<"));
    site.write("widgets/binary-search/algorithm.js", "export * from './input.js';");
    site.kreide(&["trace", "binary-search"])
        .fails_with(&["no file widgets/binary-search/input.js"]);
}

#[test]
fn a_site_replaces_single_files_of_a_type_or_the_player() {
    let site = Site::empty()
        .with("widgets/insertion-sort/listing.py", "sort = swap  # @take @compare @swap\n")
        .with("widgets/player/table.css", ".own-table{color:red}")
        .with("widgets/bit-operators/style.css", ".own-bits{color:red}");
    let page = widget(&site, "insertion-sort", "de");
    assert_has(&page, &[".own-table{", "sort = swap"]);
    assert_has(&widget(&site, "bit-operators", "en"), &[".own-bits{"]);
}

#[test]
fn code_picks_the_listing_that_starts_and_is_printed() {
    let site = Site::empty().with("kreide.yaml", "code: Python");
    let printed = |block| build(&widgets(&site), block).embed("");
    assert!(
        printed("type: merge-sort").contains(">sort_part<")
            && !printed("type: merge-sort").contains(">static<")
    );
    assert_has(&printed("type: merge-sort\ncode: java"), &[">static<"]);
    assert_has(&widget(&site, "breadth-first", "de"), &[">def<", ">static<", ">breitensuche<"]);
    site.kreide(&["trace", "protocol"]).succeeds();
    assert_has(&errors(&widgets(&site), "type: dijkstra\ncode: pyton"), &["did you mean `python`"]);

    site.write("widgets/insertion-sort/Listing.java", "own(); // @take @compare @swap\n");
    assert!(!widget(&site, "insertion-sort", "en").contains(">def<"));
    site.write("widgets/insertion-sort/listing.py", "own()  # @take @compare @swap @more\n");
    let found = errors(&widgets(&site), "type: insertion-sort");
    assert_has(&found, &["Listing.java has no line named @more"]);
    site.write("kreide.yaml", "code: jawa");
    site.kreide(&["trace", "dijkstra"]).fails_with(&["kreide.yaml:1", "did you mean `java`"]);
}
