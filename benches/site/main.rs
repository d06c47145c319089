//! Kreide beside Hugo (`$HUGO`) on the same pages. `docs/speed.md` has the method.
//!
//! `cargo bench --bench site -- WORD` runs only the rows whose name holds the word; `alone`
//! runs only those without Hugo.

mod alone;
mod course;
mod tool;

use std::path::Path;

use self::course::Shape;
use self::tool::{Cost, Project, Tool};

const COURSE: Shape = Shape::course(1000);

#[derive(Clone, Copy)]
enum Work {
    Cold,
    /// Kreide runs these words; Hugo builds cold.
    Instead(&'static [&'static str]),
    Unchanged,
    Save {
        with_search: bool,
    },
    /// `kreide hugo` in the Hugo site.
    Plugin,
}

/// The name, what is built, how, and how many runs the median is taken of.
const ROWS: [(&str, Shape, Work, usize); 14] = [
    ("1,000 pages, cold", COURSE, Work::Cold, 5),
    ("the same without listings", Shape { listings: false, ..COURSE }, Work::Cold, 7),
    ("20 pages, cold", Shape::course(20), Work::Cold, 11),
    ("10,000 pages, cold", Shape::course(10_000), Work::Cold, 1),
    (
        "1,000 pages with a widget each (Hugo: none)",
        Shape { widgets: true, ..COURSE },
        Work::Cold,
        3,
    ),
    ("1,000 pages, nothing changed", COURSE, Work::Unchanged, 3),
    ("save to new page served, 1,000 pages", COURSE, Work::Save { with_search: false }, 7),
    ("save to new search index served (Hugo: page)", COURSE, Work::Save { with_search: true }, 7),
    ("1,000 pages, both targets", COURSE, Work::Instead(&["build"]), 3),
    ("1,000 pages, `check`", COURSE, Work::Instead(&["check"]), 3),
    (
        "1,000 pages with a widget each, `kreide hugo`",
        Shape { widgets: true, ..COURSE },
        Work::Plugin,
        3,
    ),
    ("one page of 3 MB", Shape { sections: 1, length: 500, ..Shape::course(1) }, Work::Cold, 3),
    (
        "one section of 5,000 pages",
        Shape { sections: 1, listings: false, ..Shape::course(5000) },
        Work::Cold,
        3,
    ),
    (
        "200 pages with 2,000 images of 96 KB",
        Shape { images: 10, ..Shape::course(200) },
        Work::Cold,
        3,
    ),
];

fn write(file: &Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, content).unwrap();
}

fn main() {
    let word =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let tools = [Tool::Kreide, Tool::Hugo];
    println!("| Work | Kreide | Hugo | Times as fast as Hugo |\n|---|--:|--:|--:|");
    // Removed only at the end, so that freeing one row's files cannot slow the next.
    let scratch = tempfile::tempdir().unwrap();
    for (row, (name, shape, work, runs)) in
        ROWS.into_iter().enumerate().filter(|(_, row)| row.0.contains(&word))
    {
        let project = |&tool: &Tool| {
            let shape = Shape { widgets: shape.widgets && tool == Tool::Kreide, ..shape };
            let folder = scratch.path().join(format!("{row}-{}", tool as usize));
            if let (Tool::Kreide, Work::Plugin) = (tool, work) {
                let site = Project::new(Tool::Hugo, shape, folder);
                write(
                    &site.folder.join("config/_default/hugo.toml"),
                    "theme = \"kreide-widgets\"\n",
                );
                return site.run_by(Tool::Kreide);
            }
            Project::new(tool, shape, folder)
        };
        let costs = measure(&tools.iter().map(project).collect::<Vec<_>>(), work, runs);
        let cells: Vec<_> = costs.iter().map(cell).collect();
        println!("| {name} | {} | {:.1} |", cells.join(" | "), costs[1].seconds / costs[0].seconds);
    }
    if matches!(word.as_str(), "" | "alone") {
        alone::run(scratch.path());
    }
}

/// The median for each project. The tools take turns, so that a busy spell hits all alike.
fn measure(projects: &[Project], work: Work, runs: usize) -> Vec<Cost> {
    let mut costs = vec![Vec::new(); projects.len()];
    for run in 0..runs {
        for (project, costs) in projects.iter().zip(&mut costs) {
            let is_kreide = project.tool == Tool::Kreide;
            match work {
                Work::Save { with_search } if run == 0 => {
                    *costs = project.preview(runs, with_search)
                }
                Work::Save { .. } => {}
                Work::Unchanged => {
                    (run == 0).then(|| project.build());
                    costs.push(project.build());
                }
                _ => {
                    project.chill();
                    costs.push(match work {
                        Work::Instead(words) if is_kreide => project.run(words),
                        Work::Plugin if is_kreide => project.run(&["hugo"]),
                        _ => project.build(),
                    });
                }
            }
        }
    }
    costs.into_iter().map(median).collect()
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

fn cell(cost: &Cost) -> String {
    let memory =
        if cost.bytes == 0 { String::new() } else { format!(", {} MB", cost.bytes / 1_000_000) };
    format!("{:.3} s{memory}", cost.seconds)
}
