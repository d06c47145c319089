//! A committed component never shows a stale widget, and `--watch` keeps it fresh.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{block, demo, with_each_hugo};
use crate::support::{Run, assert_has, tree};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_changed_block_fails_hugos_build_until_kreide_has_run() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block("id: a\ninput: [2, 1]"));
        site.plugin(&[]).succeeds();
        site.page("a.md", "", &block("id: b\ninput: [3, 1]"));
        site.build_fails_with(&["a.md:4:1", "has changed", "run `kreide hugo`"]);
        site.publish();
        assert_eq!(site.frames("a/index.html"), ["/k/widgets/b.html"]);
        let [stored] = site.stored().try_into().unwrap();
        site.write(&stored, "As after a merge that went wrong");
        site.build_fails_with(&["a.md:4:1", "widgets/b.html"]);
        std::fs::remove_file(site.path(&stored)).unwrap();
        site.build_fails_with(&["a.md:4:1", "widgets/b.html"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_changed_input_file_fails_hugos_build_but_other_line_ends_do_not() {
    with_each_hugo("", |site| {
        site.write("demo/index.html", "<script src=run.js></script>\n");
        site.write("demo/run.js", "\u{feff}one();\n");
        site.page("a.md", "", &demo("../demo/index.html"));
        site.plugin(&[]).succeeds();
        site.write("demo/run.js", "one();\r\n");
        site.build(&[]);
        site.write("demo/run.js", "two();\n");
        site.build_fails_with(&["a.md:4:1", "demo/run.js has changed", "run `kreide hugo`"]);
        std::fs::remove_file(site.path("demo/run.js")).unwrap();
        site.build_fails_with(&["demo/run.js", "is gone"]);

        // On another page, the same words would name another file.
        site.write("demo/run.js", "one();\n");
        site.page("s/copy.md", "", &demo("../demo/index.html"));
        site.build_fails_with(&["copy.md:4:1", "run `kreide hugo`"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn the_sites_own_algorithm_is_an_input_too() {
    with_each_hugo("", |site| {
        site.kreide(&["new", "--widget", "mine"]).succeeds();
        site.page("a.md", "", "```widget\ntype: mine\n```\n");
        site.publish();
        assert_eq!(site.frames("a/index.html").len(), 1);
        let script = "widgets/mine/algorithm.js";
        site.write(script, site.read(script) + "// Edited\n");
        site.build_fails_with(&["a.md:4:1", "widgets/mine/algorithm.js has changed"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_failed_run_leaves_the_component_as_it_was() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block(""));
        site.plugin(&[]).succeeds();
        let before = tree(&site.path("themes"));
        site.page("a.md", "", &block("input: [2, 1]\nexpect: {swaps: 2}"));
        site.page("b.md", "date: 2027-06-01", &block("id: b"));
        site.plugin(&[]).fails_with(&["a.md:7", "b.md:2"]);
        assert_eq!(tree(&site.path("themes")), before);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn hugos_server_shows_each_edit_of_a_block() {
    with_each_hugo("", |site| {
        let edit = |title| site.page("a.md", "", &block(&format!("id: a\ntitle: {title}")));
        edit("First");
        let watcher = Running::start(site.plugin_command(&["--watch"]));
        watcher.wait_for("1 widget");
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let server =
            Running::start(site.hugo.command(site.root(), &["server", "-p", &port.to_string()]));
        server.wait_for(&format!("localhost:{port}/"));
        let shows = |path, text: String| {
            let mut answer = String::new();
            let asked = TcpStream::connect(("127.0.0.1", port)).and_then(|mut stream| {
                write!(stream, "GET /k/{path} HTTP/1.0\r\n\r\n")?;
                stream.read_to_string(&mut answer)
            });
            asked.is_ok() && answer.contains(&text)
        };
        // Going back matters: Hugo remembers what it has published before.
        for title in ["Second", "First"] {
            edit(title);
            while !(shows("a/", format!("title=\"{title}\""))
                && shows("widgets/a.html", format!("<title>{title}")))
            {
                server.wait_for("Total in");
            }
        }
    });
}

/// A process that ends with the test, and what it prints.
struct Running(Child, mpsc::Receiver<String>);

impl Running {
    fn start(mut command: std::process::Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, receiver) = mpsc::channel();
        let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self(command.spawn().unwrap(), receiver)
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        while !self.1.recv_timeout(PATIENCE).expect(text).contains(text) {}
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn watching_follows_edits_errors_and_input_files() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block("id: a"));
        site.write("demo.html", "<p>First</p>");
        let watcher = Running::start(site.plugin_command(&["--watch"]));
        watcher.wait_for("1 widget");
        site.page("new/b.md", "", &block("inptu: 1"));
        watcher.wait_for("new/b.md:6");
        site.page("new/b.md", "", &demo("/demo.html"));
        watcher.wait_for("2 widgets");
        let manifest = || site.read("themes/kreide-widgets/assets/kreide/manifest.json");
        let before = manifest();
        site.write("demo.html", "<p>Second</p>");
        while manifest() == before {
            watcher.wait_for("2 widgets");
        }
        site.build(&[]);
        assert_has(&site.widget_of("new/b/index.html"), &["<p>Second</p>"]);
    });
}

#[test]
#[cfg(unix)]
#[ignore = "needs Hugo; scripts/test runs it"]
fn content_that_is_out_of_reach_costs_no_recording() {
    use std::os::unix::fs::symlink;

    with_each_hugo("", |site| {
        let stored = site.add_unused_recordings();
        let record = || Run::of(site.command(&["record"]).env("HUGO", site.hugo.program()));
        record().fails_with(&["no content"]);
        site.page("a.md", "title: A", "");
        symlink("../unplugged", site.path("content/course")).unwrap();
        record().fails_with(&["cannot read content/course"]);
        assert_eq!(tree(&site.path("recordings")), stored);

        std::fs::rename(site.path("content/course"), site.path("content/.#a.md")).unwrap();
        record().succeeds();
        assert!(tree(&site.path("recordings")).is_empty());
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_mount_that_is_missing_or_empty_costs_no_recording() {
    let mount = |table: &str, source: &str, target: &str| {
        format!("[[{table}.mounts]]\nsource = '{source}'\ntarget = '{target}'\n")
    };
    let own = mount("module", "content", "content") + &mount("module", "mein kurs", "content/k");
    let imported = mount("module.imports", "texte", "content/t");
    let imported = format!("[[module.imports]]\npath = 'extra'\n{imported}");
    let translated = "[languages.en]\nweight = 1\n[languages.de]\ncontentDir = 'deutsch'\n".into();
    for (settings, folder) in
        [(own, "mein kurs"), (imported, "themes/extra/texte"), (translated, "deutsch")]
    {
        with_each_hugo(&settings, |site| {
            let record = || Run::of(site.command(&["record"]).env("HUGO", site.hugo.program()));
            site.page("a.md", "title: A", "");
            site.write("themes/extra/README", "");
            let stored = site.add_unused_recordings();
            record().fails_with(&["no content in", folder]);
            std::fs::create_dir(site.path(folder)).unwrap();
            record().fails_with(&["no content in", folder]);
            assert_eq!(tree(&site.path("recordings")), stored);
            site.write(&format!("{folder}/b.md"), "");
            record().succeeds();
        });
    }
}
