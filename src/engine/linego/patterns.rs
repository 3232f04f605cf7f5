//! The evaluation: a weight for each run of seven points, summed along the line.

use crate::rules::Side;
use crate::rules::linego::Line;

/// Scores count this much for one point of area.
pub const POINT: i32 = 100;
pub const WIDTH: usize = 7;
/// By their two-bit codes: empty, the mover's stone, the other's stone, and beyond the end.
pub const LETTERS: [u8; 4] = *b".XO#";
pub const WINDOWS: usize = 1 << (2 * WIDTH);

/// One window and its weight on each line. A window's mirror image has the same weight, and is not listed.
const TUNED: &str = include_str!("../../../assets/linego-patterns.tsv");

pub struct Patterns(pub Vec<i16>);

impl Patterns {
    pub fn tuned() -> Patterns {
        let mut weights = vec![0; WINDOWS];
        for (window, weight) in TUNED.lines().filter_map(read_row) {
            weights[window] = weight;
            weights[mirrored(window)] = weight;
        }
        Patterns(weights)
    }

    /// The lead with which the mover can expect to end.
    pub fn evaluate(&self, line: Line, mover: Side) -> i32 {
        let most = i32::from(line.size()) * POINT;
        windows(line, mover).map(|window| i32::from(self.0[window])).sum::<i32>().clamp(-most, most)
    }
}

fn read_row(row: &str) -> Option<(usize, i16)> {
    let (letters, weight) = row.split_at_checked(WIDTH)?;
    let code = |letter| LETTERS.iter().position(|&known| known == letter);
    let window = letters.bytes().try_fold(0, |window, letter| Some(window << 2 | code(letter)?))?;
    Some((window, weight.trim().parse().ok()?))
}

/// The window around each point.
pub fn windows(line: Line, mover: Side) -> impl Iterator<Item = usize> {
    const REACH: usize = WIDTH / 2;
    let beyond = u64::MAX << line.size();
    let low = line.stones(mover) | beyond;
    let high = line.stones(!mover) | beyond;
    let slide = move |window: usize, point: usize| {
        let code = (high >> point & 1) * 2 + (low >> point & 1);
        (window * 4 + code as usize) % WINDOWS
    };
    let mut window = (0..REACH).fold(WINDOWS - 1, slide);
    (REACH..REACH + usize::from(line.size())).map(move |point| {
        window = slide(window, point);
        window
    })
}

pub fn mirrored(window: usize) -> usize {
    (0..WIDTH).fold(0, |mirror, place| mirror << 2 | window >> (2 * place) & 3)
}
