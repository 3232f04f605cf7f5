//! Chinese notation, such as 炮二平五.

use crate::rules::Side;
use crate::rules::xiangqi::{Board, Piece, RED, Role, Step};

use super::name::{Direction, Name, Place};

const NUMERALS: [[char; 9]; 2] =
    [['一', '二', '三', '四', '五', '六', '七', '八', '九'], ['１', '２', '３', '４', '５', '６', '７', '８', '９']];

/// A number from 1 to 9 as a side writes it.
pub fn numeral(side: Side, number: u8) -> char {
    NUMERALS[side as usize][usize::from(number.clamp(1, 9)) - 1]
}

fn piece_glyph(piece: Piece) -> char {
    let glyphs = [['帅', '仕', '相', '马', '车', '炮', '兵'], ['将', '士', '象', '马', '车', '炮', '卒']];
    glyphs[piece.side as usize][piece.role as usize]
}

pub fn write(board: &Board, step: Step) -> Option<String> {
    let (name, standing) = Name::plain(board, step)?;
    let piece = board.piece_at(step.from)?;
    let glyph = piece_glyph(piece);
    let which = match (standing.sharing, standing.place) {
        _ if !name.needs_place(standing) => [glyph, numeral(piece.side, standing.file)],
        (4.., _) => [numeral(RED, standing.overall), glyph],
        (_, 1) => ['前', glyph],
        (3, 2) => ['中', glyph],
        _ => ['后', glyph],
    };
    let direction = match name.direction {
        Direction::Forward => '进',
        Direction::Back => '退',
        Direction::Sideways => '平',
    };
    Some(which.into_iter().chain([direction, numeral(piece.side, name.amount)]).collect())
}

/// Reads width-folded text. The glyph never decides the side, as real files mix them up.
pub fn read(text: &[char]) -> Option<Name> {
    let [ref which @ .., direction, amount] = *text else { return None };
    let (role, file, place) = match *which {
        [first, second] => match (role(first), role(second)) {
            (Some(role), _) => (role, Some(number(second)?), None),
            (None, Some(role)) => (role, None, Some(place(first).or(number(first).map(Place::Nth))?)),
            (None, None) => (Role::Soldier, Some(number(second)?), Some(place(first)?)),
        },
        [first, piece, file] => (role(piece)?, Some(number(file)?), Some(place(first)?)),
        _ => return None,
    };
    let direction = match direction {
        '进' | '進' | '上' => Direction::Forward,
        '退' | '下' => Direction::Back,
        '平' => Direction::Sideways,
        _ => return None,
    };
    Some(Name { role, file, place, direction, amount: number(amount)? })
}

fn role(glyph: char) -> Option<Role> {
    Some(match glyph {
        '帅' | '帥' | '将' | '將' => Role::General,
        '仕' | '士' => Role::Advisor,
        '相' | '象' => Role::Elephant,
        '马' | '馬' | '傌' => Role::Horse,
        '车' | '車' | '俥' | '硨' => Role::Chariot,
        '炮' | '砲' | '包' => Role::Cannon,
        '兵' | '卒' => Role::Soldier,
        _ => return None,
    })
}

fn place(glyph: char) -> Option<Place> {
    match glyph {
        '前' => Some(Place::Front),
        '中' => Some(Place::Middle),
        '后' | '後' => Some(Place::Rear),
        _ => None,
    }
}

fn number(glyph: char) -> Option<u8> {
    Some(match glyph {
        '1'..='9' => glyph as u8 - b'0',
        '一' | '壹' => 1,
        '二' | '贰' | '貳' => 2,
        '三' | '叁' | '參' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' | '陸' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        _ => return None,
    })
}
