//! Picks the rows that were asked for, takes medians, and prints Markdown.

use std::path::PathBuf;
use std::sync::Once;

use tempfile::TempDir;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak memory, or zero if it was not measured.
    pub bytes: u64,
}

pub struct Bench {
    word: String,
    /// Removed only at the end, so that freeing one row's files cannot slow the next.
    scratch: TempDir,
}

pub struct Table<'a> {
    bench: &'a Bench,
    name: &'a str,
    tools: &'a [&'a str],
    head: Once,
}

impl Bench {
    pub fn new(word: String) -> Self {
        // Quarto skips all files below a folder whose name starts with a dot, as the usual one does.
        Self { word, scratch: TempDir::with_prefix("bench").unwrap() }
    }

    pub fn table<'a>(&'a self, name: &'a str, tools: &'a [&'a str]) -> Table<'a> {
        Table { bench: self, name, tools, head: Once::new() }
    }
}

impl Table<'_> {
    pub fn wants(&self, row: &str) -> bool {
        let is_wanted = [self.name, row].iter().any(|name| name.contains(&self.bench.word));
        if is_wanted {
            self.head.call_once(|| {
                let ratio = (self.tools.len() > 1).then_some("Times as fast");
                let heads: Vec<_> = self.tools.iter().copied().chain(ratio).collect();
                println!("\n| Work | {} |\n|---|{}", heads.join(" | "), "--:|".repeat(heads.len()));
            });
        }
        is_wanted
    }

    pub fn folder(&self) -> PathBuf {
        TempDir::with_prefix_in("row", &self.bench.scratch).unwrap().keep().join("site")
    }

    /// The tools take turns, so that a busy spell hits all alike.
    pub fn measure(&self, row: &str, runs: usize, tools: &[&dyn Fn() -> Cost]) {
        let mut costs = vec![Vec::new(); tools.len()];
        for _ in 0..runs {
            tools.iter().zip(&mut costs).for_each(|(run, costs)| costs.push(run()));
        }
        self.report(row, costs);
    }

    /// `costs` has those of all runs for each tool.
    pub fn report(&self, row: &str, costs: Vec<Vec<Cost>>) {
        let medians: Vec<_> = costs.into_iter().map(median).collect();
        let ratio = medians.get(1).map(|peer| format!("{:.1}", peer.seconds / medians[0].seconds));
        let cells: Vec<_> = medians.iter().map(cell).chain(ratio).collect();
        println!("| {row} | {} |", cells.join(" | "));
    }
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

fn cell(&Cost { seconds, bytes }: &Cost) -> String {
    let time = match seconds {
        ..0.01 => format!("{:.1} ms", seconds * 1000.0),
        ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        _ => format!("{seconds:.2} s"),
    };
    if bytes == 0 { time } else { format!("{time}, {} MB", bytes / 1_000_000) }
}
