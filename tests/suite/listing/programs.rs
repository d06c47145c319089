//! Programs as people write them: bare methods, imports, streams, and syntax of later versions.

use std::process::Command;

use super::{article, shown, step, steps};
use crate::support::{Run, Site};

const BARE: &str = "import java.util.ArrayList;

class Node { int key; Node(int key) { this.key = key; } }

static int sort(int[] a) {
    List<Node> seen = new ArrayList<>();
    if (a[0] > a[1]) swap(a, 0, 1);
    seen.add(new Node(a[0]));
    assert a.length == 99;
    return seen.get(0).key;
}
";

const COMPACT: &str = "int count = 20;
int twice(int n) { return 2 * n; }
void main() {
    count++;
    System.out.println(twice(count));
}
";

/// The version that a runtime prints, as its first two numbers.
fn version(program: &str) -> (u32, u32) {
    let printed = Run::of(Command::new(program).arg("--version")).succeeds().stdout;
    let mut numbers = printed.split([' ', '.', '\n']).filter_map(|word| word.parse().ok());
    (numbers.next().unwrap(), numbers.next().unwrap_or(0))
}

#[test]
#[ignore = "needs a JDK; scripts/test runs it"]
fn java() {
    let site = Site::new()
        .with("content/Sort.java", BARE)
        .with("content/swap.java", "static void swap(int[] a, int i, int j) { int t = a[i]; a[i] = a[j]; a[j] = t; }")
        .with("content/Compact.java", COMPACT)
        // The JDK's Stack wins over the neighbour, and Half is found in its package.
        .with("content/Stack.java", "class Stack { broken }")
        .with("content/util/Half.java", "package util; public class Half { public static int of(int n) { return n / 2; } }")
        .with("content/User.java", "import java.util.*; import util.Half;\nclass User {\nint f() {\nreturn Half.of(8) + new Stack<Integer>().size();\n}\n}");
    let blocks = [
        "src: Sort.java\nuses: swap.java\ncall: Sort.sort(new int[]{5, 3})\nexpect: {result: 3}",
        "src: Compact.java\nexpect: {output: 42}",
        "src: User.java\ncall: f()\nexpect: {result: 4}",
    ];
    site.write("content/a.md", article(&blocks));
    site.kreide(&["record"]).succeeds();
    site.kreide(&["check"]).succeeds();
    assert_eq!(step(&shown(&site, blocks[1]), "count becomes 21.")["line"], 4);
    assert!(steps(&shown(&site, blocks[0])).iter().all(|step| step["line"] != 9));

    site.write("content/util/Half.java", "package util;");
    site.kreide(&["check"]).fails_with(&["is stale", "content/util/Half.java has changed"]);

    site.write("content/New.java", "void main() {\n    IO.println(7);\n}\n");
    site.write("content/a.md", article(&["src: New.java\nexpect: {output: 7}"]));
    let run = Run::of(site.command(&["record"]).env_remove("JAVA_HOME"));
    match version("java").0 {
        25.. => _ = (run.succeeds(), site.kreide(&["check"]).succeeds()),
        _ => _ = run.fails_with(&["content/New.java:2:5", "for Java 25 or later"]),
    }
}

#[test]
#[cfg(unix)]
fn java_home_wins_over_the_path() {
    use std::os::unix::fs::PermissionsExt;

    let site =
        Site::new().with("content/A.java", COMPACT).with("content/a.md", article(&["src: A.java"]));
    for folder in ["home/bin", "path"] {
        let path = format!("{folder}/java");
        site.write(&path, format!("#!/bin/sh\necho started from {folder} >&2\n"));
        std::fs::set_permissions(site.path(&path), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut record = site.command(&["record"]);
    record.env("JAVA_HOME", site.path("home")).env("PATH", site.path("path"));
    Run::of(&mut record).fails_with(&["started from home/bin"]);
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn python() {
    let streams = "import sys\nfrom .near import one\nfrom ..far import two\n\
                   sys.stdout.reconfigure(encoding='utf-8')\n\
                   n = int(sys.stdin.buffer.read())\nprint('ä', n + one + two)\n\
                   sys.stdout.buffer.write(b'raw')\n";
    let site = Site::new()
        .with("content/1.2-week/streams.py", streams)
        .with("content/1.2-week/near.py", "one = 1\n")
        .with("content/far.py", "two = 2\n");
    let block = "src: 1.2-week/streams.py\nstdin: 4\nexpect: {output: [ä 7, raw]}";
    site.write("content/a.md", article(&[block]));
    site.kreide(&["record"]).succeeds();
    site.kreide(&["check"]).succeeds();
    site.write("content/far.py", "two = 3\n");
    site.kreide(&["check"]).fails_with(&["is stale", "content/far.py has changed"]);

    let generic =
        "def first[T](a: list[T]) -> T:\n    return a[0]\nfirst.__annotations__\nfirst([4])\n";
    site.write("content/generic.py", generic);
    site.write("content/a.md", article(&["src: generic.py"]));
    let run = site.kreide(&["record"]);
    if version("python3") < (3, 12) {
        run.fails_with(&["content/generic.py:1:", "for Python 3.12 or later"]);
    } else {
        run.succeeds();
        let recording = shown(&site, "src: generic.py");
        assert_eq!(recording["counters"]["calls"], 2);
        step(&recording, "Call first([4]).");
    }
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn the_longest_run_builds_with_a_large_table() {
    let code =
        "d = [[0] * 32 for _ in range(16)]\nfor i in range(2497):\n    d[i % 16][i // 99] = i\n";
    let site = Site::new().with("content/wide.py", code);
    site.write("content/a.md", article(&["src: wide.py\nexpect: {steps: 4998}"]));
    site.kreide(&["record"]).succeeds();
    site.kreide(&["check"]).succeeds();
}
