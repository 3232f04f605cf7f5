//! Gomoku moves as text: `h8`, `pass`, and the decisions of an opening.

use crate::rules::{Move, Offer, Point, Refusal, fold_move};

/// Reads a point such as `h8`, on a board of any size.
pub fn read_point(text: &str) -> Result<Point, Refusal> {
    let text = fold_move(text);
    match text.as_bytes() {
        [column @ b'a'..=b'z', row @ ..] if !row.is_empty() && row.iter().all(u8::is_ascii_digit) => {
            let y = text[1..].parse::<u8>().ok().and_then(|row| row.checked_sub(1)).ok_or(Refusal::OffBoard)?;
            Ok(Point::new(column - b'a', y))
        }
        _ => Err(Refusal::Unreadable),
    }
}

/// Reads points with spaces or commas between them.
pub fn read_points(text: &str) -> Result<Vec<Point>, Refusal> {
    fold_move(text).split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty()).map(read_point).collect()
}

pub(super) fn read(text: &str) -> Result<Move, Refusal> {
    let text = fold_move(text);
    Ok(match text.split_once([':', ' ']).unwrap_or((&text, "")) {
        ("pass", "") => Move::Pass,
        ("swap", "") => Move::Swap,
        ("stay", "") => Move::Stay,
        ("more", "") => Move::More,
        ("count", count) => Move::Count(count.trim().parse().map_err(|_| Refusal::Unreadable)?),
        ("offer", points) => Move::Offer(Offer::new(&read_points(points)?).ok_or(Refusal::Unreadable)?),
        ("pick", point) => Move::Pick(read_point(point)?),
        _ => Move::Place(read_point(&text)?),
    })
}
