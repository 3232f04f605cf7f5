//! The pieces and the side to move, kept in the several forms that make move generation fast.

use crate::rules::{BySide, Side};

use super::tables::{self, ALONG_FILE, Sight};
use super::{Layout, Piece, Role, Square, Squares, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    sides: BySide<Squares>,
    roles: [Squares; 7],
    /// Which points of each rank are occupied, with an empty rank beyond each end.
    ranks: [u16; 12],
    files: [u16; 9],
    to_move: Side,
    key: u64,
}

impl Board {
    pub fn new(layout: &Layout, to_move: Side) -> Board {
        let mut board = Board {
            layout: *layout,
            sides: BySide::default(),
            roles: [Squares::NONE; 7],
            ranks: [0; 12],
            files: [0; 9],
            to_move: Side::First,
            key: 0,
        };
        for (square, piece) in layout.pieces() {
            board.toggle_piece(piece, square);
            board.toggle_occupied(square);
        }
        if to_move != board.to_move {
            board.pass();
        }
        board
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// A hash of the pieces and the side to move.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.layout[square]
    }

    pub fn occupied(&self) -> Squares {
        self.sides[Side::First] | self.sides[Side::Second]
    }

    pub fn side(&self, side: Side) -> Squares {
        self.sides[side]
    }

    pub fn role(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    pub fn pieces(&self, side: Side, role: Role) -> Squares {
        self.side(side) & self.role(role)
    }

    /// `None` once the general has been captured.
    pub fn general(&self, side: Side) -> Option<Square> {
        self.pieces(side, Role::General).next()
    }

    /// Whether neither side has a piece that can cross the river.
    pub fn is_dead(&self) -> bool {
        [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier].iter().all(|&role| self.role(role).is_empty())
    }

    /// Moves a piece without asking the rules, and returns what it captured.
    #[inline]
    pub fn make(&mut self, step: Step) -> Option<Piece> {
        let captured = self.layout[step.to];
        self.layout[step.to] = self.layout[step.from].take();
        self.toggle_step(step, captured);
        captured
    }

    #[inline]
    pub fn unmake(&mut self, step: Step, captured: Option<Piece>) {
        self.toggle_step(step, captured);
        self.layout[step.from] = std::mem::replace(&mut self.layout[step.to], captured);
    }

    /// Gives the move to the other side.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= tables::TURN_KEY;
    }

    /// The squares that a piece on `from` moves to or defends, its general's safety aside.
    #[inline(always)]
    pub fn reach(&self, piece: Piece, from: Square) -> Squares {
        let at = from.index();
        match piece.role {
            Role::General => tables::GENERAL[at],
            Role::Advisor => tables::ADVISOR[at],
            Role::Elephant => tables::ELEPHANT[at][self.diagonal_neighbours(from)],
            Role::Horse => tables::HORSE[at][self.straight_neighbours(from)],
            Role::Chariot => self.along_lines(from, |sight| sight.chariot),
            Role::Cannon => self.along_lines(from, |sight| sight.cannon),
            Role::Soldier => tables::SOLDIER[piece.side as usize][at],
        }
    }

    /// The squares from which a piece, put there, would attack `target`. The piece must be free to stand there.
    #[inline(always)]
    pub fn posts(&self, piece: Piece, target: Square) -> Squares {
        match piece.role {
            Role::Horse => tables::HORSE_SOURCES[target.index()][self.diagonal_neighbours(target)],
            Role::Cannon => self.along_lines(target, |sight| sight.screened),
            Role::Soldier => tables::SOLDIER_SOURCES[piece.side as usize][target.index()],
            _ => self.reach(piece, target),
        }
    }

    /// The pieces between two squares of one rank or file.
    pub fn between(&self, one: Square, other: Square) -> Squares {
        tables::PATH[one.index()][other.index()] & self.occupied()
    }

    #[inline(always)]
    fn along_lines(&self, from: Square, seen: impl Fn(Sight) -> u16) -> Squares {
        let (file, rank) = (from.file(), from.rank());
        let on_rank = seen(tables::SIGHT[file][usize::from(self.ranks[rank + 1] & 0x3ff)]) & 0x1ff;
        let on_file = seen(tables::SIGHT[rank][usize::from(self.files[file] & 0x3ff)]) & 0x3ff;
        Squares(u128::from(on_rank) << (9 * rank) | ALONG_FILE[usize::from(on_file)].0 << file)
    }

    fn straight_neighbours(&self, of: Square) -> usize {
        either_side(self.ranks[of.rank() + 1], of.file()) | either_side(self.files[of.file()], of.rank()) << 1
    }

    fn diagonal_neighbours(&self, of: Square) -> usize {
        either_side(self.ranks[of.rank()], of.file()) | either_side(self.ranks[of.rank() + 2], of.file()) << 1
    }

    /// Does or undoes a step in everything but the layout, where the mover must stand on `step.to`.
    #[inline(always)]
    fn toggle_step(&mut self, step: Step, captured: Option<Piece>) {
        if let Some(mover) = self.layout[step.to] {
            self.toggle_piece(mover, step.from);
            self.toggle_piece(mover, step.to);
        }
        self.toggle_occupied(step.from);
        match captured {
            Some(victim) => self.toggle_piece(victim, step.to),
            None => self.toggle_occupied(step.to),
        }
        self.pass();
    }

    #[inline(always)]
    fn toggle_piece(&mut self, piece: Piece, square: Square) {
        self.sides[piece.side] ^= Squares::of(square);
        self.roles[piece.role as usize] ^= Squares::of(square);
        self.key ^= tables::KEYS[piece.side as usize][piece.role as usize][square.index()];
    }

    #[inline(always)]
    fn toggle_occupied(&mut self, square: Square) {
        self.ranks[square.rank() + 1] ^= 1 << square.file();
        self.files[square.file()] ^= 1 << square.rank();
    }
}

/// The bits of a line just before and just after a place, as bits 0 and 2.
fn either_side(line: u16, place: usize) -> usize {
    usize::from(line) << 1 >> place & 0b101
}
