//! What an annotator thinks of a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveMark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
    /// Any other of PGN's numbered annotations, from 7 up. It is never shown, and is kept to be written back.
    Other(u8),
}

impl MoveMark {
    pub fn is_bad(self) -> bool {
        matches!(self, MoveMark::Mistake | MoveMark::Blunder | MoveMark::Dubious)
    }
}
