//! A theme's templates, words, styles and scripts. What a site's theme lacks comes from `default`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use minijinja::{AutoEscape, Environment, ErrorKind, Value};
use rayon::prelude::*;

use crate::bundle::{self, Linked};
use crate::data::{self, Excerpt};
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, paths};
use crate::site::config::Config;
use crate::source::Source;
use crate::write::{Content, Outputs};

/// The folder of the site that holds the theme's files.
pub const ASSETS: &str = "kreide/";
const EMBED_STYLE: &str = "widgets/runtime/frame/embed.css";

pub struct Theme {
    folder: Folder,
    templates: Environment<'static>,
    /// For each language; the value is the same words as a template sees them.
    phrases: Vec<(BTreeMap<String, String>, Value)>,
    pub assets: Outputs,
    /// The texts of those that are CSS, each named by its address.
    pub style_sheets: Vec<Source>,
    /// Addresses, each with a version that changes with its content.
    pub styles: Vec<String>,
    pub scripts: Vec<String>,
    pub search_script: String,
    pub icon: String,
    on_demand: Mutex<BTreeMap<&'static str, Result<Arc<Asset>, Diagnostic>>>,
}

/// A style sheet or a script with all that it imports.
pub struct Asset {
    /// Its address, with a version.
    pub link: String,
    pub text: String,
}

#[derive(Clone)]
struct Folder {
    files: Files,
    name: String,
}

impl Folder {
    /// The path of a theme's file, such as `templates/page.html`.
    fn find(&self, file: &str) -> Option<String> {
        let themes = [self.name.as_str(), "default"].into_iter();
        themes.map(|theme| format!("themes/{theme}/{file}")).find(|path| self.files.exists(path))
    }

    fn link(&self, asset: &str) -> Result<Option<Linked>, Vec<Diagnostic>> {
        self.find(&format!("assets/{asset}"))
            .map(|path| bundle::script(&self.files, &path))
            .transpose()
    }

    /// A style sheet with the theme's files in place of its `@import "./…";` lines.
    fn style(&self, asset: &str) -> Result<Linked, Vec<Diagnostic>> {
        Ok(Linked { css: bundle::minify_css(&self.joined(&[asset])?), ..Linked::default() })
    }

    /// The text of the last of these style sheets, each of which imports the next.
    fn joined(&self, chain: &[&str]) -> Result<String, Diagnostic> {
        let file = format!("assets/{}", chain[chain.len() - 1]);
        let path = self.find(&file).unwrap_or(format!("themes/{}/{file}", self.name));
        let sheet = self.files.source(&path)?;
        let lines = sheet.text().split_inclusive('\n').enumerate().map(|(index, line)| {
            let part =
                line.trim().strip_prefix("@import \"./").and_then(|rest| rest.strip_suffix("\";"));
            let text = match part {
                None => Ok(line.to_owned()),
                Some(part) if chain.contains(&part) => {
                    Err(Diagnostic::error(format!("`{part}` imports itself")))
                }
                Some(part) => self.joined(&[chain, &[part]].concat()),
            };
            text.map_err(|problem| problem.or_at(&sheet, sheet.line(index + 1)))
        });
        lines.collect()
    }

    /// The built-in English words, then the built-in ones of the language, then the site's own.
    fn phrases(&self, language: &str) -> Result<BTreeMap<String, String>, Diagnostic> {
        let spoken = language.split('-').next().unwrap_or(language);
        let built_in = |code: &str| {
            let path = format!("themes/default/i18n/{code}.yaml");
            files::embedded(&path).map(|bytes| files::decode(&path, bytes.into_owned()))
        };
        let own =
            [language, spoken].iter().find_map(|code| self.find(&format!("i18n/{code}.yaml")));
        let mut phrases = BTreeMap::new();
        let mut add = |source: Option<Result<Source, Diagnostic>>| {
            let Some(source) = source.transpose()? else { return Ok(()) };
            let words = data::yaml(&Excerpt::whole(&source))?;
            words.expect_keys(&source)?;
            for entry in words.entries() {
                phrases.insert(entry.key.clone(), entry.text(&source)?.to_owned());
            }
            Ok::<_, Diagnostic>(())
        };
        add(built_in("en"))?;
        add(Some(Ok(Source::new("", format!("language_name: \"{}\"", language.to_uppercase())))))?;
        add(built_in(spoken))?;
        add(own.map(|path| self.files.source(&path)))?;
        Ok(phrases)
    }
}

impl Theme {
    pub fn load(files: &Files, config: &Config) -> Result<Self, Vec<Diagnostic>> {
        let folder = Folder { files: files.clone(), name: config.theme.clone() };
        let phrases = config.languages.iter().map(|language| {
            let phrases = folder.phrases(language)?;
            Ok((phrases.clone(), Value::from_pairs(phrases)))
        });
        let mut theme = Self {
            templates: templates(folder.clone()),
            phrases: phrases.collect::<Result<_, Diagnostic>>()?,
            assets: Outputs::new(),
            style_sheets: Vec::new(),
            styles: Vec::new(),
            scripts: Vec::new(),
            search_script: String::new(),
            icon: format!("{ASSETS}icon.svg"),
            on_demand: Mutex::default(),
            folder,
        };
        theme.add_assets()?;
        Ok(theme)
    }

    fn add_assets(&mut self) -> Result<(), Vec<Diagnostic>> {
        let Folder { files, name } = self.folder.clone();
        let embed = || bundle::script(&files, "widgets/runtime/frame/embed.js").map(Some);
        let embed_style = || bundle::script(&files, EMBED_STYLE).map(Some);
        let linked: Vec<_> = ["embed.js", "embed.css", "site.css", "site.js", "search.js"]
            .par_iter()
            .map(|asset| match *asset {
                "embed.js" => embed(),
                "embed.css" => embed_style(),
                "site.css" => self.folder.style(asset).map(Some),
                _ => self.folder.link(asset),
            })
            .collect::<Result<_, _>>()?;
        let code = |index: usize| linked[index].as_ref().map_or("", |script| &script.code);
        let style: String = linked.iter().flatten().map(|script| script.css.as_str()).collect();
        self.styles = vec![self.add("site.css", style.into_bytes())];
        self.scripts = vec![self.add("site.js", [code(0), code(3)].join(";\n").into_bytes())];
        self.search_script = self.add("search.js", code(4).into());

        // Fonts and images that the site's own styles use.
        for folder in ["default", &name].map(|theme| format!("themes/{theme}/assets")) {
            let (found, problems) = files.walk(&folder);
            if !problems.is_empty() {
                return Err(problems);
            }
            for path in found
                .into_iter()
                .filter(|path| !matches!(paths::extension(path), "css" | "js" | "ts"))
            {
                self.assets
                    .insert(format!("{ASSETS}{}", &path[folder.len() + 1..]), Content::Copy(path));
            }
        }
        for asset in ["icon.svg", "custom.css", "custom.js"] {
            let Some(path) = self.folder.find(&format!("assets/{asset}")) else { continue };
            let link = self.add(asset, files.bytes(&path)?.into_owned());
            match paths::extension(asset) {
                "css" => self.styles.push(link),
                "js" => self.scripts.push(link),
                _ => {}
            }
        }
        Ok(())
    }

    /// An asset that few sites need, and that is therefore linked at its first use.
    pub fn on_demand(&self, name: &'static str) -> Result<Arc<Asset>, Diagnostic> {
        let kept = || self.on_demand.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(asset) = kept().get(name) {
            return asset.clone();
        }
        // Not under the lock: while linking waits for other threads, its own may render the next deck.
        let text = match paths::extension(name) {
            "css" => bundle::script(&self.folder.files, EMBED_STYLE)
                .and_then(|embed| Ok(embed.css + &self.linked(name)?)),
            _ => self.linked(name),
        };
        let asset =
            text.map(|text| Arc::new(Asset { link: versioned(name, text.as_bytes()), text }));
        kept().entry(name).or_insert(asset.map_err(|mut problems| problems.remove(0))).clone()
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let link = versioned(name, &bytes);
        if paths::extension(name) == "css" {
            let text = String::from_utf8_lossy(&bytes);
            self.style_sheets.push(Source::new(format!("{ASSETS}{name}"), text));
        }
        self.assets.insert(format!("{ASSETS}{name}"), bytes.into());
        link
    }

    /// A style sheet or script with all that it imports.
    pub fn linked(&self, asset: &str) -> Result<String, Vec<Diagnostic>> {
        Ok(match paths::extension(asset) {
            "css" => self.folder.style(asset)?.css,
            _ => self.folder.link(asset)?.unwrap_or_default().code,
        })
    }

    /// The files in one of the theme's folders that differ from the built-in ones, by their path in it.
    pub fn own_files(&self, folder: &str) -> BTreeMap<String, String> {
        let folders = ["default", &self.folder.name].map(|name| format!("themes/{name}/{folder}"));
        let found = folders.iter().flat_map(|folder| {
            let paths = self.folder.files.walk(folder).0.into_iter();
            paths.map(|path| (path[folder.len() + 1..].to_owned(), path))
        });
        let is_built_in = |path: &str| self.folder.files.bytes(path).ok() == files::embedded(path);
        found.filter(|(_, path)| !is_built_in(path)).collect()
    }

    pub fn all_phrases(&self, language: usize) -> &BTreeMap<String, String> {
        &self.phrases[language].0
    }

    pub fn phrase(&self, language: usize, key: &str) -> &str {
        self.phrases[language].0.get(key).map_or("", String::as_str)
    }

    pub fn phrases(&self, language: usize) -> Value {
        self.phrases[language].1.clone()
    }

    pub fn render(&self, template: &str, context: Value) -> Result<String, Diagnostic> {
        let rendered =
            self.templates.get_template(template).and_then(|found| found.render(context));
        rendered.map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &minijinja::Error) -> Diagnostic {
        // The innermost error is in the template that the author has to mend.
        let chain = std::iter::successors(Some(error), |cause| {
            std::error::Error::source(*cause)?.downcast_ref()
        });
        let error = chain.last().unwrap_or(error);
        let detail = error.detail().map(|text| format!(": {text}")).unwrap_or_default();
        let problem = Diagnostic::error(format!("this template fails: {}{detail}", error.kind()))
            .help("templates are Jinja; the manual's page on the theme lists their variables");
        let path = error.name().and_then(|name| self.folder.find(&format!("templates/{name}")));
        match path.and_then(|path| self.folder.files.source(&path).ok()) {
            Some(source) => problem.at(
                &source,
                error.range().unwrap_or_else(|| source.line(error.line().unwrap_or(1))),
            ),
            None => problem,
        }
    }
}

/// The address of an asset, which changes with its content.
fn versioned(name: &str, bytes: &[u8]) -> String {
    format!("{ASSETS}{name}?v={:08x}", xxhash_rust::xxh3::xxh3_64(bytes) as u32)
}

fn templates(folder: Folder) -> Environment<'static> {
    let mut templates = Environment::new();
    templates.set_auto_reload(false);
    templates.set_loader(move |name| {
        let source =
            folder.find(&format!("templates/{name}")).map(|path| folder.files.source(&path));
        let source = source.transpose().map_err(|problem| {
            minijinja::Error::new(ErrorKind::InvalidOperation, problem.message)
        })?;
        Ok(source.map(|source| source.text().to_owned()))
    });
    // The built-in escaping also encodes each slash, which bloats every address.
    templates.set_formatter(|output, state, value| match value.as_str() {
        Some(text) if !value.is_safe() && *state.auto_escape() == AutoEscape::Html => {
            // One control character would make a whole feed unreadable.
            let mut parts = text.split(|letter: char| letter < ' ' && !"\t\n\r".contains(letter));
            Ok(parts.try_for_each(|part| crate::html::write_escaped(output, part))?)
        }
        _ => minijinja::escape_formatter(output, state, value),
    });
    templates
}
