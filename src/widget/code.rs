//! `code:`, which picks the programming language in which a type's listing starts.

use super::block::ParsedBlock;
use super::listing::Listing;
use crate::data::{self, Excerpt};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

pub const KEY: &str = "code";
/// A Hugo site and `kreide widget` have no settings of their own, so widgets read this themselves.
pub const SETTINGS: &str = "kreide.yaml";

/// Those between which a reader can switch, by extension. Without `code:`, the first one starts.
const LANGUAGES: [(&str, &str); 12] = [
    ("java", "Java"),
    ("py", "Python"),
    ("c", "C"),
    ("cpp", "C++"),
    ("cs", "C#"),
    ("go", "Go"),
    ("hs", "Haskell"),
    ("js", "JavaScript"),
    ("kt", "Kotlin"),
    ("rs", "Rust"),
    ("scala", "Scala"),
    ("ts", "TypeScript"),
];

/// Where a file's language stands in the order of preference, and its name.
pub fn language_of(path: &str) -> Option<(usize, &'static str)> {
    let rank = rank_of(paths::extension(path))?;
    Some((rank, LANGUAGES[rank].1))
}

fn rank_of(word: &str) -> Option<usize> {
    let is_meant = |own: &str| own.eq_ignore_ascii_case(word);
    LANGUAGES.iter().position(|(extension, name)| is_meant(extension) || is_meant(name))
}

/// The site's choice, if it has made one.
pub fn of_site(files: &Files) -> Result<Option<String>, Diagnostic> {
    if !files.exists(SETTINGS) {
        return Ok(None);
    }
    let source = files.source(SETTINGS)?;
    let root = data::yaml(&Excerpt::whole(&source))?;
    let Some(entry) = root.entry(KEY).filter(|entry| !entry.node.is_blank()) else {
        return Ok(None);
    };
    let word = entry.text(&source)?;
    if rank_of(word).is_none() {
        return Err(Diagnostic::error(format!("listings do not come in `{word}`"))
            .at(&source, entry.node.span.clone())
            .suggest(word, ["java", "python"])
            .help("the built-in types have `java` and `python`"));
    }
    Ok(Some(word.to_owned()))
}

/// Moves the listing in this language to the front, and tells whether there is one.
pub fn start_with(listings: &mut [Listing], word: &str) -> bool {
    let wanted = rank_of(word);
    let is_wanted = |listing: &Listing| rank_of(paths::extension(&listing.path)) == wanted;
    let found = wanted.and(listings.iter().position(is_wanted));
    found.inspect(|&index| listings[..=index].rotate_right(1)).is_some()
}

/// Follows a block's own `code:`, which must name a listing that the type has.
pub fn follow_block(listings: &mut [Listing], parsed: &mut ParsedBlock) {
    let Some(word) = parsed.text(KEY).filter(|word| !start_with(listings, word)) else { return };
    let known = listings.iter().filter_map(|listing| language_of(&listing.path));
    let names: Vec<_> = known.map(|(_, name)| name.to_lowercase()).collect();
    let help = match listings.first() {
        Some(first) if !names.is_empty() => {
            format!("it has {}, in {}", names.join(" and "), paths::folder(&first.path))
        }
        _ => "take this line out".to_owned(),
    };
    let problem = parsed.error(KEY, format!("this type has no listing in `{word}`"));
    parsed.problems.push(problem.suggest(&word, &names).help(help));
}
