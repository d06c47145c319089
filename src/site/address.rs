//! Turns file names, slugs, `url` and `aliases` into addresses, by Hugo's rules.

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::letters::{is_letter_or_digit, lower};
use crate::url;

/// What file systems allow for one name.
const MAX_NAME_BYTES: usize = 255;

/// Hugo's name for a content path: two files with the same one are the same page.
pub fn key(path: &str) -> String {
    lower(path).map(|letter| if letter == ' ' { '-' } else { letter }).collect()
}

/// Keeps what Hugo keeps in an address; white space between words becomes one hyphen.
pub fn sanitize(text: &str) -> String {
    let text: String = lower(text).collect();
    let (mut kept, mut gap) = (String::with_capacity(text.len()), false);
    for (at, letter) in text.char_indices() {
        if is_letter_or_digit(letter)
            || "/._-+#~@".contains(letter)
            || letter.general_category_group() == GeneralCategoryGroup::Mark
            || (letter == '%' && starts_with_hex_pair(&text[at + 1..]))
        {
            if std::mem::take(&mut gap) && letter != '-' {
                kept.push('-');
            }
            kept.push(letter);
        } else if letter.is_whitespace() && !kept.is_empty() && !kept.ends_with('-') {
            gap = true;
        }
    }
    kept
}

/// The folder for a tag's page, which is one level deep whatever the tag holds.
pub fn tag(name: &str) -> String {
    let mut slug = sanitize(&name.replace('/', " ")).trim_matches('.').to_owned();
    if slug.is_empty() {
        slug = name.bytes().map(|byte| format!("{byte:02x}")).collect();
    }
    slug.truncate(slug.floor_char_boundary(MAX_NAME_BYTES));
    slug
}

/// The address of a page named by its file or slug, below the address of its folder.
pub fn below(folder: &str, name: &str) -> Result<String, Diagnostic> {
    checked(folder, sanitize(name).trim_start_matches('/'), false)
}

/// The address for `url:`. Without a leading slash it lies below the language's `prefix`.
pub fn explicit(prefix: &str, typed: &str) -> Result<String, Diagnostic> {
    let is_file = !paths::extension(typed).is_empty();
    let address = checked(prefix, &url::decode(typed), is_file)?;
    if address.split('%').skip(1).any(|rest| !starts_with_hex_pair(rest)) {
        return Err(Diagnostic::error(format!(
            "`{typed}` cannot be an address: Hugo fails at its `%`"
        ))
        .help("leave the `%` out"));
    }
    Ok(address)
}

fn starts_with_hex_pair(text: &str) -> bool {
    text.get(..2).is_some_and(|pair| pair.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// The address of an alias, which is relative to the folder above its page.
pub fn alias(prefix: &str, page: &str, typed: &str) -> Result<String, Diagnostic> {
    let page = page.strip_prefix(prefix).unwrap_or(page);
    let address = checked(
        paths::folder(page.trim_end_matches('/')),
        &url::decode(typed),
        typed.ends_with(".html"),
    )?;
    Ok(if address.starts_with(prefix) { address } else { format!("{prefix}{address}") })
}

fn checked(folder: &str, typed: &str, is_file: bool) -> Result<String, Diagnostic> {
    let refuse = |cause: &str| {
        Diagnostic::error(format!("`{typed}` cannot be an address: {cause}"))
            .help("write a path within the site, such as `/sortieren/shellsort/`")
    };
    if let Some(letter) =
        typed.chars().find(|sign| sign.is_control() || "\\:*?\"<>|".contains(*sign))
    {
        return Err(refuse(&format!("not every system allows {letter:?} in a file's name")));
    }
    let path = paths::resolve(folder, typed).ok_or_else(|| refuse("it leads outside the site"))?;
    if path.split('/').any(|name| name.eq_ignore_ascii_case(".git")) {
        return Err(refuse("`.git` belongs to git"));
    }
    if path.split('/').any(|name| name.len() > MAX_NAME_BYTES) {
        return Err(refuse(&format!("a name may have at most {MAX_NAME_BYTES} bytes")));
    }
    Ok(if is_file || path.is_empty() { path } else { path + "/" })
}
