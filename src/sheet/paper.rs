//! A sheet and a solution for each student, as pages or as PDF files.

use std::collections::BTreeSet;
use std::path::Path;

use minijinja::{Value, context};

use super::students::Student;
use super::wording::{Reader, TASK};
use super::{Format, Problems, Sheet};
use crate::diagnostic::Diagnostic;
use crate::maths;
use crate::print::Browser;
use crate::terminal::Progress;
use crate::write::{Content, Folder, Outputs};

/// The two folders, so that one can be handed out whole, and what ends a file's name in each.
const KINDS: [(Reader, &str, &str); 2] =
    [(Reader::Student, "sheets", ""), (Reader::Marker, "solutions", "-solution")];

/// What all students' pages of one kind have in common.
struct Pattern {
    /// The article, with the exercises' numbers between marks.
    article: String,
    page: Value,
    solved: bool,
}

pub fn write(
    sheet: &Sheet,
    students: &[Student],
    format: Format,
    output: &Path,
) -> Result<(), Problems> {
    let browser = (format == Format::Pdf).then(Browser::find).transpose()?;
    let [empty, solved] = KINDS.map(|(reader, ..)| pattern(sheet, reader));
    let patterns = [empty?, solved?];
    let headings: Vec<_> =
        (0..sheet.exercises.len()).map(|number| heading(sheet, number)).collect();
    let pages = sheet.for_each(students, false, |student, tasks| {
        let pages = patterns.iter().zip(KINDS).map(|(pattern, (_, folder, ending))| {
            let html = page(sheet, pattern, &headings, student, tasks)?;
            Ok((format!("{folder}/{}{ending}.html", student.file), Content::from(html)))
        });
        pages.collect::<Result<Vec<_>, _>>()
    })?;
    let mut outputs: Outputs = pages.into_iter().flatten().collect();
    if sheet.page().document.article().has_maths {
        let font =
            |(_, folder, _)| (format!("{folder}/math.otf"), Content::later(|| Ok(maths::FONT)));
        outputs.extend(KINDS.map(font));
    }
    let folder = Folder::open(output)?;
    if let Some(browser) = browser {
        outputs = printed(sheet, &outputs, &browser)?;
    }
    // A course's sources are often public.
    outputs.insert(".gitignore".into(), "*\n".to_owned().into());
    folder.update(&sheet.files, &outputs).map(drop)
}

fn pattern(sheet: &Sheet, reader: Reader) -> Result<Pattern, Problems> {
    let Sheet { renderer, exercises, .. } = sheet;
    let solved = reader == Reader::Marker;
    let of_theme = renderer.theme.style_sheets.iter().map(|style| style.text());
    let of_tasks: BTreeSet<_> =
        exercises.iter().map(|(_, exercise)| exercise.style.light.as_str()).collect();
    let own = sheet.widgets.sheet_css()?;
    let points = exercises
        .iter()
        .filter_map(|(_, exercise)| exercise.points)
        .reduce(|sum, points| sum + points);
    let title = renderer.title(sheet.page());
    let page = context! {
        language => sheet.language(),
        css => of_theme.chain([own.as_str()]).chain(of_tasks).collect::<String>().replace("</", r"<\/"),
        course => renderer.site().config.title.as_str(),
        title => if solved { sheet.word("solutionOf", title) } else { title.into() },
        points => points.map(|points| sheet.points(points)),
        words => context!(name => sheet.word("name", ""), number => sheet.word("number", "")),
    };
    Ok(Pattern { article: sheet.article(reader)?, page, solved })
}

/// What stands above an exercise's task on every page.
fn heading(sheet: &Sheet, number: usize) -> Value {
    let exercise = &sheet.exercises[number].1;
    let heading = match sheet.is_numbered_by_author() {
        true => exercise.title.clone(),
        false => format!("{}: {}", sheet.word("task", number + 1), exercise.title),
    };
    context! {
        heading,
        points => exercise.points.map(|points| sheet.points(points)),
        listing => exercise.listing.as_deref(),
        scope => exercise.style.scope.as_str(),
    }
}

fn page(
    sheet: &Sheet,
    pattern: &Pattern,
    headings: &[Value],
    student: &Student,
    tasks: &[&Value],
) -> Result<String, Diagnostic> {
    let (templates, mut body) = (&sheet.widgets.templates, String::new());
    for (place, part) in pattern.article.split(TASK).enumerate() {
        match part.parse::<usize>().ok().filter(|_| place % 2 == 1) {
            Some(number) => {
                let context = context!(task => tasks[number].clone(), solved => pattern.solved, ..headings[number].clone());
                body += &templates.render("task.html", context)?;
            }
            None => body += part,
        }
    }
    let is_listed = !(student.name.is_empty() && student.number.is_empty());
    let student = context! {
        name => student.name.as_str(),
        number => student.number.as_str(),
        file => student.file.as_str(),
        variant => if is_listed { String::new() } else { sheet.word("variant", student.rank) },
    };
    templates.render("sheet.html", context!(body, student, ..pattern.page.clone()))
}

/// Each page as a PDF.
fn printed(sheet: &Sheet, pages: &Outputs, browser: &Browser) -> Result<Outputs, Problems> {
    let scratch = tempfile::tempdir()
        .map_err(|cause| Diagnostic::io("write to", std::env::temp_dir(), cause))?;
    Folder::open(scratch.path())?.update(&sheet.files, pages)?;
    let stems: Vec<_> = pages.keys().filter_map(|path| path.strip_suffix(".html")).collect();
    let progress = Progress::new("Printing", stems.len());
    let paths: Vec<_> =
        stems.iter().map(|stem| scratch.path().join(format!("{stem}.html"))).collect();
    let pdfs = browser.pdfs(&paths, || progress.step())?;
    Ok(stems.iter().zip(pdfs).map(|(stem, pdf)| (format!("{stem}.pdf"), pdf.into())).collect())
}
