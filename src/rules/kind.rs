//! The three games, and what can be said of each without a position.

use crate::base::named;

use super::{Colour, Move, Point, Side};

named! {
    pub enum Kind {
        Xiangqi = "xiangqi",
        Gomoku = "gomoku",
        LineGo = "linego",
    }
}

impl Kind {
    pub fn colour(self, side: Side) -> Colour {
        match (self, side) {
            (Kind::Xiangqi, Side::First) => Colour::Red,
            (Kind::Xiangqi, Side::Second) | (_, Side::First) => Colour::Black,
            (_, Side::Second) => Colour::White,
        }
    }

    /// A point as players type it: `h2`, `h8` or `5`.
    pub fn point_name(self, point: Point) -> String {
        match self {
            Kind::Xiangqi => format!("{}{}", point.letter(), point.y),
            Kind::Gomoku => format!("{}{}", point.letter(), u16::from(point.y) + 1),
            Kind::LineGo => (u16::from(point.x) + 1).to_string(),
        }
    }

    /// A move in the plain form that needs no position to be read: `h2e2`, `h8`, `swap`.
    pub fn move_code(self, mv: Move) -> String {
        let name = |point: &Point| self.point_name(*point);
        match mv {
            Move::Step(from, to) => name(&from) + &name(&to),
            Move::Place(point) => name(&point),
            Move::Pass => "pass".into(),
            Move::Swap => "swap".into(),
            Move::Stay => "stay".into(),
            Move::More => "more".into(),
            Move::Count(count) => format!("count:{count}"),
            Move::Offer(offer) => format!("offer:{}", offer.points().iter().map(name).collect::<Vec<_>>().join(",")),
            Move::Pick(point) => format!("pick:{}", name(&point)),
        }
    }
}
