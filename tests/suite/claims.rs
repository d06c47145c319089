//! `expect:` and `laws:`.

use serde_json::json;

use crate::blocks::{attempt, build, data, errors, widgets};
use crate::support::{Site, assert_has};

#[test]
fn true_claims_reach_the_reader() {
    let text = "type: insertion-sort
expect: {swaps: 36, result: AEELMOPRSTX, rows: {1: OSRTEXAMPLE, 4: {j: 0}}}
laws:
  - result == sorted(input)
  - sorted: [compares == n - 1]";
    let about_one = " for the example";
    let claims = json!([
        ["swaps = 36", about_one],
        ["result = AEELMOPRSTX", about_one],
        ["rows[1] = OSRTEXAMPLE", about_one],
        ["rows[4].j = 0", about_one],
        ["result == sorted(input)", " for 300 inputs"],
        ["compares == n - 1", " for 300 inputs (sorted)"],
    ]);
    assert_eq!(data(&build(&widgets(&Site::empty()), text))["claims"], claims);
}

#[test]
fn arrangements_are_named_in_the_reader_s_language() {
    let text =
        "type: insertion-sort\nlaws: [equal: swaps == 0, distinct: n > 0, sorted: swaps == 0]";
    let claims =
        data(&attempt(&widgets(&Site::empty()), text, "de").unwrap())["claims"].to_string();
    assert_has(&claims, &["(alle gleich)", "(alle verschieden)", "(sortiert)"]);
}

#[test]
fn a_false_or_empty_expectation_is_an_error() {
    let widgets = widgets(&Site::empty());
    for (expect, message) in [
        ("{compares: 4}", "compares is 3, not 4"),
        ("{compare: 3}", "did you mean `compares`?"),
        ("{compares: }", "compares is 3, not null"),
        ("{result: 1 2}", "result is [1, 2, 3], not 1 2"),
        ("{result: 123}", "result is [1, 2, 3], not 123"),
        ("{rows: [1 3 2, 1 3 2]}", "rows[2] is [1, 2, 3], not 1 3 2"),
        ("{rows: [1 3 2]}", "rows is 2, not 1"),
        ("{rows: {3: 1 2 3}}", "nothing named `3`"),
        ("{rows: {1: {}}}", "checks nothing"),
        ("{}", "checks nothing"),
        ("", "checks nothing"),
    ] {
        let found =
            errors(&widgets, &format!("type: insertion-sort\ninput: 3 1 2\nexpect: {expect}"));
        assert_has(&found, &[message, "content/a.md:4:"]);
    }
}

#[test]
fn a_law_that_fails_only_on_long_runs_gets_a_counterexample_too() {
    let found = errors(&widgets(&Site::empty()), "type: floyd-warshall\nlaws: [compares < 3000]");
    assert_has(&found, &["this law is false for the input", "compares is 3"]);
}

#[test]
fn a_false_law_gets_both_values_and_the_least_counterexample() {
    let widgets = widgets(&Site::empty());
    for (law, message) in [
        ("swaps == compares - (n - 1)", "for the input [2, 1]\n"),
        ("swaps == compares - (n - 1)", "swaps is 1, but compares - (n - 1) is 0"),
        ("swaps < 6", "for the input [4, 3, 2, 1]\n"),
        ("max(input) < 50", "for the input [50]\n"),
        ("new Set(input).size == n", "for the input [1, 1]\n"),
        ("n < 20", "n is 20"),
        ("sorted: compares < 3", "for the input [1, 2, 3, 4]\n"),
        ("rows.length == n", "rows.length is 0, but n is 1"),
        ("typeof input[0] == 'number'", "for the input [E]\n"),
    ] {
        let found = errors(&widgets, &format!("type: insertion-sort\nlaws:\n  - {law}"));
        assert_has(&found, &[message, "content/a.md:4:"]);
    }
}

#[test]
fn a_law_that_could_never_fail_is_an_error() {
    let widgets = widgets(&Site::empty());
    for (laws, message) in [
        ("[]", "checks nothing"),
        ("[1 == 1]", "checks nothing"),
        ("[swaps = 3]", "cannot assign"),
        ("[swaps + 1]", "neither true nor false"),
        ("[n > 0 || swap > 0]", "did you mean `swaps`?"),
        ("[n > 0; false]", "not a JavaScript expression"),
        ("[input.no.such]", "TypeError"),
        ("[{sortet: n > 0}]", "did you mean `sorted`?"),
        ("\n  - n ? true : false", "in quotes"),
    ] {
        assert_has(&errors(&widgets, &format!("type: insertion-sort\nlaws: {laws}")), &[message]);
    }
    assert_has(&errors(&widgets, "type: alpha-beta\nlaws: [n > 0]"), &["cannot generate inputs"]);
}

#[test]
fn laws_use_a_type_s_own_generators() {
    let widgets = widgets(&Site::empty());
    let found = errors(&widgets, "type: binary-search\nkey: 23\nlaws: [result >= 0]");
    assert_has(&found, &["for the input [1], key ", "result is -1"]);
    let found = errors(&widgets, "type: breadth-first\nlaws: [visits < 2]");
    assert_has(&found, &["visits is 2", "for the input \""]);
}

#[test]
fn a_script_that_fails_on_a_generated_input_names_it() {
    let script = "export function run(a) {\n  if (a.length == 2) throw new Error('two');\n}";
    let site = Site::empty().with("widgets/own/algorithm.js", script);
    let found = errors(&widgets(&site), "type: own\nlaws: [n > 0]");
    assert_has(&found, &["algorithm.js:2:3", "for the generated input [", "content/a.md:3"]);
}

#[test]
fn a_law_that_held_is_tried_again_when_its_algorithm_changes() {
    let script =
        |most| format!("export const example = [1];\nexport const run = (a) => a.length < {most};");
    let site = Site::new()
        .with("widgets/own/algorithm.js", script(21))
        .with("content/a.md", "```widget\ntype: own\nlaws: [result]\n```\n");
    site.kreide(&["build", "--only", "html"]).succeeds();
    assert!(site.path(".kreide/laws").is_file());
    site.write("widgets/own/algorithm.js", script(3));
    site.kreide(&["check"]).fails_with(&["this law is false"]);
    site.write(".kreide/laws", "damaged");
    site.kreide(&["check"]).fails_with(&["this law is false"]);
}
