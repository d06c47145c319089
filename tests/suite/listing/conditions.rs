//! The outcome of an `if` that has its body on the same line.

use super::{article, shown, step, steps};
use crate::support::Site;

const JAVA: &str = "class Inline {
    static int scan(int[] a, Integer big, Integer other) {
        int m = a[0];
        for (int i = 1; i < a.length; i++) {
            if (a[i] >= m) m = a[i];
            if (i > 1 && a[i] % 2 == 1) note(i);
            if (i == 1) hidden(a);
            if (a[i] == 7) break;
        }
        if (big == other) m = 0;
        if (m * 2000000000 > 0) m = 1;
        m++; if (m > 100) m = 2;
        if (!(m < -1)) return m;
        return 0;
    }
    static void note(int k) { }
    static void hidden(int[] a) { a[0] = 0; }
}
";

const PYTHON: &str = "def scan(a, last=None):
    m = a[0]
    for i in range(1, len(a)):
        if a[i] >= m: m = a[i]
        if i > 1 and a[i] % 2 == 1: note(i)
        if i == 1: hidden(a)
        if a[i] == 7: break
    if last is not None: m = 0
    if -m % 2 == 1: m = 1
    if not m < -1: return m
def note(k):
    pass
def hidden(a):
    a[0] = 0
";

fn assert_told(file: &str, code: &str, call: &str, own: &[&str]) {
    let body = format!("src: {file}\ncall: {call}\nhide: hidden");
    let site = Site::new().with(&format!("content/{file}"), code);
    site.write("content/a.md", article(&[&body]));
    site.kreide(&["record"]).succeeds();
    let recording = shown(&site, &body);
    let common = [
        "a[i] >= m is true (a[i] = 4, m = 4).",
        "a[i] >= m is false (a[i] = 3, m = 4).",
        "a[i] >= m is true (a[i] = 7, m = 4). m becomes 7.",
        "i == 1 is true (i = 1). a[0] becomes 0.",
        "a[i] == 7 is true (a[i] = 7).",
    ];
    for sentence in common.iter().chain(own) {
        step(&recording, sentence);
    }
    let texts = steps(&recording).iter().map(|step| step["text"].as_str().unwrap());
    let calls: Vec<_> = texts.filter(|text| text.contains("Call note")).collect();
    assert!(calls[0].ends_with("is true (i = 2, a[i] = 3). Call note(2)."), "{calls:?}");
}

#[test]
#[ignore = "needs a JDK; scripts/test runs it"]
fn java() {
    // Boxes, an overflow and an earlier statement: the recorded values would mislead.
    let own = ["Test big == other", "Test m * 2000000000 > 0", "Test m > 100", "!(m < -1) is true"];
    assert_told("Inline.java", JAVA, "scan(new int[]{4, 4, 3, 7, 9}, 1000, 1000)", &own);
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn python() {
    let own = ["last is not None is false", "Test -m % 2 == 1", "not m < -1 is true"];
    assert_told("inline.py", PYTHON, "scan([4, 4, 3, 7, 9])", &own);
}
