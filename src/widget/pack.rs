//! Packs the steps and rows in a page's data to a third of what gzip makes of the plain JSON.
//!
//! Each item keeps only what differs from the one before. Those changes have few shapes once their
//! numbers and letters are taken out, so each shape is stored once, and the rest in one stream.
//! `widgets/runtime/player/unpack.js` reverses it. The JSON is compact, as `JSON.stringify` wrote it, and
//! is handled as text: equal values are equal slices, and numbers and strings keep every byte.

use std::collections::HashMap;

/// From this depth on (step, views, state, its entries) the order of keys can matter.
const ORDERED: usize = 3;
/// Deeper values are repeated whole.
const MAX_DEPTH: usize = 8;
/// A shorter list or map is cheaper to repeat than to patch.
const MIN_PATCHED: usize = 5;
/// A counter's usual change.
const ONE_MORE: &str = "true";

/// The data of a recorded type's page, with each recording's steps and rows packed.
pub fn page_data(data: &str) -> String {
    rewrite(data, &[r#""recordings""#], |recordings| {
        let packed = |one| rewrite(one, &[r#""steps""#, r#""rows""#], pack);
        format!("[{}]", parts(recordings).into_iter().map(packed).collect::<Vec<_>>().join(","))
    })
}

fn rewrite(object: &str, keys: &[&str], change: impl Fn(&str) -> String) -> String {
    let entry = |(key, value): (&str, &str)| match keys.contains(&key) {
        true => format!("{key}:{}", change(value)),
        false => format!("{key}:{value}"),
    };
    format!("{{{}}}", entries(object).into_iter().map(entry).collect::<Vec<_>>().join(","))
}

/// A list's items, or an object's keys and values in turn.
fn parts(json: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 1, 0);
    let (mut quoted, mut escaped) = (false, false);
    for (at, byte) in json.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 1 => depth -= 1,
            b']' | b'}' | b',' | b':' if depth == 1 && at > start => {
                parts.push(&json[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts
}

fn entries(object: &str) -> Vec<(&str, &str)> {
    parts(object).chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
}

/// `[shapes, order, atoms]`.
fn pack(list: &str) -> String {
    let (mut shapes, mut order, mut atoms) = (Vec::new(), Vec::new(), String::new());
    let mut numbers = HashMap::new();
    let mut old = "";
    for item in parts(list) {
        let shape = shape(&difference(old, item, 0, false), &mut atoms);
        order.push(*numbers.entry(shape).or_insert_with_key(|shape| {
            shapes.push(shape.clone());
            shapes.len() - 1
        }));
        old = item;
    }
    serde_json::json!([shapes, order, atoms]).to_string()
}

/// `[value]` for a new value, `[]` for none, or an object of the changes by key.
fn difference(old: &str, next: &str, depth: usize, counters: bool) -> String {
    let changes = match (old.bytes().next(), next.bytes().next()) {
        _ if depth > MAX_DEPTH => None,
        (Some(b'['), Some(b'[')) => list_changes(&parts(old), &parts(next), depth),
        (Some(b'{'), Some(b'{')) => object_changes(&entries(old), &entries(next), depth, counters),
        _ => None,
    };
    changes.map_or_else(|| format!("[{next}]"), |changes| format!("{{{}}}", changes.join(",")))
}

fn list_changes(old: &[&str], next: &[&str], depth: usize) -> Option<Vec<String>> {
    let change = |(index, value): (usize, &&str)| {
        let before = old.get(index).copied().unwrap_or_default();
        let change = || format!("\"{index}\":{}", difference(before, value, depth + 1, false));
        (before != *value).then(change)
    };
    let patchable = next.len() >= old.len().max(MIN_PATCHED);
    patchable.then(|| next.iter().enumerate().filter_map(change).collect())
}

fn object_changes(
    old: &[(&str, &str)],
    next: &[(&str, &str)],
    depth: usize,
    counters: bool,
) -> Option<Vec<String>> {
    if depth >= ORDERED && (next.len() < MIN_PATCHED || !names(next).starts_with(&names(old))) {
        return None;
    }
    let mut left: HashMap<_, _> = old.iter().copied().collect();
    let mut changes = Vec::new();
    for &(key, value) in next {
        let before = left.remove(key).unwrap_or_default();
        if counters && is_one_more(before, value) {
            changes.push(format!("{key}:{ONE_MORE}"));
        } else if before != value {
            let change = difference(before, value, depth + 1, key == r#""counters""#);
            changes.push(format!("{key}:{change}"));
        }
    }
    let gone = old.iter().filter(|(key, _)| left.contains_key(key));
    changes.extend(gone.map(|(key, _)| format!("{key}:[]")));
    Some(changes)
}

/// The keys whose order a patch could upset: JavaScript sorts indices, and puts other keys last.
fn names<'a>(entries: &[(&'a str, &str)]) -> Vec<&'a str> {
    let is_index = |key: &str| key.parse::<u16>().is_ok_and(|index| index.to_string() == key);
    entries.iter().map(|entry| entry.0).filter(|key| !is_index(key.trim_matches('"'))).collect()
}

fn is_one_more(old: &str, next: &str) -> bool {
    matches!((old.parse::<u32>(), next.parse::<u32>()), (Ok(a), Ok(b)) if b.checked_sub(a) == Some(1))
}

/// Moves numbers, lone capitals and apostrophes to `atoms`, and leaves a 0 for each.
/// Apostrophes then stand in for quotes, which would need escaping.
fn shape(change: &str, atoms: &mut String) -> String {
    let mut shape = String::with_capacity(change.len());
    let mut rest = change.chars().peekable();
    while let Some(first) = rest.next() {
        let lone = first.is_ascii_uppercase() && !rest.peek().is_some_and(|c| c.is_alphabetic());
        if first.is_ascii_digit() || lone || first == '\'' {
            atoms.push(first);
            while let Some(digit) = rest.next_if(char::is_ascii_digit) {
                atoms.push(digit);
            }
            atoms.push(',');
            shape.push('0');
        } else {
            shape.push(if first == '"' { '\'' } else { first });
        }
    }
    shape
}
