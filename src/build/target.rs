//! Builds a site into an output folder.

use std::path::{Component, Path, PathBuf};

use jiff::Timestamp;

use super::stamp::Stamp;
use super::{Build, Builder, Options, SOURCE_FOLDERS, Summary};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::hugo::export;
use crate::write::{Changes, Folder, Outputs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// The finished site
    Html,
    /// A project that plain `hugo` builds
    Hugo,
}

impl Target {
    pub const ALL: [Self; 2] = [Self::Html, Self::Hugo];

    pub fn folder(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Hugo => "hugo",
        }
    }
}

impl Build {
    /// The files of these targets, each in its folder.
    pub fn outputs(&self, targets: &[Target]) -> Result<Outputs, Vec<Diagnostic>> {
        let html = self.html();
        let hugo = targets
            .contains(&Target::Hugo)
            .then(|| export::project(&self.renderer, &html))
            .transpose()?;
        let html = targets.contains(&Target::Html).then_some(html);
        let below = |target: Target, outputs: Option<Outputs>| {
            outputs
                .into_iter()
                .flatten()
                .map(move |(path, content)| (format!("{}/{path}", target.folder()), content))
        };
        Ok(below(Target::Html, html).chain(below(Target::Hugo, hugo)).collect())
    }
}

/// Gives the summary, what changed in `out`, and the warnings.
pub fn write(
    files: &Files,
    now: Timestamp,
    options: &Options,
    out: &Path,
    targets: &[Target],
) -> Result<(Summary, Changes, Vec<Diagnostic>), Vec<Diagnostic>> {
    let out = &apart_from_sources(files, out)?;
    Folder::sweep(out);
    let call = Stamp::call((options, out, targets));
    if let Some(stamp) = Stamp::current(files, &call, now)
        && Folder::was_written(out)
        && Folder::open(out)?.fingerprint() == stamp.outputs
    {
        return Ok((stamp.summary, Changes::default(), Vec::new()));
    }
    let mut builder = Builder::new(files);
    let build = builder.build(now, options)?;
    let folder = Folder::open(out)?;
    builder.save_verdicts();
    let is_other_target =
        |path: &str| !targets.iter().any(|it| paths::below(path, it.folder()).is_some());
    let changes = folder.update(&build.files, &build.outputs(targets)?, is_other_target)?;

    let (summary, (next, last)) = (build.summary(), build.turning_points(now));
    let valid = (
        last.unwrap_or(Timestamp::MIN).as_nanosecond(),
        next.unwrap_or(Timestamp::MAX).as_nanosecond(),
    );
    let stamp =
        Stamp { call, valid, inputs: builder.journals(), outputs: folder.fingerprint(), summary };
    // A warning must show again in the next build.
    let warnings = build.warnings.clone();
    if warnings.is_empty() {
        _ = stamp.save(files);
    }
    // The command is about to end, and freeing every page would only delay that.
    std::mem::forget((builder, build));
    Ok((stamp.summary, changes, warnings))
}

/// The real path of the output folder, which may neither hold the sources nor lie among them.
fn apart_from_sources(files: &Files, out: &Path) -> Result<PathBuf, Diagnostic> {
    let absolute =
        std::path::absolute(out).map_err(|cause| Diagnostic::io("write to", out, cause))?;
    let real = absolute.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            // On Windows, a drive's letter alone would resolve to the current folder on it.
            Component::Prefix(drive) => return drive.as_os_str().into(),
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
        path.canonicalize().unwrap_or(path)
    });
    let among = SOURCE_FOLDERS
        .iter()
        .chain(&[".kreide", ".git"])
        .map(|folder| files.root().join(folder))
        .any(|folder| real.starts_with(folder.canonicalize().unwrap_or(folder)));
    if among || files.root().starts_with(&real) {
        let relation = if among { "lies among" } else { "holds" };
        return Err(Diagnostic::error(format!(
            "the output folder {} {relation} the site's sources",
            out.display()
        ))
        .help("choose a folder of its own, such as dist"));
    }
    Ok(real)
}
