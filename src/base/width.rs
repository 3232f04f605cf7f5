//! Full-width characters.

/// The ASCII twin of a full-width character, as Chinese keyboards and files write letters, digits and signs.
pub fn fold_width(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => c,
    }
}
