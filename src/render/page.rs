//! What a page's template is given. `docs/theme.md` lists it for authors.

use jiff::ZonedDateTime;
use minijinja::{Value, context};

use super::{Renderer, search_folder};
use crate::diagnostic::Diagnostic;
use crate::markdown::Heading;
use crate::site::check::{LIST_PAGE_ENTRIES, Target, list_address, list_pages};
use crate::site::schedule::Hold;
use crate::site::{Kind, Page, PageId, date};
use crate::url;

/// The table of contents lists the headings of these levels.
const TOC_LEVELS: std::ops::RangeInclusive<u8> = 2..=3;

/// A link from a page to an address, by way of the site's root.
pub(super) fn from_root(root: &str, address: &str) -> Value {
    Value::from_safe_string(format!("{root}{}", url::encode(address)))
}

pub fn date(time: &ZonedDateTime) -> Value {
    context! { iso => date::format(time), day => time.day(), month => time.month(), year => time.year() }
}

impl Renderer {
    /// One page of a list, or the only one of an article, around its finished `content`.
    pub fn page(&self, id: PageId, number: usize, content: String) -> Result<String, Diagnostic> {
        let site = self.site();
        let page = &site.pages[id];
        let address = list_address(page, number);
        let root = &url::relative(&address, "");
        let link_to = |id: PageId| {
            let other = &site.pages[id];
            context! { title => self.title(other), title_html => self.title_html(id), url => from_root(root, &other.address) }
        };

        let headings = page.document.article().headings();
        let toc: Value = headings
            .filter(|(_, heading)| number == 1 && TOC_LEVELS.contains(&heading.level))
            .map(|(anchor, Heading { level, title })| {
                context! { id => anchor, title => title.text.as_str(), title_html => self.line_html(id, title), level => *level }
            })
            .collect();
        let mut breadcrumbs: Vec<_> = site.ancestors(id).map(link_to).collect();
        if let Some(home) = breadcrumbs.last_mut() {
            let url = from_root(root, &self.home_address(page.language));
            let title = self.theme.phrase(page.language, "home");
            *home = context! { title, title_html => title, url };
        }
        breadcrumbs.reverse();
        let entries =
            page.children.iter().skip((number - 1) * LIST_PAGE_ENTRIES).take(LIST_PAGE_ENTRIES);
        let children: Value = entries
            .map(|&id| {
                let (description, count) = (site.pages[id].description(), site.pages[id].count);
                context! { description, description_html => self.description_html(id), count, ..link_to(id) }
            })
            .collect();
        let total = list_pages(page);
        let turn =
            |to: usize| (1..=total).contains(&to).then(|| from_root(root, &list_address(page, to)));
        let context = context! {
            kind => kind(page.kind),
            title => self.title(page),
            title_html => self.title_html(id),
            description => page.description(),
            description_html => self.description_html(id),
            content => Value::from_safe_string(content),
            permalink => self.permalink(&address),
            date => page.schedule.date.as_ref().map(date),
            lastmod => page.schedule.lastmod.as_ref().map(date),
            tags => page.tags.iter().map(|&id| link_to(id)).collect::<Value>(),
            previous => page.previous.map(link_to),
            next => page.next.map(link_to),
            translations => self.translations(page, root),
            pager => (total > 1).then(|| context! { number, total, previous => turn(number - 1), next => turn(number + 1) }),
            status => self.status(page),
            slides => page.slides_address().map(|address| from_root(root, &address)),
            image => self.image(id),
            toc,
            breadcrumbs,
            children,
        };
        let template = if page.kind.is_list() { "list.html" } else { "page.html" };
        self.framed(template, page.language, Some(id), root, context)
    }

    /// The key of the theme's word for a held-back page that is shown all the same.
    pub(super) fn status(&self, page: &Page) -> Option<&'static str> {
        self.site().hold(page).map(|hold| if *hold == Hold::Draft { "draft" } else { "scheduled" })
    }

    /// A server sends it for any address, so its links start at the site's path.
    pub(super) fn not_found(&self, language: usize) -> Result<String, Diagnostic> {
        self.framed("404.html", language, None, self.site().config.base_path(), Value::UNDEFINED)
    }

    fn framed(
        &self,
        template: &str,
        language: usize,
        id: Option<PageId>,
        root: &str,
        page: Value,
    ) -> Result<String, Diagnostic> {
        let nav = Value::from_safe_string(self.navigation(language, id, root)?);
        let (site, t) = (self.site_context(language, root), self.theme.phrases(language));
        let languages = self.switch(id.map(|id| &self.site().pages[id]), language, root);
        self.theme.render(
            template,
            context! { site, page, nav, t, languages, root => Value::from_safe_string(root.into()) },
        )
    }

    pub(super) fn site_context(&self, language: usize, root: &str) -> Value {
        let (site, config) = (self.site(), &self.site().config);
        let [title, description] = self.site_names(language);
        let versioned = |links: &[String]| {
            links
                .iter()
                .map(|link| Value::from_safe_string(format!("{root}{link}")))
                .collect::<Vec<_>>()
        };
        let tags = site
            .find(language, "tags")
            .map(|id| &site.pages[id])
            .filter(|list| list.kind == Kind::Tags);
        context! {
            title,
            description,
            language => config.languages[language].as_str(),
            base_url => config.base_url.as_str(),
            home => from_root(root, &self.home_address(language)),
            tags => tags.map(|list| from_root(root, &list.address)),
            has_host => config.has_host(),
            feed => config.has_host().then(|| from_root(root, &format!("{}index.xml", config.prefix(language)))),
            search => from_root(root, &search_folder(&config.languages[language])),
            styles => versioned(&self.theme.styles),
            scripts => versioned(&self.theme.scripts),
            search_script => format!("{root}{}", self.theme.search_script),
            icon => format!("{root}{}", self.theme.icon),
        }
    }

    /// The site's title and description. The configuration is in the site's own language, and the
    /// others have their home page.
    pub fn site_names(&self, language: usize) -> [&str; 2] {
        let (site, config) = (self.site(), &self.site().config);
        let home = site.home(language).map(|id| &site.pages[id]);
        [(&config.title, home.map(Page::title)), (&config.description, home.map(Page::description))]
            .map(|(own, from_home)| {
                let is_used = |text: &&str| !text.is_empty() && (language > 0 || own.is_empty());
                from_home.filter(is_used).unwrap_or(own)
            })
    }

    fn home_address(&self, language: usize) -> String {
        let site = self.site();
        site.home(language)
            .map_or_else(|| site.config.prefix(language), |id| site.pages[id].address.clone())
    }

    /// The article's first image, for previews of links to it.
    fn image(&self, id: PageId) -> Option<Value> {
        let first = self.checked.targets[id].iter().find_map(|target| match target {
            Target::Local { address, size: Some(_), .. } if !address.ends_with(".svg") => {
                Some(address)
            }
            _ => None,
        });
        first.filter(|_| self.site().config.has_host()).map(|address| self.permalink(address))
    }
}

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Home => "home",
        Kind::Section => "section",
        Kind::Page | Kind::Bundle => "page",
        Kind::Tag => "tag",
        Kind::Tags => "tags",
    }
}
