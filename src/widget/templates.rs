//! Fills the templates in `widgets/runtime/build/`.

use minijinja::{AutoEscape, Environment, Value};

use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::source::Source;

pub struct Templates(Environment<'static>);

impl Templates {
    pub fn new(files: &Files) -> Self {
        let (mut environment, files) = (Environment::new(), files.clone());
        environment.set_loader(move |name| {
            Ok(files.source(&path(name)).ok().map(|source| source.text().to_owned()))
        });
        // Most of what a template joins is markup already; `text` marks the rest.
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        environment.add_filter("text", |text: &str| {
            crate::html::escape(text).replace('{', "&#123;").replace('\n', " ")
        });
        Self(environment)
    }

    /// For adding filters.
    pub fn environment(&mut self) -> &mut Environment<'static> {
        &mut self.0
    }

    pub fn render(&self, name: &str, context: Value) -> Result<String, Diagnostic> {
        let rendered = self.0.get_template(name).and_then(|template| template.render(context));
        rendered.map_err(|cause| Diagnostic::error(cause.to_string()).in_file(&path(name)))
    }

    /// A template that gives the entry module of a script.
    pub fn entry(&self, name: &str, context: Value) -> Result<Source, Diagnostic> {
        Ok(Source::new(path(name), self.render(name, context)?))
    }
}

fn path(name: &str) -> String {
    format!("widgets/runtime/build/templates/{name}.jinja")
}
