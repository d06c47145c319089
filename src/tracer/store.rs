//! The files in `recordings/`: one for each call, with one step a line.

use std::collections::BTreeMap;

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
    #[serde(default)]
    imports: BTreeMap<String, String>,
    steps: Vec<Snapshot>,
}

/// A call's run, with the paths of the further files that its runtime has loaded from the site.
pub struct Stored<Step> {
    pub steps: Vec<Step>,
    pub imports: Vec<String>,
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
    let is_unusual = listing.assertions != listing.language.has_assertions_on;
    let parts = parts.map(String::as_str).chain(is_unusual.then_some("assertions: switched"));
    let name = paths::name(&files[0])
        .nfd()
        .filter(|letter| !is_combining_mark(*letter))
        .take(MAX_NAME_LETTERS);
    let name: String =
        name.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' }).collect();
    let name = name.trim_start_matches('-');
    format!("{FOLDER}/{name}.{}.json", &digest(parts)[..NAME_DIGITS])
}

/// Sources are read with LF line ends, so a checkout with others has the same fingerprint.
fn fingerprint(listing: &Listing) -> String {
    digest(listing.files().map(|file| file.text().trim_end()))
}

fn import_fingerprint(files: &Files, path: &str) -> Result<String, Diagnostic> {
    Ok(digest([files.source(path)?.text().trim_end()]))
}

pub fn step(change: &Snapshot) -> String {
    serde_json::to_string(change).unwrap_or_default()
}

pub fn text(
    files: &Files,
    listing: &Listing,
    call: &Call,
    run: &Stored<String>,
) -> Result<String, Diagnostic> {
    let name = paths::composed(paths::name(listing.source.path()));
    let mut head = serde_json::json!({
        "format": FORMAT,
        "version": VERSION,
        "src": name,
        "call": call.code,
        "fingerprint": fingerprint(listing),
    });
    for path in &run.imports {
        head["imports"][paths::composed(path)] = import_fingerprint(files, path)?.into();
    }
    let head = format!("{head:#}");
    let (head, steps) = (head.strip_suffix("\n}").unwrap_or(&head), run.steps.join(",\n    "));
    Ok(format!("{head},\n  \"steps\": [\n    {steps}\n  ]\n}}\n"))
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
pub fn read(files: &Files, listing: &Listing, call: &Call) -> Result<Stored<Snapshot>, Diagnostic> {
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
    let is_stale = head.version < VERSION || body.fingerprint != fingerprint(listing);
    let changed = is_stale.then(|| listing.source.path()).or_else(|| {
        let differs = |(path, old): &(&String, &String)| {
            !import_fingerprint(files, path).is_ok_and(|new| new == **old)
        };
        body.imports.iter().find(differs).map(|(path, _)| path.as_str())
    });
    if let Some(path) = changed {
        return Err(problem("the recording of this listing is stale".into())
            .label(format!("{path} has changed since it was recorded")));
    }
    let steps = replay(body.steps, listing.source.text().lines().count())
        .ok_or_else(|| damaged(&"its steps do not fit together"))?;
    Ok(Stored { steps, imports: body.imports.into_keys().collect() })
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
