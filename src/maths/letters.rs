//! Bold, script and other letters as characters of their own, since Chromium ignores `mathvariant`.

/// For each style, where Unicode has its Latin letters, its Greek ones and its digits.
const STYLES: [(&str, u32, Option<u32>, Option<u32>); 11] = [
    ("bold", 0x1d400, Some(0x1d6a8), Some(0x1d7ce)),
    ("italic", 0x1d434, Some(0x1d6e2), None),
    ("bold-italic", 0x1d468, Some(0x1d71c), Some(0x1d7ce)),
    ("script", 0x1d49c, None, None),
    ("fraktur", 0x1d504, None, None),
    ("double-struck", 0x1d538, None, Some(0x1d7d8)),
    ("sans-serif", 0x1d5a0, None, Some(0x1d7e2)),
    ("bold-sans-serif", 0x1d5d4, Some(0x1d756), Some(0x1d7ec)),
    ("sans-serif-italic", 0x1d608, None, Some(0x1d7e2)),
    ("sans-serif-bold-italic", 0x1d63c, Some(0x1d790), Some(0x1d7ec)),
    ("monospace", 0x1d670, None, Some(0x1d7f6)),
];
/// The letters that Unicode had before those blocks, which have holes in their place.
const OLDER: [(&str, &str, &str); 4] = [
    ("italic", "h", "ℎ"),
    ("script", "BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ"),
    ("fraktur", "CHIRZ", "ℭℌℑℜℨ"),
    ("double-struck", "CHNPQRZ", "ℂℍℕℙℚℝℤ"),
];
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GREEK: &str = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";
const DIGITS: &str = "0123456789";

/// The letter in a style, if Unicode has it.
pub fn styled(letter: char, style: &str) -> Option<char> {
    let index = |alphabet: &str| alphabet.chars().position(|known| known == letter);
    let older = OLDER.iter().find(|(name, ..)| *name == style);
    older.and_then(|(_, plain, styled)| styled.chars().nth(index(plain)?)).or_else(|| {
        let &(_, latin, greek, digits) = STYLES.iter().find(|(name, ..)| *name == style)?;
        let blocks = [(Some(latin), LATIN), (greek, GREEK), (digits, DIGITS)];
        blocks
            .iter()
            .find_map(|&(first, alphabet)| char::from_u32(first? + index(alphabet)? as u32))
    })
}

/// The plain letters, and for each style the same in it. One that Unicode lacks stays plain.
pub fn alphabets() -> impl Iterator<Item = (&'static str, String)> {
    STYLES.iter().map(|&(style, ..)| style).chain(["plain"]).map(|style| {
        let plain = LATIN.chars().chain(GREEK.chars()).chain(DIGITS.chars());
        (style, plain.map(|letter| styled(letter, style).unwrap_or(letter)).collect())
    })
}
