//! The ways in which authors try to hold a page back, and the errors for those that would not work.

use super::date;
use super::front_matter::Format;
use super::schedule::Dates;
use crate::data::Entry;
use crate::diagnostic::Diagnostic;

/// Keys that make a page a draft, each with the value at which it does.
const SWITCHES: [(&str, bool); 9] = [
    ("draft", true),
    ("entwurf", true),
    ("hidden", true),
    ("private", true),
    ("unpublished", true),
    ("public", false),
    ("publish", false),
    ("published", false),
    ("visible", false),
];
/// Answers that are as plain as `yes` and `no` to a reader, but no truth values in YAML.
const ANSWERS: [(&str, bool); 7] = [
    ("y", true),
    ("ja", true),
    ("wahr", true),
    ("n", false),
    ("nein", false),
    ("falsch", false),
    ("never", false),
];
/// Keys that make a page a draft with one of the [`HELD_STATES`].
const STATES: [&str; 2] = ["status", "visibility"];
const HELD_STATES: [&str; 5] = ["draft", "entwurf", "hidden", "private", "unpublished"];
/// Some themes give these another meaning, so `public: true` overrules them.
pub const THEME_KEYS: [&str; 5] = ["hidden", "private", "status", "visibility", "visible"];
/// Keys that mean a hold below any other key too. `hidden` below `cover` is about the cover.
const PLAIN_ANYWHERE: [&str; 5] =
    ["draft", "scheduled", "publishdate", "expirydate", "unpublishdate"];
/// These do so in TOML, where a line at the end falls into the last table by accident.
const PLAIN_IN_TOML: [&str; 2] = ["private", "publish"];
/// Tables that hold the page's own settings.
const OWN_TABLES: [&str; 2] = ["params", "extra"];
/// Keys that are not read, with the one that their author means.
const LOOKALIKES: [(&str, &str); 18] = [
    ("isdraft", "draft"),
    ("hide", "hidden"),
    ("ishidden", "hidden"),
    ("versteckt", "hidden"),
    ("isprivate", "private"),
    ("secret", "private"),
    ("geheim", "private"),
    ("ispublished", "published"),
    ("state", "status"),
    ("releasedate", "publishdate"),
    ("publish", "publishdate"),
    ("publishat", "publishdate"),
    ("publishon", "publishdate"),
    ("publishedat", "publishdate"),
    ("publisheddate", "publishdate"),
    ("expiry", "expirydate"),
    ("expiration", "expirydate"),
    ("expirationdate", "expirydate"),
];
/// A one-letter slip in one of these would publish what was meant to wait.
const GUARDED: [&str; 8] = [
    "draft",
    "scheduled",
    "publishdate",
    "expirydate",
    "hidden",
    "private",
    "publish",
    "published",
];

/// A key as it is compared: `publish_date`, `Publish-Date` and `publishDate` are one.
pub fn plain_key(key: &str) -> String {
    plain_letters(key).collect()
}

pub fn is_same_key(first: &str, second: &str) -> bool {
    plain_letters(first).eq(plain_letters(second))
}

fn plain_letters(key: &str) -> impl Iterator<Item = char> {
    let is_joint = |letter: &char| letter.is_whitespace() || matches!(letter, '_' | '-');
    key.chars().filter(move |letter| !is_joint(letter)).flat_map(char::to_lowercase)
}

/// Hugo reads `publishDate`, but not `publish_date`.
pub fn is_respelt(entry: &Entry) -> bool {
    plain_key(&entry.key) != entry.key.to_lowercase()
}

/// Whether a key of this [`plain_key`] can hold a page back.
pub fn is_hold_key(key: &str) -> bool {
    SWITCHES.iter().any(|(switch, _)| *switch == key)
        || STATES.contains(&key)
        || PLAIN_ANYWHERE.contains(&key)
        || matches!(key, "date" | "pubdate")
}

/// If this entry makes a page a draft, the value with which it would not.
pub fn releasing_value(entry: &Entry) -> Option<&'static str> {
    releasing(&plain_key(&entry.key), entry)
}

fn releasing(key: &str, entry: &Entry) -> Option<&'static str> {
    if STATES.contains(&key) {
        let state = entry.node.text()?.trim().to_lowercase();
        return HELD_STATES.contains(&state.as_str()).then_some("\"public\"");
    }
    let &(_, holds) = SWITCHES.iter().find(|(switch, _)| *switch == key)?;
    (answer(entry)? == holds).then_some(if holds { "false" } else { "true" })
}

fn answer(entry: &Entry) -> Option<bool> {
    let typed = entry.node.text()?.trim();
    let word = ANSWERS.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed));
    entry.node.flag().or(word.map(|(_, answer)| *answer))
}

impl<'a> Dates<'a> {
    /// The entries that make the page a draft.
    pub fn switches(&self) -> impl Iterator<Item = &'a Entry> {
        let entries = self.front.keys.entries().iter();
        entries.filter(|entry| {
            releasing_value(entry).is_some() && !self.is_overruled(&plain_key(&entry.key))
        })
    }

    /// The errors for holds that are misspelt or in the wrong place, and so would do nothing.
    pub fn failed_holds(&self) -> Vec<Diagnostic> {
        if self.switches().next().is_some() {
            return Vec::new();
        }
        let entries = self.front.keys.entries().iter();
        let misspelt = entries
            .clone()
            .filter_map(|entry| self.misspelt(entry).or_else(|| self.unclear(entry)));
        let mut nested = Vec::new();
        for table in entries.filter(|entry| !entry.key.eq_ignore_ascii_case("cascade")) {
            self.find_nested(table, &mut nested);
        }
        let strays = self.front.strays.iter().filter_map(|entry| {
            let line = self.line_for(&plain_key(&entry.key), entry)?;
            let problem = "this stands outside the front matter, and holds nothing back";
            Some(
                self.refuse(entry, problem.into())
                    .help(format!("write `{line}` in the front matter, which is the very first thing in a file, between two `---` lines"))
                    .help("to show it as text, put it in backticks"),
            )
        });
        misspelt.chain(nested).chain(strays).collect()
    }

    fn is_overruled(&self, key: &str) -> bool {
        THEME_KEYS.contains(&key)
            && self.front.keys.entry("public").and_then(|public| public.node.flag()) == Some(true)
    }

    fn misspelt(&self, entry: &Entry) -> Option<Diagnostic> {
        let key = plain_key(&entry.key);
        let is_slip = |meant: &&str| {
            meant.len().abs_diff(key.len()) <= 1 && strsim::osa_distance(&key, meant) == 1
        };
        let lookalike = LOOKALIKES.iter().find(|(typed, _)| *typed == key).map(|(_, meant)| *meant);
        let meant = lookalike.or_else(|| GUARDED.into_iter().find(is_slip))?;
        let line = self.line_for(meant, entry)?;
        let problem = format!("`{}` has no effect, so this page would be published", entry.key);
        Some(self.refuse(entry, problem).suggest(&key, [meant]).help(format!("write `{line}`")))
    }

    /// A switch with a slip in its value, as in `hidden: ture`.
    fn unclear(&self, entry: &Entry) -> Option<Diagnostic> {
        let key = plain_key(&entry.key);
        // The schedule reads these two itself, and refuses what it cannot read.
        let is_switch = SWITCHES.iter().any(|(switch, _)| *switch == key)
            && !matches!(key.as_str(), "draft" | "published");
        let text = entry.node.text().filter(|_| is_switch)?;
        let is_date = date::parse(text, &self.zone.rules).is_ok();
        if is_date || answer(entry).is_some() || self.is_overruled(&key) {
            return None;
        }
        let problem = entry.flag(self.source).err()?;
        let public = self.front.format.unwrap_or(Format::Yaml).line("public", "true", false);
        Some(problem.help(if THEME_KEYS.contains(&key.as_str()) {
            format!("if the key is only for your theme, add `{public}`")
        } else {
            "if the key has another purpose, rename it".into()
        }))
    }

    /// In TOML, every line after `[params]` belongs to that table.
    fn find_nested(&self, table: &Entry, found: &mut Vec<Diagnostic>) {
        let is_own = OWN_TABLES.contains(&plain_key(&table.key).as_str());
        let is_toml = self.front.format == Some(Format::Toml);
        for entry in table.node.items().iter().flat_map(|item| item.entries()) {
            self.find_nested(entry, found);
            let key = plain_key(&entry.key);
            let counts = PLAIN_ANYWHERE.contains(&key.as_str())
                || (is_toml && PLAIN_IN_TOML.contains(&key.as_str()))
                || (is_own && is_hold_key(&key) && key != "date");
            if counts
                && Some(entry) != self.scheduled()
                && let Some(line) = self.line_for(&key, entry)
            {
                let problem = format!("below `{}`, this holds nothing back", table.key);
                let hint = format!("write `{line}` as the first line of the front matter");
                found.push(self.refuse(entry, problem).help(hint));
            }
        }
    }

    /// The line that does what `entry` would do as a `key`, if that is to hold the page back.
    fn line_for(&self, key: &str, entry: &Entry) -> Option<String> {
        let format = self.front.format.unwrap_or(Format::Yaml);
        if releasing(key, entry).is_some() {
            return (!self.is_overruled(key)).then(|| format.line("draft", "true", false));
        }
        if key == "scheduled" && entry.node.flag() == Some(true) {
            return Some(format.line("scheduled", "true", false));
        }
        let time = date::parse(entry.node.text()?, &self.zone.rules).ok()?.time;
        let key = match key {
            "expirydate" | "unpublishdate" => "expiryDate",
            "date" | "pubdate" | "published" | "publishdate" | "scheduled" => {
                Some("publishDate").filter(|_| time.timestamp() > self.now)?
            }
            _ => return None,
        };
        Some(format.line(key, &date::format(&time), true))
    }

    fn refuse(&self, entry: &Entry, message: String) -> Diagnostic {
        Diagnostic::error(message).at(self.source, entry.key_span.clone())
    }
}
