//! New courses, articles and widgets, copied from `starter/`. Nothing is ever overwritten.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{clash, file_to_write};
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, paths};

pub struct Course<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub time_zone: &'a str,
}

/// Fills a folder that is new, or as empty as a fresh clone. Returns the files that were there
/// already and stay as they are.
pub fn course(folder: &Path, course: &Course) -> Result<Vec<String>, Diagnostic> {
    fs::create_dir_all(folder).map_err(|cause| Diagnostic::io("create", folder, cause))?;
    let files = Files::open(folder)?;
    if let Some(name) = files.list("").iter().find(|name| is_work(folder, name)) {
        return Err(Diagnostic::error(format!(
            "{} is not empty: it holds {name}",
            folder.display()
        ))
        .help("name a new folder, as in `kreide init my-course`"));
    }
    let values = [
        ("$language", course.language),
        ("$time_zone", course.time_zone),
        ("$title", &yaml_text(course.title)),
    ];
    let parts = ["all", course.language].into_iter();
    let all = parts.flat_map(|part| templates(&format!("starter/course/{part}"), &values));
    let (kept, new): (Vec<_>, Vec<_>) = all.partition(|(path, _)| files.exists(path));
    create(&files, new)?;
    Ok(kept.into_iter().map(|(path, _)| path).collect())
}

fn is_work(folder: &Path, name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_uppercase();
    folder.join(name).exists() && !matches!(stem.as_str(), "README" | "LICENSE" | "CNAME")
}

/// Writes a draft at a path from the site's root.
pub fn article(
    files: &Files,
    path: &str,
    title: &str,
    languages: &[String],
) -> Result<(), Diagnostic> {
    clash::refuse(files, path, languages)?;
    let text = template("starter/article.md", &[("$title", &yaml_text(title))]);
    create(files, vec![(path.into(), text)]).map(drop)
}

/// Writes the workflow for GitHub Pages, which installs Kreide from a commit of a repository.
pub fn workflow(files: &Files, repository: &str, commit: &str) -> Result<Vec<String>, Diagnostic> {
    let values = [("$commit", &*yaml_text(commit)), ("$repository", &yaml_text(repository))];
    create(files, templates("starter/workflow", &values))
}

/// Writes a working widget and returns its files.
pub fn widget(files: &Files, name: &str) -> Result<Vec<String>, Diagnostic> {
    let folder = format!("widgets/{name}");
    if files.root().join(&folder).exists() {
        return Err(exists(&folder));
    }
    if files::embedded_below(&format!("widgets/types/{name}")).next().is_some() || name == "html" {
        return Err(Diagnostic::error(format!("`{name}` is built into Kreide"))
            .help(format!("choose another name, such as `my-{name}`")));
    }
    let templates = templates("starter/widget", &[]).into_iter();
    create(files, templates.map(|(path, text)| (format!("{folder}/{path}"), text)).collect())
}

/// "Merge sort" for `merge-sort.md`, `merge-sort.en.md` and `merge-sort/index.md`.
pub fn title_for(path: &str, languages: &[impl AsRef<str>]) -> String {
    let stem = paths::name(path).rsplit_once('.').map_or(paths::name(path), |(stem, _)| stem);
    let without = |language: &str| stem.strip_suffix(language)?.strip_suffix('.');
    match languages.iter().find_map(|language| without(language.as_ref())).unwrap_or(stem) {
        "index" | "_index" => as_title(paths::name(paths::folder(path))),
        name => as_title(name),
    }
}

pub fn as_title(name: &str) -> String {
    let mut letters =
        name.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// JSON's quoting is also YAML's.
fn yaml_text(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The embedded files below a folder, by their path in it.
fn templates(folder: &str, values: &[(&str, &str)]) -> Vec<(String, String)> {
    files::embedded_below(folder)
        .filter_map(|path| Some((paths::below(&path, folder)?.to_owned(), template(&path, values))))
        .collect()
}

fn template(path: &str, values: &[(&str, &str)]) -> String {
    let text = String::from_utf8_lossy(&files::embedded(path).unwrap_or_default()).into_owned();
    values.iter().fold(text, |text, (name, value)| text.replace(name, value))
}

/// Writes all these files and gives their paths. After a failure, as on a full disk, none is left.
fn create(files: &Files, new: Vec<(String, String)>) -> Result<Vec<String>, Diagnostic> {
    let mut made = Vec::new();
    let written = new.iter().try_for_each(|(path, text)| create_one(files, path, text, &mut made));
    if written.is_err() {
        for path in made.iter().rev() {
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written.map(|()| new.into_iter().map(|(path, _)| path).collect())
}

/// Adds each folder and file that it makes to `made`.
fn create_one(
    files: &Files,
    path: &str,
    text: &str,
    made: &mut Vec<PathBuf>,
) -> Result<(), Diagnostic> {
    let file = file_to_write(files, path)?;
    let failed = |cause| Diagnostic::io("write", path, cause);
    let missing: Vec<_> = file.ancestors().skip(1).take_while(|folder| !folder.exists()).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder).map_err(failed)?;
        made.push(folder.into());
    }
    let mut created = File::create_new(&file).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => exists(path),
        _ => failed(cause),
    })?;
    made.push(file);
    // A network drive may report that it is full only when the file is flushed.
    created.write_all(text.as_bytes()).and_then(|()| created.sync_all()).map_err(failed)
}

fn exists(path: &str) -> Diagnostic {
    Diagnostic::error(format!("{path} exists already")).help("edit it, or choose another name")
}
