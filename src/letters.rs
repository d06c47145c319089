//! Letters as Go sees them, on which Hugo's addresses and anchors depend.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// Lower case letter by letter, as Go does it: no final sigma, and one letter for `İ`.
pub fn lower(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| letter.to_lowercase().next().unwrap_or(letter))
}

pub fn is_letter_or_digit(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || (!letter.is_ascii()
            && (letter.general_category_group() == GeneralCategoryGroup::Letter
                || letter.general_category() == GeneralCategory::DecimalNumber))
}
