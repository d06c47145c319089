//! Gives each page its address and aliases.

use super::{Kind, Page, Site, address, name};
use crate::diagnostic::Diagnostic;
use crate::files::paths;

impl Site {
    pub(super) fn assign_addresses(&mut self, problems: &mut Vec<Diagnostic>) {
        for id in 0..self.pages.len() {
            let page = &self.pages[id];
            let prefix = self.config.prefix(page.language);
            let address = match &page.document.meta.url {
                Some(url) => address::explicit(&prefix, &url.text),
                None => self.natural_address(page, &prefix),
            };
            let address = address.unwrap_or_else(|problem| {
                problems.push(page.blame(problem));
                format!("{prefix}{}/", page.key)
            });
            let aliases = page.document.meta.aliases.iter().filter_map(|alias| {
                let placed = address::alias(&prefix, &address, &alias.text);
                placed
                    .map_err(|problem| problems.push(problem.at(page.source(), alias.span.clone())))
                    .ok()
            });
            let mut aliases: Vec<_> = aliases.filter(|alias| *alias != address).collect();
            aliases.sort();
            aliases.dedup();
            (self.pages[id].address, self.pages[id].aliases) = (address, aliases);
        }
    }

    /// The logical path, in which the slugs of the page and of its sections replace their names.
    fn natural_address(&self, page: &Page, prefix: &str) -> Result<String, Diagnostic> {
        let mut levels: Vec<_> = name::ancestors(&page.path).collect();
        levels.reverse();
        levels.push(&page.path);
        levels.iter().skip(1).try_fold(prefix.to_owned(), |folder, level| {
            let owner = self.find(page.language, &name::key(level)).map(|id| &self.pages[id]);
            let owner = owner.filter(|above| above.kind == Kind::Section || above.key == page.key);
            match owner.and_then(|owner| owner.document.meta.slug.as_ref()) {
                Some(slug) => address::below(&folder, slug.text.trim_matches('-')),
                None => address::below(&folder, &address::key(paths::name(level))),
            }
        })
    }
}

/// The error for two pages that want one address.
pub fn clash(first: &Page, second: &Page, address: &str) -> Diagnostic {
    let (other, blamed) = if second.generated { (second, first) } else { (first, second) };
    let hint = if other.generated && other.kind == Kind::Section && other.key == blamed.key {
        format!("to make it the page of that folder, rename it to {}", other.source().path())
    } else if other.key == blamed.key && other.language == blamed.language {
        "rename or remove one of the two files".into()
    } else {
        "give one of them another file name, `slug`, `url` or alias".into()
    };
    blamed
        .blame(Diagnostic::error(format!(
            "two pages have one address, /{}",
            address.trim_start_matches('/')
        )))
        .label(format!("{} has it too", other.describe()))
        .help(hint)
}
