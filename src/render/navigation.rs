//! The course navigation: the current branch, with a bounded number of rows at each level.

use std::sync::OnceLock;

use minijinja::{Value, context};

use super::Renderer;
use crate::diagnostic::Diagnostic;
use crate::site::{Kind, PageId};
use crate::url;

/// Of more siblings than this, only those around the current page are listed.
const MAX_SIBLINGS: usize = 21;
/// Stands for the way to the site's root, the one thing in which a row differs from page to page.
/// Escaping drops this character from a title.
const ROOT: &str = "\0";

#[derive(Clone, Copy, PartialEq)]
enum State {
    Closed,
    Open,
    Current,
    /// Stands for the children that are left out.
    More,
}

/// Each page's row in each state, rendered at most once and split at [`ROOT`].
pub struct Rows(Vec<OnceLock<Box<[OnceLock<Row>; 4]>>>);
type Row = Result<Vec<String>, Diagnostic>;

impl Rows {
    pub fn new(pages: usize) -> Self {
        Self(std::iter::repeat_with(Default::default).take(pages).collect())
    }
}

impl Renderer {
    pub(super) fn navigation(
        &self,
        language: usize,
        current: Option<PageId>,
        root: &str,
    ) -> Result<String, Diagnostic> {
        let site = self.site();
        let in_course =
            current.filter(|&id| !matches!(site.pages[id].kind, Kind::Tag | Kind::Tags));
        let Some(last) = in_course.or(site.home(language)) else { return Ok(String::new()) };
        let mut branch: Vec<_> = std::iter::once(last).chain(site.ancestors(last)).collect();
        branch.reverse();
        let mut rows = Vec::new();
        self.level(&branch, &mut rows);
        let mut html = String::with_capacity(rows.len() * 128);
        for (id, state) in rows {
            let states = self.rows.0[id].get_or_init(Box::default);
            let row = states[state as usize].get_or_init(|| self.row(id, state));
            for (index, piece) in row.as_ref().map_err(Clone::clone)?.iter().enumerate() {
                html.extend([if index == 0 { "" } else { root }, piece]);
            }
        }
        Ok(html)
    }

    /// Lists the children of the branch's first page, and below one of them the rest of the branch.
    fn level(&self, branch: &[PageId], rows: &mut Vec<(PageId, State)>) {
        let pages = &self.site().pages;
        let (children, chosen) = (&pages[branch[0]].children, branch.get(1).copied());
        let centre = chosen.map_or(0, |id| pages[id].rank);
        let first = centre
            .saturating_sub(MAX_SIBLINGS / 2)
            .min(children.len().saturating_sub(MAX_SIBLINGS));
        rows.extend((first > 0).then_some((branch[0], State::More)));
        for &id in children.iter().skip(first).take(MAX_SIBLINGS) {
            if Some(id) == chosen {
                rows.push((id, if branch.len() == 2 { State::Current } else { State::Open }));
                self.level(&branch[1..], rows);
            } else {
                rows.push((id, State::Closed));
            }
        }
        rows.extend((first + MAX_SIBLINGS < children.len()).then_some((branch[0], State::More)));
    }

    fn row(&self, id: PageId, state: State) -> Row {
        let page = &self.site().pages[id];
        let more = state == State::More;
        let item = context! {
            title => page.title(),
            title_html => self.title_html(id),
            url => Value::from_safe_string(format!("{ROOT}{}", url::encode(&page.address))),
            depth => self.site().ancestors(id).count() + usize::from(more) - 1,
            section => page.kind.is_list(),
            open => matches!(state, State::Open | State::Current),
            current => state == State::Current,
            more,
        };
        let row = self
            .theme
            .render("nav.html", context! { item, t => self.theme.phrases(page.language) })?;
        Ok(row.split(ROOT).map(str::to_owned).collect())
    }
}
