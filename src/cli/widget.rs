//! `kreide widget`.

use std::path::{Path, PathBuf};

use super::{Common, Failure, Outcome};
use crate::diagnostic::Diagnostic;
use crate::source::Source;
use crate::widget::{Block, Widgets};

/// The name under which errors show the block that the options stand for.
const ARGUMENTS: &str = "<arguments>";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
    /// The file to write: a page or, for a figure, an SVG image
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// A widget block, given as options.
#[derive(clap::Args)]
pub struct Choice {
    /// A built-in type, or a folder in the site's widgets/
    #[arg(value_name = "TYPE")]
    kind: String,
    /// As after `input:` in a block: SORTEXAMPLE, "5 3 8" or "{random: 12, seed: 1}"
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    input: Option<String>,
    /// Any other key of a block, such as key=23 or title=Suche
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// The widget's language: en, de, or one that the site's widgets/i18n/ adds, such as fr
    #[arg(long, default_value = "en", value_parser = language)]
    lang: String,
}

fn language(text: &str) -> Result<String, &'static str> {
    let primary = text.split(['-', '_']).next().unwrap_or(text);
    let is_tag = (2..=3).contains(&primary.len())
        && primary.chars().all(|letter| letter.is_ascii_alphabetic());
    is_tag.then(|| text.to_owned()).ok_or("expected a language tag such as en, de or pt-BR")
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

/// Lists, maps, numbers and truth values are YAML. All else is text, whatever signs it holds.
fn yaml(value: &str) -> String {
    let value = value.trim();
    let plain = !value.is_empty()
        && value.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    if value.starts_with(['[', '{']) || plain && value != "-" {
        value.replace('\n', " ")
    } else {
        serde_json::Value::from(value).to_string()
    }
}

impl Choice {
    /// Does `work` on the block. An error in it is a wrong call, one in a site's file is not.
    pub fn with<T>(
        &self,
        common: &Common,
        work: impl FnOnce(&Widgets, &Block) -> Result<T, Vec<Diagnostic>>,
    ) -> Result<T, Failure> {
        let given = self.input.iter().map(|input| ("input", input));
        let set = self.set.iter().map(|(key, value)| (key.as_str(), value));
        let entries = [("type", &self.kind)].into_iter().chain(given).chain(set);
        let text: String =
            entries.map(|(key, value)| format!("{}: {}\n", yaml(key), yaml(value))).collect();
        let source = Source::new(ARGUMENTS, text);
        let block = Block::new(&source, source.text(), 0, &self.lang);
        work(&Widgets::load(&common.files()?), &block).map_err(|problems| {
            let in_call = |problem: &Diagnostic| {
                problem.place.as_ref().is_some_and(|place| place.source == source)
            };
            if problems.iter().all(in_call) {
                Failure::Call(problems)
            } else {
                Failure::Site(problems)
            }
        })
    }
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let widget = args.choice.with(common, Widgets::build)?;
    if let Some(figure) = &widget.figure {
        return Ok(write(&args.output, figure.svg.as_bytes())?);
    }
    let folder = args.output.parent().unwrap_or(Path::new(""));
    for (path, bytes) in &widget.extra {
        write(&folder.join(path.strip_prefix("widgets/").unwrap_or(path)), bytes)?;
    }
    Ok(write(&args.output, widget.file.text().as_bytes())?)
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let made = file.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| std::fs::write(file, bytes))
        .map_err(|cause| Diagnostic::io("write", file, cause))
}
