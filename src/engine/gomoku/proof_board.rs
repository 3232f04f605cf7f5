//! Gomoku, for the puzzles' search for the shortest forced win.

use std::cmp::Reverse;

use crate::engine::puzzles::proof_board::{Attack, ProofBoard};
use crate::rules::gomoku::{Gomoku, RuleSet};
use crate::rules::{Move, Rules};

use super::board::Board;
use super::cells::{Cell, CellSet};
use super::patterns::Patterns;
use super::threat::Threat;

/// Makes boards for one rule set. Keep it, since its tables take a while to fill.
pub struct GomokuProofBoards {
    pub rules: RuleSet,
    patterns: Patterns,
}

impl GomokuProofBoards {
    pub fn new(rules: RuleSet) -> GomokuProofBoards {
        GomokuProofBoards { rules, patterns: Patterns::new(rules) }
    }

    pub fn board<'a>(&'a self, game: &Gomoku) -> Box<dyn ProofBoard + 'a> {
        Box::new(Board::new(game, game.to_move(), &self.patterns))
    }
}

impl Board<'_> {
    /// Those of the points that the mover may play on, the most appealing first.
    fn allowed_by_appeal(&mut self, cells: CellSet) -> Vec<Cell> {
        let mover = self.mover();
        let mut allowed: Vec<Cell> = cells.into_iter().filter(|&cell| !self.is_forbidden(mover, cell)).collect();
        allowed.sort_by_cached_key(|&cell| Reverse(self.appeal(cell)));
        allowed
    }

    /// The points that might start a win in so many moves, where there is no four to block.
    fn attacking_points(&self, moves: u32, with_quiet: bool) -> CellSet {
        let mover = self.mover();
        let points = match moves {
            ..=2 => return self.fours(),
            // A closed three threatens to win in two if its four can be blocked only on a forbidden point.
            3 if with_quiet && self.has_fouls(!mover) => {
                self.points_among(mover, Threat::ClosedThree..=Threat::OpenFour)
            }
            4.. if with_quiet => self.empty(),
            _ => self.points_among(mover, Threat::Three..=Threat::OpenFour),
        };
        self.defences().map_or(points, |defences| defences & points)
    }
}

impl ProofBoard for Board<'_> {
    fn key(&self) -> u64 {
        Board::key(self)
    }

    fn immediate_win(&mut self) -> Option<Move> {
        self.five(self.mover()).map(|cell| Move::Place(cell.point()))
    }

    fn attacks(&mut self, moves: u32, with_quiet: bool) -> Vec<Attack> {
        let mover = self.mover();
        let fives_to_block = self.count(!mover, Threat::Five);
        let points = match fives_to_block {
            0 => self.attacking_points(moves, with_quiet),
            1 => self.points(!mover, Threat::Five),
            _ => return Vec::new(),
        };
        let mut attacks = Vec::new();
        for cell in self.allowed_by_appeal(points) {
            let is_quiet = fives_to_block == 0 && self.pattern(mover, cell).threat < Threat::Three;
            attacks.push(Attack { mv: Move::Place(cell.point()), is_quiet });
        }
        attacks
    }

    fn defences(&mut self) -> Vec<Move> {
        let attacker = !self.mover();
        let points = match self.five(attacker) {
            Some(_) => self.points(attacker, Threat::Five),
            None => Board::defences(self).unwrap_or(self.empty()),
        };
        let mut cells = self.allowed_by_appeal(points);
        if cells.is_empty() {
            // Every defence is forbidden, and all the other moves lose equally fast.
            cells = self.allowed_by_appeal(self.empty());
            cells.truncate(1);
        }
        cells.into_iter().map(|cell| Move::Place(cell.point())).collect()
    }

    fn make(&mut self, mv: Move) {
        if let Move::Place(point) = mv {
            self.play(Cell::of(point));
        }
    }

    fn unmake(&mut self) {
        self.undo();
    }
}
