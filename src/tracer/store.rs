//! The files in `recordings/`: one for each call, with one step a line.

use serde::Deserialize;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::block::{Call, Listing};
use super::limits::{MAX_DEPTH, MAX_STEPS};
use super::snapshot::Snapshot;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

pub const FOLDER: &str = "recordings";
const FORMAT: &str = "kreide-listing";
const VERSION: u64 = 1;
const NAME_DIGITS: usize = 12;
const MAX_NAME_LETTERS: usize = 60;

/// What every version of the format has.
#[derive(Deserialize)]
struct Head {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Body {
    fingerprint: String,
    steps: Vec<Snapshot>,
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let hash = parts.into_iter().fold(Sha256::new(), |hash, part| {
        hash.chain_update((part.len() as u64).to_le_bytes()).chain_update(part)
    });
    hash.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}

/// The name does not depend on the code, so a diff shows what an edit did to the run.
pub fn path(listing: &Listing, call: &Call) -> String {
    let files: Vec<String> = listing.files().map(|file| paths::composed(file.path())).collect();
    let parts = files.iter().chain([&call.code, &call.stdin]).chain(&listing.hide);
    let name = paths::name(&files[0])
        .nfd()
        .filter(|letter| !is_combining_mark(*letter))
        .take(MAX_NAME_LETTERS);
    let name: String =
        name.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' }).collect();
    let name = name.trim_start_matches('-');
    format!("{FOLDER}/{name}.{}.json", &digest(parts.map(String::as_str))[..NAME_DIGITS])
}

/// Sources are read with LF line ends, so a checkout with others has the same fingerprint.
fn fingerprint(listing: &Listing) -> String {
    digest(listing.files().map(|file| file.text().trim_end()))
}

pub fn step(change: &Snapshot) -> String {
    serde_json::to_string(change).unwrap_or_default()
}

pub fn text(listing: &Listing, call: &Call, steps: &[String]) -> String {
    let name = paths::composed(paths::name(listing.source.path()));
    let head = serde_json::json!({
        "format": FORMAT,
        "version": VERSION,
        "src": name,
        "call": call.code,
        "fingerprint": fingerprint(listing),
    });
    let head = format!("{head:#}");
    let (head, steps) = (head.trim_end_matches(['}', '\n']), steps.join(",\n    "));
    format!("{head},\n  \"steps\": [\n    {steps}\n  ]\n}}\n")
}

/// Whether Kreide wrote this file: both its name and its first lines must say so.
pub fn is_ours(files: &Files, path: &str) -> bool {
    let digits = path.strip_suffix(".json").map_or("", paths::extension);
    digits.len() == NAME_DIGITS
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        && files
            .source(path)
            .is_ok_and(|file| file.text().lines().take(2).any(|line| line.contains(FORMAT)))
}

/// The whole snapshots of a call, of which the last one, and no other, ends it.
pub fn read(files: &Files, listing: &Listing, call: &Call) -> Result<Vec<Snapshot>, Diagnostic> {
    let path = path(listing, call);
    let problem = |message: String| {
        Diagnostic::error(message)
            .at(&listing.article, call.span.clone())
            .help(format!("run `kreide record`, and commit the folder {FOLDER}/"))
    };
    let damaged = |cause: &dyn ToString| {
        problem(format!("the recording {path} is damaged")).label(cause.to_string())
    };
    if !files.exists(&path) {
        return Err(problem("this listing has no recording yet".into()));
    }
    let file = files.source(&path).map_err(|cause| damaged(&cause.message))?;
    let head: Head = serde_json::from_str(file.text()).map_err(|cause| damaged(&cause))?;
    if head.format != FORMAT {
        return Err(damaged(&"it has another format"));
    }
    if head.version > VERSION {
        return Err(problem(format!("the recording {path} is from a newer Kreide"))
            .label(format!("it has version {}, and this Kreide reads {VERSION}", head.version))
            .help("or update Kreide"));
    }
    let body: Body = serde_json::from_str(file.text()).map_err(|cause| damaged(&cause))?;
    if head.version < VERSION || body.fingerprint != fingerprint(listing) {
        return Err(problem("the recording of this listing is stale".into())
            .label(format!("{} has changed since it was recorded", listing.source.path())));
    }
    replay(body.steps, listing.source.text().lines().count())
        .ok_or_else(|| damaged(&"its steps do not fit together"))
}

fn replay(changes: Vec<Snapshot>, lines: usize) -> Option<Vec<Snapshot>> {
    let count = Some(changes.len()).filter(|count| (1..=MAX_STEPS).contains(count))?;
    let mut steps: Vec<Snapshot> = Vec::with_capacity(count);
    let nothing = Snapshot::default();
    for change in changes {
        let before = steps.last().unwrap_or(&nothing);
        let depth = change.keep.saturating_add(change.stack.len());
        let fits = change.keep <= before.stack.len()
            && change.is_last() == (steps.len() + 1 == count)
            && (change.is_last() || (1..=MAX_DEPTH).contains(&depth))
            && change.stack.iter().all(|frame| frame.line <= lines);
        steps.push(fits.then(|| change.after(before))?);
    }
    Some(steps)
}
