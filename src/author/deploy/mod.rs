//! Commits a finished site to a remote branch, past the user's work tree, index and branches.

mod branch;
mod git;
mod sources;

use std::path::{Path, PathBuf};

use self::branch::Branch;
use self::git::Git;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

/// The subject of Kreide's commits, by which it knows them again.
const SUBJECT: &str = "Publish the site";
/// A line of the commit message, which lets the next deploy notice that static/ has vanished.
const WITH_STATIC: &str = "It includes the files of static/.";
/// Without this file, GitHub Pages would run the site through Jekyll.
const NO_JEKYLL: &str = ".nojekyll";
/// GitHub commits this file to the branch when a domain is set.
const DOMAIN: &str = "CNAME";

pub struct Target<'a> {
    /// A remote's name, or a repository's address.
    pub remote: &'a str,
    pub branch: &'a str,
    /// The user has agreed to lose what the branch holds.
    pub replace: bool,
}

/// A site that is ready to be pushed.
pub struct Deployment<'a> {
    git: Git,
    target: Target<'a>,
    parent: Option<String>,
    tree: String,
    has_static: bool,
    /// `A`, `M` or `D`, a tab and a path, for each file that differs from the branch.
    pub changes: Vec<String>,
}

impl<'a> Deployment<'a> {
    /// `site` holds the finished site, and git's own files go to the folder `scratch`.
    pub fn prepare(
        files: &Files,
        site: &Path,
        scratch: &Path,
        target: Target<'a>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let git = Git::new(files.root()).with("GIT_DIR", repository(files.root(), scratch)?);
        let branch = Branch::fetch(&git, &target)?;
        let staging = git.in_work_tree(site).with("GIT_INDEX_FILE", scratch.join("deploy-index"));
        let tree = store(&staging, site, &branch.tree)?;

        branch.refuse_sources()?;
        sources::refuse_absent(files)?;
        // One flag allows both losses, so the user must see both.
        let losses = [
            sources::refuse_vanished_static(files, branch.had_static()?),
            branch.refuse_foreign_files(&tree),
        ];
        let losses: Vec<_> = losses.into_iter().filter_map(Result::err).collect();
        if !losses.is_empty() && !target.replace {
            return Err(losses);
        }
        let changes = git.run(&["diff-tree", "-r", "--name-status", &branch.tree, &tree])?;
        let changes = changes.lines().map(str::to_owned).collect();
        let (parent, has_static) = (branch.tip, !files.walk("static").0.is_empty());
        Ok(Self { git, target, parent, tree, has_static, changes })
    }

    /// Adds one commit to the branch. If someone else pushed meanwhile, git refuses.
    pub fn push(&self) -> Result<(), Diagnostic> {
        let mut words = vec!["commit-tree", &self.tree, "-m", SUBJECT];
        if self.has_static {
            words.extend(["-m", WITH_STATIC]);
        }
        // Unlike `git commit`, this command does not read the setting itself.
        if self.git.run(&["config", "--type=bool", "--default=false", "commit.gpgsign"])? == "true"
        {
            words.push("--gpg-sign");
        }
        words.extend(self.parent.iter().flat_map(|parent| ["-p", parent]));
        let commit = self.git.run(&words)?;
        let refspec = format!("{commit}:refs/heads/{}", self.target.branch);
        let push = ["push", "--no-follow-tags", "--", self.target.remote, &refspec];
        self.git.run(&push).map(drop).map_err(|error| {
            error.help("Kreide never pushes by force; if the branch has moved, deploy again")
        })
    }
}

/// The site's repository or, if it has none, a new one to push from.
fn repository(root: &Path, scratch: &Path) -> Result<PathBuf, Diagnostic> {
    match Git::new(root).run(&["rev-parse", "--absolute-git-dir"]) {
        Ok(found) => Ok(found.into()),
        Err(_) => Git::new(scratch).run(&["init", "--quiet"]).map(|_| scratch.join(".git")),
    }
}

/// Stores the site as a tree, with the domain of the tree `before` unless it has its own.
/// `git add` is of no use here, since it applies attributes and filters, such as those of LFS.
fn store(staging: &Git, site: &Path, before: &str) -> Result<String, Diagnostic> {
    let marker = site.join(NO_JEKYLL);
    std::fs::write(&marker, "").map_err(|cause| Diagnostic::io("write", marker, cause))?;
    let mut names = Vec::new();
    for entry in walkdir::WalkDir::new(site) {
        let entry = entry.map_err(|cause| Diagnostic::io("read", site, cause))?;
        names.extend(entry.file_type().is_file().then(|| paths::shown(entry.path(), site)));
    }
    let lines: String = names.iter().map(|name| git::quoted(name) + "\n").collect();
    let blobs = staging.feed(&["hash-object", "-w", "--no-filters", "--stdin-paths"], &lines)?;

    // Of two entries with one name, the later wins.
    let mut entries = staging.run(&["ls-tree", "-z", before, "--", DOMAIN])?;
    entries
        .extend(blobs.lines().zip(&names).map(|(blob, name)| format!("100644 {blob}\t{name}\0")));
    staging.feed(&["update-index", "-z", "--index-info"], &entries)?;
    staging.run(&["write-tree"])
}
