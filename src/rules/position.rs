//! The one place where the three games become one type.

use std::ops::{Deref, DerefMut};

use crate::base::Named;

use super::gomoku::{self, Gomoku};
use super::linego::{self, LineGo};
use super::xiangqi::{self, Xiangqi};
use super::{Kind, Move, Point, Rules, SetupFault, Side};

/// A rule set and a first position, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Xiangqi(xiangqi::Setup),
    Gomoku(gomoku::Setup),
    LineGo(linego::Setup),
}

impl Setup {
    pub fn usual(kind: Kind) -> Setup {
        match kind {
            Kind::Xiangqi => Setup::Xiangqi(xiangqi::Setup::default()),
            Kind::Gomoku => Setup::Gomoku(gomoku::Setup::default()),
            Kind::LineGo => Setup::LineGo(linego::Setup::default()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Setup::Xiangqi(_) => Kind::Xiangqi,
            Setup::Gomoku(_) => Kind::Gomoku,
            Setup::LineGo(_) => Kind::LineGo,
        }
    }

    pub fn to_move(&self) -> Side {
        match self {
            Setup::Xiangqi(xiangqi::Setup { to_move, .. })
            | Setup::Gomoku(gomoku::Setup { to_move, .. })
            | Setup::LineGo(linego::Setup { to_move, .. }) => *to_move,
        }
    }

    /// Gives the first move to the other side.
    pub fn pass(&mut self) {
        let (Setup::Xiangqi(xiangqi::Setup { to_move, .. })
        | Setup::Gomoku(gomoku::Setup { to_move, .. })
        | Setup::LineGo(linego::Setup { to_move, .. })) = self;
        *to_move = !*to_move;
    }

    /// The name of the rule set; for line go, of the ko rule.
    pub fn rules_name(&self) -> &'static str {
        match self {
            Setup::Xiangqi(setup) => setup.rules.name(),
            Setup::Gomoku(setup) => setup.rules.name(),
            Setup::LineGo(setup) => setup.ko.name(),
        }
    }

    /// The first position, or everything that is wrong with it. The list is never empty.
    pub fn start(&self) -> Result<Position, Vec<SetupFault>> {
        Ok(match self {
            Setup::Xiangqi(setup) => Position::Xiangqi(Box::new(Xiangqi::start(setup)?)),
            Setup::Gomoku(setup) => Position::Gomoku(Box::new(Gomoku::start(setup)?)),
            Setup::LineGo(setup) => Position::LineGo(Box::new(LineGo::start(setup)?)),
        })
    }
}

/// A game of any kind. It dereferences to its [`Rules`].
#[derive(Clone, Debug)]
pub enum Position {
    Xiangqi(Box<Xiangqi>),
    Gomoku(Box<Gomoku>),
    LineGo(Box<LineGo>),
}

impl Position {
    pub fn kind(&self) -> Kind {
        match self {
            Position::Xiangqi(_) => Kind::Xiangqi,
            Position::Gomoku(_) => Kind::Gomoku,
            Position::LineGo(_) => Kind::LineGo,
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Position::Xiangqi(_) => (xiangqi::FILES, xiangqi::RANKS),
            Position::Gomoku(game) => (game.grid().size(), game.grid().size()),
            Position::LineGo(game) => (game.line().size(), 1),
        }
    }

    /// Whose piece or stone stands on a point.
    pub fn owner(&self, point: Point) -> Option<Side> {
        match self {
            Position::Xiangqi(game) => game.piece_at(point).map(|piece| piece.side),
            Position::Gomoku(game) => game.grid().stone(point),
            Position::LineGo(game) => game.line().stone(point.x),
        }
    }

    /// This position as the start of another game under the same rules.
    pub fn as_setup(&self) -> Setup {
        match self {
            Position::Xiangqi(game) => Setup::Xiangqi(game.as_setup()),
            Position::Gomoku(game) => Setup::Gomoku(game.as_setup()),
            Position::LineGo(game) => Setup::LineGo(game.as_setup()),
        }
    }

    /// The position after a move, leaving this one as it is.
    pub fn after(&self, mv: Move) -> Result<Position, super::Refusal> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// Plays moves given as text, for tests.
    #[cfg(test)]
    pub fn play_all(&mut self, moves: &str) -> Result<(), super::Refusal> {
        moves.split_whitespace().try_for_each(|text| {
            let mv = self.read_move(text)?;
            self.play(mv)
        })
    }
}

impl Deref for Position {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Position::Xiangqi(game) => &**game,
            Position::Gomoku(game) => &**game,
            Position::LineGo(game) => &**game,
        }
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Position::Xiangqi(game) => &mut **game,
            Position::Gomoku(game) => &mut **game,
            Position::LineGo(game) => &mut **game,
        }
    }
}
