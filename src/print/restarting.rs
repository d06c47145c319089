//! Starts the browser anew for each page, where the standard library cannot hand it further pipes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Finish, TIME_LIMIT};

const POLL: Duration = Duration::from_millis(20);

pub struct Session {
    browser: Command,
    log: PathBuf,
}

impl Session {
    pub fn start(browser: Command, log: &Path) -> io::Result<Self> {
        Ok(Self { browser, log: log.into() })
    }

    pub fn pdf(&mut self, page: &Path, finish: Finish) -> io::Result<Vec<u8>> {
        let folder = tempfile::tempdir()?;
        let pdf = folder.path().join("page.pdf");
        let flag = match finish {
            Finish::Tagged => "--generate-pdf-document-outline",
            Finish::Proof => "--disable-pdf-tagging",
        };
        let mut browser = Command::new(self.browser.get_program())
            .args(self.browser.get_args())
            .args(["--no-pdf-header-footer", flag])
            .arg(format!("--print-to-pdf={}", pdf.display()))
            .arg(std::path::absolute(page)?)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&self.log)?)
            .spawn()?;
        let started = Instant::now();
        while browser.try_wait()?.is_none() {
            if started.elapsed() > TIME_LIMIT {
                _ = browser.kill();
            }
            std::thread::sleep(POLL);
        }
        fs::read(&pdf)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Browser;
    use super::*;

    /// Only Windows takes this way, so no test of a command reaches it elsewhere.
    #[test]
    #[ignore = "needs Chromium; scripts/test runs it"]
    fn only_a_tagged_pdf_has_an_outline() {
        let folder = tempfile::tempdir().unwrap();
        let [page, log] = ["page.html", "log"].map(|name| folder.path().join(name));
        fs::write(&page, "<h1>Sorting</h1>").unwrap();
        let browser = Browser::find().unwrap().command(folder.path());
        let mut session = Session::start(browser, &log).unwrap();
        for finish in [Finish::Tagged, Finish::Proof] {
            let pdf = session.pdf(&page, finish).unwrap();
            let has_outline = String::from_utf8_lossy(&pdf).contains("/Outlines");
            assert_eq!(has_outline, finish == Finish::Tagged);
        }
    }
}
