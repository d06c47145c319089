//! Moodle XML: a category for each exercise, and a cloze question for each variant.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Value, context};

use super::students::Student;
use super::wording::Reader;
use super::{Problems, Sheet};
use crate::diagnostic::Diagnostic;
use crate::files::{Flush, replace};
use crate::html::escape;
use crate::markdown::BlockKind;
use crate::widget::Templates;

pub fn write(sheet: &Sheet, students: &[Student], output: &Path) -> Result<(), Problems> {
    if std::fs::read(output)
        .is_ok_and(|old| !old.is_empty() && !String::from_utf8_lossy(&old).contains("<quiz"))
    {
        let problem =
            Diagnostic::error(format!("{} is in the way, and is no Moodle file", output.display()));
        return Err(problem.help("name another file, such as questions.xml").into());
    }
    let mut templates = Templates::new(&sheet.files);
    templates.environment().add_filter("gap", gap);
    templates.environment().add_filter("xml", xml);
    let numbers = || 0..sheet.exercises.len();
    let shared = numbers().map(|number| shared(sheet, number)).collect::<Result<Vec<_>, _>>()?;
    let questions = sheet.for_each(students, true, |student, tasks| {
        let question = |number: usize| {
            let name = format!(
                "{} – {}",
                sheet.exercises[number].1.title,
                sheet.word("variant", student.rank)
            );
            question(
                sheet,
                &templates,
                number,
                context!(task => tasks[number].clone(), name, ..shared[number].clone()),
            )
        };
        numbers().map(question).collect::<Result<Vec<_>, _>>()
    })?;
    let category = |number: usize| {
        let exercise = &sheet.exercises[number].1;
        let own = format!("{}: {}", sheet.word("task", number + 1), exercise.title);
        // A slash parts categories, unless it is doubled.
        let path = [sheet.renderer.title(sheet.page()), &own]
            .map(|name| name.trim_matches('/').replace('/', "//"))
            .join("/");
        let questions: Vec<_> = questions.iter().map(|all| all[number].clone()).collect();
        context!(path, questions, points => exercise.points)
    };
    let text = templates.render(
        "moodle.xml",
        context!(categories => numbers().map(category).collect::<Vec<_>>()),
    )?;
    let folder = output.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| replace(output, text.as_bytes(), Flush::Later));
    Ok(written.map_err(|cause| Diagnostic::io("write", output, cause))?)
}

/// What all variants of an exercise have in common.
fn shared(sheet: &Sheet, number: usize) -> Result<Value, Diagnostic> {
    let exercise = &sheet.exercises[number].1;
    let blocks = sheet
        .lead_in(number)
        .into_iter()
        .filter(|block| !matches!(block.kind, BlockKind::Heading(_)));
    let all = sheet.page().document.article().top_blocks();
    let blocks = blocks.chain(all.filter(|block| matches!(block.kind, BlockKind::Footnotes)));
    // Moodle would take `{1:SA:…}` in the wording for a field.
    let defused = |html: &str| html.replace('{', "&#123;");
    Ok(context! {
        wording => defused(&sheet.html(blocks, Reader::Moodle)?),
        listing => exercise.listing.as_deref().map(defused),
        words => Value::from_pairs(exercise.words.clone()),
    })
}

fn question(
    sheet: &Sheet,
    templates: &Templates,
    number: usize,
    facts: Value,
) -> Result<Value, Diagnostic> {
    let style = &sheet.exercises[number].1.style;
    let part = |value: &Value, key| value.get_attr(key).unwrap_or_default();
    let image = |key| {
        let drawing = Some(part(&part(&facts, "task"), key)).filter(Value::is_true);
        let drawn = |drawing| context!(scope => style.scope.as_str(), css => style.light.as_str(), ..drawing);
        let svg = drawing.map(|drawing: Value| templates.render("figure.svg", drawn(drawing)));
        svg.transpose().map(|svg| svg.map(|svg| BASE64_STANDARD.encode(svg)))
    };
    let text = |solved| templates.render("moodle-question.html", context!(solved, ..facts.clone()));
    Ok(context! {
        name => part(&facts, "name"),
        text => text(false)?,
        feedback => text(true)?,
        picture => image("start")?,
        solution => image("solution")?,
    })
}

/// A field with its right answers. A wrong one sets its width, which Moodle takes from the longest.
fn gap(answers: Vec<String>, weight: u8, width: usize, is_cased: bool) -> String {
    let right: String = answers.iter().map(|answer| format!("={}~", in_gap(answer))).collect();
    let kind = if is_cased { "SHORTANSWER_C" } else { "SHORTANSWER" };
    format!("{{{weight}:{kind}:{right}{}}}", "?".repeat(width))
}

/// Moodle finds the field's end, decodes entities, drops the backslash of `\#`, and at last takes
/// `*` for any text.
fn in_gap(answer: &str) -> String {
    let literal = answer.replace(r"\#", r"\\#").replace('*', r"\*");
    let entity = |sign: char| match sign {
        '{' | '}' | '#' | '~' | '&' | '<' | '>' | '"' | '\\' => format!("&#{};", u32::from(sign)),
        _ => sign.into(),
    };
    literal.chars().map(entity).collect()
}

/// XML has no way to hold most control characters.
fn xml(text: &str) -> String {
    escape(&text.replace(|sign: char| sign < ' ' && !"\t\n".contains(sign), ""))
}
