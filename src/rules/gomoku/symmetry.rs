//! The eight turns and reflections about the centre, and the 26 renju openings that they tell apart.

use crate::rules::Point;

use super::Grid;

type Offset = (i32, i32);

fn images((x, y): Offset) -> [Offset; 8] {
    [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)]
}

/// Whether a symmetry that keeps the stones in place takes one point to the other.
pub fn are_twins(grid: &Grid, one: Point, other: Point) -> bool {
    let offset = |point: Point| point.offset_from(grid.centre());
    let stones: Vec<_> = grid.stones().map(|(point, side)| (offset(point), side)).collect();
    (0..8).any(|turn| {
        images(offset(one))[turn] == offset(other)
            && stones.iter().all(|&(at, side)| stones.contains(&(images(at)[turn], side)))
    })
}

/// The second stone, and the third of each opening in order, as steps from the centre.
#[rustfmt::skip]
const FAMILIES: [(char, Offset, [Offset; 13]); 2] = [
    ('D', (0, 1), [
        (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    ]),
    ('I', (1, 1), [
        (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2),
        (-2, -2),
    ]),
];

/// The code, `D1` to `I13`, of the opening that the first three stones make.
pub fn opening_code(centre: Point, [first, second, third]: [Point; 3]) -> Option<String> {
    let turned = images(second.offset_from(centre)).into_iter().zip(images(third.offset_from(centre)));
    turned.filter(|_| first == centre).find_map(|(second, third)| {
        let (letter, _, thirds) = FAMILIES.iter().find(|family| family.1 == second)?;
        Some(format!("{letter}{}", thirds.iter().position(|&known| known == third)? + 1))
    })
}
