//! Sides move; seats hold people. A gomoku opening can change which seat has which side.

use std::ops::{Index, IndexMut, Not};

use crate::base::named;

/// `First` is Red in xiangqi and Black in the stone games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

named! {
    /// What a side is called.
    pub enum Colour {
        Red = "red",
        Black = "black",
        White = "white",
    }
}

named! {
    /// A place at the table. `One` starts with the first side.
    pub enum Seat {
        One = "1",
        Two = "2",
    }
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    /// As players count: 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn starting_as(side: Side) -> Seat {
        Seat::BOTH[side as usize]
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        match self {
            Seat::One => Seat::Two,
            Seat::Two => Seat::One,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>(pub [T; 2]);

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    /// The values after the players have exchanged seats.
    pub fn swapped(mut self) -> Self {
        self.0.swap(0, 1);
        self
    }
}

macro_rules! impl_index {
    ($values:ident, $key:ty) => {
        impl<T> Index<$key> for $values<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> IndexMut<$key> for $values<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }
    };
}
impl_index!(BySide, Side);
impl_index!(BySeat, Seat);
