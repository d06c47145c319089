//! Builds a site into an output folder.

use std::path::{Component, Path, PathBuf};

use jiff::Timestamp;

use super::previous::{self, Note, Notes, Previous};
use super::project::Project;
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
    fn note(&self, options: &Options) -> Note {
        let site = self.renderer.site();
        let drafts = site.visible().filter(|(_, page)| site.hold(page).is_some());
        let drafts = drafts.map(|(_, page)| page.source().path().to_owned()).collect();
        Note { base_url: options.base_url.clone(), drafts }
    }

    /// The files of these targets, each in its folder.
    pub fn outputs(&self, targets: &[Target]) -> Result<Outputs, Vec<Diagnostic>> {
        let project = || export::project(&self.renderer, &self.files);
        let (html, hugo) = rayon::join(
            || targets.contains(&Target::Html).then(|| self.html()),
            || targets.contains(&Target::Hugo).then(project),
        );
        let hugo = hugo.transpose()?;
        let below = |target: Target, outputs: Option<Outputs>| {
            outputs
                .into_iter()
                .flatten()
                .map(move |(path, content)| (format!("{}/{path}", target.folder()), content))
        };
        Ok(below(Target::Html, html).chain(below(Target::Hugo, hugo)).collect())
    }
}

/// Gives the summary, what changed in `out`, and the warnings. A target that is not among
/// `targets` but is in `out` is brought up to date too, since it may hold a withdrawn page.
pub fn write(
    files: &Files,
    now: Timestamp,
    options: &Options,
    out: &Path,
    targets: &[Target],
) -> Result<(Summary, Changes, Vec<Diagnostic>), Vec<Diagnostic>> {
    let out = &apart_from_sources(files, out)?;
    Folder::sweep(out);
    let call = format!("{:?}", (options, out, targets));
    if let Some(stamp) = Stamp::current(files, &call, now)
        && Folder::was_written(out)
        && Folder::open(out)?.fingerprint() == stamp.outputs
        && !Project::at(out).has_additions()
    {
        return Ok((stamp.summary, Changes::default(), Vec::new()));
    }
    let mut builder = Builder::new(files);
    let with_leftovers = |mut problems: Vec<_>| {
        problems.extend(Previous::read(out).leftover_drafts(files, now));
        problems
    };
    let build = builder.build_and_save(now, options).map_err(with_leftovers)?;
    let mut folder = Folder::open(out)?;
    let previous = Previous::read(out);
    let outputs = all_outputs(&mut builder, &build, now, options, targets, &previous);
    let outputs = outputs.map_err(with_leftovers)?;
    let has_project =
        outputs.keys().any(|path| paths::below(path, Target::Hugo.folder()).is_some());
    let update = |folder: &mut Folder| folder.update(&builder.files, &outputs);
    let changes = match has_project {
        true => {
            let loses_files = previous.loses_files(Target::Hugo, &outputs);
            Project::at(out).renew(&mut folder, files.root(), loses_files, update)
        }
        false => update(&mut folder),
    };
    let changes = changes.map_err(with_leftovers)?;

    let (summary, (next, last)) = (build.summary(), build.turning_points(now));
    let valid = (
        last.unwrap_or(Timestamp::MIN).as_nanosecond(),
        next.unwrap_or(Timestamp::MAX).as_nanosecond(),
    );
    let mut warnings = build.warnings.clone();
    if targets.contains(&Target::Hugo) {
        warnings.extend(export::warnings(&build.renderer));
    }
    let stamp =
        Stamp { call, valid, inputs: builder.journals(), outputs: folder.fingerprint(), summary };
    // A warning must show again in the next build.
    if warnings.is_empty() {
        stamp.save(files);
    }
    // The command is about to end, and freeing every page would only delay that.
    std::mem::forget((builder, build));
    Ok((stamp.summary, changes, warnings))
}

/// The files of `targets` from `build`, and those of the other target that `previous` has.
fn all_outputs(
    builder: &mut Builder,
    build: &Build,
    now: Timestamp,
    options: &Options,
    targets: &[Target],
    previous: &Previous,
) -> Result<Outputs, Vec<Diagnostic>> {
    let mut outputs = build.outputs(targets)?;
    let note = |target: &Target| (target.folder().to_owned(), build.note(options));
    let mut notes: Notes = targets.iter().map(note).collect();
    for other in Target::ALL.into_iter().filter(|target| !targets.contains(target)) {
        let Some(own) = previous.options(other) else { continue };
        let rebuilt = (own != *options).then(|| builder.build_again(now, &own)).transpose()?;
        let build = rebuilt.as_ref().unwrap_or(build);
        outputs.extend(build.outputs(&[other])?);
        notes.insert(other.folder().into(), build.note(&own));
    }
    previous::leave(notes, &mut outputs);
    Ok(outputs)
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
