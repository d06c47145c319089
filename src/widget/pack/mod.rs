//! Packs the steps and rows in a page's data to a third of what gzip makes of the plain JSON.
//!
//! Each item keeps only what differs from the one before. Those changes have few shapes once their
//! numbers and letters are taken out, so each shape is stored once, and the rest in one stream.
//! `widgets/runtime/player/unpack.js` reverses it. The JSON is compact, as `JSON.stringify` wrote it, and
//! is handled as text: equal values are equal slices, and numbers and strings keep every byte.

mod json;

use rustc_hash::FxHashMap;

use self::json::Json;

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
    rewrite(Json(&json::tokens(data)), &[r#""recordings""#], |recordings| {
        let packed = |one| rewrite(one, &[r#""steps""#, r#""rows""#], pack);
        format!("[{}]", recordings.items().map(packed).collect::<Vec<_>>().join(","))
    })
}

fn rewrite(object: Json, keys: &[&str], change: impl Fn(Json) -> String) -> String {
    let entry = |(key, value): (&str, Json)| match keys.contains(&key) {
        true => format!("{key}:{}", change(value)),
        false => format!("{key}:{}", value.text()),
    };
    format!("{{{}}}", object.entries().map(entry).collect::<Vec<_>>().join(","))
}

/// `[shapes, order, atoms]`.
fn pack(list: Json) -> String {
    let (mut shapes, mut order, mut atoms) = (Vec::new(), Vec::new(), String::new());
    let mut numbers = FxHashMap::default();
    let (mut old, mut change) = (Json::default(), String::new());
    for item in list.items() {
        change.clear();
        write_difference(&mut change, old, item, 0, false);
        order.push(*numbers.entry(shape(&change, &mut atoms)).or_insert_with_key(|shape| {
            shapes.push(shape.clone());
            shapes.len() - 1
        }));
        old = item;
    }
    serde_json::json!([shapes, order, atoms]).to_string()
}

/// Writes `[value]` for a new value, `[]` for none, or an object of the changes by key.
fn write_difference(out: &mut String, old: Json, next: Json, depth: usize, counters: bool) {
    match (old.text().bytes().next(), next.text().bytes().next()) {
        (Some(b'['), Some(b'[')) if depth <= MAX_DEPTH && can_patch_list(old, next) => {
            write_list_changes(out, old, next, depth);
        }
        (Some(b'{'), Some(b'{')) if depth <= MAX_DEPTH && can_patch_object(old, next, depth) => {
            write_object_changes(out, old, next, depth, counters);
        }
        _ => out.extend(["[", next.text(), "]"]),
    }
}

fn can_patch_list(old: Json, next: Json) -> bool {
    next.items().count() >= old.items().count().max(MIN_PATCHED)
}

fn can_patch_object(old: Json, next: Json, depth: usize) -> bool {
    depth < ORDERED
        || (next.entries().count() >= MIN_PATCHED && names(next).starts_with(&names(old)))
}

fn write_list_changes(out: &mut String, old: Json, next: Json, depth: usize) {
    out.push('{');
    let mut olds = old.items();
    for (index, value) in next.items().enumerate() {
        let before = olds.next().unwrap_or_default();
        if before.text() != value.text() {
            write_key(out, &format!("\"{index}\""));
            write_difference(out, before, value, depth + 1, false);
        }
    }
    out.push('}');
}

fn write_object_changes(out: &mut String, old: Json, next: Json, depth: usize, counters: bool) {
    out.push('{');
    let mut left: FxHashMap<_, _> = old.entries().collect();
    for (key, value) in next.entries() {
        let before = left.remove(key).unwrap_or_default();
        if counters && is_one_more(before.text(), value.text()) {
            write_key(out, key);
            out.push_str(ONE_MORE);
        } else if before.text() != value.text() {
            write_key(out, key);
            write_difference(out, before, value, depth + 1, key == r#""counters""#);
        }
    }
    for (gone, _) in old.entries().filter(|(key, _)| left.contains_key(key)) {
        write_key(out, gone);
        out.push_str("[]");
    }
    out.push('}');
}

fn write_key(out: &mut String, key: &str) {
    out.extend([if out.ends_with('{') { "" } else { "," }, key, ":"]);
}

/// The keys whose order a patch could upset: JavaScript sorts indices, and puts other keys last.
fn names(object: Json<'_>) -> Vec<&str> {
    let is_index = |key: &str| key.parse::<u16>().is_ok_and(|index| index.to_string() == key);
    object.entries().map(|entry| entry.0).filter(|key| !is_index(key.trim_matches('"'))).collect()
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
