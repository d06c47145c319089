//! An author's own algorithm: linking, listings, the sandbox and its limits.

use kreide::testing::{Files, minify_css, script};
use serde_json::{Value, json};

use crate::blocks::{build, errors, page, widgets};
use crate::support::{Run, Site, assert_has, repository};

fn own(algorithm: &str) -> Site {
    Site::empty().with("widgets/own/algorithm.js", algorithm)
}

fn trace(site: &Site) -> Value {
    let mut command = site.command(&["trace", "own", "--format", "json"]);
    serde_json::from_str(&Run::of(command.env("TZ", "Asia/Tokyo")).succeeds().stdout).unwrap()
}

#[track_caller]
fn assert_fails(algorithm: &str, parts: &[&str]) {
    own(algorithm).kreide(&["trace", "own"]).fails_with(parts);
}

#[test]
fn the_scaffold_is_short_and_steps_through_its_own_source() {
    let source = std::fs::read_to_string(repository().join("starter/widget/algorithm.js")).unwrap();
    let lines: Vec<_> = source.lines().collect();
    assert!(lines.len() <= 25);
    let site = own(&source);
    let recording = trace(&site);
    assert_eq!(recording["result"], json!([1, 2, 3, 5, 8, 9]));
    for (kind, call) in [("compare", "a.less("), ("swap", "a.swap(")] {
        let step = recording["steps"].as_array().unwrap().iter().find(|each| each["kind"] == kind);
        assert_has(lines[step.unwrap()["line"].as_u64().unwrap() as usize - 1], &[call]);
    }
    let widget = build(&widgets(&site), "type: own\nlaws: [swaps == inversions(input)]");
    assert_has(&page(&widget), &["kreide/array"]);
}

#[test]
fn steps_follow_named_lines_and_the_names_stay_hidden() {
    let site = own("import { step } from 'kreide';\nexport function run() {\n  step('there');\n}");
    site.write("widgets/own/listing.py", "a = 1\n\nb = a @ c  # @here @there\n");
    assert_eq!(trace(&site)["steps"][1]["line"], 3);
    assert!(!page(&build(&widgets(&site), "type: own")).contains("@here"));
    site.write("widgets/own/listing.py", "a = 1  # @here\n");
    site.kreide(&["trace", "own"]).fails_with(&["named @there", "algorithm.js:3:3"]);
    site.write("widgets/own/listing.py", "a  # @there\nb  # @there\n");
    site.kreide(&["trace", "own"]).fails_with(&["two lines are named", "listing.py:2:1"]);
}

#[test]
fn modules_keep_their_meaning_in_one_scope() {
    let main = "import twice, { x as y, bump, Box } from './a.js'
        import * as all from './b.js'
        let x = 1, { z = 5 } = {}
        ;({ x } = { x: x + 1 })
        export const run = () => (bump(), [{ x, y, z }, twice(...[2]), all.x, all.no, new Box().own(),
            Object.keys(all), ((x) => x + y)(10), all.inner.x])";
    let a = "export let x = 7\nexport function bump() { x++ }\nexport default (x) => 2 * x
        export class Box { own() { return this instanceof Box } }";
    let b = "export * from './a.js'\nexport * from './b.js'\nexport * as inner from './a.js'";
    let site = own(main).with("widgets/own/a.js", a).with("widgets/own/b.js", b);
    let names = ["Box", "bump", "inner", "x"];
    assert_eq!(
        trace(&site)["result"],
        json!([{"x": 2, "y": 8, "z": 5}, 4, 8, null, true, names, 18, 7])
    );
}

#[test]
fn linking_drops_unused_code_and_cannot_end_its_element() {
    let site = Site::empty()
        .with("a.js", "import './a.css'; import { used } from './b.js'; alert(used());")
        .with(
            "b.js",
            "export const used = () => '</script><!--';\nexport const no = () => 'unused';",
        )
        .with("a.css", "a { content: '</style>' }");
    let linked = script(&Files::open(site.root()).unwrap(), "a.js").unwrap();
    assert_has(&linked.code, &["alert(", "script>"]);
    assert!(["unused", "</script", "<!--"].iter().all(|part| !linked.code.contains(part)));
    assert_eq!(linked.css, r"a{content:'<\/style>'}");
    assert_eq!(linked.inputs, ["a.css", "b.js", "a.js"]);
}

#[test]
fn minified_css_keeps_the_spaces_that_matter() {
    let css = "/* x */ a :hover > b , c { width: calc(1px + 2px) ; content: ' ; /* */' ; }
        @media screen and (min-width: 1px) { d { background: url(a/*b.png) 0 0 !important; } }";
    let short = "a :hover>b,c{width:calc(1px + 2px);content:' ; /* */'}\
        @media screen and (min-width:1px){d{background:url(a/*b.png) 0 0!important}}";
    assert_eq!(minify_css(css), short);
}

#[test]
fn errors_point_at_the_author_s_line() {
    assert_fails("\nexport const run = (;", &["algorithm.js:2:21"]);
    assert_fails("import { stp } from 'kreide';", &["algorithm.js:1:10", "did you mean `step`?"]);
    assert_fails("import 'kreide/aray';", &["algorithm.js:1:8", "did you mean `array`?"]);
    assert_fails("import 'node:fs';", &["cannot import `node:fs`"]);
    assert_fails("import '../../../x.js';", &["outside the site"]);
    assert_fails("export const run = () => import('./x.js');", &["only have static imports"]);
    assert_fails("\nearly;\nlet early;", &["algorithm.js:2:1", "early is not initialized"]);
    let index = "import {\n  array,\n} from 'kreide/array';\nexport function run() {\n  array([1]).get(1);\n}";
    assert_fails(index, &["algorithm.js:5:3", "outside the array"]);
    assert_fails("export const go = 1;", &["algorithm.js", "does not export a function `run`"]);
    assert_fails("export async function run() {}", &["algorithm.js", "plain function"]);
}

#[test]
fn a_script_sees_no_clock_no_system_and_no_earlier_block() {
    let site = own("let runs = 0;
        export const run = () => [++runs, Date.now(), new Date().getHours(), +new Date(1970, 0, 1),
            ['fetch', 'std', 'os', 'require', 'performance'].filter((name) => name in globalThis).length];");
    assert_eq!(trace(&site)["result"], json!([1, 0, 0, 0, 0]));
    let widgets = widgets(&site);
    for id in ["a", "b"] {
        build(&widgets, &format!("type: own\nid: {id}\nexpect: {{result: 1 0 0 0 0}}"));
    }
    let random =
        own("const first = Math.random();\nexport const run = () => [first, Math.random()];");
    assert_eq!(trace(&random), trace(&random));
}

#[test]
fn each_limit_is_a_clear_error() {
    let run =
        |body| format!("import {{ step }} from 'kreide';\nexport function run(a) {{\n{body}\n}}");
    assert_fails(&run("for (;;) try { for (;;); } catch {}"), &["does not end", "algorithm.js:"]);
    assert_fails(&run("run(a);"), &["nest too deeply", "algorithm.js:3:1"]);
    let widgets_of = |body| errors(&widgets(&own(&run(body))), "type: own");
    assert_has(&widgets_of("for (;;) step();"), &["steps", "algorithm.js:3"]);
    assert_has(&widgets_of("for (;;) a.push(new Array(1e6).fill(0));"), &["out of memory"]);
    assert_has(&widgets_of("for (;;) a = [a, a, a, a, a, a, a, a];"), &["out of memory"]);
}

#[test]
fn a_loop_in_native_code_ends_too() {
    let site =
        own("export const run = () => Array.prototype.reverse.call({ length: 2 ** 53 - 1 });");
    site.kreide(&["trace", "own"]).fails_with(&["does not end"]);
}

#[test]
fn deep_or_large_scripts_are_refused() {
    assert_fails(&"(".repeat(20_000), &["algorithm.js:1"]);
    assert_fails(&" ".repeat(300_000), &["larger than the limit"]);
}

#[test]
fn a_variable_shows_a_collection_as_it_was_at_each_step() {
    let site = own("import { step } from 'kreide';
import { variables } from 'kreide/variables';
export function run() {
  const seen = new Set([1]);
  const shown = variables({ seen, best: Infinity });
  shown.set({ seen: seen.add(2) });
  step();
}");
    let recording = trace(&site);
    let at = |step: usize| &recording["steps"][step]["views"]["variables"]["values"];
    assert_eq!(at(0), &json!({"seen": "[1]", "best": "∞"}));
    assert_eq!(at(1)["seen"], "[1, 2]");
}

#[test]
fn slips_that_would_record_nonsense_are_errors() {
    let run = |body| {
        format!(
            "import {{ array }} from 'kreide/array';\nexport function run(input) {{\n{body}\n}}"
        )
    };
    assert_fails(&run("const a = array(input); a[0] < a[1];"), &["a.get(i)", "algorithm.js:3"]);
    assert_fails(&run("array(input).row({ input });"), &["a number or text", "algorithm.js:3"]);
}
