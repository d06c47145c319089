//! The time from a save until a running server shows it.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::table::Cost;
use crate::tool::Project;
use crate::write;

/// What an author does between two saves.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Title,
    /// Kreide's time includes making the search index.
    TitleAndSearch,
    /// Also adds a link, so that the whole site must be checked.
    Link,
}

pub struct Preview {
    server: Child,
    port: u16,
    page: String,
    file: PathBuf,
    text: String,
    saves: usize,
}

impl Preview {
    /// `page` is the one to edit, without `content/` and extension.
    pub fn start(project: &Project, page: String) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = project.command(&["serve", "--port", &port.to_string()]);
        let server = command.stderr(Stdio::null()).spawn().unwrap();
        let file = project.folder.join(format!("content/{page}.md"));
        let text = std::fs::read_to_string(&file).unwrap();
        let preview = Self { server, port, page, file, text, saves: 0 };
        preview.await_text(&preview.page, "<h1>");
        preview
    }

    /// Ends when the page and its section's list show a new title.
    pub fn save(&mut self, edit: Edit) -> Cost {
        // Hugo collects changes for half a second.
        std::thread::sleep(Duration::from_millis(1100));
        self.saves += 1;
        let title = format!("gespeichert{}x", self.saves);
        if edit == Edit::Link {
            self.text += "\n[Zum Teil](../)\n";
        }
        let text = self.text.replacen("title: ", &format!("title: {title} "), 1);
        let started = Instant::now();
        write(&self.file, text);
        self.await_text(&self.page, &title);
        self.await_text(self.page.split('/').next().unwrap(), &title);
        if edit == Edit::TitleAndSearch {
            assert!(self.fetch("kreide/search/en/pages-1.js").unwrap().contains(&title));
        }
        Cost { seconds: started.elapsed().as_secs_f64(), bytes: 0 }
    }

    fn fetch(&self, path: &str) -> std::io::Result<String> {
        let (mut stream, port) = (TcpStream::connect(("127.0.0.1", self.port))?, self.port);
        let request = format!(
            "GET /kurs/{path} HTTP/1.1\r\nHost: localhost:{port}\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(request.as_bytes())?;
        let mut response = String::new();
        stream.read_to_string(&mut response).map(|_| response)
    }

    fn await_text(&self, page: &str, text: &str) {
        let deadline = Instant::now() + Duration::from_secs(300);
        while !self.fetch(&format!("{page}/")).is_ok_and(|response| response.contains(text)) {
            assert!(Instant::now() < deadline, "{page} never showed {text}");
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).unwrap();
    }
}
