//! Reads a list of students, as campus systems and spreadsheets save it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Diagnostic;
use crate::files;
use crate::source::Source;

pub const MAX: usize = 5000;
const MAX_FILE_NAME: usize = 60;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// Headings in lower case and without signs, each list with the best first. A star is any ending.
const NUMBER: &[&str] = &[
    "matrikel*",
    "matrnr*",
    "mtrnr",
    "matnr",
    "mtknr",
    "matriculation*",
    "studentnumber",
    "studentid",
    "studentno",
    "registrationnumber",
    "idnumber",
    "idnummer",
    "sisuserid",
    "orgdefinedid",
    "number",
    "nummer",
    "id",
];
const FIRST_NAME: &[&str] = &["vorname", "vornamen", "firstname", "givenname", "forename", "first"];
const LAST_NAME: &[&str] =
    &["nachname", "familienname", "lastname", "surname", "familyname", "last", "name"];
const FULL_NAME: &[&str] = &[
    "fullname",
    "vollständigername",
    "studentname",
    "student",
    "students",
    "names",
    "namevorname",
    "nachnamevorname",
    "studierende",
    "studierender",
    "teilnehmer",
    "teilnehmerin",
    "teilnehmende",
    "participant",
    "participants",
];

/// A whole number as a spreadsheet may format it: with its digits in groups, or with `,00`.
static FORMATTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([0-9]+|[0-9]{1,3}(?:[.,' ][0-9]{3})+)(?:[.,]00?)?$").unwrap());

pub struct Student {
    /// Either may be empty, and both are for a variant without a list.
    pub name: String,
    pub number: String,
    /// The place on the list, from 1.
    pub rank: usize,
    /// What the tasks are drawn from.
    pub key: String,
    /// A name for files that is unique, and allowed on every system.
    pub file: String,
}

pub fn unnamed(count: usize) -> Vec<Student> {
    let variant = |rank| Student {
        name: String::new(),
        number: String::new(),
        rank,
        key: format!("variant {rank}"),
        file: format!("variant-{rank:03}"),
    };
    (1..=count).map(variant).collect()
}

/// What a list lacks, which may be a heading that is not known.
pub fn note(students: &[Student]) -> Option<&'static str> {
    if students.iter().all(|student| student.name.is_empty()) {
        Some("the list has no names; head their column `Name`")
    } else if students.iter().all(|student| student.number.is_empty()) {
        Some("the list has no numbers, so tasks depend on the names; head their column `Number`")
    } else {
        None
    }
}

/// A row that is not empty, with its offset in the text.
type Row = (usize, Vec<String>);

/// Which columns hold the number, and the parts of the name in the order in which they are read.
struct Columns {
    number: Option<usize>,
    names: Vec<usize>,
}

pub fn read(file: &Path) -> Result<Vec<Student>, Diagnostic> {
    let path = file.display().to_string();
    let bytes = files::read(file, &path)?;
    // Excel saves in the system's old encoding unless it is asked not to.
    let unmarked = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, ..) = Encoding::decode(unmarked, &bytes);
    if text.contains('\0') {
        let problem = Diagnostic::error("this list is not a text file").in_file(&path);
        return Err(problem.help("save it as CSV"));
    }
    let source = Source::new(path, text.replace("\r\n", "\n").replace('\r', "\n"));
    let (columns, rows) = table(&source)?;
    if rows.is_empty() || rows.len() > MAX {
        let message = format!("a list has 1 to {MAX} students, and this one has {}", rows.len());
        return Err(Diagnostic::error(message).in_file(source.path()));
    }
    // A quote that is never closed makes one cell of all that follows.
    let last = rows[rows.len() - 1].0;
    let rest = source.text()[last..].trim_end();
    if rest.contains('\n') && rest.matches('"').count() % 2 == 1 {
        let problem = Diagnostic::error("a quote in this row is never closed");
        return Err(problem.at(&source, source.line_around(last)));
    }
    let (mut students, mut keys, mut files) = (Vec::new(), HashMap::new(), HashMap::new());
    for (start, cells) in &rows {
        let refuse =
            |message: String| Diagnostic::error(message).at(&source, source.line_around(*start));
        let mut student = student(&columns, cells, students.len() + 1).map_err(refuse)?;
        if let Some(first) = keys.insert(student.key.clone(), source.position(*start).0) {
            let what = if student.number.is_empty() { "name" } else { "number" };
            return Err(refuse(format!("line {first} has this {what} too"))
                .help("list each student once, with a number of their own"));
        }
        let namesakes = files.entry(student.file.clone()).or_insert(0);
        *namesakes += 1;
        if *namesakes > 1 {
            student.file += &format!("_{namesakes}");
        }
        students.push(student);
    }
    Ok(students)
}

fn student(columns: &Columns, cells: &[String], rank: usize) -> Result<Student, String> {
    let cell =
        |&index: &usize| cells.get(index).map(String::as_str).filter(|text| !text.is_empty());
    let name = columns.names.iter().filter_map(cell).collect::<Vec<_>>().join(" ");
    // Spreadsheets guard a number's zeros as ="0123" or '0123.
    let number =
        columns.number.as_ref().and_then(cell).unwrap_or_default().trim_matches(['=', '"', '\'']);
    if number.to_lowercase().contains("e+") {
        return Err(format!(
            "a spreadsheet has rounded the number {number}; format its column as text"
        ));
    }
    let number = match FORMATTED.captures(number) {
        Some(found) => found[1].replace(|sign: char| !sign.is_ascii_digit(), ""),
        None if number.contains(char::is_alphanumeric) => number.into(),
        None => String::new(),
    };
    let key = match (number.as_str(), name.as_str()) {
        // Such a row is rather a total or a remark than a student.
        (number, "") if number.is_empty() || !columns.names.is_empty() => {
            return Err("this row has no name; complete it or remove it".into());
        }
        ("", name) => name.to_lowercase(),
        // Saving the list again may drop leading zeros.
        (number, _) => number.trim_start_matches('0').to_lowercase(),
    };
    let words = format!("{number} {name}").to_lowercase();
    let words: Vec<_> =
        words.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let file = if words.is_empty() {
        "student".into()
    } else {
        words.join("-").chars().take(MAX_FILE_NAME).collect()
    };
    Ok(Student { name, number, rank, key, file })
}

/// The columns, and the rows below the headings.
fn table(source: &Source) -> Result<(Columns, Vec<Row>), Diagnostic> {
    let readings = DELIMITERS.map(|delimiter| rows(source.text(), delimiter));
    // Campus systems put the course's name and the like above the headings.
    let headed = readings.iter().flat_map(|rows| {
        let found = rows.iter().enumerate();
        found.filter_map(move |(place, (_, cells))| {
            Some((by_headings(cells)?, cells, &rows[place + 1..]))
        })
    });
    let known = |columns: &Columns| columns.names.len() + usize::from(columns.number.is_some());
    // Of equals, this takes the first.
    let best = headed
        .min_by_key(|(columns, headings, _)| std::cmp::Reverse((known(columns), headings.len())));
    if let Some((columns, headings, rows)) = best {
        let width = headings.len();
        // In a list of one column, a comma is part of the name.
        let whole = |(start, cells): &Row| {
            (*start, if width == 1 { vec![cells.join(", ")] } else { cells.clone() })
        };
        let is_wider = |(_, cells): &&Row| cells.iter().skip(width).any(|cell| !cell.is_empty());
        if let Some((start, _)) = rows.iter().find(is_wider).filter(|_| width > 1) {
            return Err(Diagnostic::error("this row has more cells than there are headings")
                .at(source, source.line_around(*start))
                .help("put a name with a comma in quotes"));
        }
        // Lists that are joined repeat their headings.
        let students = rows.iter().filter(|(_, cells)| cells != headings);
        return Ok((columns, students.map(whole).collect()));
    }
    let narrowest = |rows: &Vec<Row>| rows.iter().map(|(_, cells)| cells.len()).min();
    let rows = readings.into_iter().max_by_key(narrowest).unwrap_or_default();
    let columns = by_content(&rows).ok_or_else(|| {
        Diagnostic::error("it is not clear which columns hold the name and the number")
            .at(source, source.line(1))
            .help("start the list with headings, such as `Name;Number` or `Vorname;Nachname;Matrikelnummer`")
    })?;
    Ok((columns, rows))
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>()
    };
    let rows = reader.into_records().flatten().map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (start, record.iter().map(tidy).collect::<Vec<_>>())
    });
    // Excel names its delimiter so, HIS ends its lists so, and Canvas begins them so.
    let is_mark =
        |cell: &str| cell.starts_with("sep=") || ["endHISsheet", "Points Possible"].contains(&cell);
    let is_filled = |cell: &String| !cell.trim_matches([',', ';']).is_empty();
    rows.filter(|(_, cells)| cells.iter().any(is_filled) && !is_mark(&cells[0])).collect()
}

fn by_headings(cells: &[String]) -> Option<Columns> {
    let plain =
        |cell: &String| cell.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    let headings: Vec<_> = cells.iter().map(plain).collect();
    let find = |known: &[&str]| {
        let is_named = |heading: &str, name: &str| {
            name.strip_suffix('*').map_or(heading == name, |start| heading.starts_with(start))
        };
        known.iter().find_map(|name| headings.iter().position(|heading| is_named(heading, name)))
    };
    let names = match (find(FIRST_NAME), find(LAST_NAME), find(FULL_NAME)) {
        (Some(first), Some(last), _) => vec![first, last],
        (first, last, full) => full.or(last).or(first).into_iter().collect(),
    };
    let number = find(NUMBER);
    (number.is_some() || !names.is_empty()).then_some(Columns { number, names })
}

/// For a list without headings: at most one column of numbers, and one or two of names.
fn by_content(rows: &[Row]) -> Option<Columns> {
    let width = rows
        .iter()
        .map(|(_, cells)| {
            cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
        })
        .max()
        .unwrap_or(0);
    let with_digits = |column: usize| {
        let has_digit = |cell: &String| cell.contains(|sign: char| sign.is_ascii_digit());
        rows.iter().filter(|(_, cells)| cells.get(column).is_some_and(has_digit)).count()
    };
    let (numbers, names): (Vec<_>, Vec<_>) =
        (0..width).partition(|&column| with_digits(column) > 0);
    let is_clear = numbers.len() < 2
        && names.len() < 3
        && numbers.iter().all(|&column| with_digits(column) == rows.len());
    is_clear.then(|| Columns { number: numbers.first().copied(), names })
}
