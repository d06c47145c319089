//! Textbook algorithms under the real runtimes, against a plain run of the same calls.

use std::process::Command;

use serde_json::{Value, json};

use super::{article, shown, step, steps};
use crate::support::{Run, Site, repository, tree};

/// File, call, and further options.
type Case = (&'static str, &'static str, &'static str);

const JAVA: [Case; 16] = [
    ("Sorting.java", "Sorting.bubble(new int[]{5, -3, 8, 1, 5})", "hide: swap"),
    ("Sorting.java", "Sorting.insertion(new ArrayList<>(List.of(4, 2, 3, 1)))", ""),
    ("Sorting.java", "Sorting.quick(new int[]{5, 3, 8, 1, 9, 2}, 0, 5)", ""),
    ("Sorting.java", "Sorting.merge(new int[]{5, 3, 8, 1, 9})", ""),
    ("Sorting.java", "Sorting.search(new int[]{1, 3, 5, 7, 9, 11, 13}, 5)", ""),
    ("Numbers.java", "Numbers.gcd(1071, 462)", ""),
    ("Numbers.java", "Numbers.fibonacci(7)", ""),
    ("Numbers.java", "Numbers.sieve(20)", ""),
    ("Numbers.java", "Numbers.root(2)", ""),
    ("Numbers.java", "Numbers.hanoi(3, 'A', 'C', 'B')", ""),
    ("Numbers.java", r#"Numbers.distance("Tor", "Tier")"#, ""),
    ("Numbers.java", "Numbers.breadthFirst(new int[][]{{1, 2}, {3}, {3}, {}})", ""),
    ("Numbers.java", r#"Numbers.postfix("2 3 + 4 *")"#, ""),
    ("Linked.java", "Linked.reverse(Linked.list(1, 2, 3)).value", "hide: [list, Cell]"),
    ("Linked.java", "Linked.meet(Linked.list(1, 2, 3, 4))", "hide: [list, Cell]"),
    ("Linked.java", "new Tree<Integer>().add(4).add(2).add(6).add(3).keys()", ""),
];

const PYTHON: [Case; 16] = [
    ("sorting.py", "bubble([5, -3, 8, 1, 5])", ""),
    ("sorting.py", "selection([4, 2, 3, 1])", ""),
    ("sorting.py", "quick([5, 3, 8, 1, 9, 2])", ""),
    ("sorting.py", "merge([5, 3, 8, 1, 9])", ""),
    ("sorting.py", "search([1, 3, 5, 7, 9, 11, 13], 4)", ""),
    ("classics.py", "gcd(1071, 462)", ""),
    ("classics.py", "fibonacci(7)", ""),
    ("classics.py", "list(primes(20))", ""),
    ("classics.py", "root(2)", ""),
    ("classics.py", "hanoi(3, 'A', 'C', 'B')", ""),
    ("classics.py", "common('Tor', 'Tier')", ""),
    ("classics.py", "breadth_first({'a': 'bc', 'b': 'd', 'c': 'd', 'd': ''}, 'a')", ""),
    ("classics.py", "dijkstra([[(1, 4), (2, 1)], [], [(1, 2)]])", ""),
    ("linked.py", "reverse(Cell(1, Cell(2, Cell(3)))).value", "hide: Cell"),
    ("linked.py", "grow([4, 2, 6, 3])", ""),
    ("linked.py", "share()", ""),
];

fn body((file, call, options): &Case) -> String {
    format!("src: {file}\ncall: {}\n{options}", json!(call))
}

/// Records all cases, and compares each with its part of the plain run's output.
fn record(language: &str, cases: &[Case], plain: impl Fn(&Site) -> Command) -> (Site, Vec<Value>) {
    let site = Site::new();
    for (name, bytes) in tree(&repository().join("tests/data/listings").join(language)) {
        site.write(&format!("content/{name}"), bytes);
    }
    let bodies: Vec<_> = cases.iter().map(body).collect();
    site.write("content/a.md", article(&bodies));
    site.kreide(&["record"]).succeeds();

    let printed = Run::of(plain(&site).current_dir(site.path("content"))).succeeds().stdout;
    let mut lines = printed.lines();
    let recordings: Vec<_> = bodies.iter().map(|body| shown(&site, body)).collect();
    for (recording, body) in recordings.iter().zip(&bodies) {
        let mut output = String::new();
        let result = lines.find_map(|line| {
            line.strip_prefix('=').or_else(|| {
                output.extend([line, "\n"]);
                None
            })
        });
        let result: Value = serde_json::from_str(result.unwrap()).unwrap();
        assert_eq!(json!([recording["result"]]), result, "{body}");
        assert_eq!(recording["output"], output, "{body}");
        assert!(steps(recording).len() > 5, "{body}");
    }
    let texts = recordings.iter().flat_map(steps).map(|step| step["text"].as_str().unwrap());
    let checked = texts.filter_map(check_verdict).count();
    assert!(checked > 40, "only {checked} conditions");
    site.kreide(&["check"]).succeeds();
    (site, recordings)
}

/// Recomputes a sentence such as "a[j] < p is true (a[j] = 1, p = 2)", if it has that form.
fn check_verdict(sentence: &str) -> Option<()> {
    let (condition, rest) =
        sentence.split_once(" is true (").or(sentence.split_once(" is false ("))?;
    let value = |term: &str| {
        let told = format!(", {rest}")
            .split_once(&format!(", {term} = "))
            .map(|(_, after)| after.to_owned());
        let text = told.as_deref().unwrap_or(term).split([',', ')']).next()?;
        let is_node = text.contains('(') && told.is_some();
        if text == "null" {
            Some(0)
        } else if is_node {
            Some(1)
        } else {
            text.parse::<i64>().ok()
        }
    };
    let holds = [" < ", " <= ", " > ", " >= ", " == "].into_iter().find_map(|operator| {
        let (left, right) = condition.split_once(operator)?;
        let order = value(left)?.cmp(&value(right)?);
        Some(operator.contains(["<", "=", ">"][(order as isize + 1) as usize]))
    })?;
    assert_eq!(holds, sentence.contains(" is true ("), "{sentence}");
    Some(())
}

fn last_view<'a>(recording: &'a Value, name: &str) -> &'a Value {
    &steps(recording).last().unwrap()["views"][name]
}

/// Each arrow of a diagram by the texts of its ends, sorted.
fn arrows(view: &Value) -> Vec<String> {
    let text = |id: &Value| view["nodes"][id.to_string()][0].as_str().unwrap();
    let edges = view["edges"].as_array().unwrap().iter();
    let mut arrows: Vec<_> =
        edges.map(|edge| format!("{}>{}", text(&edge[0]), text(&edge[2]))).collect();
    arrows.sort();
    arrows
}

/// Both languages share these cases, and must show them alike.
fn assert_common(recordings: &[Value]) {
    let bubble = &recordings[0];
    let compare =
        &step(bubble, "a[i] > a[i + 1] is true (a[i] = 5, a[i + 1] = -3).")["views"]["a[]"];
    assert_eq!(compare["marks"], json!({"0": "focus", "1": "partner"}));
    assert_eq!(compare["pointers"]["i"], 0);
    assert_eq!(step(bubble, "a[0] and a[1] swap.")["kind"], "swap");
    assert_eq!(last_view(bubble, "a[]")["values"], json!([-3, 1, 5, 5, 8]));

    assert_eq!(bubble["rows"][0]["values"], json!([-3, 5, 8, 1, 5]));
    assert_eq!(bubble["rows"][0]["@i"], 0);

    let probe = &step(&recordings[4], "mid becomes 3.")["views"];
    assert_eq!(probe["a[]"]["pointers"], json!({"lo": 0, "hi": 6, "mid": 3}));
    assert_eq!(probe["variables"]["changed"], json!(["mid"]));

    let back = &step(&recordings[6], "fibonacci(5) returns 5.")["views"]["stack"];
    assert_eq!(back["frames"], json!(["fibonacci(7)", "fibonacci(6)", "fibonacci(5)"]));
    assert_eq!(back["returns"], "5");

    assert_eq!(
        step(&recordings[9], "Print “A → C”.")["views"]["output"]["lines"],
        json!(["A → C"])
    );
    assert_eq!(last_view(&recordings[10], "d[]")["view"], "grid");
    assert_eq!(last_view(&recordings[10], "s[]")["values"], json!(["T", "o", "r"]));
    assert_eq!(arrows(last_view(&recordings[13], "objects")), ["2>1", "3>2"]);
    assert_eq!(last_view(&recordings[13], "objects")["chain"], true);
}

#[test]
#[ignore = "needs a JDK; scripts/test runs it"]
fn java() {
    let (_site, recordings) = record("java", &JAVA, |site| {
        let calls: String = JAVA.iter().map(|(_, call, _)| format!("show({call});\n")).collect();
        site.write(
            "content/Plain.java",
            site.read("content/Plain.java").replace("// CALLS", &calls),
        );
        let mut javac = Command::new("javac");
        javac.args(
            "-encoding UTF-8 -d ../classes Plain.java Sorting.java Numbers.java Linked.java"
                .split(' '),
        );
        Run::of(javac.current_dir(site.path("content"))).succeeds();
        let mut java = Command::new("java");
        java.args([
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-cp",
            "../classes",
            "Plain",
        ]);
        java
    });
    assert_common(&recordings);
    // A loop on one line still goes round by round.
    step(&recordings[7], "crossed[4] becomes true, k becomes 6.");
    step(&recordings[12], "This line throws NumberFormatException");
    assert_eq!(arrows(last_view(&recordings[14], "objects")), ["1>2", "2>3", "3>4", "4>2"]);
    assert_eq!(arrows(last_view(&recordings[15], "objects")), ["2>3", "4>2", "4>6"]);
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn python() {
    let (site, recordings) = record("python", &PYTHON, |_| {
        let mut python = Command::new("python3");
        python
            .args(["-Xutf8", "plain.py"])
            .args(PYTHON.iter().flat_map(|(file, call, _)| [file, call]));
        python
    });
    assert_common(&recordings);
    step(&recordings[4], "search([1, 3, 5, 7, 9, 11, 13], 4) returns None.");
    step(&recordings[7], "primes(20) yields 19.");
    step(&recordings[11], "'b' joins queue.");
    let tree = &last_view(&recordings[14], "objects")["nodes"];
    let places: Vec<_> = tree
        .as_object()
        .unwrap()
        .values()
        .map(|node| json!([node[0], node[1].as_f64(), node[2]]))
        .collect();
    assert_eq!(json!(places), json!([["4", 1.25, 0], ["2", 0.5, 1], ["6", 2.0, 1], ["3", 1.0, 2]]));
    let shared = last_view(&recordings[15], "objects");
    assert_eq!(arrows(shared), ["2>1", "3>1", "4>2", "4>3"]);
    assert_eq!(shared["nodes"].as_object().unwrap().len(), 4);

    let chosen = shown(&site, "src: sorting.py\ncall: selection([4, 2, 3, 1])\nshow: [a, least]");
    let views = &step(&chosen, "least becomes 1.")["views"];
    assert_eq!(views["variables"]["values"], json!({"least": 1}));
    assert_eq!(views["a[]"]["pointers"], json!({"least": 1}));
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn a_widget_holds_thousands_of_steps() {
    let code = std::fs::read(repository().join("tests/data/listings/python/sorting.py")).unwrap();
    let site = Site::new().with("content/sorting.py", code);
    let record = |n: usize| {
        let values: Vec<_> = (1..=n).map(|k| k * 37 % 101).collect();
        let body = format!("src: sorting.py\ncall: bubble({values:?})");
        site.write("content/a.md", article(&[&body]));
        site.kreide(&["record"]).succeeds();
        steps(&shown(&site, &body)).len()
    };
    assert!(record(20) > 450);
    site.kreide(&["check"]).succeeds();
    assert!(record(50) > 2500);
    site.kreide(&["check"]).succeeds();
}
