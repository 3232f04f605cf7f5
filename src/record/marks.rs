//! How PGN and SGF spell a move's mark.

use crate::game::MoveMark;

/// The mark of PGN's `$number`. `$0` stands for no mark.
pub fn from_number(number: u8) -> Option<MoveMark> {
    match number {
        0 => None,
        1 => Some(MoveMark::Good),
        2 => Some(MoveMark::Mistake),
        3 => Some(MoveMark::Brilliant),
        4 => Some(MoveMark::Blunder),
        5 => Some(MoveMark::Interesting),
        6 => Some(MoveMark::Dubious),
        _ => Some(MoveMark::Other(number)),
    }
}

pub fn number(mark: MoveMark) -> u8 {
    match mark {
        MoveMark::Good => 1,
        MoveMark::Mistake => 2,
        MoveMark::Brilliant => 3,
        MoveMark::Blunder => 4,
        MoveMark::Interesting => 5,
        MoveMark::Dubious => 6,
        MoveMark::Other(number) => number,
    }
}

/// The mark of the signs after a move in PGN.
pub fn from_signs(signs: &str) -> Option<MoveMark> {
    match signs {
        "!" => Some(MoveMark::Good),
        "?" => Some(MoveMark::Mistake),
        "!!" => Some(MoveMark::Brilliant),
        "??" => Some(MoveMark::Blunder),
        "!?" => Some(MoveMark::Interesting),
        "?!" => Some(MoveMark::Dubious),
        _ => None,
    }
}

/// The mark of an SGF property. The value 2 means "very", which only `TE` and `BM` can be.
pub fn from_sgf_property(name: &str, value: &str) -> Option<MoveMark> {
    let is_emphasised = value == "2";
    match (name, is_emphasised) {
        ("TE", false) => Some(MoveMark::Good),
        ("BM", false) => Some(MoveMark::Mistake),
        ("TE", true) => Some(MoveMark::Brilliant),
        ("BM", true) => Some(MoveMark::Blunder),
        ("IT", false) => Some(MoveMark::Interesting),
        ("DO", false) => Some(MoveMark::Dubious),
        _ => None,
    }
}

/// The name and value of a mark's SGF property, if it has one.
pub fn sgf_property(mark: MoveMark) -> Option<(&'static str, &'static str)> {
    match mark {
        MoveMark::Good => Some(("TE", "1")),
        MoveMark::Mistake => Some(("BM", "1")),
        MoveMark::Brilliant => Some(("TE", "2")),
        MoveMark::Blunder => Some(("BM", "2")),
        MoveMark::Interesting => Some(("IT", "")),
        MoveMark::Dubious => Some(("DO", "")),
        MoveMark::Other(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_written_back_as_it_was_read() {
        assert_eq!(from_number(0), None);
        for read in 1..=u8::MAX {
            assert_eq!(from_number(read).map(number), Some(read));
        }
    }

    #[test]
    fn the_three_spellings_agree() {
        for (number, signs) in (1..).zip(["!", "?", "!!", "??", "!?", "?!"]) {
            let mark = from_number(number).unwrap();
            let (name, value) = sgf_property(mark).unwrap();
            assert_eq!(from_signs(signs), Some(mark));
            assert_eq!(from_sgf_property(name, value), Some(mark));
        }
    }
}
