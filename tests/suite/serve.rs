use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use proptest::prelude::*;

use crate::output::{apply, assert_clean, edits, site_to_edit, without_cache};
use crate::support::{Site, assert_has, seeded, tree};

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start(site: &Site, options: &[&str]) -> Self {
        let mut command = site.command(&[&["serve"], options].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let host = line.unwrap().unwrap().split('/').nth(2).unwrap().into();
        Self { process, host }
    }

    /// The head and the body of the response.
    fn ask(&self, path: &str, host: &str) -> (String, String) {
        self.ask_with(path, &format!("Host: {host}"))
    }

    fn ask_with(&self, path: &str, headers: &str) -> (String, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.into(), body.into())
    }

    fn get(&self, path: &str) -> String {
        let (head, body) = self.ask(path, &self.host);
        format!("{head}\n{body}")
    }

    #[track_caller]
    fn until(&self, path: &str, holds: impl Fn(&str) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds(&self.get(path)) {
            assert!(Instant::now() < deadline, "{path}: {}", self.get(path));
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn it_serves_only_the_site_and_only_to_localhost() {
    let site = Site::new()
        .with("content/Größe.md", "---\ndraft: true\n---\n")
        .with("content/später.md", "---\nscheduled: true\ndate: 2030-01-01\n---\n");
    let server = Server::start(&site, &["--port", "0"]);
    assert!(server.host.starts_with("127.0.0.1:"));
    assert_has(&server.get("/"), &["302", "Location: /k/"]);
    assert_has(&server.get("/k/gr%C3%B6%C3%9Fe"), &["Location: /k/gr%C3%B6%C3%9Fe/"]);
    assert_has(&server.get("/k/gr%C3%B6%C3%9Fe/"), &["200", "text/html; charset=utf-8", "Draft:"]);
    assert_has(&server.get("/k/sp%C3%A4ter/"), &["Scheduled:"]);
    for path in [
        "/k/kreide.yaml",
        "/k/../kreide.yaml",
        "/k/%2e%2e/kreide.yaml",
        "/k/content/_index.md",
        "/index.html",
    ] {
        assert_has(&server.get(path), &["HTTP/1.1 404", "Page not found"]);
    }
    for host in ["example.com", "localhost.example.com:80", ""] {
        assert_has(&server.ask("/k/", host).0, &["403"]);
    }
    assert!(!site.path("dist").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_stuck_script_runs_once_and_leaves_no_work_behind() {
    let script = "export const run = () => Array.prototype.reverse.call({ length: 2 ** 53 - 1 });";
    let block = "```widget\ntype: own\n```\n";
    let site = Site::new().with("widgets/own/algorithm.js", script).with("content/a.md", block);
    let server = Server::start(&site, &["--port", "0"]);
    assert_has(&server.get("/k/"), &["does not end"]);
    let process = format!("/proc/{}", server.process.id());
    // The processor time of the children that have ended, and the ids of all others.
    let children = || {
        let read = |path| std::fs::read_to_string(path).unwrap_or_default();
        let threads = std::fs::read_dir(format!("{process}/task")).unwrap();
        let living: String =
            threads.map(|thread| read(thread.unwrap().path().join("children"))).collect();
        let stat = read(format!("{process}/stat").into());
        (stat.split(' ').nth(15).unwrap().parse::<u64>().unwrap(), living)
    };
    let (spent, living) = children();
    assert!(spent > 0 && living.is_empty(), "{spent} {living}");
    site.write("content/a.md", format!("{block}[Link](missing.md)"));
    server.until("/k/", |page| page.contains("missing.md") && page.contains("does not end"));
    assert_eq!(children(), (spent, living));
}

#[test]
fn a_busy_port_is_left_unless_it_was_asked_for() {
    let site = Site::new();
    let (first, second) = (Server::start(&site, &[]), Server::start(&site, &[]));
    assert_ne!(first.host, second.host);
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port().to_string();
    site.kreide(&["serve", "--port", &port]).fails_with(&["cannot listen on port"]);
}

#[test]
fn it_follows_every_kind_of_change() {
    for options in [&["--port", "0"][..], &["--port", "0", "--poll"]] {
        let site = Site::new().with("content/p.md", "[x](fehlt.md)");
        let server = Server::start(&site, options);
        assert_has(&server.get("/k/p/"), &["500", "content/p.md:1:5"]);

        site.write("content/p.md.tmp", "Umbenannt");
        std::fs::rename(site.path("content/p.md.tmp"), site.path("content/p.md")).unwrap();
        server.until("/k/p/", |reply| reply.contains("Umbenannt"));

        site.write("content/neu/tief/q.md", "# Zebra");
        server.until("/k/neu/", |reply| reply.contains("Zebra"));
        assert_has(&server.get("/k/kreide/search/en/words-0.js"), &["zebra"]);

        site.write("themes/default/templates/footer.html", "{% if %}");
        server.until("/.kreide/state", |reply| reply.contains("footer.html:1"));
        assert_has(&server.get("/k/p/"), &["200", "Umbenannt"]);
        site.write("themes/default/templates/footer.html", "Fuß");
        server.until("/k/p/", |reply| reply.contains("Fuß"));
        assert_has(&server.get("/.kreide/state"), &["\"errors\":\"\""]);

        std::fs::remove_dir_all(site.path("content/neu")).unwrap();
        server.until("/k/neu/", |reply| reply.contains("HTTP/1.1 404"));

        site.write("demos/a.html", "<p>Erst</p>");
        site.write("content/p.md", "```widget\ntype: html\nid: d\nsrc: /demos/a.html\n```");
        server.until("/k/widgets/d.html", |reply| reply.contains("Erst"));
        site.write("demos/a.html", "<p>Danach</p>");
        server.until("/k/widgets/d.html", |reply| reply.contains("Danach"));

        site.write("kreide.yaml", "title: Anders\n");
        server.until("/", |reply| reply.contains("Anders"));
    }
}

#[test]
fn included_files_macros_and_numbers_are_followed_by_serve_and_a_warm_build() {
    let site = Site::new()
        .with("content/a.md", "```c {file=\"/code/a.c\"}\n```\n$\\own$ [](b.md#t)")
        .with("content/b.md", "> [!LEMMA] {#t}")
        .with("kreide.yaml", "title: K\nmacros: {own: '17'}")
        .with("code/a.c", "first");
    let server = Server::start(&site, &["--port", "0"]);
    for (path, text, expected) in [
        ("code/a.c", "second", "second"),
        ("kreide.yaml", "title: K\nmacros: {own: '18'}", "<mn>18</mn>"),
        ("content/b.md", "> [!LEMMA]\n\n> [!LEMMA] {#t}", "Lemma 2.2"),
        ("content/0.md", "", "Lemma 3.2"),
        ("code/a.c", "third", "third"),
    ] {
        site.kreide(&["build"]).succeeds();
        site.write(path, text);
        server.until("/a/", |page| page.contains(expected));
        site.kreide(&["build"]).succeeds();
        assert_has(&site.read("dist/html/a/index.html"), &[expected]);
        assert_clean(&site);
    }
}

#[cfg(unix)]
#[test]
fn it_follows_the_file_behind_a_link() {
    let site = Site::new().with("texte/p.md", "Erst");
    std::os::unix::fs::symlink("../texte/p.md", site.path("content/p.md")).unwrap();
    let server = Server::start(&site, &["--port", "0"]);
    for word in ["Danach", "Zuletzt"] {
        site.write("texte/p.md", word);
        server.until("/k/p/", |reply| reply.contains(word));
    }
}

/// Whether the preview comes to serve what a first build gives, or shows that it fails.
#[track_caller]
fn assert_serves_clean(server: &Server, site: &Site) {
    let clean = without_cache(site);
    if clean.kreide(&["build", "--only", "html"]).code != Some(0) {
        return server.until("/.kreide/state", |reply| reply.contains("error: "));
    }
    let base = if site.read("kreide.yaml").contains("/k/") { "/k/" } else { "/" };
    for (path, bytes) in tree(&clean.path("dist/html")) {
        let expected = String::from_utf8_lossy(&bytes);
        server.until(&format!("{base}{path}"), |served| {
            let reload = "<script type=\"module\" src=\"/.kreide/";
            let (before, rest) = served.split_once(reload).unwrap_or((served, ""));
            let after = rest.split_once('\n').map_or("", |parts| parts.1);
            format!("{before}{after}").ends_with(&format!("\n{expected}"))
        });
    }
    server.until("/.kreide/state", |reply| reply.contains("\"errors\":\"\""));
}

/// The parts of an article, each in versions that other pages can or cannot tell apart.
const PARTS: [&[&str]; 5] = [
    &["---\ntitle: Birke", "---\ntitle: Buche", "---\ntitle: Zeder", "---\ntitle: Buche $x$"],
    &["tags: [x]\n---", "description: Neu\ntags: [x]\n---", "tags: [y]\n---"],
    &["Wort", "Wort\n\nSatz", "> [!LEMMA]", "[c](c.md)", "<p data-a=\"d.txt\">", "$\\falsch$"],
    &["## Teil", "## Teil\n## Mehr", "## Stück {#teil}", "## Anders"],
    &["> [!LEMMA] {#l}", "> [!THEOREM] {#l}", "> [!LEMMA] {#l}\n\n```c\nint a;\n```"],
];

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_edits_under_serve_give_the_bytes_of_a_clean_build(edits in edits()) {
        let site = site_to_edit();
        let server = Server::start(&site, &["--port", "0"]);
        for edit in edits {
            apply(&site, edit);
            assert_serves_clean(&server, &site);
        }
    }

    #[test]
    fn so_do_small_edits_to_one_article(
        edits in prop::collection::vec((0..PARTS.len(), any::<prop::sample::Index>(), any::<bool>()), 10),
    ) {
        let mut parts = PARTS.map(|versions| versions[0]);
        let site = Site::new()
            .with("content/s/a.md", "---\ntitle: Ahorn\ntags: [x]\n---\n[](b.md#l) [](b.md#teil)")
            .with("content/s/b.md", parts.join("\n"))
            .with("content/s/c.md", "---\ntitle: Eiche\n---\n> [!LEMMA]")
            .with("content/s/d.txt", "");
        let server = Server::start(&site, &["--port", "0"]);
        for (part, version, by_renaming) in edits {
            parts[part] = *version.get(PARTS[part]);
            let saved = if by_renaming { "content/s/b.md.new" } else { "content/s/b.md" };
            site.write(saved, parts.join("\n"));
            std::fs::rename(site.path(saved), site.path("content/s/b.md")).unwrap();
            assert_serves_clean(&server, &site);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_edit_reaches_every_page_that_shows_the_file() {
    let site = Site::new().with("content/a.md", "Erst").with("content/b.md", "Auch");
    site.write("content/c.md", "```md {file=\"b.md\"}\n```");
    std::fs::hard_link(site.path("content/a.md"), site.path("content/twin.md")).unwrap();
    let server = Server::start(&site, &["--port", "0"]);
    for (file, other) in [("content/a.md", "/k/twin/"), ("content/b.md", "/k/c/")] {
        site.write(file, format!("Danach {other}"));
        server.until(other, |page| page.contains("Danach"));
    }
}

#[cfg(unix)]
#[test]
fn it_follows_the_script_behind_a_link() {
    let script = |result| format!("export const run = () => {result};");
    let site = Site::new().with("lib/own.js", script(1)).with("widgets/own/notes.txt", "");
    site.write("content/a.md", "```widget\ntype: own\nexpect: {result: 1}\n```\n");
    std::os::unix::fs::symlink("../../lib/own.js", site.path("widgets/own/algorithm.js")).unwrap();
    let server = Server::start(&site, &["--port", "0"]);
    assert_has(&server.get("/.kreide/state"), &["\"errors\":\"\""]);
    site.write("lib/own.js", script(2));
    server.until("/.kreide/state", |reply| reply.contains("error: "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_request_waits_for_a_save_that_came_during_the_build_of_another() {
    let block = |name| format!("```widget\ntype: {name}\n```\n");
    let site = Site::new().with("content/a.md", "Erst").with("content/b.md", block("shell-sort"));
    let server = Server::start(&site, &["--port", "0"]);
    site.write("kreide.yaml", site.read("kreide.yaml") + "code: python\n");
    // By then, that build has read the articles, and makes the widget anew.
    std::thread::sleep(Duration::from_millis(200));
    site.write("content/a.md", block("dijkstra") + "Danach");
    std::thread::sleep(Duration::from_millis(30));
    let asked = Instant::now();
    // On a busy machine, the request's patience may end first.
    assert!(server.get("/k/a/").contains("Danach") || asked.elapsed() >= Duration::from_secs(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_still_being_written_does_not_show() {
    let site = Site::new().with("content/a.md", "Erst");
    let server = Server::start(&site, &["--port", "0"]);
    let mut file = std::fs::File::create(site.path("content/a.md")).unwrap();
    file.write_all(b"Halb").unwrap();
    std::thread::sleep(Duration::from_millis(15));
    file.write_all(b" und ganz").unwrap();
    drop(file);
    server.until("/k/a/", |page| page.contains("Halb und ganz"));
    assert_has(&server.get("/.kreide/state"), &["\"round\":2,"]);
}

#[test]
fn it_answers_range_requests() {
    let site = Site::new().with("static/film.mp4", "0123456789");
    let server = Server::start(&site, &["--port", "0"]);
    for (range, head, body) in [
        ("0-1", &["206", "Range: bytes 0-1/10", "Length: 2", "video/mp4"][..], "01"),
        ("7-", &["206", "bytes 7-9/10"], "789"),
        ("-2", &["206", "bytes 8-9/10"], "89"),
        ("8-99", &["206", "bytes 8-9/10"], "89"),
        ("10-", &["416", "bytes */10"], ""),
        ("0-1,4-5", &["200", "Accept-Ranges: bytes"], "0123456789"),
        ("5-2", &["200"], "0123456789"),
    ] {
        let answer =
            server.ask_with("/k/film.mp4", &format!("Host: localhost\r\nRange: bytes={range}"));
        assert_has(&answer.0, head);
        assert_eq!(answer.1, body, "{range}");
    }
}

#[test]
fn an_old_address_leads_to_the_renamed_page_but_never_to_a_namesake() {
    let page = |keys: &str, text: &str| format!("---\n{keys}\n---\n{text}");
    let site = Site::new()
        .with("content/a.md", "Eins")
        .with("content/x.md", page("title: Übung", "x"))
        .with("content/y.md", page("title: Übung", "y"));
    let server = Server::start(&site, &["--port", "0"]);
    let leads = |from, to| server.until(from, |head| head.contains(&format!("Location: {to}\r")));
    std::fs::rename(site.path("content/a.md"), site.path("content/b.md")).unwrap();
    leads("/k/a/", "/k/b/");
    site.write("content/b.md", page("title: Zwei\nslug: größe", ""));
    leads("/k/b/", "/k/gr%C3%B6%C3%9Fe/");
    site.write("content/c.md", page("title: Zwei", "Neu"));
    std::fs::remove_file(site.path("content/b.md")).unwrap();
    std::fs::remove_file(site.path("content/x.md")).unwrap();
    server.until("/k/x/", |answer| answer.starts_with("HTTP/1.1 404"));
    site.write("kreide.yaml", "title: Kurs\nbase_url: /neu/\n");
    leads("/k/y/", "/neu/y/");
}

#[test]
fn a_wrong_address_gets_the_404_page_of_its_language() {
    let site = Site::new()
        .with("kreide.yaml", "title: Course\nlanguage: en\nlanguages: [en, de]\n")
        .with("content/_index.de.md", "Hallo");
    let server = Server::start(&site, &["--port", "0"]);
    assert_has(&server.get("/de/x/"), &["HTTP/1.1 404", "<h1>Seite nicht gefunden"]);
    assert_has(&server.get("/deep/"), &["HTTP/1.1 404", "<h1>Page not found"]);
}

#[test]
fn a_deck_is_previewed_like_its_page() {
    let draft = |text| format!("---\ntitle: A\nslides: true\ndraft: true\n---\n- {text}\n");
    let site = Site::new().with("content/a.md", draft("before"));
    let server = Server::start(&site, &["--port", "0"]);
    assert_has(&server.get("/k/a/slides/"), &["200", "before", "Draft:", "data-kreide-build"]);
    assert_has(&server.get("/k/kreide/slides.js"), &["200", "javascript"]);
    site.write("content/a.md", draft("after"));
    server.until("/k/a/slides/", |page| page.contains("after"));
}
