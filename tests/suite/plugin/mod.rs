//! `kreide hugo` in sites with a foreign theme, each test with both Hugos.

mod blocks;
mod dates;
mod figures;
mod holds;
mod install;
mod publishing;
mod staleness;

use std::ops::Deref;
use std::process::Command;

use crate::hugo::Hugo;
use crate::support::{Run, Site, assert_has, repository, tree};

const INSTALLED: &str = "theme = ['kreide-widgets', 'foreign']\n";
const BASICS: &str = "baseURL = 'https://example.org/k/'\ndisableKinds = ['taxonomy', 'term']\n";

/// A Hugo site, and the Hugo that its owner uses.
pub struct Foreign {
    site: Site,
    pub hugo: Hugo,
}

impl Deref for Foreign {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

/// Runs a test in a new site for each Hugo. The component is in its configuration already.
pub fn with_each_hugo(settings: &str, test: impl Fn(&Foreign)) {
    for hugo in [Hugo::Current, Hugo::Old] {
        println!("with {hugo:?} Hugo");
        let site = Site::empty().with("hugo.toml", format!("{INSTALLED}{BASICS}{settings}"));
        for (path, bytes) in tree(&repository().join("tests/data/foreign-theme")) {
            site.write(&format!("themes/foreign/{path}"), bytes);
        }
        test(&Foreign { site, hugo });
    }
}

impl Foreign {
    fn plugin_command(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(&[&["hugo"], arguments].concat());
        command.env("HUGO", self.hugo.program());
        command
    }

    pub fn plugin(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.plugin_command(arguments))
    }

    fn page(&self, path: &str, front_matter: &str, body: &str) {
        self.write(&format!("content/{path}"), format!("---\n{front_matter}\n---\n{body}"));
    }

    /// Plain Hugo, into an empty `public/`.
    #[track_caller]
    fn build(&self, arguments: &[&str]) {
        _ = std::fs::remove_dir_all(self.path("public"));
        self.hugo.build(self.root(), arguments);
    }

    #[track_caller]
    fn publish(&self) {
        self.plugin(&[]).succeeds();
        self.build(&[]);
    }

    #[track_caller]
    fn build_fails_with(&self, texts: &[&str]) {
        let run = Run::of(&mut self.hugo.command(self.root(), &[]));
        assert_ne!(run.code, Some(0), "{run:?}");
        assert_has(&(run.stdout + &run.stderr), texts);
    }

    /// The widget files in the component.
    fn stored(&self) -> Vec<String> {
        let is_widget = |path: &String| path.contains("/assets/") && path.ends_with(".html");
        tree(self.root()).into_keys().filter(is_widget).collect()
    }

    /// The addresses of a published page's frames.
    #[track_caller]
    fn frames(&self, page: &str) -> Vec<String> {
        let html = self.read(&format!("public/{page}"));
        let sources = html.split("<iframe").skip(1).map(|tag| tag.split_once("src=").unwrap().1);
        let value = |rest: &str| {
            rest.trim_start_matches('"').split(['"', ' ', '>']).next().unwrap().to_owned()
        };
        sources.map(value).collect()
    }

    /// The file that the one frame of a published page shows.
    #[track_caller]
    fn widget_of(&self, page: &str) -> String {
        let frames = self.frames(page);
        assert_eq!(frames.len(), 1, "{page}: {frames:?}");
        self.read(&frames[0].replacen("/k/", "public/", 1))
    }
}

fn block(options: &str) -> String {
    format!("```widget\ntype: insertion-sort\n{options}\n```\n")
}

fn demo(src: &str) -> String {
    format!("```widget\ntype: html\ntitle: Demo\nsrc: {src}\n```\n")
}
