//! Why a game is open, and what it is waiting for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// It is being played. A pause stops the clocks and the computer, and the next move ends it.
    Live { is_paused: bool },
    /// A record is being looked through. Nobody plays it: no clock runs, and nobody can resign it or take a move back.
    Replay,
}

/// What can happen next in the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    PersonToMove,
    /// A person must choose among the decisions of a gomoku opening.
    Deciding,
    ComputerToMove,
    /// It is the computer's turn, and it waits for the pause to end.
    Paused,
    /// Another position of an unfinished live game is on show. No move can be made in it.
    LookingBack,
    /// A replay, or an earlier position of a finished game. A move that is tried becomes a variation.
    Exploring,
    /// The position on show has a result.
    Over,
}

impl Phase {
    pub fn has_cursor(self) -> bool {
        matches!(self, Phase::PersonToMove | Phase::Exploring)
    }
}
