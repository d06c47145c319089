//! Kreide and Quarto on the same pages: a site, slides and a PDF.

use crate::course::{Extra, Shape};
use crate::table::Table;
use crate::tool::{Project, Tool};
use crate::write;

const ONE: Shape = Shape { sections: 1, ..Shape::course(1) };
const PAGE: &str = "content/teil-0/seite-0.md";
const WEBSITE: &str = "project: {type: website, render: ['content/**/*.md']}\nwebsite: {title: Kurs, sidebar: {contents: auto}}\n";
const DECK: &[&str] = &["render", PAGE, "--quiet", "--to", "revealjs", "--embed-resources"];
const OWN_PDF: &[&str] = &["pdf", PAGE, "-o", "out/script.pdf"];
/// Through Typst, which comes with Quarto and is quicker than its LaTeX.
const PDF: &[&str] = &["render", PAGE, "--quiet", "--to", "typst"];
const HTML: &[&str] = &["build", "--only", "html"];

/// The name, what is built, the words for Kreide and for Quarto, and the number of runs.
type Row = (&'static str, Shape, [&'static [&'static str]; 2], usize);

const ROWS: [Row; 4] = [
    ("a site of 100 pages", Shape::course(100), [HTML, &["render", "--quiet"]], 1),
    ("the slides of one page", Shape { extra: Extra::Slides, ..ONE }, [HTML, DECK], 3),
    ("a PDF of one page", ONE, [OWN_PDF, PDF], 3),
    ("a PDF of one page of 600 KB", Shape { length: 100, ..ONE }, [OWN_PDF, PDF], 3),
];

pub fn run(table: &Table) {
    for (name, shape, [own, peer], runs) in ROWS.into_iter().filter(|row| table.wants(row.0)) {
        let [kreide, quarto] = [Tool::Kreide, Tool::Quarto]
            .map(|tool| Project::generated(tool, shape, table.folder()));
        if shape.pages > 1 {
            write(&quarto.folder.join("_quarto.yml"), WEBSITE);
        }
        table.measure(name, runs, &[&|| kreide.cold(own), &|| quarto.cold(peer)]);
        if shape.pages > 1 {
            quarto.assert_has(&format!("_site/content/{}.html", shape.path(shape.pages - 1)));
        }
    }
}
