//! This Kreide and release 0.1.0, on that release's course and exercises.

use crate::table::{Cost, Table};
use crate::tool::{Project, Tool, named};
use crate::write;

const COLD: &str = "the course of 0.1.0, cold";
const EDITED: &str = "the course of 0.1.0, edited";
const SHEETS: &str = "300 variants of a sheet; 300 calls of `trace --exercise`";
const VARIANTS: usize = 300;
const EXERCISES: [&str; 5] =
    ["insertion-sort", "quick-sort", "search-tree", "dijkstra", "edit-distance"];

pub fn run(table: &Table) {
    for name in [COLD, EDITED, SHEETS].into_iter().filter(|name| table.wants(name)) {
        let [own, old] = [Tool::Kreide, Tool::Release]
            .map(|tool| Project::example(tool, &named("RELEASE"), table.folder()));
        let edited = |site: &Project| site.edited("content/_index.md", &["build"]);
        match name {
            COLD => table.measure(name, 5, &[&|| own.cold(&["build"]), &|| old.cold(&["build"])]),
            EDITED => table.measure(name, 7, &[&|| edited(&own), &|| edited(&old)]),
            _ => table.measure(name, 3, &[&|| sheets(&own), &|| traces(&old)]),
        }
    }
}

fn sheets(site: &Project) -> Cost {
    let blocks =
        EXERCISES.map(|name| format!("```widget\ntype: {name}\nas: exercise\npoints: 4\n```\n"));
    write(&site.folder.join("content/sheet.md"), format!("# Sheet\n{}", blocks.join("\n")));
    site.cold(&["sheet", "sheet", "--variants", &VARIANTS.to_string(), "-o", "out"])
}

fn traces(site: &Project) -> Cost {
    let trace = |(seed, name): (usize, &&str)| {
        site.run(&["trace", name, "--exercise", "--seed", &seed.to_string()]).seconds
    };
    Cost { seconds: (0..VARIANTS).zip(EXERCISES.iter().cycle()).map(trace).sum(), bytes: 0 }
}
