//! Blocks with `as: exercise`, and `kreide sheet`.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::{Site, assert_has, tree};

const SORT: &str = "type: insertion-sort\ninput: {random: 6}\nwhere: swaps == 9\npoints: 2,5";

fn exercise(keys: &str) -> String {
    format!("```widget\n{keys}\nas: exercise\n```\n\n")
}

fn site(body: &str) -> Site {
    Site::new().with("content/blatt.md", format!("---\ntitle: Blatt\ndraft: true\n---\n{body}"))
}

fn sheet(site: &Site, options: &str) {
    let options: Vec<_> = ["sheet", "blatt"].into_iter().chain(options.split(' ')).collect();
    site.kreide(&options).succeeds();
}

fn all(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn inputs(html: &str) -> Vec<String> {
    all("Input: <b>(.*?)</b>", html)
}

/// The cells of each row of the tables' bodies.
fn rows(html: &str) -> Vec<Vec<String>> {
    let bodies = all("<tbody>(.*?)</tbody>", html).concat();
    all("<tr>(.*?)</tr>", &bodies).iter().map(|row| all("<td[^>]*>(.*?)</td>", row)).collect()
}

#[test]
fn each_variant_satisfies_where_and_has_the_right_solution() {
    let site = site(&exercise(SORT));
    sheet(&site, "-o out --variants 12");
    let mut seen = BTreeSet::new();
    for variant in 1..=12 {
        let task = site.read(&format!("out/sheets/variant-{variant:03}.html"));
        let solution = site.read(&format!("out/solutions/variant-{variant:03}-solution.html"));
        assert_eq!(inputs(&task), inputs(&solution));
        assert_has(&task, &["2.5 points", &format!("Variant {variant}<")]);
        let mut values: Vec<u32> =
            inputs(&task)[0].split(' ').map(|n| n.parse().unwrap()).collect();
        let inversions = (0..6).flat_map(|j| (0..j).map(move |i| (i, j)));
        assert_eq!(inversions.filter(|&(i, j)| values[i] > values[j]).count(), 9);
        seen.insert(values.clone());
        for i in 1..6 {
            values[..=i].sort();
            assert_eq!(
                rows(&solution)[i][1..],
                values.iter().map(u32::to_string).collect::<Vec<_>>()
            );
            assert_eq!(rows(&task)[i][1..].concat(), "");
        }
    }
    assert_eq!(seen.len(), 12);
}

#[test]
fn a_block_that_cannot_be_drawn_fails_the_build() {
    let blocks = [
        "type: insertion-sort\nwhere: swaps > 21",
        "type: insertion-sort\nwhere: swops == 1",
        "type: insertion-sort\nwhere: swaps + 1",
        "type: insertion-sort\ninput: 2 1\nwhere: swaps == 0",
        "type: insertion-sort\npoints: many",
    ];
    site(&blocks.map(exercise).concat()).kreide(&["check", "--drafts"]).fails_with(&[
        "none of 3000 inputs of size 7",
        "swaps from ",
        "did you mean `swaps`",
        "neither true nor false",
        "does not satisfy `swaps == 0`",
        "`points` must be a number",
    ]);
}

#[test]
fn a_student_keeps_the_same_sheet_however_the_list_is_saved() {
    let site = site(&exercise(SORT));
    let utf16 = "\u{feff}Name\tID number\r\nJörg Müller\t0123\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let lists: [Vec<u8>; 9] = [
        "Name,Number\nJörg Müller,0123\n".into(),
        b"Kurs: Algo; WS\r\n\r\nNr.;Matr.-Nr.;Name;Vorname\r\n1;77;Li;An\r\n2;123;M\xfcller;J\xf6rg\r\n;;;\r\n".into(),
        "\u{feff}\"First name\",\"Last name\",\"ID number\",Email\nJörg,Müller,0123,j@example.org".into(),
        "sep=;\nMatrikelnummer;Nachname;Vorname\n=\"0123\"; Mu\u{308}ller ;Jörg\n".into(),
        "9;<b>Eve</b>\n0123;Jörg Müller\n".into(),
        "Nachname,Vorname,Matrikelnummer\r\"von A, B\",C,5\rMüller,Jörg,0123\r".into(),
        utf16.collect(),
        "Teilnehmer/in;Matrikelnr. (neu)\nA;-\nTeilnehmer/in;Matrikelnr. (neu)\nJörg Müller;123,00\n".into(),
        "Student,ID,SIS User ID\n    Points Possible,,\nJörg Müller,9,0 123\n".into(),
    ];
    let mut tasks = BTreeSet::new();
    for list in lists {
        site.write("list.csv", list);
        sheet(&site, "-o out --students list.csv --seed 5");
        let written = tree(&site.path("out/sheets"));
        let (_, own) =
            written.iter().find(|(name, _)| name.ends_with("123-jörg-müller.html")).unwrap();
        let own = String::from_utf8_lossy(own);
        assert_has(&own, &["<b>Jörg Müller</b>", "123</b>"]);
        assert!(written.values().all(|page| !String::from_utf8_lossy(page).contains("<b>Eve")));
        tasks.insert(inputs(&own));
    }
    assert_eq!(tasks.len(), 1);
    assert_eq!(tree(&site.path("out/sheets")).len(), 1, "those who left the list have no sheet");
    sheet(&site, "-o out --students list.csv --seed 6");
    assert!(!tasks.contains(&inputs(&site.read("out/sheets/0123-jörg-müller.html"))));

    for (list, message) in [
        ("Name;Number\nA;1\nB;01\n", "line 2 has this number too"),
        ("Name;Number\nA;1,23457E+11\n", "has rounded the number"),
        ("Name,Number\nMüller, Jörg,1\n", "more cells than"),
        ("A;1;2\nB;3;4\n", "not clear which columns"),
        ("Number;Name\n1;A\nTotal: 1\n", "this row has no name"),
        ("Name;Number\n\"A;1\nB;2\n", "never closed"),
        ("Name;Number\nA;1234\nB;1.234\n", "line 2 has this number too"),
        ("Name;Number\n", "this one has 0"),
    ] {
        site.write("list.csv", list);
        site.kreide(&["sheet", "blatt", "-o", "out", "--students", "list.csv"])
            .fails_with(&[message]);
    }
}

#[test]
fn solutions_reach_neither_a_student_nor_the_site() {
    let wording = "Own *words* ![x](a.svg)\n\n<!-- SECRET -->\n\n> [!EXERCISE]\n> Prove it.\n>\n> > [!SOLUTION]\n> > SECRET[^a]\n\n<details><summary>Answer</summary>\n\nSECRET\n\n</details>\n\n[^a]: SECRET\n\n";
    let site = site(&format!("{wording}{}", exercise(SORT)))
        .with("content/a.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
        .with("content/other.md", "---\ndraft: true\n---\n[broken](nowhere.md)");
    sheet(&site, "-o out");
    sheet(&site, "-o out.xml --format moodle");
    let task = site.read("out/sheets/variant-001.html");
    assert_has(&task, &["<em>words</em>", "Prove it.", "src=\"data:image/svg+xml;base64,"]);
    assert!(!task.contains("SECRET") && !site.read("out.xml").contains("SECRET"));
    assert_eq!(site.read("out/solutions/variant-001-solution.html").matches("SECRET").count(), 3);

    site.kreide(&["build", "--out", "www"]).succeeds();
    for output in ["static/x", "content/x", "dist/html/x", "www", "www/html/x", "out/../static"] {
        site.kreide(&["sheet", "blatt", "-o", output]).fails_with(&["part of the site"]);
    }
    site.kreide(&["sheet", "blatt", "-o", "kreide.yaml", "--format", "moodle"])
        .fails_with(&["in the way"]);
}

#[test]
fn empty_rows_give_nothing_away_and_solutions_show_the_outcome() {
    let types = ["quick-sort", "search-tree", "edit-distance", "dijkstra"];
    let site = site(&types.map(|name| exercise(&format!("type: {name}"))).concat());
    sheet(&site, "-o out --variants 10");
    let counts = |folder: &str| -> BTreeSet<_> {
        let pages =
            tree(&site.path(folder)).into_values().map(|page| String::from_utf8(page).unwrap());
        pages.map(|page| rows(page.split("Task 2").next().unwrap()).len()).collect()
    };
    assert_eq!(counts("out/sheets").len(), 1);
    assert!(counts("out/solutions").len() > 1);
    assert!(counts("out/solutions").last() < counts("out/sheets").first());
    let task = site.read("out/sheets/variant-001.html");
    assert_has(&task, &["Edit distance: <span", "how often an estimate falls"]);
    assert_eq!(task.matches("role=\"img\"").count(), 1);
    let solution = site.read("out/solutions/variant-001-solution.html");
    assert_eq!(solution.matches("role=\"img\"").count(), 6 + 1);
}

#[test]
fn moodle_gets_a_field_for_each_value_with_its_signs_escaped() {
    let signs = "type: insertion-sort\ninput: '[\"b}\", \"a*\", \"c#~<&\"]'";
    let site =
        site(&format!("Set {{1:SA:=x}}.\n\n{}{}", exercise(signs), exercise("type: dijkstra")));
    sheet(&site, "-o m/q.xml --variants 3 --format moodle");
    let xml = site.read("m/q.xml");
    let categories = all("<category><text>(.*?)<", &xml);
    assert_eq!(categories.len(), 2);
    assert_eq!(categories[0], "$course$/top/Blatt/Task 1: Insertion sort");
    assert_eq!(xml.matches("type=\"cloze\"").count(), 6);
    assert_eq!(xml.matches("<file name=").count(), 6);
    let fields = all(r"\{1:SHORTANSWER:(.*?)~\?+\}", &xml.replace("&amp;", "&"));
    assert_eq!(fields[..3], ["=a&#92;*", "=b&#125;", "=c&#35;&#126;&#60;&#38;"]);
    assert!(fields.contains(&"=∞~=inf~=oo".into()) && !xml.contains("{1:SA"));
}

/// The text of each question, with each field as its weight and first answer.
fn questions(site: &Site, keys: &str) -> Vec<String> {
    site.write("content/blatt.md", format!("---\ntitle: Blatt\n---\n{}", exercise(keys)));
    sheet(site, "-o q.xml --variants 8 --format moodle");
    let field = Regex::new(r"\{(\d):SHORTANSWER:=(.*?)~.*?\}").unwrap();
    let texts = all("(?s)<questiontext.*?<text>(.*?)</text>", &site.read("q.xml"));
    texts.iter().map(|text| field.replace_all(text, "‹$1 $2›").into_owned()).collect()
}

#[test]
fn the_fields_in_moodle_give_no_answer_away() {
    let site = Site::new();
    for name in ["quick-sort", "bubble-sort", "topological-sort"] {
        let all = questions(&site, &format!("type: {name}"));
        let counts =
            |mark| all.iter().map(|text| text.matches(mark).count()).collect::<BTreeSet<_>>();
        assert_eq!(counts("‹").len(), 1, "{name}");
        assert!(counts("‹0 -›").len() > 1, "{name}");
    }
    let depths = &questions(&site, "type: b-tree\ninput: 3 1 2")[0];
    assert_eq!(all("‹1 (.*?)›", depths), ["0", "0", "0", "1", "0", "1", "1"]);
    let trie = &questions(&site, "type: trie\ninput: insert an, insert at")[0];
    assert_eq!(all("‹1 (.*?)›", trie), ["3", "1", "0", "4", "2", "1", "4"]);
}

#[test]
fn a_slip_that_would_reach_the_students_is_refused_or_named() {
    let arguments = ["sheet", "blatt", "-o", "out"];
    site(&format!("> [!SOLUTON]\n> SECRET\n\n{}", exercise(SORT)))
        .kreide(&arguments)
        .fails_with(&["`[!SOLUTON]` is no callout"]);
    site(&exercise("type: insertion-sort\nwhere: swaps == 0"))
        .kreide(&arguments)
        .fails_with(&["too few to draw one for each student"]);

    let site = site(&format!("## Task 1\n\n{}{}", exercise(SORT), exercise("type: n-queens")));
    site.write("list.csv", "Who;Number\nA;1\n");
    let run = site.kreide(&["sheet", "blatt", "-o", "out", "--students", "list.csv"]).succeeds();
    assert_has(&run.stdout, &["the list has no names", "variants share this task"]);
    assert!(!site.read("out/sheets/1.html").contains("Task 2"));
}

#[test]
fn a_pdf_needs_a_browser() {
    let site = site(&exercise(SORT));
    let mut command = site.command(&["sheet", "blatt", "-o", "out", "--format", "pdf"]);
    crate::support::Run::of(command.env("KREIDE_BROWSER", site.path("none")))
        .fails_with(&["cannot print with"]);
}
