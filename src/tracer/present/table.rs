//! Makes the trace table from the steps.

use serde_json::{Value, json};

use super::Run;
use super::sentences::say;

/// The changes to a wider array are told in sentences.
const MAX_VALUES: usize = 32;
const MAX_MARKERS: usize = 4;
const ROOM_FOR_RESULT: usize = 12;

type Step<'a> = (usize, &'a Value);

fn is_one_of(step: &Value, kinds: &[&str]) -> bool {
    kinds.iter().any(|kind| step["kind"] == *kind)
}

fn writes(step: &Value) -> bool {
    is_one_of(step, &["write", "swap"])
}

impl Run<'_> {
    /// A run that changes objects is told by those changes, and any other by its variables and calls.
    pub fn add_table(&self, steps: &[Value], recording: &mut Value) {
        let has_writes = steps.iter().any(writes);
        let is_row = |(_, step): &Step| match has_writes {
            true => writes(step) || is_one_of(step, &["print", "throw", "done"]),
            false => !is_one_of(step, &["compare", "step"]),
        };
        let chosen: Vec<Step> = steps.iter().enumerate().filter(is_row).collect();
        let row = |(at, step): &Step| json!({"step": at, "line": step["line"]});
        let mut rows: Vec<Value> = chosen.iter().map(row).collect();
        let mut columns = vec![("line".to_owned(), say!(self, "Zeile", "Line"))];

        if let Some(name) = only_array(steps, &chosen) {
            for (row, (_, step)) in rows.iter_mut().zip(&chosen) {
                fill_like_a_textbook(row, &step["views"][name], &mut columns);
            }
            if let (Some(last), Some((state, value))) = (rows.last_mut(), self.result())
                && let text = self.text(state, value)
                && text.chars().count() <= ROOM_FOR_RESULT
            {
                last["result"] = text.into();
                columns.push(("result".into(), say!(self, "Ergebnis", "Result")));
            }
        } else {
            rows.iter_mut()
                .zip(&chosen)
                .for_each(|(row, (_, step))| row["text"] = step["text"].clone());
            columns.push(("text".into(), say!(self, "Was geschieht", "What happens")));
        }
        recording["rows"] = rows.into();
        recording["columns"] = columns.iter().map(|(key, _)| key.as_str()).collect();
        for (key, label) in columns {
            recording["labels"][key] = label.into();
        }
    }
}

/// The panel of the array whose changes are all that the rows have to tell, if there is one.
fn only_array<'a>(steps: &'a [Value], chosen: &[Step<'a>]) -> Option<&'a str> {
    let [earlier @ .., (_, last)] = chosen else { return None };
    let tells_all = |name: &&String| {
        let values = |step: &'a Value| step["views"][name.as_str()]["values"].as_array();
        let changes = |(at, step): &Step<'a>| {
            let before = at.checked_sub(1).and_then(|at| values(&steps[at]));
            writes(step)
                && values(step).is_some_and(|now| now.len() <= MAX_VALUES && before != Some(now))
        };
        values(last).is_some() && earlier.iter().all(changes)
    };
    earlier.first()?.1["views"].as_object()?.keys().find(tells_all).map(String::as_str)
}

/// The markers, and then the values with their colours.
fn fill_like_a_textbook(row: &mut Value, array: &Value, columns: &mut Vec<(String, String)>) {
    for (name, place) in array["pointers"].as_object().into_iter().flatten() {
        // A variable may be named like one of a row's own keys.
        let column = (format!("@{name}"), name.clone());
        row[&column.0] = place.clone();
        if !columns.contains(&column) && columns.len() <= MAX_MARKERS {
            columns.push(column);
        }
    }
    let role = |place: usize| array["marks"][place.to_string()].as_str().unwrap_or("");
    row["marks"] = (0..array["values"].as_array().map_or(0, Vec::len)).map(role).collect();
    row["values"] = array["values"].clone();
}
