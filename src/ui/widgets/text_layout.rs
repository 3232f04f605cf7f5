//! Measuring, cutting and wrapping text by terminal columns.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn truncate(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    if room == 0 {
        return String::new();
    }
    let (kept, _) = text.unicode_truncate(usize::from(room) - 1);
    format!("{kept}…")
}

/// Breaks text into lines by Unicode's rules, which keep a closing mark with its hanzi.
pub fn wrap(text: &str, room: u16) -> Vec<Cow<'_, str>> {
    // Point names and scores have hyphens, and must stay whole.
    textwrap::wrap(text, Options::new(room.into()).word_splitter(WordSplitter::NoHyphenation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_words_whole_and_marks_with_their_hanzi() {
        assert_eq!(wrap("the horse's leg\nis blocked", 11), ["the horse's", "leg", "is blocked"]);
        assert_eq!(wrap("马走日字，象走田", 8), ["马走日", "字，象走", "田"]);
        assert_eq!(wrap("abcde", 2), ["ab", "cd", "e"]);
    }

    #[test]
    fn cutting_keeps_a_letter_with_its_accents() {
        assert_eq!(truncate("Nguye\u{302}\u{303}n Van", 6), "Nguye\u{302}\u{303}…");
        assert_eq!(truncate("许银川", 4), "许…");
    }
}
