//! WXF notation, such as C2=5.

use crate::rules::xiangqi::{Board, Role, Step};

use super::name::{Direction, Name, Place};

pub fn write(board: &Board, step: Step) -> Option<String> {
    let (name, standing) = Name::plain(board, step)?;
    let letter = name.role.wxf_letter();
    let which = match (standing.sharing, standing.place) {
        _ if !name.needs_place(standing) => format!("{letter}{}", standing.file),
        (3.., place) => format!("{place}{}", standing.file),
        (_, 1) => format!("{letter}+"),
        _ => format!("{letter}-"),
    };
    let direction = match name.direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        Direction::Sideways => '=',
    };
    Some(format!("{which}{direction}{}", name.amount))
}

/// Reads width-folded, lower-case text.
pub fn read(text: &[char]) -> Option<Name> {
    let [first, second, direction, amount] = *text else { return None };
    let (role, file, place) = match (first, second) {
        ('1'..='5', '1'..='9') => (Role::Soldier, digit(second), digit(first).map(Place::Nth)),
        ('1'..='9', _) => (Role::Soldier, digit(first), Some(sign(second)?)),
        ('+', '+') | ('-', '-') => (Role::Soldier, None, sign(first)),
        ('+' | '-', _) => (role(second)?, None, sign(first)),
        ('p', 'a'..='e') => (Role::Soldier, None, Some(Place::Nth(second as u8 - b'a' + 1))),
        (_, '1'..='9') => (role(first)?, digit(second), None),
        _ => (role(first)?, None, Some(sign(second)?)),
    };
    let direction = match direction {
        '+' => Direction::Forward,
        '-' => Direction::Back,
        '=' | '.' => Direction::Sideways,
        _ => return None,
    };
    Some(Name { role, file, place, direction, amount: digit(amount)? })
}

fn role(letter: char) -> Option<Role> {
    match letter {
        'g' => Some(Role::Advisor),
        's' => Some(Role::Soldier),
        _ => Role::from_letter(letter),
    }
}

fn sign(sign: char) -> Option<Place> {
    match sign {
        '+' => Some(Place::Front),
        '.' | '=' => Some(Place::Middle),
        '-' => Some(Place::Rear),
        _ => None,
    }
}

fn digit(digit: char) -> Option<u8> {
    digit.to_digit(10).filter(|&value| value > 0).map(|value| value as u8)
}
