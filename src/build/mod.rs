//! A build: a function from files and the clock to output files and diagnostics.

mod day;
mod page;
mod patch;
mod previous;
mod project;
mod record;
mod script;
mod stamp;
mod summary;
mod target;

use std::sync::Arc;

use jiff::Timestamp;
use rayon::prelude::*;

use self::day::Days;
pub use self::page::one_page;
pub use self::patch::Patch;
pub use self::record::record;
pub use self::summary::Summary;
pub use self::target::{Target, write};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, Journal};
use crate::render::{Renderer, Theme};
use crate::site::config::Config;
use crate::site::document::Documents;
use crate::site::{Inventory, Show};
use crate::widget::Widgets;
use crate::write::{Content, Outputs};

pub const SOURCE_FOLDERS: [&str; 5] = ["content", "static", "widgets", "themes", "recordings"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub show: Show,
    /// Replaces the one in the configuration.
    pub base_url: Option<String>,
}

/// A site without errors, whose files are made on demand.
pub struct Build {
    pub files: Files,
    pub renderer: Arc<Renderer>,
    pub warnings: Vec<Diagnostic>,
}

/// The site's files, with what is wrong with them so far.
struct Read {
    config: Config,
    inventory: Inventory,
    problems: Vec<Diagnostic>,
}

/// Builds a site again and again, and keeps what the last build found while its inputs are the same.
pub struct Builder {
    files: Files,
    documents: Documents,
    widgets: Widgets,
    /// Whether the widgets of earlier runs are among them.
    has_loaded: bool,
    /// With the settings that it was loaded for.
    theme: Option<(Files, Vec<String>, Arc<Theme>)>,
}

impl Builder {
    /// Starts with what earlier runs have left in `.kreide/`.
    pub fn new(files: &Files) -> Self {
        let (documents, widgets) = (Documents::load(files), Widgets::new(&files.fork()));
        Self { files: files.fork(), documents, widgets, has_loaded: false, theme: None }
    }

    /// Fails with all errors, and the warnings among them.
    pub fn build(&mut self, now: Timestamp, options: &Options) -> Result<Build, Vec<Diagnostic>> {
        self.files = self.files.fork();
        let (articles, widgets) = rayon::join(|| self.read(options), || self.fresh_widgets());
        (self.widgets, self.has_loaded) = (widgets, true);
        self.finish(articles?, now, options)
    }

    fn fresh_widgets(&self) -> Widgets {
        match self.has_loaded {
            false => Widgets::load(&self.files.fork()),
            true if self.widgets.is_current() => self.widgets.clone(),
            true => self.widgets.renewed(&self.files.fork()),
        }
    }

    /// A failed build is saved too, so that mending a typo costs no more than the typo.
    pub fn build_and_save(
        &mut self,
        now: Timestamp,
        options: &Options,
    ) -> Result<Build, Vec<Diagnostic>> {
        let build = self.build(now, options);
        self.save();
        build
    }

    /// With other options, as a part of the last build: the journals cover both.
    fn build_again(&mut self, now: Timestamp, options: &Options) -> Result<Build, Vec<Diagnostic>> {
        self.finish(self.read(options)?, now, options)
    }

    fn read(&self, options: &Options) -> Result<Read, Vec<Diagnostic>> {
        let mut problems = Vec::new();
        let mut config = Config::read(&self.files, &mut problems)?;
        if let Some(base_url) = &options.base_url {
            config.base_url = base_url.clone();
        }
        let inventory =
            Inventory::read(&self.files, config.clone(), &self.documents, &mut problems);
        Ok(Read { config, inventory, problems })
    }

    fn finish(
        &mut self,
        Read { config, inventory, mut problems }: Read,
        now: Timestamp,
        options: &Options,
    ) -> Result<Build, Vec<Diagnostic>> {
        let files = self.files.clone();
        self.documents.keep(inventory.documents());
        let show = options.show;
        let days = Days { files: &files, inventory: &inventory, widgets: &self.widgets, show };
        let (theme, today) =
            rayon::join(|| theme(&mut self.theme, &files, &config), || days.at(now, &mut problems));
        let styles = theme.as_ref().map_or(&[][..], |theme| &theme.style_sheets);
        let checked = days.check(today, styles, &mut problems);
        // The preview shows what is scheduled, and so has checked it.
        if show != Show::Preview {
            days.check_ahead(&checked.site, now, &mut problems);
        }
        self.widgets.sweep();
        self.documents.colours.sweep();
        match theme.map_err(|found| problems.extend(found)) {
            Ok(theme) if !problems.iter().any(Diagnostic::is_error) => {
                Ok(Build { files, renderer: Renderer::new(checked, theme), warnings: problems })
            }
            _ => Err(problems),
        }
    }

    /// Spares the next run the widgets, laws and colours that this one has made.
    pub fn save(&self) {
        rayon::join(|| self.widgets.save(), || self.documents.colours.save(&self.files));
    }

    /// All that the last build has asked of the file system so far.
    pub fn journals(&self) -> Vec<Journal> {
        self.readers().map(Files::journal).collect()
    }

    fn readers(&self) -> impl Iterator<Item = &Files> {
        let theme = self.theme.iter().map(|(files, ..)| files);
        [&self.files, self.widgets.files()].into_iter().chain(theme)
    }
}

fn theme(
    kept: &mut Option<(Files, Vec<String>, Arc<Theme>)>,
    files: &Files,
    config: &Config,
) -> Result<Arc<Theme>, Vec<Diagnostic>> {
    let settings = [config.languages.as_slice(), std::slice::from_ref(&config.theme)].concat();
    if let Some((files, before, theme)) = kept
        && *before == settings
        && files.agree_with(&files.journal())
    {
        return Ok(theme.clone());
    }
    let files = files.fork();
    let theme = Arc::new(Theme::load(&files, config)?);
    Ok(kept.insert((files, settings, theme)).2.clone())
}

impl Build {
    /// The finished site.
    pub fn html(&self) -> Outputs {
        let (mut outputs, search) =
            rayon::join(|| self.renderer.outputs(), || self.renderer.search_index());
        outputs.extend(search);
        outputs
    }

    /// Renders every page and drops it, since a template can fail on any one.
    pub fn try_all(&self) -> Result<(), Vec<Diagnostic>> {
        let outputs = self.renderer.outputs();
        let later = outputs.par_iter().filter(|(_, content)| matches!(content, Content::Later(_)));
        let failed: Vec<_> =
            later.filter_map(|(_, content)| content.make(&self.files).err()).collect();
        if failed.is_empty() { Ok(()) } else { Err(failed) }
    }

    /// The first moment after `now`, and the last one up to it, at which a page's fate changes.
    pub fn turning_points(&self, now: Timestamp) -> (Option<Timestamp>, Option<Timestamp>) {
        let schedules = self.renderer.site().pages.iter().map(|page| &page.schedule);
        let times = schedules
            .flat_map(|schedule| [&schedule.publish, &schedule.lastmod, &schedule.expiry])
            .flatten();
        let (ahead, past): (Vec<_>, Vec<_>) =
            times.map(|time| time.timestamp()).partition(|&time| time >= now);
        (ahead.into_iter().min(), past.into_iter().max())
    }
}
