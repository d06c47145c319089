//! What goes wrong in a listing, and what would differ from run to run.

use std::process::Command;

use serde_json::json;

use super::{article, shown, step};
use crate::support::{Run, Site, tree};

const JAVA: &str = r#"import java.nio.file.*;
class Faults {
    private static int divide(int a, int b) {
        return a / b;
    }
    static void spin(String file) throws Exception {
        Files.writeString(Path.of(file), "" + ProcessHandle.current().pid());
        while (true) { }
    }
    static void clear(int[] a) { a[0] = 0; }
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(new int[n] + " " + Math.random() + " " + Helper.twice(n));
        System.exit(0);
    }
}
"#;

const PYTHON: &str = r#"import os, random, subprocess, sys, time
def divide(a, b):
    return a // b
def spin(file, pause):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
    with open(file, "w") as pids:
        print(os.getpid(), child.pid, file=pids)
    while True: time.sleep(pause)
def deep(n):
    return deep(n + 1)
def clear(a):
    a[0] = 0
if __name__ == "__main__":
    n = int(input())
    print(object(), random.random(), {"x", "y", "z"}, n)
"#;

/// Fails if one of the processes that a listing noted is still running.
#[track_caller]
fn assert_ended(site: &Site, file: &str) {
    assert!(!site.read(file).is_empty());
    for pid in site.read(file).split_whitespace().filter(|_| cfg!(unix)) {
        let state = Run::of(Command::new("ps").args(["-o", "stat=", "-p", pid])).stdout;
        assert!(state.trim().is_empty() || state.starts_with('Z'), "{pid} is in state {state}");
    }
}

fn spin(site: &Site, file: &str, more: &str) -> String {
    json!(format!("spin({}{more})", json!(site.path(file)))).to_string()
}

#[test]
#[ignore = "needs a JDK; scripts/test runs it"]
fn java() {
    let site = Site::new()
        .with("content/Faults.java", JAVA)
        .with("content/Helper.java", "class Helper { static int twice(int n) { return 2 * n; } }")
        .with("content/Bad.java", "class Bad {\n\tint f() {\n\t\treturn missing;\n\t}\n}\n");
    let body = |rest: &str| format!("src: Faults.java\nuses: Helper.java\n{rest}");
    let good = [
        body("call: divide(1, 0)\nexpect: {exception: java.lang.ArithmeticException}"),
        body("call: int[] a = {7, 8}; clear(a)\nexpect: {result: [0, 8]}"),
        body("stdin: 21"),
        body("stdin: 21 again"),
    ];
    let bad = [
        "src: Bad.java\ncall: new Bad().f()".to_owned(),
        body("call: divide(1)"),
        body("call: divide(2, 0)"),
        body(&format!("call: {}", spin(&site, "pid", ""))),
    ];
    site.write("content/a.md", article(&good));
    site.write("content/b.md", article(&bad));
    site.kreide(&["record"]).fails_with(&[
        "cannot find symbol\n --> content/Bad.java:3:10",
        "cannot be applied to given types;\n  --> content/b.md:13:7",
        "uncaught ArithmeticException\n --> content/Faults.java:4:9",
        "more than 5000 steps, which is the limit\n --> content/Faults.java:8:9",
        "4 errors",
    ]);
    assert_ended(&site, "pid");
    assert_eq!(tree(&site.path("recordings")).len(), good.len());
    assert_eq!(
        step(&shown(&site, &good[0]), "Ended by ArithmeticException (/ by zero).")["line"],
        4
    );
    let [first, second] = [2, 3].map(|at| shown(&site, &good[at])["output"].clone());
    assert!(first.as_str().unwrap().ends_with(" 42\n"), "{first}");
    assert_eq!(first, second, "hash codes and random numbers are the same in each JVM");
    std::fs::remove_file(site.path("content/b.md")).unwrap();
    site.kreide(&["check"]).succeeds();
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn python() {
    let site =
        Site::new().with("content/faults.py", PYTHON).with("content/bad.py", "x = 1\ny = )\n");
    let body = |rest: &str| format!("src: faults.py\n{rest}");
    let good = [
        body("call: divide(1, 0)\nexpect: {exception: ZeroDivisionError}"),
        body("call: clear([7, 8])\nexpect: {result: [0, 8]}"),
        body("call: print('</script> {{ ', end='\\n\\n')\nexpect: {output: '</script> {{'}"),
        body("stdin: 21"),
    ];
    let bad = [
        "src: bad.py".to_owned(),
        body("call: divide(1,"),
        body("call: divide(2, 0)"),
        body("call: deep(0)"),
        body("call: clear([0] * 10**6)"),
        body("call: sys.exit(3)"),
        body(&format!("call: {}", spin(&site, "busy", ", 0"))),
        body(&format!("call: {}", spin(&site, "asleep", ", 99"))),
    ];
    site.write("content/a.md", article(&good));
    site.write("content/b.md", article(&bad));
    site.kreide(&["record"]).fails_with(&[
        "content/bad.py:2:5",
        "content/b.md:11:7",
        "uncaught ZeroDivisionError\n --> content/faults.py:3:5",
        "nests more than 150 calls",
        "more than 128 KiB at once",
        "exit status 3",
        "more than 5000 steps, which is the limit\n --> content/faults.py:8:5",
        "no further step in 15 s",
        "8 errors",
    ]);
    assert_ended(&site, "busy");
    assert_ended(&site, "asleep");

    std::fs::remove_file(site.path("content/b.md")).unwrap();
    site.kreide(&["check"]).succeeds();
    let first = tree(&site.path("recordings"));
    std::fs::remove_dir_all(site.path("recordings")).unwrap();
    site.kreide(&["record"]).succeeds();
    assert_eq!(first, tree(&site.path("recordings")));

    site.write("content/a.md", article(&[body("call: clear([7, 8])\nexpect: {result: [7, 8]}")]));
    site.kreide(&["record"]).succeeds();
    site.kreide(&["check"]).fails_with(&["this claim is false", "content/a.md:8:"]);
}

#[test]
#[ignore = "needs Python and Hugo; scripts/test runs it"]
fn a_plain_hugo_site_needs_no_configuration() {
    let site = Site::empty()
        .with("hugo.toml", "contentDir = 'texte'\n")
        .with("texte/faults.py", PYTHON)
        .with("texte/a.md", article(&["src: faults.py\ncall: divide(6, 3)"]));
    site.kreide(&["record"]).succeeds();
    assert_eq!(tree(&site.path("recordings")).len(), 1);
}
