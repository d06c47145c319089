//! Lays a site's flat `widgets/NAME/` over the built-in folders, which are sorted into groups.

use crate::files::{Files, paths};

pub const BUILT_IN_TYPES: &str = "widgets/types";

/// A folder as a site names it, and the built-in folder that it stands for.
const FOLDERS: [(&str, &str); 4] = [
    ("widgets/player", "widgets/runtime/player"),
    ("widgets/recorder", "widgets/runtime/recorder"),
    ("widgets/shell", "widgets/runtime/frame"),
    ("widgets", BUILT_IN_TYPES),
];

/// Whether the site's `widgets/NAME/` is a whole type, which takes no file from a built-in one.
pub fn is_own_type(files: &Files, name: &str) -> bool {
    let has = |script: &str| files.exists(&format!("widgets/{name}/{script}"));
    has("algorithm.js") || (has("prepare.js") && has("app.js"))
}

/// The file to read for a path in either spelling: the site's if it has one, or else the built-in one.
pub fn locate(files: &Files, path: &str) -> String {
    let found = FOLDERS.iter().find_map(|(flat, grouped)| {
        let rest = paths::below(path, grouped).or_else(|| paths::below(path, flat))?;
        let own = format!("{flat}/{rest}");
        let shared = !is_own_type(files, own.split('/').nth(1)?);
        [own, format!("{grouped}/{rest}")].into_iter().find(|path| shared && files.exists(path))
    });
    found.unwrap_or_else(|| path.to_owned())
}
