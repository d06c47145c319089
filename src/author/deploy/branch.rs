//! The remote branch as it is before a deploy, and whether Kreide may replace what it holds.

use std::collections::HashSet;

use super::git::Git;
use super::{DOMAIN, NO_JEKYLL, SUBJECT, Target, WITH_STATIC};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::terminal::count;

const MAX_FILES_NAMED: usize = 20;

pub struct Branch<'a> {
    git: &'a Git,
    target: &'a Target<'a>,
    /// The newest commit, if the remote has the branch.
    pub tip: Option<String>,
    /// What the branch holds.
    pub tree: String,
    /// The newest of Kreide's own commits.
    deployed: Option<String>,
}

impl<'a> Branch<'a> {
    pub fn fetch(git: &'a Git, target: &'a Target) -> Result<Self, Diagnostic> {
        let Target { remote, branch, .. } = target;
        let name = format!("refs/heads/{branch}");
        git.run(&["check-ref-format", &name]).map_err(|_| {
            Diagnostic::error(format!("`{branch}` is not a valid name for a branch"))
        })?;
        let listed = git.run(&["ls-remote", "--", remote, &name]).map_err(|error| {
            error.help("add a remote with `git remote add origin URL`, or pass `--remote URL`")
        })?;
        let Some(tip) =
            listed.lines().find_map(|line| line.strip_suffix(&name)?.strip_suffix('\t'))
        else {
            return Ok(Self { git, target, tip: None, tree: git.empty_tree()?, deployed: None });
        };
        git.run(&[
            "fetch",
            "--no-tags",
            "--no-write-fetch-head",
            "--refmap=",
            "--",
            remote,
            &name,
        ])?;

        let pattern = format!("--grep=^{SUBJECT}$");
        let marked = git.run(&["rev-list", "--first-parent", "-1", &pattern, tip])?;
        // A person may choose the same words for a commit.
        let is_ours = !marked.is_empty()
            && git.run(&["cat-file", "-e", &format!("{marked}:{NO_JEKYLL}")]).is_ok();
        let deployed = is_ours.then_some(marked);
        Ok(Self { git, target, tip: Some(tip.into()), tree: tip.into(), deployed })
    }

    /// Whether Kreide's last commit had files from static/.
    pub fn had_static(&self) -> Result<bool, Diagnostic> {
        let Some(commit) = &self.deployed else { return Ok(false) };
        Ok(self.git.run(&["cat-file", "commit", commit])?.contains(WITH_STATIC))
    }

    /// No flag overrides this, since a site's sources are never the place for its output.
    pub fn refuse_sources(&self) -> Result<(), Diagnostic> {
        let Target { remote, branch, .. } = self.target;
        let added = self.lost(&self.tree, self.deployed.as_deref())?;
        let source = added.iter().find(|path| paths::name(path) == "kreide.yaml");
        // Sources that are not pushed yet still need their branch.
        let current = self.git.run(&["symbolic-ref", "--short", "HEAD"]).unwrap_or_default();
        let reason = match source {
            Some(path) => format!("it holds sources, such as {path}"),
            None if current == *branch && *remote == "origin" => "it is your working branch".into(),
            None => return Ok(()),
        };
        Err(self.refusal(&reason))
    }

    /// Refuses the tree `after` if it would change or delete a file that Kreide did not write.
    pub fn refuse_foreign_files(&self, after: &str) -> Result<(), Diagnostic> {
        let foreign: HashSet<_> =
            self.lost(&self.tree, self.deployed.as_deref())?.into_iter().collect();
        let mut lost = self.lost(&self.tree, Some(after))?;
        lost.retain(|path| foreign.contains(path) && path != DOMAIN && path != NO_JEKYLL);
        if lost.is_empty() {
            return Ok(());
        }
        let mut reason =
            format!("{} that Kreide did not write would go:", count(lost.len(), "file"));
        reason.extend(lost.iter().take(MAX_FILES_NAMED).map(|path| format!("\n  {path}")));
        if lost.len() > MAX_FILES_NAMED {
            reason += "\n  and more; `--replace --dry-run` lists all";
        }
        Err(self.refusal(&reason).help(
            "to replace this one all the same, add `--replace`; to keep a file, put it in static/",
        ))
    }

    /// The files of one tree that the other lacks, or has with other bytes.
    fn lost(&self, tree: &str, other: Option<&str>) -> Result<Vec<String>, Diagnostic> {
        let other = other.map_or_else(|| self.git.empty_tree(), |other| Ok(other.into()))?;
        let listed = self.git.run(&[
            "diff-tree",
            "-r",
            "-z",
            "--name-only",
            "--diff-filter=a",
            tree,
            &other,
        ])?;
        Ok(listed.split_terminator('\0').map(str::to_owned).collect())
    }

    fn refusal(&self, reason: &str) -> Diagnostic {
        let branch = self.target.branch;
        Diagnostic::error(format!("refusing to replace the branch `{branch}`: {reason}"))
            .help("name a new branch with `--branch`, or another repository with `--remote`")
    }
}
