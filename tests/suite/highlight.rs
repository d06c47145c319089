use kreide::testing::lines;

use crate::support::assert_has;

#[test]
fn every_language_gets_its_colours() {
    #[rustfmt::skip]
    let cases: &[(&str, &str, &[&str])] = &[
        ("java", "static int f(String s) { return g(\"a\", 1); } // c", &["k:static", "t:int", "f:f", "t:String", "f:g", "s:\"a\"", "n:1", "c:// c"]),
        ("c", "#include <stdio.h>\nint main(void) { return 0; }", &["m:#include", "t:int", "f:main", "k:return", "n:0"]),
        ("c++", "template <class T> T f(T a) { return std::max(a, 1); }", &["k:template", "t:T", "f:max"]),
        ("python", "def f(a):\n    return a.g(None, 'x') # c", &["k:def", "f:f", "f:g", "n:None", "s:'x'", "c:# c"]),
        ("js", "const a = { b: f(1.5) };", &["k:const", "p:b", "f:f", "n:1.5"]),
        ("typescript", "interface A { b: number }", &["k:interface", "t:A", "t:number"]),
        ("rust", "fn f(a: u8) { println!(\"x\"); }", &["k:fn", "f:f", "t:u8", "m:println", "s:\"x\""]),
        ("go", "func f(a int) { g(\"x\", nil) }", &["k:func", "f:f", "t:int", "s:\"x\"", "n:nil"]),
        ("c#", "class A { int F() => 1; }", &["k:class", "t:A", "t:int", "f:F", "n:1"]),
        ("kotlin", "fun f(a: Int) = \"x\"", &["k:fun", "t:Int", "s:\"x\""]),
        ("haskell", "f :: Int -> Int\nf a = if a > 1 then a else 0 -- c", &["t:Int", "k:if", "n:1", "c:-- c"]),
        ("sql", "SELECT a FROM b WHERE c = 1;", &["k:SELECT", "k:WHERE", "n:1"]),
        ("shell", "if true; then ls $A \"x\"; fi # c", &["k:if", "f:ls", "v:$A", "s:\"x\"", "c:# c"]),
        ("html", "<a href=\"x\">b</a>", &["k:a", "p:href", "s:\"x\""]),
        ("css", ".a { color: #fff; }", &["t:a", "p:color", "n:#fff"]),
        ("json", "{\"a\": [\"b\", 1, true]}", &["p:\"a\"", "s:\"b\"", "n:1", "n:true"]),
        ("yaml", "a: b\nc: 1 # d", &["p:a", "s:b", "n:1", "c:# d"]),
        ("toml", "a = \"b\"\nc = 1", &["p:a", "s:\"b\"", "n:1"]),
        ("Makefile", "all: a\n\t$(CC) a # c", &["f:all", "v:$(CC)"]),
    ];
    for (language, code, tokens) in cases {
        let html = lines(language, &format!("{code}\n")).join("\n");
        for (class, text) in tokens.iter().filter_map(|token| token.split_once(':')) {
            assert_has(&html, &[&format!("<span class=\"{class}\">{text}</span>")]);
        }
    }
}

#[test]
fn a_token_over_several_lines_is_closed_on_each() {
    let expected = ["<span class=\"c\">/* a</span>", "", "<span class=\"c\">b */</span> x &lt; y;"];
    assert_eq!(lines("c", "/* a\n\nb */ x < y;\n"), expected);
}

#[test]
fn an_unknown_language_is_plain_text() {
    assert_eq!(lines("cobol", "IF a < b\n</script>"), ["IF a &lt; b", "&lt;/script&gt;"]);
}

#[test]
fn code_that_would_exhaust_a_parser_is_plain_text() {
    let odd = [("cpp", "a<"), ("c", "a("), ("c", "/* "), ("python", "a?"), ("html", "<!--")];
    for (language, piece) in odd {
        let code = format!("f(1);\n{}", piece.repeat(120_000 / piece.len()));
        assert_eq!(lines(language, &code), lines("text", &code), "{piece}");
    }
}

#[test]
fn long_code_keeps_its_colours_to_the_end() {
    let code = "int größe(int a) { return a < 1 ? 0 : f(a); } // 排序\n".repeat(1_500);
    let lines = lines("cpp", &code);
    assert_has(&lines[0], &["<span class=\"f\">größe</span>"]);
    assert!(lines.iter().all(|line| *line == lines[0]));
}
