//! Kreide beside Hugo, Quarto and its own last release, and alone. `docs/speed.md` has the method.
//!
//! `cargo bench --bench site -- WORD` runs only the rows whose name or table holds the word.

mod alone;
mod beside_hugo;
mod beside_quarto;
mod beside_release;
mod course;
mod preview;
mod table;
mod tool;

use std::path::Path;

use self::table::Bench;

fn write(file: &Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, content).unwrap();
}

fn main() {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let bench = Bench::new(word.unwrap_or_default());
    beside_hugo::run(&bench.table("beside Hugo", &["Kreide", "Hugo"]));
    beside_release::run(&bench.table("beside 0.1.0", &["Kreide", "0.1.0"]));
    beside_quarto::run(&bench.table("beside Quarto", &["Kreide", "Quarto"]));
    alone::run(&bench.table("alone", &["Kreide"]));
}
