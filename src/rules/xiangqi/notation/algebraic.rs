//! Algebraic notation such as `Cbe3` and `exe5`, and coordinates. Only records use it: its ranks start at 0 or at 1.

use crate::base::fold_width;
use crate::rules::xiangqi::{Role, Step, Xiangqi};
use crate::rules::{Move, Point, Refusal, Rules};

/// Enough for `Ra10xa10`.
const LONGEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Algebraic {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    /// With its rank as written.
    target: Point,
}

impl Algebraic {
    /// The move that width-folded text begins with, and the number of characters in it.
    pub fn at_start(text: &[char]) -> Option<(Algebraic, usize)> {
        // A capital is a file in `H2-E2` and a horse in `H2e3`.
        if let Some((from, rest)) = point(text, 'A')
            && let Some((target, rest)) = point(after_link(rest), 'A')
        {
            let read = Algebraic { role: None, file: Some(from.x), rank: Some(from.y), target };
            return Some((read, text.len() - rest.len()));
        }
        let role = text.first().filter(|c| c.is_ascii_uppercase()).and_then(|&c| Role::from_letter(c));
        let body = text.get(usize::from(role.is_some())..)?;
        let (from_file, rest) = file(body, 'a').map_or((None, body), |(file, rest)| (Some(file), rest));
        let (from_rank, rest) = rank(rest).map_or((None, rest), |(rank, rest)| (Some(rank), rest));
        let has_subject = role.is_some() || from_file.is_some() || body.first() == Some(&'x');
        let (file, rank, (target, rest)) = match point(after_link(rest), 'a').filter(|_| has_subject) {
            Some(target) => (from_file, from_rank, target),
            None => (None, None, point(body, 'a')?),
        };
        Some((Algebraic { role, file, rank, target }, text.len() - rest.len()))
    }

    pub fn parse(text: &str) -> Option<Algebraic> {
        let (mut buffer, mut len) = ([' '; LONGEST], 0);
        for c in text.chars() {
            *buffer.get_mut(len)? = fold_width(c);
            len += 1;
        }
        Algebraic::at_start(&buffer[..len]).filter(|&(_, used)| used == len).map(|(read, _)| read)
    }

    /// Whether this is points alone, as a gomoku record also writes them.
    pub fn is_points(self) -> bool {
        self.role.is_none() && self.file.is_some() == self.rank.is_some()
    }

    /// The move meant, where Red's back rank has the number `first_rank`.
    pub fn resolve(self, game: &Xiangqi, first_rank: u8) -> Result<Move, Refusal> {
        let from_zero = |rank: u8| rank.checked_sub(first_rank).ok_or(Refusal::OffBoard);
        let target = Point::new(self.target.x, from_zero(self.target.y)?);
        let rank = self.rank.map(from_zero).transpose()?;
        if let (None, Some(file), Some(rank)) = (self.role, self.file, rank) {
            return Ok(Move::Step(Point::new(file, rank), target));
        }
        let role = self.role.unwrap_or(Role::Soldier);
        let movers = game.board().pieces(game.to_move(), role).map(|square| square.point());
        let named = movers.filter(|from| self.file.is_none_or(|x| x == from.x) && rank.is_none_or(|y| y == from.y));
        let steps = named.map(|from| Step::between(from, target).ok_or(Refusal::OffBoard));
        super::only_legal(game.board(), game.rules(), role, steps)
    }
}

fn after_link(text: &[char]) -> &[char] {
    match text {
        ['-' | 'x' | 'X', rest @ ..] => rest,
        _ => text,
    }
}

fn point(text: &[char], first_file: char) -> Option<(Point, &[char])> {
    let (x, rest) = file(text, first_file)?;
    rank(rest).map(|(y, rest)| (Point::new(x, y), rest))
}

fn file(text: &[char], first_file: char) -> Option<(u8, &[char])> {
    let (&letter, rest) = text.split_first()?;
    u32::from(letter).checked_sub(first_file.into()).filter(|&file| file < 9).map(|file| (file as u8, rest))
}

fn rank(text: &[char]) -> Option<(u8, &[char])> {
    match text {
        ['1', '0', rest @ ..] => Some((10, rest)),
        [digit @ '0'..='9', rest @ ..] => Some((*digit as u8 - b'0', rest)),
        _ => None,
    }
}
