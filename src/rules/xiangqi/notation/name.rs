//! The four fields that Chinese and WXF notation share: piece, which one, direction and amount.

use crate::rules::xiangqi::piece::own_rank;
use crate::rules::xiangqi::{Board, FILES, Piece, RED, Role, Square, Step};
use crate::rules::{Point, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
    Sideways,
}

/// Which of several like pieces that share a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Front,
    Middle,
    Rear,
    /// Counted from 1 at the front: within the file if one is named, else through every shared file from the right.
    Nth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub role: Role,
    /// Counted from 1 at the mover's right.
    pub file: Option<u8>,
    pub place: Option<Place>,
    pub direction: Direction,
    pub amount: u8,
}

/// A piece among the like pieces of its side.
#[derive(Clone, Copy)]
pub struct Standing {
    pub file: u8,
    /// Its place on its file, from 1 at the front, and how many stand there.
    pub place: u8,
    pub on_file: u8,
    /// Its place counted through every shared file, and how many stand on such files.
    pub overall: u8,
    pub sharing: u8,
}

impl Standing {
    pub fn of(board: &Board, piece: Piece, square: Square) -> Standing {
        let like = board.pieces(piece.side, piece.role);
        let file = |of: Square| file_number(piece.side, of.point().x);
        let depth = |of: Square| own_rank(piece.side, of.point().y);
        let on_file = |of: Square| like.filter(move |&other| other.file() == of.file());
        let sharing = || like.filter(|&other| on_file(other).count() > 1);
        let place = on_file(square).filter(|&other| depth(other) >= depth(square)).count() as u8;
        Standing {
            file: file(square),
            place,
            on_file: on_file(square).count() as u8,
            overall: place + sharing().filter(|&other| file(other) < file(square)).count() as u8,
            sharing: sharing().count() as u8,
        }
    }

    fn holds(self, place: Place, within_file: bool) -> bool {
        self.on_file > 1
            && match place {
                Place::Front => self.place == 1,
                Place::Middle => self.on_file % 2 == 1 && self.place == self.on_file.div_ceil(2),
                Place::Rear => self.place == self.on_file,
                Place::Nth(nth) => nth == if within_file { self.place } else { self.overall },
            }
    }
}

impl Name {
    /// The plain name of a step, by its file, with the facts that a writer needs to tell like pieces apart.
    pub fn plain(board: &Board, step: Step) -> Option<(Name, Standing)> {
        let piece = board.piece_at(step.from)?;
        let standing = Standing::of(board, piece, step.from);
        let (from, to) = (own_rank(piece.side, step.from.point().y), own_rank(piece.side, step.to.point().y));
        let direction = match to.cmp(&from) {
            std::cmp::Ordering::Greater => Direction::Forward,
            std::cmp::Ordering::Less => Direction::Back,
            std::cmp::Ordering::Equal => Direction::Sideways,
        };
        let amount = match step.from.file() == step.to.file() {
            true => from.abs_diff(to),
            false => file_number(piece.side, step.to.point().x),
        };
        Some((Name { role: piece.role, file: Some(standing.file), place: None, direction, amount }, standing))
    }

    /// Whether the file alone is not enough. Two advisors or elephants on a file are told apart by direction.
    pub fn needs_place(self, standing: Standing) -> bool {
        standing.on_file > 1 && !matches!(self.role, Role::Advisor | Role::Elephant)
    }

    /// The pieces of the side to move that this could name.
    pub fn movers(self, board: &Board) -> impl Iterator<Item = Square> {
        let piece = Piece::new(board.to_move(), self.role);
        board.pieces(piece.side, piece.role).filter(move |&square| {
            self.file.is_none_or(|file| file == file_number(piece.side, square.point().x))
                && self.place.is_none_or(|place| Standing::of(board, piece, square).holds(place, self.file.is_some()))
        })
    }

    /// Where this takes a piece that stands on `from`.
    pub fn step_from(self, side: Side, from: Square) -> Result<Step, Refusal> {
        let Point { x, y } = from.point();
        let named_file = if side == RED { FILES - self.amount } else { self.amount - 1 };
        let (file, ranks) = match (self.role, self.direction, x.abs_diff(named_file)) {
            (Role::Horse | Role::Advisor | Role::Elephant, Direction::Sideways, _) | (_, Direction::Sideways, 0) => {
                return Err(Refusal::WrongShape(self.role));
            }
            (_, Direction::Sideways, _) => (named_file, 0),
            (Role::Advisor, _, 1) | (Role::Horse, _, 2) => (named_file, 1),
            (Role::Elephant, _, 2) | (Role::Horse, _, 1) => (named_file, 2),
            (Role::Horse | Role::Advisor | Role::Elephant, ..) => return Err(Refusal::WrongShape(self.role)),
            _ => (x, self.amount),
        };
        let upward = (self.direction == Direction::Forward) == (side == RED);
        let rank = if upward { Some(y + ranks) } else { y.checked_sub(ranks) };
        rank.and_then(|rank| Step::between(from.point(), Point::new(file, rank))).ok_or(Refusal::OffBoard)
    }
}

/// Each side counts the files from its own right.
pub fn file_number(side: Side, file: u8) -> u8 {
    if side == RED { FILES - file } else { file + 1 }
}
