//! What a block asks for with `as:`, and the keys that go with it.

use serde_json::{Map, Value};

use super::block::ParsedBlock;
use super::widget_type::Description;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Player,
    Figure,
    Exercise,
}

/// Each with its name after `as:`, and its keys.
const PURPOSES: [(Purpose, &str, &[&str]); 3] = [
    (Purpose::Player, "player", &[]),
    (Purpose::Figure, "figure", &["at", "panels"]),
    (Purpose::Exercise, "exercise", &["where", "points"]),
];

impl Purpose {
    /// Also gives the values of its keys. A type's own option of the same name wins.
    pub fn read(parsed: &mut ParsedBlock, description: &Description) -> (Self, Map<String, Value>) {
        let is_free = |key: &&str| !description.options.iter().any(|own| own == key);
        let usual = if description.still { "figure" } else { "player" };
        let given = is_free(&"as").then(|| parsed.text("as")).flatten();
        let name = given.as_deref().unwrap_or(usual);
        let possible =
            || PURPOSES.iter().filter(|(_, name, _)| !description.still || *name == usual);
        let Some(&(purpose, _, keys)) = possible().find(|(_, known, _)| *known == name) else {
            let names: Vec<_> = possible().map(|(_, name, _)| *name).collect();
            let problem = parsed.error("as", format!("this type cannot be shown as `{name}`"));
            parsed.problems.push(
                problem.suggest(name, &names).help(format!("`as` takes {}", names.join(", "))),
            );
            return (Self::Player, Map::new());
        };
        for (_, other, others) in PURPOSES {
            for key in others.iter().copied().filter(is_free).filter(|key| !keys.contains(key)) {
                if parsed.get(key).is_some() {
                    let problem = parsed.error(key, format!("`{key}` needs `as: {other}`"));
                    parsed.problems.push(problem.help("add that line, or take this one out"));
                }
            }
        }
        let value = |key: &str| Some((key.to_owned(), parsed.get(key)?.to_json()));
        (purpose, keys.iter().copied().filter(is_free).filter_map(value).collect())
    }

    /// The keys of all purposes.
    pub fn keys<'a>() -> impl Iterator<Item = &'a str> {
        ["as"].into_iter().chain(PURPOSES.iter().flat_map(|(_, _, keys)| keys.iter().copied()))
    }
}
