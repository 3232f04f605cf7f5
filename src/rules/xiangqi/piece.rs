//! The pieces, and where each may stand.

use crate::rules::{Point, Side};

pub const RED: Side = Side::First;
pub const BLACK: Side = Side::Second;
pub const FILES: u8 = 9;
pub const RANKS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    General,
    Advisor,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

impl Role {
    pub const ALL: [Role; 7] =
        [Role::General, Role::Advisor, Role::Elephant, Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

    /// How many each side starts with.
    pub fn count(self) -> usize {
        match self {
            Role::General => 1,
            Role::Soldier => 5,
            _ => 2,
        }
    }

    pub fn fen_letter(self) -> char {
        ['K', 'A', 'B', 'N', 'R', 'C', 'P'][self as usize]
    }

    pub fn wxf_letter(self) -> char {
        ['K', 'A', 'E', 'H', 'R', 'C', 'P'][self as usize]
    }

    /// Reads a FEN or WXF letter, in either case.
    pub fn from_letter(letter: char) -> Option<Role> {
        let letter = letter.to_ascii_uppercase();
        Role::ALL.into_iter().find(|role| role.fen_letter() == letter || role.wxf_letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
}

impl Piece {
    pub const fn new(side: Side, role: Role) -> Piece {
        Piece { side, role }
    }

    /// Whether some game could bring this piece to a point.
    pub fn can_stand(self, point: Point) -> bool {
        let (file, rank) = (point.x, own_rank(self.side, point.y));
        match self.role {
            Role::General => in_palace(self.side, point),
            Role::Advisor => in_palace(self.side, point) && (file + rank) % 2 == 1,
            Role::Elephant => rank <= 4 && file % 2 == 0 && rank % 2 == 0 && (file + rank) % 4 == 2,
            Role::Soldier => rank >= 5 || (rank >= 3 && file % 2 == 0),
            Role::Horse | Role::Chariot | Role::Cannon => true,
        }
    }
}

/// A rank counted from a side's own back rank.
pub const fn own_rank(side: Side, rank: u8) -> u8 {
    match side {
        RED => rank,
        _ => RANKS - 1 - rank,
    }
}

pub const fn in_palace(side: Side, point: Point) -> bool {
    3 <= point.x && point.x <= 5 && own_rank(side, point.y) <= 2
}

pub const fn across_river(side: Side, point: Point) -> bool {
    own_rank(side, point.y) >= 5
}

pub const fn on_board(point: Point) -> bool {
    point.x < FILES && point.y < RANKS
}
