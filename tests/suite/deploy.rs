//! `kreide deploy`, with real git and a bare repository in a temporary folder.

use std::path::Path;
use std::process::Command;

use crate::support::{Run, Site, assert_has, tree};

/// A fixed identity, and none of the machine's settings.
const ENVIRONMENT: [(&str, &str); 6] = [
    ("GIT_AUTHOR_NAME", "Test"),
    ("GIT_AUTHOR_EMAIL", "test@example.org"),
    ("GIT_COMMITTER_NAME", "Test"),
    ("GIT_COMMITTER_EMAIL", "test@example.org"),
    ("GIT_CONFIG_GLOBAL", "no-such-file"),
    ("GIT_CONFIG_NOSYSTEM", "1"),
];

pub fn git(folder: &Path, words: &[&str]) -> String {
    let mut command = Command::new("git");
    Run::of(command.args(words).current_dir(folder).envs(ENVIRONMENT)).succeeds().stdout
}

pub fn deploy(site: &Site, words: &[&str]) -> Run {
    Run::of(site.command(&[&["deploy"], words].concat()).envs(ENVIRONMENT))
}

pub fn bare() -> Site {
    let remote = Site::empty();
    git(remote.root(), &["init", "--bare", "--initial-branch", "main"]);
    remote
}

/// Makes the folder a repository with this remote as its origin, and commits all in it.
pub fn committed(site: Site, remote: &Site) -> Site {
    git(site.root(), &["init", "--initial-branch", "main"]);
    git(site.root(), &["remote", "add", "origin", remote.root().to_str().unwrap()]);
    git(site.root(), &["add", "."]);
    git(site.root(), &["commit", "-m", "Start"]);
    site
}

fn listing(remote: &Site, branch: &str) -> String {
    git(remote.root(), &["ls-tree", "-r", "--name-only", branch])
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn it_pushes_the_site_without_drafts_and_touches_nothing_of_the_author() {
    let remote = bare();
    let site = Site::new()
        .with(".gitignore", "*.html\n")
        .with("content/out.md", "Text")
        .with("content/secret.md", "---\ndraft: true\n---\n");
    let site = committed(site, &remote).with("staged.txt", "a");
    git(site.root(), &["add", "staged.txt"]);
    site.kreide(&["build", "--drafts"]).succeeds();
    let state = || {
        let mut files = tree(site.root());
        files.retain(|path, _| {
            !path.starts_with(".git/objects/")
                && !path.starts_with(".git/logs/")
                && !path.starts_with(".git/refs/remotes/")
        });
        files
    };
    let before = state();

    assert_has(&deploy(&site, &["--dry-run"]).succeeds().stdout, &["A\tout/index.html"]);
    assert_eq!(git(remote.root(), &["branch"]), "");
    deploy(&site, &[]).succeeds();
    let files = listing(&remote, "gh-pages");
    assert_has(&files, &[".nojekyll\n", "out/index.html\n"]);
    assert!(
        !files.contains("secret") && !files.contains(".kreide") && !files.contains(".md"),
        "{files}"
    );
    assert!(state() == before);

    assert_has(&deploy(&site, &[]).succeeds().stdout, &["up to date"]);
    site.write("content/out.md", "---\ndraft: true\n---\n");
    deploy(&site, &[]).succeeds();
    assert!(!listing(&remote, "gh-pages").contains("out/"));
    assert_eq!(git(remote.root(), &["rev-list", "--count", "gh-pages"]), "2\n");
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn it_builds_on_what_others_pushed_and_keeps_the_cname() {
    let remote = bare();
    let other = Site::empty().with("CNAME", "kurs.example.org\n").with("old.html", "");
    git(committed(other, &remote).root(), &["push", "origin", "main:pages"]);
    let earlier = git(remote.root(), &["rev-parse", "pages"]);

    // This site is in no repository.
    let site = Site::new();
    let words = ["--remote", remote.root().to_str().unwrap(), "--branch", "pages"];
    deploy(&site, &[&words[..], &["--replace"]].concat()).succeeds();
    assert_eq!(git(remote.root(), &["rev-parse", "pages^"]), earlier);
    assert_eq!(git(remote.root(), &["show", "pages:CNAME"]), "kurs.example.org\n");
    assert!(!listing(&remote, "pages").contains("old.html"));

    site.write("static/CNAME", "new.example.org\r\n");
    deploy(&site, &words).succeeds();
    assert_eq!(git(remote.root(), &["show", "pages:CNAME"]), "new.example.org\r\n");
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn it_deploys_from_a_subfolder_of_a_sparse_checkout() {
    let remote = bare();
    let site = Site::empty().with("k/kreide.yaml", "title: K\n").with("k/content/a.md", "");
    let site = committed(site, &remote);
    git(site.root(), &["sparse-checkout", "set", "k"]);
    deploy(&site, &["--root", "k"]).succeeds();
    site.write("k/content/b.md", "");
    deploy(&site, &["--root", "k"]).succeeds();
    assert_has(&listing(&remote, "gh-pages"), &["\na/index.html", "\nb/index.html"]);
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn it_never_replaces_sources() {
    let remote = bare();
    let site = committed(Site::new().with("index.html", ""), &remote);
    deploy(&site, &["--branch", "main"]).fails_with(&["working branch"]);
    git(site.root(), &["push", "origin", "main:copy"]);
    let program = committed(Site::empty().with("src/Main.java", ""), &remote);
    git(program.root(), &["push", "origin", "main:program"]);

    let before = git(remote.root(), &["show-ref"]);
    deploy(&site, &["--branch", "copy", "--replace"]).fails_with(&["holds sources", "kreide.yaml"]);
    deploy(&site, &["--branch", "program"]).fails_with(&["did not write", "src/Main.java"]);
    assert_eq!(git(remote.root(), &["show-ref"]), before);
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn nothing_is_pushed_after_any_failure() {
    let remote = bare();
    let site = committed(Site::new(), &remote);
    deploy(&site, &["--branch", "a:b"]).fails_with(&["not a valid name"]);
    deploy(&site, &["--remote", "nowhere"]).fails_with(&["git remote add"]);
    git(remote.root(), &["config", "receive.hideRefs", "refs/heads/gh-pages"]);
    deploy(&site, &[]).fails_with(&["`git push` failed", "rejected"]);
    site.write("content/a.md", "[x](missing.md)");
    deploy(&site, &["--branch", "other"]).fails_with(&["content/a.md:1"]);
    assert_eq!(git(remote.root(), &["branch"]), "");
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn files_that_others_put_on_the_branch_go_only_with_the_flag() {
    let remote = bare();
    let homepage = committed(Site::empty().with("index.html", "Mine").with("cv.pdf", ""), &remote);
    git(homepage.root(), &["commit", "--amend", "-m", "Publish the site"]);
    git(homepage.root(), &["push", "origin", "main:gh-pages"]);
    let site = committed(Site::new(), &remote);
    deploy(&site, &[]).fails_with(&["2 files", "index.html", "cv.pdf", "--replace"]);
    assert_eq!(git(remote.root(), &["show", "gh-pages:index.html"]), "Mine");
    deploy(&site, &["--replace"]).succeeds();

    let add_by_hand = |path| {
        git(homepage.root(), &["pull", "origin", "gh-pages"]);
        homepage.write(path, "by hand");
        git(homepage.root(), &["add", "."]);
        git(homepage.root(), &["commit", "-m", "Add"]);
        git(homepage.root(), &["push", "origin", "main:gh-pages"]);
    };
    add_by_hand("CNAME");
    site.write("content/a.md", "");
    deploy(&site, &[]).succeeds();
    add_by_hand("exam.pdf");
    deploy(&site, &[]).fails_with(&["1 file ", "exam.pdf"]);
    site.write("static/exam.pdf", "by hand");
    deploy(&site, &[]).succeeds();

    let empty = git(site.root(), &["hash-object", "-t", "tree", "--stdin"]);
    let commit = git(site.root(), &["commit-tree", empty.trim(), "-m", "Empty"]);
    git(site.root(), &["push", "origin", &format!("{}:refs/heads/empty", commit.trim())]);
    deploy(&site, &["--branch", "empty"]).succeeds();
}

#[cfg(unix)]
#[test]
#[ignore = "needs git; scripts/test runs it"]
fn a_missing_folder_is_not_taken_for_a_deleted_one() {
    let remote = bare();
    let site = Site::new().with("static/a.pdf", "");
    let words = ["--remote", remote.root().to_str().unwrap()];
    deploy(&site, &words).succeeds();
    let before = git(remote.root(), &["show-ref"]);
    for folder in ["content", "static"] {
        std::fs::rename(site.path(folder), site.path("away")).unwrap();
        deploy(&site, &words).fails_with(&[&format!("{folder}/ is missing")]);
        std::os::unix::fs::symlink("unplugged", site.path(folder)).unwrap();
        deploy(&site, &words).fails_with(&[folder, "leads nowhere"]);
        std::fs::remove_file(site.path(folder)).unwrap();
        std::fs::create_dir(site.path(folder)).unwrap();
        deploy(&site, &words).fails_with(&[&format!("{folder}/ ")]);
        std::fs::remove_dir(site.path(folder)).unwrap();
        std::fs::rename(site.path("away"), site.path(folder)).unwrap();
    }
    assert_eq!(git(remote.root(), &["show-ref"]), before);

    std::fs::remove_dir_all(site.path("static")).unwrap();
    deploy(&site, &[&words[..], &["--replace"]].concat()).succeeds();
    site.write("content/b.md", "");
    deploy(&site, &words).succeeds();
}

#[test]
#[ignore = "needs git; scripts/test runs it"]
fn a_partial_checkout_is_not_deployed() {
    let remote = bare();
    let site = committed(Site::new().with("static/a.pdf", ""), &remote);
    git(site.root(), &["sparse-checkout", "set", "content"]);
    deploy(&site, &[]).fails_with(&["static/a.pdf is not checked out"]);
    git(site.root(), &["sparse-checkout", "disable"]);
    std::fs::remove_dir_all(site.path("static")).unwrap();
    deploy(&site, &[]).fails_with(&["static/ is missing"]);

    let submodule = format!("160000,{},content/week", "1".repeat(40));
    git(site.root(), &["update-index", "--add", "--cacheinfo", &submodule]);
    std::fs::create_dir(site.path("content/week")).unwrap();
    deploy(&site, &[]).fails_with(&["content/week is not checked out", "git submodule"]);
    assert_eq!(git(remote.root(), &["branch"]), "");
}

#[cfg(unix)]
#[test]
#[ignore = "needs git; scripts/test runs it"]
fn the_authors_settings_change_neither_the_published_bytes_nor_the_index() {
    let remote = bare();
    let (odd, text) = ("\"ä\" \n.txt", "a\r\n$Id: b $\r\n");
    let site = committed(Site::new(), &remote).with(&format!("static/{odd}"), text);
    git(site.root(), &["config", "core.splitIndex", "true"]);
    git(site.root(), &["config", "splitIndex.sharedIndexExpire", "now"]);
    git(site.root(), &["update-index", "--split-index"]);
    let index = git(site.root(), &["ls-files", "--stage"]);
    git(site.root(), &["config", "filter.shout.clean", "tr a-z A-Z"]);
    site.write(".git/info/attributes", "* text ident filter=shout\n");
    deploy(&site, &[]).succeeds();
    assert_eq!(git(remote.root(), &["show", &format!("gh-pages:{odd}")]), text);
    assert_eq!(git(site.root(), &["ls-files", "--stage"]), index);
}

#[test]
#[ignore = "needs git and ssh-keygen; scripts/test runs it"]
fn it_signs_if_the_author_signs_commits() {
    let remote = bare();
    let (site, key) = (committed(Site::new(), &remote), remote.path("key"));
    git(site.root(), &["config", "commit.gpgsign", "yes"]);
    git(site.root(), &["config", "gpg.format", "ssh"]);
    git(site.root(), &["config", "user.signingkey", key.to_str().unwrap()]);
    deploy(&site, &[]).fails_with(&["`git commit-tree` failed"]);
    Run::of(Command::new("ssh-keygen").args(["-t", "ed25519", "-N", "", "-f"]).arg(key)).succeeds();
    deploy(&site, &[]).succeeds();
    assert_has(&git(remote.root(), &["cat-file", "commit", "gh-pages"]), &["\ngpgsig "]);
}
