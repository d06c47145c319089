//! LaTeX as lecturers paste it.

use crate::markdown::{html, refused, render};
use crate::support::{Site, assert_has};

/// The LaTeX of each formula that is found, in a text that gives no message.
#[track_caller]
fn formulas(text: &str) -> Vec<String> {
    let article = render(text);
    let problems: Vec<_> = article.problems.iter().map(ToString::to_string).collect();
    assert!(problems.is_empty(), "{text}\n{}", problems.concat());
    let words = |tex: &str| tex.split_whitespace().collect::<Vec<_>>().join(" ");
    article.formulas.iter().map(|formula| words(&formula.tex)).collect()
}

#[track_caller]
fn messages(text: &str) -> String {
    render(text).problems.iter().map(ToString::to_string).collect()
}

#[test]
fn every_way_to_write_a_formula_is_read() {
    for (text, tex) in [
        (r"a \(x_1 < y_1\) b", "x_1 < y_1"),
        ("\\[\nx\n\\]", "x"),
        (r"so \[ \sum_i i \] is", r"\sum_i i"),
        ("```math\nx\n```", "x"),
        (r"in $ n \log n $ steps", r"n \log n"),
        ("$`x`$", "x"),
        ("the $i$th", "i"),
        ("$2^n$2", "2^n"),
        ("$1 + 2$, so", "1 + 2"),
        ("$$\n\\begin{cases} a\n\n\\end{cases}\n$$", r"\begin{cases} a \end{cases}"),
        (r"a\[1] is $\pi$", r"\pi"),
        (r"$5 for $\alpha$", r"\alpha"),
        ("\\begin{align}\na &= 1\n\\end{align}", r"\begin{align} a &= 1 \end{align}"),
        ("$$\na\n- b\n+ c\n1. d\n=\n> e\n$$", "a - b + c 1. d = > e"),
        ("> - $$\n>   a\n>   > b\n>   $$", "a > b"),
        ("| a | b |\n|-|-|\n| $O(|V| + |E|)$ | c |", "O(|V| + |E|)"),
        ("| $|V|$ | b |\n|-|-|\n| 1 | c |", "|V|"),
        (r"$a*b*c_1 \text{ if $x$}$", r"a*b*c_1 \text{ if $x$}"),
        ("<div>\n$a &lt; b$\n</div>", "a < b"),
    ] {
        assert_eq!(formulas(text), [tex], "{text}");
    }
}

#[test]
fn prices_citations_and_code_stay_text() {
    for text in [
        r"see \[1\] and \[2, 3\]",
        "$5 and $10",
        "$10, or 20$",
        r"C:\temp and \\frac{a}",
        "from 5 $ to 6 $",
        "$HOME/$1 and $PATH",
        r"\$x\$",
        "`$x$` <code>$y$</code>\n\n    $z$",
        "| a | b |\n|-|-|\n| $5 | 6$ |",
        "https://example.org/$a$",
    ] {
        assert_eq!(formulas(text), [""; 0], "{text}");
    }
}

#[test]
fn a_slip_is_reported_at_its_place() {
    for (text, parts) in [
        (r"So $\frac{a}{b$ is", &["error", "p.md:1:13", "never closed"][..]),
        ("$$\na +\n\\farc{1}{2}\n$$", &["p.md:3:1", r"did you mean `\frac`"]),
        ("- ```math\n  a\n  b \\alpah\n  ```", &["p.md:3:5", r"`\alpha`"]),
        (r"half is \frac{1}{2}", &["warning", "p.md:1:9", "outside a formula"]),
        (r"$\left( a$", &["do not pair up"]),
        (r"$a^b^c$", &["two scripts"]),
        (r"$\log n steps", &["warning", "no partner"]),
        ("$$\na\n\nb", &["warning", "no partner"]),
        ("\\begin{itemize}\n\\end{itemize}", &["no environment for maths"]),
        (r"$\def\a{\a}\a$", &["without end"]),
        (r"$\href{https://example.org}{a}$", &["no command"]),
        (r"see \eqref{nope}", &["error", "label `nope`"]),
        ("$$a \\label{x}$$\n\n$$b \\label{x}$$", &["error", "stands twice"]),
    ] {
        assert_has(&messages(text), parts);
    }
}

#[test]
fn deep_nesting_is_an_error() {
    for (open, close) in [("{", "}"), ("x^{", "}"), (r"\sqrt{", "}"), (r"\text{$", "$}")] {
        let tex = format!("{}x{}", open.repeat(2400), close.repeat(2400));
        refused(&format!("```math\n{tex}\n```"), &["p.md:2", "limit"]);
    }
}

#[test]
fn everyday_latex_works() {
    let text = r"\newcommand{\N}{\mathbb{N}} \newcommand{\pow}[2][2]{#2^{#1}}
\DeclareMathOperator{\dist}{dist}

$\def\half#1{\frac{#1}{2}}$ $\N \dist(a) \pow{y} \half{z} \boxed{b} \textcolor{red}{c} \mbox{if $d$}$

$$\sum_{\substack{i \\ j}} \begin{split} e &= f \end{split}$$

\begin{eqnarray*} g &=& h \end{eqnarray*}";
    assert_has(
        &html(text),
        &["ℕ", ">dist</mi>", "<msup><mi>y</mi><mn>2</mn>", "<mfrac><mi>z</mi>", "box", "\"red\""],
    );
}

#[test]
fn scripts_and_fractions_have_as_many_children_as_a_browser_expects() {
    let name = "<mrow><mi>max</mi><mo";
    assert_has(
        &html(r"$x_{\max}$ $\frac{\max}{2}$ $\left< y \right>$"),
        &[&format!("<msub><mi>x</mi>{name}"), &format!("<mfrac>{name}"), "⟨", "⟩"],
    );
}

#[test]
fn equations_are_numbered_through_the_page() {
    let text = r"By \eqref{b}, $\ref{c}$ and [](#a).

\begin{equation} x \label{a} \end{equation}

$$\begin{align} y \nonumber \\ z \label{b} \end{align}$$

$$ u \tag{7} \label{c} $$

$$ v $$

\begin{equation} w \end{equation}";
    let html = html(text);
    assert_has(&html, &["\"#b\">(2)</a>", "\"#c\">7</a>", "\"#a\">Equation (1)</a>"]);
    let numbers = html.split("<mtext>(").skip(1).map(|rest| &rest[..1]);
    assert_eq!(numbers.collect::<Vec<_>>(), ["1", "2", "7", "3"]);
}

#[test]
fn a_tilde_between_a_word_and_a_formula_is_a_tie() {
    let html = html(r"Eq.~\eqref{a} for node~$v$ takes ~$n$ steps. $$x \label{a}$$");
    assert_has(&html, &["Eq.\u{a0}<a", "node\u{a0}<math", "takes ~<math"]);
}

#[test]
fn formulas_show_in_titles_and_are_searched() {
    let page =
        "---\ntitle: 'In $n^2$'\ndescription: 'Why $k^3$'\n---\n## A $m^4$\n## B\n$O(\\log z)$";
    let site = Site::new().with("content/p.md", page);
    site.kreide(&["build"]).succeeds();
    let (page, home) = (site.read("dist/html/p/index.html"), site.read("dist/html/index.html"));
    assert_has(&page, &["<title>In n^2", "<h1><span>In <math ", "content=\"Why k^3\""]);
    assert_eq!(page.matches("<mi>m</mi><mn>4</mn>").count(), 2);
    assert_has(&home, &["<mi>n</mi><mn>2</mn>", "<mi>k</mi><mn>3</mn>"]);
    assert!(!page.contains('$') && !home.contains('$'));
    assert_has(&site.read("dist/html/kreide/search/en/words-0.js"), &["log"]);
}

#[test]
fn a_formula_keeps_its_accents_as_plain_text() {
    let page = r"---
title: '$\text{Größe à l’été, Erdős} + \hat{x}$'
---";
    let site = Site::new().with("content/p.md", page);
    site.kreide(&["build"]).succeeds();
    assert_has(&site.read("dist/html/p/index.html"), &["<title>Größe à l’été, Erdős + x"]);
}

#[test]
fn only_a_site_with_maths_has_the_font() {
    let site = Site::new();
    for (text, has_font) in [("$5", false), ("$x$", true)] {
        site.write("content/p.md", text);
        site.kreide(&["build"]).succeeds();
        assert_eq!(site.path("dist/html/kreide/math.otf").exists(), has_font);
    }
}
