//! What Kreide shows on stderr: diagnostics and progress.

use std::io::{IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::diagnostic::{self, Diagnostic};

/// Work that ends sooner shows no bar, which would only flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

pub fn report(mut diagnostics: Vec<Diagnostic>) {
    diagnostic::sort(&mut diagnostics);
    let mut stderr = std::io::stderr().lock();
    let colour = stderr.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    // With stderr gone there is nowhere left to complain.
    for diagnostic in &diagnostics {
        _ = writeln!(stderr, "{}\n", diagnostic.render(colour));
    }
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    if errors > 1 {
        _ = writeln!(stderr, "{errors} errors");
    }
}

/// Says what is going on, apart from the results on stdout.
pub fn note(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}

/// "1 page" or "2 pages".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A bar that appears in a terminal once the work proves long, and clears when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(label: &'static str, total: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("=> ");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        Self(bar.with_style(style).with_message(label))
    }

    pub fn step(&self) {
        if self.0.is_hidden() && self.0.elapsed() > PROGRESS_DELAY {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
