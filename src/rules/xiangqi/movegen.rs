//! The move generator, shared by the referee and the engine.

use crate::rules::Side;

use super::tables::{self, LINES, PATH};
use super::{Board, Piece, Role, RuleSet, Square, Squares, Step};

/// Where a move could expose the mover's general. All other moves are safe without a closer look.
#[derive(Default)]
struct Risks {
    leaving: Squares,
    entering: Squares,
}

impl Board {
    /// Calls `visit` with each of the mover's pieces and the squares it may go to.
    #[inline(always)]
    pub fn each_piece(&self, rules: RuleSet, visit: impl FnMut(Square, Squares)) {
        self.each_piece_going_to(!self.side(self.to_move()), rules, visit);
    }

    /// The same for moves to `wanted`, where none of the mover's pieces may stand.
    #[inline(always)]
    pub fn each_piece_going_to(&self, wanted: Squares, rules: RuleSet, mut visit: impl FnMut(Square, Squares)) {
        let us = self.to_move();
        let (Some(general), Some(other)) = (self.general(us), self.general(!us)) else { return };
        let risks = match rules {
            RuleSet::Tournament => self.risks(general),
            RuleSet::Classic => Risks::default(),
        };
        let flight = match rules == RuleSet::Classic && self.generals_face() {
            true => Squares::of(other) & wanted,
            false => Squares::NONE,
        };
        // One loop for each role lets the compiler drop the match on the role.
        macro_rules! visit_all {
            ($($role:ident),*) => {$(
                for from in self.pieces(us, Role::$role) {
                    let targets = self.reach(Piece::new(us, Role::$role), from) & wanted;
                    let targets = if Role::$role == Role::General { targets | flight } else { targets };
                    let doubtful = if risks.leaving.contains(from) { targets } else { targets & risks.entering };
                    visit(from, if doubtful.is_empty() { targets } else { targets & !self.exposing(from, doubtful) });
                }
            )*};
        }
        visit_all!(Chariot, Cannon, Horse, Soldier, Elephant, Advisor, General);
    }

    pub fn steps(&self, rules: RuleSet) -> Vec<Step> {
        let mut steps = Vec::new();
        self.each_piece(rules, |from, targets| steps.extend(targets.map(|to| Step { from, to })));
        steps
    }

    pub fn count_steps(&self, rules: RuleSet) -> u32 {
        let mut count = 0;
        self.each_piece(rules, |_, targets| count += targets.len());
        count
    }

    pub fn perft(&self, rules: RuleSet, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let (mut next, mut sequences) = (self.clone(), 0);
        self.each_piece(rules, |from, targets| {
            for to in targets {
                let captured = next.make(Step { from, to });
                sequences += if depth == 2 { next.count_steps(rules).into() } else { next.perft(rules, depth - 1) };
                next.unmake(Step { from, to }, captured);
            }
        });
        sequences
    }

    /// The pieces that attack a side's general. The other general is not among them.
    pub fn checkers(&self, side: Side) -> Squares {
        let Some(general) = self.general(side) else { return Squares::NONE };
        self.dangers(general, !side, self.occupied()) & !self.role(Role::General)
    }

    pub fn generals_face(&self) -> bool {
        let (Some(red), Some(black)) = (self.general(Side::First), self.general(Side::Second)) else { return false };
        red.file() == black.file() && (PATH[red.index()][black.index()] & self.occupied()).is_empty()
    }

    /// The enemy pieces, a facing general included, that would bear on the mover's general after a step.
    pub fn dangers_after(&self, step: Step) -> Squares {
        let Some(mover) = self.piece_at(step.from) else { return Squares::NONE };
        let general = if mover.role == Role::General { Some(step.to) } else { self.general(mover.side) };
        let Some(general) = general else { return Squares::NONE };
        let occupied = self.occupied() & !Squares::of(step.from) | Squares::of(step.to);
        self.dangers(general, !mover.side, occupied) & !Squares::of(step.to)
    }

    /// The pieces of `by` that could capture on `target`, pinned or not, if only those on `occupied` were left.
    pub fn attackers(&self, target: Square, by: Side, occupied: Squares) -> Squares {
        let at = target.index();
        let mut found = self.dangers(target, by, occupied) & !self.role(Role::General)
            | tables::GENERAL[at] & self.role(Role::General)
            | tables::ADVISOR[at] & self.role(Role::Advisor);
        for from in tables::ELEPHANT[at][0] & self.role(Role::Elephant) {
            if (PATH[at][from.index()] & occupied).is_empty() {
                found |= Squares::of(from);
            }
        }
        found & self.side(by) & occupied
    }

    /// The pieces of `by` that would bear on a general at `target`, if just `occupied` stood in their way.
    /// Advisors and elephants never reach a general, and are left out.
    #[inline(always)]
    fn dangers(&self, target: Square, by: Side, occupied: Squares) -> Squares {
        let (paths, cannons) = (&PATH[target.index()], self.role(Role::Cannon));
        let mut found = tables::SOLDIER_SOURCES[by as usize][target.index()] & self.pieces(by, Role::Soldier);
        for from in self.aimed_at(target, by) {
            let between = paths[from.index()] & occupied;
            if if cannons.contains(from) { between.is_single() } else { between.is_empty() } {
                found |= Squares::of(from);
            }
        }
        found
    }

    /// The chariots, cannons, horses and general of `by` that only other pieces keep from `target`.
    #[inline(always)]
    fn aimed_at(&self, target: Square, by: Side) -> Squares {
        let straight = self.role(Role::Chariot) | self.role(Role::Cannon) | self.role(Role::General);
        (LINES[target.index()] & straight | tables::HORSE[target.index()][0] & self.role(Role::Horse)) & self.side(by)
    }

    #[inline(always)]
    fn risks(&self, general: Square) -> Risks {
        const IN_CHECK: Risks = Risks { leaving: Squares::ALL, entering: Squares::ALL };
        let them = !self.to_move();
        if !(tables::SOLDIER_SOURCES[them as usize][general.index()] & self.pieces(them, Role::Soldier)).is_empty() {
            return IN_CHECK;
        }
        let mut risks = Risks { leaving: Squares::of(general), entering: Squares::NONE };
        for from in self.aimed_at(general, them) {
            let path = PATH[general.index()][from.index()];
            let between = path & self.occupied();
            match (self.role(Role::Cannon).contains(from), between.len()) {
                (false, 0) | (true, 1) => return IN_CHECK,
                (false, 1) | (true, 2) => risks.leaving |= between,
                (true, 0) => risks.entering |= path,
                _ => {}
            }
        }
        risks
    }

    /// Those of `targets` that would leave the general attacked or facing the other.
    fn exposing(&self, from: Square, targets: Squares) -> Squares {
        let exposing = targets.filter(|&to| !self.dangers_after(Step { from, to }).is_empty());
        exposing.fold(Squares::NONE, |all, to| all | Squares::of(to))
    }
}
