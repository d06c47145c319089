//! Fills the templates in `widgets/runtime/build/`.

use std::sync::Arc;

use minijinja::{AutoEscape, Environment, Value};

use crate::diagnostic::Diagnostic;
use crate::files::{Files, Journal};
use crate::source::Source;

const FOLDER: &str = "widgets/runtime/build/templates";

pub struct Templates {
    environment: Environment<'static>,
    /// Covers all of them, as any widget may use any.
    pub(super) reading: Arc<Journal>,
}

impl Templates {
    pub fn new(files: &Files) -> Self {
        let (mut environment, files) = (Environment::new(), files.branch());
        let paths = files.list(FOLDER).into_iter().map(|name| format!("{FOLDER}/{name}"));
        let sources: Vec<_> = paths.flat_map(|path| files.source(&path)).collect();
        environment.set_loader(move |name| {
            let found = sources.iter().find(|source| source.path() == path(name));
            Ok(found.map(|source| source.text().to_owned()))
        });
        // Most of what a template joins is markup already; `text` marks the rest.
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        environment.add_filter("text", |text: &str| {
            crate::html::escape(text).replace('{', "&#123;").replace('\n', " ")
        });
        Self { environment, reading: Arc::new(files.journal()) }
    }

    /// For adding filters.
    pub fn environment(&mut self) -> &mut Environment<'static> {
        &mut self.environment
    }

    pub fn render(&self, name: &str, context: Value) -> Result<String, Diagnostic> {
        let rendered =
            self.environment.get_template(name).and_then(|template| template.render(context));
        rendered.map_err(|cause| Diagnostic::error(cause.to_string()).in_file(&path(name)))
    }

    /// A template that gives the entry module of a script.
    pub fn entry(&self, name: &str, context: Value) -> Result<Source, Diagnostic> {
        Ok(Source::new(path(name), self.render(name, context)?))
    }
}

fn path(name: &str) -> String {
    format!("{FOLDER}/{name}.jinja")
}
