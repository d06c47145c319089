//! The shape of the source, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// For each top-level module of `src/`, the others that it names.
fn imports() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let path_from_top = Regex::new(r"\bcrate::(\w+|\{[^;]*;)").unwrap();
    let first_word = Regex::new(r"(?:^|[{,]\s*)(\w+)").unwrap();
    let mut imports = Imports::new();
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        let text = std::fs::read_to_string(&file).unwrap();
        let paths = path_from_top.captures_iter(&text).map(|found| found.get(1).unwrap().as_str());
        let named = paths.flat_map(|path| first_word.captures_iter(path));
        let others = named.map(|found| found[1].to_owned()).filter(|name| name != module);
        imports.entry(module.to_owned()).or_default().extend(others);
    }
    imports
}

/// The modules on or above a cycle: what is left once all that import nothing are taken away.
fn entangled(mut imports: Imports) -> Imports {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|_, named| {
            named.retain(|name| left.contains(name));
            !named.is_empty()
        });
        if imports.len() == left.len() {
            return imports;
        }
    }
}

#[test]
fn no_top_level_module_imports_one_that_imports_it() {
    let mut imports = imports();
    assert_eq!(entangled(imports.clone()), Imports::new());

    // One import against the grain is found, also over several steps.
    imports.get_mut("tracer").unwrap().insert("cli".into());
    assert!(entangled(imports).contains_key("widget"));
}
