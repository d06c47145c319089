//! Finds the site's own code-block hooks that would take a widget block before Kreide's does.

use std::path::Path;

use super::modules::Modules;
use crate::diagnostic::Diagnostic;
use crate::files::paths;

const WIDGET_HOOK: &str = "render-codeblock-widget";
const GENERIC_HOOK: &str = "render-codeblock";
/// A hook that calls this partial hands its blocks on to Kreide.
const PARTIAL: &str = "kreide/widget.html";

pub struct Hooks(Vec<Hook>);

struct Hook {
    shown: String,
    /// The layout folder that it applies to; empty for the whole site.
    scope: String,
    /// Of two hooks for one folder, Hugo prefers the one of higher rank.
    rank: u8,
    shows_widgets: bool,
}

impl Hooks {
    /// `old` is Hugo 0.111, which has another order of lookup.
    pub fn find(modules: &Modules, root: &Path, old: bool) -> Self {
        let hooks = modules.files("layouts").flatten().filter_map(|layout| {
            let folder = paths::folder(&layout.path);
            let scope = paths::folder(folder).to_lowercase();
            let (stem, variant) = paths::name(&layout.path).split_once('.')?;
            let for_pages = paths::name(folder) == "_markup" && variant.ends_with("html");
            if !for_pages || (old && (scope.is_empty() || scope.contains('/'))) {
                return None;
            }
            let scope = if scope == "_default" { String::new() } else { scope };
            let rank = match stem {
                WIDGET_HOOK => 1,
                GENERIC_HOOK if old && variant != "html" => 2,
                // For the whole site, the component's hook is the more specific one.
                GENERIC_HOOK if !scope.is_empty() => 0,
                _ => return None,
            };
            Some(Hook {
                shown: paths::shown(&layout.file, root),
                scope,
                rank,
                shows_widgets: std::fs::read_to_string(&layout.file).ok()?.contains(PARTIAL),
            })
        });
        Self(hooks.collect())
    }

    /// Whether some part of the site has hooks of its own.
    pub fn vary(&self) -> bool {
        self.0.iter().any(|hook| !hook.scope.is_empty())
    }

    /// `layout` is the page's path as Hugo looks up its templates.
    pub fn check(&self, layout: &str) -> Result<(), Diagnostic> {
        let applies =
            |hook: &&Hook| hook.scope == layout || paths::below(layout, &hook.scope).is_some();
        // Reversed, because the first of equals wins and `max_by_key` takes the last.
        let fitting = self.0.iter().rev().filter(applies);
        let Some(hook) = fitting.max_by_key(|hook| (hook.scope.len(), hook.rank)) else {
            return Ok(());
        };
        if hook.shows_widgets {
            return Ok(());
        }
        let call = format!("{{{{ partial \"{PARTIAL}\" . }}}}");
        let hint = match hook.rank {
            0 => format!("write `{call}` into layouts/{}/_markup/{WIDGET_HOOK}.html", hook.scope),
            _ => format!("remove that hook, or let it call `{call}` for blocks of type `widget`"),
        };
        let message =
            format!("Hugo would show this widget as code, because {} takes it", hook.shown);
        Err(Diagnostic::error(message).help(hint))
    }
}
