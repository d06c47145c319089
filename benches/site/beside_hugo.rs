//! Kreide and Hugo on the same pages.

use crate::course::{Extra, Shape};
use crate::preview::{Edit, Preview};
use crate::table::Table;
use crate::tool::{Project, Tool};
use crate::write;

const COURSE: Shape = Shape::course(1000);
const PROSE: Shape = Shape { listings: false, ..COURSE };
const LARGE: Shape = Shape::course(10_000);
const SORTS: Shape = Shape { extra: Extra::Sort, ..COURSE };
const HTML: &[&str] = &["build", "--only", "html"];

/// What Kreide does. Hugo builds cold, except where both serve.
#[derive(Clone, Copy)]
enum Work {
    Cold(&'static [&'static str]),
    Edited,
    Unchanged,
    Save(Edit),
    /// `kreide hugo` in the Hugo site.
    Plugin,
    /// Kreide builds cold, and Hugo builds the project that Kreide exports.
    Exported,
}

/// The name, what is built, how, and how many runs the median is taken of.
const ROWS: [(&str, Shape, Work, usize); 22] = [
    ("save to page served, 1,000 pages", COURSE, Work::Save(Edit::Title), 11),
    ("save to page served, 10,000 pages", LARGE, Work::Save(Edit::Title), 7),
    ("save with a new link, 1,000 pages", COURSE, Work::Save(Edit::Link), 7),
    ("save to search index served, 1,000 pages", COURSE, Work::Save(Edit::TitleAndSearch), 7),
    ("1,000 pages with a different sort each, cold", SORTS, Work::Cold(HTML), 5),
    ("1,000 pages with a different sort each, edited", SORTS, Work::Edited, 5),
    ("1,000 pages of prose, cold", PROSE, Work::Cold(HTML), 9),
    ("1,000 pages with listings, cold", COURSE, Work::Cold(HTML), 5),
    ("10,000 pages, cold", LARGE, Work::Cold(HTML), 1),
    ("20 pages, cold", Shape::course(20), Work::Cold(HTML), 11),
    ("1,000 pages, nothing changed", COURSE, Work::Unchanged, 3),
    ("1,000 pages, both targets", COURSE, Work::Cold(&["build"]), 3),
    ("1,000 pages, `check`", COURSE, Work::Cold(&["check"]), 3),
    ("1,000 pages with a sort each, `kreide hugo`", SORTS, Work::Plugin, 3),
    (
        "one page of 3 MB",
        Shape { sections: 1, length: 500, ..Shape::course(1) },
        Work::Cold(HTML),
        3,
    ),
    (
        "one section of 5,000 pages",
        Shape { pages: 5000, sections: 1, ..PROSE },
        Work::Cold(HTML),
        3,
    ),
    (
        "200 pages with 2,000 images of 96 KB",
        Shape { images: 10, ..Shape::course(200) },
        Work::Cold(HTML),
        3,
    ),
    ("exported: 1,000 pages of prose", PROSE, Work::Exported, 3),
    ("exported: 10,000 formulas", Shape { extra: Extra::Formulas, ..PROSE }, Work::Exported, 3),
    ("exported: 1,000 figures", Shape { extra: Extra::Figure, ..PROSE }, Work::Exported, 3),
    (
        "exported: references across 1,000 pages",
        Shape { extra: Extra::References, ..PROSE },
        Work::Exported,
        3,
    ),
    (
        "exported: 1,000 pages with slides",
        Shape { extra: Extra::Slides, ..PROSE },
        Work::Exported,
        3,
    ),
];

pub fn run(table: &Table) {
    for (name, shape, work, runs) in ROWS.into_iter().filter(|row| table.wants(row.0)) {
        let kreide = Project::generated(Tool::Kreide, shape, table.folder());
        let hugo = match work {
            Work::Exported => exported(&kreide, table),
            _ => Project::generated(
                Tool::Hugo,
                Shape { extra: Extra::None, ..shape },
                table.folder(),
            ),
        };
        let beside = |own: &dyn Fn() -> _| {
            table.measure(name, runs, &[own, &|| hugo.cold(&["build"])]);
            hugo.assert_has(&format!("public/{}/index.html", shape.path(shape.pages - 1)));
        };
        match work {
            Work::Cold(words) => beside(&|| kreide.cold(words)),
            Work::Exported => beside(&|| kreide.cold(HTML)),
            Work::Edited => {
                beside(&|| kreide.edited(&format!("content/{}.md", shape.path(7)), HTML))
            }
            Work::Unchanged => {
                kreide.run(HTML);
                beside(&|| kreide.run(HTML));
            }
            Work::Save(edit) => {
                // One server after the other, since Hugo's goes on working after it has answered.
                let saves = |site, edit| {
                    let mut preview = Preview::start(site, shape.path(7));
                    (0..runs).map(|_| preview.save(edit)).collect()
                };
                let for_peer = if edit == Edit::TitleAndSearch { Edit::Title } else { edit };
                table.report(name, vec![saves(&kreide, edit), saves(&hugo, for_peer)]);
            }
            Work::Plugin => beside(&|| {
                let site = Project::generated(Tool::Hugo, shape, table.folder());
                write(
                    &site.folder.join("config/_default/hugo.toml"),
                    "theme = \"kreide-widgets\"\n",
                );
                Project { tool: Tool::Kreide, ..site }.run(&["hugo"])
            }),
        }
    }
}

fn exported(site: &Project, table: &Table) -> Project {
    let folder = table.folder();
    site.run(&["build", "--only", "hugo"]);
    std::fs::rename(site.folder.join("dist/hugo"), &folder).unwrap();
    Project { tool: Tool::Hugo, folder }
}
