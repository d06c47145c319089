//! What laws and `expect:` mean where JavaScript, YAML or JSON would mean something else.

use crate::blocks::{attempt, build, errors, widgets};
use crate::support::{Site, assert_has, table};

const OWN: &str = "export const run = (input) =>
    ({ far: Infinity, lost: NaN, huge: 2n ** 64n + BigInt(input.length), seen: new Set(input) });";

#[test]
fn each_law_gets_its_verdict() {
    let site = Site::empty().with("widgets/own/algorithm.js", OWN);
    let widgets = widgets(&site);
    let wrong = table("laws.tsv").into_iter().filter_map(|row| {
        let [kind, law, wanted] = &row[..] else { panic!("{row:?}") };
        let verdict = match attempt(&widgets, &format!("type: {kind}\nlaws:\n  - \"{law}\""), "en")
        {
            Ok(_) => "holds".to_owned(),
            Err(problems) => problems.iter().map(ToString::to_string).collect(),
        };
        (!verdict.contains(wanted)).then(|| format!("{law}: expected {wanted}, got {verdict}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_negation_is_not_lost_as_a_yaml_tag() {
    let widgets = widgets(&Site::empty());
    for laws in ["\n  - ! isSorted(result)", "[! isSorted(result)]", "\n  - !(swaps) n > 0"] {
        let found = errors(&widgets, &format!("type: insertion-sort\nlaws: {laws}"));
        assert_has(&found, &["quotes"]);
    }
}

#[test]
fn an_expectation_is_compared_as_it_was_typed() {
    for (returned, right, wrong) in [
        ("2 ** 63", "9223372036854775808", "9223372036854776000"),
        ("[10n ** 30n + 1n]", "[1000000000000000000000000000001]", "[1e30]"),
        ("[Infinity, -Infinity, NaN]", "[∞, -Infinity, NaN]", "[null, null, null]"),
        ("2n ** 200n", &format!("{:.0}", 2f64.powi(200)), &format!("{:.0}", 2f64.powi(201))),
        ("10n ** 400n + 1n", &format!("1{:0>400}", 1), &format!("1{:0>400}", 2)),
        ("'-inf'", "-Infinity", "Infinity"),
        ("Infinity", ".inf", "-.inf"),
        ("'1'", "1", "1.0"),
        ("'1.10'", "1.10", "1.1"),
        ("0", "-0.0", "''"),
        ("'a '", "'a '", "a"),
        ("new Set([3, 1, 2])", "[1, 2, 3]", "[1, 1, 3]"),
        ("new Set([3, 1, 2])", "{1, 2, 3}", "{1, 2}"),
        ("new Map([['b', 1], ['a', 2]])", "{a: 2, b: 1}", "{a: 1, b: 2}"),
        ("['New York', 'Ulm']", "„New York“ Ulm", "New York Ulm"),
    ] {
        let script = format!("export const run = () => {returned};");
        let site = Site::empty().with("widgets/own/algorithm.js", script);
        let block = |stated| format!("type: own\nexpect:\n  result: {stated}");
        let widgets = widgets(&site);
        build(&widgets, &block(right));
        assert_has(&errors(&widgets, &block(wrong)), &["this claim is false"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_listing_s_large_integers_and_sets_compare_exactly() {
    let calls = [
        (
            "big()",
            "[2432902008176640001, 9223372036854775808]",
            "[2432902008176640000, 9223372036854775808]",
        ),
        ("some()", "[3, 2, 1]", "[3, 2, 2]"),
    ];
    let block = |call, stated| {
        format!(
            "```widget\ntype: listing\nsrc: a.py\ncall: {call}\nexpect: {{result: {stated}}}\n```\n"
        )
    };
    let site = Site::new()
        .with(
            "content/a.py",
            "def big(): return [2432902008176640001, 2**63]\ndef some(): return {1, 2, 3}\n",
        )
        .with("content/a.md", calls.map(|(call, right, _)| block(call, right)).concat());
    site.kreide(&["record"]).succeeds();
    site.kreide(&["check"]).succeeds();
    site.write("content/a.md", calls.map(|(call, _, wrong)| block(call, wrong)).concat());
    site.kreide(&["check"]).fails_with(&["result is [2432902008176640001,", "result is [1, 2, 3]"]);
}
